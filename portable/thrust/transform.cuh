// The algorithms that treat each element by itself.
#pragma once

#include "elements.cuh"

namespace thrust {
namespace inner {

// Thrust's algorithms return when their work is done.
template <class System, class Step>
__host__ __device__ void run(policy<System> where, ptrdiff_t count, Step step) {
  parallel::each(where, count, step);
  parallel::wait(where);
}

template <class In, class Function> struct call_step {
  In in;
  Function function;

  __host__ __device__ void operator()(ptrdiff_t i) {
    auto &&element = inner::at(in, i);
    function(element);
  }
};

template <class In, class Out> struct copy_step {
  In in;
  Out out;

  __host__ __device__ void operator()(ptrdiff_t i) {
    inner::at(out, i) = inner::value(in, i);
  }
};

template <class Out, class Function> struct generate_step {
  Out out;
  Function function;

  __host__ __device__ void operator()(ptrdiff_t i) {
    inner::at(out, i) = function();
  }
};

template <class In, class Out, class Function> struct transform_step {
  In in;
  Out out;
  Function function;

  __host__ __device__ void operator()(ptrdiff_t i) {
    auto &&element = inner::at(in, i);
    inner::at(out, i) = function(element);
  }
};

template <class A, class B, class Out, class Function> struct combine_step {
  A a;
  B b;
  Out out;
  Function function;

  __host__ __device__ void operator()(ptrdiff_t i) {
    value_of<A> first = inner::at(a, i);
    value_of<B> second = inner::at(b, i);
    inner::at(out, i) = function(first, second);
  }
};

template <class A, class B> struct swap_step {
  A a;
  B b;

  __host__ __device__ void operator()(ptrdiff_t i) {
    const value_of<A> earlier = inner::at(a, i);
    inner::at(a, i) = inner::value(b, i);
    inner::at(b, i) = earlier;
  }
};

template <class Condition, class Step> struct conditional_step {
  Condition holds;
  Step step;

  __host__ __device__ void operator()(ptrdiff_t i) {
    if (holds(i))
      step(i);
  }
};

template <class System, class Condition, class Step>
__host__ __device__ void run_if(policy<System> where, ptrdiff_t count,
                                Condition holds, Step step) {
  inner::run(where, count, conditional_step<Condition, Step>{holds, step});
}

template <class T> struct progression {
  T first, step;

  __host__ __device__ T operator()(ptrdiff_t i) const {
    return T(first + step * T(i));
  }
};

template <class In, class Out, class Condition, class T> struct replace_step {
  In in;
  Out out;
  Condition holds;
  T other;

  __host__ __device__ void operator()(ptrdiff_t i) {
    if (holds(i))
      inner::at(out, i) = other;
    else
      inner::at(out, i) = inner::value(in, i);
  }
};

} // namespace inner

template <class S, class In, class Function>
__host__ __device__ In for_each_n(inner::policy<S> where, In first,
                                  ptrdiff_t count, Function function) {
  inner::run(where, count, inner::call_step<In, Function>{first, function});
  return first + count;
}
DECUDA_WITHOUT_POLICY(for_each_n)

template <class S, class In, class Function>
__host__ __device__ In for_each(inner::policy<S> where, In first, In last,
                                Function function) {
  return thrust::for_each_n(where, first, last - first, function);
}
DECUDA_WITHOUT_POLICY(for_each)

template <class S, class In, class Out, class Function>
__host__ __device__ Out transform(inner::policy<S> where, In first, In last,
                                  Out out, Function function) {
  inner::run(where, last - first,
             inner::transform_step<In, Out, Function>{first, out, function});
  return inner::after(out, last - first);
}
template <class S, class A, class B, class Out, class Function>
__host__ __device__ Out transform(inner::policy<S> where, A first, A last,
                                  B second, Out out, Function function) {
  inner::run(
      where, last - first,
      inner::combine_step<A, B, Out, Function>{first, second, out, function});
  return inner::after(out, last - first);
}
DECUDA_WITHOUT_POLICY(transform)

template <class S, class In, class Stencil, class Out, class Function,
          class Predicate>
__host__ __device__ Out transform_if(inner::policy<S> where, In first, In last,
                                     Stencil stencil, Out out,
                                     Function function, Predicate predicate) {
  inner::run_if(where, last - first, inner::test(stencil, predicate),
                inner::transform_step<In, Out, Function>{first, out, function});
  return out + (last - first);
}
template <class S, class In, class Out, class Function, class Predicate>
__host__ __device__ Out transform_if(inner::policy<S> where, In first, In last,
                                     Out out, Function function,
                                     Predicate predicate) {
  return thrust::transform_if(where, first, last, first, out, function,
                              predicate);
}
template <class S, class A, class B, class Stencil, class Out, class Function,
          class Predicate>
__host__ __device__ Out transform_if(inner::policy<S> where, A first, A last,
                                     B second, Stencil stencil, Out out,
                                     Function function, Predicate predicate) {
  inner::run_if(
      where, last - first, inner::test(stencil, predicate),
      inner::combine_step<A, B, Out, Function>{first, second, out, function});
  return out + (last - first);
}
DECUDA_WITHOUT_POLICY(transform_if)

template <class S, class In, class Out>
__host__ __device__ Out copy_n(inner::policy<S> where, In first,
                               ptrdiff_t count, Out out) {
  inner::run(where, count, inner::copy_step<In, Out>{first, out});
  return inner::after(out, count);
}

template <class S, class In, class Out>
__host__ __device__ Out copy(inner::policy<S> where, In first, In last,
                             Out out) {
  return thrust::copy_n(where, first, last - first, out);
}

template <class S, class Out, class T>
__host__ __device__ Out fill_n(inner::policy<S> where, Out first,
                               ptrdiff_t count, T value) {
  return thrust::copy_n(where, constant_iterator<T>(value), count, first);
}
DECUDA_WITHOUT_POLICY(fill_n)

template <class S, class Out, class T>
__host__ __device__ void fill(inner::policy<S> where, Out first, Out last,
                              T value) {
  thrust::fill_n(where, first, last - first, value);
}
DECUDA_WITHOUT_POLICY(fill)

template <class S, class Out, class T>
__host__ __device__ void uninitialized_fill(inner::policy<S> where, Out first,
                                            Out last, T value) {
  thrust::fill_n(where, first, last - first, value);
}
DECUDA_WITHOUT_POLICY(uninitialized_fill)

template <class S, class Out, class Function>
__host__ __device__ Out generate_n(inner::policy<S> where, Out first,
                                   ptrdiff_t count, Function function) {
  inner::run(where, count,
             inner::generate_step<Out, Function>{first, function});
  return inner::after(first, count);
}
DECUDA_WITHOUT_POLICY(generate_n)

template <class S, class Out, class Function>
__host__ __device__ void generate(inner::policy<S> where, Out first, Out last,
                                  Function function) {
  thrust::generate_n(where, first, last - first, function);
}
DECUDA_WITHOUT_POLICY(generate)

template <class S, class Out, class Function>
__host__ __device__ void tabulate(inner::policy<S> where, Out first, Out last,
                                  Function function) {
  const counting_iterator<ptrdiff_t> zero(0);
  thrust::transform(where, zero, zero + (last - first), first, function);
}
DECUDA_WITHOUT_POLICY(tabulate)

template <class S, class Out, class T = inner::value_of<Out>>
__host__ __device__ void sequence(inner::policy<S> where, Out first, Out last,
                                  T initial = T(0), T step = T(1)) {
  thrust::tabulate(where, first, last, inner::progression<T>{initial, step});
}
DECUDA_WITHOUT_POLICY(sequence)

template <class S, class Map, class In, class Out>
__host__ __device__ Out gather(inner::policy<S> where, Map first, Map last,
                               In in, Out out) {
  return thrust::copy_n(where, permutation_iterator<In, Map>(in, first),
                        last - first, out);
}
DECUDA_WITHOUT_POLICY(gather)

template <class S, class Map, class Stencil, class In, class Out,
          class Predicate = identity<>>
__host__ __device__ Out gather_if(inner::policy<S> where, Map first, Map last,
                                  Stencil stencil, In in, Out out,
                                  Predicate predicate = Predicate()) {
  inner::run_if(
      where, last - first, inner::test(stencil, predicate),
      inner::copy_step<permutation_iterator<In, Map>, Out>{{in, first}, out});
  return out + (last - first);
}
DECUDA_WITHOUT_POLICY(gather_if)

template <class S, class In, class Map, class Out>
__host__ __device__ void scatter(inner::policy<S> where, In first, In last,
                                 Map map, Out out) {
  thrust::copy(where, first, last, permutation_iterator<Out, Map>(out, map));
}
DECUDA_WITHOUT_POLICY(scatter)

template <class S, class In, class Map, class Stencil, class Out,
          class Predicate = identity<>>
__host__ __device__ void scatter_if(inner::policy<S> where, In first, In last,
                                    Map map, Stencil stencil, Out out,
                                    Predicate predicate = Predicate()) {
  inner::run_if(
      where, last - first, inner::test(stencil, predicate),
      inner::copy_step<In, permutation_iterator<Out, Map>>{first, {out, map}});
}
DECUDA_WITHOUT_POLICY(scatter_if)

template <class S, class Out, class Stencil, class Predicate, class T>
__host__ __device__ void replace_if(inner::policy<S> where, Out first, Out last,
                                    Stencil stencil, Predicate predicate,
                                    T other) {
  inner::run_if(where, last - first, inner::test(stencil, predicate),
                inner::copy_step<constant_iterator<T>, Out>{other, first});
}
template <class S, class Out, class Predicate, class T>
__host__ __device__ void replace_if(inner::policy<S> where, Out first, Out last,
                                    Predicate predicate, T other) {
  thrust::replace_if(where, first, last, first, predicate, other);
}
DECUDA_WITHOUT_POLICY(replace_if)

template <class S, class Out, class T>
__host__ __device__ void replace(inner::policy<S> where, Out first, Out last,
                                 T sought, T other) {
  thrust::replace_if(where, first, last, inner::equals<T>{sought}, other);
}
DECUDA_WITHOUT_POLICY(replace)

template <class S, class In, class Stencil, class Out, class Predicate, class T>
__host__ __device__ Out replace_copy_if(inner::policy<S> where, In first,
                                        In last, Stencil stencil, Out out,
                                        Predicate predicate, T other) {
  inner::run(
      where, last - first,
      inner::replace_step<In, Out, inner::satisfies<Stencil, Predicate>, T>{
          first, out, inner::test(stencil, predicate), other});
  return inner::after(out, last - first);
}
template <class S, class In, class Out, class Predicate, class T>
__host__ __device__ Out replace_copy_if(inner::policy<S> where, In first,
                                        In last, Out out, Predicate predicate,
                                        T other) {
  return thrust::replace_copy_if(where, first, last, first, out, predicate,
                                 other);
}
DECUDA_WITHOUT_POLICY(replace_copy_if)

template <class S, class In, class Out, class T>
__host__ __device__ Out replace_copy(inner::policy<S> where, In first, In last,
                                     Out out, T sought, T other) {
  return thrust::replace_copy_if(where, first, last, out,
                                 inner::equals<T>{sought}, other);
}
DECUDA_WITHOUT_POLICY(replace_copy)

template <class S, class A, class B>
__host__ __device__ B swap_ranges(inner::policy<S> where, A first, A last,
                                  B other) {
  inner::run(where, last - first, inner::swap_step<A, B>{first, other});
  return other + (last - first);
}
DECUDA_WITHOUT_POLICY(swap_ranges)

template <class S, class Iterator>
__host__ __device__ void reverse(inner::policy<S> where, Iterator first,
                                 Iterator last) {
  thrust::swap_ranges(where, first, first + (last - first) / 2,
                      reverse_iterator<Iterator>(last));
}
DECUDA_WITHOUT_POLICY(reverse)

template <class S, class In, class Out>
__host__ __device__ Out reverse_copy(inner::policy<S> where, In first, In last,
                                     Out out) {
  return thrust::copy_n(where, reverse_iterator<In>(last), last - first, out);
}
DECUDA_WITHOUT_POLICY(reverse_copy)

} // namespace thrust

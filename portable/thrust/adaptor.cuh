// The base of a program's own iterator, which moves as another one does and has
// a `dereference` of its own.
#pragma once

#include "iterators.cuh"

namespace thrust {

class iterator_core_access {
public:
  template <class Iterator>
  static __host__ __device__ typename Iterator::reference
  dereference(const Iterator &at) {
    return at.dereference();
  }
};

template <class Derived, class Base, class Value = use_default,
          class System = use_default, class = use_default,
          class Reference = use_default, class = use_default>
class iterator_adaptor
    : public inner::iterator_types<
          inner::or_default<Value, inner::value_of<Base>>,
          inner::or_default<Reference, typename iterator_reference<Base>::type>,
          inner::or_default<System, typename iterator_system<Base>::type>,
          Base> {
  typedef inner::or_default<Reference, typename iterator_reference<Base>::type>
      Element;

public:
  typedef Base base_type;

  iterator_adaptor() = default;
  __host__ __device__ explicit iterator_adaptor(const Base &beneath)
      : beneath(beneath) {}

  __host__ __device__ const Base &base() const { return beneath; }
  __host__ __device__ Element operator[](ptrdiff_t i) const {
    return iterator_core_access::dereference(
        static_cast<const Derived &>(*this) + i);
  }
  __host__ __device__ void advance(ptrdiff_t steps) { beneath += steps; }
  __host__ __device__ ptrdiff_t
  distance_from(const iterator_adaptor &other) const {
    return beneath - other.beneath;
  }

protected:
  typedef iterator_adaptor iterator_adaptor_;

  __host__ __device__ const Base &base_reference() const { return beneath; }

private:
  friend class iterator_core_access;

  __host__ __device__ Element dereference() const { return beneath[0]; }

  Base beneath;
};

} // namespace thrust

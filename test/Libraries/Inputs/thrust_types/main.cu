// Thrust's vectors, iterators, tuples and random numbers. expected.txt is what
// real Thrust prints on the host.
#include <iostream>
#include <iterator>
#include <string>
#include <thrust/complex.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/random.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>

using namespace thrust::placeholders;

template <class Iterator> void show(Iterator first, Iterator last) {
  thrust::copy(first, last, std::ostream_iterator<int>(std::cout, " "));
  std::cout << '\n';
}
template <class Vector> void show(const Vector &all) { show(all.begin(), all.end()); }

struct Blend {
  template <class Tuple> __host__ __device__ void operator()(Tuple all) const {
    thrust::get<2>(all) = thrust::get<0>(all) * 10 + thrust::get<1>(all);
  }
};

struct Draw {
  __host__ __device__ int operator()(int i) const {
    thrust::default_random_engine engine(7);
    engine.discard(1000003ull * i);
    thrust::uniform_int_distribution<int> die(5, 90);
    return die(engine);
  }
};

// Sorts each row of three, in one thread.
struct SortRow {
  thrust::device_ptr<int> rows;
  __host__ __device__ void operator()(int row) const {
    int *first = thrust::raw_pointer_cast(rows) + 3 * row;
    thrust::sort(thrust::seq, first, first + 3);
    rows[3 * row] += thrust::reduce(thrust::seq, first, first + 3);
  }
};

struct ToComplex {
  __host__ __device__ thrust::complex<float> operator()(int x) const {
    return thrust::complex<float>(x, 1) * thrust::complex<float>(1, -x);
  }
};

struct Repeated : thrust::iterator_adaptor<Repeated, thrust::device_ptr<int>> {
  thrust::device_ptr<int> start;
  __host__ __device__ Repeated(thrust::device_ptr<int> start) : Repeated::iterator_adaptor(start), start(start) {}

private:
  friend class thrust::iterator_core_access;
  __host__ __device__ reference dereference() const { return start[(base() - start) / 2]; }
};

void vectors() {
  thrust::host_vector<int> host(4, 1);
  host.push_back(5);
  thrust::device_vector<int> device = host;
  device[1] = 7;
  device[2] += device[1]++;
  device.insert(device.begin() + 1, 2, 9);
  device.resize(9, -1);
  device.erase(device.begin() + 5);
  host = device;
  show(host);
  show(device.rbegin(), device.rend());
  std::cout << device.front() << ' ' << device.size() << ' ' << (device == host) << '\n';

  thrust::host_vector<std::string> words(2, "b");
  words.push_back("a long word that is not kept in place");
  thrust::sort(words.begin(), words.end());
  std::cout << words[0] << '\n';
  try {
    thrust::device_vector<char> huge(size_t(1) << 60);
    std::cout << huge.size();
  } catch (const std::bad_alloc &) {
    std::cout << "too large\n";
  }
}

void iterators() {
  thrust::device_vector<int> a{3, 1, 3, 2, 1, 2}, b(6), c(6);
  thrust::sequence(b.begin(), b.end(), 6, -1);
  const auto all = thrust::make_zip_iterator(thrust::make_tuple(a.begin(), b.begin(), c.begin()));
  thrust::for_each(all, all + 6, Blend());
  thrust::sort(all, all + 6);
  show(c);
  const thrust::tuple<int, int, int> last = all[5];
  std::cout << thrust::get<1>(last) << '\n';
  show(thrust::make_permutation_iterator(c.begin(), a.begin()), thrust::make_permutation_iterator(c.begin(), a.end()));
  thrust::transform(a.begin(), a.end(), thrust::make_constant_iterator(4),
                    thrust::make_transform_output_iterator(b.begin(), -_1), 2 * _1 + _2);
  show(b);
  const auto ends = thrust::reduce_by_key(a.begin(), a.end(), c.begin(), thrust::make_discard_iterator(), b.begin());
  show(b.begin(), ends.second);
  const int scale = a[5], shift = a[0];
  const auto line = thrust::make_transform_iterator(thrust::make_counting_iterator(0),
                                                    [=] __host__ __device__(int i) { return i * scale + shift; });
  thrust::copy(line, line + 6, b.begin());
  show(b);
  std::cout << line[10] << '\n';
  const auto halves = thrust::make_transform_iterator(a.begin(), [=] __device__(int i) -> float { return i * 0.5f + shift; });
  std::cout << thrust::reduce(halves, halves + 6) << ' ' << thrust::get<1>(ends) - b.begin() << '\n';
  show(Repeated(b.data()), Repeated(b.data()) + 5);
}

void numbers() {
  thrust::device_vector<int> drawn(9);
  thrust::tabulate(drawn.begin(), drawn.end(), Draw());
  show(drawn);
  thrust::for_each_n(thrust::device, thrust::counting_iterator<int>(0), 3, SortRow{drawn.data()});
  show(drawn);
  int *const rows = thrust::raw_pointer_cast(drawn.data());
  thrust::for_each_n(thrust::device, thrust::counting_iterator<int>(0), 3, [=] __device__(int i) {
    thrust::sort(thrust::device, rows + 3 * i, rows + 3 * i + 3, thrust::greater<int>());
    thrust::fill(thrust::device, rows + 3 * i, rows + 3 * i + 1, thrust::reduce(thrust::device, rows + 3 * i, rows + 3 * i + 3));
  });
  show(drawn);
  std::cout << thrust::transform_reduce(drawn.begin(), drawn.end(), ToComplex(), thrust::complex<float>(),
                                        thrust::plus<thrust::complex<float>>())
            << '\n';
}

int main() {
  vectors();
  iterators();
  numbers();
}

// Histograms of a whole array, with one channel.
#pragma once

#include "device_call.cuh"

namespace cub {
namespace inner {

// Each kind of bins gives a sample's bin, or -1 if it has none.

template <class T> struct even_bins {
  T low, high;
  int count;

  __device__ int of(T sample) const {
    if (!(sample >= low && sample < high))
      return -1;
    return cuda::std::min(scaled(sample, typename std::is_integral<T>::type()),
                          count - 1);
  }
  __device__ int scaled(T sample, std::true_type) const {
    typedef unsigned long long Wide;
    return int((Wide(sample) - Wide(low)) * count / (Wide(high) - Wide(low)));
  }
  __device__ int scaled(T sample, std::false_type) const {
    return int((sample - low) * (T(count) / (high - low)));
  }
};

template <class Level> struct listed_bins {
  const Level *levels;
  int count;

  __device__ int of(Level sample) const {
    cuda::std::less<Level> less;
    const int bin =
        int(thrust::inner::upper_place(levels, count + 1, sample, less)) - 1;
    return bin < count ? bin : -1;
  }
};

template <class In, class Counter, class Bins> struct count_step {
  In samples;
  Counter *counts;
  Bins bins;

  __device__ void operator()(ptrdiff_t i) const {
    const int bin = bins.of(thrust::inner::value(samples, i));
    if (bin >= 0)
      atomicAdd(counts + bin, Counter(1));
  }
};

template <class In, class Counter, class Bins>
void count_samples(on_device where, In samples, Counter *counts, Bins bins,
                   ptrdiff_t count) {
  thrust::fill_n(where, counts, bins.count, Counter(0));
  parallel::each(where, count,
                 count_step<In, Counter, Bins>{samples, counts, bins});
}

} // namespace inner

struct DeviceHistogram {
  template <class In, class Counter, class Level>
  static cudaError_t HistogramEven(void *storage, size_t &bytes, In samples,
                                   Counter *counts, int levels, Level low,
                                   Level high, ptrdiff_t count,
                                   cudaStream_t stream = nullptr) {
    typedef inner::accumulator<Level, In> T;
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::count_samples(inner::on_device{where}, samples, counts,
                           inner::even_bins<T>{T(low), T(high), levels - 1},
                           count);
    });
  }

  template <class In, class Counter, class Level>
  static cudaError_t HistogramRange(void *storage, size_t &bytes, In samples,
                                    Counter *counts, int levels,
                                    const Level *bounds, ptrdiff_t count,
                                    cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::count_samples(inner::on_device{where}, samples, counts,
                           inner::listed_bins<Level>{bounds, levels - 1},
                           count);
    });
  }
};

} // namespace cub

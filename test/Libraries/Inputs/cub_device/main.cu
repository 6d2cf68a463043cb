// CUB's device-wide algorithms, against plain loops on the host.
#include "../check.h"

#include <algorithm>
#include <cub/cub.cuh>

constexpr int size = 5000;

int *shared(const Numbers &values) {
  int *all;
  cudaMallocManaged(&all, values.size() * sizeof(int));
  std::copy(values.begin(), values.end(), all);
  return all;
}

bool holds(const int *got, const Numbers &wanted) {
  cudaDeviceSynchronize();
  return std::equal(wanted.begin(), wanted.end(), got);
}

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2; }
};
struct ByLastDigit {
  __host__ __device__ bool operator()(int a, int b) const { return a % 10 < b % 10; }
};

// Asks for the storage's size, and then runs.
#define RUN(ALGORITHM, ...)                            \
  do {                                                 \
    size_t bytes = 0;                                  \
    void *storage = nullptr;                           \
    cub::ALGORITHM(storage, bytes, __VA_ARGS__);       \
    cudaMalloc(&storage, bytes);                       \
    cub::ALGORITHM(storage, bytes, __VA_ARGS__);       \
    cudaFree(storage);                                 \
  } while (0)

void reduce(Checks &checks) {
  const Numbers values = numbers(size, 1000), bounds = {0, 7, 7, 100, 4000};
  int *in = shared(values), *out = shared(values), *offsets = shared(bounds);
  Numbers sums(4), running(size);
  int total = 0;
  for (int i = 0; i < size; ++i)
    running[i] = total, total += values[i];
  for (int segment = 0; segment < 4; ++segment)
    sums[segment] = running[bounds[segment + 1]] - running[bounds[segment]];
  RUN(DeviceReduce::Sum, in, out, size);
  EXPECT(holds(out, Numbers(1, total)));
  RUN(DeviceReduce::ArgMax, in, (cub::KeyValuePair<int, int> *)out, size);
  EXPECT(holds(out, Numbers(1, std::max_element(in, in + size) - in)));
  RUN(DeviceSegmentedReduce::Sum, in, out, 4, offsets, offsets + 1);
  EXPECT(holds(out, sums));
  RUN(DeviceScan::ExclusiveSum, in, out, size);
  EXPECT(holds(out, running));

  Numbers counts(10);
  for (int each : values)
    if (each >= 100 && each < 900)
      ++counts[(each - 100) / 80];
  RUN(DeviceHistogram::HistogramEven, in, out, 11, 100, 900, size);
  EXPECT(holds(out, counts));
}

void select(Checks &checks) {
  const Numbers values = numbers(size, 3);
  int *in = shared(values), *out = shared(values), *lengths = shared(values), *count = shared(values);
  Numbers odd, even, starts, runs;
  for (int i = 0; i < size; ++i) {
    if (values[i] % 2)
      odd.push_back(values[i]);
    else
      even.insert(even.begin(), values[i]);
    if (i == 0 || values[i] != values[i - 1])
      starts.push_back(values[i]), runs.push_back(0);
    ++runs.back();
  }
  RUN(DeviceSelect::If, in, out, count, size, IsOdd());
  EXPECT(holds(out, odd) && *count == int(odd.size()));
  RUN(DevicePartition::If, in, out, count, size, IsOdd());
  EXPECT(holds(out + odd.size(), even));
  RUN(DeviceRunLengthEncode::Encode, in, out, lengths, count, size);
  EXPECT(holds(out, starts) && holds(lengths, runs) && *count == int(runs.size()));
}

void sort(Checks &checks) {
  Numbers keys = numbers(size, 100000), order(size);
  for (int i = 0; i < size; ++i)
    order[i] = i, keys[i] -= 50000;
  int *in = shared(keys), *indices = shared(order), *out = shared(keys);
  cub::DoubleBuffer<int> both(shared(keys), shared(keys)), values(shared(order), shared(order));
  RUN(DeviceRadixSort::SortPairsDescending, both, values, size);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return keys[a] > keys[b]; });
  EXPECT(holds(values.Current(), order));

  int *offsets = shared({10, 300, 4000});
  RUN(DeviceSegmentedRadixSort::SortKeys, in, out, size, 2, offsets, offsets + 1);
  std::sort(keys.begin() + 10, keys.begin() + 300);
  std::sort(keys.begin() + 300, keys.begin() + 4000);
  EXPECT(holds(out, keys));

  RUN(DeviceMergeSort::StableSortKeys, indices, size, ByLastDigit());
  for (int i = 0; i < size; ++i)
    order[i] = i % 500 * 10 + i / 500;
  EXPECT(holds(indices, order));
}

int main() {
  Checks checks;
  reduce(checks);
  select(checks);
  sort(checks);
}

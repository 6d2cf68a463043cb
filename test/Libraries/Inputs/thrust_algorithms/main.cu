// Thrust's algorithms on the device, against plain code on the host. The sizes
// give the reductions, scans and sorts several levels.
#include "../check.h"

#include <algorithm>
#include <numeric>
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/gather.h>
#include <thrust/inner_product.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

typedef thrust::device_vector<int> Device;

Numbers fetched(Device::iterator first, Device::iterator last) {
  Numbers all(last - first);
  thrust::copy(first, last, all.begin());
  return all;
}
Numbers fetched(Device &all) { return fetched(all.begin(), all.end()); }

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2; }
};

void reduce_and_scan(Checks &checks, int size) {
  const Numbers values = numbers(size, 100), keys = numbers(size, 2, 7);
  Device in = values, out(size), device_keys = keys, keys_out(size);
  EXPECT(thrust::reduce(in.begin(), in.end(), 5) == std::accumulate(values.begin(), values.end(), 5));
  EXPECT(thrust::count_if(in.begin(), in.end(), IsOdd()) == std::count_if(values.begin(), values.end(), IsOdd()));
  EXPECT(thrust::max_element(in.begin(), in.end()) - in.begin() ==
         std::max_element(values.begin(), values.end()) - values.begin());
  EXPECT(thrust::find(in.begin(), in.end(), 42) - in.begin() ==
         std::find(values.begin(), values.end(), 42) - values.begin());

  Numbers before(size), within(size), totals;
  for (int i = 0; i < size; ++i) {
    const bool starts = i == 0 || keys[i] != keys[i - 1];
    before[i] = i == 0 ? 3 : before[i - 1] + values[i - 1];
    within[i] = starts ? 1 : within[i - 1] + values[i - 1];
    if (starts)
      totals.push_back(0);
    totals.back() += values[i];
  }
  const auto ends = thrust::reduce_by_key(device_keys.begin(), device_keys.end(), in.begin(), keys_out.begin(), out.begin());
  EXPECT(fetched(out.begin(), ends.second) == totals);
  thrust::exclusive_scan_by_key(device_keys.begin(), device_keys.end(), in.begin(), out.begin(), 1);
  EXPECT(fetched(out) == within);
  thrust::inclusive_scan(in.begin(), in.end(), out.begin());
  thrust::adjacent_difference(out.begin(), out.end(), out.begin());
  EXPECT(out == in);
  thrust::exclusive_scan(in.begin(), in.end(), in.begin(), 3);
  EXPECT(fetched(in) == before);
}

void select(Checks &checks, int size) {
  Numbers values = numbers(size, 4), odd, even;
  for (int each : values)
    if (each % 2)
      odd.push_back(each);
    else
      even.push_back(each);
  Device all = values;
  const Device::iterator middle = thrust::stable_partition(all.begin(), all.end(), IsOdd());
  EXPECT(fetched(all.begin(), middle) == odd && fetched(middle, all.end()) == even);
  all = values;
  all.erase(thrust::remove_if(all.begin(), all.end(), IsOdd()), all.end());
  EXPECT(fetched(all) == even);
  all = values;
  values.erase(std::unique(values.begin(), values.end()), values.end());
  EXPECT(fetched(all.begin(), thrust::unique(all.begin(), all.end())) == values);
}

void sort(Checks &checks, int size, cudaStream_t stream) {
  Numbers a = numbers(size, 3000), b = numbers(size / 2, 3000, 9), order(size);
  std::vector<float> reals(size);
  for (int i = 0; i < size; ++i)
    order[i] = i, reals[i] = a[i] * 0.25f - 300.125f;
  thrust::device_vector<float> keys = reals;
  Device places = order, first = a, second = b, out(2 * size);
  Device unstable = places, labels = a;
  thrust::sort_by_key(labels.begin(), labels.end(), unstable.begin());
  thrust::gather(unstable.begin(), unstable.end(), first.begin(), out.begin());
  EXPECT(thrust::is_sorted(labels.begin(), labels.end()) && thrust::equal(labels.begin(), labels.end(), out.begin()));
  thrust::stable_sort_by_key(keys.begin(), keys.end(), places.begin(), thrust::greater<float>());
  std::stable_sort(order.begin(), order.end(), [&](int x, int y) { return reals[x] > reals[y]; });
  EXPECT(fetched(places) == order);

  const int sign = size < 0 ? -1 : 1;
  thrust::sort(thrust::cuda::par.on(stream), first.begin(), first.end(),
               [=] __device__(int x, int y) { return sign * x < sign * y; });
  thrust::sort(second.begin(), second.end());
  std::sort(a.begin(), a.end());
  thrust::sort(b.begin(), b.end());
  EXPECT(fetched(first) == a && fetched(second) == b && thrust::is_sorted(second.begin(), second.end()));
  EXPECT(thrust::upper_bound(first.begin(), first.end(), 1500) - first.begin() ==
         std::upper_bound(a.begin(), a.end(), 1500) - a.begin());

  Numbers all, common, only_first;
  for (size_t i = 0, j = 0; i < a.size() || j < b.size();)
    if (j == b.size() || (i < a.size() && a[i] < b[j]))
      only_first.push_back(a[i]), all.push_back(a[i++]);
    else if (i == a.size() || b[j] < a[i])
      all.push_back(b[j++]);
    else
      common.push_back(b[j++]), all.push_back(a[i++]);
#define COMBINED(NAME) \
  fetched(out.begin(), thrust::NAME(first.begin(), first.end(), second.begin(), second.end(), out.begin()))
  EXPECT(COMBINED(set_union) == all);
  EXPECT(COMBINED(set_intersection) == common);
  EXPECT(COMBINED(set_difference) == only_first);
  a.insert(a.end(), b.begin(), b.end());
  std::sort(a.begin(), a.end());
  EXPECT(COMBINED(merge) == a);
}

int main() {
  Checks checks;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  for (int size : {0, 1, 33, 4097, 150001}) {
    reduce_and_scan(checks, size);
    select(checks, size);
    sort(checks, size, stream);
  }
}

// CUB's warp and block collectives, against plain loops on the host.
#include <cub/cub.cuh>

#include <algorithm>
#include <cstdio>

constexpr int threads = 96, items = 3, size = threads * items;

// Composing these is not commutative, so a wrong order shows.
struct Line {
  unsigned slope, offset;
};
struct Compose {
  __host__ __device__ Line operator()(const Line &a, const Line &b) const {
    return {a.slope * b.slope, a.offset * b.slope + b.offset};
  }
};
__host__ __device__ Line line(int x) { return {unsigned(2 * x + 1), unsigned(x)}; }

struct RunningTotal {
  int total;
  __device__ int operator()(int more) {
    total += more;
    return total - more;
  }
};
struct ByLastDigit {
  __host__ __device__ bool operator()(int a, int b) const { return (a & 7) < (b & 7); }
};

__global__ void reduce(const int *in, int *out) {
  typedef cub::BlockReduce<int, threads, cub::BLOCK_REDUCE_WARP_REDUCTIONS> Numbers;
  typedef cub::BlockReduce<Line, threads, cub::BLOCK_REDUCE_RAKING> Lines;
  __shared__ union {
    Numbers::TempStorage numbers;
    Lines::TempStorage lines;
  } storage;
  __shared__ cub::WarpReduce<int, 8>::TempStorage eights[threads / 8];
  const int t = threadIdx.x;
  int own[items];
  cub::LoadDirectBlocked(t, in, own);
  const int sum = Numbers(storage.numbers).Sum(own);
  __syncthreads();
  const int most = Numbers(storage.numbers).Reduce(in[t], cub::Max(), 70);
  __syncthreads();
  const Line all = Lines(storage.lines).Reduce(line(in[t]), Compose());
  int eight = 0;
  if (t < 64)
    eight = cub::WarpReduce<int, 8>(eights[t / 8]).Sum(in[t]);
  if (t == 0)
    out[0] = sum, out[1] = most, out[2] = all.offset;
  if (t % 8 == 0)
    out[3 + t / 8] = eight;
}

__global__ void scan(const int *in, int *out) {
  typedef cub::BlockScan<int, threads> Scan;
  __shared__ Scan::TempStorage storage;
  __shared__ cub::WarpScan<int>::TempStorage warps[threads / 32];
  const int t = threadIdx.x;
  int own[items], total, next, in_warp;
  cub::BlockLoad<int, threads, items, cub::BLOCK_LOAD_TRANSPOSE>().Load(in, own, size - 5, 0);
  Scan(storage).ExclusiveSum(own, own, total);
  __syncthreads();
  RunningTotal running = {total};
  Scan(storage).InclusiveSum(in[t], next, running);
  cub::WarpScan<int>(warps[t / 32]).ExclusiveSum(in[t], in_warp);
  cub::BlockStore<int, threads, items>().Store(out, own);
  out[size + t] = next;
  out[size + threads + t] = in_warp;
}

__global__ void sort(const int *in, int *out) {
  // A merge sort's block is a power of two.
  constexpr int threads = 32, items = size / threads;
  typedef cub::BlockRadixSort<float, threads, items, int> Radix;
  typedef cub::BlockMergeSort<int, threads, items> Merge;
  __shared__ Radix::TempStorage radix;
  __shared__ Merge::TempStorage merge;
  const int t = threadIdx.x;
  float keys[items];
  int values[items], own[items];
  for (int i = 0; i < items; ++i)
    keys[i] = own[i] = in[values[i] = t * items + i];
  Radix(radix).SortDescendingBlockedToStriped(keys, values);
  cub::StoreDirectStriped<threads>(t, out, values);
  Merge(merge).StableSort(own, ByLastDigit());
  cub::StoreDirectBlocked(t, out + size, own);
}

__global__ void compare(const int *in, int *out) {
  typedef cub::BlockExchange<int, threads, items> Exchange;
  typedef cub::BlockDiscontinuity<int, threads> Edges;
  typedef cub::BlockAdjacentDifference<int, threads> Steps;
  typedef cub::BlockHistogram<int, threads, items, 8> Histogram;
  __shared__ Exchange::TempStorage exchange;
  __shared__ Edges::TempStorage edges;
  __shared__ Steps::TempStorage steps;
  __shared__ Histogram::TempStorage histogram;
  __shared__ unsigned counts[8];
  const int t = threadIdx.x;
  int own[items], bins[items], heads[items];
  cub::LoadDirectStriped<threads>(t, in, own);
  Exchange(exchange).StripedToBlocked(own);
  for (int i = 0; i < items; ++i)
    bins[i] = own[i] & 7;
  Edges(edges).FlagHeads(heads, bins, cub::Inequality());
  Steps(steps).SubtractLeft(own, own, cub::Difference());
  Histogram(histogram).Histogram(bins, counts);
  __syncthreads();
  cub::StoreDirectBlocked(t, out, heads);
  cub::StoreDirectBlocked(t, out + size, own);
  if (t < 8)
    out[2 * size + t] = counts[t];
}

void check(const char *name, const int *got, const int *wanted, int count) {
  cudaDeviceSynchronize();
  printf("%s: %s\n", name, std::equal(got, got + count, wanted) ? "right" : "WRONG");
}

int main() {
  int *in, *out;
  cudaMallocManaged(&in, size * sizeof(int));
  cudaMallocManaged(&out, 3 * size * sizeof(int));
  for (int i = 0; i < size; ++i)
    in[i] = i * i / 3 % 101 - 40;

  int reduced[3 + threads / 8] = {0, *std::max_element(in, in + 70)};
  Line all = {1, 0};
  for (int i = 0; i < size; ++i)
    reduced[0] += in[i];
  for (int t = 0; t < threads; ++t)
    all = Compose()(all, line(in[t])), reduced[3 + t / 8] += t < 64 ? in[t] : 0;
  reduced[2] = all.offset;
  reduce<<<1, threads>>>(in, out);
  check("reduce", out, reduced, 3 + threads / 8);

  int wanted[3 * size], total = 0;
  for (int i = 0; i < size; ++i)
    wanted[i] = total, total += i < size - 5 ? in[i] : 0;
  for (int t = 0; t < threads; ++t) {
    wanted[size + t] = total += in[t];
    wanted[size + threads + t] = t % 32 ? wanted[size + threads + t - 1] + in[t - 1] : 0;
  }
  scan<<<1, threads>>>(in, out);
  check("scan", out, wanted, size + 2 * threads);

  for (int i = 0; i < size; ++i)
    wanted[i] = i, wanted[size + i] = in[i];
  std::stable_sort(wanted, wanted + size, [=](int a, int b) { return in[a] > in[b]; });
  std::stable_sort(wanted + size, wanted + 2 * size, ByLastDigit());
  sort<<<1, 32>>>(in, out);
  check("sort", out, wanted, 2 * size);

  std::fill(wanted, wanted + 3 * size, 0);
  for (int i = 0; i < size; ++i) {
    wanted[i] = i == 0 || (in[i] & 7) != (in[i - 1] & 7);
    wanted[size + i] = in[i] - (i ? in[i - 1] : 0);
    ++wanted[2 * size + (in[i] & 7)];
  }
  compare<<<1, threads>>>(in, out);
  check("compare", out, wanted, 2 * size + 8);
}

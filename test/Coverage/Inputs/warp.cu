// A use of every warp function that has a counterpart.
template <class T> __device__ T shuffles(unsigned mask, T v) {
  v += __shfl_sync(mask, v, 0) + __shfl_sync(mask, v, -1, 8);
  v += __shfl_up_sync(mask, v, 1) + __shfl_up_sync(mask, v, 1, warpSize);
  v += __shfl_down_sync(mask, v, 1) + __shfl_xor_sync(mask, v, 1);
  v += __shfl(v, 0) + __shfl_up(v, 1) + __shfl_down(v, 1) + __shfl_xor(v, 1, 4);
  int same;
  return v + __match_any_sync(mask, v) + __match_all_sync(mask, v, &same);
}

__global__ void kernel(double *data) {
  __shared__ int slots[warpSize];
  const unsigned mask = __activemask();
  int v = __laneid() + __shfl_sync(mask, threadIdx.x, 0);
  slots[v % warpSize] = v;
  __syncthreads();
  __syncwarp();
  __syncwarp(mask);
  v += __ballot_sync(mask, slots[0]) + __any_sync(mask, v) +
       __all_sync(mask, v) + __uni_sync(mask, v);
  v += __ballot(v) + __any(v) + __all(v);
  v += __reduce_add_sync(mask, v) + __reduce_min_sync(mask, v) +
       __reduce_max_sync(mask, mask);
  v += __reduce_and_sync(mask, v) + __reduce_or_sync(mask, v) +
       __reduce_xor_sync(mask, v);
  v += __syncthreads_count(v) + __syncthreads_and(v) + __syncthreads_or(v);
  v += ballot(v) + any(v) + all(v);
  v += syncthreads_count(v) + syncthreads_and(v) + syncthreads_or(v);
  *data = shuffles(mask, short(v)) + shuffles(mask, v) +
          shuffles(mask, 1ul * v) + shuffles(mask, 1ll * v) +
          shuffles(mask, float(v)) + shuffles(mask, *data);
}

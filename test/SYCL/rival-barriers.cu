// Threads that hand each other data across different barriers are flagged,
// unless the rewrite lets those meet. Sides that exchange nothing are not.
// RUN: %decuda %s -t sycl --dry-run 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %decuda %s -t opencl --dry-run 2>&1 | FileCheck %s --implicit-check-not=warning:

__global__ void in_loops(int *out) {
  __shared__ int s[32];
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the threads that part here wait at different barriers
  if (threadIdx.x < 32) {
    for (int round = 0; round < 4; ++round) {
      s[threadIdx.x] = round;
      __syncthreads();
      __syncthreads();
    }
  } else {
    const int *own = s + threadIdx.x - 32;
    for (int round = 0; round < 4; ++round) {
      __syncthreads();
      out[threadIdx.x] += *own;
      __syncthreads();
    }
  }
}

__device__ void put(int *to) {
  *to = 1;
  __syncthreads();
}

__global__ void after_return(int *s, int *out) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the threads that part here
  if (threadIdx.x >= 32) {
    __syncthreads();
    out[threadIdx.x] = s[threadIdx.x - 32];
    return;
  }
  put(&s[threadIdx.x]);
}

__global__ void two_ifs(int *s, int *out) {
  const int role = threadIdx.x / 32;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the threads that part here
  if (role == 1) {
    __syncthreads();
    out[threadIdx.x] = s[threadIdx.x - 32];
  }
  if (role == 0)
    put(s + threadIdx.x);
}

__global__ void independent(const int *in, int *out, int n) {
  __shared__ int s[64];
  if (threadIdx.x < n) {
    s[threadIdx.x] = in[threadIdx.x];
    __syncthreads();
    out[threadIdx.x] = s[0];
    __syncthreads();
  } else {
    out[threadIdx.x] = in[0];
    __syncthreads();
  }
}

/* A licence. */

// RUN: rm -rf %t && %decuda %s -t opencl -o %t -v --strict -- -DSCALE=3 2>&1 | FileCheck %s --check-prefix=NOTES
// RUN: grep -v '// [A-Z-]*:' %t/opencl/text.cl | FileCheck %s --check-prefix=CL --strict-whitespace
// RUN: grep -v '// [A-Z-]*:' %t/opencl/text.opencl.cpp | FileCheck %s --check-prefix=HOST
// RUN: %opencl_c %t/opencl/text.cl
// RUN: sed 's/$/\r/' %s > %t/crlf.cu && %decuda %t/crlf.cu -t opencl -o %t/crlf -- -DSCALE=3
// RUN: not grep -v $'\r$' %t/crlf/opencl/crlf.cl %t/crlf/opencl/crlf.opencl.cpp

// CL: /* A licence. */
// CL-DAG: #define TILE 16
// CL-DAG: #define SCALE 3
// CL-DAG: #define THREAD ((uint)get_group_id(0) * TILE + (uint)get_local_id(0))
// HOST: #define TILE 16
// HOST-NOT: THREAD
#define TILE 16
#define THREAD (blockIdx.x * TILE + threadIdx.x)

// CL:      // Both sides have it.
// CL-NEXT: typedef struct Sample {
// CL-NEXT:   float low, high; // in volts
// CL-NEXT:   unsigned char flags[TILE];
// CL-NEXT: } Sample;
// HOST: struct Sample {

// Both sides have it.
struct Sample {
  float low, high; // in volts
  unsigned char flags[TILE];
};

// CL:      // The middle of a range.
// CL-NEXT: static float middle(float low, float high)
// CL-NEXT: {
// CL-NEXT:     return (low+high) / 2;   /* as written */
// CL-NEXT: }
// HOST-NOT: middle

// The middle of a range.
__device__ __forceinline__ float middle(float low, float high)
{
    return (low+high) / 2;   /* as written */
}

// CL:      __kernel void smooth(__global const Sample *restrict in, // from
// CL-NEXT:                        __global float *out) {
// CL-NEXT:   __local float tile[TILE];
// CL-NEXT:   tile[(uint)get_local_id(0)] = middle(in[THREAD].low, in[THREAD].high);
// CL-NEXT:   barrier(
// CL-NEXT: #ifdef TRACE
// CL:        printf("%f\n", tile[0]);
// CL-NEXT: #endif
// CL-NEXT:   out[THREAD] = SCALE * tile[0];
// CL-NEXT: }
// HOST:      void smooth(const Sample *__restrict__ in, // from
// HOST:      decuda::kernels().enqueue("smooth", in, out);
__global__ void smooth(const Sample *__restrict__ in, // from
                       float *out) {
  __shared__ float tile[TILE];
  tile[threadIdx.x] = middle(in[THREAD].low, in[THREAD].high);
  __syncthreads();
#ifdef TRACE
  printf("%f\n", tile[0]);
#endif
  out[THREAD] = SCALE * tile[0];
}

// A function that no kernel calls is kept, and a template cannot be.
// CL: static int spare(__global const int *from)
__device__ int spare(const int *from) { return *from; }
// NOTES: text.cu:[[@LINE+1]]:33: note: no kernel uses 'never'{{.*}} [unused-device-code]
template <class T> __device__ T never(T x) { return x; }

// HOST: decuda::launch(1, TILE, [&] { smooth(in, out); });
void run(const Sample *in, float *out) { smooth<<<1, TILE>>>(in, out); }

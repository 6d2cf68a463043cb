// What HIP lacks, or leaves to its own libraries.
#include "../show.h"

#include <cub/cub.cuh>
#include <cublas_v2.h>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>

__global__ void append(int *digits, int digit) {
  cudaGridDependencySynchronize();
  *digits = *digits * 10 + digit;
  cudaTriggerProgrammaticLaunchCompletion();
}

__global__ void count_down(int *left, cudaGraphConditionalHandle goes_on) {
  cudaGraphSetConditional(goes_on, --*left);
}

int *a;
cudaStream_t stream;

void add_digit(cudaGraph_t graph, int digit) {
  void *arguments[] = {&a, &digit};
  cudaGraphNodeParams node = {cudaGraphNodeTypeKernel};
  node.kernel.func = (void *)append;
  node.kernel.gridDim.x = node.kernel.gridDim.y = node.kernel.gridDim.z = 1;
  node.kernel.blockDim = dim3(1);
  node.kernel.kernelParams = arguments;
  cudaGraphNode_t made;
  OK(cudaGraphAddNode(&made, graph, nullptr, nullptr, 0, &node));
}

// After what the stream has captured so far.
cudaGraph_t *add_conditional(cudaGraphConditionalHandle *handle,
                             cudaGraphConditionalNodeType type, unsigned size,
                             unsigned first_value) {
  cudaStreamCaptureStatus status;
  cudaGraph_t graph;
  const cudaGraphNode_t *earlier;
  size_t count;
  OK(cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &earlier,
                              nullptr, &count));
  OK(cudaGraphConditionalHandleCreate(handle, graph, first_value,
                                      cudaGraphCondAssignDefault));
  cudaGraphNodeParams node = {};
  node.type = cudaGraphNodeTypeConditional;
  node.conditional.handle = *handle;
  node.conditional.type = type;
  node.conditional.size = size;
  cudaGraphNode_t made;
  OK(cudaGraphAddNode(&made, graph, earlier, nullptr, count, &node));
  OK(cudaStreamUpdateCaptureDependencies(stream, &made, nullptr, 1,
                                         cudaStreamSetCaptureDependencies));
  return node.conditional.phGraph_out;
}

void conditions() {
  cudaStream_t inner;
  cudaGraphConditionalHandle handle;
  const int rounds = 2;
  OK(cudaStreamCreate(&inner));
  OK(cudaMemset(a, 0, sizeof(int)));
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  OK(cudaMemcpyAsync(a + 1, &rounds, sizeof rounds, cudaMemcpyDefault, stream));
  cudaGraph_t *bodies = add_conditional(&handle, cudaGraphCondTypeWhile, 1, 1);
  OK(cudaStreamBeginCaptureToGraph(inner, bodies[0], nullptr, nullptr, 0,
                                   cudaStreamCaptureModeGlobal));
  append<<<1, 1, 0, inner>>>(a, 1);
  count_down<<<1, 1, 0, inner>>>(a + 1, handle);
  OK(cudaStreamEndCapture(inner, nullptr));
  bodies = add_conditional(&handle, cudaGraphCondTypeIf, 2, 0);
  add_digit(bodies[0], 2);
  add_digit(bodies[1], 3);
  bodies = add_conditional(&handle, cudaGraphCondTypeSwitch, 3, 2);
  for (int i = 0; i < 3; ++i)
    add_digit(bodies[i], 4 + i);
  add_digit(add_conditional(&handle, cudaGraphCondTypeIf, 1, 0)[0], 9);
  replay(stream, 2);
  show("conditions", a, 1);
}

__global__ void round_all(int *out, const float *in) {
  out[threadIdx.x] = int(in[threadIdx.x]);
}

// The inputs change between the capture and the launch.
void libraries() {
  const int count = 5000, side = 64;
  int *values, *sums, *offsets;
  float *ones, *product;
  void *scratch;
  size_t bytes = 1 << 20;
  cublasHandle_t blas;
  OK(cudaMallocManaged(&values, count * sizeof(int)));
  OK(cudaMallocManaged(&sums, count * sizeof(int)));
  OK(cudaMallocManaged(&offsets, 3 * sizeof(int)));
  OK(cudaMallocManaged(&ones, side * side * sizeof(float)));
  OK(cudaMallocManaged(&product, side * side * sizeof(float)));
  OK(cudaMalloc(&scratch, bytes));
  int failures = cublasCreate(&blas) + cublasSetStream(blas, stream);
  const float one = 1, zero = 0;

  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  OK(cub::DeviceScan::InclusiveSum(scratch, bytes, values, sums, count, stream));
  OK(cub::DeviceReduce::Max(scratch, bytes, sums, a, count, stream));
  OK(cub::DeviceSegmentedReduce::Sum(scratch, bytes, values, a + 1, 2, offsets,
                                     offsets + 1, stream));
  thrust::fill_n(thrust::cuda::par_nosync.on(stream), ones, side * side, 1.0f);
  failures += cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, side, side, side, &one,
                          ones, side, ones, side, &zero, product, side);
  failures += cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE);
  failures += cublasSasum(blas, side * side, ones, 1, product + 1);
  round_all<<<1, 2, 0, stream>>>(a + 3, product);
  for (int i = 0; i < count; ++i)
    values[i] = i % 7;
  for (int i = 0; i < 3; ++i)
    offsets[i] = 10 * i;
  replay(stream, 2);
  printf("%d failures\n", failures);
  show("libraries", a, 5);
}

int main() {
  OK(cudaMalloc(&a, 8 * sizeof(int)));
  OK(cudaStreamCreate(&stream));
  conditions();
  libraries();
}

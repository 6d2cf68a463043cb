// The driver API beside the runtime. A second unit shares its contexts.
#include "other.h"

#include <cstdio>
#include <cstring>
#include <cuda.h>

#define CHECK(call)                                                            \
  if (const CUresult failure = call)                                           \
  printf("line %d: %s\n", __LINE__, name_of(failure))

__global__ void add_index(unsigned *values) { values[threadIdx.x] += threadIdx.x; }

void devices(CUdevice device) {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  char name[256], cut[4];
  size_t bytes = 0;
  int warp = 0, threads = 0, count = 0;
  CHECK(cuDeviceGetName(name, sizeof name, device));
  CHECK(cuDeviceGetName(cut, sizeof cut, device));
  CHECK(cuDeviceTotalMem(&bytes, device));
  CHECK(cuDeviceGetAttribute(&warp, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device));
  CHECK(cuDeviceGetAttribute(&threads, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, device));
  printf("device: %d %d %d %d %d\n", strcmp(name, properties.name), int(strlen(cut)),
         bytes == properties.totalGlobalMem, warp, threads == properties.maxThreadsPerBlock);
  CHECK(cuDeviceGetCount(&count));
  printf("%s\n", name_of(cuDeviceGet(&device, count)));
}

bool is_allocated(CUdeviceptr address) {
  CUmemorytype type;
  return cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address) == CUDA_SUCCESS;
}

void contexts(CUdevice device, CUcontext first) {
  CUcontext primary, popped, created;
  unsigned flags = 0;
  CHECK(cuDevicePrimaryCtxRetain(&primary, device));
  CHECK(cuCtxPushCurrent(primary));
  const bool was_pushed = context_of_other_unit() == primary;
  CHECK(cuCtxPopCurrent(&popped));
  CUdeviceptr kept, own;
  void *of_runtime, *pinned;
  CHECK(cuMemAlloc(&kept, 64));
  CHECK(cuCtxCreate(&created, nullptr, CU_CTX_SCHED_YIELD, device));
  CHECK(cuCtxGetFlags(&flags));
  CHECK(cuMemAlloc(&own, 64));
  CHECK(cuMemAllocHost(&pinned, 64));
  cudaMalloc(&of_runtime, 64);
  static char registered[4096];
  CHECK(cuMemHostRegister(registered, sizeof registered, 0));
  CHECK(cuCtxDestroy(created));
  CHECK(cuMemHostRegister(registered, sizeof registered, 0));
  CHECK(cuMemHostUnregister(registered));
  printf("still allocated: %d %d %d %d\n", is_allocated(kept), is_allocated(own), is_allocated((CUdeviceptr)pinned),
         is_allocated((CUdeviceptr)of_runtime));
  CHECK(cuMemFree(kept));
  printf("contexts: %d %d %u %d\n", was_pushed, popped == primary, flags, context_of_other_unit() == first);
  CHECK(cuDevicePrimaryCtxRelease(device));
}

void copies() {
  unsigned values[37];
  CUdeviceptr memory, second;
  CHECK(cuMemAlloc(&memory, sizeof values));
  CHECK(cuMemAlloc(&second, sizeof values));
  CHECK(cuMemsetD32(memory, 0x01020300, 37));
  CHECK(cuMemsetD16(memory + 4, 0x0a0b, 3));
  CHECK(cuMemsetD8(memory + 12, 0x70, 2));
  add_index<<<1, 37>>>((unsigned *)memory);
  CHECK(cuCtxSynchronize());
  CHECK(cuMemcpyDtoD(second, memory, sizeof values));
  CHECK(cuMemcpyDtoH(values, second, sizeof values));
  printf("fills: %08x %08x %08x %08x %08x\n", values[0], values[1], values[2], values[3], values[36]);
  printf("%s\n", name_of(cuMemsetD32(memory + 2, 1, 1)));
  CUmemorytype type;
  CHECK(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, memory + 8));
  printf("on the device: %d\n", type == CU_MEMORYTYPE_DEVICE);
  CHECK(cuMemFree(memory));
  cudaFree((void *)second);
}

void rows() {
  unsigned short grid[3][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}};
  CUdeviceptr memory;
  size_t pitch;
  CHECK(cuMemAllocPitch(&memory, &pitch, sizeof grid[0], 3, 4));
  CHECK(cuMemsetD2D16(memory, pitch, 300, 4, 3));
  CUDA_MEMCPY2D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = grid;
  copy.srcPitch = sizeof grid[0];
  copy.srcXInBytes = 4;
  copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.dstDevice = memory;
  copy.dstPitch = pitch;
  copy.dstY = 1;
  copy.WidthInBytes = 4;
  copy.Height = 2;
  CHECK(cuMemcpy2D(&copy));
  cudaMemcpy2D(grid, sizeof grid[0], (void *)memory, pitch, sizeof grid[0], 3, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 12; ++i)
    printf("%d%c", grid[i / 4][i % 4], i < 11 ? ' ' : '\n');
  CHECK(cuMemFree(memory));
}

void CUDA_CB note(CUstream, CUresult status, void *data) {
  unsigned *values = (unsigned *)data;
  values[0] = values[7] + status;
}

void streams() {
  CUstream stream;
  CUevent start, end;
  CUdeviceptr memory;
  unsigned *pinned;
  CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  CHECK(cuEventCreate(&start, CU_EVENT_DEFAULT));
  CHECK(cuEventCreate(&end, CU_EVENT_DEFAULT));
  CHECK(cuMemAllocHost((void **)&pinned, 32));
  CHECK(cuMemAllocManaged(&memory, 32, CU_MEM_ATTACH_GLOBAL));
  for (int i = 0; i < 8; ++i)
    pinned[i] = 100;
  CHECK(cuEventRecord(start, stream));
  CHECK(cuMemcpyHtoDAsync(memory, pinned, 32, stream));
  add_index<<<1, 8, 0, stream>>>((unsigned *)memory);
  CHECK(cuMemcpyDtoHAsync(pinned, memory, 32, stream));
  CHECK(cuStreamAddCallback(stream, note, pinned, 0));
  CHECK(cuEventRecord(end, stream));
  CHECK(cuStreamWaitEvent(CU_STREAM_PER_THREAD, end, 0));
  CHECK(cuStreamSynchronize(stream));
  float milliseconds = -1;
  CHECK(cuEventElapsedTime(&milliseconds, start, end));
  printf("stream: %u %d\n", pinned[0], milliseconds >= 0);
  CHECK(cuEventDestroy(start));
  CHECK(cuEventDestroy(end));
  CHECK(cuStreamDestroy(stream));
  CHECK(cuMemFreeHost(pinned));
  CHECK(cuMemFree(memory));
}

void errors() {
  CUdeviceptr memory;
  const char *text;
  const CUresult result = cuMemAlloc(&memory, size_t(1) << 60);
  CHECK(cuGetErrorString(result, &text));
  printf("%s: %s, %s\n", name_of(result), text, cudaGetErrorName(cudaGetLastError()));
}

int main() {
  CUdevice device;
  CUcontext context;
  CHECK(cuInit(0));
  CHECK(cuDeviceGet(&device, 0));
  CHECK(cuCtxCreate(&context, nullptr, 0, device));
  devices(device);
  contexts(device, context);
  copies();
  rows();
  streams();
  errors();
  CHECK(cuCtxDestroy(context));
  printf("no context: %d, %s\n", context_of_other_unit() == nullptr, name_of(cuCtxPopCurrent(&context)));
}

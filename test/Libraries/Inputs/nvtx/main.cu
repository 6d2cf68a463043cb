// Annotations change no result, and their arguments are still evaluated.
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <nvtx3/nvtx3.hpp>

#include <cstdio>
#include <string>

struct Range {
  Range(const std::string &name) { nvtxRangePush(name.c_str()); }
  ~Range() { nvtxRangePop(); }
};

__global__ void twice(int *x) { *x *= 2; }

int names_made = 0;
const char *counted(const char *name) {
  ++names_made;
  return name;
}

void step(int *x) {
  NVTX3_FUNC_RANGE();
  nvtx3::scoped_range inner{"launch", nvtx3::rgb{1, 2, 3}};
  twice<<<1, 1>>>(x);
}

int main() {
  Range whole("whole");
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  nvtxNameCudaStreamA(stream, counted("stream"));

  nvtxEventAttributes_t event = {0};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.colorType = NVTX_COLOR_ARGB;
  event.color = 0xff00ff00;
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "copy";
  nvtxRangeId_t copying = nvtxRangeStartEx(&event);
  int value = 21, *x;
  cudaMalloc(&x, sizeof value);
  cudaMemcpy(x, &value, sizeof value, cudaMemcpyHostToDevice);
  nvtxRangeEnd(copying);

  step(x);
  nvtxMarkA(counted("done"));
  cudaMemcpy(&value, x, sizeof value, cudaMemcpyDeviceToHost);
  printf("%d after %d names\n", value, names_made);
}

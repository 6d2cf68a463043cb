// What the programs of this folder share. Their expected values are worked out
// from the rules of CUDA's programming guide.
#pragma once

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) check(call, __LINE__)

inline void check(cudaError_t status, int line) {
  if (status != cudaSuccess) {
    printf("line %d: %s\n", line, cudaGetErrorName(status));
    exit(1);
  }
}

// The call must fail, and leave its code as the last error.
inline void show_failure(const char *name, cudaError_t status) {
  const bool is_last = cudaGetLastError() == status;
  printf("%s: %s%s\n", name, cudaGetErrorName(status),
         is_last ? "" : ", which is not the last error");
}

inline void show(const char *name, const float *on_device, int count) {
  float values[32];
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(values, on_device, count * sizeof(float),
                   cudaMemcpyDeviceToHost));
  printf("%s:", name);
  for (int i = 0; i < count; ++i)
    printf(" %g", values[i]);
  printf("\n");
}

// Fills an array of any shape from dense rows.
inline void upload(cudaArray_t array, void *texels) {
  cudaChannelFormatDesc format;
  cudaExtent size;
  CHECK(cudaArrayGetInfo(&format, &size, NULL, array));
  const size_t bytes = (format.x + format.y + format.z + format.w) / 8;
  cudaMemcpy3DParms copy = {0};
  copy.extent = make_cudaExtent(size.width, size.height ? size.height : 1,
                                size.depth ? size.depth : 1);
  copy.srcPtr = make_cudaPitchedPtr(texels, size.width * bytes, size.width,
                                    copy.extent.height);
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy));
}

// Its texels are first, first + 1 and so on.
inline void count_into(cudaArray_t array, float first) {
  float texels[256];
  for (int i = 0; i < 256; ++i)
    texels[i] = first + i;
  upload(array, texels);
}

inline cudaArray_t counting_array(int width, int height, int depth,
                                  unsigned flags) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  CHECK(cudaMalloc3DArray(&array, &format,
                          make_cudaExtent(width, height, depth), flags));
  count_into(array, 0);
  return array;
}

// Level n counts from 1000 n.
inline cudaMipmappedArray_t counting_mipmap(int width, int height, int depth,
                                            unsigned flags) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMipmappedArray_t mipmap;
  CHECK(cudaMallocMipmappedArray(
      &mipmap, &format, make_cudaExtent(width, height, depth), 3, flags));
  for (int level = 0; level < 3; ++level) {
    cudaArray_t array;
    CHECK(cudaGetMipmappedArrayLevel(&array, mipmap, level));
    count_into(array, 1000.0f * level);
  }
  return mipmap;
}

// What HIP has on every GPU, with texture units or without.
#include "../checks.h"

texture<float> line;
texture<float, 2> plane;
texture<uchar2, cudaTextureType2D, cudaReadModeNormalizedFloat> picture;

__global__ void read_objects(cudaTextureObject_t square,
                             cudaTextureObject_t box,
                             cudaTextureObject_t layers, float *out) {
  out[0] = tex2D<float>(square, 1.0f, 1.0f);
  tex2D(&out[1], square, 9.0f, 0.5f);
  out[2] = tex3D<float>(box, 1.5f, 0.5f, 1.0f);
  out[3] = tex2DLayered<float>(layers, 0.5f, 1.5f, 1);
}

__global__ void paint(cudaSurfaceObject_t canvas, float *out) {
  surf2Dwrite(surf2Dread<float>(canvas, 8, 1) + 10, canvas, 0, 0);
  out[0] = surf2Dread<float>(canvas, 0, 0);
  out[1] = surf2Dread<float>(canvas, 40, 0, cudaBoundaryModeZero);
}

__global__ void read_references(float *out) {
  out[0] = tex1Dfetch(line, 2);
  out[1] = tex2D(plane, 1.0f, 1.0f);
  out[2] = tex2D(picture, 1.5f, 0.5f).x;
}

static cudaResourceDesc resource_of(cudaArray_t array) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

static cudaTextureObject_t filtered(cudaArray_t array) {
  const cudaResourceDesc resource = resource_of(array);
  cudaTextureDesc sampling = {};
  sampling.filterMode = cudaFilterModeLinear;
  for (auto &mode : sampling.addressMode)
    mode = cudaAddressModeClamp;
  cudaTextureObject_t object;
  CHECK(cudaCreateTextureObject(&object, &resource, &sampling, NULL));
  return object;
}

int main() {
  float *out, *memory;
  CHECK(cudaMalloc(&out, 32 * sizeof(float)));
  cudaArray_t square = counting_array(3, 3, 0, cudaArraySurfaceLoadStore);
  const cudaTextureObject_t object = filtered(square);
  read_objects<<<1, 1>>>(object, filtered(counting_array(2, 2, 2, 0)),
                         filtered(counting_array(2, 2, 2, cudaArrayLayered)),
                         out);
  show("objects", out, 4);
  CHECK(cudaDestroyTextureObject(object));

  const float numbers[] = {1, 2, 3, 4};
  CHECK(cudaMalloc(&memory, sizeof numbers));
  CHECK(cudaMemcpy(memory, numbers, sizeof numbers, cudaMemcpyHostToDevice));
  cudaArray_t pixels;
  const unsigned char bytes[] = {0, 0, 51, 255};
  CHECK(cudaMallocArray(&pixels, &picture.channelDesc, 2, 1));
  CHECK(cudaMemcpyToArray(pixels, 0, 0, bytes, 4, cudaMemcpyHostToDevice));
  CHECK(cudaBindTexture(NULL, line, memory, sizeof numbers));
  CHECK(cudaBindTextureToArray(plane, square));
  CHECK(cudaBindTextureToArray(picture, pixels));
  read_references<<<1, 1>>>(out);
  show("references", out, 3);
  plane.filterMode = cudaFilterModeLinear;
  read_references<<<1, 1>>>(out);
  show("after a field has changed", out, 3);
  CHECK(cudaUnbindTexture(plane));

  const cudaResourceDesc resource = resource_of(square);
  cudaSurfaceObject_t canvas;
  CHECK(cudaCreateSurfaceObject(&canvas, &resource));
  paint<<<1, 1>>>(canvas, out);
  show("surface", out, 2);
  CHECK(cudaMemcpy2DFromArray(out, 8, square, 0, 0, 8, 2,
                              cudaMemcpyDeviceToDevice));
  show("corner", out, 4);
  CHECK(cudaDestroySurfaceObject(canvas));
  CHECK(cudaFreeArray(square));
}

// Arrays and their copies, from a file that is plain C++.
#include "../checks.h"

static void show_array(const char *name, cudaArray_const_t array, int width,
                       int height) {
  unsigned char bytes[16];
  CHECK(cudaMemcpy2DFromArray(bytes, width, array, 0, 0, width, height,
                              cudaMemcpyDeviceToHost));
  printf("%s: %.*s\n", name, width * height, (const char *)bytes);
}

void show_limits() {
  cudaDeviceProp device;
  int layers = 0;
  CHECK(cudaGetDeviceProperties(&device, 0));
  CHECK(
      cudaDeviceGetAttribute(&layers, cudaDevAttrMaxTexture2DLayeredLayers, 0));
  printf("limits: %d %d %d\n", device.maxTexture2D[1], device.maxTexture3D[2],
         layers);
}

void copy_arrays() {
  const cudaChannelFormatDesc pairs = cudaCreateChannelDesc<uchar2>();
  cudaArray *wide, *narrow;
  CHECK(cudaMallocArray(&wide, &pairs, 2, 3));
  CHECK(cudaMallocArray(&narrow, &pairs, 1, 4));
  cudaChannelFormatDesc found;
  CHECK(cudaGetChannelDesc(&found, wide));
  printf("format: %d %d %d %d %d\n", found.x, found.y, found.z, found.w,
         found.f == cudaChannelFormatKindUnsigned);

  CHECK(cudaMemcpy2DToArray(wide, 0, 0, "abcd-efgh-ijkl", 5, 4, 3,
                            cudaMemcpyHostToDevice));
  show_array("rows", wide, 4, 3);
  CHECK(cudaMemcpyToArray(wide, 2, 0, "12345678", 8, cudaMemcpyHostToDevice));
  show_array("run", wide, 4, 3);
  CHECK(cudaMemcpyArrayToArray(narrow, 0, 0, wide, 0, 1, 8));
  show_array("run between arrays", narrow, 2, 4);
  CHECK(cudaMemcpy2DArrayToArray(wide, 2, 0, narrow, 0, 2, 2, 2));
  show_array("rectangle between arrays", wide, 4, 3);

  cudaStream_t stream;
  char text[8] = {0};
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaMemcpy2DToArrayAsync(wide, 0, 2, "XY", 2, 2, 1,
                                 cudaMemcpyHostToDevice, stream));
  CHECK(cudaMemcpyFromArrayAsync(text, wide, 2, 1, 6, cudaMemcpyDeviceToHost,
                                 stream));
  CHECK(cudaStreamSynchronize(stream));
  printf("in a stream: %s\n", text);

  cudaArray_t volume = counting_array(3, 2, 2, 0);
  float corner[4];
  cudaMemcpy3DParms copy = {0};
  copy.srcArray = volume;
  copy.srcPos = make_cudaPos(1, 0, 1);
  copy.dstPtr = make_cudaPitchedPtr(corner, 2 * sizeof(float), 2, 2);
  copy.extent = make_cudaExtent(2, 2, 1);
  copy.kind = cudaMemcpyDeviceToHost;
  CHECK(cudaMemcpy3D(&copy));
  printf("box: %g %g %g %g\n", corner[0], corner[1], corner[2], corner[3]);

  copy.srcPos.x = 2;
  show_failure("box beyond a row", cudaMemcpy3D(&copy));
  show_failure(
      "run beyond the end",
      cudaMemcpyFromArray(text, wide, 0, 2, 6, cudaMemcpyDeviceToHost));
  const cudaChannelFormatDesc triples = cudaCreateChannelDesc<float3>();
  cudaArray_t none;
  show_failure("three channels", cudaMallocArray(&none, &triples, 4));
  show_failure("cubemap of five faces",
               cudaMalloc3DArray(&none, &pairs, make_cudaExtent(2, 2, 5),
                                 cudaArrayCubemap));
  CHECK(cudaFreeArray(wide));
  CHECK(cudaFreeArray(narrow));
  CHECK(cudaFreeArray(volume));
}

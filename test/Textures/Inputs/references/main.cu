// Texture and surface references.
#include "../checks.h"

void use_other_line(const float *memory, float *out);

texture<float> line;
texture<float, 2> plane, never_bound;
static texture<uchar2, cudaTextureType2D, cudaReadModeNormalizedFloat> picture;
surface<void, 2> canvas;

namespace scene {
namespace {
texture<float, 3> volume(1, cudaFilterModePoint, cudaAddressModeWrap);
}
typedef texture<float, cudaTextureType2D> Image;
Image mipmapped;
} // namespace scene

#define LINE_AT(i) tex1Dfetch(line, i)

template <class Reference> __device__ float corner_of(Reference image) {
  return tex2D(image, 1.0f, 1.0f);
}

__global__ void read_line(float *out) {
  out[threadIdx.x] = LINE_AT(int(threadIdx.x) - 1);
}

__global__ void read_plane(float *out) { *out = corner_of(plane); }

__global__ void paint() {
  surf2Dwrite(make_uchar2(51, 255), canvas, 2 * threadIdx.x, 0);
}

__global__ void read_others(float *out) {
  const float2 colour = tex2D(picture, 1.5f, 0.5f);
  out[0] = colour.x, out[1] = colour.y;
  out[2] = tex3D(scene::volume, 1.75f, -0.25f, 0.25f);
  out[3] = tex2DLod(scene::mipmapped, 0.9f, 0.9f, 1.0f);
  out[4] = tex2Dgather(plane, 1.0f, 1.0f).y;
  out[5] = tex3D(scene::volume, 0.75f, 0.25f, 0.75f);
}

int main() {
  float *out, *memory;
  const float numbers[] = {1, 2, 3, 4, 0, 0, 0, 0, 10, 20};
  CHECK(cudaMalloc(&out, 32 * sizeof(float)));
  CHECK(cudaMalloc(&memory, 1024));
  CHECK(cudaMemcpy(memory, numbers, sizeof numbers, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy(memory + 128, numbers + 8, 8, cudaMemcpyHostToDevice));

  // A launch keeps its binding, even in a stream that nothing waits for.
  cudaStream_t stream;
  size_t offset = 1;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cudaBindTexture(&offset, line, memory, 2 * sizeof(float)));
  use_other_line(memory + 128, out + 8);
  read_line<<<1, 4, 0, stream>>>(out);
  const cudaChannelFormatDesc floats = cudaCreateChannelDesc<float>();
  CHECK(cudaBindTexture(NULL, &line, memory + 128, &floats, 2 * sizeof(float)));
  read_line<<<1, 4, 0, stream>>>(out + 4);
  CHECK(cudaUnbindTexture(line));
  CHECK(cudaDeviceSynchronize());
  printf("offset: %zu\n", offset);
  show("lines", out, 9);

  // A field counts from the next launch on.
  CHECK(cudaBindTexture2D(NULL, plane, memory, 4, 2, 32));
  read_plane<<<1, 1>>>(out);
  plane.filterMode = cudaFilterModeLinear;
  read_plane<<<1, 1>>>(out + 1);
  CHECK(cudaBindTextureToArray(plane, counting_array(3, 3, 0, 0)));
  read_plane<<<1, 1>>>(out + 2);
  plane.normalized = true;
  read_plane<<<1, 1>>>(out + 3);
  show("fields", out, 4);

  cudaArray *pixels;
  CHECK(cudaMallocArray(&pixels, &picture.channelDesc, 2, 1,
                        cudaArraySurfaceLoadStore));
  CHECK(cudaBindSurfaceToArray(canvas, pixels));
  const textureReference *found;
  CHECK(cudaGetTextureReference(&found, &picture));
  CHECK(cudaBindTextureToArray(found, pixels, &picture.channelDesc));
  CHECK(cudaBindTextureToArray(scene::volume, counting_array(2, 2, 2, 0),
                               floats));
  scene::mipmapped.normalized = 1;
  scene::mipmapped.maxMipmapLevelClamp = 2;
  CHECK(cudaBindTextureToMipmappedArray(scene::mipmapped,
                                        counting_mipmap(4, 4, 0, 0)));
  plane.normalized = false;
  paint<<<1, 2>>>();
  read_others<<<1, 1>>>(out);
  show("others", out, 6);
}

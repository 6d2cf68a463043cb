// Texture and surface objects, of each shape and in each mode.
#include "../checks.h"

#include <string.h>

void show_limits();
void copy_arrays();

// The kernels of this file write here.
static float *out;

__global__ void along_line(cudaTextureObject_t line, float step, float *out) {
  const int i = threadIdx.x;
  out[i] = tex1D<float>(line, (i - 3) * step);
}

__global__ void weights(cudaTextureObject_t line, float *out) {
  out[0] = 256 * tex1D<float>(line, 0.5f + 0.3f);
  out[1] = 256 * tex1D<float>(line, 0.5f + 0.001f);
  out[2] = 256 * tex1D<float>(line, 0.5f + 0.999f);
}

__global__ void shapes(cudaTextureObject_t plane, cudaTextureObject_t volume,
                       cudaTextureObject_t lines, cudaTextureObject_t planes,
                       float *out) {
  out[0] = tex2D<float>(plane, 1.75f, 1.0f);
  tex3D(&out[1], volume, 1.0f, 1.0f, 0.75f);
  out[2] = tex1DLayered<float>(lines, 1.0f, 2);
  out[3] = tex2DLayered<float>(planes, 0.5f, 1.0f, 1);
  out[4] = tex2DLayered<float>(planes, 0.5f, 0.5f, 9);
  const float4 four = tex2Dgather<float4>(plane, 2.49805f, 1.0f);
  out[5] = four.x, out[6] = four.y, out[7] = four.z, out[8] = four.w;
}

// Towards the texel in column 1 and row 0 of each face.
__global__ void cube(cudaTextureObject_t one, cudaTextureObject_t two,
                     float *out) {
  const float x[] = {2, -2, 1, 1, 1, -1};
  const float y[] = {1, 1, 2, -2, 1, 1};
  const float z[] = {-1, 1, -1, 1, 2, -2};
  const int i = threadIdx.x;
  out[i] = texCubemap<float>(one, x[i], y[i], z[i]);
  out[6 + i] = texCubemapLayered<float>(two, x[i], y[i], z[i], 1);
}

__global__ void levels(cudaTextureObject_t mipmap, float *out) {
  const float wanted[] = {-1, 0.25f, 0.75f, 1, 7};
  const int i = threadIdx.x;
  out[i] = tex2DLod<float>(mipmap, 0.9f, 0.1f, wanted[i]);
}

__global__ void gradients(cudaTextureObject_t plane, cudaTextureObject_t volume,
                          cudaTextureObject_t lines, cudaTextureObject_t cube,
                          float *out) {
  const float4 none = make_float4(0, 0, 0, 0);
  out[0] = tex2DGrad<float>(plane, 0.9f, 0.1f, make_float2(0.25f, 0),
                            make_float2(0, 0.5f));
  out[1] = tex3DGrad<float>(volume, 0.1f, 0.1f, 0.9f, none,
                            make_float4(0, 0, 0.5f, 0));
  out[2] = tex1DLayeredGrad<float>(lines, 0.1f, 1, 1.0f, 0.0f);
  out[3] = texCubemapGrad<float>(cube, 1, 1, 2, make_float4(2, 0, 0, 0), none);
}

__global__ void elements(cudaTextureObject_t pairs, cudaTextureObject_t rows,
                         float *out) {
  const short2 inside = tex1Dfetch<short2>(pairs, 1);
  out[0] = inside.x, out[1] = inside.y;
  out[2] = tex1Dfetch<short2>(pairs, 2).x + tex1Dfetch<short2>(pairs, -1).y;
  out[3] = tex2D<unsigned short>(rows, 1, 1);
  out[4] = tex2D<unsigned short>(rows, 5, 0);
}

__global__ void channels(cudaTextureObject_t line, float *out) {
  const float4 texel = tex1Dfetch<float4>(line, 0);
  out[0] = texel.x, out[1] = texel.y, out[2] = texel.z, out[3] = texel.w;
}

// The barrier follows accesses that may trap.
__global__ void transpose(cudaSurfaceObject_t square) {
  const int x = threadIdx.x, y = threadIdx.y;
  const float value = surf2Dread<float>(square, 4 * x, y);
  __syncthreads();
  surf2Dwrite(value, square, 4 * y, x);
}

__global__ void edges(cudaSurfaceObject_t square, cudaSurfaceObject_t layers,
                      float *out) {
  out[0] = surf2Dread<float>(square, 4, 0);
  out[1] = surf2Dread<float>(square, 8, 0, cudaBoundaryModeZero);
  out[2] = surf2Dread<float>(square, 40, -3, cudaBoundaryModeClamp);
  surf2DLayeredwrite(50.0f, layers, 4, 0, 1);
  surf2DLayeredwrite(60.0f, layers, 8, 0, 1, cudaBoundaryModeZero);
  float2 pair;
  surf2DLayeredread(&pair, layers, 0, 0, 1);
  out[3] = pair.x, out[4] = pair.y;
  out[5] = surf2DLayeredread<float>(layers, 0, 1, 1);
}

static cudaResourceDesc resource_of(cudaArray_t array) {
  cudaResourceDesc resource;
  memset(&resource, 0, sizeof resource);
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

static cudaResourceDesc resource_of(cudaMipmappedArray_t mipmap) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeMipmappedArray;
  resource.res.mipmap.mipmap = mipmap;
  return resource;
}

static cudaResourceDesc line_of(const void *texels, size_t bytes,
                                cudaChannelFormatDesc format) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.desc = format;
  resource.res.linear.sizeInBytes = bytes;
  CHECK(cudaMalloc(&resource.res.linear.devPtr, bytes));
  CHECK(cudaMemcpy(resource.res.linear.devPtr, texels, bytes,
                   cudaMemcpyHostToDevice));
  return resource;
}

static cudaTextureDesc sampling(cudaTextureFilterMode filter,
                                cudaTextureAddressMode addressing,
                                bool is_normalized) {
  cudaTextureDesc how = {};
  how.filterMode = filter;
  how.addressMode[0] = how.addressMode[1] = how.addressMode[2] = addressing;
  how.normalizedCoords = is_normalized;
  how.borderColor[0] = 9;
  how.maxMipmapLevelClamp = 10;
  return how;
}

static cudaTextureObject_t texture_of(cudaResourceDesc resource,
                                      cudaTextureDesc how,
                                      const cudaResourceViewDesc *view = NULL) {
  cudaTextureObject_t made = 0;
  CHECK(cudaCreateTextureObject(&made, &resource, &how, view));
  return made;
}

static void address_modes() {
  const cudaResourceDesc line = resource_of(counting_array(4, 0, 0, 0));
  const char *names[] = {"wrap", "clamp", "mirror", "border"};
  for (int filter = 0; filter < 2; ++filter)
    for (int mode = 0; mode < 4; ++mode) {
      const cudaTextureObject_t made =
          texture_of(line, sampling(cudaTextureFilterMode(filter),
                                    cudaTextureAddressMode(mode), true));
      along_line<<<1, 8>>>(made, 0.3125f, out);
      printf(filter ? "linear " : "point ");
      show(names[mode], out, 8);
      CHECK(cudaDestroyTextureObject(made));
    }
  const cudaTextureObject_t plain = texture_of(
      line, sampling(cudaFilterModeLinear, cudaAddressModeWrap, false));
  along_line<<<1, 8>>>(plain, 1.25f, out);
  show("wrap clamps texel coordinates", out, 8);
  weights<<<1, 1>>>(plain, out);
  show("weights", out, 3);
}

static void every_shape() {
  const cudaTextureDesc linear =
      sampling(cudaFilterModeLinear, cudaAddressModeClamp, false);
  const cudaResourceDesc planes =
      resource_of(counting_array(2, 2, 3, cudaArrayLayered));
  const cudaTextureObject_t plane = texture_of(
      resource_of(counting_array(4, 2, 0, cudaArrayTextureGather)), linear);
  const cudaTextureObject_t volume =
      texture_of(resource_of(counting_array(2, 2, 2, 0)), linear);
  const cudaTextureObject_t lines = texture_of(
      resource_of(counting_array(3, 0, 3, cudaArrayLayered)), linear);
  shapes<<<1, 1>>>(plane, volume, lines, texture_of(planes, linear), out);
  show("shapes", out, 9);

  cudaResourceViewDesc view = {};
  view.format = cudaResViewFormatFloat1;
  view.width = view.height = 2;
  view.depth = 3;
  view.firstLayer = 1;
  view.lastLayer = 2;
  shapes<<<1, 1>>>(plane, volume, lines, texture_of(planes, linear, &view),
                   out);
  show("view of layers", out + 3, 2);

  const cudaTextureDesc point =
      sampling(cudaFilterModePoint, cudaAddressModeClamp, true);
  const unsigned both = cudaArrayCubemap | cudaArrayLayered;
  cube<<<1, 6>>>(
      texture_of(resource_of(counting_array(2, 2, 6, cudaArrayCubemap)), point),
      texture_of(resource_of(counting_array(2, 2, 12, both)), point), out);
  show("faces", out, 12);

  cudaResourceDesc resource;
  cudaTextureDesc how;
  cudaExtent size;
  CHECK(cudaGetTextureObjectResourceDesc(&resource, lines));
  CHECK(cudaGetTextureObjectTextureDesc(&how, lines));
  CHECK(cudaArrayGetInfo(NULL, &size, NULL, resource.res.array.array));
  printf("read back: %zu %zu %zu %d\n", size.width, size.height, size.depth,
         how.filterMode == cudaFilterModeLinear);
}

static void mipmaps() {
  const cudaMipmappedArray_t plane = counting_mipmap(4, 4, 0, 0);
  const cudaTextureDesc point =
      sampling(cudaFilterModePoint, cudaAddressModeClamp, true);
  cudaTextureDesc how = point;
  levels<<<1, 5>>>(texture_of(resource_of(plane), how), out);
  show("nearest level", out, 5);
  how.mipmapFilterMode = cudaFilterModeLinear;
  levels<<<1, 5>>>(texture_of(resource_of(plane), how), out);
  show("between levels", out, 5);
  how.mipmapLevelBias = 0.25f;
  how.maxMipmapLevelClamp = 1;
  levels<<<1, 5>>>(texture_of(resource_of(plane), how), out);
  show("bias and clamp", out, 5);
  gradients<<<1, 1>>>(
      texture_of(resource_of(plane), point),
      texture_of(resource_of(counting_mipmap(4, 4, 4, 0)), point),
      texture_of(resource_of(counting_mipmap(4, 0, 2, cudaArrayLayered)),
                 point),
      texture_of(resource_of(counting_mipmap(4, 4, 6, cudaArrayCubemap)),
                 point),
      out);
  show("gradients", out, 4);
  CHECK(cudaFreeMipmappedArray(plane));
}

static void formats() {
  cudaTextureDesc how =
      sampling(cudaFilterModePoint, cudaAddressModeClamp, false);
  const short numbers[32] = {1, 2, -3, 4, 0, 0, 0, 0, 0,
                             0, 0, 0,  0, 0, 0, 0, 5, -6};
  const cudaResourceDesc pairs =
      line_of(numbers, 8, cudaCreateChannelDesc<short2>());
  cudaResourceDesc rows = {};
  rows.resType = cudaResourceTypePitch2D;
  rows.res.pitch2D.desc = cudaCreateChannelDesc<unsigned short>();
  rows.res.pitch2D.devPtr =
      line_of(numbers, 64, rows.res.pitch2D.desc).res.linear.devPtr;
  rows.res.pitch2D.width = rows.res.pitch2D.height = 2;
  rows.res.pitch2D.pitchInBytes = 32;
  elements<<<1, 1>>>(texture_of(pairs, how), texture_of(rows, how), out);
  show("integers", out, 5);

  const unsigned short halves[] = {0x3e00, 0xc500, 0x0001, 0x7c00};
  channels<<<1, 1>>>(
      texture_of(line_of(halves, 8, cudaCreateChannelDescHalf4()), how), out);
  show("halves", out, 4);

  const unsigned char bytes[] = {0, 51, 128, 255};
  const cudaResourceDesc colour =
      line_of(bytes, 4, cudaCreateChannelDesc<uchar4>());
  how.readMode = cudaReadModeNormalizedFloat;
  channels<<<1, 1>>>(texture_of(colour, how), out);
  show("unsigned fractions", out, 4);
  channels<<<1, 1>>>(
      texture_of(line_of(bytes, 4, cudaCreateChannelDesc<char4>()), how), out);
  show("signed fractions", out, 4);
  how.sRGB = 1;
  channels<<<1, 1>>>(texture_of(colour, how), out);
  float light[4];
  CHECK(cudaMemcpy(light, out, sizeof light, cudaMemcpyDeviceToHost));
  printf("sRGB: %.3f %.3f %.3f %.3f\n", light[0], light[1], light[2], light[3]);

  cudaTextureObject_t none;
  how = sampling(cudaFilterModeLinear, cudaAddressModeClamp, false);
  show_failure("filtered integers",
               cudaCreateTextureObject(&none, &rows, &how, NULL));
}

static void surfaces() {
  const unsigned flag = cudaArraySurfaceLoadStore;
  const cudaResourceDesc plane = resource_of(counting_array(2, 2, 0, flag));
  const cudaResourceDesc planes =
      resource_of(counting_array(2, 2, 2, flag | cudaArrayLayered));
  cudaSurfaceObject_t square, layers;
  CHECK(cudaCreateSurfaceObject(&square, &plane));
  CHECK(cudaCreateSurfaceObject(&layers, &planes));
  transpose<<<1, dim3(2, 2)>>>(square);
  edges<<<1, 1>>>(square, layers, out);
  show("surfaces", out, 6);
  CHECK(cudaDestroySurfaceObject(square));
}

int main() {
  CHECK(cudaMalloc(&out, 32 * sizeof(float)));
  show_limits();
  copy_arrays();
  address_modes();
  every_shape();
  mipmaps();
  formats();
  surfaces();
}

// Reads and writes surfaces. They move bytes, whatever the array's format, and
// x counts bytes.
#pragma once

#ifdef __CUDACC__
#include "handles.cuh"

namespace decuda {
namespace textures {

// Zero if there is nothing to read or write.
__device__ inline unsigned long long
surface_address(const Texture &from, int bytes, int x, int y, int z,
                cudaSurfaceBoundaryMode mode) {
  const Image &image = from.base;
  const long long last_x =
      1LL * image.width * from.format.channels * from.format.channel_bytes -
      bytes;
  if (mode == cudaBoundaryModeClamp) {
    x = max(x > last_x ? int(last_x) / bytes * bytes : x, 0);
    y = max(min(y, image.height - 1), 0);
    z = max(min(z, image.depth - 1), 0);
  }
  if (x >= 0 && x <= last_x && y >= 0 && y < image.height && z >= 0 &&
      z < image.depth)
    return image.address + (size_t(z) * image.height + y) * image.pitch + x;
  if (mode == cudaBoundaryModeTrap)
    __trap();
  return 0;
}

template <class T>
__device__ T read_surface(const Texture &from, int x, int y, int z,
                          cudaSurfaceBoundaryMode mode) {
  const unsigned long long address =
      surface_address(from, int(sizeof(T)), x, y, z, mode);
  if (address == 0)
    return T();
  return *reinterpret_cast<const T *>(address);
}

template <class T>
__device__ void write_surface(T value, const Texture &to, int x, int y, int z,
                              cudaSurfaceBoundaryMode mode) {
  const unsigned long long address =
      surface_address(to, int(sizeof(T)), x, y, z, mode);
  if (address != 0)
    *reinterpret_cast<T *>(address) = value;
}

} // namespace textures
} // namespace decuda
#endif

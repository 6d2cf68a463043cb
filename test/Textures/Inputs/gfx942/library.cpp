// Stands in for HIP's library on a gfx942 whose memory is the host's. Like that
// GPU it has no arrays or textures, and a call for one crashes.
#include <cstdlib>
#include <cstring>
#include <hip/hip_runtime_api.h>

hipError_t hipGetLastError() { return hipSuccess; }

hipError_t hipGetDevice(int *device) {
  *device = 0;
  return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int) {
  strcpy(properties->gcnArchName, "gfx942:sramecc+:xnack-");
  return hipSuccess;
}

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w,
                                          hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMalloc(void **memory, size_t bytes) {
  *memory = memset(malloc(bytes), 0xcd, bytes);
  return hipSuccess;
}

hipError_t hipFree(void *memory) {
  free(memory);
  return hipSuccess;
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind) {
  memmove(to, from, bytes);
  return hipSuccess;
}

hipError_t hipMemcpyToSymbol(const void *symbol, const void *from, size_t bytes,
                             size_t offset, hipMemcpyKind kind) {
  return hipMemcpy(static_cast<char *>(const_cast<void *>(symbol)) + offset,
                   from, bytes, kind);
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from,
                       size_t from_pitch, size_t width, size_t height,
                       hipMemcpyKind) {
  for (size_t y = 0; y < height; ++y)
    memcpy(static_cast<char *>(to) + y * to_pitch,
           static_cast<const char *>(from) + y * from_pitch, width);
  return hipSuccess;
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms *copy) {
  if (copy->srcArray || copy->dstArray)
    return hipErrorNotSupported;
  for (size_t z = 0; z < copy->extent.depth; ++z)
    for (size_t y = 0; y < copy->extent.height; ++y) {
      const auto row = [&](const hipPitchedPtr &memory, const hipPos &corner) {
        return static_cast<char *>(memory.ptr) + corner.x +
               memory.pitch * (corner.y + y + memory.ysize * (corner.z + z));
      };
      memcpy(row(copy->dstPtr, copy->dstPos), row(copy->srcPtr, copy->srcPos),
             copy->extent.width);
    }
  return hipSuccess;
}

// Copies of three dimensions that may name arrays; see texture_units.h.
#pragma once

#include "texture_units.h"

namespace decuda {
namespace any_gpu {

// Gives the address of the parameters, valid until the end of the statement.
// Where arrays are plain memory, it names that memory in their place.
class volume_copy {
public:
  explicit volume_copy(const hipMemcpy3DParms *given) : given(given) {
    if (!given || !(given->srcArray || given->dstArray) || has_texture_units())
      return;
    plain = *given;
    size_t bytes_per_texel = 1;
    replace(plain.srcArray, plain.srcPtr, plain.srcPos, bytes_per_texel);
    replace(plain.dstArray, plain.dstPtr, plain.dstPos, bytes_per_texel);
    plain.extent.width *= bytes_per_texel;
    this->given = &plain;
  }
  volume_copy(const volume_copy &) = delete;

  const hipMemcpy3DParms *get() const { return given; }

private:
  // How a portable array begins.
  struct array_start {
    hipPitchedPtr memory;
    size_t bytes_per_texel;
  };

  // An array's columns count texels, and those of memory count bytes.
  static void replace(hipArray_t &array, hipPitchedPtr &memory,
                      hipPos &position, size_t &bytes_per_texel) {
    if (!array)
      return;
    const array_start &start = *reinterpret_cast<const array_start *>(array);
    memory = start.memory;
    bytes_per_texel = start.bytes_per_texel;
    position.x *= bytes_per_texel;
    array = nullptr;
  }

  const hipMemcpy3DParms *given;
  hipMemcpy3DParms plain;
};

} // namespace any_gpu
} // namespace decuda

// A texture or surface reference is the shadow of a device variable.
#pragma once

#include "reference_types.h"
#include "symbol.h"

namespace decuda {

inline error store_binding(const void *reference, const void *binding,
                           size_t bytes) {
  return copy_to_symbol(reference, binding, bytes);
}

} // namespace decuda

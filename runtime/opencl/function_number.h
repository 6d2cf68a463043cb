// What a device variable holds in the place of a function's address. The .cl
// file has the same number, and switches on it.
#pragma once

#include <cstdint>

namespace decuda {

struct function_number {
  template <class Function> operator Function *() const {
    return reinterpret_cast<Function *>(number);
  }

  std::uintptr_t number;
};

} // namespace decuda

// Numbers that stand for a class, a function or a variable in every file.
#pragma once

#include <cstdint>

namespace decuda {

constexpr std::uint64_t name_number(const char *name, std::uint64_t hash = 0) {
  for (; *name; ++name)
    hash = (hash ^ static_cast<unsigned char>(*name)) * 0x100000001b3;
  // Positive, since DPC++ writes it in a header with no suffix.
  return hash >> 1 | 1;
}

} // namespace decuda

// Rows of bytes that lie apart.
#pragma once

#include "memory.h"

namespace decuda {

struct extent {
  size_t width, height, depth;
};

namespace detail {

// A box of bytes within a larger one.
struct box {
  char *start;
  size_t pitch, slice;

  char *row(size_t y, size_t z) const { return start + z * slice + y * pitch; }

  size_t span(extent size) const {
    return (size.depth - 1) * slice + (size.height - 1) * pitch + size.width;
  }

  bool is_dense(extent size) const {
    return span(size) == size.width * size.height * size.depth;
  }
};

inline error copy_by_rows(box to, box from, extent size, stream where) {
  for (size_t z = 0; z < size.depth; ++z)
    for (size_t y = 0; y < size.height; ++y)
      if (const error status = submit(where, [&](backend::command &command) {
            command.memcpy(to.row(y, z), from.row(y, z), size.width);
          }))
        return status;
  return success;
}

} // namespace detail
} // namespace decuda

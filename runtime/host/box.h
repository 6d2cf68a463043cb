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

struct box_copy {
  box to, from;
  extent size;
  copy_kind kind;
};

// As capture does, for a copy or a fill. `call` makes it in another stream.
template <class F>
std::optional<error> capture_box(runtime &state, stream where,
                                 const box_copy &copy, const F &call) {
  return capture(state, where,
                 [&] { return operation{node_copy, call, copy}; });
}

template <class F>
std::optional<error> capture_box(runtime &state, stream where, box to,
                                 int value, extent size, const F &call) {
  const fill_parameters fill{to.start, to.pitch,   value & 0xffu,
                             1,        size.width, size.height * size.depth};
  return capture(state, where,
                 [&] { return operation{node_fill, call, fill}; });
}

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

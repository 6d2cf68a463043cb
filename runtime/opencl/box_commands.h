// Copies and fills rows that lie apart. SVM has no command for a rectangle.
#pragma once

#include "box.h"

namespace decuda::detail {

inline error copy_rows(runtime &, box to, box from, extent size, stream where) {
  return copy_by_rows(to, from, size, where);
}

inline error fill_rows(box to, int value, extent size, stream where) {
  for (size_t z = 0; z < size.depth; ++z)
    for (size_t y = 0; y < size.height; ++y)
      if (const error status = submit(where, [&](backend::command &command) {
            command.memset(to.row(y, z), value, size.width);
          }))
        return status;
  return success;
}

} // namespace decuda::detail

// Gives the call of a kernel's host function its grid and block:
//
//   decuda::launch(grid, block, [&] { saxpy(n, 2, x, y); });
//   decuda::configure(grid, block), saxpy(n, 2, x, y);
//
// The bytes of dynamic local memory and a stream may follow the block.
#pragma once

#include "configure.h"

namespace decuda {

template <class Call>
void launch(dim3 grid, dim3 block, size_t local_bytes, stream where,
            Call &&call) {
  const configure scope(grid, block, local_bytes, where);
  call();
}

template <class Call>
void launch(dim3 grid, dim3 block, size_t local_bytes, Call &&call) {
  decuda::launch(grid, block, local_bytes, default_stream, call);
}

template <class Call> void launch(dim3 grid, dim3 block, Call &&call) {
  decuda::launch(grid, block, 0, default_stream, call);
}

} // namespace decuda

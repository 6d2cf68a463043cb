// For a program that makes cooperative launches. Neither SYCL nor OpenCL
// promises that two work-groups run side by side, and CPU drivers do run one
// after the other. So its device reports room for one block, whose barrier is
// that of the grid.
#pragma once

#include "runtime_types.h"

namespace decuda::detail {

inline const bool asks_for_one_block = reports_one_block = true;

} // namespace decuda::detail

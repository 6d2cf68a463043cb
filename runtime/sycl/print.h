// Formatted output from a kernel. The format must be a string literal, with no
// `*` for a width or a precision. On the host this is the C library's printf.
#pragma once

#include <sycl/sycl.hpp>

namespace decuda {

// Not a wrapper: DPC++ must see the literal at its own function's call.
using sycl::ext::oneapi::experimental::printf;

} // namespace decuda

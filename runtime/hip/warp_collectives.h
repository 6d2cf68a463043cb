// hipCUB's collectives with CUB's default size, in place of the wavefront's.
#pragma once

#include "warp_size.h"

// A build that turns off the code which uses them needs no hipCUB.
#if __has_include(<hipcub/hipcub.hpp>)
#include <hipcub/hipcub.hpp>

namespace decuda {

// The last parameter was CUB's architecture, which it ignores.
template <class T, int Threads = warp_size, int = 0>
using WarpReduce = hipcub::WarpReduce<T, Threads>;

template <class T, int Threads = warp_size, int = 0>
using WarpScan = hipcub::WarpScan<T, Threads>;

} // namespace decuda

#endif

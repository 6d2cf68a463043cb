// Warp functions that CUDA, or Clang's support of it, lacks. They are
// templates, so that a program's own definition neither clashes nor loses.
#pragma once

template <class = void> __device__ unsigned int __laneid();

#ifndef __DECUDA_BUILTIN_HEADERS__
// Clang declares only the unsigned overload.
template <class = void>
__device__ int __reduce_add_sync(unsigned int mask, int value);
#endif

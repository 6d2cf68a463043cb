// Copies that a cooperative group shares.
#pragma once

#include "../cooperative_groups.h"

#if defined(__cplusplus) && defined(__CUDACC__)

namespace cooperative_groups {

template <class Group, class T, class Size>
__device__ void memcpy_async(const Group &, T *to, const T *from,
                             const Size &bytes);
template <class Group, class T, class ToCount, class FromCount>
__device__ void memcpy_async(const Group &, T *to, const ToCount &,
                             const T *from, const FromCount &);

template <class Group> __device__ void wait(const Group &);
template <unsigned int Pending, class Group>
__device__ void wait_prior(const Group &);

} // namespace cooperative_groups

#endif

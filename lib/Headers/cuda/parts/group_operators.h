// The operators of cooperative groups' reductions and scans.
#pragma once

namespace cooperative_groups {

template <class T> struct plus {
  __device__ T operator()(T, T) const;
};
template <class T> struct less {
  __device__ T operator()(T, T) const;
};
template <class T> struct greater {
  __device__ T operator()(T, T) const;
};
template <class T> struct bit_and {
  __device__ T operator()(T, T) const;
};
template <class T> struct bit_or {
  __device__ T operator()(T, T) const;
};
template <class T> struct bit_xor {
  __device__ T operator()(T, T) const;
};

} // namespace cooperative_groups

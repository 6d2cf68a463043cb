// What a tool that only renames makes of the warp functions: HIP's own, on the
// whole wavefront. The checks have to reject it.
#pragma once

#include <hip/hip_runtime.h>

namespace decuda {

inline const int &warp_size = warpSize;
inline unsigned lane_id() { return __lane_id(); }
inline unsigned active_mask() { return __ballot(1); }

inline unsigned shuffle_sync(unsigned, int Value, int Lane) {
  return __shfl(Value, Lane);
}
inline unsigned shuffle_up_sync(unsigned, int Value, int Delta) {
  return __shfl_up(Value, Delta);
}
inline unsigned shuffle_down_sync(unsigned, int Value, int Delta) {
  return __shfl_down(Value, Delta);
}
inline unsigned shuffle_xor_sync(unsigned, int Value, int Bits) {
  return __shfl_xor(Value, Bits);
}

inline unsigned ballot_sync(unsigned, int Predicate) {
  return __ballot(Predicate);
}
inline int vote_any_sync(unsigned, int Predicate) { return __any(Predicate); }
inline int vote_all_sync(unsigned, int Predicate) { return __all(Predicate); }
inline int sync_block_count(int Predicate) {
  return __syncthreads_count(Predicate);
}

} // namespace decuda

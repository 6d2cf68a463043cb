// How warps of 32 lie in a device's sub-groups.
//
// DECUDA_SUB_GROUP_SIZE may be 64, for a SPIR-V device that has no 32. With
// DECUDA_WARPS_IN_LOCAL_MEMORY any size will do, but the whole work-group must
// make each call.
#pragma once

#ifndef DECUDA_SUB_GROUP_SIZE
#define DECUDA_SUB_GROUP_SIZE 32
#endif

namespace decuda::detail {

#ifdef DECUDA_WARPS_IN_LOCAL_MEMORY
constexpr bool warps_use_local_memory = true;
#else
constexpr bool warps_use_local_memory = false;
#endif

// 0 for the device's own. An AMD GPU has one size, which is 32 or 64.
#ifdef __AMDGCN__
constexpr unsigned required_sub_group_size = 0;
#else
constexpr unsigned required_sub_group_size =
    warps_use_local_memory ? 0 : DECUDA_SUB_GROUP_SIZE;
#endif

// Then SYCL's group algorithms serve a warp.
constexpr bool warp_is_sub_group = required_sub_group_size == 32;

} // namespace decuda::detail

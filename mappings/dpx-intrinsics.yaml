# The minima and maxima for dynamic programming.
schema: 1
family: intrinsics
defaults:
  source: integers/extremes.cuh
functions:
  __vimax3_s32: {portable: "decuda::lanes_extreme<int32_t, decuda::most>"}
  __vimax3_s32_relu: {portable: "decuda::lanes_extreme<int32_t, decuda::most_rectified>"}
  __viaddmax_s32: {portable: "decuda::lanes_sum_extreme<int32_t, decuda::most>"}
  __viaddmax_s32_relu: {portable: "decuda::lanes_sum_extreme<int32_t, decuda::most_rectified>"}
  __vimax_s32_relu: {portable: "decuda::lanes_extreme<int32_t, decuda::most_rectified>"}
  __vibmax_s32: {portable: "decuda::lanes_extreme<int32_t, decuda::most>"}
  __vimax3_u32: {portable: "decuda::lanes_extreme<uint32_t, decuda::most>"}
  __viaddmax_u32: {portable: "decuda::lanes_sum_extreme<uint32_t, decuda::most>"}
  __vibmax_u32: {portable: "decuda::lanes_extreme<uint32_t, decuda::most>"}
  __vimax3_s16x2: {portable: "decuda::lanes_extreme<int16_t, decuda::most>"}
  __vimax3_s16x2_relu: {portable: "decuda::lanes_extreme<int16_t, decuda::most_rectified>"}
  __viaddmax_s16x2: {portable: "decuda::lanes_sum_extreme<int16_t, decuda::most>"}
  __viaddmax_s16x2_relu: {portable: "decuda::lanes_sum_extreme<int16_t, decuda::most_rectified>"}
  __vimax_s16x2_relu: {portable: "decuda::lanes_extreme<int16_t, decuda::most_rectified>"}
  __vibmax_s16x2: {portable: "decuda::lanes_extreme<int16_t, decuda::most>"}
  __vimax3_u16x2: {portable: "decuda::lanes_extreme<uint16_t, decuda::most>"}
  __viaddmax_u16x2: {portable: "decuda::lanes_sum_extreme<uint16_t, decuda::most>"}
  __vibmax_u16x2: {portable: "decuda::lanes_extreme<uint16_t, decuda::most>"}
  __vimin3_s32: {portable: "decuda::lanes_extreme<int32_t, decuda::least>"}
  __vimin3_s32_relu: {portable: "decuda::lanes_extreme<int32_t, decuda::least_rectified>"}
  __viaddmin_s32: {portable: "decuda::lanes_sum_extreme<int32_t, decuda::least>"}
  __viaddmin_s32_relu: {portable: "decuda::lanes_sum_extreme<int32_t, decuda::least_rectified>"}
  __vimin_s32_relu: {portable: "decuda::lanes_extreme<int32_t, decuda::least_rectified>"}
  __vibmin_s32: {portable: "decuda::lanes_extreme<int32_t, decuda::least>"}
  __vimin3_u32: {portable: "decuda::lanes_extreme<uint32_t, decuda::least>"}
  __viaddmin_u32: {portable: "decuda::lanes_sum_extreme<uint32_t, decuda::least>"}
  __vibmin_u32: {portable: "decuda::lanes_extreme<uint32_t, decuda::least>"}
  __vimin3_s16x2: {portable: "decuda::lanes_extreme<int16_t, decuda::least>"}
  __vimin3_s16x2_relu: {portable: "decuda::lanes_extreme<int16_t, decuda::least_rectified>"}
  __viaddmin_s16x2: {portable: "decuda::lanes_sum_extreme<int16_t, decuda::least>"}
  __viaddmin_s16x2_relu: {portable: "decuda::lanes_sum_extreme<int16_t, decuda::least_rectified>"}
  __vimin_s16x2_relu: {portable: "decuda::lanes_extreme<int16_t, decuda::least_rectified>"}
  __vibmin_s16x2: {portable: "decuda::lanes_extreme<int16_t, decuda::least>"}
  __vimin3_u16x2: {portable: "decuda::lanes_extreme<uint16_t, decuda::least>"}
  __viaddmin_u16x2: {portable: "decuda::lanes_sum_extreme<uint16_t, decuda::least>"}
  __vibmin_u16x2: {portable: "decuda::lanes_extreme<uint16_t, decuda::least>"}

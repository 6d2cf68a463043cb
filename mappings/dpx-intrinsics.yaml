# The minima and maxima for dynamic programming, which HIP lacks.
schema: 1
family: intrinsics
functions:
  __vimax3_s32:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(max($0, $1), $2)"}]}
    rust: {call: "$0.max($1).max($2)"}
  __vimax3_s32_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(max(max($0, $1), $2), 0)"}]}
    rust: {call: "$0.max($1).max($2).max(0)"}
  __viaddmax_s32:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max((int)((uint)$0 + (uint)$1), $2)"}]}
    rust: {call: "$0.wrapping_add($1).max($2)"}
  __viaddmax_s32_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(max((int)((uint)$0 + (uint)$1), $2), 0)"}]}
    rust: {call: "$0.wrapping_add($1).max($2).max(0)"}
  __vimax_s32_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(max($0, $1), 0)"}]}
    rust: {call: "$0.max($1).max(0)"}
  __vibmax_s32:
    hip+sycl+opencl: {name: "decuda::lanes_max<int32_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_larger_int, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose($0, $1, $2, i32::ge)"}
  __vimax3_u32:
    hip+sycl+opencl:
      call: "decuda::lanes_max<uint32_t>(decuda::lanes_max<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(max($0, $1), $2)"}]}
    rust: {call: "$0.max($1).max($2)"}
  __viaddmax_u32:
    hip+sycl+opencl:
      call: "decuda::lanes_max<uint32_t>(decuda::lanes_add<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max($0 + $1, $2)"}]}
    rust: {call: "$0.wrapping_add($1).max($2)"}
  __vibmax_u32:
    hip+sycl+opencl: {name: "decuda::lanes_max<uint32_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_larger_uint, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose($0, $1, $2, u32::ge)"}
  __vimax3_s16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "as_uint(max(max(as_short2($0), as_short2($1)), as_short2($2)))"}]}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::max::<i16>($0, $1), $2)"}
  __vimax3_s16x2_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(max(max(max(as_short2($0), as_short2($1)), as_short2($2)), (short2)(0)))"}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::max::<i16>(decuda::simd::max::<i16>($0, $1), $2), 0)"}
  __viaddmax_s16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(max(as_short2(as_ushort2($0) + as_ushort2($1)), as_short2($2)))"}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::add::<i16>($0, $1), $2)"}
  __viaddmax_s16x2_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(max(max(as_short2(as_ushort2($0) + as_ushort2($1)), as_short2($2)), (short2)(0)))"}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::max::<i16>(decuda::simd::add::<i16>($0, $1), $2), 0)"}
  __vimax_s16x2_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "as_uint(max(max(as_short2($0), as_short2($1)), (short2)(0)))"}]}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::max::<i16>($0, $1), 0)"}
  __vibmax_s16x2:
    hip+sycl+opencl: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_larger_short2, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose_lanes($0, $1, $2, $3, decuda::simd::greater_or_equal::<i16>)"}
  __vimax3_u16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_max<uint16_t>(decuda::lanes_max<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(max(max(as_ushort2($0), as_ushort2($1)), as_ushort2($2)))"}
    rust: {call: "decuda::simd::max::<u16>(decuda::simd::max::<u16>($0, $1), $2)"}
  __viaddmax_u16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_max<uint16_t>(decuda::lanes_add<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(max(as_ushort2(as_ushort2($0) + as_ushort2($1)), as_ushort2($2)))"}
    rust: {call: "decuda::simd::max::<u16>(decuda::simd::add::<u16>($0, $1), $2)"}
  __vibmax_u16x2:
    hip+sycl+opencl: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_larger_ushort2, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose_lanes($0, $1, $2, $3, decuda::simd::greater_or_equal::<u16>)"}
  __vimin3_s32:
    hip+sycl+opencl:
      call: "decuda::lanes_min<int32_t>(decuda::lanes_min<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "min(min($0, $1), $2)"}]}
    rust: {call: "$0.min($1).min($2)"}
  __vimin3_s32_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>(decuda::lanes_min<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(min(min($0, $1), $2), 0)"}]}
    rust: {call: "$0.min($1).min($2).max(0)"}
  __viaddmin_s32:
    hip+sycl+opencl:
      call: "decuda::lanes_min<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "min((int)((uint)$0 + (uint)$1), $2)"}]}
    rust: {call: "$0.wrapping_add($1).min($2)"}
  __viaddmin_s32_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(min((int)((uint)$0 + (uint)$1), $2), 0)"}]}
    rust: {call: "$0.wrapping_add($1).min($2).max(0)"}
  __vimin_s32_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>($0, $1), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "max(min($0, $1), 0)"}]}
    rust: {call: "$0.min($1).max(0)"}
  __vibmin_s32:
    hip+sycl+opencl: {name: "decuda::lanes_min<int32_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_smaller_int, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose($0, $1, $2, i32::le)"}
  __vimin3_u32:
    hip+sycl+opencl:
      call: "decuda::lanes_min<uint32_t>(decuda::lanes_min<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "min(min($0, $1), $2)"}]}
    rust: {call: "$0.min($1).min($2)"}
  __viaddmin_u32:
    hip+sycl+opencl:
      call: "decuda::lanes_min<uint32_t>(decuda::lanes_add<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "min($0 + $1, $2)"}]}
    rust: {call: "$0.wrapping_add($1).min($2)"}
  __vibmin_u32:
    hip+sycl+opencl: {name: "decuda::lanes_min<uint32_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_smaller_uint, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose($0, $1, $2, u32::le)"}
  __vimin3_s16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_min<int16_t>(decuda::lanes_min<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "as_uint(min(min(as_short2($0), as_short2($1)), as_short2($2)))"}]}
    rust: {call: "decuda::simd::min::<i16>(decuda::simd::min::<i16>($0, $1), $2)"}
  __vimin3_s16x2_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>(decuda::lanes_min<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(max(min(min(as_short2($0), as_short2($1)), as_short2($2)), (short2)(0)))"}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::min::<i16>(decuda::simd::min::<i16>($0, $1), $2), 0)"}
  __viaddmin_s16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_min<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(min(as_short2(as_ushort2($0) + as_ushort2($1)), as_short2($2)))"}
    rust: {call: "decuda::simd::min::<i16>(decuda::simd::add::<i16>($0, $1), $2)"}
  __viaddmin_s16x2_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(max(min(as_short2(as_ushort2($0) + as_ushort2($1)), as_short2($2)), (short2)(0)))"}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::min::<i16>(decuda::simd::add::<i16>($0, $1), $2), 0)"}
  __vimin_s16x2_relu:
    hip+sycl+opencl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>($0, $1), 0)"
      include: decuda/lanes.h
    opencl: {cases: [{when: {side: device}, call: "as_uint(max(min(as_short2($0), as_short2($1)), (short2)(0)))"}]}
    rust: {call: "decuda::simd::max::<i16>(decuda::simd::min::<i16>($0, $1), 0)"}
  __vibmin_s16x2:
    hip+sycl+opencl: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_smaller_short2, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose_lanes($0, $1, $2, $3, decuda::simd::less_or_equal::<i16>)"}
  __vimin3_u16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_min<uint16_t>(decuda::lanes_min<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(min(min(as_ushort2($0), as_ushort2($1)), as_ushort2($2)))"}
    rust: {call: "decuda::simd::min::<u16>(decuda::simd::min::<u16>($0, $1), $2)"}
  __viaddmin_u16x2:
    hip+sycl+opencl:
      call: "decuda::lanes_min<uint16_t>(decuda::lanes_add<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    opencl:
      cases:
        - {when: {side: device}, call: "as_uint(min(as_ushort2(as_ushort2($0) + as_ushort2($1)), as_ushort2($2)))"}
    rust: {call: "decuda::simd::min::<u16>(decuda::simd::add::<u16>($0, $1), $2)"}
  __vibmin_u16x2:
    hip+sycl+opencl: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}
    opencl: {cases: [{when: {side: device}, name: decuda_smaller_ushort2, include: decuda/integers.clh}]}
    rust: {call: "decuda::simd::choose_lanes($0, $1, $2, $3, decuda::simd::less_or_equal::<u16>)"}

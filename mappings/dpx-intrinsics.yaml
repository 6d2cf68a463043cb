# The minima and maxima for dynamic programming, which HIP lacks.
schema: 1
family: intrinsics
functions:
  __vimax3_s32:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vimax3_s32_relu:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __viaddmax_s32:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmax_s32_relu:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __vimax_s32_relu:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_max<int32_t>($0, $1), 0)"
      include: decuda/lanes.h
  __vibmax_s32:
    hip: {name: "decuda::lanes_max<int32_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<int32_t>", include: decuda/lanes.h}
  __vimax3_u32:
    hip:
      call: "decuda::lanes_max<uint32_t>(decuda::lanes_max<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<uint32_t>(decuda::lanes_max<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmax_u32:
    hip:
      call: "decuda::lanes_max<uint32_t>(decuda::lanes_add<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<uint32_t>(decuda::lanes_add<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vibmax_u32:
    hip: {name: "decuda::lanes_max<uint32_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<uint32_t>", include: decuda/lanes.h}
  __vimax3_s16x2:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vimax3_s16x2_relu:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __viaddmax_s16x2:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmax_s16x2_relu:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __vimax_s16x2_relu:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_max<int16_t>($0, $1), 0)"
      include: decuda/lanes.h
  __vibmax_s16x2:
    hip: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
  __vimax3_u16x2:
    hip:
      call: "decuda::lanes_max<uint16_t>(decuda::lanes_max<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<uint16_t>(decuda::lanes_max<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmax_u16x2:
    hip:
      call: "decuda::lanes_max<uint16_t>(decuda::lanes_add<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<uint16_t>(decuda::lanes_add<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vibmax_u16x2:
    hip: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
  __vimin3_s32:
    hip:
      call: "decuda::lanes_min<int32_t>(decuda::lanes_min<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<int32_t>(decuda::lanes_min<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vimin3_s32_relu:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>(decuda::lanes_min<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>(decuda::lanes_min<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __viaddmin_s32:
    hip:
      call: "decuda::lanes_min<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmin_s32_relu:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>(decuda::lanes_add<int32_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __vimin_s32_relu:
    hip:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>($0, $1), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int32_t>(decuda::lanes_min<int32_t>($0, $1), 0)"
      include: decuda/lanes.h
  __vibmin_s32:
    hip: {name: "decuda::lanes_min<int32_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<int32_t>", include: decuda/lanes.h}
  __vimin3_u32:
    hip:
      call: "decuda::lanes_min<uint32_t>(decuda::lanes_min<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<uint32_t>(decuda::lanes_min<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmin_u32:
    hip:
      call: "decuda::lanes_min<uint32_t>(decuda::lanes_add<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<uint32_t>(decuda::lanes_add<uint32_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vibmin_u32:
    hip: {name: "decuda::lanes_min<uint32_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<uint32_t>", include: decuda/lanes.h}
  __vimin3_s16x2:
    hip:
      call: "decuda::lanes_min<int16_t>(decuda::lanes_min<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<int16_t>(decuda::lanes_min<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vimin3_s16x2_relu:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>(decuda::lanes_min<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>(decuda::lanes_min<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __viaddmin_s16x2:
    hip:
      call: "decuda::lanes_min<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmin_s16x2_relu:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>(decuda::lanes_add<int16_t>($0, $1), $2), 0)"
      include: decuda/lanes.h
  __vimin_s16x2_relu:
    hip:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>($0, $1), 0)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_max<int16_t>(decuda::lanes_min<int16_t>($0, $1), 0)"
      include: decuda/lanes.h
  __vibmin_s16x2:
    hip: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
  __vimin3_u16x2:
    hip:
      call: "decuda::lanes_min<uint16_t>(decuda::lanes_min<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<uint16_t>(decuda::lanes_min<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __viaddmin_u16x2:
    hip:
      call: "decuda::lanes_min<uint16_t>(decuda::lanes_add<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
    sycl:
      call: "decuda::lanes_min<uint16_t>(decuda::lanes_add<uint16_t>($0, $1), $2)"
      include: decuda/lanes.h
  __vibmin_u16x2:
    hip: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}

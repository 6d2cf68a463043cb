# Intrinsics on bytes and halfwords packed in a word, which HIP lacks.
schema: 1
family: intrinsics
functions:
  __vabs2:
    hip: {name: "decuda::lanes_abs<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs(as_short2($0)))"}
  __vabs4:
    hip: {name: "decuda::lanes_abs<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs(as_char4($0)))"}
  __vabsss2:
    hip: {name: "decuda::lanes_abs_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(convert_short2_sat(abs(as_short2($0))))"}
  __vabsss4:
    hip: {name: "decuda::lanes_abs_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(convert_char4_sat(abs(as_char4($0))))"}
  __vneg2:
    hip: {name: "decuda::lanes_negate<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(-as_ushort2($0))"}
  __vneg4:
    hip: {name: "decuda::lanes_negate<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(-as_uchar4($0))"}
  __vnegss2:
    hip: {name: "decuda::lanes_negate_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat((short2)(0), as_short2($0)))"}
  __vnegss4:
    hip: {name: "decuda::lanes_negate_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat((char4)(0), as_char4($0)))"}
  __vadd2:
    hip: {name: "decuda::lanes_add<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) + as_ushort2($1))"}
  __vadd4:
    hip: {name: "decuda::lanes_add<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) + as_uchar4($1))"}
  __vaddss2:
    hip: {name: "decuda::lanes_add_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_short2($0), as_short2($1)))"}
  __vaddss4:
    hip: {name: "decuda::lanes_add_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_char4($0), as_char4($1)))"}
  __vaddus2:
    hip: {name: "decuda::lanes_add_saturated<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_ushort2($0), as_ushort2($1)))"}
  __vaddus4:
    hip: {name: "decuda::lanes_add_saturated<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_uchar4($0), as_uchar4($1)))"}
  __vsub2:
    hip: {name: "decuda::lanes_sub<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) - as_ushort2($1))"}
  __vsub4:
    hip: {name: "decuda::lanes_sub<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) - as_uchar4($1))"}
  __vsubss2:
    hip: {name: "decuda::lanes_sub_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_short2($0), as_short2($1)))"}
  __vsubss4:
    hip: {name: "decuda::lanes_sub_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_char4($0), as_char4($1)))"}
  __vsubus2:
    hip: {name: "decuda::lanes_sub_saturated<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_ushort2($0), as_ushort2($1)))"}
  __vsubus4:
    hip: {name: "decuda::lanes_sub_saturated<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_uchar4($0), as_uchar4($1)))"}
  __vhaddu2:
    hip: {name: "decuda::lanes_average_down<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average_down<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(hadd(as_ushort2($0), as_ushort2($1)))"}
  __vhaddu4:
    hip: {name: "decuda::lanes_average_down<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average_down<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(hadd(as_uchar4($0), as_uchar4($1)))"}
  __vabsdiffs2:
    hip: {name: "decuda::lanes_distance<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_short2($0), as_short2($1)))"}
  __vabsdiffs4:
    hip: {name: "decuda::lanes_distance<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_char4($0), as_char4($1)))"}
  __vabsdiffu2:
    hip: {name: "decuda::lanes_distance<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_ushort2($0), as_ushort2($1)))"}
  __vabsdiffu4:
    hip: {name: "decuda::lanes_distance<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_uchar4($0), as_uchar4($1)))"}
  __vavgs2:
    hip: {name: "decuda::lanes_average<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(decuda_average_short2(as_short2($0), as_short2($1)))", include: decuda/integers.clh}
  __vavgs4:
    hip: {name: "decuda::lanes_average<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(decuda_average_char4(as_char4($0), as_char4($1)))", include: decuda/integers.clh}
  __vavgu2:
    hip: {name: "decuda::lanes_average<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(rhadd(as_ushort2($0), as_ushort2($1)))"}
  __vavgu4:
    hip: {name: "decuda::lanes_average<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(rhadd(as_uchar4($0), as_uchar4($1)))"}
  __vmaxs2:
    hip: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_short2($0), as_short2($1)))"}
  __vmaxs4:
    hip: {name: "decuda::lanes_max<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_char4($0), as_char4($1)))"}
  __vmaxu2:
    hip: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_ushort2($0), as_ushort2($1)))"}
  __vmaxu4:
    hip: {name: "decuda::lanes_max<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_uchar4($0), as_uchar4($1)))"}
  __vmins2:
    hip: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_short2($0), as_short2($1)))"}
  __vmins4:
    hip: {name: "decuda::lanes_min<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_char4($0), as_char4($1)))"}
  __vminu2:
    hip: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_ushort2($0), as_ushort2($1)))"}
  __vminu4:
    hip: {name: "decuda::lanes_min<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_uchar4($0), as_uchar4($1)))"}
  __vsads2:
    hip: {name: "decuda::lanes_distance_sum<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<int16_t>", include: decuda/lanes.h}
    opencl: {call: "decuda_sum2(convert_uint2(abs_diff(as_short2($0), as_short2($1))))", include: decuda/integers.clh}
  __vsads4:
    hip: {name: "decuda::lanes_distance_sum<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<int8_t>", include: decuda/lanes.h}
    opencl: {call: "decuda_sum4(convert_uint4(abs_diff(as_char4($0), as_char4($1))))", include: decuda/integers.clh}
  __vsadu2:
    hip: {name: "decuda::lanes_distance_sum<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "decuda_sum2(convert_uint2(abs_diff(as_ushort2($0), as_ushort2($1))))", include: decuda/integers.clh}
  __vsadu4:
    hip: {name: "decuda::lanes_distance_sum<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "decuda_sum4(convert_uint4(abs_diff(as_uchar4($0), as_uchar4($1))))", include: decuda/integers.clh}
  __vcmpeq2:
    hip: {name: "decuda::lanes_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) == as_ushort2($1))"}
  __vcmpeq4:
    hip: {name: "decuda::lanes_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) == as_uchar4($1))"}
  __vcmpne2:
    hip: {name: "decuda::lanes_not_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_not_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) != as_ushort2($1))"}
  __vcmpne4:
    hip: {name: "decuda::lanes_not_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_not_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) != as_uchar4($1))"}
  __vcmpges2:
    hip: {name: "decuda::lanes_greater_equal<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) >= as_short2($1))"}
  __vcmpges4:
    hip: {name: "decuda::lanes_greater_equal<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) >= as_char4($1))"}
  __vcmpgeu2:
    hip: {name: "decuda::lanes_greater_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) >= as_ushort2($1))"}
  __vcmpgeu4:
    hip: {name: "decuda::lanes_greater_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) >= as_uchar4($1))"}
  __vcmpgts2:
    hip: {name: "decuda::lanes_greater<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) > as_short2($1))"}
  __vcmpgts4:
    hip: {name: "decuda::lanes_greater<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) > as_char4($1))"}
  __vcmpgtu2:
    hip: {name: "decuda::lanes_greater<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) > as_ushort2($1))"}
  __vcmpgtu4:
    hip: {name: "decuda::lanes_greater<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) > as_uchar4($1))"}
  __vcmples2:
    hip: {name: "decuda::lanes_less_equal<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) <= as_short2($1))"}
  __vcmples4:
    hip: {name: "decuda::lanes_less_equal<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) <= as_char4($1))"}
  __vcmpleu2:
    hip: {name: "decuda::lanes_less_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) <= as_ushort2($1))"}
  __vcmpleu4:
    hip: {name: "decuda::lanes_less_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) <= as_uchar4($1))"}
  __vcmplts2:
    hip: {name: "decuda::lanes_less<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) < as_short2($1))"}
  __vcmplts4:
    hip: {name: "decuda::lanes_less<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) < as_char4($1))"}
  __vcmpltu2:
    hip: {name: "decuda::lanes_less<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) < as_ushort2($1))"}
  __vcmpltu4:
    hip: {name: "decuda::lanes_less<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) < as_uchar4($1))"}
  __vseteq2:
    hip: {call: "(decuda::lanes_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) == as_ushort2($1)) & 0x00010001u)"}
  __vseteq4:
    hip: {call: "(decuda::lanes_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) == as_uchar4($1)) & 0x01010101u)"}
  __vsetne2:
    hip:
      call: "(decuda::lanes_not_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_not_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_ushort2($0) != as_ushort2($1)) & 0x00010001u)"}
  __vsetne4:
    hip:
      call: "(decuda::lanes_not_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_not_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_uchar4($0) != as_uchar4($1)) & 0x01010101u)"}
  __vsetges2:
    hip:
      call: "(decuda::lanes_greater_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_short2($0) >= as_short2($1)) & 0x00010001u)"}
  __vsetges4:
    hip:
      call: "(decuda::lanes_greater_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_char4($0) >= as_char4($1)) & 0x01010101u)"}
  __vsetgeu2:
    hip:
      call: "(decuda::lanes_greater_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_ushort2($0) >= as_ushort2($1)) & 0x00010001u)"}
  __vsetgeu4:
    hip:
      call: "(decuda::lanes_greater_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_uchar4($0) >= as_uchar4($1)) & 0x01010101u)"}
  __vsetgts2:
    hip: {call: "(decuda::lanes_greater<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_short2($0) > as_short2($1)) & 0x00010001u)"}
  __vsetgts4:
    hip: {call: "(decuda::lanes_greater<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_char4($0) > as_char4($1)) & 0x01010101u)"}
  __vsetgtu2:
    hip: {call: "(decuda::lanes_greater<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) > as_ushort2($1)) & 0x00010001u)"}
  __vsetgtu4:
    hip: {call: "(decuda::lanes_greater<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) > as_uchar4($1)) & 0x01010101u)"}
  __vsetles2:
    hip:
      call: "(decuda::lanes_less_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_short2($0) <= as_short2($1)) & 0x00010001u)"}
  __vsetles4:
    hip:
      call: "(decuda::lanes_less_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_char4($0) <= as_char4($1)) & 0x01010101u)"}
  __vsetleu2:
    hip:
      call: "(decuda::lanes_less_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_ushort2($0) <= as_ushort2($1)) & 0x00010001u)"}
  __vsetleu4:
    hip:
      call: "(decuda::lanes_less_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    opencl: {call: "(as_uint(as_uchar4($0) <= as_uchar4($1)) & 0x01010101u)"}
  __vsetlts2:
    hip: {call: "(decuda::lanes_less<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_short2($0) < as_short2($1)) & 0x00010001u)"}
  __vsetlts4:
    hip: {call: "(decuda::lanes_less<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_char4($0) < as_char4($1)) & 0x01010101u)"}
  __vsetltu2:
    hip: {call: "(decuda::lanes_less<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) < as_ushort2($1)) & 0x00010001u)"}
  __vsetltu4:
    hip: {call: "(decuda::lanes_less<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) < as_uchar4($1)) & 0x01010101u)"}

# Intrinsics on bytes and halfwords packed in a word, which HIP lacks.
schema: 1
family: intrinsics
functions:
  __vabs2:
    hip+sycl: {name: "decuda::lanes_abs<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs(as_short2($0)))"}
    rust: {call: "decuda::simd::distance::<i16>($0, 0)"}
  __vabs4:
    hip+sycl: {name: "decuda::lanes_abs<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs(as_char4($0)))"}
    rust: {call: "decuda::simd::distance::<i8>($0, 0)"}
  __vabsss2:
    hip+sycl: {name: "decuda::lanes_abs_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(convert_short2_sat(abs(as_short2($0))))"}
    rust: {call: "decuda::simd::saturating_abs::<i16>($0)"}
  __vabsss4:
    hip+sycl: {name: "decuda::lanes_abs_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(convert_char4_sat(abs(as_char4($0))))"}
    rust: {call: "decuda::simd::saturating_abs::<i8>($0)"}
  __vneg2:
    hip+sycl: {name: "decuda::lanes_negate<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(-as_ushort2($0))"}
    rust: {call: "decuda::simd::sub::<i16>(0, $0)"}
  __vneg4:
    hip+sycl: {name: "decuda::lanes_negate<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(-as_uchar4($0))"}
    rust: {call: "decuda::simd::sub::<i8>(0, $0)"}
  __vnegss2:
    hip+sycl: {name: "decuda::lanes_negate_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat((short2)(0), as_short2($0)))"}
    rust: {call: "decuda::simd::saturating_sub::<i16>(0, $0)"}
  __vnegss4:
    hip+sycl: {name: "decuda::lanes_negate_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat((char4)(0), as_char4($0)))"}
    rust: {call: "decuda::simd::saturating_sub::<i8>(0, $0)"}
  __vadd2:
    hip+sycl: {name: "decuda::lanes_add<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) + as_ushort2($1))"}
    rust: "decuda::simd::add::<u16>"
  __vadd4:
    hip+sycl: {name: "decuda::lanes_add<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) + as_uchar4($1))"}
    rust: "decuda::simd::add::<u8>"
  __vaddss2:
    hip+sycl: {name: "decuda::lanes_add_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_short2($0), as_short2($1)))"}
    rust: "decuda::simd::saturating_add::<i16>"
  __vaddss4:
    hip+sycl: {name: "decuda::lanes_add_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_char4($0), as_char4($1)))"}
    rust: "decuda::simd::saturating_add::<i8>"
  __vaddus2:
    hip+sycl: {name: "decuda::lanes_add_saturated<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_ushort2($0), as_ushort2($1)))"}
    rust: "decuda::simd::saturating_add::<u16>"
  __vaddus4:
    hip+sycl: {name: "decuda::lanes_add_saturated<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(add_sat(as_uchar4($0), as_uchar4($1)))"}
    rust: "decuda::simd::saturating_add::<u8>"
  __vsub2:
    hip+sycl: {name: "decuda::lanes_sub<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) - as_ushort2($1))"}
    rust: "decuda::simd::sub::<u16>"
  __vsub4:
    hip+sycl: {name: "decuda::lanes_sub<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) - as_uchar4($1))"}
    rust: "decuda::simd::sub::<u8>"
  __vsubss2:
    hip+sycl: {name: "decuda::lanes_sub_saturated<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_short2($0), as_short2($1)))"}
    rust: "decuda::simd::saturating_sub::<i16>"
  __vsubss4:
    hip+sycl: {name: "decuda::lanes_sub_saturated<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_char4($0), as_char4($1)))"}
    rust: "decuda::simd::saturating_sub::<i8>"
  __vsubus2:
    hip+sycl: {name: "decuda::lanes_sub_saturated<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_ushort2($0), as_ushort2($1)))"}
    rust: "decuda::simd::saturating_sub::<u16>"
  __vsubus4:
    hip+sycl: {name: "decuda::lanes_sub_saturated<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(sub_sat(as_uchar4($0), as_uchar4($1)))"}
    rust: "decuda::simd::saturating_sub::<u8>"
  __vhaddu2:
    hip+sycl: {name: "decuda::lanes_average_down<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(hadd(as_ushort2($0), as_ushort2($1)))"}
    rust: "decuda::simd::average_down::<u16>"
  __vhaddu4:
    hip+sycl: {name: "decuda::lanes_average_down<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(hadd(as_uchar4($0), as_uchar4($1)))"}
    rust: "decuda::simd::average_down::<u8>"
  __vabsdiffs2:
    hip+sycl: {name: "decuda::lanes_distance<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_short2($0), as_short2($1)))"}
    rust: "decuda::simd::distance::<i16>"
  __vabsdiffs4:
    hip+sycl: {name: "decuda::lanes_distance<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_char4($0), as_char4($1)))"}
    rust: "decuda::simd::distance::<i8>"
  __vabsdiffu2:
    hip+sycl: {name: "decuda::lanes_distance<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_ushort2($0), as_ushort2($1)))"}
    rust: "decuda::simd::distance::<u16>"
  __vabsdiffu4:
    hip+sycl: {name: "decuda::lanes_distance<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(abs_diff(as_uchar4($0), as_uchar4($1)))"}
    rust: "decuda::simd::distance::<u8>"
  __vavgs2:
    hip+sycl: {name: "decuda::lanes_average<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(decuda_average_short2(as_short2($0), as_short2($1)))", include: decuda/integers.clh}
    rust: "decuda::simd::average::<i16>"
  __vavgs4:
    hip+sycl: {name: "decuda::lanes_average<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(decuda_average_char4(as_char4($0), as_char4($1)))", include: decuda/integers.clh}
    rust: "decuda::simd::average::<i8>"
  __vavgu2:
    hip+sycl: {name: "decuda::lanes_average<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(rhadd(as_ushort2($0), as_ushort2($1)))"}
    rust: "decuda::simd::average::<u16>"
  __vavgu4:
    hip+sycl: {name: "decuda::lanes_average<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(rhadd(as_uchar4($0), as_uchar4($1)))"}
    rust: "decuda::simd::average::<u8>"
  __vmaxs2:
    hip+sycl: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_short2($0), as_short2($1)))"}
    rust: "decuda::simd::max::<i16>"
  __vmaxs4:
    hip+sycl: {name: "decuda::lanes_max<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_char4($0), as_char4($1)))"}
    rust: "decuda::simd::max::<i8>"
  __vmaxu2:
    hip+sycl: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_ushort2($0), as_ushort2($1)))"}
    rust: "decuda::simd::max::<u16>"
  __vmaxu4:
    hip+sycl: {name: "decuda::lanes_max<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(max(as_uchar4($0), as_uchar4($1)))"}
    rust: "decuda::simd::max::<u8>"
  __vmins2:
    hip+sycl: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_short2($0), as_short2($1)))"}
    rust: "decuda::simd::min::<i16>"
  __vmins4:
    hip+sycl: {name: "decuda::lanes_min<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_char4($0), as_char4($1)))"}
    rust: "decuda::simd::min::<i8>"
  __vminu2:
    hip+sycl: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_ushort2($0), as_ushort2($1)))"}
    rust: "decuda::simd::min::<u16>"
  __vminu4:
    hip+sycl: {name: "decuda::lanes_min<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(min(as_uchar4($0), as_uchar4($1)))"}
    rust: "decuda::simd::min::<u8>"
  __vsads2:
    hip+sycl: {name: "decuda::lanes_distance_sum<int16_t>", include: decuda/lanes.h}
    opencl: {call: "decuda_sum2(convert_uint2(abs_diff(as_short2($0), as_short2($1))))", include: decuda/integers.clh}
    rust: "decuda::simd::distance_sum::<i16>"
  __vsads4:
    hip+sycl: {name: "decuda::lanes_distance_sum<int8_t>", include: decuda/lanes.h}
    opencl: {call: "decuda_sum4(convert_uint4(abs_diff(as_char4($0), as_char4($1))))", include: decuda/integers.clh}
    rust: "decuda::simd::distance_sum::<i8>"
  __vsadu2:
    hip+sycl: {name: "decuda::lanes_distance_sum<uint16_t>", include: decuda/lanes.h}
    opencl:
      call: "decuda_sum2(convert_uint2(abs_diff(as_ushort2($0), as_ushort2($1))))"
      include: decuda/integers.clh
    rust: "decuda::simd::distance_sum::<u16>"
  __vsadu4:
    hip+sycl: {name: "decuda::lanes_distance_sum<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "decuda_sum4(convert_uint4(abs_diff(as_uchar4($0), as_uchar4($1))))", include: decuda/integers.clh}
    rust: "decuda::simd::distance_sum::<u8>"
  __vcmpeq2:
    hip+sycl: {name: "decuda::lanes_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) == as_ushort2($1))"}
    rust: "decuda::simd::equal::<u16>"
  __vcmpeq4:
    hip+sycl: {name: "decuda::lanes_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) == as_uchar4($1))"}
    rust: "decuda::simd::equal::<u8>"
  __vcmpne2:
    hip+sycl: {name: "decuda::lanes_not_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) != as_ushort2($1))"}
    rust: "decuda::simd::not_equal::<u16>"
  __vcmpne4:
    hip+sycl: {name: "decuda::lanes_not_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) != as_uchar4($1))"}
    rust: "decuda::simd::not_equal::<u8>"
  __vcmpges2:
    hip+sycl: {name: "decuda::lanes_greater_equal<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) >= as_short2($1))"}
    rust: "decuda::simd::greater_or_equal::<i16>"
  __vcmpges4:
    hip+sycl: {name: "decuda::lanes_greater_equal<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) >= as_char4($1))"}
    rust: "decuda::simd::greater_or_equal::<i8>"
  __vcmpgeu2:
    hip+sycl: {name: "decuda::lanes_greater_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) >= as_ushort2($1))"}
    rust: "decuda::simd::greater_or_equal::<u16>"
  __vcmpgeu4:
    hip+sycl: {name: "decuda::lanes_greater_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) >= as_uchar4($1))"}
    rust: "decuda::simd::greater_or_equal::<u8>"
  __vcmpgts2:
    hip+sycl: {name: "decuda::lanes_greater<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) > as_short2($1))"}
    rust: "decuda::simd::greater::<i16>"
  __vcmpgts4:
    hip+sycl: {name: "decuda::lanes_greater<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) > as_char4($1))"}
    rust: "decuda::simd::greater::<i8>"
  __vcmpgtu2:
    hip+sycl: {name: "decuda::lanes_greater<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) > as_ushort2($1))"}
    rust: "decuda::simd::greater::<u16>"
  __vcmpgtu4:
    hip+sycl: {name: "decuda::lanes_greater<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) > as_uchar4($1))"}
    rust: "decuda::simd::greater::<u8>"
  __vcmples2:
    hip+sycl: {name: "decuda::lanes_less_equal<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) <= as_short2($1))"}
    rust: "decuda::simd::less_or_equal::<i16>"
  __vcmples4:
    hip+sycl: {name: "decuda::lanes_less_equal<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) <= as_char4($1))"}
    rust: "decuda::simd::less_or_equal::<i8>"
  __vcmpleu2:
    hip+sycl: {name: "decuda::lanes_less_equal<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) <= as_ushort2($1))"}
    rust: "decuda::simd::less_or_equal::<u16>"
  __vcmpleu4:
    hip+sycl: {name: "decuda::lanes_less_equal<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) <= as_uchar4($1))"}
    rust: "decuda::simd::less_or_equal::<u8>"
  __vcmplts2:
    hip+sycl: {name: "decuda::lanes_less<int16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_short2($0) < as_short2($1))"}
    rust: "decuda::simd::less::<i16>"
  __vcmplts4:
    hip+sycl: {name: "decuda::lanes_less<int8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_char4($0) < as_char4($1))"}
    rust: "decuda::simd::less::<i8>"
  __vcmpltu2:
    hip+sycl: {name: "decuda::lanes_less<uint16_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_ushort2($0) < as_ushort2($1))"}
    rust: "decuda::simd::less::<u16>"
  __vcmpltu4:
    hip+sycl: {name: "decuda::lanes_less<uint8_t>", include: decuda/lanes.h}
    opencl: {call: "as_uint(as_uchar4($0) < as_uchar4($1))"}
    rust: "decuda::simd::less::<u8>"
  __vseteq2:
    hip+sycl: {call: "(decuda::lanes_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) == as_ushort2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::equal::<u16>($0, $1) & 0x0001_0001"}
  __vseteq4:
    hip+sycl: {call: "(decuda::lanes_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) == as_uchar4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::equal::<u8>($0, $1) & 0x0101_0101"}
  __vsetne2:
    hip+sycl: {call: "(decuda::lanes_not_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) != as_ushort2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::not_equal::<u16>($0, $1) & 0x0001_0001"}
  __vsetne4:
    hip+sycl: {call: "(decuda::lanes_not_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) != as_uchar4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::not_equal::<u8>($0, $1) & 0x0101_0101"}
  __vsetges2:
    hip+sycl: {call: "(decuda::lanes_greater_equal<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_short2($0) >= as_short2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::greater_or_equal::<i16>($0, $1) & 0x0001_0001"}
  __vsetges4:
    hip+sycl: {call: "(decuda::lanes_greater_equal<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_char4($0) >= as_char4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::greater_or_equal::<i8>($0, $1) & 0x0101_0101"}
  __vsetgeu2:
    hip+sycl: {call: "(decuda::lanes_greater_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) >= as_ushort2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::greater_or_equal::<u16>($0, $1) & 0x0001_0001"}
  __vsetgeu4:
    hip+sycl: {call: "(decuda::lanes_greater_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) >= as_uchar4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::greater_or_equal::<u8>($0, $1) & 0x0101_0101"}
  __vsetgts2:
    hip+sycl: {call: "(decuda::lanes_greater<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_short2($0) > as_short2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::greater::<i16>($0, $1) & 0x0001_0001"}
  __vsetgts4:
    hip+sycl: {call: "(decuda::lanes_greater<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_char4($0) > as_char4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::greater::<i8>($0, $1) & 0x0101_0101"}
  __vsetgtu2:
    hip+sycl: {call: "(decuda::lanes_greater<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) > as_ushort2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::greater::<u16>($0, $1) & 0x0001_0001"}
  __vsetgtu4:
    hip+sycl: {call: "(decuda::lanes_greater<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) > as_uchar4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::greater::<u8>($0, $1) & 0x0101_0101"}
  __vsetles2:
    hip+sycl: {call: "(decuda::lanes_less_equal<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_short2($0) <= as_short2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::less_or_equal::<i16>($0, $1) & 0x0001_0001"}
  __vsetles4:
    hip+sycl: {call: "(decuda::lanes_less_equal<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_char4($0) <= as_char4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::less_or_equal::<i8>($0, $1) & 0x0101_0101"}
  __vsetleu2:
    hip+sycl: {call: "(decuda::lanes_less_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) <= as_ushort2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::less_or_equal::<u16>($0, $1) & 0x0001_0001"}
  __vsetleu4:
    hip+sycl: {call: "(decuda::lanes_less_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) <= as_uchar4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::less_or_equal::<u8>($0, $1) & 0x0101_0101"}
  __vsetlts2:
    hip+sycl: {call: "(decuda::lanes_less<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_short2($0) < as_short2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::less::<i16>($0, $1) & 0x0001_0001"}
  __vsetlts4:
    hip+sycl: {call: "(decuda::lanes_less<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_char4($0) < as_char4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::less::<i8>($0, $1) & 0x0101_0101"}
  __vsetltu2:
    hip+sycl: {call: "(decuda::lanes_less<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_ushort2($0) < as_ushort2($1)) & 0x00010001u)"}
    rust: {call: "decuda::simd::less::<u16>($0, $1) & 0x0001_0001"}
  __vsetltu4:
    hip+sycl: {call: "(decuda::lanes_less<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    opencl: {call: "(as_uint(as_uchar4($0) < as_uchar4($1)) & 0x01010101u)"}
    rust: {call: "decuda::simd::less::<u8>($0, $1) & 0x0101_0101"}

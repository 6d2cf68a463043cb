# Intrinsics on bytes and halfwords packed in a word, which HIP lacks.
schema: 1
family: intrinsics
functions:
  __vabs2:
    hip: {name: "decuda::lanes_abs<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs<int16_t>", include: decuda/lanes.h}
  __vabs4:
    hip: {name: "decuda::lanes_abs<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs<int8_t>", include: decuda/lanes.h}
  __vabsss2:
    hip: {name: "decuda::lanes_abs_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs_saturated<int16_t>", include: decuda/lanes.h}
  __vabsss4:
    hip: {name: "decuda::lanes_abs_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_abs_saturated<int8_t>", include: decuda/lanes.h}
  __vneg2:
    hip: {name: "decuda::lanes_negate<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate<int16_t>", include: decuda/lanes.h}
  __vneg4:
    hip: {name: "decuda::lanes_negate<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate<int8_t>", include: decuda/lanes.h}
  __vnegss2:
    hip: {name: "decuda::lanes_negate_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate_saturated<int16_t>", include: decuda/lanes.h}
  __vnegss4:
    hip: {name: "decuda::lanes_negate_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_negate_saturated<int8_t>", include: decuda/lanes.h}
  __vadd2:
    hip: {name: "decuda::lanes_add<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add<uint16_t>", include: decuda/lanes.h}
  __vadd4:
    hip: {name: "decuda::lanes_add<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add<uint8_t>", include: decuda/lanes.h}
  __vaddss2:
    hip: {name: "decuda::lanes_add_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<int16_t>", include: decuda/lanes.h}
  __vaddss4:
    hip: {name: "decuda::lanes_add_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<int8_t>", include: decuda/lanes.h}
  __vaddus2:
    hip: {name: "decuda::lanes_add_saturated<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<uint16_t>", include: decuda/lanes.h}
  __vaddus4:
    hip: {name: "decuda::lanes_add_saturated<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_add_saturated<uint8_t>", include: decuda/lanes.h}
  __vsub2:
    hip: {name: "decuda::lanes_sub<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub<uint16_t>", include: decuda/lanes.h}
  __vsub4:
    hip: {name: "decuda::lanes_sub<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub<uint8_t>", include: decuda/lanes.h}
  __vsubss2:
    hip: {name: "decuda::lanes_sub_saturated<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<int16_t>", include: decuda/lanes.h}
  __vsubss4:
    hip: {name: "decuda::lanes_sub_saturated<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<int8_t>", include: decuda/lanes.h}
  __vsubus2:
    hip: {name: "decuda::lanes_sub_saturated<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<uint16_t>", include: decuda/lanes.h}
  __vsubus4:
    hip: {name: "decuda::lanes_sub_saturated<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_sub_saturated<uint8_t>", include: decuda/lanes.h}
  __vhaddu2:
    hip: {name: "decuda::lanes_average_down<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average_down<uint16_t>", include: decuda/lanes.h}
  __vhaddu4:
    hip: {name: "decuda::lanes_average_down<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average_down<uint8_t>", include: decuda/lanes.h}
  __vabsdiffs2:
    hip: {name: "decuda::lanes_distance<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<int16_t>", include: decuda/lanes.h}
  __vabsdiffs4:
    hip: {name: "decuda::lanes_distance<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<int8_t>", include: decuda/lanes.h}
  __vabsdiffu2:
    hip: {name: "decuda::lanes_distance<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<uint16_t>", include: decuda/lanes.h}
  __vabsdiffu4:
    hip: {name: "decuda::lanes_distance<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance<uint8_t>", include: decuda/lanes.h}
  __vavgs2:
    hip: {name: "decuda::lanes_average<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<int16_t>", include: decuda/lanes.h}
  __vavgs4:
    hip: {name: "decuda::lanes_average<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<int8_t>", include: decuda/lanes.h}
  __vavgu2:
    hip: {name: "decuda::lanes_average<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<uint16_t>", include: decuda/lanes.h}
  __vavgu4:
    hip: {name: "decuda::lanes_average<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_average<uint8_t>", include: decuda/lanes.h}
  __vmaxs2:
    hip: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<int16_t>", include: decuda/lanes.h}
  __vmaxs4:
    hip: {name: "decuda::lanes_max<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<int8_t>", include: decuda/lanes.h}
  __vmaxu2:
    hip: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<uint16_t>", include: decuda/lanes.h}
  __vmaxu4:
    hip: {name: "decuda::lanes_max<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_max<uint8_t>", include: decuda/lanes.h}
  __vmins2:
    hip: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<int16_t>", include: decuda/lanes.h}
  __vmins4:
    hip: {name: "decuda::lanes_min<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<int8_t>", include: decuda/lanes.h}
  __vminu2:
    hip: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<uint16_t>", include: decuda/lanes.h}
  __vminu4:
    hip: {name: "decuda::lanes_min<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_min<uint8_t>", include: decuda/lanes.h}
  __vsads2:
    hip: {name: "decuda::lanes_distance_sum<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<int16_t>", include: decuda/lanes.h}
  __vsads4:
    hip: {name: "decuda::lanes_distance_sum<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<int8_t>", include: decuda/lanes.h}
  __vsadu2:
    hip: {name: "decuda::lanes_distance_sum<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<uint16_t>", include: decuda/lanes.h}
  __vsadu4:
    hip: {name: "decuda::lanes_distance_sum<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_distance_sum<uint8_t>", include: decuda/lanes.h}
  __vcmpeq2:
    hip: {name: "decuda::lanes_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_equal<uint16_t>", include: decuda/lanes.h}
  __vcmpeq4:
    hip: {name: "decuda::lanes_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_equal<uint8_t>", include: decuda/lanes.h}
  __vcmpne2:
    hip: {name: "decuda::lanes_not_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_not_equal<uint16_t>", include: decuda/lanes.h}
  __vcmpne4:
    hip: {name: "decuda::lanes_not_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_not_equal<uint8_t>", include: decuda/lanes.h}
  __vcmpges2:
    hip: {name: "decuda::lanes_greater_equal<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<int16_t>", include: decuda/lanes.h}
  __vcmpges4:
    hip: {name: "decuda::lanes_greater_equal<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<int8_t>", include: decuda/lanes.h}
  __vcmpgeu2:
    hip: {name: "decuda::lanes_greater_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<uint16_t>", include: decuda/lanes.h}
  __vcmpgeu4:
    hip: {name: "decuda::lanes_greater_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater_equal<uint8_t>", include: decuda/lanes.h}
  __vcmpgts2:
    hip: {name: "decuda::lanes_greater<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<int16_t>", include: decuda/lanes.h}
  __vcmpgts4:
    hip: {name: "decuda::lanes_greater<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<int8_t>", include: decuda/lanes.h}
  __vcmpgtu2:
    hip: {name: "decuda::lanes_greater<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<uint16_t>", include: decuda/lanes.h}
  __vcmpgtu4:
    hip: {name: "decuda::lanes_greater<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_greater<uint8_t>", include: decuda/lanes.h}
  __vcmples2:
    hip: {name: "decuda::lanes_less_equal<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<int16_t>", include: decuda/lanes.h}
  __vcmples4:
    hip: {name: "decuda::lanes_less_equal<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<int8_t>", include: decuda/lanes.h}
  __vcmpleu2:
    hip: {name: "decuda::lanes_less_equal<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<uint16_t>", include: decuda/lanes.h}
  __vcmpleu4:
    hip: {name: "decuda::lanes_less_equal<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less_equal<uint8_t>", include: decuda/lanes.h}
  __vcmplts2:
    hip: {name: "decuda::lanes_less<int16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<int16_t>", include: decuda/lanes.h}
  __vcmplts4:
    hip: {name: "decuda::lanes_less<int8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<int8_t>", include: decuda/lanes.h}
  __vcmpltu2:
    hip: {name: "decuda::lanes_less<uint16_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<uint16_t>", include: decuda/lanes.h}
  __vcmpltu4:
    hip: {name: "decuda::lanes_less<uint8_t>", include: decuda/lanes.h}
    sycl: {name: "decuda::lanes_less<uint8_t>", include: decuda/lanes.h}
  __vseteq2:
    hip: {call: "(decuda::lanes_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_equal<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
  __vseteq4:
    hip: {call: "(decuda::lanes_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_equal<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
  __vsetne2:
    hip:
      call: "(decuda::lanes_not_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_not_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
  __vsetne4:
    hip:
      call: "(decuda::lanes_not_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_not_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
  __vsetges2:
    hip:
      call: "(decuda::lanes_greater_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
  __vsetges4:
    hip:
      call: "(decuda::lanes_greater_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
  __vsetgeu2:
    hip:
      call: "(decuda::lanes_greater_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
  __vsetgeu4:
    hip:
      call: "(decuda::lanes_greater_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_greater_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
  __vsetgts2:
    hip: {call: "(decuda::lanes_greater<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
  __vsetgts4:
    hip: {call: "(decuda::lanes_greater<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
  __vsetgtu2:
    hip: {call: "(decuda::lanes_greater<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
  __vsetgtu4:
    hip: {call: "(decuda::lanes_greater<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_greater<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
  __vsetles2:
    hip:
      call: "(decuda::lanes_less_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<int16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
  __vsetles4:
    hip:
      call: "(decuda::lanes_less_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<int8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
  __vsetleu2:
    hip:
      call: "(decuda::lanes_less_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<uint16_t>($0, $1) & 0x00010001u)"
      include: decuda/lanes.h
  __vsetleu4:
    hip:
      call: "(decuda::lanes_less_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
    sycl:
      call: "(decuda::lanes_less_equal<uint8_t>($0, $1) & 0x01010101u)"
      include: decuda/lanes.h
  __vsetlts2:
    hip: {call: "(decuda::lanes_less<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<int16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
  __vsetlts4:
    hip: {call: "(decuda::lanes_less<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<int8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
  __vsetltu2:
    hip: {call: "(decuda::lanes_less<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<uint16_t>($0, $1) & 0x00010001u)", include: decuda/lanes.h}
  __vsetltu4:
    hip: {call: "(decuda::lanes_less<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}
    sycl: {call: "(decuda::lanes_less<uint8_t>($0, $1) & 0x01010101u)", include: decuda/lanes.h}

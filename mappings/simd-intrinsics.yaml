# Intrinsics on bytes and halfwords packed in a word.
schema: 1
family: intrinsics
defaults:
  source: integers/lanes.cuh
functions:
  __vabs2: {portable: "decuda::lanes_abs<int16_t>", opencl: {call: "as_uint(abs(as_short2($0)))"}}
  __vabs4: {portable: "decuda::lanes_abs<int8_t>", opencl: {call: "as_uint(abs(as_char4($0)))"}}
  __vabsss2:
    portable: "decuda::lanes_abs_saturated<int16_t>"
    opencl: {call: "as_uint(convert_short2_sat(abs(as_short2($0))))"}
  __vabsss4:
    portable: "decuda::lanes_abs_saturated<int8_t>"
    opencl: {call: "as_uint(convert_char4_sat(abs(as_char4($0))))"}
  __vneg2: {portable: "decuda::lanes_negate<int16_t>", opencl: {call: "as_uint(-as_ushort2($0))"}}
  __vneg4: {portable: "decuda::lanes_negate<int8_t>", opencl: {call: "as_uint(-as_uchar4($0))"}}
  __vnegss2:
    portable: "decuda::lanes_negate_saturated<int16_t>"
    opencl: {call: "as_uint(sub_sat((short2)(0), as_short2($0)))"}
  __vnegss4:
    portable: "decuda::lanes_negate_saturated<int8_t>"
    opencl: {call: "as_uint(sub_sat((char4)(0), as_char4($0)))"}
  __vadd2: {portable: "decuda::lanes_add<uint16_t>", opencl: {call: "as_uint(as_ushort2($0) + as_ushort2($1))"}}
  __vadd4: {portable: "decuda::lanes_add<uint8_t>", opencl: {call: "as_uint(as_uchar4($0) + as_uchar4($1))"}}
  __vaddss2:
    portable: "decuda::lanes_add_saturated<int16_t>"
    opencl: {call: "as_uint(add_sat(as_short2($0), as_short2($1)))"}
  __vaddss4:
    portable: "decuda::lanes_add_saturated<int8_t>"
    opencl: {call: "as_uint(add_sat(as_char4($0), as_char4($1)))"}
  __vaddus2:
    portable: "decuda::lanes_add_saturated<uint16_t>"
    opencl: {call: "as_uint(add_sat(as_ushort2($0), as_ushort2($1)))"}
  __vaddus4:
    portable: "decuda::lanes_add_saturated<uint8_t>"
    opencl: {call: "as_uint(add_sat(as_uchar4($0), as_uchar4($1)))"}
  __vsub2: {portable: "decuda::lanes_sub<uint16_t>", opencl: {call: "as_uint(as_ushort2($0) - as_ushort2($1))"}}
  __vsub4: {portable: "decuda::lanes_sub<uint8_t>", opencl: {call: "as_uint(as_uchar4($0) - as_uchar4($1))"}}
  __vsubss2:
    portable: "decuda::lanes_sub_saturated<int16_t>"
    opencl: {call: "as_uint(sub_sat(as_short2($0), as_short2($1)))"}
  __vsubss4:
    portable: "decuda::lanes_sub_saturated<int8_t>"
    opencl: {call: "as_uint(sub_sat(as_char4($0), as_char4($1)))"}
  __vsubus2:
    portable: "decuda::lanes_sub_saturated<uint16_t>"
    opencl: {call: "as_uint(sub_sat(as_ushort2($0), as_ushort2($1)))"}
  __vsubus4:
    portable: "decuda::lanes_sub_saturated<uint8_t>"
    opencl: {call: "as_uint(sub_sat(as_uchar4($0), as_uchar4($1)))"}
  __vhaddu2:
    portable: "decuda::lanes_average_down<uint16_t>"
    opencl: {call: "as_uint(hadd(as_ushort2($0), as_ushort2($1)))"}
  __vhaddu4:
    portable: "decuda::lanes_average_down<uint8_t>"
    opencl: {call: "as_uint(hadd(as_uchar4($0), as_uchar4($1)))"}
  __vabsdiffs2:
    portable: "decuda::lanes_distance<int16_t>"
    opencl: {call: "as_uint(abs_diff(as_short2($0), as_short2($1)))"}
  __vabsdiffs4:
    portable: "decuda::lanes_distance<int8_t>"
    opencl: {call: "as_uint(abs_diff(as_char4($0), as_char4($1)))"}
  __vabsdiffu2:
    portable: "decuda::lanes_distance<uint16_t>"
    opencl: {call: "as_uint(abs_diff(as_ushort2($0), as_ushort2($1)))"}
  __vabsdiffu4:
    portable: "decuda::lanes_distance<uint8_t>"
    opencl: {call: "as_uint(abs_diff(as_uchar4($0), as_uchar4($1)))"}
  __vavgs2: {portable: "decuda::lanes_average<int16_t>"}
  __vavgs4: {portable: "decuda::lanes_average<int8_t>"}
  __vavgu2:
    portable: "decuda::lanes_average<uint16_t>"
    opencl: {call: "as_uint(rhadd(as_ushort2($0), as_ushort2($1)))"}
  __vavgu4:
    portable: "decuda::lanes_average<uint8_t>"
    opencl: {call: "as_uint(rhadd(as_uchar4($0), as_uchar4($1)))"}
  __vmaxs2: {portable: "decuda::lanes_max<int16_t>", opencl: {call: "as_uint(max(as_short2($0), as_short2($1)))"}}
  __vmaxs4: {portable: "decuda::lanes_max<int8_t>", opencl: {call: "as_uint(max(as_char4($0), as_char4($1)))"}}
  __vmaxu2: {portable: "decuda::lanes_max<uint16_t>", opencl: {call: "as_uint(max(as_ushort2($0), as_ushort2($1)))"}}
  __vmaxu4: {portable: "decuda::lanes_max<uint8_t>", opencl: {call: "as_uint(max(as_uchar4($0), as_uchar4($1)))"}}
  __vmins2: {portable: "decuda::lanes_min<int16_t>", opencl: {call: "as_uint(min(as_short2($0), as_short2($1)))"}}
  __vmins4: {portable: "decuda::lanes_min<int8_t>", opencl: {call: "as_uint(min(as_char4($0), as_char4($1)))"}}
  __vminu2: {portable: "decuda::lanes_min<uint16_t>", opencl: {call: "as_uint(min(as_ushort2($0), as_ushort2($1)))"}}
  __vminu4: {portable: "decuda::lanes_min<uint8_t>", opencl: {call: "as_uint(min(as_uchar4($0), as_uchar4($1)))"}}
  __vsads2: {portable: "decuda::lanes_distance_sum<int16_t>"}
  __vsads4: {portable: "decuda::lanes_distance_sum<int8_t>"}
  __vsadu2: {portable: "decuda::lanes_distance_sum<uint16_t>"}
  __vsadu4: {portable: "decuda::lanes_distance_sum<uint8_t>"}
  __vcmpeq2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_equal>"
    opencl: {call: "as_uint(as_ushort2($0) == as_ushort2($1))"}
  __vcmpeq4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_equal>"
    opencl: {call: "as_uint(as_uchar4($0) == as_uchar4($1))"}
  __vcmpne2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_below | decuda::lane_above>"
    opencl: {call: "as_uint(as_ushort2($0) != as_ushort2($1))"}
  __vcmpne4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_below | decuda::lane_above>"
    opencl: {call: "as_uint(as_uchar4($0) != as_uchar4($1))"}
  __vcmpges2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_above | decuda::lane_equal>"
    opencl: {call: "as_uint(as_short2($0) >= as_short2($1))"}
  __vcmpges4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_above | decuda::lane_equal>"
    opencl: {call: "as_uint(as_char4($0) >= as_char4($1))"}
  __vcmpgeu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_above | decuda::lane_equal>"
    opencl: {call: "as_uint(as_ushort2($0) >= as_ushort2($1))"}
  __vcmpgeu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_above | decuda::lane_equal>"
    opencl: {call: "as_uint(as_uchar4($0) >= as_uchar4($1))"}
  __vcmpgts2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_above>"
    opencl: {call: "as_uint(as_short2($0) > as_short2($1))"}
  __vcmpgts4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_above>"
    opencl: {call: "as_uint(as_char4($0) > as_char4($1))"}
  __vcmpgtu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_above>"
    opencl: {call: "as_uint(as_ushort2($0) > as_ushort2($1))"}
  __vcmpgtu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_above>"
    opencl: {call: "as_uint(as_uchar4($0) > as_uchar4($1))"}
  __vcmples2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_below | decuda::lane_equal>"
    opencl: {call: "as_uint(as_short2($0) <= as_short2($1))"}
  __vcmples4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_below | decuda::lane_equal>"
    opencl: {call: "as_uint(as_char4($0) <= as_char4($1))"}
  __vcmpleu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_below | decuda::lane_equal>"
    opencl: {call: "as_uint(as_ushort2($0) <= as_ushort2($1))"}
  __vcmpleu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_below | decuda::lane_equal>"
    opencl: {call: "as_uint(as_uchar4($0) <= as_uchar4($1))"}
  __vcmplts2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_below>"
    opencl: {call: "as_uint(as_short2($0) < as_short2($1))"}
  __vcmplts4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_below>"
    opencl: {call: "as_uint(as_char4($0) < as_char4($1))"}
  __vcmpltu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_below>"
    opencl: {call: "as_uint(as_ushort2($0) < as_ushort2($1))"}
  __vcmpltu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_below>"
    opencl: {call: "as_uint(as_uchar4($0) < as_uchar4($1))"}
  __vseteq2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_ushort2($0) == as_ushort2($1)) & 0x00010001u)"}
  __vseteq4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_uchar4($0) == as_uchar4($1)) & 0x01010101u)"}
  __vsetne2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_below | decuda::lane_above, 1>"
    opencl: {call: "(as_uint(as_ushort2($0) != as_ushort2($1)) & 0x00010001u)"}
  __vsetne4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_below | decuda::lane_above, 1>"
    opencl: {call: "(as_uint(as_uchar4($0) != as_uchar4($1)) & 0x01010101u)"}
  __vsetges2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_above | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_short2($0) >= as_short2($1)) & 0x00010001u)"}
  __vsetges4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_above | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_char4($0) >= as_char4($1)) & 0x01010101u)"}
  __vsetgeu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_above | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_ushort2($0) >= as_ushort2($1)) & 0x00010001u)"}
  __vsetgeu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_above | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_uchar4($0) >= as_uchar4($1)) & 0x01010101u)"}
  __vsetgts2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_above, 1>"
    opencl: {call: "(as_uint(as_short2($0) > as_short2($1)) & 0x00010001u)"}
  __vsetgts4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_above, 1>"
    opencl: {call: "(as_uint(as_char4($0) > as_char4($1)) & 0x01010101u)"}
  __vsetgtu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_above, 1>"
    opencl: {call: "(as_uint(as_ushort2($0) > as_ushort2($1)) & 0x00010001u)"}
  __vsetgtu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_above, 1>"
    opencl: {call: "(as_uint(as_uchar4($0) > as_uchar4($1)) & 0x01010101u)"}
  __vsetles2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_below | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_short2($0) <= as_short2($1)) & 0x00010001u)"}
  __vsetles4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_below | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_char4($0) <= as_char4($1)) & 0x01010101u)"}
  __vsetleu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_below | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_ushort2($0) <= as_ushort2($1)) & 0x00010001u)"}
  __vsetleu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_below | decuda::lane_equal, 1>"
    opencl: {call: "(as_uint(as_uchar4($0) <= as_uchar4($1)) & 0x01010101u)"}
  __vsetlts2:
    portable: "decuda::lanes_compare<int16_t, decuda::lane_below, 1>"
    opencl: {call: "(as_uint(as_short2($0) < as_short2($1)) & 0x00010001u)"}
  __vsetlts4:
    portable: "decuda::lanes_compare<int8_t, decuda::lane_below, 1>"
    opencl: {call: "(as_uint(as_char4($0) < as_char4($1)) & 0x01010101u)"}
  __vsetltu2:
    portable: "decuda::lanes_compare<uint16_t, decuda::lane_below, 1>"
    opencl: {call: "(as_uint(as_ushort2($0) < as_ushort2($1)) & 0x00010001u)"}
  __vsetltu4:
    portable: "decuda::lanes_compare<uint8_t, decuda::lane_below, 1>"
    opencl: {call: "(as_uint(as_uchar4($0) < as_uchar4($1)) & 0x01010101u)"}

# Comparisons of half precision and bfloat16. ROCm 5 makes no difference between
# the ordered and the unordered ones.
schema: 1
family: half
functions:
  __heq:
    hip:
      name: "decuda::half_compare<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __heq}
    sycl+opencl: &sycl_heq {name: "decuda::half_compare<decuda::if_equal>", include: decuda/half_comparisons.h}
    opencl: &opencl_heq
      cases:
        - &case_heq {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 == $1"}
  __heq2:
    hip:
      name: "decuda::compare_halves<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __heq2}
    sycl+opencl: {name: "decuda::compare_halves<decuda::if_equal>", include: decuda/half_comparisons.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::Equal, $1)"}
  __hbeq2:
    hip:
      name: "decuda::half_compare<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbeq2}
    sycl+opencl: *sycl_heq
    opencl: *opencl_heq
    rust: {call: "$0.both_are(decuda::half::Equal, $1)"}
  __heq2_mask:
    hip+sycl+opencl: {name: "decuda::compare_halves_mask<decuda::if_equal>", include: decuda/half_comparisons.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::Equal, $1)"}
  __hequ:
    hip+sycl+opencl: &hip_hequ
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hequ
      cases:
        - &case_hequ {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.is(decuda::half::UnorderedOrEqual, $1)"}
  __hequ2:
    hip+sycl+opencl:
      name: "decuda::compare_halves<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::UnorderedOrEqual, $1)"}
  __hbequ2:
    hip+sycl+opencl: *hip_hequ
    opencl: *opencl_hequ
    rust: {call: "$0.both_are(decuda::half::UnorderedOrEqual, $1)"}
  __hequ2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::UnorderedOrEqual, $1)"}
  __hne:
    hip+sycl+opencl: &hip_hne
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hne
      cases:
        - &case_hne {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_greater)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.is(decuda::half::NotEqual, $1)"}
  __hne2:
    hip+sycl+opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_greater)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::NotEqual, $1)"}
  __hbne2:
    hip+sycl+opencl: *hip_hne
    opencl: *opencl_hne
    rust: {call: "$0.both_are(decuda::half::NotEqual, $1)"}
  __hne2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_greater)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::NotEqual, $1)"}
  __hneu:
    hip+sycl+opencl: &hip_hneu
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hneu
      cases:
        - &case_hneu {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 != $1"}
  __hneu2:
    hip+sycl+opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::UnorderedOrNotEqual, $1)"}
  __hbneu2:
    hip+sycl+opencl: *hip_hneu
    opencl: *opencl_hneu
    rust: {call: "$0.both_are(decuda::half::UnorderedOrNotEqual, $1)"}
  __hneu2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::UnorderedOrNotEqual, $1)"}
  __hlt:
    hip:
      name: "decuda::half_compare<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hlt}
    sycl+opencl: &sycl_hlt {name: "decuda::half_compare<decuda::if_less>", include: decuda/half_comparisons.h}
    opencl: &opencl_hlt
      cases:
        - &case_hlt {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 < $1"}
  __hlt2:
    hip:
      name: "decuda::compare_halves<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hlt2}
    sycl+opencl: {name: "decuda::compare_halves<decuda::if_less>", include: decuda/half_comparisons.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::Less, $1)"}
  __hblt2:
    hip:
      name: "decuda::half_compare<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hblt2}
    sycl+opencl: *sycl_hlt
    opencl: *opencl_hlt
    rust: {call: "$0.both_are(decuda::half::Less, $1)"}
  __hlt2_mask:
    hip+sycl+opencl: {name: "decuda::compare_halves_mask<decuda::if_less>", include: decuda/half_comparisons.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::Less, $1)"}
  __hltu:
    hip+sycl+opencl: &hip_hltu
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hltu
      cases:
        - &case_hltu {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.is(decuda::half::UnorderedOrLess, $1)"}
  __hltu2:
    hip+sycl+opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::UnorderedOrLess, $1)"}
  __hbltu2:
    hip+sycl+opencl: *hip_hltu
    opencl: *opencl_hltu
    rust: {call: "$0.both_are(decuda::half::UnorderedOrLess, $1)"}
  __hltu2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::UnorderedOrLess, $1)"}
  __hle:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hle}
    sycl+opencl: &sycl_hle
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hle
      cases:
        - &case_hle {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 <= $1"}
  __hle2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hle2}
    sycl+opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::LessOrEqual, $1)"}
  __hble2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hble2}
    sycl+opencl: *sycl_hle
    opencl: *opencl_hle
    rust: {call: "$0.both_are(decuda::half::LessOrEqual, $1)"}
  __hle2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::LessOrEqual, $1)"}
  __hleu:
    hip+sycl+opencl: &hip_hleu
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hleu
      cases:
        - &case_hleu {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.is(decuda::half::UnorderedOrLessOrEqual, $1)"}
  __hleu2:
    hip+sycl+opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::UnorderedOrLessOrEqual, $1)"}
  __hbleu2:
    hip+sycl+opencl: *hip_hleu
    opencl: *opencl_hleu
    rust: {call: "$0.both_are(decuda::half::UnorderedOrLessOrEqual, $1)"}
  __hleu2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::UnorderedOrLessOrEqual, $1)"}
  __hgt:
    hip:
      name: "decuda::half_compare<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hgt}
    sycl+opencl: &sycl_hgt {name: "decuda::half_compare<decuda::if_greater>", include: decuda/half_comparisons.h}
    opencl: &opencl_hgt
      cases:
        - &case_hgt {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 > $1"}
  __hgt2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hgt2}
    sycl+opencl: {name: "decuda::compare_halves<decuda::if_greater>", include: decuda/half_comparisons.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::Greater, $1)"}
  __hbgt2:
    hip:
      name: "decuda::half_compare<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbgt2}
    sycl+opencl: *sycl_hgt
    opencl: *opencl_hgt
    rust: {call: "$0.both_are(decuda::half::Greater, $1)"}
  __hgt2_mask:
    hip+sycl+opencl: {name: "decuda::compare_halves_mask<decuda::if_greater>", include: decuda/half_comparisons.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::Greater, $1)"}
  __hgtu:
    hip+sycl+opencl: &hip_hgtu
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hgtu
      cases:
        - &case_hgtu {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.is(decuda::half::UnorderedOrGreater, $1)"}
  __hgtu2:
    hip+sycl+opencl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::UnorderedOrGreater, $1)"}
  __hbgtu2:
    hip+sycl+opencl: *hip_hgtu
    opencl: *opencl_hgtu
    rust: {call: "$0.both_are(decuda::half::UnorderedOrGreater, $1)"}
  __hgtu2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::UnorderedOrGreater, $1)"}
  __hge:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hge}
    sycl+opencl: &sycl_hge
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hge
      cases:
        - &case_hge {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 >= $1"}
  __hge2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hge2}
    sycl+opencl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::GreaterOrEqual, $1)"}
  __hbge2:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbge2}
    sycl+opencl: *sycl_hge
    opencl: *opencl_hge
    rust: {call: "$0.both_are(decuda::half::GreaterOrEqual, $1)"}
  __hge2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::GreaterOrEqual, $1)"}
  __hgeu:
    hip+sycl+opencl: &hip_hgeu
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hgeu
      cases:
        - &case_hgeu {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.is(decuda::half::UnorderedOrGreaterOrEqual, $1)"}
  __hgeu2:
    hip+sycl+opencl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.ones_where(decuda::half::UnorderedOrGreaterOrEqual, $1)"}
  __hbgeu2:
    hip+sycl+opencl: *hip_hgeu
    opencl: *opencl_hgeu
    rust: {call: "$0.both_are(decuda::half::UnorderedOrGreaterOrEqual, $1)"}
  __hgeu2_mask:
    hip+sycl+opencl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.mask_where(decuda::half::UnorderedOrGreaterOrEqual, $1)"}
  __hisnan:
    hip:
      name: decuda::half_is_nan
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hisnan}
    sycl+opencl: {name: decuda::half_is_nan, include: decuda/half_comparisons.h}
    opencl: {cases: [{when: {side: device}, call: "isnan(decuda_float_from_$type0($0))", include: decuda/half.clh}]}
    rust: {call: "$0.is_nan()"}
  __hisnan2:
    hip+sycl+opencl: {name: decuda::halves_are_nan, include: decuda/half_comparisons.h}
    opencl: {cases: [{when: {side: device}, call: "decuda_$type0_is_nan($0)", include: decuda/half_comparisons.clh}]}
    rust: {call: "$0.ones_where_nan()"}
  __hisinf:
    hip+sycl+opencl: {name: decuda::half_infinity_sign, include: decuda/half_comparisons.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_$type0_infinity_sign($0)", include: decuda/half_comparisons.clh}
    rust: {call: "$0.infinity_sign()"}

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
    sycl: {name: "decuda::half_compare<decuda::if_equal>", include: decuda/half_comparisons.h}
  __heq2:
    hip:
      name: "decuda::compare_halves<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __heq2}
    sycl: {name: "decuda::compare_halves<decuda::if_equal>", include: decuda/half_comparisons.h}
  __hbeq2:
    hip:
      name: "decuda::half_compare<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbeq2}
    sycl: {name: "decuda::half_compare<decuda::if_equal>", include: decuda/half_comparisons.h}
  __heq2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_equal>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hequ:
    hip:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hequ2:
    hip:
      name: "decuda::compare_halves<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hbequ2:
    hip:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hequ2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hne:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
  __hne2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
  __hbne2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
  __hne2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
  __hneu:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hneu2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hbneu2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hneu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hlt:
    hip:
      name: "decuda::half_compare<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hlt}
    sycl: {name: "decuda::half_compare<decuda::if_less>", include: decuda/half_comparisons.h}
  __hlt2:
    hip:
      name: "decuda::compare_halves<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hlt2}
    sycl: {name: "decuda::compare_halves<decuda::if_less>", include: decuda/half_comparisons.h}
  __hblt2:
    hip:
      name: "decuda::half_compare<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hblt2}
    sycl: {name: "decuda::half_compare<decuda::if_less>", include: decuda/half_comparisons.h}
  __hlt2_mask:
    hip: {name: "decuda::compare_halves_mask<decuda::if_less>", include: decuda/half_comparisons.h}
    sycl: {name: "decuda::compare_halves_mask<decuda::if_less>", include: decuda/half_comparisons.h}
  __hltu:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hltu2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hbltu2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hltu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hle:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hle}
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hle2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hle2}
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hble2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hble2}
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hle2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hleu:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hleu2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hbleu2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hleu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hgt:
    hip:
      name: "decuda::half_compare<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hgt}
    sycl: {name: "decuda::half_compare<decuda::if_greater>", include: decuda/half_comparisons.h}
  __hgt2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hgt2}
    sycl: {name: "decuda::compare_halves<decuda::if_greater>", include: decuda/half_comparisons.h}
  __hbgt2:
    hip:
      name: "decuda::half_compare<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbgt2}
    sycl: {name: "decuda::half_compare<decuda::if_greater>", include: decuda/half_comparisons.h}
  __hgt2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater>"
      include: decuda/half_comparisons.h
  __hgtu:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hgtu2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hbgtu2:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hgtu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hge:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hge}
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hge2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hge2}
    sycl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hbge2:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbge2}
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hge2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
  __hgeu:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hgeu2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hbgeu2:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hgeu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
  __hisnan:
    hip:
      name: decuda::half_is_nan
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hisnan}
    sycl: {name: decuda::half_is_nan, include: decuda/half_comparisons.h}
  __hisnan2:
    hip: {name: decuda::halves_are_nan, include: decuda/half_comparisons.h}
    sycl: {name: decuda::halves_are_nan, include: decuda/half_comparisons.h}
  __hisinf:
    hip: {name: decuda::half_infinity_sign, include: decuda/half_comparisons.h}
    sycl: {name: decuda::half_infinity_sign, include: decuda/half_comparisons.h}

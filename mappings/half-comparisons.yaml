# Comparisons of half precision and bfloat16. ROCm 5 makes no difference between
# the ordered and the unordered ones.
schema: 1
family: half
defaults:
  source: half/comparisons.cuh
functions:
  __heq:
    portable: "decuda::half_compare<decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __heq}]}
  __heq2:
    portable: "decuda::compare_halves<decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __heq2}]}
  __hbeq2:
    portable: "decuda::both_halves_compare<decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hbeq2}]}
  __heq2_mask: {portable: "decuda::compare_halves_mask<decuda::if_equal>"}
  __hequ: {portable: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"}
  __hequ2: {portable: "decuda::compare_halves<decuda::if_equal | decuda::if_unordered>"}
  __hbequ2: {portable: "decuda::both_halves_compare<decuda::if_equal | decuda::if_unordered>"}
  __hequ2_mask: {portable: "decuda::compare_halves_mask<decuda::if_equal | decuda::if_unordered>"}
  __hne: {portable: "decuda::half_compare<decuda::if_less | decuda::if_greater>"}
  __hne2: {portable: "decuda::compare_halves<decuda::if_less | decuda::if_greater>"}
  __hbne2: {portable: "decuda::both_halves_compare<decuda::if_less | decuda::if_greater>"}
  __hne2_mask: {portable: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater>"}
  __hneu: {portable: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"}
  __hneu2: {portable: "decuda::compare_halves<decuda::if_less | decuda::if_greater | decuda::if_unordered>"}
  __hbneu2: {portable: "decuda::both_halves_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"}
  __hneu2_mask: {portable: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater | decuda::if_unordered>"}
  __hlt:
    portable: "decuda::half_compare<decuda::if_less>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hlt}]}
  __hlt2:
    portable: "decuda::compare_halves<decuda::if_less>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hlt2}]}
  __hblt2:
    portable: "decuda::both_halves_compare<decuda::if_less>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hblt2}]}
  __hlt2_mask: {portable: "decuda::compare_halves_mask<decuda::if_less>"}
  __hltu: {portable: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"}
  __hltu2: {portable: "decuda::compare_halves<decuda::if_less | decuda::if_unordered>"}
  __hbltu2: {portable: "decuda::both_halves_compare<decuda::if_less | decuda::if_unordered>"}
  __hltu2_mask: {portable: "decuda::compare_halves_mask<decuda::if_less | decuda::if_unordered>"}
  __hle:
    portable: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hle}]}
  __hle2:
    portable: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hle2}]}
  __hble2:
    portable: "decuda::both_halves_compare<decuda::if_less | decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hble2}]}
  __hle2_mask: {portable: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal>"}
  __hleu: {portable: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"}
  __hleu2: {portable: "decuda::compare_halves<decuda::if_less | decuda::if_equal | decuda::if_unordered>"}
  __hbleu2: {portable: "decuda::both_halves_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"}
  __hleu2_mask: {portable: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal | decuda::if_unordered>"}
  __hgt:
    portable: "decuda::half_compare<decuda::if_greater>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hgt}]}
  __hgt2:
    portable: "decuda::compare_halves<decuda::if_greater>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hgt2}]}
  __hbgt2:
    portable: "decuda::both_halves_compare<decuda::if_greater>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hbgt2}]}
  __hgt2_mask: {portable: "decuda::compare_halves_mask<decuda::if_greater>"}
  __hgtu: {portable: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"}
  __hgtu2: {portable: "decuda::compare_halves<decuda::if_greater | decuda::if_unordered>"}
  __hbgtu2: {portable: "decuda::both_halves_compare<decuda::if_greater | decuda::if_unordered>"}
  __hgtu2_mask: {portable: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_unordered>"}
  __hge:
    portable: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hge}]}
  __hge2:
    portable: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hge2}]}
  __hbge2:
    portable: "decuda::both_halves_compare<decuda::if_greater | decuda::if_equal>"
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __hbge2}]}
  __hge2_mask: {portable: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal>"}
  __hgeu: {portable: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"}
  __hgeu2: {portable: "decuda::compare_halves<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"}
  __hbgeu2: {portable: "decuda::both_halves_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"}
  __hgeu2_mask:
    portable: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
  __hisnan: {portable: decuda::half_is_nan, hip: {cases: [{when: {side: device, params: "^__half"}, name: __hisnan}]}}
  __hisnan2: {portable: decuda::halves_are_nan}
  __hisinf: {portable: decuda::half_infinity_sign}

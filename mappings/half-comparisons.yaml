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
    opencl: &opencl_heq
      name: "decuda::half_compare<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_heq_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_equal)", include: decuda/half_comparisons.clh}
  __heq2:
    hip:
      name: "decuda::compare_halves<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __heq2}
    sycl: {name: "decuda::compare_halves<decuda::if_equal>", include: decuda/half_comparisons.h}
    opencl:
      name: "decuda::compare_halves<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hbeq2:
    hip:
      name: "decuda::half_compare<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbeq2}
    sycl: {name: "decuda::half_compare<decuda::if_equal>", include: decuda/half_comparisons.h}
    opencl: *opencl_heq
  __heq2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_equal>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hequ:
    hip:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hequ
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hequ_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hequ2:
    hip:
      name: "decuda::compare_halves<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hbequ2:
    hip:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hequ
  __hequ2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hne:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hne
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hne_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_greater)", include: decuda/half_comparisons.clh}
  __hne2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_greater)", include: decuda/half_comparisons.clh}
  __hbne2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hne
  __hne2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_greater)", include: decuda/half_comparisons.clh}
  __hneu:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hneu
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hneu_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hneu2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hbneu2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hneu
  __hneu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hlt:
    hip:
      name: "decuda::half_compare<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hlt}
    sycl: {name: "decuda::half_compare<decuda::if_less>", include: decuda/half_comparisons.h}
    opencl: &opencl_hlt
      name: "decuda::half_compare<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hlt_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less)", include: decuda/half_comparisons.clh}
  __hlt2:
    hip:
      name: "decuda::compare_halves<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hlt2}
    sycl: {name: "decuda::compare_halves<decuda::if_less>", include: decuda/half_comparisons.h}
    opencl:
      name: "decuda::compare_halves<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less)", include: decuda/half_comparisons.clh}
  __hblt2:
    hip:
      name: "decuda::half_compare<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hblt2}
    sycl: {name: "decuda::half_compare<decuda::if_less>", include: decuda/half_comparisons.h}
    opencl: *opencl_hlt
  __hlt2_mask:
    hip: {name: "decuda::compare_halves_mask<decuda::if_less>", include: decuda/half_comparisons.h}
    sycl: {name: "decuda::compare_halves_mask<decuda::if_less>", include: decuda/half_comparisons.h}
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_less>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less)", include: decuda/half_comparisons.clh}
  __hltu:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hltu
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hltu_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hltu2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hbltu2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hltu
  __hltu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hle:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hle}
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hle
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hle_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hle2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hle2}
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hble2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hble2}
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hle
  __hle2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hleu:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hleu
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hleu_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hleu2:
    hip:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_less | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hbleu2:
    hip:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hleu
  __hleu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_less | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_less | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hgt:
    hip:
      name: "decuda::half_compare<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hgt}
    sycl: {name: "decuda::half_compare<decuda::if_greater>", include: decuda/half_comparisons.h}
    opencl: &opencl_hgt
      name: "decuda::half_compare<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hgt_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater)", include: decuda/half_comparisons.clh}
  __hgt2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hgt2}
    sycl: {name: "decuda::compare_halves<decuda::if_greater>", include: decuda/half_comparisons.h}
    opencl:
      name: "decuda::compare_halves<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater)", include: decuda/half_comparisons.clh}
  __hbgt2:
    hip:
      name: "decuda::half_compare<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbgt2}
    sycl: {name: "decuda::half_compare<decuda::if_greater>", include: decuda/half_comparisons.h}
    opencl: *opencl_hgt
  __hgt2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_greater>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater)", include: decuda/half_comparisons.clh}
  __hgtu:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hgtu
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hgtu_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hgtu2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hbgtu2:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hgtu
  __hgtu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hge:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hge}
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hge
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hge_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater | decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hge2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hge2}
    sycl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater | decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hbge2:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hbge2}
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hge
  __hge2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater | decuda_if_equal)", include: decuda/half_comparisons.clh}
  __hgeu:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: &opencl_hgeu
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - &opencl_hgeu_case {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hgeu2:
    hip:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_each($0, $1, decuda_if_greater | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hbgeu2:
    hip:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::half_compare<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl: *opencl_hgeu
  __hgeu2_mask:
    hip:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    sycl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
    opencl:
      name: "decuda::compare_halves_mask<decuda::if_greater | decuda::if_equal | decuda::if_unordered>"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare_mask($0, $1, decuda_if_greater | decuda_if_equal | decuda_if_unordered)", include: decuda/half_comparisons.clh}
  __hisnan:
    hip:
      name: decuda::half_is_nan
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __hisnan}
    sycl: {name: decuda::half_is_nan, include: decuda/half_comparisons.h}
    opencl:
      name: "decuda::half_is_nan"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "isnan(decuda_float_from_$type0($0))", include: decuda/half.clh}
  __hisnan2:
    hip: {name: decuda::halves_are_nan, include: decuda/half_comparisons.h}
    sycl: {name: decuda::halves_are_nan, include: decuda/half_comparisons.h}
    opencl:
      name: "decuda::halves_are_nan"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_is_nan($0)", include: decuda/half_comparisons.clh}
  __hisinf:
    hip: {name: decuda::half_infinity_sign, include: decuda/half_comparisons.h}
    sycl: {name: decuda::half_infinity_sign, include: decuda/half_comparisons.h}
    opencl:
      name: "decuda::half_infinity_sign"
      include: decuda/half_comparisons.h
      cases:
        - {when: {side: device}, call: "decuda_$type0_infinity_sign($0)", include: decuda/half_comparisons.clh}

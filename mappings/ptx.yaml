# The names of lib/Headers/supplement/ptx_operations.h, which only rewritten PTX uses.
schema: 1
family: inline PTX
defaults: {source: ptx/integers.cuh}
functions:
  __ptx_set: {portable: decuda::ptx::set}
  __ptx_saturate: {portable: decuda::ptx::saturate}
  __ptx_add: {portable: decuda::ptx::add}
  __ptx_lop3: {portable: decuda::ptx::lop3}
  __ptx_prmt: {portable: decuda::ptx::prmt}
  __ptx_dp4a_mixed: {portable: decuda::ptx::dp4a_mixed}
  __ptx_bfind: {portable: decuda::ptx::bfind}
  __ptx_bfind_shiftamt: {portable: decuda::ptx::bfind_shiftamt}
  __ptx_bfe: {portable: decuda::ptx::bfe}
  __ptx_bfi: {portable: decuda::ptx::bfi}
---
family: inline PTX
defaults: {source: ptx/floats.cuh}
functions:
  __ptx_ftz: {portable: decuda::ptx::ftz}
  __ptx_to_tf32: {portable: decuda::ptx::to_tf32}
---
family: inline PTX
defaults: {source: ptx/halves.cuh}
functions:
  __ptx_pair: {portable: decuda::ptx::pair}
  __ptx_from_f16: {portable: decuda::ptx::from_f16}
  __ptx_from_bf16: {portable: decuda::ptx::from_bf16}
  __ptx_to_f16: {portable: decuda::ptx::to_f16}
  __ptx_to_bf16: {portable: decuda::ptx::to_bf16}
  __ptx_fma_16: {portable: decuda::ptx::fma_16}
---
family: inline PTX
defaults: {source: ptx/lanes.cuh}
functions:
  __ptx_laneid: {portable: decuda::ptx::laneid}
  __ptx_warpid: {portable: decuda::ptx::warpid}
  __ptx_lanemask_eq: {portable: decuda::ptx::lanemask_eq}
  __ptx_lanemask_lt: {portable: decuda::ptx::lanemask_lt}
  __ptx_lanemask_le: {portable: decuda::ptx::lanemask_le}
  __ptx_lane_up: {portable: decuda::ptx::lane_up}
  __ptx_lane_down: {portable: decuda::ptx::lane_down}
  __ptx_lane_bfly: {portable: decuda::ptx::lane_bfly}
  __ptx_lane_idx: {portable: decuda::ptx::lane_idx}
---
family: inline PTX
defaults: {source: ptx/copies.cuh}
functions:
  __ptx_cp_async: {portable: decuda::ptx::cp_async}
  __ptx_ldmatrix: {portable: "decuda::ptx::ldmatrix<false>"}
  __ptx_ldmatrix_trans: {portable: "decuda::ptx::ldmatrix<true>"}
---
family: inline PTX
defaults: {source: ptx/products.cuh}
functions:
  __ptx_mma_f16: {portable: {name: "decuda::ptx::mma<decuda::ptx::f16>", note: &plain "PTX's mma runs as shuffles, without matrix hardware"}}
  __ptx_mma_bf16: {portable: {name: "decuda::ptx::mma<decuda::ptx::bf16>", note: *plain}}
  __ptx_mma_tf32: {portable: {name: "decuda::ptx::mma<decuda::ptx::tf32>", note: *plain}}
  __ptx_mma_f64: {portable: {name: "decuda::ptx::mma<decuda::ptx::f64>", note: *plain}}
  __ptx_mma_s8: {portable: {name: "decuda::ptx::mma<decuda::ptx::s8>", note: *plain}}
  __ptx_mma_u8: {portable: {name: "decuda::ptx::mma<decuda::ptx::u8>", note: *plain}}
  __ptx_mma_s8_u8: {portable: {name: "decuda::ptx::mma<decuda::ptx::s8_u8>", note: *plain}}
  __ptx_mma_u8_s8: {portable: {name: "decuda::ptx::mma<decuda::ptx::u8_s8>", note: *plain}}

# The qualifiers of functions and variables.
schema: 1
family: qualifiers

macros:
  __host__: {hip: __host__}
  __device__: {hip: __device__}
  __global__: {hip: __global__}
  __shared__: {hip: __shared__}
  __constant__: {hip: __constant__}
  __managed__: {hip: __managed__}
  __forceinline__: {hip: __forceinline__}
  __noinline__: {hip: __noinline__}
  __align__: {hip: __align__}
  __builtin_align__: {hip: __align__}
  __launch_bounds__:
    hip:
      name: __launch_bounds__
      call: "__launch_bounds__($0)"
      note: HIP's second launch bound counts warps per execution unit, not blocks, so only the first is kept
      cases:
        - {when: {args: 1}, name: __launch_bounds__}

  # Hints to nvcc that do not change what a program computes.
  __grid_constant__: {hip: ""}
  __inline_hint__: {hip: ""}
  __nv_pure__: {hip: ""}
  __device_builtin__: {hip: ""}
  __maxnreg__: {hip: {call: " "}}
  __local_maxnreg__: {hip: {call: " "}}

  __cluster_dims__:
    hip: &clusters
      unsupported: AMD GPUs have no clusters of blocks
      hint: Remove the qualifier, and let the blocks cooperate through global memory
  __block_size__: {hip: *clusters}

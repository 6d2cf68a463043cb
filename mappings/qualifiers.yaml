# The qualifiers of functions and variables. Where a target declares a shared or
# device variable in another way, its emitter rewrites the whole declaration.
schema: 1
family: qualifiers

macros:
  __host__: {hip: __host__, sycl: ""}
  __device__: {hip: __device__, sycl: ""}
  __global__: {hip: __global__, sycl: ""}
  __shared__: {hip: __shared__, sycl: ""}
  __constant__: {hip: __constant__, sycl: ""}
  __managed__: {hip: __managed__, sycl: ""}
  __forceinline__: {hip: __forceinline__, sycl: inline}
  __noinline__: {hip: __noinline__, sycl: "__attribute__((noinline))"}
  __align__: {hip: __align__, sycl: {call: "__attribute__((aligned($0)))"}}
  __builtin_align__: {hip: __align__, sycl: {call: "__attribute__((aligned($0)))"}}
  __launch_bounds__:
    hip:
      name: __launch_bounds__
      call: "__launch_bounds__($0)"
      note: HIP's second launch bound counts warps per execution unit, not blocks, so only the first is kept
      cases:
        - {when: {args: 1}, name: __launch_bounds__}
    sycl: {call: " "}

  # Hints to nvcc that do not change what a program computes.
  __grid_constant__: {hip: "", sycl: ""}
  __inline_hint__: {hip: "", sycl: ""}
  __nv_pure__: {hip: "", sycl: ""}
  __device_builtin__: {hip: "", sycl: ""}
  __maxnreg__: {hip: {call: " "}, sycl: {call: " "}}
  __local_maxnreg__: {hip: {call: " "}, sycl: {call: " "}}

  __cluster_dims__:
    hip: &clusters
      unsupported: AMD GPUs have no clusters of blocks
      hint: Remove the qualifier, and let the blocks cooperate through global memory
    sycl: &sycl_clusters
      unsupported: SYCL 2020 has no clusters of work-groups
      hint: Remove the qualifier, and let the work-groups cooperate through global memory
  __block_size__: {hip: *clusters, sycl: *sycl_clusters}

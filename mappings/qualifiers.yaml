# The qualifiers of functions and variables. Where a target declares a shared or
# device variable in another way, its emitter rewrites the whole declaration.
schema: 1
family: qualifiers
macros:
  __host__: {hip: __host__, sycl+opencl+rust: ""}
  __device__: {hip: __device__, sycl+opencl+rust: ""}
  __global__: {hip: __global__, sycl+opencl+rust: ""}
  __shared__: {hip: __shared__, sycl+opencl+rust: ""}
  __constant__: {hip: __constant__, sycl+opencl+rust: ""}
  __managed__: {hip: __managed__, sycl+opencl+rust: ""}
  __forceinline__: {hip: __forceinline__, sycl+opencl: inline, rust: ""}
  __noinline__: {hip: __noinline__, sycl+opencl: "__attribute__((noinline))", rust: ""}
  __restrict__: {hip+sycl+opencl: __restrict__, rust: ""}
  __align__: {hip: __align__, sycl+opencl: {call: "__attribute__((aligned($0)))"}, rust: ""}
  __builtin_align__: {hip: __align__, sycl+opencl: {call: "__attribute__((aligned($0)))"}, rust: ""}
  __launch_bounds__:
    hip:
      name: __launch_bounds__
      call: "__launch_bounds__($0)"
      note: "HIP's second launch bound counts warps per execution unit, not blocks, so only the first is kept"
      cases:
        - {when: {args: 1}, name: __launch_bounds__}
    sycl+opencl: {call: " "}
    rust: ""
  # Hints to nvcc that do not change what a program computes.
  __grid_constant__: {hip+sycl+opencl+rust: ""}
  __inline_hint__: {hip+sycl+opencl+rust: ""}
  __nv_pure__: {hip+sycl+opencl+rust: ""}
  __device_builtin__: {hip+sycl+opencl+rust: ""}
  __maxnreg__: {hip+sycl+opencl: {call: " "}, rust: ""}
  __local_maxnreg__: {hip+sycl+opencl: {call: " "}, rust: ""}
  __cluster_dims__:
    hip: &hip_cluster_dims
      unsupported: "AMD GPUs have no clusters of blocks"
      hint: "Remove the qualifier, and let the blocks cooperate through global memory"
    sycl: &sycl_cluster_dims
      unsupported: "SYCL 2020 has no clusters of work-groups"
      hint: "Remove the qualifier, and let the work-groups cooperate through global memory"
    opencl: &opencl_cluster_dims
      unsupported: "OpenCL has no clusters of work-groups"
      hint: "Remove the qualifier, and let the work-groups cooperate through global memory"
    rust: &rust_cluster_dims
      unsupported: "The Rust runtime has no clusters of blocks"
      hint: "Remove it, and let the blocks cooperate through global memory"
  __block_size__:
    hip: *hip_cluster_dims
    sycl: *sycl_cluster_dims
    opencl: *opencl_cluster_dims
    rust: *rust_cluster_dims

# The built-in variables, and the macros by which a program tells its compiler,
# its side and its toolkit.
schema: 1
family: language
variables:
  threadIdx:
    is: [per-thread]
    hip: threadIdx
    sycl: {name: "decuda::thread_index()", include: decuda/work_item.h}
    opencl: {name: "decuda_thread_index()", include: decuda/dim3.clh}
    rust: "decuda::thread_idx()"
  blockIdx:
    hip: blockIdx
    sycl: {name: "decuda::block_index()", include: decuda/work_item.h}
    opencl: {name: "decuda_block_index()", include: decuda/dim3.clh}
    rust: "decuda::block_idx()"
  blockDim:
    hip: blockDim
    sycl: {name: "decuda::block_size()", include: decuda/work_item.h}
    opencl: {name: "decuda_block_size()", include: decuda/dim3.clh}
    rust: "decuda::block_dim()"
  gridDim:
    hip: gridDim
    sycl: {name: "decuda::grid_size()", include: decuda/work_item.h}
    opencl: {name: "decuda_grid_size()", include: decuda/dim3.clh}
    rust: "decuda::grid_dim()"
macros:
  __CUDA_ARCH__:
    hip: {name: "($value * __HIP_DEVICE_COMPILE__)", defined: __HIP_DEVICE_COMPILE__, always: true}
    sycl: {name: "($value * __SYCL_DEVICE_ONLY__)", defined: __SYCL_DEVICE_ONLY__, always: true}
    opencl: {name: "($value * (__OPENCL_C_VERSION__ > 0))", defined: __OPENCL_C_VERSION__, always: true}
    rust: ""
  __CUDACC__:
    hip: {name: __HIPCC__, defined: __HIPCC__, always: true}
    sycl+opencl: {name: DECUDA_KERNEL_SOURCE, defined: DECUDA_KERNEL_SOURCE, always: true}
    rust: ""
  __NVCC__:
    hip: {name: __HIPCC__, defined: __HIPCC__, always: true}
    sycl+opencl: {name: DECUDA_KERNEL_SOURCE, defined: DECUDA_KERNEL_SOURCE, always: true}
    rust: ""
  __CUDA__:
    hip: {name: __HIP__, defined: __HIP__, always: true}
    sycl+opencl: {name: DECUDA_KERNEL_SOURCE, defined: DECUDA_KERNEL_SOURCE, always: true}
    rust: ""
  # Versions become numbers, so that the output takes the branches that the
  # CUDA build took.
  CUDART_VERSION:
    hip: {name: "$value", defined: HIP_VERSION}
    sycl: {name: "$value", defined: SYCL_LANGUAGE_VERSION}
    opencl: {name: "$value", defined: CL_TARGET_OPENCL_VERSION}
    rust: "$value"
  CUDA_VERSION:
    hip: {name: "$value", defined: HIP_VERSION}
    sycl: {name: "$value", defined: SYCL_LANGUAGE_VERSION}
    opencl: {name: "$value", defined: CL_TARGET_OPENCL_VERSION}
    rust: "$value"
  __CUDART_API_VERSION:
    hip: {name: "$value", defined: HIP_VERSION}
    sycl: {name: "$value", defined: SYCL_LANGUAGE_VERSION}
    opencl: {name: "$value", defined: CL_TARGET_OPENCL_VERSION}
    rust: "$value"
  __CUDACC_VER_MAJOR__:
    hip: {name: "$value", defined: __HIPCC__}
    sycl+opencl: {name: "$value", defined: DECUDA_KERNEL_SOURCE}
    rust: "$value"
  __CUDACC_VER_MINOR__:
    hip: {name: "$value", defined: __HIPCC__}
    sycl+opencl: {name: "$value", defined: DECUDA_KERNEL_SOURCE}
    rust: "$value"
  __CUDACC_VER_BUILD__:
    hip: {name: "$value", defined: __HIPCC__}
    sycl+opencl: {name: "$value", defined: DECUDA_KERNEL_SOURCE}
    rust: "$value"
  __CUDACC_DEBUG__:
    hip: {name: "$value", defined: __HIPCC__}
    sycl+opencl: {name: "$value", defined: DECUDA_KERNEL_SOURCE}
    rust: "$value"
  __CUDACC_EXTENDED_LAMBDA__:
    hip: {name: "$value", defined: __HIPCC__}
    sycl+opencl: {name: "$value", defined: DECUDA_KERNEL_SOURCE}
    rust: "$value"
  __CUDACC_RDC__:
    hip: {name: "$value", defined: __HIPCC__}
    sycl+opencl: {name: "$value", defined: DECUDA_KERNEL_SOURCE}
    rust: "$value"
  __CUDACC_RELAXED_CONSTEXPR__:
    hip: {name: "$value", defined: __HIPCC__}
    sycl+opencl: {name: "$value", defined: DECUDA_KERNEL_SOURCE}
    rust: "$value"
  # A program that already tests for HIP was migrated through its CUDA branch,
  # which must stay the one that is compiled.
  __HIPCC__:
    hip: &hip_HIPCC
      name: DECUDA_USE_OWN_HIP_BRANCH
      defined: DECUDA_USE_OWN_HIP_BRANCH
      always: true
      note: "The CUDA branch was migrated and stays in use; define DECUDA_USE_OWN_HIP_BRANCH to take the program's own HIP branch"
  __HIP__:
    hip: *hip_HIPCC
  __HIP_PLATFORM_AMD__:
    hip: *hip_HIPCC
  # PyTorch's builds define it.
  USE_ROCM:
    hip: *hip_HIPCC
  __HIP_PLATFORM_HCC__:
    hip: *hip_HIPCC
  SYCL_LANGUAGE_VERSION:
    sycl: &sycl_SYCL_LANGUAGE_VERSION
      name: DECUDA_USE_OWN_SYCL_BRANCH
      defined: DECUDA_USE_OWN_SYCL_BRANCH
      always: true
      note: "The CUDA branch was migrated and stays in use; define DECUDA_USE_OWN_SYCL_BRANCH to take the program's own SYCL branch"
  __SYCL_DEVICE_ONLY__:
    sycl: *sycl_SYCL_LANGUAGE_VERSION

# The headers of the runtime API, and the macros by which programs tell that one
# was included.
schema: 1
family: headers
headers:
  cuda.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  cuda_runtime.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  cuda_runtime_api.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  # It includes OpenGL's header, which must stay after the program's GLEW.
  cuda_gl_interop.h: {hip: {name: GL/gl.h, include: hip/hip_runtime_api.h}, sycl+opencl: GL/gl.h, rust: ""}
  # HIP's headers of the same names do not all stand alone.
  builtin_types.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  channel_descriptor.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  cuda_device_runtime_api.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  cuda_profiler_api.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  cuda_surface_types.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  cuda_texture_types.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  device_types.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  driver_functions.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  driver_types.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  surface_types.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  texture_types.h: {hip: hip/hip_runtime_api.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  common_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  crt/common_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  crt/device_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  crt/host_config.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  crt/host_defines.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  crt/math_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  device_atomic_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  device_double_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  device_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  device_launch_parameters.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  host_config.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  host_defines.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  library_types.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  math_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_20_atomic_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_20_intrinsics.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_30_intrinsics.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_32_atomic_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_32_intrinsics.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_35_atomic_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_35_intrinsics.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_60_atomic_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  sm_61_intrinsics.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  surface_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  surface_indirect_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  texture_fetch_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
  texture_indirect_functions.h: {hip: hip/hip_runtime.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
macros:
  CUDARTAPI: {hip+sycl+opencl+rust: ""}
  CUDART_CB: {hip+sycl+opencl+rust: ""}
  __CUDA_RUNTIME_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __CUDA_RUNTIME_API_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __CHANNEL_DESCRIPTOR_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __CUDA_DEVICE_RUNTIME_API_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __DEVICE_TYPES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __DRIVER_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __DRIVER_TYPES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __HOST_DEFINES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SURFACE_TYPES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __TEXTURE_TYPES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __COMMON_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __CUDA_SURFACE_TYPES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __CUDA_TEXTURE_TYPES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __DEVICE_ATOMIC_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __DEVICE_DOUBLE_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __DEVICE_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __DEVICE_LAUNCH_PARAMETERS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __HOST_CONFIG_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __LIBRARY_TYPES_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __MATH_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_20_ATOMIC_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_20_INTRINSICS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_30_INTRINSICS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_32_ATOMIC_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_32_INTRINSICS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_35_ATOMIC_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_35_INTRINSICS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_60_ATOMIC_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SM_61_INTRINSICS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SURFACE_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __SURFACE_INDIRECT_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __TEXTURE_FETCH_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  __TEXTURE_INDIRECT_FUNCTIONS_H__:
    hip: {defined: HIP_INCLUDE_HIP_HIP_RUNTIME_H}
    sycl: {defined: SYCL_LANGUAGE_VERSION}
    opencl: {defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
  # Every HIP file has the guards above, so under one of them, code for these
  # headers would be compiled even where CUDA skipped it.
  __cuda_cuda_h__:
    hip+sycl+opencl: {defined: DECUDA_DRIVER_INCLUDED, include: decuda/driver_included.h}
    rust: ""
  __CUDA_GL_INTEROP_H__:
    hip: {defined: __CUDA_GL_INTEROP_H__, note: "No HIP header defines this macro"}
    sycl: {defined: __CUDA_GL_INTEROP_H__, note: "No SYCL header defines this macro"}
    opencl: {defined: __CUDA_GL_INTEROP_H__, note: "No OpenCL header defines this macro"}
    rust: ""
  __CUDA_PROFILER_API_H__:
    hip: {defined: __CUDA_PROFILER_API_H__, note: "No HIP header defines this macro"}
    sycl: {defined: __CUDA_PROFILER_API_H__, note: "No SYCL header defines this macro"}
    opencl: {defined: __CUDA_PROFILER_API_H__, note: "No OpenCL header defines this macro"}
    rust: ""

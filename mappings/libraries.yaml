# CUDA's libraries. A name of theirs that has no entry in libraries/ is flagged.
schema: 1
family: libraries

libraries:
  Driver API:
    headers: 'cuda\.h|cuda(GL|EGL|VDPAU|D3D[0-9]+|Typedefs|Profiler)\.h'
    names: 'cu(Init|Ctx|Device|Driver|Module|Library|Kernel|Link|Mem|Array|Mipmapped|Stream|Event|Func|Launch|Graph|Occupancy|Tex|Surf|Pointer|Ipc|Get|Param|Profiler|Multicast|TensorMap|Import|Destroy|External|Signal|Wait|Green|Dev|GL|EGL)[A-Za-z0-9_]*|CU[a-z][A-Za-z0-9_]*|CU_[A-Z0-9_]+|CUDA_(SUCCESS|ERROR_[A-Z0-9_]+|MEMCPY[23]D[A-Z_]*|(ARRAY3?D?|RESOURCE|TEXTURE|KERNEL_NODE|MEMSET_NODE|HOST_NODE)_(DESC|DESCRIPTOR|PARAMS))'
    package: cuda-driver-dev
    hip: {unsupported: HIP has no known counterpart, hint: "Look for one in HIP's runtime API, and add a rule with --mappings"}
    sycl+opencl+rust: {unsupported: This part of the driver API is not migrated, hint: "Use the runtime API for it in the CUDA source, which must be C++"}
  cuBLAS:
    headers: 'cublas.*\.h'
    names: 'cublas[A-Z].*|CUBLAS(LT)?_.*'
    package: libcublas-dev
    hip: {unsupported: hipBLAS has no known counterpart, hint: "Look for one in hipBLAS, and add a rule with --mappings"}
    sycl: {unsupported: This part of cuBLAS is not migrated, hint: "Use oneMath's BLAS"}
    opencl: {unsupported: "This part of cuBLAS is not migrated", hint: "Use CLBlast"}
    rust: {unsupported: "This part of cuBLAS is not migrated", hint: "Use the faer crate on the CPU, or cudarc's cuBLAS bindings"}
  cuRAND:
    headers: 'curand.*\.h'
    names: 'curand([A-Z_0-9].*)?|CURAND_.*|skipahead(_.*)?|mtgp32_.*'
    package: libcurand-dev
    hip: {unsupported: hipRAND has no known counterpart, hint: "Look for one in hipRAND, and add a rule with --mappings"}
    sycl: {unsupported: This part of cuRAND is not migrated, hint: "Use oneMath's random number generators"}
    opencl: {unsupported: "This part of cuRAND is not migrated", hint: "Use Random123 or clRNG in the kernel, or <random> on the host"}
    rust: {unsupported: "This part of cuRAND is not migrated", hint: "Write a counter-based generator in the kernel, or use the rand crate on the host"}
  cuFFT:
    headers: 'cufft.*\.h'
    names: 'cufft[A-Z].*|CUFFT_.*'
    package: libcufft-dev
    hip: {unsupported: hipFFT has no known counterpart, hint: "Look for one in hipFFT, and add a rule with --mappings"}
    sycl: {unsupported: This part of cuFFT is not migrated, hint: "Use oneMath's DFT"}
    opencl: {unsupported: "This part of cuFFT is not migrated", hint: "Use VkFFT or clFFT"}
    rust: {unsupported: "This part of cuFFT is not migrated", hint: "Use the rustfft crate on the CPU"}
  cuSPARSE:
    headers: 'cusparse.*\.h'
    names: 'cusparse[A-Z].*|CUSPARSE_.*|(csr|bsr)[a-z0-9]+Info_t'
    package: libcusparse-dev
    hip: {unsupported: hipSPARSE has no known counterpart, hint: "Look for one in hipSPARSE, and add a rule with --mappings"}
    sycl: {unsupported: This part of cuSPARSE is not migrated, hint: "Use oneMath's sparse BLAS"}
    opencl: {unsupported: "This part of cuSPARSE is not migrated", hint: "Use clSPARSE or ViennaCL"}
    rust: {unsupported: "This part of cuSPARSE is not migrated", hint: "Use the sprs crate on the CPU"}
  cuSOLVER:
    headers: 'cusolver.*\.h'
    names: 'cusolver[A-Z_].*|CUSOLVER(DN|RF)?_.*|(syevj|gesvdj)Info_t'
    package: libcusolver-dev
    hip: {unsupported: This part of cuSOLVER is not migrated, hint: "Look for it in hipSOLVER or rocSOLVER, and add a rule with --mappings"}
    sycl: {unsupported: cuSOLVER is not migrated, hint: "Use oneMath's LAPACK"}
    opencl: {unsupported: "cuSOLVER is not migrated", hint: "Use ViennaCL, or LAPACK on the host"}
    rust: {unsupported: "cuSOLVER is not migrated", hint: "Use the faer crate on the CPU"}
  cuDNN:
    headers: 'cudnn.*\.h'
    names: 'cudnn[A-Z].*|CUDNN_.*'
    package: libcudnn-dev
    hip: {unsupported: cuDNN is not migrated, hint: "Use MIOpen, whose miopen* calls follow cuDNN's, or build without cuDNN"}
    sycl: {unsupported: cuDNN is not migrated, hint: "Use oneDNN"}
    opencl: {unsupported: "cuDNN is not migrated", hint: "Use oneDNN's OpenCL engine"}
    rust: {unsupported: "cuDNN is not migrated", hint: "Use the burn or the candle crate"}
  Thrust:
    headers: 'thrust/.*'
    names: 'THRUST_.*'
    namespaces: [thrust]
    package: cuda-cccl
    hip: {unsupported: rocThrust has no known counterpart, hint: "Look for one in rocThrust, and add a rule with --mappings"}
    sycl: {unsupported: This part of Thrust is not migrated, hint: "Use oneDPL"}
    opencl: {unsupported: "This part of Thrust is not migrated", hint: "Use Boost.Compute"}
    rust: {unsupported: "This part of Thrust is not migrated", hint: "Use rayon's parallel iterators on the CPU, or write the algorithm as a kernel"}
  CUB:
    headers: 'cub/.*'
    names: 'CUB_.*|CubDebug.*'
    namespaces: [cub]
    package: cuda-cccl
    hip: {unsupported: hipCUB has no known counterpart, hint: "Look for one in hipCUB, and add a rule with --mappings"}
    sycl: {unsupported: This part of CUB is not migrated, hint: "Use SYCL's group algorithms, or oneDPL"}
    opencl: {unsupported: "This part of CUB is not migrated", hint: "Use the work_group functions of OpenCL C 2.0, or Boost.Compute"}
    rust: {unsupported: "This part of CUB is not migrated", hint: "Write the reduction or the scan with decuda::warp and shared memory"}
  libcu++:
    headers: 'cuda/[^.]*|cuda/std/.*|nv/target|cuda_(pipeline|awbarrier).*\.h'
    names: '__pipeline_.*|__mbarrier_.*|NV_IF_.*'
    namespaces: [cuda]
    package: cuda-cccl
    hip: {unsupported: This part of libcu++ is not migrated, hint: "Use libhipcxx, or HIP's atomics and barriers"}
    sycl: {unsupported: This part of libcu++ is not migrated, hint: "Use sycl::atomic_ref and the C++ library"}
    opencl: {unsupported: "This part of libcu++ is not migrated", hint: "Use OpenCL C's atomic functions and barriers"}
    rust: {unsupported: "This part of libcu++ is not migrated", hint: "Use decuda::atomic and Rust's core library"}
  WMMA:
    headers: 'mma\.h|crt/mma\.h'
    namespaces: [nvcuda, wmma]
    package: cuda-crt
    hip: {unsupported: This part of WMMA is not migrated, hint: Use rocWMMA}
    sycl: {unsupported: This part of WMMA is not migrated, hint: "Use the joint_matrix extension"}
    opencl: {unsupported: "This part of WMMA is not migrated", hint: "Use CLBlast, or multiply tiles in local memory"}
    rust: {unsupported: "This part of WMMA is not migrated", hint: "Write the product of the tiles as loops"}
  FP8:
    headers: 'cuda_fp[468]\.h'
    names: '__nv_fp[468](x[24])?_.*|__nv_cvt_.*|__NV_(NOSAT|SATFINITE|E[2-5]M[1-3])'
    package: cuda-cudart-dev
    hip: {unsupported: "The portable small floats cannot be mixed with a library's real headers", hint: "Move this code to a file of its own, or see hip/hip_fp8.h"}
    sycl+opencl+rust: {unsupported: This part of the small floats is not migrated, hint: "Keep the bits in an unsigned char, and convert them yourself"}
  NPP:
    headers: 'npp([is].*|core|defs)?\.h'
    names: 'npp[isA-Z].*|Npp[A-Za-z0-9].*|NPPI?_.*'
    package: libnpp-dev
    hip: {unsupported: NPP is not migrated, hint: "Use RPP, the ROCm Performance Primitives"}
    sycl: {unsupported: NPP is not migrated, hint: "Write the operation as a kernel"}
    opencl: {unsupported: "NPP is not migrated", hint: "Write the operation as a kernel"}
    rust: {unsupported: "NPP is not migrated", hint: "Write the operation as a kernel"}
  NVTX:
    headers: 'nvToolsExt.*\.h|nvtx3/.*'
    names: 'nvtx[A-Z].*|NVTX3?_.*'
    namespaces: [nvtx3]
    package: cuda-nvtx-dev
    hip: {unsupported: This part of NVTX is not migrated, hint: "Use ROCTX, or remove the annotation"}
    sycl: {unsupported: This part of NVTX is not migrated, hint: "Use the ITT API, or remove the annotation"}
    opencl: {unsupported: "This part of NVTX is not migrated", hint: "Remove the annotation, and trace with the OpenCL Intercept Layer"}
    rust: {unsupported: "This part of NVTX is not migrated", hint: "Use the tracing crate, or remove the annotation"}
  NCCL:
    headers: 'nccl\.h'
    names: 'nccl[A-Z].*|NCCL_.*'
    package: libnccl-dev
    hip: {unsupported: RCCL has no known counterpart, hint: "If your RCCL has this name, add a rule with --mappings"}
    sycl: {unsupported: NCCL is not migrated, hint: "Use oneCCL"}
    opencl: {unsupported: "NCCL is not migrated", hint: "Copy between the devices with decuda::copy_peer, or use MPI"}
    rust: {unsupported: "NCCL is not migrated", hint: "Copy between the devices with decuda::memory::copy_peer, or use cudarc's NCCL bindings"}
  NVRTC:
    headers: 'nvrtc\.h|nvJitLink\.h|nvvm\.h|nvPTXCompiler\.h'
    names: '(nvrtc|nvJitLink|nvvm|nvPTXCompiler)[A-Z].*|(NVRTC|NVJITLINK|NVVM)_.*'
    package: cuda-nvrtc-dev
    hip: {unsupported: Code that is compiled at run time is not migrated, hint: "Use HIPRTC, and migrate the kernel's source"}
    sycl: {unsupported: Code that is compiled at run time is not migrated, hint: "Use the kernel_compiler extension"}
    opencl: {unsupported: "Code that is compiled at run time is not migrated", hint: "Write it in OpenCL C, and build it with clBuildProgram"}
    rust: {unsupported: "Code that is compiled at run time is not migrated", hint: "Write the kernel in Rust, with generic parameters for what varied"}
  NVML:
    headers: 'nvml\.h'
    names: 'nvml[A-Z].*|NVML_.*'
    package: cuda-nvml-dev
    hip: {unsupported: This part of NVML is not migrated, hint: Use ROCm SMI or AMD SMI}
    sycl: {unsupported: NVML is not migrated, hint: "Use Level Zero's Sysman"}
    opencl: {unsupported: "NVML is not migrated", hint: "Use clGetDeviceInfo"}
    rust: {unsupported: "NVML is not migrated", hint: "Use the nvml-wrapper crate"}
  nvJPEG:
    headers: 'nvjpeg\.h'
    names: 'nvjpeg[A-Z].*|NVJPEG_.*'
    package: libnvjpeg-dev
    hip: {unsupported: nvJPEG is not migrated, hint: Use rocJPEG}
    sycl: {unsupported: nvJPEG is not migrated, hint: "Decode on the host"}
    opencl: {unsupported: "nvJPEG is not migrated", hint: "Decode on the host"}
    rust: {unsupported: "nvJPEG is not migrated", hint: "Decode on the host, with the image crate"}
  CUPTI:
    headers: 'cupti.*\.h'
    names: 'cupti[A-Z].*|CUpti_.*|CUPTI_.*'
    package: cuda-cupti-dev
    hip: {unsupported: CUPTI is not migrated, hint: Use ROCprofiler}
    sycl: {unsupported: CUPTI is not migrated, hint: "Use event profiling, or XPTI"}
    opencl: {unsupported: "CUPTI is not migrated", hint: "Use clGetEventProfilingInfo"}
    rust: {unsupported: "CUPTI is not migrated", hint: "Time the work with decuda::event"}
  cuDLA:
    headers: 'cudla\.h'
    names: 'cudla[A-Z].*|CUDLA_.*'
    package: libcudla-dev
    hip: {unsupported: Only NVIDIA's Tegra has this accelerator, hint: Run the network with MIGraphX}
    sycl: {unsupported: Only NVIDIA's Tegra has this accelerator, hint: "Run the network with OpenVINO"}
    opencl: {unsupported: "Only NVIDIA's Tegra has this accelerator", hint: "Run the network with OpenVINO"}
    rust: {unsupported: "Only NVIDIA's Tegra has this accelerator", hint: "Run the network with the ort crate"}

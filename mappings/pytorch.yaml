# The CUDA names of ATen and c10. PyTorch for ROCm keeps them, in headers of other
# names, and calls its device "cuda". For SYCL it has the device "xpu".
schema: 1
family: PyTorch
defaults:
  opencl+rust: {unsupported: PyTorch has no device for this target, hint: Migrate the extension to HIP or SYCL}

headers:
  # What this one says holds for each file that uses PyTorch with CUDA.
  torch/extension.h:
    hip:
      name: torch/extension.h
      note: >-
        In setup.py, keep CUDAExtension and build with PyTorch for ROCm. It gives hipcc only the sources
        that end in .cu or .hip, so rename each .hip.cpp to .hip. In extra_compile_args['nvcc'], replace
        nvcc's own flags with -fwrapv -Xarch_device -fno-wrapv -fno-strict-aliasing
    sycl:
      name: torch/extension.h
      note: >-
        In setup.py, replace CUDAExtension with CppExtension, and build with CXX=icpx and PyTorch for XPU.
        List the migrated sources, put -fsycl -fno-sycl-id-queries-fit-in-int -fp-model=precise -fwrapv
        -fno-strict-aliasing in extra_compile_args and -fsycl in extra_link_args,
        and add c10_xpu and torch_xpu to libraries. In Python, the device is 'xpu'
  ATen/cuda/CUDAContext.h: {hip: ATen/hip/HIPContext.h, sycl: &header {name: "", include: decuda/pytorch.h}}
  ATen/cuda/CUDAContextLight.h: {hip: ATen/hip/HIPContextLight.h, sycl: *header}
  ATen/cuda/CUDAUtils.h: {hip: ATen/hip/HIPUtils.h, sycl: *header}
  ATen/cuda/Exceptions.h: {hip: ATen/hip/Exceptions.h, sycl: *header}
  ATen/cuda/Atomic.cuh: {hip: ATen/hip/Atomic.cuh, sycl: *header}
  ATen/cuda/CUDAApplyUtils.cuh: {hip: ATen/hip/HIPApplyUtils.cuh, sycl: {name: ATen/ceil_div.h, include: decuda/pytorch.h}}
  ATen/cuda/detail/KernelUtils.h: {hip: ATen/hip/detail/KernelUtils.h, portable: pytorch/kernel_loop.cuh}
  THC/THCAtomics.cuh: {hip: ATen/hip/Atomic.cuh, sycl: *header}
  c10/cuda/CUDAException.h: {hip: c10/hip/HIPException.h, sycl: *header}
  c10/cuda/CUDAFunctions.h: {hip: c10/hip/HIPFunctions.h, sycl: *header}
  c10/cuda/CUDAGuard.h: {hip: c10/hip/HIPGuard.h, sycl: *header}
  c10/cuda/CUDAStream.h: {hip: c10/hip/HIPStream.h, sycl: *header}

types:
  c10::cuda::CUDAStream:
    hip: c10::cuda::CUDAStream
    sycl: decuda::pytorch::Stream
    members: [stream, unwrap, device, device_index, id, query, synchronize]
  c10::cuda::CUDAGuard:
    hip: c10::cuda::CUDAGuard
    sycl: decuda::pytorch::DeviceGuard
    members: [set_device, reset_device, set_index, original_device, current_device]
  c10::cuda::OptionalCUDAGuard:
    hip: c10::cuda::OptionalCUDAGuard
    sycl: decuda::pytorch::OptionalDeviceGuard
    members: [set_device, reset_device, set_index]
  c10::cuda::CUDAStreamGuard: {hip: c10::cuda::CUDAStreamGuard, sycl: c10::StreamGuard, members: [reset_stream]}
  # PyTorch declares it only for nvcc and hipcc.
  at::RestrictPtrTraits: {hip: at::RestrictPtrTraits, sycl: at::DefaultPtrTraits}
  torch::RestrictPtrTraits: {hip: torch::RestrictPtrTraits, sycl: torch::DefaultPtrTraits}

constants:
  c10::kCUDA: {hip: c10::kCUDA, sycl: c10::kXPU}

macros:
  # The output's warps have 32 lanes, whatever a wavefront has.
  C10_WARP_SIZE: {hip: "32", sycl: C10_WARP_SIZE}
  CUDA_KERNEL_ASSERT: {hip: CUDA_KERNEL_ASSERT, sycl: SYCL_KERNEL_ASSERT}
  C10_LAUNCH_BOUNDS_0: {hip: C10_LAUNCH_BOUNDS_0, sycl: ""}
  C10_LAUNCH_BOUNDS_1: {hip: C10_LAUNCH_BOUNDS_1, sycl: {call: " "}}
  C10_LAUNCH_BOUNDS_2: {hip: C10_LAUNCH_BOUNDS_2, sycl: {call: " "}}

members:
  at::TensorBase::is_cuda: &is_cuda {hip: is_cuda, sycl: is_xpu}
  c10::Device::is_cuda: *is_cuda
  c10::TensorImpl::is_cuda: *is_cuda
  at::DeprecatedTypeProperties::is_cuda: {hip: is_cuda, sycl: {call: "($this.device_type() == c10::kXPU)"}}
  at::Tensor::cuda: {hip: cuda, sycl: {call: "$this.to(c10::kXPU)"}}
  # TORCH_LIBRARY_IMPL puts the scope before such a name, so only the name changes.
  c10::DeviceType::CUDA: &key {hip: CUDA, sycl: XPU}
  c10::DispatchKey::CUDA: *key
  c10::Backend::CUDA: *key
  c10::DispatchKey::AutogradCUDA: {hip: AutogradCUDA, sycl: AutogradXPU}
  c10::DispatchKey::AutocastCUDA: {hip: AutocastCUDA, sycl: AutocastXPU}
  c10::DispatchKey::SparseCUDA: {hip: SparseCUDA, sycl: SparseXPU}
  c10::DispatchKey::QuantizedCUDA: {hip: QuantizedCUDA, sycl: QuantizedXPU}

functions:
  c10::cuda::getCurrentCUDAStream: {hip: c10::cuda::getCurrentCUDAStream, sycl: decuda::pytorch::current_stream}
  c10::cuda::getDefaultCUDAStream:
    hip: c10::cuda::getDefaultCUDAStream
    sycl:
      name: decuda::pytorch::current_stream
      caveat: PyTorch names no default stream for XPU, so this is the current one
      hint: Keep the stream that is current at the start, if the program changes it
  c10::cuda::getStreamFromPool: {hip: c10::cuda::getStreamFromPool, sycl: decuda::pytorch::stream_from_pool}
  c10::cuda::setCurrentCUDAStream: {hip: c10::cuda::setCurrentCUDAStream, sycl: c10::xpu::setCurrentXPUStream}
  c10::cuda::device_count: {hip: c10::cuda::device_count, sycl: c10::xpu::device_count}
  c10::cuda::current_device: {hip: c10::cuda::current_device, sycl: c10::xpu::current_device}
  c10::cuda::set_device: {hip: c10::cuda::set_device, sycl: c10::xpu::set_device}
  c10::cuda::device_synchronize: {hip: c10::cuda::device_synchronize, sycl: c10::xpu::syncStreamsOnDevice}
  at::cuda::is_available: {hip: at::cuda::is_available, sycl: at::xpu::is_available}
  at::cuda::getNumGPUs: {hip: at::cuda::getNumGPUs, sycl: c10::xpu::device_count}
  at::cuda::warp_size: {hip+sycl: {call: "32"}}
  at::cuda::getCurrentDeviceProperties: {hip: at::cuda::getCurrentDeviceProperties, sycl: decuda::pytorch::properties}
  at::cuda::getDeviceProperties: {hip: at::cuda::getDeviceProperties, sycl: decuda::pytorch::properties}
  at::cuda::ATenCeilDiv: {hip: at::cuda::ATenCeilDiv, sycl: at::ceil_div}
  at::cuda::getCurrentCUDABlasHandle:
    hip: at::cuda::getCurrentCUDABlasHandle
    sycl: &no_handle {unsupported: PyTorch has no such handle for XPU, hint: "Create a handle of your own and set its stream, or call an operator such as at::mm"}
  at::cuda::getCurrentCUDASparseHandle: {hip: at::cuda::getCurrentCUDASparseHandle, sycl: *no_handle}
  torch::cuda::is_available: {hip: torch::cuda::is_available, sycl: torch::xpu::is_available}
  torch::cuda::device_count: {hip: torch::cuda::device_count, sycl: torch::xpu::device_count}
  torch::cuda::synchronize: {hip: torch::cuda::synchronize, sycl: c10::xpu::syncStreamsOnDevice}
  C10_CUDA_CHECK: {hip: C10_CUDA_CHECK, sycl: decuda::pytorch::check}
  AT_CUDA_CHECK: {hip: AT_CUDA_CHECK, sycl: decuda::pytorch::check}
  C10_CUDA_KERNEL_LAUNCH_CHECK: {hip: C10_CUDA_KERNEL_LAUNCH_CHECK, sycl: decuda::pytorch::check_launch}
  gpuAtomicAdd: {is: [atomic], hip: gpuAtomicAdd, sycl: decuda::atomic_add}
  gpuAtomicAddNoReturn: {is: [atomic], hip: gpuAtomicAddNoReturn, sycl: decuda::atomic_add}
  gpuAtomicMax: {is: [atomic], hip: gpuAtomicMax, sycl: decuda::pytorch::atomic_max}
  gpuAtomicMin: {is: [atomic], hip: gpuAtomicMin, sycl: decuda::pytorch::atomic_min}

# Sharing with graphics APIs and other processes.
schema: 1
family: interop
defaults:
  is: [host-only]
functions:
  cudaDestroyExternalMemory:
    hip: hipDestroyExternalMemory
    sycl: &sycl_cudaDestroyExternalMemory
      unsupported: "External memory and semaphores are not migrated"
      hint: "Use import_external_memory and import_external_semaphore of the extension sycl_ext_oneapi_bindless_images"
    opencl: &opencl_cudaDestroyExternalMemory
      unsupported: "External memory and semaphores are not migrated"
      hint: "Use cl_khr_external_memory and cl_khr_external_semaphore"
    rust: &rust_cudaDestroyExternalMemory
      unsupported: "External memory and semaphores are not migrated"
      hint: "Copy the data through host memory"
  cudaDestroyExternalSemaphore:
    hip: hipDestroyExternalSemaphore
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaDeviceGetNvSciSyncAttributes:
    hip: &hip_cudaDeviceGetNvSciSyncAttributes
      unsupported: "NvSci exists only on NVIDIA's embedded platforms"
      hint: "Share the object through a file descriptor"
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryGetMappedBuffer:
    hip: hipExternalMemoryGetMappedBuffer
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryGetMappedMipmappedArray:
    hip: {name: hipExternalMemoryGetMappedMipmappedArray, since: "7.1"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaGLGetDevices:
    hip: {name: hipGLGetDevices, include: decuda/gl_interop.h}
    sycl: &sycl_cudaGLGetDevices
      unsupported: "SYCL cannot map OpenGL objects"
      hint: "Copy the data to the host with sycl::queue::memcpy, and upload it with glBufferSubData or glTexSubImage2D"
    opencl: &opencl_cudaGLGetDevices
      unsupported: "Sharing with OpenGL is not migrated"
      hint: "Use clCreateFromGLBuffer of cl_khr_gl_sharing, or copy through the host"
    rust: &rust_cudaGLGetDevices
      unsupported: "The Rust runtime cannot map OpenGL objects"
      hint: "Copy the data through host memory, with glBufferSubData or glTexSubImage2D"
  cudaGLMapBufferObject:
    hip: &hip_cudaGLMapBufferObject
      unsupported: "HIP lacks CUDA's first OpenGL interface"
      hint: "Use hipGraphicsGLRegisterBuffer and hipGraphicsMapResources"
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLMapBufferObjectAsync:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLRegisterBufferObject:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLSetBufferObjectMapFlags:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLSetGLDevice:
    hip: hipSetDevice
    sycl+opencl: {name: decuda::set_device, include: decuda/device.h}
    rust: decuda::device::select
  cudaGLUnmapBufferObject:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLUnmapBufferObjectAsync:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLUnregisterBufferObject:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsGLRegisterBuffer:
    hip: {name: decuda::register_gl_buffer, include: decuda/gl_interop.h}
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsGLRegisterImage:
    hip: {name: decuda::register_gl_image, include: decuda/gl_interop.h}
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsMapResources:
    hip: hipGraphicsMapResources
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsResourceGetMappedMipmappedArray:
    hip:
      unsupported: "HIP maps one level of an image at a time"
      hint: "Call hipGraphicsSubResourceGetMappedArray for each level"
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsResourceGetMappedPointer:
    hip: hipGraphicsResourceGetMappedPointer
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsResourceSetMapFlags:
    hip: {name: decuda::set_map_flags, include: decuda/ignored_calls.h}
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsSubResourceGetMappedArray:
    hip: hipGraphicsSubResourceGetMappedArray
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsUnmapResources:
    hip: hipGraphicsUnmapResources
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsUnregisterResource:
    hip: hipGraphicsUnregisterResource
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaImportExternalMemory:
    hip: hipImportExternalMemory
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaImportExternalSemaphore:
    hip: {name: hipImportExternalSemaphore, note: "ROCm 5.5 to 6.2 implement this only on Windows"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaIpcCloseMemHandle:
    hip: hipIpcCloseMemHandle
    sycl: &sycl_cudaIpcCloseMemHandle
      unsupported: "SYCL cannot share memory or events between processes"
      hint: "Copy through the operating system's shared memory, or use threads of one process"
    opencl: &opencl_cudaIpcCloseMemHandle
      unsupported: "OpenCL cannot share memory or events between processes"
      hint: "Copy through the operating system's shared memory, or use threads of one process"
    rust: &rust_cudaIpcCloseMemHandle
      unsupported: "The Rust runtime cannot share memory or events between processes"
      hint: "Pass the data through a pipe or a mapped file"
  cudaIpcGetEventHandle:
    hip: hipIpcGetEventHandle
    sycl: *sycl_cudaIpcCloseMemHandle
    opencl: *opencl_cudaIpcCloseMemHandle
    rust: *rust_cudaIpcCloseMemHandle
  cudaIpcGetMemHandle:
    hip: hipIpcGetMemHandle
    sycl: *sycl_cudaIpcCloseMemHandle
    opencl: *opencl_cudaIpcCloseMemHandle
    rust: *rust_cudaIpcCloseMemHandle
  cudaIpcOpenEventHandle:
    hip: hipIpcOpenEventHandle
    sycl: *sycl_cudaIpcCloseMemHandle
    opencl: *opencl_cudaIpcCloseMemHandle
    rust: *rust_cudaIpcCloseMemHandle
  cudaIpcOpenMemHandle:
    hip: hipIpcOpenMemHandle
    sycl: *sycl_cudaIpcCloseMemHandle
    opencl: *opencl_cudaIpcCloseMemHandle
    rust: *rust_cudaIpcCloseMemHandle
  cudaSignalExternalSemaphoresAsync:
    hip:
      name: hipSignalExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipSignalExternalSemaphoresAsync($0, $1, $2, 0)"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaWaitExternalSemaphoresAsync:
    hip:
      name: hipWaitExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipWaitExternalSemaphoresAsync($0, $1, $2, 0)"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
types:
  # Where CUDA's name is a tag, so is HIP's here: programs write `struct` before it.
  cudaGraphicsResource:
    hip: _hipGraphicsResource
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsResource_t:
    hip: hipGraphicsResource_t
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  CUexternalMemory_st:
    hip: &hip_CUexternalMemory_st
      unsupported: "HIP's handle does not point to a struct"
      hint: "Use the typedef of the handle"
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemory_t:
    hip: hipExternalMemory_t
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  CUexternalSemaphore_st:
    hip: *hip_CUexternalMemory_st
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphore_t:
    hip: hipExternalSemaphore_t
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaGraphicsRegisterFlags:
    hip: hipGraphicsRegisterFlags
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsMapFlags:
    hip: hipGraphicsRegisterFlags
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsCubeFace:
    hip: &hip_cudaGraphicsCubeFace
      unsupported: "HIP has no names for the faces of a cube map"
      hint: "Use the index: 0 to 5 for +x, -x, +y, -y, +z, -z"
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaExternalMemoryHandleType:
    hip: hipExternalMemoryHandleType_enum
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleDesc:
    hip: hipExternalMemoryHandleDesc_st
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
    members: [type, handle, fd, win32, name, size, flags]
  cudaExternalMemoryBufferDesc:
    hip: hipExternalMemoryBufferDesc_st
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
    members: [offset, size, flags]
  cudaExternalMemoryMipmappedArrayDesc:
    hip: {name: hipExternalMemoryMipmappedArrayDesc, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
    members: [offset, formatDesc, extent, flags, numLevels]
  cudaExternalSemaphoreHandleType:
    hip: hipExternalSemaphoreHandleType_enum
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleDesc:
    hip: hipExternalSemaphoreHandleDesc_st
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
    members: [type, handle, fd, win32, name, flags]
  cudaExternalSemaphoreSignalParams:
    hip: hipExternalSemaphoreSignalParams_st
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
    members: [params, fence, value, reserved, keyedMutex, key, flags]
  cudaExternalSemaphoreWaitParams:
    hip: hipExternalSemaphoreWaitParams_st
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
    members: [params, fence, value, reserved, keyedMutex, key, timeoutMs, flags]
  cudaGLDeviceList:
    hip: {name: hipGLDeviceList, include: decuda/gl_interop.h}
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLMapFlags:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
members:
  cudaExternalMemoryHandleDesc::nvSciBufObject:
    hip: {name: nvSciBufObject, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleDesc::reserved:
    hip: {name: reserved, since: "6.0"}
    sycl: &sycl_cudaExternalMemoryHandleDesc_reserved
      unsupported: "The SYCL version of this struct has no reserved space"
      hint: "Clear the whole struct with = {} or memset"
    opencl: &opencl_cudaExternalMemoryHandleDesc_reserved
      unsupported: "The OpenCL version of this struct has no reserved space"
      hint: "Clear the whole struct with = {} or memset"
    rust: {unsupported: "The struct is not migrated", hint: "Remove its use"}
  cudaExternalMemoryBufferDesc::reserved:
    hip: {name: reserved, since: "6.0"}
    sycl: *sycl_cudaExternalMemoryHandleDesc_reserved
    opencl: *opencl_cudaExternalMemoryHandleDesc_reserved
    rust: {unsupported: "The struct is not migrated", hint: "Remove its use"}
  cudaExternalMemoryMipmappedArrayDesc::reserved:
    hip:
      unsupported: "HIP lays out its reserved space differently"
      hint: "Clear the whole struct with = {} or memset"
    sycl: *sycl_cudaExternalMemoryHandleDesc_reserved
    opencl: *opencl_cudaExternalMemoryHandleDesc_reserved
    rust: {unsupported: "The struct is not migrated", hint: "Remove its use"}
  cudaExternalSemaphoreHandleDesc::nvSciSyncObj:
    hip: *hip_cudaDeviceGetNvSciSyncAttributes
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleDesc::reserved:
    hip: {name: reserved, since: "6.0"}
    sycl: *sycl_cudaExternalMemoryHandleDesc_reserved
    opencl: *opencl_cudaExternalMemoryHandleDesc_reserved
    rust: {unsupported: "The struct is not migrated", hint: "Remove its use"}
  cudaExternalSemaphoreSignalParams::nvSciSync:
    hip: {name: nvSciSync, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreWaitParams::nvSciSync:
    hip: {name: nvSciSync, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
constants:
  cudaExternalMemoryDedicated:
    hip: {name: hipExternalMemoryDedicated, since: "5.5"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync:
    hip: *hip_cudaDeviceGetNvSciSyncAttributes
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync:
    hip: *hip_cudaDeviceGetNvSciSyncAttributes
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaNvSciSyncAttrSignal:
    hip: *hip_cudaDeviceGetNvSciSyncAttributes
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaNvSciSyncAttrWait:
    hip: *hip_cudaDeviceGetNvSciSyncAttributes
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaGraphicsRegisterFlagsNone:
    hip: hipGraphicsRegisterFlagsNone
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsRegisterFlagsReadOnly:
    hip: hipGraphicsRegisterFlagsReadOnly
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsRegisterFlagsWriteDiscard:
    hip: hipGraphicsRegisterFlagsWriteDiscard
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsRegisterFlagsSurfaceLoadStore:
    hip: hipGraphicsRegisterFlagsSurfaceLoadStore
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsRegisterFlagsTextureGather:
    hip: hipGraphicsRegisterFlagsTextureGather
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsMapFlagsNone:
    hip: hipGraphicsRegisterFlagsNone
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsMapFlagsReadOnly:
    hip: hipGraphicsRegisterFlagsReadOnly
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsMapFlagsWriteDiscard:
    hip: hipGraphicsRegisterFlagsWriteDiscard
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsCubeFacePositiveX:
    hip: *hip_cudaGraphicsCubeFace
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsCubeFaceNegativeX:
    hip: *hip_cudaGraphicsCubeFace
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsCubeFacePositiveY:
    hip: *hip_cudaGraphicsCubeFace
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsCubeFaceNegativeY:
    hip: *hip_cudaGraphicsCubeFace
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsCubeFacePositiveZ:
    hip: *hip_cudaGraphicsCubeFace
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGraphicsCubeFaceNegativeZ:
    hip: *hip_cudaGraphicsCubeFace
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaExternalMemoryHandleTypeOpaqueFd:
    hip: hipExternalMemoryHandleTypeOpaqueFd
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeOpaqueWin32:
    hip: hipExternalMemoryHandleTypeOpaqueWin32
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt:
    hip: hipExternalMemoryHandleTypeOpaqueWin32Kmt
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeD3D12Heap:
    hip: hipExternalMemoryHandleTypeD3D12Heap
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeD3D12Resource:
    hip: hipExternalMemoryHandleTypeD3D12Resource
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeD3D11Resource:
    hip: hipExternalMemoryHandleTypeD3D11Resource
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeD3D11ResourceKmt:
    hip: hipExternalMemoryHandleTypeD3D11ResourceKmt
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeNvSciBuf:
    hip: {name: hipExternalMemoryHandleTypeNvSciBuf, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeOpaqueFd:
    hip: hipExternalSemaphoreHandleTypeOpaqueFd
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeOpaqueWin32:
    hip: hipExternalSemaphoreHandleTypeOpaqueWin32
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt:
    hip: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeD3D12Fence:
    hip: hipExternalSemaphoreHandleTypeD3D12Fence
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeD3D11Fence:
    hip: {name: hipExternalSemaphoreHandleTypeD3D11Fence, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeNvSciSync:
    hip: {name: hipExternalSemaphoreHandleTypeNvSciSync, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeKeyedMutex:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutex, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutexKmt, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, since: "6.0"}
    sycl: *sycl_cudaDestroyExternalMemory
    opencl: *opencl_cudaDestroyExternalMemory
    rust: *rust_cudaDestroyExternalMemory
  cudaGLDeviceListAll:
    hip: {name: hipGLDeviceListAll, include: decuda/gl_interop.h}
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLDeviceListCurrentFrame:
    hip: {name: hipGLDeviceListCurrentFrame, include: decuda/gl_interop.h}
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLDeviceListNextFrame:
    hip: {name: hipGLDeviceListNextFrame, include: decuda/gl_interop.h}
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLMapFlagsNone:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLMapFlagsReadOnly:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices
  cudaGLMapFlagsWriteDiscard:
    hip: *hip_cudaGLMapBufferObject
    sycl: *sycl_cudaGLGetDevices
    opencl: *opencl_cudaGLGetDevices
    rust: *rust_cudaGLGetDevices

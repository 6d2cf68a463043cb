# Sharing with graphics APIs and other processes.
schema: 1
family: interop

functions:
  cudaDestroyExternalMemory:
    hip: hipDestroyExternalMemory
    sycl: &sycl_external {unsupported: "External memory and semaphores are not migrated", hint: "Use import_external_memory and import_external_semaphore of the extension sycl_ext_oneapi_bindless_images"}
    opencl: &opencl_cudaDestroyExternalMemory {unsupported: "External memory and semaphores are not migrated", hint: "Use cl_khr_external_memory and cl_khr_external_semaphore"}
  cudaDestroyExternalSemaphore: {hip: hipDestroyExternalSemaphore, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaDeviceGetNvSciSyncAttributes:
    hip: &nvsci {unsupported: "NvSci exists only on NVIDIA's embedded platforms", hint: "Share the object through a file descriptor"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalMemoryGetMappedBuffer: {hip: hipExternalMemoryGetMappedBuffer, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalMemoryGetMappedMipmappedArray:
    hip: {name: hipExternalMemoryGetMappedMipmappedArray, since: "7.1"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaGLGetDevices:
    hip: {name: hipGLGetDevices, include: decuda/gl_interop.h}
    sycl: &sycl_graphics {unsupported: "SYCL cannot map OpenGL objects", hint: "Copy the data to the host with sycl::queue::memcpy, and upload it with glBufferSubData or glTexSubImage2D"}
    opencl: &opencl_cudaGLGetDevices {unsupported: "Sharing with OpenGL is not migrated", hint: "Use clCreateFromGLBuffer of cl_khr_gl_sharing, or copy through the host"}
  cudaGLMapBufferObject:
    hip: &old_gl {unsupported: "HIP lacks CUDA's first OpenGL interface", hint: "Use hipGraphicsGLRegisterBuffer and hipGraphicsMapResources"}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGLMapBufferObjectAsync: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLRegisterBufferObject: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLSetBufferObjectMapFlags: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLSetGLDevice:
    hip: hipSetDevice
    sycl: {name: "decuda::set_device", include: decuda/device.h}
    opencl: {name: "decuda::set_device", include: decuda/device.h}
  cudaGLUnmapBufferObject: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLUnmapBufferObjectAsync: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLUnregisterBufferObject: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsGLRegisterBuffer:
    hip: {name: "decuda::register_gl_buffer", include: decuda/gl_interop.h}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGraphicsGLRegisterImage:
    hip: {name: "decuda::register_gl_image", include: decuda/gl_interop.h}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGraphicsMapResources: {hip: hipGraphicsMapResources, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsResourceGetMappedMipmappedArray:
    hip: {unsupported: "HIP maps one level of an image at a time", hint: "Call hipGraphicsSubResourceGetMappedArray for each level"}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGraphicsResourceGetMappedPointer: {hip: hipGraphicsResourceGetMappedPointer, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsResourceSetMapFlags:
    hip: {name: "decuda::set_map_flags", include: decuda/ignored_calls.h}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGraphicsSubResourceGetMappedArray: {hip: hipGraphicsSubResourceGetMappedArray, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsUnmapResources: {hip: hipGraphicsUnmapResources, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsUnregisterResource: {hip: hipGraphicsUnregisterResource, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaImportExternalMemory: {hip: hipImportExternalMemory, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaImportExternalSemaphore:
    hip: {name: hipImportExternalSemaphore, note: "ROCm 5.5 to 6.2 implement this only on Windows"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaIpcCloseMemHandle:
    hip: hipIpcCloseMemHandle
    sycl: &sycl_ipc {unsupported: "SYCL cannot share memory or events between processes", hint: "Copy through the operating system's shared memory, or use threads of one process"}
    opencl: &opencl_cudaIpcCloseMemHandle {unsupported: "OpenCL cannot share memory or events between processes", hint: "Copy through the operating system's shared memory, or use threads of one process"}
  cudaIpcGetEventHandle: {hip: hipIpcGetEventHandle, sycl: *sycl_ipc, opencl: *opencl_cudaIpcCloseMemHandle}
  cudaIpcGetMemHandle: {hip: hipIpcGetMemHandle, sycl: *sycl_ipc, opencl: *opencl_cudaIpcCloseMemHandle}
  cudaIpcOpenEventHandle: {hip: hipIpcOpenEventHandle, sycl: *sycl_ipc, opencl: *opencl_cudaIpcCloseMemHandle}
  cudaIpcOpenMemHandle: {hip: hipIpcOpenMemHandle, sycl: *sycl_ipc, opencl: *opencl_cudaIpcCloseMemHandle}
  cudaSignalExternalSemaphoresAsync:
    hip:
      name: hipSignalExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipSignalExternalSemaphoresAsync($0, $1, $2, 0)"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaWaitExternalSemaphoresAsync:
    hip:
      name: hipWaitExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipWaitExternalSemaphoresAsync($0, $1, $2, 0)"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory

# Where CUDA's name is a tag, so is HIP's here: programs write `struct` before it.
types:
  cudaGraphicsResource: {hip: _hipGraphicsResource, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsResource_t: {hip: hipGraphicsResource_t, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  CUexternalMemory_st:
    hip: &void_handles {unsupported: "HIP's handle does not point to a struct", hint: "Use the typedef of the handle"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalMemory_t: {hip: hipExternalMemory_t, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  CUexternalSemaphore_st: {hip: *void_handles, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalSemaphore_t: {hip: hipExternalSemaphore_t, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaGraphicsRegisterFlags: {hip: hipGraphicsRegisterFlags, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsMapFlags: {hip: hipGraphicsRegisterFlags, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsCubeFace:
    hip: &cube_faces {unsupported: "HIP has no names for the faces of a cube map", hint: "Use the index: 0 to 5 for +x, -x, +y, -y, +z, -z"}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaExternalMemoryHandleType: {hip: hipExternalMemoryHandleType_enum, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalMemoryHandleDesc:
    hip: hipExternalMemoryHandleDesc_st
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
    members: [type, handle, fd, win32, name, size, flags]
  cudaExternalMemoryBufferDesc:
    hip: hipExternalMemoryBufferDesc_st
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
    members: [offset, size, flags]
  cudaExternalMemoryMipmappedArrayDesc:
    hip: {name: hipExternalMemoryMipmappedArrayDesc, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
    members: [offset, formatDesc, extent, flags, numLevels]
  cudaExternalSemaphoreHandleType: {hip: hipExternalSemaphoreHandleType_enum, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalSemaphoreHandleDesc:
    hip: hipExternalSemaphoreHandleDesc_st
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
    members: [type, handle, fd, win32, name, flags]
  cudaExternalSemaphoreSignalParams:
    hip: hipExternalSemaphoreSignalParams_st
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
    members: [params, fence, value, reserved, keyedMutex, key, flags]
  cudaExternalSemaphoreWaitParams:
    hip: hipExternalSemaphoreWaitParams_st
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
    members: [params, fence, value, reserved, keyedMutex, key, timeoutMs, flags]
  cudaGLDeviceList: {hip: {name: hipGLDeviceList, include: decuda/gl_interop.h}, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLMapFlags: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}

members:
  cudaExternalMemoryHandleDesc::nvSciBufObject:
    hip: {name: nvSciBufObject, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalMemoryHandleDesc::reserved:
    hip: {name: reserved, since: "6.0"}
    sycl: &sycl_reserved {unsupported: "The SYCL version of this struct has no reserved space", hint: "Clear the whole struct with = {} or memset"}
    opencl: &opencl_reserved {unsupported: "The OpenCL version of this struct has no reserved space", hint: "Clear the whole struct with = {} or memset"}
  cudaExternalMemoryBufferDesc::reserved: {hip: {name: reserved, since: "6.0"}, sycl: *sycl_reserved, opencl: *opencl_reserved}
  cudaExternalMemoryMipmappedArrayDesc::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
    sycl: *sycl_reserved
    opencl: *opencl_reserved
  cudaExternalSemaphoreHandleDesc::nvSciSyncObj: {hip: *nvsci, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalSemaphoreHandleDesc::reserved: {hip: {name: reserved, since: "6.0"}, sycl: *sycl_reserved, opencl: *opencl_reserved}
  cudaExternalSemaphoreSignalParams::nvSciSync: {hip: {name: nvSciSync, since: "6.0"}, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalSemaphoreWaitParams::nvSciSync: {hip: {name: nvSciSync, since: "6.0"}, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}

constants:
  cudaExternalMemoryDedicated: {hip: {name: hipExternalMemoryDedicated, since: "5.5"}, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync: {hip: *nvsci, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync: {hip: *nvsci, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaNvSciSyncAttrSignal: {hip: *nvsci, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaNvSciSyncAttrWait: {hip: *nvsci, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaGraphicsRegisterFlagsNone: {hip: hipGraphicsRegisterFlagsNone, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsRegisterFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsRegisterFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsRegisterFlagsSurfaceLoadStore:
    hip: hipGraphicsRegisterFlagsSurfaceLoadStore
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGraphicsRegisterFlagsTextureGather: {hip: hipGraphicsRegisterFlagsTextureGather, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsMapFlagsNone: {hip: hipGraphicsRegisterFlagsNone, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsMapFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsMapFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsCubeFacePositiveX: {hip: *cube_faces, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsCubeFaceNegativeX: {hip: *cube_faces, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsCubeFacePositiveY: {hip: *cube_faces, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsCubeFaceNegativeY: {hip: *cube_faces, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsCubeFacePositiveZ: {hip: *cube_faces, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGraphicsCubeFaceNegativeZ: {hip: *cube_faces, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaExternalMemoryHandleTypeOpaqueFd: {hip: hipExternalMemoryHandleTypeOpaqueFd, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalMemoryHandleTypeOpaqueWin32: {hip: hipExternalMemoryHandleTypeOpaqueWin32, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt:
    hip: hipExternalMemoryHandleTypeOpaqueWin32Kmt
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeD3D12Heap: {hip: hipExternalMemoryHandleTypeD3D12Heap, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalMemoryHandleTypeD3D12Resource:
    hip: hipExternalMemoryHandleTypeD3D12Resource
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeD3D11Resource:
    hip: hipExternalMemoryHandleTypeD3D11Resource
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeD3D11ResourceKmt:
    hip: hipExternalMemoryHandleTypeD3D11ResourceKmt
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalMemoryHandleTypeNvSciBuf:
    hip: {name: hipExternalMemoryHandleTypeNvSciBuf, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeOpaqueFd: {hip: hipExternalSemaphoreHandleTypeOpaqueFd, sycl: *sycl_external, opencl: *opencl_cudaDestroyExternalMemory}
  cudaExternalSemaphoreHandleTypeOpaqueWin32:
    hip: hipExternalSemaphoreHandleTypeOpaqueWin32
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt:
    hip: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeD3D12Fence:
    hip: hipExternalSemaphoreHandleTypeD3D12Fence
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeD3D11Fence:
    hip: {name: hipExternalSemaphoreHandleTypeD3D11Fence, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeNvSciSync:
    hip: {name: hipExternalSemaphoreHandleTypeNvSciSync, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeKeyedMutex:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutex, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutexKmt, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, since: "6.0"}
    sycl: *sycl_external
    opencl: *opencl_cudaDestroyExternalMemory
  cudaGLDeviceListAll: {hip: {name: hipGLDeviceListAll, include: decuda/gl_interop.h}, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLDeviceListCurrentFrame:
    hip: {name: hipGLDeviceListCurrentFrame, include: decuda/gl_interop.h}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGLDeviceListNextFrame:
    hip: {name: hipGLDeviceListNextFrame, include: decuda/gl_interop.h}
    sycl: *sycl_graphics
    opencl: *opencl_cudaGLGetDevices
  cudaGLMapFlagsNone: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLMapFlagsReadOnly: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}
  cudaGLMapFlagsWriteDiscard: {hip: *old_gl, sycl: *sycl_graphics, opencl: *opencl_cudaGLGetDevices}

# Sharing with graphics APIs and other processes.
schema: 1
family: interop

functions:
  cudaDestroyExternalMemory:
    hip: hipDestroyExternalMemory
    sycl: &sycl_external {unsupported: "External memory and semaphores are not migrated", hint: "Use import_external_memory and import_external_semaphore of the extension sycl_ext_oneapi_bindless_images"}
  cudaDestroyExternalSemaphore: {hip: hipDestroyExternalSemaphore, sycl: *sycl_external}
  cudaDeviceGetNvSciSyncAttributes:
    hip: &nvsci {unsupported: "NvSci exists only on NVIDIA's embedded platforms", hint: "Share the object through a file descriptor"}
    sycl: *sycl_external
  cudaExternalMemoryGetMappedBuffer: {hip: hipExternalMemoryGetMappedBuffer, sycl: *sycl_external}
  cudaExternalMemoryGetMappedMipmappedArray:
    hip: {name: hipExternalMemoryGetMappedMipmappedArray, since: "7.1"}
    sycl: *sycl_external
  cudaGLGetDevices:
    hip: {name: hipGLGetDevices, include: decuda/gl_interop.h}
    sycl: &sycl_graphics {unsupported: "SYCL cannot map OpenGL objects", hint: "Copy the data to the host with sycl::queue::memcpy, and upload it with glBufferSubData or glTexSubImage2D"}
  cudaGLMapBufferObject:
    hip: &old_gl {unsupported: "HIP lacks CUDA's first OpenGL interface", hint: "Use hipGraphicsGLRegisterBuffer and hipGraphicsMapResources"}
    sycl: *sycl_graphics
  cudaGLMapBufferObjectAsync: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGLRegisterBufferObject: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGLSetBufferObjectMapFlags: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGLSetGLDevice: {hip: hipSetDevice, sycl: {name: "decuda::set_device", include: decuda/device.h}}
  cudaGLUnmapBufferObject: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGLUnmapBufferObjectAsync: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGLUnregisterBufferObject: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGraphicsGLRegisterBuffer:
    hip: {name: "decuda::register_gl_buffer", include: decuda/gl_interop.h}
    sycl: *sycl_graphics
  cudaGraphicsGLRegisterImage:
    hip: {name: "decuda::register_gl_image", include: decuda/gl_interop.h}
    sycl: *sycl_graphics
  cudaGraphicsMapResources: {hip: hipGraphicsMapResources, sycl: *sycl_graphics}
  cudaGraphicsResourceGetMappedMipmappedArray:
    hip: {unsupported: "HIP maps one level of an image at a time", hint: "Call hipGraphicsSubResourceGetMappedArray for each level"}
    sycl: *sycl_graphics
  cudaGraphicsResourceGetMappedPointer: {hip: hipGraphicsResourceGetMappedPointer, sycl: *sycl_graphics}
  cudaGraphicsResourceSetMapFlags:
    hip: {name: "decuda::set_map_flags", include: decuda/ignored_calls.h}
    sycl: *sycl_graphics
  cudaGraphicsSubResourceGetMappedArray: {hip: hipGraphicsSubResourceGetMappedArray, sycl: *sycl_graphics}
  cudaGraphicsUnmapResources: {hip: hipGraphicsUnmapResources, sycl: *sycl_graphics}
  cudaGraphicsUnregisterResource: {hip: hipGraphicsUnregisterResource, sycl: *sycl_graphics}
  cudaImportExternalMemory: {hip: hipImportExternalMemory, sycl: *sycl_external}
  cudaImportExternalSemaphore:
    hip: {name: hipImportExternalSemaphore, note: "ROCm 5.5 to 6.2 implement this only on Windows"}
    sycl: *sycl_external
  cudaIpcCloseMemHandle:
    hip: hipIpcCloseMemHandle
    sycl: &sycl_ipc {unsupported: "SYCL cannot share memory or events between processes", hint: "Copy through the operating system's shared memory, or use threads of one process"}
  cudaIpcGetEventHandle: {hip: hipIpcGetEventHandle, sycl: *sycl_ipc}
  cudaIpcGetMemHandle: {hip: hipIpcGetMemHandle, sycl: *sycl_ipc}
  cudaIpcOpenEventHandle: {hip: hipIpcOpenEventHandle, sycl: *sycl_ipc}
  cudaIpcOpenMemHandle: {hip: hipIpcOpenMemHandle, sycl: *sycl_ipc}
  cudaSignalExternalSemaphoresAsync:
    hip:
      name: hipSignalExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipSignalExternalSemaphoresAsync($0, $1, $2, 0)"}
    sycl: *sycl_external
  cudaWaitExternalSemaphoresAsync:
    hip:
      name: hipWaitExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipWaitExternalSemaphoresAsync($0, $1, $2, 0)"}
    sycl: *sycl_external

# Where CUDA's name is a tag, so is HIP's here: programs write `struct` before it.
types:
  cudaGraphicsResource: {hip: _hipGraphicsResource, sycl: *sycl_graphics}
  cudaGraphicsResource_t: {hip: hipGraphicsResource_t, sycl: *sycl_graphics}
  CUexternalMemory_st:
    hip: &void_handles {unsupported: "HIP's handle does not point to a struct", hint: "Use the typedef of the handle"}
    sycl: *sycl_external
  cudaExternalMemory_t: {hip: hipExternalMemory_t, sycl: *sycl_external}
  CUexternalSemaphore_st: {hip: *void_handles, sycl: *sycl_external}
  cudaExternalSemaphore_t: {hip: hipExternalSemaphore_t, sycl: *sycl_external}
  cudaGraphicsRegisterFlags: {hip: hipGraphicsRegisterFlags, sycl: *sycl_graphics}
  cudaGraphicsMapFlags: {hip: hipGraphicsRegisterFlags, sycl: *sycl_graphics}
  cudaGraphicsCubeFace:
    hip: &cube_faces {unsupported: "HIP has no names for the faces of a cube map", hint: "Use the index: 0 to 5 for +x, -x, +y, -y, +z, -z"}
    sycl: *sycl_graphics
  cudaExternalMemoryHandleType: {hip: hipExternalMemoryHandleType_enum, sycl: *sycl_external}
  cudaExternalMemoryHandleDesc:
    hip: hipExternalMemoryHandleDesc_st
    sycl: *sycl_external
    members: [type, handle, fd, win32, name, size, flags]
  cudaExternalMemoryBufferDesc:
    hip: hipExternalMemoryBufferDesc_st
    sycl: *sycl_external
    members: [offset, size, flags]
  cudaExternalMemoryMipmappedArrayDesc:
    hip: {name: hipExternalMemoryMipmappedArrayDesc, since: "6.0"}
    sycl: *sycl_external
    members: [offset, formatDesc, extent, flags, numLevels]
  cudaExternalSemaphoreHandleType: {hip: hipExternalSemaphoreHandleType_enum, sycl: *sycl_external}
  cudaExternalSemaphoreHandleDesc:
    hip: hipExternalSemaphoreHandleDesc_st
    sycl: *sycl_external
    members: [type, handle, fd, win32, name, flags]
  cudaExternalSemaphoreSignalParams:
    hip: hipExternalSemaphoreSignalParams_st
    sycl: *sycl_external
    members: [params, fence, value, reserved, keyedMutex, key, flags]
  cudaExternalSemaphoreWaitParams:
    hip: hipExternalSemaphoreWaitParams_st
    sycl: *sycl_external
    members: [params, fence, value, reserved, keyedMutex, key, timeoutMs, flags]
  cudaGLDeviceList: {hip: {name: hipGLDeviceList, include: decuda/gl_interop.h}, sycl: *sycl_graphics}
  cudaGLMapFlags: {hip: *old_gl, sycl: *sycl_graphics}

members:
  cudaExternalMemoryHandleDesc::nvSciBufObject:
    hip: {name: nvSciBufObject, since: "6.0"}
    sycl: *sycl_external
  cudaExternalMemoryHandleDesc::reserved:
    hip: {name: reserved, since: "6.0"}
    sycl: &sycl_reserved {unsupported: "The SYCL version of this struct has no reserved space", hint: "Clear the whole struct with = {} or memset"}
  cudaExternalMemoryBufferDesc::reserved: {hip: {name: reserved, since: "6.0"}, sycl: *sycl_reserved}
  cudaExternalMemoryMipmappedArrayDesc::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
    sycl: *sycl_reserved
  cudaExternalSemaphoreHandleDesc::nvSciSyncObj: {hip: *nvsci, sycl: *sycl_external}
  cudaExternalSemaphoreHandleDesc::reserved: {hip: {name: reserved, since: "6.0"}, sycl: *sycl_reserved}
  cudaExternalSemaphoreSignalParams::nvSciSync: {hip: {name: nvSciSync, since: "6.0"}, sycl: *sycl_external}
  cudaExternalSemaphoreWaitParams::nvSciSync: {hip: {name: nvSciSync, since: "6.0"}, sycl: *sycl_external}

constants:
  cudaExternalMemoryDedicated: {hip: {name: hipExternalMemoryDedicated, since: "5.5"}, sycl: *sycl_external}
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync: {hip: *nvsci, sycl: *sycl_external}
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync: {hip: *nvsci, sycl: *sycl_external}
  cudaNvSciSyncAttrSignal: {hip: *nvsci, sycl: *sycl_external}
  cudaNvSciSyncAttrWait: {hip: *nvsci, sycl: *sycl_external}
  cudaGraphicsRegisterFlagsNone: {hip: hipGraphicsRegisterFlagsNone, sycl: *sycl_graphics}
  cudaGraphicsRegisterFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly, sycl: *sycl_graphics}
  cudaGraphicsRegisterFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard, sycl: *sycl_graphics}
  cudaGraphicsRegisterFlagsSurfaceLoadStore:
    hip: hipGraphicsRegisterFlagsSurfaceLoadStore
    sycl: *sycl_graphics
  cudaGraphicsRegisterFlagsTextureGather: {hip: hipGraphicsRegisterFlagsTextureGather, sycl: *sycl_graphics}
  cudaGraphicsMapFlagsNone: {hip: hipGraphicsRegisterFlagsNone, sycl: *sycl_graphics}
  cudaGraphicsMapFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly, sycl: *sycl_graphics}
  cudaGraphicsMapFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard, sycl: *sycl_graphics}
  cudaGraphicsCubeFacePositiveX: {hip: *cube_faces, sycl: *sycl_graphics}
  cudaGraphicsCubeFaceNegativeX: {hip: *cube_faces, sycl: *sycl_graphics}
  cudaGraphicsCubeFacePositiveY: {hip: *cube_faces, sycl: *sycl_graphics}
  cudaGraphicsCubeFaceNegativeY: {hip: *cube_faces, sycl: *sycl_graphics}
  cudaGraphicsCubeFacePositiveZ: {hip: *cube_faces, sycl: *sycl_graphics}
  cudaGraphicsCubeFaceNegativeZ: {hip: *cube_faces, sycl: *sycl_graphics}
  cudaExternalMemoryHandleTypeOpaqueFd: {hip: hipExternalMemoryHandleTypeOpaqueFd, sycl: *sycl_external}
  cudaExternalMemoryHandleTypeOpaqueWin32: {hip: hipExternalMemoryHandleTypeOpaqueWin32, sycl: *sycl_external}
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt:
    hip: hipExternalMemoryHandleTypeOpaqueWin32Kmt
    sycl: *sycl_external
  cudaExternalMemoryHandleTypeD3D12Heap: {hip: hipExternalMemoryHandleTypeD3D12Heap, sycl: *sycl_external}
  cudaExternalMemoryHandleTypeD3D12Resource:
    hip: hipExternalMemoryHandleTypeD3D12Resource
    sycl: *sycl_external
  cudaExternalMemoryHandleTypeD3D11Resource:
    hip: hipExternalMemoryHandleTypeD3D11Resource
    sycl: *sycl_external
  cudaExternalMemoryHandleTypeD3D11ResourceKmt:
    hip: hipExternalMemoryHandleTypeD3D11ResourceKmt
    sycl: *sycl_external
  cudaExternalMemoryHandleTypeNvSciBuf:
    hip: {name: hipExternalMemoryHandleTypeNvSciBuf, since: "6.0"}
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeOpaqueFd: {hip: hipExternalSemaphoreHandleTypeOpaqueFd, sycl: *sycl_external}
  cudaExternalSemaphoreHandleTypeOpaqueWin32:
    hip: hipExternalSemaphoreHandleTypeOpaqueWin32
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt:
    hip: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeD3D12Fence:
    hip: hipExternalSemaphoreHandleTypeD3D12Fence
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeD3D11Fence:
    hip: {name: hipExternalSemaphoreHandleTypeD3D11Fence, since: "6.0"}
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeNvSciSync:
    hip: {name: hipExternalSemaphoreHandleTypeNvSciSync, since: "6.0"}
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeKeyedMutex:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutex, since: "6.0"}
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutexKmt, since: "6.0"}
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, since: "6.0"}
    sycl: *sycl_external
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, since: "6.0"}
    sycl: *sycl_external
  cudaGLDeviceListAll: {hip: {name: hipGLDeviceListAll, include: decuda/gl_interop.h}, sycl: *sycl_graphics}
  cudaGLDeviceListCurrentFrame:
    hip: {name: hipGLDeviceListCurrentFrame, include: decuda/gl_interop.h}
    sycl: *sycl_graphics
  cudaGLDeviceListNextFrame:
    hip: {name: hipGLDeviceListNextFrame, include: decuda/gl_interop.h}
    sycl: *sycl_graphics
  cudaGLMapFlagsNone: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGLMapFlagsReadOnly: {hip: *old_gl, sycl: *sycl_graphics}
  cudaGLMapFlagsWriteDiscard: {hip: *old_gl, sycl: *sycl_graphics}

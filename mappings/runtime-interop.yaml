# Sharing with graphics APIs and other processes.
schema: 1
family: interop

functions:
  cudaDestroyExternalMemory: {hip: hipDestroyExternalMemory}
  cudaDestroyExternalSemaphore: {hip: hipDestroyExternalSemaphore}
  cudaDeviceGetNvSciSyncAttributes:
    hip: &nvsci {unsupported: "NvSci exists only on NVIDIA's embedded platforms", hint: "Share the object through a file descriptor"}
  cudaExternalMemoryGetMappedBuffer: {hip: hipExternalMemoryGetMappedBuffer}
  cudaExternalMemoryGetMappedMipmappedArray:
    hip: {name: hipExternalMemoryGetMappedMipmappedArray, since: "7.1"}
  cudaGLGetDevices: {hip: {name: hipGLGetDevices, include: decuda/gl_interop.h}}
  cudaGLMapBufferObject:
    hip: &old_gl {unsupported: "HIP lacks CUDA's first OpenGL interface", hint: "Use hipGraphicsGLRegisterBuffer and hipGraphicsMapResources"}
  cudaGLMapBufferObjectAsync: {hip: *old_gl}
  cudaGLRegisterBufferObject: {hip: *old_gl}
  cudaGLSetBufferObjectMapFlags: {hip: *old_gl}
  cudaGLSetGLDevice: {hip: hipSetDevice}
  cudaGLUnmapBufferObject: {hip: *old_gl}
  cudaGLUnmapBufferObjectAsync: {hip: *old_gl}
  cudaGLUnregisterBufferObject: {hip: *old_gl}
  cudaGraphicsGLRegisterBuffer: {hip: {name: "decuda::register_gl_buffer", include: decuda/gl_interop.h}}
  cudaGraphicsGLRegisterImage: {hip: {name: "decuda::register_gl_image", include: decuda/gl_interop.h}}
  cudaGraphicsMapResources: {hip: hipGraphicsMapResources}
  cudaGraphicsResourceGetMappedMipmappedArray:
    hip: {unsupported: "HIP maps one level of an image at a time", hint: "Call hipGraphicsSubResourceGetMappedArray for each level"}
  cudaGraphicsResourceGetMappedPointer: {hip: hipGraphicsResourceGetMappedPointer}
  cudaGraphicsResourceSetMapFlags: {hip: {name: "decuda::set_map_flags", include: decuda/ignored_calls.h}}
  cudaGraphicsSubResourceGetMappedArray: {hip: hipGraphicsSubResourceGetMappedArray}
  cudaGraphicsUnmapResources: {hip: hipGraphicsUnmapResources}
  cudaGraphicsUnregisterResource: {hip: hipGraphicsUnregisterResource}
  cudaImportExternalMemory: {hip: hipImportExternalMemory}
  cudaImportExternalSemaphore:
    hip: {name: hipImportExternalSemaphore, note: "ROCm 5.5 to 6.2 implement this only on Windows"}
  cudaIpcCloseMemHandle: {hip: hipIpcCloseMemHandle}
  cudaIpcGetEventHandle: {hip: hipIpcGetEventHandle}
  cudaIpcGetMemHandle: {hip: hipIpcGetMemHandle}
  cudaIpcOpenEventHandle: {hip: hipIpcOpenEventHandle}
  cudaIpcOpenMemHandle: {hip: hipIpcOpenMemHandle}
  cudaSignalExternalSemaphoresAsync:
    hip:
      name: hipSignalExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipSignalExternalSemaphoresAsync($0, $1, $2, 0)"}
  cudaWaitExternalSemaphoresAsync:
    hip:
      name: hipWaitExternalSemaphoresAsync
      cases:
        - {when: {args: 3}, call: "hipWaitExternalSemaphoresAsync($0, $1, $2, 0)"}

types:
  cudaGraphicsResource: {hip: hipGraphicsResource}
  cudaGraphicsResource_t: {hip: hipGraphicsResource_t}
  CUexternalMemory_st:
    hip: &void_handles {unsupported: "HIP's handle does not point to a struct", hint: "Use the typedef of the handle"}
  cudaExternalMemory_t: {hip: hipExternalMemory_t}
  CUexternalSemaphore_st: {hip: *void_handles}
  cudaExternalSemaphore_t: {hip: hipExternalSemaphore_t}
  cudaGraphicsRegisterFlags: {hip: hipGraphicsRegisterFlags}
  cudaGraphicsMapFlags: {hip: hipGraphicsRegisterFlags}
  cudaGraphicsCubeFace:
    hip: &cube_faces {unsupported: "HIP has no names for the faces of a cube map", hint: "Use the index: 0 to 5 for +x, -x, +y, -y, +z, -z"}
  cudaExternalMemoryHandleType: {hip: hipExternalMemoryHandleType}
  cudaExternalMemoryHandleDesc:
    hip: hipExternalMemoryHandleDesc
    members: [type, handle, fd, win32, name, size, flags]
  cudaExternalMemoryBufferDesc: {hip: hipExternalMemoryBufferDesc, members: [offset, size, flags]}
  cudaExternalMemoryMipmappedArrayDesc:
    hip: {name: hipExternalMemoryMipmappedArrayDesc, since: "6.0"}
    members: [offset, formatDesc, extent, flags, numLevels]
  cudaExternalSemaphoreHandleType: {hip: hipExternalSemaphoreHandleType}
  cudaExternalSemaphoreHandleDesc:
    hip: hipExternalSemaphoreHandleDesc
    members: [type, handle, fd, win32, name, flags]
  cudaExternalSemaphoreSignalParams:
    hip: hipExternalSemaphoreSignalParams
    members: [params, fence, value, reserved, keyedMutex, key, flags]
  cudaExternalSemaphoreWaitParams:
    hip: hipExternalSemaphoreWaitParams
    members: [params, fence, value, reserved, keyedMutex, key, timeoutMs, flags]
  cudaGLDeviceList: {hip: {name: hipGLDeviceList, include: decuda/gl_interop.h}}
  cudaGLMapFlags: {hip: *old_gl}

members:
  cudaExternalMemoryHandleDesc::nvSciBufObject: {hip: {name: nvSciBufObject, since: "6.0"}}
  cudaExternalMemoryHandleDesc::reserved: {hip: {name: reserved, since: "6.0"}}
  cudaExternalMemoryBufferDesc::reserved: {hip: {name: reserved, since: "6.0"}}
  cudaExternalMemoryMipmappedArrayDesc::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
  cudaExternalSemaphoreHandleDesc::nvSciSyncObj: {hip: *nvsci}
  cudaExternalSemaphoreHandleDesc::reserved: {hip: {name: reserved, since: "6.0"}}
  cudaExternalSemaphoreSignalParams::nvSciSync: {hip: {name: nvSciSync, since: "6.0"}}
  cudaExternalSemaphoreWaitParams::nvSciSync: {hip: {name: nvSciSync, since: "6.0"}}

constants:
  cudaExternalMemoryDedicated: {hip: {name: hipExternalMemoryDedicated, since: "5.5"}}
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync: {hip: *nvsci}
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync: {hip: *nvsci}
  cudaNvSciSyncAttrSignal: {hip: *nvsci}
  cudaNvSciSyncAttrWait: {hip: *nvsci}
  cudaGraphicsRegisterFlagsNone: {hip: hipGraphicsRegisterFlagsNone}
  cudaGraphicsRegisterFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly}
  cudaGraphicsRegisterFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard}
  cudaGraphicsRegisterFlagsSurfaceLoadStore: {hip: hipGraphicsRegisterFlagsSurfaceLoadStore}
  cudaGraphicsRegisterFlagsTextureGather: {hip: hipGraphicsRegisterFlagsTextureGather}
  cudaGraphicsMapFlagsNone: {hip: hipGraphicsRegisterFlagsNone}
  cudaGraphicsMapFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly}
  cudaGraphicsMapFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard}
  cudaGraphicsCubeFacePositiveX: {hip: *cube_faces}
  cudaGraphicsCubeFaceNegativeX: {hip: *cube_faces}
  cudaGraphicsCubeFacePositiveY: {hip: *cube_faces}
  cudaGraphicsCubeFaceNegativeY: {hip: *cube_faces}
  cudaGraphicsCubeFacePositiveZ: {hip: *cube_faces}
  cudaGraphicsCubeFaceNegativeZ: {hip: *cube_faces}
  cudaExternalMemoryHandleTypeOpaqueFd: {hip: hipExternalMemoryHandleTypeOpaqueFd}
  cudaExternalMemoryHandleTypeOpaqueWin32: {hip: hipExternalMemoryHandleTypeOpaqueWin32}
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt: {hip: hipExternalMemoryHandleTypeOpaqueWin32Kmt}
  cudaExternalMemoryHandleTypeD3D12Heap: {hip: hipExternalMemoryHandleTypeD3D12Heap}
  cudaExternalMemoryHandleTypeD3D12Resource: {hip: hipExternalMemoryHandleTypeD3D12Resource}
  cudaExternalMemoryHandleTypeD3D11Resource: {hip: hipExternalMemoryHandleTypeD3D11Resource}
  cudaExternalMemoryHandleTypeD3D11ResourceKmt: {hip: hipExternalMemoryHandleTypeD3D11ResourceKmt}
  cudaExternalMemoryHandleTypeNvSciBuf: {hip: {name: hipExternalMemoryHandleTypeNvSciBuf, since: "6.0"}}
  cudaExternalSemaphoreHandleTypeOpaqueFd: {hip: hipExternalSemaphoreHandleTypeOpaqueFd}
  cudaExternalSemaphoreHandleTypeOpaqueWin32: {hip: hipExternalSemaphoreHandleTypeOpaqueWin32}
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: {hip: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt}
  cudaExternalSemaphoreHandleTypeD3D12Fence: {hip: hipExternalSemaphoreHandleTypeD3D12Fence}
  cudaExternalSemaphoreHandleTypeD3D11Fence:
    hip: {name: hipExternalSemaphoreHandleTypeD3D11Fence, since: "6.0"}
  cudaExternalSemaphoreHandleTypeNvSciSync:
    hip: {name: hipExternalSemaphoreHandleTypeNvSciSync, since: "6.0"}
  cudaExternalSemaphoreHandleTypeKeyedMutex:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutex, since: "6.0"}
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt:
    hip: {name: hipExternalSemaphoreHandleTypeKeyedMutexKmt, since: "6.0"}
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, since: "6.0"}
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32:
    hip: {name: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, since: "6.0"}
  cudaGLDeviceListAll: {hip: {name: hipGLDeviceListAll, include: decuda/gl_interop.h}}
  cudaGLDeviceListCurrentFrame: {hip: {name: hipGLDeviceListCurrentFrame, include: decuda/gl_interop.h}}
  cudaGLDeviceListNextFrame: {hip: {name: hipGLDeviceListNextFrame, include: decuda/gl_interop.h}}
  cudaGLMapFlagsNone: {hip: *old_gl}
  cudaGLMapFlagsReadOnly: {hip: *old_gl}
  cudaGLMapFlagsWriteDiscard: {hip: *old_gl}

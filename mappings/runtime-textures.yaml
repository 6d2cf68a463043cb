# Arrays, textures and surfaces, as the host sets them up.
schema: 1
family: textures
defaults:
  is: [host-only]
  sycl:
    unsupported: "Textures, surfaces and their arrays are not migrated"
    hint: "Keep the data in USM and index it, or use the extension sycl_ext_oneapi_bindless_images for filtering"
  opencl:
    unsupported: "Textures, surfaces and their arrays are not migrated"
    hint: "Keep the data in SVM and index it, or use clCreateImage and a sampler for filtering"
  rust:
    unsupported: "Textures, surfaces and their arrays are not migrated"
    hint: "Keep the data in plain device memory, and clamp and interpolate in the kernel"
functions:
  cudaArrayGetInfo: {hip: {name: decuda::get_array_info, include: decuda/arrays.h}}
  cudaArrayGetMemoryRequirements:
    hip: &hip_cudaArrayGetMemoryRequirements
      unsupported: "HIP has no sparse or deferred arrays"
      hint: "Allocate the whole array with hipMallocArray"
  cudaArrayGetPlane:
    hip: &hip_cudaArrayGetPlane
      unsupported: "HIP has only signed, unsigned and float channel formats"
      hint: "Convert the data to one of those; hipReadModeNormalizedFloat normalises integers"
  cudaArrayGetSparseProperties:
    hip: *hip_cudaArrayGetMemoryRequirements
  cudaBindSurfaceToArray:
    hip: &hip_cudaBindSurfaceToArray
      unsupported: "HIP has no surface references"
      hint: "Create a surface object with hipCreateSurfaceObject, and pass it to the kernel"
  cudaBindTexture: {hip: {name: decuda::bind_texture, include: decuda/texture_binding.h}}
  cudaBindTexture2D: {hip: {name: decuda::bind_texture_2d, include: decuda/texture_binding.h}}
  cudaBindTextureToArray: {hip: hipBindTextureToArray}
  cudaBindTextureToMipmappedArray: {hip: {name: hipBindTextureToMipmappedArray, since: "5.7"}}
  cudaCreateChannelDesc:
    hip:
      name: hipCreateChannelDesc
      cases:
        - {when: {args: 0}, name: decuda::channel_format, include: decuda/channel_format.h}
  cudaCreateChannelDescHalf: {hip: hipCreateChannelDescHalf}
  cudaCreateChannelDescHalf1: {hip: hipCreateChannelDescHalf1}
  cudaCreateChannelDescHalf2: {hip: {call: "hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindFloat)"}}
  cudaCreateChannelDescHalf4: {hip: {call: "hipCreateChannelDesc(16, 16, 16, 16, hipChannelFormatKindFloat)"}}
  cudaCreateChannelDescNV12:
    hip: *hip_cudaArrayGetPlane
  cudaCreateSurfaceObject: {hip: hipCreateSurfaceObject}
  cudaCreateTextureObject: {hip: hipCreateTextureObject}
  cudaDestroySurfaceObject: {hip: hipDestroySurfaceObject}
  cudaDestroyTextureObject: {hip: hipDestroyTextureObject}
  cudaFreeArray: {hip: hipFreeArray}
  cudaFreeMipmappedArray: {hip: {name: hipFreeMipmappedArray, since: "5.7"}}
  cudaGetChannelDesc: {hip: hipGetChannelDesc}
  cudaGetMipmappedArrayLevel: {hip: {name: hipGetMipmappedArrayLevel, since: "5.7"}}
  cudaGetSurfaceObjectResourceDesc:
    hip:
      unsupported: "HIP cannot read a descriptor back from a surface object"
      hint: "Keep the descriptor that the object was created with"
  cudaGetSurfaceReference:
    hip: *hip_cudaBindSurfaceToArray
  cudaGetTextureAlignmentOffset:
    hip:
      name: hipGetTextureAlignmentOffset
      cases:
        - {when: {params: "texture<"}, call: "hipGetTextureAlignmentOffset($0, &$1)"}
  cudaGetTextureObjectResourceDesc: {hip: hipGetTextureObjectResourceDesc}
  cudaGetTextureObjectResourceViewDesc: {hip: hipGetTextureObjectResourceViewDesc}
  cudaGetTextureObjectTextureDesc: {hip: hipGetTextureObjectTextureDesc}
  cudaGetTextureReference: {hip: hipGetTextureReference}
  cudaMipmappedArrayGetMemoryRequirements:
    hip: *hip_cudaArrayGetMemoryRequirements
  cudaMipmappedArrayGetSparseProperties:
    hip: *hip_cudaArrayGetMemoryRequirements
  cudaUnbindTexture: {hip: hipUnbindTexture}
types:
  cudaArray: {hip: hipArray}
  cudaArray_t: {hip: hipArray_t}
  cudaArray_const_t: {hip: hipArray_const_t}
  cudaMipmappedArray: {hip: hipMipmappedArray}
  cudaMipmappedArray_t: {hip: hipMipmappedArray_t}
  cudaMipmappedArray_const_t: {hip: hipMipmappedArray_const_t}
  cudaChannelFormatKind: {hip: hipChannelFormatKind}
  cudaChannelFormatDesc: {hip: hipChannelFormatDesc, members: [x, y, z, w, f]}
  cudaArraySparseProperties:
    hip: *hip_cudaArrayGetMemoryRequirements
    members: [tileExtent, width, height, depth, miptailFirstLevel, miptailSize, flags, reserved]
  cudaArrayMemoryRequirements:
    hip: *hip_cudaArrayGetMemoryRequirements
    members: [size, alignment, reserved]
  cudaPitchedPtr:
    hip: hipPitchedPtr
    sycl+opencl: {name: decuda::pitched_pointer, include: decuda/pitched_memory.h}
    rust: decuda::pitched::Pointer
    members: [ptr, pitch, xsize, ysize]
  cudaExtent:
    hip: hipExtent
    sycl+opencl: {name: decuda::extent, include: decuda/pitched_memory.h}
    rust: decuda::pitched::Extent
    members: [width, height, depth]
  cudaPos:
    hip: hipPos
    sycl+opencl: {name: decuda::position, include: decuda/pitched_memory.h}
    rust: decuda::pitched::Position
    members: [x, y, z]
  cudaResourceType: {hip: hipResourceType}
  cudaResourceViewFormat: {hip: hipResourceViewFormat}
  cudaResourceDesc:
    hip: hipResourceDesc
    members: [resType, res, array, mipmap, linear, devPtr, desc, sizeInBytes, pitch2D, width, height, pitchInBytes]
  cudaResourceViewDesc:
    hip: hipResourceViewDesc
    members: [format, width, height, depth, firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer]
  cudaSurfaceBoundaryMode: {hip: hipSurfaceBoundaryMode}
  cudaSurfaceFormatMode:
    hip: *hip_cudaBindSurfaceToArray
  cudaSurfaceObject_t: {hip: hipSurfaceObject_t}
  cudaTextureAddressMode: {hip: hipTextureAddressMode}
  cudaTextureFilterMode: {hip: hipTextureFilterMode}
  cudaTextureReadMode: {hip: hipTextureReadMode}
  cudaTextureDesc:
    hip: hipTextureDesc
    members: [addressMode, filterMode, readMode, sRGB, borderColor, normalizedCoords, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  cudaTextureObject_t: {hip: hipTextureObject_t}
  textureReference:
    hip: textureReference
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surfaceReference:
    hip: *hip_cudaBindSurfaceToArray
    members: [channelDesc]
  texture:
    hip: texture
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surface:
    hip: *hip_cudaBindSurfaceToArray
    members: [channelDesc]
members:
  cudaResourceDesc::reserved:
    hip: &hip_cudaResourceDesc_reserved
      unsupported: "HIP lays out its reserved space differently"
      hint: "Clear the whole struct with = {} or memset"
  cudaResourceDesc::flags:
    hip: {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
  cudaResourceViewDesc::reserved:
    hip: *hip_cudaResourceDesc_reserved
  cudaTextureDesc::disableTrilinearOptimization:
    hip: &hip_cudaTextureDesc_disableTrilinearOptimization
      unsupported: "HIP has no such sampling option"
      hint: "Remove it; filtered values may differ slightly"
  cudaTextureDesc::seamlessCubemap:
    hip: *hip_cudaTextureDesc_disableTrilinearOptimization
  textureReference::disableTrilinearOptimization:
    hip: *hip_cudaTextureDesc_disableTrilinearOptimization
  texture::disableTrilinearOptimization:
    hip: *hip_cudaTextureDesc_disableTrilinearOptimization
constants:
  cudaArrayDefault: {hip: hipArrayDefault}
  cudaArrayLayered: {hip: hipArrayLayered}
  cudaArraySurfaceLoadStore: {hip: hipArraySurfaceLoadStore}
  cudaArrayCubemap: {hip: hipArrayCubemap}
  cudaArrayTextureGather: {hip: hipArrayTextureGather}
  cudaArrayColorAttachment: {hip: hipArrayDefault}
  cudaArraySparse:
    hip: *hip_cudaArrayGetMemoryRequirements
  cudaArrayDeferredMapping:
    hip: *hip_cudaArrayGetMemoryRequirements
  cudaArraySparsePropertiesSingleMipTail:
    hip: *hip_cudaArrayGetMemoryRequirements
  cudaSurfaceType1D:
    hip: *hip_cudaBindSurfaceToArray
  cudaSurfaceType2D:
    hip: *hip_cudaBindSurfaceToArray
  cudaSurfaceType3D:
    hip: *hip_cudaBindSurfaceToArray
  cudaSurfaceTypeCubemap:
    hip: *hip_cudaBindSurfaceToArray
  cudaSurfaceType1DLayered:
    hip: *hip_cudaBindSurfaceToArray
  cudaSurfaceType2DLayered:
    hip: *hip_cudaBindSurfaceToArray
  cudaSurfaceTypeCubemapLayered:
    hip: *hip_cudaBindSurfaceToArray
  cudaTextureType1D: {hip: hipTextureType1D}
  cudaTextureType2D: {hip: hipTextureType2D}
  cudaTextureType3D: {hip: hipTextureType3D}
  cudaTextureTypeCubemap: {hip: hipTextureTypeCubemap}
  cudaTextureType1DLayered: {hip: hipTextureType1DLayered}
  cudaTextureType2DLayered: {hip: hipTextureType2DLayered}
  cudaTextureTypeCubemapLayered: {hip: hipTextureTypeCubemapLayered}
  cudaChannelFormatKindSigned: {hip: hipChannelFormatKindSigned}
  cudaChannelFormatKindUnsigned: {hip: hipChannelFormatKindUnsigned}
  cudaChannelFormatKindFloat: {hip: hipChannelFormatKindFloat}
  cudaChannelFormatKindNone: {hip: hipChannelFormatKindNone}
  cudaChannelFormatKindNV12:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized8X1:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized8X2:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized8X4:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized16X1:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized16X2:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized16X4:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedNormalized8X1:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedNormalized8X2:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedNormalized8X4:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedNormalized16X1:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedNormalized16X2:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedNormalized16X4:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed1:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed1SRGB:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed2:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed2SRGB:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed3:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed3SRGB:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed4:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedBlockCompressed4:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed5:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedBlockCompressed5:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed6H:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindSignedBlockCompressed6H:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed7:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed7SRGB:
    hip: *hip_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized1010102:
    hip: *hip_cudaArrayGetPlane
  cudaResourceTypeArray: {hip: hipResourceTypeArray}
  cudaResourceTypeMipmappedArray: {hip: hipResourceTypeMipmappedArray}
  cudaResourceTypeLinear: {hip: hipResourceTypeLinear}
  cudaResourceTypePitch2D: {hip: hipResourceTypePitch2D}
  cudaResViewFormatNone: {hip: hipResViewFormatNone}
  cudaResViewFormatUnsignedChar1: {hip: hipResViewFormatUnsignedChar1}
  cudaResViewFormatUnsignedChar2: {hip: hipResViewFormatUnsignedChar2}
  cudaResViewFormatUnsignedChar4: {hip: hipResViewFormatUnsignedChar4}
  cudaResViewFormatSignedChar1: {hip: hipResViewFormatSignedChar1}
  cudaResViewFormatSignedChar2: {hip: hipResViewFormatSignedChar2}
  cudaResViewFormatSignedChar4: {hip: hipResViewFormatSignedChar4}
  cudaResViewFormatUnsignedShort1: {hip: hipResViewFormatUnsignedShort1}
  cudaResViewFormatUnsignedShort2: {hip: hipResViewFormatUnsignedShort2}
  cudaResViewFormatUnsignedShort4: {hip: hipResViewFormatUnsignedShort4}
  cudaResViewFormatSignedShort1: {hip: hipResViewFormatSignedShort1}
  cudaResViewFormatSignedShort2: {hip: hipResViewFormatSignedShort2}
  cudaResViewFormatSignedShort4: {hip: hipResViewFormatSignedShort4}
  cudaResViewFormatUnsignedInt1: {hip: hipResViewFormatUnsignedInt1}
  cudaResViewFormatUnsignedInt2: {hip: hipResViewFormatUnsignedInt2}
  cudaResViewFormatUnsignedInt4: {hip: hipResViewFormatUnsignedInt4}
  cudaResViewFormatSignedInt1: {hip: hipResViewFormatSignedInt1}
  cudaResViewFormatSignedInt2: {hip: hipResViewFormatSignedInt2}
  cudaResViewFormatSignedInt4: {hip: hipResViewFormatSignedInt4}
  cudaResViewFormatHalf1: {hip: hipResViewFormatHalf1}
  cudaResViewFormatHalf2: {hip: hipResViewFormatHalf2}
  cudaResViewFormatHalf4: {hip: hipResViewFormatHalf4}
  cudaResViewFormatFloat1: {hip: hipResViewFormatFloat1}
  cudaResViewFormatFloat2: {hip: hipResViewFormatFloat2}
  cudaResViewFormatFloat4: {hip: hipResViewFormatFloat4}
  cudaResViewFormatUnsignedBlockCompressed1: {hip: hipResViewFormatUnsignedBlockCompressed1}
  cudaResViewFormatUnsignedBlockCompressed2: {hip: hipResViewFormatUnsignedBlockCompressed2}
  cudaResViewFormatUnsignedBlockCompressed3: {hip: hipResViewFormatUnsignedBlockCompressed3}
  cudaResViewFormatUnsignedBlockCompressed4: {hip: hipResViewFormatUnsignedBlockCompressed4}
  cudaResViewFormatSignedBlockCompressed4: {hip: hipResViewFormatSignedBlockCompressed4}
  cudaResViewFormatUnsignedBlockCompressed5: {hip: hipResViewFormatUnsignedBlockCompressed5}
  cudaResViewFormatSignedBlockCompressed5: {hip: hipResViewFormatSignedBlockCompressed5}
  cudaResViewFormatUnsignedBlockCompressed6H: {hip: hipResViewFormatUnsignedBlockCompressed6H}
  cudaResViewFormatSignedBlockCompressed6H: {hip: hipResViewFormatSignedBlockCompressed6H}
  cudaResViewFormatUnsignedBlockCompressed7: {hip: hipResViewFormatUnsignedBlockCompressed7}
  cudaBoundaryModeZero: {hip: hipBoundaryModeZero}
  cudaBoundaryModeClamp: {hip: hipBoundaryModeClamp}
  cudaBoundaryModeTrap: {hip: hipBoundaryModeTrap}
  cudaFormatModeForced:
    hip: *hip_cudaBindSurfaceToArray
  cudaFormatModeAuto:
    hip: *hip_cudaBindSurfaceToArray
  cudaAddressModeWrap: {hip: hipAddressModeWrap}
  cudaAddressModeClamp: {hip: hipAddressModeClamp}
  cudaAddressModeMirror: {hip: hipAddressModeMirror}
  cudaAddressModeBorder: {hip: hipAddressModeBorder}
  cudaFilterModePoint: {hip: hipFilterModePoint}
  cudaFilterModeLinear: {hip: hipFilterModeLinear}
  cudaReadModeElementType: {hip: hipReadModeElementType}
  cudaReadModeNormalizedFloat: {hip: hipReadModeNormalizedFloat}

# Arrays, textures and surfaces, as the host sets them up.
schema: 1
family: textures

functions:
  cudaArrayGetInfo: {hip: {name: "decuda::get_array_info", include: decuda/arrays.h}}
  cudaArrayGetMemoryRequirements:
    hip: &sparse {unsupported: "HIP has no sparse or deferred arrays", hint: "Allocate the whole array with hipMallocArray"}
  cudaArrayGetPlane:
    hip: &formats {unsupported: "HIP has only signed, unsigned and float channel formats", hint: "Convert the data to one of those; hipReadModeNormalizedFloat normalises integers"}
  cudaArrayGetSparseProperties: {hip: *sparse}
  cudaBindSurfaceToArray:
    hip: &surface_references {unsupported: "HIP has no surface references", hint: "Create a surface object with hipCreateSurfaceObject, and pass it to the kernel"}
  cudaBindTexture: {hip: {name: "decuda::bind_texture", include: decuda/texture_binding.h}}
  cudaBindTexture2D: {hip: {name: "decuda::bind_texture_2d", include: decuda/texture_binding.h}}
  cudaBindTextureToArray: {hip: hipBindTextureToArray}
  cudaBindTextureToMipmappedArray: {hip: {name: hipBindTextureToMipmappedArray, since: "5.7"}}
  cudaCreateChannelDesc:
    hip:
      name: hipCreateChannelDesc
      cases:
        - {when: {args: 0}, name: "decuda::channel_format", include: decuda/channel_format.h}
  cudaCreateChannelDescHalf: {hip: hipCreateChannelDescHalf}
  cudaCreateChannelDescHalf1: {hip: hipCreateChannelDescHalf1}
  cudaCreateChannelDescHalf2: {hip: {call: "hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindFloat)"}}
  cudaCreateChannelDescHalf4: {hip: {call: "hipCreateChannelDesc(16, 16, 16, 16, hipChannelFormatKindFloat)"}}
  cudaCreateChannelDescNV12: {hip: *formats}
  cudaCreateSurfaceObject: {hip: hipCreateSurfaceObject}
  cudaCreateTextureObject: {hip: hipCreateTextureObject}
  cudaDestroySurfaceObject: {hip: hipDestroySurfaceObject}
  cudaDestroyTextureObject: {hip: hipDestroyTextureObject}
  cudaFreeArray: {hip: hipFreeArray}
  cudaFreeMipmappedArray: {hip: {name: hipFreeMipmappedArray, since: "5.7"}}
  cudaGetChannelDesc: {hip: hipGetChannelDesc}
  cudaGetMipmappedArrayLevel: {hip: {name: hipGetMipmappedArrayLevel, since: "5.7"}}
  cudaGetSurfaceObjectResourceDesc:
    hip: {unsupported: "HIP cannot read a descriptor back from a surface object", hint: "Keep the descriptor that the object was created with"}
  cudaGetSurfaceReference: {hip: *surface_references}
  cudaGetTextureAlignmentOffset:
    hip:
      name: hipGetTextureAlignmentOffset
      cases:
        - {when: {params: 'texture<'}, call: "hipGetTextureAlignmentOffset($0, &$1)"}
  cudaGetTextureObjectResourceDesc: {hip: hipGetTextureObjectResourceDesc}
  cudaGetTextureObjectResourceViewDesc: {hip: hipGetTextureObjectResourceViewDesc}
  cudaGetTextureObjectTextureDesc: {hip: hipGetTextureObjectTextureDesc}
  cudaGetTextureReference: {hip: hipGetTextureReference}
  cudaMipmappedArrayGetMemoryRequirements: {hip: *sparse}
  cudaMipmappedArrayGetSparseProperties: {hip: *sparse}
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
    hip: *sparse
    members: [tileExtent, width, height, depth, miptailFirstLevel, miptailSize, flags, reserved]
  cudaArrayMemoryRequirements: {hip: *sparse, members: [size, alignment, reserved]}
  cudaPitchedPtr: {hip: hipPitchedPtr, members: [ptr, pitch, xsize, ysize]}
  cudaExtent: {hip: hipExtent, members: [width, height, depth]}
  cudaPos: {hip: hipPos, members: [x, y, z]}
  cudaResourceType: {hip: hipResourceType}
  cudaResourceViewFormat: {hip: hipResourceViewFormat}
  cudaResourceDesc:
    hip: hipResourceDesc
    members: [resType, res, array, mipmap, linear, devPtr, desc, sizeInBytes, pitch2D, width,
      height, pitchInBytes]
  cudaResourceViewDesc:
    hip: hipResourceViewDesc
    members: [format, width, height, depth, firstMipmapLevel, lastMipmapLevel, firstLayer,
      lastLayer]
  cudaSurfaceBoundaryMode: {hip: hipSurfaceBoundaryMode}
  cudaSurfaceFormatMode: {hip: *surface_references}
  cudaSurfaceObject_t: {hip: hipSurfaceObject_t}
  cudaTextureAddressMode: {hip: hipTextureAddressMode}
  cudaTextureFilterMode: {hip: hipTextureFilterMode}
  cudaTextureReadMode: {hip: hipTextureReadMode}
  cudaTextureDesc:
    hip: hipTextureDesc
    members: [addressMode, filterMode, readMode, sRGB, borderColor, normalizedCoords, maxAnisotropy,
      mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  cudaTextureObject_t: {hip: hipTextureObject_t}
  textureReference:
    hip: textureReference
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy,
      mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surfaceReference: {hip: *surface_references, members: [channelDesc]}
  texture:
    hip: texture
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy,
      mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surface: {hip: *surface_references, members: [channelDesc]}

members:
  cudaResourceDesc::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
  cudaResourceDesc::flags:
    hip: &no_counterpart {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
  cudaResourceViewDesc::reserved: {hip: *reserved}
  cudaTextureDesc::disableTrilinearOptimization:
    hip: &sampling {unsupported: "HIP has no such sampling option", hint: "Remove it; filtered values may differ slightly"}
  cudaTextureDesc::seamlessCubemap: {hip: *sampling}
  textureReference::disableTrilinearOptimization: {hip: *sampling}
  texture::disableTrilinearOptimization: {hip: *sampling}

constants:
  cudaArrayDefault: {hip: hipArrayDefault}
  cudaArrayLayered: {hip: hipArrayLayered}
  cudaArraySurfaceLoadStore: {hip: hipArraySurfaceLoadStore}
  cudaArrayCubemap: {hip: hipArrayCubemap}
  cudaArrayTextureGather: {hip: hipArrayTextureGather}
  cudaArrayColorAttachment: {hip: hipArrayDefault}
  cudaArraySparse: {hip: *sparse}
  cudaArrayDeferredMapping: {hip: *sparse}
  cudaArraySparsePropertiesSingleMipTail: {hip: *sparse}
  cudaSurfaceType1D: {hip: *surface_references}
  cudaSurfaceType2D: {hip: *surface_references}
  cudaSurfaceType3D: {hip: *surface_references}
  cudaSurfaceTypeCubemap: {hip: *surface_references}
  cudaSurfaceType1DLayered: {hip: *surface_references}
  cudaSurfaceType2DLayered: {hip: *surface_references}
  cudaSurfaceTypeCubemapLayered: {hip: *surface_references}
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
  cudaChannelFormatKindNV12: {hip: *formats}
  cudaChannelFormatKindUnsignedNormalized8X1: {hip: *formats}
  cudaChannelFormatKindUnsignedNormalized8X2: {hip: *formats}
  cudaChannelFormatKindUnsignedNormalized8X4: {hip: *formats}
  cudaChannelFormatKindUnsignedNormalized16X1: {hip: *formats}
  cudaChannelFormatKindUnsignedNormalized16X2: {hip: *formats}
  cudaChannelFormatKindUnsignedNormalized16X4: {hip: *formats}
  cudaChannelFormatKindSignedNormalized8X1: {hip: *formats}
  cudaChannelFormatKindSignedNormalized8X2: {hip: *formats}
  cudaChannelFormatKindSignedNormalized8X4: {hip: *formats}
  cudaChannelFormatKindSignedNormalized16X1: {hip: *formats}
  cudaChannelFormatKindSignedNormalized16X2: {hip: *formats}
  cudaChannelFormatKindSignedNormalized16X4: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed1: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed1SRGB: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed2: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed2SRGB: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed3: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed3SRGB: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed4: {hip: *formats}
  cudaChannelFormatKindSignedBlockCompressed4: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed5: {hip: *formats}
  cudaChannelFormatKindSignedBlockCompressed5: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed6H: {hip: *formats}
  cudaChannelFormatKindSignedBlockCompressed6H: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed7: {hip: *formats}
  cudaChannelFormatKindUnsignedBlockCompressed7SRGB: {hip: *formats}
  cudaChannelFormatKindUnsignedNormalized1010102: {hip: *formats}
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
  cudaFormatModeForced: {hip: *surface_references}
  cudaFormatModeAuto: {hip: *surface_references}
  cudaAddressModeWrap: {hip: hipAddressModeWrap}
  cudaAddressModeClamp: {hip: hipAddressModeClamp}
  cudaAddressModeMirror: {hip: hipAddressModeMirror}
  cudaAddressModeBorder: {hip: hipAddressModeBorder}
  cudaFilterModePoint: {hip: hipFilterModePoint}
  cudaFilterModeLinear: {hip: hipFilterModeLinear}
  cudaReadModeElementType: {hip: hipReadModeElementType}
  cudaReadModeNormalizedFloat: {hip: hipReadModeNormalizedFloat}

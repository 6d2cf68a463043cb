# Arrays, textures and surfaces, as the host sets them up.
schema: 1
family: textures

functions:
  cudaArrayGetInfo:
    hip: {name: "decuda::get_array_info", include: decuda/arrays.h}
    sycl: &sycl_textures {unsupported: "Textures, surfaces and their arrays are not migrated", hint: "Keep the data in USM and index it, or use the extension sycl_ext_oneapi_bindless_images for filtering"}
    opencl: &opencl_cudaArrayGetInfo {unsupported: "Textures, surfaces and their arrays are not migrated", hint: "Keep the data in SVM and index it, or use clCreateImage and a sampler for filtering"}
  cudaArrayGetMemoryRequirements:
    hip: &sparse {unsupported: "HIP has no sparse or deferred arrays", hint: "Allocate the whole array with hipMallocArray"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaArrayGetPlane:
    hip: &formats {unsupported: "HIP has only signed, unsigned and float channel formats", hint: "Convert the data to one of those; hipReadModeNormalizedFloat normalises integers"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaArrayGetSparseProperties: {hip: *sparse, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaBindSurfaceToArray:
    hip: &surface_references {unsupported: "HIP has no surface references", hint: "Create a surface object with hipCreateSurfaceObject, and pass it to the kernel"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaBindTexture:
    hip: {name: "decuda::bind_texture", include: decuda/texture_binding.h}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaBindTexture2D:
    hip: {name: "decuda::bind_texture_2d", include: decuda/texture_binding.h}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaBindTextureToArray: {hip: hipBindTextureToArray, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaBindTextureToMipmappedArray:
    hip: {name: hipBindTextureToMipmappedArray, since: "5.7"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaCreateChannelDesc:
    hip:
      name: hipCreateChannelDesc
      cases:
        - {when: {args: 0}, name: "decuda::channel_format", include: decuda/channel_format.h}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaCreateChannelDescHalf: {hip: hipCreateChannelDescHalf, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaCreateChannelDescHalf1: {hip: hipCreateChannelDescHalf1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaCreateChannelDescHalf2:
    hip: {call: "hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindFloat)"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaCreateChannelDescHalf4:
    hip: {call: "hipCreateChannelDesc(16, 16, 16, 16, hipChannelFormatKindFloat)"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaCreateChannelDescNV12: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaCreateSurfaceObject: {hip: hipCreateSurfaceObject, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaCreateTextureObject: {hip: hipCreateTextureObject, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaDestroySurfaceObject: {hip: hipDestroySurfaceObject, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaDestroyTextureObject: {hip: hipDestroyTextureObject, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaFreeArray: {hip: hipFreeArray, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaFreeMipmappedArray: {hip: {name: hipFreeMipmappedArray, since: "5.7"}, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaGetChannelDesc: {hip: hipGetChannelDesc, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaGetMipmappedArrayLevel: {hip: {name: hipGetMipmappedArrayLevel, since: "5.7"}, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaGetSurfaceObjectResourceDesc:
    hip: {unsupported: "HIP cannot read a descriptor back from a surface object", hint: "Keep the descriptor that the object was created with"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaGetSurfaceReference: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaGetTextureAlignmentOffset:
    hip:
      name: hipGetTextureAlignmentOffset
      cases:
        - {when: {params: 'texture<'}, call: "hipGetTextureAlignmentOffset($0, &$1)"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaGetTextureObjectResourceDesc: {hip: hipGetTextureObjectResourceDesc, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaGetTextureObjectResourceViewDesc: {hip: hipGetTextureObjectResourceViewDesc, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaGetTextureObjectTextureDesc: {hip: hipGetTextureObjectTextureDesc, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaGetTextureReference: {hip: hipGetTextureReference, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaMipmappedArrayGetMemoryRequirements: {hip: *sparse, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaMipmappedArrayGetSparseProperties: {hip: *sparse, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaUnbindTexture: {hip: hipUnbindTexture, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}

types:
  cudaArray: {hip: hipArray, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArray_t: {hip: hipArray_t, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArray_const_t: {hip: hipArray_const_t, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaMipmappedArray: {hip: hipMipmappedArray, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaMipmappedArray_t: {hip: hipMipmappedArray_t, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaMipmappedArray_const_t: {hip: hipMipmappedArray_const_t, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKind: {hip: hipChannelFormatKind, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatDesc: {hip: hipChannelFormatDesc, sycl: *sycl_textures, members: [x, y, z, w, f], opencl: *opencl_cudaArrayGetInfo}
  cudaArraySparseProperties:
    hip: *sparse
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
    members: [tileExtent, width, height, depth, miptailFirstLevel, miptailSize, flags, reserved]
  cudaArrayMemoryRequirements: {hip: *sparse, sycl: *sycl_textures, members: [size, alignment, reserved], opencl: *opencl_cudaArrayGetInfo}
  cudaPitchedPtr:
    hip: hipPitchedPtr
    sycl: {name: "decuda::pitched_pointer", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::pitched_pointer", include: decuda/pitched_memory.h}
    members: [ptr, pitch, xsize, ysize]
  cudaExtent:
    hip: hipExtent
    sycl: {name: "decuda::extent", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::extent", include: decuda/pitched_memory.h}
    members: [width, height, depth]
  cudaPos:
    hip: hipPos
    sycl: {name: "decuda::position", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::position", include: decuda/pitched_memory.h}
    members: [x, y, z]
  cudaResourceType: {hip: hipResourceType, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResourceViewFormat: {hip: hipResourceViewFormat, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResourceDesc:
    hip: hipResourceDesc
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
    members: [resType, res, array, mipmap, linear, devPtr, desc, sizeInBytes, pitch2D, width,
      height, pitchInBytes]
  cudaResourceViewDesc:
    hip: hipResourceViewDesc
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
    members: [format, width, height, depth, firstMipmapLevel, lastMipmapLevel, firstLayer,
      lastLayer]
  cudaSurfaceBoundaryMode: {hip: hipSurfaceBoundaryMode, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceFormatMode: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceObject_t: {hip: hipSurfaceObject_t, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureAddressMode: {hip: hipTextureAddressMode, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureFilterMode: {hip: hipTextureFilterMode, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureReadMode: {hip: hipTextureReadMode, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureDesc:
    hip: hipTextureDesc
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
    members: [addressMode, filterMode, readMode, sRGB, borderColor, normalizedCoords, maxAnisotropy,
      mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  cudaTextureObject_t: {hip: hipTextureObject_t, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  textureReference:
    hip: textureReference
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy,
      mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surfaceReference: {hip: *surface_references, sycl: *sycl_textures, members: [channelDesc], opencl: *opencl_cudaArrayGetInfo}
  texture:
    hip: texture
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy,
      mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surface: {hip: *surface_references, sycl: *sycl_textures, members: [channelDesc], opencl: *opencl_cudaArrayGetInfo}

members:
  cudaResourceDesc::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResourceDesc::flags:
    hip: &no_counterpart {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResourceViewDesc::reserved: {hip: *reserved, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureDesc::disableTrilinearOptimization:
    hip: &sampling {unsupported: "HIP has no such sampling option", hint: "Remove it; filtered values may differ slightly"}
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaTextureDesc::seamlessCubemap: {hip: *sampling, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  textureReference::disableTrilinearOptimization: {hip: *sampling, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  texture::disableTrilinearOptimization: {hip: *sampling, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}

constants:
  cudaArrayDefault: {hip: hipArrayDefault, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArrayLayered: {hip: hipArrayLayered, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArraySurfaceLoadStore: {hip: hipArraySurfaceLoadStore, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArrayCubemap: {hip: hipArrayCubemap, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArrayTextureGather: {hip: hipArrayTextureGather, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArrayColorAttachment: {hip: hipArrayDefault, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArraySparse: {hip: *sparse, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArrayDeferredMapping: {hip: *sparse, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaArraySparsePropertiesSingleMipTail: {hip: *sparse, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceType1D: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceType2D: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceType3D: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceTypeCubemap: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceType1DLayered: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceType2DLayered: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaSurfaceTypeCubemapLayered: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureType1D: {hip: hipTextureType1D, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureType2D: {hip: hipTextureType2D, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureType3D: {hip: hipTextureType3D, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureTypeCubemap: {hip: hipTextureTypeCubemap, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureType1DLayered: {hip: hipTextureType1DLayered, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureType2DLayered: {hip: hipTextureType2DLayered, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaTextureTypeCubemapLayered: {hip: hipTextureTypeCubemapLayered, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSigned: {hip: hipChannelFormatKindSigned, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsigned: {hip: hipChannelFormatKindUnsigned, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindFloat: {hip: hipChannelFormatKindFloat, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindNone: {hip: hipChannelFormatKindNone, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindNV12: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedNormalized8X1: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedNormalized8X2: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedNormalized8X4: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedNormalized16X1: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedNormalized16X2: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedNormalized16X4: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedNormalized8X1: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedNormalized8X2: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedNormalized8X4: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedNormalized16X1: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedNormalized16X2: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedNormalized16X4: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed1: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed1SRGB: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed2: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed2SRGB: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed3: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed3SRGB: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed4: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedBlockCompressed4: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed5: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedBlockCompressed5: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed6H: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindSignedBlockCompressed6H: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed7: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedBlockCompressed7SRGB: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaChannelFormatKindUnsignedNormalized1010102: {hip: *formats, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResourceTypeArray: {hip: hipResourceTypeArray, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResourceTypeMipmappedArray: {hip: hipResourceTypeMipmappedArray, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResourceTypeLinear: {hip: hipResourceTypeLinear, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResourceTypePitch2D: {hip: hipResourceTypePitch2D, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatNone: {hip: hipResViewFormatNone, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedChar1: {hip: hipResViewFormatUnsignedChar1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedChar2: {hip: hipResViewFormatUnsignedChar2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedChar4: {hip: hipResViewFormatUnsignedChar4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedChar1: {hip: hipResViewFormatSignedChar1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedChar2: {hip: hipResViewFormatSignedChar2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedChar4: {hip: hipResViewFormatSignedChar4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedShort1: {hip: hipResViewFormatUnsignedShort1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedShort2: {hip: hipResViewFormatUnsignedShort2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedShort4: {hip: hipResViewFormatUnsignedShort4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedShort1: {hip: hipResViewFormatSignedShort1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedShort2: {hip: hipResViewFormatSignedShort2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedShort4: {hip: hipResViewFormatSignedShort4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedInt1: {hip: hipResViewFormatUnsignedInt1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedInt2: {hip: hipResViewFormatUnsignedInt2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedInt4: {hip: hipResViewFormatUnsignedInt4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedInt1: {hip: hipResViewFormatSignedInt1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedInt2: {hip: hipResViewFormatSignedInt2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatSignedInt4: {hip: hipResViewFormatSignedInt4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatHalf1: {hip: hipResViewFormatHalf1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatHalf2: {hip: hipResViewFormatHalf2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatHalf4: {hip: hipResViewFormatHalf4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatFloat1: {hip: hipResViewFormatFloat1, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatFloat2: {hip: hipResViewFormatFloat2, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatFloat4: {hip: hipResViewFormatFloat4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedBlockCompressed1:
    hip: hipResViewFormatUnsignedBlockCompressed1
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResViewFormatUnsignedBlockCompressed2:
    hip: hipResViewFormatUnsignedBlockCompressed2
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResViewFormatUnsignedBlockCompressed3:
    hip: hipResViewFormatUnsignedBlockCompressed3
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResViewFormatUnsignedBlockCompressed4:
    hip: hipResViewFormatUnsignedBlockCompressed4
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResViewFormatSignedBlockCompressed4: {hip: hipResViewFormatSignedBlockCompressed4, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedBlockCompressed5:
    hip: hipResViewFormatUnsignedBlockCompressed5
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResViewFormatSignedBlockCompressed5: {hip: hipResViewFormatSignedBlockCompressed5, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaResViewFormatUnsignedBlockCompressed6H:
    hip: hipResViewFormatUnsignedBlockCompressed6H
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResViewFormatSignedBlockCompressed6H:
    hip: hipResViewFormatSignedBlockCompressed6H
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaResViewFormatUnsignedBlockCompressed7:
    hip: hipResViewFormatUnsignedBlockCompressed7
    sycl: *sycl_textures
    opencl: *opencl_cudaArrayGetInfo
  cudaBoundaryModeZero: {hip: hipBoundaryModeZero, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaBoundaryModeClamp: {hip: hipBoundaryModeClamp, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaBoundaryModeTrap: {hip: hipBoundaryModeTrap, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaFormatModeForced: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaFormatModeAuto: {hip: *surface_references, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaAddressModeWrap: {hip: hipAddressModeWrap, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaAddressModeClamp: {hip: hipAddressModeClamp, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaAddressModeMirror: {hip: hipAddressModeMirror, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaAddressModeBorder: {hip: hipAddressModeBorder, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaFilterModePoint: {hip: hipFilterModePoint, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaFilterModeLinear: {hip: hipFilterModeLinear, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaReadModeElementType: {hip: hipReadModeElementType, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}
  cudaReadModeNormalizedFloat: {hip: hipReadModeNormalizedFloat, sycl: *sycl_textures, opencl: *opencl_cudaArrayGetInfo}

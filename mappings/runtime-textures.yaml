# Arrays, textures and surfaces, as the host sets them up.
schema: 1
family: textures
defaults:
  is: [host-only]
functions:
  cudaArrayGetInfo:
    hip: {name: decuda::any_gpu::get_array_info, include: decuda/arrays.h, source: texture/arrays.cuh}
    portable: {name: decuda::get_array_info, source: texture/arrays.cuh}
  cudaArrayGetMemoryRequirements:
    hip: &hip_cudaArrayGetMemoryRequirements {unsupported: "HIP has no sparse or deferred arrays", hint: "Allocate the whole array with hipMallocArray"}
    sycl+opencl+rust: &no_cudaArrayGetMemoryRequirements {unsupported: "Sparse and deferred arrays are not migrated", hint: "Allocate the whole array"}
  cudaArrayGetPlane:
    hip: &hip_cudaArrayGetPlane {unsupported: "HIP has only signed, unsigned and float channel formats", hint: "Convert the data to one of those; hipReadModeNormalizedFloat normalises integers"}
    sycl+opencl+rust: &no_cudaArrayGetPlane {unsupported: "Only signed, unsigned and float channel formats are migrated", hint: "Convert the data to one of those; a texture's read mode can normalise integers"}
  cudaArrayGetSparseProperties:
    hip: *hip_cudaArrayGetMemoryRequirements
    sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements
  cudaCreateChannelDesc:
    hip:
      name: hipCreateChannelDesc
      cases:
        - {when: {args: 0}, name: decuda::channel_format, include: decuda/channel_format.h}
    portable: {name: decuda::make_channel_format, source: texture/formats.cuh}
  cudaCreateChannelDescHalf:
    hip: hipCreateChannelDescHalf
    portable: {name: "decuda::half_channel_format<1>", source: texture/formats.cuh}
  cudaCreateChannelDescHalf1:
    hip: hipCreateChannelDescHalf1
    portable: {name: "decuda::half_channel_format<1>", source: texture/formats.cuh}
  cudaCreateChannelDescHalf2:
    hip: {call: "hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindFloat)"}
    portable: {name: "decuda::half_channel_format<2>", source: texture/formats.cuh}
  cudaCreateChannelDescHalf4:
    hip: {call: "hipCreateChannelDesc(16, 16, 16, 16, hipChannelFormatKindFloat)"}
    portable: {name: "decuda::half_channel_format<4>", source: texture/formats.cuh}
  cudaCreateChannelDescNV12: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaCreateSurfaceObject:
    hip:
      name: decuda::any_gpu::create_surface_object
      include: decuda/texture_objects.h
      source: texture/objects.cuh
      cases: [{when: {language: c}, name: hipCreateSurfaceObject, caveat: &no_units "gfx942 and gfx950 have no texture units, and only C++ gets portable code for them", hint: &move_to_cxx "Move the call to a C++ file. For any other GPU, mark the place as reviewed"}]
    portable: {name: decuda::create_surface_object, source: texture/objects.cuh}
  cudaCreateTextureObject:
    hip:
      name: decuda::any_gpu::create_texture_object
      include: decuda/texture_objects.h
      source: texture/objects.cuh
      cases: [{when: {language: c}, name: hipCreateTextureObject, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::create_texture_object, source: texture/objects.cuh}
  cudaDestroySurfaceObject:
    hip:
      name: decuda::any_gpu::destroy_surface_object
      include: decuda/texture_objects.h
      source: texture/objects.cuh
      cases: [{when: {language: c}, name: hipDestroySurfaceObject, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::destroy_texture_object, source: texture/objects.cuh}
  cudaDestroyTextureObject:
    hip:
      name: decuda::any_gpu::destroy_texture_object
      include: decuda/texture_objects.h
      source: texture/objects.cuh
      cases: [{when: {language: c}, name: hipDestroyTextureObject, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::destroy_texture_object, source: texture/objects.cuh}
  cudaFreeArray:
    hip:
      name: decuda::any_gpu::free_array
      include: decuda/arrays.h
      source: texture/arrays.cuh
      cases: [{when: {language: c}, name: hipFreeArray, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::free_array, source: texture/arrays.cuh}
  cudaFreeMipmappedArray:
    hip:
      name: decuda::any_gpu::free_mipmapped_array
      include: decuda/arrays.h
      source: texture/arrays.cuh
      since: "5.7"
      cases: [{when: {language: c}, name: hipFreeMipmappedArray, since: "5.7", caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::free_mipmapped_array, source: texture/arrays.cuh}
  cudaGetChannelDesc:
    hip:
      name: decuda::any_gpu::get_channel_format
      include: decuda/arrays.h
      source: texture/arrays.cuh
      cases: [{when: {language: c}, name: hipGetChannelDesc, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::get_channel_format, source: texture/arrays.cuh}
  cudaGetMipmappedArrayLevel:
    hip:
      name: decuda::any_gpu::get_mipmap_level
      include: decuda/arrays.h
      source: texture/arrays.cuh
      since: "5.7"
      cases: [{when: {language: c}, name: hipGetMipmappedArrayLevel, since: "5.7", caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::get_mipmap_level, source: texture/arrays.cuh}
  cudaGetSurfaceObjectResourceDesc:
    hip: &hip_cudaGetSurfaceObjectResourceDesc {unsupported: "HIP cannot read a descriptor back from a surface object", hint: "Keep the descriptor that the object was created with"}
    portable: {name: decuda::get_texture_resource, source: texture/objects.cuh}
  cudaGetTextureObjectResourceDesc:
    hip:
      name: decuda::any_gpu::get_texture_resource
      include: decuda/texture_objects.h
      source: texture/objects.cuh
      cases: [{when: {language: c}, name: hipGetTextureObjectResourceDesc, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::get_texture_resource, source: texture/objects.cuh}
  cudaGetTextureObjectResourceViewDesc:
    hip:
      name: decuda::any_gpu::get_texture_view
      include: decuda/texture_objects.h
      source: texture/objects.cuh
      cases: [{when: {language: c}, name: hipGetTextureObjectResourceViewDesc, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::get_texture_view, source: texture/objects.cuh}
  cudaGetTextureObjectTextureDesc:
    hip:
      name: decuda::any_gpu::get_texture_sampling
      include: decuda/texture_objects.h
      source: texture/objects.cuh
      cases: [{when: {language: c}, name: hipGetTextureObjectTextureDesc, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::get_texture_sampling, source: texture/objects.cuh}
  cudaMalloc3DArray:
    hip:
      name: decuda::any_gpu::malloc_3d_array
      include: decuda/arrays.h
      source: texture/arrays.cuh
      cases: [{when: {language: c}, name: hipMalloc3DArray, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::malloc_3d_array, source: texture/arrays.cuh}
  cudaMallocArray:
    hip:
      name: decuda::any_gpu::malloc_array
      include: decuda/arrays.h
      source: texture/arrays.cuh
      cases: [{when: {language: c}, name: hipMallocArray, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::malloc_array, source: texture/arrays.cuh}
  cudaMallocMipmappedArray:
    hip:
      name: decuda::any_gpu::malloc_mipmapped_array
      include: decuda/arrays.h
      source: texture/arrays.cuh
      since: "5.7"
      cases: [{when: {language: c}, name: hipMallocMipmappedArray, since: "5.7", caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::malloc_mipmapped_array, source: texture/arrays.cuh}
  cudaMemcpy2DArrayToArray:
    hip:
      name: decuda::any_gpu::copy_2d_between_arrays
      include: decuda/array_copies.h
      source: texture/copies.cuh
      since: "6.2"
      cases: [{when: {language: c}, name: hipMemcpy2DArrayToArray, since: "6.2", caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::copy_2d_between_arrays, source: texture/copies.cuh}
  cudaMemcpy2DFromArray:
    hip:
      name: decuda::any_gpu::copy_2d_from_array
      include: decuda/array_copies.h
      source: texture/copies.cuh
      cases: [{when: {language: c}, name: hipMemcpy2DFromArray, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::copy_2d_from_array, source: texture/copies.cuh}
  cudaMemcpy2DFromArrayAsync:
    hip:
      name: decuda::any_gpu::copy_2d_from_array_async
      include: decuda/array_copies.h
      source: texture/copies.cuh
      cases: [{when: {language: c}, name: hipMemcpy2DFromArrayAsync, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::copy_2d_from_array_async, source: texture/copies.cuh}
  cudaMemcpy2DToArray:
    hip:
      name: decuda::any_gpu::copy_2d_to_array
      include: decuda/array_copies.h
      source: texture/copies.cuh
      cases: [{when: {language: c}, name: hipMemcpy2DToArray, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::copy_2d_to_array, source: texture/copies.cuh}
  cudaMemcpy2DToArrayAsync:
    hip:
      name: decuda::any_gpu::copy_2d_to_array_async
      include: decuda/array_copies.h
      source: texture/copies.cuh
      cases: [{when: {language: c}, name: hipMemcpy2DToArrayAsync, caveat: *no_units, hint: *move_to_cxx}]
    portable: {name: decuda::copy_2d_to_array_async, source: texture/copies.cuh}
  cudaMemcpyArrayToArray:
    hip: &hip_cudaMemcpyArrayToArray {unsupported: "HIP has no copy between arrays that runs on from row to row", hint: "Copy the rectangle with hipMemcpy3D"}
    portable: {name: decuda::copy_between_arrays, source: texture/copies.cuh}
  cudaMemcpyFromArray:
    hip: {name: decuda::any_gpu::copy_from_array, include: decuda/array_copies.h, source: texture/copies.cuh}
    portable: {name: decuda::copy_from_array, source: texture/copies.cuh}
  cudaMemcpyFromArrayAsync:
    hip: {name: decuda::any_gpu::copy_from_array_async, include: decuda/array_copies.h, source: texture/copies.cuh}
    portable: {name: decuda::copy_from_array_async, source: texture/copies.cuh}
  cudaMemcpyToArray:
    hip: {name: decuda::any_gpu::copy_to_array, include: decuda/array_copies.h, source: texture/copies.cuh}
    portable: {name: decuda::copy_to_array, source: texture/copies.cuh}
  cudaMemcpyToArrayAsync:
    hip: {name: decuda::any_gpu::copy_to_array_async, include: decuda/array_copies.h, source: texture/copies.cuh}
    portable: {name: decuda::copy_to_array_async, source: texture/copies.cuh}
  cudaMipmappedArrayGetMemoryRequirements:
    hip: *hip_cudaArrayGetMemoryRequirements
    sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements
  cudaMipmappedArrayGetSparseProperties:
    hip: *hip_cudaArrayGetMemoryRequirements
    sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements
types:
  cudaArray:
    hip: hipArray
    sycl+opencl: {name: decuda::texel_array, include: decuda/texture_types.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_texel_array, include: decuda/textures.clh}
    rust: decuda::pitched::TexelArray
  cudaArray_t:
    hip: hipArray_t
    sycl+opencl: {name: decuda::array_handle, include: decuda/texture_types.h}
    rust: decuda::texture::ArrayHandle
  cudaArray_const_t:
    hip: hipArray_const_t
    sycl+opencl: {name: decuda::const_array_handle, include: decuda/texture_types.h}
    rust: decuda::texture::ConstArrayHandle
  cudaMipmappedArray:
    hip: hipMipmappedArray
    sycl+opencl: {name: decuda::mipmapped_array, include: decuda/texture_types.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_mipmapped_array, include: decuda/textures.clh}
    rust: decuda::texture::MipmappedArray
  cudaMipmappedArray_t:
    hip: hipMipmappedArray_t
    sycl+opencl: {name: decuda::mipmap_handle, include: decuda/texture_types.h}
    rust: decuda::texture::MipmapHandle
  cudaMipmappedArray_const_t:
    hip: hipMipmappedArray_const_t
    sycl+opencl: {name: decuda::const_mipmap_handle, include: decuda/texture_types.h}
    rust: decuda::texture::ConstMipmapHandle
  cudaChannelFormatKind:
    hip: hipChannelFormatKind
    sycl+opencl: {name: decuda::channel_kind, include: decuda/texture_types.h}
    rust: decuda::texture::ChannelKind
  cudaChannelFormatDesc:
    hip: hipChannelFormatDesc
    sycl+opencl: {name: decuda::channel_format, include: decuda/texture_types.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_channel_format, include: decuda/textures.clh}
    rust: decuda::texture::ChannelFormat
    members: [x, y, z, w, f]
  cudaArraySparseProperties:
    hip: *hip_cudaArrayGetMemoryRequirements
    sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements
    members: [tileExtent, width, height, depth, miptailFirstLevel, miptailSize, flags, reserved]
  cudaArrayMemoryRequirements:
    hip: *hip_cudaArrayGetMemoryRequirements
    sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements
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
  cudaResourceType:
    hip: hipResourceType
    sycl+opencl: {name: decuda::resource_kind, include: decuda/texture_types.h}
    rust: decuda::texture::ResourceKind
  cudaResourceViewFormat:
    hip: hipResourceViewFormat
    sycl+opencl: {name: decuda::view_format, include: decuda/texture_types.h}
    rust: decuda::texture::ViewFormat
  cudaResourceDesc:
    hip: hipResourceDesc
    sycl+opencl: {name: decuda::resource_description, include: decuda/texture_types.h}
    rust: decuda::texture::ResourceDescription
    members: [resType, res, array, mipmap, linear, devPtr, desc, sizeInBytes, pitch2D, width, height, pitchInBytes]
  cudaResourceViewDesc:
    hip: hipResourceViewDesc
    sycl+opencl: {name: decuda::view_description, include: decuda/texture_types.h}
    rust: decuda::texture::ViewDescription
    members: [format, width, height, depth, firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer]
  cudaSurfaceBoundaryMode:
    hip: hipSurfaceBoundaryMode
    sycl+opencl: {name: decuda::boundary_mode, include: decuda/texture_types.h}
    rust: decuda::texture::BoundaryMode
  cudaSurfaceFormatMode:
    hip: &hip_cudaSurfaceFormatMode {unsupported: "HIP has no surface references", hint: "Create a surface object with hipCreateSurfaceObject, and pass it to the kernel"}
    sycl+opencl+rust: &no_cudaSurfaceFormatMode {unsupported: "A surface moves bytes, and converts no format", hint: "Remove it"}
  cudaSurfaceObject_t:
    hip: hipSurfaceObject_t
    sycl+opencl: {name: decuda::surface_object, include: decuda/texture_types.h}
    rust: decuda::texture::Object
  cudaTextureAddressMode:
    hip: hipTextureAddressMode
    sycl+opencl: {name: decuda::address_mode, include: decuda/texture_types.h}
    rust: decuda::texture::AddressMode
  cudaTextureFilterMode:
    hip: hipTextureFilterMode
    sycl+opencl: {name: decuda::filter_mode, include: decuda/texture_types.h}
    rust: decuda::texture::FilterMode
  cudaTextureReadMode:
    hip: hipTextureReadMode
    sycl+opencl: {name: decuda::read_mode, include: decuda/texture_types.h}
    rust: decuda::texture::ReadMode
  cudaTextureDesc:
    hip: hipTextureDesc
    sycl+opencl: {name: decuda::texture_description, include: decuda/texture_types.h}
    rust: decuda::texture::TextureDescription
    members: [addressMode, filterMode, readMode, sRGB, borderColor, normalizedCoords, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  cudaTextureObject_t:
    hip: hipTextureObject_t
    sycl+opencl: {name: decuda::texture_object, include: decuda/texture_types.h}
    rust: decuda::texture::Object
members:
  cudaResourceDesc::reserved:
    hip: &hip_cudaResourceDesc_reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
    sycl+opencl+rust: reserved
  cudaResourceDesc::flags:
    hip: &hip_cudaResourceDesc_flags {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
    sycl+opencl+rust: flags
  cudaResourceViewDesc::reserved: {hip: *hip_cudaResourceDesc_reserved, sycl+opencl+rust: reserved}
  cudaTextureDesc::disableTrilinearOptimization:
    hip: &hip_cudaTextureDesc_disableTrilinearOptimization {unsupported: "HIP has no such sampling option", hint: "Remove it; filtered values may differ slightly"}
    sycl+opencl+rust: disableTrilinearOptimization
  cudaTextureDesc::seamlessCubemap:
    hip: *hip_cudaTextureDesc_disableTrilinearOptimization
    sycl+opencl+rust: &no_cudaTextureDesc_seamlessCubemap {unsupported: "Each face of a cubemap is filtered by itself", hint: "Remove it; values within half a texel of an edge will differ"}
constants:
  cudaArrayDefault:
    hip: hipArrayDefault
    sycl+opencl: {name: decuda::array_default, include: decuda/texture_types.h}
    rust: decuda::texture::ARRAY_DEFAULT
  cudaArrayLayered:
    hip: hipArrayLayered
    sycl+opencl: {name: decuda::array_layered, include: decuda/texture_types.h}
    rust: decuda::texture::ARRAY_LAYERED
  cudaArraySurfaceLoadStore:
    hip: hipArraySurfaceLoadStore
    sycl+opencl: {name: decuda::array_for_surfaces, include: decuda/texture_types.h}
    rust: decuda::texture::ARRAY_FOR_SURFACES
  cudaArrayCubemap:
    hip: hipArrayCubemap
    sycl+opencl: {name: decuda::array_cubemap, include: decuda/texture_types.h}
    rust: decuda::texture::ARRAY_CUBEMAP
  cudaArrayTextureGather:
    hip: hipArrayTextureGather
    sycl+opencl: {name: decuda::array_for_gather, include: decuda/texture_types.h}
    rust: decuda::texture::ARRAY_FOR_GATHER
  cudaArrayColorAttachment:
    hip: hipArrayDefault
    sycl+opencl: {name: decuda::array_for_color, include: decuda/texture_types.h}
    rust: decuda::texture::ARRAY_FOR_COLOR
  cudaArraySparse: {hip: *hip_cudaArrayGetMemoryRequirements, sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements}
  cudaArrayDeferredMapping:
    hip: *hip_cudaArrayGetMemoryRequirements
    sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements
  cudaArraySparsePropertiesSingleMipTail:
    hip: *hip_cudaArrayGetMemoryRequirements
    sycl+opencl+rust: *no_cudaArrayGetMemoryRequirements
  cudaSurfaceType1D:
    hip: *hip_cudaSurfaceFormatMode
    sycl+opencl: {name: decuda::shape_1d, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_1D
  cudaSurfaceType2D:
    hip: *hip_cudaSurfaceFormatMode
    sycl+opencl: {name: decuda::shape_2d, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_2D
  cudaSurfaceType3D:
    hip: *hip_cudaSurfaceFormatMode
    sycl+opencl: {name: decuda::shape_3d, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_3D
  cudaSurfaceTypeCubemap:
    hip: *hip_cudaSurfaceFormatMode
    sycl+opencl: {name: decuda::shape_cubemap, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_CUBEMAP
  cudaSurfaceType1DLayered:
    hip: *hip_cudaSurfaceFormatMode
    sycl+opencl: {name: decuda::shape_1d_layered, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_1D_LAYERED
  cudaSurfaceType2DLayered:
    hip: *hip_cudaSurfaceFormatMode
    sycl+opencl: {name: decuda::shape_2d_layered, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_2D_LAYERED
  cudaSurfaceTypeCubemapLayered:
    hip: *hip_cudaSurfaceFormatMode
    sycl+opencl: {name: decuda::shape_cubemap_layered, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_CUBEMAP_LAYERED
  cudaTextureType1D:
    hip: hipTextureType1D
    sycl+opencl: {name: decuda::shape_1d, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_1D
  cudaTextureType2D:
    hip: hipTextureType2D
    sycl+opencl: {name: decuda::shape_2d, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_2D
  cudaTextureType3D:
    hip: hipTextureType3D
    sycl+opencl: {name: decuda::shape_3d, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_3D
  cudaTextureTypeCubemap:
    hip: hipTextureTypeCubemap
    sycl+opencl: {name: decuda::shape_cubemap, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_CUBEMAP
  cudaTextureType1DLayered:
    hip: hipTextureType1DLayered
    sycl+opencl: {name: decuda::shape_1d_layered, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_1D_LAYERED
  cudaTextureType2DLayered:
    hip: hipTextureType2DLayered
    sycl+opencl: {name: decuda::shape_2d_layered, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_2D_LAYERED
  cudaTextureTypeCubemapLayered:
    hip: hipTextureTypeCubemapLayered
    sycl+opencl: {name: decuda::shape_cubemap_layered, include: decuda/texture_types.h}
    rust: decuda::texture::SHAPE_CUBEMAP_LAYERED
  cudaChannelFormatKindSigned:
    hip: hipChannelFormatKindSigned
    sycl+opencl: {name: decuda::channel_signed, include: decuda/texture_types.h}
    rust: decuda::texture::CHANNEL_SIGNED
  cudaChannelFormatKindUnsigned:
    hip: hipChannelFormatKindUnsigned
    sycl+opencl: {name: decuda::channel_unsigned, include: decuda/texture_types.h}
    rust: decuda::texture::CHANNEL_UNSIGNED
  cudaChannelFormatKindFloat:
    hip: hipChannelFormatKindFloat
    sycl+opencl: {name: decuda::channel_float, include: decuda/texture_types.h}
    rust: decuda::texture::CHANNEL_FLOAT
  cudaChannelFormatKindNone:
    hip: hipChannelFormatKindNone
    sycl+opencl: {name: decuda::channel_none, include: decuda/texture_types.h}
    rust: decuda::texture::CHANNEL_NONE
  cudaChannelFormatKindNV12: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedNormalized8X1: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedNormalized8X2: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedNormalized8X4: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedNormalized16X1: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedNormalized16X2: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedNormalized16X4: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedNormalized8X1: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedNormalized8X2: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedNormalized8X4: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedNormalized16X1: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedNormalized16X2: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedNormalized16X4: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed1: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed1SRGB:
    hip: *hip_cudaArrayGetPlane
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed2: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed2SRGB:
    hip: *hip_cudaArrayGetPlane
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed3: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed3SRGB:
    hip: *hip_cudaArrayGetPlane
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedBlockCompressed4: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedBlockCompressed4: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed5: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindSignedBlockCompressed5: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed6H:
    hip: *hip_cudaArrayGetPlane
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaChannelFormatKindSignedBlockCompressed6H: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed7: {hip: *hip_cudaArrayGetPlane, sycl+opencl+rust: *no_cudaArrayGetPlane}
  cudaChannelFormatKindUnsignedBlockCompressed7SRGB:
    hip: *hip_cudaArrayGetPlane
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaChannelFormatKindUnsignedNormalized1010102:
    hip: *hip_cudaArrayGetPlane
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResourceTypeArray:
    hip: hipResourceTypeArray
    sycl+opencl: {name: decuda::resource_array, include: decuda/texture_types.h}
    rust: decuda::texture::RESOURCE_ARRAY
  cudaResourceTypeMipmappedArray:
    hip: hipResourceTypeMipmappedArray
    sycl+opencl: {name: decuda::resource_mipmap, include: decuda/texture_types.h}
    rust: decuda::texture::RESOURCE_MIPMAP
  cudaResourceTypeLinear:
    hip: hipResourceTypeLinear
    sycl+opencl: {name: decuda::resource_linear, include: decuda/texture_types.h}
    rust: decuda::texture::RESOURCE_LINEAR
  cudaResourceTypePitch2D:
    hip: hipResourceTypePitch2D
    sycl+opencl: {name: decuda::resource_pitched, include: decuda/texture_types.h}
    rust: decuda::texture::RESOURCE_PITCHED
  cudaResViewFormatNone:
    hip: hipResViewFormatNone
    sycl+opencl: {name: decuda::view_none, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_NONE
  cudaResViewFormatUnsignedChar1:
    hip: hipResViewFormatUnsignedChar1
    sycl+opencl: {name: decuda::view_unsigned_char1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_CHAR1
  cudaResViewFormatUnsignedChar2:
    hip: hipResViewFormatUnsignedChar2
    sycl+opencl: {name: decuda::view_unsigned_char2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_CHAR2
  cudaResViewFormatUnsignedChar4:
    hip: hipResViewFormatUnsignedChar4
    sycl+opencl: {name: decuda::view_unsigned_char4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_CHAR4
  cudaResViewFormatSignedChar1:
    hip: hipResViewFormatSignedChar1
    sycl+opencl: {name: decuda::view_signed_char1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_CHAR1
  cudaResViewFormatSignedChar2:
    hip: hipResViewFormatSignedChar2
    sycl+opencl: {name: decuda::view_signed_char2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_CHAR2
  cudaResViewFormatSignedChar4:
    hip: hipResViewFormatSignedChar4
    sycl+opencl: {name: decuda::view_signed_char4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_CHAR4
  cudaResViewFormatUnsignedShort1:
    hip: hipResViewFormatUnsignedShort1
    sycl+opencl: {name: decuda::view_unsigned_short1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_SHORT1
  cudaResViewFormatUnsignedShort2:
    hip: hipResViewFormatUnsignedShort2
    sycl+opencl: {name: decuda::view_unsigned_short2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_SHORT2
  cudaResViewFormatUnsignedShort4:
    hip: hipResViewFormatUnsignedShort4
    sycl+opencl: {name: decuda::view_unsigned_short4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_SHORT4
  cudaResViewFormatSignedShort1:
    hip: hipResViewFormatSignedShort1
    sycl+opencl: {name: decuda::view_signed_short1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_SHORT1
  cudaResViewFormatSignedShort2:
    hip: hipResViewFormatSignedShort2
    sycl+opencl: {name: decuda::view_signed_short2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_SHORT2
  cudaResViewFormatSignedShort4:
    hip: hipResViewFormatSignedShort4
    sycl+opencl: {name: decuda::view_signed_short4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_SHORT4
  cudaResViewFormatUnsignedInt1:
    hip: hipResViewFormatUnsignedInt1
    sycl+opencl: {name: decuda::view_unsigned_int1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_INT1
  cudaResViewFormatUnsignedInt2:
    hip: hipResViewFormatUnsignedInt2
    sycl+opencl: {name: decuda::view_unsigned_int2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_INT2
  cudaResViewFormatUnsignedInt4:
    hip: hipResViewFormatUnsignedInt4
    sycl+opencl: {name: decuda::view_unsigned_int4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_UNSIGNED_INT4
  cudaResViewFormatSignedInt1:
    hip: hipResViewFormatSignedInt1
    sycl+opencl: {name: decuda::view_signed_int1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_INT1
  cudaResViewFormatSignedInt2:
    hip: hipResViewFormatSignedInt2
    sycl+opencl: {name: decuda::view_signed_int2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_INT2
  cudaResViewFormatSignedInt4:
    hip: hipResViewFormatSignedInt4
    sycl+opencl: {name: decuda::view_signed_int4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_SIGNED_INT4
  cudaResViewFormatHalf1:
    hip: hipResViewFormatHalf1
    sycl+opencl: {name: decuda::view_half1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_HALF1
  cudaResViewFormatHalf2:
    hip: hipResViewFormatHalf2
    sycl+opencl: {name: decuda::view_half2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_HALF2
  cudaResViewFormatHalf4:
    hip: hipResViewFormatHalf4
    sycl+opencl: {name: decuda::view_half4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_HALF4
  cudaResViewFormatFloat1:
    hip: hipResViewFormatFloat1
    sycl+opencl: {name: decuda::view_float1, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_FLOAT1
  cudaResViewFormatFloat2:
    hip: hipResViewFormatFloat2
    sycl+opencl: {name: decuda::view_float2, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_FLOAT2
  cudaResViewFormatFloat4:
    hip: hipResViewFormatFloat4
    sycl+opencl: {name: decuda::view_float4, include: decuda/texture_types.h}
    rust: decuda::texture::VIEW_FLOAT4
  cudaResViewFormatUnsignedBlockCompressed1:
    hip: hipResViewFormatUnsignedBlockCompressed1
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatUnsignedBlockCompressed2:
    hip: hipResViewFormatUnsignedBlockCompressed2
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatUnsignedBlockCompressed3:
    hip: hipResViewFormatUnsignedBlockCompressed3
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatUnsignedBlockCompressed4:
    hip: hipResViewFormatUnsignedBlockCompressed4
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatSignedBlockCompressed4:
    hip: hipResViewFormatSignedBlockCompressed4
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatUnsignedBlockCompressed5:
    hip: hipResViewFormatUnsignedBlockCompressed5
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatSignedBlockCompressed5:
    hip: hipResViewFormatSignedBlockCompressed5
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatUnsignedBlockCompressed6H:
    hip: hipResViewFormatUnsignedBlockCompressed6H
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatSignedBlockCompressed6H:
    hip: hipResViewFormatSignedBlockCompressed6H
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaResViewFormatUnsignedBlockCompressed7:
    hip: hipResViewFormatUnsignedBlockCompressed7
    sycl+opencl+rust: *no_cudaArrayGetPlane
  cudaBoundaryModeZero:
    hip: hipBoundaryModeZero
    sycl+opencl: {name: decuda::boundary_zero, include: decuda/texture_types.h}
    rust: decuda::texture::BOUNDARY_ZERO
  cudaBoundaryModeClamp:
    hip: hipBoundaryModeClamp
    sycl+opencl: {name: decuda::boundary_clamp, include: decuda/texture_types.h}
    rust: decuda::texture::BOUNDARY_CLAMP
  cudaBoundaryModeTrap:
    hip: hipBoundaryModeTrap
    sycl+opencl: {name: decuda::boundary_trap, include: decuda/texture_types.h}
    rust: decuda::texture::BOUNDARY_TRAP
  cudaFormatModeForced: {hip: *hip_cudaSurfaceFormatMode, sycl+opencl+rust: *no_cudaSurfaceFormatMode}
  cudaFormatModeAuto: {hip: *hip_cudaSurfaceFormatMode, sycl+opencl+rust: *no_cudaSurfaceFormatMode}
  cudaAddressModeWrap:
    hip: hipAddressModeWrap
    sycl+opencl: {name: decuda::address_wrap, include: decuda/texture_types.h}
    rust: decuda::texture::ADDRESS_WRAP
  cudaAddressModeClamp:
    hip: hipAddressModeClamp
    sycl+opencl: {name: decuda::address_clamp, include: decuda/texture_types.h}
    rust: decuda::texture::ADDRESS_CLAMP
  cudaAddressModeMirror:
    hip: hipAddressModeMirror
    sycl+opencl: {name: decuda::address_mirror, include: decuda/texture_types.h}
    rust: decuda::texture::ADDRESS_MIRROR
  cudaAddressModeBorder:
    hip: hipAddressModeBorder
    sycl+opencl: {name: decuda::address_border, include: decuda/texture_types.h}
    rust: decuda::texture::ADDRESS_BORDER
  cudaFilterModePoint:
    hip: hipFilterModePoint
    sycl+opencl: {name: decuda::filter_point, include: decuda/texture_types.h}
    rust: decuda::texture::FILTER_POINT
  cudaFilterModeLinear:
    hip: hipFilterModeLinear
    sycl+opencl: {name: decuda::filter_linear, include: decuda/texture_types.h}
    rust: decuda::texture::FILTER_LINEAR
  cudaReadModeElementType:
    hip: hipReadModeElementType
    sycl+opencl: {name: decuda::read_elements, include: decuda/texture_types.h}
    rust: decuda::texture::READ_ELEMENTS
  cudaReadModeNormalizedFloat:
    hip: hipReadModeNormalizedFloat
    sycl+opencl: {name: decuda::read_normalized, include: decuda/texture_types.h}
    rust: decuda::texture::READ_NORMALIZED

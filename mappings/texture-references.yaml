# Texture and surface references, which CUDA 12 dropped, as the host binds them.
schema: 1
family: textures
defaults:
  is: [host-only]
  source: texture/references.cuh
functions:
  cudaBindSurfaceToArray:
    hip: &hip_cudaBindSurfaceToArray {unsupported: "HIP has no surface references", hint: "Create a surface object with hipCreateSurfaceObject, and pass it to the kernel"}
    portable: decuda::bind_surface
  cudaBindTexture:
    hip: {name: decuda::any_gpu::bind_texture, include: decuda/texture_binding.h, source: texture/objects.cuh}
    portable: decuda::bind_texture
  cudaBindTexture2D:
    hip: {name: decuda::any_gpu::bind_texture_2d, include: decuda/texture_binding.h, source: texture/objects.cuh}
    portable: decuda::bind_texture_2d
  cudaBindTextureToArray:
    hip: {name: decuda::any_gpu::bind_texture_to_array, include: decuda/texture_binding.h, source: texture/objects.cuh}
    portable: decuda::bind_texture_to_array
  cudaBindTextureToMipmappedArray:
    hip: {name: hipBindTextureToMipmappedArray, since: "5.7", caveat: "On gfx942 and gfx950, only a texture object can read a mipmap", hint: "Create a texture object. For any other GPU, mark the place as reviewed"}
    portable: decuda::bind_texture_to_mipmap
  cudaGetSurfaceReference: {hip: *hip_cudaBindSurfaceToArray, portable: decuda::get_texture_reference}
  cudaGetTextureAlignmentOffset:
    hip: {name: decuda::any_gpu::get_texture_offset, include: decuda/texture_binding.h, source: texture/objects.cuh}
    portable: decuda::get_texture_offset
  cudaGetTextureReference: {hip: hipGetTextureReference, portable: decuda::get_texture_reference}
  cudaUnbindTexture:
    hip: {name: decuda::any_gpu::unbind_texture, include: decuda/texture_binding.h, source: texture/objects.cuh}
    portable: decuda::unbind_texture
types:
  textureReference:
    hip: textureReference
    sycl+opencl: {name: decuda::texture_reference, include: decuda/texture_references.h}
    rust: decuda::texture::Reference
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surfaceReference:
    hip: *hip_cudaBindSurfaceToArray
    sycl+opencl: {name: decuda::surface_reference, include: decuda/texture_references.h}
    rust: decuda::texture::Reference
    members: [channelDesc]
  texture:
    hip: texture
    sycl+opencl: {name: decuda::texture, include: decuda/texture_references.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_reference, include: decuda/textures.clh}
    rust: decuda::texture::Reference
    members: [normalized, filterMode, addressMode, channelDesc, sRGB, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp]
  surface:
    hip: *hip_cudaBindSurfaceToArray
    sycl+opencl: {name: decuda::surface, include: decuda/texture_references.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_reference, include: decuda/textures.clh}
    rust: decuda::texture::Reference
    members: [channelDesc]
members:
  textureReference::disableTrilinearOptimization:
    hip: &hip_textureReference_disableTrilinearOptimization {unsupported: "HIP has no such sampling option", hint: "Remove it; filtered values may differ slightly"}
    sycl+opencl+rust: disableTrilinearOptimization
  texture::disableTrilinearOptimization:
    hip: *hip_textureReference_disableTrilinearOptimization
    sycl+opencl+rust: disableTrilinearOptimization
  texture::texture:
    rust:
      call: "decuda::texture::Reference::new::<$T0>($T2, $0, $1, $2)"
      cases:
        - {when: {args: 4}, call: "decuda::texture::Reference::with_format($T2, $0, $1, $2, $3)"}

---
# The names of lib/Headers/supplement/decuda_textures.h, which only portable code uses.
family: texture support
headers:
  decuda_textures.h: {hip+sycl+opencl: "", rust: ""}
functions:
  decudaTextureError:
    hip: {name: decuda::texture_error, include: decuda/texture_units.h}
    sycl+opencl: {name: decuda::record_error, include: decuda/error.h}
    rust: decuda::texture::record_error
  decudaStoreBinding:
    sycl+opencl: {name: decuda::store_binding, include: decuda/texture_references.h}
    rust: decuda::texture::store_binding
  decudaReadModeOf:
    sycl+opencl: {name: decuda::read_mode_of, include: decuda/texture_references.h}
    rust: decuda::texture::read_mode_of
  decudaBeforeEachLaunch:
    sycl+opencl: {name: decuda::before_each_launch, include: decuda/texture_references.h}
    rust: decuda::launching::before_each

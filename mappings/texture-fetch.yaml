# Textures and surfaces in device code.
schema: 1
family: textures
defaults:
  sycl:
    unsupported: "Textures are not migrated to SYCL"
    hint: "Read a USM array, or use sycl::sampled_image or sample_image of the extension sycl_ext_oneapi_bindless_images"
  opencl:
    unsupported: "Textures are not migrated to OpenCL"
    hint: "Use an image object with read_imagef and a sampler, or index SVM"
  rust:
    unsupported: "Textures, surfaces and their arrays are not migrated"
    hint: "Keep the data in plain device memory, and clamp and interpolate in the kernel"
functions:
  tex1Dfetch: {hip: tex1Dfetch}
  tex1D: {hip: tex1D}
  tex1DLayered: {hip: tex1DLayered}
  texCubemap: {hip: texCubemap}
  texCubemapLayered: {hip: texCubemapLayered}
  tex2D:
    hip:
      name: tex2D
      cases:
        - &case_tex2D {when: {params: 'bool \*'}, unsupported: "HIP has no sparse textures", hint: "Remove the residency argument"}
  tex3D:
    hip: {name: tex3D, cases: [*case_tex2D]}
  # ROCm 5's form with a result pointer does not compile.
  tex2DLayered:
    hip:
      name: tex2DLayered
      cases:
        - *case_tex2D
        - {when: {args: 5}, name: decuda::fetch_2d_layered, include: decuda/textures.h}
  # These do not build for gfx90a, or are stubs.
  tex1DLod:
    hip: &hip_tex1DLod
      unsupported: "CDNA GPUs such as gfx90a cannot sample mipmaps"
      hint: "Keep the call if you build only for RDNA GPUs; otherwise make each level a texture of its own"
  tex2DLod:
    hip: *hip_tex1DLod
  tex3DLod:
    hip: *hip_tex1DLod
  texCubemapLod:
    hip: *hip_tex1DLod
  texCubemapLayeredLod:
    hip: *hip_tex1DLod
  tex1DGrad:
    hip: *hip_tex1DLod
  tex2DGrad:
    hip: *hip_tex1DLod
  tex3DGrad:
    hip: *hip_tex1DLod
  tex1DLayeredGrad:
    hip: *hip_tex1DLod
  tex2DLayeredGrad:
    hip: *hip_tex1DLod
  tex2Dgather:
    hip:
      unsupported: "CDNA GPUs such as gfx90a cannot gather, and HIP takes component 0 for the last one"
      hint: "Fetch the four texels with tex2D"
  tex1DLayeredLod:
    hip: &hip_tex1DLayeredLod
      unsupported: "HIP's function ignores the level"
      hint: "Make each level a layered texture of its own"
  tex2DLayeredLod:
    hip: *hip_tex1DLayeredLod
  texCubemapGrad:
    hip: &hip_texCubemapGrad
      unsupported: "HIP's function returns zero"
      hint: "Compute the level from the gradients, and make each level a texture of its own"
  texCubemapLayeredGrad:
    hip: *hip_texCubemapGrad
  # ROCm 5 stores integers as floats, and has no read that returns its result.
  surf1Dread:
    hip:
      name: decuda::surface_read_1d
      include: decuda/surfaces.h
      cases:
        - &case_surf1Dread {when: {params: "surface<"}, unsupported: "HIP has no surface references", hint: "Create a surface object and pass it to the kernel"}
        - {when: {arg2: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
        - &case_surf1Dread_ {when: {arg3: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
    sycl: &sycl_surf1Dread
      unsupported: "Surfaces are not migrated to SYCL"
      hint: "Read and write a USM array, or use sycl::unsampled_image or fetch_image and write_image of the extension sycl_ext_oneapi_bindless_images"
    opencl: &opencl_surf1Dread
      unsupported: "Surfaces are not migrated to OpenCL"
      hint: "Use an image object with read_imagef and write_imagef, or index SVM"
  surf1Dwrite:
    hip: {name: decuda::surface_write_1d, include: decuda/surfaces.h, cases: [*case_surf1Dread, *case_surf1Dread_]}
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf2Dread:
    hip:
      name: decuda::surface_read_2d
      include: decuda/surfaces.h
      cases:
        - *case_surf1Dread
        - *case_surf1Dread_
        - &case_surf2Dread {when: {arg4: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf2Dwrite:
    hip: {name: decuda::surface_write_2d, include: decuda/surfaces.h, cases: [*case_surf1Dread, *case_surf2Dread]}
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf3Dread:
    hip:
      name: decuda::surface_read_3d
      include: decuda/surfaces.h
      cases:
        - *case_surf1Dread
        - *case_surf2Dread
        - &case_surf3Dread {when: {arg5: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf3Dwrite:
    hip: {name: decuda::surface_write_3d, include: decuda/surfaces.h, cases: [*case_surf1Dread, *case_surf3Dread]}
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf1DLayeredread:
    hip: &hip_surf1DLayeredread
      unsupported: "HIP's layered and cubemap surfaces are unreliable: ROCm 5 takes the layer for a mipmap level, and stores integers as floats"
      hint: "Use a 3D surface, with the layer or face as its last coordinate"
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf1DLayeredwrite:
    hip: *hip_surf1DLayeredread
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf2DLayeredread:
    hip: *hip_surf1DLayeredread
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surf2DLayeredwrite:
    hip: *hip_surf1DLayeredread
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surfCubemapread:
    hip: *hip_surf1DLayeredread
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surfCubemapwrite:
    hip: *hip_surf1DLayeredread
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surfCubemapLayeredread:
    hip: *hip_surf1DLayeredread
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread
  surfCubemapLayeredwrite:
    hip: *hip_surf1DLayeredread
    sycl: *sycl_surf1Dread
    opencl: *opencl_surf1Dread

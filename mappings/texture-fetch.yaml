# Textures and surfaces in device code.
schema: 1
family: textures
defaults: {source: texture/fetch.cuh}
functions:
  tex1Dfetch:
    hip: {name: decuda::any_gpu::tex1Dfetch, include: decuda/textures.h, source: texture/fetch.cuh}
    portable: decuda::textures::fetch_element
  tex1D:
    hip: {name: decuda::any_gpu::tex1D, include: decuda/textures.h, source: texture/fetch.cuh}
    portable: decuda::textures::sample_1d
  tex1DLayered:
    hip: {name: decuda::any_gpu::tex1DLayered, include: decuda/textures.h, source: texture/fetch.cuh}
    portable: decuda::textures::sample_1d_layered
  texCubemap:
    hip: {name: decuda::any_gpu::texCubemap, include: decuda/textures.h, source: texture/fetch.cuh}
    portable: decuda::textures::sample_cubemap
  texCubemapLayered:
    hip: {name: decuda::any_gpu::texCubemapLayered, include: decuda/textures.h, source: texture/fetch.cuh}
    portable: decuda::textures::sample_cubemap_layered
  tex2D:
    hip:
      name: decuda::any_gpu::tex2D
      include: decuda/textures.h
      source: texture/fetch.cuh
      cases:
        - &hip_tex2D_case1 {when: {params: 'bool \*'}, unsupported: "HIP has no sparse textures", hint: "Remove the residency argument"}
    portable:
      name: decuda::textures::sample_2d
      cases:
        - &no_tex2D_case1 {when: {params: 'bool \*'}, unsupported: "Sparse textures are not migrated", hint: "Remove the residency argument"}
  tex3D:
    hip:
      name: decuda::any_gpu::tex3D
      include: decuda/textures.h
      source: texture/fetch.cuh
      cases:
        - *hip_tex2D_case1
    portable:
      name: decuda::textures::sample_3d
      cases:
        - *no_tex2D_case1
  # ROCm 5's form with a result pointer does not compile.
  tex2DLayered:
    hip:
      name: decuda::any_gpu::tex2DLayered
      include: decuda/textures.h
      source: texture/fetch.cuh
      cases:
        - *hip_tex2D_case1
        - {when: {args: 5}, name: decuda::any_gpu::fetch_2d_layered, include: decuda/textures.h, source: texture/fetch.cuh}
    portable:
      name: decuda::textures::sample_2d_layered
      cases:
        - *no_tex2D_case1
  # These do not build for gfx90a, or are stubs.
  tex1DLod:
    hip: &hip_tex1DLod {unsupported: "CDNA GPUs such as gfx90a cannot sample mipmaps", hint: "Keep the call if you build only for RDNA GPUs; otherwise make each level a texture of its own"}
    portable: decuda::textures::sample_1d_level
  tex2DLod:
    hip: *hip_tex1DLod
    portable:
      name: decuda::textures::sample_2d_level
      cases:
        - *no_tex2D_case1
  tex3DLod:
    hip: *hip_tex1DLod
    portable:
      name: decuda::textures::sample_3d_level
      cases:
        - *no_tex2D_case1
  texCubemapLod: {hip: *hip_tex1DLod, portable: decuda::textures::sample_cubemap_level}
  texCubemapLayeredLod: {hip: *hip_tex1DLod, portable: decuda::textures::sample_cubemap_layered_level}
  tex1DGrad: {hip: *hip_tex1DLod, portable: decuda::textures::sample_1d_gradient}
  tex2DGrad:
    hip: *hip_tex1DLod
    portable:
      name: decuda::textures::sample_2d_gradient
      cases:
        - *no_tex2D_case1
  tex3DGrad:
    hip: *hip_tex1DLod
    portable:
      name: decuda::textures::sample_3d_gradient
      cases:
        - *no_tex2D_case1
  tex1DLayeredGrad: {hip: *hip_tex1DLod, portable: decuda::textures::sample_1d_layered_gradient}
  tex2DLayeredGrad:
    hip: *hip_tex1DLod
    portable:
      name: decuda::textures::sample_2d_layered_gradient
      cases:
        - *no_tex2D_case1
  tex2Dgather:
    hip: &hip_tex2Dgather {unsupported: "CDNA GPUs such as gfx90a cannot gather, and HIP takes component 0 for the last one", hint: "Fetch the four texels with tex2D"}
    portable:
      name: decuda::textures::gather_2d
      cases:
        - *no_tex2D_case1
  tex1DLayeredLod:
    hip: &hip_tex1DLayeredLod {unsupported: "HIP's function ignores the level", hint: "Make each level a layered texture of its own"}
    portable: decuda::textures::sample_1d_layered_level
  tex2DLayeredLod:
    hip: *hip_tex1DLayeredLod
    portable:
      name: decuda::textures::sample_2d_layered_level
      cases:
        - *no_tex2D_case1
  texCubemapGrad:
    hip: &hip_texCubemapGrad {unsupported: "HIP's function returns zero", hint: "Compute the level from the gradients, and make each level a texture of its own"}
    portable: decuda::textures::sample_cubemap_gradient
  texCubemapLayeredGrad: {hip: *hip_texCubemapGrad, portable: decuda::textures::sample_cubemap_layered_gradient}

---
family: textures
defaults: {source: texture/surfaces.cuh}
functions:
  # ROCm 5 stores integers as floats, and has no read that returns its result.
  surf1Dread:
    hip:
      name: decuda::any_gpu::surface_read_1d
      include: decuda/surfaces.h
      source: texture/surface_access.cuh
      cases:
        - &hip_surf1Dread_case1 {when: {params: "surface<"}, unsupported: "HIP has no surface references", hint: "Create a surface object and pass it to the kernel"}
        - &hip_surf1Dread_case2 {when: {arg2: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
        - &hip_surf1Dread_case3 {when: {arg3: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
    portable: decuda::textures::read_1d
  surf1Dwrite:
    hip:
      name: decuda::any_gpu::surface_write_1d
      include: decuda/surfaces.h
      source: texture/surface_access.cuh
      cases:
        - *hip_surf1Dread_case1
        - *hip_surf1Dread_case3
    portable: decuda::textures::write_1d
  surf2Dread:
    hip:
      name: decuda::any_gpu::surface_read_2d
      include: decuda/surfaces.h
      source: texture/surface_access.cuh
      cases:
        - *hip_surf1Dread_case1
        - *hip_surf1Dread_case3
        - &hip_surf2Dread_case3 {when: {arg4: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
    portable: decuda::textures::read_2d
  surf2Dwrite:
    hip:
      name: decuda::any_gpu::surface_write_2d
      include: decuda/surfaces.h
      source: texture/surface_access.cuh
      cases:
        - *hip_surf1Dread_case1
        - *hip_surf2Dread_case3
    portable: decuda::textures::write_2d
  surf3Dread:
    hip:
      name: decuda::any_gpu::surface_read_3d
      include: decuda/surfaces.h
      source: texture/surface_access.cuh
      cases:
        - *hip_surf1Dread_case1
        - *hip_surf2Dread_case3
        - &hip_surf3Dread_case3 {when: {arg5: "Clamp$"}, unsupported: "HIP cannot clamp surface coordinates", hint: "Clamp the coordinates before the call, and pass no boundary mode"}
    portable: decuda::textures::read_3d
  surf3Dwrite:
    hip:
      name: decuda::any_gpu::surface_write_3d
      include: decuda/surfaces.h
      source: texture/surface_access.cuh
      cases:
        - *hip_surf1Dread_case1
        - *hip_surf3Dread_case3
    portable: decuda::textures::write_3d
  surf1DLayeredread:
    hip: &hip_surf1DLayeredread {unsupported: "HIP's layered and cubemap surfaces are unreliable: ROCm 5 takes the layer for a mipmap level, and stores integers as floats", hint: "Use a 3D surface, with the layer or face as its last coordinate"}
    portable: decuda::textures::read_1d_layered
  surf1DLayeredwrite: {hip: *hip_surf1DLayeredread, portable: decuda::textures::write_1d_layered}
  surf2DLayeredread: {hip: *hip_surf1DLayeredread, portable: decuda::textures::read_2d_layered}
  surf2DLayeredwrite: {hip: *hip_surf1DLayeredread, portable: decuda::textures::write_2d_layered}
  surfCubemapread: {hip: *hip_surf1DLayeredread, portable: decuda::textures::read_cubemap}
  surfCubemapwrite: {hip: *hip_surf1DLayeredread, portable: decuda::textures::write_cubemap}
  surfCubemapLayeredread: {hip: *hip_surf1DLayeredread, portable: decuda::textures::read_cubemap_layered}
  surfCubemapLayeredwrite: {hip: *hip_surf1DLayeredread, portable: decuda::textures::write_cubemap_layered}

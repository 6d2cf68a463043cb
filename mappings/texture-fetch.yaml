# Textures and surfaces in device code.
schema: 1
family: textures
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
        - when: {params: 'bool \*'}
          unsupported: "HIP has no sparse textures"
          hint: "Remove the residency argument"
  tex3D:
    hip:
      name: tex3D
      cases:
        - when: {params: 'bool \*'}
          unsupported: "HIP has no sparse textures"
          hint: "Remove the residency argument"

  # ROCm 5's form with a result pointer does not compile.
  tex2DLayered:
    hip:
      name: tex2DLayered
      cases:
        - when: {params: 'bool \*'}
          unsupported: "HIP has no sparse textures"
          hint: "Remove the residency argument"
        - {when: {args: 5}, name: decuda::fetch_2d_layered, include: decuda/textures.h}

  # These do not build for gfx90a, or are stubs.
  tex1DLod:
    hip: &mipmap
      unsupported: "CDNA GPUs such as gfx90a cannot sample mipmaps"
      hint: "Keep the call if you build only for RDNA GPUs; otherwise make each level a texture of its own"
  tex2DLod: {hip: *mipmap}
  tex3DLod: {hip: *mipmap}
  texCubemapLod: {hip: *mipmap}
  texCubemapLayeredLod: {hip: *mipmap}
  tex1DGrad: {hip: *mipmap}
  tex2DGrad: {hip: *mipmap}
  tex3DGrad: {hip: *mipmap}
  tex1DLayeredGrad: {hip: *mipmap}
  tex2DLayeredGrad: {hip: *mipmap}
  tex2Dgather:
    hip:
      unsupported: "CDNA GPUs such as gfx90a cannot gather, and HIP takes component 0 for the last one"
      hint: "Fetch the four texels with tex2D"
  tex1DLayeredLod:
    hip: &level
      unsupported: "HIP's function ignores the level"
      hint: "Make each level a layered texture of its own"
  tex2DLayeredLod: {hip: *level}
  texCubemapGrad:
    hip: &gradient
      unsupported: "HIP's function returns zero"
      hint: "Compute the level from the gradients, and make each level a texture of its own"
  texCubemapLayeredGrad: {hip: *gradient}

  # ROCm 5 stores integers as floats, and has no read that returns its result.
  surf1Dread:
    hip:
      name: decuda::surface_read_1d
      include: decuda/surfaces.h
      cases:
        - when: {params: "surface<"}
          unsupported: "HIP has no surface references"
          hint: "Create a surface object and pass it to the kernel"
        - when: {arg2: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
        - when: {arg3: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
  surf1Dwrite:
    hip:
      name: decuda::surface_write_1d
      include: decuda/surfaces.h
      cases:
        - when: {params: "surface<"}
          unsupported: "HIP has no surface references"
          hint: "Create a surface object and pass it to the kernel"
        - when: {arg3: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
  surf2Dread:
    hip:
      name: decuda::surface_read_2d
      include: decuda/surfaces.h
      cases:
        - when: {params: "surface<"}
          unsupported: "HIP has no surface references"
          hint: "Create a surface object and pass it to the kernel"
        - when: {arg3: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
        - when: {arg4: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
  surf2Dwrite:
    hip:
      name: decuda::surface_write_2d
      include: decuda/surfaces.h
      cases:
        - when: {params: "surface<"}
          unsupported: "HIP has no surface references"
          hint: "Create a surface object and pass it to the kernel"
        - when: {arg4: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
  surf3Dread:
    hip:
      name: decuda::surface_read_3d
      include: decuda/surfaces.h
      cases:
        - when: {params: "surface<"}
          unsupported: "HIP has no surface references"
          hint: "Create a surface object and pass it to the kernel"
        - when: {arg4: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
        - when: {arg5: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
  surf3Dwrite:
    hip:
      name: decuda::surface_write_3d
      include: decuda/surfaces.h
      cases:
        - when: {params: "surface<"}
          unsupported: "HIP has no surface references"
          hint: "Create a surface object and pass it to the kernel"
        - when: {arg5: "Clamp$"}
          unsupported: "HIP cannot clamp surface coordinates"
          hint: "Clamp the coordinates before the call, and pass no boundary mode"
  surf1DLayeredread:
    hip: &layers
      unsupported: "HIP's layered and cubemap surfaces are unreliable: ROCm 5 takes the layer for a mipmap level, and stores integers as floats"
      hint: "Use a 3D surface, with the layer or face as its last coordinate"
  surf1DLayeredwrite: {hip: *layers}
  surf2DLayeredread: {hip: *layers}
  surf2DLayeredwrite: {hip: *layers}
  surfCubemapread: {hip: *layers}
  surfCubemapwrite: {hip: *layers}
  surfCubemapLayeredread: {hip: *layers}
  surfCubemapLayeredwrite: {hip: *layers}

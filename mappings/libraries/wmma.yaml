# The warp's matrix operations.
schema: 1
family: WMMA

headers:
  mma.h: &portable
    portable:
      source: wmma/mma.cuh
      note: "The portable form multiplies with shuffles and plain arithmetic. It uses no matrix hardware, so it is far slower"
  crt/mma.h: *portable

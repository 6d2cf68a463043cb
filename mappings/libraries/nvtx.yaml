# Annotations for a profiler. HIP passes them to ROCTX; mappings/tracing.yaml says how.
schema: 1
family: NVTX

headers:
  nvToolsExt.h: &core
    portable:
      source: nvtx/nvtx.cuh
      note: &note On HIP the text of each range and mark goes to ROCTX, if that is installed. On other targets the calls do nothing
  nvtx3/nvToolsExt.h: *core
  nvToolsExtCudaRt.h: &names {portable: nvtx/names.cuh}
  nvToolsExtCuda.h: *names
  nvtx3/nvToolsExtCudaRt.h: *names
  nvtx3/nvToolsExtCuda.h: *names
  nvtx3/nvtx3.hpp: {portable: {source: nvtx/classes.cuh, note: *note}}

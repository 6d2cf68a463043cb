# The names of lib/Headers/supplement/decuda_capture.h, which only portable code uses.
schema: 1
family: graphs

headers:
  decuda_capture.h: {sycl+opencl: "", rust: ""}

functions:
  decudaCaptureCall:
    sycl+opencl: {name: decuda::capture_call, include: decuda/capture_call.h}
    rust: decuda::capture::call

# The names of lib/Headers/supplement/decuda_tracing.h, which only portable code uses.
# Without a profiler they give what NVTX gives without one.
schema: 1
family: tracing

headers:
  decuda_tracing.h: {hip+sycl+opencl+rust: ""}

functions:
  decudaTracePush:
    hip: {name: decuda::roctx_push, <<: &roctx {include: decuda/roctx.h, link: dl}}
    sycl+opencl: {call: "((void)$0, -2)"}
    rust: {call: "{ let _ = $0; -2 }"}
  decudaTracePop:
    hip: {name: decuda::roctx_pop, <<: *roctx}
    sycl+opencl+rust: {call: "-2"}
  decudaTraceStart:
    hip: {name: decuda::roctx_start, <<: *roctx}
    sycl+opencl: {call: "((void)$0, 0)"}
    rust: {call: "{ let _ = $0; 0 }"}
  decudaTraceStop:
    hip: {name: decuda::roctx_stop, <<: *roctx}
    sycl+opencl: &nothing {call: "(void)$0"}
    rust: &unused {call: "{ let _ = $0; }"}
  decudaTraceMark:
    hip: {name: decuda::roctx_mark, <<: *roctx}
    sycl+opencl: *nothing
    rust: *unused

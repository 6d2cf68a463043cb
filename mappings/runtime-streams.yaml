# Streams and events.
schema: 1
family: streams
defaults:
  is: [host-only]
functions:
  cudaCtxResetPersistingL2Cache:
    hip: {unsupported: "AMD GPUs have no persisting L2 lines", hint: "Remove the call"}
    sycl+opencl: {name: decuda::reset_persisting_cache, include: decuda/ignored_calls.h}
    rust: decuda::device::accept_hint
  cudaEventCreate:
    hip: {name: hipEventCreate, cases: [{when: {args: 2}, name: hipEventCreateWithFlags}]}
    sycl+opencl: {name: decuda::create_event, include: decuda/event.h}
    rust: {name: decuda::event::create, cases: [{when: {args: 2}, name: decuda::event::create_with_flags}]}
  cudaEventCreateWithFlags:
    hip:
      name: hipEventCreateWithFlags
      cases:
        - &case_cudaEventCreateWithFlags {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
    sycl:
      name: decuda::create_event_with_flags
      include: decuda/event.h
      cases:
        - &case_cudaEventCreateWithFlags_ {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: decuda::create_event_with_flags
      include: decuda/event.h
      cases:
        - &case_cudaEventCreateWithFlags__ {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    rust:
      name: decuda::event::create_with_flags
      cases:
        - &case_cudaEventCreateWithFlags___ {when: {side: device}, unsupported: "The Rust runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaEventDestroy:
    hip: {name: hipEventDestroy, cases: [*case_cudaEventCreateWithFlags]}
    sycl: {name: decuda::destroy_event, include: decuda/event.h, cases: [*case_cudaEventCreateWithFlags_]}
    opencl: {name: decuda::destroy_event, include: decuda/event.h, cases: [*case_cudaEventCreateWithFlags__]}
    rust: {name: decuda::event::destroy, cases: [*case_cudaEventCreateWithFlags___]}
  cudaEventElapsedTime:
    hip: hipEventElapsedTime
    sycl+opencl: {name: decuda::elapsed_time, include: decuda/event.h}
    rust: decuda::event::elapsed_time
  cudaEventQuery:
    hip: hipEventQuery
    sycl+opencl: {name: decuda::query_event, include: decuda/event.h}
    rust: decuda::event::query
  cudaEventRecord:
    hip: {name: hipEventRecord, cases: [*case_cudaEventCreateWithFlags]}
    sycl: &sycl_cudaEventRecord
      name: decuda::record_event
      include: decuda/event.h
      cases:
        - *case_cudaEventCreateWithFlags_
    opencl: &opencl_cudaEventRecord
      name: decuda::record_event
      include: decuda/event.h
      cases:
        - *case_cudaEventCreateWithFlags__
    rust: {name: decuda::event::record, cases: [*case_cudaEventCreateWithFlags___]}
  cudaEventRecordWithFlags:
    hip:
      call: "hipEventRecord($0...)"
      cases:
        - *case_cudaEventCreateWithFlags
        - {when: {args: 3}, call: "hipEventRecord($0, $1)"}
    sycl: *sycl_cudaEventRecord
    opencl: *opencl_cudaEventRecord
    rust: {call: "decuda::event::record($0, $1)", cases: [*case_cudaEventCreateWithFlags___]}
  cudaEventSynchronize:
    hip: hipEventSynchronize
    sycl+opencl: {name: decuda::synchronize_event, include: decuda/event.h}
    rust: decuda::event::synchronize
  cudaStreamAddCallback:
    hip: hipStreamAddCallback
    sycl+opencl: {name: decuda::add_stream_callback, include: decuda/callback.h}
    rust: decuda::stream::add_callback
  cudaStreamAttachMemAsync:
    hip: {name: decuda::attach_memory, include: decuda/ignored_calls.h}
    sycl+opencl: {name: decuda::attach_memory, include: decuda/managed_memory.h}
    rust: {call: "decuda::memory::attach($0, $addr1, $2, $3)"}
  cudaStreamBeginCapture:
    hip: hipStreamBeginCapture
    sycl: &sycl_cudaStreamBeginCapture
      unsupported: "Graphs and stream capture are not migrated"
      hint: "Submit the work to its stream each time, or record it in a command_graph of the extension sycl_ext_oneapi_graph"
    opencl: &opencl_cudaStreamBeginCapture
      unsupported: "Graphs and stream capture are not migrated"
      hint: "Submit the work to its stream each time, or record it in a command buffer of cl_khr_command_buffer"
    rust: &rust_cudaStreamBeginCapture
      unsupported: "Graphs and stream capture are not migrated"
      hint: "Submit the work to its stream each time"
  cudaStreamBeginCaptureToGraph:
    hip: {name: hipStreamBeginCaptureToGraph, since: "6.2"}
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCopyAttributes:
    hip: {unsupported: "HIP lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
    sycl: &sycl_cudaStreamCopyAttributes
      unsupported: "SYCL lacks this tuning attribute"
      hint: "Remove it; results do not depend on it"
    opencl: &opencl_cudaStreamCopyAttributes
      unsupported: "OpenCL lacks this tuning attribute"
      hint: "Remove it; results do not depend on it"
    rust: &rust_cudaStreamCopyAttributes
      unsupported: "The Rust runtime lacks this tuning attribute"
      hint: "Remove it; the results do not depend on it"
  cudaStreamCreate:
    hip: hipStreamCreate
    sycl+opencl: {name: decuda::create_stream, include: decuda/stream.h}
    rust: decuda::stream::create
  cudaStreamCreateWithFlags:
    hip: {name: hipStreamCreateWithFlags, cases: [*case_cudaEventCreateWithFlags]}
    sycl: {name: decuda::create_stream_with_flags, include: decuda/stream.h, cases: [*case_cudaEventCreateWithFlags_]}
    opencl:
      name: decuda::create_stream_with_flags
      include: decuda/stream.h
      cases:
        - *case_cudaEventCreateWithFlags__
    rust: {name: decuda::stream::create_with_flags, cases: [*case_cudaEventCreateWithFlags___]}
  cudaStreamCreateWithPriority:
    hip: hipStreamCreateWithPriority
    sycl+opencl: {name: decuda::create_stream_with_priority, include: decuda/stream.h}
    rust: decuda::stream::create_with_priority
  cudaStreamDestroy:
    hip: {name: hipStreamDestroy, cases: [*case_cudaEventCreateWithFlags]}
    sycl: {name: decuda::destroy_stream, include: decuda/stream.h, cases: [*case_cudaEventCreateWithFlags_]}
    opencl: {name: decuda::destroy_stream, include: decuda/stream.h, cases: [*case_cudaEventCreateWithFlags__]}
    rust: {name: decuda::stream::destroy, cases: [*case_cudaEventCreateWithFlags___]}
  cudaStreamEndCapture:
    hip: hipStreamEndCapture
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamGetAttribute:
    hip: {name: hipStreamGetAttribute, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamGetCaptureInfo:
    hip:
      name: hipStreamGetCaptureInfo_v2
      cases:
        - {when: {args: 3}, name: hipStreamGetCaptureInfo}
        - {when: {args: 7}, call: "hipStreamGetCaptureInfo_v2($0, $1, $2, $3, $4, $6)"}
        - {when: {args: 6, params: EdgeData}, call: "hipStreamGetCaptureInfo_v2($0, $1, $2, $3, $4)"}
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamGetCaptureInfo_v2:
    hip: hipStreamGetCaptureInfo_v2
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamGetDevice:
    hip: {name: hipStreamGetDevice, since: "5.6"}
    sycl+opencl: {name: decuda::get_stream_device, include: decuda/stream.h}
    rust: decuda::stream::device
  cudaStreamGetFlags:
    hip: hipStreamGetFlags
    sycl+opencl: {name: decuda::get_stream_flags, include: decuda/stream.h}
    rust: decuda::stream::flags
  cudaStreamGetId:
    hip: {name: hipStreamGetId, since: "7.1"}
    sycl:
      unsupported: "A SYCL queue has no number"
      hint: "Use the address of the stream, or std::hash<sycl::queue>"
    opencl: {unsupported: "An OpenCL queue has no number", hint: "Use the address of the stream"}
    rust: {unsupported: "A stream has no number in the Rust runtime", hint: "Use the handle's address"}
  cudaStreamGetPriority:
    hip: hipStreamGetPriority
    sycl+opencl: {name: decuda::get_stream_priority, include: decuda/stream.h}
    rust: decuda::stream::priority
  cudaStreamIsCapturing:
    hip: hipStreamIsCapturing
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamQuery:
    hip: hipStreamQuery
    sycl+opencl: {name: decuda::query_stream, include: decuda/stream.h}
    rust: decuda::stream::query
  cudaStreamSetAttribute:
    hip: {name: hipStreamSetAttribute, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamSynchronize:
    hip: hipStreamSynchronize
    sycl+opencl: {name: decuda::synchronize_stream, include: decuda/stream.h}
    rust: decuda::stream::synchronize
  cudaStreamUpdateCaptureDependencies:
    hip:
      name: hipStreamUpdateCaptureDependencies
      cases:
        - {when: {args: 5}, call: "hipStreamUpdateCaptureDependencies($0, $1, $3, $4)"}
        - {when: {params: EdgeData}, call: "hipStreamUpdateCaptureDependencies($0, $1, $3)"}
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamWaitEvent:
    hip:
      name: hipStreamWaitEvent
      cases:
        - *case_cudaEventCreateWithFlags
        - {when: {args: 2}, call: "hipStreamWaitEvent($0, $1, 0)"}
    sycl: {name: decuda::stream_wait_event, include: decuda/event.h, cases: [*case_cudaEventCreateWithFlags_]}
    opencl: {name: decuda::stream_wait_event, include: decuda/event.h, cases: [*case_cudaEventCreateWithFlags__]}
    rust: {name: decuda::stream::wait_for, cases: [*case_cudaEventCreateWithFlags___]}
  cudaThreadExchangeStreamCaptureMode:
    hip: hipThreadExchangeStreamCaptureMode
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
types:
  cudaStream_t:
    hip: hipStream_t
    sycl+opencl: {name: decuda::stream, include: decuda/stream.h}
    rust: decuda::stream::Stream
  cudaEvent_t:
    hip: hipEvent_t
    sycl+opencl: {name: decuda::event, include: decuda/event.h}
    rust: decuda::event::Event
  cudaStreamCaptureStatus:
    hip: hipStreamCaptureStatus
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCaptureMode:
    hip: hipStreamCaptureMode
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamUpdateCaptureDependenciesFlags:
    hip: hipStreamUpdateCaptureDependenciesFlags
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCallback_t:
    hip: hipStreamCallback_t
    sycl+opencl: {name: decuda::stream_callback, include: decuda/callback.h}
    rust: decuda::stream::Callback
constants:
  cudaStreamDefault:
    hip: hipStreamDefault
    sycl+opencl: {name: decuda::stream_blocking, include: decuda/stream.h}
    rust: decuda::stream::BLOCKING
  cudaStreamNonBlocking:
    hip: hipStreamNonBlocking
    sycl+opencl: {name: decuda::stream_non_blocking, include: decuda/stream.h}
    rust: decuda::stream::NON_BLOCKING
  cudaStreamLegacy:
    hip: {name: DECUDA_LEGACY_STREAM, include: decuda/legacy_stream.h}
    sycl+opencl: {name: "decuda::legacy_stream()", include: decuda/stream.h}
    rust: decuda::stream::LEGACY
  cudaStreamPerThread:
    hip: hipStreamPerThread
    sycl+opencl: {name: "decuda::per_thread_stream()", include: decuda/stream.h}
    rust: decuda::stream::PER_THREAD
  cudaEventDefault:
    hip: hipEventDefault
    sycl+opencl: {name: decuda::event_default, include: decuda/event.h}
    rust: decuda::event::DEFAULT
  cudaEventBlockingSync:
    hip: hipEventBlockingSync
    sycl+opencl: {name: decuda::event_blocking_sync, include: decuda/event.h}
    rust: decuda::event::BLOCKING_SYNC
  cudaEventDisableTiming:
    hip: hipEventDisableTiming
    sycl+opencl: {name: decuda::event_disable_timing, include: decuda/event.h}
    rust: decuda::event::DISABLE_TIMING
  cudaEventInterprocess:
    hip: hipEventInterprocess
    sycl:
      unsupported: "SYCL cannot share memory or events between processes"
      hint: "Copy through the operating system's shared memory, or use threads of one process"
    opencl:
      unsupported: "OpenCL cannot share memory or events between processes"
      hint: "Copy through the operating system's shared memory, or use threads of one process"
    rust:
      unsupported: "The Rust runtime cannot share memory or events between processes"
      hint: "Pass the data through a pipe or a mapped file"
  cudaEventRecordDefault: {hip+sycl+opencl+rust: "0"}
  cudaEventRecordExternal:
    hip: &hip_cudaEventRecordExternal
      unsupported: "HIP's stream capture has no external events"
      hint: "Add the node with hipGraphAddEventRecordNode or hipGraphAddEventWaitNode"
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaEventWaitDefault: {hip+sycl+opencl+rust: "0"}
  cudaEventWaitExternal:
    hip: *hip_cudaEventRecordExternal
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamAttrID:
    hip: {name: hipStreamAttrID, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamAttributeAccessPolicyWindow:
    hip: {name: hipStreamAttributeAccessPolicyWindow, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamAttributeSynchronizationPolicy:
    hip: {name: hipStreamAttributeSynchronizationPolicy, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamAttributeMemSyncDomainMap:
    hip: {name: hipStreamAttributeMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamAttributeMemSyncDomain:
    hip: {name: hipStreamAttributeMemSyncDomain, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamAttributePriority:
    hip: {name: hipStreamAttributePriority, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamAttrValue:
    hip: {name: hipStreamAttrValue, since: "7.1"}
    sycl: *sycl_cudaStreamCopyAttributes
    opencl: *opencl_cudaStreamCopyAttributes
    rust: *rust_cudaStreamCopyAttributes
  cudaStreamTailLaunch:
    hip: &hip_cudaStreamTailLaunch
      unsupported: "HIP cannot launch kernels from device code"
      hint: "Launch the kernel from the host, or call its body as a device function"
    sycl: &sycl_cudaStreamTailLaunch
      unsupported: "A SYCL kernel cannot launch another"
      hint: "Launch the kernel from the host, or call its body as a function"
    opencl: &opencl_cudaStreamTailLaunch
      unsupported: "A kernel in OpenCL C 1.2 cannot launch another"
      hint: "Launch the kernel from the host, or call its body as a function"
    rust: &rust_cudaStreamTailLaunch
      unsupported: "A Rust kernel cannot launch another"
      hint: "Launch both from the host, or call the second as a device function"
  cudaStreamFireAndForget:
    hip: *hip_cudaStreamTailLaunch
    sycl: *sycl_cudaStreamTailLaunch
    opencl: *opencl_cudaStreamTailLaunch
    rust: *rust_cudaStreamTailLaunch
  cudaStreamGraphTailLaunch:
    hip: &hip_cudaStreamGraphTailLaunch
      unsupported: "HIP graphs cannot be launched or changed from device code"
      hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"
    sycl: *sycl_cudaStreamTailLaunch
    opencl: *opencl_cudaStreamTailLaunch
    rust: *rust_cudaStreamTailLaunch
  cudaStreamGraphFireAndForget:
    hip: *hip_cudaStreamGraphTailLaunch
    sycl: *sycl_cudaStreamTailLaunch
    opencl: *opencl_cudaStreamTailLaunch
    rust: *rust_cudaStreamTailLaunch
  cudaStreamGraphFireAndForgetAsSibling:
    hip: *hip_cudaStreamGraphTailLaunch
    sycl: *sycl_cudaStreamTailLaunch
    opencl: *opencl_cudaStreamTailLaunch
    rust: *rust_cudaStreamTailLaunch
  cudaStreamCaptureStatusNone:
    hip: hipStreamCaptureStatusNone
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCaptureStatusActive:
    hip: hipStreamCaptureStatusActive
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCaptureStatusInvalidated:
    hip: hipStreamCaptureStatusInvalidated
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCaptureModeGlobal:
    hip: hipStreamCaptureModeGlobal
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCaptureModeThreadLocal:
    hip: hipStreamCaptureModeThreadLocal
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamCaptureModeRelaxed:
    hip: hipStreamCaptureModeRelaxed
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamAddCaptureDependencies:
    hip: hipStreamAddCaptureDependencies
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture
  cudaStreamSetCaptureDependencies:
    hip: hipStreamSetCaptureDependencies
    sycl: *sycl_cudaStreamBeginCapture
    opencl: *opencl_cudaStreamBeginCapture
    rust: *rust_cudaStreamBeginCapture

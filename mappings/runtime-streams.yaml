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
    rust: {name: decuda::event::record_with_flags, cases: [*case_cudaEventCreateWithFlags___]}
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
    sycl+opencl: {name: decuda::begin_capture, include: decuda/capture.h}
    rust: decuda::capture::begin
  cudaStreamBeginCaptureToGraph:
    hip: {name: hipStreamBeginCaptureToGraph, since: "6.2"}
    sycl+opencl: {call: "decuda::begin_capture_into($0, $1, $2, $4, $5)", include: decuda/capture.h}
    rust: {call: "decuda::capture::begin_into($0, $1, $2, $4, $5)"}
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
    sycl+opencl: {name: decuda::end_capture, include: decuda/capture.h}
    rust: decuda::capture::end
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
    sycl+opencl:
      name: decuda::get_capture_info
      include: decuda/capture_status.h
      cases:
        - {when: {args: 7}, call: "decuda::get_capture_info($0, $1, $2, $3, $4, $6)", include: decuda/capture_status.h}
        - {when: {args: 6, params: EdgeData}, call: "decuda::get_capture_info($0, $1, $2, $3, $4)", include: decuda/capture_status.h}
    rust:
      name: decuda::capture::info
      cases:
        - {when: {params: EdgeData}, call: "decuda::capture::info($0, $1, $2, $3, $4, $6)"}
  cudaStreamGetCaptureInfo_v2:
    hip: hipStreamGetCaptureInfo_v2
    sycl+opencl: {name: decuda::get_capture_info, include: decuda/capture_status.h}
    rust: decuda::capture::info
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
    sycl+opencl: {name: decuda::get_capture_info, include: decuda/capture_status.h}
    rust: decuda::capture::status
  cudaStreamQuery:
    hip: hipStreamQuery
    sycl+opencl: {name: decuda::query_stream, include: decuda/stream.h}
    rust: decuda::stream::query
  cudaStreamSetAttribute:
    hip: {name: hipStreamSetAttribute, since: "7.1"}
    sycl+opencl: {name: decuda::hint_stream, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::hint_stream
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
    sycl+opencl:
      name: decuda::update_capture_dependencies
      include: decuda/capture.h
      cases:
        - {when: {args: 5}, call: "decuda::update_capture_dependencies($0, $1, $3, $4)", include: decuda/capture.h}
        - {when: {params: EdgeData}, call: "decuda::update_capture_dependencies($0, $1, $3)", include: decuda/capture.h}
    rust:
      name: decuda::capture::update_dependencies
      cases:
        - {when: {params: EdgeData}, call: "decuda::capture::update_dependencies($0, $1, $3, $4)"}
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
    sycl+opencl: {name: decuda::exchange_capture_mode, include: decuda/capture.h}
    rust: decuda::capture::exchange_mode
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
    sycl+opencl: {name: decuda::capture_status, include: decuda/capture_status.h}
    rust: decuda::capture::Status
  cudaStreamCaptureMode:
    hip: hipStreamCaptureMode
    sycl+opencl: {name: decuda::capture_mode, include: decuda/capture.h}
    rust: decuda::capture::Mode
  cudaStreamUpdateCaptureDependenciesFlags:
    hip: hipStreamUpdateCaptureDependenciesFlags
    sycl+opencl: {name: decuda::dependency_update, include: decuda/capture.h}
    rust: decuda::capture::DependencyUpdate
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
    sycl+opencl: {name: decuda::event_external, include: decuda/event.h}
    rust: decuda::event::EXTERNAL
  cudaEventWaitDefault: {hip+sycl+opencl+rust: "0"}
  cudaEventWaitExternal:
    hip: *hip_cudaEventRecordExternal
    sycl+opencl: {name: decuda::event_external, include: decuda/event.h}
    rust: decuda::event::EXTERNAL
  cudaStreamAttrID:
    hip: {name: hipStreamAttrID, since: "7.1"}
    sycl+opencl: {name: decuda::launch_attribute_id, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::Id
  cudaStreamAttributeAccessPolicyWindow:
    hip: {name: hipStreamAttributeAccessPolicyWindow, since: "7.1"}
    sycl+opencl: {name: decuda::launch_access_window, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::ACCESS_WINDOW
  cudaStreamAttributeSynchronizationPolicy:
    hip: {name: hipStreamAttributeSynchronizationPolicy, since: "7.1"}
    sycl+opencl: {name: decuda::launch_waiting_policy, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::WAITING_POLICY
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
    sycl+opencl: {name: decuda::launch_priority, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::PRIORITY
  cudaStreamAttrValue:
    hip: {name: hipStreamAttrValue, since: "7.1"}
    sycl+opencl: {name: decuda::launch_attribute_value, include: decuda/launch_attributes.h}
    rust: decuda::launch_attributes::Value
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
    sycl+opencl: {name: decuda::capture_none, include: decuda/capture_status.h}
    rust: decuda::capture::NONE
  cudaStreamCaptureStatusActive:
    hip: hipStreamCaptureStatusActive
    sycl+opencl: {name: decuda::capture_active, include: decuda/capture_status.h}
    rust: decuda::capture::ACTIVE
  cudaStreamCaptureStatusInvalidated:
    hip: hipStreamCaptureStatusInvalidated
    sycl+opencl: {name: decuda::capture_invalidated, include: decuda/capture_status.h}
    rust: decuda::capture::INVALIDATED
  cudaStreamCaptureModeGlobal:
    hip: hipStreamCaptureModeGlobal
    sycl+opencl: {name: decuda::capture_global, include: decuda/capture.h}
    rust: decuda::capture::GLOBAL
  cudaStreamCaptureModeThreadLocal:
    hip: hipStreamCaptureModeThreadLocal
    sycl+opencl: {name: decuda::capture_thread_local, include: decuda/capture.h}
    rust: decuda::capture::THREAD_LOCAL
  cudaStreamCaptureModeRelaxed:
    hip: hipStreamCaptureModeRelaxed
    sycl+opencl: {name: decuda::capture_relaxed, include: decuda/capture.h}
    rust: decuda::capture::RELAXED
  cudaStreamAddCaptureDependencies:
    hip: hipStreamAddCaptureDependencies
    sycl+opencl: {name: decuda::add_to_dependencies, include: decuda/capture.h}
    rust: decuda::capture::ADD_DEPENDENCIES
  cudaStreamSetCaptureDependencies:
    hip: hipStreamSetCaptureDependencies
    sycl+opencl: {name: decuda::replace_dependencies, include: decuda/capture.h}
    rust: decuda::capture::REPLACE_DEPENDENCIES

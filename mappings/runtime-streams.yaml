# Streams and events.
schema: 1
family: streams

functions:
  cudaCtxResetPersistingL2Cache:
    hip: &persisting_l2 {unsupported: "AMD GPUs have no persisting L2 lines", hint: "Remove the call"}
    sycl: {name: "decuda::reset_persisting_cache", include: decuda/ignored_calls.h}
    opencl: {name: "decuda::reset_persisting_cache", include: decuda/ignored_calls.h}
  cudaEventCreate:
    hip:
      name: hipEventCreate
      cases:
        - {when: {args: 2}, name: hipEventCreateWithFlags}
    sycl: {name: "decuda::create_event", include: decuda/event.h}
    opencl: {name: "decuda::create_event", include: decuda/event.h}
  cudaEventCreateWithFlags:
    hip: {name: hipEventCreateWithFlags, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
    sycl:
      name: "decuda::create_event_with_flags"
      include: decuda/event.h
      cases:
        - &sycl_host_only {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: "decuda::create_event_with_flags"
      include: decuda/event.h
      cases:
        - &opencl_cudaEventCreateWithFlags_case {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaEventDestroy:
    hip: {name: hipEventDestroy, cases: [*host_only]}
    sycl: {name: "decuda::destroy_event", include: decuda/event.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::destroy_event", include: decuda/event.h, cases: [*opencl_cudaEventCreateWithFlags_case]}
  cudaEventElapsedTime:
    hip: hipEventElapsedTime
    sycl: {name: "decuda::elapsed_time", include: decuda/event.h}
    opencl: {name: "decuda::elapsed_time", include: decuda/event.h}
  cudaEventQuery:
    hip: hipEventQuery
    sycl: {name: "decuda::query_event", include: decuda/event.h}
    opencl: {name: "decuda::query_event", include: decuda/event.h}
  cudaEventRecord:
    hip: {name: hipEventRecord, cases: [*host_only]}
    sycl: {name: "decuda::record_event", include: decuda/event.h, cases: [*sycl_host_only]}
    opencl: &opencl_cudaEventRecord {name: "decuda::record_event", include: decuda/event.h, cases: [*opencl_cudaEventCreateWithFlags_case]}
  cudaEventRecordWithFlags:
    hip:
      call: "hipEventRecord($0...)"
      cases:
        - *host_only
        - {when: {args: 3}, call: "hipEventRecord($0, $1)"}
    sycl: {name: "decuda::record_event", include: decuda/event.h, cases: [*sycl_host_only]}
    opencl: *opencl_cudaEventRecord
  cudaEventSynchronize:
    hip: hipEventSynchronize
    sycl: {name: "decuda::synchronize_event", include: decuda/event.h}
    opencl: {name: "decuda::synchronize_event", include: decuda/event.h}
  cudaStreamAddCallback:
    hip: hipStreamAddCallback
    sycl: {name: "decuda::add_stream_callback", include: decuda/callback.h}
    opencl: {name: "decuda::add_stream_callback", include: decuda/callback.h}
  cudaStreamAttachMemAsync:
    hip: {name: "decuda::attach_memory", include: decuda/ignored_calls.h}
    sycl: {name: "decuda::attach_memory", include: decuda/managed_memory.h}
    opencl: {name: "decuda::attach_memory", include: decuda/managed_memory.h}
  cudaStreamBeginCapture:
    hip: hipStreamBeginCapture
    sycl: &sycl_graphs {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command_graph of the extension sycl_ext_oneapi_graph"}
    opencl: &opencl_cudaStreamBeginCapture {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command buffer of cl_khr_command_buffer"}
  cudaStreamBeginCaptureToGraph: {hip: {name: hipStreamBeginCaptureToGraph, since: "6.2"}, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCopyAttributes:
    hip: &launch_attribute {unsupported: "HIP lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
    sycl: &sycl_tuning {unsupported: "SYCL lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
    opencl: &opencl_cudaStreamCopyAttributes {unsupported: "OpenCL lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
  cudaStreamCreate:
    hip: hipStreamCreate
    sycl: {name: "decuda::create_stream", include: decuda/stream.h}
    opencl: {name: "decuda::create_stream", include: decuda/stream.h}
  cudaStreamCreateWithFlags:
    hip: {name: hipStreamCreateWithFlags, cases: [*host_only]}
    sycl: {name: "decuda::create_stream_with_flags", include: decuda/stream.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::create_stream_with_flags", include: decuda/stream.h, cases: [*opencl_cudaEventCreateWithFlags_case]}
  cudaStreamCreateWithPriority:
    hip: hipStreamCreateWithPriority
    sycl: {name: "decuda::create_stream_with_priority", include: decuda/stream.h}
    opencl: {name: "decuda::create_stream_with_priority", include: decuda/stream.h}
  cudaStreamDestroy:
    hip: {name: hipStreamDestroy, cases: [*host_only]}
    sycl: {name: "decuda::destroy_stream", include: decuda/stream.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::destroy_stream", include: decuda/stream.h, cases: [*opencl_cudaEventCreateWithFlags_case]}
  cudaStreamEndCapture: {hip: hipStreamEndCapture, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamGetAttribute: {hip: {name: hipStreamGetAttribute, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaStreamCopyAttributes}
  cudaStreamGetCaptureInfo:
    hip:
      name: hipStreamGetCaptureInfo_v2
      cases:
        - {when: {args: 3}, name: hipStreamGetCaptureInfo}
        - {when: {args: 7}, call: "hipStreamGetCaptureInfo_v2($0, $1, $2, $3, $4, $6)"}
        - {when: {args: 6, params: EdgeData}, call: "hipStreamGetCaptureInfo_v2($0, $1, $2, $3, $4)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaStreamBeginCapture
  cudaStreamGetCaptureInfo_v2: {hip: hipStreamGetCaptureInfo_v2, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamGetDevice:
    hip: {name: hipStreamGetDevice, since: "5.6"}
    sycl: {name: "decuda::get_stream_device", include: decuda/stream.h}
    opencl: {name: "decuda::get_stream_device", include: decuda/stream.h}
  cudaStreamGetFlags:
    hip: hipStreamGetFlags
    sycl: {name: "decuda::get_stream_flags", include: decuda/stream.h}
    opencl: {name: "decuda::get_stream_flags", include: decuda/stream.h}
  cudaStreamGetId:
    hip: {name: hipStreamGetId, since: "7.1"}
    sycl: {unsupported: "A SYCL queue has no number", hint: "Use the address of the stream, or std::hash<sycl::queue>"}
    opencl: {unsupported: "An OpenCL queue has no number", hint: "Use the address of the stream"}
  cudaStreamGetPriority:
    hip: hipStreamGetPriority
    sycl: {name: "decuda::get_stream_priority", include: decuda/stream.h}
    opencl: {name: "decuda::get_stream_priority", include: decuda/stream.h}
  cudaStreamIsCapturing: {hip: hipStreamIsCapturing, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamQuery:
    hip: hipStreamQuery
    sycl: {name: "decuda::query_stream", include: decuda/stream.h}
    opencl: {name: "decuda::query_stream", include: decuda/stream.h}
  cudaStreamSetAttribute: {hip: {name: hipStreamSetAttribute, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaStreamCopyAttributes}
  cudaStreamSynchronize:
    hip: hipStreamSynchronize
    sycl: {name: "decuda::synchronize_stream", include: decuda/stream.h}
    opencl: {name: "decuda::synchronize_stream", include: decuda/stream.h}
  cudaStreamUpdateCaptureDependencies:
    hip:
      name: hipStreamUpdateCaptureDependencies
      cases:
        - {when: {args: 5}, call: "hipStreamUpdateCaptureDependencies($0, $1, $3, $4)"}
        - {when: {params: EdgeData}, call: "hipStreamUpdateCaptureDependencies($0, $1, $3)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaStreamBeginCapture
  cudaStreamWaitEvent:
    hip:
      name: hipStreamWaitEvent
      cases:
        - *host_only
        - {when: {args: 2}, call: "hipStreamWaitEvent($0, $1, 0)"}
    sycl: {name: "decuda::stream_wait_event", include: decuda/event.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::stream_wait_event", include: decuda/event.h, cases: [*opencl_cudaEventCreateWithFlags_case]}
  cudaThreadExchangeStreamCaptureMode: {hip: hipThreadExchangeStreamCaptureMode, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}

types:
  cudaStream_t:
    hip: hipStream_t
    sycl: {name: "decuda::stream", include: decuda/stream.h}
    opencl: {name: "decuda::stream", include: decuda/stream.h}
  cudaEvent_t:
    hip: hipEvent_t
    sycl: {name: "decuda::event", include: decuda/event.h}
    opencl: {name: "decuda::event", include: decuda/event.h}
  cudaStreamCaptureStatus: {hip: hipStreamCaptureStatus, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCaptureMode: {hip: hipStreamCaptureMode, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamUpdateCaptureDependenciesFlags: {hip: hipStreamUpdateCaptureDependenciesFlags, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCallback_t:
    hip: hipStreamCallback_t
    sycl: {name: "decuda::stream_callback", include: decuda/callback.h}
    opencl: {name: "decuda::stream_callback", include: decuda/callback.h}

constants:
  cudaStreamDefault:
    hip: hipStreamDefault
    sycl: {name: "decuda::stream_blocking", include: decuda/stream.h}
    opencl: {name: "decuda::stream_blocking", include: decuda/stream.h}
  cudaStreamNonBlocking:
    hip: hipStreamNonBlocking
    sycl: {name: "decuda::stream_non_blocking", include: decuda/stream.h}
    opencl: {name: "decuda::stream_non_blocking", include: decuda/stream.h}
  cudaStreamLegacy:
    hip: "((hipStream_t)0)"
    sycl: {name: "decuda::default_stream", include: decuda/stream.h}
    opencl: {name: "decuda::default_stream", include: decuda/stream.h}
  cudaStreamPerThread:
    hip: hipStreamPerThread
    sycl: {name: "decuda::default_stream", include: decuda/stream.h, note: "All threads share the default stream, so their work does not overlap"}
    opencl: {name: "decuda::default_stream", include: decuda/stream.h, note: "All threads share the default stream, so their work does not overlap"}
  cudaEventDefault:
    hip: hipEventDefault
    sycl: {name: "decuda::event_default", include: decuda/event.h}
    opencl: {name: "decuda::event_default", include: decuda/event.h}
  cudaEventBlockingSync:
    hip: hipEventBlockingSync
    sycl: {name: "decuda::event_blocking_sync", include: decuda/event.h}
    opencl: {name: "decuda::event_blocking_sync", include: decuda/event.h}
  cudaEventDisableTiming:
    hip: hipEventDisableTiming
    sycl: {name: "decuda::event_disable_timing", include: decuda/event.h}
    opencl: {name: "decuda::event_disable_timing", include: decuda/event.h}
  cudaEventInterprocess:
    hip: hipEventInterprocess
    sycl: {unsupported: "SYCL cannot share memory or events between processes", hint: "Copy through the operating system's shared memory, or use threads of one process"}
    opencl: {unsupported: "OpenCL cannot share memory or events between processes", hint: "Copy through the operating system's shared memory, or use threads of one process"}
  cudaEventRecordDefault: {hip: "0", sycl: "0", opencl: "0"}
  cudaEventRecordExternal:
    hip: &external_events {unsupported: "HIP's stream capture has no external events", hint: "Add the node with hipGraphAddEventRecordNode or hipGraphAddEventWaitNode"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaStreamBeginCapture
  cudaEventWaitDefault: {hip: "0", sycl: "0", opencl: "0"}
  cudaEventWaitExternal: {hip: *external_events, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamAttrID: {hip: {name: hipStreamAttrID, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaStreamCopyAttributes}
  cudaStreamAttributeAccessPolicyWindow:
    hip: {name: hipStreamAttributeAccessPolicyWindow, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaStreamCopyAttributes
  cudaStreamAttributeSynchronizationPolicy:
    hip: {name: hipStreamAttributeSynchronizationPolicy, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaStreamCopyAttributes
  cudaStreamAttributeMemSyncDomainMap:
    hip: {name: hipStreamAttributeMemSyncDomainMap, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaStreamCopyAttributes
  cudaStreamAttributeMemSyncDomain:
    hip: {name: hipStreamAttributeMemSyncDomain, since: "7.1"}
    sycl: *sycl_tuning
    opencl: *opencl_cudaStreamCopyAttributes
  cudaStreamAttributePriority: {hip: {name: hipStreamAttributePriority, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaStreamCopyAttributes}
  cudaStreamAttrValue: {hip: {name: hipStreamAttrValue, since: "7.1"}, sycl: *sycl_tuning, opencl: *opencl_cudaStreamCopyAttributes}
  cudaStreamTailLaunch:
    hip: &device_launch {unsupported: "HIP cannot launch kernels from device code", hint: "Launch the kernel from the host, or call its body as a device function"}
    sycl: &sycl_device_launch {unsupported: "A SYCL kernel cannot launch another", hint: "Launch the kernel from the host, or call its body as a function"}
    opencl: &opencl_cudaStreamTailLaunch {unsupported: "A kernel in OpenCL C 1.2 cannot launch another", hint: "Launch the kernel from the host, or call its body as a function"}
  cudaStreamFireAndForget: {hip: *device_launch, sycl: *sycl_device_launch, opencl: *opencl_cudaStreamTailLaunch}
  cudaStreamGraphTailLaunch:
    hip: &device_graphs {unsupported: "HIP graphs cannot be launched or changed from device code", hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"}
    sycl: *sycl_device_launch
    opencl: *opencl_cudaStreamTailLaunch
  cudaStreamGraphFireAndForget: {hip: *device_graphs, sycl: *sycl_device_launch, opencl: *opencl_cudaStreamTailLaunch}
  cudaStreamGraphFireAndForgetAsSibling: {hip: *device_graphs, sycl: *sycl_device_launch, opencl: *opencl_cudaStreamTailLaunch}
  cudaStreamCaptureStatusNone: {hip: hipStreamCaptureStatusNone, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCaptureStatusActive: {hip: hipStreamCaptureStatusActive, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCaptureStatusInvalidated: {hip: hipStreamCaptureStatusInvalidated, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCaptureModeGlobal: {hip: hipStreamCaptureModeGlobal, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCaptureModeThreadLocal: {hip: hipStreamCaptureModeThreadLocal, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamCaptureModeRelaxed: {hip: hipStreamCaptureModeRelaxed, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamAddCaptureDependencies: {hip: hipStreamAddCaptureDependencies, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}
  cudaStreamSetCaptureDependencies: {hip: hipStreamSetCaptureDependencies, sycl: *sycl_graphs, opencl: *opencl_cudaStreamBeginCapture}

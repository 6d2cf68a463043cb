# Streams and events.
schema: 1
family: streams

functions:
  cudaCtxResetPersistingL2Cache:
    hip: &persisting_l2 {unsupported: "AMD GPUs have no persisting L2 lines", hint: "Remove the call"}
  cudaEventCreate:
    hip:
      name: hipEventCreate
      cases:
        - {when: {args: 2}, name: hipEventCreateWithFlags}
  cudaEventCreateWithFlags:
    hip: {name: hipEventCreateWithFlags, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
  cudaEventDestroy: {hip: {name: hipEventDestroy, cases: [*host_only]}}
  cudaEventElapsedTime: {hip: hipEventElapsedTime}
  cudaEventQuery: {hip: hipEventQuery}
  cudaEventRecord: {hip: {name: hipEventRecord, cases: [*host_only]}}
  cudaEventRecordWithFlags:
    hip:
      call: "hipEventRecord($0...)"
      cases:
        - *host_only
        - {when: {args: 3}, call: "hipEventRecord($0, $1)"}
  cudaEventSynchronize: {hip: hipEventSynchronize}
  cudaStreamAddCallback: {hip: hipStreamAddCallback}
  cudaStreamAttachMemAsync: {hip: {name: "decuda::attach_memory", include: decuda/ignored_calls.h}}
  cudaStreamBeginCapture: {hip: hipStreamBeginCapture}
  cudaStreamBeginCaptureToGraph: {hip: {name: hipStreamBeginCaptureToGraph, since: "6.2"}}
  cudaStreamCopyAttributes:
    hip: &launch_attribute {unsupported: "HIP lacks this tuning attribute", hint: "Remove it; results do not depend on it"}
  cudaStreamCreate: {hip: hipStreamCreate}
  cudaStreamCreateWithFlags: {hip: {name: hipStreamCreateWithFlags, cases: [*host_only]}}
  cudaStreamCreateWithPriority: {hip: hipStreamCreateWithPriority}
  cudaStreamDestroy: {hip: {name: hipStreamDestroy, cases: [*host_only]}}
  cudaStreamEndCapture: {hip: hipStreamEndCapture}
  cudaStreamGetAttribute: {hip: {name: hipStreamGetAttribute, since: "7.1"}}
  cudaStreamGetCaptureInfo:
    hip:
      name: hipStreamGetCaptureInfo_v2
      cases:
        - {when: {args: 3}, name: hipStreamGetCaptureInfo}
        - {when: {args: 7}, call: "hipStreamGetCaptureInfo_v2($0, $1, $2, $3, $4, $6)"}
        - {when: {args: 6, params: EdgeData}, call: "hipStreamGetCaptureInfo_v2($0, $1, $2, $3, $4)"}
  cudaStreamGetCaptureInfo_v2: {hip: hipStreamGetCaptureInfo_v2}
  cudaStreamGetDevice: {hip: {name: hipStreamGetDevice, since: "5.6"}}
  cudaStreamGetFlags: {hip: hipStreamGetFlags}
  cudaStreamGetId: {hip: {name: hipStreamGetId, since: "7.1"}}
  cudaStreamGetPriority: {hip: hipStreamGetPriority}
  cudaStreamIsCapturing: {hip: hipStreamIsCapturing}
  cudaStreamQuery: {hip: hipStreamQuery}
  cudaStreamSetAttribute: {hip: {name: hipStreamSetAttribute, since: "7.1"}}
  cudaStreamSynchronize: {hip: hipStreamSynchronize}
  cudaStreamUpdateCaptureDependencies:
    hip:
      name: hipStreamUpdateCaptureDependencies
      cases:
        - {when: {args: 5}, call: "hipStreamUpdateCaptureDependencies($0, $1, $3, $4)"}
        - {when: {params: EdgeData}, call: "hipStreamUpdateCaptureDependencies($0, $1, $3)"}
  cudaStreamWaitEvent:
    hip:
      name: hipStreamWaitEvent
      cases:
        - *host_only
        - {when: {args: 2}, call: "hipStreamWaitEvent($0, $1, 0)"}
  cudaThreadExchangeStreamCaptureMode: {hip: hipThreadExchangeStreamCaptureMode}

types:
  cudaStream_t: {hip: hipStream_t}
  cudaEvent_t: {hip: hipEvent_t}
  cudaStreamCaptureStatus: {hip: hipStreamCaptureStatus}
  cudaStreamCaptureMode: {hip: hipStreamCaptureMode}
  cudaStreamUpdateCaptureDependenciesFlags: {hip: hipStreamUpdateCaptureDependenciesFlags}
  cudaStreamCallback_t: {hip: hipStreamCallback_t}

constants:
  cudaStreamDefault: {hip: hipStreamDefault}
  cudaStreamNonBlocking: {hip: hipStreamNonBlocking}
  cudaStreamLegacy: {hip: "((hipStream_t)0)"}
  cudaStreamPerThread: {hip: hipStreamPerThread}
  cudaEventDefault: {hip: hipEventDefault}
  cudaEventBlockingSync: {hip: hipEventBlockingSync}
  cudaEventDisableTiming: {hip: hipEventDisableTiming}
  cudaEventInterprocess: {hip: hipEventInterprocess}
  cudaEventRecordDefault: {hip: "0"}
  cudaEventRecordExternal:
    hip: &external_events {unsupported: "HIP's stream capture has no external events", hint: "Add the node with hipGraphAddEventRecordNode or hipGraphAddEventWaitNode"}
  cudaEventWaitDefault: {hip: "0"}
  cudaEventWaitExternal: {hip: *external_events}
  cudaStreamAttrID: {hip: {name: hipStreamAttrID, since: "7.1"}}
  cudaStreamAttributeAccessPolicyWindow: {hip: {name: hipStreamAttributeAccessPolicyWindow, since: "7.1"}}
  cudaStreamAttributeSynchronizationPolicy:
    hip: {name: hipStreamAttributeSynchronizationPolicy, since: "7.1"}
  cudaStreamAttributeMemSyncDomainMap: {hip: {name: hipStreamAttributeMemSyncDomainMap, since: "7.1"}}
  cudaStreamAttributeMemSyncDomain: {hip: {name: hipStreamAttributeMemSyncDomain, since: "7.1"}}
  cudaStreamAttributePriority: {hip: {name: hipStreamAttributePriority, since: "7.1"}}
  cudaStreamAttrValue: {hip: {name: hipStreamAttrValue, since: "7.1"}}
  cudaStreamTailLaunch:
    hip: &device_launch {unsupported: "HIP cannot launch kernels from device code", hint: "Launch the kernel from the host, or call its body as a device function"}
  cudaStreamFireAndForget: {hip: *device_launch}
  cudaStreamGraphTailLaunch:
    hip: &device_graphs {unsupported: "HIP graphs cannot be launched or changed from device code", hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"}
  cudaStreamGraphFireAndForget: {hip: *device_graphs}
  cudaStreamGraphFireAndForgetAsSibling: {hip: *device_graphs}
  cudaStreamCaptureStatusNone: {hip: hipStreamCaptureStatusNone}
  cudaStreamCaptureStatusActive: {hip: hipStreamCaptureStatusActive}
  cudaStreamCaptureStatusInvalidated: {hip: hipStreamCaptureStatusInvalidated}
  cudaStreamCaptureModeGlobal: {hip: hipStreamCaptureModeGlobal}
  cudaStreamCaptureModeThreadLocal: {hip: hipStreamCaptureModeThreadLocal}
  cudaStreamCaptureModeRelaxed: {hip: hipStreamCaptureModeRelaxed}
  cudaStreamAddCaptureDependencies: {hip: hipStreamAddCaptureDependencies}
  cudaStreamSetCaptureDependencies: {hip: hipStreamSetCaptureDependencies}

# Graphs. HIP takes no edge data, so that argument of CUDA 13 is dropped: it is
# null unless the program names cudaGraphEdgeData, which is flagged.
schema: 1
family: graphs
defaults:
  is: [host-only]
  sycl:
    unsupported: "Graphs and stream capture are not migrated"
    hint: "Submit the work to its stream each time, or record it in a command_graph of the extension sycl_ext_oneapi_graph"
  opencl:
    unsupported: "Graphs and stream capture are not migrated"
    hint: "Submit the work to its stream each time, or record it in a command buffer of cl_khr_command_buffer"
  rust: {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time"}
functions:
  cudaDeviceGetGraphMemAttribute: {hip: {name: hipDeviceGetGraphMemAttribute, since: "5.3"}}
  cudaDeviceGraphMemTrim: {hip: {name: hipDeviceGraphMemTrim, since: "5.3"}}
  cudaDeviceSetGraphMemAttribute: {hip: {name: hipDeviceSetGraphMemAttribute, since: "5.3"}}
  cudaGraphAddChildGraphNode: {hip: hipGraphAddChildGraphNode}
  cudaGraphAddDependencies:
    hip: {name: hipGraphAddDependencies, cases: [{when: {args: 5}, call: "hipGraphAddDependencies($0, $1, $2, $4)"}]}
  cudaGraphAddEmptyNode: {hip: hipGraphAddEmptyNode}
  cudaGraphAddEventRecordNode: {hip: hipGraphAddEventRecordNode}
  cudaGraphAddEventWaitNode: {hip: hipGraphAddEventWaitNode}
  cudaGraphAddExternalSemaphoresSignalNode: {hip: {name: hipGraphAddExternalSemaphoresSignalNode, since: "7.1"}}
  cudaGraphAddExternalSemaphoresWaitNode: {hip: {name: hipGraphAddExternalSemaphoresWaitNode, since: "7.1"}}
  cudaGraphAddHostNode: {hip: hipGraphAddHostNode}
  cudaGraphAddKernelNode: {hip: hipGraphAddKernelNode}
  cudaGraphAddMemAllocNode: {hip: {name: hipGraphAddMemAllocNode, since: "5.5"}}
  cudaGraphAddMemFreeNode: {hip: {name: hipGraphAddMemFreeNode, since: "5.5"}}
  cudaGraphAddMemcpyNode: {hip: hipGraphAddMemcpyNode}
  cudaGraphAddMemcpyNode1D: {hip: hipGraphAddMemcpyNode1D}
  cudaGraphAddMemcpyNodeFromSymbol:
    hip:
      name: hipGraphAddMemcpyNodeFromSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphAddMemcpyNodeFromSymbol($0, $1, $2, $3, $4, &$5, $6...)"}
  cudaGraphAddMemcpyNodeToSymbol:
    hip:
      name: hipGraphAddMemcpyNodeToSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphAddMemcpyNodeToSymbol($0, $1, $2, $3, &$4, $5...)"}
  cudaGraphAddMemsetNode: {hip: hipGraphAddMemsetNode}
  cudaGraphAddNode:
    hip:
      name: hipGraphAddNode
      since: "6.2"
      cases:
        - {when: {args: 6}, call: "hipGraphAddNode($0, $1, $2, $4, $5)", since: "6.2"}
  cudaGraphChildGraphNodeGetGraph: {hip: hipGraphChildGraphNodeGetGraph}
  cudaGraphClone: {hip: hipGraphClone}
  cudaGraphConditionalHandleCreate:
    hip: &hip_cudaGraphConditionalHandleCreate
      unsupported: "HIP graphs have no conditional nodes"
      hint: "Test the condition on the host, and launch one graph for each branch"
  cudaGraphCreate: {hip: hipGraphCreate}
  cudaGraphDebugDotPrint: {hip: {name: hipGraphDebugDotPrint, since: "5.5"}}
  cudaGraphDestroy: {hip: hipGraphDestroy}
  cudaGraphDestroyNode: {hip: hipGraphDestroyNode}
  cudaGraphEventRecordNodeGetEvent: {hip: hipGraphEventRecordNodeGetEvent}
  cudaGraphEventRecordNodeSetEvent: {hip: hipGraphEventRecordNodeSetEvent}
  cudaGraphEventWaitNodeGetEvent: {hip: hipGraphEventWaitNodeGetEvent}
  cudaGraphEventWaitNodeSetEvent: {hip: hipGraphEventWaitNodeSetEvent}
  cudaGraphExecChildGraphNodeSetParams: {hip: hipGraphExecChildGraphNodeSetParams}
  cudaGraphExecDestroy: {hip: hipGraphExecDestroy}
  cudaGraphExecEventRecordNodeSetEvent: {hip: hipGraphExecEventRecordNodeSetEvent}
  cudaGraphExecEventWaitNodeSetEvent: {hip: hipGraphExecEventWaitNodeSetEvent}
  cudaGraphExecExternalSemaphoresSignalNodeSetParams:
    hip: {name: hipGraphExecExternalSemaphoresSignalNodeSetParams, since: "7.1"}
  cudaGraphExecExternalSemaphoresWaitNodeSetParams:
    hip: {name: hipGraphExecExternalSemaphoresWaitNodeSetParams, since: "7.1"}
  cudaGraphExecGetFlags: {hip: {name: hipGraphExecGetFlags, since: "7.1"}}
  cudaGraphExecHostNodeSetParams: {hip: hipGraphExecHostNodeSetParams}
  cudaGraphExecKernelNodeSetParams: {hip: hipGraphExecKernelNodeSetParams}
  cudaGraphExecMemcpyNodeSetParams:
    hip:
      name: hipGraphExecMemcpyNodeSetParams
      call: "hipGraphExecMemcpyNodeSetParams($0, $1, const_cast<hipMemcpy3DParms *>($2))"
  cudaGraphExecMemcpyNodeSetParams1D: {hip: hipGraphExecMemcpyNodeSetParams1D}
  cudaGraphExecMemcpyNodeSetParamsFromSymbol:
    hip:
      name: hipGraphExecMemcpyNodeSetParamsFromSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphExecMemcpyNodeSetParamsFromSymbol($0, $1, $2, &$3, $4...)"}
  cudaGraphExecMemcpyNodeSetParamsToSymbol:
    hip:
      name: hipGraphExecMemcpyNodeSetParamsToSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphExecMemcpyNodeSetParamsToSymbol($0, $1, &$2, $3...)"}
  cudaGraphExecMemsetNodeSetParams: {hip: hipGraphExecMemsetNodeSetParams}
  cudaGraphExecNodeSetParams: {hip: {name: hipGraphExecNodeSetParams, since: "7.1"}}
  cudaGraphExecUpdate:
    hip:
      name: decuda::update_graph
      include: decuda/graph_update.h
      cases:
        - {when: {args: 4}, name: hipGraphExecUpdate}
  cudaGraphExternalSemaphoresSignalNodeGetParams:
    hip: {name: hipGraphExternalSemaphoresSignalNodeGetParams, since: "7.1"}
  cudaGraphExternalSemaphoresSignalNodeSetParams:
    hip: {name: hipGraphExternalSemaphoresSignalNodeSetParams, since: "7.1"}
  cudaGraphExternalSemaphoresWaitNodeGetParams:
    hip: {name: hipGraphExternalSemaphoresWaitNodeGetParams, since: "7.1"}
  cudaGraphExternalSemaphoresWaitNodeSetParams:
    hip: {name: hipGraphExternalSemaphoresWaitNodeSetParams, since: "7.1"}
  cudaGraphGetEdges:
    hip: {name: hipGraphGetEdges, cases: [{when: {args: 5}, call: "hipGraphGetEdges($0, $1, $2, $4)"}]}
  cudaGraphGetNodes: {hip: hipGraphGetNodes}
  cudaGraphGetRootNodes: {hip: hipGraphGetRootNodes}
  cudaGraphHostNodeGetParams: {hip: hipGraphHostNodeGetParams}
  cudaGraphHostNodeSetParams: {hip: hipGraphHostNodeSetParams}
  cudaGraphInstantiate:
    hip:
      name: hipGraphInstantiateWithFlags
      cases:
        - {when: {args: 2}, call: "hipGraphInstantiateWithFlags($0, $1, 0)"}
        - {when: {args: 5}, name: hipGraphInstantiate}
  cudaGraphInstantiateWithFlags:
    hip:
      name: hipGraphInstantiateWithFlags
      cases:
        - {when: {args: 2}, call: "hipGraphInstantiateWithFlags($0, $1, 0)"}
  cudaGraphInstantiateWithParams: {hip: {name: hipGraphInstantiateWithParams, since: "6.2"}}
  cudaGraphKernelNodeCopyAttributes: {hip: {name: hipGraphKernelNodeCopyAttributes, since: "5.5"}}
  cudaGraphKernelNodeGetAttribute: {hip: {name: hipGraphKernelNodeGetAttribute, since: "5.3"}}
  cudaGraphKernelNodeGetParams: {hip: hipGraphKernelNodeGetParams}
  cudaGraphKernelNodeSetAttribute: {hip: {name: hipGraphKernelNodeSetAttribute, since: "5.3"}}
  cudaGraphKernelNodeSetEnabled:
    hip: &hip_cudaGraphKernelNodeSetEnabled
      unsupported: "HIP graphs cannot be launched or changed from device code"
      hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"
  cudaGraphKernelNodeSetGridDim:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeSetParam:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeSetParams: {hip: hipGraphKernelNodeSetParams}
  cudaGraphKernelNodeUpdatesApply:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphLaunch:
    hip:
      name: hipGraphLaunch
      cases:
        - {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
  cudaGraphMemAllocNodeGetParams: {hip: {name: hipGraphMemAllocNodeGetParams, since: "5.5"}}
  cudaGraphMemFreeNodeGetParams: {hip: {name: hipGraphMemFreeNodeGetParams, since: "5.5"}}
  cudaGraphMemcpyNodeGetParams: {hip: hipGraphMemcpyNodeGetParams}
  cudaGraphMemcpyNodeSetParams: {hip: hipGraphMemcpyNodeSetParams}
  cudaGraphMemcpyNodeSetParams1D: {hip: hipGraphMemcpyNodeSetParams1D}
  cudaGraphMemcpyNodeSetParamsFromSymbol:
    hip:
      name: hipGraphMemcpyNodeSetParamsFromSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphMemcpyNodeSetParamsFromSymbol($0, $1, &$2, $3...)"}
  cudaGraphMemcpyNodeSetParamsToSymbol:
    hip:
      name: hipGraphMemcpyNodeSetParamsToSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphMemcpyNodeSetParamsToSymbol($0, &$1, $2...)"}
  cudaGraphMemsetNodeGetParams: {hip: hipGraphMemsetNodeGetParams}
  cudaGraphMemsetNodeSetParams: {hip: hipGraphMemsetNodeSetParams}
  cudaGraphNodeFindInClone: {hip: hipGraphNodeFindInClone}
  cudaGraphNodeGetDependencies:
    hip:
      name: hipGraphNodeGetDependencies
      cases:
        - {when: {args: 4}, call: "hipGraphNodeGetDependencies($0, $1, $3)"}
  cudaGraphNodeGetDependentNodes:
    hip:
      name: hipGraphNodeGetDependentNodes
      cases:
        - {when: {args: 4}, call: "hipGraphNodeGetDependentNodes($0, $1, $3)"}
  cudaGraphNodeGetEnabled: {hip: {name: hipGraphNodeGetEnabled, since: "5.5"}}
  cudaGraphNodeGetType: {hip: hipGraphNodeGetType}
  cudaGraphNodeSetEnabled: {hip: {name: hipGraphNodeSetEnabled, since: "5.5"}}
  cudaGraphNodeSetParams: {hip: {name: hipGraphNodeSetParams, since: "7.1"}}
  cudaGraphReleaseUserObject:
    hip:
      name: hipGraphReleaseUserObject
      since: "5.3"
      cases:
        - {when: {args: 2}, call: "hipGraphReleaseUserObject($0, $1, 1)", since: "5.3"}
  cudaGraphRemoveDependencies:
    hip:
      name: hipGraphRemoveDependencies
      cases:
        - {when: {args: 5}, call: "hipGraphRemoveDependencies($0, $1, $2, $4)"}
  cudaGraphRetainUserObject:
    hip:
      name: hipGraphRetainUserObject
      since: "5.3"
      cases:
        - {when: {args: 2}, call: "hipGraphRetainUserObject($0, $1, 1, 0)", since: "5.3"}
        - {when: {args: 3}, call: "hipGraphRetainUserObject($0, $1, $2, 0)", since: "5.3"}
  cudaGraphSetConditional:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphUpload: {hip: {name: hipGraphUpload, since: "5.5"}}
  cudaUserObjectCreate:
    hip:
      name: hipUserObjectCreate
      since: "5.3"
      cases:
        - {when: {args: 4}, unsupported: "HIP does not derive the destructor from the type", hint: "Pass a function that deletes the object as the third argument"}
  cudaUserObjectRelease:
    hip:
      name: hipUserObjectRelease
      since: "5.3"
      cases:
        - {when: {args: 1}, call: "hipUserObjectRelease($0, 1)", since: "5.3"}
  cudaUserObjectRetain:
    hip:
      name: hipUserObjectRetain
      since: "5.3"
      cases:
        - {when: {args: 1}, call: "hipUserObjectRetain($0, 1)", since: "5.3"}
types:
  CUgraph_st: {hip: ihipGraph}
  cudaGraph_t: {hip: hipGraph_t}
  CUgraphNode_st: {hip: hipGraphNode}
  cudaGraphNode_t: {hip: hipGraphNode_t}
  CUuserObject_st: {hip: {name: hipUserObject, since: "5.3"}}
  cudaUserObject_t: {hip: {name: hipUserObject_t, since: "5.3"}}
  CUgraphExec_st: {hip: hipGraphExec}
  cudaGraphExec_t: {hip: hipGraphExec_t}
  CUgraphDeviceUpdatableNode_st:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphDeviceNode_t:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaUserObjectFlags: {hip: {name: hipUserObjectFlags, since: "5.3"}}
  cudaUserObjectRetainFlags: {hip: {name: hipUserObjectRetainFlags, since: "5.3"}}
  cudaGraphMemAttributeType: {hip: {name: hipGraphMemAttributeType, since: "5.3"}}
  cudaGraphConditionalHandle:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaKernelNodeParams:
    hip: hipKernelNodeParams
    members: [func, gridDim, blockDim, sharedMemBytes, kernelParams, extra]
  cudaKernelNodeParamsV2:
    hip: hipKernelNodeParams
    members: [func, gridDim, blockDim, sharedMemBytes, kernelParams, extra]
  cudaExternalSemaphoreSignalNodeParams:
    hip: {name: hipExternalSemaphoreSignalNodeParams, since: "5.7"}
    members: [extSemArray, paramsArray, numExtSems]
  cudaExternalSemaphoreSignalNodeParamsV2:
    hip: {name: hipExternalSemaphoreSignalNodeParams, since: "5.7"}
    members: [extSemArray, paramsArray, numExtSems]
  cudaExternalSemaphoreWaitNodeParams:
    hip: {name: hipExternalSemaphoreWaitNodeParams, since: "5.7"}
    members: [extSemArray, paramsArray, numExtSems]
  cudaExternalSemaphoreWaitNodeParamsV2:
    hip: {name: hipExternalSemaphoreWaitNodeParams, since: "5.7"}
    members: [extSemArray, paramsArray, numExtSems]
  cudaGraphConditionalHandleFlags:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphConditionalNodeType:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaConditionalNodeParams:
    hip: *hip_cudaGraphConditionalHandleCreate
    members: [handle, type, size, phGraph_out]
  cudaGraphNodeType: {hip: hipGraphNodeType}
  cudaGraphChildGraphNodeOwnership:
    hip: &hip_cudaGraphChildGraphNodeOwnership
      unsupported: "HIP always clones a child graph"
      hint: "Remove it, and destroy the child graph yourself"
  cudaChildGraphNodeParams: {hip: {name: hipChildGraphNodeParams, since: "6.1"}, members: [graph]}
  cudaEventRecordNodeParams: {hip: {name: hipEventRecordNodeParams, since: "6.1"}, members: [event]}
  cudaEventWaitNodeParams: {hip: {name: hipEventWaitNodeParams, since: "6.1"}, members: [event]}
  cudaGraphNodeParams:
    hip: {name: hipGraphNodeParams, since: "6.1"}
    members: [type, reserved0, reserved1, kernel, memcpy, memset, host, graph, eventWait, eventRecord, extSemSignal, extSemWait, alloc, free, reserved2]
  cudaGraphDependencyType_enum:
    hip: &hip_cudaGraphDependencyType_enum
      unsupported: "HIP's graph functions take no edge data"
      hint: "Pass a null pointer, which makes each edge a full dependency"
  cudaGraphDependencyType:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphEdgeData_st:
    hip: *hip_cudaGraphDependencyType_enum
    members: [from_port, to_port, type, reserved]
  cudaGraphEdgeData:
    hip: *hip_cudaGraphDependencyType_enum
    members: [from_port, to_port, type, reserved]
  cudaGraphExecUpdateResult: {hip: hipGraphExecUpdateResult}
  cudaGraphInstantiateResult: {hip: {name: hipGraphInstantiateResult, since: "6.2"}}
  cudaGraphInstantiateParams_st:
    hip: {name: hipGraphInstantiateParams, since: "6.2"}
    members: [flags, uploadStream, errNode_out, result_out]
  cudaGraphInstantiateParams:
    hip: {name: hipGraphInstantiateParams, since: "6.2"}
    members: [flags, uploadStream, errNode_out, result_out]
  cudaGraphExecUpdateResultInfo_st:
    hip: {name: decuda::graph_update_info, include: decuda/graph_update.h}
    members: [result, errorNode, errorFromNode]
  cudaGraphExecUpdateResultInfo:
    hip: {name: decuda::graph_update_info, include: decuda/graph_update.h}
    members: [result, errorNode, errorFromNode]
  cudaGraphKernelNodeField:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeUpdate:
    hip: *hip_cudaGraphKernelNodeSetEnabled
    members: [node, field, updateData, gridDim, param, pValue, offset, size, isEnabled]
  cudaGraphDebugDotFlags: {hip: {name: hipGraphDebugDotFlags, since: "5.5"}}
  cudaGraphInstantiateFlags: {hip: hipGraphInstantiateFlags}
members:
  cudaChildGraphNodeParams::ownership:
    hip: *hip_cudaGraphChildGraphNodeOwnership
  cudaGraphNodeParams::conditional:
    hip: *hip_cudaGraphConditionalHandleCreate
constants:
  cudaGraphKernelNodePortDefault:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphKernelNodePortProgrammatic:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphKernelNodePortLaunchCompletion:
    hip: *hip_cudaGraphDependencyType_enum
  cudaUserObjectNoDestructorSync: {hip: {name: hipUserObjectNoDestructorSync, since: "5.3"}}
  cudaGraphUserObjectMove: {hip: {name: hipGraphUserObjectMove, since: "5.3"}}
  cudaGraphMemAttrUsedMemCurrent: {hip: {name: hipGraphMemAttrUsedMemCurrent, since: "5.3"}}
  cudaGraphMemAttrUsedMemHigh: {hip: {name: hipGraphMemAttrUsedMemHigh, since: "5.3"}}
  cudaGraphMemAttrReservedMemCurrent: {hip: {name: hipGraphMemAttrReservedMemCurrent, since: "5.3"}}
  cudaGraphMemAttrReservedMemHigh: {hip: {name: hipGraphMemAttrReservedMemHigh, since: "5.3"}}
  cudaGraphCondAssignDefault:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphCondTypeIf:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphCondTypeWhile:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphCondTypeSwitch:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphNodeTypeKernel: {hip: hipGraphNodeTypeKernel}
  cudaGraphNodeTypeMemcpy: {hip: hipGraphNodeTypeMemcpy}
  cudaGraphNodeTypeMemset: {hip: hipGraphNodeTypeMemset}
  cudaGraphNodeTypeHost: {hip: hipGraphNodeTypeHost}
  cudaGraphNodeTypeGraph: {hip: hipGraphNodeTypeGraph}
  cudaGraphNodeTypeEmpty: {hip: hipGraphNodeTypeEmpty}
  cudaGraphNodeTypeWaitEvent: {hip: hipGraphNodeTypeWaitEvent}
  cudaGraphNodeTypeEventRecord: {hip: hipGraphNodeTypeEventRecord}
  cudaGraphNodeTypeExtSemaphoreSignal: {hip: {name: hipGraphNodeTypeExtSemaphoreSignal, since: "5.3"}}
  cudaGraphNodeTypeExtSemaphoreWait: {hip: {name: hipGraphNodeTypeExtSemaphoreWait, since: "5.3"}}
  cudaGraphNodeTypeMemAlloc: {hip: {name: hipGraphNodeTypeMemAlloc, since: "5.5"}}
  cudaGraphNodeTypeMemFree: {hip: {name: hipGraphNodeTypeMemFree, since: "5.5"}}
  cudaGraphNodeTypeConditional:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphNodeTypeCount: {hip: hipGraphNodeTypeCount}
  cudaGraphChildGraphOwnershipClone:
    hip: *hip_cudaGraphChildGraphNodeOwnership
  cudaGraphChildGraphOwnershipMove:
    hip: *hip_cudaGraphChildGraphNodeOwnership
  cudaGraphDependencyTypeDefault:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphDependencyTypeProgrammatic:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphExecUpdateSuccess: {hip: hipGraphExecUpdateSuccess}
  cudaGraphExecUpdateError: {hip: hipGraphExecUpdateError}
  cudaGraphExecUpdateErrorTopologyChanged: {hip: hipGraphExecUpdateErrorTopologyChanged}
  cudaGraphExecUpdateErrorNodeTypeChanged: {hip: hipGraphExecUpdateErrorNodeTypeChanged}
  cudaGraphExecUpdateErrorFunctionChanged: {hip: hipGraphExecUpdateErrorFunctionChanged}
  cudaGraphExecUpdateErrorParametersChanged: {hip: hipGraphExecUpdateErrorParametersChanged}
  cudaGraphExecUpdateErrorNotSupported: {hip: hipGraphExecUpdateErrorNotSupported}
  cudaGraphExecUpdateErrorUnsupportedFunctionChange: {hip: hipGraphExecUpdateErrorUnsupportedFunctionChange}
  cudaGraphExecUpdateErrorAttributesChanged:
    hip: {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
  cudaGraphInstantiateSuccess: {hip: {name: hipGraphInstantiateSuccess, since: "6.2"}}
  cudaGraphInstantiateError: {hip: {name: hipGraphInstantiateError, since: "6.2"}}
  cudaGraphInstantiateInvalidStructure: {hip: {name: hipGraphInstantiateInvalidStructure, since: "6.2"}}
  cudaGraphInstantiateNodeOperationNotSupported:
    hip: {name: hipGraphInstantiateNodeOperationNotSupported, since: "6.2"}
  cudaGraphInstantiateMultipleDevicesNotSupported:
    hip: {name: hipGraphInstantiateMultipleDevicesNotSupported, since: "6.2"}
  cudaGraphInstantiateConditionalHandleUnused:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphKernelNodeFieldInvalid:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeFieldGridDim:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeFieldParam:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeFieldEnabled:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphDebugDotFlagsVerbose: {hip: {name: hipGraphDebugDotFlagsVerbose, since: "5.5"}}
  cudaGraphDebugDotFlagsKernelNodeParams: {hip: {name: hipGraphDebugDotFlagsKernelNodeParams, since: "5.5"}}
  cudaGraphDebugDotFlagsMemcpyNodeParams: {hip: {name: hipGraphDebugDotFlagsMemcpyNodeParams, since: "5.5"}}
  cudaGraphDebugDotFlagsMemsetNodeParams: {hip: {name: hipGraphDebugDotFlagsMemsetNodeParams, since: "5.5"}}
  cudaGraphDebugDotFlagsHostNodeParams: {hip: {name: hipGraphDebugDotFlagsHostNodeParams, since: "5.5"}}
  cudaGraphDebugDotFlagsEventNodeParams: {hip: {name: hipGraphDebugDotFlagsEventNodeParams, since: "5.5"}}
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams:
    hip: {name: hipGraphDebugDotFlagsExtSemasSignalNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams:
    hip: {name: hipGraphDebugDotFlagsExtSemasWaitNodeParams, since: "5.5"}
  cudaGraphDebugDotFlagsKernelNodeAttributes: {hip: {name: hipGraphDebugDotFlagsKernelNodeAttributes, since: "5.5"}}
  cudaGraphDebugDotFlagsHandles: {hip: {name: hipGraphDebugDotFlagsHandles, since: "5.5"}}
  cudaGraphDebugDotFlagsConditionalNodeParams:
    hip: *hip_cudaGraphConditionalHandleCreate
  cudaGraphInstantiateFlagAutoFreeOnLaunch: {hip: hipGraphInstantiateFlagAutoFreeOnLaunch}
  cudaGraphInstantiateFlagUpload: {hip: {name: hipGraphInstantiateFlagUpload, since: "5.6"}}
  cudaGraphInstantiateFlagDeviceLaunch: {hip: {name: hipGraphInstantiateFlagDeviceLaunch, since: "5.6"}}
  cudaGraphInstantiateFlagUseNodePriority: {hip: {name: hipGraphInstantiateFlagUseNodePriority, since: "5.6"}}

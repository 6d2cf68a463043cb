# Graphs. HIP takes no edge data, so that argument of CUDA 13 is dropped: it is
# null unless the program names cudaGraphEdgeData, which is flagged.
schema: 1
family: graphs

functions:
  cudaDeviceGetGraphMemAttribute:
    hip: {name: hipDeviceGetGraphMemAttribute, since: "5.3"}
    sycl: &sycl_graphs {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command_graph of the extension sycl_ext_oneapi_graph"}
    opencl: &opencl_cudaDeviceGetGraphMemAttribute {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command buffer of cl_khr_command_buffer"}
  cudaDeviceGraphMemTrim: {hip: {name: hipDeviceGraphMemTrim, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaDeviceSetGraphMemAttribute:
    hip: {name: hipDeviceSetGraphMemAttribute, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphAddChildGraphNode: {hip: hipGraphAddChildGraphNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddDependencies:
    hip:
      name: hipGraphAddDependencies
      cases:
        - {when: {args: 5}, call: "hipGraphAddDependencies($0, $1, $2, $4)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphAddEmptyNode: {hip: hipGraphAddEmptyNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddEventRecordNode: {hip: hipGraphAddEventRecordNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddEventWaitNode: {hip: hipGraphAddEventWaitNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddExternalSemaphoresSignalNode:
    hip: {name: hipGraphAddExternalSemaphoresSignalNode, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphAddExternalSemaphoresWaitNode:
    hip: {name: hipGraphAddExternalSemaphoresWaitNode, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphAddHostNode: {hip: hipGraphAddHostNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddKernelNode: {hip: hipGraphAddKernelNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddMemAllocNode: {hip: {name: hipGraphAddMemAllocNode, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddMemFreeNode: {hip: {name: hipGraphAddMemFreeNode, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddMemcpyNode: {hip: hipGraphAddMemcpyNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddMemcpyNode1D: {hip: hipGraphAddMemcpyNode1D, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddMemcpyNodeFromSymbol:
    hip:
      name: hipGraphAddMemcpyNodeFromSymbol
      cases:
        - {when: {params: '&'}, call: "hipGraphAddMemcpyNodeFromSymbol($0, $1, $2, $3, $4, &$5, $6...)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphAddMemcpyNodeToSymbol:
    hip:
      name: hipGraphAddMemcpyNodeToSymbol
      cases:
        - {when: {params: '&'}, call: "hipGraphAddMemcpyNodeToSymbol($0, $1, $2, $3, &$4, $5...)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphAddMemsetNode: {hip: hipGraphAddMemsetNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphAddNode:
    hip:
      name: hipGraphAddNode
      since: "6.2"
      cases:
        - {when: {args: 6}, call: "hipGraphAddNode($0, $1, $2, $4, $5)", since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphChildGraphNodeGetGraph: {hip: hipGraphChildGraphNodeGetGraph, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphClone: {hip: hipGraphClone, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphConditionalHandleCreate:
    hip: &conditional {unsupported: "HIP graphs have no conditional nodes", hint: "Test the condition on the host, and launch one graph for each branch"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphCreate: {hip: hipGraphCreate, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDebugDotPrint: {hip: {name: hipGraphDebugDotPrint, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDestroy: {hip: hipGraphDestroy, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDestroyNode: {hip: hipGraphDestroyNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphEventRecordNodeGetEvent: {hip: hipGraphEventRecordNodeGetEvent, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphEventRecordNodeSetEvent: {hip: hipGraphEventRecordNodeSetEvent, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphEventWaitNodeGetEvent: {hip: hipGraphEventWaitNodeGetEvent, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphEventWaitNodeSetEvent: {hip: hipGraphEventWaitNodeSetEvent, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecChildGraphNodeSetParams: {hip: hipGraphExecChildGraphNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecDestroy: {hip: hipGraphExecDestroy, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecEventRecordNodeSetEvent: {hip: hipGraphExecEventRecordNodeSetEvent, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecEventWaitNodeSetEvent: {hip: hipGraphExecEventWaitNodeSetEvent, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecExternalSemaphoresSignalNodeSetParams:
    hip: {name: hipGraphExecExternalSemaphoresSignalNodeSetParams, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExecExternalSemaphoresWaitNodeSetParams:
    hip: {name: hipGraphExecExternalSemaphoresWaitNodeSetParams, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExecGetFlags: {hip: {name: hipGraphExecGetFlags, since: "7.1"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecHostNodeSetParams: {hip: hipGraphExecHostNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecKernelNodeSetParams: {hip: hipGraphExecKernelNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecMemcpyNodeSetParams:
    hip: {name: hipGraphExecMemcpyNodeSetParams, call: "hipGraphExecMemcpyNodeSetParams($0, $1, const_cast<hipMemcpy3DParms *>($2))"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExecMemcpyNodeSetParams1D: {hip: hipGraphExecMemcpyNodeSetParams1D, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecMemcpyNodeSetParamsFromSymbol:
    hip:
      name: hipGraphExecMemcpyNodeSetParamsFromSymbol
      cases:
        - {when: {params: '&'}, call: "hipGraphExecMemcpyNodeSetParamsFromSymbol($0, $1, $2, &$3, $4...)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExecMemcpyNodeSetParamsToSymbol:
    hip:
      name: hipGraphExecMemcpyNodeSetParamsToSymbol
      cases:
        - {when: {params: '&'}, call: "hipGraphExecMemcpyNodeSetParamsToSymbol($0, $1, &$2, $3...)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExecMemsetNodeSetParams: {hip: hipGraphExecMemsetNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecNodeSetParams: {hip: {name: hipGraphExecNodeSetParams, since: "7.1"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdate:
    hip:
      name: "decuda::update_graph"
      include: decuda/graph_update.h
      cases:
        - {when: {args: 4}, name: hipGraphExecUpdate}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExternalSemaphoresSignalNodeGetParams:
    hip: {name: hipGraphExternalSemaphoresSignalNodeGetParams, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExternalSemaphoresSignalNodeSetParams:
    hip: {name: hipGraphExternalSemaphoresSignalNodeSetParams, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExternalSemaphoresWaitNodeGetParams:
    hip: {name: hipGraphExternalSemaphoresWaitNodeGetParams, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExternalSemaphoresWaitNodeSetParams:
    hip: {name: hipGraphExternalSemaphoresWaitNodeSetParams, since: "7.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphGetEdges:
    hip:
      name: hipGraphGetEdges
      cases:
        - {when: {args: 5}, call: "hipGraphGetEdges($0, $1, $2, $4)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphGetNodes: {hip: hipGraphGetNodes, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphGetRootNodes: {hip: hipGraphGetRootNodes, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphHostNodeGetParams: {hip: hipGraphHostNodeGetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphHostNodeSetParams: {hip: hipGraphHostNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiate:
    hip:
      name: hipGraphInstantiateWithFlags
      cases:
        - {when: {args: 2}, call: "hipGraphInstantiateWithFlags($0, $1, 0)"}
        - {when: {args: 5}, name: hipGraphInstantiate}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateWithFlags:
    hip:
      name: hipGraphInstantiateWithFlags
      cases:
        - {when: {args: 2}, call: "hipGraphInstantiateWithFlags($0, $1, 0)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateWithParams:
    hip: {name: hipGraphInstantiateWithParams, since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphKernelNodeCopyAttributes:
    hip: {name: hipGraphKernelNodeCopyAttributes, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphKernelNodeGetAttribute:
    hip: {name: hipGraphKernelNodeGetAttribute, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphKernelNodeGetParams: {hip: hipGraphKernelNodeGetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeSetAttribute:
    hip: {name: hipGraphKernelNodeSetAttribute, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphKernelNodeSetEnabled:
    hip: &device_graphs {unsupported: "HIP graphs cannot be launched or changed from device code", hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphKernelNodeSetGridDim: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeSetParam: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeSetParams: {hip: hipGraphKernelNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeUpdatesApply: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphLaunch:
    hip: {name: hipGraphLaunch, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphMemAllocNodeGetParams:
    hip: {name: hipGraphMemAllocNodeGetParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphMemFreeNodeGetParams: {hip: {name: hipGraphMemFreeNodeGetParams, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemcpyNodeGetParams: {hip: hipGraphMemcpyNodeGetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemcpyNodeSetParams: {hip: hipGraphMemcpyNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemcpyNodeSetParams1D: {hip: hipGraphMemcpyNodeSetParams1D, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemcpyNodeSetParamsFromSymbol:
    hip:
      name: hipGraphMemcpyNodeSetParamsFromSymbol
      cases:
        - {when: {params: '&'}, call: "hipGraphMemcpyNodeSetParamsFromSymbol($0, $1, &$2, $3...)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphMemcpyNodeSetParamsToSymbol:
    hip:
      name: hipGraphMemcpyNodeSetParamsToSymbol
      cases:
        - {when: {params: '&'}, call: "hipGraphMemcpyNodeSetParamsToSymbol($0, &$1, $2...)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphMemsetNodeGetParams: {hip: hipGraphMemsetNodeGetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemsetNodeSetParams: {hip: hipGraphMemsetNodeSetParams, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeFindInClone: {hip: hipGraphNodeFindInClone, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeGetDependencies:
    hip:
      name: hipGraphNodeGetDependencies
      cases:
        - {when: {args: 4}, call: "hipGraphNodeGetDependencies($0, $1, $3)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphNodeGetDependentNodes:
    hip:
      name: hipGraphNodeGetDependentNodes
      cases:
        - {when: {args: 4}, call: "hipGraphNodeGetDependentNodes($0, $1, $3)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphNodeGetEnabled: {hip: {name: hipGraphNodeGetEnabled, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeGetType: {hip: hipGraphNodeGetType, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeSetEnabled: {hip: {name: hipGraphNodeSetEnabled, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeSetParams: {hip: {name: hipGraphNodeSetParams, since: "7.1"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphReleaseUserObject:
    hip:
      name: hipGraphReleaseUserObject
      since: "5.3"
      cases:
        - {when: {args: 2}, call: "hipGraphReleaseUserObject($0, $1, 1)", since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphRemoveDependencies:
    hip:
      name: hipGraphRemoveDependencies
      cases:
        - {when: {args: 5}, call: "hipGraphRemoveDependencies($0, $1, $2, $4)"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphRetainUserObject:
    hip:
      name: hipGraphRetainUserObject
      since: "5.3"
      cases:
        - {when: {args: 2}, call: "hipGraphRetainUserObject($0, $1, 1, 0)", since: "5.3"}
        - {when: {args: 3}, call: "hipGraphRetainUserObject($0, $1, $2, 0)", since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphSetConditional: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphUpload: {hip: {name: hipGraphUpload, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaUserObjectCreate:
    hip:
      name: hipUserObjectCreate
      since: "5.3"
      cases:
        - {when: {args: 4}, unsupported: "HIP does not derive the destructor from the type", hint: "Pass a function that deletes the object as the third argument"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaUserObjectRelease:
    hip:
      name: hipUserObjectRelease
      since: "5.3"
      cases:
        - {when: {args: 1}, call: "hipUserObjectRelease($0, 1)", since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaUserObjectRetain:
    hip:
      name: hipUserObjectRetain
      since: "5.3"
      cases:
        - {when: {args: 1}, call: "hipUserObjectRetain($0, 1)", since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute

types:
  CUgraph_st: {hip: ihipGraph, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraph_t: {hip: hipGraph_t, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  CUgraphNode_st: {hip: hipGraphNode, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNode_t: {hip: hipGraphNode_t, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  CUuserObject_st: {hip: {name: hipUserObject, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaUserObject_t: {hip: {name: hipUserObject_t, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  CUgraphExec_st: {hip: hipGraphExec, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExec_t: {hip: hipGraphExec_t, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  CUgraphDeviceUpdatableNode_st: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDeviceNode_t: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaUserObjectFlags: {hip: {name: hipUserObjectFlags, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaUserObjectRetainFlags: {hip: {name: hipUserObjectRetainFlags, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemAttributeType: {hip: {name: hipGraphMemAttributeType, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphConditionalHandle: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaKernelNodeParams:
    hip: hipKernelNodeParams
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [func, gridDim, blockDim, sharedMemBytes, kernelParams, extra]
  cudaKernelNodeParamsV2:
    hip: hipKernelNodeParams
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [func, gridDim, blockDim, sharedMemBytes, kernelParams, extra]
  cudaExternalSemaphoreSignalNodeParams:
    hip: {name: hipExternalSemaphoreSignalNodeParams, since: "5.7"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [extSemArray, paramsArray, numExtSems]
  cudaExternalSemaphoreSignalNodeParamsV2:
    hip: {name: hipExternalSemaphoreSignalNodeParams, since: "5.7"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [extSemArray, paramsArray, numExtSems]
  cudaExternalSemaphoreWaitNodeParams:
    hip: {name: hipExternalSemaphoreWaitNodeParams, since: "5.7"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [extSemArray, paramsArray, numExtSems]
  cudaExternalSemaphoreWaitNodeParamsV2:
    hip: {name: hipExternalSemaphoreWaitNodeParams, since: "5.7"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [extSemArray, paramsArray, numExtSems]
  cudaGraphConditionalHandleFlags: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphConditionalNodeType: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaConditionalNodeParams:
    hip: *conditional
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [handle, type, size, phGraph_out]
  cudaGraphNodeType: {hip: hipGraphNodeType, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphChildGraphNodeOwnership:
    hip: &ownership {unsupported: "HIP always clones a child graph", hint: "Remove it, and destroy the child graph yourself"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaChildGraphNodeParams:
    hip: {name: hipChildGraphNodeParams, since: "6.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [graph]
  cudaEventRecordNodeParams:
    hip: {name: hipEventRecordNodeParams, since: "6.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [event]
  cudaEventWaitNodeParams:
    hip: {name: hipEventWaitNodeParams, since: "6.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [event]
  cudaGraphNodeParams:
    hip: {name: hipGraphNodeParams, since: "6.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [type, reserved0, reserved1, kernel, memcpy, memset, host, graph, eventWait,
      eventRecord, extSemSignal, extSemWait, alloc, free, reserved2]
  cudaGraphDependencyType_enum:
    hip: &edge_data {unsupported: "HIP's graph functions take no edge data", hint: "Pass a null pointer, which makes each edge a full dependency"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDependencyType: {hip: *edge_data, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphEdgeData_st: {hip: *edge_data, sycl: *sycl_graphs, members: [from_port, to_port, type, reserved], opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphEdgeData: {hip: *edge_data, sycl: *sycl_graphs, members: [from_port, to_port, type, reserved], opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateResult: {hip: hipGraphExecUpdateResult, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiateResult: {hip: {name: hipGraphInstantiateResult, since: "6.2"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiateParams_st:
    hip: {name: hipGraphInstantiateParams, since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [flags, uploadStream, errNode_out, result_out]
  cudaGraphInstantiateParams:
    hip: {name: hipGraphInstantiateParams, since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [flags, uploadStream, errNode_out, result_out]
  cudaGraphExecUpdateResultInfo_st:
    hip: {name: "decuda::graph_update_info", include: decuda/graph_update.h}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [result, errorNode, errorFromNode]
  cudaGraphExecUpdateResultInfo:
    hip: {name: "decuda::graph_update_info", include: decuda/graph_update.h}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [result, errorNode, errorFromNode]
  cudaGraphKernelNodeField: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeUpdate:
    hip: *device_graphs
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
    members: [node, field, updateData, gridDim, param, pValue, offset, size, isEnabled]
  cudaGraphDebugDotFlags: {hip: {name: hipGraphDebugDotFlags, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiateFlags: {hip: hipGraphInstantiateFlags, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}

members:
  cudaChildGraphNodeParams::ownership: {hip: *ownership, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeParams::conditional: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}

constants:
  cudaGraphKernelNodePortDefault: {hip: *edge_data, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodePortProgrammatic: {hip: *edge_data, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodePortLaunchCompletion: {hip: *edge_data, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaUserObjectNoDestructorSync:
    hip: {name: hipUserObjectNoDestructorSync, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphUserObjectMove: {hip: {name: hipGraphUserObjectMove, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemAttrUsedMemCurrent:
    hip: {name: hipGraphMemAttrUsedMemCurrent, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphMemAttrUsedMemHigh: {hip: {name: hipGraphMemAttrUsedMemHigh, since: "5.3"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphMemAttrReservedMemCurrent:
    hip: {name: hipGraphMemAttrReservedMemCurrent, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphMemAttrReservedMemHigh:
    hip: {name: hipGraphMemAttrReservedMemHigh, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphCondAssignDefault: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphCondTypeIf: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphCondTypeWhile: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphCondTypeSwitch: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeKernel: {hip: hipGraphNodeTypeKernel, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeMemcpy: {hip: hipGraphNodeTypeMemcpy, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeMemset: {hip: hipGraphNodeTypeMemset, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeHost: {hip: hipGraphNodeTypeHost, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeGraph: {hip: hipGraphNodeTypeGraph, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeEmpty: {hip: hipGraphNodeTypeEmpty, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeWaitEvent: {hip: hipGraphNodeTypeWaitEvent, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeEventRecord: {hip: hipGraphNodeTypeEventRecord, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeExtSemaphoreSignal:
    hip: {name: hipGraphNodeTypeExtSemaphoreSignal, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphNodeTypeExtSemaphoreWait:
    hip: {name: hipGraphNodeTypeExtSemaphoreWait, since: "5.3"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphNodeTypeMemAlloc: {hip: {name: hipGraphNodeTypeMemAlloc, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeMemFree: {hip: {name: hipGraphNodeTypeMemFree, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeConditional: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphNodeTypeCount: {hip: hipGraphNodeTypeCount, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphChildGraphOwnershipClone: {hip: *ownership, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphChildGraphOwnershipMove: {hip: *ownership, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDependencyTypeDefault: {hip: *edge_data, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDependencyTypeProgrammatic: {hip: *edge_data, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateSuccess: {hip: hipGraphExecUpdateSuccess, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateError: {hip: hipGraphExecUpdateError, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateErrorTopologyChanged: {hip: hipGraphExecUpdateErrorTopologyChanged, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateErrorNodeTypeChanged: {hip: hipGraphExecUpdateErrorNodeTypeChanged, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateErrorFunctionChanged: {hip: hipGraphExecUpdateErrorFunctionChanged, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateErrorParametersChanged:
    hip: hipGraphExecUpdateErrorParametersChanged
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExecUpdateErrorNotSupported: {hip: hipGraphExecUpdateErrorNotSupported, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphExecUpdateErrorUnsupportedFunctionChange:
    hip: hipGraphExecUpdateErrorUnsupportedFunctionChange
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphExecUpdateErrorAttributesChanged:
    hip: &no_counterpart {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateSuccess: {hip: {name: hipGraphInstantiateSuccess, since: "6.2"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiateError: {hip: {name: hipGraphInstantiateError, since: "6.2"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiateInvalidStructure:
    hip: {name: hipGraphInstantiateInvalidStructure, since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateNodeOperationNotSupported:
    hip: {name: hipGraphInstantiateNodeOperationNotSupported, since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateMultipleDevicesNotSupported:
    hip: {name: hipGraphInstantiateMultipleDevicesNotSupported, since: "6.2"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateConditionalHandleUnused: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeFieldInvalid: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeFieldGridDim: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeFieldParam: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphKernelNodeFieldEnabled: {hip: *device_graphs, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDebugDotFlagsVerbose: {hip: {name: hipGraphDebugDotFlagsVerbose, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDebugDotFlagsKernelNodeParams:
    hip: {name: hipGraphDebugDotFlagsKernelNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsMemcpyNodeParams:
    hip: {name: hipGraphDebugDotFlagsMemcpyNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsMemsetNodeParams:
    hip: {name: hipGraphDebugDotFlagsMemsetNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsHostNodeParams:
    hip: {name: hipGraphDebugDotFlagsHostNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsEventNodeParams:
    hip: {name: hipGraphDebugDotFlagsEventNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams:
    hip: {name: hipGraphDebugDotFlagsExtSemasSignalNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams:
    hip: {name: hipGraphDebugDotFlagsExtSemasWaitNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsKernelNodeAttributes:
    hip: {name: hipGraphDebugDotFlagsKernelNodeAttributes, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphDebugDotFlagsHandles: {hip: {name: hipGraphDebugDotFlagsHandles, since: "5.5"}, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphDebugDotFlagsConditionalNodeParams: {hip: *conditional, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiateFlagAutoFreeOnLaunch: {hip: hipGraphInstantiateFlagAutoFreeOnLaunch, sycl: *sycl_graphs, opencl: *opencl_cudaDeviceGetGraphMemAttribute}
  cudaGraphInstantiateFlagUpload:
    hip: {name: hipGraphInstantiateFlagUpload, since: "5.6"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateFlagDeviceLaunch:
    hip: {name: hipGraphInstantiateFlagDeviceLaunch, since: "5.6"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute
  cudaGraphInstantiateFlagUseNodePriority:
    hip: {name: hipGraphInstantiateFlagUseNodePriority, since: "5.6"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaDeviceGetGraphMemAttribute

# Graphs. HIP takes no edge data, so that argument of CUDA 13 is dropped: it is
# null unless the program names cudaGraphEdgeData, which is flagged.
schema: 1
family: graphs
defaults:
  is: [host-only]
  sycl:
    unsupported: "This part of CUDA's graphs is not migrated"
    hint: "Do without it, or make the calls that it stands for from the host"
  opencl:
    unsupported: "This part of CUDA's graphs is not migrated"
    hint: "Do without it, or make the calls that it stands for from the host"
  rust: {unsupported: "This part of CUDA's graphs is not migrated", hint: "Do without it, or make the calls that it stands for from the host"}
functions:
  cudaDeviceGetGraphMemAttribute:
    hip: {name: hipDeviceGetGraphMemAttribute, since: "5.3"}
    sycl+opencl: {name: decuda::get_graph_memory_attribute, include: decuda/graph_memory.h}
    rust: decuda::memory::graph_attribute
  cudaDeviceGraphMemTrim:
    hip: {name: hipDeviceGraphMemTrim, since: "5.3"}
    sycl+opencl: {name: decuda::trim_graph_memory, include: decuda/graph_memory.h}
    rust: decuda::memory::trim_graph_memory
  cudaDeviceSetGraphMemAttribute:
    hip: {name: hipDeviceSetGraphMemAttribute, since: "5.3"}
    sycl+opencl: {name: decuda::set_graph_memory_attribute, include: decuda/graph_memory.h}
    rust: decuda::memory::set_graph_attribute
  cudaGraphAddChildGraphNode:
    hip: hipGraphAddChildGraphNode
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::child_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::child($4))"}
  cudaGraphAddDependencies:
    hip: {name: hipGraphAddDependencies, cases: [{when: {args: 5}, call: "hipGraphAddDependencies($0, $1, $2, $4)"}]}
    sycl+opencl:
      name: decuda::add_edges
      include: decuda/graph.h
      cases:
        - {when: {args: 5}, call: "decuda::add_edges($0, $1, $2, $4)", include: decuda/graph.h}
    rust:
      name: decuda::graph::add_edges
      cases:
        - {when: {args: 5}, call: "decuda::graph::add_edges($0, $1, $2, $4)"}
  cudaGraphAddEmptyNode:
    hip: hipGraphAddEmptyNode
    sycl+opencl: {name: decuda::add_node, include: decuda/graph.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::empty())"}
  cudaGraphAddEventRecordNode:
    hip: hipGraphAddEventRecordNode
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::event_record_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::event_record($4))"}
  cudaGraphAddEventWaitNode:
    hip: hipGraphAddEventWaitNode
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::event_wait_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::event_wait($4))"}
  cudaGraphAddExternalSemaphoresSignalNode: {hip: {name: hipGraphAddExternalSemaphoresSignalNode, since: "7.1"}}
  cudaGraphAddExternalSemaphoresWaitNode: {hip: {name: hipGraphAddExternalSemaphoresWaitNode, since: "7.1"}}
  cudaGraphAddHostNode:
    hip: hipGraphAddHostNode
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::host_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::host($4))"}
  cudaGraphAddKernelNode:
    hip: hipGraphAddKernelNode
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::kernel_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::kernel($4))"}
  cudaGraphAddMemAllocNode:
    hip: {name: hipGraphAddMemAllocNode, since: "5.5"}
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::allocation_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::allocation($4))"}
  cudaGraphAddMemFreeNode:
    hip: {name: hipGraphAddMemFreeNode, since: "5.5"}
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::free_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::free($4))"}
  cudaGraphAddMemcpyNode:
    hip: hipGraphAddMemcpyNode
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::copy_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::copy_3d($4))"}
  cudaGraphAddMemcpyNode1D:
    hip: hipGraphAddMemcpyNode1D
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::copy_node($4...))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::copy($4, $5, $6, $7))"}
  cudaGraphAddMemcpyNodeFromSymbol:
    hip:
      name: hipGraphAddMemcpyNodeFromSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphAddMemcpyNodeFromSymbol($0, $1, $2, $3, $4, &$5, $6...)"}
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::copy_from_symbol_node($4...))", include: decuda/graph_symbols.h}
    sycl: {cases: [&untyped_symbol {when: {params: '^[^&]*$'}, unsupported: "SYCL cannot find a device variable from its address", hint: "Pass the variable itself, by reference"}]}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::copy_from_symbol($4, $addr5, $6, $7, $8))"}
  cudaGraphAddMemcpyNodeToSymbol:
    hip:
      name: hipGraphAddMemcpyNodeToSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphAddMemcpyNodeToSymbol($0, $1, $2, $3, &$4, $5...)"}
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::copy_to_symbol_node($4...))", include: decuda/graph_symbols.h}
    sycl: {cases: [*untyped_symbol]}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::copy_to_symbol($addr4, $5, $6, $7, $8))"}
  cudaGraphAddMemsetNode:
    hip: hipGraphAddMemsetNode
    sycl+opencl: {call: "decuda::add_node($0, $1, $2, $3, decuda::fill_node($4))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::fill($4))"}
  cudaGraphAddNode:
    hip:
      name: hipGraphAddNode
      since: "6.2"
      cases:
        - {when: {args: 6}, call: "hipGraphAddNode($0, $1, $2, $4, $5)", since: "6.2"}
    sycl+opencl:
      call: "decuda::add_node($0, $1, $2, $3, decuda::any_node($4))"
      include: decuda/graph_any_node.h
      cases:
        - {when: {args: 6}, call: "decuda::add_node($0, $1, $2, $4, decuda::any_node($5))", include: decuda/graph_any_node.h}
    rust:
      call: "decuda::graph::add($0, $1, $2, $3, decuda::graph::any($4))"
      cases:
        - {when: {args: 6}, call: "decuda::graph::add($0, $1, $2, $4, decuda::graph::any($5))"}
  cudaGraphChildGraphNodeGetGraph:
    hip: hipGraphChildGraphNodeGetGraph
    sycl+opencl: {name: decuda::get_child_graph, include: decuda/graph_nodes.h}
    rust: decuda::graph::child_graph
  cudaGraphClone:
    hip: hipGraphClone
    sycl+opencl: {name: decuda::clone_graph, include: decuda/graph.h}
    rust: decuda::graph::clone
  cudaGraphConditionalHandleCreate:
    hip: &hip_cudaGraphConditionalHandleCreate
      unsupported: "HIP graphs have no conditional nodes"
      hint: "Test the condition on the host, and launch one graph for each branch"
    sycl+opencl: {name: decuda::create_condition, include: decuda/graph_conditions.h}
    rust: decuda::graph::create_condition
  cudaGraphCreate:
    hip: hipGraphCreate
    sycl+opencl: {name: decuda::create_graph, include: decuda/graph.h}
    rust: decuda::graph::create
  cudaGraphDebugDotPrint:
    hip: {name: hipGraphDebugDotPrint, since: "5.5"}
    sycl+opencl: {name: decuda::draw_graph, include: decuda/graph_drawing.h, note: "The drawing has only the kinds of the nodes, and their edges"}
    rust: {name: decuda::graph::draw, note: "The drawing has only the kinds of the nodes, and their edges"}
  cudaGraphDestroy:
    hip: hipGraphDestroy
    sycl+opencl: {name: decuda::destroy_graph, include: decuda/graph.h}
    rust: decuda::graph::destroy
  cudaGraphDestroyNode:
    hip: hipGraphDestroyNode
    sycl+opencl: {name: decuda::destroy_node, include: decuda/graph.h}
    rust: decuda::graph::destroy_node
  cudaGraphEventRecordNodeGetEvent:
    hip: hipGraphEventRecordNodeGetEvent
    sycl+opencl: {name: decuda::get_node_event, include: decuda/graph_nodes.h}
    rust: decuda::graph::event
  cudaGraphEventRecordNodeSetEvent:
    hip: hipGraphEventRecordNodeSetEvent
    sycl+opencl: {call: "decuda::set_node($0, decuda::event_record_node($1))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::event_record($1))"}
  cudaGraphEventWaitNodeGetEvent:
    hip: hipGraphEventWaitNodeGetEvent
    sycl+opencl: {name: decuda::get_node_event, include: decuda/graph_nodes.h}
    rust: decuda::graph::event
  cudaGraphEventWaitNodeSetEvent:
    hip: hipGraphEventWaitNodeSetEvent
    sycl+opencl: {call: "decuda::set_node($0, decuda::event_wait_node($1))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::event_wait($1))"}
  cudaGraphExecChildGraphNodeSetParams:
    hip: hipGraphExecChildGraphNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::child_node($2))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::child($2))"}
  cudaGraphExecDestroy:
    hip: hipGraphExecDestroy
    sycl+opencl: {name: decuda::destroy_executable, include: decuda/graph_launch.h}
    rust: decuda::graph::destroy_executable
  cudaGraphExecEventRecordNodeSetEvent:
    hip: hipGraphExecEventRecordNodeSetEvent
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::event_record_node($2))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::event_record($2))"}
  cudaGraphExecEventWaitNodeSetEvent:
    hip: hipGraphExecEventWaitNodeSetEvent
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::event_wait_node($2))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::event_wait($2))"}
  cudaGraphExecExternalSemaphoresSignalNodeSetParams:
    hip: {name: hipGraphExecExternalSemaphoresSignalNodeSetParams, since: "7.1"}
  cudaGraphExecExternalSemaphoresWaitNodeSetParams:
    hip: {name: hipGraphExecExternalSemaphoresWaitNodeSetParams, since: "7.1"}
  cudaGraphExecGetFlags:
    hip: {name: hipGraphExecGetFlags, since: "7.1"}
    sycl+opencl: {name: decuda::get_executable_flags, include: decuda/graph_launch.h}
    rust: decuda::graph::flags
  cudaGraphExecHostNodeSetParams:
    hip: hipGraphExecHostNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::host_node($2))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::host($2))"}
  cudaGraphExecKernelNodeSetParams:
    hip: hipGraphExecKernelNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::kernel_node($2))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::kernel($2))"}
  cudaGraphExecMemcpyNodeSetParams:
    hip:
      name: hipGraphExecMemcpyNodeSetParams
      call: "hipGraphExecMemcpyNodeSetParams($0, $1, const_cast<hipMemcpy3DParms *>($2))"
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::copy_node($2))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::copy_3d($2))"}
  cudaGraphExecMemcpyNodeSetParams1D:
    hip: hipGraphExecMemcpyNodeSetParams1D
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::copy_node($2...))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::copy($2, $3, $4, $5))"}
  cudaGraphExecMemcpyNodeSetParamsFromSymbol:
    hip:
      name: hipGraphExecMemcpyNodeSetParamsFromSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphExecMemcpyNodeSetParamsFromSymbol($0, $1, $2, &$3, $4...)"}
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::copy_from_symbol_node($2...))", include: [decuda/graph_symbols.h, decuda/graph_launch.h]}
    sycl: {cases: [*untyped_symbol]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::copy_from_symbol($2, $addr3, $4, $5, $6))"}
  cudaGraphExecMemcpyNodeSetParamsToSymbol:
    hip:
      name: hipGraphExecMemcpyNodeSetParamsToSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphExecMemcpyNodeSetParamsToSymbol($0, $1, &$2, $3...)"}
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::copy_to_symbol_node($2...))", include: [decuda/graph_symbols.h, decuda/graph_launch.h]}
    sycl: {cases: [*untyped_symbol]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::copy_to_symbol($addr2, $3, $4, $5, $6))"}
  cudaGraphExecMemsetNodeSetParams:
    hip: hipGraphExecMemsetNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::fill_node($2))", include: [decuda/graph_nodes.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::fill($2))"}
  cudaGraphExecNodeSetParams:
    hip: {name: hipGraphExecNodeSetParams, since: "7.1"}
    sycl+opencl: {call: "decuda::set_node($0, $1, decuda::any_node($2))", include: [decuda/graph_any_node.h, decuda/graph_launch.h]}
    rust: {call: "decuda::graph::set_in($0, $1, decuda::graph::any($2))"}
  cudaGraphExecUpdate:
    hip:
      name: decuda::update_graph
      include: decuda/graph_update.h
      cases:
        - {when: {args: 4}, name: hipGraphExecUpdate}
    sycl+opencl:
      name: decuda::update_graph
      include: decuda/graph_launch.h
    rust:
      name: decuda::graph::update
      cases:
        - {when: {args: 4}, name: decuda::graph::update_apart}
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
    sycl+opencl:
      name: decuda::get_edges
      include: decuda/graph.h
      cases:
        - {when: {args: 5}, call: "decuda::get_edges($0, $1, $2, $4)", include: decuda/graph.h}
    rust:
      name: decuda::graph::edges
      cases:
        - {when: {args: 5}, call: "decuda::graph::edges($0, $1, $2, $4)"}
  cudaGraphGetNodes:
    hip: hipGraphGetNodes
    sycl+opencl: {name: decuda::get_nodes, include: decuda/graph.h}
    rust: decuda::graph::nodes
  cudaGraphGetRootNodes:
    hip: hipGraphGetRootNodes
    sycl+opencl: {name: decuda::get_root_nodes, include: decuda/graph.h}
    rust: decuda::graph::roots
  cudaGraphHostNodeGetParams:
    hip: hipGraphHostNodeGetParams
    sycl+opencl: {name: decuda::get_node_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::parameters
  cudaGraphHostNodeSetParams:
    hip: hipGraphHostNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, decuda::host_node($1))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::host($1))"}
  cudaGraphInstantiate:
    hip:
      name: hipGraphInstantiateWithFlags
      cases:
        - {when: {args: 2}, call: "hipGraphInstantiateWithFlags($0, $1, 0)"}
        - {when: {args: 5}, name: hipGraphInstantiate}
    sycl+opencl:
      name: decuda::instantiate
      include: decuda/graph_launch.h
    rust:
      name: decuda::graph::instantiate
      cases:
        - {when: {args: 5}, name: decuda::graph::instantiate_with_log}
  cudaGraphInstantiateWithFlags:
    hip:
      name: hipGraphInstantiateWithFlags
      cases:
        - {when: {args: 2}, call: "hipGraphInstantiateWithFlags($0, $1, 0)"}
    sycl+opencl: {name: decuda::instantiate, include: decuda/graph_launch.h}
    rust: decuda::graph::instantiate
  cudaGraphInstantiateWithParams: {hip: {name: hipGraphInstantiateWithParams, since: "6.2"}}
  cudaGraphKernelNodeCopyAttributes: {hip: {name: hipGraphKernelNodeCopyAttributes, since: "5.5"}}
  cudaGraphKernelNodeGetAttribute: {hip: {name: hipGraphKernelNodeGetAttribute, since: "5.3"}}
  cudaGraphKernelNodeGetParams:
    hip: hipGraphKernelNodeGetParams
    sycl+opencl: {name: decuda::get_node_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::kernel_parameters
  cudaGraphKernelNodeSetAttribute: {hip: {name: hipGraphKernelNodeSetAttribute, since: "5.3"}}
  cudaGraphKernelNodeSetEnabled:
    hip: &hip_cudaGraphKernelNodeSetEnabled
      unsupported: "HIP graphs cannot be launched or changed from device code"
      hint: "Do it on the host, with hipGraphExecKernelNodeSetParams and hipGraphLaunch"
  cudaGraphKernelNodeSetGridDim:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeSetParam:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeSetParams:
    hip: hipGraphKernelNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, decuda::kernel_node($1))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::kernel($1))"}
  cudaGraphKernelNodeUpdatesApply:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphLaunch:
    hip:
      name: hipGraphLaunch
      cases:
        - {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
    sycl+opencl: {name: decuda::launch_graph, include: decuda/graph_launch.h}
    rust: decuda::graph::launch
  cudaGraphMemAllocNodeGetParams:
    hip: {name: hipGraphMemAllocNodeGetParams, since: "5.5"}
    sycl+opencl: {name: decuda::get_node_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::parameters
  cudaGraphMemFreeNodeGetParams:
    hip: {name: hipGraphMemFreeNodeGetParams, since: "5.5"}
    sycl+opencl: {name: decuda::get_freed_address, include: decuda/graph_nodes.h}
    rust: decuda::graph::freed_address
  cudaGraphMemcpyNodeGetParams:
    hip: hipGraphMemcpyNodeGetParams
    sycl+opencl: {name: decuda::get_node_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::copy_parameters
  cudaGraphMemcpyNodeSetParams:
    hip: hipGraphMemcpyNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, decuda::copy_node($1))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::copy_3d($1))"}
  cudaGraphMemcpyNodeSetParams1D:
    hip: hipGraphMemcpyNodeSetParams1D
    sycl+opencl: {call: "decuda::set_node($0, decuda::copy_node($1...))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::copy($1, $2, $3, $4))"}
  cudaGraphMemcpyNodeSetParamsFromSymbol:
    hip:
      name: hipGraphMemcpyNodeSetParamsFromSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphMemcpyNodeSetParamsFromSymbol($0, $1, &$2, $3...)"}
    sycl+opencl: {call: "decuda::set_node($0, decuda::copy_from_symbol_node($1...))", include: decuda/graph_symbols.h}
    sycl: {cases: [*untyped_symbol]}
    rust: {call: "decuda::graph::set($0, decuda::graph::copy_from_symbol($1, $addr2, $3, $4, $5))"}
  cudaGraphMemcpyNodeSetParamsToSymbol:
    hip:
      name: hipGraphMemcpyNodeSetParamsToSymbol
      cases:
        - {when: {params: "&"}, call: "hipGraphMemcpyNodeSetParamsToSymbol($0, &$1, $2...)"}
    sycl+opencl: {call: "decuda::set_node($0, decuda::copy_to_symbol_node($1...))", include: decuda/graph_symbols.h}
    sycl: {cases: [*untyped_symbol]}
    rust: {call: "decuda::graph::set($0, decuda::graph::copy_to_symbol($addr1, $2, $3, $4, $5))"}
  cudaGraphMemsetNodeGetParams:
    hip: hipGraphMemsetNodeGetParams
    sycl+opencl: {name: decuda::get_node_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::parameters
  cudaGraphMemsetNodeSetParams:
    hip: hipGraphMemsetNodeSetParams
    sycl+opencl: {call: "decuda::set_node($0, decuda::fill_node($1))", include: decuda/graph_nodes.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::fill($1))"}
  cudaGraphNodeFindInClone:
    hip: hipGraphNodeFindInClone
    sycl+opencl: {name: decuda::find_in_clone, include: decuda/graph.h}
    rust: decuda::graph::find_in_clone
  cudaGraphNodeGetDependencies:
    hip:
      name: hipGraphNodeGetDependencies
      cases:
        - {when: {args: 4}, call: "hipGraphNodeGetDependencies($0, $1, $3)"}
    sycl+opencl:
      name: decuda::get_dependencies
      include: decuda/graph.h
      cases:
        - {when: {args: 4}, call: "decuda::get_dependencies($0, $1, $3)", include: decuda/graph.h}
    rust:
      name: decuda::graph::dependencies
      cases:
        - {when: {args: 4}, call: "decuda::graph::dependencies($0, $1, $3)"}
  cudaGraphNodeGetDependentNodes:
    hip:
      name: hipGraphNodeGetDependentNodes
      cases:
        - {when: {args: 4}, call: "hipGraphNodeGetDependentNodes($0, $1, $3)"}
    sycl+opencl:
      name: decuda::get_dependents
      include: decuda/graph.h
      cases:
        - {when: {args: 4}, call: "decuda::get_dependents($0, $1, $3)", include: decuda/graph.h}
    rust:
      name: decuda::graph::dependents
      cases:
        - {when: {args: 4}, call: "decuda::graph::dependents($0, $1, $3)"}
  cudaGraphNodeGetEnabled:
    hip: {name: hipGraphNodeGetEnabled, since: "5.5"}
    sycl+opencl: {name: decuda::is_node_enabled, include: decuda/graph_launch.h}
    rust: decuda::graph::is_enabled
  cudaGraphNodeGetType:
    hip: hipGraphNodeGetType
    sycl+opencl: {name: decuda::get_node_type, include: decuda/graph.h}
    rust: decuda::graph::kind
  cudaGraphNodeSetEnabled:
    hip: {name: hipGraphNodeSetEnabled, since: "5.5"}
    sycl+opencl: {name: decuda::enable_node, include: decuda/graph_launch.h}
    rust: decuda::graph::enable
  cudaGraphNodeSetParams:
    hip: {name: hipGraphNodeSetParams, since: "7.1"}
    sycl+opencl: {call: "decuda::set_node($0, decuda::any_node($1))", include: decuda/graph_any_node.h}
    rust: {call: "decuda::graph::set($0, decuda::graph::any($1))"}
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
    sycl+opencl:
      name: decuda::remove_edges
      include: decuda/graph.h
      cases:
        - {when: {args: 5}, call: "decuda::remove_edges($0, $1, $2, $4)", include: decuda/graph.h}
    rust:
      name: decuda::graph::remove_edges
      cases:
        - {when: {args: 5}, call: "decuda::graph::remove_edges($0, $1, $2, $4)"}
  cudaGraphRetainUserObject:
    hip:
      name: hipGraphRetainUserObject
      since: "5.3"
      cases:
        - {when: {args: 2}, call: "hipGraphRetainUserObject($0, $1, 1, 0)", since: "5.3"}
        - {when: {args: 3}, call: "hipGraphRetainUserObject($0, $1, $2, 0)", since: "5.3"}
  cudaGraphSetConditional:
    hip: *hip_cudaGraphConditionalHandleCreate
    is: []
    portable: {name: decuda::set_condition, source: graph/launches.cuh}
  cudaGraphUpload:
    hip: {name: hipGraphUpload, since: "5.5"}
    sycl+opencl: {name: decuda::upload_graph, include: decuda/graph_launch.h}
    rust: decuda::graph::upload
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
  CUgraph_st:
    hip: ihipGraph
    sycl+opencl: {name: decuda::graph_state, include: decuda/graph.h}
    rust: decuda::graph::GraphState
  cudaGraph_t:
    hip: hipGraph_t
    sycl+opencl: {name: decuda::graph, include: decuda/graph.h}
    rust: decuda::graph::Graph
  CUgraphNode_st:
    hip: hipGraphNode
    sycl+opencl: {name: decuda::node_state, include: decuda/graph.h}
    rust: decuda::graph::NodeState
  cudaGraphNode_t:
    hip: hipGraphNode_t
    sycl+opencl: {name: decuda::graph_node, include: decuda/graph.h}
    rust: decuda::graph::Node
  CUuserObject_st: {hip: {name: hipUserObject, since: "5.3"}}
  cudaUserObject_t: {hip: {name: hipUserObject_t, since: "5.3"}}
  CUgraphExec_st:
    hip: hipGraphExec
    sycl+opencl: {name: decuda::executable_state, include: decuda/graph_launch.h}
    rust: decuda::graph::ExecutableState
  cudaGraphExec_t:
    hip: hipGraphExec_t
    sycl+opencl: {name: decuda::executable_graph, include: decuda/graph_launch.h}
    rust: decuda::graph::Executable
  CUgraphDeviceUpdatableNode_st:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphDeviceNode_t:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaUserObjectFlags: {hip: {name: hipUserObjectFlags, since: "5.3"}}
  cudaUserObjectRetainFlags: {hip: {name: hipUserObjectRetainFlags, since: "5.3"}}
  cudaGraphMemAttributeType:
    hip: {name: hipGraphMemAttributeType, since: "5.3"}
    sycl+opencl: {name: decuda::graph_memory_attribute, include: decuda/graph_memory.h}
    rust: decuda::memory::GraphAttribute
  cudaGraphConditionalHandle:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::condition_handle, include: decuda/graph_conditions.h}
    opencl: {cases: [{when: {side: device}, name: ulong}]}
    rust: u64
  cudaKernelNodeParams:
    hip: hipKernelNodeParams
    sycl+opencl: {name: decuda::kernel_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::KernelParameters
    members: [func, gridDim, blockDim, sharedMemBytes, kernelParams, extra]
  cudaKernelNodeParamsV2:
    hip: hipKernelNodeParams
    sycl+opencl: {name: decuda::kernel_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::KernelParameters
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
    sycl+opencl: {name: decuda::condition_flags, include: decuda/graph_conditions.h}
    rust: decuda::graph::ConditionFlags
  cudaGraphConditionalNodeType:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::condition_type, include: decuda/graph_conditions.h}
    rust: decuda::graph::ConditionKind
  cudaConditionalNodeParams:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::condition_parameters, include: decuda/graph_conditions.h}
    rust: decuda::graph::ConditionParameters
    members: [handle, size, phGraph_out]
  cudaGraphNodeType:
    hip: hipGraphNodeType
    sycl+opencl: {name: decuda::node_type, include: decuda/graph.h}
    rust: decuda::graph::NodeKind
  cudaGraphChildGraphNodeOwnership:
    hip: &hip_cudaGraphChildGraphNodeOwnership
      unsupported: "HIP always clones a child graph"
      hint: "Remove it, and destroy the child graph yourself"
  cudaChildGraphNodeParams:
    hip: {name: hipChildGraphNodeParams, since: "6.1"}
    sycl+opencl: {name: decuda::child_parameters, include: decuda/graph_any_node.h}
    rust: decuda::graph::ChildParameters
    members: [graph]
  cudaEventRecordNodeParams:
    hip: {name: hipEventRecordNodeParams, since: "6.1"}
    sycl+opencl: {name: decuda::event_parameters, include: decuda/graph_any_node.h}
    rust: decuda::graph::EventParameters
    members: [event]
  cudaEventWaitNodeParams:
    hip: {name: hipEventWaitNodeParams, since: "6.1"}
    sycl+opencl: {name: decuda::event_parameters, include: decuda/graph_any_node.h}
    rust: decuda::graph::EventParameters
    members: [event]
  cudaGraphNodeParams:
    hip: {name: hipGraphNodeParams, since: "6.1"}
    sycl+opencl: {name: decuda::node_parameters, include: decuda/graph_any_node.h}
    rust: decuda::graph::NodeParameters
    members: [reserved0, reserved1, kernel, memcpy, memset, host, graph, eventWait, eventRecord, alloc, free, reserved2]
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
  cudaGraphExecUpdateResult:
    hip: hipGraphExecUpdateResult
    sycl+opencl: {name: decuda::update_result, include: decuda/graph_launch.h}
    rust: decuda::graph::UpdateResult
  cudaGraphInstantiateResult: {hip: {name: hipGraphInstantiateResult, since: "6.2"}}
  cudaGraphInstantiateParams_st:
    hip: {name: hipGraphInstantiateParams, since: "6.2"}
    members: [flags, uploadStream, errNode_out, result_out]
  cudaGraphInstantiateParams:
    hip: {name: hipGraphInstantiateParams, since: "6.2"}
    members: [flags, uploadStream, errNode_out, result_out]
  cudaGraphExecUpdateResultInfo_st:
    hip: {name: decuda::graph_update_info, include: decuda/graph_update.h}
    sycl+opencl: {name: decuda::graph_update_info, include: decuda/graph_launch.h}
    rust: decuda::graph::UpdateInfo
    members: [result, errorNode, errorFromNode]
  cudaGraphExecUpdateResultInfo:
    hip: {name: decuda::graph_update_info, include: decuda/graph_update.h}
    sycl+opencl: {name: decuda::graph_update_info, include: decuda/graph_launch.h}
    rust: decuda::graph::UpdateInfo
    members: [result, errorNode, errorFromNode]
  cudaGraphKernelNodeField:
    hip: *hip_cudaGraphKernelNodeSetEnabled
  cudaGraphKernelNodeUpdate:
    hip: *hip_cudaGraphKernelNodeSetEnabled
    members: [node, field, updateData, gridDim, param, pValue, offset, size, isEnabled]
  cudaGraphDebugDotFlags:
    hip: {name: hipGraphDebugDotFlags, since: "5.5"}
    sycl+opencl: unsigned
    rust: u32
  cudaGraphInstantiateFlags:
    hip: hipGraphInstantiateFlags
    sycl+opencl: {name: decuda::instantiate_flags, include: decuda/graph_launch.h}
    rust: decuda::graph::InstantiateFlags
members:
  cudaKernelNodeParamsV2::cudaKernelNodeParamsV2: {rust: decuda::graph::KernelParameters::constructed}
  cudaKernelNodeParams::cudaKernelNodeParams: {rust: decuda::graph::KernelParameters::constructed}
  cudaGraphNodeParams::extSemSignal: {hip: extSemSignal}
  cudaGraphNodeParams::extSemWait: {hip: extSemWait}
  cudaGraphNodeParams::type: {hip+sycl+opencl: type, rust: kind}
  cudaConditionalNodeParams::type:
    hip: {unsupported: "HIP graphs have no conditional nodes", hint: "Test the condition on the host, and launch one graph for each branch"}
    sycl+opencl: type
    rust: kind
  cudaChildGraphNodeParams::ownership:
    hip: *hip_cudaGraphChildGraphNodeOwnership
  cudaGraphNodeParams::conditional:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl+rust: conditional
constants:
  cudaGraphKernelNodePortDefault:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphKernelNodePortProgrammatic:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphKernelNodePortLaunchCompletion:
    hip: *hip_cudaGraphDependencyType_enum
  cudaUserObjectNoDestructorSync: {hip: {name: hipUserObjectNoDestructorSync, since: "5.3"}}
  cudaGraphUserObjectMove: {hip: {name: hipGraphUserObjectMove, since: "5.3"}}
  cudaGraphMemAttrUsedMemCurrent:
    hip: {name: hipGraphMemAttrUsedMemCurrent, since: "5.3"}
    sycl+opencl: {name: decuda::graph_memory_used, include: decuda/graph_memory.h}
    rust: decuda::memory::GRAPHS_USED
  cudaGraphMemAttrUsedMemHigh:
    hip: {name: hipGraphMemAttrUsedMemHigh, since: "5.3"}
    sycl+opencl: {name: decuda::graph_memory_most_used, include: decuda/graph_memory.h}
    rust: decuda::memory::GRAPHS_MOST_USED
  cudaGraphMemAttrReservedMemCurrent:
    hip: {name: hipGraphMemAttrReservedMemCurrent, since: "5.3"}
    sycl+opencl: {name: decuda::graph_memory_reserved, include: decuda/graph_memory.h}
    rust: decuda::memory::GRAPHS_RESERVED
  cudaGraphMemAttrReservedMemHigh:
    hip: {name: hipGraphMemAttrReservedMemHigh, since: "5.3"}
    sycl+opencl: {name: decuda::graph_memory_most_reserved, include: decuda/graph_memory.h}
    rust: decuda::memory::GRAPHS_MOST_RESERVED
  cudaGraphCondAssignDefault:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::condition_has_default, include: decuda/graph_conditions.h}
    rust: decuda::graph::HAS_DEFAULT
  cudaGraphCondTypeIf:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::condition_if, include: decuda/graph_conditions.h}
    rust: decuda::graph::IF
  cudaGraphCondTypeWhile:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::condition_while, include: decuda/graph_conditions.h}
    rust: decuda::graph::WHILE
  cudaGraphCondTypeSwitch:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::condition_switch, include: decuda/graph_conditions.h}
    rust: decuda::graph::SWITCH
  cudaGraphNodeTypeKernel:
    hip: hipGraphNodeTypeKernel
    sycl+opencl: {name: decuda::node_kernel, include: decuda/graph.h}
    rust: decuda::graph::KERNEL
  cudaGraphNodeTypeMemcpy:
    hip: hipGraphNodeTypeMemcpy
    sycl+opencl: {name: decuda::node_copy, include: decuda/graph.h}
    rust: decuda::graph::COPY
  cudaGraphNodeTypeMemset:
    hip: hipGraphNodeTypeMemset
    sycl+opencl: {name: decuda::node_fill, include: decuda/graph.h}
    rust: decuda::graph::FILL
  cudaGraphNodeTypeHost:
    hip: hipGraphNodeTypeHost
    sycl+opencl: {name: decuda::node_host, include: decuda/graph.h}
    rust: decuda::graph::HOST
  cudaGraphNodeTypeGraph:
    hip: hipGraphNodeTypeGraph
    sycl+opencl: {name: decuda::node_child_graph, include: decuda/graph.h}
    rust: decuda::graph::CHILD_GRAPH
  cudaGraphNodeTypeEmpty:
    hip: hipGraphNodeTypeEmpty
    sycl+opencl: {name: decuda::node_empty, include: decuda/graph.h}
    rust: decuda::graph::EMPTY
  cudaGraphNodeTypeWaitEvent:
    hip: hipGraphNodeTypeWaitEvent
    sycl+opencl: {name: decuda::node_event_wait, include: decuda/graph.h}
    rust: decuda::graph::EVENT_WAIT
  cudaGraphNodeTypeEventRecord:
    hip: hipGraphNodeTypeEventRecord
    sycl+opencl: {name: decuda::node_event_record, include: decuda/graph.h}
    rust: decuda::graph::EVENT_RECORD
  cudaGraphNodeTypeExtSemaphoreSignal: {hip: {name: hipGraphNodeTypeExtSemaphoreSignal, since: "5.3"}}
  cudaGraphNodeTypeExtSemaphoreWait: {hip: {name: hipGraphNodeTypeExtSemaphoreWait, since: "5.3"}}
  cudaGraphNodeTypeMemAlloc:
    hip: {name: hipGraphNodeTypeMemAlloc, since: "5.5"}
    sycl+opencl: {name: decuda::node_allocation, include: decuda/graph.h}
    rust: decuda::graph::ALLOCATION
  cudaGraphNodeTypeMemFree:
    hip: {name: hipGraphNodeTypeMemFree, since: "5.5"}
    sycl+opencl: {name: decuda::node_free, include: decuda/graph.h}
    rust: decuda::graph::FREE
  cudaGraphNodeTypeConditional:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl: {name: decuda::node_conditional, include: decuda/graph.h}
    rust: decuda::graph::CONDITIONAL
  cudaGraphNodeTypeCount:
    hip: hipGraphNodeTypeCount
    sycl+opencl: {name: decuda::node_type_count, include: decuda/graph.h}
    rust: decuda::graph::NODE_KIND_COUNT
  cudaGraphChildGraphOwnershipClone:
    hip: *hip_cudaGraphChildGraphNodeOwnership
  cudaGraphChildGraphOwnershipMove:
    hip: *hip_cudaGraphChildGraphNodeOwnership
  cudaGraphDependencyTypeDefault:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphDependencyTypeProgrammatic:
    hip: *hip_cudaGraphDependencyType_enum
  cudaGraphExecUpdateSuccess:
    hip: hipGraphExecUpdateSuccess
    sycl+opencl: {name: decuda::update_success, include: decuda/graph_launch.h}
    rust: decuda::graph::UPDATE_SUCCESS
  cudaGraphExecUpdateError:
    hip: hipGraphExecUpdateError
    sycl+opencl: {name: decuda::update_error, include: decuda/graph_launch.h}
    rust: decuda::graph::UPDATE_ERROR
  cudaGraphExecUpdateErrorTopologyChanged:
    hip: hipGraphExecUpdateErrorTopologyChanged
    sycl+opencl: {name: decuda::update_topology_changed, include: decuda/graph_launch.h}
    rust: decuda::graph::TOPOLOGY_CHANGED
  cudaGraphExecUpdateErrorNodeTypeChanged:
    hip: hipGraphExecUpdateErrorNodeTypeChanged
    sycl+opencl: {name: decuda::update_node_type_changed, include: decuda/graph_launch.h}
    rust: decuda::graph::NODE_TYPE_CHANGED
  cudaGraphExecUpdateErrorFunctionChanged:
    hip: hipGraphExecUpdateErrorFunctionChanged
    sycl+opencl: {name: decuda::update_function_changed, include: decuda/graph_launch.h}
    rust: decuda::graph::FUNCTION_CHANGED
  cudaGraphExecUpdateErrorParametersChanged:
    hip: hipGraphExecUpdateErrorParametersChanged
    sycl+opencl: {name: decuda::update_parameters_changed, include: decuda/graph_launch.h}
    rust: decuda::graph::PARAMETERS_CHANGED
  cudaGraphExecUpdateErrorNotSupported:
    hip: hipGraphExecUpdateErrorNotSupported
    sycl+opencl: {name: decuda::update_not_supported, include: decuda/graph_launch.h}
    rust: decuda::graph::UPDATE_NOT_SUPPORTED
  cudaGraphExecUpdateErrorUnsupportedFunctionChange:
    hip: hipGraphExecUpdateErrorUnsupportedFunctionChange
    sycl+opencl: {name: decuda::update_unsupported_function_change, include: decuda/graph_launch.h}
    rust: decuda::graph::UNSUPPORTED_FUNCTION_CHANGE
  cudaGraphExecUpdateErrorAttributesChanged:
    hip: {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
    sycl+opencl: {name: decuda::update_attributes_changed, include: decuda/graph_launch.h}
    rust: decuda::graph::ATTRIBUTES_CHANGED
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
  cudaGraphDebugDotFlagsVerbose:
    hip: {name: hipGraphDebugDotFlagsVerbose, since: "5.5"}
    sycl+opencl+rust: "1"
  cudaGraphDebugDotFlagsKernelNodeParams:
    hip: {name: hipGraphDebugDotFlagsKernelNodeParams, since: "5.5"}
    sycl+opencl+rust: "4"
  cudaGraphDebugDotFlagsMemcpyNodeParams:
    hip: {name: hipGraphDebugDotFlagsMemcpyNodeParams, since: "5.5"}
    sycl+opencl+rust: "8"
  cudaGraphDebugDotFlagsMemsetNodeParams:
    hip: {name: hipGraphDebugDotFlagsMemsetNodeParams, since: "5.5"}
    sycl+opencl+rust: "16"
  cudaGraphDebugDotFlagsHostNodeParams:
    hip: {name: hipGraphDebugDotFlagsHostNodeParams, since: "5.5"}
    sycl+opencl+rust: "32"
  cudaGraphDebugDotFlagsEventNodeParams:
    hip: {name: hipGraphDebugDotFlagsEventNodeParams, since: "5.5"}
    sycl+opencl+rust: "64"
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams:
    hip: {name: hipGraphDebugDotFlagsExtSemasSignalNodeParams, since: "5.5"}
    sycl+opencl+rust: "128"
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams:
    hip: {name: hipGraphDebugDotFlagsExtSemasWaitNodeParams, since: "5.5"}
    sycl+opencl+rust: "256"
  cudaGraphDebugDotFlagsKernelNodeAttributes:
    hip: {name: hipGraphDebugDotFlagsKernelNodeAttributes, since: "5.5"}
    sycl+opencl+rust: "512"
  cudaGraphDebugDotFlagsHandles:
    hip: {name: hipGraphDebugDotFlagsHandles, since: "5.5"}
    sycl+opencl+rust: "1024"
  cudaGraphDebugDotFlagsConditionalNodeParams:
    hip: *hip_cudaGraphConditionalHandleCreate
    sycl+opencl+rust: "32768"
  cudaGraphInstantiateFlagAutoFreeOnLaunch:
    hip: hipGraphInstantiateFlagAutoFreeOnLaunch
    sycl+opencl: {name: decuda::instantiate_frees_on_launch, include: decuda/graph_launch.h}
    rust: decuda::graph::FREES_ON_LAUNCH
  cudaGraphInstantiateFlagUpload:
    hip: {name: hipGraphInstantiateFlagUpload, since: "5.6"}
    sycl+opencl: {name: decuda::instantiate_uploads, include: decuda/graph_launch.h}
    rust: decuda::graph::UPLOADS
  cudaGraphInstantiateFlagDeviceLaunch: {hip: {name: hipGraphInstantiateFlagDeviceLaunch, since: "5.6"}}
  cudaGraphInstantiateFlagUseNodePriority:
    hip: {name: hipGraphInstantiateFlagUseNodePriority, since: "5.6"}
    sycl+opencl: {name: decuda::instantiate_with_priorities, include: decuda/graph_launch.h}
    rust: decuda::graph::WITH_PRIORITIES

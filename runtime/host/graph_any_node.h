// The parameters of any node in one struct. The fields keep CUDA's names.
#pragma once

#include "graph_conditions.h"
#include "graph_nodes.h"

namespace decuda {

struct copy_node_parameters {
  int flags, reserved[3];
  copy_3d_parameters copyParams;
};

struct child_parameters {
  decuda::graph graph;
};

struct event_parameters {
  decuda::event event;
};

struct free_parameters {
  void *dptr;
};

struct node_parameters {
  node_type type;
  int reserved0[3];
  union {
    long long reserved1[29];
    kernel_parameters kernel;
    copy_node_parameters memcpy;
    fill_parameters memset;
    host_parameters host;
    child_parameters graph;
    event_parameters eventWait, eventRecord;
    allocation_parameters alloc;
    free_parameters free;
    condition_parameters conditional;
  };
  long long reserved2;
};

inline operation any_node(node_parameters *node) {
  switch (node ? node->type : node_type_count) {
  case node_kernel:
    return kernel_node(&node->kernel);
  case node_copy:
    return copy_node(&node->memcpy.copyParams);
  case node_fill:
    return fill_node(&node->memset);
  case node_host:
    return host_node(&node->host);
  case node_child_graph:
    return child_node(node->graph.graph);
  case node_empty:
    return {};
  case node_event_wait:
    return event_wait_node(node->eventWait.event);
  case node_event_record:
    return event_record_node(node->eventRecord.event);
  case node_allocation:
    return allocation_node(&node->alloc);
  case node_free:
    return free_node(node->free.dptr);
  case node_conditional:
    return conditional_node(&node->conditional);
  default:
    return detail::refused(error_invalid_value);
  }
}

} // namespace decuda

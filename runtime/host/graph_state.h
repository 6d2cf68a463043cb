// What a graph is made of: nodes, each with an operation that can be given to a
// stream any number of times.
#pragma once

#include "error.h"

#include <algorithm>
#include <any>
#include <functional>
#include <list>
#include <vector>

namespace decuda {

struct stream_state;
struct graph_state;

// The numbers are CUDA's.
enum node_type {
  node_kernel,
  node_copy,
  node_fill,
  node_host,
  node_child_graph,
  node_empty,
  node_event_wait,
  node_event_record,
  node_allocation = 10,
  node_free,
  node_conditional = 13,
  node_type_count,
};

struct operation {
  node_type type = node_empty;
  // Makes the asynchronous calls. Empty if there is nothing to do.
  std::function<error(stream_state *)> run = nullptr;
  // What a query of the node gives back.
  std::any parameters = {};
  // Why no node can be made of it, if none can.
  error status = success;
};

struct node_state {
  graph_state *owner;
  operation work;
  std::vector<node_state *> dependencies;
  // In a clone, the node that this one is a copy of.
  const node_state *original = nullptr;
};

struct graph_state {
  std::list<node_state> nodes;
  // What sets its conditions, before a launch of the outermost graph.
  std::vector<operation> preamble;
};

using graph = graph_state *;
using graph_node = node_state *;

namespace detail {

inline operation refused(error status) {
  return {node_empty, nullptr, {}, status};
}

inline bool contains(const std::vector<graph_node> &nodes, graph_node node) {
  return std::find(nodes.begin(), nodes.end(), node) != nodes.end();
}

inline void unite(std::vector<graph_node> &nodes,
                  const std::vector<graph_node> &more) {
  for (graph_node node : more)
    if (!contains(nodes, node))
      nodes.push_back(node);
}

} // namespace detail
} // namespace decuda

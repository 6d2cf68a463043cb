// Building a graph, and reading its shape. graph_nodes.h makes the operations:
//
//   decuda::add_node(&node, graph, &earlier, 1, decuda::kernel_node(&launch));
#pragma once

#include "graph_state.h"
#include "runtime.h"

#include <memory>
#include <utility>

namespace decuda {
namespace detail {

// The parameters of a node that holds a graph.
using child_graph = std::shared_ptr<graph_state>;

inline bool are_nodes_of(graph whole, const graph_node *nodes, size_t count) {
  return whole && (count == 0 || nodes) &&
         std::all_of(nodes, nodes + count, [&](graph_node node) {
           return node && node->owner == whole;
         });
}

inline void copy_nodes(graph_state &from, graph_state &to) {
  to.preamble = from.preamble;
  std::map<graph_node, graph_node> copies;
  for (node_state &node : from.nodes) {
    to.nodes.push_back({&to, node.work, node.dependencies, &node});
    copies[&node] = &to.nodes.back();
  }
  for (node_state &node : to.nodes) {
    for (graph_node &dependency : node.dependencies)
      dependency = copies[dependency];
    if (auto *const child = std::any_cast<child_graph>(&node.work.parameters)) {
      const child_graph shared =
          std::exchange(*child, std::make_shared<graph_state>());
      copy_nodes(*shared, **child);
    }
  }
}

// With no array, gives the count alone. Spare places become null.
inline error list_nodes(const std::vector<graph_node> &found, graph_node *array,
                        size_t *count) {
  if (!count)
    return record_error(error_invalid_value);
  for (size_t index = 0; array && index < *count; ++index)
    array[index] = index < found.size() ? found[index] : nullptr;
  *count = array ? std::min(*count, found.size()) : found.size();
  return success;
}

template <class F>
error list_nodes_if(graph whole, graph_node *array, size_t *count,
                    F &&is_wanted) {
  if (!whole)
    return record_error(error_invalid_value);
  std::vector<graph_node> found;
  for (node_state &node : whole->nodes)
    if (is_wanted(node))
      found.push_back(&node);
  return list_nodes(found, array, count);
}

inline void forget_dependency(node_state &node, graph_node dependency) {
  std::vector<graph_node> &all = node.dependencies;
  all.erase(std::remove(all.begin(), all.end(), dependency), all.end());
}

// Whether each edge is one that the graph has, or each is one that it lacks.
inline bool are_edges(graph whole, const graph_node *from, const graph_node *to,
                      size_t count, bool existing) {
  if (!are_nodes_of(whole, from, count) || !are_nodes_of(whole, to, count))
    return false;
  for (size_t index = 0; index < count; ++index)
    if (from[index] == to[index] ||
        contains(to[index]->dependencies, from[index]) != existing)
      return false;
  return true;
}

// Whether a node's operation may give way to this one.
inline error check_replacement(const operation &old, const operation &work) {
  if (work.status)
    return record_error(work.status);
  return old.type == work.type ? success : record_error(error_invalid_value);
}

} // namespace detail

inline error create_graph(graph *result, unsigned flags) {
  if (!result || flags != 0)
    return record_error(error_invalid_value);
  *result = new graph_state;
  return success;
}

inline error destroy_graph(graph whole) {
  delete whole;
  return whole ? success : record_error(error_invalid_value);
}

inline error clone_graph(graph *result, graph whole) {
  if (!result || !whole)
    return record_error(error_invalid_value);
  *result = new graph_state;
  detail::copy_nodes(*whole, **result);
  return success;
}

inline error find_in_clone(graph_node *result, graph_node original,
                           graph clone) {
  if (original && clone)
    for (node_state &node : clone->nodes)
      if (node.original == original)
        return detail::answer(result, &node);
  return record_error(error_invalid_value);
}

inline error add_node(graph_node *result, graph whole,
                      const graph_node *dependencies, size_t count,
                      operation work = {}) {
  if (!result || !detail::are_nodes_of(whole, dependencies, count))
    return record_error(error_invalid_value);
  if (work.status)
    return record_error(work.status);
  std::vector<graph_node> distinct;
  detail::unite(distinct, {dependencies, dependencies + count});
  if (distinct.size() != count)
    return record_error(error_invalid_value);
  whole->nodes.push_back({whole, std::move(work), std::move(distinct)});
  *result = &whole->nodes.back();
  return success;
}

inline error set_node(graph_node node, operation work) {
  if (!node)
    return record_error(error_invalid_value);
  if (const error status = detail::check_replacement(node->work, work))
    return status;
  node->work = std::move(work);
  return success;
}

inline error destroy_node(graph_node node) {
  if (!node)
    return record_error(error_invalid_value);
  std::list<node_state> &nodes = node->owner->nodes;
  for (node_state &other : nodes)
    detail::forget_dependency(other, node);
  nodes.remove_if([&](const node_state &each) { return &each == node; });
  return success;
}

inline error get_node_type(graph_node node, node_type *type) {
  return node ? detail::answer(type, node->work.type)
              : record_error(error_invalid_value);
}

inline error add_edges(graph whole, const graph_node *from,
                       const graph_node *to, size_t count) {
  if (!detail::are_edges(whole, from, to, count, false))
    return record_error(error_invalid_value);
  for (size_t index = 0; index < count; ++index)
    detail::unite(to[index]->dependencies, {from[index]});
  return success;
}

inline error remove_edges(graph whole, const graph_node *from,
                          const graph_node *to, size_t count) {
  if (!detail::are_edges(whole, from, to, count, true))
    return record_error(error_invalid_value);
  for (size_t index = 0; index < count; ++index)
    detail::forget_dependency(*to[index], from[index]);
  return success;
}

inline error get_edges(graph whole, graph_node *from, graph_node *to,
                       size_t *count) {
  if (!whole || !count || !from != !to)
    return record_error(error_invalid_value);
  std::vector<graph_node> sources, targets;
  for (node_state &node : whole->nodes)
    for (graph_node dependency : node.dependencies) {
      sources.push_back(dependency);
      targets.push_back(&node);
    }
  size_t room = *count;
  detail::list_nodes(sources, from, &room);
  return detail::list_nodes(targets, to, count);
}

inline error get_nodes(graph whole, graph_node *nodes, size_t *count) {
  return detail::list_nodes_if(whole, nodes, count,
                               [](const node_state &) { return true; });
}

inline error get_root_nodes(graph whole, graph_node *nodes, size_t *count) {
  return detail::list_nodes_if(whole, nodes, count, [](const node_state &each) {
    return each.dependencies.empty();
  });
}

inline error get_dependencies(graph_node node, graph_node *nodes,
                              size_t *count) {
  return node ? detail::list_nodes(node->dependencies, nodes, count)
              : record_error(error_invalid_value);
}

inline error get_dependents(graph_node node, graph_node *nodes, size_t *count) {
  return detail::list_nodes_if(
      node ? node->owner : nullptr, nodes, count, [&](const node_state &each) {
        return detail::contains(each.dependencies, node);
      });
}

} // namespace decuda

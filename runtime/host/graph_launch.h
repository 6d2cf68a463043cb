// A graph that is ready to run. A launch gives its nodes to the stream one by
// one, each after those that it depends on.
#pragma once

#include "graph_conditions.h"

#include <queue>

namespace decuda {

// The numbers of both are CUDA's.
enum instantiate_flags {
  instantiate_frees_on_launch = 1,
  instantiate_uploads = 2,
  instantiate_with_priorities = 8,
};

enum update_result {
  update_success,
  update_error,
  update_topology_changed,
  update_node_type_changed,
  update_function_changed,
  update_parameters_changed,
  update_not_supported,
  update_unsupported_function_change,
  update_attributes_changed,
};

struct graph_update_info {
  update_result result;
  graph_node errorNode, errorFromNode;
};

namespace detail {

struct step {
  // Only compared, since its graph may be gone.
  graph_node source;
  operation work;
  // Places in the plan's steps.
  std::vector<size_t> dependencies = {};
  bool is_enabled = true;
};

struct plan {
  // In the order in which the nodes were made, which pairs them in an update.
  std::vector<step> steps;
  std::vector<size_t> order;
  // Empty but for the outermost graph, which has that of all.
  std::vector<operation> preamble;

  error run(stream where) const {
    for (const operation &each : preamble)
      if (const error status = each.run(where))
        return status;
    for (const size_t place : order)
      if (const step &next = steps[place]; next.is_enabled && next.work.run)
        if (const error status = next.work.run(where))
          return status;
    return success;
  }
};

// The oldest node that is ready goes first, so a kernel that waits for one of
// another branch finds it done if it did so in the program's own order.
inline std::vector<size_t> running_order(const std::vector<step> &steps) {
  std::vector<std::vector<size_t>> dependents(steps.size());
  std::vector<size_t> awaited(steps.size()), order;
  std::priority_queue<size_t, std::vector<size_t>, std::greater<>> ready;
  for (size_t place = 0; place < steps.size(); ++place) {
    for (const size_t dependency : steps[place].dependencies)
      dependents[dependency].push_back(place);
    if ((awaited[place] = steps[place].dependencies.size()) == 0)
      ready.push(place);
  }
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (const size_t dependent : dependents[order.back()])
      if (--awaited[dependent] == 0)
        ready.push(dependent);
  }
  return order;
}

inline operation frozen(operation work, plan &outer);

// Nothing if there is a cycle.
inline std::optional<plan> plan_of(graph_state &whole) {
  plan made;
  made.preamble = whole.preamble;
  std::map<graph_node, size_t> places;
  for (node_state &node : whole.nodes) {
    places[&node] = made.steps.size();
    made.steps.push_back({&node, frozen(node.work, made)});
  }
  for (step &each : made.steps) {
    if (each.work.status)
      return std::nullopt;
    for (graph_node dependency : each.source->dependencies)
      each.dependencies.push_back(places[dependency]);
  }
  made.order = running_order(made.steps);
  if (made.order.size() != made.steps.size())
    return std::nullopt;
  return made;
}

inline operation running(const plan &whole) {
  return {node_child_graph, [whole](stream where) { return whole.run(where); }};
}

inline operation nested(graph_state &whole, plan &outer) {
  std::optional<plan> inner = plan_of(whole);
  if (!inner)
    return refused(error_invalid_value);
  for (operation &each : std::exchange(inner->preamble, {}))
    outer.preamble.push_back(std::move(each));
  return running(*inner);
}

// The operation as it is now, whatever becomes of the graphs that it holds.
inline operation frozen(operation work, plan &outer) {
  if (const auto *const child = std::any_cast<child_graph>(&work.parameters))
    return nested(**child, outer);
  const auto *const node = std::any_cast<shared_conditional>(&work.parameters);
  if (!node)
    return work;
  std::vector<operation> bodies;
  for (const child_graph &body : (*node)->bodies)
    if (bodies.emplace_back(nested(*body, outer)).status)
      return bodies.back();
  return {node_conditional, [given = (*node)->given, bodies](stream where) {
            return run_conditional(given, bodies, where);
          }};
}

} // namespace detail

struct executable_state {
  detail::plan plan;
  unsigned long long flags;
  // The end of the latest launch, which the next one follows in any stream.
  std::optional<backend::marker> last_command = std::nullopt;
  stream_state *last_stream = nullptr;
};

using executable_graph = executable_state *;

namespace detail {

template <class F>
error with_step(executable_graph executable, graph_node node, F &&body) {
  if (executable)
    for (step &each : executable->plan.steps)
      if (each.source == node)
        return record_error(body(each));
  return record_error(error_invalid_value);
}

inline bool can_be_disabled(const step &each) {
  return each.work.type <= node_fill;
}

inline graph_update_info compare(const plan &old, const plan &next) {
  if (old.steps.size() != next.steps.size())
    return {update_topology_changed, nullptr, nullptr};
  for (size_t place = 0; place < old.steps.size(); ++place) {
    const step &before = old.steps[place], &after = next.steps[place];
    if (before.work.type != after.work.type)
      return {update_node_type_changed, after.source, nullptr};
    if (before.dependencies != after.dependencies)
      return {update_topology_changed, after.source, nullptr};
  }
  return {update_success, nullptr, nullptr};
}

inline bool has_unfreed_memory(runtime &state, const plan &whole) {
  return std::any_of(
      whole.steps.begin(), whole.steps.end(),
      [&](const step &each) { return is_still_allocated(state, each.work); });
}

} // namespace detail

inline error instantiate(executable_graph *result, graph whole,
                         unsigned long long flags = 0) {
  constexpr unsigned long long known = instantiate_frees_on_launch |
                                       instantiate_uploads |
                                       instantiate_with_priorities;
  auto made = whole ? detail::plan_of(*whole) : std::nullopt;
  if (!result || !made || flags & ~known)
    return record_error(error_invalid_value);
  *result = new executable_state{std::move(*made), flags};
  return success;
}

inline error instantiate(executable_graph *result, graph whole,
                         graph_node *culprit, char *log, size_t log_size) {
  if (culprit)
    *culprit = nullptr;
  if (log && log_size != 0)
    *log = '\0';
  return instantiate(result, whole);
}

inline error destroy_executable(executable_graph executable) {
  // The backend's objects must not be released once it has shut down.
  return detail::unless_exiting([&](detail::runtime &) {
    delete executable;
    return executable ? success : error_invalid_value;
  });
}

inline error get_executable_flags(executable_graph executable,
                                  unsigned long long *flags) {
  return executable
             ? detail::answer(flags, executable->flags & ~instantiate_uploads)
             : record_error(error_invalid_value);
}

// There is nothing to prepare on the device.
inline error upload_graph(executable_graph executable, stream) {
  return executable ? success : record_error(error_invalid_value);
}

inline error launch_graph(executable_graph executable, stream where) {
  return detail::with_runtime([&](detail::runtime &state) {
    if (!executable || (!(executable->flags & instantiate_frees_on_launch) &&
                        detail::has_unfreed_memory(state, executable->plan)))
      return error_invalid_value;
    if (const auto captured = detail::capture(
            state, where, [&] { return detail::running(executable->plan); }))
      return *captured;
    error status = detail::with_stream(state, where, [&](stream_state &own) {
      if (executable->last_command && executable->last_stream != &own)
        detail::enqueue(state, own, [&](backend::command &command) {
          command.depends_on(*executable->last_command);
          backend::do_nothing(command);
        });
      return success;
    });
    if (!status)
      status = executable->plan.run(where);
    return status ? status
                  : detail::with_stream(state, where, [&](stream_state &own) {
                      executable->last_command = own.last_command;
                      executable->last_stream = &own;
                      return success;
                    });
  });
}

inline error set_node(executable_graph executable, graph_node node,
                      operation work) {
  return detail::with_step(executable, node, [&](detail::step &found) {
    work = detail::frozen(std::move(work), executable->plan);
    const error status = detail::check_replacement(found.work, work);
    if (!status)
      found.work = std::move(work);
    return status;
  });
}

inline error enable_node(executable_graph executable, graph_node node,
                         unsigned is_enabled) {
  return detail::with_step(executable, node, [&](detail::step &found) {
    if (!detail::can_be_disabled(found))
      return error_invalid_value;
    found.is_enabled = is_enabled != 0;
    return success;
  });
}

inline error is_node_enabled(executable_graph executable, graph_node node,
                             unsigned *is_enabled) {
  return detail::with_step(executable, node, [&](const detail::step &found) {
    return detail::can_be_disabled(found)
               ? detail::answer(is_enabled, found.is_enabled)
               : error_invalid_value;
  });
}

// Takes the operations of a graph of the same shape.
inline error update_graph(executable_graph executable, graph whole,
                          graph_update_info *info) {
  auto next = whole ? detail::plan_of(*whole) : std::nullopt;
  if (info)
    *info = {update_error, nullptr, nullptr};
  if (!executable || !next || !info)
    return record_error(error_invalid_value);
  *info = detail::compare(executable->plan, *next);
  if (info->result != update_success)
    return record_error(error_graph_exec_update_failure);
  executable->plan.preamble = std::move(next->preamble);
  for (size_t place = 0; place < next->steps.size(); ++place)
    executable->plan.steps[place].work = std::move(next->steps[place].work);
  return success;
}

inline error update_graph(executable_graph executable, graph whole,
                          graph_node *culprit, update_result *result) {
  graph_update_info info;
  const error status = update_graph(executable, whole, &info);
  if (culprit)
    *culprit = info.errorNode;
  if (result)
    *result = info.result;
  return status;
}

} // namespace decuda

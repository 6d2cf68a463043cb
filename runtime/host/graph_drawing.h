// Writes a graph's nodes and edges for Graphviz.
#pragma once

#include "graph.h"

namespace decuda {

inline error draw_graph(graph whole, const char *path, unsigned /*detail*/) {
  if (!whole || !path)
    return record_error(error_invalid_value);
  std::FILE *const file = std::fopen(path, "w");
  if (!file)
    return record_error(error_operating_system);
  static constexpr const char *kinds[node_type_count] = {
      "kernel", "copy", "fill", "host",     "graph", "empty", "wait",
      "record", "",     "",     "allocate", "free",  "",      "conditional"};
  std::map<const node_state *, size_t> numbers;
  std::fputs("digraph dot {\n", file);
  for (const node_state &node : whole->nodes) {
    const size_t number = numbers.size();
    numbers[&node] = number;
    std::fprintf(file, "  %zu [label=\"%s\"];\n", number,
                 kinds[node.work.type]);
  }
  for (const node_state &node : whole->nodes)
    for (graph_node earlier : node.dependencies)
      std::fprintf(file, "  %zu -> %zu;\n", numbers[earlier], numbers[&node]);
  std::fputs("}\n", file);
  return std::fclose(file) == 0 ? success
                                : record_error(error_operating_system);
}

} // namespace decuda

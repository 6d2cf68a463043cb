// The nodes of a graph that copy to or from a device variable.
#pragma once

#include "graph.h"
#include "symbol.h"

namespace decuda {

template <class Symbol>
operation copy_to_symbol_node(const Symbol &symbol, const void *from,
                              size_t bytes, size_t offset, copy_kind kind) {
  return detail::recorded(node_copy, [&](stream where) {
    return copy_to_symbol_async(symbol, from, bytes, offset, kind, where);
  });
}

template <class Symbol>
operation copy_from_symbol_node(void *to, const Symbol &symbol, size_t bytes,
                                size_t offset, copy_kind kind) {
  return detail::recorded(node_copy, [&](stream where) {
    return copy_from_symbol_async(to, symbol, bytes, offset, kind, where);
  });
}

} // namespace decuda

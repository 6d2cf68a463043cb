// The items of all units, joined as a linker would join them.
#ifndef DECUDA_TARGETS_RUST_CRATE_GRAPH_H
#define DECUDA_TARGETS_RUST_CRATE_GRAPH_H

#include "../Text.h"
#include "decuda/Link/Programs.h"

#include <deque>

namespace decuda::rust {

struct Module;

/// An item, for all the units and programs in which it means the same.
struct Node {
  const Item *Source = nullptr;
  const UnitResult *Unit = nullptr;
  /// Those of Source; null for one that could not be translated.
  std::vector<Node *> References;
  Node *Owner = nullptr;
  std::vector<Node *> Implementations;

  /// Its place in the graph.
  size_t Number = 0;
  /// Some program may run it.
  bool IsReachable = false;
  /// Code outside the crate may use it.
  bool IsPublic = false;
  bool IsUnsafe = false;
  bool IsOnGpu = false;
  bool IsUsedByOtherFile = false;
  const Module *Home = nullptr;
  std::string Name;

  bool isMacro() const { return Source->Id.starts_with(MacroId); }
};

struct EntryPoints {
  Node *Main = nullptr;
  std::vector<Node *> Startup;
};

struct Graph {
  /// Comments are not among them.
  std::deque<Node> Nodes;
  /// One for each program.
  std::vector<EntryPoints> Entries;
};

Graph joinItems(const std::vector<Program> &All, llvm::StringRef TargetName);

/// Finds the nodes that are unsafe or public, and those that the GPU's build
/// needs.
void classify(Graph &Whole);

} // namespace decuda::rust

#endif

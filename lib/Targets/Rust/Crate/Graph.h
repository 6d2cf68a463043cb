// The items of all units, joined as a linker would join them.
#ifndef DECUDA_TARGETS_RUST_CRATE_GRAPH_H
#define DECUDA_TARGETS_RUST_CRATE_GRAPH_H

#include "../Text.h"
#include "Settings.h"
#include "decuda/Link/Programs.h"

#include <deque>

namespace decuda::rust {

struct Module;

/// Before a call of a method that needs this trait in scope.
inline constexpr llvm::StringLiteral IndexTrait = "decuda::At::";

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
  /// The settings that have it, and those that have it or a namesake.
  SettingSet In = EverySetting, NamedIn = EverySetting;
  /// The node that others refer to, if this takes its place in some settings.
  Node *Namesake = nullptr;

  bool isMacro() const { return Source->Id.starts_with(MacroId); }
};

inline bool isCode(const Node *Entity) {
  return Entity && (Entity->Source->What == Item::Function ||
                    Entity->Source->What == Item::Method);
}

struct EntryPoints {
  Node *Main = nullptr;
  std::vector<Node *> Startup;

  bool operator==(const EntryPoints &) const = default;
};

struct Graph {
  /// Comments are not among them.
  std::deque<Node> Nodes;
  /// One for each program.
  std::vector<EntryPoints> Entries;
  std::vector<Feature> Features;
  /// The items that are made of several settings' ones.
  std::deque<Item> Merged;
};

/// With the macro Flipped turned the other way, if one is given.
Graph joinItems(const std::vector<Program> &All, llvm::StringRef TargetName,
                const std::string &Flipped = "");

/// Lets Redirect change each link to a node.
void relink(Graph &Whole, llvm::function_ref<void(Node *&)> Redirect);

/// Finds the nodes that are unsafe or public, and those that the GPU's build
/// needs.
void classify(Graph &Whole);

/// From the nodes that are unsafe to those that call them.
void spreadUnsafety(Graph &Whole);

} // namespace decuda::rust

#endif

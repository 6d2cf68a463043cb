// A Rust module for each source file, and the names in it.
#ifndef DECUDA_TARGETS_RUST_CRATE_MODULES_H
#define DECUDA_TARGETS_RUST_CRATE_MODULES_H

#include "../Text.h"
#include "Graph.h"
#include "decuda/Link/Link.h"

namespace decuda::rust {

/// For the parts that the GPU's build leaves out.
inline constexpr llvm::StringRef HostOnly =
    "#[cfg(not(target_os = \"cuda\"))]\n";

struct Module {
  /// In the crate's folder.
  std::string File;
  /// From the crate's root, as in "a::x".
  std::string Path;
  /// For a portable file, its place beside the support crate.
  std::string PortableName;
  std::vector<Node *> Nodes;
  /// By offset in the source.
  std::map<unsigned, std::string> Comments;
  /// Those of its items, and of their local variables.
  std::set<std::string> Names;
  std::set<std::string> Locals;

  bool isOnGpu() const {
    return llvm::any_of(Nodes, std::mem_fn(&Node::IsOnGpu));
  }
};

/// By the path of the source.
using Modules = std::map<std::string, Module>;

/// Gives each module its file and path. The result declares them all.
std::string placeModules(Modules &All, llvm::StringRef Root);

/// Gives each node the plainest name that is its alone.
void nameNodes(Modules &All);

/// Its imports, comments and items.
void appendModule(const Module &Own, llvm::ArrayRef<Feature> Features,
                  OutputFile &File);

} // namespace decuda::rust

#endif

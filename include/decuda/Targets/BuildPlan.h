// What a target folder's build file has to build.

#ifndef DECUDA_TARGETS_BUILDPLAN_H
#define DECUDA_TARGETS_BUILDPLAN_H

#include "decuda/Frontend/CompileFlags.h"

#include <map>
#include <set>

namespace decuda {

/// Starts the name of a header that the compiler finds on its search path. No
/// path from the root starts so.
inline constexpr llvm::StringLiteral SearchedFor = "./";

/// Paths are relative to the target folder, unless they lie outside the root.
struct BuildSource {
  std::string Path;
  Language Lang = Language::Cuda;
  CompileFlags Flags;
  std::set<std::string> Leniencies;
  /// It includes the target's headers or support code.
  bool UsesCuda = false;
  /// The file of device code that it embeds, if any.
  std::string Kernels;
  /// The libraries that the mappings ask for.
  std::set<std::string> Links;
  /// What the migration needs defined, beside the macros of Flags.
  std::set<std::string> AddedMacros;
};

struct BuildProduct {
  std::string Name;
  bool IsExecutable = false;
  std::vector<std::string> Sources;
  std::vector<std::string> LinkFlags;
  /// Device code of one source uses what another defines.
  bool SharesDeviceCode = false;
  bool UsesOpenMP = false;
  /// Those of its sources.
  std::set<std::string> Links;
};

struct BuildPlan {
  std::vector<BuildSource> Sources;
  std::vector<BuildProduct> Products;
};

/// The folder of the omp.h for compilers that have none.
inline constexpr llvm::StringLiteral SerialOpenMPFolder = "decuda/serial";

} // namespace decuda

#endif

// What leaves a translation unit: plain values, with no AST behind them.

#ifndef DECUDA_LINK_UNIT_H
#define DECUDA_LINK_UNIT_H

#include "decuda/Analysis/Construct.h"
#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Frontend/Dependency.h"
#include "decuda/Frontend/Products.h"
#include "decuda/Targets/Target.h"

namespace decuda {

/// A file to parse, and why.
struct Input {
  enum Reason : std::uint8_t {
    Named,
    /// A compile database has it, so it is compiled even if it is included.
    Listed,
    /// It lies in a named folder but apart from CUDA files, and counts only if
    /// it turns out to belong with them.
    Nearby,
  };

  std::string Path;
  CompileFlags Flags;
  Reason Why = Named;
  /// What the project's own build makes of it, if that was recorded.
  std::set<Membership> PartOf;

  bool operator==(const Input &) const = default;
};

struct ProjectInclude {
  std::string Path;
  /// The name with its delimiters; empty if a macro gives it.
  Span Written;
  unsigned Offset = 0;
  bool IsActive = true;

  auto operator<=>(const ProjectInclude &) const = default;
};

struct FileFacts {
  std::string Hash;
  std::set<Construct> Constructs;
  std::set<ProjectInclude> Includes;
  std::vector<Diagnostic> Errors;
};

/// While these hold, a parse of the same input gives the same result.
struct Conditions {
  /// A hash of the tool, its options and its environment.
  std::string Settings;
  SharedList<Dependency> Asked;
};

struct UnitResult {
  Input From;
  /// As it was parsed, which the file's name does not always tell.
  Language Lang = Language::Cuda;
  /// Empty for the built-in CUDA declarations.
  std::string Toolkit;
  /// The main file and the project's headers, by path.
  std::map<std::string, FileFacts> Files;
  /// The portable files that were parsed with them, by path.
  std::map<std::string, FileFacts> Portable;
  /// By target.
  std::map<std::string, Emission, std::less<>> Emissions;
  std::vector<Symbol> Definitions;
  std::vector<Symbol> Uses;
  std::set<std::string> Leniencies;
  bool Failed = false;
  bool UsesCuda = false;
  bool HasOpenMP = false;
  /// Its floats' division and roots must be rounded correctly, whatever its
  /// flags say.
  bool RoundsDivision = false;
  /// What its HIP was written for.
  std::string RocmVersion;
  /// It has a global variable whose initialiser runs before main.
  bool RunsAtStartup = false;
  /// The units whose device code it was parsed with.
  std::vector<std::string> Companions;
  Conditions MadeUnder;

  bool definesMain() const {
    return llvm::any_of(Definitions,
                        [](const Symbol &Item) { return Item.Usr == "main"; });
  }
};

using Units = std::vector<const UnitResult *>;

} // namespace decuda

#endif

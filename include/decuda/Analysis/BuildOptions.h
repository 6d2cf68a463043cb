// The macros that a build may set, and that device code depends on. A target
// that keeps its kernels in another file must see that both files agree on
// them.

#ifndef DECUDA_ANALYSIS_BUILDOPTIONS_H
#define DECUDA_ANALYSIS_BUILDOPTIONS_H

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace decuda {
struct Model;
struct ParsedUnit;

/// One of the few states of a macro that chooses branches, or a precision.
struct MacroState {
  /// What an #if at the end of the file tests to find it.
  std::string Condition;
  /// Unset if the macro is undefined.
  std::optional<std::string> Value;
};

/// A macro whose text is a part of device code.
struct MacroValue {
  /// With all macros in it expanded.
  std::string Text;
  /// It is a number, and no choice that is made at compile time turns on it.
  bool MayVary = false;
};

struct BuildOptions {
  /// The first state of each is this parse's.
  std::map<std::string, std::vector<MacroState>> Switches;
  std::map<std::string, MacroValue> Values;
  /// Undefined macros that the file may come to define itself, so that only its
  /// start tells whether the build has.
  std::set<std::string> Unset;
  /// Undefined macros from which the others may follow.
  std::set<std::string> Causes;
  /// The switches and values that nothing but a flag defines.
  std::set<std::string> FromFlags;

  bool empty() const {
    return Switches.empty() && Values.empty() && Unset.empty();
  }
  /// Adds those of another unit, whose device code this one has a copy of.
  void addCopied(const BuildOptions &Other);
};

BuildOptions findBuildOptions(const ParsedUnit &Unit, const Model &Found);

} // namespace decuda

#endif

// What one translation unit wants done at one place, and how the wishes of
// several units, macro uses and template instances are reconciled.

#ifndef DECUDA_EDIT_CHANGE_H
#define DECUDA_EDIT_CHANGE_H

#include "decuda/Edit/Edit.h"
#include "decuda/Edit/Fact.h"
#include "decuda/Report/Diagnostic.h"

#include <cstdint>
#include <optional>
#include <set>

namespace decuda {

enum class Strength : std::uint8_t {
  /// Made from spelling alone. Gives way to anything else.
  Guess,
  Normal,
  /// Right for the other uses of this text too, so Normal ones give way.
  Preferred,
  /// As Preferred, to which Preferred ones give way too.
  Overriding,
  /// Gives way to nothing: any different edit is a conflict.
  Pinned,
};

struct Change {
  /// Changes with the same anchor are rival readings of one construct. One
  /// without an anchor always applies.
  std::optional<unsigned> Anchor;
  Strength Rank = Strength::Normal;
  /// Empty if the text is to stay.
  std::optional<Edit> Rewrite;
  /// Headers that the result needs.
  std::vector<std::string> Needs;
  std::optional<Diagnostic> Remark;
  /// Rivals agree only if this is equal too.
  std::string Variant;
  /// Facts about the whole program that it waits for, or yields to.
  Fact If;
  Fact Unless;

  auto operator<=>(const Change &) const = default;
};

struct Reconciled {
  std::vector<Replacement> Replacements;
  std::set<std::string> Needs;
  /// In source order, one for each id and message on a line.
  std::vector<Diagnostic> Diagnostics;
};

/// Rivals that disagree leave the text as it is and give a warning.
Reconciled reconcile(llvm::StringRef Text, std::vector<Change> Changes);

} // namespace decuda

#endif

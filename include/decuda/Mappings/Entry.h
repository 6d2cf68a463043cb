// The contents of mapping files. docs/mappings.md describes each field.

#ifndef DECUDA_MAPPINGS_ENTRY_H
#define DECUDA_MAPPINGS_ENTRY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace decuda {

/// Every target that a mapping may have a rule for.
inline constexpr std::array<llvm::StringLiteral, 4> TargetNames = {
    "hip", "sycl", "opencl", "rust"};

enum class NameKind : std::uint8_t {
  Function,
  Type,
  Variable,
  Namespace,
  Constant,
  Macro,
  Member,
  Header,
};

/// In the order of NameKind. A file's section adds an "s".
inline constexpr std::array<llvm::StringLiteral, 8> KindNames = {
    "function", "type",  "variable", "namespace",
    "constant", "macro", "member",   "header"};

inline llvm::StringRef kindName(NameKind Kind) {
  return KindNames[static_cast<size_t>(Kind)];
}

/// What a name does, as far as the analysis has to know.
enum class Trait : std::uint8_t {
  HostOnly,
  Allocates,
  Atomic,
  PerThread,
  BlockWide,
  WarpWide,
  GroupWide,
  Masked,
  Vote,
  Unanimous,
  Shuffle,
  Broadcast,
  Combines,
  ListsLanes,
};

/// In the order of Trait.
inline constexpr std::array<llvm::StringLiteral, 14> TraitNames = {
    "host-only", "allocates",  "atomic",   "per-thread", "block-wide",
    "warp-wide", "group-wide", "masked",   "vote",       "unanimous",
    "shuffle",   "broadcast",  "combines", "lists-lanes"};

/// What is known of one use of a name, for choosing among a rule's cases.
struct UseFacts {
  std::optional<unsigned> ArgumentCount;
  std::optional<std::string> Parameters;
  /// For each argument, the enumerator that it is, or "".
  std::vector<std::string> Enumerators;
  bool OnDevice = false;
  bool InC = false;
};

struct Condition {
  std::optional<unsigned> ArgumentCount;
  std::optional<std::string> Parameters;
  std::map<unsigned, std::string> Enumerators;
  std::optional<bool> OnDevice;
  std::optional<bool> InC;

  bool holdsFor(const UseFacts &Use) const;
};

struct Rule {
  std::optional<std::string> Name;
  std::string Call;
  std::string Defined;
  /// The path of the portable file that defines Name, or that its header
  /// builds on.
  std::string Source;
  std::vector<std::string> Includes;
  /// Libraries to link, without "-l".
  std::vector<std::string> Links;
  std::string Since;
  std::string Note;
  /// What is left to do, although the name is migrated.
  std::string Caveat;
  std::string Unsupported;
  std::string Hint;
  /// For a type: "pointers" or "renumbered", if its values are not CUDA's.
  std::string Values;
  bool Always = false;
  bool Forwards = false;
  /// For a header: the entry's portable file is preferred to it.
  bool IsFallback = false;
  /// It is the entry's `portable` rule, and not the target's own.
  bool IsForAll = false;
  Condition When;
  std::vector<Rule> Cases;

  /// Whether support code defines Name, and only calls into Source.
  bool wrapsSource() const {
    return !IsForAll && !Source.empty() && !Includes.empty();
  }
  /// An empty release stands for any.
  bool isNewerThan(llvm::StringRef Release) const;
  const Rule &select(const UseFacts &Use) const;
};

using RulesByTarget = std::map<std::string, Rule, std::less<>>;

inline const Rule *ruleFor(const RulesByTarget &Rules, llvm::StringRef Target) {
  const auto Found = Rules.find(Target);
  return Found == Rules.end() ? nullptr : &Found->second;
}

struct Entry {
  std::string Name;
  NameKind Kind = NameKind::Function;
  std::string Family;
  RulesByTarget Rules;
  std::set<Trait> Traits;
  /// The user added it, so it need not be a name from CUDA's headers.
  bool IsCustom = false;
  /// Its family is a library, whose rules serve the targets that it lacks.
  bool InLibrary = false;

  bool is(Trait Asked) const { return Traits.contains(Asked); }
  bool hasPortableRule() const;
  /// The user has given it portable code, so no library need define it.
  bool standsIn() const { return IsCustom && hasPortableRule(); }
  /// For a header, the file that takes its place in some target; else empty.
  std::string portableHeader() const;
};

struct Library {
  std::string Name;
  std::string Headers;
  std::string Names;
  std::vector<std::string> Namespaces;
  std::string Package;
  RulesByTarget Rules;
};

} // namespace decuda

#endif

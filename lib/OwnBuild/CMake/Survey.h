// What a project's CMake files say about their variables and targets, taken
// together. Scopes and branches are ignored: a name has one meaning.

#ifndef DECUDA_LIB_OWNBUILD_CMAKE_SURVEY_H
#define DECUDA_LIB_OWNBUILD_CMAKE_SURVEY_H

#include "Words.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <cstdint>

namespace decuda::cmake {

enum class ListKind : std::uint8_t {
  Unknown,
  Options,
  NvccFlags,
  Libraries,
  Languages
};

/// The arguments of a command that list flags, libraries or folders.
struct ListPlace {
  Slice Part;
  ListKind Kind = ListKind::Unknown;
  /// A blank in quotes parts two items.
  bool BlanksSplit = false;
};

class Survey {
public:
  explicit Survey(llvm::ArrayRef<Script> Scripts);

  std::optional<ListPlace> listOf(const Command &Item) const;
  ListKind kindOf(llvm::StringRef Variable) const;

  /// Some command gives it the word CUDA.
  bool namesCudaLanguage(llvm::StringRef Variable) const;

  /// It led into the toolkit, and nothing sets it any more.
  bool isGone(llvm::StringRef Variable) const;
  /// A path, a flag or a variable that leads into the toolkit.
  bool leadsToToolkit(llvm::StringRef Text) const;
  /// The variable that the command sets to a part of the toolkit, if it does.
  std::optional<llvm::StringRef> toolkitResultOf(const Command &Item) const;

  /// By more than the test that guards its own default.
  bool isRead(llvm::StringRef Variable) const {
    return Read.contains(Variable);
  }
  bool isTested(llvm::StringRef Variable) const {
    return Tested.contains(Variable);
  }
  bool isTarget(llvm::StringRef Name) const { return Targets.contains(Name); }
  /// One that Thrust's package would have made.
  bool isThrustTarget(llvm::StringRef Name) const {
    return ThrustTargets.contains(Name);
  }
  /// A macro or a function of the project; Name is in lower case.
  bool isDefined(llvm::StringRef Name) const { return Defined.contains(Name); }
  /// Without them, CUDA_NVCC_FLAGS is a variable like any other.
  bool hasFindCudaMacros() const { return HasFindCudaMacros; }

private:
  void note(const Command &Item, const Command *Next);
  bool passKinds(const Command &Item);
  bool findGone();

  /// The commands that set each variable.
  llvm::StringMap<std::vector<const Command *>> Setters;
  llvm::StringMap<ListKind> Kinds;
  llvm::StringSet<> Gone;
  llvm::StringSet<> Read;
  llvm::StringSet<> Tested;
  llvm::StringSet<> Targets;
  llvm::StringSet<> ThrustTargets;
  llvm::StringSet<> Defined;
  bool HasFindCudaMacros = false;
};

} // namespace decuda::cmake

#endif

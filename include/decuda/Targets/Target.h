// The languages that CUDA is migrated to.

#ifndef DECUDA_TARGETS_TARGET_H
#define DECUDA_TARGETS_TARGET_H

#include "decuda/Edit/Change.h"
#include "decuda/Targets/Item.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>

namespace decuda {
struct BuildPlan;
class Emitter;

struct TargetOptions {
  bool KeepChevrons = false;
  /// SYCL's warps need no sub-groups.
  bool WarpsInLocalMemory = false;
  /// The oldest ROCm that the output has to build with.
  std::string RocmVersion = "5.2";
};

/// The release of this machine's ROCm, such as "6.2".
std::optional<std::string> installedRocm();

/// The place in a unit's main file for the headers that its files need.
struct Prologue {
  unsigned Offset = 0;
  /// It stands apart from the text after it.
  bool NeedsBlankLine = false;
  /// The headers that the file has included by then.
  std::set<std::string> Provided;
  /// The program's macros that are defined by then, and that the headers must
  /// not see.
  std::set<std::string> Hidden;
};

/// The device code of a target that keeps it in a file of its own.
struct KernelFile {
  /// It comes before the includes.
  std::string Comment;
  /// Support code.
  std::set<std::string> Includes;
  std::string Text;
  /// The support code that builds it into the program.
  std::string Embedder;
  /// Ends the unit's main file, and gives it the kernels.
  std::string Epilogue;
};

/// Its name, for a main file of this name.
std::string kernelFileName(llvm::StringRef MainFile);

/// What one target wants done to the files of one translation unit.
struct Emission {
  /// By path.
  std::map<std::string, std::vector<Change>> Changes;
  Prologue Includes;
  /// Libraries to link, without "-l".
  std::set<std::string> Links;
  /// Macros for the build to define.
  std::set<std::string> Macros;
  /// For the changes that wait for facts: each is a fact, and the one that it
  /// follows from, if any.
  std::set<std::pair<std::string, std::string>> Facts;
  /// A C file whose output is C++.
  bool BecomesCxx = false;
  std::optional<KernelFile> Kernels;
  std::vector<Item> Items;
};

/// Facts that the link step states about a symbol of the device code.
inline std::string usedElsewhere(const std::string &Id) { return "used:" + Id; }
inline std::string definedTwice(const std::string &Id) { return "twice:" + Id; }

/// What this machine has for building and running a target's output.
struct Toolchain {
  /// Why nothing can be built, and what to install; empty if it can.
  std::string Missing;
  /// Why nothing can be run; empty if it can.
  std::string NoDevice;
  /// What a program says if it finds none, where only a run can tell.
  std::string NoDeviceMessage;
  std::vector<std::string> CMakeFlags;
  /// "NAME=value", for the build and the run.
  std::vector<std::string> Variables;
};

struct Target {
  llvm::StringRef Name;
  /// As prose has it. Its support code is in lib/Targets/<Title>/support.
  llvm::StringRef Title;
  /// The header that takes the place of what nvcc includes by itself.
  llvm::StringRef RuntimeHeader;
  void (*Emit)(Emitter &);
  /// Null if the output is a Cargo project.
  std::string (*CMakeLists)(const BuildPlan &);
  Toolchain (*FindToolchain)();
  /// It copies the device functions that a unit calls in other units.
  bool NeedsCompanions = false;
  /// Its output lacks the device code that this build does not use.
  bool DropsDeviceCode = false;

  /// Its files are written anew, and cannot take the place of their sources.
  bool isCrate() const { return !CMakeLists; }
};

/// Those that exist, in the order of the report.
llvm::ArrayRef<Target> targets();
const Target *findTarget(llvm::StringRef Name);

} // namespace decuda

#endif

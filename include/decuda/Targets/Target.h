// The languages that CUDA is migrated to.

#ifndef DECUDA_TARGETS_TARGET_H
#define DECUDA_TARGETS_TARGET_H

#include "decuda/Edit/Change.h"
#include "decuda/Support/Pool.h"
#include "decuda/Targets/Choices.h"
#include "decuda/Targets/Item.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <map>

namespace decuda {
class Build;
struct BuildRecipe;
struct BuildSetup;
class Emitter;
struct LinkJob;
struct OutputFile;

/// By name in the target folder.
using OutputTree = std::map<std::string, OutputFile>;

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

/// A portable file that a unit needs for a target.
struct PortableUse {
  /// Its place in the target's folder, with the extension of its source.
  std::string Name;
  /// The first place in the project that leads to it.
  std::string Path;
  unsigned Offset = 0;

  /// A problem at this line of the portable file, as the user gets to see it.
  Diagnostic blame(Diagnostic Problem, unsigned Line) const;
};

/// Units that share a header have most of these in common.
struct FinishedParts {
  std::map<std::string, SharedList<Change>> Changes;
  SharedList<Item> Items;
};

/// A unit with one of the macros that it tests turned the other way.
struct FlippedUnit {
  /// Of two parses, the later one in this list counts.
  enum Outcome : std::uint8_t {
    /// The macro alone changes none of its code.
    Same,
    Translated,
    Refused,
  };

  Outcome Result = Same;
  /// Whether the migrated build defines the macro.
  bool WasSet = false;
  /// The branches that only this reading has, by path and offset.
  std::set<std::pair<std::string, unsigned>> Opened;
  /// They move to Finished once the unit is done.
  std::vector<Item> Items;
  SharedList<Item> Finished;
};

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
  std::set<std::pair<Fact, Fact>> Facts;
  /// By path.
  std::map<std::string, PortableUse> Portable;
  /// A C file whose output is C++.
  bool BecomesCxx = false;
  std::optional<KernelFile> Kernels;
  std::vector<Item> Items;
  /// Changes and Items move here once the unit is done, for the link to read.
  FinishedParts Finished;
  /// By macro, for a target that is written anew.
  std::map<std::string, FlippedUnit> Flips;
};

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

struct BuildSystem {
  /// What to install to get it.
  llvm::StringRef Name;
  /// The file that it reads first.
  llvm::StringRef Manifest;
  std::unique_ptr<Build> (*Open)(BuildSetup);
};

struct Target {
  /// Its support code is in runtime/<Name>.
  llvm::StringRef Name;
  /// As prose has it.
  llvm::StringRef Title;
  /// The header that takes the place of what nvcc includes by itself.
  llvm::StringRef RuntimeHeader;
  void (*Emit)(Emitter &);
  /// Makes its folder of what all units have emitted.
  llvm::Expected<OutputTree> (*Link)(const LinkJob &);
  /// Null unless its files are edits of their sources.
  const BuildRecipe &(*Recipe)() = nullptr;
  BuildSystem Builder;
  Toolchain (*FindToolchain)();
  /// Its files are edits of their sources, and can take their place.
  bool EditsSources = true;
  /// It copies the device functions that a unit calls in other units.
  bool NeedsCompanions = false;
  /// Its output lacks the device code that this build does not use.
  bool DropsDeviceCode = false;
};

/// Those that exist, in the order of the report.
llvm::ArrayRef<Target> targets();

} // namespace decuda

#endif

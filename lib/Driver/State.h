// What an output folder remembers, so that a later run can add to it.

#ifndef DECUDA_LIB_DRIVER_STATE_H
#define DECUDA_LIB_DRIVER_STATE_H

#include "Packed.h"
#include "decuda/Link/Unit.h"

#include "llvm/Support/Error.h"

#include <deque>

namespace decuda {

/// New output that could not be merged with the user's edits.
struct Conflict {
  /// The hash of the user's file at the time.
  std::string Edited;
  std::string Offered;
};

struct State {
  std::string Root;
  /// The way to it from the output folder; empty if that was not stored.
  std::string WayToRoot;
  /// A run has asked for the project's own build, which later ones keep.
  bool OwnBuild = false;
  /// The hash of each file as it was written, by its name in the folder.
  std::map<std::string, std::string> Written;
  /// Their texts, which a merge starts from. Not every file has one. Few runs
  /// merge, so those of the last run are unpacked only then.
  Packed EarlierBases;
  /// The same for the next run. The output folder has the texts.
  std::map<std::string, llvm::StringRef> Bases;
  std::map<std::string, Conflict> Conflicts;
  /// From another version of the tool, only the inputs and the names of their
  /// targets are kept.
  std::deque<UnitResult> Results;
};

/// None if they are damaged.
std::map<std::string, std::string> unpackBases(const Packed &Bases);

std::string encodeState(const State &Value);
llvm::Expected<State> decodeState(llvm::StringRef Bytes);

} // namespace decuda

#endif

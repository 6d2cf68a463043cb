// The results of earlier runs that a parse would only give again.

#ifndef DECUDA_LIB_DRIVER_REUSE_H
#define DECUDA_LIB_DRIVER_REUSE_H

#include "MigrateUnit.h"
#include "OutputFolder.h"

#include "llvm/ADT/StringMap.h"

namespace decuda {

/// A hash of all that a result depends on, apart from its task and its files.
std::string settingsOf(const Options &Request, const Session &Shared);

/// The results' conditions differ from one machine and day to the next, so they
/// are kept in the cache, and the output folder is the same everywhere.
void saveConditions(const OutputFolder &Folder);
void loadConditions(OutputFolder &Folder);

class EarlierResults {
public:
  explicit EarlierResults(std::string Settings)
      : Settings(std::move(Settings)) {}

  /// Whether the project's files are as the unit has read them.
  bool hasSameText(const UnitResult &Unit);

  /// Keeps it if nothing that it depends on has changed.
  void offer(UnitResult Unit);
  /// The result may be one with companions, whatever the task says.
  std::optional<UnitResult> take(const Task &Work);
  size_t size() const { return ByPath.size(); }

private:
  bool holds(const Dependency &Item);

  std::string Settings;
  std::map<std::string, UnitResult> ByPath;
  llvm::StringMap<std::string> Hashes;
  llvm::DenseMap<const Dependency *, bool> Checked;
};

} // namespace decuda

#endif

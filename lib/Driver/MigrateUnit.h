// Takes one input through the frontend, the analysis and the targets.

#ifndef DECUDA_LIB_DRIVER_MIGRATEUNIT_H
#define DECUDA_LIB_DRIVER_MIGRATEUNIT_H

#include "decuda/Driver/Options.h"
#include "decuda/Frontend/Preludes.h"
#include "decuda/Link/Unit.h"
#include "decuda/Mappings/Mappings.h"

namespace decuda {

/// What all the units of a run share.
struct Session {
  Mappings Names;
  Preludes Precompiled;
  TargetOptions ForTargets;
  /// From --cuda-path.
  std::string Toolkit;
  /// As settingsOf gives them.
  std::string Settings;

  llvm::Error configure(const Options &Request);
};

struct Task {
  Input From;
  std::vector<const Target *> Targets;
  /// The units that define the device functions which it calls.
  std::vector<Input> Companions;
  /// Gets the paths that its parses look at.
  Dependencies *Asked = nullptr;
};

UnitResult migrateUnit(const Task &Work, const Session &Shared);

/// The result for a file that could not be parsed at all.
UnitResult failedUnit(const Task &Work, const char *Id, std::string Message,
                      std::string Hint);

} // namespace decuda

#endif

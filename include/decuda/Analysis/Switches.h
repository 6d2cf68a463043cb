// The macros with which a build turns a project's code on and off.

#ifndef DECUDA_ANALYSIS_SWITCHES_H
#define DECUDA_ANALYSIS_SWITCHES_H

#include "decuda/Targets/Target.h"

namespace decuda {
struct Model;
struct ParsedUnit;

/// Adds each macro that the unit may test, or has from a flag and uses. One is
/// Translated, though without items yet, if it is worth another reading.
void findSwitches(const ParsedUnit &Unit, const Model &Found,
                  std::map<std::string, FlippedUnit> &Into);

} // namespace decuda

#endif

// Decides which translation units make up which program.
//
// If a.cu has a main and calls f, and b.cu and old/b.cu both define f, then the
// program is a.cu with the nearer b.cu. The other goes into a library. Where
// the project's build was recorded, its own links decide instead.

#ifndef DECUDA_LINK_PROGRAMS_H
#define DECUDA_LINK_PROGRAMS_H

#include "decuda/Link/Unit.h"

namespace decuda {

/// Leaves out the files that are only parts of others or have nothing to do
/// with the CUDA code. The result is sorted by path.
Units selectUnits(Units All);

struct Program {
  /// Null for a library, which holds units that no executable needs.
  const UnitResult *Main = nullptr;
  Units Members;
  /// Its path in the project's own build; empty if that is not known.
  std::string Recorded;
};

struct Programs {
  std::vector<Program> All;
  /// What will not link, by path.
  std::map<std::string, std::vector<Diagnostic>> Problems;
  /// Which symbols of the device code are used elsewhere, or defined twice.
  std::set<Fact> Facts;
};

Programs findPrograms(const Units &Compiled);

} // namespace decuda

#endif

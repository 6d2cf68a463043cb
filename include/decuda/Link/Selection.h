// The units that a target's output is made from.
#ifndef DECUDA_LINK_SELECTION_H
#define DECUDA_LINK_SELECTION_H

#include "decuda/Link/Link.h"

namespace decuda {

struct Selection {
  Units Parsed;
  /// Without the headers that were parsed by themselves.
  Units Compiled;
};

/// Adds the errors of the units that failed to Result.
Selection selectFor(const Target &For, const Units &All, Report &Result);

} // namespace decuda

#endif

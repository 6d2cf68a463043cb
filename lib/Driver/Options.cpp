#include "decuda/Driver/Options.h"

#include "decuda/Targets/Target.h"

namespace decuda {

std::vector<const Target *> Options::chosenTargets() const {
  std::vector<const Target *> Chosen;
  for (const Target &Item : targets())
    if (Targets.empty() || llvm::is_contained(Targets, &Item))
      Chosen.push_back(&Item);
  return Chosen;
}

} // namespace decuda

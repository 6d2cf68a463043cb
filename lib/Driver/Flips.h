// A target that is written anew has no preprocessor. So a unit is read again
// with each of its switches flipped, and the link joins the results.

#ifndef DECUDA_LIB_DRIVER_FLIPS_H
#define DECUDA_LIB_DRIVER_FLIPS_H

#include "Variants.h"

namespace decuda {

class Flipper {
public:
  Flipper(Reading &Own, const Target &For);

  /// The switch that a reading with these settings would serve, if any.
  std::optional<std::string> servedBy(const MacroSettings &Settings) const;
  /// Keeps what Other has for the target, if it is as good as the first.
  void take(const std::string &Name, Reading &Other);
  void readOthers(llvm::function_ref<Reading(const MacroSettings &)> ReadWith);

  const Target &For;

private:
  Reading &Own;
  Emission &Joined;
  /// The flipped state of each switch that is still to be read.
  MacroSettings Pending;
};

} // namespace decuda

#endif

// Rewrites CUDA into simpler CUDA before it is parsed, which today means inline
// PTX into calls:
//
//   asm("mul.hi.u32 %0, %1, %2;" : "=r"(d) : "r"(a), "r"(b));
//   d = __umulhi(a, b);
//
// The rewrite depends on a file's text alone. So macros and inactive branches
// get it too, and every unit and the link see the same text. The offsets of a
// UnitResult count in that text, and the link maps them back.

#ifndef DECUDA_NORMALIZE_NORMALIZE_H
#define DECUDA_NORMALIZE_NORMALIZE_H

#include "decuda/Edit/Tokens.h"

namespace decuda {

/// A file's text as the parser and the targets see it.
class NormalizedText {
public:
  explicit NormalizedText(std::string Written);

  const std::string &original() const { return Original; }
  const std::string &text() const { return Places.empty() ? Original : Text; }

  /// A range of the original, and that of the text which stands for it.
  struct Place {
    Span Before;
    Span After;
  };
  const std::vector<Place> &places() const { return Places; }

  /// The rewritten place that holds this offset of the text, or null.
  const Place *placeAt(unsigned Offset) const;
  /// Inside a rewritten place, this is the place's start.
  unsigned originalOffset(unsigned Offset) const;
  /// What makes of the original the same as Sorted makes of the text.
  std::vector<Replacement>
  fromOriginal(const std::vector<Replacement> &Sorted) const;

private:
  std::string Original;
  std::string Text;
  std::vector<Place> Places;
};

/// The warning for an asm statement that starts at this token, and was not
/// rewritten.
std::string whyAssemblyStays(const Tokens &Source, TokenIndex Keyword);

} // namespace decuda

#endif

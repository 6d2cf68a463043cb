#include "decuda/Report/Positions.h"

#include "decuda/Edit/Lines.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda {

Positions::Positions(llvm::StringRef Text) : Text(Text) {
  unsigned Start = contentStart(Text);
  do {
    Starts.push_back(Start);
    Start = nextLineStart(Text, Start);
  } while (Start < Text.size());
}

Position Positions::at(unsigned Offset) const {
  Offset = std::max(Offset, Starts.front());
  const unsigned Line = llvm::upper_bound(Starts, Offset) - Starts.begin();
  return {Line, Offset - Starts[Line - 1] + 1};
}

llvm::StringRef Positions::line(unsigned Number) const {
  const unsigned Start = Starts[Number - 1];
  return Text.slice(Start, nextLineStart(Text, Start)).rtrim("\r\n");
}

} // namespace decuda

// Says where the lines of a file that is written anew come from. An emitter
// puts a mark before a line's code, and the link takes the marks out again.

#ifndef DECUDA_EDIT_ORIGINS_H
#define DECUDA_EDIT_ORIGINS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <map>
#include <string>
#include <vector>

namespace decuda {

struct LineOrigin {
  /// How many letters and digits of the output come before the line's code.
  /// Unlike a line's number, this holds when the output is formatted.
  unsigned LettersBefore = 0;
  /// In the source.
  unsigned Offset = 0;
};

std::string originMark(unsigned Offset);

/// Text without the mark that it may start with.
llvm::StringRef afterOriginMark(llvm::StringRef Text);

std::vector<LineOrigin> takeOriginMarks(std::string &Text);

/// The source's offsets, by the output's.
std::map<unsigned, unsigned> placeOrigins(llvm::StringRef Output,
                                          llvm::ArrayRef<LineOrigin> Origins);

} // namespace decuda

#endif

// The physical lines of a source text.

#ifndef DECUDA_EDIT_LINES_H
#define DECUDA_EDIT_LINES_H

#include "decuda/Edit/Edit.h"

namespace decuda {

/// The offset after a byte order mark, or 0.
unsigned contentStart(llvm::StringRef Text);

/// Lines with their ends. Only a line feed ends one, as in git.
std::vector<llvm::StringRef> splitLines(llvm::StringRef Text);

unsigned lineStart(llvm::StringRef Text, unsigned Offset);

/// The start of the line after Offset's, or the end of the text.
unsigned nextLineStart(llvm::StringRef Text, unsigned Offset);

/// The white space that the line at Offset starts with.
llvm::StringRef indentationAt(llvm::StringRef Text, unsigned Offset);

/// Range with its line end, if nothing else stands on its lines; else Range.
Span widenToLines(llvm::StringRef Text, Span Range);

/// Where a line comment ends in a character of two bytes whose second is that
/// of a backslash, as in Shift-JIS, GBK and Big5. It joins no lines, though a
/// compiler that reads UTF-8 thinks so.
std::vector<unsigned> falseSplices(llvm::StringRef Text);

/// Text with a space for each of those bytes.
std::string withoutFalseSplices(llvm::StringRef Text);

/// What follows such a byte in the output.
inline constexpr llvm::StringLiteral SpliceStopper = " //";

/// Text as one line that is safe after "//" or "#".
std::string commentText(llvm::StringRef Text);

} // namespace decuda

#endif

// The physical lines of a source text.

#ifndef DECUDA_EDIT_LINES_H
#define DECUDA_EDIT_LINES_H

#include "decuda/Edit/Edit.h"

namespace decuda {

/// The offset after a byte order mark, or 0.
unsigned contentStart(llvm::StringRef Text);

unsigned lineStart(llvm::StringRef Text, unsigned Offset);

/// The start of the line after Offset's, or the end of the text.
unsigned nextLineStart(llvm::StringRef Text, unsigned Offset);

/// The white space that the line at Offset starts with.
llvm::StringRef indentationAt(llvm::StringRef Text, unsigned Offset);

/// Range with its line end, if nothing else stands on its lines; else Range.
Span widenToLines(llvm::StringRef Text, Span Range);

/// Text as one line that is safe after "//" or "#".
std::string commentText(llvm::StringRef Text);

} // namespace decuda

#endif

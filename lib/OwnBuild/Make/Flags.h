// Rewrites the flags and libraries in a list of words.

#ifndef DECUDA_LIB_OWNBUILD_MAKE_FLAGS_H
#define DECUDA_LIB_OWNBUILD_MAKE_FLAGS_H

#include "Variables.h"
#include "decuda/OwnBuild/Nvcc.h"

namespace decuda::make {

/// For the flag that Words start with; nothing if it is to stay. Unless they
/// are ForNvcc, only what can be no other program's flag changes.
std::optional<FlagRewrite> rewriteFlag(llvm::StringRef Text,
                                       llvm::ArrayRef<Span> Words, bool ForNvcc,
                                       Variables &Scope);

/// Whether nvcc then writes something that only NVIDIA's GPUs run.
bool asksForNvidiaCode(llvm::StringRef Flag);

/// Removes the words from Begin to End, with the blanks on one side. Before is
/// where the blanks before the first of Words start.
Edit removeWords(llvm::StringRef Text, llvm::ArrayRef<Span> Words, size_t Begin,
                 size_t End, unsigned Before);

} // namespace decuda::make

#endif

// Has the preprocessor read the project's headers in their normalised form.

#ifndef DECUDA_LIB_FRONTEND_NORMALIZEDFILES_H
#define DECUDA_LIB_FRONTEND_NORMALIZEDFILES_H

#include "decuda/Frontend/Lenience.h"

#include "clang/Lex/PPCallbacks.h"

namespace decuda {

/// Errors and __LINE__ keep the line numbers of the files on disk.
std::unique_ptr<clang::PPCallbacks>
readNormalized(clang::SourceManager &Manager, SourceIndex &Sources,
               const Lenience &Rules);

} // namespace decuda

#endif

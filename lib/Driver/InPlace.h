// Rewrites the sources themselves, or prints the patch that would.

#ifndef DECUDA_LIB_DRIVER_INPLACE_H
#define DECUDA_LIB_DRIVER_INPLACE_H

#include "Deliver.h"

namespace decuda {

/// Takes out of Tree what has to stay CUDA, and says why in Result: files that
/// a link leads to from outside Project, and all that shares an edited header
/// with a unit that stays.
void holdBack(const Options &Request, const Units &All, llvm::StringRef Project,
              OutputTree &Tree, Report &Result);

/// Writes, or for --diff prints, one target's tree over the root.
llvm::Error deliverInPlace(const OutputTree &Tree, const Options &Request,
                           const Report &Result, Console Streams);

} // namespace decuda

#endif

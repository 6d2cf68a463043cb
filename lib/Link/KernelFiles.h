// Puts a unit's file of device code in the output.
#ifndef DECUDA_LINK_KERNELFILES_H
#define DECUDA_LINK_KERNELFILES_H

#include "decuda/Link/Link.h"

namespace decuda {

/// Adds the support code that it needs too. Banner may be empty.
void addKernelFile(const Target &For, const std::string &Name,
                   const KernelFile &Kernels, llvm::StringRef Banner,
                   llvm::StringRef LineEnd, OutputTree &Tree);

} // namespace decuda

#endif

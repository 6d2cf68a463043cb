// Reads a C file that includes a library whose portable code is C++.

#ifndef DECUDA_LIB_DRIVER_CFILES_H
#define DECUDA_LIB_DRIVER_CFILES_H

#include "Reading.h"

namespace decuda {

/// The file is read as C, which tells what makes it valid C++. If it calls the
/// library it is read as CUDA too, where those places are errors that can be
/// passed over. Nothing for a file that is not C.
std::optional<Reading>
readAsC(const Task &Work, const Session &Shared,
        llvm::function_ref<void(const Reading &, Emission &)> WarnOfErrors);

} // namespace decuda

#endif

// The files that --sarif and --export-fixes name.

#ifndef DECUDA_LIB_DRIVER_NAMEDFILES_H
#define DECUDA_LIB_DRIVER_NAMEDFILES_H

#include "decuda/Driver/Commands.h"
#include "decuda/Link/Unit.h"

namespace decuda {

/// Refuses one that is a source by its name, as after "--sarif *.cu", or that
/// the run has read.
llvm::Error checkNamedFiles(const Options &Request, const Units &Read = {});

/// "-" is the standard output. A link, a pipe or a device is written through.
llvm::Error writeNamedFile(llvm::StringRef File, llvm::StringRef Bytes,
                           Console Streams);

} // namespace decuda

#endif

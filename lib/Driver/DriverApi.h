// Gives the portable driver API to the units that use it. It cannot take the
// place of cuda.h, as a library's portable header would, since most programs
// include that for nothing.

#ifndef DECUDA_LIB_DRIVER_DRIVERAPI_H
#define DECUDA_LIB_DRIVER_DRIVERAPI_H

#include "Reading.h"

namespace decuda {

/// Reads the unit again if First has found that it needs the driver API. A
/// target that has rules for its names keeps what it made of First.
Reading withDriverApi(
    Reading First, const Task &Work, const Session &Shared,
    llvm::function_ref<void(const Reading &, Emission &)> WarnOfErrors);

/// Whether this is that second reading, which no toolkit's cuda.h would suit.
bool hasPortableDriver(const Task &Work);

} // namespace decuda

#endif

// Which of a library's names its portable headers have.

#ifndef DECUDA_LIB_DRIVER_PORTABLENAMES_H
#define DECUDA_LIB_DRIVER_PORTABLENAMES_H

#include "MigrateUnit.h"

namespace decuda {

struct ParsedUnit;

/// Whether the unit has a macro or a declaration of this qualified name.
bool declares(const ParsedUnit &Unit, llvm::StringRef Name);

/// Those of Names that the portable headers of Owner declare. A member counts
/// if its class does, and the headers have its name somewhere.
std::set<std::string> portableNames(const Library &Owner,
                                    llvm::ArrayRef<std::string> Names,
                                    const Session &Shared);

} // namespace decuda

#endif

// Copies support code into a target folder.

#ifndef DECUDA_LIB_LINK_SUPPORTCODE_H
#define DECUDA_LIB_LINK_SUPPORTCODE_H

#include "decuda/Link/Link.h"

namespace decuda {

/// Adds Header, such as "decuda/x.h", and the support headers that it includes,
/// whose names go to Included. A header brings x.cpp and x.cmake, if they
/// exist. Returns false if the target has no support code of that name.
bool addSupportCode(const Target &For, llvm::StringRef Header, OutputTree &Tree,
                    std::set<std::string> &Included);

} // namespace decuda

#endif

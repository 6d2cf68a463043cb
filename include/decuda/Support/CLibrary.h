#ifndef DECUDA_SUPPORT_CLIBRARY_H
#define DECUDA_SUPPORT_CLIBRARY_H

#include "llvm/Support/DynamicLibrary.h"

#include <string>

namespace decuda {

/// A program may declare a function or a variable of the C library by itself.
inline bool isInCLibrary(const std::string &Symbol) {
  return llvm::sys::DynamicLibrary::getPermanentLibrary("libm.so.6")
      .getAddressOfSymbol(Symbol.c_str());
}

} // namespace decuda

#endif

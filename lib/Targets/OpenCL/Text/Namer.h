// The names of an OpenCL C file, which has one scope and many reserved words.
#ifndef DECUDA_TARGETS_OPENCL_TEXT_NAMER_H
#define DECUDA_TARGETS_OPENCL_TEXT_NAMER_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"

#include <string>

namespace decuda::opencl {

/// A keyword, a type or a macro of OpenCL C, which nothing may be called.
bool isKeyword(llvm::StringRef Name);
/// A keyword, or a built-in function.
bool isReserved(llvm::StringRef Name);
/// A macro such as FLT_MAX, which means in OpenCL C what it means in C.
bool isLimitMacro(llvm::StringRef Name);

/// Text as an identifier: "Grid<float, 4>" gives "Grid_float_4".
std::string toIdentifier(llvm::StringRef Text);

class Namer {
public:
  /// Wanted, or the first name like it that is free and that IsTaken accepts.
  std::string claim(llvm::StringRef Wanted,
                    llvm::function_ref<bool(llvm::StringRef)> IsTaken = {});
  bool has(llvm::StringRef Name) const { return Claimed.contains(Name); }

private:
  llvm::StringSet<> Claimed;
};

} // namespace decuda::opencl

#endif

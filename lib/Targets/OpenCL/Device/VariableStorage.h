// Where each variable that device code names is kept in OpenCL C.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_VARIABLESTORAGE_H
#define DECUDA_TARGETS_OPENCL_DEVICE_VARIABLESTORAGE_H

#include "clang/AST/Decl.h"

namespace decuda::opencl {

enum class Storage : std::uint8_t {
  /// An ordinary local variable or parameter.
  Function,
  /// A number that is known at compile time.
  Number,
  /// Anything else that is: it goes to constant memory.
  Table,
  Shared,
  DynamicShared,
  /// The host makes it, so kernels get it as an argument.
  Device,
  /// A variable of the host's.
  None,
};

Storage storageOf(const clang::VarDecl &Variable);

/// Whether a kernel declares it where OpenCL allows local memory.
bool isAtKernelScope(const clang::VarDecl &Variable);

/// Whether its address is a pointer to a pointer, which no kernel can take.
bool isPassedUntyped(const clang::VarDecl &Variable);

/// Those that a variable starts with, up to the last that is not zero. Nothing
/// if they hold an address.
std::optional<std::vector<uint8_t>>
initialBytes(const clang::VarDecl &Variable);

} // namespace decuda::opencl

#endif

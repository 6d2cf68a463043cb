// Which side, the host or the device, runs a function.

#ifndef DECUDA_FRONTEND_SIDES_H
#define DECUDA_FRONTEND_SIDES_H

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

namespace decuda {

inline bool runsOnlyOnDevice(const clang::FunctionDecl &Function) {
  if (!Function.hasAttr<clang::CUDAHostAttr>())
    return Function.hasAttr<clang::CUDADeviceAttr>() ||
           Function.hasAttr<clang::CUDAGlobalAttr>();
  // Clang makes a lambda host and device; in device code, only one is meant.
  const auto *Around = llvm::dyn_cast_or_null<clang::FunctionDecl>(
      Function.getParentFunctionOrMethod());
  return clang::isLambdaCallOperator(&Function) && Around &&
         runsOnlyOnDevice(*Around);
}

} // namespace decuda

#endif

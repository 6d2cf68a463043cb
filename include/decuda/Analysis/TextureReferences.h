// Variables such as `texture<float, 2> image;`. The host sets their fields, and
// each device has a copy that kernels read.

#ifndef DECUDA_ANALYSIS_TEXTUREREFERENCES_H
#define DECUDA_ANALYSIS_TEXTUREREFERENCES_H

#include "clang/AST/Decl.h"

namespace decuda {

/// A surface reference is one too.
inline bool isTextureReference(const clang::Decl &Entity) {
  const auto *Variable = llvm::dyn_cast<clang::VarDecl>(&Entity);
  return Variable && Variable->isFileVarDecl() &&
         (Variable->getType()->isCUDADeviceBuiltinTextureType() ||
          Variable->getType()->isCUDADeviceBuiltinSurfaceType());
}

} // namespace decuda

#endif

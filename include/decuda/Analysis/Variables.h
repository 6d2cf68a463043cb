// The variables that live in one of CUDA's memory spaces.

#ifndef DECUDA_ANALYSIS_VARIABLES_H
#define DECUDA_ANALYSIS_VARIABLES_H

#include "decuda/Analysis/Model.h"
#include "decuda/Edit/Declaration.h"

#include "clang/AST/Expr.h"

namespace decuda {

enum class Space : std::uint8_t { Shared, Device, Managed };

/// One declaration as it is written.
struct SpaceDeclaration {
  /// Its qualifier, or the macro that stands for it.
  Site At;
  Space Where = Space::Device;
  Reach Live = Reach::Active;
  /// Nothing if the text could not be taken apart.
  std::optional<Declaration> Syntax;
  /// In order, for each macro use and template instance in turn. Empty if the
  /// declaration is known from its spelling alone.
  std::vector<const clang::VarDecl *> Variables;
};

struct SpaceUse {
  const clang::Expr *Node = nullptr;
  const clang::VarDecl *Variable = nullptr;
  /// It names the variable to cudaMemcpyToSymbol or its kin.
  bool IsSymbol = false;
};

struct SpaceVariables {
  std::vector<SpaceDeclaration> Declarations;
  std::vector<SpaceUse> Uses;
};

std::optional<Space> spaceOf(const clang::VarDecl &Variable);

/// Whether the launch gives its size. Unless device code is relocatable, nvcc
/// takes an `extern __shared__` variable that has a size for a definition.
bool isDynamicShared(const clang::VarDecl &Variable);

SpaceVariables findSpaceVariables(const ParsedUnit &Unit, const Model &Found);

} // namespace decuda

#endif

// Neither OpenCL C nor Rust has templates or overloaded operators as C++ has
// them. Each instance becomes a function of its own, named from these parts:
// `Vec<float>::operator+=` is add_assign for the arguments [float].

#ifndef DECUDA_LOWERING_INSTANCES_H
#define DECUDA_LOWERING_INSTANCES_H

#include "clang/AST/Decl.h"
#include "clang/AST/TemplateBase.h"

namespace decuda {

/// Those of the entity itself; empty if it is no instance.
llvm::ArrayRef<clang::TemplateArgument>
templateArgumentsOf(const clang::NamedDecl &Entity);

/// The function's, then those of its class, as a rule's $T0 counts them.
std::vector<clang::TemplateArgument>
argumentsWithClass(const clang::FunctionDecl &Function);

llvm::StringRef operatorWord(const clang::FunctionDecl &Function);

} // namespace decuda

#endif

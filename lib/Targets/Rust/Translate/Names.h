// The names that a C++ entity could have in Rust.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_NAMES_H
#define DECUDA_TARGETS_RUST_TRANSLATE_NAMES_H

#include "../Text.h"

#include "clang/AST/DeclCXX.h"

namespace decuda::rust {

/// Name, changed if Rust's prelude or the generated code has it.
std::string freeName(llvm::StringRef Name);

/// The plainest first; later ones tell instances and overloads apart.
std::vector<std::string> candidateNames(const clang::NamedDecl &Entity);

/// The same in C and in C++, for functions whose Rust types are the same.
std::string prototypeOf(const clang::FunctionDecl &Function);

std::string fieldName(const clang::FieldDecl &Field);

/// The Rust type of a C++ number or enum; empty for any other type.
std::string numberType(clang::QualType Type, const clang::ASTContext &Context);

} // namespace decuda::rust

#endif

// Uses of CUDA and of the standard libraries, which mapping rules translate.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_LIBRARYWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_LIBRARYWRITER_H

#include "Writer.h"
#include "decuda/Edit/Pattern.h"

namespace decuda::rust {

/// A call of a function that a rule translates.
struct LibraryCall {
  const clang::Expr *Node = nullptr;
  /// Null for a variable or a field.
  const clang::FunctionDecl *Callee = nullptr;
  const clang::Expr *Object = nullptr;
  llvm::ArrayRef<const clang::Expr *> Arguments;
  /// The parameters' types as the rule sees them.
  std::vector<clang::QualType> Types;
};

class LibraryWriter : Writer {
public:
  using Writer::Writer;

  // Rules.cpp
  Code libraryCall(const LibraryCall &Given);
  Code libraryValue(const clang::ValueDecl &Entity, const Expr &Node);

  // Patterns.cpp
  Code applyPattern(llvm::StringRef Written, const LibraryCall &Call);

private:
  // Rules.cpp
  bool isSafe(const LibraryCall &Call) const;
  /// The Rust type of the placeholder that the rule starts with, if any.
  Text headType(llvm::StringRef Form, const LibraryCall &Call);

  // Wrappers.cpp
  /// Nothing for a placeholder of another kind.
  std::optional<Code> wrapperPlaceholder(llvm::StringRef Kind, unsigned Index,
                                         const LibraryCall &Call);
  Code visits(const LibraryCall &Call);
  Code newOwner(const LibraryCall &Call);
  Code convertedOwner(const LibraryCall &Call);

  // Patterns.cpp
  Text argumentText(const Code &Part, const Placeholder &Hole, unsigned Index,
                    llvm::StringRef Written, const LibraryCall &Call) const;
  Code placeholder(llvm::StringRef Kind, unsigned Index,
                   const LibraryCall &Call);
  Code libraryArgument(unsigned Index, const LibraryCall &Call);
  Code symbolAddress(const Expr &Argument, QualType Parameter);
};

} // namespace decuda::rust

#endif

// What stands at the top of a module: functions, globals, and the traits of a
// class.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_DECLARATIONWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_DECLARATIONWRITER_H

#include "Writer.h"

namespace decuda::rust {

class DeclarationWriter : Writer {
public:
  using Writer::Writer;

  // Functions.cpp
  void writeFunction(const clang::FunctionDecl &Declaration);
  /// The object of the method, or the closure of the lambda.
  Code ownObject();
  Code thisObject();

  // Globals.cpp
  void writeGlobal(const clang::VarDecl &Declaration);
  Code global(const clang::VarDecl &Variable);
  /// Whether it is a `Global<T>`, which is filled when the program runs.
  bool isFilledLater(const clang::VarDecl &Variable);
  Text fill(const clang::VarDecl &Variable);

  // Traits.cpp
  void writeLifeCycle(const clang::CXXRecordDecl &Class);
  /// The operands are the names of Rust references.
  Code compareBy(const clang::FunctionDecl &Callee, const Text &First,
                 const Text &Second);
  void writeComparisons(const clang::CXXRecordDecl &Class);
  void requireOrder(QualType Comparator, QualType Element);

  // Virtuals.cpp
  /// The statement that makes the object one of this class.
  Text setVtable(const clang::CXXRecordDecl &Class, const Code &Object);
  Text vtablePath(const clang::CXXRecordDecl &Class);
  void writeVtable(const clang::CXXRecordDecl &Class, const Text &Id);
  void writeVirtualCaller(const clang::CXXMethodDecl &Method, const Text &Id);

  Text ObjectName = "this";
  /// The fields that a constructor has made before their object exists.
  std::optional<llvm::DenseMap<const clang::FieldDecl *, Text>> EarlyFields;

private:
  bool UsesObject = false;
  /// What the signature leaves for the body to do first.
  Text Prologue;

  // Functions.cpp
  /// Whether no argument could make a host function misbehave in Rust.
  bool isSafeToCall(const clang::FunctionDecl &Function) const;
  Text signature(const clang::FunctionDecl &Declaration);
  Text functionBody();
  Text constructorBody(const clang::CXXConstructorDecl &Constructor);
  Text undefinedFunction(const clang::FunctionDecl &Declaration);
  void writeAdapter(const clang::FunctionDecl &Declaration);

  // Globals.cpp
  std::optional<Code> constantInitializer(const clang::VarDecl &Variable);

  // Traits.cpp
  struct TraitMethod {
    Text Signature;
    Text Value;
    /// If it has arguments.
    Text Trait;
  };
  bool implement(const clang::CXXRecordDecl &Class, const Text &Trait,
                 llvm::function_ref<TraitMethod(Writers &)> Make);
};

} // namespace decuda::rust

#endif

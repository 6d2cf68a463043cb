// Spells types and constants so that they mean the same at the end of a file.
#ifndef DECUDA_TARGETS_OPENCL_HOST_QUALIFIED_H
#define DECUDA_TARGETS_OPENCL_HOST_QUALIFIED_H

#include "decuda/Targets/Emitter.h"

#include "clang/AST/DeclTemplate.h"

namespace decuda::opencl {

class Qualified {
public:
  explicit Qualified(const Emitter &Out) : Out(Out) {}

  /// The arguments of an instance, for those of its parameters that have a
  /// name.
  void addArguments(const clang::FunctionDecl &Function,
                    std::vector<std::string> &To);
  /// The type, or for a lambda its tag.
  std::string key(clang::QualType Type);
  std::string name(const clang::NamedDecl &Entity);

  /// Something had no name that the end of the file can use.
  bool Failed = false;
  std::set<std::string> Needs;

private:
  std::string arguments(const clang::NamedDecl &Entity);
  std::string argument(const clang::TemplateArgument &Item);
  std::string type(clang::QualType Type);

  const Emitter &Out;
};

std::string inAngles(llvm::ArrayRef<std::string> Items);
/// Those of the template that Function is, or is an instance of; else null.
const clang::TemplateParameterList *
parametersOf(const clang::FunctionDecl &Function);
/// Tells a lambda from every other of the program.
std::string closureNumber(const ParsedUnit &Unit,
                          const clang::CXXRecordDecl &Closure);

} // namespace decuda::opencl

#endif

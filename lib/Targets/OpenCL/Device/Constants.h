// Values that are known at compile time, where C needs them to be plain.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_CONSTANTS_H
#define DECUDA_TARGETS_OPENCL_DEVICE_CONSTANTS_H

#include "../Text/Marks.h"

#include "clang/AST/Expr.h"

namespace decuda::opencl {
class Program;
struct Source;

class Constants {
public:
  explicit Constants(Program &Whole) : Whole(Whole) {}

  /// The expression's value, if it is a number that has one now.
  static std::optional<std::string> fold(const clang::Expr &Node,
                                         const clang::ASTContext &Context);
  /// A literal as OpenCL C writes it; nothing if it is written so already.
  static std::optional<std::string> respell(const clang::Expr &Literal,
                                            const Source &From);
  /// A constant expression, in its own words if those are constant in C too.
  std::string spell(Source &From, const clang::Expr &Node);
  /// A variable of Storage::Number or Storage::Table: its name, or else its
  /// value.
  std::string reference(const clang::VarDecl &Variable);

private:
  bool isPlain(Source &From, const clang::Expr &Node,
               std::vector<Splice> &Splices);
  std::string initializer(const clang::APValue &Value, clang::QualType Type);
  std::string aggregate(const clang::APValue &Value, clang::QualType Type);

  Program &Whole;
  std::map<const clang::VarDecl *, std::string> Names;
};

std::string numberLiteral(const clang::APValue &Value, clang::QualType Type);
std::string stringLiteral(llvm::StringRef Bytes);

} // namespace decuda::opencl

#endif

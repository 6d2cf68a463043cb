// Portable code: CUDA features written in plain CUDA, and migrated with the
// program that uses them.
//
// Say a mapping has `__vabs2: {portable: "decuda::lanes_abs<short>"}`, and the
// program calls `__vabs2(x)`. Once the unit is parsed, the rule's source file
// is parsed after it. While a target that follows the rule is at work, the call
// in the AST refers to `lanes_abs<short>`, so to that target it is a call of
// one more function of the project.

#ifndef DECUDA_TARGETS_PORTABLE_H
#define DECUDA_TARGETS_PORTABLE_H

#include "decuda/Targets/Emitter.h"

namespace clang {
class Expr;
class ValueDecl;
} // namespace clang

namespace decuda {

/// Whether the rule has portable code that some build of the program may
/// compile.
bool needsPortableCode(const Rule &Chosen, const NameUse &Use,
                       const ParsedUnit &Unit);

/// The portable code of one unit.
class PortableCode {
public:
  explicit PortableCode(const ParsedUnit &Unit) : Unit(Unit) {}

  /// The portable files that only stand for a library which the target has.
  std::set<std::string> unneededBy(const Target &For) const;

  /// Analyses the unit, together with the portable code that these need.
  Model analyzeFor(llvm::ArrayRef<const Target *> Targets);

  /// Points the calls that have a portable rule at their portable functions.
  void bind(Emitter &Out);
  void unbind();

private:
  const Rule *portableRule(const NameUse &Use, const Target &For) const;
  Site causeOf(Site At, const Model &Found, const Target &For) const;
  /// False if nothing is missing.
  bool parseMissing(const Model &Found, const Target &For);
  clang::FunctionDecl *functionFor(const std::string &Name,
                                   const clang::DeclRefExpr &Use) const;

  const ParsedUnit &Unit;
  /// The files that were parsed after the unit.
  std::set<std::string> Appended;
  /// What the parser made of the name in each rule; null if it is undeclared.
  std::map<std::string, const clang::Expr *> Lookups;
  llvm::DenseMap<clang::DeclRefExpr *, clang::ValueDecl *> Unbound;
};

/// Lists the portable files that the target needs, drops what it has made of
/// the others, and moves each problem in portable code to the project's line
/// that leads there. It runs after the target, while the calls are bound.
void settlePortable(Emitter &Out);

} // namespace decuda

#endif

// Small tools for reading the AST, shared by the analysis and the targets.

#ifndef DECUDA_ANALYSIS_MATCHING_H
#define DECUDA_ANALYSIS_MATCHING_H

#include "decuda/Frontend/Parse.h"
#include "decuda/Frontend/Sides.h"

#include "clang/ASTMatchers/ASTMatchFinder.h"

#include <deque>
#include <functional>

namespace decuda {

/// Runs several matchers in one traversal, each with its own handler.
class Matchers {
public:
  /// Handle is called with each node that Pattern matches.
  template <typename Node, typename Matcher>
  void on(const Matcher &Pattern, std::function<void(const Node &)> Handle) {
    Finder.addMatcher(Pattern.bind("node"),
                      &Callbacks.emplace_back(
                          [Handle = std::move(Handle)](const Nodes &Bound) {
                            Handle(*Bound.getNodeAs<Node>("node"));
                          }));
  }
  void run(clang::ASTContext &Context) { Finder.matchAST(Context); }

private:
  using Nodes = clang::ast_matchers::BoundNodes;
  struct Callback : clang::ast_matchers::MatchFinder::MatchCallback {
    explicit Callback(std::function<void(const Nodes &)> Handle)
        : Handle(std::move(Handle)) {}
    void
    run(const clang::ast_matchers::MatchFinder::MatchResult &Result) override {
      Handle(Result.Nodes);
    }
    std::function<void(const Nodes &)> Handle;
  };

  std::deque<Callback> Callbacks;
  clang::ast_matchers::MatchFinder Finder;
};

/// Who declares an entity. What the project defines is the project's, and what
/// the C library declares is not CUDA's even if CUDA declares it again.
Origin originOf(const ParsedUnit &Unit, const clang::NamedDecl &Entity);

/// Whether old C calls the function with no declaration in sight.
bool isUndeclared(const clang::FunctionDecl &Function);

/// With namespaces and classes, but no inline namespaces or template arguments.
std::string qualifiedName(const clang::NamedDecl &Entity);

/// The types as a rule's `params` sees them.
std::string parameterTypes(llvm::ArrayRef<clang::QualType> Types,
                           const clang::ASTContext &Context);
std::string parameterTypes(const clang::FunctionDecl &Function);

/// What the linker knows the entity by, in every unit.
std::string symbolId(const clang::NamedDecl &Entity);

/// The token that gives the declaration this qualifier: CUDA's own word, or a
/// macro of the project's that stands for it.
std::optional<Site> qualifierSite(const ParsedUnit &Unit,
                                  const clang::Attr &Qualifier,
                                  const clang::Decl &Declaration);

/// The nearest node above Node that is written, and is not a parenthesis.
/// Child, if given, receives the node just below it.
clang::DynTypedNode writtenParent(clang::ASTContext &Context,
                                  const clang::Stmt &Node,
                                  const clang::Stmt **Child = nullptr);

const clang::FunctionDecl *enclosingFunction(clang::ASTContext &Context,
                                             const clang::DynTypedNode &Node);

/// Whether Node is in a function that only the device runs.
bool runsOnlyOnDevice(clang::ASTContext &Context,
                      const clang::DynTypedNode &Node);

} // namespace decuda

#endif

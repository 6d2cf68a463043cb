#include "Overlay.h"

namespace decuda::opencl {
using namespace clang;

namespace {

constexpr convergence::Dialect OpenCLDialect = {
    .AnyInBlock = "decuda_any_in_block(decuda_warp, ",
    .AnyInWarp = "decuda_any_in_block(decuda_warp, ",
    .SyncWarp = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);",
    .SyncBlock = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);"};

} // namespace

Overlay::Overlay(Emitter &Out, const DeviceCode &Code, const Divergence &Facts,
                 const FunctionDecl &Function, const TokenStream &Stream)
    : Draft(Out, Code, Facts, OpenCLDialect, Function), Stream(Stream) {}

void Overlay::wrap(const Expr &Node, std::string Before, std::string After) {
  Expressions[&Node].push_back({std::move(Before), std::move(After)});
}

void Overlay::wrapToken(SourceLocation Loc, std::string Before,
                        std::string After) {
  if (const std::optional<TokenRange> Range = Stream.rangeOf(Loc))
    TokenSplices.push_back(
        Splice::wrap(*Range, std::move(Before), std::move(After)));
}

void Overlay::replace(SourceRange Range, std::string Text) {
  if (const std::optional<TokenRange> Tokens = Stream.rangeOf(Range))
    TokenSplices.push_back(Splice::replace(*Tokens, std::move(Text)));
}

void Overlay::wrapStatement(const Stmt &Node, const std::string &Before,
                            std::string After) {
  Statements[&Node].push_back({Before, std::move(After)});
}

void Overlay::insertBefore(const Stmt &Node, const std::string &Line) {
  Lines[&Node].push_back(Line);
}

void Overlay::replaceStatement(const Stmt &Node, std::string Before,
                               const Expr *Kept, std::string After) {
  Replacements[&Node] = {{std::move(Before), std::move(After)}, Kept};
}

void Overlay::hoist(const Stmt &Node, llvm::ArrayRef<const Expr *> Parts,
                    const std::string &Between, const std::string &After) {
  Hoisting &Item = Hoistings[&Node];
  for (const Expr *Part : Parts)
    Item.Parts.emplace_back(Part, Parts.size() == 1 ? plainName("value")
                                                    : freshName("value"));
  Item.Rest = {Between, After};
}

void Overlay::addCondition(const ForStmt &Loop, const std::string &Text) {
  TokenIndex End = Stream.at(Loop.getRParenLoc()).value_or(0);
  while (End > 0 && Stream[End] != ";")
    --End;
  TokenSplices.push_back(Splice::wrap({End, End}, " " + Text, ""));
}

std::string Overlay::declareResult(const std::string &Name, bool IsZero) {
  return ResultType + (ResultType.ends_with('*') ? "" : " ") + Name +
         (IsZero ? " = " + ResultZeros : "");
}

std::string Overlay::zeroResult() {
  return ResultZeros.starts_with('{') ? "(" + ResultType + ")" + ResultZeros
                                      : ResultZeros;
}

} // namespace decuda::opencl

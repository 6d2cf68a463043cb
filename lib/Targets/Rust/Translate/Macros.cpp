#include "Macros.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace decuda::rust {
using namespace clang;

std::string spellingAt(SourceLocation Loc, const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  llvm::SmallString<32> Buffer;
  return Lexer::getSpelling(Manager.getSpellingLoc(Loc), Buffer, Manager,
                            Context.getLangOpts())
      .str();
}

std::vector<MacroUse> macrosSpelling(const Expr &Node,
                                     const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  SourceLocation First = Node.getBeginLoc();
  if (!First.isMacroID())
    return {};
  SourceLocation Last = Node.getEndLoc();
  while (Manager.isMacroArgExpansion(First) &&
         Manager.isMacroArgExpansion(Last)) {
    // In "x + x" the ends come from one argument, but from two uses of it.
    if (Manager.getImmediateExpansionRange(First).getBegin() !=
        Manager.getImmediateExpansionRange(Last).getBegin())
      return {};
    First = Manager.getImmediateSpellingLoc(First);
    Last = Manager.getImmediateSpellingLoc(Last);
  }

  llvm::SmallVector<SourceLocation, 4> Ended;
  while (Last.isMacroID() && !Manager.isMacroArgExpansion(Last)) {
    const unsigned Length = Lexer::MeasureTokenLength(
        Manager.getSpellingLoc(Last), Manager, Context.getLangOpts());
    if (!Manager.isAtEndOfImmediateMacroExpansion(
            Last.getLocWithOffset(static_cast<int>(Length)), &Last))
      break;
    Ended.push_back(Last);
  }
  std::vector<MacroUse> Uses;
  for (SourceLocation Use;
       First.isMacroID() && !Manager.isMacroArgExpansion(First) &&
       Manager.isAtStartOfImmediateMacroExpansion(First, &Use);
       First = Use) {
    // Only an object-like macro's use starts and ends with the same token.
    if (llvm::is_contained(Ended, Use))
      Uses.insert(Uses.begin(), {spellingAt(Use, Context), Use,
                                 Manager.getSpellingLoc(First)});
  }
  return Uses;
}

/// The function-like macros that start or end with the token, innermost first.
static std::vector<MacroUse> macrosAtEdge(SourceLocation Loc, bool IsStart,
                                          const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  std::vector<MacroUse> Uses;
  for (SourceLocation Outer; Loc.isMacroID(); Loc = Outer) {
    const int Length = static_cast<int>(Lexer::MeasureTokenLength(
        Manager.getSpellingLoc(Loc), Manager, Context.getLangOpts()));
    if (IsStart ? !Manager.isAtStartOfImmediateMacroExpansion(Loc, &Outer)
                : !Manager.isAtEndOfImmediateMacroExpansion(
                      Loc.getLocWithOffset(Length), &Outer))
      break;
    const CharSourceRange Use = Manager.getImmediateExpansionRange(Loc);
    if (!Manager.isMacroArgExpansion(Loc) && Use.getBegin() != Use.getEnd())
      Uses.push_back({spellingAt(Use.getBegin(), Context), Use.getBegin(),
                      Manager.getSpellingLoc(Loc)});
  }
  return Uses;
}

std::vector<MacroUse> functionMacrosAt(SourceLocation First,
                                       SourceLocation Last,
                                       const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  std::vector<MacroUse> Uses = macrosAtEdge(First, true, Context);
  if (Last.isValid()) {
    const std::vector<MacroUse> Ended = macrosAtEdge(Last, false, Context);
    llvm::erase_if(Uses, [&](const MacroUse &Started) {
      return llvm::none_of(Ended, [&](const MacroUse &Other) {
        return Other.Use == Started.Use;
      });
    });
  }
  std::ranges::reverse(Uses);
  // The use may stand in an argument of another macro.
  if (Manager.isMacroArgExpansion(First) &&
      (Last.isInvalid() ||
       (Manager.isMacroArgExpansion(Last) &&
        Manager.getImmediateExpansionRange(First).getBegin() ==
            Manager.getImmediateExpansionRange(Last).getBegin())))
    llvm::append_range(
        Uses, functionMacrosAt(
                  Manager.getImmediateSpellingLoc(First),
                  Last.isValid() ? Manager.getImmediateSpellingLoc(Last) : Last,
                  Context));
  return Uses;
}

bool isPartOf(SourceLocation Loc, const MacroUse &Use,
              const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  if (!Loc.isMacroID())
    return false;
  const SourceLocation Outer =
      Manager.getImmediateExpansionRange(Loc).getBegin();
  return Manager.isMacroArgExpansion(Loc)
             ? isPartOf(Outer, Use, Context) ||
                   isPartOf(Manager.getImmediateSpellingLoc(Loc), Use, Context)
             : Outer == Use.Use || isPartOf(Outer, Use, Context);
}

/// The parameters that the token has come through, up to one of Use's macro.
/// There are none if it is not of an argument of Use.
static llvm::SmallVector<SourceLocation, 2>
routeOf(SourceLocation Loc, const MacroUse &Use, const SourceManager &Manager) {
  llvm::SmallVector<SourceLocation, 2> Route;
  for (; Manager.isMacroArgExpansion(Loc);
       Loc = Manager.getImmediateSpellingLoc(Loc)) {
    Route.push_back(Manager.getImmediateExpansionRange(Loc).getBegin());
    if (Route.back().isMacroID() &&
        Manager.getImmediateExpansionRange(Route.back()).getBegin() == Use.Use)
      return Route;
  }
  return {};
}

std::string parameterFor(const Expr &Node, const MacroUse &Use,
                         const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  const auto Route = routeOf(Node.getBeginLoc(), Use, Manager);
  return !Route.empty() && Route == routeOf(Node.getEndLoc(), Use, Manager)
             ? spellingAt(Route.back(), Context)
             : "";
}

std::string madeUpName(const Expr &Node, const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  const auto IsMadeUp = [&](SourceLocation Loc) {
    return Loc.isValid() &&
           Manager.isWrittenInScratchSpace(Manager.getSpellingLoc(Loc));
  };
  if (isa<PredefinedExpr>(Node))
    return "function";
  if (isa<IntegerLiteral>(Node) && IsMadeUp(Node.getBeginLoc()))
    return "line";
  const auto *Text = dyn_cast<StringLiteral>(&Node);
  if (!Text || std::none_of(Text->tokloc_begin(), Text->tokloc_end(), IsMadeUp))
    return "";
  return Text->getBytes() ==
                 Manager.getPresumedLoc(Node.getBeginLoc()).getFilename()
             ? "file"
             : "text";
}

} // namespace decuda::rust

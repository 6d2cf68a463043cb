// A macro that is a statement of host code becomes a function, where that means
// the same:
//
//   #define CHECK(call) { if ((call) != cudaSuccess) fail(__LINE__); }
//
// becomes `fn check(call: Error, line: i32)`. Uses whose Rust is alike share
// one.

#include "Writers.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// After the name of a parameter, so that its uses can be counted.
constexpr char ParameterMark = '\17';

/// Whether the statement evaluates Wanted before anything else, whatever
/// happens.
bool comesFirst(const Stmt *Node, const Expr &Wanted) {
  if (!Node || Node == &Wanted)
    return Node;
  if (const auto *Declared = dyn_cast<DeclStmt>(Node);
      Declared && !Declared->isSingleDecl())
    return false;
  const auto *Binary = dyn_cast<BinaryOperator>(Node);
  const bool StartsWithChild = isa<DoStmt, CompoundStmt, IfStmt, DeclStmt,
                                   ParenExpr, CastExpr, UnaryOperator>(Node) ||
                               (Binary && Binary->isComparisonOp());
  if (!StartsWithChild || Node->children().empty())
    return false;
  // As in `cudaSuccess != (call)`.
  if (Binary &&
      isa<IntegerLiteral, DeclRefExpr>(
          Binary->getLHS()->IgnoreParenImpCasts()) &&
      !variableIn(Binary->getLHS()))
    return comesFirst(Binary->getRHS(), Wanted);
  return comesFirst(*Node->child_begin(), Wanted);
}

/// What differs between the uses of a macro, in the statement that one gave.
class MacroInputs {
public:
  MacroInputs(const Stmt &Whole, const Translation &Unit)
      : Unit(Unit), Manager(Unit.Context.getSourceManager()),
        Use(Manager.getExpansionLoc(Whole.getBeginLoc())) {
    visit(&Whole);
  }

  /// Each with a name for its parameter.
  std::vector<std::pair<const Expr *, std::string>> All;
  /// Whether the rest makes sense outside the function that it stands in.
  bool IsSelfContained = true;

private:
  bool isArgument(SourceLocation Loc) const {
    const SourceLocation Written = Manager.getFileLoc(Loc);
    return Written != Use && Manager.getExpansionLoc(Loc) == Use &&
           !Manager.isWrittenInScratchSpace(Written);
  }

  /// Such as __LINE__ or #call.
  bool isMadeUp(SourceLocation Loc) const {
    return Manager.isWrittenInScratchSpace(Manager.getSpellingLoc(Loc));
  }

  /// The parameter of the innermost macro that the token was passed to.
  SourceLocation parameterOf(SourceLocation Loc) const {
    while (Loc.isMacroID() && !Manager.isMacroArgExpansion(Loc))
      Loc = Manager.getImmediateExpansionRange(Loc).getBegin();
    return Loc.isMacroID() ? Manager.getImmediateExpansionRange(Loc).getBegin()
                           : SourceLocation();
  }

  /// Empty if it is no input.
  std::string nameOf(const Expr &Node) const {
    // The macro's own parentheses may stand between a variable and its value.
    const Expr *Place = Node.IgnoreParenImpCasts();
    const Expr &Written =
        isa<ImplicitCastExpr>(Node) && Place->isGLValue() ? *Place : Node;
    const SourceLocation First = Written.getBeginLoc();
    const SourceLocation Last = Written.getEndLoc();
    if (First.isInvalid())
      return "";
    if (isArgument(First) && isArgument(Last) && parameterOf(First).isValid() &&
        parameterOf(First) == parameterOf(Last))
      return spellingAt(parameterOf(First), Unit.Context);
    const Expr *Inner = Written.IgnoreImpCasts();
    return First == Last ? madeUpName(*Inner, Unit.Context) : "";
  }

  void visit(const Stmt *Node) {
    if (!Node)
      return;
    const auto *Value = dyn_cast<Expr>(Node);
    if (std::string Name = Value ? nameOf(*Value) : ""; !Name.empty()) {
      IsSelfContained &= Value->isPRValue() && Value->getType()->isScalarType();
      All.emplace_back(Value, std::move(Name));
      return;
    }
    if (const auto *Group = dyn_cast<DeclStmt>(Node))
      for (const Decl *Declared : Group->decls()) {
        const auto *Variable = dyn_cast<VarDecl>(Declared);
        IsSelfContained &= Variable && Variable->hasLocalStorage();
        Declarations.insert(Declared);
      }
    if (const auto *Named = dyn_cast<DeclRefExpr>(Node))
      IsSelfContained &= !Named->getDecl()->getParentFunctionOrMethod() ||
                         Declarations.contains(Named->getDecl());
    if (const auto *Text = dyn_cast<StringLiteral>(Node))
      IsSelfContained &= std::none_of(
          Text->tokloc_begin(), Text->tokloc_end(),
          [&](SourceLocation Loc) { return isMadeUp(Loc) || isArgument(Loc); });
    IsSelfContained &=
        !isa<ReturnStmt, GotoStmt, LabelStmt, BreakStmt, ContinueStmt,
             SwitchCase, CXXThisExpr, LambdaExpr>(Node);
    for (const Stmt *Child : Node->children())
      visit(Child);
  }

  const Translation &Unit;
  const SourceManager &Manager;
  const SourceLocation Use;
  llvm::DenseSet<const Decl *> Declarations;
};

/// Where the macro's text starts, if the statement is all that one use gives.
std::optional<Site> definitionOf(const Stmt &Node, const Translation &Unit) {
  const SourceManager &Manager = Unit.Context.getSourceManager();
  const LangOptions &Language = Unit.Context.getLangOpts();
  SourceLocation First = Node.getBeginLoc();
  if (!First.isMacroID() || !Node.getEndLoc().isMacroID() ||
      Manager.getExpansionLoc(First) !=
          Manager.getExpansionLoc(Node.getEndLoc()) ||
      !Lexer::isAtStartOfMacroExpansion(First, Manager, Language))
    return std::nullopt;
  while (Manager.getImmediateExpansionRange(First).getBegin().isMacroID() &&
         !Manager.isMacroArgExpansion(First))
    First = Manager.getImmediateExpansionRange(First).getBegin();
  return Manager.isMacroArgExpansion(First)
             ? std::nullopt
             : Unit.siteOf(Manager.getSpellingLoc(First));
}

} // namespace

bool StatementWriter::isSteady(const Expr &Node) const {
  const VarDecl *Variable = variableIn(&Node);
  if (Variable && Variable->hasLocalStorage() &&
      Variable->getType()->isScalarType())
    return !Variable->getType().isVolatileQualified() &&
           !locals().Uses.Escaped.contains(Variable);
  return Node.isEvaluatable(Context);
}

std::optional<std::string> StatementWriter::macroCall(const Stmt &Node) {
  if (!Node.getBeginLoc().isMacroID())
    return std::nullopt;
  if (std::optional<Text> Call = functionCall(Node))
    return Call;
  if (macros().countStatements({&Node}) == 0)
    return std::nullopt;
  return macros().replace({&Node}, [&] { return macroBody(Node); });
}

std::optional<std::string> StatementWriter::functionCall(const Stmt &Node) {
  if (!isa<DoStmt, CompoundStmt, IfStmt>(Node) || macros().IsInside ||
      !Draft.Function || Draft.OnDevice ||
      Draft.Function->hasAttr<CUDADeviceAttr>())
    return std::nullopt;
  const std::optional<Site> At = definitionOf(Node, Unit);
  const auto Directive =
      At ? At->source().directiveAround(At->Token) : std::nullopt;
  if (!Directive || At->File->isPortable())
    return std::nullopt;
  const MacroInputs Inputs(Node, Unit);
  if (!Inputs.IsSelfContained)
    return std::nullopt;

  Writers Other(Unit);
  Other.Draft.Here = Draft.Here;
  Other.Draft.Function = Draft.Function;
  Other.Macros.IsInside = true;
  Other.Draft.HasUnsafeBlocks =
      llvm::none_of(Inputs.All, [&](const auto &Input) {
        return holdsPointer(Input.first->getType(), Unit);
      });
  Other.Locals.study(Node, nullptr);
  std::vector<Text> Parameters, Values;
  std::map<std::pair<Text, Text>, Text> Names;
  const Expr *Computed = nullptr;
  for (const auto &[Given, Wanted] : Inputs.All) {
    if (!isSteady(*Given) &&
        (std::exchange(Computed, Given) || !comesFirst(&Node, *Given)))
      return std::nullopt;
    Text Value;
    if (!Draft.succeeds(
            [&] { Value = expressions().value(*Given).plain().Text; }))
      return std::nullopt;
    const Text Type = Other.Types.type(Given->getType());
    const auto [Known, IsNew] = Names.try_emplace({Wanted + Type, Value});
    if (IsNew) {
      Known->second = Other.Locals.temporary(Wanted);
      Parameters.push_back(Known->second + ": " + Type);
      Values.push_back(Value);
    }
    Other.Expressions.Settled[Given] = {Known->second + ParameterMark};
  }
  // A variable that the first input changes must be read after that.
  if (Computed && llvm::any_of(Inputs.All, [&](const auto &Input) {
        return Input.first != Computed && variableIn(Input.first) &&
               mentions(Computed, variableIn(Input.first));
      }))
    return std::nullopt;

  const auto *Loop = dyn_cast<DoStmt>(&Node);
  const auto Again =
      Loop ? Loop->getCond()->getIntegerConstantExpr(Context) : std::nullopt;
  if (Loop && (!Again || !Again->isZero()))
    return std::nullopt;
  Text Body = Other.Draft.guardedLines([&] {
    return Other.Statements.contents(Loop ? *Loop->getBody() : Node);
  });
  if (Other.Draft.Failure || !Other.Draft.Result.Problems.empty() ||
      llvm::count(Body, ParameterMark) != std::ssize(Inputs.All))
    return std::nullopt;
  llvm::erase(Body, ParameterMark);
  const Text Definition = Other.Locals.settleBindings(
      Text("pub ") + mark::Unsafe + "fn " + mark::OwnName + "(" +
      listOf(Parameters) + ") " + braced(Body) + "\n");

  Item &Made = Other.Draft.Result;
  Made.What = Item::Function;
  Made.File = At->File->Path;
  Made.Offset = At->source().span(Directive->First).Begin;
  Made.Names = {freeName(snakeCase(At->source()[Directive->First + 2]))};
  const Text Id = Made.Id =
      "macro " + Made.Names[0] + " " + Other.Draft.fingerprint(Definition);
  if (Unit.claim(Id))
    Other.Draft.finish(Definition);
  Draft.HasCall = true;
  return Draft.reference(Id, nullptr) + "(" + listOf(Values) + ");\n";
}

std::string StatementWriter::macroBody(const Stmt &Node) {
  const auto *Loop = dyn_cast<DoStmt>(&Node);
  if (Loop && constantTruth(Loop->getCond(), Context) == false &&
      !contains<BreakStmt>(Loop) && !contains<ContinueStmt>(Loop))
    return contents(*Loop->getBody());
  return isa<CompoundStmt>(Node) ? contents(Node) : translate(Node);
}

} // namespace decuda::rust

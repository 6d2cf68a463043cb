// The rewrite's larger steps, as C++ spells them.

#include "TextDraft.h"
#include "decuda/Analysis/Matching.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::convergence {
using namespace clang;

/// Its default, if that can be written so as to mean the same at any call.
static std::optional<std::string> plainDefault(const ParmVarDecl &Parameter,
                                               const ParsedUnit &Unit) {
  const Expr *Value = Parameter.getInit();
  if (!Value)
    return std::nullopt;
  Value = Value->IgnoreParenImpCasts();
  if (const auto *Truth = dyn_cast<CXXBoolLiteralExpr>(Value))
    return Truth->getValue() ? "true" : "false";
  if (const auto *Number = dyn_cast<IntegerLiteral>(Value);
      Number && Number->getType() == Unit.Context.IntTy)
    return std::to_string(Number->getValue().getZExtValue());
  if (const EnumConstantDecl *Named = Value->getEnumConstantDecl();
      Named && originOf(Unit, *Named) == Origin::Project &&
      Named->getDeclContext()->getRedeclContext()->isFileContext() &&
      !Named->isInAnonymousNamespace())
    return "::" + qualifiedName(*Named);
  return std::nullopt;
}

static unsigned writtenArguments(const CallExpr &Call) {
  return llvm::count_if(Call.arguments(), [](const Expr *Argument) {
    return !Argument->isDefaultArgument();
  });
}

/// The arguments that the call leaves out, each followed by a comma.
static std::optional<std::string> omittedArguments(const CallExpr &Call,
                                                   const FunctionDecl &Callee,
                                                   const ParsedUnit &Unit) {
  const unsigned Given =
      writtenArguments(Call) - (isa<CXXOperatorCallExpr>(Call) ? 1 : 0);
  if (Given > Callee.getNumParams())
    return std::nullopt;
  std::string Text;
  for (const ParmVarDecl *Parameter : Callee.parameters().drop_front(Given)) {
    const std::optional<std::string> Value = plainDefault(*Parameter, Unit);
    if (!Value ||
        llvm::any_of(Call.arguments(), llvm::IsaPred<PackExpansionExpr>))
      return std::nullopt;
    Text += *Value + ", ";
  }
  return Text;
}

static bool canTakeFlag(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  return (!Callee.isOverloadedOperator() ||
          Callee.getOverloadedOperator() == OO_Call) &&
         !(Method && Method->isVirtual()) &&
         llvm::none_of(Callee.parameters(), [](const ParmVarDecl *Parameter) {
           return Parameter->isParameterPack();
         });
}

void TextDraft::replaceStatement(const Stmt &Node, std::string Before,
                                 const Expr *Kept, std::string After) {
  const std::optional<WrittenRange> Whole = statementRange(Node);
  const auto Value = Kept ? rangeOf(Kept->getSourceRange()) : std::nullopt;
  if (Whole && Value)
    add(*Whole, {std::move(Before), Value->Range, std::move(After)});
  else if (Whole)
    add(*Whole, {Before + After});
}

std::optional<TextDraft::Extraction>
TextDraft::extract(const WrittenRange &Whole,
                   llvm::ArrayRef<const Expr *> Parts) {
  Extraction Result;
  unsigned Position = Whole.Range.Begin;
  for (const Expr *Part : Parts) {
    const std::optional<WrittenRange> Where = rangeOf(Part->getSourceRange());
    if (!Where || Where->File != Whole.File || Where->Range.Begin < Position ||
        !Whole.Range.contains(Where->Range)) {
      fail(Part->getExprLoc(), "a macro hides a part of this statement",
           remedy::ExpandMacro);
      return std::nullopt;
    }
    const std::string Name =
        Parts.size() == 1 ? plainName("value") : freshName("value");
    Result.Parts.emplace_back(Name, Where->Range);
    llvm::append_values(Result.Rest, Span{Position, Where->Range.Begin}, Name);
    Position = Where->Range.End;
  }
  Result.Rest.emplace_back(Span{Position, Whole.Range.End});
  return Result;
}

void TextDraft::hoist(const Stmt &Node, llvm::ArrayRef<const Expr *> Parts,
                      const std::string &Between, const std::string &After) {
  const std::optional<WrittenRange> Whole = statementRange(Node);
  const auto Split = Whole ? extract(*Whole, Parts) : std::nullopt;
  if (!Whole || !Split)
    return;
  std::vector<Piece> Pieces = {std::string("{ ")};
  for (const auto &[Name, Part] : Split->Parts)
    llvm::append_values(Pieces, "const auto " + Name + " = ", Part,
                        std::string("; "));
  Pieces.emplace_back(Between);
  llvm::append_range(Pieces, Split->Rest);
  const bool HasSemicolon = Whole->Range.in(Whole->File->Text).ends_with(";");
  Pieces.emplace_back((HasSemicolon ? "" : ";") + After + " }");
  add(*Whole, std::move(Pieces));
}

void TextDraft::evaluateFirst(const Expr &Node,
                              llvm::ArrayRef<const Expr *> Parts,
                              const std::string &Flag) {
  const std::optional<WrittenRange> Whole = rangeOf(Node.getSourceRange());
  const auto Split = Whole ? extract(*Whole, Parts) : std::nullopt;
  if (!Whole || !Split)
    return;
  std::vector<Piece> Pieces = {
      Helpers.When + "(" + Flag + ", [&](auto " +
      llvm::join(llvm::make_first_range(Split->Parts), ", auto ") +
      ") { return "};
  llvm::append_range(Pieces, Split->Rest);
  Pieces.emplace_back(std::string("; }"));
  for (const Span Part : llvm::make_second_range(Split->Parts))
    llvm::append_values(Pieces, std::string(", "), Part);
  Pieces.emplace_back(std::string(")"));
  add(*Whole, std::move(Pieces));
}

void TextDraft::addCondition(const ForStmt &Loop, const std::string &Text) {
  const auto Header = rangeOf({Loop.getLParenLoc(), Loop.getRParenLoc()});
  if (!Header)
    return;
  const Tokens &Source = Header->File->Source;
  TokenIndex End = Source.at(Header->Range.End - 1).value_or(0);
  while (End > 0 && Source[End] != ";")
    --End;
  add({Header->File, Source.span(End)}, {" " + Text, Source.span(End)});
}

/// Those that must keep one signature: a template and its specializations.
static std::vector<const FunctionDecl *>
declarationsOf(const FunctionDecl &Function) {
  const FunctionTemplateDecl *Template =
      Function.getDescribedFunctionTemplate();
  Template = Template ? Template : Function.getPrimaryTemplate();
  std::vector<const FunctionDecl *> All;
  llvm::append_range(
      All, (Template ? Template->getTemplatedDecl() : &Function)->redecls());
  if (Template)
    for (const FunctionDecl *Instance : Template->specializations())
      for (const FunctionDecl *Declaration : Instance->redecls())
        // The first stands for the template's own text.
        if (Declaration->getTemplateSpecializationKind() ==
                TSK_ExplicitSpecialization &&
            Declaration->getNumTemplateParameterLists() > 0)
          All.push_back(Declaration);
  return All;
}

void TextDraft::addFlagParameter(const std::string &Name) {
  for (const FunctionDecl *Declaration : declarationsOf(Function)) {
    const FunctionTypeLoc Type = Declaration->getFunctionTypeLoc();
    const std::optional<Site> Close =
        Type ? Out.Unit.Sources.spellingSite(Type.getRParenLoc())
             : std::nullopt;
    if (!Close || Close->text() != ")") {
      fail(Declaration->getLocation(),
           "a macro hides this function's parameters", remedy::ExpandMacro);
      return;
    }
    const std::string Parameter =
        "bool " + Name +
        (Declaration->isFirstDecl() && !Declaration->getPrimaryTemplate()
             ? " = true"
             : "");
    const Span Before = Close->source().span(Close->Token - 1);
    if (Declaration->getNumParams() > 0)
      add({Close->File, Close->span()}, {", " + Parameter, Close->span()});
    else if (Close->source()[Close->Token - 1] == "void")
      add({Close->File, Before}, {Parameter});
    else
      add({Close->File, Close->span()}, {Parameter, Close->span()});
  }
}

/// The F of `F(x)` or `(*F)(x)`, if that is a template's parameter.
static const Expr *calledTemplateParameter(const CallExpr &Call) {
  const Expr *Callee = Call.getCallee()->IgnoreParenImpCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Callee))
    Callee = Unary->getSubExpr()->IgnoreParenImpCasts();
  const auto *Named = dyn_cast<DeclRefExpr>(Callee);
  return Named && isa<NonTypeTemplateParmDecl>(Named->getDecl()) ? Named
                                                                 : nullptr;
}

void TextDraft::passFlag(const CallExpr &Call, const std::string &Flag) {
  const FunctionDecl *Callee = meetingAt(Call)->Callee;
  const Expr *Parameter = calledTemplateParameter(Call);
  FlaggedCalls[keyOf(Call)] = Parameter != nullptr;
  if (Parameter)
    return wrap(*Parameter, Helpers.AtWork + "<", ">(" + Flag + ")");
  const std::optional<std::string> Omitted =
      Callee ? omittedArguments(Call, *Callee, Out.Unit) : "";
  if (!Omitted || (Callee && !canTakeFlag(*Callee))) {
    fail(Call.getExprLoc(),
         "it lies in a function that is an operator, virtual, or variadic, or "
         "whose default arguments cannot be spelled here",
         remedy::UsePlainFunction);
    return;
  }
  const unsigned Written = writtenArguments(Call);
  const bool IsEmpty = Written == (isa<CXXOperatorCallExpr>(Call) ? 1 : 0);
  const std::optional<Site> Close =
      Out.Unit.Sources.spellingSite(Call.getRParenLoc());
  if (!Close) {
    fail(Call.getExprLoc(), "a library's code calls the function that has it",
         remedy::UsePlainFunction);
    return;
  }
  // The last argument, unlike the parenthesis, survives a rule for the call.
  const Span Last = Close->source().span(Close->Token - 1);
  if (IsEmpty)
    add({Close->File, Close->span()}, {*Omitted + Flag, Close->span()});
  else if (const auto Where =
               rangeOf(Call.getArg(Callee ? Written - 1 : Call.getNumArgs() - 1)
                           ->getSourceRange());
           Where && Where->Range.End == Last.End)
    add({Close->File, Close->span()}, {", " + *Omitted + Flag, Close->span()});
  else
    fail(Call.getExprLoc(), "a macro hides a part of this call",
         remedy::ExpandMacro);
}

/// For a macro's "(x)", the argument itself if the macro uses it only there. An
/// edit of that leaves the macro as its other users need it.
static const Expr *soleArgumentIn(const Expr &Node, const ParsedUnit &Unit) {
  const SourceManager &Manager = Unit.Context.getSourceManager();
  const Expr &Inner = *Node.IgnoreParenImpCasts();
  const SourceLocation Begin = Inner.getBeginLoc();
  const SourceLocation End = Inner.getEndLoc();
  if (!isa<ParenExpr>(Node) || !Manager.isMacroArgExpansion(Begin) ||
      !Manager.isMacroArgExpansion(End))
    return &Node;
  const SourceLocation Use =
      Manager.getImmediateExpansionRange(Begin).getBegin();
  const std::optional<Site> Parameter = Unit.Sources.spellingSite(Use);
  const std::optional<WrittenRange> Written =
      Unit.Sources.writtenRange(Inner.getSourceRange());
  if (!Parameter || !Written || Written->InMacroBody ||
      Use != Manager.getImmediateExpansionRange(End).getBegin() ||
      !Manager.getImmediateSpellingLoc(Begin).isFileID())
    return &Node;
  const Tokens &Source = Parameter->source();
  const std::optional<TokenRange> Macro =
      Source.directiveAround(Parameter->Token);
  unsigned Mentions = 0;
  for (TokenIndex At = Macro ? Macro->First : 0; Macro && At <= Macro->Last;
       ++At)
    Mentions += Source[At] == Parameter->text() ? 1 : 0;
  // One of them declares it.
  return Mentions == 2 ? &Inner : &Node;
}

void TextDraft::zeroWhenIdle(const Expr &Whole, const std::string &Flag) {
  const Expr &Node = *soleArgumentIn(Whole, Out.Unit);
  const QualType Type = Node.getType();
  const ASTContext &Context = Out.Unit.Context;
  const bool IsPlain = !Type->isDependentType() && Type->isBuiltinType() &&
                       Type->isArithmeticType() &&
                       !Context.isPromotableIntegerType(Type);
  if (IsPlain || Type->isPointerType())
    wrap(Node, "(" + Flag + " ? ", IsPlain ? " : 0)" : " : nullptr)");
  else if (Type->isBooleanType())
    wrap(Node, "(" + Flag + " && (", "))");
  else
    wrap(Node, Helpers.When + "(" + Flag + ", [&] { return ", "; })");
}

void TextDraft::assignAtWork(const BinaryOperator &Node,
                             const std::string &Flag) {
  wrap(*Node.getLHS(), Helpers.AssignIf + "(" + Flag + ", ", "");
  replace(Node.getOperatorLoc(), ",");
  wrap(*Node.getRHS(), "", ")");
}

void TextDraft::choose(const Expr &Node, const std::string &Flag,
                       const std::string &First, const std::string &Last) {
  const auto *Choice = dyn_cast<ConditionalOperator>(&Node);
  const auto *Logical = dyn_cast<BinaryOperator>(&Node);
  const auto Opening = [](const std::string &Name) {
    return Name.empty() ? "; }, [&] { return"
                        : "; }, [&](bool " + Name + ") { return";
  };
  const bool IsOr = Logical && Logical->getOpcode() == BO_LOr;
  wrap(Choice ? *Choice->getCond() : *Logical->getLHS(),
       Helpers.Either + "(" + (Flag.empty() ? "true" : Flag) +
           ", [&] { return " + (IsOr ? "!(" : ""),
       IsOr ? ")" : "");
  replace(keyOf(Node), Opening(First) + (Choice ? "" : " bool("));
  if (Choice)
    replace(Choice->getColonLoc(), Opening(Last));
  wrap(Choice ? *Choice->getFalseExpr() : *Logical->getRHS(), "",
       Choice ? "; })"
       : IsOr ? "); }, [] { return true; })"
              : "); }, [] { return false; })");
}

std::string TextDraft::declareResult(const std::string &Name, bool IsZero) {
  if (!IsZero)
    return "const auto " + Name;
  return Out.spell(Function.getReturnType().getUnqualifiedType()) + " " + Name +
         "{}";
}

} // namespace decuda::convergence

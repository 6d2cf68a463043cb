// Statements. They keep their tokens, but for the forms that C lacks.

#include "FunctionWriter.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Frontend/Assembly.h"

#include "llvm/Support/SaveAndRestore.h"

namespace decuda::opencl {
using namespace clang;

std::string FunctionWriter::lineBreak(TokenIndex At) const {
  const std::string Gap = Stream.gapBefore(At);
  const bool IsInMacro =
      Stream.macroUseAround(At).value_or(TokenRange{At}).First != At;
  return IsInMacro || !llvm::StringRef(Gap).contains('\n')
             ? " "
             : "\n" + Stream.indentation(At);
}

std::string todoComment(const Problem &Item) {
  return "// " +
         commentText("TODO(decuda): " +
                     (Item.Id ? "[" + std::string(Item.Id) + "] " : "") +
                     Item.Message + ". " + Item.Hint + ".");
}

std::string FunctionWriter::todoComments(const std::string &Break) {
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Lines;
  for (const Problem &Item : llvm::drop_begin(Result.Problems, ProblemsShown))
    Lines.insert(todoComment(Item));
  ProblemsShown = std::ssize(Result.Problems);
  std::string Text;
  for (const std::string &Line : Lines)
    Text.append(Line).append(Break);
  return Text;
}

/// Puts Value in the place of these tokens, which may be more than its own.
void FunctionWriter::replaceWith(TokenRange Range, Code Value, Code &Into) {
  if (!Value.Text && (!Value.Range || Value.Range->First != Range.First ||
                      Value.Range->Last != Range.Last))
    Value.Text = text(Value, Level::Comma);
  Value.Range = Range;
  adopt(Into, std::move(Value));
}

void FunctionWriter::statement(const Stmt *Node, Code &Into) {
  if (!Node)
    return;
  const auto *Attributed = dyn_cast<AttributedStmt>(Node);
  const Stmt &Written = Attributed ? *Attributed->getSubStmt() : *Node;
  std::optional<TokenIndex> First = Stream.at(Written.getBeginLoc());
  if (!First)
    return;
  if (isa<DeclStmt>(Node) || Attributed)
    First = Stream.withAttributes(*First);
  const TokenRange Range{*First, Stream.statementEnd(*First)};
  Whole.Here = Written.getBeginLoc();
  const auto Shown = std::exchange(ProblemsShown, std::ssize(Result.Problems));
  const auto Earlier = ProblemsShown;

  keepTogether(*Node, Range, Into);
  const std::string Comments = todoComments("\n" + Stream.indentation(*First));
  if (!Comments.empty())
    Into.Splices.push_back(Splice::wrap(Range, Comments, ""));
  // Those of the statement around it are still to be shown.
  std::rotate(Result.Problems.begin() + Shown,
              Result.Problems.begin() + Earlier, Result.Problems.end());
  ProblemsShown -= Earlier - Shown;
}

/// The statement, with what the convergence rewrite does to it.
void FunctionWriter::keepTogether(const Stmt &Node, TokenRange Range,
                                  Code &Into) {
  const Stmt *Written =
      isa<Expr>(Node) ? llvm::cast<Expr>(Node).IgnoreImplicit() : &Node;
  const auto Hoisted = Idling.Hoistings.find(Written);
  std::string Opening = "{ ";
  if (Hoisted != Idling.Hoistings.end())
    for (const auto &[Part, Name] : Hoisted->second.Parts) {
      Opening += Spelled
                     .declare(Part->getType().getUnqualifiedType(),
                              spaces(Solved.value(*Part)), Name)
                     .text() +
                 " = " + text(*Part) + "; ";
      Substitutes[Part] = Name;
    }

  if (const auto Found = Idling.Replacements.find(&Node);
      Found != Idling.Replacements.end()) {
    const auto &[Text, Kept] = Found->second;
    Into.Splices.push_back(Splice::replace(
        Range,
        Text.Before +
            (Kept ? text(bound(Whole.Layout.resultOf(Function), *Kept)) : "") +
            Text.After));
  } else {
    Scopes.push_back({&Node});
    statementParts(Node, Range, Into);
    leaveScope(Range, Into);
  }

  if (Hoisted != Idling.Hoistings.end())
    Into.Splices.push_back(Splice::wrap(Range,
                                        Opening + Hoisted->second.Rest.Before,
                                        Hoisted->second.Rest.After + " }"));
  for (const Stmt *Key : llvm::SmallSetVector<const Stmt *, 2>(
           llvm::from_range, std::array{Written, &Node}))
    for (const auto &[Before, After] : Idling.Statements.lookup(Key))
      Into.Splices.push_back(Splice::wrap(Range, Before, After));
  for (const std::string &Line : llvm::reverse(Idling.Lines[&Node]))
    Into.Splices.push_back(
        Splice::wrap(Range, Line + lineBreak(Range.First), ""));
}

void FunctionWriter::statementParts(const Stmt &Node, TokenRange Range,
                                    Code &Into) {
  const auto *If = dyn_cast<IfStmt>(&Node);
  const auto *Switch = dyn_cast<SwitchStmt>(&Node);
  const auto *While = dyn_cast<WhileStmt>(&Node);
  const auto *Do = dyn_cast<DoStmt>(&Node);
  if (const auto *Value = dyn_cast<Expr>(&Node)) {
    Code Item = expression(*Value);
    // Nothing reads what the call's reference refers to.
    if (!Item.Pointer.empty() && isa<CallExpr>(Value->IgnoreImplicit()))
      Item.Text = Item.Pointer;
    replaceWith({Range.First, Range.Last - 1}, std::move(Item), Into);
  } else if (const auto *List = dyn_cast<DeclStmt>(&Node)) {
    noteDestructors(*List);
    declaration(*List, Range, Into);
    if (Stream[Range.First - 1] == ":")
      Into.Splices.push_back(Splice::wrap(Range, "; ", ""));
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&Node)) {
    returnStatement(*Return, Range, Into);
  } else if (If && If->isConstexpr()) {
    constantIf(*If, Range, Into);
  } else if (If) {
    selection(*If, If->getInit(), If->getConditionVariableDeclStmt(),
              *If->getCond(), Range, Into);
  } else if (Switch) {
    selection(*Switch, Switch->getInit(),
              Switch->getConditionVariableDeclStmt(), *Switch->getCond(), Range,
              Into);
  } else if (const auto *For = dyn_cast<ForStmt>(&Node)) {
    forLoop(*For, Range, Into);
  } else if (const auto *Each = dyn_cast<CXXForRangeStmt>(&Node)) {
    rangeLoop(*Each, Range, Into);
  } else if (Do || (While && !While->getConditionVariable())) {
    adopt(Into, expression(Do ? *Do->getCond() : *While->getCond()));
    statement(Do ? Do->getBody() : While->getBody(), Into);
  } else if (const auto *Case = dyn_cast<CaseStmt>(&Node)) {
    for (const Expr *Label : {Case->getLHS(), Case->getRHS()})
      if (Label)
        adopt(Into, made(*Label, Whole.Values.spell(From, *Label)));
    statement(Case->getSubStmt(), Into);
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(&Node)) {
    loopHint(*Attributed, Range, Into);
  } else if (const auto *Assembly = dyn_cast<GCCAsmStmt>(&Node)) {
    if (llvm::StringRef(Assembly->getAsmString()).trim().empty())
      Into.Splices.push_back(Splice::replace(
          {Range.First, Range.Last - 1},
          "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"));
    else
      Whole.report(id::InlinePtx,
                   assemblyWarning(*Assembly, From.Out.Unit.Sources),
                   "Rewrite it in OpenCL C");
  } else if (isa<BreakStmt, ContinueStmt, GotoStmt>(Node)) {
    if (const std::string Steps = destructorsBefore(Node); !Steps.empty())
      Into.Splices.push_back(Splice::wrap(Range, "{ " + Steps, " }"));
  } else if (isa<CompoundStmt, DefaultStmt, LabelStmt, NullStmt>(Node)) {
    for (const Stmt *Child : Node.children())
      statement(Child, Into);
  } else {
    Whole.refuse("have this kind of statement", "Write it as C would have it");
  }
}

void FunctionWriter::returnStatement(const ReturnStmt &Return, TokenRange Range,
                                     Code &Into) {
  const Expr *Value = Return.getRetValue();
  if (returnAfterDestructors(Return, Range, Into))
    return;
  if (isa<CXXConstructorDecl>(Function))
    Into.Splices.push_back(
        Splice::wrap({Range.First, Range.First}, "", " " + Self));
  if (!Value)
    return;
  replaceWith({Range.First + 1, Range.Last - 1},
              bound(Whole.Layout.resultOf(Function), *Value), Into);
  if (!Value->getType()->isVoidType())
    return;
  Into.Splices.push_back(Splice::replace({Range.First, Range.First}, "{"));
  Into.Splices.push_back(
      Splice::wrap({Range.Last, Range.Last}, "", " return; }"));
}

void FunctionWriter::constantIf(const IfStmt &If, TokenRange Range,
                                Code &Into) {
  if (If.getInit() || If.getConditionVariable())
    Whole.refuse("declare a variable in 'if constexpr'", "Declare it before");
  const Stmt *Taken = If.getNondiscardedCase(Context).value_or(nullptr);
  const TokenIndex Then = Stream.closing(Range.First + 2) + 1;
  const TokenIndex First =
      Taken == If.getThen() ? Then : Stream.statementEnd(Then) + 2;
  if (!Taken) {
    const bool InBlock = llvm::is_contained<llvm::StringRef>(
                             {";", "{", "}"}, Stream[Range.First - 1]) &&
                         !Idling.Statements.contains(&If);
    Into.Splices.push_back(Splice::replace(Range, InBlock ? "" : "{}"));
    return;
  }
  statement(Taken, Into);
  Into.Splices.push_back(Splice::replace({Range.First, First - 1}, ""));
  if (const TokenIndex Last = Stream.statementEnd(First); Last < Range.Last)
    Into.Splices.push_back(Splice::replace({Last + 1, Range.Last}, ""));
  // An `else` that follows must not find an `if` in the branch.
  if (Stream[Range.Last + 1] == "else" && Stream[First] != "{")
    Into.Splices.push_back(Splice::wrap(Range, "{ ", " }"));
}

/// An if or a switch. What its header declares goes before it.
void FunctionWriter::selection(const Stmt &Node, const Stmt *Init,
                               const DeclStmt *Variable, const Expr &Condition,
                               TokenRange Range, Code &Into) {
  const TokenIndex Close = Stream.closing(Range.First + 1);
  if (!Init && !Variable) {
    replaceWith({Range.First + 2, Close - 1}, expression(Condition), Into);
  } else {
    std::string Header = "{ ";
    if (Init) {
      Code Own{.Range = TokenRange{Range.First + 2,
                                   Stream.statementEnd(Range.First + 2)}};
      statement(Init, Own);
      Header += text(Own) + " ";
    }
    if (Variable)
      Header +=
          declarationText(llvm::cast<VarDecl>(*Variable->getSingleDecl())) +
          " ";
    Into.Splices.push_back(Splice::replace(
        {Range.First, Close}, Header + Stream[Range.First].str() + " (" +
                                  text(Condition, Level::Comma) + ")"));
  }
  const auto *If = dyn_cast<IfStmt>(&Node);
  statement(If ? If->getThen() : llvm::cast<SwitchStmt>(Node).getBody(), Into);
  statement(If ? If->getElse() : nullptr, Into);
  if (Init || Variable)
    Into.Splices.push_back(Splice::wrap(Range, "", " }"));
}

void FunctionWriter::forLoop(const ForStmt &Loop, TokenRange Range,
                             Code &Into) {
  if (Loop.getConditionVariable())
    Whole.refuse("declare a variable in a loop's condition",
                 "Declare it before");
  const TokenRange Start{Range.First + 2, Stream.statementEnd(Range.First + 2)};
  Code Init{.Range = Start};
  std::string Before;
  if (const auto *List = dyn_cast_or_null<DeclStmt>(Loop.getInit())) {
    if (declaration(*List, Start, Init)) {
      Before = "{ " + text(Init) + " ";
      Init.Text = ";";
    }
  } else if (Loop.getInit()) {
    adopt(Init, expression(llvm::cast<Expr>(*Loop.getInit())));
  }
  adopt(Into, std::move(Init));
  for (const Expr *Part : {Loop.getCond(), Loop.getInc()})
    if (Part)
      adopt(Into, expression(*Part));
  statement(Loop.getBody(), Into);
  if (!Before.empty())
    Into.Splices.push_back(Splice::wrap(Range, Before, " }"));
}

/// As the language defines it, with a begin and an end.
void FunctionWriter::rangeLoop(const CXXForRangeStmt &Loop, TokenRange Range,
                               Code &Into) {
  if (Loop.getInit() || !Loop.getBeginStmt()) {
    Whole.refuse("have this kind of loop", "Write it with an index");
    return;
  }
  const std::string Break = lineBreak(Range.First);
  std::string Header = "{ ";
  {
    const llvm::SaveAndRestore Made(IsSynthetic, true);
    for (const DeclStmt *List :
         {Loop.getRangeStmt(), Loop.getBeginStmt(), Loop.getEndStmt()})
      Header +=
          declarationText(llvm::cast<VarDecl>(*List->getSingleDecl())) + Break;
    Header += "for (; " + text(*Loop.getCond()) + "; " + text(*Loop.getInc()) +
              ") { " + declarationText(*Loop.getLoopVariable());
  }
  Into.Splices.push_back(
      Splice::replace({Range.First, Stream.closing(Range.First + 1)}, Header));
  statement(Loop.getBody(), Into);
  Into.Splices.push_back(Splice::wrap(Range, "", " } }"));
}

void FunctionWriter::loopHint(const AttributedStmt &Node, TokenRange Range,
                              Code &Into) {
  const Stmt &Inner = *Node.getSubStmt();
  const TokenIndex First = Stream.at(Inner.getBeginLoc()).value_or(Range.First);
  const size_t Known = Into.Splices.size();
  keepTogether(Inner, {First, Range.Last}, Into);
  if (First > Range.First)
    Into.Splices.push_back(Splice::replace({Range.First, First - 1}, ""));
  const auto *Hint = dyn_cast<LoopHintAttr>(Node.getAttrs().front());
  const bool StartsWithLoop = llvm::none_of(
      llvm::drop_begin(Into.Splices, Known),
      [&](const Splice &Item) { return Item.Range.First == First; });
  if (!Hint || !StartsWithLoop ||
      !llvm::StringRef(Hint->getSpelling()).contains("unroll"))
    return;
  std::string Pragma =
      Hint->getState() == LoopHintAttr::Disable ? "unroll 1" : "unroll";
  if (Hint->getValue() && Hint->getState() != LoopHintAttr::Disable)
    Pragma += " " + Constants::fold(*Hint->getValue(), Context).value_or("");
  const std::string Break = lineBreak(First);
  const bool OwnsLine = Break != " " && Idling.Statements.lookup(&Node).empty();
  Into.Splices.push_back(Splice::wrap({First, Range.Last},
                                      OwnsLine ? "#pragma " + Pragma + Break
                                               : "_Pragma(\"" + Pragma + "\") ",
                                      ""));
}

} // namespace decuda::opencl

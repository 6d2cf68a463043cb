// Statements. One that fails becomes a `todo!()` under its original text.

#include "Writers.h"
#include "decuda/Edit/Origins.h"
#include "decuda/Frontend/Assembly.h"

#include "clang/AST/Attr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

std::string StatementWriter::statement(const Stmt &Node) {
  const llvm::SaveAndRestore At(Draft.Here, Unit.siteOf(Node.getBeginLoc())
                                                ? Node.getBeginLoc()
                                                : Draft.Here);
  auto Earlier = std::exchange(Draft.Failure, std::nullopt);
  const Text Comments = Draft.commentsBefore(Node.getBeginLoc());
  const size_t Reported = Draft.Result.Problems.size();
  const size_t Mutated = locals().Mutations.size();
  Text Lines = places().addedWait(Node, &DeviceFunction::WaitsBefore);
  // A block would end the scope of a `let`, so there the one around has to do.
  const bool Declares =
      isa<DeclStmt, LabelStmt, AttributedStmt>(Node) ||
      llvm::is_contained(llvm::make_second_range(locals().Late.Moved), &Node);
  Lines += Declares ? translate(Node)
                    : Draft.guardedLines([&] { return translate(Node); });
  if (Draft.Failure) {
    locals().forgetMutationsAfter(Mutated);
    Draft.Result.Problems.resize(Reported);
    Lines = Draft.reportFailure(Node.getSourceRange()) + "todo!();\n";
    for (const auto &[Variable, Statement] : locals().Late.Moved)
      if (Statement == &Node && locals().isLate(Variable))
        Lines += locals().lateDeclaration(*Variable, {"todo!()"});
    Draft.commentsBefore(Node.getEndLoc());
  }
  Draft.Failure = std::move(Earlier);
  if (const std::optional<Site> From = Unit.siteOf(Node.getBeginLoc());
      From && From->File->Path == Draft.Result.File && !Lines.empty() &&
      (!isa<CompoundStmt>(Node) || !Lines.starts_with('{')))
    Lines.insert(0, originMark(From->offset()));
  return Comments + Lines;
}

std::string StatementWriter::translate(const Stmt &Node) {
  if (std::optional<Text> Call = macroCall(Node))
    return std::move(*Call);
  if (const auto *Computed = dyn_cast<Expr>(&Node))
    return scoped([&] { return expressions().effects(*Computed); });
  switch (Node.getStmtClass()) {
  case Stmt::NullStmtClass:
    return "";
  case Stmt::CompoundStmtClass:
    if (const auto Loop = Parallel.find(&Node); Loop != Parallel.end())
      return parallelLoop(Loop->second);
    return block(Node) + "\n";
  case Stmt::AttributedStmtClass:
    return translate(*cast<AttributedStmt>(Node).getSubStmt());
  case Stmt::DeclStmtClass: {
    Text Lines;
    for (const Decl *Declared : cast<DeclStmt>(Node).decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared);
          Variable && !Draft.Failure)
        Lines += locals().declaration(*Variable);
    // A comment on its line is about a variable, and goes where that does.
    if (const auto *First =
            dyn_cast<VarDecl>(*cast<DeclStmt>(Node).decl_begin());
        Lines.empty() && locals().isLate(First))
      locals().Locals[First].Comment =
          Draft.takeTrailingComment(Node.getEndLoc());
    else if (Lines.empty())
      Lines = Draft.takeTrailingComment(Node.getEndLoc());
    return Lines;
  }
  case Stmt::IfStmtClass: {
    Text Lines = scoped([&] { return branch(cast<IfStmt>(Node)); });
    const VarDecl *Variable = locals().Late.Declaring.lookup(&Node);
    if (!locals().isLate(Variable))
      return Lines;
    Code Value(llvm::StringRef(Lines).drop_back(), Level::Block);
    Value.Inferred = Value.Exact;
    return locals().lateDeclaration(*Variable, Value);
  }
  case Stmt::SwitchStmtClass:
    return scoped([&] { return switchStatement(cast<SwitchStmt>(Node)); });
  case Stmt::WhileStmtClass: {
    const auto &Loop = cast<WhileStmt>(Node);
    return conditionLoop(Loop.getConditionVariable(), Loop.getCond(),
                         *Loop.getBody(), nullptr);
  }
  case Stmt::DoStmtClass:
    return doLoop(cast<DoStmt>(Node));
  case Stmt::ForStmtClass:
    return scoped([&] { return forLoop(cast<ForStmt>(Node)); });
  case Stmt::CXXForRangeStmtClass:
    return scoped([&] { return rangeLoop(cast<CXXForRangeStmt>(Node)); });
  case Stmt::BreakStmtClass:
  case Stmt::ContinueStmtClass:
    return jump(Node);
  case Stmt::GotoStmtClass:
    return gotoStatement(cast<GotoStmt>(Node));
  case Stmt::LabelStmtClass:
    return statement(*cast<LabelStmt>(Node).getSubStmt());
  case Stmt::ReturnStmtClass:
    return returnStatement(cast<ReturnStmt>(Node));
  case Stmt::CXXTryStmtClass:
    return scoped([&] { return tryStatement(cast<CXXTryStmt>(Node)); });
  case Stmt::GCCAsmStmtClass: {
    const auto &Assembly = cast<GCCAsmStmt>(Node);
    if (Assembly.getAsmString().empty())
      return "core::sync::atomic::compiler_fence("
             "core::sync::atomic::Ordering::SeqCst);\n";
    if (std::optional<Text> Lines = cycleCounter(Assembly))
      return std::move(*Lines);
    return Draft.Function->hasAttr<CUDADeviceAttr>() || Draft.OnDevice
               ? Draft
                     .fail(assemblyWarning(Assembly, Unit.Out.Unit.Sources),
                           id::InlinePtx,
                           "Rewrite it in Rust, with the support crate's "
                           "functions")
                     .text()
               : Draft.fail("inline assembly").text();
  }
  default:
    return Draft.fail("this kind of statement").text();
  }
}

std::optional<std::string>
StatementWriter::cycleCounter(const GCCAsmStmt &Node) {
  if (llvm::StringRef(Node.getAsmString()).trim(" \t\n;") != "rdtsc" ||
      Node.getNumOutputs() != 2 || Node.getOutputConstraint(0) != "=a" ||
      Node.getOutputConstraint(1) != "=d")
    return std::nullopt;
  Draft.Result.IsUnsafe = true;
  Draft.allow("unused_assignments");
  const Text Name = locals().temporary("cycles");
  Text Lines = "let " + Name + " = core::arch::x86_64::_rdtsc();\n";
  for (const auto [Index, Half] : llvm::enumerate(Node.outputs()))
    Lines += places().store(
        expressions().expression(*Half), Half->getType(),
        expressions().convertNumber(
            castTo({Index == 0 ? Name : "(" + Name + " >> 32)"}, "u32"),
            Context.UnsignedIntTy, Half->getType()));
  return Lines;
}

std::string StatementWriter::sequence(Statements All) {
  if (llvm::any_of(All, llvm::IsaPred<LabelStmt>))
    return labelled(All);
  Text Lines;
  bool IsReached = true;
  bool IsSurelyReached = true;
  while (!All.empty()) {
    const Statements Group =
        All.take_front(std::max<size_t>(macros().countStatements(All), 1));
    All = All.drop_front(Group.size());
    const Stmt *Next = Group.back();
    if (!IsReached && isa<ReturnStmt, BreakStmt, ContinueStmt>(Group.front()))
      continue;
    const Text Own =
        Group.size() == 1 ? statement(*Next) : macroStatements(Group);
    if (!IsSurelyReached && !isa<NullStmt>(Next) && !Own.empty())
      Draft.allow("unreachable_code");
    Lines += Own;
    if (All.empty())
      break;
    IsSurelyReached &= !isa<BreakStmt, ContinueStmt, GotoStmt>(Next) &&
                       !neverFinishes(Next, Context, Certainty::Perhaps);
    IsReached &= IsSurelyReached || !neverFinishes(Next, Context);
  }
  return Lines;
}

std::string StatementWriter::macroStatements(Statements Group) {
  const Text Comments = Draft.commentsBefore(Group.front()->getBeginLoc());
  Text Lines;
  // A statement whose argument fails is flagged on its own.
  if (!Draft.succeeds([&] {
        Lines = Draft.guardedLines([&] {
          return macros().replace(Group, [&] { return sequence(Group); });
        });
      })) {
    const llvm::SaveAndRestore Plain(macros().IsInside, true);
    Lines = sequence(Group);
  }
  return Comments + Lines;
}

std::string StatementWriter::scoped(llvm::function_ref<Text()> Inside) {
  const size_t Outer = locals().Visible.size();
  Text Lines = Inside();
  locals().Visible.resize(Outer);
  return Lines;
}

std::string StatementWriter::contents(const Stmt &Node) {
  const auto *Block = dyn_cast<CompoundStmt>(&Node);
  if (!Block || Parallel.contains(Block))
    return sequence({&Node});
  if (std::optional<Text> Call; Node.getBeginLoc().isMacroID()) {
    const Text Guarded = Draft.guardedLines(
        [&] { return (Call = macroCall(Node)).value_or(""); });
    if (Call)
      return Guarded;
  }
  const Text Lines = sequence({Block->body_begin(), Block->body_end()});
  return Lines + Draft.commentsBefore(Block->getRBracLoc());
}

std::string StatementWriter::block(const Stmt &Node) {
  return braced(scoped([&] { return contents(Node); }));
}

std::string StatementWriter::branch(const IfStmt &Node) {
  Text Setup = Node.getInit() ? statement(*Node.getInit()) : "";
  if (const VarDecl *Declared = Node.getConditionVariable())
    Setup += locals().declaration(*Declared);
  const auto Finish = [&](const Text &Lines) {
    return Setup.empty() ? Lines : braced(Setup + Lines) + "\n";
  };
  if (const std::optional<const Stmt *> Chosen = chosenBranch(Node, Context)) {
    // The comments of a branch go with it.
    if (*Chosen != Node.getThen() && !isa<NullStmt>(Node.getThen()))
      Draft.commentsBefore(Node.getThen()->getEndLoc());
    const Text Lines =
        *Chosen ? scoped([&] { return contents(**Chosen); }) : "";
    Draft.commentsBefore(Node.getEndLoc());
    const bool HasScope =
        contains<DeclStmt>(*Chosen) ||
        llvm::any_of(locals().Late.Moved, [&](const auto &Moved) {
          return mentions(*Chosen, Moved.first);
        });
    return Finish(HasScope ? braced(Lines) + "\n" : Lines);
  }
  if (isa<NullStmt>(Node.getThen()))
    if (const auto Check = assertion(*Node.getCond(), Node.getElse()))
      return Finish(*Check);

  const Stmt *Then = Node.getThen();
  const Stmt *Else = Node.getElse();
  const Code Condition = Draft.guarded([&] {
    Code All = expressions().truth(*Node.getCond());
    while (const IfStmt *Inner = Else ? nullptr : loneBranch(*Then)) {
      Code More;
      if (Inner->getElse() || !Draft.succeeds([&] {
            More = expressions().truth(*Inner->getCond());
          }))
        break;
      Draft.commentsBefore(Inner->getBeginLoc());
      All = Code(infix(All.Exact, "&&", More.Exact));
      Then = Inner->getThen();
    }
    return All;
  });
  const Text First = block(*Then);
  const Text Lines = "if " + Condition.text() + " " + First;
  if (!Else) {
    if (const auto *Block = dyn_cast<CompoundStmt>(Then);
        afterOriginMark(llvm::StringRef(First).substr(2)).starts_with("if ") &&
        (!Block || Block->size() == 1) &&
        !llvm::StringRef(First).contains("} else "))
      Draft.allow("clippy::collapsible_if");
    if (First == "{}")
      Draft.allow("clippy::needless_ifs");
    return Finish(Lines + "\n");
  }
  if (const IfStmt *Inner = loneBranch(*Else)) {
    Draft.commentsBefore(Inner->getBeginLoc());
    Else = Inner;
  }
  const Text Other = scoped([&] { return contents(*Else); });
  if (Other.empty())
    return Finish(Lines + "\n");
  return Finish(Lines + " else " +
                (isa<IfStmt>(Else) &&
                         !chosenBranch(*cast<IfStmt>(Else), Context) &&
                         afterOriginMark(Other).starts_with("if ")
                     ? Other
                     : braced(Other) + "\n"));
}

const IfStmt *StatementWriter::loneBranch(const Stmt &Body) const {
  const auto *Block = dyn_cast<CompoundStmt>(&Body);
  const auto *Inner = dyn_cast<IfStmt>(
      Block && Block->size() == 1 ? Block->body_front() : &Body);
  if (!Inner || Inner->getInit() || Inner->getConditionVariable() ||
      chosenBranch(*Inner, Context) || isa<NullStmt>(Inner->getThen()) ||
      (Inner->getBeginLoc().isMacroID() && !macros().IsInside) ||
      locals().Late.Declaring.contains(Inner) ||
      !places().addedWait(*Inner, &DeviceFunction::WaitsBefore).empty() ||
      Draft.hasComment(Body.getBeginLoc(), Inner->getBeginLoc()) ||
      Draft.hasComment(Inner->getEndLoc(), Body.getEndLoc()))
    return nullptr;
  return Inner;
}

std::string StatementWriter::returnStatement(const ReturnStmt &Node) {
  const Expr *Given = Node.getRetValue();
  const QualType Type = Draft.Function->getReturnType();
  const bool IsFinal = FinalReturns.contains(&Node);
  if (isa<CXXConstructorDecl>(Draft.Function))
    return leave("this");
  if (Type->isVoidType()) {
    const Text Steps = Given ? expressions().effects(*Given) : "";
    return Steps + leave(Draft.Function->isMain() ? "0" : "", IsFinal);
  }
  if (!Given)
    return leave(constants().zero(Type).plain().Text, IsFinal);
  // A local variable moves out, as it would with the return value optimisation.
  const auto *Made = dyn_cast<CXXConstructExpr>(&unwrapped(*Given));
  const VarDecl *Moved =
      Made && Made->getConstructor()->isCopyOrMoveConstructor()
          ? variableIn(Made->getArg(0))
          : nullptr;
  auto *const Known = locals().Locals.find(Moved);
  if (Known != locals().Locals.end() &&
      Known->second.Holds == LocalWriter::Local::Value &&
      Context.hasSameUnqualifiedType(Moved->getType(), Type) &&
      !contains<CXXTryStmt>(Draft.Function->getBody()))
    return leave(locals().variable(*Moved).text(), IsFinal);
  return leave(
      Draft.guarded([&] { return objects().initializer(*Given, Type); })
          .plain()
          .Text,
      IsFinal);
}

std::string StatementWriter::leave(const Text &Value, bool IsFinal) {
  if (llvm::any_of(Enclosures, [](const Enclosure &Around) {
        return Around.What == Enclosure::Closure;
      }))
    return "return Some(" + (Value.empty() ? "()" : Value) + ");\n";
  if (IsFinal)
    return Value.empty() ? "" : Value + "\n";
  return Value.empty() ? "return;\n" : "return " + Value + ";\n";
}

std::optional<std::string> StatementWriter::assertion(const Expr &Condition,
                                                      const Stmt *Otherwise) {
  const auto *Call = dyn_cast_or_null<CallExpr>(Otherwise);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || Callee->getNameAsString() != "__assert_fail")
    return std::nullopt;
  const auto *Spelled =
      dyn_cast<StringLiteral>(Call->getArg(0)->IgnoreParenImpCasts());
  if (!Spelled)
    return std::nullopt;
  Text Quoted;
  for (const char Byte : Spelled->getBytes()) {
    if (Byte == '"' || Byte == '\\')
      Quoted += '\\';
    Quoted += llvm::isPrint(Byte) ? Byte : '?';
  }
  Draft.NeedsRunTime = true;
  return library("decuda::check::assert!(") +
         expressions().truth(Condition).text() + ", \"" + Quoted + "\");\n";
}

} // namespace decuda::rust

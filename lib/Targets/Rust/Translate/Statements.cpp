// Statements. One that fails becomes a `todo!()` under its original text.

#include "Writer.h"

#include "clang/AST/Attr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

std::string Writer::statement(const Stmt &Node) {
  const llvm::SaveAndRestore At(
      Here, Unit.siteOf(Node.getBeginLoc()) ? Node.getBeginLoc() : Here);
  auto Earlier = std::exchange(Failure, std::nullopt);
  const Text Comments = asidesBefore(Node.getBeginLoc());
  const size_t Reported = Result.Problems.size();
  const size_t Mutated = Mutations.size();
  Text Lines = addedWait(Node, &DeviceFunction::WaitsBefore);
  Lines += translate(Node);
  if (Failure) {
    forgetMutationsAfter(Mutated);
    Result.Problems.resize(Reported);
    Lines = reportFailure(Node.getSourceRange()) + "todo!();\n";
    asidesBefore(Node.getEndLoc());
  }
  Failure = std::move(Earlier);
  return Comments + Lines;
}

std::string Writer::translate(const Stmt &Node) {
  if (const auto *Computed = dyn_cast<Expr>(&Node))
    return scoped([&] { return effects(*Computed); });
  switch (Node.getStmtClass()) {
  case Stmt::NullStmtClass:
    return "";
  case Stmt::CompoundStmtClass:
    return block(Node) + "\n";
  case Stmt::AttributedStmtClass:
    return translate(*cast<AttributedStmt>(Node).getSubStmt());
  case Stmt::DeclStmtClass: {
    Text Lines;
    for (const Decl *Declared : cast<DeclStmt>(Node).decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared);
          Variable && !Failure)
        Lines += declaration(*Variable);
    return Lines;
  }
  case Stmt::IfStmtClass:
    return scoped([&] { return branch(cast<IfStmt>(Node)); });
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
    return Function->hasAttr<CUDADeviceAttr>() || OnDevice
               ? fail("inline PTX runs only on NVIDIA GPUs", id::InlinePtx,
                      "Rewrite it in Rust, with the support crate's functions")
                     .text()
               : fail("inline assembly").text();
  }
  default:
    return fail("this kind of statement").text();
  }
}

std::string Writer::sequence(Statements All) {
  if (llvm::any_of(All, llvm::IsaPred<LabelStmt>))
    return labelled(All);
  Text Lines;
  for (const Stmt *Next : All)
    Lines += statement(*Next);
  return Lines;
}

std::string Writer::scoped(llvm::function_ref<Text()> Inside) {
  const size_t Outer = Visible.size();
  Text Lines = Inside();
  Visible.resize(Outer);
  return Lines;
}

std::string Writer::contents(const Stmt &Node) {
  const auto *Block = dyn_cast<CompoundStmt>(&Node);
  if (!Block)
    return sequence({&Node});
  const Text Lines = sequence({Block->body_begin(), Block->body_end()});
  return Lines + asidesBefore(Block->getRBracLoc());
}

std::string Writer::block(const Stmt &Node) {
  return braced(scoped([&] { return contents(Node); }));
}

std::string Writer::branch(const IfStmt &Node) {
  Text Setup = Node.getInit() ? statement(*Node.getInit()) : "";
  if (const VarDecl *Declared = Node.getConditionVariable())
    Setup += declaration(*Declared);
  const auto Finish = [&](const Text &Lines) {
    return Setup.empty() ? Lines : braced(Setup + Lines) + "\n";
  };
  if (const std::optional<const Stmt *> Chosen =
          Node.getNondiscardedCase(Context))
    return Finish(*Chosen ? block(**Chosen) + "\n" : "");
  if (isa<NullStmt>(Node.getThen()))
    if (const auto Check = assertion(*Node.getCond(), Node.getElse()))
      return Finish(*Check);

  Text Lines = "if " + truth(*Node.getCond()).text() + " ";
  Lines += block(*Node.getThen());
  const Stmt *Else = Node.getElse();
  if (!Else)
    return Finish(Lines + "\n");
  const Text Other = scoped([&] { return contents(*Else); });
  return Finish(Lines + " else " +
                (isa<IfStmt>(Else) && Other.starts_with("if ")
                     ? Other
                     : braced(Other) + "\n"));
}

std::string Writer::returnStatement(const ReturnStmt &Node) {
  const Expr *Given = Node.getRetValue();
  const QualType Type = Function->getReturnType();
  LastReturn.clear();
  if (isa<CXXConstructorDecl>(Function))
    return leave("this");
  if (Type->isVoidType()) {
    const Text Steps = Given ? effects(*Given) : "";
    return Steps + leave(Function->isMain() ? "0" : "");
  }
  if (!Given)
    return leave(zero(Type).plain().Text);
  // A local variable moves out, as it would with the return value optimisation.
  const auto *Made = dyn_cast<CXXConstructExpr>(&unwrapped(*Given));
  const VarDecl *Moved =
      Made && Made->getConstructor()->isCopyOrMoveConstructor()
          ? variableIn(Made->getArg(0))
          : nullptr;
  auto *const Known = Locals.find(Moved);
  if (Known != Locals.end() && Known->second.Holds == Local::Value &&
      Context.hasSameUnqualifiedType(Moved->getType(), Type) &&
      !contains<CXXTryStmt>(Function->getBody()))
    return leave(Known->second.Name);
  return leave(initializer(*Given, Type).plain().Text);
}

std::string Writer::leave(const Text &Value) {
  if (llvm::any_of(Enclosures, [](const Enclosure &Around) {
        return Around.What == Enclosure::Closure;
      }))
    return "return Some(" + (Value.empty() ? "()" : Value) + ");\n";
  const Text Line = Value.empty() ? "return;\n" : "return " + Value + ";\n";
  LastReturn = Failure ? "" : Line;
  return Line;
}

std::optional<std::string> Writer::assertion(const Expr &Condition,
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
  NeedsRunTime = true;
  return library("decuda::check::assert!(") + truth(Condition).text() + ", \"" +
         Quoted + "\");\n";
}

} // namespace decuda::rust

// `throw`, `try` and `catch`, on Rust's unwinding.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"

#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

std::string StatementWriter::tryStatement(const CXXTryStmt &Node) {
  const bool Returns = contains<ReturnStmt>(Node.getTryBlock());
  Enclosures.push_back({.What = Enclosure::Closure});
  const Text Body = scoped([&] { return contents(*Node.getTryBlock()); });
  Enclosures.pop_back();

  const llvm::SaveAndRestore Handled(Thrown, locals().temporary("thrown"));
  Text Handlers;
  bool CatchesAll = false;
  for (const unsigned Index : llvm::seq(Node.getNumHandlers())) {
    CatchesAll = !Node.getHandler(Index)->getExceptionDecl();
    Handlers += (Index > 0 ? " else " : "") +
                scoped([&] { return handler(*Node.getHandler(Index)); });
  }
  if (!CatchesAll)
    Handlers += " else " + braced(Thrown + ".rethrow();\n");
  const Text Caught = Text("Err(") +
                      (Node.getHandler(0)->getExceptionDecl() ? "mut " : "") +
                      Thrown + ")";
  const Text Attempt = library("decuda::exception::attempt(|| ") +
                       braced(Body + (Returns ? "None\n" : "")) + ")";
  if (!Returns)
    return "if let " + Caught + " = " + Attempt + " " +
           braced(Handlers + "\n") + "\n";
  const Text Value = locals().temporary("result");
  return "match " + Attempt + " " +
         braced("Ok(Some(" + Value + ")) => " + braced(leave(Value)) +
                "\nOk(None) => {}\n" + Caught + " => " +
                braced(Handlers + "\n") + "\n") +
         "\n";
}

std::string StatementWriter::handler(const CXXCatchStmt &Node) {
  const VarDecl *Caught = Node.getExceptionDecl();
  if (!Caught)
    return block(*Node.getHandlerBlock());
  const QualType Type = Caught->getType().getNonReferenceType();
  const Text Spelled = types().type(Type);
  const Text Test =
      Spelled == library("decuda::exception::Exception")
          ? "standard(\"" + qualifiedName(*Type->getAsRecordDecl()) + "\")"
          : "get::<" + Spelled + ">()";
  const Text Name = locals().declare(*Caught, LocalWriter::Local::Pointer).Name;
  return "if let Some(" + Name + ") = " + Thrown + "." + Test + " " +
         block(*Node.getHandlerBlock());
}

Code StatementWriter::throwExpression(const CXXThrowExpr &Node) {
  const Expr *Given = Node.getSubExpr();
  Draft.NeedsRunTime = true;
  if (!Given)
    return Thrown.empty() ? Draft.fail("a 'throw' outside its handler")
                          : Code(Thrown + ".rethrow()");
  if (const CXXRecordDecl *Class = Given->getType()->getAsCXXRecordDecl();
      Class && Unit.isOwn(*Class) && Class->getNumBases() > 0)
    Draft.warn(id::UnsupportedCode,
               "in Rust a handler for a base class does not catch '" +
                   qualifiedName(*Class) + "'",
               "Catch it by its own type");
  return {library("decuda::exception::throw(") +
          expressions().value(*Given).text() + ")"};
}

} // namespace decuda::rust

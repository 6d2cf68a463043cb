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
  const Text Caught =
      Text("Err(") + (Node.getHandler(0)->getExceptionDecl() ? "mut " : "") +
      (llvm::StringRef(Handlers).contains(Thrown + ".") ? Thrown : "_") + ")";
  const bool Ends = neverFinishes(Node.getTryBlock(), Context);
  const Text Attempt = library("decuda::exception::attempt(|| ") +
                       braced(Body + (Returns && !Ends ? "None\n" : "")) + ")";
  if (Returns && Ends)
    Draft.allow("clippy::needless_return");
  if (!Returns && Caught == "Err(_)")
    return "if " + Attempt + ".is_err() " + Handlers + "\n";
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
  locals().declare(*Caught, LocalWriter::Local::Pointer);
  const Text Name = locals().binding(*Caught);
  return "if let Some(" + Name + ") = " + Thrown + "." + Test + " " +
         block(*Node.getHandlerBlock());
}

Code StatementWriter::throwExpression(const CXXThrowExpr &Node) {
  const Expr *Given = Node.getSubExpr();
  Draft.NeedsRunTime = true;
  if (!Given)
    return Thrown.empty() ? Draft.fail("a 'throw' outside its handler")
                          : Code(Thrown + ".rethrow()");
  const Text Value = expressions().value(*Given).text();
  // A handler for a base class gets that part of the object.
  std::vector<std::pair<Text, const CXXRecordDecl *>> Parts = {
      {"thrown", Given->getType()->getAsCXXRecordDecl()}};
  std::vector<Text> Bases;
  for (size_t Index = 0; Index < Parts.size(); ++Index) {
    const auto [Path, Class] = Parts[Index];
    if (!Class || !Unit.isOwn(*Class))
      continue;
    const size_t Before = Parts.size();
    for (const TypeWriter::Slot &Part : types().slotsOf(*Class))
      if (Part.Base) {
        const Text Member = Path + "." + Part.Name;
        Parts.emplace_back(isDroppedByHand(*Class, *Part.Base, Unit)
                               ? "(*" + Member + ")"
                               : Member,
                           Part.Base->getType()->getAsCXXRecordDecl());
        Bases.push_back("&raw mut " + Parts.back().first);
      }
    if (Parts.size() - Before < Class->getNumBases())
      Draft.warn(id::UnsupportedCode,
                 "in Rust a handler for an empty base class does not catch '" +
                     qualifiedName(*Class) + "'",
                 "Catch it by its own type");
  }
  if (Bases.empty())
    return {library("decuda::exception::throw(") + Value + ")"};
  return {library("decuda::exception::throw_derived(") + Value +
          ", |thrown| vec![" + listOf(Bases) + "])"};
}

} // namespace decuda::rust

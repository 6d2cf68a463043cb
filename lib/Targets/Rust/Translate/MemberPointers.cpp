// Pointers to members. One to a field is its offset, and one to a method is a
// pointer to a function that takes the object's address first.

#include "Writers.h"

namespace decuda::rust {
using namespace clang;

std::string TypeWriter::memberPointerType(const MemberPointerType &Pointer) {
  const auto *Signature = Pointer.getPointeeType()->getAs<FunctionProtoType>();
  if (!Signature)
    return "Option<usize>";
  const QualType Class =
      Context.getCanonicalTagType(Pointer.getMostRecentCXXRecordDecl());
  std::vector<QualType> Parameters = {
      Context.getPointerType(Signature->isConst() ? Class.withConst() : Class)};
  llvm::append_range(Parameters, Signature->param_types());
  FunctionProtoType::ExtProtoInfo Plain;
  Plain.Variadic = Signature->isVariadic();
  return pointerType(
      Context.getFunctionType(Signature->getReturnType(), Parameters, Plain));
}

Code CallWriter::memberPointer(const UnaryOperator &Node) {
  const ValueDecl &Member =
      *cast<DeclRefExpr>(Node.getSubExpr()->IgnoreParens())->getDecl();
  if (!Unit.isOwn(Member) || isa<IndirectFieldDecl>(Member))
    return Draft.fail("a pointer to this member");
  if (const auto *Field = dyn_cast<FieldDecl>(&Member)) {
    types().type(Field->getType());
    return {"Some(core::mem::offset_of!(" +
            Draft.reference(*Field->getParent()) + ", " +
            legalName(fieldName(*Field)) + "))"};
  }
  const auto &Method = cast<CXXMethodDecl>(Member);
  const Text Function =
      Method.isVirtual() && Unit.mayBeDerived(*Method.getParent())
          ? virtualCaller(Method)
          : functionPath(Method);
  // A method that takes `&self` is called just as one that takes a pointer.
  Draft.Result.IsUnsafe = Draft.NeedsUnsafeBlock = true;
  return {"core::mem::transmute::<*const (), " + types().type(Node.getType()) +
          ">(" + Function + " as *const ())"};
}

Code CallWriter::pointedMember(const BinaryOperator &Node) {
  const bool IsConst = isConst(Node.getType(), Context);
  const Code Object = places().address(objectOf(*Node.getLHS()), IsConst);
  const Code Offset = method(expressions().value(*Node.getRHS()), "unwrap");
  return places().dereference(
      method(method(Object, "byte_add", Offset.text()),
             "cast::<" + types().type(Node.getType()) + ">"),
      Node.getType());
}

Code CallWriter::pointedCall(const CallExpr &Node,
                             const BinaryOperator &Access) {
  const Expr &Pointer = *Access.getRHS();
  const auto *Signature =
      Pointer.getType()->getPointeeType()->castAs<FunctionProtoType>();
  Draft.Result.IsUnsafe = Draft.NeedsRunTime = true;
  const Text Target = method(expressions().value(Pointer), "unwrap").text();
  const Code Object =
      places().address(objectOf(*Access.getLHS()), Signature->isConst());
  std::vector<Text> Values =
      arguments({Node.getArgs(), Node.getNumArgs()}, Signature);
  Values.insert(Values.begin(), Object.plain().Text);
  return result({Target + "(" + listOf(Values) + ")"},
                Signature->getReturnType());
}

} // namespace decuda::rust

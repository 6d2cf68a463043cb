// Closures around functions, for the library's algorithms and for pointers.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// The operator() that an algorithm has been instantiated with.
const FunctionDecl *usedCallOperator(const CXXRecordDecl &Class) {
  const FunctionDecl *Found = nullptr;
  for (const NamedDecl *Member :
       Class.lookup(Class.getASTContext().DeclarationNames.getCXXOperatorName(
           OO_Call))) {
    if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Member)) {
      for (const FunctionDecl *Instance : Template->specializations())
        Found = Instance->isUsed() ? Instance : Found;
    } else if (const auto *Plain = dyn_cast<FunctionDecl>(Member);
               Plain && (!Found || Plain->isUsed())) {
      Found = Plain;
    }
  }
  return Found;
}

} // namespace

const Expr *CallWriter::standIn(Code Meaning, QualType Type) {
  const Expr *Node = new (Context)
      OpaqueValueExpr(Draft.Here, Type.getNonReferenceType(),
                      Type->isReferenceType() ? VK_LValue : VK_PRValue);
  expressions().Settled[Node] = std::move(Meaning);
  return Node;
}

Code CallWriter::wrapper(const FunctionDecl &Callee) {
  std::vector<Text> Parameters;
  std::vector<const Expr *> Values;
  for (const ParmVarDecl *Parameter : Callee.parameters()) {
    const QualType Type = Parameter->getType();
    const Text Name = locals().temporary("argument");
    Parameters.push_back(Name + ": " + types().type(Type));
    Values.push_back(
        standIn(Type->isReferenceType()
                    ? places().dereference({Name}, Type->getPointeeType())
                    : Code(Name),
                Type));
  }
  const QualType Returned = Callee.getReturnType();
  const Code Call = Unit.isOwn(Callee)
                        ? invoke(Callee, nullptr, arguments(Values, nullptr))
                        : libraries().libraryCall({standIn({}, Returned),
                                                   &Callee, nullptr, Values});
  return {"|" + listOf(Parameters) + "| " +
              (Returned->isReferenceType()
                   ? places().address(
                         Call, isConst(Returned->getPointeeType(), Context))
                   : Call)
                  .text(),
          Level::Assignment};
}

Code CallWriter::callable(const Expr &Node) {
  const QualType Type = Node.getType();
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  const auto *Named = dyn_cast<DeclRefExpr>(Node.IgnoreParenImpCasts());
  const FunctionDecl *Callee = Class   ? usedCallOperator(*Class)
                               : Named ? Named->getDecl()->getAsFunction()
                                       : nullptr;
  const auto *Signature = (Callee                  ? Callee->getType()
                           : Type->isPointerType() ? Type->getPointeeType()
                                                   : Type)
                              ->getAs<FunctionProtoType>();
  if (!Signature)
    return Draft.fail("this function object");

  const bool IsOwn = Callee && Unit.isOwn(*Callee);
  const bool HasState =
      !Callee || (Class && (IsOwn ? receiverOf(cast<CXXMethodDecl>(*Callee),
                                               Unit) != Receiver::None
                                  : !Class->isEmpty()));
  Text Setup;
  Code Object;
  if (HasState) {
    const Text Value = objects().owned(Node).text();
    Object = {locals().temporary("function")};
    Object.IsPlace = true;
    Setup = Text("let ") + (Callee && !Signature->isConst() ? "mut " : "") +
            Object.text() + " = " + Value + ";\n";
  }
  std::vector<Text> Parameters;
  std::vector<const Expr *> Values;
  for (const QualType Wanted : Signature->param_types()) {
    const Text Name = locals().temporary(Parameters.empty() ? "a" : "b");
    const QualType Plain = Wanted.getNonReferenceType();
    const bool IsWritten =
        Wanted->isReferenceType() && !Plain.isConstQualified();
    Code Given = places().dereference({Name}, Context.VoidTy);
    // The elements may have another type, and their pointer may be const.
    if (IsWritten)
      Given = places().dereference(castTo({Name}, types().type(Wanted)), Plain);
    else if (!numberType(Plain, Context).empty())
      Given = {library("decuda::number::convert::<") + types().type(Plain) +
               ">(*" + Name + ")"};
    else if (Wanted->isReferenceType())
      Given.Pointer = {};
    else if (!isCopy(Plain, Unit))
      Given = method(Given, "clone");
    Parameters.push_back(Name);
    Values.push_back(standIn(std::move(Given), Wanted));
  }
  const QualType Returned = Signature->getReturnType();
  Code Call;
  if (!Callee)
    Call = result({Object.text() + ".unwrap()(" +
                   listOf(arguments(Values, Signature)) + ")"},
                  Returned);
  else if (IsOwn)
    Call = result(invoke(*Callee, HasState ? &Object : nullptr,
                         arguments(Values, Signature)),
                  Returned);
  else
    Call = libraries().libraryCall(
        {standIn({}, Returned), Callee,
         HasState ? standIn(Object, Context.getLValueReferenceType(Type))
                  : nullptr,
         Values});
  Draft.Result.IsUnsafe = true;
  return after(Setup, {(HasState ? "move |" : "|") + listOf(Parameters) + "| " +
                           Call.text(),
                       Level::Assignment});
}

} // namespace decuda::rust

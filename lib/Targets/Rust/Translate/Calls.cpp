// Calls of the project's own functions, and the way to the library's.

#include "Writer.h"

#include "decuda/Analysis/Matching.h"

#include "clang/AST/ASTLambda.h"
#include "clang/Basic/Builtins.h"

namespace decuda::rust {
using namespace clang;

Code Writer::call(const CallExpr &Node) {
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(&Node))
    return launch(*Launch);
  llvm::ArrayRef<const Expr *> Values(Node.getArgs(), Node.getNumArgs());
  const Expr &Named = *Node.getCallee();
  const FunctionDecl *Callee = Node.getDirectCallee();
  if (isa<CXXPseudoDestructorExpr>(Named.IgnoreParens()))
    return {"()"};
  if (!Callee) {
    if (!Named.getType()->isFunctionPointerType())
      return fail("a call through a pointer to a member");
    Result.IsUnsafe = NeedsRunTime = true;
    const auto *Signature =
        Named.getType()->getPointeeType()->getAs<FunctionProtoType>();
    const Text Target = method(value(Named), "unwrap").text();
    return result({Target + "(" + listOf(arguments(Values, Signature)) + ")"},
                  Node.getCallReturnType(Context));
  }
  if (std::optional<Code> Plain = intrinsic(Node, *Callee))
    return std::move(*Plain);

  if (!Callee->hasPrototype() && !Callee->isDefined() &&
      !Callee->getBuiltinID() &&
      (originOf(Unit.Out.Unit, *Callee) == Origin::Project ||
       (isUndeclared(*Callee) &&
        originOf(Unit.Out.Unit, *Callee) != Origin::Cuda)))
    Callee = &Unit.prototypeFor(Node);

  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  const auto *Member = dyn_cast<MemberExpr>(Named.IgnoreParenImpCasts());
  const Expr *Object = Member ? Member->getBase() : nullptr;
  if (Method && isa<CXXOperatorCallExpr>(Node))
    Object = Values.consume_front();
  if (Method && Method->isTrivial() && Values.size() == 1)
    return trivialAssignment(Node, *Object, *Values[0]);
  if (isa<CXXDestructorDecl>(Callee)) {
    Result.IsUnsafe = true;
    return method(address(objectOf(*Object), false), "drop_in_place");
  }
  if (!Unit.isOwn(*Callee))
    return libraryCall({&Node, Callee, Object, Values});
  if (isa<CXXConversionDecl>(Callee) && Method->getParent()->isLambda())
    return Method->getParent()->isGenericLambda()
               ? fail("a pointer to a generic lambda")
               : functionPointer(*Method->getParent()->getLambdaCallOperator());
  if (Method && Method->isVirtual() && !(Member && Member->hasQualifier()) &&
      Unit.mayBeDerived(*Method->getParent()) &&
      const_cast<CXXMethodDecl *>(Method)->getDevirtualizedMethod(
          Object, false) != Method)
    return fail("a call of a virtual function");

  const auto *Signature = Callee->getType()->getAs<FunctionProtoType>();
  if (!Object || receiverOf(*Method, Unit) == Receiver::None) {
    const Text First = Object ? effects(*Object) : "";
    return result(
        after(First, invoke(*Callee, nullptr, arguments(Values, Signature))),
        Callee->getReturnType());
  }
  Code Place = objectOf(*Object);
  if (receiverOf(*Method, Unit) == Receiver::Reference &&
      (!Method->isConst() || llvm::any_of(Values, [&](const Expr *Value) {
        return Value->HasSideEffects(Context) || lendsMutably(*Value);
      })))
    Place = unborrowed(Place, *Object, Values);
  return result(invoke(*Callee, &Place, arguments(Values, Signature)),
                Callee->getReturnType());
}

std::optional<Code> Writer::intrinsic(const CallExpr &Node,
                                      const FunctionDecl &Callee) {
  switch (Callee.getBuiltinID()) {
  case Builtin::BImove:
  case Builtin::BImove_if_noexcept:
  case Builtin::BIforward:
  case Builtin::BIas_const:
  case Builtin::BI__builtin_expect:
    return expression(*Node.getArg(0));
  case Builtin::BIaddressof:
  case Builtin::BI__builtin_addressof:
    return address(*Node.getArg(0),
                   isConst(Node.getType()->getPointeeType(), Context));
  case Builtin::BI__builtin_assume_aligned:
    return convertPointer(value(*Node.getArg(0)), Node.getArg(0)->getType(),
                          Node.getType());
  case Builtin::BI__builtin_assume:
  case Builtin::BI__builtin_prefetch:
  case Builtin::BI__builtin_va_end:
    return Code("()");
  case Builtin::BI__builtin_va_start:
  case Builtin::BI__builtin_c23_va_start:
    Result.IsUnsafe = true;
    return Code(library("decuda::variadic::start(") +
                value(*Node.getArg(0)).text() + ", " + VariableArguments + ")");
  case Builtin::BI__builtin_va_copy:
    Result.IsUnsafe = true;
    return method(value(*Node.getArg(0)), "copy_from",
                  value(*Node.getArg(1)).text() + ", 1");
  case Builtin::BI__builtin_unreachable:
    return Code("unreachable!()");
  default:
    return std::nullopt;
  }
}

Code Writer::invoke(const FunctionDecl &Callee, const Code *Object,
                    std::vector<Text> Arguments) {
  NeedsRunTime = true;
  const FunctionDecl *Definition = Callee.getDefinition();
  const FunctionDecl &Fullest = Definition ? *Definition : Callee;
  if (Fullest.isVariadic() &&
      originOf(Unit.Out.Unit, Fullest) != Origin::System) {
    std::vector<Text> Rest;
    for (const Text &Value :
         llvm::drop_begin(Arguments, Fullest.getNumParams()))
      Rest.push_back(library("decuda::variadic::argument(") + Value + ")");
    Arguments.resize(Fullest.getNumParams());
    Arguments.push_back("&[" + listOf(Rest) + "]");
  }
  if (!Fullest.isVariadic() && Arguments.size() != Fullest.getNumParams())
    return fail("a call that does not match its function");
  type(Callee.getReturnType());
  for (const ParmVarDecl *Parameter : Fullest.parameters())
    type(Parameter->getType());
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const Receiver Form = Object ? receiverOf(*Method, Unit) : Receiver::None;
  if (Form == Receiver::Reference) {
    if (!Method->isConst())
      mutate(*Object);
    return method(*Object, reference(Callee), listOf(Arguments));
  }
  if (Form == Receiver::Pointer)
    Arguments.insert(Arguments.begin(),
                     address(*Object, Method->isConst()).plain().Text);
  return {functionPath(Callee) + "(" + listOf(Arguments) + ")"};
}

std::vector<std::string> Writer::arguments(llvm::ArrayRef<const Expr *> Values,
                                           const FunctionProtoType *Signature) {
  std::vector<Text> All;
  for (const auto [Index, Value] : llvm::enumerate(Values)) {
    const bool IsNamed = Signature && Index < Signature->getNumParams();
    if (Signature && !IsNamed && Context.getTypeSize(Value->getType()) > 64)
      fail("a variable argument of this size");
    All.push_back(
        IsNamed
            ? initializer(*Value, Signature->getParamType(Index)).plain().Text
            : value(*Value).text());
  }
  return All;
}

Code Writer::objectOf(const Expr &Whole) {
  if (!Whole.getType()->isPointerType())
    return expression(Whole);
  const Expr &Object = unwrapped(Whole);
  if (isa<CXXThisExpr>(Object))
    return thisObject();
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&Object)) {
    if (Cast->getCastKind() == CK_NoOp)
      return objectOf(*Cast->getSubExpr());
    if (!Cast->path_empty())
      return baseOf(objectOf(*Cast->getSubExpr()), *Cast);
  }
  return dereference(value(Whole), Whole.getType()->getPointeeType());
}

Code Writer::result(const Code &Call, QualType Type) {
  if (!Type->isReferenceType())
    return Call;
  Code Place = dereference(Call, Type->getPointeeType());
  Place.Discarded = Call.text() + ";\n";
  return Place;
}

std::string Writer::functionPath(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  return (Method ? reference(*Method->getParent()) + "::" : "") +
         reference(Callee);
}

Code Writer::functionPointer(const FunctionDecl &Callee) {
  const Text Type = functionType(*Callee.getType()->castAs<FunctionType>());
  const bool IsRust =
      Unit.isOwn(Callee) && originOf(Unit.Out.Unit, Callee) != Origin::System;
  const Code Target = IsRust ? Code(functionPath(Callee)) : wrapper(Callee);
  Code Pointer("Some(" + castTo(Target, Type).text() + ")");
  Pointer.Inferred = {"Some(" + Target.text() + ")"};
  return Pointer;
}

Code Writer::trivialAssignment(const Expr &Node, const Expr &Target,
                               const Expr &Source) {
  const QualType Type = Source.getType();
  const Code Place = objectOf(Target);
  type(Type);
  Text Steps;
  if (isCopy(Type, Unit)) {
    Steps = store(Place, Type.getUnqualifiedType(), value(Source));
  } else {
    // Rust's own assignment would run the destructor of the old value.
    Result.IsUnsafe = true;
    Steps = library("core::ptr::copy(") + address(Source, true).plain().Text +
            ", " + address(Place, false).plain().Text + ", 1);\n";
  }
  return assigned(Node, Steps, Place, Target);
}

Code Writer::assigned(const Expr &Node, const Text &Steps, const Code &Place,
                      const Expr &Target) {
  NeedsRunTime = true;
  Code Whole;
  if (&Node == Discarding)
    Whole.Discarded = Steps;
  else if (changesState(Target))
    Whole = fail("the result of this assignment");
  else
    Whole = dereference(after(Steps, address(Place, false)), Context.VoidTy);
  return Whole;
}

} // namespace decuda::rust

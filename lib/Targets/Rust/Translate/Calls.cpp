// Calls of the project's own functions, and the way to the library's.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"

#include "clang/AST/ASTLambda.h"
#include "clang/Basic/Builtins.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace decuda::rust {
using namespace clang;

Code CallWriter::call(const CallExpr &Node) {
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(&Node))
    return launch(*Launch);
  llvm::ArrayRef<const Expr *> Values(Node.getArgs(), Node.getNumArgs());
  const Expr &Named = *Node.getCallee();
  const FunctionDecl *Callee = Node.getDirectCallee();
  if (isa<CXXPseudoDestructorExpr>(Named.IgnoreParens()))
    return {"()"};
  if (const auto *Access = dyn_cast<BinaryOperator>(Named.IgnoreParens());
      Access && Access->isPtrMemOp() &&
      Access->getRHS()->getType()->isMemberFunctionPointerType())
    return pointedCall(Node, *Access);
  if (!Callee) {
    if (!Named.getType()->isFunctionPointerType())
      return Draft.fail("this kind of call");
    Draft.Result.IsUnsafe = Draft.NeedsRunTime = true;
    Code Pointer = expressions().value(Named);
    QualType Called = Named.getType()->getPointeeType();
    // In old C, only the call says what the function takes.
    if (Called->isFunctionNoProtoType() && !Values.empty()) {
      Called = Context.getFunctionType(
          Node.getCallReturnType(Context),
          llvm::map_to_vector(
              Values, [](const Expr *Value) { return Value->getType(); }),
          {});
      Pointer = expressions().convertPointer(Pointer, Named.getType(),
                                             Context.getPointerType(Called));
    }
    const auto *Signature = Called->getAs<FunctionProtoType>();
    const Text Target = method(Pointer, "unwrap").text();
    return result({Target + "(" + listOf(arguments(Values, Signature)) + ")"},
                  Node.getCallReturnType(Context));
  }
  if (std::optional<Code> Plain = intrinsic(Node, *Callee))
    return std::move(*Plain);

  std::vector<const Expr *> Converted;
  // In old C, a float reaches its function as a double, and a char as an int.
  const FunctionDecl *Definition = Callee->getDefinition();
  const bool IsOldStyle =
      Definition && !Context.getLangOpts().CPlusPlus &&
      !Definition->hasWrittenPrototype() &&
      Definition->getNumParams() == Values.size() &&
      llvm::any_of(Definition->parameters(), [](const ParmVarDecl *Parameter) {
        return Parameter->isKNRPromoted();
      });
  const bool IsUnknown = !Callee->hasPrototype() && !Definition &&
                         !Callee->getBuiltinID() &&
                         (originOf(Unit.Out.Unit, *Callee) == Origin::Project ||
                          (isUndeclared(*Callee) &&
                           originOf(Unit.Out.Unit, *Callee) != Origin::Cuda));
  if (IsOldStyle || IsUnknown) {
    Callee = IsOldStyle ? Definition : &Unit.prototypeFor(Node);
    Converted = Values;
    for (const auto [Value, Parameter] :
         llvm::zip(Converted, Callee->parameters())) {
      const QualType From = Value->getType();
      const QualType To = Parameter->getType();
      const Code Given = expressions().value(*Value);
      Value = standIn(From->isRecordType() ? Given
                      : From->isPointerType() && To->isPointerType()
                          ? expressions().convertPointer(Given, From, To)
                          : expressions().convertNumber(Given, From, To),
                      To);
    }
    Values = Converted;
  }

  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  const auto *Member = dyn_cast<MemberExpr>(Named.IgnoreParenImpCasts());
  const Expr *Object = Member ? Member->getBase() : nullptr;
  if (Method && isa<CXXOperatorCallExpr>(Node))
    Object = Values.consume_front();
  if (Method && Method->isTrivial() && Values.size() == 1)
    return trivialAssignment(Node, *Object, *Values[0]);
  if (virtualCallee(Node) && Unit.isOwn(*Callee) &&
      Unit.mayBeDerived(*Method->getParent()))
    return virtualCall(Node, *Object, Values);
  if (isa<CXXDestructorDecl>(Callee)) {
    Draft.Result.IsUnsafe = true;
    return method(places().address(objectOf(*Object), false), "drop_in_place");
  }
  if (!Unit.isOwn(*Callee))
    return libraries().libraryCall({&Node, Callee, Object, Values});
  if (isa<CXXConversionDecl>(Callee) && Method->getParent()->isLambda())
    return Method->getParent()->isGenericLambda()
               ? Draft.fail("a pointer to a generic lambda")
               : functionPointer(*Method->getParent()->getLambdaCallOperator());

  if (!Object || receiverOf(*Method, Unit) == Receiver::None) {
    const Text First = Object ? expressions().effects(*Object) : "";
    return result(
        after(First, invoke(*Callee, nullptr, arguments(Values, *Callee))),
        Callee->getReturnType());
  }
  Code Place = objectOf(*Object);
  if (receiverOf(*Method, Unit) == Receiver::Reference &&
      (!Method->isConst() || llvm::any_of(Values, [&](const Expr *Value) {
        return Value->HasSideEffects(Context) || lendsMutably(*Value);
      })))
    Place = places().unborrowed(Place, *Object, Values);
  return result(invoke(*Callee, &Place, arguments(Values, *Callee)),
                Callee->getReturnType());
}

std::optional<Code> CallWriter::intrinsic(const CallExpr &Node,
                                          const FunctionDecl &Callee) {
  switch (Callee.getBuiltinID()) {
  case Builtin::BImove:
  case Builtin::BImove_if_noexcept:
  case Builtin::BIforward:
  case Builtin::BIas_const:
  case Builtin::BI__builtin_expect:
    return expressions().expression(*Node.getArg(0));
  case Builtin::BIaddressof:
  case Builtin::BI__builtin_addressof:
    return places().address(*Node.getArg(0),
                            isConst(Node.getType()->getPointeeType(), Context));
  case Builtin::BI__builtin_assume_aligned:
    return expressions().convertPointer(expressions().value(*Node.getArg(0)),
                                        Node.getArg(0)->getType(),
                                        Node.getType());
  case Builtin::BI__builtin_assume:
  case Builtin::BI__builtin_prefetch:
  case Builtin::BI__builtin_va_end:
    return Code("()");
  case Builtin::BI__builtin_va_start:
  case Builtin::BI__builtin_c23_va_start:
    Draft.Result.IsUnsafe = true;
    return Code(library("decuda::variadic::start(") +
                expressions().value(*Node.getArg(0)).text() + ", " +
                locals().VariableArguments + ")");
  case Builtin::BI__builtin_va_copy:
    Draft.Result.IsUnsafe = true;
    return method(expressions().value(*Node.getArg(0)), "copy_from",
                  expressions().value(*Node.getArg(1)).text() + ", 1");
  case Builtin::BI__builtin_unreachable:
    return Code("unreachable!()");
  default:
    return std::nullopt;
  }
}

Code CallWriter::invoke(const FunctionDecl &Callee, const Code *Object,
                        std::vector<Text> Arguments) {
  Draft.NeedsRunTime = true;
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
    return Draft.fail("a call that does not match its function");
  types().type(Callee.getReturnType());
  for (const ParmVarDecl *Parameter : Fullest.parameters())
    types().type(Parameter->getType());
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const Receiver Form = Object ? receiverOf(*Method, Unit) : Receiver::None;
  if (Form == Receiver::Reference) {
    if (!Method->isConst())
      locals().mutate(*Object);
    places().lend(*Object);
    return method(*Object, Draft.reference(Callee), listOf(Arguments));
  }
  if (Form == Receiver::Pointer)
    Arguments.insert(Arguments.begin(),
                     places().address(*Object, Method->isConst()).plain().Text);
  return {functionPath(Callee) + "(" + listOf(Arguments) + ")"};
}

std::vector<std::string>
CallWriter::arguments(llvm::ArrayRef<const Expr *> Values,
                      const FunctionProtoType *Signature) {
  std::vector<Text> All;
  for (const auto [Index, Value] : llvm::enumerate(Values)) {
    const bool IsNamed = Signature && Index < Signature->getNumParams();
    if (Signature && !IsNamed && Context.getTypeSize(Value->getType()) > 64)
      Draft.fail("a variable argument of this size");
    All.push_back(IsNamed
                      ? objects()
                            .initializer(*Value, Signature->getParamType(Index))
                            .plain()
                            .Text
                      : expressions().value(*Value).text());
  }
  return All;
}

std::vector<std::string>
CallWriter::arguments(llvm::ArrayRef<const Expr *> Values,
                      const FunctionDecl &Callee) {
  const auto *Signature = Callee.getType()->getAs<FunctionProtoType>();
  std::vector<const Expr *> Given = Values;
  for (const auto [Index, Value] : llvm::enumerate(Given))
    if (Unit.borrows(Callee, Index)) {
      const QualType Referent =
          Signature->getParamType(Index).getNonReferenceType();
      // It stands as the address of itself, which is what gets passed.
      const bool IsConst = Referent.isConstQualified();
      Value = standIn(pointee(places().borrow(*Value, IsConst), IsConst),
                      Context.getLValueReferenceType(Referent));
    }
  return arguments(Given, Signature);
}

Code CallWriter::objectOf(const Expr &Whole) {
  if (!Whole.getType()->isPointerType())
    return expressions().expression(Whole);
  const Expr &Object = unwrapped(Whole);
  if (isa<CXXThisExpr>(Object))
    return declarations().thisObject();
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&Object)) {
    if (Cast->getCastKind() == CK_NoOp)
      return objectOf(*Cast->getSubExpr());
    if (!Cast->path_empty())
      return types().baseOf(objectOf(*Cast->getSubExpr()), *Cast);
  }
  return places().dereference(expressions().value(Whole),
                              Whole.getType()->getPointeeType());
}

Code CallWriter::result(const Code &Call, QualType Type) {
  if (!Type->isReferenceType())
    return Call;
  Code Place = places().dereference(Call, Type->getPointeeType());
  Place.Discarded = Call.text() + ";\n";
  return Place;
}

std::string CallWriter::functionPath(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  return (Method ? Draft.reference(*Method->getParent()) + "::" : "") +
         Draft.reference(Callee);
}

Code CallWriter::functionPointer(const FunctionDecl &Callee) {
  const Text Type =
      types().functionType(*Callee.getType()->castAs<FunctionType>());
  const bool IsRust =
      Unit.isOwn(Callee) && originOf(Unit.Out.Unit, Callee) != Origin::System;
  const Code Target = IsRust ? Code(functionPath(Callee)) : wrapper(Callee);
  Code Pointer("Some(" + castTo(Target, Type).text() + ")");
  Pointer.Inferred = {"Some(" + Target.text() + ")"};
  return Pointer;
}

Code CallWriter::trivialAssignment(const Expr &Node, const Expr &Target,
                                   const Expr &Source) {
  const QualType Type = Source.getType();
  Code Place = objectOf(Target);
  // C++ lets a temporary of a class be assigned to.
  if (!Place.IsPlace && !Draft.Failure)
    Place = places().dereference(places().address(Place, false),
                                 Type.getUnqualifiedType());
  types().type(Type);
  Text Steps;
  if (isCopy(Type, Unit)) {
    Steps = places().store(Place, Type.getUnqualifiedType(),
                           expressions().value(Source));
  } else {
    // Rust's own assignment would run the destructor of the old value.
    Draft.Result.IsUnsafe = true;
    Steps = library("core::ptr::copy(") +
            places().address(Source, true).plain().Text + ", " +
            places().address(Place, false).plain().Text + ", 1);\n";
  }
  return assigned(Node, Steps, Place, Target);
}

Code CallWriter::assigned(const Expr &Node, const Text &Steps,
                          const Code &Place, const Expr &Target) {
  Draft.NeedsRunTime = true;
  Code Whole;
  if (&Node == expressions().Discarding)
    Whole.Discarded = Steps;
  else if (changesState(Target))
    Whole = Draft.fail("the result of this assignment");
  else
    Whole = places().dereference(after(Steps, places().address(Place, false)),
                                 Context.VoidTy);
  return Whole;
}

} // namespace decuda::rust

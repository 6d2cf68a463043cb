// Closures around functions, for the library's algorithms and for pointers.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"

#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"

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

/// The type of the copy that the library keeps of an argument.
QualType keptType(const Expr &Value, const ASTContext &Context) {
  return Context.getAdjustedParameterType(Value.getType()).getUnqualifiedType();
}

/// What std::invoke does, converted to Returned unless that is null or void.
ExprResult buildInvocation(Sema &Actions, Expr *Function,
                           llvm::MutableArrayRef<Expr *> Values,
                           QualType Returned, SourceLocation At) {
  const Sema::SFINAETrap Quiet(Actions);
  const QualType Type = Function->getType();
  ExprResult Call = Function;
  if (Type->isMemberPointerType() && !Values.empty()) {
    Expr *Object = Values.consume_front();
    Call = Actions.CreateBuiltinBinOp(
        At, Object->getType()->isPointerType() ? BO_PtrMemI : BO_PtrMemD,
        Object, Function);
  }
  if (Call.isUsable() && !Type->isMemberDataPointerType())
    Call = Actions.BuildCallExpr(nullptr, Call.get(), At, Values, At);
  if (!Call.isUsable() || Returned.isNull() || Returned->isVoidType())
    return Call;
  return Actions.PerformCopyInitialization(
      InitializedEntity::InitializeResult(At, Returned), At, Call);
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
    // Only what it is bound to tells whether a call reads or changes it.
    if (isStandard(Type, "_Bind")) {
      Draft.allow("unused_mut");
      Draft.allow("unused_variables");
    }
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
      Draft.allow("clippy::unnecessary_cast");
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
                         arguments(Values, *Callee)),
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

std::string CallWriter::relay(QualType Function,
                              llvm::ArrayRef<QualType> Parameters,
                              QualType Returned) {
  const auto StandIn = [&](const Text &Name, QualType Type, bool Unwraps) {
    Code Given(Name);
    Given.IsLoaded = true;
    if (Type->isReferenceType())
      Given = places().dereference({Name}, Type->getPointeeType());
    if (const QualType Plain = Type.getNonReferenceType();
        Unwraps && isStandard(Plain, "reference_wrapper")) {
      const QualType Referent =
          templateArgumentsOf(*Plain->getAsRecordDecl())[0].getAsType();
      Given = places().dereference(Code(Given.Exact), Referent);
      Type = Context.getLValueReferenceType(Referent);
    }
    auto *Node = const_cast<Expr *>(standIn(std::move(Given), Type));
    if (Type->isRValueReferenceType())
      Node->setValueKind(VK_XValue);
    return Node;
  };
  const Text Own = locals().temporary("function");
  std::vector<Text> Names;
  std::vector<Expr *> Values;
  for (const QualType Type : Parameters)
    Values.push_back(
        StandIn(Names.emplace_back(locals().temporary("argument")), Type,
                Values.empty() && Function->isMemberPointerType()));
  Sema &Actions = Unit.Out.Unit.Sema;
  const ExprResult Call = buildInvocation(
      Actions, StandIn(Own, Context.getLValueReferenceType(Function), true),
      Values, Returned, Draft.Here);
  Actions.PerformPendingInstantiations();
  if (!Call.isUsable())
    return Draft.fail("this function object").text();
  const Expr &Made = *Call.get();
  const Text Body =
      Returned.isNull()
          ? (Made.isGLValue()
                 ? places().address(Made, isConst(Made.getType(), Context))
                 : expressions().value(Made))
                .text()
      : Returned->isVoidType() ? braced(expressions().effects(Made))
                               : objects().initializer(Made, Returned).text();
  return "|" + (llvm::StringRef(Body).contains(Own) ? Own : "_") + ", " +
         tupleOf(Names) + "| " + Body;
}

Code CallWriter::invocation(const Expr *Binder,
                            llvm::ArrayRef<const Expr *> Values) {
  std::vector<const Expr *> All(Values.begin(), Values.end());
  if (Binder) {
    const Code Object = objectOf(*Binder);
    const auto *Signature =
        templateArgumentsOf(*Binder->getBestDynamicClassType())[0]
            .getAsType()
            ->castAs<FunctionProtoType>();
    const auto Kept = [&](const llvm::Twine &Field, QualType Type) {
      Code Place = partOf(Object, Field);
      if (isStandard(Type, "reference_wrapper")) {
        Type = templateArgumentsOf(*Type->getAsRecordDecl())[0].getAsType();
        Place =
            places().dereference(places().load(Place, Context.VoidPtrTy), Type);
      }
      return standIn(Place, Context.getLValueReferenceType(Type));
    };
    All = {Kept(".function", Signature->getReturnType())};
    for (const auto [Index, Type] : llvm::enumerate(Signature->param_types()))
      if (isStandard(Type, "_Bind"))
        return Draft.fail("a 'std::bind' inside another");
      else if (isStandard(Type, "_Placeholder"))
        All.push_back(Values[templateArgumentsOf(*Type->getAsRecordDecl())[0]
                                 .getAsIntegral()
                                 .getZExtValue() -
                             1]);
      else
        All.push_back(Kept(".arguments." + llvm::Twine(Index), Type));
    // Each must be worked out once.
    if (changesState(*Binder) || llvm::any_of(Values, [&](const Expr *Value) {
          return llvm::count(All, Value) != 1 && changesState(*Value);
        }))
      return Draft.fail("this call of a 'std::bind'");
  }
  std::vector<Expr *> Given;
  for (const Expr *Value : llvm::drop_begin(All))
    Given.push_back(const_cast<Expr *>(Value));
  Sema &Actions = Unit.Out.Unit.Sema;
  const ExprResult Call = buildInvocation(Actions, const_cast<Expr *>(All[0]),
                                          Given, {}, Draft.Here);
  Actions.PerformPendingInstantiations();
  return Call.isUsable() ? expressions().expression(*Call.get())
                         : Draft.fail("this function object");
}

Code CallWriter::keptFunction(const Expr &Node, const CXXRecordDecl &Class) {
  const auto *Signature =
      templateArgumentsOf(Class)[0].getAsType()->castAs<FunctionProtoType>();
  const QualType Type = keptType(Node, Context);
  const CXXRecordDecl *Object = Type->getAsCXXRecordDecl();
  if (Object && declaresSameEntity(Object, &Class))
    return objects().owned(Node);
  // Copies may as well share an object that no call changes.
  const bool IsShared = Object && Object->isLambda() && !isCopy(Type, Unit);
  if (IsShared && !Object->getLambdaCallOperator()->isConst())
    return Draft.fail("a std::function of a mutable lambda that holds objects");
  if (Object && !IsShared && !isCopy(Type, Unit))
    // This defines the copy constructor, through which it is cloned.
    objects().forwarded(
        Type, standIn(pointee({"_"}, true),
                      Context.getLValueReferenceType(Type.withConst())));
  const Text Kept = objects().owned(Node).text();
  return {"<" + types().type(Context.getCanonicalTagType(&Class)) + ">::" +
          (IsShared ? "shared("
           : Object ? "new("
                    : "of_pointer(") +
          Kept + ", " +
          relay(Type, Signature->getParamTypes(), Signature->getReturnType()) +
          ")"};
}

Code CallWriter::task(llvm::ArrayRef<const Expr *> Values) {
  const Expr &Function = *Values.consume_front();
  const Text Kept = objects().owned(Function).text();
  std::vector<Text> Arguments;
  std::vector<QualType> Types;
  for (const Expr *Value : Values) {
    Arguments.push_back(objects().owned(*Value).text());
    Types.push_back(keptType(*Value, Context));
  }
  return {listOf({Kept, tupleOf(Arguments),
                  relay(keptType(Function, Context), Types, {})})};
}

} // namespace decuda::rust

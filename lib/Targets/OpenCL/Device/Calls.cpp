// Calls of the project's functions, and those of the C and C++ libraries that
// need more than a rule.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

/// Keeps the call's parentheses and layout if each argument is written there.
Code FunctionWriter::assemble(const Expr &Node, const std::string &Callee,
                              std::vector<Code> Arguments,
                              std::vector<std::string> Added) {
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange())};
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const std::optional<TokenRange> Name =
      Call && Call->getStmtClass() == Stmt::CallExprClass
          ? Stream.rangeOf(Call->getCallee()->getSourceRange())
          : std::nullopt;
  bool IsInSight =
      !IsSynthetic && Item.Range && Name && Stream[Name->Last + 1] == "(";
  TokenIndex Next = IsInSight ? Name->Last + 2 : 0;
  for (const Code &Argument : Arguments) {
    IsInSight = IsInSight && Argument.Range && Argument.Range->First == Next;
    Next = IsInSight ? Argument.Range->Last + 2 : 0;
  }
  if (!IsInSight || Next != Item.Range->Last + (Arguments.empty() ? 0 : 1)) {
    std::vector<std::string> All;
    for (const Code &Argument : Arguments)
      All.push_back(text(Argument));
    llvm::append_range(All, Added);
    return made(Node, Callee + "(" + llvm::join(All, ", ") + ")");
  }
  if (Name->First != Name->Last || Stream[Name->First] != Callee)
    Item.Splices.push_back(Splice::replace(*Name, Callee));
  const std::string Tail =
      (Arguments.empty() ? "" : ", ") + llvm::join(Added, ", ");
  for (Code &Argument : Arguments)
    adopt(Item, std::move(Argument), Level::Binary);
  if (!Added.empty())
    Item.Splices.push_back(
        Splice::wrap({Item.Range->Last, Item.Range->Last}, Tail, ""));
  return Item;
}

Code FunctionWriter::projectCall(const Expr &Node, const CallParts &Call,
                                 const FunctionDecl &Callee) {
  const std::string Flag = Idling.Flags.lookup(&Node);
  const Slots Unknowns = Solved.signatureAt(Node);
  // The rewrite that keeps threads together cannot see into another unit.
  if (Source &Other = Whole.sourceOf(Callee);
      &Other != &From && mayBeSkipped(Node, Function))
    if (const DeviceFunction *Facts = Other.Code.find(&Callee);
        Facts && Facts->Waits != Team::None)
      Whole.report(
          id::Divergence,
          "'" + Callee.getNameAsString() +
              "' of another file has a barrier or warp operation, and some "
              "threads may skip this call",
          "Let every thread make the call, or define the function in a header");
  Lowered &Target = Whole.lower(Callee, spaces(Unknowns), !Flag.empty());
  // So it stands in the file before what its arguments call.
  Result.Callees.insert(&Target);
  std::vector<Code> Arguments;
  if (Call.Object)
    Arguments.push_back(Call.Object->getType()->isPointerType()
                            ? expression(*Call.Object)
                            : reference(*Call.Object));
  for (const auto [Parameter, Argument] :
       llvm::zip(Callee.parameters(), Call.Arguments))
    Arguments.push_back(bound(Whole.Layout.typeOf(*Parameter), *Argument));
  std::vector<std::string> Added = hiddenArguments(Target.Needs);
  if (!Flag.empty())
    Added.push_back(Flag);
  const std::string Name = Whole.callTo(Target, Added);
  Code Item = assemble(Node, Name, std::move(Arguments), std::move(Added));
  return Whole.Layout.resultOf(Callee)->isReferenceType()
             ? dereferenced(Node, Item)
             : Item;
}

std::string FunctionWriter::callText(Lowered &Target,
                                     std::vector<std::string> Arguments) {
  llvm::append_range(Arguments, hiddenArguments(Target.Needs));
  const std::string Name = Whole.callTo(Target, Arguments);
  return Name + "(" + llvm::join(Arguments, ", ") + ")";
}

Code FunctionWriter::indirectCall(const Expr &Node, const CallParts &Call) {
  Lowered &Target =
      Whole.dispatcher(From, Node, spaces(Solved.signatureAt(Node)));
  const Expr &First =
      *(Call.Object ? Call.Object : llvm::cast<CallExpr>(Node).getCallee());
  std::vector<std::string> Arguments = {text(
      First.getType()->isPointerType() ? expression(First) : reference(First))};
  const auto *Type = Call.Callee
                         ? Call.Callee->getType()->castAs<FunctionProtoType>()
                         : pointedCallee(Node);
  for (const auto [Parameter, Argument] :
       llvm::zip(Type->param_types(), Call.Arguments))
    Arguments.push_back(text(bound(Parameter, *Argument)));
  const Code Item = made(Node, callText(Target, std::move(Arguments)));
  return Type->getReturnType()->isReferenceType() ? dereferenced(Node, Item)
                                                  : Item;
}

/// Whether C has a value where C++ has a reference.
bool FunctionWriter::yieldsCopy(const CallExpr &Call) {
  if (isIndirect(Call))
    return false;
  if (const FunctionDecl *Callee = Whole.definitionOf(Call.getDirectCallee());
      Callee && !isPlainCopy(*Callee))
    return !Whole.Layout.resultOf(*Callee)->isReferenceType();
  return !partsOfCall(Call).Object && Call.getType().isConstQualified();
}

/// The C library's assert is a macro, which is known by what it calls.
std::optional<Code> FunctionWriter::assertion(const Expr &Node) {
  const auto *Choice = isa<ParenExpr>(Node)
                           ? dyn_cast<ConditionalOperator>(*Node.child_begin())
                           : nullptr;
  const auto *Failure =
      Choice ? dyn_cast<CallExpr>(Choice->getFalseExpr()->IgnoreImplicit())
             : nullptr;
  const FunctionDecl *Callee = Failure ? Failure->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier() ||
      Callee->getName() != "__assert_fail")
    return std::nullopt;
  const Expr *Condition = Choice->getCond();
  if (const auto *Cast = dyn_cast<CXXStaticCastExpr>(Condition))
    Condition = Cast->getSubExpr();
  Result.Needs.Status = true;
  Whole.include({"decuda/trap.clh"});
  const std::string Test = text(*Condition);
  return made(Node, "decuda_assert(decuda_status, " +
                        (llvm::StringRef(Test).contains('{') ? "(" + Test + ")"
                                                             : Test) +
                        ")");
}

std::optional<Code> FunctionWriter::standardCall(const Expr &Node,
                                                 const CallParts &Call) {
  const FunctionDecl &Callee = *Call.Callee;
  const llvm::StringRef Name = Callee.getIdentifier() ? Callee.getName() : "";
  if (Name == "printf" && !Call.Arguments.empty())
    return print(llvm::cast<CallExpr>(Node));
  // In a function for both sides, the call is the host's.
  if (Callee.isExternC() &&
      llvm::is_contained({"malloc", "free", "clock"}, Name)) {
    std::vector<std::string> Arguments;
    for (const Expr *Argument : Call.Arguments)
      Arguments.push_back(text(*Argument));
    return made(Node, portableCall(Name, std::move(Arguments)));
  }
  if (Name == "__builtin_expect" || Name == "__builtin_assume_aligned")
    return standingFor(Node, operand(*Call.Arguments[0]));
  if (Name == "__builtin_assume" || Name == "__builtin_unreachable" ||
      Name == "__assume")
    return made(Node, "(void)0", Level::Unary);
  if (isStandard(&Callee, "swap") && Call.Arguments.size() == 2) {
    const Expr &One = *Call.Arguments[0];
    const Expr &Other = *Call.Arguments[1];
    if (One.getType()->isArrayType())
      return std::nullopt;
    // The addresses come first, since an index may depend on what is swapped.
    const QualType Pointer = Context.getPointerType(One.getType());
    const std::string First = temporary(Pointer, Solved.address(One), "first");
    const std::string Second =
        temporary(Pointer, Solved.address(Other), "second");
    const std::string Held =
        temporary(One.getType(), Solved.value(One), "held");
    return made(Node, "(" + First + " = " + text(address(One)) + ", " + Second +
                          " = " + text(address(Other)) + ", " + Held + " = *" +
                          First + ", *" + First + " = *" + Second + ", *" +
                          Second + " = " + Held + ")");
  }
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  if (!Call.Object || !isStandard(Method->getParent(), "array"))
    return std::nullopt;
  const FieldDecl &Field = **Method->getParent()->field_begin();
  const ConstantArrayType *Array =
      Context.getAsConstantArrayType(Field.getType());
  const std::string Elements =
      text(*Call.Object, Level::Postfix) +
      (Call.Object->getType()->isPointerType() ? "->" : ".") +
      Field.getNameAsString();
  if (Callee.getOverloadedOperator() == OO_Subscript)
    return made(Node, Elements + "[" + text(*Call.Arguments[0]) + "]");
  if (!Array || !llvm::is_contained<llvm::StringRef>(
                    {"data", "begin", "end", "size"}, Name))
    return std::nullopt;
  const std::string Size = std::to_string(Array->getZExtSize()) + "UL";
  return made(Node, Name == "size"  ? Size
                    : Name == "end" ? "(" + Elements + " + " + Size + ")"
                                    : Elements);
}

Code FunctionWriter::call(const Expr &Node) {
  const CallParts Call = partsOfCall(Node);
  const auto Refuse = [&](const std::string &What, const char *Hint) {
    Whole.refuse(What, Hint);
    return Code{.Range = Stream.rangeOf(Node.getSourceRange())};
  };
  if (Node.containsErrors() || Node.isInstantiationDependent())
    return unsupported(Node);
  if (isa<CUDAKernelCallExpr>(Node))
    return Refuse(
        "launch a kernel",
        "Launch it from the host, or call its body as a device function");
  if (isIndirect(Node))
    return indirectCall(Node, Call);
  const auto *Destructor = dyn_cast_or_null<CXXDestructorDecl>(Call.Callee);
  if (Destructor && doesNothing(*Destructor))
    return made(Node, "(void)" + text(*Call.Object, Level::Unary),
                Level::Unary);
  if (const auto *Written = dyn_cast<CallExpr>(&Node))
    if (const auto *Scalar = dyn_cast<CXXPseudoDestructorExpr>(
            Written->getCallee()->IgnoreParens()))
      return made(Node, "(void)" + text(*Scalar->getBase(), Level::Unary),
                  Level::Unary);
  if (!Call.Callee)
    return Refuse("call through a pointer to a member",
                  "Pass a function object, or switch on a number");
  if (const auto *Method = dyn_cast<CXXConversionDecl>(Call.Callee);
      Method && Method->getParent()->isLambda())
    return Refuse("turn a lambda into a pointer", "Make it a function");
  if (isPlainCopy(*Call.Callee) && Call.Object) {
    const Expr &Target = *Call.Object;
    Code Place =
        Target.getType()->isPointerType()
            ? dereferenced(Target, expression(Target))
        : isa<MaterializeTemporaryExpr>(Target.IgnoreParenImpCasts()) ||
                Target.IgnoreParenImpCasts()->isPRValue()
            ? dereferenced(Target, address(Target))
            : operand(Target);
    Code Value = operand(*Call.Arguments[0]);
    Code Item{.Range = Stream.rangeOf(Node.getSourceRange()),
              .Binds = Level::Binary};
    if (!spells(Node.getExprLoc(), "=") || !Place.Range || !Value.Range)
      return made(Node, text(Place) + " = " + text(Value), Level::Binary);
    adopt(Item, std::move(Place));
    adopt(Item, std::move(Value));
    return Item;
  }

  const FunctionDecl *Definition = Whole.definitionOf(Call.Callee);
  // What is computed at compile time may recurse, or come from a library.
  const bool MayFold = Call.Callee->isConstexpr() ||
                       (Call.Callee->getBuiltinID() &&
                        Call.Callee->getName().starts_with("__builtin"));
  if (const auto Value =
          MayFold ? Constants::fold(Node, Context) : std::nullopt)
    return made(Node, *Value);
  if (Definition)
    return projectCall(Node, Call, *Definition);
  if (Whole.originOf(*Call.Callee) == Origin::Project)
    return Refuse("call '" + Call.Callee->getNameAsString() +
                      "', which no migrated file defines",
                  "Migrate its file too");
  if (std::optional<Code> Known = standardCall(Node, Call))
    return std::move(*Known);
  return mappedCall(Node, Call);
}

} // namespace decuda::opencl

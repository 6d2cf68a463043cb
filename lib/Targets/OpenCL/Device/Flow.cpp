// The unknowns, and what a function's statements and calls say about them.

#include "Flow.h"

#include "Program.h"

namespace decuda::opencl {
using namespace clang;

const FieldDecl *captureOf(const FunctionDecl &Function,
                           const ValueDecl *Variable) {
  if (!isLambdaCallOperator(&Function))
    return nullptr;
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Fields;
  FieldDecl *This = nullptr;
  cast<CXXMethodDecl>(Function).getParent()->getCaptureFields(Fields, This);
  return Variable ? Fields.lookup(Variable) : This;
}

std::unique_ptr<Flow> Flow::solve(Program &Whole,
                                  const FunctionDecl &Function) {
  auto Plain = std::make_unique<Flow>(Whole, Function, std::set<unsigned>());
  std::unique_ptr<Flow> Latest;
  std::set<unsigned> Generic;
  for (const Flow *Last = Plain.get(); !Last->Conflicts.empty();
       Last = Latest.get()) {
    const std::optional<unsigned> Remedy = Last->Conflicts.front().Remedy;
    if (!Remedy || !Generic.insert(*Remedy).second)
      return Plain;
    Latest = std::make_unique<Flow>(Whole, Function, Generic);
  }
  return Latest ? std::move(Latest) : std::move(Plain);
}

Flow::Flow(Program &Whole, const FunctionDecl &Function,
           std::set<unsigned> Generic)
    : Whole(Whole), Types(Whole.Layout), Function(Function),
      Here(Function.getLocation()), Generic(std::move(Generic)) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function);
  if (Function.isCXXInstanceMember())
    This = fresh(cast<CXXMethodDecl>(Function).getThisType());
  Signature = This;
  for (const ParmVarDecl *Parameter : Function.parameters())
    Signature.append(variable(*Parameter));
  Result = fresh(Types.resultOf(Function));
  Signature.append(Result);
  if (Function.hasAttr<CUDAGlobalAttr>())
    unify(Signature, fresh(Signature.size(), AddressSpace::Global));
  if (Constructor) {
    unify(This, fresh(1, AddressSpace::Private));
    initializers(*Constructor);
  }
  statement(Function.getBody());
  if (!Function.hasAttr<CUDAGlobalAttr>())
    for (const ParmVarDecl *Parameter : Function.parameters())
      destroy(Parameter->getType(), variablePointer(*Parameter));
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Function))
    for (const Part &Member : Types.partsOf(*Destructor->getParent()))
      destroy(Member.Type, partPointer(Member));
  PointsToItself =
      Constructor && (isUntraced(This[0]) ||
                      llvm::any_of(llvm::drop_begin(This), [&](unsigned Slot) {
                        return root(Slot) == root(This[0]);
                      }));
}

unsigned Flow::root(unsigned Slot) {
  while (Unknowns[Slot].Parent != Slot)
    Slot = Unknowns[Slot].Parent = Unknowns[Unknowns[Slot].Parent].Parent;
  return Slot;
}

Slots Flow::fresh(unsigned Count, std::optional<AddressSpace> Known) {
  Slots Made;
  while (Made.size() < Count) {
    Made.push_back(Unknowns.size());
    Unknowns.push_back({Made.back(), !Known && Generic.contains(Made.back())
                                         ? AddressSpace::Generic
                                         : Known});
  }
  return Made;
}

Slots Flow::fresh(QualType Type, std::optional<AddressSpace> Known) {
  return fresh(Types.slotCount(Type), Known);
}

/// A pointer into Where, at a Value.
Slots Flow::behind(AddressSpace Where, const Slots &Value) {
  Slots Pointer = fresh(1, Where);
  Pointer.append(Value);
  return Pointer;
}

Slots Flow::slice(const Slots &Whole, const Part &Item) {
  if (Item.Slots == 0 || Item.FirstSlot + Item.Slots > Whole.size()) {
    Slots Own = fresh(Item.Type, AddressSpace::Global);
    for (const auto [Slot, Where] : llvm::zip(Own, Item.Fixed))
      Unknowns[Slot].Known = Where;
    return Own;
  }
  return Slots(llvm::ArrayRef(Whole).slice(Item.FirstSlot, Item.Slots));
}

void Flow::unify(llvm::ArrayRef<unsigned> One, llvm::ArrayRef<unsigned> Other) {
  for (const auto [First, Second] : llvm::zip(One, Other)) {
    Unknown &Kept = Unknowns[root(First)];
    Unknown &Joined = Unknowns[root(Second)];
    if (Kept.Known && Joined.Known && Kept.Known != Joined.Known) {
      Conflicts.push_back({Here, *Kept.Known, *Joined.Known});
      // What meets a generic pointer must be one from where it got its value.
      for (const unsigned Slot : Receivers)
        if ((Kept.Known == AddressSpace::Generic &&
             root(Slot) == root(Second)) ||
            (Joined.Known == AddressSpace::Generic &&
             root(Slot) == root(First)))
          Conflicts.back().Remedy = Slot;
      continue;
    }
    Kept.Known = Kept.Known ? Kept.Known : Joined.Known;
    Joined.Parent = Kept.Parent;
  }
}

void Flow::bind(const Slots &Target, QualType Type, const Expr &Value) {
  if (Value.getExprLoc().isValid())
    Here = Value.getExprLoc();
  receive(Target, Value, Type->isReferenceType());
}

void Flow::receive(const Slots &Target, const Expr &Value, bool IsAddress) {
  const SourceLocation Place = Here;
  const Slots Given = IsAddress ? address(Value) : value(Value);
  Here = Place;
  if ((!IsAddress && !Value.getType()->isPointerType()) || Target.empty() ||
      Target.size() != Given.size())
    return unify(Target, Given);
  const size_t Earlier = Conflicts.size();
  Receivers.push_back(Target[0]);
  if (Unknowns[root(Target[0])].Known == AddressSpace::Generic) {
    (IsAddress ? WidenedAddresses : Widened)[&Value] = Target;
    Untraced.push_back(Given[0]);
  } else {
    unify({Target[0]}, {Given[0]});
  }
  if (Conflicts.size() > Earlier)
    Conflicts.back().Remedy = Target[0];
  unify(llvm::ArrayRef(Target).drop_front(),
        llvm::ArrayRef(Given).drop_front());
}

Slots Flow::widened(const Expr &Node, bool IsAddress) const {
  return (IsAddress ? WidenedAddresses : Widened).lookup(&Node);
}

Spaces Flow::resolve(llvm::ArrayRef<unsigned> Wanted,
                     llvm::ArrayRef<AddressSpace> Given) {
  Spaces Found;
  for (const unsigned Slot : Wanted) {
    std::optional<AddressSpace> Known = Unknowns[root(Slot)].Known;
    for (const auto [Open, Chosen] : llvm::zip(Signature, Given))
      if (!Known && root(Open) == root(Slot))
        Known = Chosen;
    Found.push_back(Known.value_or(AddressSpace::Global));
  }
  return Found;
}

Slots Flow::variable(const VarDecl &Variable) {
  if (const auto Known = Variables.find(&Variable); Known != Variables.end())
    return Known->second;
  // What other functions or the host can see holds only global pointers.
  std::optional<AddressSpace> Known;
  if (storageOf(Variable) == Storage::Table)
    Known = AddressSpace::Constant;
  else if (storageOf(Variable) != Storage::Function &&
           !(Function.hasAttr<CUDAGlobalAttr>() && Variable.isStaticLocal() &&
             storageOf(Variable) != Storage::Device))
    Known = AddressSpace::Global;
  return Variables[&Variable] = fresh(Types.typeOf(Variable), Known);
}

Slots Flow::variablePointer(const VarDecl &Variable) {
  return behind(AddressSpace::Private, variable(Variable));
}

Slots Flow::partPointer(const Part &Member) {
  Slots Pointer = slice(Slots(llvm::drop_begin(This)), Member);
  Pointer.insert(Pointer.begin(), This[0]);
  return Pointer;
}

std::vector<std::pair<size_t, std::optional<AddressSpace>>> Flow::summary() {
  std::vector<std::pair<size_t, std::optional<AddressSpace>>> All;
  for (const unsigned Slot : Signature) {
    const auto *First = llvm::find_if(
        Signature, [&](unsigned Other) { return root(Other) == root(Slot); });
    All.emplace_back(First - Signature.begin(), Unknowns[root(Slot)].Known);
  }
  return All;
}

bool Flow::isUntraced(unsigned Slot) {
  return llvm::any_of(
      Untraced, [&](unsigned Other) { return root(Other) == root(Slot); });
}

Slots Flow::signatureOf(const FunctionDecl &Callee) {
  Slots Ours;
  if (Flow *Solved = Whole.flowOf(Callee))
    for (const auto &[First, Known] : Solved->summary()) {
      Ours.push_back(First < Ours.size() ? Ours[First] : fresh(1, Known)[0]);
      if (Solved->isUntraced(Solved->Signature[First]))
        Untraced.push_back(Ours.back());
    }
  return Ours;
}

void Flow::destroy(QualType Type, const Slots &Pointer) {
  if (const FunctionDecl *Destructor =
          Whole.definitionOf(activeDestructor(Type)))
    unify(signatureOf(*Destructor), Pointer);
}

void Flow::initializers(const CXXConstructorDecl &Constructor) {
  const Slots Object(llvm::drop_begin(This));
  for (const CXXCtorInitializer *Item : Constructor.inits()) {
    const Expr &Value = *Item->getInit();
    if (Item->isDelegatingInitializer()) {
      bind(Object, Value.getType(), Value);
    } else if (Item->isBaseInitializer()) {
      const Part Base = Types.partOf(*Constructor.getParent(),
                                     QualType(Item->getBaseClass(), 0));
      bind(slice(Object, Base), Base.Type, Value);
    } else {
      Slots Field = Object;
      if (const IndirectFieldDecl *Path = Item->getIndirectMember())
        for (const NamedDecl *Step : Path->chain())
          Field = slice(Field, Types.partOf(cast<FieldDecl>(*Step)));
      else
        Field = slice(Field, Types.partOf(*Item->getMember()));
      bind(Field, Item->getAnyMember()->getType(), Value);
    }
  }
}

void Flow::statement(const Stmt *Node) {
  if (!Node)
    return;
  if (const auto *Value = dyn_cast<Expr>(Node)) {
    value(*Value);
  } else if (const auto *List = dyn_cast<DeclStmt>(Node)) {
    for (const Decl *Item : List->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Item);
          Variable && Variable->hasInit() &&
          storageOf(*Variable) == Storage::Function) {
        bind(variable(*Variable), Variable->getType(), *Variable->getInit());
        destroy(Variable->getType(), variablePointer(*Variable));
      }
  } else if (const auto *Return = dyn_cast<ReturnStmt>(Node)) {
    if (Return->getRetValue())
      bind(Result, Types.resultOf(Function), *Return->getRetValue());
  } else {
    for (const Stmt *Child : Node->children())
      statement(Child);
  }
}

Slots Flow::signatureAt(const Expr &Call) {
  call(Call);
  return Calls.lookup(&Call);
}

/// The slots of what the callee returns, which may be a reference.
Slots Flow::call(const Expr &Node) {
  if (const auto Known = Results.find(&Node); Known != Results.end())
    return Known->second;
  const CallParts Call = partsOfCall(Node);
  const FunctionDecl *Callee = Whole.definitionOf(Call.Callee);
  const bool IsIndirect = isIndirect(Node);
  if (!IsIndirect && (!Callee || isPlainCopy(*Callee))) {
    const Slots Returned = foreignCall(Node, Call);
    return Results[&Node] = Returned;
  }

  // The types of the object, the parameters and the result, in that order.
  const FunctionDecl *Named = IsIndirect ? Call.Callee : Callee;
  std::vector<QualType> Parameters;
  QualType Returned;
  if (IsIndirect) {
    const auto *Type = Named ? Named->getType()->castAs<FunctionProtoType>()
                             : pointedCallee(Node);
    llvm::append_range(Parameters, Type->param_types());
    Returned = Type->getReturnType();
    value(*cast<CallExpr>(Node).getCallee());
  } else {
    for (const ParmVarDecl *Parameter : Callee->parameters())
      Parameters.push_back(Types.typeOf(*Parameter));
    Returned = Types.resultOf(*Callee);
  }
  const Slots Object = Named && Named->isCXXInstanceMember()
                           ? fresh(cast<CXXMethodDecl>(Named)->getThisType())
                           : Slots();
  Slots All = Object;
  std::vector<Slots> Passed;
  for (const QualType Parameter : Parameters)
    All.append(Passed.emplace_back(fresh(Parameter)));
  const Slots Given = fresh(Returned);
  All.append(Given);

  Here = Node.getExprLoc();
  if (!IsIndirect)
    unify(All, signatureOf(*Callee));
  else
    for (const Candidate &Next :
         Whole.sourceOf(Function).Code.Targets.candidatesOf(Node))
      if (const FunctionDecl *Definition = Whole.definitionOf(Next.Function))
        unify(All, signatureOf(*Definition));
  if (Call.Object)
    receive(Object, *Call.Object, !Call.Object->getType()->isPointerType());
  for (const auto [Target, Type, Argument] :
       llvm::zip(Passed, Parameters, Call.Arguments))
    bind(Target, Type, *Argument);
  Calls[&Node] = All;
  return Results[&Node] = isa<CXXConstructExpr>(Node)
                              ? Slots(llvm::drop_begin(Object))
                              : Given;
}

Slots Flow::allocation(const CXXNewExpr &Node) {
  Slots Pointer = fresh(Node.getType());
  const bool IsPlaced =
      Node.getOperatorNew() &&
      Node.getOperatorNew()->isReservedGlobalPlacementOperator();
  unify({Pointer[0]}, IsPlaced ? value(*Node.getPlacementArg(0))
                               : fresh(1, AddressSpace::Global));
  if (const std::optional<const Expr *> Size = Node.getArraySize())
    value(**Size);
  if (const Expr *Value = Node.getInitializer())
    bind(Slots(llvm::drop_begin(Pointer)), Value->getType(), *Value);
  return Pointer;
}

void Flow::deallocation(const CXXDeleteExpr &Node) {
  const Slots Pointer = value(*Node.getArgument());
  Here = Node.getExprLoc();
  if (Pointer.empty() ||
      Unknowns[root(Pointer[0])].Known != AddressSpace::Generic)
    unify(Pointer, fresh(1, AddressSpace::Global));
  destroy(Node.getDestroyedType(), Pointer);
}

Slots Flow::foreignCall(const Expr &Node, const CallParts &Call) {
  std::vector<Slots> Passed;
  if (Call.Object)
    Passed.push_back(value(*Call.Object));
  for (const Expr *Argument : Call.Arguments)
    Passed.push_back(value(*Argument));
  if (Passed.size() == 2 && Call.Callee &&
      (isPlainCopy(*Call.Callee) || isStandard(Call.Callee, "swap"))) {
    Here = Node.getExprLoc();
    unify(Passed[0], Passed[1]);
  }
  // An assignment, or an element of std::array, lies where its object does.
  if (Call.Object && (Node.isGLValue() || Node.getType()->isPointerType()))
    return Call.Object->getType()->isPointerType() ? Passed[0]
                                                   : address(*Call.Object);
  Slots Returned = fresh(Node.getType());
  if (Call.Callee && Call.Callee->getIdentifier() &&
      llvm::is_contained({"decudaHeap", "malloc", "free"},
                         Call.Callee->getName()))
    unify(Returned.empty() && !Passed.empty() ? Passed[0] : Returned,
          fresh(1, AddressSpace::Global));
  if (Node.getType()->isPointerType() && !Passed.empty())
    unify(llvm::ArrayRef(Returned).take_front(), Passed[0]);
  if (!Node.isGLValue())
    return Returned;
  const bool Assigns = !Node.getType().isConstQualified() && !Passed.empty();
  return Assigns ? address(*Call.Arguments[0])
                 : behind(AddressSpace::Private, Returned);
}

} // namespace decuda::opencl

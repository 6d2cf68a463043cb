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

Flow::Flow(Program &Whole, const FunctionDecl &Function)
    : Whole(Whole), Types(Whole.Layout), Function(Function),
      Here(Function.getLocation()) {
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
  PointsToItself =
      Constructor && llvm::any_of(llvm::drop_begin(This), [&](unsigned Slot) {
        return root(Slot) == root(This[0]);
      });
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
    Unknowns.push_back({Made.back(), Known});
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
  if (Item.Slots == 0 || Item.FirstSlot + Item.Slots > Whole.size())
    return fresh(Item.Type, AddressSpace::Global);
  return Slots(llvm::ArrayRef(Whole).slice(Item.FirstSlot, Item.Slots));
}

void Flow::unify(llvm::ArrayRef<unsigned> One, llvm::ArrayRef<unsigned> Other) {
  for (const auto [First, Second] : llvm::zip(One, Other)) {
    Unknown &Kept = Unknowns[root(First)];
    Unknown &Joined = Unknowns[root(Second)];
    if (Kept.Known && Joined.Known && Kept.Known != Joined.Known) {
      Conflicts.push_back({Here, *Kept.Known, *Joined.Known});
      continue;
    }
    Kept.Known = Kept.Known ? Kept.Known : Joined.Known;
    Joined.Parent = Kept.Parent;
  }
}

void Flow::bind(const Slots &Target, QualType Type, const Expr &Value) {
  const Slots Given = Type->isReferenceType() ? address(Value) : value(Value);
  if (Value.getExprLoc().isValid())
    Here = Value.getExprLoc();
  unify(Target, Given);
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
           !(Function.hasAttr<CUDAGlobalAttr>() && Variable.isStaticLocal()))
    Known = AddressSpace::Global;
  return Variables[&Variable] = fresh(Types.typeOf(Variable), Known);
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
          storageOf(*Variable) == Storage::Function)
        bind(variable(*Variable), Variable->getType(), *Variable->getInit());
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
  Flow *Solved =
      Callee && !isPlainCopy(*Callee) ? Whole.flowOf(*Callee) : nullptr;
  if (!Solved) {
    const Slots Returned = foreignCall(Node, Call);
    return Results[&Node] = Returned;
  }

  llvm::SmallDenseMap<unsigned, unsigned> Copies;
  const auto Copy = [&](const Slots &Theirs) {
    Slots Ours;
    for (const unsigned Slot : Theirs) {
      const unsigned Root = Solved->root(Slot);
      if (!Copies.contains(Root))
        Copies[Root] = fresh(1, Solved->Unknowns[Root].Known)[0];
      Ours.push_back(Copies[Root]);
    }
    return Ours;
  };
  if (Call.Object) {
    const bool IsPointer = Call.Object->getType()->isPointerType();
    const Slots Object =
        IsPointer ? value(*Call.Object) : address(*Call.Object);
    Here = Node.getExprLoc();
    unify(Copy(Solved->This), Object);
  }
  for (const auto [Parameter, Argument] :
       llvm::zip(Callee->parameters(), Call.Arguments))
    bind(Copy(Solved->variable(*Parameter)), Types.typeOf(*Parameter),
         *Argument);
  Calls[&Node] = Copy(Solved->Signature);
  return Results[&Node] = isa<CXXConstructExpr>(Node)
                              ? Slots(llvm::drop_begin(Copy(Solved->This)))
                              : Copy(Solved->Result);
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
  if (Node.getType()->isPointerType() && !Passed.empty())
    unify(llvm::ArrayRef(Returned).take_front(), Passed[0]);
  if (!Node.isGLValue())
    return Returned;
  const bool Assigns = !Node.getType().isConstQualified() && !Passed.empty();
  return Assigns ? address(*Call.Arguments[0])
                 : behind(AddressSpace::Private, Returned);
}

} // namespace decuda::opencl

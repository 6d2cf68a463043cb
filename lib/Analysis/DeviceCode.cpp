#include "decuda/Analysis/DeviceCode.h"

#include "Lockstep.h"
#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"

#include "clang/Sema/Sema.h"

namespace decuda {
using namespace clang;
using namespace clang::ast_matchers;

namespace {

llvm::StringRef lastPart(llvm::StringRef Name) {
  return Name.contains("::") ? Name.rsplit("::").second : Name;
}

Team teamOf(const NameUse &Use) {
  if (!Use.is(Trait::GroupWide))
    return Use.is(Trait::BlockWide)  ? Team::Block
           : Use.is(Trait::WarpWide) ? Team::Warp
                                     : Team::None;
  // The group is the object of a method, and else an argument.
  const std::string Group = Use.Mapping->Kind == NameKind::Member
                                ? Use.Name
                                : Use.Facts.Parameters.value_or("");
  const auto Names = [&](llvm::StringRef Type) {
    return llvm::StringRef(Group).contains(Type);
  };
  return Names("grid_group") || (Names("thread_block") && !Names("_tile"))
             ? Team::Block
             : Team::Warp;
}

bool tellsThreadsApart(const NameUse &Use) {
  return Use.is(Trait::Atomic) || Use.is(Trait::PerThread) ||
         teamOf(Use) == Team::Warp;
}

const FunctionDecl *definitionOf(const FunctionDecl *Function) {
  return Function ? Function->getDefinition() : nullptr;
}

void addDestructor(const Expr *Node, QualType Type, DeviceFunction &Caller) {
  if (const CXXDestructorDecl *Destructor = destructorOf(Type))
    Caller.Calls.push_back({Node, Destructor, true});
}

} // namespace

void forEachNode(const Stmt *Root,
                 llvm::function_ref<void(const Stmt &)> Visit) {
  if (!Root)
    return;
  Visit(*Root);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Root)) {
    for (const Expr *Capture : Lambda->capture_inits())
      forEachNode(Capture, Visit);
    return;
  }
  for (const Stmt *Child : Root->children())
    forEachNode(Child, Visit);
}

void forEachNodeOf(const FunctionDecl &Function,
                   llvm::function_ref<void(const Stmt &)> Visit) {
  forEachNode(Function.getBody(), Visit);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Field : Constructor->inits()) {
      const auto *Default = dyn_cast<CXXDefaultInitExpr>(Field->getInit());
      forEachNode(Default ? Default->getExpr() : Field->getInit(), Visit);
    }
}

bool isOnDeviceHeap(const FunctionDecl &Allocator) {
  return Allocator.isReplaceableGlobalAllocationFunction() &&
         (!Allocator.isDefined() ||
          Allocator.getASTContext().getSourceManager().isInSystemHeader(
              Allocator.getDefinition()->getLocation()));
}

const FunctionDecl &writtenDefinition(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  return *(Pattern ? Pattern : &Function);
}

bool mayBeSkipped(const Expr &Call, const FunctionDecl &Function) {
  const SourceManager &Manager = Function.getASTContext().getSourceManager();
  bool MayBeSkipped = false;
  forEachNode(Function.getBody(), [&](const Stmt &Part) {
    const bool IsBefore = Manager.isBeforeInTranslationUnit(
        Part.getBeginLoc().isValid() ? Part.getBeginLoc() : Call.getBeginLoc(),
        Call.getBeginLoc());
    if (IsBefore && isa<ReturnStmt>(Part))
      MayBeSkipped |= !Manager.isBeforeInTranslationUnit(Call.getBeginLoc(),
                                                         Part.getEndLoc());
    else if (IsBefore && isa<IfStmt>(Part))
      MayBeSkipped |= Manager.isBeforeInTranslationUnit(Call.getBeginLoc(),
                                                        Part.getEndLoc());
  });
  return MayBeSkipped;
}

DeviceCode::DeviceCode(const ParsedUnit &Unit, const Model &Found)
    : Unit(Unit), Races(Found.Races) {
  if (Unit.Request.Lang != Language::Cuda)
    return;
  for (const NameUse &Use : Found.Names) {
    if (Use.Loc.isInvalid() || Use.How == Spelling::Implicit)
      continue;
    Names[Use.Loc] = &Use;
    if (Use.Node)
      Callees[Use.Node] = &Use;
    else if (Use.Member)
      Callees[Use.Member] = &Use;
  }
  Matchers Traversal;
  Traversal.on<FunctionDecl>(
      functionDecl(isDefinition(), unless(isImplicit()),
                   anyOf(hasAttr(attr::CUDAGlobal), hasAttr(attr::CUDADevice))),
      [&](const FunctionDecl &Function) { add(Function); });
  Traversal.on<CXXRecordDecl>(
      cxxRecordDecl(isDefinition()), [&](const CXXRecordDecl &Class) {
        if (!Class.isDependentContext() && !Class.isInvalidDecl() &&
            hasDeviceVirtuals(Class) &&
            !llvm::is_contained(Targets.Classes, &Class))
          Targets.Classes.push_back(&Class);
      });
  Traversal.on<VarDecl>(varDecl(hasGlobalStorage()),
                        [&](const VarDecl &Variable) {
                          if (spaceOf(Variable) && !Variable.isTemplated())
                            Targets.addValuesIn(Variable.getInit(), &Variable);
                        });
  Traversal.run(Unit.Context);
  addCandidates();

  for (bool Changed = true; std::exchange(Changed, false);)
    for (auto &[Function, Facts] : Functions)
      Changed |= inheritFromCallees(Facts);
  for (const auto &[Function, Facts] : Functions)
    if (Function->hasAttr<CUDAGlobalAttr>()) {
      for (const FunctionDecl *Reached : reachedFrom(*Function))
        Functions[Reached].IsReachedByKernel = true;
    } else if (!Function->hasAttr<CUDAHostAttr>() &&
               Function->isExternallyVisible() && !Function->isInlined() &&
               Function->getPreviousDecl() && !Facts.IsReachedByKernel) {
      for (const FunctionDecl *Reached : reachedFrom(*Function))
        Functions[Reached].MayServeOtherUnit = true;
    }
}

void DeviceCode::add(const FunctionDecl &Function) {
  if (Function.isDependentContext() || !Function.hasBody() ||
      Function.isInvalidDecl() || originOf(Unit, Function) != Origin::Project ||
      !Functions.try_emplace(&Function).second)
    return;
  DeviceFunction Facts;
  const auto Note = [&](const Stmt &Node) {
    addCallsAt(Node, Facts);
    const NameUse *Use = isa<DeclRefExpr, MemberExpr>(Node)
                             ? cudaName(cast<Expr>(Node))
                             : nullptr;
    if (!Use)
      return;
    Facts.Waits = std::max(Facts.Waits, teamOf(*Use));
    Facts.UsesThreadIdentity |= tellsThreadsApart(*Use);
    Facts.UsesWarps |= teamOf(*Use) == Team::Warp || Use->Name == "__laneid" ||
                       lastPart(Use->Name) == "tiled_partition";
  };
  forEachNodeOf(Function, Note);
  Targets.addValuesIn(Function.getBody(), nullptr);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Field : Constructor->inits()) {
      const auto *Default = dyn_cast<CXXDefaultInitExpr>(Field->getInit());
      Targets.addValuesIn(Default ? Default->getExpr() : Field->getInit(),
                          nullptr);
    }
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Function)) {
    for (const FieldDecl *Field : Destructor->getParent()->fields())
      addDestructor(nullptr, Field->getType(), Facts);
    for (const CXXBaseSpecifier &Base : Destructor->getParent()->bases())
      addDestructor(nullptr, Base.getType(), Facts);
  }
  for (const DeviceCall &Call : Facts.Calls) {
    if (const FunctionDecl *Callee = definitionOf(Call.Callee))
      add(*Callee);
    else if (Call.Callee && !Call.Callee->isImplicit() &&
             !Call.Callee->isDefaulted())
      Facts.CallsOtherUnit |= originOf(Unit, *Call.Callee) == Origin::Project;
  }

  const auto Waits = [&](const CallExpr &Call) {
    return waitsAt({&Call, Call.getDirectCallee()}) != Team::None;
  };
  for (const Stmt *Store : findLockstepStores(Function, Waits))
    Facts.WaitsAround[Store] = Team::Warp;
  for (const Race &Item : Races) {
    if (Item.Function != &Function || Item.Who == Team::None)
      continue;
    Team &Who = (Item.IsAroundStore ? Facts.WaitsAround
                                    : Facts.WaitsBefore)[Item.Point];
    Who = std::max(Who, Item.Who);
  }
  for (const auto *Added : {&Facts.WaitsAround, &Facts.WaitsBefore})
    for (const Team Who : llvm::make_second_range(*Added)) {
      Facts.UsesWarps |= Who == Team::Warp;
      Facts.Waits = std::max(Facts.Waits, Who);
    }
  inheritFromCallees(Facts);
  Functions[&Function] = std::move(Facts);
}

void DeviceCode::addCallsAt(const Stmt &Node, DeviceFunction &Caller) {
  const auto *Value = dyn_cast<Expr>(&Node);
  const auto AddAllocator = [&](const FunctionDecl *Allocator) {
    if (Allocator && originOf(Unit, *Allocator) == Origin::Project)
      Caller.Calls.push_back({Value, Allocator, true});
  };
  const bool IsIndirect = Value && isIndirect(*Value);
  if (IsIndirect)
    Caller.IndirectCalls.push_back(Value);
  if (const auto *Call = dyn_cast<CallExpr>(&Node)) {
    if (!IsIndirect && !isa<CUDAKernelCallExpr>(Call) &&
        !isa<CXXPseudoDestructorExpr>(Call->getCallee()))
      Caller.Calls.push_back({Call, Call->getDirectCallee()});
  } else if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node)) {
    Caller.Calls.push_back({Made, Made->getConstructor()});
  } else if (const auto *New = dyn_cast<CXXNewExpr>(&Node)) {
    Caller.UsesThreadIdentity = true;
    AddAllocator(New->getOperatorNew());
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Node)) {
    AddAllocator(Delete->getOperatorDelete());
    if (!IsIndirect)
      addDestructor(Delete, Delete->getDestroyedType(), Caller);
  } else if (isa<CXXBindTemporaryExpr>(Node)) {
    addDestructor(Value, Value->getType(), Caller);
  } else if (const auto *List = dyn_cast<DeclStmt>(&Node)) {
    for (const Decl *Item : List->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Item);
          Variable && Variable->hasLocalStorage())
        addDestructor(Variable->getInit(), Variable->getType(), Caller);
      else if (Variable)
        Targets.addValuesIn(Variable->getInit(), Variable);
  } else if (const auto *Named = dyn_cast<DeclRefExpr>(&Node)) {
    if (const auto *Table = dyn_cast<VarDecl>(Named->getDecl());
        Table && Table->hasGlobalStorage() &&
        Table->getType().isConstant(Unit.Context) &&
        !Table->getType()->getBaseElementTypeUnsafe()->isArithmeticType())
      Targets.addValuesIn(Table->getAnyInitializer(), Table);
  }
}

/// A candidate may be a function that has indirect calls of its own.
void DeviceCode::addCandidates() {
  for (size_t Index = 0; Index < Functions.size(); ++Index) {
    const std::vector<const Expr *> Calls =
        Functions.begin()[Index].second.IndirectCalls;
    for (const Expr *Call : Calls)
      for (const Candidate &Next : Targets.candidatesOf(*Call)) {
        // An implicit destructor gets its body when it is first used.
        if (Next.Function->isDefaulted() && !Next.Function->hasBody())
          Unit.Sema.MarkFunctionReferenced(
              Call->getExprLoc(), const_cast<FunctionDecl *>(Next.Function));
        const FunctionDecl *Callee = definitionOf(Next.Function);
        if (Callee)
          add(*Callee);
        DeviceFunction &Caller = Functions.begin()[Index].second;
        Caller.Calls.push_back({Call, Next.Function, true});
        Caller.CallsOtherUnit |= !Callee && !Next.Function->isDefaulted();
      }
  }
}

bool DeviceCode::inheritFromCallees(DeviceFunction &Caller) const {
  const auto Flags = [&] {
    return std::tuple(Caller.Waits, Caller.UsesWarps, Caller.UsesThreadIdentity,
                      Caller.CallsOtherUnit, Caller.MayFail);
  };
  const auto Before = Flags();
  for (const DeviceCall &Call : Caller.Calls) {
    Caller.MayFail |= mayFail(Call);
    if (const DeviceFunction *Callee = find(Call.Callee)) {
      Caller.Waits = std::max(Caller.Waits, Callee->Waits);
      Caller.UsesWarps |= Callee->UsesWarps;
      Caller.UsesThreadIdentity |= Callee->UsesThreadIdentity;
      Caller.CallsOtherUnit |= Callee->CallsOtherUnit;
    }
  }
  return Flags() != Before;
}

const DeviceFunction *DeviceCode::find(const FunctionDecl *Function) const {
  const auto *Found = Functions.find(definitionOf(Function));
  return Found == Functions.end() ? nullptr : &Found->second;
}

const NameUse *DeviceCode::cudaName(const Expr &Node) const {
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const Expr *Named = (Call ? Call->getCallee() : &Node)->IgnoreParenImpCasts();
  if (const NameUse *Exact = Callees.lookup(Named))
    return Exact;
  if (const auto *Dependent = dyn_cast<CXXDependentScopeMemberExpr>(Named))
    return Names.lookup(Dependent->getMemberLoc());
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Named))
    return Names.lookup(Overloads->getNameLoc());
  const auto *Variable = dyn_cast<DeclRefExpr>(Named);
  return Names.lookup(Variable ? Variable->getLocation() : Named->getExprLoc());
}

bool DeviceCode::mayFail(const DeviceCall &Call) const {
  if (const DeviceFunction *Callee = find(Call.Callee))
    return Callee->MayFail;
  return Call.Callee && Call.Callee->getIdentifier() &&
         llvm::is_contained({"__assert_fail", "__trap"},
                            Call.Callee->getName());
}

Team DeviceCode::waitsAt(const DeviceCall &Call) const {
  if (const DeviceFunction *Callee = find(Call.Callee))
    return Callee->Waits;
  const NameUse *Use = !Call.IsImplied && isa<CallExpr>(Call.Node)
                           ? cudaName(*Call.Node)
                           : nullptr;
  return Use ? teamOf(*Use) : Team::None;
}

llvm::SetVector<const FunctionDecl *>
DeviceCode::reachedFrom(const FunctionDecl &Function) const {
  llvm::SetVector<const FunctionDecl *> Reached;
  if (find(&Function))
    Reached.insert(definitionOf(&Function));
  for (size_t Index = 0; Index < Reached.size(); ++Index)
    for (const DeviceCall &Call : find(Reached[Index])->Calls)
      if (find(Call.Callee))
        Reached.insert(definitionOf(Call.Callee));
  return Reached;
}

bool DeviceCode::recurses(const DeviceCall &Call,
                          const FunctionDecl &Caller) const {
  return Call.Callee && reachedFrom(*Call.Callee).contains(&Caller);
}

bool DeviceCode::mayRun(const FunctionDecl &Function) const {
  const DeviceFunction *Facts = find(&Function);
  return Facts && (Facts->IsReachedByKernel || Facts->MayServeOtherUnit);
}

} // namespace decuda

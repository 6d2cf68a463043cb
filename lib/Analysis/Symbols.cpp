// Finds what the unit defines for other units, and what it needs from them.

#include "Analysis.h"
#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Analysis/TextureReferences.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda {
namespace {
using namespace clang;

class SymbolFinder : public DynamicRecursiveASTVisitor {
public:
  explicit SymbolFinder(Analysis &State)
      : State(State), Context(State.Unit.Context) {
    ShouldVisitTemplateInstantiations = true;
    ShouldVisitImplicitCode = true;
  }

  bool TraverseDecl(Decl *Entity) override {
    auto *Function = dyn_cast_or_null<FunctionDecl>(Entity);
    // A lambda's body counts as its enclosing function's.
    const llvm::SaveAndRestore Inside(
        Current, Function && !isLambdaCallOperator(Function)
                     ? Function->getCanonicalDecl()
                     : Current);
    const llvm::SaveAndRestore InPattern(InTemplate,
                                         Entity && Entity->isTemplated());
    return DynamicRecursiveASTVisitor::TraverseDecl(Entity);
  }

  bool VisitFunctionDecl(FunctionDecl *Function) override {
    if (!isLinkable(*Function) || Function->isDeleted() ||
        Function->isPureVirtual() || Function->getBuiltinID())
      return true;
    if (Function->isThisDeclarationADefinition())
      define(*Function, Context.GetGVALinkageForFunction(Function));
    else if (!Function->isDefined() && !Function->isDefaulted() &&
             (Function->isUsed() || isInUsedVtable(*Function) ||
              isCandidate(*Function)))
      Undefined.insert(Function->getCanonicalDecl());
    return true;
  }

  bool VisitVarDecl(VarDecl *Variable) override {
    State.Result.RunsAtStartup |=
        Variable->isFileVarDecl() && !Variable->isTemplated() &&
        Variable->hasInit() && !Variable->getInit()->isValueDependent() &&
        Context.getSourceManager().isInMainFile(Variable->getLocation()) &&
        !Variable->getInit()->isConstantInitializer(
            Context, Variable->getType()->isReferenceType());
    if (!Variable->hasGlobalStorage() || !isLinkable(*Variable) ||
        Variable->hasAttr<CUDASharedAttr>() || Variable->isStaticLocal())
      return true;
    const auto Kind = Variable->isThisDeclarationADefinition();
    if (Kind == VarDecl::Definition)
      define(*Variable, Context.GetGVALinkageForVariable(Variable));
    else if (Kind == VarDecl::TentativeDefinition)
      define(*Variable, GVA_DiscardableODR);
    else if (Variable->hasDefinition() == VarDecl::DeclarationOnly &&
             Variable->isUsed() && !Variable->getAnyInitializer())
      Undefined.insert(Variable->getCanonicalDecl());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Node) override {
    if (const auto *Function = dyn_cast<FunctionDecl>(Node->getDecl());
        Function && isUndeclared(*Function) && !Function->isDefined() &&
        originOf(State.Unit, *Function) != Origin::Cuda &&
        originOf(State.Unit, *Function) != Origin::Library)
      Undefined.insert(Function->getCanonicalDecl());
    return refer(*Node->getDecl());
  }
  bool VisitMemberExpr(MemberExpr *Node) override {
    return refer(*Node->getMemberDecl());
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *Node) override {
    return refer(*Node->getConstructor());
  }

  void finish() {
    for (size_t Index = 0; Index < Emitted.size(); ++Index)
      Emitted.insert_range(References[Emitted[Index]]);
    for (const NamedDecl *Entity : Undefined) {
      if (const Entry *Mapping = State.Unit.Names.find(qualifiedName(*Entity));
          Mapping && Mapping->standsIn())
        continue;
      Symbol Use = describe(*Entity);
      // After a missing header, Clang instantiates no more templates.
      const FunctionDecl *Function = Entity->getAsFunction();
      Use.IsWeak =
          !Emitted.contains(Entity) ||
          (Function && Function->isTemplateInstantiation() &&
           Entity->getASTContext().getDiagnostics().hasFatalErrorOccurred());
      const bool IsDeviceEntity = Entity->hasAttr<CUDADeviceAttr>() ||
                                  Entity->hasAttr<CUDAConstantAttr>();
      Use.OnDevice = IsDeviceEntity &&
                     (isa<VarDecl>(Entity) || UsedOnDevice.contains(Entity) ||
                      isCandidate(*Entity));
      State.Result.Uses.push_back(std::move(Use));
    }
  }

private:
  bool isLinkable(const NamedDecl &Entity) const {
    return !Entity.isTemplated() && !Entity.isImplicit() &&
           !Entity.isInvalidDecl() && Entity.isExternallyVisible() &&
           originOf(State.Unit, Entity) == Origin::Project;
  }

  static bool isInUsedVtable(const FunctionDecl &Function) {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    return Method && Method->isVirtual() &&
           llvm::any_of(Method->getParent()->ctors(),
                        [](const Decl *Item) { return Item->isUsed(); });
  }

  /// Whether device code may call it without naming it.
  bool isCandidate(const Decl &Entity) const {
    return llvm::any_of(State.Result.Device->Functions, [&](const auto &Known) {
      return llvm::any_of(Known.second.Calls, [&](const DeviceCall &Call) {
        return Call.IsImplied && declaresSameEntity(Call.Callee, &Entity);
      });
    });
  }

  bool refer(const Decl &Target) {
    if (InTemplate || !isa<FunctionDecl, VarDecl>(Target))
      return true;
    const Decl *Entity = Target.getCanonicalDecl();
    if (!Current)
      Emitted.insert(Entity);
    else
      References[Current].push_back(Entity);
    if (Current && (Current->hasAttr<CUDADeviceAttr>() ||
                    Current->hasAttr<CUDAGlobalAttr>()))
      UsedOnDevice.insert(Entity);
    return true;
  }

  void define(const NamedDecl &Entity, GVALinkage Linkage) {
    const bool IsDiscardable = isDiscardableGVALinkage(Linkage);
    if (!IsDiscardable)
      Emitted.insert(Entity.getCanonicalDecl());
    if (IsDiscardable && !Entity.isUsed() && isa<FunctionDecl>(Entity))
      return;
    Symbol Defined = describe(Entity);
    Defined.IsWeak =
        Linkage != GVA_StrongExternal || Entity.hasAttr<WeakAttr>();
    // Without -rdc, each unit has device functions and variables of its own.
    Defined.OnDevice =
        !Defined.IsWeak && !Entity.hasAttr<CUDAHostAttr>() &&
        (Entity.hasAttr<CUDADeviceAttr>() ||
         Entity.hasAttr<CUDAConstantAttr>() || isTextureReference(Entity));
    State.Result.Definitions.push_back(std::move(Defined));
  }

  Symbol describe(const NamedDecl &Entity) const {
    Symbol Result{.Name = qualifiedName(Entity),
                  .IsKernel = Entity.hasAttr<CUDAGlobalAttr>()};
    const auto *Function = dyn_cast<FunctionDecl>(&Entity);
    Result.HasCLinkage = Function ? Function->isExternC() || Function->isMain()
                                  : cast<VarDecl>(Entity).isExternC();
    Result.Usr = symbolId(Entity);
    if (const auto At =
            State.Unit.Sources.expansionSite(Entity.getLocation())) {
      Result.File = At->File->Path;
      Result.Offset = At->offset();
    }
    return Result;
  }

  Analysis &State;
  ASTContext &Context;
  const FunctionDecl *Current = nullptr;
  bool InTemplate = false;
  llvm::DenseMap<const Decl *, std::vector<const Decl *>> References;
  /// What the object file will hold or refer to.
  llvm::SetVector<const Decl *> Emitted;
  llvm::SetVector<const NamedDecl *> Undefined;
  llvm::DenseSet<const Decl *> UsedOnDevice;
};

} // namespace

void findSymbols(Analysis &State) {
  SymbolFinder Finder(State);
  Finder.TraverseAST(State.Unit.Context);
  Finder.finish();
}

} // namespace decuda

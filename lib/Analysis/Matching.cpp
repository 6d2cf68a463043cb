#include "decuda/Analysis/Matching.h"

#include "decuda/Mappings/Mappings.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/ParentMapContext.h"
#include "clang/Index/USRGeneration.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda {
using namespace clang;

namespace {

bool isDefinition(const Decl &Entity) {
  if (const auto *Function = Entity.getAsFunction())
    return Function->doesThisDeclarationHaveABody() &&
           !Function->isTemplateInstantiation();
  if (const auto *Tag = dyn_cast<TagDecl>(&Entity))
    return Tag->isThisDeclarationADefinition();
  return false;
}

/// A public header declares CUDA's handles itself so as not to include CUDA's,
/// and old C calls CUDA's functions with no declaration.
bool standsForCudas(const ParsedUnit &Unit, const NamedDecl &Entity) {
  if (!Entity.getIdentifier() ||
      !Entity.getDeclContext()->getRedeclContext()->isTranslationUnit())
    return false;
  const llvm::StringRef Name = Entity.getName();
  if ((!Name.starts_with("cuda") && !Name.starts_with("CU")) ||
      !Unit.Names.find(Name))
    return false;
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&Entity)) {
    const TagDecl *Tag = Alias->getUnderlyingType()
                             ->getPointeeOrArrayElementType()
                             ->getAsTagDecl();
    return Tag && standsForCudas(Unit, *Tag);
  }
  const auto *Tag = dyn_cast<TagDecl>(&Entity);
  return Tag ? !Tag->getDefinition()
             : isa<FunctionDecl>(Entity) && Entity.isImplicit();
}

DynTypedNode parentOf(ASTContext &Context, const DynTypedNode &Node) {
  const DynTypedNodeList Parents = Context.getParents(Node);
  return Parents.empty() ? DynTypedNode() : Parents[0];
}

} // namespace

Origin originOf(const ParsedUnit &Unit, const NamedDecl &Entity) {
  const NamedDecl *Pattern = &Entity;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Entity);
      Function && Function->isTemplateInstantiation() &&
      Function->getPrimaryTemplate())
    Pattern = Function->getPrimaryTemplate();

  Origin Owner = Origin::Project;
  bool IsWritten = false;
  for (const Decl *Declaration : Pattern->redecls()) {
    if (Declaration->isImplicit() && !isa<CXXMethodDecl>(Declaration))
      continue;
    const Origin Here = Unit.Sources.originOf(Declaration->getLocation());
    if (Here == Origin::Project && isDefinition(*Declaration))
      return Here;
    IsWritten = true;
    // A library may declare a CUDA type ahead without owning it.
    if (Here == Origin::System || Owner == Origin::Project ||
        (Here == Origin::Cuda && Owner == Origin::Library))
      Owner = Here;
  }
  if (Owner == Origin::Project && standsForCudas(Unit, *Pattern))
    return Origin::Cuda;
  // Clang declares these by itself, as builtins of NVIDIA's GPUs.
  if (!IsWritten && Pattern->getIdentifier() &&
      (Pattern->getName() == "__syncthreads" ||
       Pattern->getName().starts_with("__nvvm_")))
    return Origin::Cuda;
  // Without the library's header, C declares its functions at their first call.
  if (const auto *Function = dyn_cast<FunctionDecl>(Pattern);
      !IsWritten && Function && Function->getIdentifier() &&
      isUndeclared(*Function) && Unit.Names.findInLibrary(Function->getName()))
    return Origin::Library;
  if (!IsWritten || (Owner == Origin::Cuda && Pattern->isInStdNamespace()))
    return Origin::System;
  return Owner;
}

bool isUndeclared(const FunctionDecl &Function) {
  return Function.isImplicit() && !Function.getBuiltinID() &&
         !Function.hasPrototype();
}

std::string qualifiedName(const NamedDecl &Entity) {
  std::string Name = Entity.getNameAsString();
  if (const auto *Tag = dyn_cast<TagDecl>(&Entity);
      Tag && Tag->getTypedefNameForAnonDecl())
    Name = Tag->getTypedefNameForAnonDecl()->getNameAsString();
  for (const DeclContext *Scope = Entity.getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    const auto *Named = dyn_cast<NamedDecl>(Scope);
    if (Named && Named->getIdentifier() && !Scope->isInlineNamespace() &&
        !Scope->isTransparentContext() && Named->getName() != "__v1")
      Name.insert(0, Named->getNameAsString() + "::");
  }
  return Name;
}

std::string parameterTypes(llvm::ArrayRef<QualType> Types,
                           const ASTContext &Context) {
  PrintingPolicy Policy(Context.getLangOpts());
  Policy.SuppressTagKeyword = true;
  std::string Text;
  for (const QualType Type : Types)
    Text += (Text.empty() ? "" : ", ") +
            Type.getCanonicalType().getUnqualifiedType().getAsString(Policy);
  // A toolkit keeps its cooperative groups in this namespace.
  return llvm::join(llvm::split(Text, "__v1::"), "");
}

std::string parameterTypes(const FunctionDecl &Function) {
  return parameterTypes(llvm::map_to_vector(Function.parameters(),
                                            std::mem_fn(&ParmVarDecl::getType)),
                        Function.getASTContext());
}

std::string symbolId(const NamedDecl &Entity) {
  const auto *Function = dyn_cast<FunctionDecl>(&Entity);
  // The linker knows a C function, or a global variable, by its name alone.
  if (Function ? Function->isExternC() || Function->isMain()
               : cast<VarDecl>(Entity).isExternC() ||
                     (Entity.getDeclContext()->isTranslationUnit() &&
                      !isa<VarTemplateSpecializationDecl>(Entity)))
    return Entity.getNameAsString();
  llvm::SmallString<128> Usr;
  index::generateUSRForDecl(&Entity, Usr);
  return Usr.str().str();
}

std::optional<Site> qualifierSite(const ParsedUnit &Unit, const Attr &Qualifier,
                                  const Decl &Declaration) {
  const SourceManager &Manager = Unit.Context.getSourceManager();
  // The macro that has the whole declaration, if one does, has its name too.
  std::set<FileID> Around;
  for (SourceLocation Loc = Declaration.getLocation(); Loc.isMacroID();
       Loc = Manager.getImmediateExpansionRange(Loc).getBegin())
    Around.insert(Manager.getFileID(Loc));
  SourceLocation Loc = Qualifier.getLocation();
  while (Loc.isMacroID() && !Around.contains(Manager.getFileID(Loc)))
    Loc = Manager.isMacroArgExpansion(Loc) && Unit.Sources.spellingSite(Loc)
              ? Manager.getImmediateSpellingLoc(Loc)
              : Manager.getImmediateExpansionRange(Loc).getBegin();
  return Unit.Sources.spellingSite(Loc);
}

DynTypedNode writtenParent(ASTContext &Context, const Stmt &Node,
                           const Stmt **Child) {
  const Stmt *Below = &Node;
  while (true) {
    DynTypedNode Parent = parentOf(Context, DynTypedNode::create(*Below));
    const auto *Wrapper = Parent.get<Stmt>();
    if (!isa_and_nonnull<ParenExpr, ImplicitCastExpr, FullExpr,
                         MaterializeTemporaryExpr, CXXBindTemporaryExpr,
                         PseudoObjectExpr, OpaqueValueExpr>(Wrapper)) {
      if (Child)
        *Child = Below;
      return Parent;
    }
    Below = Wrapper;
  }
}

const FunctionDecl *enclosingFunction(ASTContext &Context,
                                      const DynTypedNode &Node) {
  for (DynTypedNode Above = parentOf(Context, Node);
       !Above.getNodeKind().isNone(); Above = parentOf(Context, Above)) {
    if (const auto *Function = Above.get<FunctionDecl>())
      return Function;
    if (const auto *Lambda = Above.get<LambdaExpr>())
      return Lambda->getCallOperator();
  }
  return nullptr;
}

bool runsOnlyOnDevice(ASTContext &Context, const DynTypedNode &Node) {
  const FunctionDecl *Function = enclosingFunction(Context, Node);
  return Function && runsOnlyOnDevice(*Function);
}

} // namespace decuda

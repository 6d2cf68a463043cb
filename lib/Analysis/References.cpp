// Finds what each name in the compiled code refers to. `cudaFree(p)` is a use
// of CUDA's function, and `my::cudaFree(p)` is only a lookalike.

#include "Analysis.h"
#include "decuda/Frontend/PyTorch.h"

namespace decuda {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

/// The names that a mapping may use for the type that has Member, best first.
std::vector<std::string> ownerNames(QualType Object, const NamedDecl &Member) {
  std::vector<std::string> Names;
  if (!Object.isNull()) {
    if (Object->isPointerType())
      Object = Object->getPointeeType();
    if (const auto *Record = Object->getAsRecordDecl())
      Names.push_back(qualifiedName(*Record));
    while (const auto *Alias = Object->getAs<TypedefType>()) {
      Names.push_back(qualifiedName(*Alias->getDecl()));
      Object = Alias->desugar();
    }
  }
  for (const DeclContext *Scope = Member.getDeclContext();
       const auto *Record = dyn_cast<RecordDecl>(Scope);
       Scope = Scope->getParent())
    if (Record->hasNameForLinkage())
      Names.push_back(qualifiedName(*Record));
  return Names;
}

/// The names that Entity's mapping may have, best first.
std::vector<std::string> candidateNames(const NamedDecl &Entity,
                                        QualType Object) {
  std::vector<std::string> Names;
  if (Entity.isCXXClassMember() || isa<FieldDecl>(Entity))
    for (const std::string &Type : ownerNames(Object, Entity))
      Names.push_back(Type + "::" + Entity.getNameAsString());
  if (Names.empty())
    Names.push_back(qualifiedName(Entity));
  return Names;
}

/// The arguments of a class template's instance, as a rule's `params` has them.
std::optional<std::string> templateArguments(QualType Type,
                                             const PrintingPolicy &Policy) {
  const auto *Instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type.isNull() ? nullptr : Type->getAsCXXRecordDecl());
  if (!Instance)
    return std::nullopt;
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  llvm::interleaveComma(Instance->getTemplateArgs().asArray(), Stream,
                        [&](const TemplateArgument &Item) {
                          Item.print(Policy, Stream, /*IncludeType=*/false);
                        });
  return Text;
}

class ReferenceFinder {
public:
  explicit ReferenceFinder(Analysis &State) : State(State), Unit(State.Unit) {}

  /// Node is the expression that names Entity, if there is one. Object is the
  /// type that has this member, or the instance of this template.
  void reference(const NamedDecl &Named, SourceLocation Loc,
                 const Expr *Node = nullptr, QualType Object = {}) const {
    const NamedDecl &Entity = *Named.getUnderlyingDecl();
    if (Loc.isInvalid() || Entity.getDeclName().isEmpty())
      return;
    const Origin Owner = originOf(Unit, Entity);
    const std::string Token = Entity.getNameAsString();
    NameUse Use{.Loc = Loc};
    if (Owner != Origin::Project || isOnlyDeclared(Entity, Loc))
      identify(Entity, Object, Use);
    const bool IsMapped =
        Use.Mapping && (Owner != Origin::System || Use.Mapping->IsCustom ||
                        Use.Mapping->Family == PyTorchFamily ||
                        lacksDeviceForm(*Use.Mapping, Node));
    if (!IsMapped && Owner != Origin::Cuda) {
      if (Owner == Origin::Library && Entity.getIdentifier())
        libraryName(Entity, Loc, Node, Object);
      else if (Entity.getIdentifier())
        otherName(Entity.getName(), Loc, Owner == Origin::Project);
      return;
    }
    if (!Entity.getIdentifier()) {
      Use.How = Spelling::Implicit;
      // A constructor goes with its type, which has been named.
      if (isa<CXXConstructorDecl>(Entity) ||
          (!Use.Mapping && Entity.isCXXClassMember()))
        return;
    }
    if (Node)
      describeCall(Entity, *Node, Use);
    addNameUse(State, std::move(Use), Token);
  }

  /// A call that depends on a template parameter. Its instances, if it has
  /// any, say what it means; else it is guessed from its spelling.
  void unresolved(const OverloadExpr &Lookup) const {
    if (Lookup.getName().isIdentifier() && Lookup.getNumDecls() > 0 &&
        llvm::none_of(Lookup.decls(), [&](const NamedDecl *Candidate) {
          return originOf(Unit, *Candidate->getUnderlyingDecl()) ==
                 Origin::Cuda;
        }))
      if (const auto At = Unit.Sources.spellingSite(Lookup.getNameLoc()))
        State.Understood.insert(*At);
  }

  void type(TypeLoc Loc) const {
    // The traversal does not visit the type under a const on its own.
    Loc = Loc.getUnqualifiedLoc();
    if (const auto Alias = Loc.getAs<TypedefTypeLoc>())
      reference(*Alias.getDecl(), Alias.getNameLoc());
    else if (const auto Tag = Loc.getAs<TagTypeLoc>())
      reference(*Tag.getDecl(), Tag.getNameLoc());
    else if (const auto Using = Loc.getAs<UsingTypeLoc>())
      reference(*Using.getDecl(), Using.getNameLoc());
    else if (const auto Instance = Loc.getAs<TemplateSpecializationTypeLoc>())
      if (const TemplateDecl *Template =
              Instance.getTypePtr()->getTemplateName().getAsTemplateDecl())
        reference(*Template, Instance.getTemplateNameLoc(), nullptr,
                  Template->isCXXClassMember() ? QualType() : Loc.getType());
  }

  void declaration(const NamedDecl &Entity) const {
    if (const auto *Using = dyn_cast<UsingDecl>(&Entity)) {
      for (const UsingShadowDecl *Shadow : Using->shadows())
        reference(*Shadow, Using->getLocation());
    } else if (const auto *Directive = dyn_cast<UsingDirectiveDecl>(&Entity)) {
      namespaceName(*Directive->getNominatedNamespaceAsWritten(),
                    Directive->getIdentLocation());
    } else if (Entity.getIdentifier() && !Entity.isImplicit()) {
      if (const auto *Alias = dyn_cast<NamespaceAliasDecl>(&Entity))
        namespaceName(*Alias->getAliasedNamespace(), Alias->getTargetNameLoc());
      if (!isa<NamespaceDecl, NamespaceAliasDecl>(Entity))
        reference(Entity, Entity.getLocation());
      // A namespace may add to one of CUDA's, but not to one of its types.
      else if (const Entry *Taken = Unit.Names.find(Entity.getName());
               !Taken || Taken->Family != "textures")
        return;
      if (originOf(Unit, Entity) == Origin::Project)
        State.OwnNames[Entity.getName()].push_back(scopeOf(Entity));
    }
  }

  void namespaceName(const NamedDecl &Space, SourceLocation Loc) const {
    if (isa<NamespaceDecl>(Space) && Unit.Names.find(qualifiedName(Space)))
      reference(Space, Loc);
  }

private:
  /// A function for both sides names the C library's j0, which the device of a
  /// target with a portable rule for it does not have.
  bool lacksDeviceForm(const Entry &Mapping, const Expr *Node) const {
    if (!Node || !Mapping.hasPortableRule())
      return false;
    const DynTypedNode Place = DynTypedNode::create(*Node);
    const FunctionDecl *Around = enclosingFunction(Unit.Context, Place);
    const auto *Qualifier =
        Around ? Around->getAttr<CUDADeviceAttr>() : nullptr;
    return (Qualifier && !Qualifier->isImplicit()) ||
           runsOnlyOnDevice(Unit.Context, Place);
  }

  /// A portable rule may stand in for a function that the project's headers
  /// declare and a library defines. The declaration keeps its name.
  bool isOnlyDeclared(const NamedDecl &Entity, SourceLocation Loc) const {
    const FunctionDecl *Function = Entity.getAsFunction();
    if (!Function || Function->isDefined() || Function->isCXXClassMember() ||
        Function->getLocation() == Loc)
      return false;
    const Entry *Mapping = Unit.Names.find(qualifiedName(Entity));
    return Mapping && Mapping->standsIn();
  }

  void identify(const NamedDecl &Entity, QualType Object, NameUse &Use) const {
    const std::vector<std::string> Candidates = candidateNames(Entity, Object);
    Use.Name = Candidates.back();
    for (const std::string &Name : Candidates) {
      if ((Use.Mapping = Unit.Names.find(Name))) {
        Use.Name = Name;
        return;
      }
    }
  }

  /// The token does not count as understood, so that the targets which lack the
  /// library find it by its spelling, with or without the headers.
  void libraryName(const NamedDecl &Entity, SourceLocation Loc,
                   const Expr *Node, QualType Object) const {
    const std::vector<std::string> Candidates = candidateNames(Entity, Object);
    auto Chosen = llvm::find_if(Candidates, [&](llvm::StringRef Name) {
      return Unit.Names.findInLibrary(Name) != nullptr;
    });
    // A member of a type without an entry goes with that type.
    const bool IsMember = Entity.isCXXClassMember() || isa<FieldDecl>(Entity);
    if (Chosen == Candidates.end())
      Chosen = llvm::find_if(Candidates, [&](llvm::StringRef Name) {
        return !IsMember || Unit.Names.findInLibrary(Name.rsplit("::").first);
      });
    if (Chosen == Candidates.end())
      return;
    NameUse Use{.Name = *Chosen,
                .Mapping = Unit.Names.findInLibrary(*Chosen),
                .Loc = Loc,
                .Owner = libraryAt(State, Entity.getLocation())};
    if (Node)
      describeCall(Entity, *Node, Use);
    else
      Use.Facts.Parameters =
          templateArguments(Object, Unit.Context.getPrintingPolicy());
    addLibraryName(State, std::move(Use), Entity.getName());
  }

  void otherName(llvm::StringRef Token, SourceLocation Loc, bool IsOwn) const {
    const std::optional<Site> At = Unit.Sources.spellingSite(Loc);
    if (!At || At->text() != Token)
      return;
    State.Understood.insert(*At);
    if (const Entry *Mapping = Unit.Names.find(Token))
      State.Result.Lookalikes.push_back({Mapping, *At, IsOwn});
  }

  void describeCall(const NamedDecl &Entity, const Expr &Node,
                    NameUse &Use) const {
    const auto *Function = dyn_cast<FunctionDecl>(&Entity);
    if (!Function)
      return;
    Use.Node = dyn_cast<DeclRefExpr>(&Node);
    Use.Member = dyn_cast<MemberExpr>(&Node);
    Use.Facts.Parameters = parameterTypes(*Function);
    Use.Facts.OnDevice =
        runsOnlyOnDevice(Unit.Context, DynTypedNode::create(Node));
    const auto *Call = writtenParent(Unit.Context, Node).get<CallExpr>();
    if (!Call || Call->getCallee()->IgnoreParenImpCasts() != &Node)
      return;
    for (const Expr *Argument : Call->arguments()) {
      if (Argument->isDefaultArgument())
        break;
      const auto *Named = dyn_cast<DeclRefExpr>(Argument->IgnoreParenCasts());
      Use.Facts.Enumerators.push_back(
          Named && isa<EnumConstantDecl>(Named->getDecl())
              ? Named->getDecl()->getNameAsString()
              : "");
      Use.ArgumentHasSideEffects.push_back(
          !Argument->isInstantiationDependent() &&
          !isa<DeclRefExpr, OverloadExpr>(Argument->IgnoreParenCasts()) &&
          Argument->HasSideEffects(Unit.Context));
    }
    Use.Facts.ArgumentCount = Use.Facts.Enumerators.size();
  }

  Analysis::Scope scopeOf(const NamedDecl &Entity) const {
    const auto *Outer = cast<Decl>(Entity.getDeclContext()->getRedeclContext());
    const auto Begin = Unit.Sources.expansionSite(Outer->getBeginLoc());
    const auto End = Unit.Sources.expansionSite(Outer->getEndLoc());
    if (Begin && End && Begin->File == End->File)
      return {Begin->File, {Begin->offset(), End->span().End}};
    return {};
  }

  Analysis &State;
  const ParsedUnit &Unit;
};

} // namespace

void matchReferences(Analysis &State, Matchers &Traversal) {
  const ReferenceFinder Find(State);
  Traversal.on<DeclRefExpr>(declRefExpr(), [=](const DeclRefExpr &Node) {
    Find.reference(*Node.getDecl(), Node.getLocation(), &Node);
  });
  Traversal.on<MemberExpr>(memberExpr(), [=](const MemberExpr &Node) {
    Find.reference(*Node.getMemberDecl(),
                   Node.getMemberLoc().isValid() ? Node.getMemberLoc()
                                                 : Node.getBeginLoc(),
                   &Node, Node.getBase()->IgnoreParenImpCasts()->getType());
  });
  Traversal.on<CXXConstructExpr>(
      cxxConstructExpr(), [=](const CXXConstructExpr &Node) {
        Find.reference(*Node.getConstructor(), Node.getLocation(), &Node);
      });
  Traversal.on<OverloadExpr>(
      unresolvedLookupExpr(),
      [=](const OverloadExpr &Node) { Find.unresolved(Node); });
  Traversal.on<TypeLoc>(typeLoc(),
                        [=](const TypeLoc &Node) { Find.type(Node); });
  Traversal.on<NamedDecl>(
      namedDecl(), [=](const NamedDecl &Node) { Find.declaration(Node); });
}

} // namespace decuda

#include "StandardHeaders.h"

#include "Precompile.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclContextInternals.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda {
using namespace clang;

namespace {

/// Looks for a use of what a header declares that is not included by then. Each
/// visit says whether all is well so far.
class UnseenUseFinder : public DynamicRecursiveASTVisitor {
public:
  explicit UnseenUseFinder(const StandardHeaders &Headers) : Headers(Headers) {
    ShouldVisitTemplateInstantiations = ShouldVisitImplicitCode = true;
    ShouldWalkTypesOfTypeLocs = false;
  }

  bool TraverseDecl(Decl *Entity) override {
    // An instance is made later than its place says.
    const llvm::SaveAndRestore Enter(InInstance,
                                     InInstance || isInstance(Entity));
    return DynamicRecursiveASTVisitor::TraverseDecl(Entity);
  }

  bool VisitNamedDecl(NamedDecl *Entity) override {
    const SourceLocation At = Entity->getLocation();
    if (const auto *Using = dyn_cast<UsingDirectiveDecl>(Entity))
      return sees(Using->getNominatedNamespace(), At);
    if (const auto *Alias = dyn_cast<NamespaceAliasDecl>(Entity))
      return sees(Alias->getNamespace(), At);
    if (const auto *Using = dyn_cast<UsingDecl>(Entity))
      return Using->shadow_size() == 0 ||
             llvm::any_of(Using->shadows(), [&](const UsingShadowDecl *Shadow) {
               return sees(Shadow->getTargetDecl(), At);
             });
    // Its own declaration has been joined to a header's.
    return isa<UsingShadowDecl>(Entity) ||
           Entity->getCanonicalDecl() == Entity ||
           seesFromHeader(*Entity->getCanonicalDecl(), At);
  }

  bool VisitExpr(Expr *Node) override {
    const SourceLocation At = Node->getExprLoc();
    if (const auto *Named = dyn_cast<DeclRefExpr>(Node);
        Named &&
        !(sees(Named->getDecl(), At) && sees(Named->getFoundDecl(), At)))
      return false;
    if (const auto *New = dyn_cast<CXXNewExpr>(Node);
        New && !sees(New->getOperatorNew(), At))
      return false;
    // The instances of a template tell which candidate is called.
    if (const auto *Lookup = dyn_cast<OverloadExpr>(Node);
        Lookup && Lookup->getName().isIdentifier() &&
        !seesSome(Lookup->decls(), At))
      return false;
    return seesWhole(Node->getType(), At);
  }

  bool VisitTypeLoc(TypeLoc Loc) override {
    const Type *Written = Loc.getTypePtr();
    const NamedDecl *Named = nullptr;
    if (const auto *Alias = dyn_cast<TypedefType>(Written))
      Named = Alias->getDecl();
    else if (const auto *Using = dyn_cast<UsingType>(Written))
      Named = Using->getDecl();
    else if (const auto *Instance =
                 dyn_cast<TemplateSpecializationType>(Written))
      Named = Instance->getTemplateName().getAsTemplateDecl();
    return sees(Named, Loc.getBeginLoc()) &&
           seesWhole(Loc.getType(), Loc.getBeginLoc());
  }

  bool VisitConceptReference(ConceptReference *Named) override {
    return sees(Named->getNamedConcept(), Named->getLocation());
  }

  /// Unless all candidates that headers have are unseen.
  template <typename Range>
  bool seesSome(const Range &Candidates, SourceLocation At) {
    const auto IsSeen = [&](const NamedDecl *Next) { return sees(Next, At); };
    return llvm::all_of(Candidates, IsSeen) ||
           llvm::any_of(Candidates, [&](const NamedDecl *Next) {
             return Next->getUnderlyingDecl()->isInStdNamespace() &&
                    IsSeen(Next);
           });
  }

private:
  static bool isInstance(const Decl *Entity) {
    if (const auto *Function = dyn_cast_if_present<FunctionDecl>(Entity))
      return Function->isTemplateInstantiation();
    return isa_and_present<ClassTemplateSpecializationDecl,
                           VarTemplateSpecializationDecl>(Entity);
  }

  bool seesPlace(const Decl &Entity, SourceLocation At) const {
    return !Headers.isUnseen(Entity.getLocation(),
                             InInstance ? SourceLocation() : At);
  }

  bool seesFromHeader(const Decl &First, SourceLocation At) const {
    if (seesPlace(First, At))
      return true;
    // Clang takes `using namespace std` with no header at all.
    if (isa<NamespaceDecl>(First))
      return cast<NamespaceDecl>(First).isStdNamespace();
    return llvm::any_of(First.redecls(), [&](const Decl *Next) {
      return Next->isFromASTFile() && seesPlace(*Next, At);
    });
  }

  bool sees(const Decl *Entity, SourceLocation At) const {
    const auto *Function = dyn_cast_if_present<FunctionDecl>(Entity);
    if (Function && Function->getPrimaryTemplate())
      Entity = Function->getPrimaryTemplate();
    // Clang declares a builtin where it is first used.
    if (Function && Function->isImplicit() && Function->getIdentifier() &&
        Function->getName().starts_with("__"))
      return true;
    return !Entity || seesPlace(*Entity, At) ||
           seesFromHeader(*Entity->getCanonicalDecl(), At);
  }

  /// <iosfwd> declares classes that other headers define.
  bool seesWhole(QualType Type, SourceLocation At) const {
    const TagDecl *Tag = Type.isNull() ? nullptr : Type->getAsTagDecl();
    if (!Tag)
      return true;
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Tag))
      if (const CXXRecordDecl *Pattern =
              Class->getTemplateInstantiationPattern())
        Tag = Pattern;
    const TagDecl *Definition = Tag->getDefinition();
    return Definition ? seesPlace(*Definition, At) : sees(Tag, At);
  }

  const StandardHeaders &Headers;
  bool InInstance = false;
};

/// The AST lacks the code that has errors, so this goes by the names in it.
bool seesSpelledNames(UnseenUseFinder &Finder, Sema &Sema,
                      const PreprocessorRecord &Record) {
  const NamespaceDecl *Std = Sema.getStdNamespace();
  // It has the names that the parse has looked for there.
  const StoredDeclsMap *Asked =
      Std ? Std->getPrimaryContext()->getLookupPtr() : nullptr;
  llvm::SmallPtrSet<const IdentifierInfo *, 32> Done;
  return llvm::all_of(Record.Parsed, [&](const Token &Next) {
    if (Next.isNot(tok::identifier) || !Next.getIdentifierInfo()->isFromAST() ||
        !Done.insert(Next.getIdentifierInfo()).second)
      return true;
    const DeclarationName Name(Next.getIdentifierInfo());
    return Finder.seesSome(Sema.IdResolver.decls(Name), {}) &&
           (!Asked || !Asked->contains(Name) ||
            Finder.seesSome(Std->lookup(Name), {}));
  });
}

} // namespace

StandardHeaders::StandardHeaders(const Prelude &Header, Preprocessor &PP,
                                 const SourceIndex &Sources)
    : Header(Header), PP(PP), Manager(PP.getSourceManager()), Sources(Sources) {
}

const StandardHeaders::File *
StandardHeaders::fileNamed(llvm::StringRef Name) const {
  const auto Found = Header.Optional.find(Name);
  return Found == Header.Optional.end() ? nullptr : &*Found;
}

const StandardHeaders::File *StandardHeaders::fileAt(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return nullptr;
  Loc = Manager.getExpansionLoc(Loc);
  if (!Manager.isLoadedSourceLocation(Loc))
    return nullptr;
  const auto [Known, IsNew] = Files.try_emplace(Manager.getFileID(Loc));
  if (IsNew)
    if (const auto Entry = Manager.getFileEntryRefForID(Known->first))
      Known->second = fileNamed(nameInPrelude(Entry->getName()));
  return Known->second;
}

bool StandardHeaders::isUnseen(SourceLocation Written,
                               SourceLocation Use) const {
  const File *Owner = fileAt(Written);
  if (!Owner)
    return false;
  const SourceLocation Hash = IncludedAt.lookup(Owner);
  if (Hash.isInvalid() || Use.isInvalid())
    return Hash.isInvalid();
  Use = Manager.getExpansionLoc(Use);
  return Manager.isLocalSourceLocation(Use) &&
         Manager.isBeforeInTranslationUnit(Use, Hash);
}

bool StandardHeaders::include(const File *Next, SourceLocation Hash) {
  if (!Next || !IncludedAt.try_emplace(Next, Hash).second)
    return false;
  for (const llvm::StringRef Name : Next->second)
    include(fileNamed(Name), Hash);
  return true;
}

void StandardHeaders::InclusionDirective(
    SourceLocation Hash, const Token & /*Keyword*/,
    llvm::StringRef /*Spelling*/, bool /*IsAngled*/, CharSourceRange /*Range*/,
    OptionalFileEntryRef File, llvm::StringRef /*SearchPath*/,
    llvm::StringRef /*RelativePath*/, const Module * /*Suggested*/,
    bool /*Imported*/, SrcMgr::CharacteristicKind /*Kind*/) {
  if (File && include(fileNamed(nameInPrelude(File->getName())), Hash))
    Differs |= llvm::any_of(Meddling,
                            std::mem_fn(&IdentifierInfo::hasMacroDefinition));
}

void StandardHeaders::useMacro(const Token &Name, const MacroInfo *Macro) {
  Differs |= Macro && isUnseen(Macro->getDefinitionLoc()) &&
             Sources.originOf(Name.getLocation()) == Origin::Project;
}

void StandardHeaders::MacroExpands(const Token &Name,
                                   const MacroDefinition &Definition,
                                   SourceRange /*Range*/,
                                   const MacroArgs * /*Args*/) {
  useMacro(Name, Definition.getMacroInfo());
}

void StandardHeaders::Defined(const Token &Name,
                              const MacroDefinition &Definition,
                              SourceRange /*Range*/) {
  useMacro(Name, Definition.getMacroInfo());
}

void StandardHeaders::Ifdef(SourceLocation /*Loc*/, const Token &Name,
                            const MacroDefinition &Definition) {
  useMacro(Name, Definition.getMacroInfo());
}

void StandardHeaders::Ifndef(SourceLocation /*Loc*/, const Token &Name,
                             const MacroDefinition &Definition) {
  useMacro(Name, Definition.getMacroInfo());
}

void StandardHeaders::MacroUndefined(const Token &Name,
                                     const MacroDefinition &Definition,
                                     const MacroDirective * /*Directive*/) {
  useMacro(Name, Definition.getMacroInfo());
}

void StandardHeaders::MacroDefined(const Token &Name,
                                   const MacroDirective *Directive) {
  if (Sources.originOf(Name.getLocation()) != Origin::Project &&
      !Manager.isWrittenInCommandLineFile(Name.getLocation()))
    return;
  const MacroDirective *Before = Directive->getPrevious();
  if (Before && Before->isDefined()) {
    Differs |= isUnseen(Before->getLocation());
    // Clang repeats the flags that the prelude was built with.
    if (Directive->getMacroInfo()->isIdenticalTo(*Before->getMacroInfo(), PP,
                                                 /*Syntactically=*/true))
      return;
  }
  if (Header.mentions(Name.getIdentifierInfo()->getName()))
    Meddling.push_back(Name.getIdentifierInfo());
}

/// The analysis reads the conditions of inactive branches too.
bool StandardHeaders::testsUnseenMacro() const {
  for (const SourceFile *Own : Sources.files())
    for (const Tokens &Source = Own->Source;
         const TokenRange Directive : Source.directives()) {
      const llvm::StringRef Kind = Source[Directive.First + 1];
      if (!Kind.starts_with("if") && !Kind.starts_with("elif"))
        continue;
      for (TokenIndex Index = Directive.First + 2; Index <= Directive.Last;
           ++Index)
        if (const MacroInfo *Macro =
                Source.isIdentifier(Index)
                    ? PP.getMacroInfo(PP.getIdentifierInfo(Source[Index]))
                    : nullptr;
            Macro && isUnseen(Macro->getDefinitionLoc()))
          return true;
    }
  return false;
}

bool StandardHeaders::madeNoDifference(Sema &Sema,
                                       const PreprocessorRecord &Record) const {
  UnseenUseFinder Finder(*this);
  const auto IsSound = [&](Decl *Top) {
    return Sources.originOf(Top->getLocation()) != Origin::Project ||
           Finder.TraverseDecl(Top);
  };
  // After a fatal error Clang makes no instances, but the prelude has some.
  return !Differs && !Sema.getDiagnostics().hasFatalErrorOccurred() &&
         !testsUnseenMacro() &&
         llvm::all_of(Sema.Context.getTranslationUnitDecl()->noload_decls(),
                      IsSound) &&
         (!Sema.getDiagnostics().hasErrorOccurred() ||
          seesSpelledNames(Finder, Sema, Record));
}

size_t standardBytesRead(const SourceManager &Manager) {
  size_t Read = 0;
  for (const unsigned Index : llvm::seq(Manager.local_sloc_entry_size()))
    if (const SrcMgr::SLocEntry &Entry = Manager.getLocalSLocEntry(Index);
        Entry.isFile())
      if (const auto File = Entry.getFile().getContentCache().OrigEntry;
          File && File->getName().contains("/c++/"))
        Read += File->getSize();
  return Read;
}

} // namespace decuda

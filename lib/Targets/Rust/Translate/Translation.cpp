#include "Translation.h"

#include "../Target.h"
#include "Writers.h"
#include "decuda/Analysis/Matching.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Support/CLibrary.h"

#include "clang/AST/DeclFriend.h"
#include "clang/Index/USRGeneration.h"

namespace decuda::rust {
using namespace clang;

void emit(Emitter &Out) {
  flagLibraries(Out);
  reportRaces(Out);
  Translation(Out).run();
}

const Decl &writtenForm(const Decl &Entity) {
  const Decl *Written = nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Entity)) {
    Written = Function->getTemplateInstantiationPattern();
    Written = Written ? Written : Function->getDefinition();
  } else if (const auto *Variable = dyn_cast<VarDecl>(&Entity)) {
    Written = Variable->getTemplateInstantiationPattern();
  } else if (const auto *Tag = dyn_cast<TagDecl>(&Entity)) {
    if (const auto *Record = dyn_cast<CXXRecordDecl>(Tag))
      Written = Record->getTemplateInstantiationPattern();
    Written = Written ? Written : Tag->getDefinition();
  }
  return *(Written ? Written : &Entity);
}

Translation::Translation(Emitter &Out)
    : Out(Out), Context(Out.Unit.Context), Device(Out.Unit, Out.Found) {}

void Translation::run() {
  Borrows = findBorrows(*this);
  for (const Decl *Top : Context.getTraversalScope())
    // Portable code is translated only as far as something refers to it.
    if (!isPortable(Top->getLocation()))
      visit(*Top);
  // The host code that launches a portable kernel is not translated twice.
  if (Out.Unit.Request.ForDevice)
    for (const FunctionDecl *Function :
         llvm::make_first_range(Device.Functions))
      if (Function->hasAttr<CUDAGlobalAttr>() && Function->isUsed())
        require(*Function);
  for (; !Pending.empty(); Pending.pop_front())
    Writers(*this).write(*Pending.front());
  if (!Out.Unit.Request.ForDevice)
    addLooseComments();
}

void Translation::walk(const DeclContext &Scope) {
  for (const Decl *Entity : Scope.decls())
    if (!Entity->isImplicit())
      visit(*Entity);
}

void Translation::visit(const Decl &Entity) {
  // A system header may be included inside `extern "C"`.
  if (!siteOf(Entity.getLocation()) &&
      isa<LinkageSpecDecl>(Entity.getLexicalDeclContext()))
    return;
  if (isa<NamespaceDecl, LinkageSpecDecl>(Entity))
    return walk(cast<DeclContext>(Entity));
  if (const auto *Friend = dyn_cast<FriendDecl>(&Entity)) {
    if (const NamedDecl *Named = Friend->getFriendDecl())
      visit(*Named);
    return;
  }
  if (Entity.isInvalidDecl())
    return keepAsComment(Entity);
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(&Entity)) {
    if (Template->isThisDeclarationADefinition())
      keepAsComment(Entity);
    for (const FunctionDecl *Instance : Template->specializations())
      if (Instance->hasBody() && Instance->isTemplateInstantiation())
        visit(*Instance->getDefinition());
  } else if (const auto *Template = dyn_cast<ClassTemplateDecl>(&Entity)) {
    if (Template->isThisDeclarationADefinition())
      keepAsComment(Entity);
    // Another unit may count on an explicit instantiation.
    for (const auto *Instance : Template->specializations())
      if (Instance->getSpecializationKind() ==
          TSK_ExplicitInstantiationDefinition)
        visitMembers(*Instance);
  } else if (const auto *Function = dyn_cast<FunctionDecl>(&Entity)) {
    if (!Function->doesThisDeclarationHaveABody() || Function->isDefaulted())
      return;
    if (Function->isDependentContext())
      return keepAsComment(Entity);
    cover(Function->getSourceRange());
    if (!Out.Unit.Request.ForDevice || Function->hasAttr<CUDADeviceAttr>() ||
        Function->hasAttr<CUDAGlobalAttr>())
      require(*Function);
  } else if (Entity.isTemplated()) {
    if (isa<CXXRecordDecl>(Entity))
      keepAsComment(Entity);
  } else if (const auto *Tag = dyn_cast<TagDecl>(&Entity)) {
    if (!Tag->isThisDeclarationADefinition())
      return;
    if (isa<RecordDecl>(Tag))
      cover(Tag->getSourceRange());
    require(*Tag);
    walk(*Tag);
  } else if (const auto *Variable = dyn_cast<VarDecl>(&Entity)) {
    if (Variable->isThisDeclarationADefinition() != VarDecl::DeclarationOnly)
      require(*Variable);
  } else if (isa<EnumConstantDecl, TypedefNameDecl>(Entity)) {
    require(cast<NamedDecl>(Entity));
  }
}

void Translation::visitMembers(const CXXRecordDecl &Record) {
  for (const CXXMethodDecl *Method : Record.methods())
    if (Method->hasBody() && Method->isUserProvided())
      require(*Method);
}

void Translation::keepAsComment(const Decl &Entity) {
  const std::optional<Site> At = siteOf(Entity.getLocation());
  if (!At || Out.Unit.Request.ForDevice)
    return;
  cover(Entity.getSourceRange());
  Item Kept{.File = At->File->Path,
            .Offset = At->offset(),
            .Text = "\n" + originalText(Entity.getSourceRange()) + "\n"};
  const auto *Function = Entity.getAsFunction();
  if (Entity.isInvalidDecl())
    Kept.Problems.emplace_back(Kept.File,
                               remarkAt(*At, Reach::Active, id::UnsupportedCode,
                                        "this declaration does not parse",
                                        "Translate it by hand"));
  else if (Function && Function->hasAttr<CUDAGlobalAttr>())
    Kept.Problems.emplace_back(
        Kept.File,
        Diagnostic{id::UnusedDeviceCode, Severity::Note, Kept.Offset,
                   "this template has no instance, so it stays a comment",
                   "Instantiate it for the types that you need"});
  if (Entity.isInvalidDecl())
    Kept.Text.insert(1, todoComment(Kept.Problems.back().second));
  Kept.IsRoot = true;
  add(std::move(Kept));
}

void Translation::cover(SourceRange Range) {
  const std::optional<Site> First = siteOf(Range.getBegin());
  const std::optional<Site> Last = siteOf(Range.getEnd());
  if (First && Last && First->File == Last->File)
    for (const KeptComment &Inside :
         comments(*First->File, {First->offset(), Last->offset()}))
      Covered.insert(&Inside);
}

void Translation::addLooseComments() {
  for (const SourceFile *File : Out.Unit.Sources.files())
    for (const KeptComment &Next : comments(
             *File, {0, static_cast<unsigned>(
                            File->isPortable() ? 0 : File->Text.size())})) {
      if (!Covered.contains(&Next))
        add({.File = File->Path, .Offset = Next.Offset, .Text = Next.Text});
      // The device's own parse has the branches for __CUDA_ARCH__.
      if (Next.IsSwitchable)
        Out.add(*File,
                {.Remark = Diagnostic{
                     id::InactiveBranch, Severity::Note, Next.Offset,
                     "this build leaves the branch out, so it stays a comment",
                     "Migrate with the -D flags that turn it on"}});
    }
}

const FunctionDecl &Translation::prototypeFor(const CallExpr &Call) {
  const FunctionDecl &Bare = *Call.getDirectCallee();
  const FunctionDecl *&Known = Prototypes[Bare.getCanonicalDecl()];
  if (Known)
    return *Known;
  std::vector<QualType> Types;
  // Other calls of a function such as `read` pass other pointers and integers.
  const bool IsLibrarys = isInCLibrary(Bare.getNameAsString());
  for (const Expr *Argument : Call.arguments()) {
    const QualType Type = Argument->getType();
    Types.push_back(IsLibrarys && Type->isObjectPointerType()
                        ? Context.VoidPtrTy
                    : IsLibrarys && Type->isIntegerType() ? Context.LongTy
                                                          : Type);
  }
  FunctionDecl *Made = FunctionDecl::Create(
      Context, Context.getTranslationUnitDecl(), Bare.getLocation(),
      Bare.getLocation(), Bare.getDeclName(),
      Context.getFunctionType(Bare.getReturnType(), Types, {}), nullptr,
      SC_Extern);
  std::vector<ParmVarDecl *> Parameters;
  for (const QualType Type : Types) {
    Parameters.push_back(ParmVarDecl::Create(Context, Made, Bare.getLocation(),
                                             Bare.getLocation(), nullptr, Type,
                                             nullptr, SC_None, nullptr));
    Parameters.back()->setScopeInfo(0, Parameters.size() - 1);
  }
  Made->setParams(Parameters);
  return *(Known = Made);
}

void Translation::require(const NamedDecl &Entity) {
  if (Required.insert(Entity.getCanonicalDecl()).second)
    Pending.push_back(&Entity);
}

const std::string &Translation::idOf(const NamedDecl &Entity) {
  const std::string *&Known = Ids[Entity.getCanonicalDecl()];
  if (Known)
    return *Known;
  llvm::SmallString<128> Id;
  if (isa<FunctionDecl, VarDecl>(Entity))
    Id = symbolId(Entity);
  else
    index::generateUSRForDecl(&Entity, Id);
  // What one macro use declares, and instances for lambdas, may share a USR.
  while (TakenIds.contains(Id.str().str()))
    Id += '\'';
  Known = &*TakenIds.insert(Id.str().str()).first;
  return *Known;
}

void Translation::add(Item Done) {
  llvm::erase_if(Done.Problems, [&](const auto &Placed) {
    return Placed.second.Id == id::Library &&
           hasLibraryWarning(Out, Placed.first, Placed.second.Offset);
  });
  Done.IsFromDeviceParse = Out.Unit.Request.ForDevice;
  Out.Result.Items.push_back(std::move(Done));
}

/// Some headers, such as those of pthreads, have theirs outside `extern "C"`.
static bool isStructOfC(const Decl &Entity) {
  const DeclContext &Scope = *Entity.getDeclContext();
  const auto *Class = dyn_cast<CXXRecordDecl>(&Entity);
  if (!Class || Scope.isExternCContext())
    return isa<RecordDecl>(Entity);
  return !Class->isImplicit() && Class->isCLike() &&
         (Scope.isTranslationUnit() || isStructOfC(cast<Decl>(Scope)));
}

bool Translation::isOwn(const NamedDecl &Entity) const {
  if (const auto *Member = dyn_cast<CXXMethodDecl>(&Entity);
      Member && Member->isImplicit())
    return isOwn(*Member->getParent());
  if (isa<FieldDecl>(Entity))
    return isOwn(*cast<RecordDecl>(Entity.getDeclContext()));
  const Decl &Written = writtenForm(Entity);
  const Origin Owner = isa<TagDecl>(Entity)
                           ? Out.Unit.Sources.originOf(Written.getLocation())
                           : originOf(Out.Unit, cast<NamedDecl>(Written));
  if (Owner != Origin::System)
    return Owner == Origin::Project;
  // What C declares needs no rule: Rust can declare it too.
  const auto *Function = dyn_cast<FunctionDecl>(&Entity);
  const auto *Variable = dyn_cast<VarDecl>(&Entity);
  const bool IsC = Function   ? Function->isExternC() && !Function->isImplicit()
                   : Variable ? Variable->isExternC() && !Variable->hasInit()
                              : isStructOfC(Entity);
  return IsC && !ruleOf(Entity);
}

bool Translation::borrows(const FunctionDecl &Function, size_t Index) const {
  const FunctionDecl *Definition = Function.getDefinition();
  return Definition && Index < Definition->getNumParams() &&
         Borrows.contains(Definition->getParamDecl(Index));
}

bool Translation::mayBeDerived(const CXXRecordDecl &Class) const {
  if (Class.isEffectivelyFinal())
    return false;
  // Another unit may derive from a header's class.
  const std::optional<Site> At = siteOf(Class.getLocation());
  if (!At || At->File != &Out.Unit.Sources.mainFile())
    return true;
  return !heirsOf(Class).empty();
}

llvm::ArrayRef<const CXXRecordDecl *>
Translation::heirsOf(const CXXRecordDecl &Class) const {
  const auto [Known, IsNew] = Heirs.try_emplace(&Class);
  if (IsNew)
    for (const Type *Next : llvm::to_vector(Context.getTypes()))
      if (const CXXRecordDecl *Other =
              isa<TagType>(Next) ? Next->getAsCXXRecordDecl() : nullptr;
          Other && Other->hasDefinition() && Other->isDerivedFrom(&Class))
        Known->second.insert(Other);
  return Known->second.getArrayRef();
}

bool Translation::hasOddHeir(const CXXRecordDecl &Class) const {
  return llvm::any_of(heirsOf(Class), [&](const CXXRecordDecl *Other) {
    return !Other->isDependentContext() && Other->isDynamicClass() &&
           !hasVtable(*Other);
  });
}

const Rule *Translation::ruleNamed(llvm::StringRef Name,
                                   bool IsStandard) const {
  const auto Find = [&](const llvm::Twine &Key) {
    const Entry *Mapping = Out.Unit.Names.findAny(Key.str());
    return Mapping ? ruleFor(Mapping->Rules, Out.Self.Name) : nullptr;
  };
  IsStandard |= Name.consume_front("std::");
  const Rule *Found = IsStandard ? Find("std::" + Name) : nullptr;
  return Found ? Found : Find(Name);
}

bool Translation::is(const FunctionDecl &Function, Trait Asked) const {
  const Entry *Mapping = Out.Unit.Names.find(qualifiedName(Function));
  return Mapping && Mapping->is(Asked);
}

const Rule *Translation::ruleOf(const NamedDecl &Entity,
                                const CXXRecordDecl *Class) const {
  const bool IsStandard = originOf(Out.Unit, Entity) == Origin::System;
  const auto *Parent = dyn_cast<RecordDecl>(Entity.getDeclContext());
  if (!Parent)
    return ruleNamed(qualifiedName(Entity), IsStandard);
  const std::string Name = isa<CXXConstructorDecl>(Entity)
                               ? Parent->getNameAsString()
                               : Entity.getNameAsString();
  const Rule *Found =
      Class ? ruleNamed(qualifiedName(*Class) + "::" + Name, IsStandard)
            : nullptr;
  while (!Parent->hasNameForLinkage() && Parent->getParent()->isRecord())
    Parent = cast<RecordDecl>(Parent->getParent());
  if (!Found)
    Found = ruleNamed(qualifiedName(*Parent) + "::" + Name, IsStandard);
  return Found || !isa<CXXConversionDecl>(Entity)
             ? Found
             : ruleNamed(qualifiedName(*Parent) + "::operator auto",
                         IsStandard);
}

llvm::ArrayRef<KeptComment> Translation::comments(const SourceFile &File,
                                                  Span Range) {
  const auto [Place, IsNew] = Comments.try_emplace(&File);
  if (IsNew)
    Place->second = findComments(File, Out.Found);
  const auto From = [&](unsigned Offset) {
    return std::to_address(
        llvm::partition_point(Place->second, [&](const KeptComment &Next) {
          return Next.Offset < Offset;
        }));
  };
  return {From(Range.Begin), From(std::max(Range.Begin, Range.End))};
}

std::string Translation::originalText(SourceRange Range) const {
  const SourceManager &Manager = Context.getSourceManager();
  const std::optional<Site> First = siteOf(Range.getBegin());
  std::optional<Site> Last =
      siteOf(Manager.getExpansionRange(Range.getEnd()).getEnd());
  if (!First || !Last || First->File != Last->File || *Last < *First)
    return "";
  if (Last->source()[Last->Token + 1] == ";")
    ++Last->Token;
  const llvm::StringRef Text = First->File->Text;
  return commentedOut(Span{First->offset(), Last->span().End}.in(Text),
                      indentationAt(Text, First->offset()).size());
}

} // namespace decuda::rust

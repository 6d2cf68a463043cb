#include "DeviceText.h"

#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Analysis/Matching.h"

#include "clang/AST/ASTLambda.h"

namespace decuda::opencl {
using namespace clang;
using namespace clang::ast_matchers;

namespace {

template <typename Qualifier> bool isMarked(const Decl &Entity) {
  const auto *Found = Entity.getAttr<Qualifier>();
  return Found && !Found->isImplicit();
}

bool isForDeviceAlone(const NamedDecl *Entity) {
  if (const FunctionDecl *Function =
          Entity->getUnderlyingDecl()->getAsFunction())
    return isMarked<CUDADeviceAttr>(*Function) &&
           !Function->hasAttr<CUDAHostAttr>();
  return isa<VarDecl>(Entity) && isMarked<CUDADeviceAttr>(*Entity);
}

/// A function for both sides that uses the GPU's builtins never runs on the
/// host.
bool needsDevice(const ParsedUnit &Unit, const FunctionDecl &Function) {
  if (isForDeviceAlone(&Function))
    return true;
  bool Needs = false;
  const auto IsBuiltin = [&](const NamedDecl *Entity) {
    return originOf(Unit, *Entity) == Origin::Cuda &&
           (isForDeviceAlone(Entity) || Entity->isImplicit()) &&
           !isa<CXXMethodDecl>(Entity);
  };
  if (isMarked<CUDADeviceAttr>(Function))
    forEachNode(Function.getBody(), [&](const Stmt &Node) {
      if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
        Needs |= IsBuiltin(Named->getDecl());
      else if (const auto *Lookup = dyn_cast<UnresolvedLookupExpr>(&Node))
        Needs |= Lookup->getNumDecls() > 0 &&
                 Lookup->getName().isIdentifier() &&
                 llvm::all_of(Lookup->decls(), IsBuiltin);
    });
  return Needs;
}

bool isWritten(const FunctionDecl &Function) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Function.getLexicalDeclContext());
  return !Function.isImplicit() && !Function.isTemplateInstantiation() &&
         !Function.isDefaulted() && !Function.isDeleted() &&
         !Function.isInvalidDecl() && !isLambdaCallOperator(&Function) &&
         !(Class &&
           isTemplateInstantiation(Class->getTemplateSpecializationKind()));
}

/// Whether the rule is OpenCL C, and so of no use in a host file.
bool isForKernels(const Rule &Chosen, NameKind Kind) {
  return Chosen.Unsupported.empty() &&
         (Kind == NameKind::Function || Kind == NameKind::Variable ||
          Kind == NameKind::Member) &&
         (Kind != NameKind::Member || !Chosen.Call.empty()) &&
         !llvm::StringRef(Chosen.Name.value_or("") + Chosen.Call)
              .contains("decuda::");
}

} // namespace

DeviceText::DeviceText(const Emitter &Out) : Out(Out), Stream(Out.Unit) {
  if (Out.Unit.Request.Lang != Language::Cuda)
    return;
  std::vector<std::pair<SourceLocation, const NamedDecl *>> References;
  std::vector<const LambdaExpr *> Marked;
  llvm::DenseSet<const Decl *> Seen;
  Matchers Traversal;
  Traversal.on<FunctionDecl>(functionDecl(), [&](const FunctionDecl &Item) {
    if (isWritten(Item) && Seen.insert(&Item).second)
      add(Item);
    // An explicit instantiation names its template, and needs the body.
    else if (Item.getTemplateSpecializationKind() >
                 TSK_ExplicitSpecialization &&
             !Item.isCXXClassMember())
      References.emplace_back(Item.getPointOfInstantiation(), &Item);
  });
  Traversal.on<LambdaExpr>(lambdaExpr(), [&](const LambdaExpr &Item) {
    if (isMarked<CUDADeviceAttr>(*Item.getCallOperator()) &&
        Seen.insert(Item.getLambdaClass()).second)
      Marked.push_back(&Item);
  });
  Traversal.on<Expr>(expr(), [&](const Expr &Node) {
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
      References.emplace_back(Named->getLocation(), Named->getDecl());
    else if (const auto *Member = dyn_cast<MemberExpr>(&Node))
      References.emplace_back(Member->getMemberLoc(), Member->getMemberDecl());
    else if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
      References.emplace_back(Made->getLocation(), Made->getConstructor());
    else if (const auto *Lookup = dyn_cast<OverloadExpr>(&Node);
             Lookup && Lookup->getName().isIdentifier())
      for (const NamedDecl *Candidate : Lookup->decls())
        References.emplace_back(Lookup->getNameLoc(), Candidate);
  });
  Traversal.on<UsingDecl>(usingDecl(), [&](const UsingDecl &Item) {
    for (const UsingShadowDecl *Shadow : Item.shadows())
      References.emplace_back(Item.getLocation(), Shadow);
  });
  Traversal.run(Out.Unit.Context);

  llvm::erase_if(Functions, [&](const Function &Item) {
    const auto *Outer = dyn_cast_or_null<FunctionDecl>(
        Item.Written->getParentFunctionOrMethod(true));
    return Outer && holds(Outer->getEndLoc());
  });
  llvm::copy_if(
      Marked, std::back_inserter(Lambdas),
      [&](const LambdaExpr *Item) { return !holds(Item->getBeginLoc()); });
  for (const LambdaExpr *Item : Lambdas)
    if (const auto Range = Stream.rangeOf(Item->getSourceRange());
        Range && needsDevice(Out.Unit, *Item->getCallOperator())) {
      mark(*Range, true);
      if (const std::optional<WrittenRange> Where = written(*Range))
        LostText.push_back(*Where);
    }

  llvm::DenseSet<const Decl *> Named;
  for (const auto &[Loc, Entity] : References)
    if (const FunctionDecl *Callee =
            Entity->getUnderlyingDecl()->getAsFunction();
        Callee && Stream.at(Loc) && !holds(Loc))
      Named.insert(writtenDefinition(*Callee).getCanonicalDecl());
  for (Function &Item : Functions) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Item.Written);
    if (Item.What == Function::Stub ||
        !(Named.contains(Item.Written->getCanonicalDecl()) ||
          (Method && Method->isVirtual())))
      continue;
    Item.What = Function::Declared;
    mark(Item.Whole, false);
    // The host may need its value, or the type that it returns.
    if (Item.Written->isConstexpr() ||
        Item.Written->getDeclaredReturnType()->getContainedAutoType())
      Item.Body.reset();
    if (Item.Body)
      mark(*Item.Body, true);
  }

  for (const Function &Item : Functions)
    if (const auto Range =
            Item.What == Function::Removed ? Item.Whole : Item.Body)
      if (const std::optional<WrittenRange> Where = written(*Range))
        LostText.push_back(*Where);

  const Dormant *Last = nullptr;
  for (const NameUse &Use : Out.Found.Names) {
    if (Use.Live != Reach::Switchable || holds(Use.At) ||
        !llvm::is_contained<llvm::StringRef>(
            {"__global__", "__device__", "__constant__", "__managed__"},
            Use.Name) ||
        Use.At.source().directiveAround(Use.At.Token))
      continue;
    for (const Dormant &Branch : Out.Found.DormantRanges.at(Use.At.File))
      if (Branch.Range.First <= Use.At.Token &&
          Use.At.Token <= Branch.Range.Last &&
          std::exchange(Last, &Branch) != &Branch)
        Inactive.push_back(Use.At);
  }
}

void DeviceText::add(const FunctionDecl &Written) {
  const bool IsKernel = Written.hasAttr<CUDAGlobalAttr>();
  const std::optional<TokenIndex> Start = Stream.at(outerStart(Written));
  const std::optional<TokenIndex> End = Stream.at(Written.getEndLoc());
  if (!Start || !End || !(IsKernel || needsDevice(Out.Unit, Written)))
    return;
  Function Item{&Written,
                IsKernel ? Function::Stub : Function::Removed,
                {Stream.withAttributes(*Start), *End}};
  if (Stream[Item.Whole.First - 2] == "extern" &&
      Stream[Item.Whole.First - 1] == "\"C\"")
    Item.Whole.First = Stream.withAttributes(Item.Whole.First - 2);
  if (Written.doesThisDeclarationHaveABody() && Written.getBody())
    Item.Body = Stream.rangeOf(Written.getBody()->getSourceRange());
  else
    Item.Whole.Last =
        Stream[*End + 1] == ";" ? *End + 1 : Stream.statementEnd(*End + 1);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Written);
      Constructor && Item.Body)
    for (const CXXCtorInitializer *Member : Constructor->inits())
      if (const auto At = Stream.at(Member->getSourceLocation());
          At && Member->isWritten())
        for (Item.Body->First = std::min(Item.Body->First, *At);
             Stream[Item.Body->First] != ":";)
          --Item.Body->First;
  if (IsKernel && !Item.Body)
    return;
  mark(IsKernel ? *Item.Body : Item.Whole, true);
  Functions.push_back(Item);
}

void DeviceText::mark(TokenRange Range, bool IsLost) {
  Lost.resize(std::max<size_t>(Lost.size(), Range.Last + 1));
  std::fill(Lost.begin() + Range.First, Lost.begin() + Range.Last + 1, IsLost);
}

bool DeviceText::holds(SourceLocation Loc) const {
  const SourceManager &Manager = Out.Unit.Context.getSourceManager();
  if (const std::optional<TokenIndex> At = Stream.at(Loc))
    return *At < Lost.size() && Lost[*At];
  // The name of a macro is not among the tokens.
  for (; Loc.isMacroID();
       Loc = Manager.getImmediateExpansionRange(Loc).getBegin())
    if (const auto At = Out.Unit.Sources.spellingSite(Loc); At && holds(*At))
      return true;
  const std::optional<Site> At = Out.Unit.Sources.spellingSite(Loc);
  return At && holds(*At);
}

bool DeviceText::holds(Site At) const {
  return llvm::any_of(LostText, [&](const WrittenRange &Where) {
    return Where.File == At.File && Where.Range.contains(At.offset());
  });
}

std::optional<WrittenRange> DeviceText::written(TokenRange Range) const {
  const SourceIndex &Sources = Out.Unit.Sources;
  const auto Whole = Sources.writtenRange(
      {Stream.location(Range.First), Stream.location(Range.Last)});
  // A macro may leave the semicolon to its user.
  return Whole || Stream[Range.Last] != ";"
             ? Whole
             : Sources.writtenRange({Stream.location(Range.First),
                                     Stream.location(Range.Last - 1)});
}

Model DeviceText::withoutDeviceCode() const {
  Model Rest = Out.Found;
  llvm::erase_if(Rest.Names, [&](const NameUse &Use) {
    const Rule *Chosen = Out.ruleFor(Use);
    // A header's function stays if another includer has it for the host.
    if (Use.At.File != &Out.Unit.Sources.mainFile() && Use.Loc.isValid() &&
        llvm::is_contained({"__device__", "__forceinline__", "__noinline__"},
                           Use.Name))
      return false;
    // The host's types have constructors and operators of their own.
    if (Use.Loc.isValid())
      return holds(Use.Loc) ||
             (Chosen &&
              llvm::any_of(Chosen->Includes, [](llvm::StringRef Header) {
                return Header.ends_with(".clh");
              }));
    const bool IsInactive = llvm::any_of(Inactive, [&](Site At) {
      return At.File == Use.At.File && At.Token <= Use.At.Token &&
             llvm::all_of(
                 llvm::seq(At.Token, Use.At.Token), [&](TokenIndex Index) {
                   return Out.Found.reachOf({At.File, Index}) != Reach::Active;
                 });
    });
    return IsInactive || holds(Use.At) ||
           (Chosen && isForKernels(*Chosen, Use.Mapping->Kind));
  });
  llvm::erase_if(Rest.Lookalikes,
                 [&](const Lookalike &Item) { return holds(Item.At); });
  llvm::erase_if(Rest.Launches,
                 [&](const Launch &Item) { return holds(Item.site()); });
  return Rest;
}

} // namespace decuda::opencl

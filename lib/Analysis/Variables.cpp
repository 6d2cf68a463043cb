#include "decuda/Analysis/Variables.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/TextureReferences.h"

namespace decuda {
using namespace clang;
using namespace clang::ast_matchers;

namespace {

bool isSpaceWord(llvm::StringRef Word) {
  return llvm::is_contained<llvm::StringRef>(
      {"__shared__", "__device__", "__constant__", "__managed__"}, Word);
}

bool isWrittenSpace(const Attr *Qualifier) {
  return isa<CUDASharedAttr, CUDADeviceAttr, CUDAConstantAttr>(Qualifier) &&
         !Qualifier->isImplicit();
}

bool isSymbolArgument(const ParsedUnit &Unit, const Expr &Node) {
  const Stmt *Inner = &Node;
  DynTypedNode Parent = writtenParent(Unit.Context, *Inner);
  while (Parent.get<ExplicitCastExpr>() || Parent.get<UnaryOperator>())
    Parent = writtenParent(Unit.Context, *(Inner = Parent.get<Stmt>()));
  const auto *Call = Parent.get<CallExpr>();
  if (!Call)
    return false;
  const auto *Lookup = dyn_cast<OverloadExpr>(Call->getCallee());
  const FunctionDecl *Callee = Call->getDirectCallee();
  const std::string Name = Callee   ? Callee->getNameAsString()
                           : Lookup ? Lookup->getName().getAsString()
                                    : "";
  // A graph's functions say which node before they say what to copy.
  const unsigned First = Name.starts_with("cudaGraphAdd")    ? 4
                         : Name.starts_with("cudaGraphExec") ? 2
                         : Name.starts_with("cudaGraph")     ? 1
                                                             : 0;
  const unsigned Position =
      First + (llvm::StringRef(Name).contains("ToSymbol") ? 0 : 1);
  return Name.starts_with("cuda") && llvm::StringRef(Name).contains("Symbol") &&
         Position < Call->getNumArgs() &&
         Call->getArg(Position)->IgnoreParenImpCasts() == Inner;
}

class VariableFinder {
public:
  explicit VariableFinder(const ParsedUnit &Unit) : Unit(Unit) {}

  void declaration(const VarDecl &Variable) {
    const std::optional<Space> Where = spaceOf(Variable);
    if (!Where || isTextureReference(Variable) ||
        !Seen.insert(&Variable).second)
      return;
    std::set<Site> Qualifiers;
    for (const Attr *Qualifier : Variable.attrs())
      if (isWrittenSpace(Qualifier) && !Qualifier->isInherited())
        if (const auto At = qualifierSite(Unit, *Qualifier, Variable))
          Qualifiers.insert(*At);
    if (Qualifiers.empty())
      return;
    const Site At = *Qualifiers.begin();
    SpaceDeclaration &Item = BySite[At];
    if (Item.Variables.empty())
      Item = {At, *Where, Reach::Active,
              parseDeclaration(At.source(), At.Token, [&](TokenIndex Index) {
                return isSpaceWord(At.source()[Index]) ||
                       Qualifiers.contains({At.File, Index});
              })};
    Item.Variables.push_back(&Variable);
  }

  void guess(const NameUse &Use) {
    const Tokens &Source = Use.At.source();
    std::optional<Declaration> Syntax =
        parseDeclaration(Source, Use.At.Token, [&](TokenIndex Index) {
          return isSpaceWord(Source[Index]);
        });
    if (!Syntax)
      return;
    SpaceDeclaration Item{.Live = Use.Live};
    for (const TokenIndex Index : llvm::reverse(Syntax->Others)) {
      if (isSpaceWord(Source[Index]))
        Item.At = {Use.At.File, Index};
      if (Source[Index] == "__shared__" || Source[Index] == "__managed__")
        Item.Where =
            Source[Index] == "__shared__" ? Space::Shared : Space::Managed;
    }
    Item.Syntax = std::move(Syntax);
    if (Item.At.File)
      BySite.emplace(Item.At, Item);
  }

  void use(const Expr &Node, const ValueDecl &Named) {
    const auto *Variable = dyn_cast<VarDecl>(&Named);
    if (Variable && spaceOf(*Variable) &&
        originOf(Unit, *Variable) == Origin::Project)
      Result.Uses.push_back({&Node, Variable, isSymbolArgument(Unit, Node)});
  }

  SpaceVariables finish() {
    llvm::append_range(Result.Declarations, llvm::make_second_range(BySite));
    return std::move(Result);
  }

private:
  const ParsedUnit &Unit;
  llvm::DenseSet<const VarDecl *> Seen;
  std::map<Site, SpaceDeclaration> BySite;
  SpaceVariables Result;
};

} // namespace

bool isDynamicShared(const VarDecl &Variable) {
  return Variable.hasAttr<CUDASharedAttr>() && Variable.hasExternalStorage() &&
         (Variable.getType()->isIncompleteArrayType() ||
          Variable.getASTContext()
              .Idents.get("__CUDACC_RDC__")
              .hasMacroDefinition());
}

std::optional<Space> spaceOf(const VarDecl &Variable) {
  if (isTextureReference(Variable))
    return Space::Device;
  if (llvm::none_of(Variable.attrs(), isWrittenSpace))
    return std::nullopt;
  if (Variable.hasAttr<CUDASharedAttr>())
    return Space::Shared;
  // Clang's CUDA mode has no such attribute, so our headers annotate.
  return llvm::any_of(Variable.specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Note) {
                        return Note->getAnnotation() == "decuda_managed";
                      })
             ? Space::Managed
             : Space::Device;
}

SpaceVariables findSpaceVariables(const ParsedUnit &Unit, const Model &Found) {
  VariableFinder Finder(Unit);
  Matchers Traversal;
  Traversal.on<VarDecl>(varDecl(), [&](const VarDecl &Variable) {
    Finder.declaration(Variable);
  });
  Traversal.on<DeclRefExpr>(declRefExpr(), [&](const DeclRefExpr &Node) {
    Finder.use(Node, *Node.getDecl());
  });
  Traversal.on<MemberExpr>(memberExpr(), [&](const MemberExpr &Node) {
    Finder.use(Node, *Node.getMemberDecl());
  });
  Traversal.on<UnresolvedLookupExpr>(
      unresolvedLookupExpr(), [&](const UnresolvedLookupExpr &Node) {
        if (Node.getNumDecls() == 1)
          if (const auto *Template =
                  dyn_cast<VarTemplateDecl>(*Node.decls_begin()))
            Finder.use(Node, *Template->getTemplatedDecl());
      });
  Traversal.run(Unit.Context);
  for (const NameUse &Use : Found.Names)
    if (Use.Loc.isInvalid() && isSpaceWord(Use.Name))
      Finder.guess(Use);
  return Finder.finish();
}

} // namespace decuda

// Decides how each shared, device, constant and managed variable changes, and
// rewrites its uses.

#include "../Common/TextureLinkage.h"
#include "Declarations.h"
#include "Steps.h"
#include "decuda/Analysis/TextureReferences.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/ParentMapContext.h"
#include "llvm/ADT/StringMap.h"

namespace decuda::sycl {
namespace {
using namespace clang;

/// What goes around a variable's name where it is used.
using Access = std::pair<std::string, std::string>;

Access textureAccess() { return {"decuda::bound<", ">()"}; }

Access accessFor(Space Where, bool NeedsConstructor) {
  if (Where == Space::Shared)
    return {"", "()"};
  if (Where == Space::Managed)
    return {"decuda::managed<", ">()"};
  return NeedsConstructor ? Access{"decuda::value_of(", ")"}
                          : Access{"", ".get()"};
}

/// Whether a goto or a switch enters the variable's scope from before it.
bool isJumpedOver(const VarDecl &Variable) {
  ASTContext &Context = Variable.getASTContext();
  const DynTypedNode Own = DynTypedNode::create(Variable);
  const FunctionDecl *Function = enclosingFunction(Context, Own);
  DynTypedNodeList Outer = Context.getParents(Own);
  while (!Outer.empty() && !Outer[0].get<CompoundStmt>())
    Outer = Context.getParents(Outer[0]);
  if (!Function || Outer.empty())
    return false;
  const SourceManager &Manager = Context.getSourceManager();
  const auto IsInScope = [&](const Stmt &Node) {
    return Manager.isPointWithin(Node.getBeginLoc(), Variable.getLocation(),
                                 Outer[0].getSourceRange().getEnd());
  };
  bool Found = false;
  forEachNode(Function->getBody(), [&](const Stmt &Node) {
    if (const auto *Goto = dyn_cast<GotoStmt>(&Node))
      Found |= !IsInScope(Node) && Goto->getLabel()->getStmt() &&
               IsInScope(*Goto->getLabel()->getStmt());
    else if (const auto *Switch = dyn_cast<SwitchStmt>(&Node))
      for (const SwitchCase *Case = Switch->getSwitchCaseList(); Case;
           Case = Case->getNextSwitchCase())
        Found |= !IsInScope(Node) && IsInScope(*Case);
  });
  return Found;
}

class VariableRewriter {
public:
  explicit VariableRewriter(Emitter &Out)
      : Out(Out), Found(findSpaceVariables(Out.Unit, Out.Found)) {}

  void run() {
    for (const SpaceUse &Use : Found.Uses)
      if (Use.IsSymbol)
        Symbols.insert(Use.Variable->getCanonicalDecl());
    for (const SpaceDeclaration &Item : Found.Declarations)
      declare(Item);
    for (const SpaceUse &Use : Found.Uses)
      use(Use);
    if (!Accesses.empty())
      for (const SourceFile *File : Out.Unit.Sources.files())
        guessUses(*File);
  }

private:
  /// A kernel may read a constant that has its value at compile time.
  bool staysPlain(const VarDecl &Variable) const {
    const VarDecl *Definition = Variable.getDefinition();
    return spaceOf(Variable) == Space::Device && Definition &&
           Definition->getType().isConstant(Out.Unit.Context) &&
           Definition->hasInit() && !Definition->hasExternalFormalLinkage() &&
           !Symbols.contains(Variable.getCanonicalDecl());
  }

  bool staysPlain(const SpaceDeclaration &Item) const {
    if (!Item.Variables.empty())
      return llvm::all_of(Item.Variables, [&](const VarDecl *Variable) {
        return staysPlain(*Variable) || Variable->isConstexpr();
      });
    const Tokens &Source = Item.At.source();
    return Item.Where == Space::Device && Item.Syntax &&
           Item.Syntax->Declarators[0].Value &&
           llvm::any_of(llvm::seq(Item.Syntax->Whole.First,
                                  Item.Syntax->Declarators[0].Whole.First),
                        [&](TokenIndex Index) {
                          return Source[Index].starts_with("const");
                        });
  }

  Access accessOf(const VarDecl &Variable) const {
    const CXXRecordDecl *Record =
        Out.Unit.Context.getBaseElementType(Variable.getType())
            ->getAsCXXRecordDecl();
    return accessFor(spaceOf(Variable).value_or(Space::Device),
                     Record && Record->hasDefinition() &&
                         (!Record->hasTrivialDefaultConstructor() ||
                          !Record->hasTrivialDestructor() ||
                          originOf(Out.Unit, *Record) == Origin::Cuda));
  }

  void declare(const SpaceDeclaration &Item) {
    if (staysPlain(Item)) {
      Plain.insert_range(
          llvm::map_range(Item.Variables, [](const VarDecl *Variable) {
            return Variable->getCanonicalDecl();
          }));
      return;
    }
    const VarDecl *First = Item.Variables.empty() ? nullptr : Item.Variables[0];
    const bool IsShared = Item.Where == Space::Shared;
    // Nothing would instantiate the object that sets a template's value.
    if (!Item.Syntax ||
        (Item.Syntax->IsTemplate &&
         (Item.Where != Space::Device || Item.Syntax->Declarators[0].Value)) ||
        (First && !IsShared &&
         (isLocal(*First) || First->isStaticDataMember()))) {
      Out.flag(Item.At, Item.Live, id::UnsupportedCode,
               "this variable cannot be migrated as it is declared",
               IsShared ? "Declare it with decuda::local_memory"
                        : "Declare it outside functions and classes, as a "
                          "decuda::device_variable");
      return;
    }
    if (First && isLocal(*First) && isJumpedOver(*First))
      Out.flag(Item.At, Item.Live, id::UnsupportedCode,
               "this variable becomes a reference, which a jump cannot pass",
               "Move its declaration before the goto or the switch");
    const Tokens &Source = Item.At.source();
    for (const auto [Index, Variable] :
         llvm::enumerate(Item.Syntax->Declarators)) {
      Declarators.insert({Item.At.File, Variable.Name.First});
      if (Index < Item.Variables.size() && !isLocal(*First))
        Accesses[Item.Variables[Index]->getName()] =
            accessOf(*Item.Variables[Index]);
      else if (!First && !IsShared)
        Accesses.try_emplace(Source[Variable.Name.First],
                             accessFor(Item.Where, true));
    }

    // The new declaration takes the alignment without the word before it.
    if (const std::optional<TokenRange> Alignment = Item.Syntax->Alignment)
      Out.add(*Item.At.File, {.Anchor = Source.span(Alignment->First - 2).Begin,
                              .Rank = Strength::Overriding});
    const bool IsExtern = isWrittenExtern(Item);
    // The qualifier's own place is the anchor of its mapping.
    Change Result{.Anchor = Source.span(Item.Syntax->Whole).End - 1,
                  .Rank = First ? Strength::Normal : Strength::Guess,
                  .Needs = {IsShared ? "decuda/local_memory.h"
                            : Item.Where == Space::Managed
                                ? "decuda/managed_variable.h"
                                : "decuda/symbol.h"}};
    // Without -rdc, each file has its own variable even if it is not static.
    Result.Rewrite = rewriteDeclaration(Item, IsExtern ? "extern SYCL_EXTERNAL "
                                                       : "static ");
    Out.add(*Item.At.File, Result);
    if (IsShared || !First || IsExtern)
      return;
    Result.Rank = Strength::Preferred;
    Result.Rewrite = rewriteDeclaration(Item, "SYCL_EXTERNAL ");
    for (const VarDecl *Variable : Item.Variables) {
      Result.If = Variable->isFirstDecl()
                      ? Fact{Fact::UsedElsewhere, symbolId(*Variable)}
                      : Fact();
      Out.add(*Item.At.File, Result);
    }
  }

  void use(const SpaceUse &Use) {
    const VarDecl &Variable = *Use.Variable;
    const std::optional<Space> Where = spaceOf(Variable);
    if (isTextureReference(Variable))
      return useTexture(Use);
    if (Plain.contains(Variable.getCanonicalDecl()) || isLocal(Variable)) {
      if (Where == Space::Shared) {
        captureByReference(Use);
        keepDeclaredType(Use);
      }
      return;
    }
    keepDeclaredType(Use);
    const std::optional<WrittenRange> Written =
        Out.Unit.Sources.writtenRange(Use.Node->getSourceRange());
    if (!Written)
      return flagPastedName(Use);
    Change Result{.Anchor = Written->Range.End - 1};
    if (!Use.IsSymbol || Where == Space::Managed) {
      const Access Around = accessOf(Variable);
      Result.Rewrite = Edit::wrap(Written->Range, Around.first, Around.second);
    }
    Out.add(*Written->File, std::move(Result));

    const auto *Named = dyn_cast<DeclRefExpr>(Use.Node);
    const FunctionDecl *User =
        enclosingFunction(Out.Unit.Context, DynTypedNode::create(*Use.Node));
    if (Where == Space::Device && !Use.IsSymbol &&
        !(Named && Named->isNonOdrUse() == NOUR_Unevaluated) &&
        !(User &&
          (User->hasAttr<CUDADeviceAttr>() || User->hasAttr<CUDAGlobalAttr>())))
      Out.flag(
          Use.Node->getExprLoc(), id::UnsupportedCode,
          "outside kernels, '" + Variable.getNameAsString() +
              "' can only be named in a call that copies to or from it",
          "Call decuda::copy_to_symbol or its kin with the variable itself");
  }

  /// The variable stays the host's, and device code asks for its own copy.
  void useTexture(const SpaceUse &Use) {
    const Access Around = textureAccess();
    Accesses[Use.Variable->getName()] = Around;
    const FunctionDecl *User =
        enclosingFunction(Out.Unit.Context, DynTypedNode::create(*Use.Node));
    const auto *Named = dyn_cast<DeclRefExpr>(Use.Node);
    if (!User || (Named && Named->isNonOdrUse() == NOUR_Unevaluated) ||
        !(User->hasAttr<CUDADeviceAttr>() || User->hasAttr<CUDAGlobalAttr>()))
      return;
    if (!Out.wrap(Use.Node->getSourceRange(), Around.first, Around.second))
      flagPastedName(Use);
  }

  void flagPastedName(const SpaceUse &Use) const {
    Out.flag(Use.Node->getExprLoc(), id::PastedName,
             "a macro builds the name of '" + Use.Variable->getNameAsString() +
                 "', whose uses must change",
             "Write this use of the macro out, and migrate again");
  }

  /// The name now gives a reference, which decltype would keep.
  void keepDeclaredType(const SpaceUse &Use) const {
    for (const DynTypedNode &Parent : Out.Unit.Context.getParents(*Use.Node))
      if (const auto *Loc = Parent.get<TypeLoc>();
          Loc && Loc->getAs<DecltypeTypeLoc>())
        Out.wrap(Loc->getSourceRange(), "std::remove_reference_t<", ">");
  }

  /// The variable was static, and is now a reference that "[=]" would copy.
  void captureByReference(const SpaceUse &Use) const {
    const DeclContext *Owner = Use.Variable->getLexicalDeclContext();
    for (const DeclContext *Scope = enclosingFunction(
             Out.Unit.Context, DynTypedNode::create(*Use.Node));
         Scope && Scope != Owner && isLambdaCallOperator(Scope);
         Scope = Scope->getParent()->getParent()) {
      const auto &Closure = *cast<CXXRecordDecl>(Scope->getParent());
      const std::optional<Site> Open =
          Out.Unit.Sources.spellingSite(Closure.getLocation());
      if (!Open || Closure.getLambdaCaptureDefault() == LCD_ByRef)
        continue;
      const Tokens &Source = Open->source();
      const std::string Capture = "&" + Use.Variable->getNameAsString();
      if (Source[Open->Token + 1] == "]")
        Out.add(*Open->File, {.Rewrite = Edit::wrap(Open->span(), "", "&")});
      else if (const auto Close = Source.matchingBracket(Open->Token))
        Out.add(*Open->File, {.Rewrite = Edit::wrap(Source.span(*Close),
                                                    ", " + Capture, "")});
    }
  }

  /// Finds uses by name in the text that the compiler did not see.
  void guessUses(const SourceFile &File) const {
    const Tokens &Source = File.Source;
    for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
      const auto Known = Accesses.find(Source[Index]);
      const llvm::StringRef Before = Source[Index - 1];
      if (Known == Accesses.end() || Declarators.contains({&File, Index}) ||
          Out.Found.reachOf({&File, Index}) == Reach::Active || Before == "." ||
          Before == "->" || Before == "##" || Source.isMacroParameter(Index) ||
          (Source.isIdentifier(Index - 1) && Before != "return" &&
           Before != "else" && Source.macroBodyStart(Index) != Index))
        continue;
      // It is declared here.
      if (Before == ">" && Known->second == textureAccess())
        continue;
      TokenIndex Start = Index;
      while (Start > 0 && Source[Start] != ";" && Source[Start] != "sizeof" &&
             !Source[Start].contains("Symbol"))
        --Start;
      const Span Name =
          Source.span(TokenRange{Source.qualifierStart(Index), Index});
      if (!Source[Start].contains("Symbol") ||
          Known->second == accessFor(Space::Managed, false))
        Out.add(File, {.Anchor = Name.End - 1,
                       .Rank = Strength::Guess,
                       .Rewrite = Edit::wrap(Name, Known->second.first,
                                             Known->second.second)});
    }
  }

  Emitter &Out;
  SpaceVariables Found;
  llvm::DenseSet<const Decl *> Symbols;
  llvm::DenseSet<const Decl *> Plain;
  /// For the variables outside functions, by name.
  llvm::StringMap<Access> Accesses;
  std::set<Site> Declarators;
};

} // namespace

void rewriteVariables(Emitter &Out) {
  VariableRewriter(Out).run();
  separateTextureReferences(Out);
}

} // namespace decuda::sycl

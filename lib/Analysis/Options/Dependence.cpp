#include "Dependence.h"

#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Analysis/Matching.h"

#include "clang/AST/ParentMapContext.h"
#include "clang/Lex/Preprocessor.h"

namespace decuda {
using namespace clang;
using namespace clang::ast_matchers;

namespace {

/// Whether many values of an operand give this constant one and the same value.
bool hidesOperands(const Expr &Node, const ASTContext &Context) {
  Expr::EvalResult Value;
  if (Node.isInstantiationDependent() || Node.containsErrors() ||
      !Node.EvaluateAsRValue(Value, Context))
    return false;
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  if (Binary && llvm::is_contained({BO_Div, BO_Shr}, Binary->getOpcode()))
    return Value.Val.isInt() && Value.Val.getInt() < 2;
  return !Binary || !(Binary->isAdditiveOp() || Binary->getOpcode() == BO_Mul ||
                      Binary->getOpcode() == BO_Shl);
}

/// Whether the compiler must know its value, so that a kernel may have the
/// result in its place.
bool isNeededAsConstant(const Expr &Node, ASTContext &Context) {
  const DynTypedNodeList Parents = Context.getParents(Node);
  return llvm::any_of(Parents, [&](const DynTypedNode &Parent) {
    if (const auto *Outer = Parent.get<Expr>())
      return isa<ConstantExpr>(Outer) || isNeededAsConstant(*Outer, Context);
    if (const auto *If = Parent.get<IfStmt>())
      return If->isConstexpr() && If->getCond() == &Node;
    if (const auto *Variable = Parent.get<VarDecl>())
      return Variable->isUsableInConstantExpressions(Context) ||
             Variable->hasGlobalStorage();
    return !Parent.get<Stmt>() && !Parent.get<CXXCtorInitializer>() &&
           !Parent.get<FunctionDecl>();
  });
}

} // namespace

Dependence::Dependence(const ParsedUnit &Unit, const Model &Found,
                       const Directives &Lines)
    : Unit(Unit), Found(Found), Lines(Lines) {
  for (const Decl *Top : Unit.Context.getTraversalScope())
    indexDeclaration(*Top);
  Matchers Traversal;
  Traversal.on<VarDecl>(varDecl(hasType(isConstQualified())),
                        [&](const VarDecl &Item) {
                          if (const auto Text = written(Item.getSourceRange());
                              Text && Item.isLocalVarDecl())
                            Locals.emplace(Item.getName(), *Text);
                        });
  Traversal.run(Unit.Context);

  for (const FunctionDecl *Function :
       llvm::make_first_range(Found.Device->Functions)) {
    HasKernelTemplates |= Function->hasAttr<CUDAGlobalAttr>() &&
                          Function->isTemplateInstantiation();
    const FunctionDecl &Pattern = writtenDefinition(*Function);
    const Decl *Template = Pattern.getDescribedTemplate();
    if (const auto Text =
            written((Template ? Template : &Pattern)->getSourceRange())) {
      cover(*Text);
      if (Pattern.getIdentifier() && !Pattern.isCXXClassMember())
        Declarations.emplace(Pattern.getName(), *Text);
    }
  }
  if (HasKernelTemplates)
    followInstances();
  findDecisions();
}

std::optional<FileRange> Dependence::written(SourceRange Range) const {
  if (Range.isInvalid())
    return std::nullopt;
  const CharSourceRange Outer =
      Unit.Context.getSourceManager().getExpansionRange(Range);
  const std::optional<Site> First = Unit.Sources.spellingSite(Outer.getBegin());
  const std::optional<Site> Last = Unit.Sources.spellingSite(Outer.getEnd());
  if (!First || !Last || First->File != Last->File || First->File->isPortable())
    return std::nullopt;
  return FileRange{First->File, {First->Token, Last->Token}};
}

void Dependence::indexDeclaration(const Decl &Item) {
  const std::optional<FileRange> Text = written(Item.getSourceRange());
  const auto *Template = dyn_cast<TemplateDecl>(&Item);
  const Decl *Inner = Template ? Template->getTemplatedDecl() : &Item;
  if (!Inner || Item.isImplicit() || (!Text && !isa<TranslationUnitDecl>(Item)))
    return;
  if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl, TagDecl>(Inner))
    for (const Decl *Member : cast<DeclContext>(Inner)->noload_decls())
      indexDeclaration(*Member);

  const auto *Named = dyn_cast<NamedDecl>(Inner);
  const auto *Function = dyn_cast<FunctionDecl>(Inner);
  const auto *Variable = dyn_cast<VarDecl>(Inner);
  if (Function && Function->isCXXClassMember() && !Function->isConstexpr() &&
      Function->doesThisDeclarationHaveABody() && Function->getBody() &&
      !Function->hasAttr<CUDADeviceAttr>())
    if (const auto Body = written(Function->getBody()->getSourceRange()))
      HostBodies[Body->start()] = Body->Range.Last;
  if (!Named || !Named->getIdentifier())
    return;
  if (Template || (Function && Function->hasAttr<CUDAGlobalAttr>() &&
                   Function->isTemplated()))
    Templates.insert(Named->getName());
  if (isa<TypedefNameDecl>(Inner))
    Aliases.push_back(Named->getName());
  // An enumerator's value follows from those before it.
  const std::optional<FileRange> Whole =
      isa<EnumConstantDecl>(Inner)
          ? written(cast<Decl>(Inner->getDeclContext())->getSourceRange())
          : Text;
  if (Whole && (isa<TypeDecl, EnumConstantDecl>(Inner) ||
                (Function && Function->isConstexpr()) ||
                (Variable && (Variable->getType().isConstant(Unit.Context) ||
                              Variable->hasAttr<CUDADeviceAttr>() ||
                              Variable->hasAttr<CUDAConstantAttr>() ||
                              Variable->hasAttr<CUDASharedAttr>()))))
    Declarations.emplace(Named->getName(), *Whole);
}

void Dependence::cover(const FileRange &Text) {
  const Tokens &Source = Text.File->Source;
  std::vector<bool> &Marks = Covered[Text.File];
  Marks.resize(Source.size());
  for (TokenIndex Index = Text.Range.First; Index <= Text.Range.Last; ++Index) {
    if (const auto Body = HostBodies.find({Text.File, Index});
        Body != HostBodies.end() && Body->second < Text.Range.Last) {
      Index = Body->second;
    } else if (!Marks[Index]) {
      Marks[Index] = true;
      const llvm::StringRef Directive = Source.directiveName(Index);
      if (Source.isIdentifier(Index) && !Directive.starts_with("if") &&
          !Directive.starts_with("el"))
        use(Source[Index]);
    }
  }
  // An #include in a kernel brings a part of it.
  for (const Include &Item : Found.Includes)
    if (Item.File && Text.contains(Item.At) && !Covered.contains(Item.File) &&
        Item.File->Source.size() > 0)
      cover({Item.File, {0, Item.File->Source.size() - 1}});
}

void Dependence::use(llvm::StringRef Name) {
  if (!Used.insert(Name).second)
    return;
  for (const auto &Macro : llvm::make_range(Lines.Macros.equal_range(Name)))
    for (const llvm::StringRef Word : Macro.second.Body.identifiers())
      use(Word);
  // A flag may define it.
  if (const MacroInfo *Macro =
          Unit.PP.getMacroInfo(Unit.PP.getIdentifierInfo(Name));
      Macro && Unit.Context.getSourceManager().isWrittenInCommandLineFile(
                   Macro->getDefinitionLoc()))
    for (const Token &Part : Macro->tokens())
      if (Part.is(tok::identifier))
        use(Part.getIdentifierInfo()->getName());
  for (const auto &Known : llvm::make_range(Declarations.equal_range(Name)))
    cover(Known.second);
}

bool Dependence::isCovered(Site At) const {
  const auto Marks = Covered.find(At.File);
  return Marks != Covered.end() && Marks->second[At.Token];
}

/// The host's code chooses the instances of a kernel: by template arguments,
/// and by the types of what it passes.
void Dependence::followInstances() {
  for (const llvm::StringRef Alias : Aliases)
    use(Alias);
  for (const PreprocessorRecord::MacroUse &Macro : Unit.Record.MacroUses)
    if (Macro.Definition && Macro.Definition->isObjectLike() &&
        llvm::any_of(Macro.Definition->tokens(), [](const Token &Part) {
          return Part.isOneOf(tok::kw_float, tok::kw_double, tok::kw_int,
                              tok::kw_long, tok::kw_short, tok::kw_char);
        }))
      use(Macro.Name);
  std::set<Site> Seen;
  const std::function<void(const FileRange &)> Follow =
      [&](const FileRange &Text) {
        if (!Seen.insert(Text.start()).second)
          return;
        cover(Text);
        addDeciding(Text);
        for (const llvm::StringRef Word : Text.identifiers())
          for (const auto &Local : llvm::make_range(Locals.equal_range(Word)))
            Follow(Local.second);
      };
  for (const SourceFile *File : Unit.Sources.files()) {
    const Tokens &Source = File->Source;
    for (TokenIndex Index = 0; !File->isPortable() && Index < Source.size();
         ++Index)
      if (Source[Index + 1] == "<" && Source[Index + 2] != "<" &&
          Templates.contains(Source[Index]))
        if (const auto Close = Source.matchingAngle(Index + 1))
          Follow({File, {Index + 1, *Close}});
  }
}

void Dependence::findDecisions() {
  Matchers Traversal;
  Traversal.on<Expr>(
      expr(anyOf(binaryOperator(), conditionalOperator(), callExpr())),
      [&](const Expr &Node) {
        const std::optional<FileRange> Text = written(Node.getSourceRange());
        if (!Text || !isCovered(Text->start()))
          return;
        const auto *Call = dyn_cast<CallExpr>(&Node);
        const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
        if (((Callee && Callee->isConstexpr()) ||
             isNeededAsConstant(Node, Unit.Context)) &&
            hidesOperands(Node, Unit.Context))
          addDeciding(*Text);
      });
  Traversal.on<IfStmt>(ifStmt(isConstexpr()), [&](const IfStmt &If) {
    if (const auto Text = written(If.getCond()->getSourceRange());
        Text && isCovered(Text->start()))
      addDeciding(*Text);
  });
  Traversal.run(Unit.Context);
}

void Dependence::addDeciding(const FileRange &Text) {
  for (const llvm::StringRef Word : Text.identifiers()) {
    if (!Deciding.insert(Word).second)
      continue;
    for (const auto &Macro : llvm::make_range(Lines.Macros.equal_range(Word)))
      addDeciding(Macro.second.Body);
    for (const auto *Index : {&Declarations, &Locals})
      for (const auto &Known : llvm::make_range(Index->equal_range(Word)))
        addDeciding(Known.second);
  }
}

std::vector<FileRange> Dependence::withIncludes(const FileRange &Text) const {
  std::vector<FileRange> All = {Text};
  std::set<const SourceFile *> Seen = {Text.File};
  for (size_t Next = 0; Next < All.size(); ++Next)
    for (const Include &Item : Found.Includes)
      if (Item.File && !Item.File->isPortable() &&
          Item.File->Source.size() > 0 && All[Next].contains(Item.At) &&
          Seen.insert(Item.File).second)
        All.push_back({Item.File, {0, Item.File->Source.size() - 1}});
  return All;
}

bool Dependence::isSkipped(const FileRange &Branch) const {
  const auto Ranges = Found.DormantRanges.find(Branch.File);
  return Ranges != Found.DormantRanges.end() &&
         llvm::any_of(Ranges->second, [&](const Dormant &Part) {
           return Part.Range.First <= Branch.Range.First &&
                  Branch.Range.Last <= Part.Range.Last;
         });
}

bool Dependence::changesCode(const Chain &Item) const {
  const SourceFile *File = Item.Whole.File;
  if (llvm::any_of(Item.Lines, [&](TokenRange Line) {
        return isCovered({File, Line.First});
      }))
    return true;
  // Another branch may declare these in another way.
  std::set<llvm::StringRef> Declared;
  for (const FileRange &Part : withIncludes(Item.Whole))
    for (const auto &[Name, Text] : Declarations)
      if (Part.contains(Text.start()) && isCovered(Text.start()))
        Declared.insert(Name);
  for (size_t Index = 0; Index + 1 < Item.Lines.size(); ++Index) {
    const FileRange Branch = Item.branch(Index);
    if (!isSkipped(Branch))
      continue;
    for (const FileRange &Part : withIncludes(Branch))
      if (llvm::any_of(Part.identifiers(), [&](llvm::StringRef Word) {
            return Declared.contains(Word) ||
                   (HasKernelTemplates && Templates.contains(Word)) ||
                   llvm::is_contained({"__global__", "__device__",
                                       "__constant__", "__managed__"},
                                      Word);
          }))
        return true;
  }
  return false;
}

std::vector<MacroLine>
Dependence::macrosIn(const Chain &Item,
                     const std::set<llvm::StringRef> &Tested) const {
  std::vector<MacroLine> Inside;
  for (const FileRange &Part : withIncludes(Item.Whole))
    for (const auto &[Name, Line] : Lines.Macros)
      if (Part.contains(Line.Name) &&
          (Used.contains(Name) || Tested.contains(Name)))
        Inside.push_back(Line);
  return Inside;
}

} // namespace decuda

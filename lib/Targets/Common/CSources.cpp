// Makes a C file valid as C++, which the support code is written in.

#include "decuda/Targets/CSources.h"
#include "CHeaders.h"
#include "decuda/Analysis/Matching.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Targets/Emitter.h"

#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

bool needsSupportCode(const Emission &Result) {
  for (const auto &[Path, Changes] : Result.Changes)
    for (const Change &Item : Changes)
      for (const llvm::StringRef Header : Item.Needs)
        if (Header.starts_with("decuda/") || Header.ends_with(".hpp"))
          return true;
  return false;
}

/// The library's portable code is C++ too. A header must take it even where a
/// C file could do without, since CUDA sources may share the header.
bool needsPortableLibrary(const Emitter &Out) {
  return llvm::any_of(Out.Found.Includes, [&](const Include &Item) {
    const Rule *Own = Out.ruleFor(Item);
    return Item.Live == Reach::Active && !Item.File &&
           Out.Unit.Names.hasPortableLibrary(Item.Name) &&
           (!Own ||
            (Own->IsFallback && Item.At.File != &Out.Unit.Sources.mainFile()));
  });
}

void addConversion(Emitter &Out, const SourceFile &File, Edit Rewrite,
                   std::vector<std::string> Needs = {}) {
  Out.add(File, {.Rewrite = std::move(Rewrite),
                 .Needs = std::move(Needs),
                 .Variant = MakesCxx.str()});
}

void spellCast(Emitter &Out, const ImplicitCastExpr &Cast) {
  const std::string Type = Out.spell(Cast.getType());
  const auto Written = Out.Unit.Sources.writtenRange(Cast.getSourceRange());
  if (Written && !llvm::StringRef(Type).contains("(unnamed"))
    addConversion(Out, *Written->File,
                  Edit::wrap(Written->Range, "(" + Type + ")(", ")"));
}

/// To C, an enumerator is an int.
bool isEnumeratorOf(const EnumDecl &Type, const Expr &Value) {
  const Expr *Bare = Value.IgnoreParenImpCasts();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Bare))
    return isEnumeratorOf(Type, *Choice->getTrueExpr()) &&
           isEnumeratorOf(Type, *Choice->getFalseExpr());
  const auto *Name = dyn_cast<DeclRefExpr>(Bare);
  return (Name && Name->getDecl()->getDeclContext() == &Type) ||
         Bare->getType()->getAsEnumDecl() == &Type;
}

/// Whether C makes the conversion by itself, and C++ does not.
bool isOnlyForC(ASTContext &Context, const ImplicitCastExpr &Cast) {
  const Expr &Value = *Cast.getSubExpr();
  const QualType To = Cast.getType();
  const QualType From = Value.getType();
  if (Cast.isPartOfExplicitCast() || Cast.getCastKind() == CK_LValueToRValue)
    return false;
  if (const EnumDecl *Type = To->getAsEnumDecl())
    return !isEnumeratorOf(*Type, Value);
  if (Cast.getCastKind() == CK_IntegralToPointer ||
      Cast.getCastKind() == CK_PointerToIntegral)
    return true;
  // To C++, '\0' is no null pointer.
  if (Cast.getCastKind() == CK_NullToPointer)
    return isa<CharacterLiteral>(Value.IgnoreParens());
  if (!To->isPointerType() || !From->isPointerType() ||
      Value.isNullPointerConstant(Context, Expr::NPC_ValueDependentIsNotNull))
    return false;
  if (From->getPointeeType().isConstQualified() &&
      !To->getPointeeType().isConstQualified())
    return true;
  return Cast.getCastKind() == CK_BitCast && !To->isVoidPointerType();
}

/// Without a library's header, its calls are not in the AST. But C code often
/// takes their status for the runtime's, as in `error = cublasSgemm(...)` and
/// `check(cublasSgemm(...))`. Declared is in the order of the source.
void castLibraryStatus(Emitter &Out, Site Callee,
                       llvm::ArrayRef<const DeclaratorDecl *> Declared) {
  const Tokens &Source = Callee.source();
  const TokenIndex Name = Callee.Token;
  const std::optional<ArgumentList> Arguments = Source.argumentList(Name + 1);
  const bool IsPassed = Source[Name - 1] == "(";
  if (!Arguments || (!IsPassed && Source[Name - 1] != "=") ||
      !llvm::is_contained({";", ",", ")"}, Source[Arguments->Close + 1]))
    return;
  QualType Wanted;
  for (const DeclaratorDecl *Entity : Declared) {
    if (Entity->getName() != Source[Name - 2])
      continue;
    if (const auto At = Out.Unit.Sources.expansionSite(Entity->getLocation());
        At && At->File == Callee.File && At->Token > Name)
      break;
    const auto *Function = dyn_cast<FunctionDecl>(Entity);
    Wanted = IsPassed && Function && !Function->param_empty()
                 ? Function->getParamDecl(0)->getType()
                 : Entity->getType();
  }
  if (!Wanted.isNull() && Wanted->isEnumeralType())
    addConversion(
        Out, *Callee.File,
        Edit::wrap(Source.span(TokenRange{Name, Arguments->Close}),
                   "(" + Out.spell(Wanted.getUnqualifiedType()) + ")(", ")"));
}

/// In C++, sqrt of a float is a float, and abs of one is not cut to an int.
void keepOverload(Emitter &Out, const CallExpr &Call) {
  const unsigned Builtin = Call.getBuiltinCallee();
  const char *Header =
      Builtin ? Out.Unit.Context.BuiltinInfo.getHeaderName(Builtin) : nullptr;
  if (!Header || (llvm::StringRef(Header) != "math.h" &&
                  Call.getDirectCallee()->getName() != "abs"))
    return;
  for (const Expr *Argument : Call.arguments())
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Argument);
        Cast && Cast->getSubExpr()->getType()->isRealFloatingType() &&
        Cast->getCastKind() != CK_LValueToRValue &&
        !Cast->getType()->isSpecificBuiltinType(BuiltinType::Float))
      spellCast(Out, *Cast);
}

/// Gives each such name of the main file a last underscore.
void renameKeywords(Emitter &Out, const std::set<llvm::StringRef> &Declared) {
  const SourceFile &Main = Out.Unit.Sources.mainFile();
  for (TokenIndex Index = 0; Index < Main.Source.size(); ++Index)
    if (const llvm::StringRef Word = Main.Source[Index];
        Declared.contains(Word) &&
        Main.Source.directiveName(Index) != "include")
      addConversion(Out, Main,
                    Edit::replace(Main.Source.span(Index),
                                  Main.Source.unusedName((Word + "_").str())));
}

/// As a header does that C++ may include.
bool saysExternC(Site At) {
  for (TokenIndex Index = 0; Index < At.Token; ++Index)
    if (At.source()[Index] == "\"C\"" && At.source()[Index + 1] == "{")
      return true;
  return false;
}

/// Other files know the function or the variable by its C name.
void keepLinkage(Emitter &Out, const DeclaratorDecl &Entity) {
  const std::optional<Site> At =
      Out.Unit.Sources.expansionSite(Entity.getBeginLoc());
  if (!At || !Entity.isExternallyVisible() || Entity.isImplicit() ||
      Entity.getPreviousDecl() || saysExternC(*At))
    return;
  const Span Word = At->span();
  addConversion(Out, *At->File,
                At->text() == "extern"
                    ? Edit::replace(Word, "DECUDA_EXTERN_C")
                    : Edit::wrap(Word, "DECUDA_EXTERN_C ", ""),
                {LinkageHeader.str()});
}

/// A header may say extern "C" after the file has defined the variable.
void declareEarly(Emitter &Out, const VarDecl &Variable) {
  const std::optional<Site> At =
      Out.Unit.Sources.expansionSite(Variable.getBeginLoc());
  const std::optional<Site> Later = Out.Unit.Sources.expansionSite(
      Variable.getMostRecentDecl()->getBeginLoc());
  if (!At || !Later || At->File == Later->File || Variable.getPreviousDecl() ||
      !Variable.isFileVarDecl() || !Variable.isExternallyVisible())
    return;
  std::string Line = "DECUDA_EXTERN_C ";
  llvm::raw_string_ostream Printed(Line);
  Variable.getType().print(Printed, Out.Unit.Context.getPrintingPolicy(),
                           Variable.getName());
  Printed << ';' << llvm::StringRef(At->File->Text).detectEOL();
  addConversion(Out, *At->File, Edit::wrap(At->span(), Line, ""),
                {LinkageHeader.str()});
}

/// C++ calls nothing that is not declared.
void declareCallee(Emitter &Out, const CallExpr &Call,
                   std::set<const FunctionDecl *> &Declared) {
  ASTContext &Context = Out.Unit.Context;
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->isImplicit() || !Declared.insert(Callee).second ||
      originOf(Out.Unit, *Callee) == Origin::Cuda ||
      originOf(Out.Unit, *Callee) == Origin::Library)
    return;
  if (const unsigned Builtin = Callee->getBuiltinID()) {
    if (const char *Header = Context.BuiltinInfo.getHeaderName(Builtin))
      Out.add(Out.Unit.Sources.mainFile(),
              {.Needs = {Header}, .Variant = MakesCxx.str()});
    return;
  }
  const FunctionDecl *Caller =
      enclosingFunction(Context, DynTypedNode::create(Call));
  const std::optional<Site> At =
      Caller ? Out.Unit.Sources.expansionSite(Caller->getBeginLoc())
             : std::nullopt;
  if (!At || !isUndeclared(*Callee))
    return;
  std::vector<std::string> Types;
  for (const Expr *Argument : Call.arguments())
    Types.push_back(Out.spell(Argument->getType()));
  // The longer edit comes ahead of the function's own new linkage.
  const Span Start = At->source().span(TokenRange{At->Token, At->Token + 1});
  const std::string Line = "DECUDA_EXTERN_C int " + Callee->getNameAsString() +
                           "(" + llvm::join(Types, ", ") + ");" +
                           llvm::StringRef(At->File->Text).detectEOL().str();
  addConversion(Out, *At->File, Edit::wrap(Start, Line, ""),
                {LinkageHeader.str()});
}

void makeValidAsCxx(Emitter &Out) {
  Out.Result.BecomesCxx = true;
  Matchers Traversal;
  Traversal.on<ImplicitCastExpr>(implicitCastExpr(),
                                 [&](const ImplicitCastExpr &Cast) {
                                   if (isOnlyForC(Out.Unit.Context, Cast))
                                     spellCast(Out, Cast);
                                 });
  Traversal.on<FunctionDecl>(functionDecl(), [&](const FunctionDecl &Function) {
    if (!Function.isMain() &&
        (Function.isDefined() || Function.getMostRecentDecl()->isReferenced() ||
         Function.getMostRecentDecl()->isInvalidDecl()))
      keepLinkage(Out, Function);
  });
  Traversal.on<VarDecl>(
      varDecl(), [&](const VarDecl &Variable) { declareEarly(Out, Variable); });
  std::set<llvm::StringRef> Keywords;
  Traversal.on<NamedDecl>(
      namedDecl(isExpansionInMainFile(),
                hasAnyName("and", "catch", "class", "delete", "explicit",
                           "export", "friend", "mutable", "namespace", "new",
                           "not", "operator", "or", "private", "protected",
                           "public", "template", "this", "throw", "try",
                           "typeid", "typename", "using", "virtual", "xor")),
      [&](const NamedDecl &Entity) { Keywords.insert(Entity.getName()); });
  std::set<const FunctionDecl *> Declared;
  Traversal.on<CallExpr>(callExpr(), [&](const CallExpr &Call) {
    declareCallee(Out, Call, Declared);
    keepOverload(Out, Call);
  });
  std::vector<const DeclaratorDecl *> InOrder;
  Traversal.on<DeclaratorDecl>(
      declaratorDecl(),
      [&](const DeclaratorDecl &Entity) { InOrder.push_back(&Entity); });
  Traversal.run(Out.Unit.Context);
  for (const NameUse &Use : Out.Found.LibraryNames)
    if (Use.Live == Reach::Active)
      castLibraryStatus(Out, Use.At, InOrder);
  renameKeywords(Out, Keywords);
}

} // namespace

void convertCSource(Emitter &Out) {
  if (Out.Unit.Request.Lang != Language::C)
    return;
  const bool IsBystander = onlyDeclaresCuda(Out);
  // What the missing header declares is then of no interest.
  if (IsBystander &&
      llvm::none_of(Out.Found.Includes, [&](const Include &Item) {
        return Item.IsMissing && Item.Live == Reach::Active &&
               !Out.Unit.Names.hasPortableLibrary(Item.Name);
      }))
    for (auto &[Path, Changes] : Out.Result.Changes)
      std::erase_if(Changes, [](const Change &Item) {
        return Item.Remark && Item.Remark->Id == id::MissingHeader;
      });
  if (!needsSupportCode(Out.Result) && !needsPortableLibrary(Out))
    return;
  if (IsBystander)
    hideCudaFromC(Out);
  else
    makeValidAsCxx(Out);
}

} // namespace decuda

#include "decuda/Frontend/Lenience.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Sema/Sema.h"

namespace decuda {
using namespace clang;

namespace {

Lenience::Place placeOf(Site At) { return {At.File->Path, At.Token}; }

/// The tokens from At to the end of its statement.
std::vector<Site> restOfStatement(Site At) {
  std::vector<Site> Rest;
  for (; At.Token < At.source().size() && At.text() != ";"; ++At.Token)
    Rest.push_back(At);
  return Rest;
}

void addTemplateKeyword(Lenience &Rules, Site At, llvm::StringRef Message) {
  // The error may point at the start of the qualifier.
  for (const Site Name : restOfStatement(At))
    if (At.source()[Name.Token + 1] == "<" &&
        Message.contains(("'" + Name.text() + "'").str())) {
      Rules.Added[placeOf(Name)] = {"template"};
      return;
    }
}

/// Clang has read `T::get<N>(x)` as two comparisons, and only notices in an
/// instance that `get` is a function.
void addKeywordToComparison(Lenience &Rules, Site At) {
  const Tokens &Source = At.source();
  for (const Site Name : restOfStatement(At)) {
    if (!llvm::is_contained({"::", ".", "->"}, Source[Name.Token - 1]) ||
        Source[Name.Token + 1] != "<")
      continue;
    if (const auto Close = Source.matchingAngle(Name.Token + 1);
        Close && Source[*Close + 1] == "(") {
      Rules.Added[placeOf(Name)] = {"template"};
      return;
    }
  }
}

void separateAsmOperands(Lenience &Rules, Site At) {
  const Tokens &Source = At.source();
  for (const Site Next : restOfStatement(At))
    if (Next.text().starts_with("\"") && Source[Next.Token - 1] == ")" &&
        Source[Next.Token + 1] == "(")
      Rules.Added[placeOf(Next)] = {","};
}

/// Clang takes no initialiser there. The targets make up for one of zeros.
void dropZeroList(Lenience &Rules, Site At) {
  const Tokens &Source = At.source();
  for (const Site Open : restOfStatement(At)) {
    if (Open.text() != "{")
      continue;
    const TokenIndex Close = Source.matchingBracket(Open.Token).value_or(0);
    const auto IsZero = [&](TokenIndex Index) {
      return Source[Index].trim("0.,{}fFuUlL").empty() ||
             llvm::is_contained({"false", "NULL", "nullptr", "'\\0'"},
                                Source[Index]);
    };
    if (Close > Open.Token &&
        llvm::all_of(llvm::seq(Open.Token, Close), IsZero))
      Rules.Blanked[At.File->Path].insert(Source.span(
          TokenRange{Open.Token - (Source[Open.Token - 1] == "="), Close}));
    return;
  }
}

/// Beside __shared__, it says nothing.
void dropDeviceQualifier(Lenience &Rules, Site At) {
  const Tokens &Source = At.source();
  if (At.text() == "__device__" && (Source[At.Token - 1] == "__shared__" ||
                                    Source[At.Token + 1] == "__shared__"))
    Rules.Blanked[At.File->Path].insert(At.span());
}

/// As in "pair = {a, b}", which suits several of a half2's assignments.
void nameListedValue(Lenience &Rules, Site At, const clang::Diagnostic &Error) {
  const Tokens &Source = At.source();
  if (At.text() != "=" || Source[At.Token + 1] != "{" ||
      Error.getArgKind(1) != DiagnosticsEngine::ak_qualtype)
    return;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): as Clang keeps its arguments.
  auto *Opaque = reinterpret_cast<void *>(Error.getRawArg(1));
  if (const RecordDecl *Record =
          QualType::getFromOpaquePtr(Opaque)->getAsRecordDecl();
      Record && Record->getName().starts_with("__"))
    Rules.Added[placeOf({At.File, At.Token + 1})] = {Record->getNameAsString()};
}

void noteUnconstructed(Lenience &Rules, SourceLocation Loc, const Sema &Sema) {
  for (const Decl *Item : Sema.CurContext->noload_decls())
    if (const auto *Variable = dyn_cast<VarDecl>(Item);
        Variable && Variable->getLocation() == Loc)
      if (const RecordDecl *Record = Variable->getType()
                                         ->getBaseElementTypeUnsafe()
                                         ->getAsRecordDecl())
        Rules.Unconstructed.insert(Record->getNameAsString());
}

/// To nvcc, what one declaration says of where a function runs holds for all.
void joinQualifiers(Lenience &Rules, const FunctionDecl &One,
                    const FunctionDecl &Other, const SourceIndex &Sources) {
  const auto Spaces = [](const FunctionDecl &Function) {
    return std::array{Function.hasAttr<CUDAHostAttr>(),
                      Function.hasAttr<CUDADeviceAttr>()};
  };
  const std::optional<Site> Name = Sources.spellingSite(One.getLocation());
  if (!Name)
    return;
  std::vector<std::string> Words;
  for (const auto [Word, Has, Needs] :
       llvm::zip(std::array{"host", "device"}, Spaces(One), Spaces(Other)))
    if (Needs && !Has)
      llvm::append_values(Words, "__attribute__", "(", "(", Word, ")", ")");
  std::optional<Site> Start = Name;
  if (One.getQualifierLoc())
    Start = Sources.spellingSite(One.getQualifierLoc().getBeginLoc());
  if (Start && !Words.empty())
    Rules.Added.try_emplace(placeOf(*Start), std::move(Words));
}

void joinDeclarations(Lenience &Rules, const DeclContext &Scope,
                      const SourceIndex &Sources) {
  for (const Decl *Item : Scope.noload_decls()) {
    if (Sources.originOf(Item->getLocation()) != Origin::Project)
      continue;
    if (isa<NamespaceDecl, LinkageSpecDecl>(Item))
      joinDeclarations(Rules, *cast<DeclContext>(Item), Sources);
    const FunctionDecl *Later = Item->getAsFunction();
    if (!Later || !Later->isInvalidDecl())
      continue;
    for (const Decl *Found :
         Later->getDeclContext()->getRedeclContext()->lookup(
             Later->getDeclName()))
      if (const FunctionDecl *Earlier = Found->getAsFunction();
          Earlier && Earlier != Later &&
          ASTContext::hasSameType(Earlier->getType(), Later->getType())) {
        joinQualifiers(Rules, *Earlier, *Later, Sources);
        joinQualifiers(Rules, *Later, *Earlier, Sources);
      }
  }
}

} // namespace

void Lenience::learnFrom(const clang::Diagnostic &Error,
                         const SourceIndex &Sources, const Sema &Sema) {
  std::optional<Site> At = Sources.spellingSite(Error.getLocation());
  At = At ? At : Sources.expansionSite(Error.getLocation());
  if (!At)
    return;
  if (llvm::is_contained({"texture", "surface"}, At->text()) &&
      At->source()[At->Token + 1] != "<" && !At->File->isPortable())
    OwnNames.insert(At->text().str());
  llvm::SmallString<128> Message;
  Error.FormatDiagnostic(Message);
  switch (Error.getID()) {
  case diag::err_missing_dependent_template_keyword:
  case diag::err_template_kw_missing:
    return addTemplateKeyword(*this, *At, Message);
  case diag::err_ovl_unresolvable:
  case diag::err_bound_member_function:
    return addKeywordToComparison(*this, *At);
  case diag::err_expected:
    if (At->text().starts_with("\""))
      separateAsmOperands(*this, *At);
    return;
  case diag::err_variable_object_no_init:
    return dropZeroList(*this, *At);
  case diag::err_cuda_nonstatic_constdev:
    return dropDeviceQualifier(*this, *At);
  case diag::err_ovl_ambiguous_oper_binary:
    return nameListedValue(*this, *At, Error);
  case diag::err_shared_var_init:
  case diag::err_dynamic_var_init:
    return noteUnconstructed(*this, Error.getLocation(), Sema);
  default:
    return;
  }
}

void Lenience::learnFrom(const ASTContext &Context,
                         const SourceIndex &Sources) {
  joinDeclarations(*this, *Context.getTranslationUnitDecl(), Sources);
}

void TrivialDisguise::putOn(TagDecl &Defined, Sema &Sema) {
  auto *Class = dyn_cast<CXXRecordDecl>(&Defined);
  if (!Class || Class->isDependentContext() || Class->isInvalidDecl() ||
      !Rules.Unconstructed.contains(Class->getNameAsString()))
    return;
  for (CXXMethodDecl *Member :
       std::array<CXXMethodDecl *, 2>{Sema.LookupDefaultConstructor(Class),
                                      Sema.LookupDestructor(Class)}) {
    if (!Member || Member->isTrivial() || Member->isDeleted())
      continue;
    // Clang would not write the body of one that is trivial.
    if (Member->isDefaulted())
      Sema.MarkFunctionReferenced(Class->getLocation(), Member);
    Member->setTrivial(true);
    Disguised.push_back(Member);
  }
}

void TrivialDisguise::takeOff() {
  for (Decl *Member : std::exchange(Disguised, {}))
    cast<FunctionDecl>(Member)->setTrivial(false);
}

} // namespace decuda

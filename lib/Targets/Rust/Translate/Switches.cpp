// `switch`: a `match`, or numbered sections where a case falls through.

#include "Writers.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
using namespace clang;

namespace {

bool sharesVariables(llvm::ArrayRef<Section> Sections) {
  llvm::DenseSet<const Decl *> Earlier;
  for (const Section &Part : Sections) {
    for (const Stmt *Next : Part.Body)
      if (contains<DeclRefExpr>(Next, [&](const DeclRefExpr &Named) {
            return Earlier.contains(Named.getDecl());
          }))
        return true;
    for (const Stmt *Next : Part.Body)
      if (const auto *Group = dyn_cast<DeclStmt>(Next))
        Earlier.insert_range(Group->decls());
  }
  return false;
}

} // namespace

std::string StatementWriter::casePattern(const CaseStmt &Case, QualType Type) {
  const auto Pattern = [&](const Expr &Node) {
    const Expr &Written = *Node.IgnoreParenImpCasts();
    const auto *Named = dyn_cast<DeclRefExpr>(&Written);
    if (Named && isa<EnumConstantDecl>(Named->getDecl()) &&
        types().isSameType(Written.getType(), Type))
      if (const Code Name = expressions().value(Written);
          Name.Exact.Binds == Level::Postfix)
        return Name.plain().Text;
    llvm::APSInt Value = Node.EvaluateKnownConstInt(Context).extOrTrunc(
        Context.getIntWidth(Type));
    Value.setIsSigned(Type->isSignedIntegerOrEnumerationType());
    const Text Digits = constants().number(Value, Type).plain().Text;
    const auto *Letter = dyn_cast<CharacterLiteral>(&Written);
    return Letter && llvm::isAlnum(static_cast<char>(Letter->getValue()))
               ? Digits + " /* " + static_cast<char>(Letter->getValue()) + " */"
               : Digits;
  };
  return Pattern(*Case.getLHS()) +
         (Case.getRHS() ? "..=" + Pattern(*Case.getRHS()) : "");
}

std::string StatementWriter::switchStatement(const SwitchStmt &Node) {
  const Stmt *Body = Node.getBody();
  const auto *Block = dyn_cast<CompoundStmt>(Body);
  const Statements All =
      Block ? Statements(Block->body_begin(), Block->body_end())
            : Statements(Body);
  const std::vector<Section> Whole = sectionsOf(Node);
  const auto Sections = llvm::ArrayRef(Whole).drop_front();
  const Expr *Subject = Node.getCond();
  bool AreEnumerators =
      Subject->IgnoreParenImpCasts()->getType()->isEnumeralType();
  for (const SwitchCase *Label = Node.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    if (llvm::none_of(Sections, [&](const Section &Part) {
          return llvm::is_contained(Part.Labels, Label);
        }))
      return Draft.fail("a case label inside another statement").text();
    if (const auto *Case = dyn_cast<CaseStmt>(Label))
      AreEnumerators &= Context.hasSameUnqualifiedType(
          Case->getLHS()->IgnoreParenImpCasts()->getType(),
          Subject->IgnoreParenImpCasts()->getType());
  }
  Subject = AreEnumerators ? Subject->IgnoreImpCasts() : Subject;

  Text Setup = Node.getInit() ? statement(*Node.getInit()) : "";
  if (const VarDecl *Declared = Node.getConditionVariable())
    Setup += locals().declaration(*Declared);
  const Text Head =
      "match " +
      Draft.guarded([&] { return expressions().value(*Subject); }).text() + " ";
  if (sharesVariables(Whole))
    Setup += locals().hoist(All);
  const bool FallsThrough = fallsThrough(Whole);
  const Text Entry = FallsThrough ? locals().temporary("section") : "";

  Enclosures.push_back({.What = Enclosure::Switch, .Label = label("switch")});
  Text Arms;
  Text Rest;
  Text Default = "_ => " +
                 (FallsThrough ? std::to_string(Sections.size()) + "," : "{}") +
                 "\n";
  for (const auto [Index, Part] : llvm::enumerate(Sections)) {
    std::vector<Text> Patterns;
    for (const SwitchCase *Label : Part.Labels)
      if (const auto *Case = dyn_cast<CaseStmt>(Label))
        Patterns.push_back(casePattern(*Case, Subject->getType()));
    Text Arm = Draft.commentsBefore(Part.Labels[0]->getBeginLoc()) +
               (Part.isDefault() ? "_" : llvm::join(Patterns, " | ")) + " => ";
    Enclosures.back().ImpliedBreak = FallsThrough ? nullptr : Part.last();
    const Text Lines = braced(scoped([&] {
      return Part.Body.size() == 1 ? contents(*Part.Body[0])
                                   : sequence(Part.Body);
    }));
    const Text Number = std::to_string(Index);
    Arm += (FallsThrough ? Number + "," : Lines) + "\n";
    if (FallsThrough && Lines != "{}")
      Rest +=
          (llvm::Twine("if ") + Entry + " <= " + Number + " " + Lines + "\n")
              .str();
    if (Part.isDefault())
      Default = Arm;
    else
      Arms += Arm;
  }
  const Enclosure Own = Enclosures.back();
  Enclosures.pop_back();
  const Text Match = Head + braced(Arms + Default);
  const Text Lines =
      Setup + (FallsThrough ? "let " + Entry + " = " + Match + ";\n" + Rest
                            : Match + "\n");
  if (Own.UsesLabel)
    return Own.Label + ": " + braced(Lines) + "\n";
  return Setup.empty() ? Lines : braced(Lines) + "\n";
}

} // namespace decuda::rust

// Turns the rewrite's steps into edits of the text.

#include "TextDraft.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Support/Files.h"

#include "clang/AST/ExprCXX.h"
#include "clang/Lex/MacroInfo.h"

namespace decuda::convergence {
using namespace clang;

std::optional<WrittenRange> TextDraft::rangeOf(SourceRange Range) {
  const std::optional<WrittenRange> Written =
      Out.Unit.Sources.writtenRange(Range);
  if (!Written)
    fail(Range.getBegin(), "a macro hides a part of this statement",
         remedy::ExpandMacro);
  return Written;
}

std::optional<WrittenRange> TextDraft::statementRange(const Stmt &Node) {
  const auto *Attributed = dyn_cast<AttributedStmt>(&Node);
  std::optional<WrittenRange> Written =
      rangeOf((Attributed ? *Attributed->getSubStmt() : Node).getSourceRange());
  if (!Written)
    return std::nullopt;
  const Tokens &Source = Written->File->Source;
  const TokenIndex Last = Source.at(Written->Range.End - 1).value_or(0);
  if (Source[Last] != ";" && Source[Last + 1] == ";" &&
      Source.sameContext(Last, Last + 1))
    Written->Range.End = Source.span(Last + 1).End;
  TokenIndex First = Source.at(Written->Range.Begin).value_or(0);
  while (!Written->InMacroBody && Source.directiveName(First - 1) == "pragma")
    First = Source.directiveAround(First - 1).value_or(TokenRange()).First;
  if (Source[First - 4] == "_Pragma")
    First -= 4;
  Written->Range.Begin = Source.span(First).Begin;
  return Written;
}

void TextDraft::add(const WrittenRange &Where, std::vector<Piece> Pieces) {
  ++Edits[{Where.File, {Where.Range, std::move(Pieces)}}];
}

void TextDraft::wrap(const Expr &Node, std::string Before, std::string After) {
  wrapRange(Node.getSourceRange(), std::move(Before), std::move(After));
}

void TextDraft::wrapToken(SourceLocation Loc, std::string Before,
                          std::string After) {
  wrapRange(Loc, std::move(Before), std::move(After));
}

void TextDraft::wrapRange(SourceRange Range, std::string Before,
                          std::string After) {
  if (const std::optional<WrittenRange> Where = rangeOf(Range))
    add(*Where, {std::move(Before), Where->Range, std::move(After)});
}

void TextDraft::replace(SourceRange Range, std::string Text) {
  if (const std::optional<WrittenRange> Where = rangeOf(Range))
    add(*Where, {std::move(Text)});
}

static std::string lineBreakAt(const WrittenRange &Where) {
  const llvm::StringRef Text = Where.File->Text;
  return (Text.detectEOL() + indentationAt(Text, Where.Range.Begin)).str();
}

void TextDraft::wrapStatement(const Stmt &Node, const std::string &Before,
                              std::string After) {
  const std::optional<WrittenRange> Where = statementRange(Node);
  if (!Where)
    return;
  const llvm::StringRef Text = Where->Range.in(Where->File->Text);
  if (!After.empty() && !Text.ends_with(";") && !Text.ends_with("}"))
    After.insert(0, ";");
  add(*Where, {Text.starts_with("#")
                   ? llvm::StringRef(Before).rtrim().str() + lineBreakAt(*Where)
                   : Before,
               Where->Range, std::move(After)});
}

void TextDraft::insertBefore(const Stmt &Node, const std::string &Line) {
  const std::optional<WrittenRange> Where = statementRange(Node);
  if (!Where)
    return;
  // The white space before the statement makes this the outermost edit.
  const Tokens &Source = Where->File->Source;
  const TokenIndex First = Source.at(Where->Range.Begin).value_or(0);
  const Span Gap = Source.gapAfter(First - 1);
  const bool StartsLine =
      !Where->InMacroBody && Gap.in(Where->File->Text).contains('\n');
  const Span Before = Gap.size() > 0 ? Gap : Source.span(First - 1);
  const std::string Text = (Gap.size() > 0 ? "" : " ") + Line +
                           (StartsLine ? lineBreakAt(*Where) : " ");
  // Lines before one statement share an edit, so that they keep their order.
  std::vector<Piece> &Pieces = Inserted[{Where->File, Before}];
  if (Pieces.empty())
    Pieces.emplace_back(Before);
  if (!llvm::is_contained(Pieces, Piece(Text))) {
    Edits.erase({Where->File, {Before, Pieces}});
    Pieces.emplace_back(Text);
  }
  add({Where->File, Before}, Pieces);
}

/// Whether an edit in a macro's body was wanted for each use of the macro.
bool TextDraft::editsEveryUse(const SourceFile &File, Span Range,
                              unsigned Times) const {
  const SourceIndex &Sources = Out.Unit.Sources;
  const std::optional<TokenRange> Macro = File.Source.directiveAround(
      File.Source.at(Range.End - 1).value_or(File.Source.size()));
  if (!Macro || File.Source.directiveName(Macro->First) != "define")
    return true;
  const Span Definition = File.Source.span(*Macro);
  const auto IsInside = [&](SourceLocation Loc) {
    const std::optional<Site> At = Sources.spellingSite(Loc);
    return At && At->File == &File && Definition.contains(At->offset());
  };
  return IsInside(Function.getBody()->getBeginLoc()) ||
         llvm::count_if(Out.Unit.Record.MacroUses, [&](const auto &Use) {
           return Use.Definition &&
                  IsInside(Use.Definition->getDefinitionLoc());
         }) == Times;
}

static std::string summaryOf(const Edit &Item) {
  std::string Added = std::to_string(Item.Range.Begin);
  for (const Piece &Part : Item.Pieces)
    if (const auto *Text = std::get_if<std::string>(&Part))
      Added += *Text;
  return Added;
}

void TextDraft::checkMacros() {
  for (const auto &[Placed, Times] : Edits) {
    const std::string Added = summaryOf(Placed.second);
    const bool UsesFlag = llvm::any_of(Names, [&](llvm::StringRef Name) {
      return !Name.starts_with("value") &&
             llvm::StringRef(Added).contains(Name);
    });
    if (UsesFlag && !editsEveryUse(*Placed.first, Placed.second.Range, Times))
      fail(Function.getLocation(),
           "this function shares a macro with code that needs no change",
           remedy::ExpandMacro);
  }
}

void TextDraft::commit() {
  if (Failed) {
    Out.flag(FailureLoc, id::Divergence, failureMessage(), failureHint());
    return;
  }
  const std::optional<Site> Body =
      Out.Unit.Sources.spellingSite(Function.getBody()->getEndLoc());
  if (Edits.empty() || !Body)
    return;
  std::string Summary;
  for (const auto &[Placed, Times] : Edits)
    Summary += summaryOf(Placed.second);
  // Two units that rewrite one function differently must not both be followed.
  Out.add(*Body->File, {.Anchor = Body->offset(),
                        .Needs = {Helpers.Header},
                        .Variant = contentHash(Summary)});
  if (llvm::is_contained(llvm::make_second_range(FlaggedCalls), true))
    Out.add(*Body->File, {.Needs = {Helpers.AtWorkHeader}});
  for (const auto &[Placed, Times] : Edits)
    Out.add(*Placed.first, {.Rewrite = Placed.second});
}

} // namespace decuda::convergence

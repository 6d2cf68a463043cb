#include "TokenStream.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Edit/Origins.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"

namespace decuda::opencl {
using namespace clang;

namespace {

bool opens(llvm::StringRef Text) {
  return Text == "(" || Text == "[" || Text == "{";
}

bool closes(llvm::StringRef Text) {
  return Text == ")" || Text == "]" || Text == "}";
}

} // namespace

TokenStream::TokenStream(const ParsedUnit &Unit) : Unit(Unit) {
  const SourceManager &Manager = Unit.Context.getSourceManager();
  // Other languages have no device code.
  if (Unit.Request.Lang != Language::Cuda)
    return;
  Indices.reserve(Unit.Record.Parsed.size());
  for (const Token &Next : Unit.Record.Parsed) {
    // A pragma hands the parser the tokens of its value too.
    const std::optional<Site> At =
        Unit.Sources.expansionSite(Next.getLocation());
    if (!At || At->source().directiveAround(At->Token) ||
        !Indices.try_emplace(Next.getLocation(), All.size()).second)
      continue;
    const bool Continues =
        !All.empty() && Manager.getExpansionLoc(All.back().getLocation()) ==
                            Manager.getExpansionLoc(Next.getLocation());
    UseStarts.push_back(Continues ? UseStarts.back() : All.size());
    if (Next.getLocation().isMacroID())
      UseEnds[UseStarts.back()] = All.size();
    if (Next.is(tok::identifier))
      Identifiers.insert(Next.getIdentifierInfo()->getName());
    All.push_back(Next);
    Texts.push_back(Unit.PP.getSpelling(Next));
  }
}

std::optional<TokenIndex> TokenStream::at(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return std::nullopt;
  if (const auto Found = Indices.find(Loc); Found != Indices.end())
    return Found->second;
  // The parser splits the ">>" that ends two lists of template arguments.
  for (const int Back : {-1, -2})
    if (const auto Found = Indices.find(Loc.getLocWithOffset(Back));
        Found != Indices.end() && Texts[Found->second].starts_with(">>"))
      return Found->second;
  return std::nullopt;
}

std::optional<TokenRange> TokenStream::rangeOf(SourceRange Range) const {
  const std::optional<TokenIndex> First = at(Range.getBegin());
  const std::optional<TokenIndex> Last = at(Range.getEnd());
  if (!First || !Last || *First > *Last)
    return std::nullopt;
  return TokenRange{*First, *Last};
}

TokenIndex TokenStream::closing(TokenIndex Open) const {
  for (unsigned Depth = 0; Open + 1 < Texts.size(); ++Open) {
    Depth += opens(Texts[Open]) ? 1 : 0;
    if (closes(Texts[Open]) && --Depth == 0)
      break;
  }
  return Open;
}

TokenIndex TokenStream::statementEnd(TokenIndex First) const {
  const TokenStream &Text = *this;
  const llvm::StringRef Word = Text[First];
  if (Word == "{")
    return closing(First);
  if (Word == "for" || Word == "while" || Word == "switch")
    return statementEnd(closing(First + 1) + 1);
  if (Word == "if") {
    const TokenIndex Open = First + (Text[First + 1] == "(" ? 1 : 2);
    const TokenIndex Last = statementEnd(closing(Open) + 1);
    return Text[Last + 1] == "else" ? statementEnd(Last + 2) : Last;
  }
  if (Word == "do")
    return closing(statementEnd(First + 1) + 2) + 1;
  if (Word == "[" && Text[First + 1] == "[")
    return statementEnd(closing(First) + 1);
  const llvm::StringRef End =
      Word == "case" || Text[First + 1] == ":" ? ":" : ";";
  TokenIndex Last = First;
  for (; Last + 1 < Texts.size() && Text[Last] != End; ++Last)
    if (opens(Text[Last]))
      Last = closing(Last);
  return End == ":" && Text[Last + 1] != "}" ? statementEnd(Last + 1) : Last;
}

TokenIndex TokenStream::withAttributes(TokenIndex First) const {
  const TokenStream &Text = *this;
  if (Text[First - 1] != ")" && Text[First - 1] != "]")
    return First;
  TokenIndex Open = First - 1;
  for (unsigned Depth = 1; Depth > 0 && Open > 0;) {
    --Open;
    Depth += (closes(Text[Open]) ? 1 : 0) - (opens(Text[Open]) ? 1 : 0);
  }
  if (Text[Open] == "[" && Text[Open + 1] == "[")
    return withAttributes(Open);
  return Text[Open - 1] == "__attribute__" || Text[Open - 1] == "alignas"
             ? withAttributes(Open - 1)
             : First;
}

std::optional<TokenRange> TokenStream::macroUseAround(TokenIndex Index) const {
  if (location(Index).isFileID())
    return std::nullopt;
  return TokenRange{UseStarts[Index], UseEnds.lookup(UseStarts[Index])};
}

std::optional<WrittenRange> TokenStream::expansionOf(TokenRange Range) const {
  const SourceManager &Manager = Unit.Context.getSourceManager();
  const std::optional<Site> First =
      Unit.Sources.expansionSite(location(Range.First));
  const std::optional<Site> Last = Unit.Sources.expansionSite(
      Manager.getExpansionRange(location(Range.Last)).getEnd());
  if (!First || !Last || First->File != Last->File)
    return std::nullopt;
  return WrittenRange{First->File, {First->offset(), Last->span().End}};
}

std::string TokenStream::gapBefore(TokenIndex Index) const {
  if (Index == 0 || UseStarts[Index] != Index)
    return All[Index].hasLeadingSpace() || All[Index].isAtStartOfLine() ? " "
                                                                        : "";
  const auto Before = expansionOf({Index - 1, Index - 1});
  const auto After = expansionOf({Index, Index});
  if (!Before || !After || Before->File != After->File ||
      Before->Range.End > After->Range.Begin)
    return "\n";
  const Tokens &Source = After->File->Source;
  const llvm::StringRef Text = Source.source();
  const TokenIndex Last = Source.at(After->Range.Begin).value_or(0);
  std::string Gap;
  // Tokens that are written in between never reached the parser.
  const TokenIndex First = Source.at(Before->Range.End - 1).value_or(0);
  const llvm::StringRef Head = Source.gapAfter(First).in(Text);
  const llvm::StringRef Tail = Source.gapAfter(Last - 1).in(Text);
  if (!Head.contains('\n'))
    Gap = Tail.empty() ? Head : Tail;
  else if (First + 1 == Last || !Tail.contains('\n'))
    Gap = Head;
  else if (Tail.split('\n').first.contains("/*"))
    Gap = (Head.rtrim(" \t") + Tail.ltrim(" \t")).str();
  else
    Gap = (Head.rtrim(" \t") + Tail.split('\n').second).str();
  llvm::erase(Gap, '\r');
  return Gap;
}

std::string TokenStream::indentation(TokenIndex Index) const {
  const std::optional<Site> At = Unit.Sources.expansionSite(location(Index));
  return indentationAt(At->File->Text, At->offset()).str();
}

std::string TokenStream::originIn(const SourceFile *File,
                                  SourceLocation Loc) const {
  const std::optional<Site> At =
      File ? Unit.Sources.expansionSite(Loc) : std::nullopt;
  return At && At->File->Path == File->Path ? originMark(At->offset()) : "";
}

SourceLocation outerStart(const DeclaratorDecl &Declaration) {
  const TemplateDecl *Template = Declaration.getDescribedTemplate();
  return Template && Declaration.getNumTemplateParameterLists() == 0 &&
                 Template->getBeginLoc().isValid()
             ? Template->getBeginLoc()
             : Declaration.getOuterLocStart();
}

unsigned commentStart(Site At) {
  const llvm::StringRef Text = At.File->Text;
  const Tokens &Source = At.source();
  const unsigned Limit =
      At.Token == 0 ? contentStart(Text) : Source.span(At.Token - 1).End;
  unsigned Start = lineStart(Text, At.offset());
  if (Start < Limit)
    return At.offset();
  for (unsigned Line = Start; Line > Limit;) {
    const unsigned Above = lineStart(Text, Line - 1);
    const bool IsOutside = Source.insertionPoint(Above) == Above;
    if (Above < Limit || (IsOutside && Text.slice(Above, Line).trim().empty()))
      break;
    Line = Above;
    Start = IsOutside ? Line : Start;
  }
  return Start + indentationAt(Text, Start).size();
}

std::string TokenStream::commentAbove(TokenIndex Index) const {
  const std::optional<Site> At = Unit.Sources.expansionSite(location(Index));
  if (UseStarts[Index] != Index)
    return "";
  std::string Comment =
      Span{commentStart(*At), At->offset()}.in(At->File->Text).str();
  llvm::erase(Comment, '\r');
  return Comment;
}

std::string TokenStream::commentBehind(TokenIndex Index) const {
  if (Index + 1 >= All.size())
    return "";
  const std::string Gap = gapBefore(Index + 1);
  const llvm::StringRef Line = llvm::StringRef(Gap).split('\n').first.rtrim();
  return Line.count("/*") == Line.count("*/") && !Line.ends_with("\\")
             ? Line.str()
             : "";
}

} // namespace decuda::opencl

#include "decuda/Edit/CallPattern.h"

#include "decuda/Edit/Pattern.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda {
namespace {

class PatternWriter {
public:
  PatternWriter(const Tokens &Source, const CallSyntax &Call)
      : Source(Source), Call(Call), List(Call.List.value_or(ArgumentList())),
        Used(List.Arguments.size(), false) {}

  std::optional<PatternEdit> write(const Pattern &Form) {
    for (const Placeholder &Part : Form.Placeholders)
      if (!placeholder(Part))
        return std::nullopt;
    llvm::StringRef End = Form.End;
    if (Call.List && Next == List.Arguments.size() && Next > 0 &&
        End.consume_back(")")) {
      text(End);
      Pieces.emplace_back(Source.gapAfter(List.Close - 1));
      End = ")";
    }
    text(End);

    PatternEdit Result{{Source.span(Call.Whole), std::move(Pieces)}, {}};
    for (unsigned Index = 0; Index < Used.size(); ++Index)
      if (!Used[Index])
        Result.DroppedArguments.push_back(Index);
    return Result;
  }

private:
  void text(llvm::StringRef Literal) {
    if (!Literal.empty())
      Pieces.emplace_back(Literal.str());
  }

  bool placeholder(const Placeholder &Part) {
    const llvm::StringRef Literal = Part.Before;
    if (Part.Kind == "this") {
      if (!Call.Object)
        return false;
      text(Literal);
      text(Call.ObjectIsPointer ? "(*" : "");
      Pieces.emplace_back(Source.span(*Call.Object));
      text(Call.ObjectIsPointer ? ")" : "");
      return true;
    }
    if (Part.Kind == "T") {
      text(Literal);
      if (Call.TemplateArguments)
        Pieces.emplace_back(Source.span(*Call.TemplateArguments));
      return true;
    }
    if (!Part.Kind.empty() || !Call.List)
      return false;
    if (Part.Index < Used.size()) {
      arguments(Literal, Part.Index,
                Part.IsTail ? Used.size() - 1 : Part.Index);
      return true;
    }
    text(Literal.rtrim().rtrim(','));
    return Part.IsTail;
  }

  void arguments(llvm::StringRef Literal, unsigned First, unsigned Last) {
    const TokenRange Range{List.Arguments[First].First,
                           List.Arguments[Last].Last};
    // The source's own separator takes the place of the pattern's.
    const llvm::StringRef Separator = First == 0 ? "(" : ", ";
    if (First == Next && Literal.contains(Separator)) {
      const auto [Before, After] = Literal.split(Separator);
      const TokenIndex Previous =
          First == 0 ? List.Open : List.Arguments[First - 1].Last;
      text(Before);
      text(First == 0 ? "(" : "");
      Pieces.emplace_back(
          Span{Source.span(Previous).End, Source.span(Range.First).Begin});
      Literal = After;
    }
    text(Literal);
    if (Range.First <= Range.Last)
      Pieces.emplace_back(Source.span(Range));
    std::fill(Used.begin() + First, Used.begin() + Last + 1, true);
    Next = Last + 1;
  }

  const Tokens &Source;
  const CallSyntax &Call;
  ArgumentList List;
  std::vector<bool> Used;
  std::vector<Piece> Pieces;
  /// The argument that follows the last one written.
  unsigned Next = 0;
};

} // namespace

std::optional<CallSyntax> callSyntaxAt(const Tokens &Source, TokenIndex Name) {
  CallSyntax Call;
  Call.Whole = {Source.qualifierStart(Name), Name};
  const TokenIndex Access = Name - (Source[Name - 1] == "template" ? 2 : 1);
  if (Source[Access] == "." || Source[Access] == "->") {
    const std::optional<TokenIndex> Start = Source.postfixStart(Access - 1);
    if (!Start)
      return std::nullopt;
    Call.Whole.First = *Start;
    Call.Object = {*Start, Access - 1};
    Call.ObjectIsPointer = Source[Access] == "->";
  }
  TokenIndex Open = Name + 1;
  if (Source[Open] == "<")
    if (const std::optional<TokenIndex> Close = Source.matchingAngle(Open);
        Close && Source[*Close + 1] == "(") {
      Call.TemplateArguments = {Open, *Close};
      Open = *Close + 1;
    }
  if (Source.sameContext(Name, Open))
    Call.List = Source.argumentList(Open);
  if (Call.List)
    Call.Whole.Last = Call.List->Close;
  return Call;
}

std::optional<PatternEdit> applyCallPattern(const Tokens &Source,
                                            const CallSyntax &Call,
                                            llvm::StringRef Text) {
  return PatternWriter(Source, Call).write(Pattern(Text));
}

} // namespace decuda

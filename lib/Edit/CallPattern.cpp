#include "decuda/Edit/CallPattern.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda {
namespace {

class PatternWriter {
public:
  PatternWriter(const Tokens &Source, const CallSyntax &Call)
      : Source(Source), Call(Call), List(Call.List.value_or(ArgumentList())),
        Used(List.Arguments.size(), false) {}

  std::optional<PatternEdit> write(llvm::StringRef Pattern) {
    while (Pattern.contains('$')) {
      llvm::StringRef Literal;
      std::tie(Literal, Pattern) = Pattern.split('$');
      if (!placeholder(Literal, Pattern))
        return std::nullopt;
    }
    if (Call.List && Next == List.Arguments.size() && Next > 0 &&
        Pattern.consume_back(")")) {
      text(Pattern);
      Pieces.emplace_back(Source.gapAfter(List.Close - 1));
      Pattern = ")";
    }
    text(Pattern);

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

  /// Consumes the placeholder at the start of Rest.
  bool placeholder(llvm::StringRef Literal, llvm::StringRef &Rest) {
    if (Rest.consume_front("this")) {
      if (!Call.Object)
        return false;
      text(Literal);
      text(Call.ObjectIsPointer ? "(*" : "");
      Pieces.emplace_back(Source.span(*Call.Object));
      text(Call.ObjectIsPointer ? ")" : "");
      return true;
    }
    if (Rest.consume_front("T")) {
      text(Literal);
      if (Call.TemplateArguments)
        Pieces.emplace_back(Source.span(*Call.TemplateArguments));
      return true;
    }
    unsigned First = 0;
    if (Rest.consumeInteger(10, First) || !Call.List)
      return false;
    const bool IsTail = Rest.consume_front("...");
    if (First < Used.size()) {
      arguments(Literal, First, IsTail ? Used.size() - 1 : First);
      return true;
    }
    text(Literal.rtrim().rtrim(','));
    return IsTail;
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
                                            llvm::StringRef Pattern) {
  return PatternWriter(Source, Call).write(Pattern);
}

} // namespace decuda

#include "decuda/Frontend/Dialect.h"

#include "decuda/Edit/Lines.h"

namespace decuda {
namespace {

bool isRunOfThree(const Tokens &Source, TokenIndex First,
                  llvm::StringRef Angle) {
  return Source[First] == Angle && Source[First + 1] == Angle &&
         Source[First + 2] == Angle && Source[First + 3] != Angle;
}

std::optional<TokenIndex> findClose(const Tokens &Source, TokenIndex Open) {
  std::optional<TokenIndex> WithoutArguments;
  const bool InMacro = Source.directiveAround(Open).has_value();
  for (TokenIndex Next = Open + 3;
       Next < Source.size() && (!InMacro || Source.sameContext(Open, Next));
       ++Next) {
    const llvm::StringRef Token = Source[Next];
    if (Token == "(" || Token == "[" || Token == "{")
      Next = Source.matchingBracket(Next).value_or(Next);
    else if (Token == ";" || Token == ")" || Token == "}")
      break;
    else if (isRunOfThree(Source, Next, ">") && Source[Next + 3] == "(")
      return Next;
    else if (isRunOfThree(Source, Next, ">"))
      WithoutArguments = Next;
  }
  return WithoutArguments;
}

/// Whether a '<' is followed by blanks and another; most files need no lexing.
bool mayHaveSpacedChevrons(llvm::StringRef Text) {
  for (size_t At = Text.find('<'); At != llvm::StringRef::npos;
       At = Text.find('<', At + 1)) {
    const llvm::StringRef Rest = Text.substr(At + 1);
    if (Rest.starts_with("<<") ||
        (!Rest.starts_with("<") && Rest.ltrim().starts_with("<")))
      return true;
  }
  return false;
}

} // namespace

std::vector<LaunchSyntax> findLaunches(const Tokens &Source) {
  std::vector<LaunchSyntax> Launches;
  for (TokenIndex Open = 0; Open < Source.size(); ++Open) {
    if (!isRunOfThree(Source, Open, "<") || Source[Open - 1] == "<" ||
        Source[Open - 1] == "operator")
      continue;
    const std::optional<TokenIndex> Close = findClose(Source, Open);
    if (!Close)
      continue;
    LaunchSyntax Launch{.Open = {Open, Open + 2},
                        .Close = {*Close, *Close + 2},
                        .Configuration =
                            Source.splitAtCommas(Open + 2, *Close)};
    if (Source.sameContext(Open - 1, Open))
      if (const std::optional<TokenIndex> First = Source.postfixStart(Open - 1))
        Launch.Kernel = {*First, Open - 1};
    if (Source.sameContext(Open, *Close + 3))
      Launch.Arguments = Source.argumentList(*Close + 3);
    Launches.push_back(std::move(Launch));
  }
  return Launches;
}

std::optional<std::string> repairDialect(llvm::StringRef Text) {
  if (!mayHaveSpacedChevrons(Text) && falseSplices(Text).empty())
    return std::nullopt;
  const Tokens Source(Text);
  std::string Repaired = withoutFalseSplices(Text);
  for (const LaunchSyntax &Launch : findLaunches(Source)) {
    for (const TokenRange Chevrons : {Launch.Open, Launch.Close}) {
      const Span Range = Source.span(Chevrons);
      // Clang reads over a splice, and a macro would end without it.
      if (Range.in(Text).contains('\\'))
        continue;
      std::string Tight(3, Text[Range.Begin]);
      // Line ends stay, so that Clang's line numbers hold.
      for (const char Byte : Range.in(Text))
        if (Byte == '\n' || Byte == '\r')
          Tight += Byte;
      Tight.resize(Range.size(), ' ');
      Repaired.replace(Range.Begin, Range.size(), Tight);
    }
    // Clang takes no braced size; a comma expression has the same operands.
    for (const TokenRange Part : Launch.Configuration) {
      if (Source[Part.First] != "{" || Source[Part.Last] != "}")
        continue;
      Repaired[Source.span(Part.First).Begin] = '(';
      Repaired[Source.span(Part.Last).Begin] = ')';
    }
  }
  if (Repaired == Text)
    return std::nullopt;
  return Repaired;
}

} // namespace decuda

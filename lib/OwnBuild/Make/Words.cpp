#include "Words.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"

namespace decuda::make {
namespace {

/// The length of the blank or the continuation that Text starts with.
unsigned gapLength(llvm::StringRef Text) {
  if (Text.starts_with("\\\n") || Text.starts_with("\\\r"))
    return 2;
  return !Text.empty() && llvm::isSpace(Text.front()) ? 1 : 0;
}

/// The end of the reference at Offset, or else of the byte there.
unsigned stepOver(llvm::StringRef Text, unsigned Offset, unsigned End) {
  const llvm::StringRef Rest = Text.slice(Offset, End);
  if (!Rest.starts_with("$(") && !Rest.starts_with("${"))
    return Offset + 1;
  const char Opener = Rest[1];
  const char Closer = Opener == '(' ? ')' : '}';
  unsigned Depth = 0;
  for (unsigned At = Offset + 1; At < End; ++At)
    if (Text[At] == Opener)
      ++Depth;
    else if (Text[At] == Closer && --Depth == 0)
      return At + 1;
  return End;
}

unsigned wordEnd(llvm::StringRef Text, Span Range) {
  char Quote = 0;
  unsigned At = Range.Begin;
  while (At < Range.End) {
    const char Byte = Text[At];
    const llvm::StringRef Rest = Text.slice(At, Range.End);
    if (!Quote && (gapLength(Rest) || llvm::StringRef(";|()").contains(Byte) ||
                   Rest.starts_with("&&")))
      break;
    if (Byte == Quote)
      Quote = 0;
    else if (!Quote && llvm::StringRef("\"'`").contains(Byte) &&
             Rest.drop_front().contains(Byte))
      Quote = Byte;
    At = Byte == '\\' ? At + 2 : stepOver(Text, At, Range.End);
  }
  return std::min(At, Range.End);
}

/// A function's last argument takes its commas as text. 0 for any number.
size_t arity(llvm::StringRef Function) {
  return llvm::StringSwitch<size_t>(Function)
      .Cases({"call", "and", "or"}, 0)
      .Cases({"foreach", "if", "patsubst", "subst", "wordlist"}, 3)
      .Cases({"addprefix", "addsuffix", "filter", "filter-out", "findstring",
              "join", "word"},
             2)
      .Default(1);
}

Reference readReference(llvm::StringRef Text, Span Whole, Span Inside) {
  const unsigned NameEnd = findOutside(Text, Inside, " \t:\\");
  Reference Found{Whole, Text.slice(Inside.Begin, NameEnd), {}};
  if (NameEnd == Inside.End || Text[NameEnd] == ':')
    return Found;
  for (unsigned At = NameEnd; At < Inside.End;) {
    const unsigned End = Found.Arguments.size() + 1 == arity(Found.Name)
                             ? Inside.End
                             : findOutside(Text, {At + 1, Inside.End}, ",");
    Found.Arguments.push_back(trimmed(Text, {At + 1, End}));
    At = End;
  }
  return Found;
}

} // namespace

Span trimmed(llvm::StringRef Text, Span Range) {
  while (const unsigned Length = gapLength(Range.in(Text)))
    Range.Begin += Length;
  Range.End = std::max(Range.Begin, Range.End);
  while (Range.size() && gapLength(Text.substr(Range.End - 1)))
    --Range.End;
  return Range;
}

unsigned findOutside(llvm::StringRef Text, Span Range, llvm::StringRef Bytes) {
  unsigned At = Range.Begin;
  while (At < Range.End && !Bytes.contains(Text[At]))
    At = stepOver(Text, At, Range.End);
  return At;
}

std::vector<Command> commandsIn(llvm::StringRef Text, Span Range) {
  std::vector<Command> Found(1);
  for (Range = trimmed(Text, Range); Range.size();
       Range = trimmed(Text, Range)) {
    const unsigned End = wordEnd(Text, Range);
    if (End > Range.Begin) {
      Found.back().push_back({Range.Begin, End});
      Range.Begin = End;
    } else {
      Range.Begin += Text[End] == '&' ? 2 : 1;
      Found.emplace_back();
    }
  }
  std::erase_if(Found, [](const Command &Words) { return Words.empty(); });
  return Found;
}

std::vector<Span> wordsIn(llvm::StringRef Text, Span Range) {
  std::vector<Span> Found;
  for (const Command &Words : commandsIn(Text, Range))
    llvm::append_range(Found, Words);
  return Found;
}

std::vector<Reference> referencesIn(llvm::StringRef Text, Span Range) {
  std::vector<Reference> Found;
  for (unsigned At = Range.Begin; At + 1 < Range.End;) {
    if (Text[At] != '$') {
      ++At;
      continue;
    }
    const unsigned Begin = At;
    while (At + 2 < Range.End && Text[At + 1] == '$')
      ++At;
    const unsigned End = stepOver(Text, At, Range.End);
    if (End > At + 2)
      Found.push_back(readReference(Text, {Begin, End}, {At + 2, End - 1}));
    else
      Found.push_back({{Begin, At + 2}, Text.substr(At + 1, 1), {}});
    At = Found.back().Whole.End;
  }
  return Found;
}

std::optional<Reference> asReference(llvm::StringRef Text, Span Word) {
  std::vector<Reference> Found = referencesIn(Text, Word);
  if (Found.size() != 1 || Found.front().Whole != Word)
    return std::nullopt;
  return std::move(Found.front());
}

Span unquoted(llvm::StringRef Text, Span Word) {
  const llvm::StringRef Written = Word.in(Text);
  const bool IsQuoted = Written.size() > 1 &&
                        (Written.front() == '"' || Written.front() == '\'') &&
                        Written.back() == Written.front();
  return IsQuoted ? Span{Word.Begin + 1, Word.End - 1} : Word;
}

bool hasMatch(llvm::StringRef Pattern, llvm::StringRef Text) {
  return llvm::Regex(Pattern).match(Text);
}

} // namespace decuda::make

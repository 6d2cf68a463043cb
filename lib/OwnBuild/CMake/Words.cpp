#include "Words.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::cmake {
namespace {

/// The length of the ${...} or $<...> that Text starts with.
size_t nestedLength(llvm::StringRef Text) {
  int Depth = 0;
  for (size_t At = 0; At < Text.size(); ++At) {
    if (Text.substr(At).starts_with("$<") || Text[At] == '{')
      ++Depth;
    else if ((Text[At] == '>' || Text[At] == '}') && --Depth == 0)
      return At + 1;
  }
  return Text.size();
}

bool startsNested(llvm::StringRef Text) {
  return Text.starts_with("${") || Text.starts_with("$<");
}

/// The length of "$<CONDITION:" or "$<BUILD_INTERFACE:" at the start, or 0.
size_t openerLength(llvm::StringRef Text) {
  if (!Text.consume_front("$<"))
    return 0;
  const size_t Length =
      startsNested(Text) ? nestedLength(Text) : Text.find(':');
  const bool Wraps =
      startsNested(Text) ||
      llvm::is_contained({"BUILD_INTERFACE", "INSTALL_INTERFACE", "LINK_ONLY",
                          "HOST_LINK", "DEVICE_LINK"},
                         Text.take_front(Length));
  return Wraps && Text.substr(Length).starts_with(":") ? Length + 3 : 0;
}

class Splitter {
public:
  void add(const Argument &Item, size_t Index, bool BlanksSplit) {
    bool IsInSentence = BlanksSplit && Item.isQuoted();
    for (llvm::StringRef Rest = Item.Text; !Rest.empty();) {
      const unsigned At = Item.Inner.End - Rest.size();
      if (const unsigned Gap = gapAt(Rest)) {
        Rest = Rest.drop_front(Gap);
      } else if (Rest.consume_front(ShellPrefix)) {
        IsInSentence = true;
      } else if (const size_t Length = openerLength(Rest)) {
        Open.emplace_back(At, Rest.take_front(Length));
        Rest = Rest.drop_front(Length);
      } else if (!Open.empty() && Rest.consume_front(">")) {
        Result.Groups.push_back({Open.back().first, At + 1});
        Open.pop_back();
      } else {
        const llvm::StringRef Text = wordAt(Rest, IsInSentence);
        Rest = Rest.drop_front(Text.size());
        Result.Words.push_back({{At, At + static_cast<unsigned>(Text.size())},
                                Text,
                                Index,
                                llvm::join(llvm::make_second_range(Open), ""),
                                Open.empty() ? 0 : Open.back().first,
                                IsInSentence});
      }
    }
  }

  WordList Result;

private:
  llvm::StringRef wordAt(llvm::StringRef Text, bool BlanksSplit) const {
    size_t At = 0;
    while (At < Text.size()) {
      const llvm::StringRef Rest = Text.substr(At);
      if (Rest.front() == ';' || (BlanksSplit && gapAt(Rest) > 0) ||
          (Rest.front() == '>' && !Open.empty()))
        break;
      // A shell's quotes, as CMake has them written.
      const llvm::StringRef Quote =
          Rest.take_front(Rest.starts_with("\\\"") ? 2 : 1);
      const size_t Closer = Quote.ends_with("\"") || Quote == "'"
                                ? Rest.find(Quote, Quote.size())
                                : llvm::StringRef::npos;
      if (Closer != llvm::StringRef::npos)
        At += Closer + Quote.size();
      else if (startsNested(Rest))
        At += nestedLength(Rest);
      else
        At += Rest.front() == '\\' ? 2 : 1;
    }
    return Text.take_front(At);
  }

  /// Where each open group starts, and its opener.
  std::vector<std::pair<unsigned, llvm::StringRef>> Open;
};

} // namespace

bool Word::isForCuda() const {
  const llvm::StringRef Text = Conditions;
  return (Text.contains_insensitive("cuda") ||
          Text.contains_insensitive("nvcc")) &&
         !Text.contains("$<NOT:$<COMPILE_LANG");
}

unsigned gapAt(llvm::StringRef Text) {
  for (const llvm::StringRef Gap :
       {" ", "\t", "\r", "\n", ";", "\\\n", "\\\r\n"})
    if (Text.starts_with(Gap))
      return Gap.size();
  return 0;
}

WordList splitWords(const Command &Item, Slice Part, bool BlanksSplit) {
  Splitter Words;
  for (size_t Index = Part.Begin; Index < Part.End; ++Index)
    if (!Item.Arguments[Index].isBracketed())
      Words.add(Item.Arguments[Index], Index, BlanksSplit);
  return std::move(Words.Result);
}

} // namespace decuda::cmake

#include "Syntax.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::cmake {
namespace {

bool isNameByte(char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; }

class Parser {
public:
  explicit Parser(llvm::StringRef Text) : Text(Text) {}

  Script run() {
    while (skipBlanks()) {
      const unsigned Start = At;
      const llvm::StringRef Name = rest().take_while(isNameByte);
      At += std::max<size_t>(Name.size(), 1);
      if (Name.empty() || !rest().ltrim(" \t").starts_with("("))
        continue;
      Command Next{.NameRange = {Start, At}, .Name = Name.lower()};
      At = Text.find('(', At) + 1;
      if (!readArguments(Next.Arguments)) {
        Result.Unfinished = Start;
        break;
      }
      Next.Range = {Start, At};
      add(std::move(Next));
    }
    return std::move(Result);
  }

private:
  llvm::StringRef rest() const { return Text.substr(At); }

  void add(Command Next) {
    if (Next.closesBlock() && !CalledBlocks.empty())
      CalledBlocks.pop_back();
    Next.Depth = CalledBlocks.size();
    Next.IsCalled = llvm::is_contained(CalledBlocks, true);
    if (Next.opensBlock())
      CalledBlocks.push_back(Next.is({"macro", "function"}));
    Result.Commands.push_back(std::move(Next));
  }

  /// Takes [=[ ... ]=] if it starts here, and gives what it holds.
  std::optional<Span> takeBrackets() {
    const unsigned Start = At;
    const size_t Equals = rest().substr(1).find_first_not_of('=');
    if (!rest().starts_with("[") || Equals == llvm::StringRef::npos ||
        rest()[Equals + 1] != '[')
      return std::nullopt;
    const std::string Closer = ']' + std::string(Equals, '=') + ']';
    const unsigned Begin = At + Closer.size();
    const unsigned End = std::min(Text.find(Closer, Begin), Text.size());
    if (End == Text.size())
      Result.Unfinished = Start;
    At = std::min(End + Closer.size(), Text.size());
    Result.Strings.push_back({Start, At});
    return Span{Begin, End};
  }

  /// Comments too. False at the end of the text.
  bool skipBlanks() {
    while (At < Text.size() && (llvm::isSpace(Text[At]) || Text[At] == '#'))
      if (Text[At++] == '#' && !takeBrackets())
        At = std::min(Text.find('\n', At), Text.size());
    return At < Text.size();
  }

  void skipString() {
    const unsigned Start = At++;
    while (At < Text.size() && Text[At] != '"')
      At += Text[At] == '\\' ? 2 : 1;
    At = std::min<size_t>(At + 1, Text.size());
    Result.Strings.push_back({Start, At});
  }

  /// It may hold strings, as -DA="b c" does, and make's $(NAME).
  void skipUnquoted() {
    while (At < Text.size() && !llvm::isSpace(Text[At]) &&
           !llvm::StringRef("()#").contains(Text[At])) {
      if (Text[At] == '"') {
        skipString();
      } else if (const size_t Length =
                     rest().substr(2).take_while(isNameByte).size();
                 rest().starts_with("$(") &&
                 rest().substr(Length + 2).starts_with(")")) {
        At += Length + 3;
      } else {
        At += Text[At] == '\\' && At + 1 < Text.size() ? 2 : 1;
      }
    }
  }

  bool readArguments(std::vector<Argument> &Arguments) {
    for (int Open = 1; skipBlanks();) {
      const unsigned Start = At;
      const char First = Text[At];
      std::optional<Span> Inner = takeBrackets();
      if (First == '(' || First == ')') {
        ++At;
        Open += First == '(' ? 1 : -1;
        if (Open == 0)
          return true;
      } else if (First == '"') {
        skipString();
        Inner = {Start + 1, At - 1};
      } else if (!Inner) {
        skipUnquoted();
      }
      const Span Held = Inner.value_or(Span{Start, At});
      Arguments.push_back({{Start, At}, Held, Held.in(Text)});
    }
    return false;
  }

  llvm::StringRef Text;
  unsigned At = 0;
  /// For each open block, whether it is a macro or a function.
  std::vector<bool> CalledBlocks;
  Script Result;
};

} // namespace

size_t Command::find(llvm::StringRef Text, size_t From) const {
  while (From < Arguments.size() && at(From) != Text)
    ++From;
  return std::min(From, Arguments.size());
}

bool Command::is(std::initializer_list<llvm::StringRef> Names) const {
  return llvm::is_contained(Names, Name);
}

bool Command::opensBlock() const {
  return is({"if", "foreach", "while", "macro", "function", "block"});
}

bool Command::closesBlock() const {
  return is({"endif", "endforeach", "endwhile", "endmacro", "endfunction",
             "endblock"});
}

std::optional<Assignment> Command::assignment() const {
  if (Name == "set" && !Arguments.empty())
    return Assignment{at(0),
                      {1, std::min(find("CACHE", 1), find("PARENT_SCOPE", 1))}};
  if (!is({"list", "string"}) || Arguments.size() < 2)
    return std::nullopt;
  if (at(0) == "APPEND" || at(0) == "PREPEND")
    return Assignment{at(1), from(2), true};
  if (at(0) == "INSERT")
    return Assignment{at(1), from(3), true};
  return at(0) == "CONCAT" ? std::optional(Assignment{at(1), from(2)})
                           : std::nullopt;
}

Script parseScript(llvm::StringRef Text) { return Parser(Text).run(); }

std::vector<llvm::StringRef> variablesIn(llvm::StringRef Text) {
  std::vector<llvm::StringRef> Names;
  while (!(Text = Text.split("${").second).empty())
    Names.push_back(
        Text.take_until([](char Byte) { return Byte == '}' || Byte == '$'; }));
  return Names;
}

} // namespace decuda::cmake

#include "Statements.h"

#include "Words.h"
#include "decuda/Edit/Lines.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda::make {
namespace {

bool isEscaped(llvm::StringRef Text, unsigned Offset) {
  return (Offset - Text.take_front(Offset).rtrim('\\').size()) % 2 == 1;
}

/// The line at Start with its continuations, up to the last line end.
Span logicalLine(llvm::StringRef Text, unsigned Start) {
  for (unsigned From = Start;;) {
    const unsigned Next = nextLineStart(Text, From);
    const auto End = static_cast<unsigned>(
        From + Text.slice(From, Next).rtrim("\r\n").size());
    if (Next == Text.size() || !isEscaped(Text, End))
      return {Start, End};
    From = Next;
  }
}

Span withoutComment(llvm::StringRef Text, Span Line) {
  unsigned At = findOutside(Text, Line, "#");
  while (At < Line.End && isEscaped(Text, At))
    At = findOutside(Text, {At + 1, Line.End}, "#");
  return trimmed(Text, {Line.Begin, At});
}

/// Takes the first word of Line if it is one of Keywords.
bool takeKeyword(llvm::StringRef Text, Span &Line,
                 std::initializer_list<llvm::StringRef> Keywords) {
  const unsigned End = findOutside(Text, Line, " \t(\\");
  const Span Rest = trimmed(Text, {End, Line.End});
  if (!llvm::is_contained(Keywords, Text.slice(Line.Begin, End)) ||
      Rest.in(Text).ltrim(":+?!").starts_with("="))
    return false;
  Line = Rest;
  return true;
}

void skipModifiers(llvm::StringRef Text, Span &Line) {
  while (takeKeyword(Text, Line, {"export", "override", "private"})) {
  }
}

class StatementReader {
public:
  explicit StatementReader(llvm::StringRef Text) : Text(Text) {}

  std::vector<Statement> read() && {
    for (unsigned At = contentStart(Text); At < Text.size();) {
      const Span Line = logicalLine(Text, At);
      readLine(Line);
      At = nextLineStart(Text, Line.End);
    }
    return std::move(Found);
  }

private:
  void add(Statement Item) {
    // A comment inside a definition would become part of its value.
    Item.Line = Defines.empty() ? LineStart : Found[Defines.front()].Line;
    Item.Under = Conditions.empty() ? Span() : Conditions.back();
    Found.push_back(Item);
  }

  void addRecipe(Span Command) {
    add({.Is = Statement::Recipe,
         .Body = trimmed(Text, Command),
         .Heading = OpenRule.value_or(Span())});
  }

  void readLine(Span Whole) {
    LineStart = Whole.Begin;
    if (OpenRule && Whole.in(Text).starts_with(RecipePrefix))
      return addRecipe({Whole.Begin + 1, Whole.End});
    Span Line = withoutComment(Text, Whole);
    if (Line.size() == 0 || readConditional(Line))
      return;
    OpenRule.reset();
    skipModifiers(Text, Line);
    if (readDefinition(Line))
      return;
    if (takeKeyword(Text, Line, {"include", "-include", "sinclude"}))
      return add({.Is = Statement::Include, .Body = Line});
    if (const std::optional<Statement> Item = readAssignment(Text, Line)) {
      if (Item->Name.in(Text) == ".RECIPEPREFIX")
        RecipePrefix =
            Item->Body.size() ? Text.substr(Item->Body.Begin, 1) : "\t";
      return add(*Item);
    }
    if (const unsigned Colon = findOutside(Text, Line, ":");
        Colon < Line.End && !isCannedCommand({Line.Begin, Colon}))
      return readRule(Line, Colon, Whole.End);
    if (Defines.empty())
      return add({.Is = Statement::Other, .Body = Line});
    addRecipe(Line);
  }

  /// In a definition, a colon may belong to a command's argument.
  bool isCannedCommand(Span BeforeColon) const {
    const llvm::StringRef Start = BeforeColon.in(Text);
    return !Defines.empty() && (Start.contains(" -") || Start.contains('"') ||
                                Start.starts_with("@"));
  }

  bool readConditional(Span Line) {
    const bool IsElse = takeKeyword(Text, Line, {"else"});
    if (takeKeyword(Text, Line, {"ifeq", "ifneq", "ifdef", "ifndef"})) {
      if (IsElse && !Conditions.empty())
        Conditions.pop_back();
      add({.Is = Statement::Condition, .Body = Line});
      Conditions.push_back(Line);
      return true;
    }
    if (!takeKeyword(Text, Line, {"endif"}))
      return IsElse;
    if (!Conditions.empty())
      Conditions.pop_back();
    return true;
  }

  bool readDefinition(Span Line) {
    if (takeKeyword(Text, Line, {"define"})) {
      const unsigned Start = nextLineStart(Text, Line.End);
      add({.Is = Statement::Define,
           .Name = {Line.Begin, findOutside(Text, Line, " \t:+?=")},
           .Body = {Start, Start}});
      Defines.push_back(Found.size() - 1);
      return true;
    }
    if (Defines.empty() || !takeKeyword(Text, Line, {"endef"}))
      return false;
    Span &Body = Found[Defines.back()].Body;
    Body = trimmed(Text, {Body.Begin, LineStart});
    Defines.pop_back();
    return true;
  }

  void readRule(Span Line, unsigned Colon, unsigned LineEnd) {
    const Span Targets = trimmed(Text, {Line.Begin, Colon});
    const Span Rest = trimmed(Text, {Colon + 1, Line.End});
    Span ForTarget = Rest;
    skipModifiers(Text, ForTarget);
    if (const std::optional<Statement> Item = readAssignment(Text, ForTarget))
      return add(*Item);
    const unsigned Semicolon = findOutside(Text, Rest, ";");
    // A suffix rule names what it reads in its target.
    OpenRule = Span{Targets.Begin, Semicolon};
    add({.Is = Statement::Rule,
         .Name = Targets,
         .Body = trimmed(Text, {Rest.Begin, Semicolon})});
    if (Semicolon < Rest.End)
      addRecipe({Semicolon + 1, LineEnd});
  }

  llvm::StringRef Text;
  llvm::StringRef RecipePrefix = "\t";
  unsigned LineStart = 0;
  /// The targets and prerequisites of the rule that a recipe would belong to.
  std::optional<Span> OpenRule;
  std::vector<Span> Conditions;
  /// Indices in Found of the definitions that are open.
  std::vector<size_t> Defines;
  std::vector<Statement> Found;
};

} // namespace

std::optional<Statement> readAssignment(llvm::StringRef Text, Span Range) {
  const unsigned Sign = findOutside(Text, Range, "=");
  if (Sign == Range.End)
    return std::nullopt;
  const auto Length =
      static_cast<unsigned>(Text.slice(Range.Begin, Sign).rtrim(":+?!").size());
  const Span Name = trimmed(Text, {Range.Begin, Range.Begin + Length});
  if (Name.size() == 0 || findOutside(Text, Name, " \t:;") != Name.End)
    return std::nullopt;
  return Statement{.Is = Statement::Assignment,
                   .Name = Name,
                   .Body = trimmed(Text, {Sign + 1, Range.End})};
}

std::vector<Statement> readStatements(llvm::StringRef Text) {
  return StatementReader(Text).read();
}

} // namespace decuda::make

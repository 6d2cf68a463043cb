#include "Layout.h"

#include "decuda/Targets/Item.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
namespace {

constexpr size_t Width = 100;
constexpr size_t Indent = 4;

bool opens(char Byte) { return llvm::StringRef("([{").contains(Byte); }
bool closes(char Byte) { return llvm::StringRef(")]}").contains(Byte); }

/// The length of the comment, string or character that Text starts with, or 0.
size_t literalLength(llvm::StringRef Text) {
  if (Text.starts_with("//"))
    return Text.split('\n').first.size();
  if (Text.starts_with("/*"))
    return Text.find("*/") + 2;
  const bool IsCharacter = Text.size() > 2 && Text[0] == '\'' &&
                           (Text[1] == '\\' || Text[2] == '\'');
  if (!IsCharacter && !Text.starts_with("\""))
    return 0;
  size_t End = 1;
  while (End < Text.size() && Text[End] != Text[0])
    End += Text[End] == '\\' ? 2 : 1;
  return End + 1;
}

/// The text with '_' for each byte of its comments, strings and characters.
std::string withoutLiterals(llvm::StringRef Text) {
  std::string Code = Text.str();
  for (size_t At = 0; (At = Text.find_first_of("/'\"", At)) < Text.size();) {
    const size_t Length =
        std::min(literalLength(Text.substr(At)), Text.size() - At);
    Code.replace(At, Length, Length, '_');
    At += std::max<size_t>(Length, 1);
  }
  return Code;
}

/// A line, and the same with '_' for all that is in literals and in brackets.
struct Outline {
  explicit Outline(llvm::StringRef Text) : Top(withoutLiterals(Text)) {
    std::vector<size_t> Open;
    for (size_t At = 0; At < Top.size(); ++At) {
      // An operator has a space before it, and an angle bracket has none.
      const bool IsTight =
          At > 0 && !llvm::StringRef(" <-=").contains(Top[At - 1]);
      if (opens(Top[At]) || (Top[At] == '<' && IsTight)) {
        Open.push_back(At);
      } else if (!Open.empty() &&
                 (closes(Top[At]) ||
                  (Top[At] == '>' && IsTight && Top[Open.back()] == '<'))) {
        while (!Groups.empty() && Groups.back().first > Open.back())
          Groups.pop_back();
        Groups.emplace_back(Open.back(), At);
        Open.pop_back();
      }
    }
    for (const auto &[First, Last] : Groups)
      Top.replace(First + 1, Last - First - 1, Last - First - 1, '_');
  }

  /// Where each of the words starts, from the byte From.
  std::vector<size_t> find(llvm::ArrayRef<llvm::StringRef> Words,
                           size_t From = 0) const {
    std::vector<size_t> Places;
    for (const llvm::StringRef Word : Words)
      for (size_t At = From; (At = Top.find(Word, At)) != std::string::npos;)
        Places.push_back(At++);
    llvm::sort(Places);
    return Places;
  }

  std::string Top;
  /// The outermost pairs of brackets.
  std::vector<std::pair<size_t, size_t>> Groups;
};

class Wrapper {
public:
  std::string Text;

  void add(llvm::StringRef Line, size_t Depth) {
    if (!fits(Line, Depth)) {
      const Outline Shape(Line);
      if (breakAtOperator(Line, Shape, Depth) ||
          breakBrackets(Line, Shape, Depth))
        return;
    }
    Text.append(Depth * Indent, ' ').append(Line).push_back('\n');
  }

private:
  static bool fits(llvm::StringRef Line, size_t Depth) {
    return Depth * Indent + Line.size() <= Width || Depth * Indent > Width / 2;
  }

  /// Cuts the line at as few of the places as it needs.
  void fill(llvm::StringRef Line, std::vector<size_t> Cuts, size_t Depth,
            size_t LaterDepth) {
    Cuts.push_back(Line.size());
    size_t Start = 0;
    for (const auto [Index, Cut] : llvm::enumerate(Cuts)) {
      if (Cut < Line.size() && fits(Line.slice(Start, Cuts[Index + 1]), Depth))
        continue;
      add(Line.slice(Start, Cut).trim(), std::exchange(Depth, LaterDepth));
      Start = Cut;
    }
  }

  bool breakAtOperator(llvm::StringRef Line, const Outline &Shape,
                       size_t Depth) {
    const std::vector<size_t> Assigned =
        Shape.find({" = ", "+= ", "-= ", "*= "});
    const size_t Value = Assigned.empty() ? 0 : Assigned.front() + 3;
    if (Value > 0 && !opens(Line.back()) &&
        (fits(Line.substr(Value), Depth + 1) ||
         !fits(Line.take_front(Value), Depth + 4))) {
      fill(Line, {Value}, Depth, Depth + 1);
      return true;
    }
    if (Shape.Top.find("} else ") != std::string::npos && Line.front() != '}')
      return false;
    const std::vector<std::vector<llvm::StringRef>> Loosest = {
        {" || "},
        {" && "},
        {" == ", " != ", " < ", " > ", " <= ", " >= "},
        {" | ", " ^ ", " & "},
        {" + ", " - "},
        {" * ", " / ", " % "}};
    for (const auto &Operators : Loosest)
      if (auto Cuts = Shape.find(Operators, Value); !Cuts.empty()) {
        fill(Line, std::move(Cuts), Depth, Depth + 1);
        return true;
      }
    std::vector<size_t> Calls = Shape.find({")."}, std::max<size_t>(Value, 1));
    if (Calls.size() < 2)
      return false;
    for (size_t &Cut : Calls)
      ++Cut;
    fill(Line, std::move(Calls), Depth, Depth + 1);
    return true;
  }

  bool breakBrackets(llvm::StringRef Line, const Outline &Shape, size_t Depth) {
    const auto Length = [&](const std::pair<size_t, size_t> &Group) {
      return Line[Group.first] == '<' ? 0 : Group.second - Group.first - 1;
    };
    auto Chosen = llvm::max_element(
        Shape.Groups, [&](auto &A, auto &B) { return Length(A) < Length(B); });
    // The arms of an `if` open up together.
    const auto Braces = llvm::find_if(Shape.Groups, [&](const auto &Group) {
      return Line[Group.first] == '{';
    });
    if (Braces != Shape.Groups.end() &&
        Shape.Top.find("} else ") != std::string::npos)
      Chosen = Braces;
    constexpr size_t Shortest = 8;
    if (Chosen == Shape.Groups.end() ||
        (Chosen != Braces && Length(*Chosen) < Shortest))
      return false;
    const auto [First, Last] = *Chosen;
    add(Line.take_front(First + 1), Depth);
    addList(Line.slice(First + 1, Last).trim(),
            First > 0 && Line[First - 1] == '!', Depth + 1);
    const llvm::StringRef Rest = Line.substr(Last);
    if (!Rest.starts_with("} else ") ||
        !breakBrackets(Rest, Outline(Rest), Depth))
      add(Rest, Depth);
    return true;
  }

  void addList(llvm::StringRef List, bool IsOfMacro, size_t Depth) {
    std::vector<size_t> Cuts = Outline(List).find({", "});
    if (Cuts.empty())
      return add(List, Depth);
    const std::string Ended = List.str() + (IsOfMacro ? "" : ",");
    for (size_t &Cut : Cuts)
      ++Cut;
    constexpr size_t ShortElement = 16;
    if (List.size() <= (Cuts.size() + 1) * ShortElement && !List.contains(": "))
      return fill(Ended, std::move(Cuts), Depth, Depth);
    Cuts.push_back(Ended.size());
    size_t Start = 0;
    for (const size_t Cut : Cuts)
      add(llvm::StringRef(Ended).slice(std::exchange(Start, Cut), Cut).trim(),
          Depth);
  }
};

} // namespace

std::string layOut(llvm::StringRef Text) {
  Wrapper Out;
  // The depth of the line of each bracket that is open.
  std::vector<size_t> Open;
  bool WantsGap = false;
  bool FollowsCode = false;
  for (llvm::StringRef Line : llvm::split(Text, '\n')) {
    if (Line.empty()) {
      WantsGap = !Out.Text.empty() && !Out.Text.ends_with("{\n");
      continue;
    }
    if (Line.consume_front({&mark::Trailing, 1}) && FollowsCode) {
      Out.Text.back() = ' ';
      Out.Text.append(Line).push_back('\n');
      FollowsCode = false;
      continue;
    }
    const bool Closes = closes(Line.front());
    if (std::exchange(WantsGap, false) && !Closes)
      Out.Text += '\n';
    const size_t Depth = Open.empty() ? 0 : Open.back() + (Closes ? 0 : 1);
    for (const char Byte : withoutLiterals(Line))
      if (opens(Byte))
        Open.push_back(Depth);
      else if (closes(Byte) && !Open.empty())
        Open.pop_back();
    Out.add(Line, Depth);
    FollowsCode = !Line.starts_with("//");
  }
  return std::move(Out.Text);
}

} // namespace decuda::rust

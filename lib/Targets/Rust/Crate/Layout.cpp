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
    return Text.split("*/").first.size() + 2;
  const bool IsCharacter = Text.size() > 2 && Text[0] == '\'' &&
                           (Text[1] == '\\' || Text[2] == '\'');
  if (!IsCharacter && !Text.starts_with("\""))
    return 0;
  size_t End = 1;
  while (End < Text.size() && Text[End] != Text[0])
    End += Text[End] == '\\' ? 2 : 1;
  return End + 1;
}

/// Where a line that is too long is best cut: after a comma or an "=", or
/// before an operator, in as few brackets as may be. It is 0 if there is no
/// such place.
size_t findCut(llvm::StringRef Line, size_t Room) {
  const std::string Code = withoutLiterals(Line);
  size_t Best = 0;
  int Depth = 0;
  int BestRank = std::numeric_limits<int>::max();
  for (size_t At = 1; At < Code.size() && (At <= Room || Best == 0); ++At) {
    const llvm::StringRef Before = llvm::StringRef(Code).take_front(At);
    const llvm::StringRef After = llvm::StringRef(Code).substr(At);
    Depth += opens(Before.back()) ? 1 : closes(Before.back()) ? -1 : 0;
    const bool IsLoose = Before.ends_with(", ") || After.starts_with(" && ") ||
                         After.starts_with(" || ");
    const bool IsSum = Before.ends_with(" = ") || After.starts_with(" + ") ||
                       After.starts_with(" - ");
    const bool IsTight = After.starts_with(" * ") ||
                         (Before.ends_with(")") && After.starts_with("."));
    if (const int Rank = 3 * Depth + (IsLoose ? 0
                                      : IsSum ? 1
                                              : 2);
        (IsLoose || IsSum || IsTight) && At > Room / 3 && Rank <= BestRank) {
      Best = At;
      BestRank = Rank;
    }
  }
  return Best;
}

void addLine(llvm::StringRef Line, size_t Depth, std::string &Out) {
  for (size_t Margin = Depth * Indent; !Line.empty();
       Margin = (Depth + 1) * Indent) {
    const size_t Room = Width - std::min(Margin, Width / 2);
    // No cut lies beyond twice the width, so a long table takes linear time.
    const size_t Cut =
        Line.size() > Room ? findCut(Line.take_front(2 * Width), Room) : 0;
    const llvm::StringRef Part = Cut == 0 ? Line : Line.take_front(Cut).rtrim();
    Out.append(Margin, ' ').append(Part).push_back('\n');
    Line = Line.substr(Part.size()).ltrim();
  }
}

} // namespace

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

std::string layOut(llvm::StringRef Text) {
  std::string Out;
  // The depth of the line of each bracket that is open.
  std::vector<size_t> Open;
  bool WantsGap = false;
  bool FollowsCode = false;
  for (llvm::StringRef Line : llvm::split(Text, '\n')) {
    if (Line.empty()) {
      WantsGap = !Out.empty() && !Out.ends_with("{\n");
      continue;
    }
    if (Line.consume_front({&mark::Trailing, 1}) && FollowsCode) {
      Out.back() = ' ';
      Out.append(Line).push_back('\n');
      FollowsCode = false;
      continue;
    }
    const bool Closes = closes(Line.front());
    if (std::exchange(WantsGap, false) && !Closes)
      Out += '\n';
    const size_t Depth = Open.empty() ? 0 : Open.back() + (Closes ? 0 : 1);
    for (const char Byte : withoutLiterals(Line))
      if (opens(Byte))
        Open.push_back(Depth);
      else if (closes(Byte) && !Open.empty())
        Open.pop_back();
    addLine(Line, Depth, Out);
    FollowsCode = !Line.starts_with("//");
  }
  return Out;
}

} // namespace decuda::rust

#include "Draft.h"

#include "Words.h"
#include "decuda/Edit/Lines.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda::cmake {

void Draft::drop(Span Range) {
  Dropped.set(Range.Begin - Item.Range.Begin, Range.End - Item.Range.Begin);
}

void Draft::drop(Slice Arguments) {
  for (size_t Index = Arguments.Begin;
       Index < std::min(Arguments.End, Item.Arguments.size()); ++Index)
    drop(Item.Arguments[Index].Range);
}

void Draft::replace(Span Range, std::string Text) {
  Replaced.emplace(Range, std::move(Text));
}

void Draft::keepPlace(size_t Index) {
  if (!isDropped(Index))
    return;
  const Span Range = Item.Arguments[Index].Range;
  Dropped.reset(Range.Begin - Item.Range.Begin, Range.End - Item.Range.Begin);
  Replaced[Range] = "\"\"";
}

std::string Draft::lineBreak() const {
  return (FileText.contains("\r\n") ? "\r\n" : "\n") +
         indentationAt(FileText, Item.Range.Begin).str();
}

void Draft::note(unsigned Offset, std::string Message, std::string Hint) {
  Notes.push_back({.Id = id::BuildFile,
                   .Level = Severity::Note,
                   .Offset = Offset,
                   .Message = std::move(Message),
                   .Hint = std::move(Hint)});
}

void Draft::warn(unsigned Offset, std::string Message, std::string Hint) {
  // One says enough about a command.
  if (Warnings.empty())
    Warnings.push_back({.Id = id::BuildFile,
                        .Offset = Offset,
                        .Message = std::move(Message),
                        .Hint = std::move(Hint)});
}

bool Draft::isDropped(Span Range) const {
  return Dropped.find_first_unset_in(Range.Begin - Item.Range.Begin,
                                     Range.End - Item.Range.Begin) < 0;
}

bool Draft::isDropped(size_t Index) const {
  const Argument &Given = Item.Arguments[Index];
  bool HasDropped = isDropped(Given.Range);
  for (llvm::StringRef Rest = Given.Text; !Rest.empty();) {
    const bool IsGone =
        Dropped[Given.Inner.End - Rest.size() - Item.Range.Begin];
    HasDropped |= IsGone;
    if (IsGone || gapAt(Rest) > 0)
      Rest = Rest.drop_front(IsGone ? 1 : gapAt(Rest));
    else if (!Rest.consume_front(ShellPrefix))
      return false;
  }
  return HasDropped;
}

bool Draft::isSettled(Span Range) const {
  return Whole || isDropped(Range) ||
         llvm::any_of(llvm::make_first_range(Replaced),
                      [&](Span Other) { return Other.contains(Range); });
}

/// Each run of dropped words goes with the gap before it, or else the one
/// after.
void Draft::eraseWords(Span Inner, std::vector<Span> &Erased) const {
  for (unsigned At = Inner.Begin; At < Inner.End; ++At) {
    const unsigned Start = At;
    std::optional<Span> Words;
    while (At < Inner.End) {
      if (Dropped[At - Item.Range.Begin]) {
        Words = {Words ? Words->Begin : At, At + 1};
        ++At;
      } else if (const unsigned Gap = gapAt(FileText.slice(At, Inner.End))) {
        At += Gap;
      } else {
        break;
      }
    }
    if (!Words)
      continue;
    const bool IsLast = At == Inner.End || FileText[At] == '>';
    if (Start < Words->Begin && (IsLast || Words->End < At))
      Erased.push_back({Start, Words->End});
    else
      Erased.push_back({Words->Begin, At});
  }
}

/// Neighbouring arguments go with the blanks on one side, such that the others
/// keep their lines and their indentation.
Span Draft::withBlanks(Slice Run) const {
  const llvm::ArrayRef All = Item.Arguments;
  const Span Range{All[Run.Begin].Range.Begin, All[Run.End - 1].Range.End};
  const Span Before{Run.Begin > 0 ? All[Run.Begin - 1].Range.End : Range.Begin,
                    Range.Begin};
  const Span After{Range.End,
                   Run.End < All.size() ? All[Run.End].Range.Begin : Range.End};
  const bool StartsLine =
      Before.in(FileText).contains('\n') && !After.in(FileText).contains('\n');
  if (After.size() > 0 && isBlank(After) && (Run.Begin == 0 || StartsLine))
    return {Range.Begin, After.End};
  return Run.Begin > 0 && isBlank(Before) ? Span{Before.Begin, Range.End}
                                          : widenToLines(FileText, Range);
}

std::vector<Span> Draft::erasures() const {
  std::vector<Span> Erased;
  const llvm::ArrayRef All = Item.Arguments;
  for (size_t Index = 0; Index < All.size(); ++Index) {
    if (!isDropped(Index)) {
      eraseWords(All[Index].Inner, Erased);
      continue;
    }
    const size_t First = Index;
    while (Index + 1 < All.size() && isDropped(Index + 1) &&
           isBlank({All[Index].Range.End, All[Index + 1].Range.Begin}))
      ++Index;
    Erased.push_back(withBlanks({First, Index + 1}));
  }
  return Erased;
}

std::vector<Edit> Draft::edits() const {
  if (Whole)
    return {Edit::replace(
        isRemoved() ? widenToLines(FileText, Item.Range) : Item.Range, *Whole)};
  std::vector<Edit> Edits;
  for (const Span Range : erasures())
    Edits.push_back(Edit::replace(Range, ""));
  for (const auto &[Range, Text] : Replaced)
    if (!isDropped(Range))
      Edits.push_back(Edit::replace(Range, Text));
  if (!Follower.empty()) {
    // A comment at the end of the line stays with its command.
    const llvm::StringRef Rest =
        FileText.substr(Item.Range.End).split('\n').first.rtrim();
    const unsigned End =
        Item.Range.End + (Rest.contains("#[") ? 0 : Rest.size());
    Edits.push_back(Edit::wrap({End - 1, End}, "", lineBreak() + Follower));
  }
  return Edits;
}

} // namespace decuda::cmake

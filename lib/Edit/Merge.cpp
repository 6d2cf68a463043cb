#include "decuda/Edit/Merge.h"

#include "decuda/Edit/Lines.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"

namespace decuda {
namespace {

constexpr llvm::StringLiteral EditedMarker = "<<<<<<< your edits";
constexpr llvm::StringLiteral NewMarker = ">>>>>>> the new output";

using LineRange = llvm::ArrayRef<llvm::StringRef>;
using NumberedLine = std::pair<size_t, llvm::StringRef>;

/// An editor or git may have changed every line end, which is no edit.
llvm::StringRef withoutEnd(llvm::StringRef Line) { return Line.rtrim("\r\n"); }

bool areSameLines(LineRange A, LineRange B) {
  return llvm::equal(llvm::map_range(A, withoutEnd),
                     llvm::map_range(B, withoutEnd));
}

/// The search costs the square of the lines that differ, so it is given only
/// those that the other side has too.
std::vector<NumberedLine> linesAlsoIn(LineRange Own, LineRange Other) {
  const llvm::DenseSet<llvm::StringRef> Known(
      llvm::from_range, llvm::map_range(Other, withoutEnd));
  std::vector<NumberedLine> Shared;
  for (const auto [Index, Line] : llvm::enumerate(Own))
    if (Known.contains(withoutEnd(Line)))
      Shared.emplace_back(Index, withoutEnd(Line));
  return Shared;
}

/// Where each line of Base is in Side, if it is kept. The ends match too.
std::vector<std::optional<size_t>> keptLines(LineRange Base, LineRange Side) {
  std::vector<std::optional<size_t>> Places(Base.size());
  llvm::longestCommonSequence<size_t, llvm::StringRef,
                              llvm::ArrayRef<NumberedLine>>(
      linesAlsoIn(Base, Side), linesAlsoIn(Side, Base), std::equal_to(),
      [&](size_t InBase, size_t InSide) { Places[InBase] = InSide; });
  Places.emplace_back(Side.size());
  return Places;
}

class MergeWriter {
public:
  explicit MergeWriter(llvm::StringRef LineEnd) : LineEnd(LineEnd) {}

  /// Adds what stands between two lines that all three texts have.
  void settle(LineRange Base, LineRange Edited, LineRange New) {
    if (areSameLines(Base, New) || areSameLines(Edited, New))
      return keep(Edited);
    if (areSameLines(Base, Edited))
      return add(New);
    Result.HasConflicts = true;
    add({EditedMarker});
    keep(Edited);
    add({"======="});
    add(New);
    add({NewMarker});
  }

  void keep(LineRange Lines) {
    for (const llvm::StringRef Line : Lines) {
      if (!Result.Text.empty() && Result.Text.back() != '\n')
        Result.Text += LineEnd;
      Result.Text += Line;
    }
  }

  Merged Result;

private:
  void add(LineRange Lines) {
    for (const llvm::StringRef Line : Lines) {
      keep({withoutEnd(Line)});
      Result.Text += LineEnd;
    }
  }

  llvm::StringRef LineEnd;
};

} // namespace

Merged mergeTexts(llvm::StringRef Base, llvm::StringRef Edited,
                  llvm::StringRef New) {
  const std::array Lines = {splitLines(Base), splitLines(Edited),
                            splitLines(New)};
  const auto InEdited = keptLines(Lines[0], Lines[1]);
  const auto InNew = keptLines(Lines[0], Lines[2]);
  MergeWriter Out(Edited.contains("\r\n") ? "\r\n" : "\n");
  std::array<size_t, 3> Done{};
  for (const auto [Index, Mine, Theirs] : llvm::enumerate(InEdited, InNew)) {
    if (!Mine || !Theirs)
      continue;
    const std::array Stable = {Index, *Mine, *Theirs};
    const auto Gap = [&](size_t Side) {
      return LineRange(Lines[Side])
          .slice(Done[Side], Stable[Side] - Done[Side]);
    };
    Out.settle(Gap(0), Gap(1), Gap(2));
    Out.keep(LineRange(Lines[1]).drop_front(Stable[1]).take_front());
    Done = {Stable[0] + 1, Stable[1] + 1, Stable[2] + 1};
  }
  return std::move(Out.Result);
}

bool hasConflictMarkers(llvm::StringRef Text) {
  return Text.contains(EditedMarker) || Text.contains(NewMarker);
}

} // namespace decuda

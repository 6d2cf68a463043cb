#include "decuda/Edit/Edit.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>

namespace decuda {
namespace {

struct Node {
  const Edit *Change;
  std::vector<Node> Children;
};

bool keeps(const Edit &Outer, Span Range) {
  return llvm::any_of(Outer.Pieces, [&](const Piece &Part) {
    const auto *Kept = std::get_if<Span>(&Part);
    return Kept && Kept->contains(Range);
  });
}

bool discards(const Edit &Outer, Span Range) {
  return Outer.Range != Range && Outer.Range.contains(Range) &&
         llvm::none_of(Outer.Pieces, [&](const Piece &Part) {
           const auto *Kept = std::get_if<Span>(&Part);
           return Kept && Kept->overlaps(Range);
         });
}

/// Outer edits sort first; of two on the same bytes, one that keeps them all.
bool outerFirst(const Edit &A, const Edit &B) {
  if (A.Range.Begin != B.Range.Begin)
    return A.Range.Begin < B.Range.Begin;
  if (A.Range.End != B.Range.End)
    return A.Range.End > B.Range.End;
  if (keeps(A, A.Range) != keeps(B, B.Range))
    return keeps(A, A.Range);
  return A.Pieces < B.Pieces;
}

/// Returns false if Inner cuts across an edit that is already placed.
bool place(std::vector<Node> &Siblings, const Edit &Inner) {
  if (Siblings.empty() ||
      !Siblings.back().Change->Range.overlaps(Inner.Range)) {
    Siblings.push_back({&Inner, {}});
    return true;
  }
  Node &Outer = Siblings.back();
  if (keeps(*Outer.Change, Inner.Range))
    return place(Outer.Children, Inner);
  return discards(*Outer.Change, Inner.Range);
}

void append(std::vector<Replacement> &Sorted, Span Range, std::string Text) {
  if (Range.size() == 0 && Text.empty())
    return;
  if (!Sorted.empty() && Sorted.back().Range.End == Range.Begin) {
    Sorted.back().Range.End = Range.End;
    Sorted.back().Text += Text;
    return;
  }
  Sorted.push_back({Range, std::move(Text)});
}

void flatten(llvm::StringRef Text, const std::vector<Node> &Nodes, Span Within,
             std::vector<Replacement> &Sorted);

std::string render(llvm::StringRef Text, const std::vector<Node> &Nodes,
                   Span Range) {
  std::vector<Replacement> Sorted;
  flatten(Text, Nodes, Range, Sorted);
  std::string Result;
  unsigned Position = Range.Begin;
  for (const Replacement &Next : Sorted) {
    Result += Text.slice(Position, Next.Range.Begin);
    Result += Next.Text;
    Position = Next.Range.End;
  }
  Result += Text.slice(Position, Range.End);
  return Result;
}

void flatten(llvm::StringRef Text, const std::vector<Node> &Nodes, Span Within,
             std::vector<Replacement> &Sorted) {
  for (const Node &Current : Nodes) {
    const Span Range = Current.Change->Range;
    if (!Within.contains(Range))
      continue;
    unsigned Position = Range.Begin;
    std::string Pending;
    for (const Piece &Part : Current.Change->Pieces) {
      const auto *Kept = std::get_if<Span>(&Part);
      if (!Kept) {
        Pending += std::get<std::string>(Part);
      } else if (Kept->Begin < Position) {
        Pending += render(Text, Current.Children, *Kept);
      } else {
        append(Sorted, {Position, Kept->Begin}, std::exchange(Pending, {}));
        flatten(Text, Current.Children, *Kept, Sorted);
        Position = Kept->End;
      }
    }
    append(Sorted, {Position, Range.End}, std::move(Pending));
  }
}

} // namespace

Composition compose(llvm::StringRef Text, std::vector<Edit> Edits) {
  llvm::sort(Edits, outerFirst);
  Edits.erase(llvm::unique(Edits), Edits.end());

  Composition Result;
  std::vector<Node> Roots;
  for (const Edit &Next : Edits)
    if (!place(Roots, Next))
      Result.Conflicts.push_back(Next.Range.Begin);
  flatten(Text, Roots, {0, static_cast<unsigned>(Text.size())},
          Result.Replacements);
  llvm::erase_if(Result.Replacements, [&](const Replacement &Item) {
    return Item.Range.in(Text) == Item.Text;
  });
  return Result;
}

void insertBefore(std::vector<Replacement> &Sorted, unsigned Offset,
                  llvm::StringRef Line) {
  const auto Next = llvm::partition_point(
      Sorted, [&](const Replacement &Item) { return Item.Range.End < Offset; });
  if (Next == Sorted.end() || Next->Range.Begin > Offset)
    Sorted.insert(Next, {{Offset, Offset}, Line.str()});
  else if (Next->Range.Begin == Offset)
    Next->Text.insert(0, Line);
  else
    Next->Text += Line;
}

} // namespace decuda

#include "decuda/Normalize/Normalize.h"

#include "InlinePtx.h"
#include "decuda/Edit/Apply.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda {

NormalizedText::NormalizedText(std::string Written)
    : Original(std::move(Written)) {
  if (!llvm::StringRef(Original).contains("asm"))
    return;
  unsigned Copied = 0;
  for (const Replacement &Next : ptx::rewriteAll(Tokens(Original))) {
    Text += Span{Copied, Next.Range.Begin}.in(Original);
    const unsigned Begin = Text.size();
    Text += Next.Text;
    Places.push_back({Next.Range, {Begin, static_cast<unsigned>(Text.size())}});
    Copied = Next.Range.End;
  }
  if (!Places.empty())
    Text += llvm::StringRef(Original).substr(Copied);
}

const NormalizedText::Place *NormalizedText::placeAt(unsigned Offset) const {
  const auto Next = llvm::partition_point(
      Places, [&](const Place &Item) { return Item.After.End <= Offset; });
  return Next != Places.end() && Next->After.contains(Offset) ? &*Next
                                                              : nullptr;
}

unsigned NormalizedText::originalOffset(unsigned Offset) const {
  const auto Next = llvm::partition_point(
      Places, [&](const Place &Item) { return Item.After.Begin <= Offset; });
  if (Next == Places.begin())
    return Offset;
  const Place &Last = *std::prev(Next);
  return Offset < Last.After.End ? Last.Before.Begin
                                 : Last.Before.End + (Offset - Last.After.End);
}

std::vector<Replacement>
NormalizedText::fromOriginal(const std::vector<Replacement> &Sorted) const {
  // Places and replacements that touch become one replacement.
  std::vector<Span> Changed;
  Changed.reserve(Places.size() + Sorted.size());
  for (const Place &Item : Places)
    Changed.push_back(Item.After);
  for (const Replacement &Item : Sorted)
    Changed.push_back(Item.Range);
  llvm::sort(Changed);
  std::vector<Replacement> Joined;
  auto Pending = Sorted.begin();
  for (auto Next = Changed.begin(); Next != Changed.end();) {
    Span Group = *Next;
    for (; Next != Changed.end() && Next->Begin <= Group.End; ++Next)
      Group.End = std::max(Group.End, Next->End);
    std::vector<Replacement> Inside;
    for (; Pending != Sorted.end() && Pending->Range.End <= Group.End;
         ++Pending)
      Inside.push_back({{Pending->Range.Begin - Group.Begin,
                         Pending->Range.End - Group.Begin},
                        Pending->Text});
    Joined.push_back({{originalOffset(Group.Begin), originalOffset(Group.End)},
                      applyReplacements(Group.in(text()), Inside)});
  }
  return Joined;
}

} // namespace decuda

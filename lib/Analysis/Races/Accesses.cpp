#include "Accesses.h"

#include "../WarpArithmetic.h"

namespace decuda::races {

static bool shareWarp(unsigned A, unsigned B) {
  return A / WarpSize == B / WarpSize;
}

void Accesses::meet(Team Who, unsigned Time) {
  ++Waits;
  WarpMet = std::max(WarpMet, Time);
  if (Who == Team::Block)
    BlockMet = std::max(BlockMet, Time);
}

bool Accesses::isPending(const Clash &Item) const {
  return Item.Time >= (Item.Apart == Team::Block ? BlockMet : WarpMet) &&
         llvm::none_of(Excluded, [&](const auto &Side) {
           return Side.first <= Item.Time && Item.Time < Side.second;
         });
}

void Accesses::touch(Cell &Place, unsigned Thread,
                     std::array<Clash, 2> &Found) {
  const unsigned Now = now() - 1;
  const Access &Next = Log.back();
  for (const Access::Kind Kind :
       {Access::Load, Access::Store, Access::Atomic}) {
    if (Kind == Next.What && Kind != Access::Store)
      continue;
    for (const Touch &Before : Place[Kind]) {
      if (Before.Time < BlockMet || Before.Time == Now ||
          Before.Thread == Thread)
        continue;
      // Threads that all store one value each find it there afterwards.
      const Access &Earlier = Log[Before.Time];
      if (Kind == Access::Store && Earlier.IsToOnePlace && Earlier.By[Thread])
        continue;
      const bool IsNear = shareWarp(Before.Thread, Thread);
      const Clash Item{Before.Time, IsNear ? Team::Warp : Team::Block, Kind,
                       Earlier.IsCertain && Next.IsCertain};
      if (Item.Time > Found[IsNear].Time && isPending(Item))
        Found[IsNear] = Item;
    }
  }
  auto &[Latest, Other] = Place[Next.What];
  if (Latest.Thread != Thread &&
      (Other.Time < BlockMet || !shareWarp(Latest.Thread, Thread) ||
       shareWarp(Other.Thread, Thread)))
    Other = Latest;
  Latest = {Now, Thread};
}

std::array<Clash, 2> Accesses::add(const Access &Next, const Lanes &Address,
                                   unsigned Size, unsigned Count) {
  constexpr unsigned Word = 4;
  constexpr unsigned Longest = 4 * Word;
  Log.push_back(Next);
  std::array<Clash, 2> Found;
  for (unsigned Byte = 0; Byte < std::min(Size, Longest); Byte += Word) {
    Cell *Same = Address.isUniform() ? &Cells[{Address.Base, Address[0] + Byte}]
                                     : nullptr;
    for (unsigned Thread = 0; Thread < Count; ++Thread)
      if (Next.By[Thread])
        touch(Same ? *Same : Cells[{Address.Base, Address[Thread] + Byte}],
              Thread, Found);
  }
  return Found;
}

} // namespace decuda::races

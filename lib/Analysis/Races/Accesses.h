// Remembers which threads have touched each place since they last met.

#ifndef DECUDA_LIB_ANALYSIS_RACES_ACCESSES_H
#define DECUDA_LIB_ANALYSIS_RACES_ACCESSES_H

#include "Lanes.h"
#include "decuda/Analysis/Model.h"

#include "llvm/ADT/DenseMap.h"

namespace decuda::races {

struct Access {
  enum Kind : std::uint8_t { Load, Store, Atomic };
  Kind What = Load;
  Threads By;
  /// Neither its address nor the way to it rests on a sample.
  bool IsCertain = false;
  bool IsToOnePlace = false;
};

/// An earlier access that a later one races with.
struct Clash {
  /// Its number.
  unsigned Time = 0;
  Team Apart = Team::None;
  Access::Kind What = Access::Load;
  bool IsCertain = false;
};

class Accesses {
public:
  /// The number that the next access gets.
  unsigned now() const { return Log.size(); }

  /// Adds an access to Size bytes. Gives the latest that it races with from
  /// another warp, and from its own.
  std::array<Clash, 2> add(const Access &Next, const Lanes &Address,
                           unsigned Size, unsigned Count);

  /// The threads have met after the accesses before Time.
  void meet(Team Who, unsigned Time);
  bool isPending(const Clash &Item) const;
  bool hasBlockMetAfter(unsigned Time) const { return BlockMet > Time; }
  unsigned waits() const { return Waits; }

  /// The accesses in sides of branches that exclude the present ones.
  std::vector<std::pair<unsigned, unsigned>> Excluded;

private:
  struct Touch {
    unsigned Time = 0;
    unsigned Thread = 0;
  };
  /// For each kind, the latest touch, and one by another thread: of another
  /// warp if there is one. So one of the two races with any thread that one of
  /// all would.
  using Cell = std::array<std::array<Touch, 2>, 3>;

  void touch(Cell &Place, unsigned Thread, std::array<Clash, 2> &Found);

  /// Number 0 stands for none.
  std::vector<Access> Log{1};
  llvm::DenseMap<std::pair<const clang::VarDecl *, int64_t>, Cell> Cells;
  unsigned BlockMet = 1;
  unsigned WarpMet = 1;
  unsigned Waits = 0;
};

} // namespace decuda::races

#endif

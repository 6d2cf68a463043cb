// A value in each thread of a block.

#ifndef DECUDA_LIB_ANALYSIS_RACES_LANES_H
#define DECUDA_LIB_ANALYSIS_RACES_LANES_H

#include "clang/AST/Decl.h"
#include "clang/AST/OperationKinds.h"

#include <bitset>
#include <memory>

namespace decuda::races {

/// Of a larger block, only these first threads are followed.
inline constexpr unsigned MostThreads = 256;
using Threads = std::bitset<MostThreads>;

/// Where a value comes from, from best to worst.
enum class Trust : std::uint8_t {
  /// Constants and the thread's index.
  Exact,
  /// A sample stands for a parameter or the block's index.
  Sampled,
  /// A sample stands for what memory holds.
  Data,
};

class Lanes {
public:
  Lanes(int64_t Same = 0, Trust Source = Trust::Exact)
      : Source(Source), Same(Same) {}

  /// The value that Make gives for each of Count threads.
  template <typename Maker>
  static Lanes of(unsigned Count, Trust Source, Maker Make) {
    auto All = std::make_shared<std::vector<int64_t>>(Count);
    for (unsigned Thread = 0; Thread < Count; ++Thread)
      (*All)[Thread] = Make(Thread);
    Lanes Result((*All)[0], Source);
    Result.MayDiffer = true;
    for (unsigned Thread = 0; Thread < Count; ++Thread)
      Result.DiffersInWarp |=
          Source != Trust::Data && (*All)[Thread] != (*All)[Thread & ~31U];
    if (!llvm::all_equal(*All))
      Result.Each = std::move(All);
    return Result;
  }

  bool isUniform() const { return !Each; }
  /// 1 if it is uniform.
  unsigned count() const { return Each ? Each->size() : 1; }
  int64_t operator[](unsigned Thread) const {
    return Each ? (*Each)[Thread] : Same;
  }
  Threads whereTrue() const;
  Lanes atMost(Trust Limit) const;
  /// Cut to an integer type of this width.
  Lanes wrapped(unsigned Bits, bool IsSigned) const;

  /// For an address: the variable, or the kernel's parameter, that the numbers
  /// are offsets into.
  const clang::VarDecl *Base = nullptr;
  Trust Source;
  /// It comes from the thread's index, even if the sample makes all the same.
  bool MayDiffer = false;
  /// The lanes of a warp have different values, or have them from different
  /// places in memory.
  bool DiffersInWarp = false;

private:
  int64_t Same;
  std::shared_ptr<const std::vector<int64_t>> Each;
};

Lanes combine(clang::BinaryOperatorKind Operator, const Lanes &Left,
              const Lanes &Right);

/// First for the threads in Chosen, and Other for the rest of Count.
Lanes choose(const Threads &Chosen, unsigned Count, const Lanes &First,
             const Lanes &Other);

} // namespace decuda::races

#endif

// Which conditions of the device code differ within a warp or a block.
//
// `n > 0`, of a kernel's parameter, is the same for all threads. `threadIdx.x <
// n` differs per thread, and so does any variable that is assigned under it. A
// barrier below such a condition needs the convergence rewrite.

#ifndef DECUDA_ANALYSIS_DIVERGENCE_H
#define DECUDA_ANALYSIS_DIVERGENCE_H

#include "decuda/Analysis/DeviceCode.h"

namespace decuda {

/// How far a value can differ among the threads of a block.
enum class Spread : std::uint8_t { Uniform, PerWarp, PerThread };

/// Whether such a condition can part the threads that must wait together.
inline bool parts(Spread Condition, Team Waiting) {
  return Waiting == Team::Block
             ? Condition != Spread::Uniform
             : Waiting == Team::Warp && Condition == Spread::PerThread;
}

/// The facts are keyed by place, so they hold for a template's pattern: each is
/// the worst over its instances.
struct Divergence {
  struct Meeting {
    Team Who = Team::None;
    /// The project's function that waits; null for one of CUDA's.
    const clang::FunctionDecl *Callee = nullptr;
  };

  /// By keyOf an if, a switch, a loop, "?:", "&&" or "||". A loop's covers the
  /// conditions of its jumps too.
  llvm::DenseMap<clang::SourceLocation, Spread> Conditions;
  /// By keyOf a call, or a store that threads wait around.
  llvm::DenseMap<clang::SourceLocation, Meeting> Meetings;
  /// By the start of the statement.
  llvm::DenseMap<clang::SourceLocation, Team> WaitsBefore;
  /// The references through which a local variable can change.
  llvm::DenseSet<clang::SourceLocation> Writes;

  /// For warp operations that are built on the block's barrier.
  void widenToBlock() {
    for (auto &[Loc, Point] : Meetings)
      Point.Who = Team::Block;
    for (auto &[Loc, Who] : WaitsBefore)
      Who = Team::Block;
  }
};

/// Empty for code in which no threads wait, unless EvenWithoutWaits.
Divergence findDivergence(const DeviceCode &Code, clang::ASTContext &Context,
                          bool EvenWithoutWaits = false);

bool isLoop(const clang::Stmt &Node);

/// A place that stands for Node alone, in a pattern and in its instances.
clang::SourceLocation keyOf(const clang::Stmt &Node);

} // namespace decuda

#endif

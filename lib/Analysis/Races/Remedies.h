// Chooses where threads must wait so that a race is gone.

#ifndef DECUDA_LIB_ANALYSIS_RACES_REMEDIES_H
#define DECUDA_LIB_ANALYSIS_RACES_REMEDIES_H

#include "Accesses.h"
#include "decuda/Analysis/Divergence.h"

namespace decuda::races {

/// A statement, or an operator with sides, that the threads are in.
struct Step {
  const clang::Stmt *Node = nullptr;
  const clang::FunctionDecl *Function = nullptr;
  /// The number of its first access.
  unsigned Start = 0;
};

class Remedies {
public:
  Remedies(const ParsedUnit &Unit, const DeviceCode &Code)
      : Unit(Unit), Code(Code) {}

  /// Adds a wait that parts Earlier from the access that Path leads to, which
  /// Store makes if it is an assignment's; else, if it is certain, the race.
  void find(const Clash &Earlier, llvm::ArrayRef<Step> Path,
            const clang::Stmt *Store, llvm::StringRef Name, Accesses &Memory);

  Team addedAt(const clang::Stmt &Point, bool IsAroundStore) const;

  std::vector<Race> Found;

private:
  bool canHoldWait(llvm::ArrayRef<Step> Path) const;
  bool isReachedByAll(llvm::ArrayRef<Step> Path);
  bool hasBarrier(const clang::Stmt *Node) const;
  bool differs(const clang::Stmt &Control);
  bool leavesUnevenly(const clang::Stmt *Node, bool CountsReturn,
                      bool CountsLoopJumps, bool IsUneven = false);

  const ParsedUnit &Unit;
  const DeviceCode &Code;
  std::optional<Divergence> Facts;
};

} // namespace decuda::races

#endif

// OpenCL wants the whole block at each meeting, where CUDA lets threads return
// early or go different ways. This chooses how a kernel gets them there.
#pragma once

#include "escort.h"
#include "rounds.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetOperations.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/IR/Dominators.h>

namespace spirv {

/// A thread that traps returns. It has recorded its failure.
inline void returnInOnePlace(Function &Kernel) {
  BasicBlock *Exit = BasicBlock::Create(Kernel.getContext(), "", &Kernel);
  for (Instruction *Step : allIn(Kernel)) {
    const bool Ends = isa<UnreachableInst, ReturnInst>(Step);
    if (Ends)
      IRBuilder<>(Step).CreateBr(Exit);
    if (Ends || calleeOf(*Step) == "decuda.exit")
      Step->eraseFromParent();
  }
  IRBuilder<>(Exit).CreateRetVoid();
}

/// Whether two ways from a fork each have a meeting that the other lacks. The
/// threads at those may be waiting for each other.
inline bool hasRivalMeetings(BasicBlock *Fork, BasicBlock *Join) {
  std::vector<SmallPtrSet<BasicBlock *, 8>> Ways;
  for (BasicBlock *First : successors(Fork)) {
    df_iterator_default_set<BasicBlock *> Seen;
    Seen.insert(Fork);
    Seen.insert(Join);
    SmallPtrSet<BasicBlock *, 8> Own;
    for (BasicBlock *Block : depth_first_ext(First, Seen))
      if (meetingOf(Block))
        Own.insert(Block);
    for (const auto &Other : Ways)
      if (!set_is_subset(Own, Other) && !set_is_subset(Other, Own))
        return true;
    Ways.push_back(std::move(Own));
  }
  return false;
}

inline bool suitsEscorts(Function &Kernel, const Divergence &Threads,
                         const LoopInfo &Loops) {
  ReversePostOrderTraversal<Function *> Order(&Kernel);
  return !containsIrreducibleCFG<BasicBlock *>(Order, Loops) &&
         none_of(meetingsIn(Kernel),
                 [](CallInst *Call) { return kindOf(*Call) == Kind::Pause; }) &&
         none_of(Order, [&](BasicBlock *Block) {
           return !Threads.reunionAfter(Block) ||
                  (Threads.isFork(Block) &&
                   hasRivalMeetings(Block, Threads.joinOf(Block)));
         });
}

/// Afterwards the whole block comes to each meeting that is left.
inline void gatherThreads(Function &Kernel, bool MayEscort) {
  const std::vector<CallInst *> Meetings = meetingsIn(Kernel);
  for (CallInst *Call : Meetings)
    Call->getParent()->splitBasicBlock(Call);
  const Divergence Threads(Kernel);
  const DominatorTree Dominators(Kernel);
  const LoopInfo Loops(Dominators);
  const bool AllCome = all_of(Meetings, [&](CallInst *Call) {
    return Threads.isReachedByAll(Call->getParent());
  });
  if (!AllCome && !(MayEscort && suitsEscorts(Kernel, Threads, Loops)))
    return runInRounds(Kernel);

  IRBuilder<> Constants(Kernel.getContext());
  MapVector<BasicBlock *, Escort> Escorts;
  for (CallInst *Call : Meetings) {
    BasicBlock *Reunion = Threads.reunionAfter(Call->getParent());
    if (Reunion != Call->getParent())
      Escorts.try_emplace(Reunion, Reunion, Threads, Loops);
    else if (kindOf(*Call) == Kind::Read && Threads.hasOneOperand(Call))
      Call->setArgOperand(ItsKind,
                          Constants.getInt32(to_underlying(Kind::Broadcast)));
  }
  if (!Escorts.empty())
    keepValuesInMemory(Kernel);
  for (Escort &Next : make_second_range(Escorts))
    Next.build();
}

} // namespace spirv

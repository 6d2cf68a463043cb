// A meeting is a barrier or a warp operation. OpenCL wants the whole block at
// each, where CUDA lets threads return early or go different ways. So a kernel
// that may do that becomes a loop: in each round, the threads run to their next
// meetings, and then learn together who may go on.
#pragma once

#include "calls.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/ValueTracking.h>

namespace spirv {

constexpr StringLiteral Meeting = "decuda.meet";

/// Other threads may be writing to any other memory.
inline bool readsArguments(const LoadInst &Load) {
  return isa<Argument>(getUnderlyingObject(Load.getPointerOperand()));
}

/// Finds the values that may differ within a block, and the code that only some
/// of its threads may run.
class Divergence {
public:
  explicit Divergence(Function &Kernel) : Joins(Kernel) {
    for (Instruction &Step : instructions(Kernel))
      if (isSource(Step))
        mark(Step);
    while (!Work.empty()) {
      Instruction *Step = Work.pop_back_val();
      for (User *Reader : Step->users())
        mark(*cast<Instruction>(Reader));
      if (Step->isTerminator() && Step->getNumSuccessors() > 1)
        markBranches(Step->getParent());
    }
  }

  bool isReachedByAll(const Instruction &Step) const {
    return !Partial.contains(Step.getParent());
  }

private:
  static bool isSource(const Instruction &Step) {
    if (const auto *Load = dyn_cast<LoadInst>(&Step))
      return !readsArguments(*Load);
    return Step.isAtomic() || isa<AllocaInst>(Step) ||
           calleeOf(Step) == "opencl.get_local_id" || calleeOf(Step) == Meeting;
  }

  void mark(Instruction &Step) {
    if (Varying.insert(&Step).second)
      Work.push_back(&Step);
  }

  void markBranches(BasicBlock *Fork) {
    BasicBlock *Join = Joins.getNode(Fork)->getIDom()->getBlock();
    SmallPtrSet<BasicBlock *, 16> Seen;
    SmallVector<BasicBlock *> Next(successors(Fork));
    while (!Next.empty()) {
      BasicBlock *Block = Next.pop_back_val();
      if (Block == Join || !Seen.insert(Block).second)
        continue;
      if (Partial.insert(Block).second)
        for (Instruction &Step : *Block)
          mark(Step);
      append_range(Next, successors(Block));
    }
    if (Join)
      for (PHINode &Choice : Join->phis())
        mark(Choice);
  }

  PostDominatorTree Joins;
  DenseSet<Instruction *> Varying;
  DenseSet<const BasicBlock *> Partial;
  SmallVector<Instruction *> Work;
};

/// In the order of the code.
inline std::vector<CallInst *> meetingsIn(Function &Kernel) {
  std::vector<CallInst *> Found;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&Kernel))
    for (Instruction &Step : *Block)
      if (calleeOf(Step) == Meeting)
        Found.push_back(cast<CallInst>(&Step));
  return Found;
}

/// A thread that traps returns. It has recorded its failure.
inline void returnFromTraps(Function &Kernel) {
  for (Instruction *Step : allIn(Kernel)) {
    if (isa<UnreachableInst>(Step))
      IRBuilder<>(Step).CreateRetVoid();
    if (isa<UnreachableInst>(Step) || calleeOf(*Step) == "decuda.exit")
      Step->eraseFromParent();
  }
}

/// Says whether the kernel needs rounds. If so, each meeting ends its block.
inline bool prepareMeetings(Function &Kernel) {
  const std::vector<CallInst *> Meetings = meetingsIn(Kernel);
  if (Meetings.empty())
    return false;
  const Divergence Threads(Kernel);
  if (all_of(Meetings,
             [&](CallInst *Call) { return Threads.isReachedByAll(*Call); })) {
    for (CallInst *Call : Meetings)
      Call->setCalledFunction(
          Kernel.getParent()->getFunction("decuda.meet_all"));
    return false;
  }
  for (CallInst *Call : Meetings) {
    BasicBlock *Rest = Call->getParent()->splitBasicBlock(Call->getNextNode());
    IRBuilder<> At(&Rest->front());
    Call->replaceAllUsesWith(callSupport(At, "decuda.answer"));
  }
  return true;
}

/// Values must be in memory, since a thread leaves its code and comes back.
inline void runInRounds(Function &Kernel) {
  // As in the support crate.
  enum Verdict { Wait, Go, Finished };
  const std::vector<CallInst *> Meetings = meetingsIn(Kernel);
  const std::vector<ReturnInst *> Returns = allIn<ReturnInst>(Kernel);
  const std::vector<AllocaInst *> Locals = allIn<AllocaInst>(Kernel);
  BasicBlock *First = &Kernel.getEntryBlock();
  const auto NewBlock = [&](BasicBlock *Before = nullptr) {
    return BasicBlock::Create(Kernel.getContext(), "", &Kernel, Before);
  };
  BasicBlock *Entry = NewBlock(First);
  BasicBlock *Head = NewBlock(First);
  BasicBlock *Resume = NewBlock(First);
  BasicBlock *Tail = NewBlock();
  BasicBlock *Exit = NewBlock();

  for (AllocaInst *Local : Locals)
    Local->moveBefore(*Entry, Entry->end());
  IRBuilder<> At(Entry);
  Type *Word = At.getInt32Ty();
  Value *Place = At.CreateAlloca(Word);
  At.CreateStore(At.getInt32(0), Place);
  callSupport(At, "decuda.begin_rounds");
  At.CreateBr(Head);

  At.SetInsertPoint(Head);
  PHINode *Round = At.CreatePHI(Word, 2);
  PHINode *Last = At.CreatePHI(Word, 2);
  At.CreateCondBr(At.CreateICmpEQ(Last, At.getInt32(Go)), Resume, Tail);

  At.SetInsertPoint(Tail);
  Value *Next = callSupport(At, "decuda.end_round", {Round, Last});
  Round->addIncoming(At.getInt32(1), Entry);
  Round->addIncoming(At.CreateAdd(Round, At.getInt32(1)), Tail);
  Last->addIncoming(At.getInt32(Go), Entry);
  Last->addIncoming(Next, Tail);
  At.CreateCondBr(At.CreateICmpEQ(Next, At.getInt32(Finished)), Exit, Head);
  IRBuilder<>(Exit).CreateRetVoid();

  At.SetInsertPoint(Resume);
  SwitchInst *Places = At.CreateSwitch(At.CreateLoad(Word, Place), First);
  for (CallInst *Call : Meetings) {
    ConstantInt *Number = At.getInt32(Places->getNumCases() + 1);
    Instruction *Jump = Call->getParent()->getTerminator();
    Places->addCase(Number, Jump->getSuccessor(0));
    Jump->setSuccessor(0, Tail);
    At.SetInsertPoint(Call);
    At.CreateStore(Number, Place);
    SmallVector<Value *> Request(Call->args());
    Request.push_back(Number);
    callSupport(At, "decuda.request", Request);
    Call->eraseFromParent();
  }
  for (ReturnInst *Return : Returns) {
    At.SetInsertPoint(Return);
    callSupport(At, "decuda.leave");
    At.CreateBr(Tail);
    Return->eraseFromParent();
  }
}

/// Whether a barrier may lie between a value and a use of it. Each barrier must
/// begin its block.
inline bool outlivesBarrier(Instruction &Step) {
  SmallVector<BasicBlock *> Work;
  for (const Use &Place : Step.uses()) {
    auto *Reader = cast<Instruction>(Place.getUser());
    const auto *Choice = dyn_cast<PHINode>(Reader);
    Work.push_back(Choice ? Choice->getIncomingBlock(Place)
                          : Reader->getParent());
  }
  SmallPtrSet<BasicBlock *, 16> Seen = {Step.getParent()};
  while (!Work.empty()) {
    BasicBlock *Block = Work.pop_back_val();
    if (!Seen.insert(Block).second)
      continue;
    if (calleeOf(Block->front()) == "opencl.barrier")
      return true;
    append_range(Work, predecessors(Block));
  }
  return false;
}

/// PoCL 7.1 computes a value anew after a barrier, and repeats its loads too,
/// although the memory may have changed. It repeats no volatile load.
inline void pinLoads(Function &Kernel) {
  bool HasBarrier = false;
  for (CallInst *Call : allIn<CallInst>(Kernel))
    if (calleeOf(*Call) == "opencl.barrier") {
      Call->getParent()->splitBasicBlock(Call);
      HasBarrier = true;
    }
  SetVector<Instruction *> Kept;
  for (Instruction &Step : instructions(Kernel))
    if (HasBarrier && outlivesBarrier(Step))
      Kept.insert(&Step);
  for (size_t Index = 0; Index < Kept.size(); ++Index) {
    Instruction *Step = Kept[Index];
    if (auto *Load = dyn_cast<LoadInst>(Step); Load && !readsArguments(*Load))
      Load->setVolatile(true);
    else if (!isa<PHINode>(Step))
      for (Value *Operand : Step->operand_values())
        if (auto *Source = dyn_cast<Instruction>(Operand))
          Kept.insert(Source);
  }
}

} // namespace spirv

// Keeps kernels clear of what particular drivers compile wrongly.
#pragma once

#include "divergence.h"

#include <llvm/ADT/SetVector.h>

namespace spirv {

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
/// although the memory may have changed. It repeats no volatile load. Says
/// whether there was a load to pin.
inline bool pinLoads(Function &Kernel) {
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
  bool HasPinned = false;
  for (size_t Index = 0; Index < Kept.size(); ++Index) {
    Instruction *Step = Kept[Index];
    if (auto *Load = dyn_cast<LoadInst>(Step); Load && !readsArguments(*Load)) {
      Load->setVolatile(true);
      HasPinned = true;
    } else if (!isa<PHINode>(Step)) {
      for (Value *Operand : Step->operand_values())
        if (auto *Source = dyn_cast<Instruction>(Operand))
          Kept.insert(Source);
    }
  }
  return HasPinned;
}

inline bool keepsLowBytes(const Instruction &Step) {
  unsigned Kept = 0;
  if (isa<TruncInst>(Step))
    Kept = Step.getType()->getIntegerBitWidth();
  else if (const auto *Right = dyn_cast<ConstantInt>(Step.getOperand(1));
           Right && Step.getOpcode() == Instruction::Shl)
    Kept = Right->getBitWidth() - Right->getLimitedValue();
  else if (Right && Step.getOpcode() == Instruction::And &&
           Right->getValue().isMask())
    Kept = Right->getValue().getActiveBits();
  return Kept == 8 || Kept == 16;
}

/// Intel's CPU runtime takes a test of the low 8 or 16 bits of a thread's index
/// for a test of the index. It cannot follow it through volatile memory.
inline void hideShortenedIndices(Function &Kernel) {
  SetVector<Instruction *> Indices;
  for (CallInst *Call : allIn<CallInst>(Kernel))
    if (calleeOf(*Call) == "opencl.get_local_id")
      Indices.insert(Call);
  SetVector<Instruction *> Shortened;
  for (size_t Next = 0; Next < Indices.size(); ++Next)
    for (User *Reader : Indices[Next]->users())
      if (auto *Step = cast<Instruction>(Reader);
          isa<TruncInst, BinaryOperator>(Step) && keepsLowBytes(*Step))
        Shortened.insert(Step);
      else if (isa<CastInst, BinaryOperator, FreezeInst>(Step) &&
               Step->getType()->isIntegerTy())
        Indices.insert(Step);
  for (Instruction *Step : Shortened) {
    Value *Index = Step->getOperand(0);
    Value *Slot =
        IRBuilder<>(&Kernel.front().front()).CreateAlloca(Index->getType());
    IRBuilder<> At(Step);
    At.CreateStore(Index, Slot, true);
    Step->setOperand(0, At.CreateLoad(Index->getType(), Slot, true));
  }
}

} // namespace spirv

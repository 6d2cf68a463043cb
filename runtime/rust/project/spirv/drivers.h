// Keeps kernels clear of what particular drivers compile wrongly.
#pragma once

#include "divergence.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>

namespace spirv {

/// PoCL 7.1 computes a value anew after a barrier, and repeats its loads too,
/// although the memory may have changed. It repeats no volatile load.
inline void pinLoads(Function &Kernel) {
  SmallPtrSet<const BasicBlock *, 8> Barriers;
  for (CallInst *Call : allIn<CallInst>(Kernel))
    if (calleeOf(*Call) == "opencl.barrier")
      Barriers.insert(Call->getParent()->splitBasicBlock(Call));
  SetVector<Instruction *> Kept;
  for (Instruction &Step : instructions(Kernel))
    if (outlivesStartOf(Step, Barriers))
      Kept.insert(&Step);
  for (size_t Index = 0; Index < Kept.size(); ++Index) {
    Instruction *Step = Kept[Index];
    if (auto *Load = dyn_cast<LoadInst>(Step); Load && !readsArguments(*Load)) {
      Load->setVolatile(true);
    } else if (!isa<PHINode>(Step)) {
      for (Value *Operand : Step->operand_values())
        if (auto *Source = dyn_cast<Instruction>(Operand))
          Kept.insert(Source);
    }
  }
}

/// In a kernel without barriers, PoCL 7.1 puts its own into an inner loop that
/// is the same for all threads, even if they leave the outer loop apart.
inline bool hasLoopInUnevenLoop(Function &Kernel) {
  if (any_of(instructions(Kernel), [](const Instruction &Step) {
        return calleeOf(Step) == "opencl.barrier";
      }))
    return false;
  const DominatorTree Dominators(Kernel);
  const LoopInfo Loops(Dominators);
  const Divergence Threads(Kernel);
  return any_of(Loops.getLoopsInPreorder(), [&](const Loop *Outer) {
    return !Outer->isInnermost() && !Threads.isReachedByAll(Outer->getHeader());
  });
}

/// It does not where it takes some threads to skip the whole kernel.
inline void seemToSkipKernel(Function &Kernel) {
  constexpr unsigned BeyondAnyBlock = 1 << 20;
  BasicBlock *Entry = &Kernel.front();
  BasicBlock *Rest =
      Entry->splitBasicBlock(Entry->getFirstNonPHIOrDbgOrAlloca());
  BasicBlock *Exit = BasicBlock::Create(Kernel.getContext(), "", &Kernel);
  IRBuilder<> At(Exit);
  At.CreateRetVoid();
  Entry->getTerminator()->eraseFromParent();
  At.SetInsertPoint(Entry);
  Value *Index =
      callOpenCL(At, "get_local_id", At.getInt64Ty(), At.getInt32(0));
  At.CreateCondBr(At.CreateICmpULT(Index, At.getInt64(BeyondAnyBlock)), Rest,
                  Exit);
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

// The slow way to bring a whole block to each meeting, which suits any kernel.
// It becomes a loop: in each round, the threads run to their next meetings, and
// then learn together who may go on.
#pragma once

#include "divergence.h"

namespace spirv {

inline void runInRounds(Function &Kernel) {
  // As in the support crate.
  enum Verdict : uint8_t { Wait, Go, Finished };
  const std::vector<CallInst *> Meetings = meetingsIn(Kernel);
  for (CallInst *Call : Meetings) {
    BasicBlock *Rest = Call->getParent()->splitBasicBlock(Call->getNextNode());
    IRBuilder<> At(&Rest->front());
    Call->replaceAllUsesWith(callSupport(At, "decuda.answer"));
  }
  keepValuesInMemory(Kernel);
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

} // namespace spirv

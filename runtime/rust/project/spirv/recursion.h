// A kernel gets one copy of each recursive function that it reaches. Calls and
// returns become jumps, and the functions' variables lie in a stack of its own.
#pragma once

#include "calls.h"
#include "operations.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

namespace spirv {

class CallStack {
public:
  CallStack(Function &Kernel, const DenseSet<const Function *> &Recursive)
      : Kernel(Kernel), Recursive(Recursive), At(Kernel.getContext()) {}

  void build() {
    prepareCalls(Kernel);
    if (Sites.empty())
      return;
    At.SetInsertPoint(&Kernel.front().front());
    Stack = At.CreateAlloca(At.getInt8Ty());
    Top = At.CreateAlloca(At.getInt32Ty());
    At.SetInsertPointPastAllocas(&Kernel);
    At.CreateStore(At.getInt32(0), Top);
    // A copy brings more calls.
    while (!Sites.empty())
      jump(Sites.pop_back_val());
    limitDepth();
    inlineAll(Kernel);
  }

private:
  /// No access to memory needs more.
  static constexpr uint64_t FrameAlignment = 16;

  /// Where a function is in the kernel. Its frame ends at the top of the stack.
  struct Copy {
    BasicBlock *Entry;
    /// The first has the number of the call, and the others its arguments.
    SmallVector<PHINode *> Given;
    PHINode *Result = nullptr;
    SwitchInst *Return;
    uint64_t FrameSize = 0;
    Instruction *NewTop;
  };

  /// Each recursive call ends its block, and what must outlast it is in memory.
  void prepareCalls(Function &Body) {
    inlineAll(Body, Recursive);
    SmallPtrSet<const BasicBlock *, 8> AfterCalls;
    SmallPtrSet<Instruction *, 8> Calls;
    for (CallInst *Call : allIn<CallInst>(Body)) {
      if (!Recursive.contains(Call->getCalledFunction()))
        continue;
      BasicBlock *Rest =
          Call->getParent()->splitBasicBlock(Call->getNextNode());
      AfterCalls.insert(Rest);
      Calls.insert(Call);
      Sites.push_back(Call);
      if (Call->use_empty())
        continue;
      // The result exists only from there on.
      auto *Result = new FreezeInst(Call, "", Rest->begin());
      Call->replaceAllUsesWith(Result);
      Result->setOperand(0, Call);
    }
    for (Instruction *Step : allIn(Body))
      if (!isa<AllocaInst>(Step) && !Calls.contains(Step) &&
          outlivesStartOf(*Step, AfterCalls))
        DemoteRegToStack(*Step);
  }

  void moveToFrame(Function &Body, Copy &Own) {
    for (AllocaInst *Local : allIn<AllocaInst>(Body)) {
      const std::optional<TypeSize> Size =
          Local->getAllocationSize(Body.getDataLayout());
      if (!Size)
        continue;
      Own.FrameSize = alignTo(Own.FrameSize + *Size, Local->getAlign());
      // All edges from one block must bring the same value.
      DenseMap<Instruction *, Value *> Addresses;
      for (Use &Place : make_early_inc_range(Local->uses())) {
        auto *Reader = cast<Instruction>(Place.getUser());
        if (const auto *Choice = dyn_cast<PHINode>(Reader))
          Reader = Choice->getIncomingBlock(Place)->getTerminator();
        Value *&Address = Addresses[Reader];
        At.SetInsertPoint(Reader);
        if (!Address)
          Address = At.CreatePtrAdd(
              Stack, At.CreateSub(At.CreateLoad(At.getInt32Ty(), Top),
                                  At.getInt32(Own.FrameSize)));
        Place = Address;
      }
      Local->eraseFromParent();
    }
  }

  Instruction *moveTop(int64_t Distance) {
    Value *Moved = At.CreateAdd(At.CreateLoad(At.getInt32Ty(), Top),
                                At.getInt32(static_cast<uint32_t>(Distance)));
    return At.CreateStore(Moved, Top);
  }

  Copy bringIn(Function &Callee) {
    ValueToValueMapTy Copies;
    Function &Body = *CloneFunction(&Callee, Copies);
    Copy Own;
    Own.Entry = &Body.front();
    At.SetInsertPoint(Own.Entry, Own.Entry->begin());
    Own.Given.push_back(At.CreatePHI(At.getInt32Ty(), 0));
    for (Argument &Next : Body.args())
      Next.replaceAllUsesWith(
          Own.Given.emplace_back(At.CreatePHI(Next.getType(), 0)));

    const std::vector<ReturnInst *> Returns = allIn<ReturnInst>(Body);
    At.SetInsertPoint(BasicBlock::Create(Body.getContext(), "", &Body));
    if (!Body.getReturnType()->isVoidTy())
      Own.Result = At.CreatePHI(Body.getReturnType(), 0);
    for (ReturnInst *Return : Returns) {
      if (Own.Result)
        Own.Result->addIncoming(Return->getReturnValue(), Return->getParent());
      IRBuilder<>(Return).CreateBr(At.GetInsertBlock());
      Return->eraseFromParent();
    }
    BasicBlock *Nowhere = BasicBlock::Create(Body.getContext(), "", &Body);
    Own.Return = At.CreateSwitch(Own.Given[0], Nowhere);
    IRBuilder<>(Nowhere).CreateUnreachable();

    prepareCalls(Body);
    dropHints(Body);
    moveToFrame(Body, Own);
    Own.FrameSize = alignTo(Own.FrameSize, Align(FrameAlignment));
    At.SetInsertPoint(Own.Return);
    moveTop(-static_cast<int64_t>(Own.FrameSize));
    At.SetInsertPoint(Own.Entry, Own.Entry->getFirstNonPHIIt());
    Own.NewTop = moveTop(static_cast<int64_t>(Own.FrameSize));
    Kernel.splice(Kernel.end(), &Body);
    Body.eraseFromParent();
    return Own;
  }

  void jump(CallInst *Call) {
    Function *Callee = Call->getCalledFunction();
    if (!Functions.contains(Callee))
      Functions[Callee] = bringIn(*Callee);
    const Copy &Own = Functions[Callee];
    BasicBlock *From = Call->getParent();
    ConstantInt *Number = At.getInt32(Own.Return->getNumCases());
    Own.Given[0]->addIncoming(Number, From);
    for (const auto [Choice, Given] : zip(drop_begin(Own.Given), Call->args()))
      Choice->addIncoming(Given, From);
    Own.Return->addCase(Number, From->getSingleSuccessor());
    From->getTerminator()->setSuccessor(0, Own.Entry);
    if (Own.Result)
      Call->replaceAllUsesWith(Own.Result);
    Call->eraseFromParent();
  }

  /// Each thread has the whole stack, and GPUs have little such memory.
  void limitDepth() {
    constexpr uint64_t Levels = 256, UsualBytes = 16 << 10, LeastLevels = 4;
    uint64_t Largest = FrameAlignment;
    for (const Copy &Own : make_second_range(Functions))
      Largest = std::max(Largest, Own.FrameSize);
    const uint64_t Size =
        std::clamp(UsualBytes, LeastLevels * Largest, Levels * Largest);
    Stack->setAllocatedType(ArrayType::get(At.getInt8Ty(), Size));
    Stack->setAlignment(Align(FrameAlignment));
    for (const Copy &Own : make_second_range(Functions)) {
      At.SetInsertPoint(Own.NewTop);
      At.SetInsertPoint(SplitBlockAndInsertIfThen(
          At.CreateICmpUGT(Own.NewTop->getOperand(0), At.getInt32(Size)),
          Own.NewTop, /*Unreachable=*/true));
      callSupport(At, "decuda.recurse_too_deep");
    }
  }

  Function &Kernel;
  const DenseSet<const Function *> &Recursive;
  IRBuilder<> At;
  AllocaInst *Stack = nullptr, *Top = nullptr;
  SmallVector<CallInst *> Sites;
  MapVector<Function *, Copy> Functions;
};

} // namespace spirv

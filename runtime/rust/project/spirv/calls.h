// OpenCL has neither recursion nor pointers to functions, so each kernel
// becomes one function that holds all that it calls.
#pragma once

#include "common.h"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/Analysis/CallGraph.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <deque>

namespace spirv {

/// Replaces a call through a pointer by a choice among those of its type.
inline void chooseCallee(CallInst *Call, ArrayRef<Function *> Candidates) {
  Function *Caller = Call->getFunction();
  BasicBlock *Before = Call->getParent();
  BasicBlock *After = Before->splitBasicBlock(Call);
  Before->getTerminator()->eraseFromParent();
  IRBuilder<> At(Call);
  PHINode *Result =
      Call->use_empty() ? nullptr : At.CreatePHI(Call->getType(), 0);
  const auto NewBlock = [&] {
    return BasicBlock::Create(Call->getContext(), "", Caller, After);
  };
  At.SetInsertPoint(Before);
  for (Function *Candidate : Candidates) {
    if (Candidate->getFunctionType() != Call->getFunctionType())
      continue;
    BasicBlock *Chosen = NewBlock();
    BasicBlock *Other = NewBlock();
    At.CreateCondBr(At.CreateICmpEQ(Call->getCalledOperand(), Candidate),
                    Chosen, Other);
    At.SetInsertPoint(Chosen);
    auto *Direct = cast<CallInst>(At.Insert(Call->clone()));
    Direct->setCalledFunction(Candidate);
    At.CreateBr(After);
    if (Result)
      Result->addIncoming(Direct, Chosen);
    At.SetInsertPoint(Other);
  }
  callSupport(At, "decuda.call_unknown");
  At.CreateUnreachable();
  if (Result)
    Call->replaceAllUsesWith(Result);
  Call->eraseFromParent();
}

/// Afterwards all calls are direct, and a function's address is a number.
inline void numberFunctions(Module &Code) {
  std::vector<Function *> Taken;
  for (Function &Next : Code)
    if (Next.hasAddressTaken())
      Taken.push_back(&Next);
  for (Function &Next : Code)
    for (CallInst *Call : allIn<CallInst>(Next))
      if (Call->isIndirectCall())
        chooseCallee(Call, Taken);
  IRBuilder<> Constants(Code.getContext());
  for (const auto [Index, Next] : enumerate(Taken))
    Next->replaceUsesWithIf(
        Constants.CreateIntToPtr(Constants.getInt64((Index + 1) * 16),
                                 Next->getType()),
        [](Use &Place) {
          const auto *Call = dyn_cast<CallInst>(Place.getUser());
          return !Call || !Call->isCallee(&Place);
        });
}

/// The functions that may call themselves, directly or not.
inline DenseSet<const Function *> findRecursive(Module &Code) {
  DenseSet<const Function *> Found;
  CallGraph Calls(Code);
  for (auto Group = scc_begin(&Calls); !Group.isAtEnd(); ++Group)
    if (Group.hasCycle())
      for (const CallGraphNode *Member : *Group)
        Found.insert(Member->getFunction());
  return Found;
}

/// Recursion is unrolled as far as the size allows. A thread that goes deeper
/// fails the kernel.
inline void inlineAll(Function &Caller,
                      const DenseSet<const Function *> &Recursive = {}) {
  constexpr unsigned MostLevels = 64;
  constexpr unsigned MostRepeatedInstructions = 8000;
  // Each with the number of recursive calls that lead to it.
  std::deque<std::pair<CallBase *, unsigned>> Sites;
  for (CallInst *Call : allIn<CallInst>(Caller))
    Sites.push_back({Call, {}});
  unsigned Repeated = 0;
  for (; !Sites.empty(); Sites.pop_front()) {
    auto [Call, Level] = Sites.front();
    Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isDeclaration())
      continue;
    if (Recursive.contains(Callee)) {
      Repeated += Level > 0 ? Callee->getInstructionCount() : 0;
      if (++Level > MostLevels || Repeated > MostRepeatedInstructions) {
        IRBuilder<> At(Call);
        Sites.push_back({callSupport(At, "decuda.recurse_too_deep"), {}});
        if (!Call->use_empty())
          Call->replaceAllUsesWith(PoisonValue::get(Call->getType()));
        Call->eraseFromParent();
        continue;
      }
    }
    InlineFunctionInfo Inlined;
    InlineFunction(*Call, Inlined);
    for (CallBase *Inner : Inlined.InlinedCallSites)
      Sites.push_back({Inner, Level});
  }
}

} // namespace spirv

// OpenCL has neither recursion nor pointers to functions, so each kernel
// becomes one function that holds all that it calls.
#pragma once

#include "common.h"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/Analysis/CallGraph.h>
#include <llvm/Transforms/Utils/Cloning.h>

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

inline void inlineAll(Function &Caller,
                      const DenseSet<const Function *> &Except = {}) {
  SmallVector<CallBase *> Sites;
  append_range(Sites, allIn<CallInst>(Caller));
  while (!Sites.empty()) {
    CallBase *Call = Sites.pop_back_val();
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isDeclaration() || Except.contains(Callee))
      continue;
    InlineFunctionInfo Inlined;
    InlineFunction(*Call, Inlined);
    append_range(Sites, Inlined.InlinedCallSites);
  }
}

} // namespace spirv

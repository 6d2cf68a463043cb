// What all steps use.
#pragma once

#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

namespace spirv {

using namespace llvm;

inline void runPasses(Module &Code, const char *Passes,
                      LLVMTargetMachineRef Machine = nullptr) {
  LLVMPassBuilderOptionsRef Options = LLVMCreatePassBuilderOptions();
  cantFail(unwrap(LLVMRunPasses(wrap(&Code), Passes, Machine, Options)));
  LLVMDisposePassBuilderOptions(Options);
}

/// A list that stays valid while the function changes.
template <class Kind = Instruction> std::vector<Kind *> allIn(Function &Body) {
  std::vector<Kind *> Found;
  for (Instruction &Next : instructions(Body))
    if (auto *Wanted = dyn_cast<Kind>(&Next))
      Found.push_back(Wanted);
  return Found;
}

inline void replace(Instruction *Old, Value *New) {
  Old->replaceAllUsesWith(New);
  Old->eraseFromParent();
}

/// Whether the start of one of these blocks may lie between a value and a use.
inline bool outlivesStartOf(Instruction &Step,
                            const SmallPtrSetImpl<const BasicBlock *> &Blocks) {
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
    if (Blocks.contains(Block))
      return true;
    append_range(Work, predecessors(Block));
  }
  return false;
}

/// Empty unless it is a direct call.
inline StringRef calleeOf(const Instruction &Step) {
  const auto *Call = dyn_cast<CallInst>(&Step);
  return Call && Call->getCalledFunction()
             ? Call->getCalledFunction()->getName()
             : "";
}

/// Calls a function that the support crate's `spirv` module exports.
inline CallInst *callSupport(IRBuilder<> &At, StringRef Name,
                             ArrayRef<Value *> Arguments = {}) {
  return At.CreateCall(At.GetInsertBlock()->getModule()->getFunction(Name),
                       Arguments);
}

/// Calls a built-in function of OpenCL, whose integers are all unsigned.
inline CallInst *callOpenCL(IRBuilder<> &At, StringRef Name, Type *Result,
                            ArrayRef<Value *> Arguments) {
  std::string Mangled = ("_Z" + Twine(Name.size()) + Name).str();
  std::vector<Type *> Types;
  for (const Value *Argument : Arguments) {
    const Type *Given = Types.emplace_back(Argument->getType());
    Mangled += Given->isFloatTy()       ? 'f'
               : Given->isDoubleTy()    ? 'd'
               : Given->isIntegerTy(32) ? 'j'
                                        : 'm';
  }
  FunctionCallee Callee = At.GetInsertBlock()->getModule()->getOrInsertFunction(
      Mangled, FunctionType::get(Result, Types, false));
  cast<Function>(Callee.getCallee())->setCallingConv(CallingConv::SPIR_FUNC);
  CallInst *Call = At.CreateCall(Callee, Arguments);
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  Call->setConvergent();
  return Call;
}

} // namespace spirv

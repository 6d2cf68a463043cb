// Rust has one kind of pointer, which becomes OpenCL's generic one. LLVM then
// narrows each that it can trace to its memory.
#pragma once

#include "variables.h"

#include <llvm/Analysis/ValueTracking.h>

namespace spirv {

enum AddressSpace : uint8_t { Private = 0, Global = 1, Local = 3, Generic = 4 };

/// What every kernel takes, in this order.
enum Parameter : uint8_t { Arguments, Variables, Report, Shared, Meetings };

inline Function *moveToOpenCLKernel(Function &Flat) {
  IRBuilder<> At(Flat.getContext());
  Type *InGlobal = At.getPtrTy(Global);
  Type *InLocal = At.getPtrTy(Local);
  Function *Kernel = Function::Create(
      FunctionType::get(At.getVoidTy(),
                        {InGlobal, InGlobal, InGlobal, InLocal, InLocal},
                        false),
      GlobalValue::ExternalLinkage, "", Flat.getParent());
  Kernel->setCallingConv(CallingConv::SPIR_KERNEL);
  Kernel->setConvergent();
  Kernel->takeName(&Flat);
  Kernel->splice(Kernel->end(), &Flat);
  At.SetInsertPointPastAllocas(Kernel);
  Flat.getArg(0)->replaceAllUsesWith(
      At.CreateAddrSpaceCast(Kernel->getArg(Arguments), At.getPtrTy()));
  Flat.eraseFromParent();
  return Kernel;
}

/// Finds each variable in one of the kernel's parameters. Gives the size of the
/// static shared memory, after which the dynamic part begins.
inline uint64_t placeVariables(Function &Kernel, const Image &Device) {
  MapVector<GlobalVariable *, std::vector<Use *>> Uses;
  for (Instruction &Step : instructions(Kernel))
    for (Use &Operand : Step.operands())
      if (auto *Variable = dyn_cast<GlobalVariable>(Operand))
        Uses[Variable].push_back(&Operand);
  Placement InBlock;
  for (const GlobalVariable *Variable : Uses.keys())
    if (Variable->getName().starts_with(SharedPrefix))
      InBlock.place(*Variable);
  const uint64_t SharedBytes = alignTo(InBlock.Size, LeastAlignment);
  IRBuilder<> At(Kernel.getContext());
  At.SetInsertPointPastAllocas(&Kernel);
  for (const auto &[Variable, Places] : Uses) {
    const StringRef Name = Variable->getName();
    std::pair<Parameter, uint64_t> Home;
    if (Variable->hasInitializer())
      Home = {Variables, Device.Offsets.lookup(Variable)};
    else if (Name.starts_with(SharedPrefix))
      Home = {Shared, InBlock.place(*Variable)};
    else if (Name == "decuda.dynamic_shared")
      Home = {Shared, SharedBytes};
    else if (Name == "decuda.all_shared")
      Home = {Shared, 0};
    else if (Name == "decuda.report")
      Home = {Report, 0};
    else if (Name == "decuda.meetings")
      Home = {Meetings, 0};
    else
      continue;
    Value *Address = At.CreateAddrSpaceCast(
        At.CreatePtrAdd(Kernel.getArg(Home.first), At.getInt64(Home.second)),
        At.getPtrTy());
    for (Use *Place : Places)
      Place->set(Address);
  }
  return SharedBytes;
}

/// Pointers lie in memory as numbers. Those that the host passes are global.
inline void storePointersAsNumbers(Function &Kernel) {
  for (Instruction *Step : allIn(Kernel)) {
    if (!isa<LoadInst, StoreInst>(Step) ||
        !getLoadStoreType(Step)->isPointerTy())
      continue;
    IRBuilder<> At(Step);
    if (isa<StoreInst>(Step)) {
      Step->setOperand(0,
                       At.CreatePtrToInt(Step->getOperand(0), At.getInt64Ty()));
      continue;
    }
    Instruction *Number = At.Insert(Step->clone());
    Number->mutateType(At.getInt64Ty());
    const bool IsPassed =
        getUnderlyingObject(Step->getOperand(0)) == Kernel.getArg(Arguments);
    replace(Step, At.CreateAddrSpaceCast(
                      At.CreateIntToPtr(
                          Number, At.getPtrTy(IsPassed ? Global : Private)),
                      At.getPtrTy()));
  }
}

inline void retypeConstants(Instruction &Step, Type *Old, PointerType *New) {
  for (Use &Operand : Step.operands())
    if (Operand->getType() == Old && isa<ConstantData>(Operand))
      Operand = isa<UndefValue>(Operand) ? cast<Constant>(UndefValue::get(New))
                                         : ConstantPointerNull::get(New);
}

inline void makePointersGeneric(Function &Kernel) {
  IRBuilder<> At(Kernel.getContext());
  PointerType *Flat = At.getPtrTy();
  PointerType *Anywhere = At.getPtrTy(Generic);
  for (Instruction *Step : allIn(Kernel)) {
    retypeConstants(*Step, Flat, Anywhere);
    if (Step->getType() == Flat && !isa<AllocaInst>(Step))
      Step->mutateType(Anywhere);
  }
  for (AllocaInst *Local : allIn<AllocaInst>(Kernel)) {
    const uint64_t Size = *Local->getAllocationSize(Kernel.getDataLayout());
    Local->setAllocatedType(
        ArrayType::get(At.getInt8Ty(), std::max<uint64_t>(Size, 1)));
    Local->setOperand(0, At.getInt32(1));
    const SmallVector<Use *> Places(make_pointer_range(Local->uses()));
    At.SetInsertPoint(Local->getNextNode());
    Value *Address = At.CreateAddrSpaceCast(Local, Anywhere);
    for (Use *Place : Places)
      Place->set(Address);
  }
}

/// Not all drivers can compare pointers.
inline void compareAddresses(Function &Kernel) {
  for (ICmpInst *Comparison : allIn<ICmpInst>(Kernel)) {
    IRBuilder<> At(Comparison);
    for (Use &Side : Comparison->operands())
      if (Side->getType()->isPointerTy())
        Side = At.CreatePtrToInt(Side, At.getInt64Ty());
  }
}

} // namespace spirv

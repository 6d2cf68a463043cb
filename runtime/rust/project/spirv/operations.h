// Rewrites the operations that SPIR-V lacks, or that drivers get wrong.
#pragma once

#include "common.h"

#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Analysis/Utils/Local.h>
#include <llvm/Transforms/Utils/LowerMemIntrinsics.h>

#include <cmath>

namespace spirv {

/// Hints for the optimizer, some of which moving code would make false.
inline void dropHints(Function &Kernel) {
  for (Instruction *Step : allIn(Kernel)) {
    Step->dropUnknownNonDebugMetadata();
    if (const auto *Call = dyn_cast<IntrinsicInst>(Step);
        Call && Call->isAssumeLikeIntrinsic() && Call->use_empty())
      Step->eraseFromParent();
  }
}

/// A short copy or fill, as loads and then stores of words.
inline void expandInPlace(MemIntrinsic &Call, uint64_t Size) {
  IRBuilder<> At(&Call);
  const auto *Copy = dyn_cast<MemTransferInst>(&Call);
  Align Common = std::min(Call.getDestAlign().valueOrOne(), Align(8));
  if (Copy)
    Common = std::min(Common, Copy->getSourceAlign().valueOrOne());
  std::vector<std::pair<uint64_t, Value *>> Words;
  for (uint64_t Offset = 0, Width = Common.value(); Offset < Size;
       Offset += Width) {
    Width = std::min(Width, bit_floor(Size - Offset));
    Type *Word = At.getIntNTy(Width * 8);
    Words.emplace_back(
        Offset,
        Copy ? At.CreateLoad(
                   Word,
                   At.CreatePtrAdd(Copy->getRawSource(), At.getInt64(Offset)),
                   Call.isVolatile())
             : At.CreateMul(
                   At.CreateZExt(cast<MemSetInst>(Call).getValue(), Word),
                   At.getInt(APInt::getSplat(Width * 8, APInt(8, 1)))));
  }
  for (const auto &[Offset, Word] : Words)
    At.CreateStore(Word,
                   At.CreatePtrAdd(Call.getRawDest(), At.getInt64(Offset)),
                   Call.isVolatile());
}

inline void expandMemoryCall(MemIntrinsic &Call) {
  const TargetTransformInfo AnyTarget(Call.getDataLayout());
  if (const auto *Size = dyn_cast<ConstantInt>(Call.getLength());
      Size && Size->getZExtValue() <= 256)
    expandInPlace(Call, Size->getZExtValue());
  else if (auto *Copy = dyn_cast<MemCpyInst>(&Call))
    expandMemCpyAsLoop(Copy, AnyTarget);
  else if (auto *Move = dyn_cast<MemMoveInst>(&Call))
    expandMemMoveAsLoop(Move, AnyTarget);
  else
    expandMemSetAsLoop(cast<MemSetInst>(&Call));
  Call.eraseFromParent();
}

inline Value *withOverflow(IRBuilder<> &At, WithOverflowInst &Call) {
  const auto Widen = [&](Value *Narrow) {
    return At.CreateIntCast(
        Narrow, At.getIntNTy(Narrow->getType()->getIntegerBitWidth() * 2),
        Call.isSigned());
  };
  Value *Exact = At.CreateBinOp(Call.getBinaryOp(), Widen(Call.getLHS()),
                                Widen(Call.getRHS()));
  Value *Wrapped = At.CreateTrunc(Exact, Call.getLHS()->getType());
  return At.CreateInsertValue(
      At.CreateInsertValue(PoisonValue::get(Call.getType()), Wrapped, 0),
      At.CreateICmpNE(Exact, Widen(Wrapped)), 1);
}

inline Value *saturate(IRBuilder<> &At, Value *Float, Type *To, bool IsSigned) {
  const unsigned Bits = To->getIntegerBitWidth();
  const double Beyond = std::ldexp(1, static_cast<int>(Bits - IsSigned));
  const auto Bound = [&](double Number) {
    return ConstantFP::get(Float->getType(), Number);
  };
  Value *Result =
      IsSigned ? At.CreateFPToSI(Float, To) : At.CreateFPToUI(Float, To);
  Result = At.CreateSelect(
      At.CreateFCmpOGE(Float, Bound(Beyond)),
      At.getInt(APInt::getLowBitsSet(Bits, Bits - IsSigned)), Result);
  if (IsSigned)
    Result = At.CreateSelect(At.CreateFCmpOLE(Float, Bound(-Beyond)),
                             At.getInt(APInt::getSignedMinValue(Bits)), Result);
  return At.CreateSelect(IsSigned ? At.CreateFCmpUNO(Float, Float)
                                  : At.CreateFCmpULE(Float, Bound(0)),
                         Constant::getNullValue(To), Result);
}

/// Reverses the order of the groups of `Least` bits.
inline Value *reverseGroups(IRBuilder<> &At, Value *Word, unsigned Least) {
  const unsigned Bits = Word->getType()->getIntegerBitWidth();
  for (unsigned Step = Least; Step < Bits; Step *= 2) {
    const APInt Low =
        APInt::getSplat(Bits, APInt::getLowBitsSet(2 * Step, Step));
    Word = At.CreateOr(At.CreateShl(At.CreateAnd(Word, Low), Step),
                       At.CreateAnd(At.CreateLShr(Word, Step), Low));
  }
  return Word;
}

inline Value *funnelShift(IRBuilder<> &At, IntrinsicInst &Call, bool IsLeft) {
  Value *Last = ConstantInt::get(Call.getType(),
                                 Call.getType()->getIntegerBitWidth() - 1);
  Value *Count = At.CreateAnd(Call.getArgOperand(2), Last);
  Value *Rest = At.CreateSub(Last, Count);
  Value *High = Call.getArgOperand(0);
  Value *Low = Call.getArgOperand(1);
  return IsLeft ? At.CreateOr(At.CreateShl(High, Count),
                              At.CreateLShr(At.CreateLShr(Low, 1), Rest))
                : At.CreateOr(At.CreateShl(At.CreateShl(High, 1), Rest),
                              At.CreateLShr(Low, Count));
}

/// Null if it can stay.
inline Value *expandIntrinsic(IRBuilder<> &At, IntrinsicInst &Call) {
  Type *Result = Call.getType();
  const auto Operand = [&](unsigned Index) {
    return Call.getArgOperand(Index);
  };
  if (auto *Checked = dyn_cast<WithOverflowInst>(&Call))
    return withOverflow(At, *Checked);
  if (const auto *Extreme = dyn_cast<MinMaxIntrinsic>(&Call))
    return At.CreateSelect(
        At.CreateICmp(Extreme->getPredicate(), Operand(0), Operand(1)),
        Operand(0), Operand(1));
  if (const auto *Order = dyn_cast<CmpIntrinsic>(&Call)) {
    const auto Holds = [&](CmpInst::Predicate Test) {
      return At.CreateZExt(At.CreateICmp(Test, Operand(0), Operand(1)), Result);
    };
    return At.CreateSub(Holds(Order->getGTPredicate()),
                        Holds(Order->getLTPredicate()));
  }
  const bool IsWhole =
      Result->isIntegerTy() && isPowerOf2_32(Result->getIntegerBitWidth());
  switch (const Intrinsic::ID Id = Call.getIntrinsicID()) {
  case Intrinsic::abs:
    return At.CreateSelect(At.CreateIsNeg(Operand(0)), At.CreateNeg(Operand(0)),
                           Operand(0));
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return saturate(At, Operand(0), Result, Id == Intrinsic::fptosi_sat);
  case Intrinsic::bswap:
  case Intrinsic::bitreverse:
    return IsWhole
               ? reverseGroups(At, Operand(0), Id == Intrinsic::bswap ? 8 : 1)
               : nullptr;
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return IsWhole ? funnelShift(At, Call, Id == Intrinsic::fshl) : nullptr;
  case Intrinsic::minnum:
  case Intrinsic::minimumnum:
    return callOpenCL(At, "fmin", Result, {Operand(0), Operand(1)});
  case Intrinsic::maxnum:
  case Intrinsic::maximumnum:
    return callOpenCL(At, "fmax", Result, {Operand(0), Operand(1)});
  case Intrinsic::copysign:
    return callOpenCL(At, "copysign", Result, {Operand(0), Operand(1)});
  case Intrinsic::ptrmask: {
    Value *Address = At.CreatePtrToInt(Operand(0), At.getInt64Ty());
    return At.CreatePtrAdd(
        Operand(0), At.CreateSub(At.CreateAnd(Address, Operand(1)), Address));
  }
  default:
    return nullptr;
  }
}

/// Null if it can stay.
inline Value *expand(IRBuilder<> &At, Instruction &Step) {
  const SyncScope::ID Device =
      Step.getContext().getOrInsertSyncScopeID("device");
  if (Step.isAtomic())
    setAtomicSyncScopeID(&Step, Device);
  if (auto *Call = dyn_cast<IntrinsicInst>(&Step))
    return expandIntrinsic(At, *Call);
  // It gives four words, of which 32 lanes fill the first.
  if (calleeOf(Step) == "opencl.sub_group_ballot")
    return At.CreateExtractElement(
        callOpenCL(At, "sub_group_ballot",
                   FixedVectorType::get(Step.getType(), 4),
                   {Step.getOperand(0)}),
        uint64_t{0});
  if (StringRef Name = calleeOf(Step); Name.consume_front("opencl."))
    return callOpenCL(At, Name.split('.').first, Step.getType(),
                      SmallVector<Value *>(cast<CallInst>(Step).args()));
  if (auto *Load = dyn_cast<LoadInst>(&Step); Load && Load->isAtomic())
    return At.CreateAtomicRMW(AtomicRMWInst::Or, Load->getPointerOperand(),
                              Constant::getNullValue(Load->getType()), {},
                              Load->getOrdering(), Device);
  if (auto *Store = dyn_cast<StoreInst>(&Step); Store && Store->isAtomic())
    return At.CreateAtomicRMW(AtomicRMWInst::Xchg, Store->getPointerOperand(),
                              Store->getValueOperand(), {},
                              Store->getOrdering(), Device);
  if (isa<FenceInst>(Step)) {
    // SPIR-V's numbers for the device, and for all memory in sequential order.
    constexpr unsigned Scope = 1;
    constexpr unsigned Semantics = 0x310;
    return callOpenCL(At, "__spirv_MemoryBarrier", At.getVoidTy(),
                      {At.getInt32(Scope), At.getInt32(Semantics)});
  }
  if (Step.getOpcode() == Instruction::FRem)
    return callOpenCL(At, "fmod", Step.getType(),
                      {Step.getOperand(0), Step.getOperand(1)});
  // SPIR-V's pointers have types. Counting in bytes gives them all the same.
  if (auto *Address = dyn_cast<GetElementPtrInst>(&Step))
    return At.CreatePtrAdd(Address->getPointerOperand(),
                           emitGEPOffset(&At, Step.getDataLayout(), Address));
  return isa<FreezeInst>(Step) ? Step.getOperand(0) : nullptr;
}

/// llc fails on a choice between structs, such as the results of two
/// compare-and-swaps. This makes a choice for each field.
inline void splitChoices(Function &Kernel) {
  std::vector<Instruction *> Work = allIn(Kernel);
  while (!Work.empty()) {
    Instruction *Whole = Work.back();
    Work.pop_back();
    if (!isa<PHINode, SelectInst>(Whole) || !Whole->getType()->isStructTy())
      continue;
    auto *Choice = dyn_cast<PHINode>(Whole);
    IRBuilder<> After(&**Whole->getInsertionPointAfterDef());
    Value *Rebuilt = PoisonValue::get(Whole->getType());
    for (const auto [Field, Own] : enumerate(Whole->getType()->subtypes())) {
      Instruction *Part = Work.emplace_back(Whole->clone());
      Part->mutateType(Own);
      Part->insertBefore(Whole->getIterator());
      // All edges from one block must bring the same value.
      DenseMap<std::pair<Instruction *, Value *>, Value *> Taken;
      for (Use &Given : drop_begin(Part->operands(), Choice ? 0 : 1)) {
        Instruction *Place =
            Choice ? Choice->getIncomingBlock(Given.getOperandNo())
                         ->getTerminator()
                   : Part;
        Value *&Found = Taken[{Place, Given}];
        if (!Found)
          Found = IRBuilder<>(Place).CreateExtractValue(Given, Field);
        Given = Found;
      }
      Rebuilt = After.CreateInsertValue(Rebuilt, Part, Field);
    }
    replace(Whole, Rebuilt);
  }
}

inline void expandMemoryCalls(Function &Kernel) {
  for (MemIntrinsic *Call : allIn<MemIntrinsic>(Kernel))
    expandMemoryCall(*Call);
}

inline void expandOperations(Function &Kernel) {
  for (Instruction *Step : allIn(Kernel)) {
    IRBuilder<> At(Step);
    if (Value *Expanded = expand(At, *Step)) {
      if (!Step->use_empty())
        Step->replaceAllUsesWith(Expanded);
      Step->eraseFromParent();
    }
  }
}

} // namespace spirv

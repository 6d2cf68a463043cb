// SPIR-V's integers have 8, 16, 32 or 64 bits. Any other of up to 128 becomes
// two words, in which the unused bits are zero.
#pragma once

#include "common.h"

#include <llvm/ADT/PostOrderIterator.h>

namespace spirv {

inline bool isOddInteger(const Type *Given) {
  return Given->isIntegerTy() &&
         !is_contained({1U, 8U, 16U, 32U, 64U}, Given->getIntegerBitWidth());
}

inline bool hasOddInteger(const Instruction &Step) {
  return isOddInteger(Step.getType()) ||
         any_of(Step.operand_values(), [](const Value *Next) {
           return isOddInteger(Next->getType());
         });
}

class IntegerSplitter {
public:
  explicit IntegerSplitter(Function &Kernel)
      : Kernel(Kernel), At(Kernel.getContext()), Word(At.getInt64Ty()),
        Zero(At.getInt64(0)) {}

  /// False if there is an operation that it cannot split.
  bool run() {
    std::vector<Instruction *> Steps;
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&Kernel))
      for (Instruction &Step : *Block)
        if (hasOddInteger(Step))
          Steps.push_back(&Step);
    for (Instruction *Step : Steps) {
      At.SetInsertPoint(Step);
      if (bits(Step) > 128 ||
          (Step->getNumOperands() && bits(Step->getOperand(0)) > 128))
        return false;
      const std::optional<Pair> Result = split(*Step);
      if (!Result)
        return false;
      if (isOddInteger(Step->getType()))
        Pairs[Step] =
            isa<PHINode>(Step) ? *Result : masked(*Result, bits(Step));
      else if (!Step->use_empty())
        Step->replaceAllUsesWith(At.CreateTrunc(Result->Low, Step->getType()));
    }
    for (Instruction *Step : Steps)
      if (auto *Choice = dyn_cast<PHINode>(Step))
        for (const auto [Given, From] :
             zip(Choice->incoming_values(), Choice->blocks())) {
          cast<PHINode>(Pairs[Step].Low)->addIncoming(get(Given).Low, From);
          cast<PHINode>(Pairs[Step].High)->addIncoming(get(Given).High, From);
        }
    for (Instruction *Step : Steps)
      Step->dropAllReferences();
    for (Instruction *Step : Steps)
      Step->eraseFromParent();
    return true;
  }

private:
  struct Pair {
    Value *Low, *High;
  };

  static unsigned bits(const Value *Of) {
    return Of->getType()->getScalarSizeInBits();
  }

  Pair constant(const APInt &Number) {
    const APInt Wide = Number.zext(128);
    return {At.getInt(Wide.trunc(64)), At.getInt(Wide.extractBits(64, 64))};
  }

  Pair masked(Pair Given, unsigned Bits) {
    const Pair Mask = constant(APInt::getAllOnes(Bits));
    return {At.CreateAnd(Given.Low, Mask.Low),
            At.CreateAnd(Given.High, Mask.High)};
  }

  Pair get(Value *Given, bool IsSigned = false) {
    Pair Parts = {Zero, Zero};
    if (const auto *Number = dyn_cast<ConstantInt>(Given))
      Parts = constant(Number->getValue());
    else if (!isOddInteger(Given->getType()))
      Parts.Low = At.CreateZExt(Given, Word);
    else if (!isa<UndefValue>(Given))
      Parts = Pairs.at(Given);
    if (!IsSigned)
      return Parts;
    const auto Extend = [&](Value *Part, unsigned Unused) {
      return At.CreateAShr(At.CreateShl(Part, Unused), Unused);
    };
    if (bits(Given) > 64)
      return {Parts.Low, Extend(Parts.High, 128 - bits(Given))};
    Value *Low = Extend(Parts.Low, 64 - bits(Given));
    return {Low, At.CreateAShr(Low, 63)};
  }

  Pair choose(Value *Condition, Pair Yes, Pair No) {
    return {At.CreateSelect(Condition, Yes.Low, No.Low),
            At.CreateSelect(Condition, Yes.High, No.High)};
  }

  Pair shift(Instruction::BinaryOps Kind, Pair Given, Value *Count) {
    Value *Within = At.CreateAnd(Count, 63);
    Value *Rest = At.CreateXor(Within, 63);
    Value *IsFar = At.CreateICmpNE(At.CreateAnd(Count, 64), Zero);
    if (Kind == Instruction::Shl) {
      Value *Low = At.CreateShl(Given.Low, Within);
      Value *Carried = At.CreateLShr(At.CreateLShr(Given.Low, 1), Rest);
      return choose(
          IsFar, {Zero, Low},
          {Low, At.CreateOr(At.CreateShl(Given.High, Within), Carried)});
    }
    Value *High = At.CreateBinOp(Kind, Given.High, Within);
    Value *Carried = At.CreateShl(At.CreateShl(Given.High, 1), Rest);
    Value *Fill =
        Kind == Instruction::AShr ? At.CreateAShr(Given.High, 63) : Zero;
    return choose(
        IsFar, {High, Fill},
        {At.CreateOr(At.CreateLShr(Given.Low, Within), Carried), High});
  }

  std::optional<Pair> compute(BinaryOperator &Step) {
    const Instruction::BinaryOps Kind = Step.getOpcode();
    const bool IsSigned = is_contained(
        {Instruction::AShr, Instruction::SDiv, Instruction::SRem}, Kind);
    const Pair A = get(Step.getOperand(0), IsSigned);
    const Pair B = get(Step.getOperand(1), IsSigned);
    if (Step.isShift())
      return shift(Kind, A, B.Low);
    Value *Low = At.CreateBinOp(Kind, A.Low, B.Low);
    if (bits(&Step) < 64)
      return Pair{Low, Zero};
    if (Step.isIntDivRem())
      return std::nullopt;
    if (Kind == Instruction::Mul)
      return Pair{Low,
                  At.CreateAdd(callOpenCL(At, "mul_hi", Word, {A.Low, B.Low}),
                               At.CreateAdd(At.CreateMul(A.Low, B.High),
                                            At.CreateMul(A.High, B.Low)))};
    Value *High = At.CreateBinOp(Kind, A.High, B.High);
    if (Step.isBitwiseLogicOp())
      return Pair{Low, High};
    Value *Carry = Kind == Instruction::Add ? At.CreateICmpULT(Low, A.Low)
                                            : At.CreateICmpULT(A.Low, B.Low);
    return Pair{Low, At.CreateBinOp(Kind, High, At.CreateZExt(Carry, Word))};
  }

  Value *compare(ICmpInst &Step) {
    const Pair A = get(Step.getOperand(0), Step.isSigned());
    const Pair B = get(Step.getOperand(1), Step.isSigned());
    return At.CreateSelect(
        At.CreateICmpEQ(A.High, B.High),
        At.CreateICmp(Step.getUnsignedPredicate(), A.Low, B.Low),
        At.CreateICmp(Step.getPredicate(), A.High, B.High));
  }

  /// Loads or stores, in the widest pieces that are aligned.
  Pair access(Instruction &Step) {
    const uint64_t Size =
        divideCeil(getLoadStoreType(&Step)->getIntegerBitWidth(), 8);
    Pair Parts =
        isa<StoreInst>(Step) ? get(Step.getOperand(0)) : Pair{Zero, Zero};
    uint64_t Width =
        std::min<uint64_t>(getLoadStoreAlignment(&Step).value(), 8);
    for (uint64_t Offset = 0; Offset < Size; Offset += Width) {
      Width = std::min(Width, bit_floor(Size - Offset));
      Type *Piece = At.getIntNTy(Width * 8);
      Value *Address = At.CreatePtrAdd(getLoadStorePointerOperand(&Step),
                                       At.getInt64(Offset));
      Value *&Part = Offset < 8 ? Parts.Low : Parts.High;
      if (isa<StoreInst>(Step))
        At.CreateStore(
            At.CreateTrunc(At.CreateLShr(Part, Offset % 8 * 8), Piece), Address,
            Step.isVolatile());
      else
        Part = At.CreateOr(
            Part, At.CreateShl(At.CreateZExt(At.CreateLoad(Piece, Address,
                                                           Step.isVolatile()),
                                             Word),
                               Offset % 8 * 8));
    }
    return Parts;
  }

  std::optional<Pair> split(Instruction &Step) {
    if (auto *Binary = dyn_cast<BinaryOperator>(&Step))
      return compute(*Binary);
    if (auto *Comparison = dyn_cast<ICmpInst>(&Step))
      return Pair{compare(*Comparison), Zero};
    if (isa<ZExtInst, SExtInst, TruncInst>(Step))
      return get(Step.getOperand(0), isa<SExtInst>(Step));
    if (isa<LoadInst, StoreInst>(Step))
      return access(Step);
    if (isa<SelectInst>(Step))
      return choose(Step.getOperand(0), get(Step.getOperand(1)),
                    get(Step.getOperand(2)));
    if (isa<PHINode>(Step))
      return Pair{At.CreatePHI(Word, 2), At.CreatePHI(Word, 2)};
    return std::nullopt;
  }

  Function &Kernel;
  IRBuilder<> At;
  Type *Word;
  Value *Zero;
  DenseMap<Value *, Pair> Pairs;
};

} // namespace spirv

#include "Lanes.h"

#include "clang/AST/Expr.h"

namespace decuda::races {
using namespace clang;

/// Defined for all operands, since idle threads compute too.
static int64_t compute(BinaryOperatorKind Operator, int64_t Left,
                       int64_t Right) {
  const auto A = static_cast<uint64_t>(Left);
  const auto B = static_cast<uint64_t>(Right);
  switch (Operator) {
  case BO_Add:
    return static_cast<int64_t>(A + B);
  case BO_Sub:
    return static_cast<int64_t>(A - B);
  case BO_Mul:
    return static_cast<int64_t>(A * B);
  case BO_Div:
    return Right > 0 ? Left / Right : 0;
  case BO_Rem:
    return Right > 0 ? Left % Right : 0;
  case BO_Shl:
    return static_cast<int64_t>(A << (B % 64));
  case BO_Shr:
    return Left >> (B % 64);
  case BO_And:
    return Left & Right;
  case BO_Or:
    return Left | Right;
  case BO_Xor:
    return Left ^ Right;
  case BO_LT:
    return Left < Right;
  case BO_GT:
    return Left > Right;
  case BO_LE:
    return Left <= Right;
  case BO_GE:
    return Left >= Right;
  case BO_EQ:
    return Left == Right;
  case BO_NE:
    return Left != Right;
  case BO_LAnd:
    return Left && Right;
  case BO_LOr:
    return Left || Right;
  default:
    return Right;
  }
}

Threads Lanes::whereTrue() const {
  Threads Found;
  if (isUniform())
    return Same || Base ? ~Found : Found;
  for (unsigned Thread = 0; Thread < count(); ++Thread)
    Found[Thread] = (*this)[Thread] || Base;
  return Found;
}

Lanes Lanes::atMost(Trust Limit) const {
  Lanes Result = *this;
  Result.Source = std::max(Source, Limit);
  return Result;
}

Lanes Lanes::wrapped(unsigned Bits, bool IsSigned) const {
  if (Bits >= 64 || Base)
    return *this;
  const auto Cut = [&](int64_t Value) -> int64_t {
    return IsSigned ? llvm::SignExtend64(Value, Bits)
                    : Value & ((int64_t{1} << Bits) - 1);
  };
  if (isUniform()) {
    Lanes Result = *this;
    Result.Same = Cut(Same);
    return Result;
  }
  if (llvm::all_of(*Each, [&](int64_t Value) { return Cut(Value) == Value; }))
    return *this;
  Lanes Result = of(count(), Source,
                    [&](unsigned Thread) { return Cut((*Each)[Thread]); });
  Result.DiffersInWarp |= Source == Trust::Data && DiffersInWarp;
  return Result;
}

Lanes combine(BinaryOperatorKind Operator, const Lanes &Left,
              const Lanes &Right) {
  const Trust Source = std::max(Left.Source, Right.Source);
  Lanes Result =
      Left.isUniform() && Right.isUniform()
          ? Lanes(compute(Operator, Left[0], Right[0]), Source)
          : Lanes::of(std::max(Left.count(), Right.count()), Source,
                      [&](unsigned Thread) {
                        return compute(Operator, Left[Thread], Right[Thread]);
                      });
  Result.MayDiffer = Left.MayDiffer || Right.MayDiffer;
  if (Source == Trust::Data)
    Result.DiffersInWarp = Left.DiffersInWarp || Right.DiffersInWarp;
  if (!BinaryOperator::isComparisonOp(Operator) &&
      !BinaryOperator::isLogicalOp(Operator) && !(Left.Base && Right.Base))
    Result.Base = Left.Base ? Left.Base : Right.Base;
  return Result;
}

Lanes choose(const Threads &Chosen, unsigned Count, const Lanes &First,
             const Lanes &Other) {
  Lanes Result = Lanes::of(Count, std::max(First.Source, Other.Source),
                           [&](unsigned Thread) {
                             return (Chosen[Thread] ? First : Other)[Thread];
                           });
  // An address has one base, so one that needs two is no longer followed.
  if (!First.Base || !Other.Base || First.Base == Other.Base)
    Result.Base = First.Base ? First.Base : Other.Base;
  return Result;
}

} // namespace decuda::races

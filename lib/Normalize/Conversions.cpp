// cvt, between integers, floats and small floats.

#include "Instruction.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"

namespace decuda::ptx {
namespace {

/// As the names of CUDA's conversions have it.
std::string nameInIntrinsics(Type As) {
  if (As.What == Type::Float)
    return As.spelling();
  return std::string(As.What == Type::Signed || As.Bits < 32 ? "" : "u") +
         (As.Bits == 64 ? "ll" : "int");
}

std::string intrinsicConversion(Type To, Type From, const std::string &Rounding,
                                const std::string &Value) {
  return "__" + nameInIntrinsics(From) + '2' + nameInIntrinsics(To) + '_' +
         Rounding + '(' + Value + ')';
}

/// Value has the type From, which has at least 32 bits.
std::string clampedTo(Type To, Type From, std::string Value) {
  const auto Highest = [](Type As) {
    return llvm::maxUIntN(As.Bits - (As.What == Type::Signed ? 1 : 0));
  };
  if (Highest(To) < Highest(From))
    Value =
        "::min(" + Value + ", " + From.cast(std::to_string(Highest(To))) + ')';
  if (From.What == Type::Signed &&
      (To.What != Type::Signed || To.Bits < From.Bits))
    Value = "::max(" + Value + ", " +
            From.cast(To.What == Type::Signed
                          ? std::to_string(llvm::minIntN(To.Bits))
                          : "0") +
            ')';
  return To.cast(Value);
}

/// Empty if there is no such conversion.
std::string toInteger(Instruction &Next, Type To, Type From,
                      const std::string &Value) {
  const bool Saturates = Next.Code.take("sat");
  if (From.isInteger())
    return Saturates ? clampedTo(To, From.Bits < 32 ? S32 : From, Value)
                     : To.cast(Value);
  const std::string Rounding = Next.takeRounding("i");
  if (Rounding.empty())
    return "";
  const std::string Whole = intrinsicConversion(To, From, Rounding, Value);
  return To.Bits < 32 ? clampedTo(To, S32, Whole) : Whole;
}

std::string toFloat(Instruction &Next, Type To, Type From,
                    const std::string &Value) {
  if (const std::string Rounding = Next.takeRounding("i"); !Rounding.empty()) {
    if (To != From)
      return "";
    const auto Name = llvm::StringSwitch<std::string>(Rounding)
                          .Case("rn", "rint")
                          .Case("rz", "trunc")
                          .Case("rd", "floor")
                          .Default("ceil");
    return (To == F32 ? Name + 'f' : "::" + Name) + '(' + Value + ')';
  }
  const std::string Rounding = Next.takeRounding();
  if (To == From)
    return Value;
  if (Rounding.empty() || Rounding == "rn" || From.Bits < To.Bits)
    return To.cast(Value);
  return intrinsicConversion(To, From, Rounding, Value);
}

bool toSmallFloat(Instruction &Next, Type To, Type From) {
  if (From != F32 || Next.takeRounding() != "rn")
    return false;
  const std::string First = narrowed(To, Next.argument(1, F32));
  Next.write(To, To.Bits == 16
                     ? First
                     : pairOf(narrowed(To, Next.argument(2, F32)), First));
  return true;
}

} // namespace

bool translateConversion(Instruction &Next) {
  if (Next.Code.take("tf32")) {
    Next.write(U32, "__ptx_to_tf32(" + Next.argument(1, F32) + ')');
    return Next.Code.take("rna") && Next.Code.take("f32");
  }
  const std::optional<Type> To = Next.Code.takeType();
  const std::optional<Type> Given = Next.Code.takeType();
  if (!To || !Given || *To == Pred || *Given == Pred ||
      (Given->isSmallFloat() && Given->Bits == 32))
    return false;
  if (To->isSmallFloat())
    return toSmallFloat(Next, *To, *Given);
  const Type From = Given->isSmallFloat() ? F32 : *Given;
  const bool Flushes = Next.Code.take("ftz");
  std::string Value = Given->isSmallFloat()
                          ? widened(*Given, Next.argument(1, *Given))
                          : Next.read(1, From);
  if (Flushes && From == F32)
    Value = "__ptx_ftz(" + Value + ')';
  Value = To->isInteger() ? toInteger(Next, *To, From, Value)
                          : toFloat(Next, *To, From, Value);
  if (Value.empty())
    return false;
  if (*To == F32 && Flushes && From == F64)
    Value = "__ptx_ftz(" + Value + ')';
  if (*To == F32 && Next.Code.take("sat"))
    Value = "__saturatef(" + Value + ')';
  Next.write(*To, Value);
  return true;
}

} // namespace decuda::ptx

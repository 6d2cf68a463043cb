#include "Constants.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/bit.h"

#include <array>
#include <charconv>
#include <cmath>

namespace decuda::ptx {
namespace {

std::string specialRegister(llvm::StringRef Word) {
  const auto [Name, Axis] = Word.split('.');
  const llvm::StringRef Triple = llvm::StringSwitch<llvm::StringRef>(Name)
                                     .Case("%tid", "threadIdx")
                                     .Case("%ntid", "blockDim")
                                     .Case("%ctaid", "blockIdx")
                                     .Case("%nctaid", "gridDim")
                                     .Default("");
  if (!Triple.empty() && llvm::is_contained({"x", "y", "z"}, Axis))
    return (Triple + "." + Axis).str();
  return llvm::StringSwitch<std::string>(Word)
      .Case("%laneid", "__ptx_laneid()")
      .Case("%warpid", "__ptx_warpid()")
      .Case("%lanemask_eq", "__ptx_lanemask_eq()")
      .Case("%lanemask_lt", "__ptx_lanemask_lt()")
      .Case("%lanemask_le", "__ptx_lanemask_le()")
      .Case("%lanemask_ge", "~__ptx_lanemask_lt()")
      .Case("%lanemask_gt", "~__ptx_lanemask_le()")
      .Case("%clock", "unsigned(clock())")
      .Case("%clock64", "clock64()")
      .Case("WARP_SZ", "32u")
      .Default("");
}

std::string integerText(int64_t Value, bool IsHex, Type As) {
  if (As.What == Type::Predicate)
    return Value != 0 ? "true" : "false";
  const bool IsSigned = As.What == Type::Signed;
  const uint64_t Bits = Value & llvm::maskTrailingOnes<uint64_t>(As.Bits);
  const bool IsNegative = IsSigned && (Bits >> (As.Bits - 1)) != 0;
  const std::string Digits =
      IsHex || Value < 0 ? "0x" + llvm::utohexstr(Bits, /*LowerCase=*/true)
                         : std::to_string(Bits);
  if (IsNegative || As.Bits < 32)
    return As.cast(Value < 0 && Value > INT32_MIN ? std::to_string(Value)
                                                  : Digits + "u");
  return Digits + (IsSigned ? "" : "u") + (As.Bits == 64 ? "ll" : "");
}

template <class Real> std::string floatText(Real Value) {
  constexpr bool IsSingle = std::is_same_v<Real, float>;
  if (!std::isfinite(Value)) {
    if constexpr (IsSingle)
      return "__uint_as_float(" +
             integerText(llvm::bit_cast<uint32_t>(Value), true, U32) + ")";
    else
      return "__longlong_as_double(" +
             integerText(llvm::bit_cast<int64_t>(Value), true, U64) + ")";
  }
  std::array<char, 32> Buffer{};
  std::string Text(Buffer.data(),
                   std::to_chars(Buffer.begin(), Buffer.end(), Value).ptr);
  if (Text.find_first_of(".e") == std::string::npos)
    Text += ".0";
  Text += IsSingle ? "f" : "";
  return std::signbit(Value) ? '(' + Text + ')' : Text;
}

/// 0f3F800000 and 0d3FF0000000000000 give a number by its bits.
std::string realText(llvm::StringRef Word, Type As) {
  uint64_t Bits = 0;
  double Value = 0;
  const bool IsSingle = Word.size() == 10 && Word.starts_with_insensitive("0f");
  if (IsSingle || (Word.size() == 18 && Word.starts_with_insensitive("0d"))) {
    if (Word.substr(2).getAsInteger(16, Bits))
      return "";
    if (As.What != Type::Float)
      return integerText(static_cast<int64_t>(Bits), true, As);
    Value = IsSingle ? llvm::bit_cast<float>(static_cast<uint32_t>(Bits))
                     : llvm::bit_cast<double>(Bits);
  } else if (As.What != Type::Float ||
             Word.ltrim('-').find_first_of("0123456789.") != 0 ||
             Word.getAsDouble(Value)) {
    return "";
  }
  return As.Bits == 32 ? floatText(static_cast<float>(Value))
                       : floatText(Value);
}

} // namespace

std::optional<int64_t> integerValue(llvm::StringRef Word) {
  const bool IsNegative = Word.consume_front("-");
  Word.consume_back("U");
  uint64_t Value = 0;
  if (Word.getAsInteger(0, Value))
    return std::nullopt;
  return static_cast<int64_t>(IsNegative ? 0 - Value : Value);
}

std::string constantText(llvm::StringRef Word, Type As) {
  if (const std::string Special = specialRegister(Word); !Special.empty()) {
    if (!As.isInteger())
      return "";
    return As.spelling() == "unsigned" ? Special : As.cast(Special);
  }
  if (const std::optional<int64_t> Value = integerValue(Word);
      Value && As.What != Type::Float)
    return integerText(*Value, Word.contains_insensitive('x'), As);
  return realText(Word, As);
}

} // namespace decuda::ptx

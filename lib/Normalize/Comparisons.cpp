// setp, set, testp and slct.

#include "Instruction.h"

#include "llvm/ADT/StringSwitch.h"

namespace decuda::ptx {
namespace {

std::string comparand(Instruction &Next, size_t Index, Type As, bool Flushes) {
  if (As.isSmallFloat())
    return widened(As, Next.argument(Index, As));
  return Flushes ? "__ptx_ftz(" + Next.argument(Index, As) + ')'
                 : Next.read(Index, As);
}

/// A name that ends in u also holds if an operand is not a number.
std::string comparison(Instruction &Next, Type As) {
  const std::string Name = Next.Code.takeOneOf(
      {"eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs", "equ", "neu",
       "ltu", "leu", "gtu", "geu", "num", "nan"});
  const llvm::StringRef Formula =
      llvm::StringSwitch<llvm::StringRef>(Name)
          .Case("eq", "A == B")
          .Case("ne", As.isInteger() ? "A != B" : "A < B || A > B")
          .Cases({"lt", "lo"}, "A < B")
          .Cases({"le", "ls"}, "A <= B")
          .Cases({"gt", "hi"}, "A > B")
          .Cases({"ge", "hs"}, "A >= B")
          .Case("equ", "!(A < B || A > B)")
          .Case("neu", "A != B")
          .Case("ltu", "!(A >= B)")
          .Case("leu", "!(A > B)")
          .Case("gtu", "!(A <= B)")
          .Case("geu", "!(A < B)")
          .Case("num", "A < B || A >= B")
          .Case("nan", "!(A < B || A >= B)")
          .Default("");
  const bool Flushes = As == F32 && Next.Code.take("ftz");
  std::string Text;
  for (const char Letter : Formula)
    if (Letter == 'A' || Letter == 'B')
      Text += comparand(Next, Letter == 'A' ? 1 : 2, As, Flushes);
    else
      Text += Letter;
  return Text;
}

bool setByComparison(Instruction &Next) {
  const std::optional<Type> Result =
      Next.Code.base() == "set" ? Next.Code.takeType() : Pred;
  const std::optional<Type> As = Next.Code.takeType();
  if (!Result || !As || Result->isSmallFloat() ||
      (As->isSmallFloat() && As->Bits == 32))
    return false;
  std::string Holds = comparison(Next, *As);
  if (Holds.empty())
    return false;
  const std::string Join =
      llvm::StringSwitch<std::string>(Next.Code.takeOneOf({"and", "or", "xor"}))
          .Case("and", " && ")
          .Case("or", " || ")
          .Case("xor", " != ")
          .Default("");
  std::string Other = Join.empty() ? "" : Next.read(3, Pred);
  const auto Joined = [&](const std::string &Value) {
    return Join.empty() ? Value : '(' + Value + ')' + Join + Other;
  };
  if (*Result != Pred) {
    Next.write(*Result, Joined(Holds) + (*Result == F32 ? " ? 1.0f : 0.0f"
                                                        : " ? ~0u : 0u"));
  } else if (Next.has(0, Operand::WithPredicate)) {
    const std::vector<std::string> Both = Next.words(0, Operand::WithPredicate);
    Holds = Next.Out.temporary("bool", "holds", Holds);
    if (!Join.empty())
      Other = Next.Out.temporary("bool", "other", Other);
    Next.Out.write(Both[0], Pred, Joined(Holds));
    Next.Out.write(Both[1], Pred, Joined('!' + Holds));
  } else {
    Next.write(Pred, Joined(Holds));
  }
  return true;
}

bool testClass(Instruction &Next) {
  const std::optional<Type> As = Next.Code.takeType();
  const llvm::StringRef Test =
      llvm::StringSwitch<llvm::StringRef>(
          Next.Code.takeOneOf({"finite", "infinite", "number", "notanumber"}))
          .Case("finite", "::isfinite(")
          .Case("infinite", "::isinf(")
          .Case("number", "!::isnan(")
          .Case("notanumber", "::isnan(")
          .Default("");
  if (!As || As->What != Type::Float || Test.empty())
    return false;
  Next.write(Pred, Test.str() + Next.argument(1, *As) + ')');
  return true;
}

bool selectBySign(Instruction &Next) {
  const std::optional<Type> As = Next.Code.takeType();
  const std::optional<Type> Sign = Next.Code.takeType();
  if (!As || !Sign || (*Sign != S32 && *Sign != F32))
    return false;
  Next.Out.noteChoice();
  std::string Text = comparand(Next, 3, *Sign, Next.Code.take("ftz"));
  Text += " >= 0 ? " + Next.read(1, *As);
  Next.write(*As, Text + " : " + Next.read(2, *As));
  return true;
}

} // namespace

bool translateComparison(Instruction &Next) {
  if (Next.Code.base() == "testp")
    return testClass(Next);
  return Next.Code.base() == "slct" ? selectBySign(Next)
                                    : setByComparison(Next);
}

} // namespace decuda::ptx

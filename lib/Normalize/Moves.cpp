// mov, selp and cvta, which leave a value's bits as they are.

#include "Instruction.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::ptx {
namespace {

/// The first of a vector's registers is the lowest part.
bool moveParts(Instruction &Next, Type Whole, bool Splits) {
  const std::vector<std::string> Parts =
      Next.words(Splits ? 0 : 1, Operand::Vector);
  if (Whole.What != Type::Untyped || (Parts.size() != 2 && Parts.size() != 4) ||
      Whole.Bits < 8 * Parts.size())
    return false;
  const Type Part{Type::Unsigned,
                  static_cast<unsigned>(Whole.Bits / Parts.size())};
  const Type Wide = Whole.Bits == 64 ? U64 : U32;
  std::vector<std::string> Terms;
  for (const auto [Index, Word] : llvm::enumerate(Parts)) {
    const std::string Count = std::to_string(Index * Part.Bits);
    if (!Splits)
      Terms.push_back(Wide.cast(Next.Out.read(Word, Part)) +
                      (Index == 0 ? "" : " << " + Count));
    else if (Word != "_")
      Next.Out.write(
          Word, Part,
          Part.cast(Next.read(1, Whole) + (Index == 0 ? "" : " >> " + Count)));
  }
  if (!Splits)
    Next.write(Whole, llvm::join(Terms, " | "));
  return true;
}

bool convertAddress(Instruction &Next, Type As) {
  const bool IsFromGeneric = Next.Code.take("to");
  if (Next.Code.take("global"))
    Next.write(As, Next.read(1, As));
  else if (Next.Code.takeOneOf({"shared", "shared::cta"}).empty())
    return false;
  else if (IsFromGeneric)
    Next.write(As, "__cvta_generic_to_shared((const void *)" +
                       Next.Out.address(Next.word(1)) + ')');
  else
    Next.write(As,
               As.cast("__cvta_shared_to_generic(" + Next.read(1, As) + ')'));
  return true;
}

} // namespace

bool translateMove(Instruction &Next) {
  const std::optional<Type> Named = Next.Code.takeType();
  if (!Named)
    return false;
  if (Next.Code.base() == "cvta")
    return convertAddress(Next, *Named);
  if (Next.Code.base() == "mov" &&
      (Next.has(0, Operand::Vector) || Next.has(1, Operand::Vector)))
    return moveParts(Next, *Named, Next.has(0, Operand::Vector));
  const bool Selects = Next.Code.base() == "selp";
  const Type As = Next.moved(
      *Named, {Next.word(0), Next.word(1), Next.word(Selects ? 2 : 1)});
  std::string Value = Next.read(1, As);
  if (Selects) {
    Next.Out.noteChoice();
    Value = Next.read(3, Pred) + " ? " + Value + " : " + Next.read(2, As);
  }
  Next.write(As, Value, Next.Out.typeOf(Next.word(1)) == U32);
  return true;
}

} // namespace decuda::ptx

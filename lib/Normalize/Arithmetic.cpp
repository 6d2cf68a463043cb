// Fills in the formula of an arithmetic instruction.

#include "Formulas.h"
#include "Instruction.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::ptx {
namespace {

class Calculation {
public:
  Calculation(Instruction &Next, Type Own, llvm::StringRef Formula,
              std::string Rounding, bool Flushes, bool Saturates)
      : Next(Next), Own(Own), Formula(Formula), Rounding(std::move(Rounding)),
        Flushes(Flushes), Saturates(Saturates) {}

  std::string result() {
    if (Formula.contains('?'))
      Next.Out.noteChoice();
    if (!Own.isSmallFloat())
      return filled(false);
    const std::string Low = narrowed(Own, filled(false));
    return Own.Bits == 16 ? Low : pairOf(Low, narrowed(Own, filled(true)));
  }

private:
  std::string flushed(const std::string &Value) const {
    return Flushes ? "__ptx_ftz(" + Value + ')' : Value;
  }

  std::string operand(char How, size_t Index, bool IsUpper) {
    const Type Wide{Type::Unsigned, Own.Bits * 2};
    if (Own.isSmallFloat())
      return flushed(widened(Own, IsUpper ? Next.read(Index, U32) + " >> 16"
                                          : Next.argument(Index, Own)));
    switch (How) {
    case 'U':
      return Next.read(Index, Own.Bits == 64 ? U64 : U32);
    case 'X':
      return Wide.cast(Next.read(Index, Own));
    case 'W':
      return Next.read(Index, Wide);
    case 'N':
      return Next.read(Index, U32);
    case 'n':
      return Next.argument(Index, U32);
    default:
      return How == 't' || Flushes ? flushed(Next.argument(Index, Own))
                                   : Next.read(Index, Own);
    }
  }

  /// IsUpper chooses the second number of each pair.
  std::string filled(bool IsUpper) {
    std::string Text;
    llvm::StringRef Rest = Formula;
    while (Rest.contains('$')) {
      Text += Rest.split('$').first;
      Rest = Rest.split('$').second;
      if (Rest.consume_front("R")) {
        Text += Rounding;
      } else if (Rest.consume_front("I")) {
        Text += Next.Out.readCarry();
      } else if (Rest.consume_front("O")) {
        Text += Next.Out.writeCarry();
      } else {
        Text += operand(Rest[0], Rest[1] - '0', IsUpper);
        Rest = Rest.drop_front(2);
      }
    }
    Text = flushed(Text + Rest.str());
    return Saturates ? "__saturatef(" + Text + ')' : Text;
  }

  Instruction &Next;
  Type Own;
  llvm::StringRef Formula;
  std::string Rounding;
  bool Flushes;
  bool Saturates;
};

} // namespace

bool translateArithmetic(Instruction &Next) {
  const std::string Rounding = Next.takeRounding();
  const bool Flushes = Next.Code.take("ftz");
  const bool Saturates = Next.Code.take("sat");
  const std::string Rest = Next.Code.takeRest();
  llvm::SmallVector<llvm::StringRef> Parts(llvm::split(Rest, '.'));
  const auto Last =
      llvm::find_if(llvm::reverse(Parts), [](llvm::StringRef Part) {
        return Type::named(Part).has_value();
      });
  if (Last == Parts.rend())
    return false;
  const llvm::StringRef TypeName = *Last;
  const Type Own = Type::named(TypeName).value_or(U32);
  Parts.erase(std::prev(Last.base()));
  const bool IsSingle = Own == F32 || Own.isSmallFloat();
  if (Saturates && !IsSingle)
    Parts.emplace_back("sat");
  if (!Rounding.empty())
    Parts.emplace_back("rnd");
  const llvm::StringRef Formula = formulaFor(llvm::join(Parts, "."), TypeName);
  // A half's subnormal numbers are normal as floats.
  if (Formula.empty() || (Flushes && Own.What == Type::Half) ||
      (Own.isSmallFloat() && !Rounding.empty() && Rounding != "rn"))
    return false;
  Next.write(Own, Calculation(Next, Own, Formula, Rounding, Flushes && IsSingle,
                              Saturates && IsSingle)
                      .result());
  return true;
}

} // namespace decuda::ptx

#include "Instruction.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSwitch.h"

namespace decuda::ptx {

std::vector<std::string> Instruction::words(size_t Index, Operand::Form Shape,
                                            size_t Count) {
  Taken.insert(Index);
  const bool Fits =
      has(Index, Shape) ||
      (Count == 1 && Shape == Operand::Vector && has(Index, Operand::Single));
  if (Fits && (Count == 0 || From.Operands[Index].Words.size() == Count))
    return From.Operands[Index].Words;
  Out.fail("operand " + llvm::Twine(Index + 1) + " of the instruction '" +
           From.Name + "' is missing, or has another form than we know");
  return std::vector<std::string>(std::max<size_t>(Count, 1));
}

Type Instruction::moved(Type As, llvm::ArrayRef<std::string> Words) const {
  const Type Real{Type::Float, As.Bits};
  const auto IsReal = [&](llvm::StringRef Word) {
    return Out.typeOf(Word) == Real;
  };
  return As.What == Type::Untyped && llvm::all_of(Words, IsReal) ? Real : As;
}

std::string Instruction::takeRounding(llvm::StringRef Suffix) {
  for (const auto &[Own, Cudas] :
       {std::pair{"rn", "rn"}, {"rz", "rz"}, {"rm", "rd"}, {"rp", "ru"}})
    if (Code.take(Own + Suffix.str()))
      return Cudas;
  return "";
}

void Instruction::translate() {
  const auto Family =
      llvm::StringSwitch<bool (*)(Instruction &)>(Code.base())
          .Cases({"setp", "set", "testp", "slct"}, translateComparison)
          .Case("cvt", translateConversion)
          .Cases({"mov", "selp", "cvta"}, translateMove)
          .Cases({"ld", "ldu", "st", "atom", "red", "cp", "prefetch",
                  "prefetchu", "createpolicy"},
                 translateMemory)
          .Cases({"shfl", "vote", "activemask", "match", "redux", "bar",
                  "barrier", "membar", "fence", "trap", "nanosleep"},
                 translateCooperation)
          .Cases({"mma", "ldmatrix"}, translateMatrix)
          .Default(translateArithmetic);
  Out.guardBy(From.Guard);
  if (!Out.Problem.empty())
    return;
  // That says more than a complaint of its operands.
  if (!Family(*this) || !Code.isUsedUp())
    Out.Problem = "the instruction '" + From.Name + "' has no portable form";
  else if (llvm::any_of(llvm::seq(size()),
                        [&](size_t Index) { return !Taken.contains(Index); }))
    Out.fail("the instruction '" + From.Name +
             "' has more operands than we know");
}

static std::string formatName(Type Small) {
  return Small.What == Type::Half ? "f16" : "bf16";
}

std::string widened(Type Small, const std::string &Bits) {
  return "__ptx_from_" + formatName(Small) + '(' + Bits + ')';
}

std::string narrowed(Type Small, const std::string &Value) {
  return "__ptx_to_" + formatName(Small) + '(' + Value + ')';
}

std::string pairOf(const std::string &Low, const std::string &High) {
  return "__ptx_pair(" + Low + ", " + High + ')';
}

} // namespace decuda::ptx

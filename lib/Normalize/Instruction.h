// One PTX instruction on its way into a Block, and the families that know how.

#ifndef DECUDA_LIB_NORMALIZE_INSTRUCTION_H
#define DECUDA_LIB_NORMALIZE_INSTRUCTION_H

#include "Block.h"

namespace decuda::ptx {

class Instruction {
public:
  Instruction(const Statement &From, Block &Out)
      : Code(From.Name), Out(Out), From(From) {}

  size_t size() const { return From.Operands.size(); }
  bool has(size_t Index, Operand::Form Shape) const {
    return Index < size() && From.Operands[Index].Shape == Shape;
  }
  /// Those of an operand, which must have this shape and, if given, as many.
  /// If it has not, that is the block's problem, and the words are empty.
  std::vector<std::string> words(size_t Index, Operand::Form Shape,
                                 size_t Count = 0);
  std::string word(size_t Index) { return words(Index, Operand::Single)[0]; }

  std::string read(size_t Index, Type As) { return Out.read(word(Index), As); }
  std::string argument(size_t Index, Type As) {
    return Out.argument(word(Index), As);
  }
  void write(Type As, std::string Value, bool IsCopy = false) {
    Out.write(word(0), As, std::move(Value), IsCopy);
  }
  /// For an operand that only tunes the hardware.
  void ignore(size_t Index) { Taken.insert(Index); }
  /// Bits that are only moved are floats if all their registers hold floats.
  Type moved(Type As, llvm::ArrayRef<std::string> Words) const;
  /// The rounding mode as CUDA's intrinsics end, such as "ru"; empty if none.
  std::string takeRounding(llvm::StringRef Suffix = "");

  /// Translates it, or gives the block a problem that names it.
  void translate();

  Opcode Code;
  Block &Out;

private:
  const Statement &From;
  std::set<size_t> Taken;
};

/// A small float, from its bits to a float and back.
std::string widened(Type Small, const std::string &Bits);
std::string narrowed(Type Small, const std::string &Value);
std::string pairOf(const std::string &Low, const std::string &High);

/// Each is false, and has added nothing that counts, if the instruction is not
/// one that it knows.
bool translateArithmetic(Instruction &Next);
bool translateComparison(Instruction &Next);
bool translateConversion(Instruction &Next);
bool translateMove(Instruction &Next);
bool translateMemory(Instruction &Next);
bool translateCooperation(Instruction &Next);
bool translateMatrix(Instruction &Next);

/// The offset in shared memory that an operand such as [a+4] stands for.
std::string sharedOffset(Instruction &Next, size_t Index);
/// The call that fences a scope such as "cta".
std::string fenceFor(llvm::StringRef Scope);

} // namespace decuda::ptx

#endif

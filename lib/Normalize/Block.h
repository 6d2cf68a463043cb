// The C++ that one asm statement becomes, and its registers as C++ values.
//
// PTX reads all operands before it runs, and writes the outputs at its end.
// Most statements do one thing, so their operands can stand in place. The rest
// are translated a second time, with a variable for each operand.

#ifndef DECUDA_LIB_NORMALIZE_BLOCK_H
#define DECUDA_LIB_NORMALIZE_BLOCK_H

#include "AsmStatement.h"
#include "PtxSyntax.h"

#include "llvm/ADT/StringMap.h"

#include <deque>
#include <set>

namespace decuda::ptx {

/// The variable that stands for the flag of add.cc and its kin.
inline constexpr llvm::StringLiteral CarryName = "ptx_carry";

class Block {
public:
  Block(const AsmStatement &From, bool CopiesOperands);

  /// Takes a scope's brace, or a .reg directive. False for anything else.
  bool declare(const Statement &Directive);
  /// What is added from now on runs only if this predicate holds.
  void guardBy(llvm::StringRef Word);

  /// A value of exactly this type, which needs no parentheses.
  std::string read(llvm::StringRef Word, Type As);
  /// The same for a parameter of this type, which converts it by itself.
  std::string argument(llvm::StringRef Word, Type As);
  /// A pointer or an integer, whichever the program gave.
  std::string address(llvm::StringRef Word);
  /// Nothing for a number or an unknown name.
  std::optional<Type> typeOf(llvm::StringRef Word) const;

  /// IsCopy tells that the value is no result of arithmetic, so that the
  /// variable may be an enum.
  void write(llvm::StringRef Word, Type As, std::string Value,
             bool IsCopy = false);
  /// Adds a statement that changes memory or waits for other threads.
  void perform(const std::string &Call);
  /// Adds a statement that the operands may be evaluated after.
  void prepare(const std::string &Call);
  /// Evaluates Value here, and gives the name of a variable that holds it.
  std::string temporary(const std::string &Declared, llvm::StringRef Role,
                        const std::string &Value);
  /// Some of the operands that are read may not be evaluated.
  void noteChoice() { HasChoice = true; }
  /// What was just added has changed memory.
  void noteStore() { HasActed = true; }
  std::string readCarry();
  std::string writeCarry();

  /// Keeps the first problem. The text is for a caller that needs a value.
  std::string fail(const llvm::Twine &Message);

  /// Whether the operands cannot stand in place.
  bool needsCopies() const;
  /// Each is a statement without its semicolon.
  std::vector<std::string> lines();

  const bool IsVolatile;
  std::string Problem;
  /// It takes the carry of an earlier statement.
  bool InheritsCarry = false;
  bool ReadsCarry = false;
  bool SetsCarry = false;

private:
  struct Register {
    std::string Name;
    Type Holds;
    /// Null if the variable is ours, and its type exactly that of Holds.
    const Binding *Operand = nullptr;
    bool IsPrimary = true;
    bool HoldsCopy = false;
    unsigned Uses = 0;
  };

  void bind(const Binding &Operand, bool CopiesOperands);
  std::string freshName(llvm::StringRef Wanted);
  Register &addLocal(llvm::StringRef Wanted, Type Holds);
  Register *find(llvm::StringRef Word) const;
  Register *use(llvm::StringRef Word, Type As);
  std::string value(llvm::StringRef Word, Type As, bool IsArgument);

  std::deque<Register> Registers;
  std::vector<llvm::StringMap<Register *>> Scopes{1};
  std::set<std::string> Names{CarryName.str()};
  std::vector<std::string> Declarations;
  std::vector<std::string> Body;
  /// Each output, with the variable that holds its value until the end.
  std::vector<std::pair<Register, const Register *>> Outputs;
  std::string Guard;
  bool HasActed = false;
  bool HasChoice = false;
  bool HasLateUse = false;
};

} // namespace decuda::ptx

#endif

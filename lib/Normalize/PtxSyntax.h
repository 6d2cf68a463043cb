// PTX as far as its syntax goes: statements, opcodes, operands and types.

#ifndef DECUDA_LIB_NORMALIZE_PTXSYNTAX_H
#define DECUDA_LIB_NORMALIZE_PTXSYNTAX_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <vector>

namespace decuda::ptx {

struct Type {
  enum Class : std::uint8_t {
    Untyped,
    Unsigned,
    Signed,
    Float,
    Half,
    BFloat,
    Predicate
  };

  Class What = Unsigned;
  /// Of both numbers, for a pair such as f16x2.
  unsigned Bits = 32;

  /// From a name such as "u32".
  static std::optional<Type> named(llvm::StringRef Name);

  bool isInteger() const { return What <= Signed; }
  bool isSmallFloat() const { return What == Half || What == BFloat; }
  /// The C++ type of a variable that holds one. Small floats are their bits.
  std::string spelling() const;
  std::string cast(llvm::StringRef Value) const;
  bool operator==(const Type &) const = default;
};

inline constexpr Type U16{Type::Unsigned, 16}, U32{Type::Unsigned, 32},
    U64{Type::Unsigned, 64}, S32{Type::Signed, 32}, F32{Type::Float, 32},
    F64{Type::Float, 64}, Pred{Type::Predicate, 1};

struct Operand {
  /// As in "a", "{a, b}", "a|p" and "[a+4]".
  enum Form : std::uint8_t { Single, Vector, WithPredicate, Address };

  Form Shape = Single;
  /// Registers and numbers. There is at least one.
  std::vector<std::string> Words;
};

/// The parts of a name such as ld.global.u32. A translation takes those that it
/// knows, in any order, and one that is left makes the instruction unknown.
class Opcode {
public:
  explicit Opcode(llvm::StringRef Name);

  const std::string &base() const { return Base; }
  bool take(llvm::StringRef Part);
  /// The one that is there, or "".
  std::string takeOneOf(llvm::ArrayRef<llvm::StringRef> Choices);
  /// The first part that names a type, or "".
  std::string takeTypeName();
  std::optional<Type> takeType() { return Type::named(takeTypeName()); }
  void dropIfStartsWith(llvm::StringRef Prefix);
  /// The base with all that is left, which counts as taken then.
  std::string takeRest();
  bool isUsedUp() const { return Parts.empty(); }

private:
  std::string Base;
  std::vector<std::string> Parts;
};

struct Statement {
  /// An opcode, a directive such as ".reg.u32", "{" or "}".
  std::string Name;
  /// Such as "p" or "!p"; empty if the statement always runs.
  std::string Guard;
  std::vector<Operand> Operands;
};

/// Code is the text of an asm statement, in which %0 is an operand.
llvm::Expected<std::vector<Statement>> parseStatements(llvm::StringRef Code);

} // namespace decuda::ptx

#endif

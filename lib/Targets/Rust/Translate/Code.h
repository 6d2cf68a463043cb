// A Rust expression as text, with what is needed to build larger ones.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_CODE_H
#define DECUDA_TARGETS_RUST_TRANSLATE_CODE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"

#include <cstdint>
#include <string>

namespace clang {
class FieldDecl;
class ValueDecl;
} // namespace clang

namespace decuda::rust {

/// How tightly an expression holds together, from least to most.
enum class Level : std::uint8_t {
  Assignment,
  /// Ends in braces, which a statement or a condition would misread.
  Block,
  Or,
  And,
  Comparison,
  BitOr,
  BitXor,
  BitAnd,
  Shift,
  Sum,
  Product,
  Cast,
  Unary,
  Postfix,
};

struct Phrase {
  std::string Text;
  Level Binds = Level::Postfix;

  /// In parentheses if it binds less tightly than Needed.
  std::string at(Level Needed) const;
  explicit operator bool() const { return !Text.empty(); }
};

/// The outermost operator of an expression, and its operands.
struct Operation {
  std::string Left, Operator, Right;
};

struct Code {
  Code() = default;
  Code(const llvm::Twine &Text, Level Binds = Level::Postfix)
      : Exact{Text.str(), Binds} {}
  explicit Code(Phrase Exact) : Exact(std::move(Exact)) {}

  /// It has the type of the C++ expression wherever it stands.
  Phrase Exact;
  /// A plainer form, if any, for where the context gives the type: a literal
  /// without its suffix, or a pointer that is left to coercion.
  Phrase Inferred;
  bool IsLiteral = false;
  /// Only for arithmetic.
  Operation Operands;
  /// For a string that holds no NUL, and a pointer to its start: the `&CStr`.
  std::string CString;
  /// The statements that stand for it when its result is not used, if simpler.
  std::string Discarded;
  /// A value whose text still names the place that it is read from.
  bool IsLoaded = false;

  /// It names memory, and not a temporary.
  bool IsPlace = false;
  /// It is reached through a pointer to const.
  bool IsReadOnly = false;
  /// It is reached through a raw pointer, which the borrow checker leaves
  /// alone.
  bool IsBehindPointer = false;
  /// It is part of a `static mut`, to which there should be no reference.
  bool IsStatic = false;
  /// The local variable that it is part of.
  const clang::ValueDecl *Root = nullptr;
  /// It is this bit-field, and its text names the bytes that hold that.
  const clang::FieldDecl *BitField = nullptr;
  /// Its address, if that is at hand; const if IsReadOnly.
  Phrase Pointer;
  /// For an array, likewise the address of its first element.
  Phrase Elements;
  /// The Rust reference that it is behind, which needs no `*` before a dot.
  Phrase Borrow;

  const std::string &text() const { return Exact.Text; }
  std::string at(Level Needed) const { return Exact.at(Needed); }
  const Phrase &plain() const { return Inferred ? Inferred : Exact; }
  /// As it stands before a dot or an index.
  std::string receiver() const;
};

/// A path into the support crate or Rust's own libraries, marked as one.
std::string library(const llvm::Twine &Path);
/// Rust from a mapping file, with each such path marked.
std::string withLibraryMarks(llvm::StringRef Written);

Code method(const Code &Object, const llvm::Twine &Name,
            const llvm::Twine &Arguments = "");
Code prefixed(llvm::StringRef Operator, const Code &Operand);
Phrase infix(const Phrase &Left, llvm::StringRef Operator, const Phrase &Right);
Code castTo(const Code &Value, const llvm::Twine &Type);
/// The place that a raw pointer points at.
Code pointee(const Code &Pointer, bool IsConst);
/// A field or an element, given what follows the whole's text.
Code partOf(const Code &Whole, const llvm::Twine &Selector);
/// Statements, each with its line end, and then a value.
Code after(llvm::StringRef Statements, const Code &Value);
Code choice(const Code &Condition, const Code &Then, const Code &Else);
/// A value or a place like Like, with other text.
Code withText(const Code &Like, Phrase Text);
/// Whether what stands between these needs no parentheses of its own.
bool standsAlone(llvm::StringRef Before, llvm::StringRef After);
/// The items with commas between.
std::string listOf(llvm::ArrayRef<std::string> Items);
std::string tupleOf(llvm::ArrayRef<std::string> Items);
std::string braced(const llvm::Twine &Statements);

} // namespace decuda::rust

#endif

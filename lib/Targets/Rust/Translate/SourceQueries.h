// Questions about C++ code whose answers decide the form of its Rust.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_SOURCEQUERIES_H
#define DECUDA_TARGETS_RUST_TRANSLATE_SOURCEQUERIES_H

#include "Translation.h"
#include "decuda/Frontend/Sides.h"

#include "clang/AST/ExprCXX.h"

namespace decuda::rust {

/// Whether it is that class of namespace std, or an instance of that template.
bool isStandard(clang::QualType Type, llvm::StringRef Name);

/// Whether a value of the type may have a raw pointer in it.
bool holdsPointer(clang::QualType Type, const Translation &Unit);

/// Whether it is a scoped enum that is a struct in Rust.
bool isScopedEnum(clang::QualType Type, const Translation &Unit);

/// Whether the Rust type is `Copy`.
bool isCopy(clang::QualType Type, const Translation &Unit);

/// Whether its class drops it by hand. Rust would drop a base first, and then
/// the members in their order; C++ does the reverse.
bool isDroppedByHand(const clang::FieldDecl &Field, const Translation &Unit);
bool isDroppedByHand(const clang::CXXRecordDecl &Class,
                     const clang::CXXBaseSpecifier &Base,
                     const Translation &Unit);

/// Whether it is a std::pair, and the order in which its parts end can be seen.
bool isPairThatEnds(const clang::NamedDecl &Entity, const Translation &Unit);

/// An array or a std::array, with all its dimensions as one.
struct ObjectArray {
  clang::QualType Element;
  uint64_t Count = 0;
};

/// Whether it is a std::array whose elements can be seen to end. That is an
/// `array::Backwards` wherever it stands.
bool isBackwardsArray(clang::QualType Type, const Translation &Unit);

/// Any other array, if the order in which its elements end can be seen. Rust
/// would drop the first one first; C++ does the reverse.
std::optional<ObjectArray> arrayThatEnds(clang::QualType Type,
                                         const Translation &Unit);

/// Whether the type, or the element of an array, is const.
bool isConst(clang::QualType Type, const clang::ASTContext &Context);

/// How a method gets its object.
enum class Receiver : std::uint8_t {
  None,
  /// As `&self` or `&mut self`, which promise that nothing else touches it.
  Reference,
  Pointer,
};

Receiver receiverOf(const clang::CXXMethodDecl &Method,
                    const Translation &Unit);

/// Whether a constructor keeps an address inside its object. Rust moves the
/// object afterwards.
bool keepsOwnAddress(const clang::CXXConstructorDecl &Constructor);

/// Whether a variable with static storage becomes a `const`.
bool isNamedConstant(const clang::VarDecl &Variable);

/// Whether Root, or a node below it, is a Node that passes the test.
template <typename Node>
bool contains(const clang::Stmt *Root,
              llvm::function_ref<bool(const Node &)> Test = nullptr) {
  bool Found = false;
  forEachNode(Root, [&](const clang::Stmt &Next) {
    const auto *Typed = llvm::dyn_cast<Node>(&Next);
    Found |= Typed && (!Test || Test(*Typed));
  });
  return Found;
}

/// The variable that Node names, under any parentheses and implicit casts.
const clang::VarDecl *variableIn(const clang::Expr *Node);

bool mentions(const clang::Stmt *Code, const clang::ValueDecl *Entity);

/// Whether "+", "-" or "*" may wrap, which plain Rust takes for an error.
bool mayWrap(const clang::BinaryOperator &Node,
             const clang::ASTContext &Context);

/// An assignment, "++" or "--".
bool isUpdate(const clang::Expr &Node);

/// Whether it may do more than read, so that it must not run twice.
bool changesState(const clang::Expr &Node);

/// Whether a part of it makes a pointer through which an object could change.
bool lendsMutably(const clang::Expr &Node);

/// The expression under the nodes that change nothing in Rust.
const clang::Expr &unwrapped(const clang::Expr &Node);

/// How a piece of code uses its local variables, other than by reading them.
struct LocalUses {
  explicit LocalUses(const clang::Stmt *Code = nullptr);

  bool mayChange(const clang::VarDecl *Variable) const {
    return Assigned.contains(Variable) || Escaped.contains(Variable);
  }

  llvm::DenseSet<const clang::VarDecl *> Assigned;
  /// A pointer or a reference to it is made.
  llvm::DenseSet<const clang::VarDecl *> Escaped;
  /// Its address is cast to that of a type with a larger alignment.
  llvm::DenseSet<const clang::VarDecl *> Realigned;
};

} // namespace decuda::rust

#endif

// What names memory, and how it is read, written and pointed to.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_PLACEWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_PLACEWRITER_H

#include "Writer.h"

namespace decuda::rust {

class PlaceWriter : Writer {
public:
  using Writer::Writer;

  // Places.cpp
  Code address(const Expr &Whole, bool AsConst);
  Code address(const Code &Place, bool AsConst);
  Code decay(const Code &Array, QualType Type);
  Code dereference(const Code &Pointer, QualType Pointee);
  Code element(const clang::ArraySubscriptExpr &Node);
  Code member(const clang::MemberExpr &Node);
  Code offset(const Code &Pointer, const Expr &Distance, bool IsBackward);
  Code load(const Code &Place, QualType Type);
  /// The place, in a form that the borrow checker does not follow if the
  /// other operands use the same variable.
  Code unborrowed(const Code &Place, const Expr &Node,
                  llvm::ArrayRef<const Expr *> Others);
  /// For a place that Rust makes a reference to. If IsSliced, it does so by
  /// itself, as for the index of a `Vec`.
  void lend(const Code &Place, bool IsSliced = false);
  /// For a place that is read or written, and not only named.
  void touch(const Code &Place);
  /// A Rust reference to it.
  Code borrow(const Expr &Node, bool IsConst);
  Text store(const Code &Place, QualType Type, const Code &Value);

  // BitFields.cpp
  Code loadBits(const Code &Place);
  Text storeBits(const Code &Place, const Code &Value);

  // Assignments.cpp
  struct Update {
    Text Steps;
    Code Place;
  };
  /// An assignment, "++" or "--". If IsUsed, Place may be named again.
  Update update(const Expr &Node, bool IsUsed, const Text &OldValue = "");
  Code updated(const Expr &Node, bool AsValue);
  using AddedWaits = decltype(&DeviceFunction::WaitsAround);
  /// The line that makes threads wait at Node; empty if they need not.
  Text addedWait(const Stmt &Node,
                 AddedWaits Among = &DeviceFunction::WaitsAround) const;

private:
  // Assignments.cpp
  Code settle(const Expr &Target, Text &Steps);
  /// "x += y" for a Value that is "x + y"; otherwise empty.
  Text asCompound(const Code &Place, const Code &Value, bool IsOrderFree);
  Text combine(const clang::CompoundAssignOperator &Node, const Code &Place);
  Text commit(const Expr &Node, const Code &Place, QualType Type,
              const Code &Value);
  Text step(const clang::UnaryOperator &Node, const Code &Place);
};

} // namespace decuda::rust

#endif

// Infers address spaces. OpenCL C 1.2 has no generic pointer, so two pointers
// that meet must be of one space. A function is solved once; what its signature
// leaves open, each call decides, and gets its own copy of the function.
//
// In `int *next(int *p) { return p + 1; }` the parameter and the result are one
// unknown. `q = next(tile)`, of a shared array, then makes `q` __local.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_FLOW_H
#define DECUDA_TARGETS_OPENCL_DEVICE_FLOW_H

#include "PointerLayout.h"

#include "llvm/ADT/SmallVector.h"

namespace decuda::opencl {
class Program;

/// Unknowns, in the order of Spaces.
using Slots = llvm::SmallVector<unsigned, 4>;

class Flow {
public:
  Flow(Program &Whole, const clang::FunctionDecl &Function);

  /// Of the expression's type.
  Slots value(const clang::Expr &Node);
  /// Of a pointer to the expression.
  Slots address(const clang::Expr &Node);
  /// Of the type that PointerLayout gives the variable.
  Slots variable(const clang::VarDecl &Variable);
  /// The callee's signature at this call.
  Slots signatureAt(const clang::Expr &Call);

  /// The spaces where the signature has the given ones; global if nothing says.
  Spaces resolve(llvm::ArrayRef<unsigned> Wanted,
                 llvm::ArrayRef<AddressSpace> Given);

  struct Conflict {
    clang::SourceLocation Loc;
    AddressSpace One, Other;
  };

  /// Of `this`, the parameters and the result.
  Slots Signature;
  Slots This;
  Slots Result;
  std::vector<Conflict> Conflicts;
  /// A constructor keeps a pointer into the object that it makes.
  bool PointsToItself = false;

private:
  struct Unknown {
    unsigned Parent;
    std::optional<AddressSpace> Known;
  };

  unsigned root(unsigned Slot);
  Slots fresh(clang::QualType Type, std::optional<AddressSpace> Known = {});
  Slots fresh(unsigned Count, std::optional<AddressSpace> Known = {});
  Slots behind(AddressSpace Where, const Slots &Value);
  Slots slice(const Slots &Whole, const Part &Item);
  void unify(llvm::ArrayRef<unsigned> One, llvm::ArrayRef<unsigned> Other);
  void bind(const Slots &Target, clang::QualType Type,
            const clang::Expr &Value);

  void statement(const clang::Stmt *Node);
  void initializers(const clang::CXXConstructorDecl &Constructor);
  std::optional<Slots> pointerTo(const clang::Expr &Node);
  std::optional<Slots> namedPointer(const clang::DeclRefExpr &Node);
  Slots fieldPointer(Slots Object, const clang::FieldDecl &Field);
  Slots compute(const clang::Expr &Node);
  Slots converted(const clang::CastExpr &Cast, const Slots &From,
                  bool IsPointer);
  void traceInteger(const clang::Expr &Node, unsigned Pointer, unsigned Depth);
  Slots aggregate(const clang::Expr &Node,
                  llvm::ArrayRef<const clang::Expr *> Items);
  Slots call(const clang::Expr &Node);
  Slots foreignCall(const clang::Expr &Node, const CallParts &Call);

  Program &Whole;
  PointerLayout &Types;
  const clang::FunctionDecl &Function;
  clang::SourceLocation Here;
  std::vector<Unknown> Unknowns;
  llvm::DenseMap<const clang::Expr *, Slots> Values, Results, Calls;
  llvm::DenseMap<const clang::VarDecl *, Slots> Variables;
};

/// The field of the function's closure that holds the variable, or for null the
/// `this` of the function around; null if there is none.
const clang::FieldDecl *captureOf(const clang::FunctionDecl &Function,
                                  const clang::ValueDecl *Variable);

} // namespace decuda::opencl

#endif

// Infers address spaces. OpenCL C 1.2 has no generic pointer, so two pointers
// that meet must be of one space. A function is solved once; what its signature
// leaves open, each call decides, and gets its own copy of the function.
//
// In `int *next(int *p) { return p + 1; }` the parameter and the result are one
// unknown. `q = next(tile)`, of a shared array, then makes `q` __local.
//
// Where two spaces do meet, the function is solved again with the pointer that
// takes them as a generic one, to which others are converted.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_FLOW_H
#define DECUDA_TARGETS_OPENCL_DEVICE_FLOW_H

#include "PointerLayout.h"

#include "llvm/ADT/SmallVector.h"

#include <set>

namespace decuda::opencl {
class Program;

/// Unknowns, in the order of Spaces.
using Slots = llvm::SmallVector<unsigned, 4>;

class Flow {
public:
  static std::unique_ptr<Flow> solve(Program &Whole,
                                     const clang::FunctionDecl &Function);
  /// Each solution numbers its unknowns alike, so Generic can name some.
  Flow(Program &Whole, const clang::FunctionDecl &Function,
       std::set<unsigned> Generic);

  /// Of the expression's type.
  Slots value(const clang::Expr &Node);
  /// Of a pointer to the expression.
  Slots address(const clang::Expr &Node);
  /// Of the type that PointerLayout gives the variable.
  Slots variable(const clang::VarDecl &Variable);
  Slots variablePointer(const clang::VarDecl &Variable);
  /// Of a pointer to a base or a field of the function's own object.
  Slots partPointer(const Part &Member);
  Slots pointerInto(AddressSpace Where) { return fresh(1, Where); }
  /// The generic pointer that the expression, or its address, is converted to;
  /// empty if it is not.
  Slots widened(const clang::Expr &Node, bool IsAddress) const;
  /// The callee's signature at this call.
  Slots signatureAt(const clang::Expr &Call);

  /// The spaces where the signature has the given ones; global if nothing says.
  Spaces resolve(llvm::ArrayRef<unsigned> Wanted,
                 llvm::ArrayRef<AddressSpace> Given);

  /// For each slot of the signature, the first that is tied to it, and its
  /// space.
  std::vector<std::pair<size_t, std::optional<AddressSpace>>> summary();

  struct Conflict {
    clang::SourceLocation Loc;
    AddressSpace One, Other;
    /// The unknown that would end it by being generic.
    std::optional<unsigned> Remedy;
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
  bool isUntraced(unsigned Slot);
  Slots fresh(clang::QualType Type, std::optional<AddressSpace> Known = {});
  Slots fresh(unsigned Count, std::optional<AddressSpace> Known = {});
  Slots behind(AddressSpace Where, const Slots &Value);
  Slots slice(const Slots &Whole, const Part &Item);
  void unify(llvm::ArrayRef<unsigned> One, llvm::ArrayRef<unsigned> Other);
  /// As unify, for a value that flows into Target.
  void receive(const Slots &Target, const clang::Expr &Value,
               bool IsAddress = false);
  void bind(const Slots &Target, clang::QualType Type,
            const clang::Expr &Value);

  void statement(const clang::Stmt *Node);
  void initializers(const clang::CXXConstructorDecl &Constructor);
  std::optional<Slots> pointerTo(const clang::Expr &Node);
  std::optional<Slots> namedPointer(const clang::DeclRefExpr &Node);
  Slots fieldPointer(Slots Object, const clang::FieldDecl &Field);
  Slots meet(const clang::Expr &Node, const clang::Expr &First,
             const clang::Expr &Second);
  Slots compute(const clang::Expr &Node);
  Slots converted(const clang::CastExpr &Cast, const Slots &From,
                  bool IsPointer);
  void traceInteger(const clang::Expr &Node, unsigned Pointer, unsigned Depth);
  Slots aggregate(const clang::Expr &Node,
                  llvm::ArrayRef<const clang::Expr *> Items);
  Slots call(const clang::Expr &Node);
  /// New unknowns that are tied as the callee's are; none while it is unsolved.
  Slots signatureOf(const clang::FunctionDecl &Callee);
  void destroy(clang::QualType Type, const Slots &Pointer);
  Slots allocation(const clang::CXXNewExpr &Node);
  void deallocation(const clang::CXXDeleteExpr &Node);
  Slots foreignCall(const clang::Expr &Node, const CallParts &Call);

  Program &Whole;
  PointerLayout &Types;
  const clang::FunctionDecl &Function;
  clang::SourceLocation Here;
  std::set<unsigned> Generic;
  std::vector<Unknown> Unknowns;
  /// The pointers that are given a value.
  std::vector<unsigned> Receivers;
  /// Those that become generic ones, which may then be kept anywhere.
  std::vector<unsigned> Untraced;
  llvm::DenseMap<const clang::Expr *, Slots> Values, Results, Calls, Widened,
      WidenedAddresses;
  llvm::DenseMap<const clang::VarDecl *, Slots> Variables;
};

/// The field of the function's closure that holds the variable, or for null the
/// `this` of the function around; null if there is none.
const clang::FieldDecl *captureOf(const clang::FunctionDecl &Function,
                                  const clang::ValueDecl *Variable);

} // namespace decuda::opencl

#endif

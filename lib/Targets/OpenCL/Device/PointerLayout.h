// How C++ is laid out as C: which references become pointers, and where a type
// has pointers, each of which needs an address space.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_POINTERLAYOUT_H
#define DECUDA_TARGETS_OPENCL_DEVICE_POINTERLAYOUT_H

#include "clang/AST/ExprCXX.h"

#include "decuda/Lowering/Calls.h"
#include "decuda/Lowering/Instances.h"

namespace decuda::opencl {

enum class AddressSpace : std::uint8_t {
  Global,
  Local,
  Constant,
  Private,
  Generic
};

/// One for each pointer that a type has or leads to: a pointer comes before its
/// pointee's, and a struct has those of its bases and fields in order.
using Spaces = llvm::SmallVector<AddressSpace, 4>;

llvm::StringRef spaceName(AddressSpace Where);

/// A base or a field.
struct Part {
  clang::QualType Type;
  const clang::FieldDecl *Field = nullptr;
  unsigned FirstSlot = 0;
  unsigned Slots = 0;
  /// The spaces of a member that has no slots; global where it says nothing.
  Spaces Fixed;
};

class PointerLayout {
public:
  /// NeedsReferences tells the functions that have a barrier or a warp
  /// operation, and those that must take what others of their type take.
  explicit PointerLayout(
      std::function<bool(const clang::FunctionDecl &)> NeedsReferences)
      : NeedsReferences(std::move(NeedsReferences)) {}

  /// Makes generic, to this depth, the pointers in classes that have virtual
  /// functions. All flows are then out of date.
  void setGenericDepth(unsigned Depth) {
    GenericDepth = Depth;
    Parts.clear();
  }

  unsigned slotCount(clang::QualType Type);
  /// A struct that leads to itself, or has virtual functions, has no slots: all
  /// its pointers are in fixed spaces.
  std::vector<Part> partsOf(const clang::RecordDecl &Record);
  /// One for each value of a list for a struct or a union.
  std::vector<Part> partsSetBy(const clang::InitListExpr &List);
  Part partOf(const clang::FieldDecl &Field);
  Part partOf(const clang::CXXRecordDecl &Derived, clang::QualType Base);

  /// The type, without the reference if a copy does as well. That keeps
  /// min(a[i], b) from tying the address spaces of its arguments together.
  clang::QualType typeOf(const clang::ValueDecl &Variable);
  clang::QualType resultOf(const clang::FunctionDecl &Function);

private:
  bool leadsTo(clang::QualType Type, const clang::RecordDecl &Record,
               llvm::DenseSet<const clang::RecordDecl *> &Seen);
  bool passesOnCopy(const clang::FunctionDecl &Function);
  bool onlyReads(const clang::FunctionDecl &Function);
  bool onlyReads(const clang::Stmt &Node, const clang::FunctionDecl &Function);

  std::function<bool(const clang::FunctionDecl &)> NeedsReferences;
  llvm::DenseMap<const clang::RecordDecl *, std::vector<Part>> Parts;
  llvm::DenseMap<const clang::FunctionDecl *, bool> Readers, Passers;
  unsigned GenericDepth = 0;
};

/// Whether it is a default constructor or a destructor that does nothing.
bool doesNothing(const clang::CXXMethodDecl &Method);
/// The type's destructor, or that of its elements, if that does something.
const clang::CXXDestructorDecl *activeDestructor(clang::QualType Type);
/// A pointer or a reference to a function, which is a number in OpenCL C.
bool isFunctionNumber(clang::QualType Type);

} // namespace decuda::opencl

#endif

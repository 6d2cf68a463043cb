// Calls whose callee only the running program knows. Where a device has no
// pointers to code, each class and each function gets a number, and such a call
// chooses among those that the unit has.
//
// With `struct Disc : Shape` and `struct Box : Shape`, `shape->area()` has the
// candidates {Disc, Disc::area} and {Box, Box::area}.

#ifndef DECUDA_ANALYSIS_DISPATCH_H
#define DECUDA_ANALYSIS_DISPATCH_H

#include "clang/AST/ExprCXX.h"

namespace decuda {

struct Candidate {
  /// The object's class; null for a call through a pointer.
  const clang::CXXRecordDecl *Class = nullptr;
  const clang::FunctionDecl *Function = nullptr;
};

/// A function that is named, and not called there.
struct FunctionValue {
  const clang::Expr *Node = nullptr;
  const clang::FunctionDecl *Function = nullptr;
  /// The variable with static storage that it initialises, if any.
  const clang::VarDecl *Holder = nullptr;
};

/// What the indirect calls of a unit's device code can lead to.
struct CallTargets {
  /// For a virtual call, a `delete`, or a call through a pointer.
  std::vector<Candidate> candidatesOf(const clang::Expr &Call) const;
  /// Adds the functions whose address is taken in Root.
  void addValuesIn(const clang::Stmt *Root, const clang::VarDecl *Holder);

  /// Those that have a virtual function for the device.
  std::vector<const clang::CXXRecordDecl *> Classes;
  std::vector<FunctionValue> Functions;
};

/// The method that a call or a `delete` names, if the object's class decides
/// which one runs; otherwise null.
const clang::CXXMethodDecl *virtualCallee(const clang::Expr &Call);
/// The class that the object of such a call is known to have at least.
const clang::CXXRecordDecl &staticClassOf(const clang::Expr &Call);
/// The type of the function that is called through a pointer; else null.
const clang::FunctionProtoType *pointedCallee(const clang::Expr &Call);
bool isIndirect(const clang::Expr &Call);

/// What runs for Method in an object of the class.
const clang::CXXMethodDecl *overriderIn(const clang::CXXRecordDecl &Class,
                                        const clang::CXXMethodDecl &Method);
/// The class and its bases that have virtual functions, up to the first one.
std::vector<const clang::CXXRecordDecl *>
lineageOf(const clang::CXXRecordDecl &Class);
/// Whether an object has one pointer to a vtable, which its first bases share.
bool hasPlainLineage(const clang::CXXRecordDecl &Class);
bool hasDeviceVirtuals(const clang::CXXRecordDecl &Class);
/// Whether device code may have made an object of just this class.
bool mayHaveObjects(const clang::CXXRecordDecl &Class);

/// Null if the type's objects, or an array's elements, need none.
const clang::CXXDestructorDecl *destructorOf(clang::QualType Type);

/// Stands for a class or a function in every unit. It has 31 bits, and is not
/// 0.
uint32_t numberOf(const clang::NamedDecl &Entity);

} // namespace decuda

#endif

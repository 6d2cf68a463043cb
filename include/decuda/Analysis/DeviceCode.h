// The functions that run on the device, what they call, and where their
// threads wait for each other.

#ifndef DECUDA_ANALYSIS_DEVICECODE_H
#define DECUDA_ANALYSIS_DEVICECODE_H

#include "decuda/Analysis/Model.h"

#include "clang/AST/Attr.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace decuda {

struct DeviceCall {
  const clang::Expr *Node = nullptr;
  /// Null for a call through a pointer.
  const clang::FunctionDecl *Callee = nullptr;

  /// Whether the callee is written, and is not marked for the device.
  bool isToHost() const {
    return Callee && Callee->isUserProvided() &&
           !Callee->hasAttr<clang::CUDADeviceAttr>();
  }
};

/// A definition or a template instance. The flags cover its callees too.
struct DeviceFunction {
  std::vector<DeviceCall> Calls;
  /// The stores before and after which threads must wait for each other, and
  /// the statements before which they must, though the code does not say so.
  llvm::MapVector<const clang::Stmt *, Team> WaitsAround, WaitsBefore;
  Team Waits = Team::None;
  bool UsesWarps = false;
  /// It can tell the threads of a block apart.
  bool UsesThreadIdentity = false;
  bool CallsOtherUnit = false;
  /// It has an assertion or a trap.
  bool MayFail = false;
  bool IsReachedByKernel = false;
};

class DeviceCode {
public:
  DeviceCode(const ParsedUnit &Unit, const Model &Found);

  const DeviceFunction *find(const clang::FunctionDecl *Function) const;
  /// The CUDA name that a call or a reference resolves to, if any.
  const NameUse *cudaName(const clang::Expr &Node) const;
  /// Who has to make this call together, be it CUDA's or the project's.
  Team waitsAt(const DeviceCall &Call) const;
  bool mayFail(const DeviceCall &Call) const;
  /// The definitions that Function leads to, itself included.
  llvm::SetVector<const clang::FunctionDecl *>
  reachedFrom(const clang::FunctionDecl &Function) const;

  /// By definition.
  llvm::MapVector<const clang::FunctionDecl *, DeviceFunction> Functions;

private:
  void add(const clang::FunctionDecl &Function);
  bool inheritFromCallees(DeviceFunction &Caller) const;

  const ParsedUnit &Unit;
  std::vector<Race> Races;
  llvm::DenseMap<clang::SourceLocation, const NameUse *> Names;
  /// The instances of a template share their places, and may call different
  /// functions there.
  llvm::DenseMap<const clang::Expr *, const NameUse *> Callees;
};

/// Calls Visit for Root and all below it, but not inside lambdas.
void forEachNode(const clang::Stmt *Root,
                 llvm::function_ref<void(const clang::Stmt &)> Visit);

/// Whether an `if` is around the call, or a `return` before it.
bool mayBeSkipped(const clang::Expr &Call, const clang::FunctionDecl &Function);

/// The definition as it is written: of a template, the pattern.
const clang::FunctionDecl &
writtenDefinition(const clang::FunctionDecl &Function);

} // namespace decuda

#endif

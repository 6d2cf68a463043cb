// The functions that run on the device, what they call, and where their
// threads wait for each other.

#ifndef DECUDA_ANALYSIS_DEVICECODE_H
#define DECUDA_ANALYSIS_DEVICECODE_H

#include "decuda/Analysis/Dispatch.h"
#include "decuda/Analysis/Model.h"

#include "clang/AST/Attr.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace decuda {

struct DeviceCall {
  const clang::Expr *Node = nullptr;
  /// Null for a call through a pointer to a member.
  const clang::FunctionDecl *Callee = nullptr;
  /// Node does not name the callee, which is a destructor, an allocator, or one
  /// candidate of an indirect call. For a member's destructor, Node is null.
  bool IsImplied = false;

  /// Whether the callee is written, and is not marked for the device.
  bool isToHost() const {
    return Callee && !IsImplied && Callee->isUserProvided() &&
           !Callee->hasAttr<clang::CUDADeviceAttr>();
  }
};

/// A definition or a template instance. The flags cover its callees too.
struct DeviceFunction {
  std::vector<DeviceCall> Calls;
  std::vector<const clang::Expr *> IndirectCalls;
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
  /// No kernel of this unit needs to reach it, but one of another may.
  bool MayServeOtherUnit = false;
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
  /// Whether the call can lead back to the function that makes it.
  bool recurses(const DeviceCall &Call,
                const clang::FunctionDecl &Caller) const;
  /// Whether a kernel of this unit or of another may reach it.
  bool mayRun(const clang::FunctionDecl &Function) const;

  CallTargets Targets;
  /// By definition.
  llvm::MapVector<const clang::FunctionDecl *, DeviceFunction> Functions;

private:
  void add(const clang::FunctionDecl &Function);
  void addCallsAt(const clang::Stmt &Node, DeviceFunction &Caller);
  void addCandidates();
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

/// Likewise for a function's body, and for a constructor's initialisers.
void forEachNodeOf(const clang::FunctionDecl &Function,
                   llvm::function_ref<void(const clang::Stmt &)> Visit);

/// Whether it is the language's own operator new or delete, and takes no place.
bool isOnDeviceHeap(const clang::FunctionDecl &Allocator);

/// Whether an `if` is around the call, or a `return` before it.
bool mayBeSkipped(const clang::Expr &Call, const clang::FunctionDecl &Function);

/// The definition as it is written: of a template, the pattern.
const clang::FunctionDecl &
writtenDefinition(const clang::FunctionDecl &Function);

} // namespace decuda

#endif

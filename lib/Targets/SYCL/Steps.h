// The steps that are particular to SYCL.

#ifndef DECUDA_LIB_TARGETS_SYCL_STEPS_H
#define DECUDA_LIB_TARGETS_SYCL_STEPS_H

#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Analysis/Matching.h"
#include "decuda/Targets/Emitter.h"

namespace decuda::sycl {

/// Facts that may depend on other units.
/// The function, or one that it calls, needs sub-groups of 32.
Fact usesWarps(const clang::FunctionDecl &Function);
/// It, or one that it calls, has a barrier or warp operation.
Fact waits(const clang::FunctionDecl &Function);
/// Some launch that leads to the function may flatten its blocks.
Fact runsFlat(const clang::FunctionDecl &Function);
/// A kernel that is launched, or named, at this place needs sub-groups of 32.
Fact launchesWarps(Site At);

/// Links the facts of a place to those of a kernel that is started there.
void noteLaunch(Emitter &Out, Site At, const clang::FunctionDecl &Kernel);
/// Adds the edit that Make gives for each answer to launchesWarps.
void addForEitherLaunch(Emitter &Out, Site At, Change Base,
                        llvm::function_ref<Edit(bool Warps)> Make);

void describeCalls(Emitter &Out, const DeviceCode &Code);
void dropRestrictAtBarriers(Emitter &Out, const DeviceCode &Code);
void rewriteLaunches(Emitter &Out);
void matchKernelPointers(Emitter &Out, Matchers &Traversal);
void matchThreadIndices(Emitter &Out, Matchers &Traversal);
void matchLinkage(Emitter &Out, Matchers &Traversal);
void matchSharedMembers(Emitter &Out, Matchers &Traversal);
void rewriteVariables(Emitter &Out);
void rewriteIndirectCalls(Emitter &Out, const DeviceCode &Code);
/// Returns the functions that wait and are template arguments.
std::vector<const clang::FunctionDecl *>
keepFunctionArguments(Emitter &Out, const DeviceCode &Code);
void rewriteRecursion(Emitter &Out, const DeviceCode &Code);
/// For `new`, `delete` and static variables.
void rewriteStorage(Emitter &Out, const DeviceCode &Code);
/// Says that a SYCL kernel cannot do What.
void refuse(Emitter &Out, clang::SourceLocation Loc, const std::string &What,
            std::string Hint);
void checkDeviceCode(Emitter &Out, const DeviceCode &Code);

} // namespace decuda::sycl

#endif

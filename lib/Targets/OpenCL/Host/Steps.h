// The steps that rewrite the host code.
#ifndef DECUDA_TARGETS_OPENCL_HOST_STEPS_H
#define DECUDA_TARGETS_OPENCL_HOST_STEPS_H

#include "DeviceText.h"

namespace decuda::opencl {
class Program;

/// Leaves a stub for each kernel, and the captures of each device lambda.
/// What is device code to one includer of a header may be host code to this.
void keepHostFunctions(Emitter &Out, const DeviceText &Device);
void removeDeviceCode(Emitter &Out, const DeviceText &Device);
void noteUnusedCode(Emitter &Out, const DeviceText &Device,
                    const Program &Whole);
void rewriteVariables(Emitter &Out, const DeviceText &Device);
void numberFunctions(Emitter &Out);
void rewriteLaunches(Emitter &Out);

/// The body of a kernel's stub, which is one statement.
std::string enqueueCall(Emitter &Out, const clang::FunctionDecl &Written);
/// What stands for a device lambda, up to the "(" before its captures.
std::string closureCall(Emitter &Out, const clang::CXXRecordDecl &Closure,
                        bool IsCallable);
/// The variables and the instances of templates, as the runtime is told them.
std::vector<std::string> describeProgram(Emitter &Out, Program &Whole);
std::string epilogue(const Emitter &Out, const KernelFile &Kernels,
                     llvm::ArrayRef<std::string> Entries);

} // namespace decuda::opencl

#endif

// AMD's OpenCL takes no SPIR-V, only code objects. This gives a kernel AMD's
// address spaces, and OpenCL's built-in functions from ROCm's device libraries.
#pragma once

#include "address_spaces.h"

#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/AMDGPUAddrSpace.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/SourceMgr.h>

namespace spirv {

/// Global and local memory have the same numbers. Only variables are private.
inline void renumberAddressSpaces(Function &Kernel) {
  LLVMContext &Context = Kernel.getContext();
  PointerType *Anywhere = PointerType::get(Context, Generic);
  PointerType *Flat = PointerType::get(Context, AMDGPUAS::FLAT_ADDRESS);
  for (Instruction &Step : instructions(Kernel)) {
    retypeConstants(Step, Anywhere, Flat);
    if (isa<AllocaInst>(Step))
      Step.mutateType(PointerType::get(Context, AMDGPUAS::PRIVATE_ADDRESS));
    else if (Step.getType() == Anywhere)
      Step.mutateType(Flat);
  }
}

inline void adoptAmdConventions(Function &Kernel) {
  renumberAddressSpaces(Kernel);
  const SyncScope::ID Device =
      Kernel.getContext().getOrInsertSyncScopeID("agent");
  for (Instruction *Step : allIn(Kernel)) {
    if (Step->isAtomic())
      setAtomicSyncScopeID(Step, Device);
    if (auto *Call = dyn_cast<CallInst>(Step))
      Call->setCallingConv(CallingConv::C);
    if (calleeOf(*Step).contains("__spirv_MemoryBarrier")) {
      IRBuilder<>(Step).CreateFence(AtomicOrdering::SequentiallyConsistent,
                                    Device);
      Step->eraseFromParent();
    }
  }
  for (Function &Next : *Kernel.getParent())
    Next.setCallingConv(CallingConv::C);
  Kernel.setCallingConv(CallingConv::AMDGPU_KERNEL);
  for (const Parameter Next : {Shared, Meetings})
    Kernel.addParamAttr(Next, Attribute::getWithAlignment(
                                  Kernel.getContext(), Align(LeastAlignment)));
  Kernel.addFnAttr("amdgpu-flat-work-group-size", "1,1024");
  Kernel.addFnAttr("uniform-work-group-size", "true");
  Kernel.getParent()->addModuleFlag(Module::Error, "amdhsa_code_object_version",
                                    500);
}

/// The settings are those of CUDA's defaults, and of the GPU's own wavefronts.
inline void linkDeviceLibraries(Function &Kernel, StringRef Folder,
                                StringRef Gpu) {
  Module &Code = *Kernel.getParent();
  const std::string Names[] = {"opencl",
                               "ocml",
                               "ockl",
                               ("oclc_isa_version_" + Gpu.drop_front(3)).str(),
                               "oclc_abi_version_500",
                               Gpu.starts_with("gfx1")
                                   ? "oclc_wavefrontsize64_off"
                                   : "oclc_wavefrontsize64_on",
                               "oclc_finite_only_off",
                               "oclc_unsafe_math_off",
                               "oclc_daz_opt_off",
                               "oclc_correctly_rounded_sqrt_on"};
  for (const std::string &Name : Names) {
    const std::string File = (Folder + "/" + Name + ".bc").str();
    // Newer releases have done away with some settings.
    if (&Name >= std::end(Names) - 2 && !sys::fs::exists(File))
      continue;
    SMDiagnostic Failure;
    std::unique_ptr<Module> Library =
        getLazyIRFileModule(File, Failure, Code.getContext());
    if (!Library)
      ExitOnError("no device library for " + Gpu.str() + ": ")(
          createFileError(File, createStringError(Failure.getMessage())));
    Library->setDataLayout(Code.getDataLayout());
    Linker::linkModules(Code, std::move(Library), Linker::LinkOnlyNeeded);
  }
  for (GlobalValue &Next : Code.global_values())
    if (&Next != &Kernel && !Next.isDeclaration())
      Next.setLinkage(GlobalValue::InternalLinkage);
}

} // namespace spirv

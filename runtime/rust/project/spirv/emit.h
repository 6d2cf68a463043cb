// Compiles a lowered kernel to what a driver takes.
#pragma once

#include "amd.h"

#include <llvm-c/Target.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/Program.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace spirv {

/// The names of a kernel's variants. The one for any driver has none, and one
/// for AMD has its GPU's. The support crate's backend/opencl/variant.rs
/// chooses.
constexpr StringLiteral WithSubGroups = "sub-groups";
constexpr StringLiteral ForPocl = "pocl";

struct Kernel {
  Function *Body;
  std::string Name, Variant;
  uint64_t SharedBytes = 0;
  bool HasMeetings = false;
  /// Why it cannot run, or else its SPIR-V or code object.
  std::string Problem, Code;

  Kernel copy(StringRef NewVariant) const {
    ValueToValueMapTy Copies;
    return {CloneFunction(Body, Copies), Name, NewVariant.str()};
  }
};

struct Settings {
  /// The folders of LLVM's programs and of ROCm's device libraries.
  std::string Programs, DeviceLibraries;
  std::vector<std::string> AmdGpus;
  std::string Output;
};

/// A kernel in a module of its own. llc runs apart, so that a kernel that it
/// gives up on fails alone.
class Emitter {
public:
  Emitter(Kernel &Next, const Settings &Given)
      : Next(Next), Given(Given),
        Stem((Given.Output + "." + StringRef(Next.Name).take_back(100) +
              Next.Variant)
                 .str()) {
    ValueToValueMapTy Copies;
    Code =
        CloneModule(*Next.Body->getParent(), Copies,
                    [&](const GlobalValue *Part) { return Part == Next.Body; });
    Body = cast<Function>(Copies[Next.Body]);
    if (Function *Namesake = Code->getFunction(Next.Name))
      Namesake->setName("");
    Body->setName(Next.Name);
    for (NamedMDNode &Note : make_early_inc_range(Code->named_metadata()))
      Code->eraseNamedMetadata(&Note);
  }

  void emitSpirv() {
    LLVMInitializeSPIRVTargetInfo();
    LLVMInitializeSPIRVTarget();
    LLVMInitializeSPIRVTargetMC();
    setTarget("spirv64", "spirv64v1.4-unknown-unknown", "");
    if (verifyModule(*Code, &errs())) {
      Next.Problem = "it keeps pointers in a way that cannot be retargeted";
      return;
    }
    runPasses(
        *Code,
        "function(infer-address-spaces,instsimplify,early-cse,adce),globaldce",
        Machine.get());
    compareAddresses(*Body);
    if (Next.Variant == WithSubGroups)
      Body->setMetadata(
          "intel_reqd_sub_group_size",
          MDNode::get(Code->getContext(),
                      ConstantAsMetadata::get(
                          IRBuilder<>(Code->getContext()).getInt32(32))));
    if (run("llc", {"-O0", "-filetype=obj"}, writeCode(), Stem + ".spv"))
      readResult(Stem + ".spv");
  }

  void emitForAmd() {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    setTarget("amdgcn", "amdgcn-amd-amdhsa", Next.Variant.c_str());
    adoptAmdConventions(*Body);
    runPasses(*Code, "globaldce");
    linkDeviceLibraries(*Body, Given.DeviceLibraries, Next.Variant);
    runPasses(*Code, "default<O3>", Machine.get());
    if (run("llc", {"-mcpu=" + Next.Variant, "-filetype=obj"}, writeCode(),
            Stem + ".o") &&
        run("ld.lld", {"-shared", "--no-undefined"}, Stem + ".o", Stem + ".co"))
      readResult(Stem + ".co");
  }

private:
  void setTarget(const char *Family, const char *Name, const char *Processor) {
    Machine.reset(LLVMCreateTargetMachine(
        LLVMGetTargetFromName(Family), Name, Processor, "",
        LLVMCodeGenLevelDefault, LLVMRelocDefault, LLVMCodeModelDefault));
    Code->setTargetTriple(Triple(Name));
    LLVMTargetDataRef Layout = LLVMCreateTargetDataLayout(Machine.get());
    LLVMSetModuleDataLayout(wrap(Code.get()), Layout);
    LLVMDisposeTargetData(Layout);
  }

  std::string writeCode() const {
    const std::string File = Stem + ".ll";
    Check(writeToOutput(File, [&](raw_ostream &Out) {
      Out << *Code;
      return Error::success();
    }));
    return File;
  }

  bool run(StringRef Name, ArrayRef<StringRef> Options, const std::string &From,
           StringRef To) {
    const std::string Program = (Given.Programs + "/" + Name).str();
    SmallVector<StringRef> Words = {Program, From, "-o", To};
    append_range(Words, Options);
    if (sys::ExecuteAndWait(Program, Words) != 0)
      Next.Problem = Program + " fails on " + From;
    return Next.Problem.empty();
  }

  void readResult(const Twine &File) {
    Next.Code =
        Check(errorOrToExpected(MemoryBuffer::getFile(File)))->getBuffer();
  }

  Kernel &Next;
  const Settings &Given;
  const std::string Stem;
  const ExitOnError Check{"cannot compile the kernels: "};
  std::unique_ptr<Module> Code;
  Function *Body;
  std::unique_ptr<LLVMOpaqueTargetMachine, void (*)(LLVMTargetMachineRef)>
      Machine{nullptr, LLVMDisposeTargetMachine};
};

} // namespace spirv

// Turns the bitcode that rustc makes of the kernels into SPIR-V for OpenCL.
// build.rs compiles and runs it: retarget PROGRAMS BITCODE OUTPUT, and for
// AMD's GPUs also the folder of their device libraries and their names.

#include "calls.h"
#include "drivers.h"
#include "emit.h"
#include "integers.h"
#include "meetings.h"
#include "operations.h"
#include "recursion.h"

#include <llvm/IR/ReplaceConstant.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

namespace spirv {
namespace {

/// Before any optimization, since rustc does not say that it matters which
/// threads make a call together.
void describeFunctions(Module &Code) {
  for (Function &Next : Code) {
    if (Next.isIntrinsic())
      continue;
    for (const char *Name : {"target-cpu", "target-features"})
      Next.removeFnAttr(Name);
    Next.removeFnAttr(Attribute::NoInline);
    Next.setDoesNotThrow();
    if (Next.getName().starts_with("opencl.") &&
        !Next.getName().starts_with("opencl.sub_group") &&
        !Next.getReturnType()->isVoidTy()) {
      Next.setDoesNotAccessMemory();
      Next.setWillReturn();
      Next.setNotConvergent();
    } else {
      Next.setConvergent();
    }
    for (CallInst *Call : allIn<CallInst>(Next))
      Call->removeFnAttr(Attribute::NoInline);
  }
}

/// A GPU goes on after a division by zero. Rust's check would also be a way for
/// threads to part, which makes barriers slower.
void dropDivisionChecks(Module &Code) {
  for (Function &Next : Code)
    if (Next.getName().contains("panic_const_div_") ||
        Next.getName().contains("panic_const_rem_"))
      for (User *Call : make_early_inc_range(Next.users()))
        if (isa<CallInst>(Call))
          changeToUnreachable(cast<CallInst>(Call));
}

void optimize(Module &Code) {
  dropDivisionChecks(Code);
  for (Function &Next : Code)
    if (!Next.isDeclaration() && !Next.getName().starts_with("decuda.") &&
        Next.getCallingConv() != CallingConv::PTX_Kernel)
      Next.setLinkage(GlobalValue::InternalLinkage);
  runPasses(Code, "globaldce,function(sroa,instsimplify)");
  declareShared(Code);
  describeFunctions(Code);
  runPasses(Code, "cgscc(inline,function(sroa,early-cse,instcombine<no-verify-"
                  "fixpoint>,simplifycfg,tailcallelim)),globaldce");
  numberFunctions(Code);
  const DenseSet<const Function *> Recursive = findRecursive(Code);
  for (Function &Next : Code)
    if (Next.hasExternalLinkage() && !Next.isDeclaration())
      CallStack(Next, Recursive).build();
  // This pipeline ends before vectorization, which is the driver's to choose.
  runPasses(Code, "globaldce,thinlto-pre-link<O2>");
}

void meetBy(Function &Body, StringRef Means) {
  for (CallInst *Call : meetingsIn(Body))
    Call->setCalledFunction(Body.getParent()->getFunction(Means));
  inlineAll(Body);
}

void arrangeMeetings(Module &Code, std::vector<Kernel> &Kernels) {
  for (const size_t Index : seq(Kernels.size())) {
    Function &Body = *Kernels[Index].Body;
    dropHints(Body);
    returnInOnePlace(Body);
    if (meetingsIn(Body).empty())
      continue;
    // PoCL 7.1 miscompiles loops with escorts, and needs its loads pinned.
    Kernels.push_back(Kernels[Index].copy(ForPocl));
    gatherThreads(*Kernels.back().Body, /*MayEscort=*/false);
    meetBy(*Kernels.back().Body, "decuda.meet_in_memory");
    gatherThreads(Body, /*MayEscort=*/true);
    if (!all_of(meetingsIn(Body), isOfBlock)) {
      Kernels.push_back(Kernels[Index].copy(WithSubGroups));
      meetBy(*Kernels.back().Body, "decuda.meet_in_sub_groups");
    }
    meetBy(Body, "decuda.meet_in_memory");
  }
  runPasses(Code, "function(sroa,sccp,early-cse,simplifycfg,adce,lower-switch,"
                  "fix-irreducible)");
}

/// What the kernel has that OpenCL cannot do, if anything.
std::string findProblem(Function &Body) {
  for (Instruction &Step : instructions(Body)) {
    const auto *Call = dyn_cast<CallInst>(&Step);
    if (Call && Call->isInlineAsm())
      return "it has inline assembly";
    if (Call && !isa<IntrinsicInst>(Call) &&
        Call->getCallingConv() != CallingConv::SPIR_FUNC)
      return ("it calls `" + calleeOf(Step) + "`, which OpenCL does not have")
          .str();
    if (const auto *Local = dyn_cast<AllocaInst>(&Step);
        Local && !Local->isStaticAlloca())
      return "it has an array whose length is not constant";
    for (const Value *Operand : Step.operand_values())
      if (isa<GlobalVariable>(Operand))
        return ("it uses `" + Operand->getName() +
                "`, which OpenCL does not have")
            .str();
  }
  return "";
}

void lower(Kernel &Next, const Image &Device) {
  SmallVector<Constant *> Nested;
  for (Instruction &Step : instructions(*Next.Body))
    for (Value *Operand : Step.operand_values())
      if (isa<ConstantExpr>(Operand))
        Nested.push_back(cast<Constant>(Operand));
  for (size_t Index = 0; Index < Nested.size(); ++Index)
    for (Value *Operand : Nested[Index]->operand_values())
      if (isa<ConstantExpr>(Operand))
        Nested.push_back(cast<Constant>(Operand));
  convertUsersOfConstantsToInstructions(Nested, Next.Body, false, true);
  Function &Body = *(Next.Body = moveToOpenCLKernel(*Next.Body));
  Next.SharedBytes = placeVariables(Body, Device);
  Next.HasMeetings = !Body.getArg(Meetings)->use_empty();
  storePointersAsNumbers(Body);
  Next.Problem =
      IntegerSplitter(Body).run()
          ? findProblem(Body)
          : "it divides, converts or counts the bits of a 128-bit integer";
  if (Next.Problem.empty())
    makePointersGeneric(Body);
}

/// The support crate's backend/opencl/module.rs reads this.
void write(raw_ostream &Out, const Image &Device, ArrayRef<Kernel> Kernels) {
  const auto Number = [&](uint64_t Given) {
    Out.write(reinterpret_cast<const char *>(&Given), sizeof Given);
  };
  const auto Bytes = [&](StringRef Given) {
    Number(Given.size());
    Out << Given;
  };
  Number(Device.Size);
  Bytes(Device.Bytes);
  Number(Device.Pointers.size());
  for_each(Device.Pointers, Number);
  Number(Device.Offsets.size());
  for (const auto &[Variable, Offset] : Device.Offsets) {
    Bytes(Variable->hasExternalLinkage() ? Variable->getName() : "");
    Number(Offset);
  }
  Number(Kernels.size());
  for (const Kernel &Next : Kernels) {
    Bytes(Next.Name);
    Bytes(Next.Variant);
    Number(Next.SharedBytes);
    Number(Next.HasMeetings);
    Bytes(Next.Problem);
    Bytes(Next.Code);
  }
}

void warnOfProblem(const Kernel &Next) {
  // A hash ends each name.
  if (!Next.Problem.empty())
    outs() << "the kernel " << StringRef(Next.Name).rsplit('_').first
           << " will fail at its launch: " << Next.Problem << '\n';
}

void retarget(Module &Code, const Settings &Given) {
  optimize(Code);
  std::vector<Kernel> Kernels;
  for (Function &Next : Code)
    if (Next.getCallingConv() == CallingConv::PTX_Kernel)
      Kernels.push_back({&Next, Next.getName().str()});
  arrangeMeetings(Code, Kernels);
  for (const size_t Index : seq(Kernels.size()))
    if (Kernels[Index].Variant.empty() &&
        hasLoopInUnevenLoop(*Kernels[Index].Body)) {
      Kernels.push_back(Kernels[Index].copy(ForPocl));
      seemToSkipKernel(*Kernels.back().Body);
    }
  for (Kernel &Next : Kernels) {
    dropHints(*Next.Body);
    splitChoices(*Next.Body);
    expandMemoryCalls(*Next.Body);
    if (Next.Variant == ForPocl)
      pinLoads(*Next.Body);
    hideShortenedIndices(*Next.Body);
    expandOperations(*Next.Body);
  }
  runPasses(Code, "function(instsimplify,adce,unreachableblockelim),globaldce");
  const Image Device(Code);
  std::vector<Kernel> ForAmd;
  for (Kernel &Next : Kernels) {
    lower(Next, Device);
    if (Next.Problem.empty())
      Emitter(Next, Given).emitSpirv();
    if (!Next.Variant.empty())
      continue;
    warnOfProblem(Next);
    for (const std::string &Gpu : Given.AmdGpus) {
      Kernel &Own = ForAmd.emplace_back(Next);
      Own.Variant = Gpu;
      if (Own.Problem.empty()) {
        Emitter(Own, Given).emitForAmd();
        warnOfProblem(Own);
      }
    }
  }
  append_range(Kernels, ForAmd);
  ExitOnError("cannot write the kernels: ")(
      writeToOutput(Given.Output, [&](raw_ostream &Out) {
        write(Out, Device, Kernels);
        return Error::success();
      }));
}

} // namespace
} // namespace spirv

int main(int Count, char **Words) {
  if (Count < 4 || Count == 5) {
    llvm::errs()
        << "usage: retarget PROGRAMS BITCODE OUTPUT [LIBRARIES GPU...]\n";
    return 2;
  }
  // Closed forms of loops would need integers of 33 and 65 bits.
  const char *Options[] = {Words[0], "-replexitval=never"};
  llvm::cl::ParseCommandLineOptions(2, Options);
  llvm::LLVMContext Context;
  llvm::SMDiagnostic Failure;
  const std::unique_ptr<llvm::Module> Code =
      llvm::parseIRFile(Words[2], Failure, Context);
  if (!Code) {
    Failure.print(Words[0], llvm::errs());
    return 1;
  }
  spirv::Settings Given{Words[1], "", {}, Words[3]};
  if (Count > 4) {
    Given.DeviceLibraries = Words[4];
    Given.AmdGpus.assign(Words + 5, Words + Count);
  }
  spirv::retarget(*Code, Given);
  return 0;
}

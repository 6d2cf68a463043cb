// Finds icpx and a device for it.

#include "Target.h"
#include "decuda/Support/Paths.h"
#include "decuda/Support/Process.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

namespace decuda::sycl {

Toolchain findToolchain() {
  using llvm::sys::Process;
  llvm::ErrorOr<std::string> Compiler = llvm::sys::findProgramByName("icpx");
  if (!Compiler)
    Compiler = llvm::sys::findProgramByName(
        "icpx", {"/opt/intel/oneapi/compiler/latest/bin"});
  if (!Compiler)
    return {.Missing =
                "icpx was not found; put Intel's DPC++ on the PATH, as from "
                "`micromamba create -n sycl -c conda-forge dpcpp_linux-64 "
                "intel-opencl-rt`"};
  Toolchain Found{.CMakeFlags = {"-DCMAKE_CXX_COMPILER=" + *Compiler}};

  // A conda environment that is not activated does not name its runtime.
  const llvm::StringRef Programs = llvm::sys::path::parent_path(*Compiler);
  const std::string Vendors =
      absolutePath("../etc/OpenCL/vendors", absolutePath(Programs));
  if (!Process::GetEnv("OCL_ICD_VENDORS") &&
      !Process::GetEnv("OCL_ICD_FILENAMES") && llvm::sys::fs::exists(Vendors))
    Found.Variables = {"OCL_ICD_VENDORS=" + Vendors};
  const std::string Lister = joinPath(Programs, "sycl-ls");
  if (llvm::sys::fs::can_execute(Lister) &&
      !llvm::StringRef(runProgram({Lister}, Found.Variables).Output)
           .contains('['))
    Found.NoDevice = "sycl-ls lists none; install a runtime such as "
                     "conda-forge's intel-opencl-rt";
  return Found;
}

} // namespace decuda::sycl

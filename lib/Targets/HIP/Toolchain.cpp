// Finds hipcc and an AMD GPU.

#include "Target.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

namespace decuda::hip {

Toolchain findToolchain() {
  llvm::ErrorOr<std::string> Compiler = llvm::sys::findProgramByName("hipcc");
  if (!Compiler)
    Compiler = llvm::sys::findProgramByName("hipcc", {"/opt/rocm/bin"});
  if (!Compiler)
    return {.Missing = "hipcc was not found; install ROCm, or on Debian "
                       "`apt install hipcc libamdhip64-dev`"};
  Toolchain Found{.CMakeFlags = {"-DCMAKE_CXX_COMPILER=" + *Compiler}};
  if (!llvm::sys::fs::exists("/dev/kfd")) {
    Found.NoDevice = "there is no AMD GPU";
    Found.CMakeFlags.emplace_back("-DGPU_TARGETS=gfx90a;gfx1030");
  }
  return Found;
}

} // namespace decuda::hip

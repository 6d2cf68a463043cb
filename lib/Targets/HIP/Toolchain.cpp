// Finds hipcc and an AMD GPU.

#include "Target.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

namespace decuda {

static llvm::ErrorOr<std::string> findHipcc() {
  llvm::ErrorOr<std::string> Compiler = llvm::sys::findProgramByName("hipcc");
  return Compiler ? Compiler
                  : llvm::sys::findProgramByName("hipcc", {"/opt/rocm/bin"});
}

std::optional<std::string> installedRocm() {
  using llvm::sys::path::parent_path;
  std::optional<std::string> Prefix = llvm::sys::Process::GetEnv("ROCM_PATH");
  if (const auto Compiler = findHipcc(); !Prefix && Compiler)
    Prefix = parent_path(parent_path(*Compiler));
  const std::optional<std::string> Header =
      Prefix ? llvm::expectedToOptional(
                   readFile(joinPath(*Prefix, "include/hip/hip_version.h")))
             : std::nullopt;
  llvm::SmallVector<llvm::StringRef> Parts;
  if (!Header ||
      !llvm::Regex("_MAJOR +([0-9]+).*define HIP_VERSION_MINOR +([0-9]+)")
           .match(*Header, &Parts))
    return std::nullopt;
  return (Parts[1] + "." + Parts[2]).str();
}

Toolchain hip::findToolchain() {
  const llvm::ErrorOr<std::string> Compiler = findHipcc();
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

} // namespace decuda

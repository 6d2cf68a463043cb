#include "decuda/Targets/Target.h"

#include "HIP/Target.h"
#include "OpenCL/Target.h"
#include "Rust/Target.h"
#include "SYCL/Target.h"
#include "decuda/Link/Link.h"
#include "decuda/Targets/Build.h"

namespace decuda {

llvm::ArrayRef<Target> targets() {
  static constexpr BuildSystem CMake{"CMake", "CMakeLists.txt", cmakeBuild};
  static constexpr std::array All = {
      Target{.Name = "hip",
             .Title = "HIP",
             .RuntimeHeader = "hip/hip_runtime.h",
             .Emit = hip::emit,
             .Link = linkEdits,
             .Recipe = hip::buildRecipe,
             .Builder = CMake,
             .FindToolchain = hip::findToolchain},
      Target{.Name = "sycl",
             .Title = "SYCL",
             .RuntimeHeader = "sycl/sycl.hpp",
             .Emit = sycl::emit,
             .Link = linkEdits,
             .Recipe = sycl::buildRecipe,
             .Builder = CMake,
             .FindToolchain = sycl::findToolchain},
      Target{.Name = "opencl",
             .Title = "OpenCL",
             .RuntimeHeader = "CL/cl.h",
             .Emit = opencl::emit,
             .Link = linkEdits,
             .Recipe = opencl::buildRecipe,
             .Builder = CMake,
             .FindToolchain = opencl::findToolchain,
             .NeedsCompanions = true,
             .DropsDeviceCode = true},
      Target{.Name = "rust",
             .Title = "Rust",
             .Emit = rust::emit,
             .Link = rust::link,
             .Builder = {"Rust", "Cargo.toml", rust::cargoBuild},
             .FindToolchain = rust::findToolchain,
             .EditsSources = false}};
  return All;
}

Diagnostic PortableUse::blame(Diagnostic Problem, unsigned Line) const {
  Problem.Offset = Offset;
  Problem.Message += " (in " + Name + ":" + std::to_string(Line) +
                     ", which this line leads to)";
  return Problem;
}

std::string kernelFileName(llvm::StringRef MainFile) {
  MainFile.consume_back(".cu");
  return MainFile.str() + ".cl";
}

const Target *findTarget(llvm::StringRef Name) {
  const auto *Found = llvm::find_if(
      targets(), [&](const Target &Item) { return Item.Name == Name; });
  return Found == targets().end() ? nullptr : Found;
}

} // namespace decuda

#include "decuda/Targets/Target.h"

#include "HIP/Target.h"
#include "OpenCL/Target.h"
#include "Rust/Target.h"
#include "SYCL/Target.h"

namespace decuda {

llvm::ArrayRef<Target> targets() {
  static constexpr std::array All = {
      Target{"hip", "HIP", "hip/hip_runtime.h", hip::emit, hip::cmakeLists,
             hip::findToolchain},
      Target{"sycl", "SYCL", "sycl/sycl.hpp", sycl::emit, sycl::cmakeLists,
             sycl::findToolchain},
      Target{"opencl", "OpenCL", "CL/cl.h", opencl::emit, opencl::cmakeLists,
             opencl::findToolchain, true, true},
      Target{"rust", "Rust", "", rust::emit, nullptr, rust::findToolchain}};
  return All;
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

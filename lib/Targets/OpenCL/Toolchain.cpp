// Finds a C++ compiler that has OpenCL's headers.

#include "Target.h"

#include "decuda/Support/Process.h"

#include "llvm/Support/Process.h"

namespace decuda::opencl {

Toolchain findToolchain() {
  const std::string Compiler =
      llvm::sys::Process::GetEnv("CXX").value_or("c++");
  const Finished Probe =
      runProgram({Compiler, "-E", "-xc++", "-include", "CL/cl.h", "/dev/null"});
  if (Probe.Status < 0)
    return {.Missing =
                Compiler +
                " was not found; install a C++ compiler, such as Debian's g++"};
  // CMake looks for the headers in more places than the compiler does.
  if (Probe.Status != 0 && !llvm::sys::Process::GetEnv("CMAKE_PREFIX_PATH") &&
      !llvm::sys::Process::GetEnv("OpenCL_ROOT"))
    return {.Missing =
                "CL/cl.h was not found; install Debian's opencl-headers and "
                "ocl-icd-opencl-dev, and a runtime such as pocl-opencl-icd"};
  return {.NoDeviceMessage = "No OpenCL device"};
}

} // namespace decuda::opencl

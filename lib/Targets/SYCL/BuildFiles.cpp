// What a build has to do for SYCL output.

#include "Target.h"
#include "decuda/Targets/CMake.h"

namespace decuda::sycl {
namespace {

constexpr llvm::StringLiteral Usage =
    "#   cmake -S . -B build -DCMAKE_CXX_COMPILER=icpx\n"
    "#   cmake --build build\n"
    "# To name GPUs, add -DSYCL_TARGETS=\"amd_gpu_gfx90a;intel_gpu_pvc\".\n";

constexpr llvm::StringLiteral DeviceSetup =
    R"cmake(set(SYCL_TARGETS "" CACHE STRING
  "The devices to build for; by default, any that takes SPIR-V, as Intel's do")
if(SYCL_TARGETS)
  list(JOIN SYCL_TARGETS , targets)
  list(APPEND sycl_flags -fsycl-targets=${targets})
  add_link_options(-fsycl-targets=${targets})
  # A CPU's native functions are less exact than CUDA's fast ones.
  if(NOT targets MATCHES "cpu|x86_64|spir64(,|$)")
    list(APPEND sycl_flags -DDECUDA_NATIVE_MATH)
  endif()
endif()
# CUDA's division and square root round correctly; by default, icpx's do not.
if(CMAKE_CXX_COMPILER_ID STREQUAL IntelLLVM)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fp-model=precise>)
endif()
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL IntelLLVM
    OR CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 2025.1)
  set(rounded_division -foffload-fp32-prec-div)
  set(rounded_root -foffload-fp32-prec-sqrt)
  set(quick_division -fno-offload-fp32-prec-div)
  set(quick_root -fno-offload-fp32-prec-sqrt)
endif()
# The programs find the SYCL runtime beside the compiler.
get_filename_component(compiler_dir "${CMAKE_CXX_COMPILER}" DIRECTORY)
list(APPEND CMAKE_BUILD_RPATH "${compiler_dir}/../lib")
)cmake";

std::string cmakeSetup(bool /*HasHostSource*/) {
  return "\n" + cmakeRules(buildRecipe().Rules, buildRecipe()) +
         DeviceSetup.str();
}

std::vector<std::string> sourceFlags(const BuildSource &Source) {
  if (Source.Lang == Language::C)
    return {"-fPIC"};
  std::vector<std::string> Flags;
  if (languageOfPath(Source.Path) != Language::Cxx)
    Flags.emplace_back("-xc++");
  if (!Source.UsesCuda)
    return Flags;
  llvm::append_values(Flags, "${device_flags}",
                      Source.Flags.PreciseDivision ? "${rounded_division}"
                                                   : "${quick_division}",
                      Source.Flags.PreciseRoot ? "${rounded_root}"
                                               : "${quick_root}");
  if (Source.Flags.FlushesToZero)
    Flags.emplace_back("-fgpu-flush-denormals-to-zero");
  llvm::append_range(Flags, flagsForSupportCode(Source));
  return Flags;
}

} // namespace

const BuildRecipe &buildRecipe() {
  static const BuildRecipe Recipe{
      .Compiler = "icpx",
      .RuntimeLibrary = "sycl",
      .Usage = Usage,
      .Rules = {{"A CUDA grid may have more than 2^31 threads, and CUDA code "
                 "often reads one\ntype through a pointer to another.",
                 "device_flags",
                 "-fsycl -fno-sycl-id-queries-fit-in-int -fno-strict-aliasing"},
                {"Each index by itself does fit. Unless the compiler knows, it "
                 "may merge the load\nof one with another load, and Intel's "
                 "runtime crashes on the result.",
                 "device_flags", "-Xarch_device -fsycl-id-queries-fit-in-int"},
                {"nvcc does optimise kernels.", "device_flags",
                 "-Xarch_device -fno-wrapv"},
                {"", "link_flags", "-fsycl"}},
      .Devices = {"SYCL_TARGETS", "-fsycl-targets=", true},
      .CMakeSetup = cmakeSetup,
      .CMakeDeviceList = "sycl_flags",
      .SourceFlags = sourceFlags};
  return Recipe;
}

} // namespace decuda::sycl

// What a build has to do for HIP output.

#include "RocmLibraries.h"
#include "Target.h"
#include "decuda/Targets/CMake.h"

namespace decuda::hip {
namespace {

constexpr llvm::StringLiteral Usage =
    "#   cmake -S . -B build -DCMAKE_CXX_COMPILER=hipcc "
    "-DGPU_TARGETS=\"gfx90a;gfx1030\"\n"
    "#   cmake --build build\n";

constexpr llvm::StringLiteral DeviceSetup = R"cmake(
set(GPU_TARGETS "" CACHE STRING "The GPUs to build for; by default, this machine's")
list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE offload_flags)
add_link_options(${offload_flags})
)cmake";

constexpr llvm::StringLiteral HostSetup = R"cmake(
# Host-only sources are not compiled as HIP, so they must be told where it is.
get_filename_component(compiler_dir "${CMAKE_CXX_COMPILER}" DIRECTORY)
find_path(HIP_INCLUDE_DIR hip/hip_runtime_api.h HINTS "${compiler_dir}/../include")
add_compile_options("-idirafter${HIP_INCLUDE_DIR}")
)cmake";

std::string cmakeSetup(bool HasHostSource) {
  const BuildRecipe &Recipe = buildRecipe();
  const llvm::ArrayRef Rules = Recipe.Rules;
  // The last rule is for host-only sources.
  return DeviceSetup.str() +
         cmakeRules(Rules.drop_back(), Recipe, "device_flags") +
         (HasHostSource ? HostSetup.str() + cmakeRules(Rules.back(), Recipe)
                        : "");
}

std::vector<std::string> sourceFlags(const BuildSource &Source) {
  std::vector<std::string> Flags;
  const bool HasTemplateLibrary = needsHipCompiler(Source.Links);
  if (Source.Lang == Language::Cuda || HasTemplateLibrary) {
    Flags = {"-xhip", "${device_flags}"};
    // rocPRIM, which they are built on, is C++17 too.
    if (HasTemplateLibrary)
      llvm::append_range(Flags, flagsForSupportCode(Source));
    else if (!Source.Flags.FuseMultiplyAdd)
      Flags.emplace_back("-ffp-contract=off");
    if (Source.Flags.FlushesToZero)
      Flags.emplace_back("-fgpu-flush-denormals-to-zero");
    if (!Source.Flags.PreciseDivision && !Source.Flags.PreciseRoot)
      Flags.emplace_back("-fno-hip-fp32-correctly-rounded-divide-sqrt");
    // The macro below reaches the runtime's calls, but not the launches.
    if (Source.Flags.PerThreadStream)
      Flags.emplace_back("-fgpu-default-stream=per-thread");
    // nvcc reads its runtime header before those that -include names. Those of
    // the project include it themselves.
    if (llvm::any_of(Source.Flags.ForcedIncludes, [](llvm::StringRef Header) {
          return Header.starts_with("/") || Header.starts_with(SearchedFor);
        }))
      Flags.emplace_back("--include=hip/hip_runtime.h");
  } else {
    Flags = {"-D__HIP_PLATFORM_AMD__"};
    Flags.emplace_back(Source.Lang == Language::Cxx ? "-xc++" : "-fPIC");
    if (Source.Lang == Language::Cxx && Source.UsesCuda)
      Flags.emplace_back("${plain_vector_flags}");
  }
  if (Source.Flags.PerThreadStream)
    Flags.emplace_back("-DHIP_API_PER_THREAD_DEFAULT_STREAM");
  return Flags;
}

} // namespace

const BuildRecipe &buildRecipe() {
  static const BuildRecipe Recipe{
      .Compiler = "hipcc",
      .RuntimeLibrary = "amdhip64",
      .Usage = Usage,
      .Rules = {{"nvcc does optimise kernels.", "device_flags",
                 "-Xarch_device -fno-wrapv"},
                {"Unlike CUDA's, HIP's error codes warn when they are ignored.",
                 "compile_flags", "-Wno-unused-result -Wno-unused-value"},
                {"CUDA code often reads one type through a pointer to another.",
                 "compile_flags", "-fno-strict-aliasing"},
                {"Without these, ROCm 5.2 makes float2::x an object that "
                 "printf cannot take.",
                 "plain_vector_flags",
                 "-D__HIP_CLANG_ONLY__ --include=hip/hip_vector_types.h"}},
      .Devices = {"GPU_TARGETS", "--offload-arch="},
      .CMakeSetup = cmakeSetup,
      .CMakeDeviceList = "offload_flags",
      .SourceFlags = sourceFlags,
      .SharingFlags = {"-fgpu-rdc"},
      .SharingLinkFlags = {"-fgpu-rdc", "--hip-link"},
      .FindLibraries = findRocmLibraries,
      .LibraryMacros = rocmLibraryMacros,
      .ReadsLibraryFirst = true,
      .ExpandsOutputName = true};
  return Recipe;
}

} // namespace decuda::hip

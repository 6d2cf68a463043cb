// Writes the CMakeLists.txt that hipcc builds.

#include "../Common/CMake.h"
#include "RocmLibraries.h"
#include "Target.h"

namespace decuda::hip {
namespace {

constexpr llvm::StringLiteral Usage =
    "#   cmake -S . -B build -DCMAKE_CXX_COMPILER=hipcc "
    "-DGPU_TARGETS=\"gfx90a;gfx1030\"\n"
    "#   cmake --build build\n";

constexpr llvm::StringLiteral Setup = R"cmake(
set(GPU_TARGETS "" CACHE STRING "The GPUs to build for; by default, this machine's")
list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE offload_flags)
add_link_options(${offload_flags})
# nvcc does optimise kernels.
list(APPEND offload_flags -Xarch_device -fno-wrapv)
# Unlike CUDA's, HIP's error codes warn when they are ignored.
add_compile_options(-Wno-unused-result -Wno-unused-value)
# CUDA code often reads one type through a pointer to another.
add_compile_options(-fno-strict-aliasing)
)cmake";

constexpr llvm::StringLiteral HostSetup = R"cmake(
# Host-only sources are not compiled as HIP, so they must be told where it is.
get_filename_component(compiler_dir "${CMAKE_CXX_COMPILER}" DIRECTORY)
find_path(HIP_INCLUDE_DIR hip/hip_runtime_api.h HINTS "${compiler_dir}/../include")
add_compile_options("-idirafter${HIP_INCLUDE_DIR}")
# Without these, ROCm 5.2 makes float2::x an object that printf cannot take.
set(plain_vector_flags -D__HIP_CLANG_ONLY__ --include=hip/hip_vector_types.h)
)cmake";

constexpr llvm::StringLiteral JoinedOutputs = R"cmake(
# hipcc lets a shell expand the word after -o.
foreach(rule IN ITEMS CMAKE_CXX_COMPILE_OBJECT CMAKE_CXX_LINK_EXECUTABLE)
  string(REPLACE "-o <" "--output=<" ${rule} "${${rule}}")
endforeach()
)cmake";

std::vector<std::string> sourceFlags(const BuildSource &Source) {
  std::vector<std::string> Flags;
  const bool HasTemplateLibrary = needsHipCompiler(Source.Links);
  if (Source.Lang == Language::Cuda || HasTemplateLibrary) {
    Flags = {"-xhip", "${offload_flags}"};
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

std::string productSetup(const BuildProduct &Product, const std::string &Name) {
  if (!Product.SharesDeviceCode)
    return {};
  return "target_compile_options(" + Name +
         " PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fgpu-rdc>)\n"
         "target_link_options(" +
         Name + " PUBLIC -fgpu-rdc --hip-link)\n";
}

} // namespace

std::string cmakeLists(const BuildPlan &Plan) {
  const bool HasHostSource =
      llvm::any_of(Plan.Sources, [](const BuildSource &Source) {
        return Source.Lang != Language::Cuda;
      });
  std::set<std::string> Links;
  for (const BuildSource &Source : Plan.Sources)
    Links.insert(Source.Links.begin(), Source.Links.end());
  std::string Lines = Setup.str() + (HasHostSource ? HostSetup.str() : "") +
                      findRocmLibraries(Links);
  if (llvm::any_of(Plan.Sources, [](const BuildSource &Source) {
        return Source.Path.find_first_of("$`") != std::string::npos;
      }))
    Lines += JoinedOutputs;
  return writeCMakeLists(Plan, Usage,
                         {.Setup = Lines,
                          .SourceFlags = sourceFlags,
                          .ProductSetup = productSetup,
                          .ReadsLibraryFirst = true});
}

} // namespace decuda::hip

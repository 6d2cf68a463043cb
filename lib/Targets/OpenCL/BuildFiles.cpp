// What a build has to do for OpenCL output.

#include "Target.h"
#include "decuda/Targets/BuildRecipe.h"

namespace decuda::opencl {
namespace {

constexpr llvm::StringLiteral Usage = "#   cmake -S . -B build\n"
                                      "#   cmake --build build\n";

constexpr llvm::StringLiteral Setup = R"cmake(
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
add_compile_definitions(CL_TARGET_OPENCL_VERSION=300)
link_libraries(OpenCL::OpenCL Threads::Threads)

# A driver may bring a newer libstdc++ than the system's, which it can load only
# if the program has not loaded one.
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++.a
  OUTPUT_VARIABLE static_library ERROR_QUIET)
if(IS_ABSOLUTE "${static_library}")
  add_link_options(-static-libstdc++)
endif()
)cmake";

std::vector<std::string> sourceFlags(const BuildSource &Source) {
  if (Source.Lang == Language::C)
    return {};
  std::vector<std::string> Flags;
  if (languageOfPath(Source.Path) != Language::Cxx)
    Flags.emplace_back("-xc++");
  if (Source.UsesCuda)
    llvm::append_range(Flags, flagsForSupportCode(Source));
  // GCC has another name for it.
  if (Source.Leniencies.contains("c++11-narrowing"))
    Flags.emplace_back("-Wno-narrowing");
  return Flags;
}

} // namespace

const BuildRecipe &buildRecipe() {
  static const BuildRecipe Recipe{
      .RuntimeLibrary = "OpenCL",
      .Usage = Usage,
      .Rules = {{"", "compile_flags", "-DCL_TARGET_OPENCL_VERSION=300"}},
      .CMakeSetup = [](bool) { return Setup.str(); },
      .SourceFlags = sourceFlags};
  return Recipe;
}

} // namespace decuda::opencl

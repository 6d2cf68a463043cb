// Writes the CMakeLists.txt that icpx builds.

#include "../Common/CMake.h"
#include "Target.h"

namespace decuda::sycl {
namespace {

constexpr llvm::StringLiteral Usage =
    "#   cmake -S . -B build -DCMAKE_CXX_COMPILER=icpx\n"
    "#   cmake --build build\n";

constexpr llvm::StringLiteral Setup = R"cmake(
# A CUDA grid may have more than 2^31 threads, and CUDA code often reads one
# type through a pointer to another.
set(sycl_flags -fsycl -fno-sycl-id-queries-fit-in-int -fno-strict-aliasing)
add_link_options(-fsycl)
# CUDA's division and square root round correctly; by default, icpx's do not.
if(CMAKE_CXX_COMPILER_ID STREQUAL IntelLLVM)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fp-model=precise>)
endif()
# The programs find the SYCL runtime beside the compiler.
get_filename_component(compiler_dir "${CMAKE_CXX_COMPILER}" DIRECTORY)
list(APPEND CMAKE_BUILD_RPATH "${compiler_dir}/../lib")
)cmake";

std::vector<std::string> sourceFlags(const BuildSource &Source) {
  if (Source.Lang == Language::C)
    return {"-fPIC"};
  std::vector<std::string> Flags;
  if (languageOfPath(Source.Path) != Language::Cxx)
    Flags.emplace_back("-xc++");
  if (!Source.UsesCuda)
    return Flags;
  Flags.emplace_back("${sycl_flags}");
  llvm::append_range(Flags, flagsForSupportCode(Source));
  return Flags;
}

} // namespace

std::string cmakeLists(const BuildPlan &Plan) {
  return writeCMakeLists(
      Plan, Usage,
      {Setup.str(), sourceFlags, [](const BuildProduct &, const std::string &) {
         return std::string();
       }});
}

} // namespace decuda::sycl

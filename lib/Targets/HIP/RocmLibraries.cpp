#include "RocmLibraries.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <array>

namespace decuda::hip {
namespace {

struct RocmLibrary {
  llvm::StringRef Name;
  llvm::StringRef Header;
  bool IsHeaderOnly = false;
  /// The macros that choose the interface which is like CUDA's.
  llvm::StringRef Macros;
};

constexpr std::array<RocmLibrary, 10> RocmLibraries = {{
    {"hipblas", "hipblas/hipblas.h", false,
     "HIPBLAS_V2 HIPBLAS_USE_HIP_HALF ROCM_MATHLIBS_API_USE_HIP_COMPLEX"},
    {"hipblaslt", "hipblaslt/hipblaslt.h", false, ""},
    {"hipcub", "hipcub/hipcub.hpp", true, ""},
    {"hipfft", "hipfft/hipfft.h", false, ""},
    {"hiprand", "hiprand/hiprand.h", false, ""},
    {"hipsolver", "hipsolver/hipsolver.h", false, ""},
    {"hipsparse", "hipsparse/hipsparse.h", false, ""},
    {"rccl", "rccl/rccl.h", false, ""},
    {"rocm_smi64", "rocm_smi/rocm_smi.h", false, ""},
    {"rocthrust", "thrust/system/hip/config.h", true, ""},
}};

// ROCm's own CMake packages would add their flags for HIP to every source.
constexpr llvm::StringLiteral FindFunction = R"cmake(
# Looks in CMAKE_PREFIX_PATH, beside the compiler, and where ROCm usually is.
function(find_rocm_library name header)
  get_filename_component(compiler_dir "${CMAKE_CXX_COMPILER}" DIRECTORY)
  set(places HINTS "${compiler_dir}/.." ENV ROCM_PATH PATHS /opt/rocm)
  find_path(${name}_INCLUDE_DIR ${header} ${places} PATH_SUFFIXES include)
  add_library(${name} INTERFACE IMPORTED)
  if(NOT HEADER_ONLY IN_LIST ARGN)
    find_library(${name}_LIBRARY ${name} ${places} PATH_SUFFIXES lib)
  endif()
  # The programs that do not use it still build.
  if(NOT ${name}_INCLUDE_DIR OR ${name}_LIBRARY MATCHES "-NOTFOUND$")
    message(NOTICE
      "Missing library: ROCm's ${name}. Install it, or set CMAKE_PREFIX_PATH.")
    return()
  endif()
  target_link_libraries(${name} INTERFACE ${${name}_LIBRARY})
  target_include_directories(${name} INTERFACE "${${name}_INCLUDE_DIR}")
endfunction()
)cmake";

} // namespace

bool needsHipCompiler(const std::set<std::string> &Links) {
  return llvm::any_of(RocmLibraries, [&](const RocmLibrary &Item) {
    return Item.IsHeaderOnly && Links.contains(Item.Name.str());
  });
}

llvm::StringRef rocmLibraryMacros(llvm::StringRef Library) {
  for (const RocmLibrary &Item : RocmLibraries)
    if (Item.Name == Library)
      return Item.Macros;
  return "";
}

std::string findRocmLibraries(const std::set<std::string> &Links) {
  std::string Text;
  for (const RocmLibrary &Item : RocmLibraries) {
    if (!Links.contains(Item.Name.str()))
      continue;
    Text += llvm::formatv("find_rocm_library({0} {1}{2})\n", Item.Name,
                          Item.Header, Item.IsHeaderOnly ? " HEADER_ONLY" : "");
    if (!Item.Macros.empty())
      Text +=
          llvm::formatv("target_compile_definitions({0} INTERFACE\n  {1})\n",
                        Item.Name, Item.Macros);
  }
  return Text.empty() ? "" : FindFunction.str() + Text;
}

} // namespace decuda::hip

// Writes the CMakeLists.txt that builds the host code and embeds the kernels.

#include "../Common/CMake.h"
#include "Target.h"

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

# Makes KERNELS a string that SOURCE includes.
function(embed_kernels source kernels)
  set(output "${PROJECT_BINARY_DIR}/embedded/${kernels}.inc")
  file(GLOB support "${PROJECT_SOURCE_DIR}/decuda/*.clh")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${kernels}" "-DOUTPUT=${output}"
      -P decuda/embed.cmake
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS "${PROJECT_SOURCE_DIR}/${kernels}" ${support}
    VERBATIM)
  get_filename_component(folder "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  set_source_files_properties("${source}" PROPERTIES
    INCLUDE_DIRECTORIES "${folder}" OBJECT_DEPENDS "${output}")
endfunction()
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

std::string cmakeLists(const BuildPlan &Plan) {
  std::string Text = Setup.str();
  for (const BuildSource &Source : Plan.Sources)
    if (!Source.Kernels.empty())
      Text += "embed_kernels(" + cmakeArgument(Source.Path) + " " +
              cmakeArgument(Source.Kernels) + ")\n";
  return writeCMakeLists(
      Plan, Usage,
      {Text, sourceFlags, [](const BuildProduct &, const std::string &) {
         return std::string();
       }});
}

} // namespace decuda::opencl

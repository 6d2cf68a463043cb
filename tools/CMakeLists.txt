add_executable(decuda-embed embed/Embed.cpp)
target_link_libraries(decuda-embed PRIVATE decuda-base)
set_target_properties(decuda-embed PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_custom_command(OUTPUT Options.inc
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen" -gen-opt-parser-defs
    -I "${LLVM_INCLUDE_DIR}" -o Options.inc
    "${CMAKE_CURRENT_SOURCE_DIR}/decuda-clang/Options.td"
  DEPENDS decuda-clang/Options.td
  VERBATIM)
add_custom_target(decuda-options DEPENDS Options.inc)
add_executable(decuda-clang
  decuda-clang/CommandLine.cpp
  decuda-clang/Main.cpp)
add_dependencies(decuda-clang decuda-options)
target_include_directories(decuda-clang SYSTEM PRIVATE
  "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(decuda-clang PRIVATE decuda)

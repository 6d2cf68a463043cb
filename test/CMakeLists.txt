find_program(DECUDA_LIT NAMES lit llvm-lit HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)
file(CREATE_LINK "${DECUDA_LIT}" "${CMAKE_CURRENT_BINARY_DIR}/lit" SYMBOLIC)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

find_package(Catch2 REQUIRED)
add_executable(decuda-unit-tests EXCLUDE_FROM_ALL
  Unit/AddressSpacesTest.cpp
  Unit/AnalysisTest.cpp
  Unit/CompareTest.cpp
  Unit/CompileFlagsTest.cpp
  Unit/EditTest.cpp
  Unit/LinkTest.cpp
  Unit/MappingsTest.cpp
  Unit/MergeTest.cpp
  Unit/NormalizeTest.cpp
  Unit/PathsTest.cpp
  Unit/Snippet.cpp
  Unit/TokensTest.cpp)
target_link_libraries(decuda-unit-tests PRIVATE decuda Catch2::Catch2WithMain)
target_precompile_headers(decuda-unit-tests PRIVATE Unit/Testing.h)
# Optimising Catch2's macros takes far longer than running them.
target_compile_options(decuda-unit-tests PRIVATE -O0)

add_custom_target(test-programs DEPENDS decuda-clang run-decuda-clang decuda-unit-tests)

# How this build links Clang and LLVM. To load their shared libraries takes as
# long as to migrate a small file, so it takes the static ones if they are there.
# The installed library always links the shared ones.

file(GLOB clang_archives "${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a")
file(GLOB llvm_archives "${LLVM_LIBRARY_DIR}/libLLVM[A-Z]*.a")
include(CMakeDependentOption)
cmake_dependent_option(DECUDA_STATIC_CLANG "Link Clang into the programs" ON
  "clang_archives;llvm_archives" OFF)

add_library(decuda-clang-libraries INTERFACE IMPORTED)
if(DECUDA_STATIC_CLANG)
  # Clang's own targets would bring the shared LLVM along. LLVMSupport's names
  # the system's libraries.
  target_link_libraries(decuda-clang-libraries INTERFACE
    -Wl,--start-group ${clang_archives} ${llvm_archives} -Wl,--end-group
    LLVMSupport)
  # A program that can be loaded anywhere must first relocate all of Clang.
  target_link_options(decuda-clang-libraries INTERFACE
    -no-pie LINKER:--gc-sections LINKER:--as-needed)
else()
  target_link_libraries(decuda-clang-libraries INTERFACE clang-cpp LLVM)
endif()

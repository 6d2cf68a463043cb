find_program(DECUDA_LIT NAMES lit llvm-lit HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)
file(CREATE_LINK "${DECUDA_LIT}" "${CMAKE_CURRENT_BINARY_DIR}/lit" SYMBOLIC)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(test-programs DEPENDS decuda-clang)

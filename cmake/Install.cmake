# What `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)

install(TARGETS decuda-clang run-decuda-clang)
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC)
install(DIRECTORY schemas DESTINATION "${CMAKE_INSTALL_DATADIR}/decuda-clang")
set_target_properties(decuda-clang run-decuda-clang PROPERTIES
  INSTALL_RPATH "${LLVM_LIBRARY_DIR}")

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/decuda")
install(TARGETS decuda decuda-base EXPORT decudaTargets)
install(FILES include/decuda/Driver/Commands.h include/decuda/Driver/Options.h
  DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/decuda/Driver")
install(FILES include/decuda/Targets/Choices.h
  DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/decuda/Targets")
install(EXPORT decudaTargets NAMESPACE decuda:: DESTINATION "${package_folder}")
configure_package_config_file(cmake/decudaConfig.cmake.in decudaConfig.cmake
  INSTALL_DESTINATION "${package_folder}")
write_basic_package_version_file(decudaConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/decudaConfig.cmake"
  "${PROJECT_BINARY_DIR}/decudaConfigVersion.cmake"
  DESTINATION "${package_folder}")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The decuda-clang maintainers")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The parser reads Clang's own headers, and those of the C and C++ libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libclang-common-22-dev, g++")
# For programs that link the library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libclang-22-dev, libclang-cpp22-dev, llvm-22-dev, libyaml-cpp-dev, nlohmann-json3-dev")
include(CPack)

cmake_minimum_required(VERSION 3.20)
project(decuda-clang VERSION 0.3.0 LANGUAGES C CXX
  DESCRIPTION "Migrates CUDA programs to HIP, SYCL, OpenCL and Rust")
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(Clang REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/clang)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "Clang 22 is needed, but Clang_DIR has ${LLVM_VERSION}")
endif()
if(NOT LLVM_ENABLE_ZLIB)
  message(FATAL_ERROR "report.html needs an LLVM that was built with zlib")
endif()
include(cmake/ClangLibraries.cmake)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Someone who only installs needs neither of these.
find_package(Catch2 QUIET)
find_program(DECUDA_LIT NAMES lit llvm-lit HINTS "${LLVM_TOOLS_BINARY_DIR}")
set(can_test OFF)
if(Catch2_FOUND AND DECUDA_LIT)
  set(can_test ON)
endif()
option(DECUDA_BUILD_TESTS "Build the unit tests and configure lit" ${can_test})

# Designated initialisers leave the other fields to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

add_subdirectory(lib)
add_subdirectory(tools)
if(DECUDA_BUILD_TESTS)
  add_subdirectory(test)
endif()
include(cmake/Install.cmake)

# Makes a library of tuned_NAME.cpp and one part of oneMKL. Without oneMKL the
# library is empty, and portable kernels do the work.
function(add_tuned_library target name part)
  get_filename_component(compiler_dir "${CMAKE_CXX_COMPILER}" DIRECTORY)
  set(places HINTS ENV MKLROOT "${compiler_dir}/.." PATHS /opt/intel/oneapi/mkl/latest)
  find_path(MKL_INCLUDE_DIR oneapi/mkl/${part}.hpp ${places} PATH_SUFFIXES include)
  set(files)
  foreach(library mkl_sycl_${part} mkl_intel_ilp64 mkl_tbb_thread mkl_core)
    # Intel's wheels have only the names with a version.
    find_library(${library}_LIBRARY ${places} PATH_SUFFIXES lib
      NAMES ${library} lib${library}.so.5 lib${library}.so.2)
    list(APPEND files "${${library}_LIBRARY}")
  endforeach()
  if(NOT MKL_INCLUDE_DIR OR files MATCHES "-NOTFOUND(;|$)")
    message(NOTICE "Missing library: oneMKL, so slower kernels serve. "
      "Install it, and set MKLROOT or CMAKE_PREFIX_PATH.")
    add_library(${target} INTERFACE)
    return()
  endif()
  string(TOUPPER DECUDA_HAS_TUNED_${name} macro)
  add_library(${target} STATIC "${CMAKE_CURRENT_LIST_DIR}/tuned_${name}.cpp")
  target_compile_definitions(${target} PUBLIC ${macro} PRIVATE MKL_ILP64)
  target_compile_options(${target} PRIVATE -fsycl)
  target_include_directories(${target} SYSTEM PRIVATE "${MKL_INCLUDE_DIR}")
  # oneMKL's parts call each other without naming each other.
  target_link_libraries(${target} PRIVATE -Wl,--push-state,--no-as-needed ${files} -Wl,--pop-state)
  # Unlike a RUNPATH, an RPATH also leads them to the compiler's TBB.
  target_link_options(${target} INTERFACE LINKER:--disable-new-dtags)
endfunction()

if(decuda_blas IN_LIST tuned_libraries)
  add_tuned_library(decuda_blas product blas)
endif()
if(decuda_fft IN_LIST tuned_libraries)
  add_tuned_library(decuda_fft transform dft)
endif()

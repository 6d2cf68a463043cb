# Makes a library of tuned_NAME.cpp. If the library that it calls was not found,
# it is empty, and portable kernels do the work.
function(add_tuned_library target name title package include_dir)
  if("${include_dir};${ARGN}" MATCHES "-NOTFOUND(;|$)")
    message(NOTICE "Missing library: ${title}, so slower kernels serve. "
      "Install it (${package} in Debian), or set CMAKE_PREFIX_PATH.")
    add_library(${target} INTERFACE)
    return()
  endif()
  string(TOUPPER DECUDA_HAS_TUNED_${name} macro)
  add_library(${target} STATIC "${CMAKE_CURRENT_LIST_DIR}/tuned_${name}.cpp")
  target_compile_definitions(${target} PUBLIC ${macro})
  target_compile_features(${target} PRIVATE cxx_std_17)
  target_include_directories(${target} SYSTEM PRIVATE "${include_dir}")
  # The work is on the device, and VkFFT's code generator is slow to optimise.
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
endfunction()

if(decuda_blas IN_LIST tuned_libraries)
  find_path(CLBlast_INCLUDE_DIR clblast_c.h)
  find_library(CLBlast_LIBRARY libclblast${CMAKE_SHARED_LIBRARY_SUFFIX})
  add_tuned_library(decuda_blas product CLBlast libclblast-dev
    "${CLBlast_INCLUDE_DIR}" "${CLBlast_LIBRARY}")
  set_property(SOURCE "${CMAKE_CURRENT_LIST_DIR}/tuned_product.cpp"
    PROPERTY COMPILE_DEFINITIONS "DECUDA_CLBLAST_PATH=\"${CLBlast_LIBRARY}\"")
endif()
if(decuda_fft IN_LIST tuned_libraries)
  find_path(VkFFT_INCLUDE_DIR vkFFT/vkFFT_Structs/vkFFT_Structs.h)
  add_tuned_library(decuda_fft transform "VkFFT 1.3" libvkfft-dev "${VkFFT_INCLUDE_DIR}")
endif()

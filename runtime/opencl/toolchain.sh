# What only the building machine can tell of OpenCL. compile.sh reads this.
# shellcheck shell=bash disable=SC2154

# A driver may bring a newer libstdc++ than the system's, which it can load only
# if the program has not loaded one.
if [[ $("${gpu_compiler[@]}" -print-file-name=libstdc++.a) == /* ]]; then
  DECUDA_PROGRAM_FLAGS+=" -static-libstdc++"
fi

missing() {
  say_at_link "Missing library: $1, so slower kernels serve. Install it ($2 in Debian), or set DECUDA_PREFIX_PATH."
}

for name in $DECUDA_LIBRARIES; do
  case $name in
  decuda_blas)
    if header=$(find_file -- include/clblast_c.h) && library=$(find_library -- libclblast.so); then
      add_tuned_library product "-idirafter${header%/*}" "-DDECUDA_CLBLAST_PATH=\"$library\""
    else
      missing CLBlast libclblast-dev
    fi ;;
  decuda_fft)
    if header=$(find_file -- include/vkFFT/vkFFT_Structs/vkFFT_Structs.h); then
      add_tuned_library transform "-idirafter${header%/vkFFT/*}"
    else
      missing "VkFFT 1.3" libvkfft-dev
    fi ;;
  *) found_libraries+=("-l$name") ;;
  esac
done

for prefix in ${DECUDA_PREFIX_PATH//:/ }; do
  found_flags+=("-idirafter$prefix/include")
  found_libraries+=("-L$prefix/lib")
done
found_libraries+=("$DECUDA_LIBS")

# What only the building machine can tell of SYCL. compile.sh reads this.
# shellcheck shell=bash disable=SC2034,SC2154

if [[ $SYCL_TARGETS ]]; then
  devices=${SYCL_TARGETS//[ ;]/,}
  DECUDA_DEVICE_FLAGS+=" -fsycl-targets=$devices"
  DECUDA_LINK_FLAGS+=" -fsycl-targets=$devices"
  # A CPU's native functions are less exact than CUDA's fast ones.
  [[ $devices =~ cpu|x86_64|spir64(,|$) ]] || DECUDA_DEVICE_FLAGS+=" -DDECUDA_NATIVE_MATH"
fi

# CUDA's division and square root round correctly; by default, icpx's do not.
release=$("${gpu_compiler[@]}" --version | sed -n '1s/^Intel.*Compiler \([0-9]*\)\.\([0-9]\).*/\1\2/p')
[[ -z $release ]] || DECUDA_CXX_FLAGS+=" -fp-model=precise"
if [[ -z $release ]] || ((release >= 20251)); then
  DECUDA_ROUNDED_DIVISION=-foffload-fp32-prec-div DECUDA_QUICK_DIVISION=-fno-offload-fp32-prec-div
  DECUDA_ROUNDED_ROOT=-foffload-fp32-prec-sqrt DECUDA_QUICK_ROOT=-fno-offload-fp32-prec-sqrt
fi
# The programs find the SYCL runtime beside the compiler.
found_libraries+=("-Wl,-rpath,$compiler_prefix/lib")

# use_mkl NAME PART: without oneMKL, portable kernels do the work.
use_mkl() {
  local places=("$MKLROOT" "$compiler_prefix" /opt/intel/oneapi/mkl/latest --) header name file files=()
  header=$(find_file "${places[@]}" "include/oneapi/mkl/$2.hpp") || return
  for name in "mkl_sycl_$2" mkl_intel_ilp64 mkl_tbb_thread mkl_core; do
    # Intel's wheels have only the names with a version.
    file=$(find_file "${places[@]}" "lib/lib$name.so"{,.5,.2}) || return
    files+=("$file")
  done
  add_tuned_library "$1" -fsycl -DMKL_ILP64 "-isystem${header%/oneapi/*}" || exit
  # oneMKL's parts call each other without naming each other. Unlike a RUNPATH,
  # an RPATH also leads them to the compiler's TBB.
  found_libraries+=("-Wl,--push-state,--no-as-needed" "${files[@]}"
    "-Wl,--pop-state,--disable-new-dtags,-rpath,${file%/*}")
}

for name in $DECUDA_LIBRARIES; do
  case $name in
  decuda_blas) use_mkl product blas ;;
  decuda_fft) use_mkl transform dft ;;
  *) found_libraries+=("-l$name") ;;
  esac || say_at_link "Missing library: oneMKL, so slower kernels serve. Install it, and set MKLROOT."
done

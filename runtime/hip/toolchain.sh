# What only the building machine can tell of ROCm. compile.sh reads this.
# shellcheck shell=bash disable=SC2154

for device in ${GPU_TARGETS//[,;]/ }; do
  DECUDA_DEVICE_FLAGS+=" --offload-arch=$device"
  DECUDA_LINK_FLAGS+=" --offload-arch=$device"
done

rocm=("$compiler_prefix" "$ROCM_PATH" /opt/rocm)
# Host-only sources are not compiled as HIP, so they must be told where it is.
if header=$(find_file "${rocm[@]}" -- include/hip/hip_runtime_api.h); then
  found_flags+=("-idirafter${header%/hip/*}")
fi
for prefix in ${DECUDA_PREFIX_PATH//:/ }; do
  found_flags+=("-idirafter$prefix/include")
done
# Some are only headers, and a program that does not use a missing one still builds.
for name in $DECUDA_LIBRARIES; do
  if library=$(find_library "${rocm[@]}" -- "lib$name.so"); then
    found_libraries+=("-L${library%/*}" "-Wl,-rpath,${library%/*}" "-Wl,--as-needed" "-l$name")
  fi
done

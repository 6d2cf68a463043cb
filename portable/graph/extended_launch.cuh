// cudaLaunchKernelEx, for a target that has no variadic functions.
#pragma once

namespace decuda {
namespace inner {

template <class... Parameters> struct typed_launch {
  static cudaError_t start(const cudaLaunchConfig_t *launch, const void *kernel,
                           Parameters... arguments) {
    void *addresses[] = {(void *)&arguments..., nullptr};
    return cudaLaunchKernelExC(launch, kernel, addresses);
  }
};

} // namespace inner

template <class... Parameters, class... Arguments>
cudaError_t launch_extended(const cudaLaunchConfig_t *launch,
                            void (*kernel)(Parameters...),
                            Arguments &&...arguments) {
  return inner::typed_launch<Parameters...>::start(
      launch, (const void *)kernel, static_cast<Arguments &&>(arguments)...);
}

} // namespace decuda

// Results of cuFFT that hipFFT never gives. Each has a value of its own, so
// that comparisons and case labels keep building.
#pragma once

// A build that turns off the code which uses it needs no hipFFT.
#if __has_include(<hipfft/hipfft.h>)
#include <hipfft/hipfft.h>

namespace decuda {

constexpr hipfftResult fft_license_error = hipfftResult(15);
constexpr hipfftResult fft_missing_dependency = hipfftResult(17);
constexpr hipfftResult fft_nvrtc_failure = hipfftResult(18);
constexpr hipfftResult fft_nvjitlink_failure = hipfftResult(19);
constexpr hipfftResult fft_nvshmem_failure = hipfftResult(20);

} // namespace decuda

#endif

// The stream that waits for all blocking ones. Where each thread has a default
// stream of its own, 0 means that instead.
#pragma once

#include <hip/hip_runtime.h>

#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && defined(hipStreamLegacy)
#define DECUDA_LEGACY_STREAM hipStreamLegacy
#else
#define DECUDA_LEGACY_STREAM ((hipStream_t)0)
#endif

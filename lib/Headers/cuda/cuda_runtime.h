// The runtime API, and in CUDA mode all that nvcc provides without an #include.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

#include "builtin_types.h"
#include "channel_descriptor.h"
#include "cuda_runtime_api.h"
#include "driver_functions.h"
#include "library_types.h"
#include "vector_functions.h"

#ifdef __cplusplus
#include "parts/runtime_overloads.h"

#include "../supplement/legacy_references.h"
#endif

#ifdef __CUDA__
#include "device_launch_parameters.h"
#include "parts/implicit_includes.h"
#include "parts/launch_syntax.h"

#include "parts/device.h"
#include "parts/warp.h"
#endif

#endif

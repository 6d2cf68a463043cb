// The C interface of the runtime API.
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__

#define CUDART_VERSION 13000
#define __CUDART_API_VERSION CUDART_VERSION
#define __DECUDA_BUILTIN_HEADERS__

#include "builtin_types.h"

#ifdef __cplusplus
#define __DECUDA_DEFAULT(value) = value
extern "C" {
#else
#define __DECUDA_DEFAULT(value)
#endif

#include "parts/copy_functions.h"
#include "parts/device_management_functions.h"
#include "parts/graph_functions.h"
#include "parts/graph_node_functions.h"
#include "parts/interop_functions.h"
#include "parts/launch_functions.h"
#include "parts/memory_functions.h"
#include "parts/stream_functions.h"
#include "parts/texture_functions.h"

#ifdef __cplusplus
}
#endif

#include "cuda_device_runtime_api.h"

// Plain C and C++ files get no forced include, and may be as old as any .cu.
#include "../supplement/legacy_runtime.h"

#endif

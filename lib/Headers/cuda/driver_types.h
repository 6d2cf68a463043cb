// The types and flags of the runtime API.
#ifndef __DRIVER_TYPES_H__
#define __DRIVER_TYPES_H__

#include <limits.h>
#include <stddef.h>

#include "parts/qualifiers.h"
#include "vector_types.h"

// Each part may use those before it.
// clang-format off
#include "parts/error_types.h"
#include "parts/handle_types.h"
#include "parts/device_attribute_types.h"
#include "parts/device_property_types.h"
#include "parts/array_types.h"
#include "parts/memory_types.h"
#include "parts/interop_types.h"
#include "parts/launch_types.h"
#include "parts/library_loading_types.h"
#include "parts/graph_types.h"
// clang-format on

#endif

// What device code can call without an #include, apart from warp functions.
#pragma once

#include "../vector_functions.h"
#include "atomics.h"
#include "device_libc.h"
#include "device_math.h"
#include "float_intrinsics.h"
#include "integer_intrinsics.h"
#include "memory_intrinsics.h"
#include "texture_fetch.h"

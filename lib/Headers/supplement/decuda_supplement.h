// Read before every CUDA file, whether the declarations are ours or a
// toolkit's. It adds what newer toolkits dropped, and what Clang's CUDA mode
// lacks.
#pragma once

// Clang ignores the managed attribute in CUDA; an annotation stays in the AST.
#undef __managed__
#define __managed__                                                            \
  __attribute__((device)) __attribute__((annotate("decuda_managed")))

// Clang's wrapper defines the functions of these headers without reading them,
// so a program that included one would define them a second time.
#ifndef __DECUDA_BUILTIN_HEADERS__
#define __SM_20_ATOMIC_FUNCTIONS_H__
#define __SM_20_INTRINSICS_H__
#define __SM_30_INTRINSICS_H__
#define __SM_32_ATOMIC_FUNCTIONS_H__
#define __SM_32_INTRINSICS_H__
#define __SM_60_ATOMIC_FUNCTIONS_H__
#define __SM_61_INTRINSICS_H__
#endif

#include "legacy_runtime.h"

#include "legacy_references.h"

#include "legacy_device.h"
#include "legacy_warp.h"
#include "ptx_operations.h"

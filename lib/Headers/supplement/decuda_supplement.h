// Read before every CUDA file, whether the declarations are ours or a
// toolkit's. It adds what newer toolkits dropped, and what Clang's CUDA mode
// lacks.
#pragma once

// Clang ignores the managed attribute in CUDA; an annotation stays in the AST.
#undef __managed__
#define __managed__                                                            \
  __attribute__((device)) __attribute__((annotate("decuda_managed")))

#include "legacy_runtime.h"

#include "legacy_references.h"

#include "legacy_device.h"
#include "legacy_warp.h"

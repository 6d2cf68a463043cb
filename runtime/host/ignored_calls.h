// Calls that have nothing to do without CUDA, but whose result a program
// checks.
#pragma once

#include "error.h"

namespace decuda {

inline error start_profiler() { return success; }
inline error stop_profiler() { return success; }
inline error reset_persisting_cache() { return success; }
inline error keep_double(double *) { return success; }

// The release of CUDA whose branches the migrated program takes.
inline error get_version(int *version) {
  if (!version)
    return record_error(error_invalid_value);
  *version = 13000;
  return success;
}

} // namespace decuda

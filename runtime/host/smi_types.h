// The types and results of NVML's common queries.
#pragma once

#include <cstdint>

namespace decuda {
namespace smi {

enum Result {
  success,
  uninitialized,
  invalid_argument,
  not_supported,
  no_permission,
  not_found = 6,
  insufficient_size,
  driver_not_loaded = 9,
  gpu_is_lost = 15,
  unknown_error = 999
};
enum Clock { graphics_clock, compute_clock, memory_clock };
enum Sensor { gpu_sensor };
enum Threshold { shutdown_threshold, slowdown_threshold };

/// The device's number plus one, so that no handle is null.
using Device = struct Handle *;

struct Memory {
  unsigned long long total, free, used;
};
struct Utilization {
  unsigned gpu, memory;
};
struct PciInfo {
  unsigned domain, bus, device;
  char busId[32];
};

inline const char *error_string(Result result) {
  switch (result) {
  case success:
    return "Success";
  case uninitialized:
    return "Uninitialized";
  case invalid_argument:
    return "Invalid Argument";
  case not_supported:
    return "Not Supported";
  case no_permission:
    return "Insufficient Permissions";
  case not_found:
    return "Not Found";
  case insufficient_size:
    return "Insufficient Size";
  case driver_not_loaded:
    return "Driver Not Loaded";
  default:
    return "Unknown Error";
  }
}

namespace detail {

inline std::uint32_t number(Device device) {
  return std::uint32_t(reinterpret_cast<std::uintptr_t>(device) - 1);
}

} // namespace detail

} // namespace smi
} // namespace decuda

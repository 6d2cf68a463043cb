// Those of NVML's queries that a device's properties can answer.
#pragma once

#include "device.h"
#include "device_properties.h"
#include "smi_types.h"

#include <cstdio>
#include <cstring>

namespace decuda::smi {

inline Result device_count(unsigned *count) {
  int found = 0;
  if (!count)
    return invalid_argument;
  if (get_device_count(&found) != decuda::success)
    return driver_not_loaded;
  *count = found;
  return success;
}

inline Result init() {
  unsigned count = 0;
  return device_count(&count);
}

inline Result shut_down() { return success; }

inline Result device_by_index(unsigned index, Device *device) {
  unsigned count = 0;
  if (const Result failure = device_count(&count))
    return failure;
  if (!device || index >= count)
    return invalid_argument;
  *device = reinterpret_cast<Device>(std::uintptr_t{index} + 1);
  return success;
}

// Every device has the address zero in its properties, so that names the
// current one.
inline Result device_by_bus_id(const char *text, Device *device) {
  int current = 0;
  if (!text || !std::strchr(text, ':'))
    return invalid_argument;
  if (text[std::strspn(text, "0:.")] || get_device(&current) != decuda::success)
    return not_found;
  return device_by_index(current, device);
}

inline Result device_index(Device device, unsigned *index) {
  if (!device || !index)
    return invalid_argument;
  *index = detail::number(device);
  return success;
}

inline Result device_name(Device device, char *text, unsigned size) {
  device_properties found{};
  if (!device || !text ||
      get_device_properties(&found, detail::number(device)) != decuda::success)
    return invalid_argument;
  if (std::strlen(found.name) >= size)
    return insufficient_size;
  std::snprintf(text, size, "%s", found.name);
  return success;
}

inline Result max_clock_rate(Device device, Clock clock, unsigned *megahertz) {
  device_properties found{};
  if (!device || !megahertz ||
      get_device_properties(&found, detail::number(device)) != decuda::success)
    return invalid_argument;
  *megahertz =
      (clock == memory_clock ? found.memoryClockRate : found.clockRate) / 1000;
  return success;
}

} // namespace decuda::smi

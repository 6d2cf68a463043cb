// NVML's common queries over ROCm SMI, in NVML's units and with its results.
#pragma once

#include "smi_types.h"

// A build that turns off the code which uses it needs no ROCm SMI.
#if __has_include(<rocm_smi/rocm_smi.h>)
#include <rocm_smi/rocm_smi.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>

namespace decuda {
namespace smi {

namespace detail {

inline Result result(rsmi_status_t status) {
  switch (status) {
  case RSMI_STATUS_SUCCESS:
    return success;
  case RSMI_STATUS_INIT_ERROR:
    return uninitialized;
  case RSMI_STATUS_INVALID_ARGS:
  case RSMI_STATUS_INPUT_OUT_OF_BOUNDS:
    return invalid_argument;
  case RSMI_STATUS_NOT_SUPPORTED:
  case RSMI_STATUS_NOT_YET_IMPLEMENTED:
    return not_supported;
  case RSMI_STATUS_PERMISSION:
    return no_permission;
  case RSMI_STATUS_NOT_FOUND:
    return not_found;
  case RSMI_STATUS_INSUFFICIENT_SIZE:
    return insufficient_size;
  default:
    return unknown_error;
  }
}

template <class T, class Value>
Result give(rsmi_status_t status, T *out, const Value &value) {
  if (!out)
    return invalid_argument;
  if (status == RSMI_STATUS_SUCCESS)
    *out = T(value);
  return result(status);
}

inline Result degrees(Device device, rsmi_temperature_metric_t metric,
                      unsigned *out) {
  std::int64_t thousandths = 0;
  auto status = rsmi_dev_temp_metric_get(number(device), RSMI_TEMP_TYPE_EDGE,
                                         metric, &thousandths);
  // Not every GPU has a sensor at the die's edge.
  if (status == RSMI_STATUS_NOT_SUPPORTED)
    status = rsmi_dev_temp_metric_get(number(device), RSMI_TEMP_TYPE_JUNCTION,
                                      metric, &thousandths);
  return give(status, out, std::max<std::int64_t>(thousandths, 0) / 1000);
}

inline Result megahertz(Device device, Clock clock, bool highest,
                        unsigned *out) {
  rsmi_frequencies_t levels = {};
  const auto status = rsmi_dev_gpu_clk_freq_get(
      number(device),
      clock == memory_clock ? RSMI_CLK_TYPE_MEM : RSMI_CLK_TYPE_SYS, &levels);
  const std::uint32_t level =
      highest ? levels.num_supported - 1 : levels.current;
  if (status != RSMI_STATUS_SUCCESS)
    return result(status);
  if (level >= RSMI_MAX_NUM_FREQUENCIES)
    return not_supported;
  return give(status, out, levels.frequency[level] / 1000000);
}

} // namespace detail

inline Result init() {
  const Result outcome = detail::result(rsmi_init(0));
  return outcome == uninitialized ? driver_not_loaded : outcome;
}

inline Result shut_down() { return detail::result(rsmi_shut_down()); }

inline Result driver_version(char *text, unsigned size) {
  return detail::result(rsmi_version_str_get(RSMI_SW_COMP_DRIVER, text, size));
}

inline Result device_count(unsigned *count) {
  return detail::result(rsmi_num_monitor_devices(count));
}

inline Result device_by_index(unsigned index, Device *device) {
  unsigned count = 0;
  const auto status = rsmi_num_monitor_devices(&count);
  if (status == RSMI_STATUS_SUCCESS && index >= count)
    return invalid_argument;
  return detail::give(status, device, std::uintptr_t(index) + 1);
}

inline Result device_index(Device device, unsigned *index) {
  return device
             ? detail::give(RSMI_STATUS_SUCCESS, index, detail::number(device))
             : invalid_argument;
}

inline Result device_name(Device device, char *text, unsigned size) {
  return detail::result(rsmi_dev_name_get(detail::number(device), text, size));
}

inline Result pci_info(Device device, PciInfo *out) {
  std::uint64_t id = 0;
  const auto status = rsmi_dev_pci_id_get(detail::number(device), &id);
  PciInfo info = {unsigned(id >> 32),
                  unsigned(id >> 8 & 0xff),
                  unsigned(id >> 3 & 0x1f),
                  {}};
  std::snprintf(info.busId, sizeof info.busId, "%08X:%02X:%02X.%u", info.domain,
                info.bus, info.device, unsigned(id & 7));
  return detail::give(status, out, info);
}

inline Result device_by_bus_id(const char *text, Device *out) {
  unsigned domain = 0, bus = 0, slot = 0, count = 0;
  if (!text || !out)
    return invalid_argument;
  if (std::sscanf(text, "%x:%x:%x", &domain, &bus, &slot) != 3) {
    domain = 0;
    if (std::sscanf(text, "%x:%x", &bus, &slot) != 2)
      return invalid_argument;
  }
  if (const Result failure = device_count(&count))
    return failure;
  for (unsigned index = 0; index < count; ++index) {
    Device device = nullptr;
    PciInfo info = {};
    if (!device_by_index(index, &device) && !pci_info(device, &info) &&
        info.domain == domain && info.bus == bus && info.device == slot)
      return detail::give(RSMI_STATUS_SUCCESS, out, device);
  }
  return not_found;
}

inline Result memory_info(Device device, Memory *out) {
  std::uint64_t total = 0, used = 0;
  auto status = rsmi_dev_memory_total_get(detail::number(device),
                                          RSMI_MEM_TYPE_VRAM, &total);
  if (status == RSMI_STATUS_SUCCESS)
    status = rsmi_dev_memory_usage_get(detail::number(device),
                                       RSMI_MEM_TYPE_VRAM, &used);
  return detail::give(status, out, Memory{total, total - used, used});
}

inline Result utilization(Device device, Utilization *out) {
  Utilization busy = {};
  auto status = rsmi_dev_busy_percent_get(detail::number(device), &busy.gpu);
  if (status == RSMI_STATUS_SUCCESS)
    status =
        rsmi_dev_memory_busy_percent_get(detail::number(device), &busy.memory);
  return detail::give(status, out, busy);
}

inline Result clock_rate(Device device, Clock clock, unsigned *megahertz) {
  return detail::megahertz(device, clock, false, megahertz);
}

inline Result max_clock_rate(Device device, Clock clock, unsigned *megahertz) {
  return detail::megahertz(device, clock, true, megahertz);
}

inline Result temperature(Device device, Sensor, unsigned *degrees) {
  return detail::degrees(device, RSMI_TEMP_CURRENT, degrees);
}

inline Result temperature_threshold(Device device, Threshold which,
                                    unsigned *degrees) {
  return detail::degrees(device,
                         which == shutdown_threshold ? RSMI_TEMP_EMERGENCY
                                                     : RSMI_TEMP_CRITICAL,
                         degrees);
}

inline Result fan_speed(Device device, unsigned *percent) {
  std::int64_t speed = 0;
  const auto status = rsmi_dev_fan_speed_get(detail::number(device), 0, &speed);
  return detail::give(status, percent, speed * 100 / RSMI_MAX_FAN_SPEED);
}

inline Result power_usage(Device device, unsigned *milliwatts) {
  std::uint64_t microwatts = 0;
  // Newer GPUs give only their current power. This macro came with that query.
#ifdef RSMI_MAX_NUM_XGMI_LINKS
  RSMI_POWER_TYPE kind = RSMI_INVALID_POWER;
  const auto status =
      rsmi_dev_power_get(detail::number(device), &microwatts, &kind);
#else
  const auto status =
      rsmi_dev_power_ave_get(detail::number(device), 0, &microwatts);
#endif
  return detail::give(status, milliwatts, microwatts / 1000);
}

inline Result power_limit(Device device, unsigned *milliwatts) {
  std::uint64_t microwatts = 0;
  const auto status =
      rsmi_dev_power_cap_get(detail::number(device), 0, &microwatts);
  return detail::give(status, milliwatts, microwatts / 1000);
}

inline Result energy(Device device, unsigned long long *millijoules) {
  std::uint64_t count = 0, time = 0;
  float microjoules_each = 0;
  const auto status = rsmi_dev_energy_count_get(detail::number(device), &count,
                                                &microjoules_each, &time);
  return detail::give(status, millijoules,
                      double(count) * microjoules_each / 1000);
}

} // namespace smi
} // namespace decuda

#endif

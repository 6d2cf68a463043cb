// Runs an extension's kernels and copies as part of PyTorch: on its devices, in
// its context, and in order with its current stream.
#pragma once

#include "atomics.h"
#include "device_properties.h"
#include "error_text.h"
#include "stream.h"

#include <ATen/xpu/XPUContext.h>
#include <c10/core/DeviceGuard.h>
#include <c10/core/StreamGuard.h>

namespace decuda::pytorch {
namespace detail {
using decuda::detail::runtime;

// The caller holds the mutex. The first queue of a device becomes its default
// stream, so that streams of the extension's own are ordered with it.
inline stream_state *adopt(runtime &state, c10::xpu::XPUStream theirs) {
  std::list<stream_state> &streams =
      state.devices[theirs.device_index()].streams;
  for (stream_state &each : streams)
    if (each.queue == theirs.queue())
      return &each;
  stream_state &first = streams.front();
  if (std::exchange(first.is_borrowed, true))
    return &streams.emplace_back(stream_state{
        theirs.queue(), theirs.device_index(), stream_non_blocking});
  first.queue = theirs.queue();
  return &first;
}

inline stream_state *adopt_current(runtime &state) {
  return adopt(state, c10::xpu::getCurrentXPUStream());
}

// A device guard moves PyTorch's device, and set_device moves ours.
inline void follow_device(runtime &state) {
  static thread_local int agreed = 0;
  int &ours = decuda::detail::current_device;
  if (const int theirs = c10::xpu::current_device(); theirs != agreed)
    ours = theirs;
  else if (ours != agreed)
    c10::xpu::set_device(static_cast<c10::DeviceIndex>(ours));
  agreed = ours;
  const std::lock_guard lock(state.mutex);
  adopt_current(state);
}

inline sycl::context lend_devices(std::vector<sycl::device> &devices) {
  for (c10::DeviceIndex index = 0; index < c10::xpu::device_count(); ++index)
    devices.push_back(c10::xpu::get_raw_device(index));
  return c10::xpu::get_device_context();
}

inline const bool has_joined = [] {
  backend::lend_devices = lend_devices;
  decuda::detail::framework = {follow_device, adopt_current};
  return true;
}();

inline c10::Device device_at(c10::DeviceIndex index) {
  return {c10::kXPU, index};
}

} // namespace detail

inline void check(error status) {
  TORCH_CHECK(status == success, "SYCL error: ", error_string(status));
}

inline void check_launch() { check(take_last_error()); }

class Stream : public c10::xpu::XPUStream {
public:
  explicit Stream(c10::Stream any) : XPUStream(any) {}

  operator decuda::stream() const { return stream(); }
  decuda::stream stream() const {
    detail::runtime &state = decuda::detail::the_runtime();
    check(state.status);
    const std::lock_guard lock(state.mutex);
    return detail::adopt(state, *this);
  }
};

inline Stream current_stream(c10::DeviceIndex device = -1) {
  return Stream(c10::xpu::getCurrentXPUStream(device).unwrap());
}

inline Stream stream_from_pool(bool is_urgent = false,
                               c10::DeviceIndex device = -1) {
  return Stream(c10::xpu::getStreamFromPool(is_urgent, device).unwrap());
}

struct DeviceGuard : c10::DeviceGuard {
  explicit DeviceGuard(c10::Device device) : c10::DeviceGuard(device) {}
  explicit DeviceGuard(c10::DeviceIndex index)
      : DeviceGuard(detail::device_at(index)) {}
  void set_device(c10::Device device) { reset_device(device); }
};

struct OptionalDeviceGuard : c10::OptionalDeviceGuard {
  OptionalDeviceGuard() = default;
  explicit OptionalDeviceGuard(std::optional<c10::Device> device)
      : c10::OptionalDeviceGuard(device) {}
  explicit OptionalDeviceGuard(std::optional<c10::DeviceIndex> index) {
    if (index)
      set_index(*index);
  }
  void set_device(c10::Device device) { reset_device(device); }
  void set_index(c10::DeviceIndex index) {
    reset_device(detail::device_at(index));
  }
};

inline device_properties *properties(c10::DeviceIndex device = -1) {
  static std::vector<device_properties> all = [] {
    std::vector<device_properties> found(c10::xpu::device_count());
    for (size_t index = 0; index < found.size(); ++index)
      check(get_device_properties(&found[index], static_cast<int>(index)));
    return found;
  }();
  return &all.at(device < 0 ? c10::xpu::current_device() : device);
}

// Unlike SYCL's, these let a NaN win, as PyTorch's do.
template <class T> T atomic_max(T *address, decuda::detail::operand<T> value) {
  return decuda::detail::atomic_update<sycl::memory_scope::device>(
      address, [=](T old) { return old != old || old > value ? old : value; });
}

template <class T> T atomic_min(T *address, decuda::detail::operand<T> value) {
  return decuda::detail::atomic_update<sycl::memory_scope::device>(
      address, [=](T old) { return old != old || old < value ? old : value; });
}

} // namespace decuda::pytorch

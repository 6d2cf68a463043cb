// A kernel as a void *. A launch needs its type again, which is noted here.
#pragma once

#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace decuda {
namespace detail {

struct kernel_signature {
  // Of each parameter.
  std::vector<size_t> sizes;
  void (*call)(const void *kernel, void **arguments);
};

struct kernel_table {
  std::mutex mutex;
  std::map<const void *, kernel_signature> entries;
};

// Never destroyed, like the runtime.
inline kernel_table &all_kernels() {
  static kernel_table *const table = new kernel_table;
  return *table;
}

// Null if it is no kernel's address.
inline const kernel_signature *find_kernel(const void *address) {
  kernel_table &table = all_kernels();
  const std::lock_guard lock(table.mutex);
  const auto found = table.entries.find(address);
  return found == table.entries.end() ? nullptr : &found->second;
}

template <class... Parameters, size_t... Index>
void call_with(void (*kernel)(Parameters...), [[maybe_unused]] void **arguments,
               std::index_sequence<Index...>) {
  kernel(*static_cast<Parameters *>(arguments[Index])...);
}

template <class... Parameters>
void call_at(const void *address, void **arguments) {
  call_with(
      reinterpret_cast<void (*)(Parameters...)>(const_cast<void *>(address)),
      arguments, std::index_sequence_for<Parameters...>());
}

} // namespace detail

template <class... Parameters>
void *kernel_address(void (*kernel)(Parameters...)) {
  void *const address = reinterpret_cast<void *>(kernel);
  detail::kernel_table &table = detail::all_kernels();
  const std::lock_guard lock(table.mutex);
  if (address && !table.entries.count(address))
    table.entries[address] = {{sizeof(Parameters)...},
                              detail::call_at<Parameters...>};
  return address;
}

// A macro or a template may be given any other pointer too.
template <class T> T *kernel_address(T *address) { return address; }
inline const void *kernel_address(const void *address) { return address; }

} // namespace decuda

// A texture or surface reference stays a variable of the host. Device code
// reads its own copy, as decuda::bound<reference>().
#pragma once

#include "reference_types.h"
#include "symbol.h"

namespace decuda {
namespace detail {

// DPC++ prints the arguments of a device variable's template, and cannot print
// a name in an unnamed namespace. So a number stands for the reference.
template <auto &Reference> constexpr unsigned long long number_of() {
  unsigned long long hash = 0;
  for (const char letter : __PRETTY_FUNCTION__)
    hash = hash * 131 + static_cast<unsigned char>(letter);
  // It is printed without a suffix.
  return hash >> 1;
}

template <unsigned long long Number>
static device_variable<texture_reference> copy_on_device;

using binding_writer = error (*)(const void *binding, size_t bytes);

// One for each file whose device code names a reference. Complete before main,
// and never destroyed.
inline std::multimap<const void *, binding_writer> &binding_writers() {
  static auto *const all = new std::multimap<const void *, binding_writer>;
  return *all;
}

template <unsigned long long Number>
static error write_binding(const void *binding, size_t bytes) {
  return copy_to_symbol(copy_on_device<Number>, binding, bytes);
}

template <auto &Reference>
static const auto listed_writer = binding_writers().emplace(
    &Reference, write_binding<number_of<Reference>()>);

} // namespace detail

template <auto &Reference> static decltype(Reference) bound() {
#ifdef __SYCL_DEVICE_ONLY__
  return reinterpret_cast<decltype(Reference)>(
      detail::copy_on_device<detail::number_of<Reference>()>.get());
#else
  static_cast<void>(detail::listed_writer<Reference>);
  return Reference;
#endif
}

inline error store_binding(const void *reference, const void *binding,
                           size_t bytes) {
  error status = success;
  for (auto [next, end] = detail::binding_writers().equal_range(reference);
       next != end && !status; ++next)
    status = next->second(binding, bytes);
  return status;
}

} // namespace decuda

// The static variables of a function that kernels call. They are the members of
// a local struct, whose one object on the device is set before main:
//
//   struct statics { int count = 5; };
//   auto &count = DECUDA_STATIC(statics).count;
#pragma once

#include "name_number.h"
#include "symbol.h"

// The function's name tells the instances of a template apart.
#define DECUDA_STATIC(Variables)                                               \
  decuda::detail::static_variables<                                            \
      Variables,                                                               \
      decuda::name_number(                                                     \
          #Variables, decuda::name_number(__PRETTY_FUNCTION__, __LINE__))>()

namespace decuda::detail {

// Named by numbers alone, since DPC++ must declare it outside the function.
template <size_t Size> struct static_bytes {
  alignas(16) unsigned char bytes[Size];
};

template <std::uint64_t Number, size_t Size>
static global<static_bytes<Size>> static_storage;

// A template's variable may be initialised before this file's plain ones, and
// so before DPC++ has registered the storage. Its first value then waits.
struct static_setters {
  std::vector<void (*)()> waiting;
  bool may_run = false;
};

static static_setters &setters_of_file() {
  static static_setters own;
  return own;
}

[[maybe_unused]] static const bool has_set_statics = [] {
  for (const auto set : setters_of_file().waiting)
    set();
  return setters_of_file().may_run = true;
}();

template <class Variables, std::uint64_t Number> static void set_statics() {
  const auto initial = std::make_unique<Variables>();
  const auto whole = std::make_unique<static_bytes<sizeof(Variables)>>();
  std::memcpy(whole->bytes, initial.get(), sizeof(Variables));
  set_on_every_device(static_storage<Number, sizeof(Variables)>, whole.get());
}

template <class Variables, std::uint64_t Number>
static const bool has_first_value = [] {
  if (setters_of_file().may_run)
    set_statics<Variables, Number>();
  else
    setters_of_file().waiting.push_back(set_statics<Variables, Number>);
  return true;
}();

template <class Variables, std::uint64_t Number>
static Variables &static_variables() {
#ifdef __SYCL_DEVICE_ONLY__
  return *reinterpret_cast<Variables *>(
      static_storage<Number, sizeof(Variables)>.get().bytes);
#else
  static_cast<void>(&has_first_value<Variables, Number>);
  static Variables on_host{};
  return on_host;
#endif
}

} // namespace decuda::detail

// A SYCL device has no vtables. A member of this type, which takes no room,
// puts the number of its class where the pointer to one would be. On the host
// it does nothing.
#pragma once

#include "name_number.h"

#include <type_traits>

namespace decuda {

template <class Class> struct class_tag {
  static constexpr std::uint64_t number() {
    return name_number(__PRETTY_FUNCTION__);
  }

#ifdef __SYCL_DEVICE_ONLY__
  class_tag() { mark(); }
  class_tag(const class_tag &) { mark(); }
  class_tag &operator=(const class_tag &) { return *this; }
#endif

  void mark() {
#ifdef __SYCL_DEVICE_ONLY__
    // An empty member lies at the start of its object.
    if constexpr (std::is_polymorphic_v<Class>)
      *reinterpret_cast<std::uint64_t *>(this) = number();
#endif
  }
};

} // namespace decuda

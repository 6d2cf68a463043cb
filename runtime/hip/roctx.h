// Ranges and marks for ROCm's profilers. Like NVTX, this looks for its library
// when the program runs, so no build and no run needs ROCTX installed.
#pragma once

#include <dlfcn.h>

#include <cstdint>
#include <initializer_list>

namespace decuda {
namespace detail {

inline void *open_roctx() {
  // A profiler, or the program's own link, may have chosen one already.
  if (dlsym(RTLD_DEFAULT, "roctxMarkA"))
    return dlopen(nullptr, RTLD_LAZY);
  for (const char *name :
       {"librocprofiler-sdk-roctx.so.1", "libroctx64.so.4", "libroctx64.so.1"})
    if (void *library = dlopen(name, RTLD_LAZY))
      return library;
  return nullptr;
}

template <class Function> Function *find_in_roctx(const char *name) {
  static void *const library = open_roctx();
  return library ? reinterpret_cast<Function *>(dlsym(library, name)) : nullptr;
}

/// What NVTX returns for a depth when no tool is attached.
constexpr int untracked_depth = -2;

} // namespace detail

inline int roctx_push(const char *name) {
  static const auto push =
      detail::find_in_roctx<int(const char *)>("roctxRangePushA");
  return push ? push(name) : detail::untracked_depth;
}

inline int roctx_pop() {
  static const auto pop = detail::find_in_roctx<int()>("roctxRangePop");
  return pop ? pop() : detail::untracked_depth;
}

inline std::uint64_t roctx_start(const char *name) {
  static const auto start =
      detail::find_in_roctx<std::uint64_t(const char *)>("roctxRangeStartA");
  return start ? start(name) : 0;
}

inline void roctx_stop(std::uint64_t range) {
  static const auto stop =
      detail::find_in_roctx<void(std::uint64_t)>("roctxRangeStop");
  if (stop)
    stop(range);
}

inline void roctx_mark(const char *name) {
  static const auto mark =
      detail::find_in_roctx<void(const char *)>("roctxMarkA");
  if (mark)
    mark(name);
}

} // namespace decuda

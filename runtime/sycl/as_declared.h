// A function that waits for other threads may have gained a last parameter,
// which says whether this thread is at work. As a template's argument,
// decuda::as_declared<f> has the type that f had without it.
#pragma once

#include <type_traits>
#include <utility>

namespace decuda {
namespace detail {

template <auto Function> struct any_signature {
  template <class Result, class... Parameters>
  using pointer = Result (*)(Parameters...);

  template <class Result, class... Parameters>
  static Result call(Parameters... arguments) {
    if constexpr (std::is_invocable_v<decltype(Function), Parameters...>)
      return Function(std::forward<Parameters>(arguments)...);
    else
      return Function(std::forward<Parameters>(arguments)..., true);
  }

  template <class Result, class... Parameters>
  constexpr operator pointer<Result, Parameters...>() const {
    return call<Result, Parameters...>;
  }
};

} // namespace detail

template <auto Function>
inline constexpr detail::any_signature<Function> as_declared = {};

} // namespace decuda

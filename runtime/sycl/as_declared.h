// A function that waits for other threads may have gained a last parameter,
// which says whether this thread is at work. As a template's argument,
// decuda::as_declared<f> has the type that f had without it. Where only some
// threads are to call through the parameter F, decuda::at_work<F>(active)(x)
// finds f again in a list at the end of the file, and passes it the flag.
#pragma once

#include "dispatch.h"

#include <type_traits>
#include <utility>

namespace decuda {

template <class = void> struct known_waiting_functions : functions<> {};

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

template <auto Function, class = decltype(Function)> struct caller_at_work;

template <auto Function, class Result, class... Parameters>
struct caller_at_work<Function, Result (*)(Parameters...)> {
  template <class... Arguments> Result operator()(Arguments &&...values) const {
    // A parameter of type auto has taken the function with its flag.
    if constexpr (sizeof...(Arguments) < sizeof...(Parameters))
      return Function(std::forward<Arguments>(values)..., active);
    else
      return pick(known_waiting_functions<typename later<Result>::type>(),
                  std::forward<Arguments>(values)...);
  }
  caller_at_work operator*() const { return *this; }

  Result pick(functions<>, Parameters... values) const {
    return active ? Function(std::forward<Parameters>(values)...) : Result();
  }

  template <auto First, auto... Rest>
  Result pick(functions<First, Rest...>, Parameters... values) const {
    if constexpr (stands_for<First>())
      return First(std::forward<Parameters>(values)..., active);
    else
      return pick(functions<Rest...>(), std::forward<Parameters>(values)...);
  }

  template <auto Flagged> static constexpr bool stands_for() {
    if constexpr (std::is_same_v<decltype(Flagged),
                                 Result (*)(Parameters..., bool)>)
      return std::is_same_v<functions<Function>,
                            functions<&any_signature<Flagged>::template call<
                                Result, Parameters...>>>;
    return false;
  }

  bool active;
};

} // namespace detail

template <auto Function> detail::caller_at_work<Function> at_work(bool active) {
  return {active};
}

template <auto Function>
inline constexpr detail::any_signature<Function> as_declared = {};

} // namespace decuda

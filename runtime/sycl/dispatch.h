// Virtual calls and pointers to functions. In a kernel, an object or a pointer
// holds a number, and a call picks from the lists at the end of the file:
//
//   template <> struct decuda::known_classes<> : decuda::classes<Disc, Box> {};
//   template <> struct decuda::known_functions<> : decuda::functions<sin, cos>
//   {};
//
// On the host, both work as they do in C++.
#pragma once

#include "class_tag.h"
#include "failed_call.h"

#include <memory>
#include <utility>

namespace decuda {

#ifdef __SYCL_DEVICE_ONLY__
inline constexpr bool on_device = true;
#else
inline constexpr bool on_device = false;
#endif

template <class...> struct classes {};
template <auto...> struct functions {};
template <class = void> struct known_classes : classes<> {};
template <class = void> struct known_functions : functions<> {};

namespace detail {

// Keeps a list from being read before the end of the file.
template <class> struct later {
  using type = void;
};

template <class Result, bool, class Base, class Call>
Result call_as(std::uint64_t, Base *, Call &, classes<>) {
  return failed_call<Result>("the object's class is known to this file");
}

template <class Result, bool MayBeAbstract, class Base, class Call, class First,
          class... Rest>
Result call_as(std::uint64_t number, Base *object, Call &call,
               classes<First, Rest...>) {
  if constexpr (std::is_base_of_v<Base, First> &&
                (MayBeAbstract || !std::is_abstract_v<First>)) {
    using derived =
        std::conditional_t<std::is_const_v<Base>, const First, First>;
    constexpr std::uint64_t own = class_tag<First>::number();
    // The two have one address, and the base may be private.
    if (number == own)
      return call(reinterpret_cast<derived *>(object));
  }
  return call_as<Result, MayBeAbstract>(number, object, call,
                                        classes<Rest...>());
}

template <auto Function> constexpr std::uint64_t function_number() {
#ifdef SYCL_LANGUAGE_VERSION
  // Only the mangled name tells overloads and instances apart.
  return name_number(__builtin_sycl_unique_stable_name(functions<Function>));
#else
  return 0;
#endif
}

template <class Result, class... Parameters> struct function_caller {
  Result operator()(Parameters... arguments) const {
    if constexpr (on_device)
      return pick(known_functions<typename later<Result>::type>(),
                  std::forward<Parameters>(arguments)...);
    else
      return pointer(std::forward<Parameters>(arguments)...);
  }

  Result pick(functions<>, Parameters &&...) const {
    return failed_call<Result>("the function is known to this file");
  }

  template <auto First, auto... Rest>
  Result pick(functions<First, Rest...>, Parameters &&...arguments) const {
    if constexpr (std::is_convertible_v<decltype(First), decltype(pointer)>) {
      constexpr std::uint64_t own = function_number<First>();
      if (reinterpret_cast<std::uintptr_t>(pointer) == own)
        return First(std::forward<Parameters>(arguments)...);
    }
    return pick(functions<Rest...>(), std::forward<Parameters>(arguments)...);
  }

  Result (*pointer)(Parameters...);
};

} // namespace detail

// While it is made or destroyed, an object may be of an abstract class.
inline constexpr bool even_abstract = true;

// Gives `call` the object, as a pointer to its own class.
template <bool MayBeAbstract = false, class Base, class Call>
auto dispatch(Base *object, Call call) -> decltype(call(object)) {
  return detail::call_as<decltype(call(object)), MayBeAbstract>(
      *reinterpret_cast<const std::uint64_t *>(object), object, call,
      known_classes<typename detail::later<Call>::type>());
}

template <class Pointer>
inline constexpr bool is_dispatched =
    on_device && std::is_polymorphic_v<std::remove_pointer_t<Pointer>>;

// For text that the host may run too, or that serves other types. There, `call`
// makes an ordinary call.
template <bool MayBeAbstract = false, class Base, class Call>
auto dispatch_anywhere(Base *object, Call call) -> decltype(call(object)) {
  if constexpr (is_dispatched<Base *>)
    return dispatch<MayBeAbstract>(object, call);
  else
    return call(object);
}

template <class T> auto *pointer_to(T &&object) {
  return std::addressof(object);
}

// A function as device memory holds it.
template <auto Function> auto &device_function() {
  constexpr std::uint64_t number = detail::function_number<Function>();
  return *reinterpret_cast<decltype(Function)>(number);
}

// A function as the side that runs this can call it.
template <auto Function> auto &function() {
  if constexpr (on_device)
    return device_function<Function>();
  else
    return *Function;
}

template <class Result, class... Parameters>
auto callee(Result (*pointer)(Parameters...)) {
  return detail::function_caller<Result, Parameters...>{pointer};
}

// In another instance of a template, the callee may be an object.
template <class T, std::enable_if_t<std::is_class_v<std::remove_reference_t<T>>,
                                    int> = 0>
T &&callee(T &&object) {
  return std::forward<T>(object);
}

} // namespace decuda

// A device lambda on the host: its captures, laid out as the C struct that the
// kernel declares for them.
#pragma once

#include "instance.h"
#include "variable.h"

namespace decuda {
namespace detail {

template <class Tag, size_t Size, size_t Alignment> struct captures {
  alignas(Alignment) unsigned char bytes[Size];
};

template <class Tag, class Lambda> struct tagged_lambda {
  mutable Lambda lambda;

  template <class... Arguments>
  auto operator()(Arguments &&...arguments) const
      -> decltype(lambda(std::forward<Arguments>(arguments)...)) {
    return lambda(std::forward<Arguments>(arguments)...);
  }
};

// As in CUDA, the host may ask for the type of a call, but not make one.
template <class Result, class Captures> struct with_result {
  Captures captures;

  template <class... Arguments> Result operator()(Arguments &&...) const {
    __builtin_trap();
  }
};

template <class... Fields> constexpr size_t end_of_fields() {
  size_t end = 0;
  ((end = round_up(end, alignof(Fields)) + sizeof(Fields)), ...);
  return end;
}

template <class Tag, class... Fields> auto lay_out(const Fields &...fields) {
  constexpr size_t alignment = std::max({size_t{1}, alignof(Fields)...});
  constexpr size_t size = std::max<size_t>(end_of_fields<Fields...>(), 1);
  captures<Tag, round_up(size, alignment), alignment> result{};
  [[maybe_unused]] size_t at = 0;
  ((at = round_up(at, alignof(Fields)),
    std::memcpy(result.bytes + at, address_of(fields), sizeof(Fields)),
    at += sizeof(Fields)),
   ...);
  return result;
}

} // namespace detail

template <unsigned long long Id, class... Extra, class... Captures>
auto closure(const Captures &...captures) {
  return detail::lay_out<tag<Id, Extra...>>(captures...);
}

template <class Result, class Captures> auto returning(Captures captures) {
  return detail::with_result<Result, Captures>{captures};
}

// For a lambda that the host may call too. It names all its captures, so the
// host's compiler lays them out in that order, as the kernel does.
template <unsigned long long Id, class... Extra, class Lambda>
auto callable_closure(Lambda lambda) {
  return detail::tagged_lambda<tag<Id, Extra...>, Lambda>{std::move(lambda)};
}

} // namespace decuda

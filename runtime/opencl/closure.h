// A device lambda on the host: its captures, laid out as the C struct that the
// kernel declares for them.
#pragma once

#include "instance.h"
#include "variable.h"

namespace decuda {
namespace detail {

template <class Tag, size_t Size, size_t Alignment> struct captures {
  using decuda_tag = Tag;
  alignas(Alignment) unsigned char bytes[Size];
};

template <class Captures, class Lambda> struct callable_captures {
  using decuda_tag = typename Captures::decuda_tag;
  Captures sent;
  mutable Lambda lambda;

  template <class... Arguments>
  auto operator()(Arguments &&...arguments) const
      -> decltype(lambda(std::forward<Arguments>(arguments)...)) {
    return lambda(std::forward<Arguments>(arguments)...);
  }
};

// The part of an object that the device gets.
template <class T> const T &payload(const T &object) { return object; }

template <class Captures, class Lambda>
const Captures &payload(const callable_captures<Captures, Lambda> &object) {
  return object.sent;
}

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
  return detail::lay_out<tag<Id, Extra...>>(detail::payload(captures)...);
}

// For a lambda that the host may call too.
template <unsigned long long Id, class... Extra, class Lambda,
          class... Captures>
auto callable_closure(Lambda lambda, const Captures &...captures) {
  const auto sent = decuda::closure<Id, Extra...>(captures...);
  return detail::callable_captures<std::remove_const_t<decltype(sent)>, Lambda>{
      sent, std::move(lambda)};
}

} // namespace decuda

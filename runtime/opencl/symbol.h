// The host's access to device variables, by the shadow or by its address.
#pragma once

#include "memory.h"
#include "variable.h"

namespace decuda {
namespace detail {

template <class Symbol, class F> error with_symbol(Symbol &symbol, F &&body) {
  return with_runtime([&](runtime &state) {
    device_range range{};
    error status = find_variable(state, address_of(symbol), range);
    if constexpr (std::is_convertible_v<Symbol &, const volatile void *> &&
                  std::is_pointer_v<Symbol>)
      if (status == error_invalid_symbol)
        status = find_variable(state,
                               const_cast<const void *>(
                                   static_cast<const volatile void *>(symbol)),
                               range);
    return status ? status : body(range);
  });
}

template <class Symbol>
error write_symbol(Symbol &symbol, const void *from, size_t bytes,
                   size_t offset, copy_kind kind, stream where, bool async) {
  return with_symbol(symbol, [&](device_range range) {
    if (kind == host_to_host || kind == device_to_host)
      return error_invalid_memcpy_direction;
    if (offset > range.bytes || bytes > range.bytes - offset)
      return error_invalid_value;
    return copy_bytes(range.start + offset, from, bytes, kind, where, async);
  });
}

template <class Symbol>
error read_symbol(void *to, Symbol &symbol, size_t bytes, size_t offset,
                  copy_kind kind, stream where, bool async) {
  return with_symbol(symbol, [&](device_range range) {
    if (kind == host_to_host || kind == host_to_device)
      return error_invalid_memcpy_direction;
    if (offset > range.bytes || bytes > range.bytes - offset)
      return error_invalid_value;
    return copy_bytes(to, range.start + offset, bytes, kind, where, async);
  });
}

} // namespace detail

template <class Symbol>
error copy_to_symbol(const Symbol &symbol, const void *from, size_t bytes,
                     size_t offset = 0, copy_kind kind = host_to_device) {
  return detail::write_symbol(symbol, from, bytes, offset, kind, default_stream,
                              false);
}

template <class Symbol>
error copy_to_symbol_async(const Symbol &symbol, const void *from, size_t bytes,
                           size_t offset = 0, copy_kind kind = host_to_device,
                           stream where = default_stream) {
  return detail::write_symbol(symbol, from, bytes, offset, kind, where, true);
}

template <class Symbol>
error copy_from_symbol(void *to, const Symbol &symbol, size_t bytes,
                       size_t offset = 0, copy_kind kind = device_to_host) {
  return detail::read_symbol(to, symbol, bytes, offset, kind, default_stream,
                             false);
}

template <class Symbol>
error copy_from_symbol_async(void *to, const Symbol &symbol, size_t bytes,
                             size_t offset = 0, copy_kind kind = device_to_host,
                             stream where = default_stream) {
  return detail::read_symbol(to, symbol, bytes, offset, kind, where, true);
}

template <class Symbol>
error get_symbol_size(size_t *bytes, const Symbol &symbol) {
  return detail::with_symbol(symbol, [&](detail::device_range range) {
    return detail::answer(bytes, range.bytes);
  });
}

template <class Symbol>
error get_symbol_address(void **address, const Symbol &symbol) {
  return detail::with_symbol(symbol, [&](detail::device_range range) {
    return detail::answer(address, range.start);
  });
}

} // namespace decuda

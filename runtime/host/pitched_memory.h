// Memory of two and three dimensions, whose rows are padded to a pitch.
#pragma once

#include "box_commands.h"

namespace decuda {

struct position {
  size_t x, y, z;
};

struct pitched_pointer {
  void *ptr;
  size_t pitch, xsize, ysize;
};

// The array of a texture or a surface. The portable code that makes it keeps
// more behind these members.
struct texel_array {
  pitched_pointer memory;
  size_t bytes_per_texel;
};

struct copy_3d_parameters {
  texel_array *srcArray;
  position srcPos;
  pitched_pointer srcPtr;
  texel_array *dstArray;
  position dstPos;
  pitched_pointer dstPtr;
  decuda::extent extent;
  copy_kind kind;
};

constexpr extent make_extent(size_t width, size_t height, size_t depth) {
  return {width, height, depth};
}

constexpr position make_position(size_t x, size_t y, size_t z) {
  return {x, y, z};
}

constexpr pitched_pointer make_pitched_pointer(void *start, size_t pitch,
                                               size_t width, size_t height) {
  return {start, pitch, width, height};
}

namespace detail {

inline constexpr size_t pitch_alignment = 512;

inline box box_at(const pitched_pointer &memory, position at = {}) {
  const box whole{static_cast<char *>(memory.ptr), memory.pitch,
                  memory.pitch * memory.ysize};
  return {memory.ptr ? whole.row(at.y, at.z) + at.x : nullptr, whole.pitch,
          whole.slice};
}

inline bool is_empty(extent size) {
  return size.width == 0 || size.height == 0 || size.depth == 0;
}

inline error copy_box(box to, box from, extent size, copy_kind kind,
                      stream where, bool async) {
  return with_runtime([&](runtime &state) {
    if (!is_valid(kind))
      return error_invalid_memcpy_direction;
    if (is_empty(size))
      return success;
    if (size.width > to.pitch || size.width > from.pitch)
      return error_invalid_pitch_value;
    const auto target = classify(state, to.start, to.span(size));
    const auto source = classify(state, from.start, from.span(size));
    if (!target || !source)
      return error_invalid_value;
    if (to.is_dense(size) && from.is_dense(size))
      return copy_bytes(to.start, from.start, to.span(size), kind, where,
                        async);
    const auto again = [=](stream on) {
      return copy_box(to, from, size, kind, on, true);
    };
    if (async)
      if (const auto done =
              capture_box(state, where, {to, from, size, kind}, again))
        return *done;

    const error status = copy_rows(state, to, from, size, where);
    return !status && must_wait(*target, *source, async)
               ? synchronize_stream(where)
               : status;
  });
}

// One side of a copy of `size` bytes. A position in an array counts texels.
inline std::optional<box> box_in(const texel_array *array,
                                 const pitched_pointer &memory, position at,
                                 extent size) {
  if (!array)
    return box_at(memory, at);
  at.x *= array->bytes_per_texel;
  if (memory.ptr || at.x + size.width > array->memory.xsize ||
      at.y + size.height > array->memory.ysize)
    return std::nullopt;
  return box_at(array->memory, at);
}

inline error copy_box(const copy_3d_parameters *copy, stream where,
                      bool async) {
  if (!copy)
    return record_error(error_invalid_value);
  extent size = copy->extent;
  if (const texel_array *array =
          copy->srcArray ? copy->srcArray : copy->dstArray)
    size.width *= array->bytes_per_texel;
  const auto to = box_in(copy->dstArray, copy->dstPtr, copy->dstPos, size);
  const auto from = box_in(copy->srcArray, copy->srcPtr, copy->srcPos, size);
  return to && from ? copy_box(*to, *from, size, copy->kind, where, async)
                    : record_error(error_invalid_value);
}

inline error fill_box(box to, int value, extent size, stream where,
                      bool async) {
  return with_runtime([&](runtime &state) {
    if (is_empty(size))
      return success;
    const auto target = classify(state, to.start, to.span(size));
    if (!target || size.width > to.pitch)
      return error_invalid_value;
    if (to.is_dense(size))
      return fill_bytes(to.start, value, to.span(size), where, async);
    const auto again = [=](stream on) {
      return fill_box(to, value, size, on, true);
    };
    if (async)
      if (const auto done = capture_box(state, where, to, value, size, again))
        return *done;
    const error status = fill_rows(to, value, size, where);
    return !status && must_wait(*target, device_memory, async)
               ? synchronize_stream(where)
               : status;
  });
}

inline box plane(const void *start, size_t pitch) {
  return {static_cast<char *>(const_cast<void *>(start)), pitch, 0};
}

} // namespace detail

template <class T>
error malloc_pitched(T **result, size_t *pitch, size_t width, size_t height) {
  const size_t padded = detail::round_up(width, detail::pitch_alignment);
  if (padded < width || (height != 0 && padded > SIZE_MAX / height))
    return record_error(error_memory_allocation);
  const error status = detail::answer(pitch, padded);
  return status ? status : malloc_device(result, padded * height);
}

inline error malloc_3d(pitched_pointer *result, extent size) {
  const error status = detail::answer(
      result, pitched_pointer{nullptr, 0, size.width, size.height});
  return status ? status
                : malloc_pitched(&result->ptr, &result->pitch, size.width,
                                 size.height * size.depth);
}

inline error copy_2d(void *to, size_t to_pitch, const void *from,
                     size_t from_pitch, size_t width, size_t height,
                     copy_kind kind) {
  return detail::copy_box(detail::plane(to, to_pitch),
                          detail::plane(from, from_pitch), {width, height, 1},
                          kind, default_stream, false);
}

inline error copy_2d_async(void *to, size_t to_pitch, const void *from,
                           size_t from_pitch, size_t width, size_t height,
                           copy_kind kind, stream where = default_stream) {
  return detail::copy_box(detail::plane(to, to_pitch),
                          detail::plane(from, from_pitch), {width, height, 1},
                          kind, where, true);
}

inline error copy_3d(const copy_3d_parameters *copy) {
  return detail::copy_box(copy, default_stream, false);
}

inline error copy_3d_async(const copy_3d_parameters *copy,
                           stream where = default_stream) {
  return detail::copy_box(copy, where, true);
}

inline error set_2d(void *to, size_t pitch, int value, size_t width,
                    size_t height) {
  return detail::fill_box(detail::plane(to, pitch), value, {width, height, 1},
                          default_stream, false);
}

inline error set_2d_async(void *to, size_t pitch, int value, size_t width,
                          size_t height, stream where = default_stream) {
  return detail::fill_box(detail::plane(to, pitch), value, {width, height, 1},
                          where, true);
}

inline error set_3d(pitched_pointer to, int value, extent size) {
  return detail::fill_box(detail::box_at(to), value, size, default_stream,
                          false);
}

inline error set_3d_async(pitched_pointer to, int value, extent size,
                          stream where = default_stream) {
  return detail::fill_box(detail::box_at(to), value, size, where, true);
}

} // namespace decuda

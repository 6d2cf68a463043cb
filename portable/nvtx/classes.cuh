// Takes the place of nvtx3/nvtx3.hpp. Of an event's attributes only the message
// is kept.
#pragma once

#include "nvtx.cuh"

#include <string>

namespace nvtx3 {

struct domain {
  struct global {};
};

struct rgb {
  rgb(uint8_t, uint8_t, uint8_t) {}
};

struct argb {
  argb(uint8_t, uint8_t, uint8_t, uint8_t) {}
};

struct color {
  color(uint32_t) {}
  color(rgb) {}
  color(argb) {}
};

struct category {
  explicit category(uint32_t) {}
};

struct payload {
  template <class Number> explicit payload(Number) {}
};

template <class Domain = domain::global> struct named_category_in : category {
  named_category_in(uint32_t id, const char *) : category(id) {}

  template <class Tag> static const named_category_in &get() {
    static const named_category_in one(Tag::id, Tag::name);
    return one;
  }
};

template <class Domain = domain::global> struct registered_string_in {
  explicit registered_string_in(const char *given)
      : text((const char *)nvtxDomainRegisterStringA(nullptr, given)) {}
  explicit registered_string_in(const std::string &given)
      : text((const char *)nvtxDomainRegisterStringA(nullptr, given.c_str())) {}

  template <class Tag> static const registered_string_in &get() {
    static const registered_string_in one(Tag::message);
    return one;
  }

  const char *text;
};

struct message {
  message(const char *given) : text(given) {}
  message(const std::string &given) : text(given.c_str()) {}
  template <class Domain>
  message(const registered_string_in<Domain> &given) : text(given.text) {}

  const char *text;
};

class event_attributes {
public:
  template <class... Parts> explicit event_attributes(const Parts &...parts) {
    take_all(parts...);
  }

  const char *text = nullptr;

private:
  void take_all() {}
  // The first message wins.
  template <class First, class... Rest>
  void take_all(const First &first, const Rest &...rest) {
    take_all(rest...);
    take(first);
  }

  void take(const message &part) { text = part.text; }
  void take(const event_attributes &part) { text = part.text; }
  void take(const color &) {}
  void take(const category &) {}
  void take(const payload &) {}
};

template <class Domain = domain::global, class... Parts>
void mark_in(const Parts &...parts) {
  nvtxMarkA(event_attributes(parts...).text);
}

template <class... Parts> void mark(const Parts &...parts) {
  nvtxMarkA(event_attributes(parts...).text);
}

template <class Domain = domain::global> struct scoped_range_in {
  template <class... Parts> explicit scoped_range_in(const Parts &...parts) {
    nvtxRangePushA(event_attributes(parts...).text);
  }
  scoped_range_in(const scoped_range_in &) = delete;
  scoped_range_in &operator=(const scoped_range_in &) = delete;
  ~scoped_range_in() { nvtxRangePop(); }
};

struct range_handle {
  nvtxRangeId_t id;
};

template <class Domain = domain::global, class... Parts>
range_handle start_range_in(const Parts &...parts) {
  return {nvtxRangeStartA(event_attributes(parts...).text)};
}

template <class... Parts> range_handle start_range(const Parts &...parts) {
  return {nvtxRangeStartA(event_attributes(parts...).text)};
}

template <class Domain = domain::global> void end_range_in(range_handle range) {
  nvtxRangeEnd(range.id);
}

inline void end_range(range_handle range) { nvtxRangeEnd(range.id); }

using named_category = named_category_in<>;
using registered_string = registered_string_in<>;
using scoped_range = scoped_range_in<>;

} // namespace nvtx3

#define NVTX3_FUNC_RANGE_IN(Domain)                                            \
  const ::nvtx3::scoped_range_in<Domain> nvtx3_function_range(__func__)
#define NVTX3_FUNC_RANGE() NVTX3_FUNC_RANGE_IN(::nvtx3::domain::global)

// OpenCL C has no templates, so each instance of a kernel has a name of its
// own. The host finds it by the template arguments, which are all written as
// types:
//
//   instance<float, value<256>>("reduce", "reduce_float_256")
#pragma once

#include <cstddef>
#include <type_traits>

namespace decuda {
namespace detail {

template <bool Negative, unsigned long long Bits> struct integer_argument {};

template <auto Value, class T = decltype(Value),
          bool = std::is_integral_v<T> || std::is_enum_v<T>>
struct value_argument {
  using type = value_argument;
};

template <auto Value, class T> struct value_argument<Value, T, true> {
  using type = integer_argument<(static_cast<long double>(Value) < 0),
                                static_cast<unsigned long long>(Value)>;
};

// The type, with a tag in the place of each closure in it.
template <class T> struct key_of {
  using type = T;
};

template <template <class...> class Template, class... Arguments>
struct key_of<Template<Arguments...>> {
  using type = Template<typename key_of<Arguments>::type...>;
};

template <class Tag, size_t Size, size_t Alignment> struct captures;
template <class Tag, size_t Size, size_t Alignment>
struct key_of<captures<Tag, Size, Alignment>> {
  using type = Tag;
};

template <class Tag, class Lambda> struct tagged_lambda;
template <class Tag, class Lambda> struct key_of<tagged_lambda<Tag, Lambda>> {
  using type = Tag;
};

template <class Result, class Captures> struct with_result;
template <class Result, class Captures>
struct key_of<with_result<Result, Captures>> : key_of<Captures> {};

template <unsigned long long Id, class... Keys> struct closure_tag {};

// Not constant, so that no linker merges two of them.
template <class... Keys> inline char key_object;

template <class... Arguments> const void *key() {
  return &key_object<typename key_of<Arguments>::type...>;
}

struct instance_entry {
  const char *name;
  const void *key;
  const char *kernel;
};

} // namespace detail

// A non-type argument. The type of an integer or an enumerator does not count.
template <auto Value>
using value = typename detail::value_argument<Value>::type;

// A template template argument.
template <template <class...> class> struct pattern {};

// Names the type of a closure, which has no other name outside its function.
template <unsigned long long Id, class... Extra>
using tag = detail::closure_tag<Id, typename detail::key_of<Extra>::type...>;

template <class... Arguments>
detail::instance_entry instance(const char *name, const char *kernel) {
  return {name, detail::key<Arguments...>(), kernel};
}

} // namespace decuda

// Evaluates an expression in a kernel for many seeded samples, and compares
// each result, and its type, with that of another expression on the host.
#pragma once

#include "expect.h"

#include <sycl/sycl.hpp>

#include <vector>

template <class Sample, class Device, class Host>
void compare(const std::vector<Sample> &samples, Device on_device, Host on_host,
             const char *what, int line) {
  static sycl::queue queue;
  using Result = decltype(on_device(samples[0]));
  const size_t count = samples.size();
  Sample *const inputs = sycl::malloc_shared<Sample>(count, queue);
  Result *const results = sycl::malloc_shared<Result>(count, queue);
  std::copy(samples.begin(), samples.end(), inputs);
  queue
      .parallel_for(
          count, [=](sycl::id<1> at) { results[at] = on_device(inputs[at]); })
      .wait();
  // One report for each expression, so that none hides the others.
  const long before = failures;
  for (size_t at = 0; at < count && failures == before; ++at)
    expect(results[at], on_host(samples[at]), what, line);
  sycl::free(inputs, queue);
  sycl::free(results, queue);
}

template <class T> struct triple {
  T a, b, c;
};

template <class F> auto triples(F random, size_t count = 50000) {
  std::vector<triple<decltype(random())>> result(count);
  for (auto &each : result)
    each = {random(), random(), random()};
  return result;
}

// Both expressions may name a, b and c.
#define OF_TRIPLE(samples, ...)                                                \
  [](typename std::decay_t<decltype(samples)>::value_type sample) {            \
    [[maybe_unused]] const auto a = sample.a, b = sample.b, c = sample.c;      \
    return __VA_ARGS__;                                                        \
  }

#define COMPARE(samples, on_device, on_host)                                   \
  compare(samples, OF_TRIPLE(samples, on_device), OF_TRIPLE(samples, on_host), \
          #on_device, __LINE__)

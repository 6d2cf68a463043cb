// Evaluates an expression in each thread of a block, and compares the results
// with those of another expression on the host.
#pragma once

#include "expect.h"

#include <sycl/sycl.hpp>

inline sycl::queue queue{sycl::property::queue::in_order()};

template <class Device, class Host>
void compare_threads(unsigned count, Device on_device, Host on_host,
                     const char *what, int line) {
  using Result = decltype(on_device(0u));
  Result *const results = sycl::malloc_shared<Result>(count, queue);
  const sycl::range<3> block(1, 1, count);
  queue
      .parallel_for(sycl::nd_range(block, block),
                    [=](sycl::nd_item<3> item)
                        [[sycl::reqd_sub_group_size(32)]] {
                          const unsigned thread = item.get_local_id(2);
                          results[thread] = on_device(thread);
                        })
      .wait();
  const long before = failures;
  for (unsigned thread = 0; thread < count && failures == before; ++thread)
    expect(results[thread], on_host(thread), what, line);
  sycl::free(results, queue);
}

// Both expressions may name t, the thread's index, and lane.
#define OF_THREAD(...)                                                         \
  [=](unsigned t) {                                                            \
    [[maybe_unused]] const unsigned lane = t % 32;                             \
    return __VA_ARGS__;                                                        \
  }

#define THREADS(count, on_device, on_host)                                     \
  compare_threads(count, OF_THREAD(on_device), OF_THREAD(on_host), #on_device, \
                  __LINE__)

// The sum of the whole numbers from first to last.
constexpr unsigned sum_from(unsigned first, unsigned last) {
  return (first + last) * (last - first + 1) / 2;
}

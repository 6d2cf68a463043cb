// Atomic operations that many work-groups contend for, and uncached accesses.
#include "atomics.h"
#include "half_conversions.h"
#include "memory_access.h"
#include "threads.h"

using namespace decuda;

constexpr unsigned threads = 64 * 1024;

// What is left of `start` once every thread has updated it.
template <class T, class Update> T contended(T start, Update update) {
  T *const shared = sycl::malloc_shared<T>(1, queue);
  *shared = start;
  queue
      .parallel_for(sycl::nd_range<1>(threads, 64),
                    [=](sycl::nd_item<1> item) {
                      update(shared, unsigned(item.get_global_id(0)));
                    })
      .wait();
  const T result = *shared;
  sycl::free(shared, queue);
  return result;
}

#define AFTER(start, ...)                                                      \
  contended(start, [=](auto *p, [[maybe_unused]] unsigned t) { __VA_ARGS__; })

template <class T> static void increment_by_cas(T *p) {
  for (T seen = 0, before; (before = atomic_cas(p, seen, seen + 1)) != seen;)
    seen = before;
}

struct alignas(4) shorts {
  unsigned short low, high;
};

static void check_results() {
  EXPECT(AFTER(5, atomic_add(p, 2.0)), int(5 + 2 * threads));
  EXPECT(AFTER(0u, atomic_sub(p, 1)), -threads);
  EXPECT(AFTER(0ull, atomic_add(p, 1ull << 32)), 1ull << 48);
  EXPECT(AFTER(0.0f, atomic_add(p, 0.5)), threads / 2.0f);
  EXPECT(AFTER(0.0, atomic_add<sycl::memory_scope::system>(p, t)),
         threads * (threads - 1.0) / 2);
  EXPECT(AFTER(0, atomic_min(p, -t)), 1 - int(threads));
  EXPECT(AFTER(0u, atomic_max(p, -t)), ~0u);
  EXPECT(AFTER(0ll, atomic_min(p, t * -0x10000ll)), (threads - 1) * -0x10000ll);
  EXPECT(AFTER(~0u, atomic_and(p, ~t)), 0xffff0000u);
  EXPECT(AFTER(0ull, atomic_or(p, 1ull << t % 63)), ~0ull >> 1);
  EXPECT(AFTER(0, atomic_xor(p, t + 1)), int(threads));
  EXPECT(AFTER(0u, atomic_inc(p, 999)), threads % 1000);
  EXPECT(AFTER(0u, atomic_inc(p, -1)), threads);
  EXPECT(AFTER(0u, atomic_dec(p, 999)), 1000 - threads % 1000);
  EXPECT(AFTER(5000u, if (t == 0) atomic_dec(p, 999)), 999u);
  EXPECT(AFTER(0ull, increment_by_cas(p)), 0ull + threads);

  // Exchanging loses no value: each is either the last, or was returned.
  const double2 swapped =
      AFTER(make_double2(0, 0), atomic_add(&p->y, atomic_exchange(&p->x, t)));
  EXPECT(swapped.x + swapped.y, threads * (threads - 1.0) / 2);
  EXPECT(AFTER(float4(), atomic_add(p, make_float4(1, 2, 3, 4))).w,
         4.0f * threads);
}

// Neighbours share a word, and must not disturb each other.
static void check_16_bits() {
  const shorts counts =
      AFTER(shorts(), increment_by_cas(t % 4 ? &p->high : &p->low));
  EXPECT(counts.low + 0u, threads / 4);
  EXPECT(counts.high + 0u, threads / 4 * 3);
  const half2 halves =
      AFTER(half2(0, 0),
            if (t % 64 < 2) atomic_add(t % 2 ? &p->y : &p->x, t % 2 ? -1 : 2));
  EXPECT(float(halves.x), 2048.0f);
  EXPECT(float(halves.y), -1024.0f);
  const bfloat16x2 pair =
      AFTER(bfloat16x2(0, 0), if (t < 256) atomic_add(p, bfloat16x2(0, 1)));
  EXPECT(float(pair.y), 256.0f);
}

// Each group counts in local memory; the returned values are distinct tickets.
static void check_local_memory() {
  unsigned *const sum = sycl::malloc_shared<unsigned>(1, queue);
  *sum = 0;
  queue
      .submit([&](sycl::handler &handler) {
        const sycl::local_accessor<unsigned> counter(1, handler);
        handler.parallel_for(
            sycl::nd_range<1>(threads, 64), [=](sycl::nd_item<1> item) {
              counter[0] = 0;
              sycl::group_barrier(item.get_group());
              atomic_add(sum, atomic_add<sycl::memory_scope::work_group>(
                                  &counter[0], 1));
            });
      })
      .wait();
  EXPECT(*sum, threads / 64 * sum_from(0, 63));
  sycl::free(sum, queue);
}

int main() {
  check_results();
  check_16_bits();
  check_local_memory();
  EXPECT(AFTER(make_float4(1, 2, 3, 4),
               if (t == 0) store_uncached(
                   p, make_float4(0, 0, 0, load_uncached(p).y + load(p).z)))
             .w,
         5.0f);
  EXPECT(AFTER(make_char2(7, 8),
               if (t == 0) store_uncached(&p->x, load_uncached(p).y))
                 .x +
             0,
         8);
  return finish();
}

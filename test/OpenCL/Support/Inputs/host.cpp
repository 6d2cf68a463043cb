// The host runtime and launches, as CUDA documents them. An argument picks a
// check that ends the runtime, or that prints.
#include "checks.h"

#include "callback.h"
#include "device.h"
#include "device_attributes.h"
#include "error_text.h"
#include "event.h"
#include "launch_by_address.h"
#include "managed_memory.h"
#include "pinned_memory.h"
#include "pitched_memory.h"
#include "symbol.h"

#include <numeric>

using namespace decuda;

int weights[3] = {1, 20, 3};
static const int own = 1000;
static auto &counter = managed<int>(5);
static auto &table = managed<int[4]>({1, 2});
static auto &zeros = managed<double[2]>();

void print_in_order();

static void append(int *digits, int digit) {
  kernels().enqueue("append", digits, digit);
}

template <class T, int N> static void scale(T *x) {
  kernels().enqueue<T, value<N>>("scale", x);
}

template <class F> static void apply(float *x, F f) {
  kernels().enqueue<F>("apply", x, f);
}

// Holds a stream up, so that work which fails to wait for it runs too early.
static error stall(stream where) {
  return launch_host_function(
      where,
      [](void *) {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
      },
      nullptr);
}

static void check_queries() {
  device_properties device;
  int count = 0;
  OK(get_device_count(&count));
  FAILS(error_invalid_device, set_device(count));
  OK(get_device_properties(&device, 0));
  EXPECT(device.name[0] && device.warpSize == 32 && device.clockRate > 0);
  EXPECT(device.maxThreadsPerBlock == 1024 && device.maxThreadsDim[2] == 64);
  EXPECT(device.totalGlobalMem > 0 && device.sharedMemPerBlock == 48 * 1024);
  EXPECT(device.concurrentManagedAccess ==
         !std::getenv("DECUDA_OPENCL_COARSE_SVM"));
  OK(get_device_attribute(&count, attribute_multi_processor_count, 0));
  EXPECT(count > 0);
}

static void check_memory() {
  int host[100], *device, *pinned, **pointers;
  OK(malloc_device(&device, sizeof host));
  OK(malloc_host(&pinned, sizeof host));
  EXPECT(reinterpret_cast<uintptr_t>(device) % 256 == 0);
  FAILS(error_memory_allocation, malloc_device(&pointers, size_t{1} << 50));

  std::iota(host, host + 100, 0);
  OK(stall(default_stream));
  OK(copy_memory_async(device, host, sizeof host, host_to_device));
  std::fill(host, host + 100, -1);
  OK(set_memory(reinterpret_cast<char *>(device + 1) + 1, 1, 3));
  OK(copy_memory_async(host, device, sizeof host, device_to_host));
  EXPECT(host[1] == 0x01010101 && host[2] == 2 && host[99] == 99);
  OK(copy_memory(pinned, device + 50, 8, any_direction));
  EXPECT(pinned[1] == 51);

  // Interior, one past the end, and null.
  OK(start({1, 1}, "sum_range", pinned, device + 98, device + 100, nullptr));
  OK(synchronize_device());
  EXPECT(*pinned == 98 + 99);

  OK(malloc_managed(&pointers, sizeof *pointers));
  *pointers = device + 7;
  OK(prefetch_async(pointers, sizeof *pointers, 0));
  OK(start({1, 1}, "follow", pointers));
  OK(copy_memory(host, device + 7, sizeof *host, device_to_host));
  EXPECT(*host == 8);

  // Freeing waits, and a kernel forgets what has been freed.
  OK(stall(default_stream));
  OK(start({1, 1}, "append", pinned, 3));
  OK(free_device(device));
  EXPECT(*pinned == 1973);
  *pointers = pinned;
  OK(start({1, 1}, "follow", pointers));
  OK(free_device(pointers));
  EXPECT(*pinned == 1974);
  FAILS(error_invalid_value, free_device(device));
  OK(free_host(pinned));

  char dense[3][5], *rows;
  size_t pitch;
  std::iota(dense[0], dense[0] + 15, 0);
  OK(malloc_pitched(&rows, &pitch, 5, 3));
  OK(copy_2d(rows, pitch, dense, 5, 5, 3, host_to_device));
  OK(set_2d(rows + 1, pitch, 77, 2, 2));
  OK(copy_2d(dense, 5, rows, pitch, 5, 3, device_to_host));
  EXPECT(dense[1][2] == 77 && dense[1][3] == 8 && dense[2][1] == 11);
}

static void check_streams() {
  stream first, second, independent;
  event begin, point;
  int *digits, result = 0;
  OK(create_stream(&first));
  OK(create_stream(&second));
  OK(create_stream_with_flags(&independent, stream_non_blocking));
  OK(create_event(&begin));
  OK(create_event(&point));
  OK(malloc_device(&digits, sizeof *digits));
  OK(set_memory(digits, 0, sizeof *digits));
  const auto in = [=](stream where, int digit) {
    launch(1, 1, 0, where, [&] { append(digits, digit); });
  };

  OK(record_event(begin));
  OK(stall(default_stream));
  in(default_stream, 1);
  in(first, 2);
  OK(stall(first));
  in(first, 3);
  in(default_stream, 4);
  OK(stall(second));
  in(second, 5);
  OK(record_event(point));
  OK(stream_wait_event(independent, point));
  in(independent, 6);
  OK(copy_memory_async(&result, digits, 4, device_to_host, independent));
  EXPECT(result == 123456);
  float ms = 0;
  OK(elapsed_time(&ms, begin, point));
  EXPECT(ms > 55 && ms < 60000);

  // Nothing waits for a non-blocking stream.
  static std::atomic<bool> open;
  OK(add_stream_callback(
      independent,
      [](stream, error, void *) {
        while (!open)
          std::this_thread::yield();
      },
      nullptr, 0));
  OK(record_event(point, independent));
  in(default_stream, 7);
  OK(copy_memory(&result, digits, 4, device_to_host));
  EXPECT(result == 1234567 && query_event(point) == error_not_ready);
  open = true;
  while (query_stream(independent) == error_not_ready)
    std::this_thread::yield();
  OK(destroy_stream(first));
  FAILS(error_invalid_resource_handle,
        start({1, 1, 0, first}, "append", digits, 0));
}

static void check_launches() {
  unsigned *out;
  OK(malloc_managed(&out, 4 * sizeof *out));
  for (const size_t bytes : {0, 20}) {
    OK(start({{2, 3, 4}, {5, 6, 7}, bytes}, "shape", out));
    OK(synchronize_device());
    EXPECT(out[0] == 205 && out[1] == 306 && out[2] == 407 && out[3] == 0);
  }
  FAILS(error_invalid_configuration, start({0, 1}, "shape", out));
  FAILS(error_invalid_configuration, start({1, {32, 33}}, "shape", out));
  FAILS(error_invalid_value, start({1, 1, 1 << 30}, "shape", out));

  // The inner launch takes its own configuration, and only that.
  auto *digits = reinterpret_cast<int *>(out);
  *digits = 0;
  configure(1, 1), append(digits, (configure(0, 1), append(digits, 9), 4));
  EXPECT(take_last_error() == error_invalid_configuration);
  append(digits, 9);
  EXPECT(take_last_error() == error_missing_configuration);
  int digit = 2;
  void *arguments[] = {static_cast<void *>(&digits), &digit};
  OK(launch_kernel(append, 1, 1, arguments));
  FAILS(error_invalid_configuration, launch_kernel(append, 0, 1, arguments));
  OK(synchronize_device());
  EXPECT(*digits == 42);
}

enum class level : char { two = 2 };
static_assert(std::is_same_v<value<level::two>, value<2ul>> &&
              std::is_same_v<value<true>, value<1>>);
static_assert(!std::is_same_v<value<-1>, value<~0ull>> &&
              !std::is_same_v<value<scale<float, 2>>, value<scale<float, 3>>>);
static_assert(sizeof(closure<1>()) == 1);
static_assert(std::is_same_v<tag<1, std::pair<int, decltype(closure<2>(0))>>,
                             tag<1, std::pair<int, tag<2>>>>);

static void check_instances() {
  float *x;
  OK(malloc_managed(&x, sizeof *x));
  const double pair[] = {0, 0.5};
  const char first = x != nullptr;
  const short last = 2 * first;
  const auto both = callable_closure<7, int>(
      [first, pair, last](int n) { return n * first * last + int(pair[0]); });
  EXPECT(both(1) == 2);
  launch(1, 1, [&] { apply(x, both); });
  launch(1, 1, [&] { scale<float, 2>(x); });
  OK(synchronize_device());
  EXPECT(*x == 7);
  launch(1, 1, [&] { apply(x, closure<7, int>(char{3}, pair, short{4})); });
  launch(1, 1, [&] { scale<float, 3>(x); });
  OK(start({1, 1}, "twice", x));
  OK(synchronize_device());
  EXPECT(*x == 45);
}

static void check_variables() {
  EXPECT(table[1] == 2 && table[3] == 0 && zeros[1] == 0);
  OK(start({1, 1}, "use_variables"));
  OK(synchronize_device());
  EXPECT(counter == 1125);

  int read = 0;
  const int written = 40;
  OK(copy_from_symbol(&read, weights, 4));
  EXPECT(read == 2 && weights[0] == 1);
  OK(copy_to_symbol(static_cast<void *>(weights), &written, 4, 4));
  OK(copy_to_symbol(counter, &written, 4));
  OK(start({1, 1}, "use_variables"));
  OK(copy_from_symbol(&read, &counter, 4));
  EXPECT(read == 1180);

  size_t bytes = 0;
  void *address = nullptr;
  OK(get_symbol_size(&bytes, weights));
  OK(get_symbol_address(&address, weights));
  OK(copy_memory(&read, address, 4, device_to_host));
  EXPECT(bytes == 12 && read == 3);
  FAILS(error_invalid_value, copy_to_symbol(weights, &written, 4, 10));
  FAILS(error_invalid_symbol, copy_to_symbol(read, &written, 4));
}

static void report(error code) { std::printf("%s\n", error_name(code)); }

static void make_mistakes() {
  launch(1, 1, [] { scale<float, 4>(nullptr); });
  report(take_last_error());
  report(start({1, 1}, "absent"));
  report(start({1, 1}, "use_unknown"));
  report(start({1, 1}, "append", nullptr, 1.0));
  program broken("__kernel void broken() { no_such_function(); }");
  launch(1, 1, [&] { broken.enqueue("broken"); });
  report(take_last_error());
}

int main(int count, char **arguments) {
  const std::string mode = count > 1 ? arguments[1] : "";
  if (mode == "print") {
    print_in_order();
  } else if (mode == "mistakes") {
    make_mistakes();
  } else if (mode == "assert" || mode == "trap") {
    OK(start({1, 1}, "check", 0));
    OK(synchronize_device());
    OK(start({1, 1}, "check", mode == "trap" ? -1 : 1));
    report(synchronize_device());
    void *memory;
    report(malloc_device(&memory, 1));
  } else {
    check_queries();
    check_memory();
    check_streams();
    check_launches();
    check_instances();
    check_variables();
    // The program ends while this is under way.
    OK(start({1, 3}, "use_variables"));
  }
  std::printf("%d failures\n", failures);
}

decuda::program &decuda::kernels() {
  static program all(
#include "host.cl.inc"
      , {variable("weights", ::weights), variable("own", ::own),
         variable("counter", [] { return &::counter; }),
         instance<float, value<2>>("scale", "scale_float_2"),
         instance<float, value<3u>>("scale", "scale_float_3"),
         instance<>("twice", "scale_float_2"),
         instance<tag<7, int>>("apply", "apply_closure")});
  return all;
}

[[gnu::constructor(101)]] static void decuda_register() { decuda::kernels(); }

// Devices, errors, memory, streams and events, as CUDA documents them.
#include "host_checks.h"

#include "data_type.h"
#include "device.h"
#include "device_attributes.h"
#include "device_settings.h"
#include "dim3.h"
#include "error_text.h"
#include "event.h"
#include "ignored_calls.h"
#include "managed_memory.h"
#include "occupancy.h"
#include "peers.h"
#include "pinned_memory.h"
#include "pitched_memory.h"
#include "symbol.h"

#include <cstring>
#include <numeric>

using namespace decuda;

static_assert(error_invalid_device == 101 && error_not_ready == 600);
static_assert(sizeof(dim3) == 12 && dim3(4).y == 1 && dim3().x == 1);

// Made before the runtime starts, so destroyed after it has ended.
static struct outlives_runtime {
  void *memory = nullptr;
  stream own = nullptr;
  ~outlives_runtime() {
    OK(synchronize_device());
    OK(free_device(memory));
    OK(destroy_stream(own));
    std::printf("%d failures\n", failures);
  }
} late;

struct runs_kernels_outside_main {
  int *value;
  void increment() {
    OK(task(0, [at = value] { ++*at; }));
    OK(synchronize_device());
  }
  runs_kernels_outside_main() {
    OK(malloc_managed(&value, sizeof *value));
    *value = 0;
    increment();
    EXPECT(*value == 1);
    OK(free_device(value));
  }
  ~runs_kernels_outside_main() {
    OK(malloc_managed(&value, sizeof *value));
    *value = 1;
    increment();
    EXPECT(*value == 2);
    OK(free_device(value));
  }
};

[[maybe_unused]] static runs_kernels_outside_main early;

extern SYCL_EXTERNAL device_variable<int> shared;
static device_variable<int> own;

int read_shared_in_other_file() {
  int value = 0;
  OK(task(0, [] { own.get() += shared.get(); }));
  OK(copy_from_symbol(&value, own, sizeof value));
  return value;
}

static void check_errors() {
  int id = -1;
  EXPECT(set_device(999) == error_invalid_device);
  OK(get_device(&id));
  std::thread([] { OK(peek_last_error()); }).join();
  EXPECT(id == 0 && peek_last_error() == error_invalid_device);
  EXPECT(take_last_error() == error_invalid_device);
  OK(take_last_error());
  EXPECT(!std::strcmp(error_name(success), "cudaSuccess"));
  EXPECT(!std::strcmp(error_string(error_memory_allocation), "out of memory"));
  FAILS(error_invalid_configuration, submit(0, [](sycl::handler &) {
          throw sycl::exception(sycl::errc::nd_range, "refused");
        }));
}

static void check_queries() {
  device_properties device;
  int value = 0, threads = 0;
  OK(get_device_count(&value));
  FAILS(error_invalid_device, get_device_properties(&device, value));
  OK(get_device_properties(&device, 0));
  EXPECT(device.name[0] && device.warpSize == 32 && device.clockRate > 0);
  EXPECT(device.maxThreadsPerBlock == 1024 && device.maxThreadsDim[2] == 64);
  EXPECT(device.sharedMemPerBlock >= 16384 && device.managedMemory);
  EXPECT(current_limits().has_sub_groups_of_32);
  OK(get_device_attribute(&value, attribute_multi_processor_count, 0));
  EXPECT(value == device.multiProcessorCount && value > 0);

  OK(max_active_blocks(&value, 256, 0));
  EXPECT(value == 8);
  OK(max_active_blocks(&value, 256, device.sharedMemPerMultiprocessor / 2));
  EXPECT(value == 2);
  OK(best_block_size(&value, &threads, 0, 300));
  EXPECT(threads == 256 && value == 8 * device.multiProcessorCount);

  size_t bytes = 0;
  OK(set_limit(limit_stack_size, 4096));
  OK(get_limit(&bytes, limit_stack_size));
  EXPECT(bytes == 4096);
  OK(hint_kernel(prefer_l1));
  FAILS(error_invalid_value,
        hint_kernel(kernel_max_dynamic_shared_memory_size, 1 << 30));
  OK(can_access_peer(&value, 0, 0));
  EXPECT(value == 0);
}

static void check_memory() {
  int host[100], *device, *pinned, *managed, *alias;
  const float *empty;
  size_t before, after, total;
  OK(get_memory_info(&before, &total));
  OK(malloc_device(&device, sizeof host));
  OK(get_memory_info(&after, &total));
  EXPECT(after < before && reinterpret_cast<uintptr_t>(device) % 256 == 0);
  OK(malloc_device(&empty, 0));
  EXPECT(!empty);
  FAILS(error_memory_allocation, malloc_device(&empty, size_t{1} << 50));
  OK(malloc_host(&pinned, sizeof host, host_mapped));
  OK(malloc_managed(reinterpret_cast<void **>(&managed), sizeof host));

  // Pageable memory may be reused, and read, as soon as the call returns.
  std::iota(host, host + 100, 0);
  OK(stall(0));
  OK(copy_memory_async(device, host, sizeof host, host_to_device));
  std::fill(host, host + 100, -1);
  OK(stall(0));
  OK(set_memory(device + 1, 1, 4));
  OK(copy_memory_async(host, device, sizeof host, device_to_host));
  EXPECT(host[1] == 0x01010101 && host[99] == 99);
  OK(stall(0));
  OK(copy_memory(pinned, device + 50, 8, any_direction));
  EXPECT(pinned[1] == 51);
  OK(stall(0));
  OK(set_memory(managed, 0xff, sizeof host));
  EXPECT(managed[99] == -1);
  OK(prefetch_async(managed, sizeof host, 0));
  OK(prefetch_async(managed, sizeof host, cpu_device_id));
  OK(advise(managed, sizeof host, advise_set_read_mostly, 0));

  OK(copy_memory(nullptr, nullptr, 0, host_to_device));
  OK(copy_memory(device, device, 4, device_to_device));
  FAILS(error_invalid_value, copy_memory(nullptr, host, 4, host_to_device));
  FAILS(error_invalid_value,
        copy_memory(device + 1, host, sizeof host, host_to_device));

  pointer_attributes about;
  OK(get_pointer_attributes(&about, device + 7));
  EXPECT(about.type == device_memory && !about.hostPointer);
  OK(get_pointer_attributes(&about, host));
  EXPECT(about.type == unregistered_memory);
  OK(register_host(host, sizeof host, register_mapped));
  FAILS(error_host_memory_already_registered, register_host(host, 4, 0));
  OK(get_device_pointer(&alias, host, 0));
  OK(stall(0));
  OK(task(0, [=] { *pinned = alias[99]; }));
  // Freeing waits for the work that is under way.
  OK(free_device(device));
  EXPECT(*pinned == 99);
  OK(unregister_host(host));

  FAILS(error_invalid_value, free_device(device));
  FAILS(error_invalid_value, free_device(pinned));
  OK(free_device(nullptr));
  OK(free_device(managed));
  OK(free_host(pinned));
}

static void check_pitched_memory() {
  char dense[3][5], padded[3][9] = {}, *first, *second;
  size_t pitch;
  std::iota(dense[0], dense[0] + 15, 0);
  OK(malloc_pitched(&first, &pitch, 5, 3));
  OK(malloc_pitched(&second, &pitch, 5, 3));
  OK(copy_2d(first, pitch, dense, 5, 5, 3, host_to_device));
  OK(set_2d(second, pitch, 77, 5, 3));
  OK(copy_2d_async(second, pitch, first + pitch, pitch, 4, 2, any_direction));
  OK(copy_2d(dense, 5, second, pitch, 5, 3, device_to_host));
  EXPECT(dense[1][3] == 13 && dense[1][4] == 77 && dense[2][0] == 77);
  OK(copy_2d(padded, 9, first, pitch, 5, 3, device_to_host));
  EXPECT(padded[2][4] == 14 && padded[1][5] == 0);
  // The way for a device whose kernels cannot reach pageable memory.
  OK(detail::copy_by_rows(detail::plane(padded, 9),
                          detail::plane(second, pitch), {5, 3, 1},
                          default_stream));
  OK(synchronize_device());
  EXPECT(padded[1][3] == 13 && padded[2][4] == 77 && padded[1][5] == 0);
  FAILS(error_invalid_pitch_value,
        copy_2d(first, pitch, dense, 4, 5, 3, host_to_device));

  int volume[4][3][2], corner[2][2] = {};
  std::iota(volume[0][0], volume[0][0] + 24, 0);
  pitched_pointer device;
  copy_3d_parameters copy = {};
  copy.extent = make_extent(8, 3, 4);
  OK(malloc_3d(&device, copy.extent));
  copy.srcPtr = make_pitched_pointer(volume, 8, 2, 3);
  copy.dstPtr = device;
  OK(copy_3d(&copy));
  OK(set_3d(device, 0, make_extent(8, 2, 3)));
  copy.srcPtr = device;
  copy.srcPos = make_position(4, 1, 2);
  copy.dstPtr = make_pitched_pointer(corner, 4, 1, 2);
  copy.extent = make_extent(4, 2, 2);
  OK(copy_3d_async(&copy));
  EXPECT(corner[0][0] == 0 && corner[0][1] == 17 && corner[1][1] == 23);
}

static void check_streams() {
  stream first, second, independent;
  event point;
  int *digits;
  OK(create_stream(&first));
  OK(create_stream(&second));
  OK(create_stream_with_flags(&independent, stream_non_blocking));
  OK(create_event(&point, event_disable_timing));
  OK(malloc_host(&digits, sizeof *digits));
  const auto append = [=](stream where, int digit) {
    OK(task(where, [=] { *digits = *digits * 10 + digit; }));
  };

  *digits = 0;
  OK(stall(0));
  append(0, 1);
  append(first, 2);
  OK(stall(first));
  append(first, 3);
  append(nullptr, 4);
  OK(stall(second));
  append(second, 5);
  OK(record_event(point));
  OK(stream_wait_event(independent, point));
  // The wait is for the point as it was when the call was made.
  OK(record_event(point, independent));
  append(independent, 6);
  OK(synchronize_stream(independent));
  EXPECT(*digits == 123456);

  // Nothing waits for a non-blocking stream, and no launch waits at all.
  static std::atomic<bool> open;
  *digits = 0;
  OK(add_stream_callback(
      independent,
      [](stream, error, void *) {
        while (!open)
          std::this_thread::yield();
      },
      nullptr, 0));
  append(independent, 2);
  OK(record_event(point, independent));
  append(0, 1);
  OK(synchronize_stream(0));
  EXPECT(query_stream(independent) == error_not_ready);
  EXPECT(query_event(point) == error_not_ready);
  OK(peek_last_error());
  open = true;
  OK(synchronize_event(point));
  OK(query_stream(independent));
  EXPECT(*digits == 12);

  OK(stall(first));
  append(first, 3);
  OK(synchronize_stream(0));
  EXPECT(*digits == 123);
  OK(stall(first));
  append(first, 4);
  OK(destroy_stream(first));
  OK(synchronize_device());
  EXPECT(*digits == 1234);
  FAILS(error_invalid_resource_handle, synchronize_stream(first));
  OK(destroy_event(point));
}

static void check_timing() {
  event start, stop;
  stream other;
  float ms = -1;
  unsigned *sink;
  OK(malloc_managed(&sink, sizeof *sink));
  OK(create_stream(&other));

  // The first timed event changes the queues, but not the order of their work.
  OK(stall(other));
  OK(task(other, [=] { *sink = 6; }));
  OK(create_event(&start));
  OK(create_event(&stop));
  OK(task(other, [=] { *sink *= 7; }));
  OK(synchronize_device());
  EXPECT(*sink == 42);

  FAILS(error_invalid_resource_handle, elapsed_time(&ms, start, stop));
  const auto time = [&](auto work) {
    const auto before = std::chrono::steady_clock::now();
    OK(record_event(start));
    work();
    OK(record_event(stop));
    OK(synchronize_event(stop));
    OK(elapsed_time(&ms, start, stop));
    const std::chrono::duration<float, std::milli> wall =
        std::chrono::steady_clock::now() - before;
    EXPECT(ms >= 0 && ms <= wall.count() + 1);
    return ms;
  };
  const auto spin = [&](stream where) {
    OK(task(where, [=] {
      for (unsigned i = 0; i < 50000000; ++i)
        *sink = (*sink ^ i) * 2654435761u;
    }));
  };
  EXPECT(time([] {
           std::this_thread::sleep_for(std::chrono::milliseconds(20));
         }) > 10);
  EXPECT(time([&] { spin(0); }) > 10);
  EXPECT(time([&] { spin(other); }) > 10);
  EXPECT(time([&] { OK(stall(0)); }) > 39);
}

int main() {
  check_errors();
  check_queries();
  check_memory();
  check_pitched_memory();
  check_streams();
  check_timing();
  check_variables();
  OK(malloc_device(&late.memory, 4));
  OK(create_stream(&late.own));
  OK(take_last_error());
}

// Runs the kernels of values.cl.in and warps.cl.in.
#include "expect.h"

#include "device.h"
#include "half_conversions.h"
#include "launch.h"
#include "memory.h"

using namespace decuda;

static program values(
#include "values.cl.inc"
);
static program warps(
#include "warps.cl.inc"
);

template <class T> static T *zeros(size_t count) {
  T *memory = nullptr;
  EXPECT(malloc_managed(&memory, count * sizeof(T)) == success, true);
  EXPECT(set_memory(memory, 0, count * sizeof(T)) == success, true);
  return memory;
}

template <class... Arguments>
static void run(program &source, const char *name, dim3 grid, dim3 block,
                Arguments... arguments) {
  launch(grid, block, [&] { source.enqueue(name, arguments...); });
  synchronize_device();
  EXPECT(take_last_error() == success, true);
}

// The kernel sets a flag for each line that fails.
template <class... Arguments>
static void check(program &source, const char *name, dim3 grid, dim3 block,
                  Arguments... arguments) {
  int *const failed = zeros<int>(300);
  run(source, name, grid, block, failed, arguments...);
  for (int line = 0; line < 300; ++line)
    if (failed[line] && ++failures)
      std::printf("%s, line %d, block %ux%ux%u\n", name, line, block.x, block.y,
                  block.z);
}

static void check_host_numbers() {
  half x = 2049;
  x += half(bfloat16(2.5f));
  EXPECT(int(x++), 2050);
  EXPECT(raw_half(x).x, static_cast<unsigned short>(0x6802));
  EXPECT(float(half(raw_half{1})), 0x1p-24f);
}

int main() {
  check_host_numbers();
  for (const char *name : {"integers", "reals", "halves"})
    check(values, name, 1, 1, 0);
  check(values, "atomics", 2, 64, zeros<uint64_t>(8));
  for (const char *name : {"shuffles", "votes", "groups"}) {
    check(warps, name, 2, {5, 5, 3});
    if (current_limits().has_sub_groups_of_32)
      check(warps, name, 2, {32, 3});
  }
  return finish();
}

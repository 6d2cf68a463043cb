// Device and managed variables, one of which another file uses too.
#include "host_checks.h"

#include "device.h"
#include "managed_variable.h"

using namespace decuda;

struct point {
  point() {}
  int x, y;
};

struct pair {
  int first;
  float second;
};

SYCL_EXTERNAL device_variable<int> shared;
static device_variable<int> own;
device_variable<int[4]> zeros;
device_variable<int> never_in_a_kernel;
device_variable<point> constructed;
device_variable<int *> pointer;
template <class T> device_variable<T[2]> pattern;

device_variable<short[2][2]> table;
[[maybe_unused]] const initial_value<table> table_initial{{{1, 2}, {3}}};
device_variable<unsigned> narrowed;
[[maybe_unused]] const initial_value<narrowed> narrowed_initial{-1};
device_variable<pair> record;
[[maybe_unused]] const initial_value<record> record_initial{{5, 0.5f}};
device_variable<char[8]> text;
[[maybe_unused]] const initial_value<text> text_initial{"abc"};

managed_variable<int> ceiling;
[[maybe_unused]] const initial_value<ceiling> ceiling_initial{700};
static managed_variable<int[3]> results;
[[maybe_unused]] const initial_value<results> results_initial{};

static void check_initial_values(int *out) {
  OK(task(0, [=] {
    out[0] = table[0][1] + table.get()[1][0] + table[1][1] + zeros[3];
    out[1] = narrowed.get() == 0xffffffff && text[2] == 'c' && text[7] == 0;
    out[2] = record.get().first * record.get().second * 2;
  }));
  OK(synchronize_device());
  EXPECT(out[0] == 5 && out[1] == 1 && out[2] == 5);
}

static void check_copies(int *out) {
  int values[] = {10, 20, 30, 40}, value = 0;
  OK(copy_to_symbol(zeros, values, 8, 4));
  OK(copy_to_symbol_async(own, values + 2, 4));
  OK(copy_to_symbol(constructed, values, sizeof(point)));
  OK(copy_to_symbol(pattern<int>, values + 2, 8));
  OK(copy_to_symbol(pointer, &out, sizeof out));
  OK(task(0, [] {
    shared.get() = zeros[2] + own.get() + value_of(constructed).y;
    *pointer.get() = pattern<int>[1];
  }));
  OK(copy_from_symbol(&value, shared, 4));
  EXPECT(value == 70 && *out == 40);
  EXPECT(read_shared_in_other_file() == 70);
  OK(copy_from_symbol(&value, own, 4));
  EXPECT(value == 30);

  OK(copy_to_symbol(never_in_a_kernel, values, 4));
  OK(copy_from_symbol_async(&value, never_in_a_kernel, 4));
  EXPECT(value == 10);

  FAILS(error_invalid_value, copy_to_symbol(zeros, values, 16, 4));
  FAILS(error_invalid_memcpy_direction,
        copy_to_symbol(zeros, values, 4, 0, device_to_host));
  FAILS(error_invalid_symbol, copy_to_symbol(value, values, 4));

  size_t bytes = 0;
  void *address = nullptr, *again = nullptr;
  OK(get_symbol_size(&bytes, zeros));
  OK(get_symbol_address<zeros>(&address));
  OK(get_symbol_address<zeros>(&again));
  OK(set_memory(address, 0, 8));
  OK(copy_from_symbol(values, zeros, bytes));
  EXPECT(bytes == 16 && address == again && values[1] == 0 && values[2] == 20);
}

static void check_managed() {
  for (int round = 0; round < 3; ++round) {
    OK(task(0, [=] { managed<results>()[round] += managed<ceiling>()++; }));
    OK(synchronize_device());
    managed<ceiling>() -= 101;
  }
  const int (&seen)[3] = managed<results>();
  EXPECT(seen[0] == 700 && seen[1] == 600 && seen[2] == 500);
  int value = 0;
  OK(copy_from_symbol(&value, managed<results>(), 4, 4));
  OK(copy_to_symbol(managed<ceiling>(), &value, 4));
  EXPECT(managed<ceiling>() == 600);
}

void check_variables() {
  int *out;
  OK(malloc_managed(&out, 3 * sizeof(int)));
  check_initial_values(out);
  check_copies(out);
  check_managed();
  OK(reset_device());
  EXPECT(managed<ceiling>() == 600);
  FAILS(error_invalid_value, free_device(out));
}

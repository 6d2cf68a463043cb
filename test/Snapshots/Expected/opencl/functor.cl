// A struct with a method, a device variable, and a portable intrinsic.
typedef struct Window {
  int low, high;
} Window;

static int Window_call(const Window *self, int x) { return min(max(x, self->low), self->high); }

// Adds to `sum` the products of a's lanes with the lowest bytes of b.
static uint portable_inner_dot_char_char(unsigned a, unsigned b, unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(char); ++i)
    sum += (uint)((char)(a >> (8 * sizeof(char) * i & 31)) *
                    (char)(b >> (8 * i & 31)));
  return sum;
}

static int portable_dot4_int_int_int(int a, int b, int sum) {
  return portable_inner_dot_char_char(a, b, sum);
}

__kernel void filter(__global int *pixels, Window window, __global int *weights) {
  __global int *pixel = &pixels[(uint)get_local_id(0)];
  *pixel = Window_call(&window, portable_dot4_int_int_int(*pixel, *weights, 0));
}

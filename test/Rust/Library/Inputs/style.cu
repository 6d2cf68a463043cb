// What Rust's forms for declarations, references, macros and enums must not change.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

// Names that come to look alike.
struct grid_t {
  int N, n, rowCount, row_count;
};
int Sum(int N, int n) { return 10 * N + n; }
int sum(int sizeOf) { return sizeOf + (int)sizeof(short); }

int declarations(int n) {
  int i, j, last, chosen, twice, once, total = 0; // Several at once.
  for (i = 0; i < n; i++)
    for (j = 0; j < i; j += n / 2 + 1)
      total += j + 1;
  for (i = n; i > 0; i >>= 1)
    total += i;
  for (last = 0; last < n && last < 3; last++) {
  }
  if (n > 2)
    chosen = 1;
  else
    chosen = 2;
  switch (n) {
  case 1:
    twice = 1;
  case 2:
    twice = 2;
    break;
  default:
    twice = 3;
  }
  while (true) {
    once = n;
    if (once >= 0)
      break;
  }
  int a, b;
  a = b = last;
  int previous = -1, seen = 0;
  for (int k = 0; k < 3; k++) {
    seen += previous;
    previous = k;
  }
  // A step of nothing is fine in a loop that never runs.
  for (int k = n; k < 0; k += n - n)
    total = -1;
  return total + 10 * (last + chosen + twice + once + a + b + seen);
}

int global = 1;
void swap_and_add(int &a, int &b) { a = b + 1; b = a + 1; a += b; }
void with_global(int &x) { x = 5; global += x; x += global; }
int around_store(const int &x, int *p) { int before = x; *p += 1; return 10 * before + x; }
void grow(std::vector<int> &all, const std::string &name) { all.push_back(name.size()); }
int *kept;
void keep(int &x) { kept = &x; }
void after_keeping(int &x) { x = 1; *kept = 2; x += 10; }
int largest(const int &a, const int &b) { return a > b ? a : b; }

void references() {
  int a = 1, b = 2, c = 3, d = 4, list[2] = {7, 8};
  swap_and_add(a, b);
  swap_and_add(c, c);
  with_global(global);
  keep(d);
  after_keeping(d);
  std::vector<int> all;
  grow(all, "three");
  const int around = around_store(b, &b);
  printf("%d %d %d %d %d %d %d %d\n", a, b, c, d, global, around, all[0], largest(list[0], list[1]));
}

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CELL(i, j) cells[(i) * width + (j)]
#define SWAP(a, b) do { int T = a; a = b; b = T; } while (0)
#define LOOSE(a, b) a * b
#define BOTH(x) x += 1; x *= 2
#define LEAVE_IF(c) if (c) return -1
#define EACH(i, n, body) for (int i = 0; i < n; i++) { body; }
#define SAME(x) x

struct Counter {
  int count;
#define BUMP(by) (count += (by))
  int bump() { return BUMP(2); }
};

int macros(int width) {
  int cells[6] = {}, t = 1, u = 2, n = 3;
  CELL(1, 2) = MAX(n++, 2);
  CELL(0, 1) += MAX(MAX(t, u), 1.5);
  SWAP(t, u);
  SWAP(cells[1], t);
  BOTH(u);
  LEAVE_IF(width < 0);
  EACH(k, 3, n += k);
  struct { unsigned low : 3; } bits = {6};
  n += MAX((bits.low += 3), 1u);
  Counter counter = {1};
  printf("%d %d %d %d %d %d %d\n", cells[5], cells[1], t, u, n, LOOSE(t + 1, u + 1), 2 * (SAME(t + 1)));
  return counter.bump();
}

enum class Color : unsigned char { Red, Green = 4, Blue };

const char *name(Color color) {
  switch (color) {
  case Color::Red:
    return "red";
  case static_cast<Color>(9):
    return "nine";
  default:
    return "other";
  }
}

void enums() {
  std::vector<Color> colors = {Color::Blue, Color{}, static_cast<Color>(9)};
  std::sort(colors.begin(), colors.end());
  std::map<Color, int> counts;
  for (Color color : colors)
    printf("%s %d %d\n", name(color), (int)color, ++counts[color] + (color < Color::Green));
}

template <int Size> int by_size(int x) {
  if (Size > 4)
    x *= 2;
  else if (Size > 2)
    return x + 1 * Size;
  return x + 0 * Size;
}

int main(int argc, char **) {
  const grid_t grid = {1, 2, 3, 4};
  printf("%d %d\n", Sum(grid.N, grid.n), sum(10 * grid.rowCount + grid.row_count));
  for (int n = 0; n < 6; n++)
    printf("%d\n", declarations(n));
  references();
  printf("%d\n", macros(3));
  printf("%d\n", macros(-argc + 4));
  enums();
  printf("%d %d %d\n", by_size<1>(5), by_size<3>(5), by_size<8>(5));
}

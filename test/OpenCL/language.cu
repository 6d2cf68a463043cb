// The C++ of kernels, lowered to C, computes what the host's compiler does.
// RUN: rm -rf %t && %decuda %s -t opencl -o %t --strict
// RUN: %opencl_c %t/opencl/OpenCL/language.cl
// RUN: %if pocl %{ %on_pocl %{verify} -v 2>&1 | FileCheck %s --implicit-check-not=WRONG %}
// RUN: %if intel-opencl %{ %on_intel %{verify} -v 2>&1 | FileCheck %s --implicit-check-not=WRONG %}
// CHECK-COUNT-27: : right
#include "../SYCL/Inputs/check.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#define BOTH __host__ __device__

BOTH int pick(int x) { return x + 1; }
BOTH int pick(float x) { return int(x) + 100; }
BOTH int pick(long long x, int extra = 7) { return int(x >> 33) + extra; }
BOTH int overloads(int i) {
  return pick(i) + pick(i * 0.5f) + pick(1LL << 35) + pick(0LL, i) + pick('a');
}

BOTH void exchange(int &a, int &b) { int held = a; a = b; b = held; }
BOTH int &larger(int &a, int &b) { return a > b ? a : b; }
BOTH void alias(int &to, const int &from) { to = 1; to += from; }
BOTH int total(const int (&all)[3]) { return all[0] + all[1] + all[2] + sizeof all; }
BOTH int references(int i) {
  int a = i, b = 20, row[3] = {1, 2};
  exchange(a, b);
  larger(a, b) += 5;
  (i % 2 ? a : b) *= 2;
  int &last = row[2], *first = row, self = 9;
  last = ++a / *first;
  alias(self, self);
  alias(row[0], i + 3);
  const float &half_of = i / 2.0f;
  return a * 1000 + b + total(row) + self + int(half_of) + 8/larger(self, self);
}

struct Vector {
  float x = 1, y;
  static constexpr int size = 2;
  BOTH Vector() : y(2) {}
  BOTH Vector(float x, float y) : x(x), y(y) {}
  BOTH explicit Vector(int both) : Vector(both, both) { if (both > 5) return; y = -1; }
  BOTH Vector &operator+=(const Vector &other) { x += other.x; y += other.y; return *this; }
  BOTH Vector operator-() const { return {-x, -y}; }
  BOTH float &operator[](int at) { return at ? y : x; }
  BOTH float dot(const Vector &other) const { return x * other.x + y * other.y; }
  BOTH explicit operator int() const { return dot(*this); }
  BOTH static Vector unit() { return Vector(1, 0); }
  friend BOTH Vector operator+(Vector a, const Vector &b) { return a += b; }
};
BOTH int classes(int i) {
  Vector a, b(i), c{3, 4}, many[2];
  (a += b) += -c + Vector::unit();
  a[i % 2] = many[1].y;
  Vector *to = &c;
  return int(a) + to->dot(Vector(i, a.size)) + (a + b).y;
}

struct Empty { BOTH int seven() const { return 7; } };
struct Base { int id; BOTH Base(int id) : id(id) {} BOTH int twice() const { return 2 * id; } };
struct Other { long long wide = 5; };
struct Derived : Empty, Base, Other {
  char letters[3];
  BOTH Derived(int i) : Base(i), letters{'a', 'b'} {}
  BOTH int sum() const { return twice() + seven() + wide + letters[1] + letters[2]; }
};
template <class Leaf> struct Shape { BOTH int area() const { return static_cast<const Leaf *>(this)->side * 3; } };
struct Square : Shape<Square> { int side; };
BOTH int inheritance(int i) {
  Derived made(i);
  const Other &other = made;
  Base *base = &made, sliced = made;
  Square square;
  square.side = i;
  return made.sum() + other.wide + base->twice() + sliced.id + square.area();
}

struct Counted {
  int copies = 0;
  Counted() = default;
  BOTH Counted(const Counted &from) : copies(from.copies + 1) {}
  BOTH Counted &operator=(const Counted &from) { copies = from.copies + 10; return *this; }
};
struct Holder { Counted inner; int plain[2] = {4, 5}; };
BOTH int copies_of(Counted value) { return value.copies; }
BOTH int copying(int i) {
  Holder first, second = first;
  Counted third;
  third = second.inner;
  return copies_of(third) * 100 + second.plain[i % 2];
}

template <class T, int N> struct Stack {
  T items[N];
  int count;
  enum { Capacity = N };
  BOTH void push(T item) { if (count < Capacity) items[count++] = item; }
  template <class F> BOTH T fold(F join) const;
};
template <class T, int N> template <class F> BOTH T Stack<T, N>::fold(F join) const {
  T all = T();
  for (int at = 0; at < count; ++at) all = join(all, items[at]);
  return all;
}
template <int N> BOTH int factorial() { return N * factorial<N - 1>(); }
template <> BOTH int factorial<0>() { return 1; }
template <class T> BOTH int kind(T) {
  if constexpr (std::is_floating_point<T>::value)
    return 1;
  else if constexpr (sizeof(T) == 8) {
    return 2;
  } else
    return 3;
}
struct Add { template <class T> BOTH T operator()(T a, T b) const { return a + b; } };
BOTH int templates(int i) {
  Stack<short, 3> small{};
  Stack<double, 8> wide = {{0.5}, 1};
  for (int at = 0; at < 5; at++) small.push(i), wide.push(at);
  return small.fold(Add()) + 2 * wide.fold(Add{}) + factorial<4>() + kind(1.f) * 100 + kind(1L) * 10 + kind(i);
}

BOTH int sum_of() { return 0; }
template <class T, class... Rest> BOTH int sum_of(T first, Rest... rest) { return first + sum_of(rest...); }
template <class... All> BOTH int product_of(All &&...all) { return (1 * ... * (all - 1)) + sizeof...(all); }
BOTH int packs(int i) { return sum_of(i, 2.5f, 'c') + product_of(i, 3, 4u); }

template <class F> BOTH int three_times(F &&step) { return step(0) + step(1) + step(2); }
struct Scaler {
  int factor;
  BOTH int apply(int x) const { return [this](int y) { return y * factor; }(x); }
};
BOTH int lambdas(int i) {
  const int limit = 4;
  int calls = 0, table[2] = {i, 3};
  auto count = [&](int by) { calls += by; return table[by % 2]; };
  auto next = [state = i * 2, table]() mutable { return state += table[1]; };
  auto any = [=](auto x) { return [&] { return x + limit + i; }(); };
  next();
  const int counted = three_times(count);
  return counted + calls + next() + any(1) + any(1.5) + Scaler{3}.apply(i);
}

namespace outer {
enum class Colour : unsigned char { Red = 1, Green = 200 };
enum Plain { None, Some = 5 };
constexpr float scale = 2.5f;
const int width = 3;
namespace inner { BOTH int value(int i) { return i * width; } }
BOTH int value(int i) { return inner::value(i) + 1; }
} // namespace outer
constexpr int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
BOTH int value(int i) { return -i; }
BOTH int scopes(int i) {
  using namespace outer;
  using Small = unsigned char;
  constexpr int count = fibonacci(6);
  static const short primes[] = {2, 3, 5, 0x7};
  int cells[count + width] = {};
  const int value = ::value(i) + outer::value(i);
  const Colour colour = i % 2 ? Colour::Red : Colour::Green;
  switch (static_cast<int>(colour)) {
  case int(Colour::Red):
    cells[count] = 1;
    break;
  case count * 25:
    int local = Small(300);
    cells[0] = local;
  }
  Plain plain = None;
  return value + cells[0] + cells[count] + primes[i % 4] + (plain - 1 < 0) + int(scale * Some);
}

struct Pair { int first; float second; };
BOTH int statements(int i) {
  int all[4] = {i, 2, 3, 4}, sum = 0;
  for (int &each : all) each *= 2;
  for (auto each : all) { if (each == 4) continue; sum += each; }
  if (int rest = i % 3) sum += rest; else sum -= 50;
  if (const int big = sum * 2; big > 60) sum = big;
  switch (int low = i & 1; low) { case 0: sum++; [[fallthrough]]; default: sum++; }
  auto [whole, part] = Pair{i, 1.5f};
  auto &[a, b, c, d] = all;
  d = 1;
#pragma unroll
  for (int at = 0, *to = all; at < 2; ++at) sum += to[at];
  if (sum > 100 and not (i & 2)) goto done;
  sum += 1000;
done:
  return sum + whole + int(part * 2) + all[3];
}

BOTH int step(int local, int kernel) { return local - kernel; }
BOTH int reserved(int global) {
  struct { int half, constant, length; } read_only = {1, 2, 3};
  float dot = 2, exp = expf(0), min = fminf(dot, 5);
  unsigned uint = 4, sign = 1;
  return step(global, 3) + read_only.half + read_only.constant + read_only.length + dot + exp + min + uint + sign;
}

BOTH int literals(int i) {
  unsigned long long big = 0xFFFF'FFFF'FFFFULL + 0b101;
  long double wide = 0.25L;
  const char *text = "a\tb", raw[] = R"(c\d)";
  uint8_t byte = uint8_t(250 + i);
  float some = i * 0.5f;
  int *nothing = nullptr;
  return int(big >> 40) + int(wide * 8) + text[1] + raw[i % 3] + byte + sizeof('a') + (some ? 3 : 4) +
         (nothing == NULL) + (FLT_MAX > 1e38f) + (std::numeric_limits<int>::min() < 0) +
         (std::numeric_limits<float>::infinity() > DBL_MIN) + (INT64_MAX > 0);
}

BOTH float4 operator+(const float4 &a, const float4 &b) { return make_float4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w); }
BOTH void operator*=(float3 &a, float by) { a.x *= by; a.y *= by; a.z *= by; }
BOTH void bump(float &x) { x += 1; }
struct Particle { float4 place; float3 speed; int2 cell; };
BOTH int vectors(int i) {
  float4 a = {1, 2}, zero{}, row[2] = {{1, 1, 1, 1}, a};
  Particle one = {{1, 2, 3, 4}, {5, 6, 7}, {i, 9}}, none = {};
  a = a + row[0] + zero + make_float4(i, 0, 0, 0);
  one.speed *= 2;
  bump(one.place.z);
  float4 *to = &a;
  bump(to->y);
  double4 wide = make_double4(1, 2, 3, i);
  uchar4 bytes = make_uchar4(i, 255, 0, 1);
  return a.x + to->y + one.speed.z + one.place.z + one.cell.x + none.cell.y + wide.w + bytes.y + sizeof(Particle) +
         reinterpret_cast<float *>(&a)[3];
}

union Bits { float real; unsigned whole; };
struct Tagged { int tag; union { short halves[2]; int both; }; };
#pragma pack(push, 1)
struct Packed { char first; int second; };
#pragma pack(pop)
struct alignas(16) Aligned { char first; alignas(8) short second; };
struct Node { int value; Node *next; };
BOTH int layouts(int i) {
  Bits bits = {1.0f};
  Tagged tagged{1, {{2, 3}}};
  Packed packed[2] = {{1, i}, {2, 3}};
  Aligned aligned[2];
  return (bits.whole >> 23) + tagged.both + ((char *)&packed[1] - (char *)packed) + packed[0].second +
         ((char *)&aligned[1].second - (char *)aligned) * 100;
}

BOTH int library(int i) {
  int a = i, b = 10;
  std::swap(a, b);
  std::array<int, 3> all = {1, 2, 3};
  all[1] = std::move(a);
  for (int each : all) b += each;
  return b + all.size() + std::min(i, 7) + std::max(1.5, 2.5) * 2 + std::abs(i - 9) + int(std::sqrt(i * i)) +
         int(std::pow(2.0f, 3)) + abs(-i) / -2 + int(fmaxf(i, 0)) + int(floor(i / 3.0f));
}

#define SQUARE(x) ((x) * (x))
#define SWAP(T, a, b) do { T held = a; a = b; b = held; } while (0)
#define STEPS 3
#define NAMED(n) name_##n
#define ROOT(x) sqrtf(x)
BOTH int macros(int i) {
  int name_1 = i, name_2 = 5, &same = name_1, cells[STEPS] = {STEPS};
  SWAP(int, same, name_2);
  return SQUARE(same + 1) + NAMED(2) + cells[0] + int(ROOT(SQUARE(i))) + SQUARE(pick(STEPS)) + SQUARE(Vector(i).x);
}
#undef STEPS
#define STEPS 4
BOTH int redefined(int i) { return i * STEPS; }

template <int (*Function)(int)> __global__ void each(int *out) { out[threadIdx.x] = Function(threadIdx.x); }
#define SAME(name) check(#name, 32, [](int *out) { each<name><<<1, 32>>>(out); }, name)

// What follows has no host twin: it is about the memory of a GPU.
template <class T> __device__ T first_two(const T *from) { return from[0] + from[1]; }
template <class T> __device__ const T &least(const T &a, const T &b) { return a < b ? a : b; }
__device__ const int table[] = {30, 40};
__global__ void spaces(int *out) {
  __shared__ int tile[32];
  int own[2] = {1, 2};
  tile[threadIdx.x] = threadIdx.x;
  out[32] = out[33] = 100;
  __syncthreads();
  int *near = tile + 2, *far = out + 32;
  out[threadIdx.x] = first_two(near) + first_two(far) + first_two(own) + first_two(table) +
                     least(tile[threadIdx.x], table[0]);
}

struct View {
  int *start;
  int &scale;
  __device__ View(int *start, int &scale) : start(start), scale(scale) {}
  __device__ int &operator()(int at) const { return start[at * scale]; }
};
__global__ void fields(int *out) {
  __shared__ int tile[64];
  int two = 2, one = 1;
  View near(tile, two), far(out, one);
  near(threadIdx.x) = threadIdx.x;
  __syncthreads();
  int *rows[2] = {tile, tile + 2};
  int *rounded = (int *)(((size_t)(tile + 2) + 3) & ~size_t(3));
  auto read = [&](int at) { return tile[at] + near(1); };
  far(threadIdx.x) = near(31 - threadIdx.x) + rows[1][2] + *rounded + read(6);
}

template <class T> struct Scratch {
  __device__ operator T *() { extern __shared__ int words[]; return (T *)words; }
};
__device__ int neighbour(int value) {
  __shared__ int line[2][32], count;
  line[1][threadIdx.x] = value;
  count = sizeof line;
  __syncthreads();
  return line[1][threadIdx.x ^ 1] + count;
}
__global__ void hoisted(int *out) {
  float *scratch = Scratch<float>();
  if (blockIdx.x == 0) {
    __shared__ int inner[32];
    inner[threadIdx.x] = neighbour(threadIdx.x);
    scratch[threadIdx.x] = 0.5f;
    __syncthreads();
    out[threadIdx.x] = inner[31 - threadIdx.x] + 2 * scratch[0];
  }
}

struct Arguments { bool flag; size_t count; const int *from; double scale; };
__global__ void arguments(int *out, Arguments given, int **rows, bool flag, size_t count, const Node *list, float3 v, char) {
  out[threadIdx.x] = given.flag + given.count + given.from[threadIdx.x] * given.scale + rows[1][0] + flag + count +
                     list->next->value + v.z;
}

__global__ void shifts(int *out, int count) {
  unsigned mask = ~0u;
  mask >>= count + threadIdx.x;
  out[threadIdx.x] = (1u << (count + threadIdx.x)) - 1 + mask + (-8 >> (count + 2));
}

__global__ void indices(int *out) {
  const uint3 at = threadIdx;
  const dim3 size = blockDim;
  out[at.y * size.x + at.x] = (threadIdx.x - 1) / 0x40000000 + min(threadIdx.y, 1u) + warpSize;
}

template <class F> __global__ void visit(int *out, F function) { out[threadIdx.x] = function(threadIdx.x); }
template <int Factor> void scaled(int *out, float offset) {
  visit<<<1, 32>>>(out, [=] __device__(int i) { return i * Factor + offset + threadIdx.y; });
}

namespace one { __global__ void fill(int *out) { out[0] = 1; } }
__global__ void fill(int *out) { out[1] = 2; }
__global__ void fill(int *out, int value) { out[2] = value; }
template <class T> __global__ void dot(int *out) { out[3] = sizeof(T); }
template <> __global__ void dot<float2>(int *out) { out[4] = 5; }

int main() {
  SAME(overloads);
  SAME(references);
  SAME(classes);
  SAME(inheritance);
  SAME(copying);
  SAME(templates);
  SAME(packs);
  SAME(lambdas);
  SAME(scopes);
  SAME(statements);
  SAME(reserved);
  SAME(literals);
  SAME(vectors);
  SAME(layouts);
  SAME(library);
  SAME(macros);
  SAME(redefined);
  check("spaces", 34, [](int *out) { spaces<<<1, 32>>>(out); },
        [](int i) { return i < 32 ? 278 + std::min(i, 30) : 100; });
  check("fields", 32, [](int *out) { fields<<<1, 32>>>(out); }, [](int i) { return 31 - i + 2 + 1 + 4; });
  check("hoisted", 32, [](int *out) { hoisted<<<1, 32, 128>>>(out); }, [](int i) { return ((31 - i) ^ 1) + 257; });
  check("arguments", 4,
        [](int *out) {
          struct Memory { int numbers[4], *rows[2]; Node nodes[2]; } *all;
          cudaMallocManaged(&all, sizeof *all);
          *all = {{1, 2, 3, 4}, {nullptr, all->numbers + 3}, {{0, all->nodes + 1}, {100, nullptr}}};
          arguments<<<1, 4>>>(out, {true, 10, all->numbers, 2}, all->rows, true, 20, all->nodes, {0, 0, 1000}, 0);
          cudaFree(all);
        },
        [](int i) { return 1136 + 2 * (i + 1); });
  check("shifts", 4, [](int *out) { shifts<<<1, 4>>>(out, 30); },
        [](int i) { return i == 0 ? (1 << 30) + 1 : i == 1 ? INT32_MAX : -2; });
  check("indices", 6, [](int *out) { indices<<<1, dim3(2, 3)>>>(out); },
        [](int i) { return (i % 2 ? 0 : 3) + (i >= 2) + 32; });
  check("lambda", 32, [](int *out) { scaled<2>(out, 1); }, [](int i) { return i * 2 + 1; });
  check("lambda of another instance", 32, [](int *out) { scaled<3>(out, 1); }, [](int i) { return i * 3 + 1; });
  const int base = rand() % 7;
  auto both = [=] BOTH(int i) { return base + i; };
  check("lambda for both sides", 32, [&](int *out) { visit<<<1, 32>>>(out, both); }, both);
  check("one name", 5,
        [](int *out) {
          one::fill<<<1, 1>>>(out);
          fill<<<1, 1>>>(out);
          fill<<<1, 1>>>(out, 3);
          dot<float><<<1, 1>>>(out);
          dot<float2><<<1, 1>>>(out);
        },
        [](int i) { return i + 1; });
}

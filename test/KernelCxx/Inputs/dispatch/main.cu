// Virtual calls, pointers to functions and recursion.
#include <cstdio>

struct Shape {
  __device__ Shape(int id) : id(id) { born_as = corners(); }
  __device__ virtual ~Shape() {}
  __device__ virtual int area(int scale = 1) const = 0;
  __device__ virtual int corners() const { return -1; }
  __device__ virtual Shape *grown(const int &by) = 0;
  __device__ virtual int operator()(int x) { return x + id; }
  __device__ int twice() const { return 2 * area(); }
  int id;
  char born_as;
};

// Its first field lies in the padding of its base.
class Box : public Shape {
  __device__ int area(int scale) const override { return scale * side * side; }
  short side;

public:
  __device__ Box(int id, int side) : Shape(id), side(side) {}
  __device__ int corners() const override { return 4; }
  __device__ Box *grown(const int &by) override {
    side += by;
    return this;
  }
};

template <int Corners> struct Star final : Box {
  __device__ Star(int id) : Box(id, Corners) {}
  __device__ int corners() const override { return Corners + Box::corners(); }
  __device__ int operator()(int x) override { return x * Corners; }
};

__device__ int groups_destroyed;

struct Group : Shape {
  __device__ Group(Shape *a, Shape *b) : Shape(0), parts{a, b} {}
  __device__ ~Group() {
    for (Shape *part : parts)
      delete part;
    atomicAdd(&groups_destroyed, corners());
  }
  __device__ int area(int scale) const override;
  __device__ int corners() const override { return 1; }
  __device__ Shape *grown(const int &by) override {
    parts[0]->grown(by);
    return parts[1]->grown(by + 1);
  }
  Shape *parts[2];
};

__device__ int Group::area(int scale) const {
  // The parts may be groups.
  return parts[0]->area(scale) + parts[1]->area(scale);
}

__global__ void make(Shape **all) {
  const int i = threadIdx.x;
  if (i == 0)
    all[i] = new Box(7, 3);
  else if (i == 1)
    all[i] = new Star<5>(8);
  else
    all[i] = new Group(new Group(new Box(1, i), new Star<6>(2)), new Box(3, 1));
}

__global__ void measure(Shape **all, int *out) {
  Shape &shape = *all[threadIdx.x];
  int *own = out + 6 * threadIdx.x;
  own[0] = shape.area();
  own[1] = shape.corners();
  own[2] = shape.grown(2)->area(10);
  own[3] = shape(100);
  own[4] = shape.twice() + shape.born_as;
  Star<5> near(1);
  Box copy = near;
  const Shape &either = threadIdx.x % 2 ? copy : static_cast<Box &>(near);
  own[5] = either.corners();
}

__global__ void unmake(Shape **all) { delete all[threadIdx.x]; }

// The host has virtual calls of its own, and one that both sides run.
struct Rate {
  __host__ __device__ virtual int of(int x) const { return x; }
};
struct Double : Rate {
  __host__ __device__ int of(int x) const override { return 2 * x; }
};
__host__ __device__ int rated(const Rate &rate, int x) { return rate.of(x); }

typedef int (*Operation)(int, int);
__device__ int add(int a, int b) { return a + b; }
__device__ int subtract(int a, int b) { return a - b; }
__device__ float subtract(float a, float b) { return b - a; }
template <int N> __device__ int weigh(int a, int b) { return N * a + b; }
__device__ Operation operations[] = {add, &subtract, weigh<10>};

struct Larger {
  __device__ int operator()(int a, int b) const { return a > b ? a : b; }
};
template <class F> __device__ int fold(F f, int a, int b, int c) {
  return f(f(a, b), c);
}
__device__ void bump(int &x) { ++x; }

__global__ void operate(Operation chosen, int *out) {
  const int i = threadIdx.x;
  int *own = out + 6 * i;
  Operation local = i % 2 ? weigh<100> : add;
  void (&change)(int &) = bump;
  own[0] = chosen(i, 1);
  own[1] = (*operations[i % 3])(9, 2);
  own[2] = fold(local, 1, 2, 3) + fold(Larger(), 1, 5, 3);
  own[3] = (local == add) + 2 * (chosen != nullptr);
  own[4] = i;
  change(own[4]);
  own[5] = i % 2 ? rated(Double(), 21) : rated(Rate(), 21);
}

// A scene on the stack, whose list points into private memory.
struct Sum : Rate {
  __device__ Sum(const Rate **parts) : parts(parts) {}
  __host__ __device__ int of(int x) const override {
    return parts[0]->of(x) + parts[1]->of(x);
  }
  const Rate **parts;
};
struct Fixed {
  __device__ int of(int) const { return 1000; }
};
#define RATED(rate, x) (rate)->of(x)
template <class T> __device__ int rated_at_one(T *rate) { return rate->of(1); }
__device__ Operation preferred = subtract;

__global__ void spell(int *out) {
  const int i = threadIdx.x;
  Double twice;
  Rate once;
  Fixed fixed;
  const Rate *parts[] = {&twice, i % 2 ? &once : &twice};
  Sum sum(parts);
  Rate *whole = &sum;
  out[6 * i] = RATED(whole, i) + RATED(&fixed, i);
  out[6 * i + 1] = rated_at_one(whole) + rated_at_one(&fixed);
  out[6 * i + 2] = preferred(50, i);
}

__device__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
__device__ bool is_odd(unsigned n);
__device__ bool is_even(unsigned n) {
  return n == threadIdx.y || is_odd(n - 1);
}
__device__ bool is_odd(unsigned n) { return n != 0 && is_even(n - 1); }

template <class T> __device__ void sort(T *first, T *last) {
  if (last - first < 2)
    return;
  T *middle = first;
#pragma unroll 1
  for (T *at = first + 1; at < last; ++at)
    if (*at < *first) {
      const T held = *++middle; // It makes room for *at.
      *middle = *at;
      *at = held;
    }
  const T pivot = *first;
  *first = *middle;
  *middle = pivot;
  sort(first, middle);
  sort(middle + 1, last);
}

struct Tree {
  __device__ Tree(int depth) : value(depth), left(nullptr), right(nullptr) {
    if (depth > 0) {
      left = new Tree(depth - 1);
      right = new Tree(depth / 2);
    }
  }
  __device__ ~Tree() {
    delete left;
    delete right;
  }
  __device__ int sum() const {
    return value + (left ? left->sum() + right->sum() : 1);
  }
  int value;
  Tree *left, *right;
};

__global__ void recurse(int *out) {
  const int i = threadIdx.x;
  int *own = out + 6 * i;
  int digits[5] = {3, 9 - i, 1, 2 * i, 5};
  sort(digits, digits + 5);
  own[0] = 50 - i;
  own[1] = fibonacci(12 + i);
  own[2] = is_even(40 + i);
  sort(own, own + 3);
  own[3] = digits[1] * 100 + digits[2] * 10 + digits[3];
  Tree *tree = new Tree(3 + i);
  own[4] = tree->sum();
  delete tree;
  own[5] = 0;
}

// Each call has an array of its own, in enough threads to fill a vector unit.
__device__ int nest(int depth, const int *outer) {
  int own[20];
  for (int i = 0; i < 20; ++i)
    own[i] = i * depth + outer[i % 3];
  if (depth < 1)
    return own[outer[0] & 15];
  int sum = nest(depth - 1, own + 1);
  if (depth % 3 == 0)
    sum += nest(depth / 4, own + 2);
  return (sum * 3 + own[sum & 15]) & 0xffff;
}

__global__ void recurse_widely(int *out) {
  const int i = threadIdx.x, start[3] = {i, 1, 2};
  atomicAdd(&out[i % 24], nest(5 + i / 2, start));
}

__device__ const int *larger(const int *a, const int *b) {
  return *a > *b ? a : b;
}

struct Row {
  int *cells;
};

// Each of these pointers lies in one address space or in another.
__global__ void mix(int *out) {
  __shared__ int near[4][2];
  const int i = threadIdx.x;
  int *own = out + 6 * i, mine[2] = {7, 8};
  own[0] = own[1] = 2 * i;
  near[i][0] = near[i][1] = 3;
  int *either = i % 2 ? near[i] : own;
  either[1] += 10;
  own[2] = near[i][1] + (either == own);
  int *from = mine, *to = near[i];
  for (int round = 0; round <= i; ++round) {
    to[0] = from[0] + from[1];
    int *const held = from;
    from = to;
    to = held;
  }
  own[3] = *from;
  own[4] = *larger(own + 1, mine);
  Row row = {own};
  if (i > 1)
    row.cells = mine;
  own[5] = row.cells[1];
}

void show(const char *title, const int *on_device) {
  int values[24];
  const cudaError_t status =
      cudaMemcpy(values, on_device, sizeof values, cudaMemcpyDeviceToHost);
  std::printf("%s: status %d\n", title, status);
  for (int i = 0; i < 24; ++i)
    std::printf("%d%c", values[i], i % 6 == 5 ? '\n' : ' ');
}

int main() {
  Shape **shapes;
  int *out;
  cudaMalloc(&shapes, 4 * sizeof *shapes);
  cudaMalloc(&out, 24 * sizeof *out);
  make<<<1, 4>>>(shapes);
  measure<<<1, 4>>>(shapes, out);
  unmake<<<1, 4>>>(shapes);
  show("virtual calls", out);
  int destroyed = 0;
  cudaMemcpyFromSymbol(&destroyed, groups_destroyed, sizeof destroyed);
  std::printf("groups destroyed: %d\n", destroyed);
  std::printf("on the host: %d %d\n", rated(Double(), 4), rated(Rate(), 4));

  Operation known[3];
  cudaMemcpyFromSymbol(known, operations, sizeof known);
  operate<<<1, 4>>>(known[2], out);
  show("pointers", out);

  spell<<<1, 4>>>(out);
  show("macros and templates", out);

  recurse<<<1, 4>>>(out);
  show("recursion", out);

  recurse_widely<<<1, 64>>>(out);
  show("wide recursion", out);

  mix<<<1, 4>>>(out);
  show("address spaces", out);
}

// The Rust keeps the source's order and comments, and says no more than it must.
// RUN: %{enter} && %decuda %s -t rust -o out --strict
// RUN: grep -v -e CHECK -e RUN out/rust/text.rs | FileCheck %s
// RUN: not grep '^#.*allow' out/rust/text.rs out/rust/lib.rs
// RUN: ls out/rust/decuda/src/memory | not grep -e pool -e of_graphs

// CHECK: pub const TILE: i32 = 16;
#define TILE 16

// CHECK:      // Adds up a row.
// CHECK-NEXT: unsafe fn row_sum(row: *const f32, n: i32) -> f32 {
// CHECK-NEXT:     let mut sum: f32 = 0.0;
// CHECK-NEXT:     for i in 0..n {
// CHECK-NEXT:         sum += *row.at(i); // In order.
// CHECK-NEXT:     }
// CHECK-NEXT:     sum
// CHECK-NEXT: }
// Adds up a row.
static __device__ float row_sum(const float *row, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) {
    sum += row[i]; // In order.
  }
  return sum;
}

// CHECK:      fn area(side: i32) -> i32 {
// CHECK-NEXT:     let doubled: i32 = side * 2;
// CHECK-NEXT:     doubled * TILE
__host__ __device__ int area(int side) {
  int doubled = (int)side * 2;
  return doubled * TILE;
}

// CHECK:      #[repr(C)]
// CHECK:      pub struct Cell {
// CHECK-NEXT:     pub type_: i32,
struct Cell {
  int type;
};

// CHECK:      #[decuda::kernel]
// CHECK-NEXT: pub unsafe fn sums(
__global__ void sums(const float *rows, float *out, Cell cell) {
  out[threadIdx.x] = row_sum(rows, area(cell.type));
}

// CHECK: env!("DECUDA_TIME")
const char *built() { return __TIME__; }

// CHECK:      fn must(call: error::Error, line: i32) {
// CHECK-NOT:  fn must
// CHECK:      must(device::synchronize(), [[@LINE+7]]);
// CHECK-NEXT: must(status, [[@LINE+7]]);
#define MUST(call) \
  do { cudaError_t got = (call); if (got != cudaSuccess) printf("%d\n", __LINE__); } while (0)
extern "C" int printf(const char *, ...);

void wait(cudaError_t status) {
  MUST(cudaDeviceSynchronize());
  MUST(status);
}

// CHECK:      macro_rules! clamp {
// CHECK-NEXT:     ($x:expr, $most:expr) => {
// CHECK-NOT:  macro_rules!
#define CLAMP(x) ((x) < most ? (x) : most)

// CHECK:      #[repr(transparent)]
// CHECK:      pub struct Side(pub i32);
// CHECK:      pub const RIGHT: Self = Self(1);
enum class Side { Left, Right };

// CHECK: fn add_to(total: &mut i32, cell: &Cell) {
static void addTo(int &total, const Cell &cell) { total += cell.type; }

// CHECK: unsafe fn add_twice(total: *mut i32, more: *const i32) {
static void addTwice(int &total, const int &more) { total += more, total += more; }

// CHECK:      {{^}}pub fn tally(most: i32, side: Side) -> i32 {
// CHECK-NEXT:     let mut total: i32 = if side == Side::LEFT {
// CHECK:          for i in steps(0..100{{.*}}, most) {
// CHECK-NEXT:         add_to(&mut total, &Cell { type_: clamp!(i, most) });
// CHECK-NEXT:     }
// CHECK-NEXT:     unsafe { add_twice(&raw mut total, &raw const total) };
// CHECK-NEXT:     clamp!(total, most)
int tally(int most, Side side) {
  int i, total;
  if (side == Side::Left)
    total = 1;
  else
    total = 2;
  for (i = 0; i < 100; i += most)
    addTo(total, {CLAMP(i)});
  addTwice(total, total);
  return CLAMP(total);
}

// CHECK:      pub fn reserve(n: usize) -> *mut f32 {
// CHECK-NEXT:     let start: *mut f32 = memory::allocated(n * size_of::<f32>());
float *reserve(size_t n) {
  float *start;
  cudaMalloc(&start, n * sizeof *start);
  return start;
}

// CHECK: launch!(sums(rows, out, cell), 1, 32);
void run(const float *rows, float *out, Cell cell) {
  sums<<<1, 32>>>(rows, out, cell);
}

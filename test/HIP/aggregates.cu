// Every use that CUDA's plain vectors allow builds with HIP's classes, at
// compile time too.
// REQUIRES: hipcc
// RUN: rm -rf %t && %decuda %s -t hip -o %t --strict
// RUN: %hip_syntax %t/hip/aggregates.hip.cpp
struct float4;
void declared(struct float4 *);

constexpr float3 corner = {1, 2, 3};
constexpr int2 tile = {4, 5};
static_assert(corner.y == 2, "");
constexpr __host__ __device__ float dot(float2 a, float2 b) { return a.x * b.x + a.y * b.y; }
constexpr float2 add(float2 a, float2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr float product = dot({1, 2}, {3, 0.25f});
static_assert(product == 3.5f, "");
constexpr float2 sum = add({1, 2}, {3, 4});
constexpr int2 flipped{tile.y, tile.x};
template <int Size> struct Row { static_assert(Size == 5, ""); };
Row<flipped.x> row;

template <class V> __device__ V first() {
  V value = {1};
  return {0};
}

__global__ void use(float4 *wide, float2 *narrow, float *plain) {
  __shared__ float cells[tile.x * tile.y];
  static_assert(sizeof cells == 80, "");
  *wide = first<float4>();
  *narrow = first<float2>();
  *plain = first<float>() + sum.x;
  auto [a, b, c, d] = *wide;
  auto &[x, y] = *narrow;
  x = a + b + c + d;
  for (const auto &[i, j] : {int2{1, 2}})
    y = i + j;
}

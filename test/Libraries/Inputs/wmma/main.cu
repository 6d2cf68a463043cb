// Each type and shape of nvcuda::wmma, against plain loops. The numbers are small
// integers, so every order of summing gives the same.
#define M 16
#define K 16
#include <climits>
#include <cstdio>
#include <mma.h>
#include <type_traits>

using namespace nvcuda;
namespace packed = wmma::experimental::precision;

template <class Use, int m, int n, int k, class T, class Layout = void>
using tile = wmma::fragment<Use, m, n, k, T, Layout>;

static_assert(tile<wmma::matrix_b, 32, 8, 16, half, wmma::row_major>::num_elements == 16, "");
static_assert(tile<wmma::matrix_b, 32, 8, 16, __nv_bfloat16, wmma::row_major>::num_elements == 4, "");
static_assert(tile<wmma::matrix_a, 16, 16, 16, signed char, wmma::row_major>::num_elements == 8, "");
static_assert(tile<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, wmma::row_major>::num_elements == 4, "");
static_assert(tile<wmma::matrix_a, 8, 8, 32, packed::s4, wmma::row_major>::num_elements == 8, "");
static_assert(tile<wmma::accumulator, 8, 8, 4, double>::num_elements == 2, "");

const int stride = 32, size = stride * stride;

template <class T> T *filled(int seed, int lowest) {
  T *values;
  cudaMallocManaged(&values, size * sizeof(T));
  for (int i = 0; i < size; ++i)
    values[i] = T(float((i * seed + i / 7 + i / 33) % 5 + lowest));
  return values;
}

template <int m, int n, int k, class T, class LayoutA, class LayoutB, class S, class C, class D>
__global__ void product(const S *a, const S *b, const C *c, D *d) {
  tile<wmma::matrix_a, m, n, k, T, LayoutA> left;
  tile<wmma::matrix_b, m, n, k, T, LayoutB> right;
  tile<wmma::accumulator, m, n, k, C> addend;
  tile<wmma::accumulator, m, n, k, D> result;
  wmma::load_matrix_sync(left, a, stride);
  wmma::load_matrix_sync(right, b, stride);
  wmma::load_matrix_sync(addend, c, stride, wmma::mem_col_major);
  wmma::mma_sync(result, left, right, addend);
  wmma::store_matrix_sync(d, result, stride, wmma::mem_row_major);
}

template <class Layout, class T> float at(const T *matrix, int row, int column) {
  return float(matrix[std::is_same<Layout, wmma::row_major>::value ? row * stride + column
                                                                   : column * stride + row]);
}

template <int m, int n, int k, class T, class LayoutA, class LayoutB, class S, class C, class D = C>
void check(const char *name, int lowest = -2) {
  S *a = filled<S>(3, lowest), *b = filled<S>(2, lowest);
  C *c = filled<C>(4, -2);
  D *d = filled<D>(1, 0);
  product<m, n, k, T, LayoutA, LayoutB><<<1, 32>>>(a, b, c, d);
  cudaDeviceSynchronize();
  int right = 0;
  for (int row = 0; row < m; ++row)
    for (int column = 0; column < n; ++column) {
      float sum = at<wmma::col_major>(c, row, column);
      for (int i = 0; i < k; ++i)
        sum += at<LayoutA>(a, row, i) * at<LayoutB>(b, i, column);
      right += sum == at<wmma::row_major>(d, row, column);
    }
  printf("%s %dx%dx%d: %d right\n", name, m, n, k, right);
}

// Two of three warps each square a tile. A lane reads what others stored.
__global__ void staged(const half *in, const int *rounds, float *out) {
  __shared__ half inputs[2][M * K];
  __shared__ float outputs[2][M * M];
  const int rank = threadIdx.y * blockDim.x + threadIdx.x, warp = rank / 32, lane = rank % 32;
  if (warp >= 2)
    return;
  for (int i = lane; i < M * K; i += 32)
    inputs[warp][i] = in[warp * M * K + i];
  __syncwarp();
  wmma::fragment<wmma::matrix_a, M, M, K, half, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, M, M, K, half, wmma::row_major> b;
  wmma::fragment<wmma::accumulator, M, M, K, float> sums;
  wmma::fill_fragment(sums, 1.0f);
  wmma::load_matrix_sync(a, inputs[warp], K);
  wmma::load_matrix_sync(b, inputs[warp], M);
  for (int i = 0; i < a.num_elements; ++i)
    a.x[i] = __hneg(a.x[i]);
  // Nothing shows that the lanes of a warp agree.
  for (int round = 0; round < rounds[rank]; ++round)
    wmma::mma_sync(sums, a, b, sums);
  for (int i = 0; i < sums.num_elements; ++i)
    sums.x[i] *= 2;
  wmma::store_matrix_sync(outputs[warp], sums, M, wmma::mem_row_major);
  for (int i = lane; i < M * M; i += 32)
    out[warp * M * M + i] = outputs[warp][i];
}

void check_staged() {
  half *in = filled<half>(3, -2);
  float *out = filled<float>(1, 0);
  int *rounds = filled<int>(1, 0);
  for (int i = 0; i < 64; ++i)
    rounds[i] = i / 32 + 1;
  staged<<<1, dim3(16, 6)>>>(in, rounds, out);
  cudaDeviceSynchronize();
  int right = 0;
  for (int i = 0; i < 2 * M * M; ++i) {
    const int warp = i / (M * M);
    float sum = 0;
    for (int k = 0; k < K; ++k)
      sum -= float(in[i / M * K + k]) * float(in[warp * M * K + k * M + i % M]);
    right += out[i] == 2 * (1 + (warp + 1) * sum);
  }
  printf("staged: %d right\n", right);
}

__global__ void edges(const unsigned *bits, float *reals, int *integers) {
  tile<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, wmma::row_major> a;
  tile<wmma::matrix_b, 16, 16, 8, wmma::precision::tf32, wmma::col_major> b;
  tile<wmma::accumulator, 16, 16, 8, float> sums;
  // The first is cut to 1, and the second is a tie that rounds to 1 + 2^-10.
  wmma::fill_fragment(a, 1 + 0.75f / 1024);
  wmma::fill_fragment(b, wmma::__float_to_tf32(1 + 0.5f / 1024));
  wmma::fill_fragment(sums, 0);
  wmma::mma_sync(sums, a, b, sums);
  reals[threadIdx.x] = sums.x[7];

  tile<wmma::matrix_a, 8, 8, 32, packed::s4, wmma::row_major> nibbles;
  tile<wmma::matrix_b, 8, 8, 32, packed::s4, wmma::col_major> sevens;
  tile<wmma::accumulator, 8, 8, 32, int> start, total;
  wmma::load_matrix_sync(nibbles, bits, 32);
  wmma::fill_fragment(sevens, -7);
  wmma::fill_fragment(start, INT_MAX - 100);
  for (int saturates = 0; saturates < 2; ++saturates) {
    wmma::mma_sync(total, nibbles, sevens, start, saturates == 1);
    wmma::store_matrix_sync(integers + 64 * saturates, total, 8, wmma::mem_row_major);
  }

  tile<wmma::matrix_a, 8, 8, 128, packed::b1, wmma::row_major> rows;
  tile<wmma::matrix_b, 8, 8, 128, packed::b1, wmma::col_major> columns;
  tile<wmma::accumulator, 8, 8, 128, int> counts;
  wmma::load_matrix_sync(rows, bits, 128);
  wmma::load_matrix_sync(columns, bits + 32, 128);
  wmma::fill_fragment(counts, 0);
  wmma::bmma_sync(counts, rows, columns, counts);
  wmma::store_matrix_sync(integers + 128, counts, 8, wmma::mem_row_major);
}

void check_edges() {
  unsigned *bits = filled<unsigned>(1, 0);
  float *reals = filled<float>(1, 0);
  int *integers = filled<int>(1, 0);
  for (unsigned i = 0; i < 64; ++i)
    bits[i] = (i + 1) * 2654435761u;
  edges<<<1, 32>>>(bits, reals, integers);
  cudaDeviceSynchronize();
  int wrapped = 0, saturated = 0, overflows = 0, counted = 0;
  for (int i = 0; i < 64; ++i) {
    long long sum = INT_MAX - 100;
    for (int k = 0; k < 32; ++k)
      sum -= 7 * (int((bits[i / 8 * 4 + k / 8] >> k % 8 * 4 & 15) ^ 8) - 8);
    int differing = 0;
    for (int k = 0; k < 128; ++k)
      differing += (bits[i / 8 * 4 + k / 32] ^ bits[32 + i % 8 * 4 + k / 32]) >> k % 32 & 1;
    overflows += sum > INT_MAX;
    wrapped += integers[i] == int(sum);
    saturated += integers[64 + i] == (sum > INT_MAX ? INT_MAX : sum);
    counted += integers[128 + i] == differing;
  }
  printf("tf32 rounding: %.7f\n", reals[31]);
  printf("4 bits: %d wrapped, %d saturated, %d overflow\n", wrapped, saturated, overflows);
  printf("1 bit: %d right\n", counted);
}

int main() {
  typedef wmma::row_major rows;
  typedef wmma::col_major columns;
  check<16, 16, 16, half, rows, columns, half, float>("half");
  check<32, 8, 16, half, columns, rows, half, float, half>("half");
  check<8, 32, 16, __nv_bfloat16, rows, rows, __nv_bfloat16, float>("bfloat16");
  check<16, 16, 8, wmma::precision::tf32, columns, columns, float, float>("tf32");
  check<8, 8, 4, double, rows, columns, double, double>("double");
  check<32, 8, 16, signed char, rows, columns, signed char, int>("signed");
  check<16, 16, 16, unsigned char, columns, rows, unsigned char, int>("unsigned", 126);
  check_staged();
  check_edges();
  printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}

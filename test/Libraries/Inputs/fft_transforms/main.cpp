// cuFFT's transforms, against the sums that define them.
#include <cuda_runtime.h>
#include <cufftXt.h>

#include <cmath>
#include <cstdio>
#include <vector>

// In another unit, whose handles this one must know.
cufftHandle plan_elsewhere(int length);

// Where the elements of a batch lie: the sizes of a row and of a plane, in
// strides.
struct Layout {
  int row, plane, stride, distance;

  int at(int array, int i, int j, int k) const {
    return array * distance + (i * plane + j * row + k) * stride;
  }
};

struct Case {
  int nx, ny, nz, batch;
  cufftType type;
  int direction;
  bool in_place;
  Layout input, output;

  bool reads_reals() const { return type == CUFFT_R2C || type == CUFFT_D2Z; }
  bool writes_reals() const { return type == CUFFT_C2R || type == CUFFT_Z2D; }
};

Case packed(int nx, int ny, int nz, int batch, cufftType type, int direction,
            bool in_place) {
  Case c = {nx, ny, nz, batch, type, direction, in_place, {}, {}};
  const int half = nz / 2 + 1, reals = in_place ? 2 * half : nz;
  const int from = c.reads_reals() ? reals : c.writes_reals() ? half : nz;
  const int to = c.reads_reals() ? half : c.writes_reals() ? reals : nz;
  c.input = Layout{from, ny * from, 1, nx * ny * from};
  c.output = Layout{to, ny * to, 1, nx * ny * to};
  return c;
}

struct Number {
  double x, y;
};

// The transform of whole arrays at one point.
Number sum_at(const Case &c, const std::vector<Number> &arrays, int direction,
              int point) {
  const int size = c.nx * c.ny * c.nz, at = point % size;
  Number sum = {0, 0};
  for (int p = 0; p < size; ++p) {
    const double turns =
        double(p / c.nz / c.ny * (at / c.nz / c.ny) % c.nx) / c.nx +
        double(p / c.nz % c.ny * (at / c.nz % c.ny) % c.ny) / c.ny +
        double(p % c.nz * (at % c.nz) % c.nz) / c.nz;
    const double angle = direction * 2 * M_PI * turns;
    const Number value = arrays[point - at + p];
    sum.x += value.x * cos(angle) - value.y * sin(angle);
    sum.y += value.x * sin(angle) + value.y * cos(angle);
  }
  return sum;
}

// Writes whole arrays in a layout, with half of each row for the spectrum of
// reals.
template <class Real>
void lay_out(const Case &c, const std::vector<Number> &arrays, Layout layout,
             bool is_real, std::vector<Real> &memory) {
  const bool is_half = !is_real && (c.reads_reals() || c.writes_reals());
  for (int p = 0; p < int(arrays.size()); ++p) {
    const int k = p % c.nz, row = p / c.nz;
    const int place =
        layout.at(row / c.ny / c.nx, row / c.ny % c.nx, row % c.ny, k);
    if (is_real) {
      memory[place] = Real(arrays[p].x);
    } else if (!is_half || k <= c.nz / 2) {
      memory[2 * place] = Real(arrays[p].x);
      memory[2 * place + 1] = Real(arrays[p].y);
    }
  }
}

cufftResult execute(cufftHandle plan, const Case &c, void *in, void *out) {
  if (c.type == CUFFT_C2C)
    return cufftExecC2C(plan, (cufftComplex *)in, (cufftComplex *)out,
                        c.direction);
  if (c.type == CUFFT_R2C)
    return cufftExecR2C(plan, (cufftReal *)in, (cufftComplex *)out);
  if (c.type == CUFFT_C2R)
    return cufftExecC2R(plan, (cufftComplex *)in, (cufftReal *)out);
  if (c.type == CUFFT_Z2Z)
    return cufftExecZ2Z(plan, (cufftDoubleComplex *)in,
                        (cufftDoubleComplex *)out, c.direction);
  if (c.type == CUFFT_D2Z)
    return cufftExecD2Z(plan, (cufftDoubleReal *)in, (cufftDoubleComplex *)out);
  return cufftExecZ2D(plan, (cufftDoubleComplex *)in, (cufftDoubleReal *)out);
}

// Runs a plan and destroys it. Out of place, the gaps of a layout must be left
// alone.
template <class Real>
bool is_right(cufftHandle plan, const Case &c, bool is_untyped = false) {
  const int size = c.nx * c.ny * c.nz, count = size * c.batch,
            room = 16 * count + 64;
  std::vector<Number> input(count), output(count);
  for (int p = 0; p < count; ++p) {
    input[p].x = p * p % 23 / 8. - 1;
    input[p].y = c.reads_reals() || c.writes_reals() ? 0 : p * 5 % 17 / 8. - 1;
  }
  if (c.writes_reals()) {
    for (int p = 0; p < count; ++p)
      output[p] = sum_at(c, input, CUFFT_FORWARD, p);
    input = output;
  }
  for (int p = 0; p < count; ++p)
    output[p] = sum_at(c, input, c.direction, p);

  const double gap = 77777;
  std::vector<Real> memory(2 * room, Real(gap));
  std::vector<double> wanted(room, gap);
  lay_out(c, input, c.input, c.reads_reals(), memory);
  lay_out(c, output, c.output, c.writes_reals(), wanted);
  Real *in;
  cudaMalloc(&in, 2 * room * sizeof(Real));
  Real *out = c.in_place ? in : in + room;
  cudaMemcpy(in, memory.data(), 2 * room * sizeof(Real),
             cudaMemcpyHostToDevice);
  const cufftResult status = is_untyped
                                 ? cufftXtExec(plan, in, out, c.direction)
                                 : execute(plan, c, in, out);
  cudaDeviceSynchronize();
  cudaMemcpy(memory.data(), out, room * sizeof(Real), cudaMemcpyDeviceToHost);
  cudaFree(in);

  const double tolerance = (sizeof(Real) == 4 ? 2e-6 : 1e-13) * size;
  bool right = status == CUFFT_SUCCESS && cufftDestroy(plan) == CUFFT_SUCCESS;
  for (int i = 0; i < room; ++i)
    if (wanted[i] != gap || !c.in_place)
      right = right && fabs(memory[i] - wanted[i]) <= tolerance;
  return right;
}

void report(const char *what, bool right) {
  printf("%s: %s\n", what, right ? "right" : "WRONG");
}

template <class Real> bool are_packed_right(cufftType type, int direction) {
  // Each kind of pass, and lengths that need a convolution, on each axis.
  const int shapes[][3] = {{1, 1, 1},  {1, 1, 2},  {1, 1, 128}, {1, 1, 105},
                           {1, 1, 74}, {1, 1, 31}, {1, 6, 8},   {1, 37, 3},
                           {1, 2, 41}, {4, 3, 5},  {37, 2, 2},  {3, 4, 1}};
  bool right = true;
  for (int i = 0; i < 24; ++i) {
    const int nx = shapes[i / 2][0], ny = shapes[i / 2][1],
              nz = shapes[i / 2][2];
    cufftHandle plan;
    if (nx > 1)
      cufftPlan3d(&plan, nx, ny, nz, type);
    else if (ny > 1)
      cufftPlan2d(&plan, ny, nz, type);
    else
      cufftPlan1d(&plan, nz, type, 3);
    right = is_right<Real>(plan, packed(nx, ny, nz, ny > 1 ? 1 : 3, type,
                                        direction, i % 2)) &&
            right;
  }
  return right;
}

bool are_layouts_right(cufftType type, int direction) {
  cufftHandle plan;
  int n[3] = {2, 3, 6}, from[3] = {2, 4, 7}, to[3] = {2, 3, 8};
  Case c = packed(2, 3, 6, 2, type, direction, true);
  cufftPlanMany(&plan, 3, n, nullptr, 5, 5, nullptr, 5, 5, type, 2);
  bool right = is_right<float>(plan, c);

  c.in_place = false;
  c.input = Layout{7, 28, 2, 115};
  c.output = Layout{8, 24, 3, 1};
  cufftPlanMany(&plan, 3, n, from, 2, 115, to, 3, 1, type, 2);
  right = is_right<float>(plan, c) && right;

  c.nx = 1;
  cufftPlanMany(&plan, 2, n + 1, from + 1, 2, 115, to + 1, 3, 1, type, 2);
  right = is_right<float>(plan, c) && right;

  c.ny = 1;
  cufftPlanMany(&plan, 1, n + 2, from + 2, 2, 115, to + 2, 3, 1, type, 2);
  return is_right<float>(plan, c) && right;
}

// Each way of making a plan, with a work area and a stream of the program's.
bool are_made_plans_right() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  int n[3] = {2, 37, 3};
  long long wide[3] = {2, 37, 3};
  bool right = true;
  for (int way = 0; way < 6; ++way) {
    cufftHandle plan;
    cufftCreate(&plan);
    cufftSetAutoAllocation(plan, 0);
    size_t guess = ~size_t(0), refined = 0, size = 0, asked = 0;
    const cufftType type = CUFFT_D2Z;
    if (way == 0) {
      cufftEstimate1d(3, type, 1, &guess);
      cufftGetSize1d(plan, 3, type, 1, &refined);
      cufftMakePlan1d(plan, 3, type, 1, &size);
    } else if (way == 1) {
      cufftEstimate2d(37, 3, type, &guess);
      cufftGetSize2d(plan, 37, 3, type, &refined);
      cufftMakePlan2d(plan, 37, 3, type, &size);
    } else if (way == 2) {
      cufftEstimate3d(2, 37, 3, type, &guess);
      cufftGetSize3d(plan, 2, 37, 3, type, &refined);
      cufftMakePlan3d(plan, 2, 37, 3, type, &size);
    } else if (way == 3) {
      cufftEstimateMany(3, n, nullptr, 1, 0, nullptr, 1, 0, type, 1, &guess);
      cufftGetSizeMany(plan, 3, n, nullptr, 1, 0, nullptr, 1, 0, type, 1,
                       &refined);
      cufftMakePlanMany(plan, 3, n, nullptr, 1, 0, nullptr, 1, 0, type, 1,
                        &size);
    } else if (way == 4) {
      cufftGetSizeMany64(plan, 3, wide, nullptr, 1, 0, nullptr, 1, 0, type, 1,
                         &refined);
      cufftMakePlanMany64(plan, 3, wide, nullptr, 1, 0, nullptr, 1, 0, type, 1,
                          &size);
    } else {
      cufftXtGetSizeMany(plan, 3, wide, nullptr, 1, 0, CUDA_R_64F, nullptr, 1,
                         0, CUDA_C_64F, 1, &refined, CUDA_C_64F);
      cufftXtMakePlanMany(plan, 3, wide, nullptr, 1, 0, CUDA_R_64F, nullptr, 1,
                          0, CUDA_C_64F, 1, &size, CUDA_C_64F);
    }
    cufftGetSize(plan, &asked);
    // The byte after the work area must be left alone.
    char *work, after = 0;
    cudaMalloc(&work, size + 1);
    cudaMemset(work, 7, size + 1);
    cufftSetWorkArea(plan, work);
    cufftSetStream(plan, stream);
    const Case c = packed(way < 2 ? 1 : 2, way < 1 ? 1 : 37, 3, 1, type,
                          CUFFT_FORWARD, false);
    right = is_right<double>(plan, c, way == 5) && right;
    cudaMemcpy(&after, work + size, 1, cudaMemcpyDeviceToHost);
    right = right && after == 7 && size <= guess && size == refined &&
            size == asked;
    cudaFree(work);
  }
  cudaStreamDestroy(stream);
  return right;
}

bool is_misuse_refused() {
  cufftHandle plan;
  cufftComplex *data;
  cudaMalloc(&data, 8 * sizeof(cufftComplex));
  int n[4] = {1 << 30, 1 << 30, 1 << 30, 2};
  size_t size;
  bool right = cufftPlan1d(&plan, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE &&
               cufftPlan1d(&plan, 8, CUFFT_C2C, -1) == CUFFT_INVALID_SIZE &&
               cufftPlan1d(nullptr, 8, CUFFT_C2C, 1) == CUFFT_INVALID_VALUE &&
               cufftPlanMany(&plan, 3, n, n, 1, 1, n, 1, 1, CUFFT_C2C, 1) ==
                   CUFFT_INVALID_SIZE &&
               cufftPlanMany(&plan, 4, n, n, 1, 1, n, 1, 1, CUFFT_C2C, 1) ==
                   CUFFT_INVALID_SIZE;
  cufftCreate(&plan);
  cufftSetAutoAllocation(plan, 0);
  right =
      right &&
      cufftExecC2C(plan, data, data, CUFFT_FORWARD) == CUFFT_INVALID_PLAN &&
      cufftMakePlan1d(plan, 8, CUFFT_C2C, 1, &size) == CUFFT_SUCCESS &&
      cufftMakePlan1d(plan, 4, CUFFT_C2C, 1, &size) == CUFFT_INVALID_PLAN &&
      cufftExecC2C(plan, data, nullptr, CUFFT_FORWARD) == CUFFT_INVALID_VALUE &&
      cufftExecC2C(plan, data, data, 0) == CUFFT_INVALID_VALUE &&
      cufftExecC2R(plan, data, (cufftReal *)data) == CUFFT_INVALID_PLAN &&
      cufftExecC2C(plan, data, data, CUFFT_FORWARD) == CUFFT_NO_WORKSPACE &&
      cufftDestroy(plan) == CUFFT_SUCCESS &&
      cufftDestroy(plan) == CUFFT_INVALID_PLAN;
  cudaFree(data);
  int version = 0;
  return right && cufftGetVersion(&version) == CUFFT_SUCCESS && version > 0;
}

int main() {
  const cufftHandle foreign = plan_elsewhere(12);
  report("forward", are_packed_right<float>(CUFFT_C2C, CUFFT_FORWARD));
  report("inverse", are_packed_right<float>(CUFFT_C2C, CUFFT_INVERSE));
  report("from reals", are_packed_right<float>(CUFFT_R2C, CUFFT_FORWARD));
  report("to reals", are_packed_right<float>(CUFFT_C2R, CUFFT_INVERSE));
  report("double", are_packed_right<double>(CUFFT_Z2Z, CUFFT_INVERSE));
  report("from doubles", are_packed_right<double>(CUFFT_D2Z, CUFFT_FORWARD));
  report("to doubles", are_packed_right<double>(CUFFT_Z2D, CUFFT_INVERSE));
  report("layouts", are_layouts_right(CUFFT_C2C, CUFFT_FORWARD) &&
                        are_layouts_right(CUFFT_R2C, CUFFT_FORWARD) &&
                        are_layouts_right(CUFFT_C2R, CUFFT_INVERSE));
  report("made plans", are_made_plans_right());
  report("another unit's plan",
         is_right<float>(foreign,
                         packed(1, 1, 12, 1, CUFFT_C2C, CUFFT_FORWARD, false)));
  report("misuse", is_misuse_refused());
}

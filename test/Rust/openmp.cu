// The loops of OpenMP that are sure to be safe run in parallel, and give what the
// host compiler's serial build does. The others keep to one thread.
// REQUIRES: cargo
// RUN: %{enter} && %decuda %s -t rust -o out --strict -- -Xcompiler -fopenmp
// RUN: grep -c '^[^/]*::parallel_for(' out/rust/openmp.rs | grep -x 5
// RUN: %{build} 2>&1 | not grep warning
// RUN: %clangxx -std=c++17 -x c++ %s -o serial && ./serial > expected
// RUN: env OMP_NUM_THREADS=3 target/debug/openmp | diff expected -
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

static double root_of(double x) { return std::sqrt(x) + fabs(-x); }

int calls = 0;
void count_call() {
#pragma omp atomic
  calls++;
}

void table(int *cells, int rows, int columns) {
  int i, j, k, scratch[2];
#pragma omp parallel for collapse(2) private(k, scratch) schedule(dynamic, 4)
  for (i = 0; i < rows; i++)
    for (j = 0; j < columns; j++) {
      scratch[0] = scratch[1] = i;
      for (k = 0; k < j; k++)
        scratch[k % 2] += k;
      cells[i * columns + j] = scratch[0] - scratch[1] + j;
    }
}

int main() {
  const int n = 100000;
  std::vector<double> values(n);
#ifdef _OPENMP
#pragma omp parallel for
#endif
  for (size_t i = 0; i < values.size(); ++i)
    values[i] = std::floor(root_of(i));

  long sum = 5;
  double largest = -1, step;
  bool all_small = true;
  int offset = 2;
#pragma omp parallel for reduction(+ : sum) reduction(max : largest) private(step) \
    reduction(&& : all_small) firstprivate(offset)
  for (int i = 1; i <= n - 1; i++) {
    if (i % 7 == 0)
      continue;
    step = values[i] - values[i - 1];
    sum += step + offset;
    largest = std::max(largest, step);
    all_small = all_small && step < 2;
  }
  float product = 2;
  if (sum > 0)
#pragma omp parallel for simd reduction(* : product)
    for (int i = 0; i < 10; i++)
      product *= 2;
  int cells[12];
  table(cells, 3, 4);
#pragma omp parallel for
  for (int i = 5; i < offset; i++)
    cells[i] = 0;
  printf("%ld %g %d %g %d %d\n", sum, largest, all_small, product, cells[7], cells[11]);

  int last = 0, hits = 0;
#pragma omp parallel for
  for (int i = 0; i < n; i++)
    count_call();
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
#pragma omp critical
    cells[0] += 1;
  }
#pragma omp parallel for lastprivate(last)
  for (int i = 0; i < n; i++)
    last = i;
#pragma omp parallel for
  for (int i = 0; i < n; i++)
    hits++;
#pragma omp parallel for
  for (int i = 0; i < 3; i++)
    printf("%d ", i);
  printf("%d %d %d %d\n", calls, cells[0], last, hits);
}

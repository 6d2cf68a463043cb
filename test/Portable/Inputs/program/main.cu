#include "house.h"
#include "shared.h"

#include <cstdio>

__global__ void use_functions(int *out) {
  if (threadIdx.x >= 32) {
    const int total = house_warp_total(threadIdx.x);
    if (threadIdx.x == 32)
      *out = total + house_scaled<3>(house_square(house_clamp(9, 4))) +
             int(house_clamp(2.5f, 8.f) * 2);
  }
}

int main() {
  house::device_vector<int> counts(100, 3);
  house::device_vector<float> weights(100, 1);
  weights[0] = 11;
  const auto first = house::zip(counts.begin(), weights.begin());
  const auto last = house::zip(counts.end(), weights.end());
  const float step = 1;
  house::for_each(first, last, [=] __device__(house::pair<int &, float &> both) {
    both.second += step;
  });
  printf("%d\n", house::sum<int>(first, last, product()));
  const int doubled = doubled_product(counts, weights);
  printf("%d %d\n", doubled, int(counts[1]));

  int *out, total;
  cudaMalloc(&out, sizeof total);
  use_functions<<<1, 64>>>(out);
  cudaMemcpy(&total, out, sizeof total, cudaMemcpyDeviceToHost);
  printf("%d %d\n", total, house_clamp(5, 2));
}

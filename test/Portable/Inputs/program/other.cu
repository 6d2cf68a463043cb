#include "shared.h"

int doubled_product(house::device_vector<int> &counts,
                    house::device_vector<float> &weights) {
  const auto first = house::zip(counts.begin(), weights.begin());
  const auto last = house::zip(counts.end(), weights.end());
  house::for_each(first, last, [] __device__(house::pair<int &, float &> both) {
    both.first *= 2;
  });
  counts[1] += block_size;
  return house::sum<int>(first, last, product());
}

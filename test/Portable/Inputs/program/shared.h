#pragma once

#include <house/vector.h>

#define block_size 7

struct product {
  __device__ int operator()(house::pair<int &, float &> both) const {
    return both.first * int(both.second);
  }
};

int doubled_product(house::device_vector<int> &counts,
                    house::device_vector<float> &weights);

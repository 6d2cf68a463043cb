// What cuBLAS and cuFFT ask of the target's tuned libraries. The functions are
// in tuned_product.cpp and tuned_transform.cpp, so that a library's headers are
// compiled once. One that returns false has written nothing.
#pragma once

#include "backend.h"

#include <cstdint>
#include <vector>

namespace decuda::tuned {

// Stored by columns.
struct matrices {
  void *data;
  int64_t leading, batch_step;
  bool is_transposed;
};

// c = alpha * a * b + beta * c, with the scalars in host memory.
struct product {
  bool is_double, is_complex;
  int64_t m, n, k, batches;
  const void *alpha, *beta;
  matrices a, b, c;
};

// Of packed complex numbers, and unscaled.
struct transform {
  bool is_double, is_inverse;
  int64_t planes, rows, columns, batches;
  const void *input;
  void *output;

  // Those that are longer than 1, ending with the one that changes fastest.
  std::vector<int64_t> lengths() const {
    std::vector<int64_t> found;
    for (const int64_t length : {planes, rows, columns})
      if (length > 1)
        found.push_back(length);
    return found;
  }
};

// Memory as the backend allocated it.
struct block {
  char *start;
  size_t bytes;
};

// A stream's queue, and the blocks that a request's pointers lead into.
struct loan {
  backend::queue queue;
  std::vector<block> blocks;
};

// What a library keeps from one transform to the next.
struct plan;

// The size is in multiplications.
bool library_multiplies_on(const backend::device &device, int64_t size);
bool library_multiply(loan &lent, const product &request);

// The size is in numbers.
bool library_transforms_on(const backend::device &device, int64_t size);
bool library_transform(loan &lent, plan *&kept, const transform &request);
void library_release(plan *kept);

} // namespace decuda::tuned

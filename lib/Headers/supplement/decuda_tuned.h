// What the portable cuBLAS and cuFFT may ask of a target's own tuned library.
// mappings/tuned.yaml names each target's side. A request that the library
// declines has written nothing, and portable kernels then do the work.
#pragma once

#include <cuda_runtime.h>
#include <stdint.h>

// A batch of matrices in device memory, stored by columns. They do not overlap.
struct decudaTunedMatrices {
  void *data;
  int64_t leading, batch_step;
  bool is_transposed;
};

// c = alpha * a * b + beta * c, with m by k and k by n factors. No size is
// zero, and c is not transposed. The scalars are in host memory.
struct decudaTunedProduct {
  bool is_double, is_complex;
  int64_t m, n, k, batches;
  const void *alpha, *beta;
  decudaTunedMatrices a, b, c;
};

// A batch of unscaled transforms of packed complex numbers, in place or apart.
// An axis that is not needed has length 1, and at least one is needed.
struct decudaTunedTransform {
  bool is_double, is_inverse;
  int64_t planes, rows, columns, batches;
  const void *input;
  void *output;
};

// Whether a request of this size is worth preparing for the current device.
bool decudaTunedHasProduct(int64_t multiplications);
bool decudaTunedHasTransform(int64_t numbers);

bool decudaTunedMultiply(cudaStream_t stream, decudaTunedProduct request);

// *plan starts as null, and is kept for requests of one size and precision.
bool decudaTunedRun(cudaStream_t stream, void **plan,
                    decudaTunedTransform request);
void decudaTunedRelease(void *plan);

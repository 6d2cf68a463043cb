// Products of matrices, in oneMKL.

#include "for_mkl.h"
#include "tuned.h"

#include <oneapi/mkl/blas.hpp>

#include <complex>
#include <cstring>

namespace decuda::tuned {
namespace {

oneapi::mkl::transpose operation_on(const matrices &factor) {
  return factor.is_transposed ? oneapi::mkl::transpose::trans
                              : oneapi::mkl::transpose::nontrans;
}

template <class T> void multiply_as(sycl::queue &queue, const product &p) {
  namespace blas = oneapi::mkl::blas::column_major;
  T alpha, beta;
  std::memcpy(&alpha, p.alpha, sizeof alpha);
  std::memcpy(&beta, p.beta, sizeof beta);
  const auto *a = static_cast<const T *>(p.a.data);
  const auto *b = static_cast<const T *>(p.b.data);
  auto *c = static_cast<T *>(p.c.data);
  if (p.batches == 1)
    blas::gemm(queue, operation_on(p.a), operation_on(p.b), p.m, p.n, p.k,
               alpha, a, p.a.leading, b, p.b.leading, beta, c, p.c.leading);
  else
    blas::gemm_batch(queue, operation_on(p.a), operation_on(p.b), p.m, p.n, p.k,
                     alpha, a, p.a.leading, p.a.batch_step, b, p.b.leading,
                     p.b.batch_step, beta, c, p.c.leading, p.c.batch_step,
                     p.batches);
}

} // namespace

bool library_multiplies_on(const sycl::device &device, int64_t) {
  return runs_mkl(device);
}

bool library_multiply(loan &lent, const product &request) {
  const auto multiply =
      request.is_complex
          ? (request.is_double ? multiply_as<std::complex<double>>
                               : multiply_as<std::complex<float>>)
          : (request.is_double ? multiply_as<double> : multiply_as<float>);
  return unless_refused([&] { multiply(lent.queue, request); });
}

} // namespace decuda::tuned

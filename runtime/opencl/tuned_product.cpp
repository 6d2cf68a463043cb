// Products of matrices, in CLBlast.

#include "buffers.h"

#include <clblast_c.h>
#include <dlfcn.h>

#include <climits>
#include <cstring>

namespace decuda::tuned {
namespace {

// Loaded after the driver, which may need a newer libstdc++ than the one that
// CLBlast would bring.
void *clblast() {
  static void *const library = dlopen(DECUDA_CLBLAST_PATH, RTLD_LAZY);
  return library;
}

#define DECUDA_LOADED(name)                                                    \
  reinterpret_cast<decltype(&name)>(dlsym(clblast(), #name))

CLBlastTranspose operation_on(const matrices &factor) {
  return factor.is_transposed ? CLBlastTransposeYes : CLBlastTransposeNo;
}

template <class T, class Single, class Batched>
bool multiply_as(const loan &lent, const product &p, Single single,
                 Batched batched) {
  if (!single || !batched)
    return false;
  buffers memory(lent);
  const place a = memory.find(p.a.data), b = memory.find(p.b.data),
              c = memory.find(p.c.data);
  // Its kernels count elements, in an int.
  for (const place &each : {a, b, c})
    if (each.offset % sizeof(T) != 0 || each.buffer_size / sizeof(T) > INT_MAX)
      return false;
  const auto start = [](const place &of) { return of.offset / sizeof(T); };
  T alpha, beta;
  std::memcpy(&alpha, p.alpha, sizeof alpha);
  std::memcpy(&beta, p.beta, sizeof beta);
  cl_command_queue queue = lent.queue;
  // Only its last kernel writes the result, so a failure leaves that alone.
  if (p.batches == 1)
    return single(CLBlastLayoutColMajor, operation_on(p.a), operation_on(p.b),
                  p.m, p.n, p.k, alpha, a.buffer, start(a), p.a.leading,
                  b.buffer, start(b), p.b.leading, beta, c.buffer, start(c),
                  p.c.leading, &queue, nullptr) == CLBlastSuccess;
  return batched(CLBlastLayoutColMajor, operation_on(p.a), operation_on(p.b),
                 p.m, p.n, p.k, alpha, a.buffer, start(a), p.a.leading,
                 p.a.batch_step, b.buffer, start(b), p.b.leading,
                 p.b.batch_step, beta, c.buffer, start(c), p.c.leading,
                 p.c.batch_step, p.batches, &queue, nullptr) == CLBlastSuccess;
}

} // namespace

// A CPU takes seconds to compile its kernels, which small products do not earn
// back.
bool library_multiplies_on(const backend::device &device, int64_t size) {
  return (size >= 1 << 27 || !backend::is_a(device, CL_DEVICE_TYPE_CPU)) &&
         clblast();
}

bool library_multiply(loan &lent, const product &request) {
  if (request.is_complex && request.is_double)
    return multiply_as<cl_double2>(lent, request, DECUDA_LOADED(CLBlastZgemm),
                                   DECUDA_LOADED(CLBlastZgemmStridedBatched));
  if (request.is_complex)
    return multiply_as<cl_float2>(lent, request, DECUDA_LOADED(CLBlastCgemm),
                                  DECUDA_LOADED(CLBlastCgemmStridedBatched));
  if (request.is_double)
    return multiply_as<double>(lent, request, DECUDA_LOADED(CLBlastDgemm),
                               DECUDA_LOADED(CLBlastDgemmStridedBatched));
  return multiply_as<float>(lent, request, DECUDA_LOADED(CLBlastSgemm),
                            DECUDA_LOADED(CLBlastSgemmStridedBatched));
}

} // namespace decuda::tuned

// Hands a product to the target's tuned library. That takes plain matrices of
// one type, so others are copied first, and other results finished afterwards.
#pragma once

#include "product.cuh"

#include <decuda_tuned.h>

namespace decuda {
namespace algebra {

// Whether the elements in memory are of the type that is computed in.
template <class T> bool holds_values(exact<T>, matrix) { return true; }
inline bool holds_values(any_float, matrix view) {
  return view.type == CUDA_R_32F;
}

inline decudaTunedMatrices packed_at(void *data, int64_t rows,
                                     int64_t columns) {
  const decudaTunedMatrices made = {data, rows, rows * columns, false};
  return made;
}

// The view as the library takes it, with null data if it cannot.
template <class Kind>
decudaTunedMatrices as_plain(matrix view, int64_t rows, int64_t columns,
                             int64_t batches) {
  typedef typename Kind::value T;
  const bool is_transposed = view.row_step != 1;
  const matrix stored = view.transposed(is_transposed);
  const int64_t height = is_transposed ? columns : rows;
  const int64_t width = is_transposed ? rows : columns;
  const bool is_plain =
      holds_values(Kind(), view) && !view.is_table &&
      !(view.is_conjugated && traits<T>::is_complex) && stored.row_step == 1 &&
      stored.column_step >= height &&
      (batches == 1 || view.batch_step >= stored.column_step * width);
  const decudaTunedMatrices made = {
      is_plain ? (void *)((T *)view.data + view.origin) : nullptr,
      stored.column_step, view.batch_step, is_transposed};
  return made;
}

template <class Kind>
decudaTunedMatrices plain_copy(job &work, matrix view, int64_t rows,
                               int64_t columns, int64_t batches) {
  typedef typename Kind::value T;
  T *copy = work.temporary<T>(rows * columns * batches);
  work.for_each(rows * columns * batches, [=] __device__(int64_t place) {
    copy[place] = view.member(place / (rows * columns))
                      .template at<Kind>(place % rows, place / rows % columns);
  });
  return packed_at(copy, rows, columns);
}

// Gives the request its result and scalars, if the library can do all that the
// store would.
template <class Store>
void store_in_library(decudaTunedProduct *, const Store &) {}

template <class Kind>
void store_in_library(decudaTunedProduct *request, const blend<Kind> &store) {
  const decudaTunedMatrices c =
      as_plain<Kind>(store.c, request->m, request->n, request->batches);
  const decudaTunedMatrices d =
      as_plain<Kind>(store.d, request->m, request->n, request->batches);
  const bool reads_d = c.data == d.data && c.leading == d.leading &&
                       c.batch_step == d.batch_step && !c.is_transposed;
  if (!d.data || d.is_transposed || !(reads_d || store.beta.is_known_zero()) ||
      store.part != everywhere || store.has_real_diagonal ||
      !store.alpha.is_plainly_known() || !store.beta.is_plainly_known())
    return;
  request->c = d;
  request->alpha = &store.alpha.known;
  request->beta = &store.beta.known;
}

// Returns false, with nothing stored, if the library does not serve.
template <class Kind, class Store>
bool multiply_in_library(Kind, job &work, product p, Store store) {
  typedef typename Kind::value T;
  if (!decudaTunedHasProduct(p.m * p.n * p.k * p.batches))
    return false;
  const T one = number<T>(1), zero = number<T>(0);
  decudaTunedProduct request = {sizeof(real_of<T>) == 8,
                                traits<T>::is_complex,
                                p.m,
                                p.n,
                                p.k,
                                p.batches,
                                &one,
                                &zero,
                                as_plain<Kind>(p.a, p.m, p.k, p.batches),
                                as_plain<Kind>(p.b, p.k, p.n, p.batches),
                                packed_at(nullptr, p.m, p.n)};
  store_in_library(&request, store);

  // The portable kernels work in pieces, and so need less memory.
  const int64_t most_copied = (int64_t)(1 << 30) / (int64_t)sizeof(T);
  const int64_t copied = (request.a.data ? 0 : p.m * p.k) +
                         (request.b.data ? 0 : p.k * p.n) +
                         (request.c.data ? 0 : p.m * p.n);
  if (copied > most_copied / p.batches)
    return false;
  if (!request.a.data)
    request.a = plain_copy<Kind>(work, p.a, p.m, p.k, p.batches);
  if (!request.b.data)
    request.b = plain_copy<Kind>(work, p.b, p.k, p.n, p.batches);
  T *sums = nullptr;
  if (!request.c.data) {
    sums = work.temporary<T>(p.m * p.n * p.batches);
    request.c.data = sums;
  }
  if (work.result != done || !decudaTunedMultiply(work.stream, request))
    return false;
  if (sums)
    work.for_each(p.m * p.n * p.batches, [=] __device__(int64_t place) {
      store(place / (p.m * p.n), place % p.m, place / p.m % p.n, sums[place]);
    });
  return true;
}

// The libraries have no integers.
template <class Store>
bool multiply_in_library(any_int, job &, product, Store) {
  return false;
}

} // namespace algebra
} // namespace decuda

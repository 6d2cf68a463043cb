// The product of dense matrices. Every routine that needs one calls multiply.
#pragma once

#include "product.cuh"
#include "tuned.cuh"

namespace decuda {
namespace algebra {

// For thin or small results: a thread sums a stretch of one element's terms.
template <class Kind, class Store>
void multiply_directly(job &work, product p, Store store) {
  typedef typename Kind::value T;
  const int64_t elements = p.m * p.n * p.batches;
  const int64_t stretch = greater(128, parts_of(p.k, 1024));
  const int64_t stretches = greater(1, parts_of(p.k, stretch));
  T *sums = nullptr;
  if (stretches > 1)
    sums = work.temporary<T>(elements * stretches);
  work.for_each(elements * stretches, [=] __device__(int64_t thread) {
    const int64_t i = thread % p.m, j = thread / p.m % p.n;
    const int64_t batch = thread / (p.m * p.n) % p.batches;
    const int64_t start = thread / elements * stretch;
    const int64_t end = lesser(start + stretch, p.k);
    T sum = number<T>(0);
    if (start < end) {
      const matrix a = p.a.member(batch), b = p.b.member(batch);
      for (int64_t l = start; l < end; ++l)
        sum = sum + a.at<Kind>(i, l) * b.at<Kind>(l, j);
    }
    if (stretches > 1)
      sums[thread] = sum;
    else
      store(batch, i, j, sum);
  });
  if (stretches > 1)
    work.for_each(elements, [=] __device__(int64_t element) {
      T sum = number<T>(0);
      for (int64_t s = 0; s < stretches; ++s)
        sum = sum + sums[s * elements + element];
      store(element / (p.m * p.n), element % p.m, element / p.m % p.n, sum);
    });
}

// One column of a panel, which is a few rows of a matrix.
template <class T> struct alignas(16) strip {
  enum { size = sizeof(T) == 4 ? 8 : 4 };

  T items[size];
};

// A range of rows of some matrices of a batch.
struct slab {
  int64_t first_batch, batches, first_row, rows;
};

// Copies rows into panels that are read in order, whatever the matrix's type
// and layout. Zeros fill the last panel.
template <class Kind>
strip<typename Kind::value> *pack(job &work, matrix source, slab part,
                                  int64_t k) {
  typedef typename Kind::value T;
  const int64_t panels = parts_of(part.rows, strip<T>::size);
  strip<T> *strips = work.temporary<strip<T>>(part.batches * panels * k);
  const bool is_down_first = source.row_step == 1;
  work.for_each(part.batches * panels * k, [=] __device__(int64_t thread) {
    const int64_t batch = thread / (panels * k), rest = thread % (panels * k);
    const int64_t panel = is_down_first ? rest % panels : rest / k;
    const int64_t l = is_down_first ? rest / panels : rest % k;
    const matrix one = source.member(part.first_batch + batch);
    for (int r = 0; r < strip<T>::size; ++r) {
      const int64_t i = panel * strip<T>::size + r;
      strips[(batch * panels + panel) * k + l].items[r] =
          i < part.rows ? one.at<Kind>(part.first_row + i, l) : number<T>(0);
    }
  });
  return strips;
}

// The tile that two panels give, column by column.
template <class T>
__device__ void multiply_panels(const strip<T> *a, const strip<T> *b, int64_t k,
                                T *tile) {
  const int size = strip<T>::size;
  // Only constants index the sums, so they stay in registers.
  T sums[size][size] = {};
  for (int64_t l = 0; l < k; ++l) {
#pragma unroll
    for (int j = 0; j < size; ++j) {
#pragma unroll
      for (int i = 0; i < size; ++i)
        sums[j][i] = sums[j][i] + a[l].items[i] * b[l].items[j];
    }
  }
#pragma unroll
  for (int j = 0; j < size; ++j) {
#pragma unroll
    for (int i = 0; i < size; ++i)
      tile[j * size + i] = sums[j][i];
  }
}

template <class T, class Store>
void multiply_slabs(job &work, const strip<T> *a, slab rows, const strip<T> *b,
                    slab columns, int64_t k, Store store) {
  const int64_t down = parts_of(rows.rows, strip<T>::size);
  const int64_t across = parts_of(columns.rows, strip<T>::size);
  work.for_each(down * across * rows.batches, [=] __device__(int64_t thread) {
    const int size = strip<T>::size;
    // Neighbouring threads take a band of tiles, and so share their panels.
    const int64_t band = 8;
    const int64_t batch = thread / (down * across);
    const int64_t rank = thread % (down * across);
    const int64_t top = rank / (band * across) * band;
    const int64_t height = lesser(band, down - top);
    const int64_t row = top + (rank - top * across) % height;
    const int64_t column = (rank - top * across) / height;
    T tile[size * size];
    multiply_panels(a + (batch * down + row) * k,
                    b + (batch * across + column) * k, k, tile);
    const int64_t tall = lesser(size, rows.rows - row * size);
    const int64_t wide = lesser(size, columns.rows - column * size);
    for (int64_t j = 0; j < wide; ++j)
      for (int64_t i = 0; i < tall; ++i)
        store(rows.first_batch + batch, rows.first_row + row * size + i,
              columns.first_row + column * size + j, tile[j * size + i]);
  });
}

template <class Kind, class Store>
void multiply_in_tiles(job &work, product p, Store store) {
  typedef strip<typename Kind::value> packed_strip;
  // Bounds the temporary memory for each factor.
  const int64_t most_strips =
      (int64_t)(64 << 20) / (int64_t)sizeof(packed_strip);
  const int64_t panels = greater(1, most_strips / p.k);
  const int64_t rows = panels * packed_strip::size;
  const int64_t batches =
      greater(1, panels / parts_of(greater(p.m, p.n), packed_strip::size));
  const int mark = work.blocks_in_use;
  for (int64_t batch = 0; batch < p.batches; batch += batches)
    for (int64_t i = 0; i < p.m; i += rows) {
      const int64_t count = lesser(batches, p.batches - batch);
      const slab of_a = {batch, count, i, lesser(rows, p.m - i)};
      work.blocks_in_use = mark;
      const packed_strip *a = pack<Kind>(work, p.a, of_a, p.k);
      for (int64_t j = 0; j < p.n; j += rows) {
        const slab of_b = {batch, count, j, lesser(rows, p.n - j)};
        work.blocks_in_use = mark + 1;
        const packed_strip *b = pack<Kind>(work, p.b.transposed(), of_b, p.k);
        multiply_slabs(work, a, of_a, b, of_b, p.k, store);
      }
    }
}

// Calls store(batch, i, j, sum) on the device for each element of the products.
template <class Kind, class Store>
void multiply(job &work, product p, Store store) {
  const int mark = work.blocks_in_use;
  if (lesser(lesser(p.m, p.n), p.k) < 4 || p.m * p.n * p.batches < 1024)
    multiply_directly<Kind>(work, p, store);
  else if (!multiply_in_library(Kind(), work, p, store))
    multiply_in_tiles<Kind>(work, p, store);
  work.blocks_in_use = mark;
}

} // namespace algebra
} // namespace decuda

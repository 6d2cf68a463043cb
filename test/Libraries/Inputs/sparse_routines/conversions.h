// Tests of the conversions and of sorting.
#pragma once

#include "matrices.h"

// The dense matrix's zeros are negative.
inline bool converts(cusparseHandle_t handle, cudaDataType type,
                     Format format) {
  const Matrix a = Number(-1) * scattered(30, 23, 1, type);
  const Dense given(type, a, format == coo),
      back(type, sample(30, 23, 2, type), format == csc);
  const Sparse as(type, a, format, format == csc, format == coo);
  as.wipe();
  Buffer first, second;
  const cusparseDenseToSparseAlg_t how = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
  must(cusparseDenseToSparse_bufferSize(handle, given.descriptor, as.descriptor,
                                        how, &first.bytes));
  must(cusparseDenseToSparse_analysis(handle, given.descriptor, as.descriptor,
                                      how, first.allocated()));
  int64_t m = 0, n = 0, count = 0;
  must(cusparseSpMatGetSize(as.descriptor, &m, &n, &count));
  if (count != as.count)
    return false;
  must(cusparseDenseToSparse_convert(handle, given.descriptor, as.descriptor,
                                     how, first.data));
  must(cusparseSparseToDense_bufferSize(handle, as.descriptor, back.descriptor,
                                        CUSPARSE_SPARSETODENSE_ALG_DEFAULT,
                                        &second.bytes));
  must(cusparseSparseToDense(handle, as.descriptor, back.descriptor,
                             CUSPARSE_SPARSETODENSE_ALG_DEFAULT,
                             second.allocated()));
  return as.holds(a, a) && back.values.holds(a);
}

inline void check_formats(cusparseHandle_t handle) {
  const cudaDataType type = CUDA_R_64F;
  const Matrix a = scattered(30, 23, 1, type);
  const Sparse rows(type, a, csr, 1), columns(type, a, csc, 1),
      listed(type, a, coo, 1);
  const cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ONE;
  columns.wipe();
  Buffer buffer;
  must(cusparseCsr2cscEx2_bufferSize(
      handle, 30, 23, rows.count, rows.values.data, rows.first.ints(),
      rows.second.ints(), columns.values.data, columns.first.ints(),
      columns.second.ints(), type, CUSPARSE_ACTION_NUMERIC, base,
      CUSPARSE_CSR2CSC_ALG1, &buffer.bytes));
  must(cusparseCsr2cscEx2(handle, 30, 23, rows.count, rows.values.data,
                          rows.first.ints(), rows.second.ints(),
                          columns.values.data, columns.first.ints(),
                          columns.second.ints(), type, CUSPARSE_ACTION_NUMERIC,
                          base, CUSPARSE_CSR2CSC_ALG1, buffer.allocated()));
  report("cusparseCsr2cscEx2", columns.holds(a, a));

  const Indices offsets(Numbers(31, 0)), each(Numbers(rows.count, 0));
  must(cusparseXcoo2csr(handle, listed.first.ints(), rows.count, 30,
                        offsets.ints(), base));
  report("cusparseXcoo2csr", offsets.read() == rows.first.read());
  must(cusparseXcsr2coo(handle, rows.first.ints(), rows.count, 30, each.ints(),
                        base));
  report("cusparseXcsr2coo", each.read() == listed.first.read());

  const Stored plain(type, a);
  const Indices sizes(Numbers(23, -1));
  const cusparseMatDescr_t description = general_from_one();
  int total = 0;
  must(cusparseDnnz(handle, CUSPARSE_DIRECTION_COLUMN, 30, 23, description,
                    plain.as<double>(), 32, sizes.ints(), &total));
  const Numbers starts = columns.first.read(), got = sizes.read();
  bool is_right = total == rows.count;
  for (int j = 0; j < 23; ++j)
    is_right &= got[j] == starts[j + 1] - starts[j];
  report("cusparseDnnz", is_right);
  cusparseDestroyMatDescr(description);
}

// Entries are shuffled, within their rows if these are compressed. Sorting
// brings them back, and the permutation tells from where.
inline bool sorts(cusparseHandle_t handle, Format format, bool is_by_columns) {
  const int m = 30, n = 90;
  const Matrix a = applied(is_by_columns, scattered(m, n, 1, CUDA_R_32F));
  const Arrays sorted(a, a, format, 1);
  const int count = sorted.values.rows;
  Arrays shuffled = sorted;
  Numbers wanted(count);
  for (int line = 0; line < (format == coo ? 1 : a.rows); ++line) {
    const int start = format == coo ? 0 : sorted.first[line] - 1;
    const int size = format == coo ? count : sorted.first[line + 1] - 1 - start;
    for (int i = start; i < start + size; ++i) {
      wanted[i] = start + (i * 1009 + 3) % size;
      shuffled.second[wanted[i]] = sorted.second[i];
      if (format == coo)
        shuffled.first[wanted[i]] = sorted.first[i];
    }
  }
  const Indices first(shuffled.first), second(shuffled.second),
      order(Numbers(count, -1));
  const cusparseMatDescr_t description = general_from_one();
  Buffer buffer;
  must(cusparseCreateIdentityPermutation(handle, count, order.ints()));
  if (format == coo)
    must(cusparseXcoosort_bufferSizeExt(handle, m, n, count, first.ints(),
                                        second.ints(), &buffer.bytes));
  else if (is_by_columns)
    must(cusparseXcscsort_bufferSizeExt(handle, m, n, count, first.ints(),
                                        second.ints(), &buffer.bytes));
  else
    must(cusparseXcsrsort_bufferSizeExt(handle, m, n, count, first.ints(),
                                        second.ints(), &buffer.bytes));
  void *memory = buffer.allocated();
  if (format == coo && is_by_columns)
    must(cusparseXcoosortByColumn(handle, m, n, count, second.ints(),
                                  first.ints(), order.ints(), memory));
  else if (format == coo)
    must(cusparseXcoosortByRow(handle, m, n, count, first.ints(), second.ints(),
                               order.ints(), memory));
  else if (is_by_columns)
    must(cusparseXcscsort(handle, m, n, count, description, first.ints(),
                          second.ints(), order.ints(), memory));
  else
    must(cusparseXcsrsort(handle, m, n, count, description, first.ints(),
                          second.ints(), order.ints(), memory));
  cusparseDestroyMatDescr(description);
  return first.read() == sorted.first && second.read() == sorted.second &&
         order.read() == wanted;
}

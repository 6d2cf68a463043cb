// Makes descriptors, and reads them back.
#pragma once

#include "descriptors.cuh"

namespace decuda {
namespace sparse {

// Into is a pointer to a descriptor, which may be const.
template <class Into, class Descriptor>
cusparseStatus_t create(Into *made, Descriptor value, bool is_valid = true) {
  if (!made || !is_valid)
    return CUSPARSE_STATUS_INVALID_VALUE;
  *made = new Descriptor(value);
  return CUSPARSE_STATUS_SUCCESS;
}

template <class State> cusparseStatus_t create_empty(State **made) {
  if (made)
    *made = new State();
  return check(made != nullptr);
}

template <class Descriptor> cusparseStatus_t destroy(const Descriptor *old) {
  delete (Descriptor *)old;
  return CUSPARSE_STATUS_SUCCESS;
}

// Stores what a caller asked for.
template <class To, class From> void tell(To *to, From value) {
  if (to)
    *to = (To)value;
}

inline indices indices_at(const void *data, int type, int base) {
  const indices made = {(void *)data, base, type == CUSPARSE_INDEX_64I};
  return made;
}

inline cusparseIndexType_t type_of(indices stored) {
  return stored.is_wide ? CUSPARSE_INDEX_64I : CUSPARSE_INDEX_32I;
}

inline cusparseStatus_t check_indices(int type, int base) {
  if (type == CUSPARSE_INDEX_16U)
    return refuse("16-bit indices");
  return check(is_either(base) &&
               (type == CUSPARSE_INDEX_32I || type == CUSPARSE_INDEX_64I));
}

inline cusparseFormat_t format_of(cusparseConstSpMatDescr_t a) {
  return is_csr(a)                        ? CUSPARSE_FORMAT_CSR
         : a->shape.columns.is_compressed ? CUSPARSE_FORMAT_CSC
                                          : CUSPARSE_FORMAT_COO;
}

// The first array is the offsets, or for COO the rows.
template <class Into>
cusparseStatus_t create_sparse(Into *made, cusparseFormat_t format, int64_t m,
                               int64_t n, int64_t count, const void *first,
                               const void *second, const void *values,
                               int first_type, int second_type, int base,
                               cudaDataType type) {
  if (const cusparseStatus_t wrong = check_indices(first_type, base))
    return wrong;
  if (const cusparseStatus_t wrong = check_indices(second_type, base))
    return wrong;
  const bool is_csc = format == CUSPARSE_FORMAT_CSC;
  const axis major = {indices_at(first, first_type, base), is_csc ? n : m,
                      format != CUSPARSE_FORMAT_COO};
  const pattern shape = {
      major, listed(indices_at(second, second_type, base), is_csc ? m : n),
      count};
  cusparseSpMatDescr a = cusparseSpMatDescr();
  a.shape = shape.transposed(is_csc);
  a.values = (void *)values;
  a.type = type;
  a.batches = 1;
  const bool fits = count == 0 || (count > 0 && n > 0 && (count - 1) / n < m);
  return create(made, a, m >= 0 && n >= 0 && fits);
}

template <class Pointer>
cusparseStatus_t read_sparse(cusparseConstSpMatDescr_t a,
                             cusparseFormat_t format, int64_t *m, int64_t *n,
                             int64_t *count, Pointer *first, Pointer *second,
                             Pointer *values, cusparseIndexType_t *first_type,
                             cusparseIndexType_t *second_type,
                             cusparseIndexBase_t *base, cudaDataType *type) {
  if (!a || format_of(a) != format)
    return CUSPARSE_STATUS_INVALID_VALUE;
  const pattern shape = a->shape.transposed(format == CUSPARSE_FORMAT_CSC);
  tell(m, a->shape.rows.size);
  tell(n, a->shape.columns.size);
  tell(count, shape.count);
  tell(first, shape.rows.stored.data);
  tell(second, shape.columns.stored.data);
  tell(values, a->values);
  tell(first_type, type_of(shape.rows.stored));
  tell(second_type, type_of(shape.columns.stored));
  tell(base, shape.rows.stored.base);
  tell(type, a->type);
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t set_arrays(cusparseSpMatDescr_t a,
                                   cusparseFormat_t format, void *rows,
                                   void *columns, void *values) {
  if (!a || format_of(a) != format)
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->shape.rows.stored.data = rows;
  a->shape.columns.stored.data = columns;
  a->values = values;
  return CUSPARSE_STATUS_SUCCESS;
}

inline cusparseStatus_t set_batches(cusparseSpMatDescr_t a,
                                    cusparseFormat_t format, int batches,
                                    int64_t offsets_step,
                                    int64_t entries_step) {
  if (!a || format_of(a) != format || batches < 1 || offsets_step < 0 ||
      entries_step < 0)
    return CUSPARSE_STATUS_INVALID_VALUE;
  a->batches = batches;
  a->offsets_step = offsets_step;
  a->entries_step = entries_step;
  return CUSPARSE_STATUS_SUCCESS;
}

} // namespace sparse
} // namespace decuda

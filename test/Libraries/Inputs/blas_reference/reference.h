// Plain matrices on the host, and their copies on the device in any layout.
#pragma once

#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <library_types.h>

#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <vector>

typedef std::complex<double> Number;

struct Matrix {
  int rows, columns;
  std::vector<Number> all;

  Matrix(int m, int n) : rows(m), columns(n), all(m * n) {}
  Number &operator()(int i, int j) { return all[i + j * rows]; }
  Number operator()(int i, int j) const { return all[i + j * rows]; }
};

inline bool is_complex(cudaDataType type) {
  return type == CUDA_C_32F || type == CUDA_C_64F;
}

// Small integers, which every type holds exactly.
inline Matrix sample(int m, int n, unsigned seed, cudaDataType type) {
  Matrix a(m, n);
  for (int i = 0; i < m * n; ++i) {
    seed = seed * 1664525u + 1013904223u;
    a.all[i] = Number(int(seed >> 24) % 7 - 3,
                      is_complex(type) ? int(seed >> 16 & 255) % 5 - 2 : 0);
  }
  return a;
}

inline Matrix filled(int m, int n, Number value) {
  Matrix a(m, n);
  for (int i = 0; i < m * n; ++i)
    a.all[i] = value;
  return a;
}

inline Matrix operator*(const Matrix &a, const Matrix &b) {
  Matrix c(a.rows, b.columns);
  for (int j = 0; j < b.columns; ++j)
    for (int l = 0; l < a.columns; ++l)
      for (int i = 0; i < a.rows; ++i)
        c(i, j) += a(i, l) * b(l, j);
  return c;
}

inline Matrix operator*(Number factor, Matrix a) {
  for (size_t i = 0; i < a.all.size(); ++i)
    a.all[i] *= factor;
  return a;
}

inline Matrix operator+(Matrix a, const Matrix &b) {
  for (size_t i = 0; i < a.all.size(); ++i)
    a.all[i] += b.all[i];
  return a;
}

// 0 leaves a as it is, 1 transposes it, and 2 conjugates it too.
inline Matrix applied(int op, const Matrix &a) {
  Matrix b(a.columns, a.rows);
  for (int j = 0; j < a.columns; ++j)
    for (int i = 0; i < a.rows; ++i)
      b(j, i) = op == 2 ? std::conj(a(i, j)) : a(i, j);
  return op == 0 ? a : b;
}

inline Matrix banded(Matrix a, int below, int above) {
  for (int j = 0; j < a.columns; ++j)
    for (int i = 0; i < a.rows; ++i)
      if (i - j > below || j - i > above)
        a(i, j) = Number(0);
  return a;
}

inline Matrix with_diagonal(Matrix a, Number value) {
  for (int i = 0; i < a.rows && i < a.columns; ++i)
    a(i, i) = value;
  return a;
}

// Where each element lies in memory, column by column; -1 if nowhere.
typedef std::vector<int> Places;

inline Places spaced(int m, int n, int row_step, int column_step) {
  Places places;
  for (int j = 0; j < n; ++j)
    for (int i = 0; i < m; ++i)
      places.push_back((row_step < 0 ? i + 1 - m : i) * row_step +
                       j * column_step);
  return places;
}

inline size_t size_of(cudaDataType type) {
  return type == CUDA_R_8I                           ? 1
         : type == CUDA_R_16F || type == CUDA_R_16BF ? 2
         : type == CUDA_R_32F || type == CUDA_R_32I  ? 4
         : type == CUDA_C_64F                        ? 16
                                                     : 8;
}

inline void encode(cudaDataType type, void *data, int i, Number x) {
  if (type == CUDA_R_8I)
    ((int8_t *)data)[i] = (int8_t)x.real();
  else if (type == CUDA_R_32I)
    ((int *)data)[i] = (int)x.real();
  else if (type == CUDA_R_16F)
    ((__half *)data)[i] = __float2half((float)x.real());
  else if (type == CUDA_R_16BF)
    ((__nv_bfloat16 *)data)[i] = __float2bfloat16((float)x.real());
  else if (type == CUDA_R_32F)
    ((float *)data)[i] = (float)x.real();
  else if (type == CUDA_R_64F)
    ((double *)data)[i] = x.real();
  else
    for (int part = 0; part < 2; ++part)
      encode(type == CUDA_C_32F ? CUDA_R_32F : CUDA_R_64F, data, 2 * i + part,
             Number(part == 0 ? x.real() : x.imag()));
}

inline double decode_real(cudaDataType type, const void *data, int i) {
  if (type == CUDA_R_8I)
    return ((const int8_t *)data)[i];
  if (type == CUDA_R_32I)
    return ((const int *)data)[i];
  if (type == CUDA_R_16F)
    return __half2float(((const __half *)data)[i]);
  if (type == CUDA_R_16BF)
    return __bfloat162float(((const __nv_bfloat16 *)data)[i]);
  if (type == CUDA_R_32F || type == CUDA_C_32F)
    return ((const float *)data)[i];
  return ((const double *)data)[i];
}

inline Number decode(cudaDataType type, const void *data, int i) {
  if (!is_complex(type))
    return Number(decode_real(type, data, i));
  return Number(decode_real(type, data, 2 * i),
                decode_real(type, data, 2 * i + 1));
}

inline bool is_near(cudaDataType type, Number got, Number wanted) {
  const double tolerance = type == CUDA_R_16BF                        ? 4e-3
                           : type == CUDA_R_16F                       ? 1e-3
                           : type == CUDA_R_32F || type == CUDA_C_32F ? 1e-4
                                                                      : 1e-11;
  return std::abs(got - wanted) <= tolerance * (1 + std::abs(wanted));
}

inline bool is_near(cudaDataType type, const Matrix &got,
                    const Matrix &wanted) {
  bool is_right = got.all.size() == wanted.all.size();
  for (size_t i = 0; is_right && i < got.all.size(); ++i)
    is_right = is_near(type, got.all[i], wanted.all[i]);
  return is_right;
}

// A matrix on the device. A filler shows reads and writes of the gaps.
struct Stored {
  enum { filler = 99 };

  cudaDataType type;
  int rows, columns, leading, size;
  Places places;
  void *data;

  Stored(cudaDataType type, const Matrix &a, const Places &places, int leading)
      : type(type), rows(a.rows), columns(a.columns), leading(leading), size(2),
        places(places), data(nullptr) {
    upload(a);
  }
  Stored(cudaDataType type, const Matrix &a, int step = 1)
      : type(type), rows(a.rows), columns(a.columns), leading(a.rows + 2),
        size(2), places(spaced(a.rows, a.columns, step, a.rows + 2)),
        data(nullptr) {
    upload(a);
  }
  Stored(const Stored &) = delete;
  ~Stored() { cudaFree(data); }

  template <class T> T *as() const { return (T *)data; }

  std::vector<double> image(const Matrix &a) const {
    std::vector<double> bytes(2 * size);
    for (int i = 0; i < size; ++i)
      encode(type, bytes.data(), i, Number((double)filler));
    for (size_t i = 0; i < places.size(); ++i)
      if (places[i] >= 0)
        encode(type, bytes.data(), places[i], a.all[i]);
    return bytes;
  }

  void upload(const Matrix &a) {
    for (size_t i = 0; i < places.size(); ++i)
      size = places[i] + 2 > size ? places[i] + 2 : size;
    const std::vector<double> bytes = image(a);
    cudaMalloc(&data, size * size_of(type));
    cudaMemcpy(data, bytes.data(), size * size_of(type),
               cudaMemcpyHostToDevice);
  }

  std::vector<double> download() const {
    std::vector<double> bytes(2 * size);
    cudaDeviceSynchronize();
    cudaMemcpy(bytes.data(), data, size * size_of(type),
               cudaMemcpyDeviceToHost);
    return bytes;
  }

  Matrix read() const {
    const std::vector<double> bytes = download();
    Matrix a(rows, columns);
    for (size_t i = 0; i < places.size(); ++i)
      if (places[i] >= 0)
        a.all[i] = decode(type, bytes.data(), places[i]);
    return a;
  }

  bool holds(const Matrix &a) const {
    const std::vector<double> got = download(), wanted = image(a);
    bool is_right = true;
    for (int i = 0; i < size; ++i)
      is_right = is_right && is_near(type, decode(type, got.data(), i),
                                     decode(type, wanted.data(), i));
    return is_right;
  }
};

// A scalar on the host.
struct Scalar {
  cudaDataType type;
  double bytes[2];

  Scalar(cudaDataType type, double re, double im = 0) : type(type) {
    encode(type, bytes, 0, Number(re, im));
  }
  Number value() const { return decode(type, bytes, 0); }
  template <class T> T *as() { return (T *)bytes; }
};

inline void report(const char *name, bool is_right) {
  printf("%s %s\n", name, is_right ? "right" : "WRONG");
}

// Loads and stores with a cache hint. Clang declares only some of them.
#pragma once

// Keeps the value out of deduction, so that it converts to the pointee.
template <class T> struct __decuda_pointee {
  typedef T type;
};

template <class T> __device__ T __ldca(const T *);
template <class T> __device__ T __ldcg(const T *);
template <class T> __device__ T __ldcs(const T *);
template <class T> __device__ T __ldcv(const T *);
template <class T> __device__ T __ldlu(const T *);

template <class T>
__device__ void __stcg(T *, typename __decuda_pointee<T>::type);
template <class T>
__device__ void __stcs(T *, typename __decuda_pointee<T>::type);
template <class T>
__device__ void __stwb(T *, typename __decuda_pointee<T>::type);
template <class T>
__device__ void __stwt(T *, typename __decuda_pointee<T>::type);

// The parts of the C library that device code can call. Clang's wrapper of
// <new> builds the device's operator new on this malloc.
#pragma once

extern "C" {
__device__ int printf(const char *format, ...);
__device__ void *malloc(size_t size) __attribute__((nothrow, malloc));
__device__ void free(void *pointer) __attribute__((nothrow));
__device__ void __assert_fail(const char *assertion, const char *file,
                              unsigned int line, const char *function);
__device__ void __assertfail(const char *assertion, const char *file,
                             unsigned int line, const char *function,
                             size_t characterSize);
}

static __device__ void *memcpy(void *to, const void *from, size_t size);
static __device__ void *memset(void *to, int value, size_t size);
static __device__ long clock();
__device__ long long clock64();

namespace std {
using ::free;
using ::malloc;
} // namespace std

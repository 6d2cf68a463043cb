// The version macros that nvcc predefines, for the toolkit in use.

#ifndef __CUDACC_VER_MAJOR__
#if CUDART_VERSION >= 13000
#define __CUDACC_VER_MAJOR__ 13
#elif CUDART_VERSION >= 12000
#define __CUDACC_VER_MAJOR__ 12
#else
#define __CUDACC_VER_MAJOR__ 11
#endif
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#endif

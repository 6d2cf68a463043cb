// Clang's wrapper has included cuda.h by now, which nvcc does not. Hide the
// macros that programs test until they include it themselves.

#undef CUDA_VERSION
#undef __cuda_cuda_h__

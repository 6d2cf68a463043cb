// Sharing buffers and images with OpenGL.
#ifndef __CUDA_GL_INTEROP_H__
#define __CUDA_GL_INTEROP_H__

#include "cuda_runtime_api.h"

#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

// GLuint and GLenum are spelled out, so that this parses without OpenGL.
#ifdef __cplusplus
extern "C" {
#endif

enum cudaGLDeviceList {
  cudaGLDeviceListAll = 1,
  cudaGLDeviceListCurrentFrame,
  cudaGLDeviceListNextFrame,
};

enum cudaGLMapFlags {
  cudaGLMapFlagsNone,
  cudaGLMapFlagsReadOnly,
  cudaGLMapFlagsWriteDiscard,
};

cudaError_t cudaGLGetDevices(unsigned int *, int *, unsigned int,
                             enum cudaGLDeviceList);
cudaError_t cudaGLMapBufferObject(void **, unsigned int);
cudaError_t cudaGLMapBufferObjectAsync(void **, unsigned int, cudaStream_t);
cudaError_t cudaGLRegisterBufferObject(unsigned int);
cudaError_t cudaGLSetBufferObjectMapFlags(unsigned int, unsigned int);
cudaError_t cudaGLSetGLDevice(int);
cudaError_t cudaGLUnmapBufferObject(unsigned int);
cudaError_t cudaGLUnmapBufferObjectAsync(unsigned int, cudaStream_t);
cudaError_t cudaGLUnregisterBufferObject(unsigned int);
cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource **,
                                         unsigned int, unsigned int);
cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource **,
                                        unsigned int, unsigned int,
                                        unsigned int);

#ifdef __cplusplus
}
#endif

#endif

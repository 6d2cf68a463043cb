// What the portable textures ask of a target's support code.
// mappings/texture-references.yaml names each target's side.
#pragma once

#include <cuda_runtime.h>

// Makes the code the thread's last error, and returns it.
cudaError_t decudaTextureError(cudaError_t code);

#ifdef __CUDACC__
// Sets the first bytes, at most 96, of a texture or surface reference as the
// current device's kernels see it.
cudaError_t decudaStoreBinding(const void *reference, const void *binding,
                               size_t bytes);
// The last of the arguments of the reference's template.
cudaTextureReadMode decudaReadModeOf(const textureReference *reference);
// From now on, each launch calls this first.
void decudaBeforeEachLaunch(void (*prepare)());
#endif

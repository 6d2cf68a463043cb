// What Clang calls for <<<...>>> in host code. It picks by the version of the
// toolkit that it finds; the other choice is the legacy cudaConfigureCall.
#pragma once

extern "C" __host__ __device__ unsigned
__cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);

"""Prints a test program as plain C++, whose threads run one after another.

Usage: reference.py FILE
"""

import re
import sys
from pathlib import Path

PRELUDE = """
#include <cstdlib>
#include <cstring>
#include <ctime>
#define __global__
#define __device__
#define __host__
#define __shared__ static
struct { unsigned x, y; } threadIdx, blockIdx, blockDim;
using cudaError_t = int;
enum { cudaMemcpyDeviceToHost, cudaLimitMallocHeapSize };
template <class T> void cudaMalloc(T **to, size_t bytes) { *to = (T *)malloc(bytes); }
#define cudaMallocManaged cudaMalloc
#define cudaMemcpy(to, from, bytes, kind) (memcpy(to, from, bytes), 0)
#define cudaMemcpyFromSymbol(to, from, bytes) memcpy(to, &from, bytes)
#define cudaDeviceSynchronize() 0
#define cudaDeviceSetLimit(limit, value)
#define atomicAdd(to, value) (*(to) += (value))
#define clock64 clock
#define LAUNCH(blocks, threads) \\
  for (blockIdx.x = 0, blockDim.x = threads; blockIdx.x < blocks; ++blockIdx.x) \\
    for (threadIdx.x = 0; threadIdx.x < blockDim.x; ++threadIdx.x)
"""

source = Path(sys.argv[1]).read_text()
print(PRELUDE + re.sub(r"(\w+)<<<(.*?)>>>", r"LAUNCH(\2) \1", source))

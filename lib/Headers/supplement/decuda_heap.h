// What the portable heap asks of a target. mappings/device-runtime.yaml names
// each target's side.
#pragma once

// The memory that all kernels on this device allocate from. Its first word is
// the limit in grains of 16 bytes, a multiple of 64. Three words of zeros
// follow, then a zero bit for each of twice as many grains, then those grains.
__device__ unsigned *decudaHeap();

// What portable code may ask about threads, and cannot say in CUDA that every
// target takes. mappings/threads.yaml names each target's side.
#pragma once

// A pointer that each host thread has for itself, at first null. The driver
// API keeps its contexts there.
void **decudaContextSlot();
// What the thread allocates belongs to this context, until it sets a device.
// Null is the primary one. Returns the context before.
void *decudaSwapAllocatingContext(void *context);
void decudaFreeContextMemory(void *context);

#ifdef __CUDACC__
// Where a thread cannot spin until another of its block has run, this is the
// block's barrier. Elsewhere it does nothing.
__device__ void decudaMeet();
// Where a thread can spin, this lets the others run. Elsewhere it is false.
__device__ bool decudaYield();
#endif

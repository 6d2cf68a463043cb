// How portable code that waits for its stream gets into a graph all the same.
// mappings/capture.yaml names each target's side.
#pragma once

#include <cuda_runtime.h>

// Adds one node to the stream's capture, which calls `run` at each launch. The
// last graph that has the node calls `release`, and so does a failure.
cudaError_t decudaCaptureCall(cudaStream_t stream,
                              void (*run)(void *, cudaStream_t),
                              void (*release)(void *), void *data);

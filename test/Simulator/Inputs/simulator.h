// A simulated AMD GPU, for running HIP code in tests.
//
// Each thread is a fiber. Kernels are compiled without optimisation and with a
// callback in each basic block, so a thread's call stack says how far it is.
// A wavefront runs one basic block at a time, in the lanes that are furthest
// behind. That gives a GPU's execution masks: the sides of a branch run in
// turn and meet again after it. Wavefronts interleave in a seeded random order.
//
// Between two branches or calls the lanes run one after another, so lockstep
// over volatile memory is not modelled. Blocks run one at a time, and all work
// is done by the time that the call which queued it returns.
#pragma once

#include <cstdint>

struct dim3 {
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
      : x(x), y(y), z(z) {}
  unsigned x, y, z;
};

extern dim3 threadIdx, blockIdx, blockDim, gridDim;

// From $WAVEFRONT_SIZE. As in ROCm 7, it is not a constant expression.
extern const int warpSize;

namespace simulator {

void run(dim3 Grid, dim3 Block, void (*Kernel)(const void *), const void *Data);

template <class Function>
void run(dim3 Grid, dim3 Block, const Function &Kernel) {
  run(
      Grid, Block,
      [](const void *Data) { (*static_cast<const Function *>(Data))(); },
      &Kernel);
}

// The hardware's instructions.
unsigned laneId();
std::uint64_t ballot(bool Predicate);
int permute(int Value, int SourceLane); // An inactive source gives 0.
void waveBarrier();
void barrier(); // Counts wavefronts, not threads.

[[noreturn]] void fail(const char *Message);

} // namespace simulator

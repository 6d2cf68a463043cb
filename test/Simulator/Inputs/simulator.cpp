// The scheduler of the simulated GPU. This file is not instrumented.
#undef _FORTIFY_SOURCE // It forbids a longjmp to another stack.

#include "simulator.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <setjmp.h>
#include <ucontext.h>
#include <vector>

static int readWavefrontSize() {
  const char *Text = std::getenv("WAVEFRONT_SIZE");
  const int Size = Text ? std::atoi(Text) : 0;
  if (Size != 32 && Size != 64)
    simulator::fail("set WAVEFRONT_SIZE to 32 or 64");
  return Size;
}

dim3 threadIdx, blockIdx, blockDim, gridDim;
const int warpSize = readWavefrontSize();

namespace {

constexpr unsigned MaxThreads = 1024, MaxDepth = 48, StackBytes = 256 << 10;
constexpr unsigned long MaxStepsPerBlock = 20'000'000;

enum class Stop { Plain, Ballot, Permute, Barrier, Exit };

struct Frame {
  const Frame *Caller;
  std::uintptr_t ReturnAddress;
};

struct Thread {
  jmp_buf Context;
  const Frame *Base = nullptr;
  std::uintptr_t Calls[MaxDepth]; // Return addresses, innermost first.
  unsigned Depth = 0;
  Stop Reason = Stop::Exit;
  dim3 Index;
  unsigned Lane = 0;
  int Value = 0, SourceLane = 0;
  std::uint64_t Result = 0;
};

struct Wavefront {
  Thread *Begin, *End;
  enum { Ready, Waiting, Released, Finished } State = Ready;
};

Thread Threads[MaxThreads];
Thread *Running = nullptr;
jmp_buf Scheduler;
void (*Kernel)(const void *);
const void *KernelData;

[[gnu::noinline]] void yield() {
  Thread *Self = Running;
  Running = nullptr;
  if (!_setjmp(Self->Context))
    _longjmp(Scheduler, 1);
}

[[gnu::noinline]] void resume(Thread &T) {
  Running = &T;
  threadIdx = T.Index;
  if (!_setjmp(Scheduler))
    _longjmp(T.Context, 1);
}

// This runs on a fiber, so it must not call templates: the linker may have
// chosen an instrumented copy.
[[gnu::noinline]] std::uint64_t stop(Stop Reason, int Value = 0,
                                     int SourceLane = 0) {
  Thread &Self = *Running;
  Self.Reason = Reason;
  Self.Value = Value;
  Self.SourceLane = SourceLane;
  Self.Depth = 0;
  for (auto *F = static_cast<const Frame *>(__builtin_frame_address(0));
       F != Self.Base; F = F->Caller) {
    if (Self.Depth == MaxDepth)
      simulator::fail("calls nest too deeply");
    Self.Calls[Self.Depth++] = F->ReturnAddress;
  }
  yield();
  return Self.Result;
}

void threadMain() {
  Thread &Self = *Running;
  Self.Base = static_cast<const Frame *>(__builtin_frame_address(0));
  for (;;) {
    Self.Reason = Stop::Exit;
    yield();
    Kernel(KernelData);
  }
}

void createFiber(Thread &T) {
  ucontext_t Context;
  getcontext(&Context);
  Context.uc_stack.ss_sp = std::malloc(StackBytes);
  Context.uc_stack.ss_size = StackBytes;
  makecontext(&Context, threadMain, 0);
  Running = &T;
  if (!_setjmp(Scheduler))
    setcontext(&Context);
}

// Negative if A is behind B.
int compareProgress(const Thread &A, const Thread &B) {
  for (unsigned I = A.Depth, J = B.Depth; I-- != 0 && J-- != 0;)
    if (A.Calls[I] != B.Calls[J])
      return A.Calls[I] < B.Calls[J] ? -1 : 1;
  return 0;
}

// Runs the instruction at which the hindmost lanes stand, and what follows it
// up to their next stop.
void step(Wavefront &Wave) {
  static std::vector<Thread *> Active;
  Active.clear();
  for (Thread *T = Wave.Begin; T != Wave.End; ++T) {
    if (T->Reason == Stop::Exit)
      continue;
    const int Order = Active.empty() ? 0 : compareProgress(*T, *Active[0]);
    if (Order < 0)
      Active.clear();
    if (Order <= 0)
      Active.push_back(T);
  }
  if (Active.empty()) {
    Wave.State = Wavefront::Finished;
    return;
  }
  const Stop Reason = Active[0]->Reason;
  if (Reason == Stop::Barrier && Wave.State != Wavefront::Released) {
    Wave.State = Wavefront::Waiting;
    return;
  }
  Wave.State = Wavefront::Ready;

  std::uint64_t Votes = 0;
  int Values[64] = {};
  for (const Thread *T : Active) {
    Votes |= std::uint64_t(T->Value != 0) << T->Lane;
    Values[T->Lane] = T->Value;
  }
  for (Thread *T : Active) {
    T->Result =
        Reason == Stop::Ballot ? Votes : Values[T->SourceLane & (warpSize - 1)];
    resume(*T);
  }
}

void runBlock() {
  const unsigned Count = blockDim.x * blockDim.y * blockDim.z;
  std::vector<Wavefront> Waves;
  for (unsigned I = 0; I != Count; ++I) {
    Thread &T = Threads[I];
    if (!T.Base)
      createFiber(T);
    T.Index = dim3(I % blockDim.x, I / blockDim.x % blockDim.y,
                   I / blockDim.x / blockDim.y);
    T.Lane = I % warpSize;
    T.Reason = Stop::Plain;
    T.Depth = 0;
    if (T.Lane == 0)
      Waves.push_back({&T, Threads + std::min(I + warpSize, Count)});
  }

  static std::mt19937 Random(1);
  const auto IsWaiting = [](const Wavefront &W) {
    return W.State == Wavefront::Waiting;
  };
  for (unsigned long Steps = 0; !Waves.empty();) {
    if (std::all_of(Waves.begin(), Waves.end(), IsWaiting))
      for (Wavefront &Wave : Waves)
        Wave.State = Wavefront::Released;
    const auto Wave = Waves.begin() + Random() % Waves.size();
    for (unsigned Burst = 1u << Random() % 8; Burst != 0 && !IsWaiting(*Wave);
         --Burst) {
      step(*Wave);
      if (++Steps == MaxStepsPerBlock)
        simulator::fail("the kernel hangs");
      if (Wave->State == Wavefront::Finished) {
        Waves.erase(Wave);
        break;
      }
    }
  }
}

} // namespace

extern "C" void __sanitizer_cov_trace_pc() {
  if (Running)
    stop(Stop::Plain);
}

void simulator::run(dim3 Grid, dim3 Block, void (*Function)(const void *),
                    const void *Data) {
  Kernel = Function;
  KernelData = Data;
  gridDim = Grid;
  blockDim = Block;
  for (blockIdx.z = 0; blockIdx.z != Grid.z; ++blockIdx.z)
    for (blockIdx.y = 0; blockIdx.y != Grid.y; ++blockIdx.y)
      for (blockIdx.x = 0; blockIdx.x != Grid.x; ++blockIdx.x)
        runBlock();
}

unsigned simulator::laneId() { return Running->Lane; }

std::uint64_t simulator::ballot(bool Predicate) {
  return stop(Stop::Ballot, Predicate);
}

int simulator::permute(int Value, int SourceLane) {
  return int(stop(Stop::Permute, Value, SourceLane));
}

void simulator::waveBarrier() { stop(Stop::Plain); }

void simulator::barrier() { stop(Stop::Barrier); }

void simulator::fail(const char *Message) {
  std::fprintf(stderr, "simulator: %s\n", Message);
  std::_Exit(70);
}

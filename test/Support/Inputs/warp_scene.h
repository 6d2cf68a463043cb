// Runs a call in every thread of random blocks, and compares each result with
// a model of CUDA.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <optional>
#include <random>
#include <vector>

using Word = unsigned long long;

// Empty where CUDA leaves the result undefined.
using Expected = std::optional<Word>;

enum class Shape {
  Whole,     // All threads are there, in full warps.
  Warps,     // Whole warps have returned or take another branch.
  Returned,  // Single threads have returned too, and the last warp is partial.
  Divergent, // And each warp splits into teams, with a mask for each.
};

struct SceneThread {
  int Rank, Lane; // In the block and in the warp.
  bool Live;
  int Branch; // Threads with the same branch make the call together.
  unsigned Mask;
  Word Value;
  int Operand; // A source lane or a distance, often out of range.
  int Width;
  int Predicate;
};

struct Scene {
  dim3 Block;
  std::vector<SceneThread> Threads;

  // A thread of T's warp that is in its mask and has not returned, or null.
  const SceneThread *peer(const SceneThread &T, int Lane) const {
    const size_t Rank = T.Rank - T.Lane + Lane;
    return Rank < Threads.size() && Threads[Rank].Live && (T.Mask >> Lane & 1)
               ? &Threads[Rank]
               : nullptr;
  }

  template <class Test>
  unsigned peersWhere(const SceneThread &T, Test Holds) const {
    unsigned Lanes = 0;
    for (int Lane = 0; Lane != 32; ++Lane)
      if (const SceneThread *Peer = peer(T, Lane); Peer && Holds(*Peer))
        Lanes |= 1u << Lane;
    return Lanes;
  }

  unsigned peers(const SceneThread &T) const {
    return peersWhere(T, [](const SceneThread &) { return true; });
  }
};

inline Scene makeScene(Shape Kind, std::mt19937 &Random) {
  const dim3 Blocks[] = {{128}, {8, 16}, {16, 4, 4}, // Multiples of 128.
                         {32},  {96},    {8, 8},     // Multiples of 32.
                         {48},  {7, 11}, {5, 5, 5},  {1}};
  Scene S{Blocks[Random() % (Kind == Shape::Whole   ? 3
                             : Kind == Shape::Warps ? 6
                                                    : 10)],
          {}};
  const int Count = S.Block.x * S.Block.y * S.Block.z;
  for (int First = 0; First < Count; First += 32) {
    const bool WarpLive = Kind == Shape::Whole || Random() % 4 != 0;
    const unsigned Returned =
        Kind >= Shape::Returned ? Random() & Random() & Random() : 0;
    const unsigned Split = Kind == Shape::Divergent ? Random() : 0;
    const int Width = Random() % 2 ? 32 : 1 << Random() % 6;
    const unsigned Patterns[] = {0, ~0u, 1u << Random() % 32,
                                 ~(1u << Random() % 32), unsigned(Random())};
    const unsigned Votes = Patterns[Random() % 5];
    int Branches[2] = {};
    if (Kind != Shape::Whole)
      for (int &Branch : Branches)
        Branch = Random() % 2;
    // Few distinct values, some of which differ only in their upper halves.
    std::vector<Word> Values(1 + Random() % 3 * (Random() % 20));
    for (Word &Value : Values)
      Value = Word(Random()) << 32 | (Random() % 4 ? unsigned(Random()) : 7);

    for (int Lane = 0; Lane != 32 && First + Lane != Count; ++Lane) {
      const bool Team = Split >> Lane & 1;
      S.Threads.push_back(
          {First + Lane, Lane, WarpLive && !(Returned >> Lane & 1),
           Branches[Team], Team ? Split : ~Split,
           Values[Random() % Values.size()],
           int(Random() % 2 ? Random() % 8 : Random() % 140 - 70), Width,
           Votes >> Lane & 1 ? 256 << Lane % 8 : 0});
    }
  }
  return S;
}

inline int Trials = 24;
inline int FailedChecks = 0;

// Tries every shape up to `Hardest`. The model has to define some results.
template <class Call, class Model>
void check(const char *Name, Shape Hardest, Call Device, Model Cuda) {
  std::mt19937 Random(2024);
  int Compared = 0, Wrong = 0;
  for (int Trial = 0; Trial != Trials; ++Trial) {
    const Scene S = makeScene(Shape(Trial % (int(Hardest) + 1)), Random);
    std::vector<Word> Results(S.Threads.size());
    simulator::run(
        1, S.Block, [&, Threads = S.Threads.data(), Out = Results.data()] {
          const SceneThread &T =
              Threads[threadIdx.x +
                      blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)];
          if (!T.Live)
            return;
          if (T.Branch == 0)
            Out[T.Rank] = Device(T);
          else
            Out[T.Rank] = Device(T);
        });
    for (const SceneThread &T : S.Threads)
      if (const Expected Want = T.Live ? Expected(Cuda(S, T)) : std::nullopt) {
        ++Compared;
        Wrong += Results[T.Rank] != *Want;
      }
  }
  const bool Passed = Wrong == 0 && Compared > 100;
  FailedChecks += !Passed;
  std::printf("%s: %s (%d of %d differ)\n", Name, Passed ? "ok" : "WRONG",
              Wrong, Compared);
}

enum class Mode { Index, Up, Down, Butterfly };

// The source lane of a shuffle, after the PTX manual's definition of shfl.sync,
// with the operand c that CUDA's functions pass.
inline int ptxSourceLane(Mode M, int Lane, int Operand, int Width) {
  const int C = (32 - Width) << 8 | (M == Mode::Up ? 0 : 31);
  const int B = Operand & 31, Clamp = C & 31, Segment = C >> 8 & 31;
  const int Min = Lane & Segment, Max = Min | (Clamp & ~Segment);
  switch (M) {
  case Mode::Index:
    return Min | (B & ~Segment);
  case Mode::Up:
    return Lane - B >= Max ? Lane - B : Lane;
  case Mode::Down:
    return Lane + B <= Max ? Lane + B : Lane;
  case Mode::Butterfly:
    return (Lane ^ B) <= Max ? Lane ^ B : Lane;
  }
  return Lane;
}

// The model of a shuffle of the low `Bytes` of the value. With no `Width`, each
// warp has its own.
inline auto shuffled(Mode M, int Bytes, int Width = 0) {
  return [=](const Scene &S, const SceneThread &T) -> Expected {
    if (const SceneThread *Source = S.peer(
            T, ptxSourceLane(M, T.Lane, T.Operand, Width ? Width : T.Width)))
      return Source->Value & ~0ull >> (64 - 8 * Bytes);
    return std::nullopt;
  };
}

#define ON_DEVICE(...)                                                         \
  [=]([[maybe_unused]] const SceneThread &T) -> Word { return __VA_ARGS__; }
#define IN_CUDA(...)                                                           \
  [=]([[maybe_unused]] const Scene &S, const SceneThread &T) -> Expected {     \
    return __VA_ARGS__;                                                        \
  }
#define PEERS_WHERE(...)                                                       \
  S.peersWhere(                                                                \
      T, [&]([[maybe_unused]] const SceneThread &P) { return __VA_ARGS__; })

// Checks the warp functions of the support code against CUDA's rules.
#ifdef RENAME_ONLY
#include "warp_renamed.h"
#else
#include "block_vote.h"
#include "warp_reduce.h"
#include "warp_shuffle.h"
#include "warp_vote.h"
#endif

#include "warp_scene.h"

#include <algorithm>

using namespace decuda;

namespace {

// Thread 0 or whole wavefronts may have returned; the rest must not branch.
void checkBlockVote(const char *Name, int (*Vote)(int),
                    int (*Model)(int Votes, int Live)) {
  std::mt19937 Random(7);
  int Wrong = 0;
  for (int Trial = 0; Trial != 60; ++Trial) {
    Scene S = makeScene(Shape(Trial % 3), Random);
    int Live = 0, Votes = 0;
    for (SceneThread &T : S.Threads) {
      T.Live &= Trial % 4 != 3 || T.Rank >= Trial * 2;
      T.Predicate = Trial % 5 == 0 ? 0 : Trial % 5 == 1 ? -2 : T.Predicate;
      Live += T.Live;
      Votes += T.Live && T.Predicate;
    }
    simulator::run(2, S.Block, [&] {
      const SceneThread &T =
          S.Threads[threadIdx.x +
                    blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)];
      if (!T.Live)
        return;
      const int First = Vote(T.Predicate), Second = Vote(!T.Predicate);
      Wrong +=
          First != Model(Votes, Live) || Second != Model(Live - Votes, Live);
    });
  }
  FailedChecks += Wrong != 0;
  std::printf("%s: %s\n", Name, Wrong ? "WRONG" : "ok");
}

// The two warps of a wavefront go round the loop a different number of times.
Word sumInUnevenLoop(const SceneThread &T) {
  unsigned Sum = 0;
  for (int Round = 0; Round <= T.Rank / 32 % 3; ++Round) {
    Sum += ballot_sync(T.Mask, T.Predicate);
    if (T.Rank / 32 % 2)
      Sum += ballot_sync(T.Mask, !T.Predicate);
  }
  return Sum;
}

void checkBasics() {
  const Shape Any = Shape::Divergent;
  check("warp size", Any, ON_DEVICE(warp_size), IN_CUDA(T.Live ? 32 : 0));
  check("lane", Any, ON_DEVICE(lane_id()), IN_CUDA(T.Rank % 32));
  check("active mask", Shape::Returned, ON_DEVICE(active_mask()),
        IN_CUDA(S.peers(T)));

  check("shuffle", Any,
        ON_DEVICE(shuffle_sync(T.Mask, unsigned(T.Value), T.Operand)),
        shuffled(Mode::Index, 4, 32));
  check("shuffle up", Any,
        ON_DEVICE(shuffle_up_sync(T.Mask, unsigned(T.Value), T.Operand)),
        shuffled(Mode::Up, 4, 32));
  check("shuffle down", Any,
        ON_DEVICE(shuffle_down_sync(T.Mask, unsigned(T.Value), T.Operand)),
        shuffled(Mode::Down, 4, 32));
  check("shuffle xor", Any,
        ON_DEVICE(shuffle_xor_sync(T.Mask, unsigned(T.Value), T.Operand)),
        shuffled(Mode::Butterfly, 4, 32));

  check("ballot", Any, ON_DEVICE(ballot_sync(T.Mask, T.Predicate)),
        IN_CUDA(PEERS_WHERE(P.Predicate)));
  check("any", Any, ON_DEVICE(vote_any_sync(T.Mask, T.Predicate)),
        IN_CUDA(PEERS_WHERE(P.Predicate) != 0));
  check("all", Any, ON_DEVICE(vote_all_sync(T.Mask, T.Predicate)),
        IN_CUDA(PEERS_WHERE(P.Predicate) == S.peers(T)));
  check("uneven loop", Any, sumInUnevenLoop,
        IN_CUDA((T.Rank / 32 % 3 + 1) *
                (T.Rank / 32 % 2 ? S.peers(T) : PEERS_WHERE(P.Predicate))));

  checkBlockVote("block count", sync_block_count,
                 [](int Votes, int) { return Votes; });
}

#ifndef RENAME_ONLY

template <class Number, class Op> auto folded(Op Combine) {
  return [=](const Scene &S, const SceneThread &T) -> Expected {
    Number Result = Number(T.Value);
    for (int Lane = 0; Lane != 32; ++Lane)
      if (Lane != T.Lane && S.peer(T, Lane))
        Result = Combine(Result, Number(S.peer(T, Lane)->Value));
    return Word(Result);
  };
}

#define FOLDED(Number, ...)                                                    \
  folded<Number>([](Number A, Number B) { return __VA_ARGS__; })

struct ThreeBytes {
  unsigned char Bytes[3];
};

Word shuffleThreeBytes(const SceneThread &T) {
  ThreeBytes Value;
  std::memcpy(&Value, &T.Value, 3);
  Value = shuffle_sync(T.Mask, Value, T.Operand);
  return Value.Bytes[0] | Value.Bytes[1] << 8 | Value.Bytes[2] << 16;
}

Word matchAll(const SceneThread &T) {
  int Same = -1;
  const Word Lanes = match_all_sync(T.Mask, T.Value, &Same);
  return Lanes << 1 | Same;
}

double specialValue(const SceneThread &T) {
  const double Values[] = {0.0, -0.0, __builtin_nan("")};
  return Values[T.Value % 3];
}

void checkShuffles() {
  const Shape Any = Shape::Divergent;
  check("shuffle, width", Any,
        ON_DEVICE(shuffle_sync(T.Mask, T.Value, T.Operand, T.Width)),
        shuffled(Mode::Index, 8));
  check("shuffle up, width", Any,
        ON_DEVICE(shuffle_up_sync(T.Mask, T.Value, T.Operand, T.Width)),
        shuffled(Mode::Up, 8));
  check("shuffle down, width", Any,
        ON_DEVICE(shuffle_down_sync(T.Mask, T.Value, T.Operand, T.Width)),
        shuffled(Mode::Down, 8));
  check("shuffle xor, width", Any,
        ON_DEVICE(shuffle_xor_sync(T.Mask, T.Value, T.Operand, T.Width)),
        shuffled(Mode::Butterfly, 8));

  check("legacy shuffle", Any, ON_DEVICE(shuffle(T.Value, T.Operand)),
        shuffled(Mode::Index, 8, 32));
  check("legacy shuffle up", Any, ON_DEVICE(shuffle_up(T.Value, T.Operand)),
        shuffled(Mode::Up, 8, 32));
  check("legacy shuffle down", Any, ON_DEVICE(shuffle_down(T.Value, T.Operand)),
        shuffled(Mode::Down, 8, 32));
  check("legacy shuffle xor", Any, ON_DEVICE(shuffle_xor(T.Value, T.Operand)),
        shuffled(Mode::Butterfly, 8, 32));

  check("shuffle a byte", Any,
        ON_DEVICE(shuffle_sync(T.Mask, std::uint8_t(T.Value), T.Operand)),
        shuffled(Mode::Index, 1, 32));
  check("shuffle a struct", Any, shuffleThreeBytes,
        shuffled(Mode::Index, 3, 32));
  check("shuffle a double", Any,
        ON_DEVICE(__builtin_bit_cast(
            Word, shuffle_sync(T.Mask, __builtin_bit_cast(double, T.Value),
                               T.Operand))),
        shuffled(Mode::Index, 8, 32));
}

void checkVotes() {
  const Shape Any = Shape::Divergent;
  check("uniform", Any, ON_DEVICE(vote_uniform_sync(T.Mask, T.Predicate)),
        IN_CUDA(PEERS_WHERE(!P.Predicate == !T.Predicate) == S.peers(T)));
  check("legacy ballot", Shape::Returned, ON_DEVICE(ballot(T.Predicate)),
        IN_CUDA(PEERS_WHERE(P.Predicate)));
  check("legacy any", Shape::Returned, ON_DEVICE(vote_any(T.Predicate)),
        IN_CUDA(PEERS_WHERE(P.Predicate) != 0));
  check("legacy all", Shape::Returned, ON_DEVICE(vote_all(T.Predicate)),
        IN_CUDA(PEERS_WHERE(P.Predicate) == S.peers(T)));
  check("active mask in a branch", Shape::Returned,
        ON_DEVICE(T.Predicate ? active_mask() : active_mask()),
        IN_CUDA(PEERS_WHERE(!P.Predicate == !T.Predicate)));

  check("match any", Any, ON_DEVICE(match_any_sync(T.Mask, T.Value)),
        IN_CUDA(PEERS_WHERE(P.Value == T.Value)));
  check("match any, short", Any,
        ON_DEVICE(match_any_sync(T.Mask, short(T.Value))),
        IN_CUDA(PEERS_WHERE(short(P.Value) == short(T.Value))));
  check("match any, zeros and NaN", Any,
        ON_DEVICE(match_any_sync(T.Mask, specialValue(T))),
        IN_CUDA(PEERS_WHERE(P.Value % 3 == T.Value % 3)));
  check(
      "match all", Any, matchAll,
      IN_CUDA(PEERS_WHERE(P.Value != T.Value) ? 0 : Word(S.peers(T)) << 1 | 1));

  checkBlockVote("block and", sync_block_and,
                 [](int Votes, int Live) { return int(Votes == Live); });
  checkBlockVote("block or", sync_block_or,
                 [](int Votes, int) { return int(Votes != 0); });
}

void checkReductions() {
  const Shape Any = Shape::Divergent;
  check("add", Any, ON_DEVICE(reduce_add_sync(T.Mask, unsigned(T.Value))),
        FOLDED(unsigned, A + B));
  check("add, signed", Any, ON_DEVICE(reduce_add_sync(T.Mask, int(T.Value))),
        FOLDED(int, int(0u + A + B)));
  check("min", Any, ON_DEVICE(reduce_min_sync(T.Mask, unsigned(T.Value))),
        FOLDED(unsigned, std::min(A, B)));
  check("min, signed", Any, ON_DEVICE(reduce_min_sync(T.Mask, int(T.Value))),
        FOLDED(int, std::min(A, B)));
  check("max", Any, ON_DEVICE(reduce_max_sync(T.Mask, unsigned(T.Value))),
        FOLDED(unsigned, std::max(A, B)));
  check("max, signed", Any, ON_DEVICE(reduce_max_sync(T.Mask, int(T.Value))),
        FOLDED(int, std::max(A, B)));
  check("and", Any, ON_DEVICE(reduce_and_sync(T.Mask, unsigned(T.Value))),
        FOLDED(unsigned, A &B));
  check("or", Any, ON_DEVICE(reduce_or_sync(T.Mask, unsigned(T.Value))),
        FOLDED(unsigned, A | B));
  check("xor", Any, ON_DEVICE(reduce_xor_sync(T.Mask, unsigned(T.Value))),
        FOLDED(unsigned, A ^ B));
}

#endif

} // namespace

int main() {
  checkBasics();
#ifndef RENAME_ONLY
  checkShuffles();
  checkVotes();
  checkReductions();
#endif
  return FailedChecks != 0;
}

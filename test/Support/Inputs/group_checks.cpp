// Checks the cooperative groups of the support code against CUDA's rules.
#include "group_coalesced.h"
#include "group_reduce.h"
#include "group_tile.h"

#include "warp_scene.h"

#include <algorithm>
#include <string>

using namespace decuda;

namespace {

// The model of a group: its threads in the order of their ranks.
struct Members {
  std::vector<const SceneThread *> Threads;
  unsigned Rank = 0; // Of the caller.

  template <class Test>
  Members(const Scene &S, const SceneThread &T, Test IsMember) {
    for (const SceneThread &P : S.Threads)
      if (P.Live && IsMember(T, P)) {
        Rank += P.Rank < T.Rank;
        Threads.push_back(&P);
      }
  }

  unsigned size() const { return Threads.size(); }

  Word valueAt(long Index) const {
    return Threads[Index >= 0 && Index < size() ? Index : Rank]->Value;
  }

  Word sumOfFirst(unsigned Count) const {
    Word Sum = 0;
    for (unsigned I = 0; I != Count; ++I)
      Sum += Threads[I]->Value;
    return Sum;
  }

  template <class Test> unsigned ranksWhere(Test Holds) const {
    unsigned Ranks = 0;
    for (unsigned I = 0; I != size(); ++I)
      Ranks |= unsigned(bool(Holds(*Threads[I]))) << I;
    return Ranks;
  }

  template <class Test> bool any(Test Holds) const {
    return std::any_of(Threads.begin(), Threads.end(),
                       [&](auto *P) { return Holds(*P); });
  }
};

#define MEMBER_IF(...)                                                         \
  [](const SceneThread &T, const SceneThread &P) { return __VA_ARGS__; }
#define WHERE(...) [&](const SceneThread &P) { return __VA_ARGS__; }
#define GROUP(...)                                                             \
  []([[maybe_unused]] const SceneThread &T) { return __VA_ARGS__; }

// `Device` sees the group as G, and `Model` sees its members as M.
#define CHECK_GROUP(What, Device, Model)                                       \
  check((Name + " " What).c_str(), Hardest,                                    \
        [=](const SceneThread &T) -> Word {                                    \
          const auto G = Make(T);                                              \
          return Device;                                                       \
        },                                                                     \
        [=](const Scene &S, const SceneThread &T) -> Expected {                \
          const Members M(S, T, IsMember);                                     \
          return Model;                                                        \
        })

cooperative_groups::thread_block block() {
  return cooperative_groups::this_thread_block();
}

template <class Group>
Word rotateThroughMemory(const Group &G, const SceneThread &T, unsigned Size) {
  __shared__ Word Slots[256];
  const unsigned First = T.Rank - G.thread_rank();
  Word Value = T.Value;
  for (int Round = 0; Round != 2; ++Round) {
    Slots[T.Rank] = Value;
    sync(G);
    Value = Slots[First + (G.thread_rank() + 1) % Size];
    G.sync();
  }
  return Value;
}

template <class Group> Word matchAll(const Group &G, Word Value) {
  int Same = -1;
  const Word Ranks = G.match_all(Value, Same);
  return Ranks << 1 | Same;
}

template <class Maker, class Test>
void checkCollectives(const std::string &Name, Shape Hardest, Maker Make,
                      Test IsMember) {
  CHECK_GROUP("rank", G.thread_rank() * 1000 + G.size(),
              M.Rank * 1000 + M.size());
  CHECK_GROUP("broadcast", G.shfl(T.Value, 45 % G.size()),
              M.valueAt(45 % M.size()));
  CHECK_GROUP("votes", 2 * G.any(T.Predicate) + G.all(T.Predicate),
              2 * M.any(WHERE(P.Predicate)) + !M.any(WHERE(!P.Predicate)));
  CHECK_GROUP("reduce", reduce(G, T.Value, plus<Word>()),
              M.sumOfFirst(M.size()));
  CHECK_GROUP("inclusive scan", inclusive_scan(G, T.Value),
              M.sumOfFirst(M.Rank + 1));
  CHECK_GROUP("exclusive scan", exclusive_scan(G, T.Value),
              M.sumOfFirst(M.Rank));
}

template <class Maker, class Test>
void checkWithinWarp(const std::string &Name, Shape Hardest, Maker Make,
                     Test IsMember) {
  checkCollectives(Name, Hardest, Make, IsMember);
  CHECK_GROUP("shfl", G.shfl(T.Value, (T.Operand & 31) % G.size()),
              M.valueAt((T.Operand & 31) % M.size()));
  CHECK_GROUP("shfl_up", G.shfl_up(T.Value, T.Operand & 15),
              M.valueAt(long(M.Rank) - (T.Operand & 15)));
  CHECK_GROUP("shfl_down", G.shfl_down(T.Value, T.Operand & 15),
              M.valueAt(M.Rank + (T.Operand & 15)));
  CHECK_GROUP("ballot", G.ballot(T.Predicate),
              M.ranksWhere(WHERE(P.Predicate)));
  CHECK_GROUP("match_any", G.match_any(T.Value),
              M.ranksWhere(WHERE(P.Value == T.Value)));
  CHECK_GROUP("match_all", matchAll(G, T.Value),
              M.any(WHERE(P.Value != T.Value)) ? 0 : (2ull << M.size()) - 1);
  CHECK_GROUP("as a thread_group",
              thread_group(G).thread_rank() * 1000 + thread_group(G).size(),
              M.Rank * 1000 + M.size());
}

template <unsigned Size> void checkTile() {
  const std::string Name = "tile<" + std::to_string(Size) + ">";
  const Shape Hardest = Size <= 32 ? Shape::Warps : Shape::Whole;
  const auto Make =
      GROUP(thread_block_tile<Size>(tiled_partition<Size>(block())));
  const auto IsMember = MEMBER_IF(P.Rank / Size == T.Rank / Size);
  CHECK_GROUP("meta", G.meta_group_rank() * 1000 + G.meta_group_size(),
              T.Rank / Size * 1000 + S.Threads.size() / Size);
  CHECK_GROUP("sync", rotateThroughMemory(G, T, Size),
              M.valueAt((M.Rank + 2) % Size));
  CHECK_GROUP("subtile",
              tiled_partition<4>(G).meta_group_rank() * 1000 +
                  tiled_partition<4>(G).meta_group_size(),
              M.Rank / 4 * 1000 + Size / 4);
  if constexpr (Size <= 32) {
    checkWithinWarp(Name, Hardest, Make, IsMember);
    check((Name + " shfl_xor").c_str(), Hardest,
          ON_DEVICE(Make(T).shfl_xor(T.Value, T.Operand)),
          shuffled(Mode::Butterfly, 8, Size));
    check((Name + " reduce without the returned").c_str(), Shape::Returned,
          ON_DEVICE(reduce(Make(T), unsigned(T.Value), plus<unsigned>())),
          IN_CUDA(unsigned(Members(S, T, IsMember)
                               .sumOfFirst(Members(S, T, IsMember).size()))));
  } else {
    checkCollectives(Name, Hardest, Make, IsMember);
    // The tiles take different numbers of barriers.
    CHECK_GROUP("sync in a branch",
                G.meta_group_rank() % 2 ? rotateThroughMemory(G, T, Size) : 0,
                T.Rank / Size % 2 ? M.valueAt((M.Rank + 2) % Size) : 0);
  }
}

bool together(const SceneThread &T, const SceneThread &P) {
  return P.Rank / 32 == T.Rank / 32 && P.Branch == T.Branch;
}

Word metaOf(const coalesced_group &G) {
  return G.meta_group_rank() * 1000 + G.meta_group_size();
}

// Labels are numbered in the order in which they first appear.
Word labelMeta(const Members &Parent, Word Label) {
  std::vector<Word> Seen;
  for (const SceneThread *P : Parent.Threads)
    if (std::find(Seen.begin(), Seen.end(), P->Value) == Seen.end())
      Seen.push_back(P->Value);
  return (std::find(Seen.begin(), Seen.end(), Label) - Seen.begin()) * 1000 +
         Seen.size();
}

Word runMeta(const Members &Parent, unsigned Size) {
  return Parent.Rank / Size * 1000 + (Parent.size() + Size - 1) / Size;
}

Word runSum(const Members &Parent, unsigned Size) {
  const unsigned First = Parent.Rank / Size * Size;
  return Parent.sumOfFirst(std::min(First + Size, Parent.size())) -
         Parent.sumOfFirst(First);
}

void checkCoalesced() {
  const std::string Name = "coalesced";
  const Shape Hardest = Shape::Divergent;
  const auto Make = GROUP(coalesced_threads());
  const auto IsMember = together;
  checkWithinWarp(Name, Hardest, Make, IsMember);
  CHECK_GROUP("tiles",
              reduce(tiled_partition(G, T.Width), T.Value, plus<Word>()),
              runSum(M, T.Width));
  CHECK_GROUP("tiles meta", metaOf(tiled_partition(G, T.Width)),
              runMeta(M, T.Width));
  CHECK_GROUP("labeled meta", metaOf(labeled_partition(G, T.Value)),
              labelMeta(M, T.Value));
  CHECK_GROUP("binary meta", metaOf(binary_partition(G, T.Predicate)),
              M.any(WHERE(!P.Predicate != !T.Predicate))
                  ? (T.Predicate ? 1002 : 2)
                  : 1);

  checkCollectives("labeled", Hardest,
                   GROUP(labeled_partition(coalesced_threads(), T.Value)),
                   MEMBER_IF(together(T, P) && P.Value == T.Value));
  checkCollectives(
      "binary", Shape::Returned,
      GROUP(binary_partition(tiled_partition<16>(block()), T.Predicate)),
      MEMBER_IF(P.Rank / 16 == T.Rank / 16 && !P.Predicate == !T.Predicate));
}

Word rankAndSize(const thread_group &G) {
  return G.thread_rank() * 1000 + G.size();
}

void checkGenericGroups() {
  check("block as a thread_group", Shape::Returned,
        ON_DEVICE(rankAndSize(block())),
        IN_CUDA(T.Rank * 1000 + S.Threads.size()));
  check(
      "block sync as a thread_group", Shape::Whole,
      ON_DEVICE(rotateThroughMemory(thread_group(block()), T, block().size())),
      IN_CUDA(S.Threads[(T.Rank + 2) % S.Threads.size()].Value));
  check("run-time tiles", Shape::Returned,
        ON_DEVICE(rankAndSize(tiled_partition(block(), T.Width))),
        IN_CUDA(T.Rank % T.Width * 1000 +
                std::min<int>(T.Width,
                              S.Threads.size() - T.Rank / T.Width * T.Width)));
  check(
      "run-time tiles of tiles", Shape::Warps,
      ON_DEVICE(rankAndSize(tiled_partition(tiled_partition(block(), 16), 4))),
      IN_CUDA(T.Rank % 4 * 1000 + 4));
  check("this_thread", Shape::Divergent, ON_DEVICE(rankAndSize(this_thread())),
        IN_CUDA(T.Live));
}

void report(const char *Name, bool Passed) {
  FailedChecks += !Passed;
  std::printf("%s: %s\n", Name, Passed ? "ok" : "WRONG");
}

void checkGrid() {
  const dim3 Grid(3, 2, 2), Block(5, 3, 2);
  bool Right = true;
  simulator::run(Grid, Block, [&] {
    const grid_group G = this_grid();
    const Word Index = blockIdx.x + 3 * blockIdx.y + 6 * blockIdx.z;
    const Word Rank =
        Index * 30 + threadIdx.x + 5 * threadIdx.y + 15 * threadIdx.z;
    if (G.block_rank() != Index || G.num_blocks() != 12 ||
        G.thread_rank() != Rank || G.size() != 360 ||
        rankAndSize(G) != Rank * 1000 + 360 || G.dim_threads().y != 6 ||
        G.thread_index().x != blockIdx.x * 5 + threadIdx.x ||
        group_index(block()).y != blockIdx.y ||
        thread_index(block()).z != threadIdx.z || group_dim(block()).x != 5)
      Right = false;
  });
  report("grid", Right);
}

} // namespace

int main() {
  Trials = 8;
  checkTile<8>();
  checkTile<32>();
  checkTile<64>();
  checkTile<128>();
  checkCoalesced();
  checkGenericGroups();
  checkGrid();
  return FailedChecks != 0;
}

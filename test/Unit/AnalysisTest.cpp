#include "Snippet.h"
#include "Testing.h"
#include "decuda/Analysis/Divergence.h"

using namespace decuda;
using testing::analyzed;

namespace {

/// The CUDA names that are in the build, sorted.
std::string names(llvm::StringRef Code) {
  return analyzed(Code, [](const ParsedUnit &, const Model &Found) {
    std::set<std::string> All;
    for (const NameUse &Use : Found.Names)
      if (Use.Live == Reach::Active)
        All.insert(Use.Name);
    return llvm::join(All, " ");
  });
}

/// Of the first CUDA name.
std::string reach(llvm::StringRef Code) {
  return analyzed(Code, [](const ParsedUnit &, const Model &Found) {
    const Reach Live = Found.Names.at(0).Live;
    return std::string(Live == Reach::Active       ? "active"
                       : Live == Reach::Switchable ? "switchable"
                                                   : "dead");
  });
}

std::string kernel(llvm::StringRef Body) {
  return ("__global__ void k(int *p, int n) { int t = threadIdx.x; "
          "__shared__ int s[64]; " +
          Body + " } void f() { k<<<1, 64>>>(0, 0); }")
      .str();
}

/// How far the one condition in a kernel's body differs among threads.
std::string spread(llvm::StringRef Body) {
  return analyzed(kernel(Body), [](const ParsedUnit &Unit, const Model &Found) {
    Spread Widest = Spread::Uniform;
    for (const auto &[Place, Own] :
         findDivergence(*Found.Device, Unit.Context, true).Conditions)
      Widest = std::max(Widest, Own);
    return std::string(Widest == Spread::Uniform   ? "uniform"
                       : Widest == Spread::PerWarp ? "per warp"
                                                   : "per thread");
  });
}

/// Who has to wait for the first race in a kernel's body.
std::string race(llvm::StringRef Body) {
  return analyzed(kernel(Body), [](const ParsedUnit &, const Model &Found) {
    return std::string(Found.Races.empty()                 ? "none"
                       : Found.Races[0].Who == Team::Warp  ? "warp"
                       : Found.Races[0].Who == Team::Block ? "block"
                                                           : "nobody");
  });
}

std::string undefined(llvm::StringRef Code) {
  return analyzed(Code, [](const ParsedUnit &, const Model &Found) {
    std::set<std::string> All;
    for (const Symbol &Use : Found.Uses)
      if (!Use.IsWeak)
        All.insert(Use.Name);
    return llvm::join(All, " ");
  });
}

} // namespace

TEST_CASE("a name is CUDA's by its declaration") {
  CHECK(names("void f() { cudaFree(0); }") == "cudaFree");
  CHECK(names("int f(int warpSize) { return warpSize; }").empty());
  CHECK(names("struct S { int cudaFree; } s{.cudaFree = 1};").empty());
  CHECK(names("// cudaFree\nconst char *text = \"cudaFree\";").empty());
  CHECK(names("#define CALL(x) cuda##x(0)\nvoid f() { CALL(Free); }") ==
        "cudaFree");
}

TEST_CASE("a branch that is not compiled may still be part of the program") {
  CHECK(reach("#ifndef MINE\ndim3 d;\n#endif") == "active");
  CHECK(reach("#ifdef MINE\ndim3 d;\n#endif") == "switchable");
  CHECK(reach("#if 0\ndim3 d;\n#endif") == "dead");
  CHECK(reach("#ifdef _WIN32\ndim3 d;\n#endif") == "dead");
}

TEST_CASE("a condition differs as far as what it is made of") {
  CHECK(spread("if (n > 3) __syncthreads();") == "uniform");
  CHECK(spread("if (blockIdx.x > 3) __syncthreads();") == "uniform");
  CHECK(spread("if (t > 3) __syncthreads();") == "per thread");
  CHECK(spread("if (p[t]) __syncthreads();") == "per thread");
  CHECK(spread("if (__any_sync(~0u, p[t])) __syncwarp();") == "per warp");
  CHECK(spread("if (__syncthreads_or(p[t])) __syncthreads();") == "uniform");
}

TEST_CASE("a race needs two threads and no barrier") {
  CHECK(race("s[t] = n; p[t] = s[t];") == "none");
  CHECK(race("s[t] = t; __syncthreads(); p[t] = s[63 - t];") == "none");
  CHECK(race("if (t < 32) { s[t] = t; p[t] = s[t ^ 1]; }") == "warp");
  CHECK(race("s[t] = t; p[t] = s[63 - t];") == "block");
}

TEST_CASE("a unit needs what it uses and does not define") {
  CHECK(undefined("int g(); int f() { return g(); }") == "g");
  CHECK(undefined("int g(); int f() { return sizeof g(); }").empty());
  CHECK(undefined("int g(); inline int f() { return g(); }").empty());
  CHECK(undefined("extern int n; int f() { return n; }") == "n");
}

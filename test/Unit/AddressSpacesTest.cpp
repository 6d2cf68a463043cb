#include "Snippet.h"
#include "Testing.h"
#include "decuda/Targets/Emitter.h"

#include "llvm/Support/Regex.h"

using namespace decuda;

namespace {

/// The space of `x` in each place where the OpenCL C declares it, or the id of
/// a warning. The kernel has pointers to global, local and constant memory, and
/// a private array.
std::string spacesOfX(llvm::StringRef Body, llvm::StringRef Helpers = "") {
  const std::string Code =
      ("__constant__ const int c[2] = {1, 2}; " + Helpers +
       " __global__ void k(int *g, int n) { __shared__ int l[2]; int p[2]; " +
       Body + " }")
          .str();
  return testing::analyzed(Code, [](const ParsedUnit &Unit,
                                    const Model &Found) {
    const Target &OpenCL = *llvm::find_if(
        targets(), [](const Target &Next) { return Next.Name == "opencl"; });
    const TargetOptions Options;
    Emission Result;
    Emitter Out(Unit, Found, OpenCL, Options, Result);
    OpenCL.Emit(Out);
    for (const Change &Item : Result.Changes[Unit.Request.Path])
      if (Item.Remark && Item.Remark->Level == Severity::Warning)
        return Item.Remark->Id;

    const std::string Text = Result.Kernels.value_or(KernelFile()).Text;
    const llvm::Regex Declaration(R"((__([a-z]+) )?(const )?int ?\* ?x[^a-z])");
    std::vector<llvm::StringRef> Spaces;
    llvm::SmallVector<llvm::StringRef> Match;
    for (llvm::StringRef Rest = Text; Declaration.match(Rest, &Match);
         Rest = Rest.substr(Match[0].end() - Rest.begin()))
      Spaces.push_back(Match[2].empty() ? "private" : Match[2]);
    return llvm::join(Spaces, " ");
  });
}

} // namespace

TEST_CASE("a pointer takes the space of what it is given") {
  CHECK(spacesOfX("int *x = g + n; *x = 1;") == "global");
  CHECK(spacesOfX("int *x = &l[n]; *x = 1;") == "local");
  CHECK(spacesOfX("int *x = p; *x = 1;") == "private");
  CHECK(spacesOfX("const int *x = c; *g = x[n];") == "constant");
  CHECK(spacesOfX("int *x = nullptr; if (n) x = l; *x = 1;") == "local");
  CHECK(spacesOfX("int *x = (int *)(char *)l; *x = 1;") == "local");
}

TEST_CASE("a space passes through calls and structs") {
  CHECK(spacesOfX("int *x = same(l); *x = 1;",
                  "__device__ int *same(int *a) { return a; }") == "local");
  CHECK(spacesOfX("S s{l}; int *x = s.a; *x = 1;", "struct S { int *a; };") ==
        "local");
}

TEST_CASE("a function has a copy for each space that it is called with") {
  const llvm::StringRef Set = "__device__ void set(int *x) { *x = 1; }";
  CHECK(spacesOfX("set(g); set(g + 1);", Set) == "global");
  CHECK(spacesOfX("set(g); set(l);", Set) == "global local");
}

TEST_CASE("a pointer that has two spaces is generic") {
  CHECK(spacesOfX("int *x = n ? g : l; *x = 1;") == "generic");
  CHECK(spacesOfX("int *x = l; if (n) x = p; *x = 1;") == "generic");
  CHECK(spacesOfX("const int *x = n ? g : c; *g = *x;") == id::UnsupportedCode);
}

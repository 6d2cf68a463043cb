#include "decuda/Normalize/Normalize.h"
#include "Testing.h"
#include "decuda/Edit/Apply.h"

#include <random>

using namespace decuda;

static std::string normalized(const std::string &Text) {
  return NormalizedText(Text).text();
}

/// What follows the words that every such warning starts with.
static std::string reasonFor(const std::string &Statement) {
  REQUIRE(normalized(Statement) == Statement);
  return llvm::StringRef(whyAssemblyStays(Tokens(Statement), 0))
      .split(", and ")
      .second.str();
}

TEST_CASE("one instruction becomes one statement") {
  CHECK(normalized(
            R"(asm("mul.hi.u32 %0, %1, %2;" : "=r"(d) : "r"(a), "r"(b));)") ==
        "d = __umulhi(a, b);");
  CHECK(normalized(
            R"(asm("mul.f32 %0, %1, 0f3FC00000;" : "=f"(y) : "f"(a + b));)") ==
        "y = (a + b) * 1.5f;");
  CHECK(
      normalized(R"(asm("ld.global.nc.f32 %0, [%1];" : "=f"(x) : "l"(p));)") ==
      "x = *(const float *)p;");
  CHECK(normalized(R"(#define STOP __asm__ __volatile__("trap;"))") ==
        "#define STOP __trap()");
}

TEST_CASE("a load that a loop may wait on is volatile") {
  CHECK(normalized(R"(asm volatile("ld.f32 %0, [%1];" : "=f"(x) : "l"(p));)") ==
        "x = *(const volatile float *)p;");
}

TEST_CASE("other assembly is left as it is") {
  for (const std::string Text :
       {R"(asm volatile("rdtsc" : "=a"(a), "=d"(d));)",
        R"(asm("add %0, %1, %2;" : "=r"(a) : "r"(b), "r"(c));)",
        R"(asm volatile("" ::: "memory");)", R"(int f() asm("trap");)",
        R"(// asm("trap;");)"})
    CHECK(normalized(Text) == Text);
}

TEST_CASE("PTX that stays is told why") {
  CHECK(reasonFor(R"(asm("ld.local.u32 %0, [%1];" : "=r"(a) : "l"(p));)") ==
        "the instruction 'ld.local.u32' has no portable form");
  CHECK(reasonFor(R"(asm("mov.u32 %0, t;" : "=r"(a));)") ==
        "the register 't' is not declared in this statement");
  CHECK(reasonFor(R"(asm("again: bra again;");)") ==
        "the label 'again' has no portable form");
  CHECK(reasonFor(R"(asm("not.b32 %0, 1, 2;" : "=r"(a));)") ==
        "the instruction 'not.b32' has more operands than we know");
  CHECK(reasonFor(R"(asm("add.f64 %0, %0, %0;" : "+f"(x));)") ==
        "the register '%0' does not suit its instruction");
  CHECK(reasonFor(R"(asm("{ trap;");)") ==
        "this text does not close its braces");
  CHECK(reasonFor(R"(asm("add." TYPE " %0, 1, 2;" : "=r"(a));)") ==
        "a macro or a directive makes a part of this text");
}

TEST_CASE("a carry is not taken from another function") {
  const std::string Text =
      R"(void f() { asm("add.cc.u32 %0, %0, 1;" : "+r"(a)); }
         void g() { asm("addc.u32 %0, %0, 0;" : "+r"(b)); })";
  CHECK(normalized(Text) == Text);
}

namespace {

class PtxMutator {
public:
  size_t below(size_t Limit) { return Random() % Limit; }

  std::string statement() {
    std::string Code = Instructions[below(Instructions.size())];
    for (size_t Count = below(4); Count > 0; --Count) {
      const std::string Other = Instructions[below(Instructions.size())];
      const std::string Strays = "%{}[]|,;.@!-+<>:/*09 \x80";
      const size_t At = below(Code.size() + 1);
      Code.replace(At, below(6),
                   below(2) == 0 ? Other.substr(below(Other.size()), below(12))
                                 : Strays.substr(below(Strays.size()), 1));
    }
    return "asm(\"" + Code +
           R"(" : "=r"(a), "+f"(b[i++]) : "l"(c), "r"(d), "n"(4));)";
  }

private:
  std::mt19937 Random{15}; // NOLINT(bugprone-random-generator-seed)
  std::vector<std::string> Instructions = {
      "{ .reg .pred p, q<2>; setp.lt.and.u32 p|q0, %3, 7, !q1; @p trap; }",
      "add.cc.u32 %0, %3, -1; addc.u32 %0, %0, %%laneid;",
      "ld.acquire.gpu.v2.b32 {%0, %1}, [%2+8];",
      "atom.shared.cas.b32 %0, [%3], 0x10, %4;",
      "fma.rn.ftz.sat.f32 %1, %1, 0f3F800000, 1.5e-3;",
      "cvt.rzi.sat.s8.f32 %0, %1; mov.b64 {%0, _}, %2;",
      "shfl.sync.up.b32 %0, %3, 1, 0, -1; bar.sync 0;",
      "cp.async.ca.shared.global [%3], [%2], %4, %3;",
      "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%3];",
      "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0,_},{%3},{1},{0,0};"};
};

} // namespace

TEST_CASE("damaged PTX is rewritten whole, or stays with a reason") {
  PtxMutator Mutator;
  int Rewritten = 0;
  for (int Round = 0; Round < 3000; ++Round) {
    const std::string Text = Mutator.statement();
    const std::string Result = normalized(Text);
    INFO(Text);
    if (Result == Text) {
      CHECK_FALSE(reasonFor(Text).empty());
      continue;
    }
    ++Rewritten;
    const Tokens Made(Result);
    CHECK(llvm::StringRef(Result).count("b[i++]") == 1);
    CHECK(llvm::StringRef(Result).count("asm") == 0);
    CHECK(Made.matchingBracket(0) == Made.size() - 1);
  }
  CHECK(Rewritten > 700);
  CHECK(Rewritten < 2000);
}

TEST_CASE("replacements give the same text from the original") {
  PtxMutator Mutator;
  for (int Round = 0; Round < 300; ++Round) {
    std::string Text = "void f() {";
    for (size_t Count = Mutator.below(4); Count > 0; --Count)
      Text += Mutator.statement() + (Mutator.below(2) == 0 ? "" : "\n  g();");
    const NormalizedText File(Text);
    std::vector<Replacement> Sorted;
    for (unsigned At = Mutator.below(30); At + 20 < File.text().size();) {
      Sorted.push_back({{At, At + unsigned(Mutator.below(20))}, "new"});
      At = Sorted.back().Range.End + 1 + Mutator.below(150);
    }
    CHECK(applyReplacements(Text, File.fromOriginal(Sorted)) ==
          applyReplacements(File.text(), Sorted));
  }
}

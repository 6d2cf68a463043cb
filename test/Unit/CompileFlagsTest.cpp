#include "decuda/Frontend/CompileFlags.h"
#include "Testing.h"

#include <random>

using namespace decuda;

namespace {
using Words = std::vector<std::string>;

CompileFlags read(llvm::StringRef Command, bool FromNvcc = true) {
  const auto Parts = llvm::split(Command, ' ');
  CompileFlags Flags;
  Flags.read(Words(Parts.begin(), Parts.end()), "/build", FromNvcc);
  return Flags;
}

} // namespace

TEST_CASE("a value follows directly, or after a space or '='") {
  CHECK(read("-Ia -I ../b --include-path=c -I=d -Ia").IncludeDirs ==
        Words{"/build/a", "/b", "/build/c", "/build/d"});
  CHECK(read("-isystem s -isystem=t").SystemIncludeDirs ==
        Words{"/build/s", "/build/t"});
  CHECK(read("-DA -U A -D B=1").Macros == Words{"-DA", "-UA", "-DB=1"});
}

TEST_CASE("only nvcc splits values at commas") {
  CHECK(read("-DA=1,B -DC=1\\,2").Macros == Words{"-DA=1", "-DB", "-DC=1,2"});
  CHECK(read("-DA=1,B", false).Macros == Words{"-DA=1,B"});
}

TEST_CASE("the newest architecture counts") {
  CHECK(read("-O2").architecture() == 800);
  CHECK(read("-arch=native").architecture() == 800);
  CHECK(read("-arch sm_60").architecture() == 600);
  CHECK(read("--cuda-gpu-arch=sm_90a", false).architecture() == 900);
  CHECK(read("-gencode arch=compute_86,code=sm_86 -gencode "
             "arch=compute_70,code=sm_70")
            .architecture() == 860);
}

TEST_CASE("the host compiler's flags are read too") {
  const CompileFlags Flags = read("-Xcompiler -fopenmp,-mavx2,-Wall");
  CHECK(Flags.OpenMP);
  CHECK(Flags.CodeFlags == Words{"-mavx2"});
}

TEST_CASE("flags that change nothing are dropped") {
  CHECK(read("nvcc -O3 -g -lineinfo -Xptxas -Dx -Xlinker -lz -c x.cu -o x.o "
             "-ccbin g++ -m64 -lcudart -lcublas -L/usr/local/cuda-0.0/lib64") ==
        CompileFlags());
  CHECK(read("-I") == CompileFlags());
}

TEST_CASE("a toolkit's folder is set apart") {
  const CompileFlags Flags = read("-I/nowhere/cuda-12.1/include -lz");
  CHECK(Flags.IncludeDirs.empty());
  CHECK(Flags.ToolkitDirs == Words{"/nowhere/cuda-12.1/include"});
  CHECK(Flags.LinkFlags == Words{"-lz"});
}

TEST_CASE("flags that change what a program means are kept") {
  CHECK(read("--default-stream per-thread").PerThreadStream);
  CHECK(read("-DCUDA_API_PER_THREAD_DEFAULT_STREAM").PerThreadStream);
  CHECK_FALSE(read("--fmad=false").FuseMultiplyAdd);
  CHECK(read("-x cu").ForcedLanguage == Language::Cuda);
}

TEST_CASE("fast math gives way to a flag for one of its parts") {
  const CompileFlags Flags = read("-prec-div=true --use_fast_math");
  CHECK(Flags.PreciseDivision);
  CHECK_FALSE(Flags.PreciseRoot);
  CHECK(Flags.FlushesToZero);
  CHECK(Flags.FastFunctions);
  CHECK_FALSE(read("--ftz true").FastFunctions);
}

TEST_CASE("the standard suits the language") {
  CHECK(read("-c").standardFor(Language::Cuda) == "c++17");
  CHECK(read("--std c++03").standardFor(Language::Cuda) == "c++11");
  CHECK(read("-std=c++20").standardFor(Language::C).empty());
  CHECK(read("-std=c99").standardFor(Language::C) == "c99");
}

TEST_CASE("flags mean the same in any spelling, among any others") {
  const std::vector<std::pair<std::string, Words>> Spellings = {
      {"-Ia", {"-I a", "-I=a", "--include-path a", "-Xcompiler -I./a"}},
      {"-Ib -Ic", {"-Ib,c", "--include-path=b,c", "-Xcompiler=-Ib,-Ic"}},
      {"-DX=1", {"-D X=1", "--define-macro=X=1", "--compiler-options -DX=1"}},
      {"-UX", {"-U X", "--undefine-macro X"}},
      {"-isystem s", {"-isystem=s", "-isystems", "--system-include s"}},
      {"-std=c++20", {"--std c++20", "--std=c++20", "-std c++20"}},
      {"-arch=sm_75",
       {"--gpu-architecture compute_75", "--offload-arch=sm_75",
        "--generate-code=arch=compute_75,code=[compute_75,sm_75]"}},
      {"-x cu", {"-xcuda", "--x=cu"}},
      {"-dc", {"-rdc=true", "--relocatable-device-code true", "--device-c"}},
      {"-lz", {"-l z", "--library=z", "-lcudart,z"}}};
  const Words Noise = {"-O3",
                       "-o x.o",
                       "-lineinfo",
                       "-Xptxas -DP",
                       "-ccbin g++",
                       "-MD -MT x.o -MF x.d",
                       "-Xlinker -lq",
                       "-res-usage",
                       "-maxrregcount=32",
                       "-forward-unknown-to-host-compiler"};
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  const auto OneOf = [&](const auto &Items) {
    return Items[Random() % Items.size()];
  };
  for (int Round = 0; Round < 60; ++Round) {
    Words Plain;
    Words Varied;
    for (unsigned Count = 1 + Random() % 6; Count > 0; --Count) {
      const auto [Usual, Others] = OneOf(Spellings);
      Plain.push_back(Usual);
      llvm::append_values(Varied, OneOf(Noise), OneOf(Others));
    }
    const std::string Command = llvm::join(Varied, " ");
    CAPTURE(Command);
    REQUIRE_FALSE(read(Command) == CompileFlags());
    REQUIRE(read(Command) == read(llvm::join(Plain, " ")));
  }
}

TEST_CASE("no scraps of flags keep a later one from being read") {
  const Words Scraps = {"-I",    "-D",          "-Xcompiler", "--options-file",
                        "-arch", "@",           "=",          ",",
                        "\\",    "\"",          " ",          "-",
                        "sm_",   "99999999999", "\xFF"};
  std::mt19937 Random(2); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 300; ++Round) {
    std::string Command;
    for (unsigned Count = Random() % 10; Count > 0; --Count)
      Command += Scraps[Random() % Scraps.size()];
    CAPTURE(Command);
    REQUIRE(read(Command + " x.cu -DLAST").Macros.back() == "-DLAST");
  }
}

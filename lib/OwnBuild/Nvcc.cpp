#include "decuda/OwnBuild/Nvcc.h"

#include "../Frontend/NvccOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace {

bool isWholly(llvm::StringRef Pattern, llvm::StringRef Text) {
  return llvm::Regex(("^(" + Pattern + ")$").str()).match(Text);
}

/// Splits at commas and blanks, but not inside a variable or a function.
std::vector<std::string> hostFlags(llvm::StringRef Value) {
  std::vector<std::string> Words(1);
  int Depth = 0;
  for (Value = Value.trim("\\\"'"); !Value.empty();
       Value = Value.drop_front()) {
    const bool IsEscaped = Value.starts_with("\\,");
    if (IsEscaped)
      Value = Value.drop_front();
    const char Next = Value.front();
    Depth += int{llvm::StringRef("({<").contains(Next)} -
             int{llvm::StringRef(")}>").contains(Next)};
    if (Depth == 0 && !IsEscaped && (Next == ',' || llvm::isSpace(Next)))
      Words.emplace_back();
    else
      Words.back() += Next;
  }
  llvm::erase(Words, "");
  return Words;
}

std::vector<std::string> withEach(llvm::StringRef Flag, llvm::StringRef List) {
  std::vector<std::string> Words = hostFlags(List);
  for (std::string &Word : Words)
    Word.insert(0, Flag);
  return Words;
}

/// Nothing for a flag that other compilers take as it is.
std::optional<std::vector<std::string>> hostSpelling(llvm::StringRef Written,
                                                     NvccFlag Flag) {
  using Words = std::vector<std::string>;
  const auto Unless = [&](llvm::StringRef Plain, llvm::StringRef Prefix) {
    return isWholly(Plain, Written)
               ? std::nullopt
               : std::optional(withEach(Prefix, Flag.Value));
  };
  switch (Flag.Means) {
  case FlagMeaning::IncludeDir:
  case FlagMeaning::LibraryDir:
    if (isToolkitPath(Flag.Value))
      return Words();
    return Unless("-[IL].*",
                  Flag.Means == FlagMeaning::IncludeDir ? "-I" : "-L");
  case FlagMeaning::SystemIncludeDir:
    return isToolkitPath(Flag.Value) ? Words() : Unless("-isystem", "-isystem");
  case FlagMeaning::ForcedInclude:
    return Unless("-include", "--include=");
  case FlagMeaning::Define:
    return Unless("-D.*", "-D");
  case FlagMeaning::Undefine:
    return Unless("-U.*", "-U");
  case FlagMeaning::Standard:
    return Unless("--?std=.*", "-std=");
  case FlagMeaning::Library: {
    Words Kept = withEach("-l", Flag.Value);
    const size_t Count = Kept.size();
    llvm::erase_if(Kept, [](llvm::StringRef Word) {
      return isCudaLibrary(Word.drop_front(2));
    });
    if (Count == 1 && Kept.size() == 1 && Written.starts_with("-l"))
      return std::nullopt;
    return Kept;
  }
  case FlagMeaning::Language:
    return Flag.Value == "cu" || Flag.Value == "cuda" ? std::optional(Words())
                                                      : std::nullopt;
  case FlagMeaning::HostFlags:
    return hostFlags(Flag.Value);
  case FlagMeaning::OptionsFile:
    return withEach("@", Flag.Value);
  case FlagMeaning::TemplateDepth:
    return Unless("-ftemplate-depth=.*", "-ftemplate-depth=");
  default:
    break;
  }
  if (isWholly("-Xlinker|--?linker-options", Written.split('=').first))
    return Written == "-Xlinker" && !Flag.Value.contains(',')
               ? std::nullopt
               : std::optional(Words{("-Wl," + Flag.Value).str()});
  return isWholly("-dc|--device-c", Written) ? Words{"-c"} : Words();
}

} // namespace

std::optional<FlagRewrite> rewriteNvccFlag(llvm::ArrayRef<std::string> Words) {
  const llvm::StringRef Written = Words.front();
  constexpr llvm::StringLiteral NvccErrors =
      "(all-warnings|cross-execution-space-call|default-stream-launch|"
      "ext-lambda-captures-this|missing-launch-bounds),?.*";
  if (Written.ltrim('-').starts_with("Werror")) {
    const bool IsApart = !Written.contains('=') && Words.size() > 1;
    if (!isWholly(NvccErrors, IsApart ? llvm::StringRef(Words[1])
                                      : Written.split('=').second))
      return std::nullopt;
    return FlagRewrite{IsApart ? 2U : 1U, {}};
  }
  if (isWholly("-Wno-deprecated-gpu-targets|--?Wext-lambda-captures-this|"
               "--?Wdefault-stream-launch|--?Wmissing-launch-bounds|"
               "--Wno-deprecated-(gpu-targets|declarations)|--Wreorder",
               Written))
    return FlagRewrite{};
  if (isWholly("-m64|-frandom-seed=.*", Written))
    return std::nullopt;
  llvm::ArrayRef<std::string> Rest = Words;
  const std::optional<NvccFlag> Flag = takeNvccFlag(Rest);
  if (!Flag)
    return std::nullopt;
  std::optional<std::vector<std::string>> Spelled =
      hostSpelling(Written, *Flag);
  if (!Spelled)
    return std::nullopt;
  return FlagRewrite{Words.size() - Rest.size(), std::move(*Spelled)};
}

bool isOnlyNvccFlag(llvm::StringRef Word) {
  return isWholly(
      "--?(gencode|generate-code|gpu-architecture|gpu-code|Xcompiler|"
      "compiler-options|Xptxas|ptxas-options|Xcudafe|Xfatbin|Xnvlink|ccbin|"
      "compiler-bindir|use_fast_math|lineinfo|generate-line-info|src-in-ptx|"
      "(expt-)?extended-lambda|expt-relaxed-constexpr|maxrregcount|rdc|"
      "relocatable-device-code|default-stream|fmad|ftz|prec-div|prec-sqrt|"
      "device-debug|cudart|diag-suppress|Wno-deprecated-gpu-targets|"
      "forward-unknown-to-host-(compiler|linker)|allow-unsupported-compiler|"
      "extra-device-vectorization|res-usage|resource-usage)(=.*)?|"
      "--?(arch|code)=((sm|compute)_.*|native|all|all-major)",
      Word);
}

bool isCudaLibrary(llvm::StringRef Name) {
  return isWholly(CudaLibraryPattern, Name);
}

bool isToolkitPath(llvm::StringRef Path) {
  return isWholly("/(usr/local|opt|usr/lib|usr)/cuda(-[0-9.]+)?(/.*)?",
                  Path.trim("\"'"));
}

} // namespace decuda

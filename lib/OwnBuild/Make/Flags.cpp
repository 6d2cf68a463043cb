#include "Flags.h"

#include "Names.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda::make {
namespace {

/// -I$(CUDA_HOME)/include and its kin.
std::optional<FlagRewrite> dropToolkitFolder(llvm::StringRef Text,
                                             llvm::ArrayRef<Span> Words,
                                             Variables &Scope) {
  llvm::StringRef Joined = Words.front().in(Text);
  if (!Joined.consume_front("-I") && !Joined.consume_front("-L") &&
      !Joined.consume_front("-isystem") &&
      !Joined.consume_front("-Wl,-rpath,") &&
      !Joined.consume_front("-Wl,-rpath="))
    return std::nullopt;
  const bool IsApart = Joined.empty() && Words.size() > 1;
  const unsigned End = Words.front().End;
  const Span Folder =
      IsApart ? Words[1]
              : Span{End - static_cast<unsigned>(Joined.size()), End};
  if (!llvm::all_of(Scope.wordsOf(Text, Folder), isInToolkit))
    return std::nullopt;
  return FlagRewrite{IsApart ? 2U : 1U, {}};
}

/// compile.sh knows these, which choose what a command makes.
bool staysForScript(llvm::StringRef Flag) {
  return hasMatch("^--?(dlink|device-link|lib|cuda|run|odir|output-directory|"
                  "output-file|generate-(nonsystem-)?dependencies|"
                  "dependency-(output|target-name))(=.*)?$",
                  Flag);
}

} // namespace

bool asksForNvidiaCode(llvm::StringRef Flag) {
  return hasMatch("^--?(ptx|cubin|fatbin|optix-ir|ltoir)$", Flag);
}

std::optional<FlagRewrite> rewriteFlag(llvm::StringRef Text,
                                       llvm::ArrayRef<Span> Words, bool ForNvcc,
                                       Variables &Scope) {
  const llvm::StringRef Flag = Words.front().in(Text);
  if (namesCudaLibrary(Flag))
    return FlagRewrite{1, {GpuLibraries.str()}};
  if (!Flag.starts_with("-"))
    return std::nullopt;
  if (std::optional<FlagRewrite> Dropped =
          dropToolkitFolder(Text, Words, Scope))
    return Dropped;
  // Clang's flags for CUDA, and those that nvcc has lost.
  if (hasMatch("^--?(cuda-(gpu-arch|path)=.*|deviceemu|device-emulation|"
               "host-compilation=.*|Xopencc=.*|machine=64)$",
               Flag))
    return FlagRewrite{};
  if (ForNvcc && Words.size() > 1 &&
      hasMatch("^--?(gpu-name|Xopencc|host-compilation|machine)$", Flag))
    return FlagRewrite{2, {}};
  if ((!ForNvcc && !isOnlyNvccFlag(Flag)) || staysForScript(Flag) ||
      asksForNvidiaCode(Flag) || hasMatch("^-[IL]", Flag))
    return std::nullopt;
  std::vector<std::string> Written;
  for (const Span Word : Words.take_front(2))
    Written.push_back(Word.in(Text).str());
  std::optional<FlagRewrite> Result = rewriteNvccFlag(Written);
  // MPI's wrapper brings headers and libraries.
  if (Result && hasMatch("^--?(ccbin|compiler-bindir)", Flag) &&
      llvm::any_of(
          Scope.wordsOf(Text, Words[Result->Count - 1]),
          [](llvm::StringRef Value) { return hasMatch("(^|[/=])mpi", Value); }))
    return std::nullopt;
  return Result;
}

Edit removeWords(llvm::StringRef Text, llvm::ArrayRef<Span> Words, size_t Begin,
                 size_t End, unsigned Before) {
  const Span Gone{Words[Begin].Begin, Words[End - 1].End};
  if (Begin > 0)
    Before = Words[Begin - 1].End;
  const bool StartsLine =
      Begin == 0 || Text.slice(Before, Gone.Begin).contains('\n');
  return Edit::replace(StartsLine && End < Words.size()
                           ? Span{Gone.Begin, Words[End].Begin}
                           : Span{Before, Gone.End},
                       "");
}

} // namespace decuda::make

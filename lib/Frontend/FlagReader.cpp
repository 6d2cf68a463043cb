// Reads a compile command: nvcc's options by our own table, and those of GCC,
// Clang and MSVC by Clang's.

#include "NvccOptions.h"
#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Frontend/Toolkit.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "clang/Options/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Option/Arg.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda {
namespace {
namespace options = clang::options;

bool matches(llvm::StringRef Pattern, llvm::StringRef Text) {
  return llvm::Regex(("^(" + Pattern + ")$").str()).match(Text);
}

/// Splits at the commas that no backslash escapes and no double quotes hold.
std::vector<std::string> splitList(llvm::StringRef Value) {
  std::vector<std::string> Items(1);
  for (bool InQuotes = false; !Value.empty();) {
    if (Value.consume_front("\\,")) {
      Items.back() += ',';
    } else if (!InQuotes && Value.consume_front(",")) {
      Items.emplace_back();
    } else {
      InQuotes ^= Value.front() == '"';
      Items.back() += Value.front();
      Value = Value.drop_front();
    }
  }
  return Items;
}

std::vector<std::string> splitWords(llvm::StringRef Text) {
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  llvm::SmallVector<const char *> Words;
  llvm::cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

std::optional<FlagMeaning> meaningOf(unsigned Option) {
  switch (Option) {
  case options::OPT_I:
  case options::OPT_iquote:
    return FlagMeaning::IncludeDir;
  case options::OPT_isystem:
  case options::OPT_idirafter:
  case options::OPT_cxx_isystem:
  case options::OPT__SLASH_imsvc:
    return FlagMeaning::SystemIncludeDir;
  case options::OPT_include:
    return FlagMeaning::ForcedInclude;
  case options::OPT_imacros:
    return FlagMeaning::MacroFile;
  case options::OPT_D:
    return FlagMeaning::Define;
  case options::OPT_U:
    return FlagMeaning::Undefine;
  case options::OPT_std_EQ:
  case options::OPT__SLASH_std:
    return FlagMeaning::Standard;
  case options::OPT_x:
    return FlagMeaning::Language;
  case options::OPT_offload_arch_EQ:
    return FlagMeaning::Architecture;
  case options::OPT_L:
    return FlagMeaning::LibraryDir;
  case options::OPT_fgpu_default_stream_EQ:
    return FlagMeaning::DefaultStream;
  default:
    return std::nullopt;
  }
}

/// Whether the flag's value is itself a flag, for a stage that we stand in for.
bool passesOn(unsigned Option) {
  return llvm::is_contained({options::OPT_Wp_COMMA, options::OPT_Xpreprocessor,
                             options::OPT_Xclang, options::OPT_Xarch_host,
                             options::OPT_Xarch_device,
                             options::OPT__SLASH_clang},
                            Option);
}

/// What Clang knows is harmless unless it is here: these change the layout of
/// types, the value of literals, or which headers are read.
constexpr llvm::StringLiteral ChangesMeaning =
    "-f(short-(enums|wchar)|pack-struct.*|single-precision-constant|trigraphs|"
    "trapv|(exec|input)-charset=.*|no-(char8_t|operator-names)|char8_t|"
    "gnu89-inline|common|macro-prefix-map=.*)|-m(16|32|x32|long-double-.*|"
    "ms-bitfields|align-double)|-(trigraphs|undef|traditional.*|ivfsoverlay.*|"
    "iwithprefix.*|iwithsysroot.*)";

/// Of what Clang does not know, GCC's families that only tune or report.
constexpr llvm::StringLiteral OnlyTunes =
    "--?[WOg].*|--param.*|-m(tune|cpu|no-.*|prefer-.*|fpmath)(=.*)?|"
    "-f(no-)?(align|analyzer|callgraph|concepts-diag|deps|devirtualize|"
    "diagnostics|dump|fat-lto|gcse|gnu-unique|graphite|inline|ipa|ira|"
    "lifetime-dse|loop|lto|module|opt-info|peel|prefetch|pretty|profile|sched|"
    "split|stack|track-macro|tree|unroll|unswitch|var-tracking|vect).*";

class FlagReader {
public:
  FlagReader(CompileFlags &Flags, llvm::StringRef Directory, bool FromNvcc)
      : Flags(Flags), Directory(Directory), FromNvcc(FromNvcc) {}

  void readCommand(llvm::ArrayRef<std::string> Arguments) {
    for (const llvm::StringRef Word : Arguments.take_front(3))
      FromMsvc |= matches("(clang-)?cl(-[0-9]+)?(\\.exe)?",
                          llvm::sys::path::filename(
                              Word.lower(), llvm::sys::path::Style::windows));
    read(Arguments);
    // nvcc lets these override --use_fast_math, wherever they stand.
    for (const auto &[Setting, Value] : Precision)
      *Setting = Value;
    // CMake names the header too, whose text serves as well.
    if (!Precompiled.empty() && !HasForcedInclude)
      Flags.NotUnderstood.push_back("-include-pch " + Precompiled);
  }

private:
  void read(llvm::ArrayRef<std::string> Arguments) {
    while (!Arguments.empty()) {
      const llvm::StringRef Argument = Arguments.front();
      if (Argument.starts_with("@"))
        readResponseFile(Arguments.consume_front().substr(1));
      else if (!Argument.starts_with("-") && !isMsvcFlag(Argument))
        Arguments = Arguments.drop_front();
      else if (const auto Flag =
                   FromMsvc ? std::nullopt : takeNvccFlag(Arguments))
        applyToEach(*Flag);
      else
        readWithClang(Arguments);
    }
  }

  /// As opposed to a path, such as /Data/x.o.
  static bool isMsvcFlag(llvm::StringRef Argument) {
    return Argument.starts_with("/") && !languageOfPath(Argument) &&
           !llvm::sys::fs::exists(Argument.substr(0, Argument.find('/', 1))) &&
           !matches(".*\\.(o|obj|a|so)", Argument);
  }

  struct ClangFlag {
    unsigned Option = options::OPT_UNKNOWN;
    /// In GCC's spelling, as one word.
    std::string Text;
    std::vector<std::string> Values;
    unsigned Length = 1;
  };

  static ClangFlag parse(llvm::ArrayRef<std::string> Arguments, bool AsMsvc) {
    const auto Words = llvm::map_to_vector(
        Arguments.take_front(4),
        [](const std::string &Word) { return Word.c_str(); });
    const llvm::opt::InputArgList List(Words.begin(), Words.end());
    unsigned Length = 0;
    const std::unique_ptr<llvm::opt::Arg> Read =
        clang::getDriverOptTable().ParseOneArg(
            List, Length,
            llvm::opt::Visibility(AsMsvc ? unsigned{options::CLOption}
                                         : options::ClangOption |
                                               options::CC1Option));
    // It lacks its value, and so does nothing.
    if (!Read)
      return {.Option = options::OPT_INPUT};
    return {Read->getOption().getID(),
            Read->getOption().getPrefixedName().str() +
                llvm::join(Read->getValues(), ","),
            {Read->getValues().begin(), Read->getValues().end()},
            Length};
  }

  void readWithClang(llvm::ArrayRef<std::string> &Arguments) {
    const std::string &Written = Arguments.front();
    ClangFlag Flag = parse(Arguments, FromMsvc || Written.starts_with("/"));
    if (Flag.Option == options::OPT_UNKNOWN && !Written.starts_with("-f"))
      Flag = parse(Arguments, !FromMsvc);
    Arguments = Arguments.drop_front(Flag.Length);
    if (passesOn(Flag.Option)) {
      // A value may come with the next, as in -Xclang -include -Xclang x.h.
      while (!Arguments.empty() && Arguments.front() == Written &&
             Flag.Length == 2 && Arguments.size() > 1) {
        Flag.Values.push_back(Arguments[1]);
        Arguments = Arguments.drop_front(2);
      }
      const llvm::SaveAndRestore NotMsvc(FromMsvc, false);
      readForOther(Flag.Values);
    } else if (const auto Means = meaningOf(Flag.Option)) {
      apply(*Means, Flag.Values.front());
    } else if (Flag.Option == options::OPT_UNKNOWN) {
      if (!matches(OnlyTunes, Written))
        Flags.NotUnderstood.push_back(Written);
    } else {
      readOther(Flag, Written);
    }
  }

  void readOther(const ClangFlag &Flag, const std::string &Written) {
    const llvm::StringRef Text = Flag.Text;
    if (Flag.Option == options::OPT_include_pch)
      Precompiled = Flag.Values.front();
    else if (Flag.Option == options::OPT__SLASH_TP)
      Flags.ForcedLanguage = Language::Cxx;
    else if (matches("-fopenmp(=.*)?", Text))
      Flags.OpenMP = true;
    else if (Text == "-ffp-contract=off")
      Flags.FuseMultiplyAdd = false;
    else if (Text == "-fgpu-flush-denormals-to-zero")
      apply(FlagMeaning::FlushToZero, "true");
    else if (Text == "-fgpu-approx-transcendentals")
      Flags.FastFunctions = true;
    else if (Text == "-fgpu-rdc")
      apply(FlagMeaning::Relocatable, "true");
    else if (matches("-f((no-)?(un)?signed-char|wrapv|no-strict-(aliasing|"
                     "overflow)|ms-extensions)|-m(avx|sse|ssse|bmi)[0-9a-z.]*|"
                     "-m(fma|f16c|popcnt|aes|pclmul|arch=.*)",
                     Text))
      Flags.CodeFlags.push_back(Flag.Text);
    else if (matches("-f(error-limit|constexpr-(depth|steps)|bracket-depth)="
                     "[0-9]+|-Wno-[a-z0-9+=-]+|-fdelayed-template-parsing|"
                     "(--(sysroot|target|gcc-toolchain|gcc-install-dir)|"
                     "-stdlib)=.*",
                     Text))
      Flags.ParseFlags.push_back(Flag.Text);
    else if (matches(ChangesMeaning, Text) &&
             !matches(".*charset=utf-?8", Text.lower()))
      Flags.NotUnderstood.push_back(Written);
  }

  void readForOther(llvm::ArrayRef<std::string> Arguments) {
    const llvm::SaveAndRestore NotNvcc(FromNvcc, false);
    read(Arguments);
  }

  void readResponseFile(const std::string &Name) {
    const std::string Path = absolutePath(Name, Directory);
    if (llvm::is_contained(ReadFiles, Path))
      return;
    ReadFiles.push_back(Path);
    std::optional<std::string> Text = llvm::expectedToOptional(readFile(Path));
    if (std::string Converted;
        Text && llvm::hasUTF16ByteOrderMark({Text->data(), Text->size()}) &&
        llvm::convertUTF16ToUTF8String(
            llvm::ArrayRef(Text->data(), Text->size()), Converted))
      Text = std::move(Converted);
    if (Text && !llvm::StringRef(*Text).contains('\0'))
      read(splitWords(withoutByteOrderMark(*Text)));
    // CMake writes a map of C++ modules only as it builds.
    else if (!Name.ends_with(".modmap"))
      Flags.NotUnderstood.push_back("@" + Name);
  }

  void applyToEach(NvccFlag Flag) {
    const bool IsList = FromNvcc && Flag.Means != FlagMeaning::HostFlags;
    for (const std::string &Item :
         IsList ? splitList(Flag.Value) : std::vector{Flag.Value.str()})
      apply(Flag.Means, Item);
  }

  void apply(FlagMeaning Means, const std::string &Value) {
    if (Value.empty())
      return;
    switch (Means) {
    case FlagMeaning::IncludeDir:
      return addIncludeDir(Flags.IncludeDirs, Value);
    case FlagMeaning::SystemIncludeDir:
      return addIncludeDir(Flags.SystemIncludeDirs, Value);
    case FlagMeaning::ForcedInclude:
      return addForcedInclude(headerPath(Value));
    case FlagMeaning::MacroFile:
      return Flags.MacroFiles.push_back(headerPath(Value));
    case FlagMeaning::Define:
      return define(Value);
    case FlagMeaning::Undefine:
      return Flags.Macros.push_back("-U" + Value);
    case FlagMeaning::Standard:
      Flags.Standard = Value == "c++latest" ? "c++23" : Value;
      return;
    case FlagMeaning::Language:
      Flags.ForcedLanguage = llvm::StringSwitch<std::optional<Language>>(Value)
                                 .Cases({"cu", "cuda"}, Language::Cuda)
                                 .Case("c++", Language::Cxx)
                                 .Case("c", Language::C)
                                 .Default(Flags.ForcedLanguage);
      return;
    case FlagMeaning::Architecture:
      return readArchitecture(Value);
    case FlagMeaning::HostFlags:
      return readForOther(splitWords(llvm::join(splitList(Value), " ")));
    case FlagMeaning::OptionsFile:
      return readResponseFile(Value);
    case FlagMeaning::Library:
      return addLibrary(Value);
    case FlagMeaning::LibraryDir:
      if (const std::string Path = absolutePath(Value, Directory);
          !isToolkitDir(Path))
        Flags.LinkFlags.push_back("-L" + Path);
      return;
    case FlagMeaning::DefaultStream:
      Flags.PerThreadStream = Value == "per-thread";
      return;
    case FlagMeaning::FuseMultiplyAdd:
      Flags.FuseMultiplyAdd = Value != "false";
      return;
    case FlagMeaning::FlushToZero:
      Precision.emplace_back(&Flags.FlushesToZero, Value != "false");
      return;
    case FlagMeaning::PreciseDivision:
      Precision.emplace_back(&Flags.PreciseDivision, Value != "false");
      return;
    case FlagMeaning::PreciseRoot:
      Precision.emplace_back(&Flags.PreciseRoot, Value != "false");
      return;
    case FlagMeaning::FastMath:
      Flags.FastFunctions = Flags.FlushesToZero = true;
      Flags.PreciseDivision = Flags.PreciseRoot = false;
      return;
    case FlagMeaning::Relocatable:
      if (Value == "true")
        Flags.FeatureMacros.insert("__CUDACC_RDC__");
      return;
    case FlagMeaning::Feature:
      Flags.FeatureMacros.insert(Value);
      return;
    case FlagMeaning::TemplateDepth:
      return Flags.ParseFlags.push_back("-ftemplate-depth=" + Value);
    case FlagMeaning::Harmless:
      return;
    }
  }

  void define(std::string Value) {
    // MSVC takes NAME#VALUE too.
    if (const size_t Sign = Value.find_first_of("=#("); Sign < Value.size())
      if (Value[Sign] == '#')
        Value[Sign] = '=';
    Flags.PerThreadStream |=
        Value.starts_with("CUDA_API_PER_THREAD_DEFAULT_STREAM");
    Flags.Macros.push_back("-D" + Value);
  }

  /// A name that is not in the command's folder is left to the search path.
  std::string headerPath(const std::string &Name) const {
    const std::string Path = absolutePath(Name, Directory);
    return llvm::sys::fs::exists(Path) ? Path : Name;
  }

  /// CMake's precompiled header is a list of the real ones, which it would turn
  /// into system headers and name by their places in the CUDA tree.
  void addForcedInclude(const std::string &Header) {
    HasForcedInclude = true;
    const std::optional<std::string> List =
        llvm::sys::path::stem(Header) == "cmake_pch"
            ? llvm::expectedToOptional(readFile(Header))
            : std::nullopt;
    if (!List)
      return Flags.ForcedIncludes.push_back(Header);
    for (llvm::StringRef Line : llvm::split(*List, '\n'))
      if (Line.consume_front("#include "))
        Flags.ForcedIncludes.push_back(Line.trim("<>\"\r").str());
  }

  void addIncludeDir(std::vector<std::string> &Dirs, llvm::StringRef Value) {
    const std::string Path = absolutePath(Value, Directory);
    std::vector<std::string> &Into =
        isToolkitDir(Path) ? Flags.ToolkitDirs : Dirs;
    if (!llvm::is_contained(Into, Path))
      Into.push_back(Path);
  }

  void addLibrary(llvm::StringRef Name) {
    if (Name == "gomp" || Name == "omp")
      Flags.OpenMP = true;
    else if (!matches("cu(da|blas|fft|rand|sparse|solver|dnn|file|libos).*|"
                      "nv(rtc|ToolsExt|JitLink|jpeg|idia-ml).*|npp.*|nccl.*",
                      Name))
      Flags.LinkFlags.push_back(("-l" + Name).str());
  }

  void readArchitecture(llvm::StringRef Value) {
    llvm::SmallVector<llvm::StringRef> Groups;
    unsigned Number = 0;
    if (llvm::Regex("(compute|sm)_([0-9]+)").match(Value, &Groups) &&
        !Groups[2].getAsInteger(10, Number))
      Flags.Architecture = std::max(Flags.Architecture, Number * 10);
  }

  CompileFlags &Flags;
  llvm::StringRef Directory;
  bool FromNvcc;
  bool FromMsvc = false;
  bool HasForcedInclude = false;
  std::string Precompiled;
  std::vector<std::pair<bool *, bool>> Precision;
  std::vector<std::string> ReadFiles;
};

} // namespace

void CompileFlags::read(llvm::ArrayRef<std::string> Arguments,
                        llvm::StringRef Directory, bool FromNvcc) {
  FlagReader(*this, Directory, FromNvcc).readCommand(Arguments);
}

} // namespace decuda

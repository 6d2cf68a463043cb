#include "ParserSetup.h"

#include "WatchedFiles.h"
#include "decuda/Frontend/Dialect.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

namespace decuda {
namespace {
namespace vfs = llvm::vfs;

std::unique_ptr<llvm::MemoryBuffer> blanked(std::string Text,
                                            const std::set<Span> &Blanked,
                                            const llvm::Twine &Name) {
  for (const Span Range : Blanked)
    for (char &Byte :
         llvm::MutableArrayRef(Text.data() + Range.Begin, Range.size()))
      Byte = llvm::isSpace(Byte) ? Byte : ' ';
  return llvm::MemoryBuffer::getMemBufferCopy(Text, Name);
}

class RepairedFile : public vfs::File {
public:
  RepairedFile(std::unique_ptr<vfs::File> Real, std::set<Span> Blanked)
      : Real(std::move(Real)), Blanked(std::move(Blanked)) {}

  llvm::ErrorOr<vfs::Status> status() override { return Real->status(); }
  std::error_code close() override { return Real->close(); }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const llvm::Twine &Name, int64_t Size, bool /*NeedsNul*/,
            bool IsVolatile) override {
    auto Buffer = Real->getBuffer(Name, Size, true, IsVolatile);
    if (!Buffer)
      return Buffer;
    std::optional<std::string> Repaired = repairDialect((*Buffer)->getBuffer());
    if (!Repaired && Blanked.empty())
      return Buffer;
    return blanked(Repaired.value_or((*Buffer)->getBuffer().str()), Blanked,
                   Name);
  }

private:
  std::unique_ptr<vfs::File> Real;
  std::set<Span> Blanked;
};

class RepairingFileSystem : public vfs::ProxyFileSystem {
public:
  RepairingFileSystem(const Lenience &Rules, Dependencies *Asked)
      : ProxyFileSystem(watchedFiles(Asked)), Blanked(Rules.Blanked) {}

  llvm::ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const llvm::Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    if (!File)
      return File;
    return std::make_unique<RepairedFile>(
        std::move(*File),
        Blanked.empty() ? std::set<Span>() : Blanked[absolutePath(Path.str())]);
  }

private:
  std::map<std::string, std::set<Span>> Blanked;
};

/// All parses share it, so none may change it.
class BuiltInFiles : public vfs::InMemoryFileSystem {
public:
  BuiltInFiles() {
    for (const EmbeddedText &File : embeddedFiles())
      if (File.Name.starts_with("lib/Headers/") ||
          File.Name.starts_with("portable/"))
        addFile(joinPath(BuiltInRoot, File.Name), 0,
                llvm::MemoryBuffer::getMemBuffer(File.Text, File.Name));
  }

  std::error_code
  setCurrentWorkingDirectory(const llvm::Twine & /*Path*/) override {
    return {};
  }
};

std::string builtIn(llvm::StringRef Folder) {
  return joinPath(joinPath(BuiltInRoot, "lib/Headers"), Folder);
}

/// The newest architecture that Clang knows and that is no newer than Wanted.
/// It only selects builtins: __CUDA_ARCH__ is set apart from it.
std::string gpuName(unsigned Wanted) {
  unsigned Known = 35;
  for (const unsigned Next : {50, 60, 61, 70, 75, 80, 86, 89, 90})
    if (Next * 10 <= Wanted)
      Known = Next;
  return "sm_" + std::to_string(Known);
}

void addCudaMode(const ParseRequest &Request, std::vector<std::string> &Args) {
  llvm::append_values(
      Args, "-xcuda", "-nocudainc", "-nocudalib", "--no-cuda-version-check",
      // Without this, a launch from device code does not parse.
      "-fgpu-rdc", "--cuda-gpu-arch=" + gpuName(Request.Flags.architecture()),
      Request.ForDevice ? "--cuda-device-only" : "--cuda-host-only",
      "--cuda-path=" +
          (Request.Toolkit.empty() ? BuiltInRoot.str() : Request.Toolkit));
}

/// What nvcc defines and includes by itself.
void addPrelude(const ParseRequest &Request, std::vector<std::string> &Args) {
  Args.emplace_back("-D__NVCC__");
  if (Request.ForDevice)
    llvm::append_values(Args, "-U__CUDA_ARCH__",
                        "-D__CUDA_ARCH__=" +
                            std::to_string(Request.Flags.architecture()));
  if (Request.Toolkit.empty())
    llvm::append_values(Args, "-D__CUDACC__", "-include",
                        builtIn("cuda/cuda_runtime.h"));
  else
    llvm::append_values(Args,
                        "-D__DECUDA_TOOLKIT_CUDA_H=\"" +
                            joinPath(Request.Toolkit, "include/cuda.h") + '"',
                        "-include", builtIn("toolkit/prelude.h"));
  llvm::append_values(Args, "-include",
                      builtIn("supplement/decuda_supplement.h"), "-include",
                      builtIn("compiler_version.h"));
}

/// The flags that a prelude and the files which use it must agree on.
std::vector<std::string> sharedFlags(const ParseRequest &Request) {
  const CompileFlags &Flags = Request.Flags;
  std::vector<std::string> Args = {"clang",
                                   "-fsyntax-only",
                                   "-resource-dir=" DECUDA_CLANG_RESOURCE_DIR,
                                   "-Wno-everything",
                                   "-ferror-limit=0",
                                   "-fno-caret-diagnostics",
                                   "-fno-spell-checking"};
  for (const llvm::StringRef Group : LenientWarnings)
    llvm::append_values(Args, "-W" + Group.str(), "-Wno-error=" + Group.str());
  if (const std::string Name = Flags.standardFor(Request.Lang); !Name.empty())
    Args.push_back("-std=" + Name);
  if (Request.Lang == Language::Cuda)
    addCudaMode(Request, Args);
  else
    Args.emplace_back(Request.Lang == Language::C ? "-xc" : "-xc++");

  llvm::append_values(Args, "-isystem", builtIn("supplement"));
  if (Request.Toolkit.empty())
    llvm::append_values(Args, "-isystem", builtIn("cuda"));
  else
    llvm::append_values(Args, "-isystem", builtIn("toolkit"), "-isystem",
                        joinPath(Request.Toolkit, "include/cccl"));
  // Naming /usr/include would put it before the C++ library's own folder.
  if (!Request.Toolkit.empty() && Request.Toolkit != "/usr")
    llvm::append_values(Args, "-isystem", joinPath(Request.Toolkit, "include"));
  llvm::append_values(Args, "-idirafter", builtIn("fallback"));

  llvm::append_range(Args, Flags.CodeFlags);
  llvm::append_range(Args, Flags.ParseFlags);
  return Args;
}

} // namespace

std::unique_ptr<llvm::MemoryBuffer> normalizedBuffer(const SourceFile &File,
                                                     const Lenience &Rules) {
  if (File.Normalized.places().empty())
    return nullptr;
  const auto Own = Rules.Blanked.find(File.Path);
  return blanked(repairDialect(File.Text).value_or(File.Text),
                 Own == Rules.Blanked.end() ? std::set<Span>() : Own->second,
                 File.Path);
}

std::vector<std::string> macroFlags(const ParseRequest &Request) {
  std::vector<std::string> Macros;
  // Pragmas are left unparsed: they stay as they are in every target.
  if (Request.Flags.OpenMP)
    Macros.emplace_back("-D_OPENMP=201511");
  if (Request.Lang == Language::Cuda)
    for (const std::string &Name : Request.Flags.FeatureMacros)
      Macros.push_back("-D" + Name);
  llvm::append_range(Macros, Request.Flags.Macros);
  return Macros;
}

std::vector<std::string> preludeCommand(const ParseRequest &Request,
                                        llvm::ArrayRef<std::string> Macros,
                                        bool WithStandard) {
  ParseRequest Shared = Request;
  // The standard headers alone are the same with any toolkit.
  if (Request.Lang != Language::Cuda)
    Shared.Toolkit.clear();
  std::vector<std::string> Args = sharedFlags(Shared);
  if (Request.Lang == Language::Cuda)
    addPrelude(Request, Args);
  llvm::append_range(Args, Macros);
  Args.push_back(builtIn(WithStandard ? "standard.h" : "empty.h"));
  return Args;
}

std::vector<std::string> parserCommand(const ParseRequest &Request,
                                       const Preludes::Choice &Start) {
  const CompileFlags &Flags = Request.Flags;
  std::vector<std::string> Args = sharedFlags(Request);
  // The same input gives the same bytes.
  llvm::append_values(Args, "-Xclang", "-source-date-epoch", "-Xclang", "0");
  if (Start.Header)
    llvm::append_values(Args, "-Xclang", "-fno-validate-pch", "-Xclang",
                        "-include-pch", "-Xclang", PrecompiledPrelude.str());
  else if (Request.Lang == Language::Cuda)
    addPrelude(Request, Args);
  llvm::append_values(Args, "-I", ReplacedHeaders.str());
  for (const std::string &Dir : Flags.IncludeDirs)
    llvm::append_values(Args, "-I", Dir);
  for (const std::string &Dir : Flags.SystemIncludeDirs)
    llvm::append_values(Args, "-isystem", Dir);
  for (const std::string &Header : Flags.MacroFiles)
    llvm::append_values(Args, "-imacros", Header);
  for (const std::string &Header : Flags.ForcedIncludes)
    llvm::append_values(Args, "-include", Header);
  llvm::append_range(Args,
                     Start.Header ? Start.OtherMacros : macroFlags(Request));
  Args.push_back(Request.Path);
  return Args;
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem>
parserFileSystem(const Prelude *Header, const Lenience &Rules,
                 const std::map<std::string, std::string> &Replaced,
                 Dependencies *Asked) {
  auto Headers = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const auto &[Name, Source] : Replaced)
    Headers->addFile(joinPath(ReplacedHeaders, Name), 0,
                     llvm::MemoryBuffer::getMemBufferCopy(includeLine(Source)));
  // Clang's wrapper of a toolkit includes "cuda.h", which nvcc does not. It
  // must not find a project's own header of that name.
  Headers->addFile(
      DECUDA_CLANG_RESOURCE_DIR "/include/cuda.h", 0,
      llvm::MemoryBuffer::getMemBuffer("#include __DECUDA_TOOLKIT_CUDA_H\n"));
  if (Header)
    Headers->addFile(PrecompiledPrelude, 0,
                     llvm::MemoryBuffer::getMemBuffer(Header->Bytes));
  if (Header && Asked)
    Asked->insert(Header->Sources.begin(), Header->Sources.end());
  auto Both = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
      llvm::makeIntrusiveRefCnt<RepairingFileSystem>(Rules, Asked));
  static const auto BuiltIn = llvm::makeIntrusiveRefCnt<BuiltInFiles>();
  Both->pushOverlay(BuiltIn);
  Both->pushOverlay(Headers);
  return Both;
}

} // namespace decuda

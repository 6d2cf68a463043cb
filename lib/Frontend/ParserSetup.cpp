#include "ParserSetup.h"

#include "decuda/Frontend/Dialect.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/MemoryBuffer.h"

namespace decuda {
namespace {
namespace vfs = llvm::vfs;

class RepairedFile : public vfs::File {
public:
  explicit RepairedFile(std::unique_ptr<vfs::File> Real)
      : Real(std::move(Real)) {}

  llvm::ErrorOr<vfs::Status> status() override { return Real->status(); }
  std::error_code close() override { return Real->close(); }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const llvm::Twine &Name, int64_t Size, bool /*NeedsNul*/,
            bool IsVolatile) override {
    auto Buffer = Real->getBuffer(Name, Size, true, IsVolatile);
    if (Buffer)
      if (const auto Repaired = repairDialect((*Buffer)->getBuffer()))
        return llvm::MemoryBuffer::getMemBufferCopy(*Repaired, Name);
    return Buffer;
  }

private:
  std::unique_ptr<vfs::File> Real;
};

class RepairingFileSystem : public vfs::ProxyFileSystem {
public:
  RepairingFileSystem() : ProxyFileSystem(vfs::createPhysicalFileSystem()) {}

  llvm::ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const llvm::Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    if (!File)
      return File;
    return std::make_unique<RepairedFile>(std::move(*File));
  }
};

std::string builtIn(llvm::StringRef Folder) {
  return joinPath(joinPath(BuiltInRoot, "Headers"), Folder);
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
  const unsigned Architecture = Request.Flags.architecture();
  llvm::append_values(
      Args, "-xcuda", "-nocudainc", "-nocudalib", "--no-cuda-version-check",
      // Without this, a launch from device code does not parse.
      "-fgpu-rdc", "--cuda-gpu-arch=" + gpuName(Architecture), "-D__NVCC__");
  if (Request.ForDevice)
    llvm::append_values(Args, "--cuda-device-only", "-U__CUDA_ARCH__",
                        "-D__CUDA_ARCH__=" + std::to_string(Architecture));
  else
    Args.emplace_back("--cuda-host-only");

  if (Request.Toolkit.empty())
    llvm::append_values(Args, "--cuda-path=" + BuiltInRoot.str(),
                        "-D__CUDACC__", "-include",
                        builtIn("cuda/cuda_runtime.h"));
  else
    llvm::append_values(Args, "--cuda-path=" + Request.Toolkit, "-include",
                        builtIn("toolkit/prelude.h"));
  llvm::append_values(Args, "-isystem", builtIn("supplement"), "-include",
                      builtIn("supplement/decuda_supplement.h"), "-include",
                      builtIn("compiler_version.h"));
}

} // namespace

std::vector<std::string> parserCommand(const ParseRequest &Request) {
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

  if (Request.Toolkit.empty())
    llvm::append_values(Args, "-isystem", builtIn("cuda"));
  else
    llvm::append_values(Args, "-isystem", builtIn("toolkit"), "-isystem",
                        joinPath(Request.Toolkit, "include/cccl"));
  // Naming /usr/include would put it before the C++ library's own folder.
  if (!Request.Toolkit.empty() && Request.Toolkit != "/usr")
    llvm::append_values(Args, "-isystem", joinPath(Request.Toolkit, "include"));
  llvm::append_values(Args, "-idirafter", builtIn("fallback"));

  // Pragmas are left unparsed: they stay as they are in every target.
  if (Flags.OpenMP)
    Args.emplace_back("-D_OPENMP=201511");
  for (const std::string &Dir : Flags.IncludeDirs)
    llvm::append_values(Args, "-I", Dir);
  for (const std::string &Dir : Flags.SystemIncludeDirs)
    llvm::append_values(Args, "-isystem", Dir);
  for (const std::string &Header : Flags.ForcedIncludes)
    llvm::append_values(Args, "-include", Header);
  llvm::append_range(Args, Flags.Macros);
  llvm::append_range(Args, Flags.CodeFlags);
  llvm::append_range(Args, Flags.ParseFlags);
  Args.push_back(Request.Path);
  return Args;
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem> parserFileSystem() {
  auto Headers = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const EmbeddedText &File : embeddedFiles())
    Headers->addFile(joinPath(BuiltInRoot, File.Name), 0,
                     llvm::MemoryBuffer::getMemBuffer(File.Text, File.Name));
  auto Both = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
      llvm::makeIntrusiveRefCnt<RepairingFileSystem>());
  Both->pushOverlay(Headers);
  return Both;
}

} // namespace decuda

#include "Workspace.h"

#include "decuda/Record/Record.h"
#include "decuda/Support/Embedded.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"

#include <fcntl.h>
#include <map>
#include <sys/file.h>
#include <unistd.h>

// The build puts the library's bytes between these two.
asm(".pushsection .rodata\n"
    "DecudaPreloadBegin: .incbin \"" DECUDA_PRELOAD_FILE "\"\n"
    "DecudaPreloadEnd:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char DecudaPreloadBegin[],
    DecudaPreloadEnd[];

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;

/// Those that CMake's modules look for. cuDNN and NCCL are not in a toolkit.
constexpr llvm::StringLiteral ToolkitLibraries =
    "cuda cudart cudadevrt culibos cublas cublasLt cufft cufftw curand "
    "cusparse cusolver cufile cupti nvrtc nvrtc-builtins nvJitLink nvfatbin "
    "nvptxcompiler nvjpeg nvToolsExt nvidia-ml nppc nppial nppicc nppidei "
    "nppif nppig nppim nppist nppisu nppitc npps";

std::string replaceAll(llvm::StringRef Text, llvm::StringRef Old,
                       llvm::StringRef New) {
  return llvm::join(llvm::split(Text, Old), New);
}

std::string toolkitScript(llvm::StringRef Name) {
  return findEmbedded(embeddedFiles(), ("lib/Record/toolkit/" + Name).str())
      ->str();
}

std::string shellScript(const llvm::Twine &Command) {
  return ("#!/bin/sh\n" + Command + "\n").str();
}

/// A header stops the compiler, and tells builds that read it the version.
std::map<std::string, std::string> toolkitHeaders(llvm::StringRef Mark) {
  std::vector<llvm::StringRef> Names = {"nvml.h",
                                        "nvrtc.h",
                                        "cusolverDn.h",
                                        "npp.h",
                                        "nvToolsExt.h",
                                        "nv/target",
                                        "cuda/std/version",
                                        "cccl/nv/target",
                                        "cccl/cuda/std/version"};
  for (const EmbeddedText &File : embeddedFiles())
    if (llvm::StringRef Name = File.Name;
        Name.consume_front("lib/Headers/cuda/"))
      Names.push_back(Name);
  for (const EmbeddedText &File : embeddedPortableHeaders())
    if (!File.Name.contains('/'))
      Names.push_back(File.Name);
  std::map<std::string, std::string> Headers;
  for (const llvm::StringRef Name : Names)
    Headers[joinPath("include", Name)] = "// " + Mark.str() +
                                         "\n#define CUDA_VERSION 13000\n"
                                         "#define CUDART_VERSION 13000\n"
                                         "#include <cuda_is_a_stand_in.h>\n";
  Headers["nvvm/include/nvvm.h"] = Headers["include/cuda.h"];
  return Headers;
}

} // namespace

llvm::Expected<Workspace> Workspace::claim() {
  std::string Parent = llvm::sys::Process::GetEnv("TMPDIR").value_or("");
  // The path goes into LD_PRELOAD, and unquoted into users' Makefiles.
  if (!fs::is_directory(Parent) ||
      !llvm::Regex("^/[-_./[:alnum:]]*$").match(Parent = realPath(Parent)))
    Parent = "/tmp";
  const std::string Folder = joinPath(
      Parent, "decuda-record-" + contentHash(std::to_string(geteuid()) +
                                             realPath(absolutePath("."))));
  if (const std::error_code Failure =
          fs::create_directory(Folder, /*IgnoreExisting=*/true, fs::owner_all))
    return llvm::createFileError(Folder, Failure);
  // It stays open, and so locked, until the process ends.
  const int Lock =
      open(Folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (fs::file_status Status; Lock < 0 || fs::status(Lock, Status) ||
                              Status.getUser() != geteuid() ||
                              (Status.permissions() & fs::others_write))
    return llvm::createStringError("'" + Folder +
                                   "' is not your own folder; remove it, or "
                                   "name another place with TMPDIR");
  if (flock(Lock, LOCK_EX | LOCK_NB) != 0)
    return llvm::createStringError(
        "another build is being recorded in this folder");
  return Workspace{Folder};
}

llvm::Error Workspace::fill(llvm::StringRef Self) const {
  std::error_code Failure;
  for (fs::directory_iterator Item(Folder, Failure), End;
       !Failure && Item != End; Item.increment(Failure))
    std::ignore = Item->type() == fs::file_type::directory_file
                      ? fs::remove_directories(Item->path())
                      : fs::remove(Item->path());

  std::map<std::string, std::string> Toolkit = toolkitHeaders(mark());
  const std::string Interceptor = path(layout::Interceptor);
  Toolkit["bin/nvcc"] = shellScript("exec " + Interceptor + " nvcc \"$@\"");
  Toolkit["bin/nvidia-smi"] = toolkitScript("nvidia-smi.sh");
  Toolkit["bin/__nvcc_device_query"] = shellScript("printf 80");
  for (const char *Printer : {"bin/bin2c", "bin/cuobjdump", "bin/nvdisasm"})
    Toolkit[Printer] = shellScript("echo '// " + mark() + "'");
  Toolkit["nvvm/libdevice/libdevice.10.bc"] = product();
  Toolkit["nvvm/lib64/libnvvm.so"] = mark();
  Toolkit["version.txt"] = "CUDA Version " + StandInVersion.str() + "\n";
  for (const llvm::StringRef Name : llvm::split(ToolkitLibraries, ' '))
    for (const char *Suffix : {".so", ".a", "_static.a"})
      Toolkit[("lib64/lib" + Name + Suffix).str()] = mark();

  const std::string Intercept =
      shellScript("export " + llvm::Twine(layout::InToolVariable) +
                  "=text\nexec '" + replaceAll(Self, "'", "'\\''") + "' " +
                  InterceptCommand + " " + Folder + " \"$@\"");
  std::vector<NewFile> Files = {
      {Interceptor, Intercept},
      {path(layout::Library),
       {DecudaPreloadBegin,
        static_cast<size_t>(DecudaPreloadEnd - DecudaPreloadBegin)}}};
  for (const auto &[Name, Text] : Toolkit)
    Files.push_back({joinPath(toolkit(), Name), Text});
  if (llvm::Error Unwritten = writeFiles(Files))
    return Unwritten;
  for (const NewFile &File : Files)
    if (!Failure && File.Bytes.starts_with("#!"))
      Failure = fs::setPermissions(File.Path, fs::owner_all);
  for (const auto &[Name, Target] :
       {std::pair("lib", "lib64"), std::pair("lib64/stubs", ".")})
    if (!Failure)
      Failure = fs::create_link(Target, joinPath(toolkit(), Name));
  if (!Failure)
    Failure = fs::create_directory(path(layout::Journal));
  if (Failure)
    return llvm::createFileError(Folder, Failure);
  if (!fs::can_execute(Interceptor))
    return llvm::createStringError("programs cannot run from '" + Folder +
                                   "'; name another place with TMPDIR");
  return llvm::Error::success();
}

std::vector<std::string> Workspace::variables() const {
  const auto Before = [](const std::string &Name, const std::string &First) {
    const std::string Rest = llvm::sys::Process::GetEnv(Name).value_or("");
    return Name + "=" + First + (Rest.empty() ? "" : ":") + Rest;
  };
  // A cache would answer without running the compiler.
  std::vector<std::string> Variables = {
      Before("PATH", joinPath(toolkit(), "bin")),
      Before("LD_PRELOAD", path(layout::Library)), "CCACHE_DISABLE=1",
      "CUDACXX=" + joinPath(toolkit(), "bin/nvcc")};
  for (const std::string Name : {"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"})
    Variables.push_back(Name + "=" + toolkit());
  return Variables;
}

bool Workspace::isStandIn(llvm::StringRef Path) const {
  if (!fs::is_regular_file(Path))
    return false;
  const auto Bytes = llvm::MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  return Bytes && (*Bytes)->getBuffer().contains(mark());
}

std::string Workspace::product() const {
  std::string Text = replaceAll(toolkitScript("product.sh"), "@MARK@", mark());
  Text = replaceAll(Text, "@VERSION@", StandInVersion);
  return replaceAll(Text, "@RUNS@", path(layout::Runs));
}

std::string Workspace::withUsualToolkit(llvm::StringRef Text) const {
  return replaceAll(Text, toolkit(), UsualToolkit);
}

} // namespace decuda

#include "decuda/Frontend/Toolkit.h"

#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static bool hasToolkitHeaders(llvm::StringRef Dir) {
  return fs::exists(joinPath(Dir, "cuda_runtime_api.h")) &&
         fs::exists(joinPath(Dir, "driver_types.h"));
}

std::optional<std::string> toolkitAt(llvm::StringRef Prefix) {
  for (const llvm::StringRef Part :
       {".", "targets/x86_64-linux", "targets/sbsa-linux"}) {
    std::string Folder = absolutePath(Part, absolutePath(Prefix));
    if (hasToolkitHeaders(joinPath(Folder, "include")))
      return Folder;
  }
  return std::nullopt;
}

bool isToolkitDir(llvm::StringRef Dir) {
  if (!fs::exists(Dir))
    return llvm::Regex("/cuda(-[0-9.]+)?/(include|lib64|lib)(/cccl|/stubs)?$|"
                       "/targets/[^/]+-linux/")
        .match(Dir);
  if (path::filename(Dir) == "cccl" || path::filename(Dir) == "stubs")
    Dir = path::parent_path(Dir);
  return hasToolkitHeaders(Dir) || fs::exists(joinPath(Dir, "libcudart.so"));
}

std::optional<std::string>
findToolkit(llvm::ArrayRef<std::string> IncludeDirs) {
  std::vector<std::string> Prefixes;
  for (const std::string &Dir : IncludeDirs)
    Prefixes.push_back(path::parent_path(Dir).str());
  for (const llvm::StringRef Variable : {"CUDA_PATH", "CUDA_HOME"})
    if (const auto Value = llvm::sys::Process::GetEnv(Variable))
      Prefixes.push_back(*Value);
  if (const auto Nvcc = llvm::sys::findProgramByName("nvcc"))
    Prefixes.push_back(path::parent_path(path::parent_path(*Nvcc)).str());
  Prefixes.emplace_back("/usr/local/cuda");

  for (const std::string &Prefix : Prefixes)
    if (std::optional<std::string> Toolkit = toolkitAt(Prefix))
      return Toolkit;
  return std::nullopt;
}

} // namespace decuda

#include "decuda/Frontend/PyTorch.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"
#include "decuda/Support/Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace decuda {
namespace {

/// It imports neither PyTorch nor anything from the working folder.
constexpr llvm::StringLiteral PrintFolders = R"python(
import sys
sys.path = [folder for folder in sys.path if folder]
import importlib.util, sysconfig
torch = importlib.util.find_spec("torch").submodule_search_locations[0]
print(torch + "/include")
print(torch + "/include/torch/csrc/api/include")
print(sysconfig.get_path("include"))
)python";

bool hasHeader(llvm::StringRef Folder, llvm::StringRef Header) {
  return llvm::sys::fs::exists(joinPath(Folder, Header));
}

} // namespace

bool isPyTorchHeader(llvm::StringRef Name) {
  return llvm::any_of(
      std::array{"torch/", "ATen/", "c10/", "THC/"},
      [&](llvm::StringRef Folder) { return Name.starts_with(Folder); });
}

void adoptPyTorchFolders(CompileFlags &Flags) {
  constexpr llvm::StringLiteral Main = "ATen/ATen.h";
  const auto Folders =
      llvm::concat<std::string>(Flags.IncludeDirs, Flags.SystemIncludeDirs);
  const auto Root = llvm::find_if(
      Folders, [&](llvm::StringRef Folder) { return hasHeader(Folder, Main); });
  if (Root == Folders.end())
    return;
  const std::string Own = absolutePath(*Root);
  // The header tests __cplusplus, and says so in an #error.
  if (Flags.Standard.empty() &&
      llvm::expectedToOptional(readFile(joinPath(Own, Main)))
              .value_or("")
              .find("202002L") != std::string::npos)
    Flags.Standard = "c++20";
  llvm::erase_if(Flags.IncludeDirs, [&](const std::string &Folder) {
    const bool IsForeign = isWithin(Folder, Own) || Folder == Own ||
                           hasHeader(Folder, "Python.h") ||
                           hasHeader(Folder, "pybind11/pybind11.h");
    if (IsForeign)
      Flags.SystemIncludeDirs.push_back(Folder);
    return IsForeign;
  });
}

bool addInstalledPyTorch(CompileFlags &Flags) {
  constexpr unsigned MostSeconds = 20;
  const Finished Python =
      runProgram({"python3", "-c", PrintFolders.str()}, {}, MostSeconds);
  if (Python.Status != 0)
    return false;
  for (const llvm::StringRef Folder :
       llvm::split(llvm::StringRef(Python.Output).rtrim(), '\n'))
    Flags.SystemIncludeDirs.push_back(Folder.str());
  adoptPyTorchFolders(Flags);
  return true;
}

} // namespace decuda

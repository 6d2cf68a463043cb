#include "Relocation.h"

#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;

/// What stands to To as Path does to From.
std::string mirrored(llvm::StringRef Path, llvm::StringRef From,
                     llvm::StringRef To) {
  return absolutePath(relativePath(Path, From), To);
}

size_t inputsUnder(const State &Memory, llvm::StringRef Root) {
  return llvm::count_if(Memory.Results, [&](const UnitResult &Unit) {
    return fs::exists(mirrored(Unit.From.Path, Memory.Root, Root));
  });
}

/// Two projects may have files of the same names. So where the old one is still
/// there, the output folder must have been copied along with it.
bool isSameProject(const OutputFolder &Folder, llvm::StringRef Root) {
  const State &Memory = Folder.Memory;
  if (inputsUnder(Memory, Memory.Root) == 0 ||
      fs::equivalent(Root, Memory.Root))
    return true;
  const std::string Before = mirrored(Folder.Path, Root, Memory.Root);
  return Before != Folder.Path && fs::exists(joinPath(Before, StateFolder));
}

void moveFlags(CompileFlags &Flags, llvm::StringRef From, llvm::StringRef To) {
  const auto Moved = [&](llvm::StringRef Path) {
    if (!llvm::sys::path::is_absolute(Path))
      return Path.str();
    const std::string There = mirrored(Path, From, To);
    return isWithin(Path, From) || (!fs::exists(Path) && fs::exists(There))
               ? There
               : Path.str();
  };
  for (std::string &Path : Flags.headerPaths())
    Path = Moved(Path);
  for (std::string &Flag : Flags.LinkFlags)
    if (Flag.starts_with("-L"))
      Flag = "-L" + Moved(Flag.substr(2));
}

} // namespace

void followProject(OutputFolder &Folder, llvm::StringRef Named) {
  State &Memory = Folder.Memory;
  if (Memory.Root.empty() || isWithin(Named, Memory.Root))
    return;
  std::string Root = absolutePath(Memory.WayToRoot, Folder.Path);
  if (Memory.WayToRoot.empty() || !isWithin(Named, Root))
    Root.clear();
  size_t Most = Root.empty() ? 0 : inputsUnder(Memory, Root);
  for (llvm::StringRef Above = llvm::sys::path::parent_path(Named);
       !Above.empty(); Above = llvm::sys::path::parent_path(Above))
    if (const size_t Count = inputsUnder(Memory, Above);
        Count > Most && isSameProject(Folder, Above)) {
      Most = Count;
      Root = Above;
    }
  if (Root.empty())
    return;
  for (UnitResult &Unit : Memory.Results) {
    Unit.From.Path = mirrored(Unit.From.Path, Memory.Root, Root);
    moveFlags(Unit.From.Flags, Memory.Root, Root);
    for (Membership Part : std::exchange(Unit.From.PartOf, {})) {
      Part.Product = mirrored(Part.Product, Memory.Root, Root);
      Unit.From.PartOf.insert(std::move(Part));
    }
    // A result is full of the old paths. Without files it is parsed again.
    Unit.Files.clear();
  }
  Memory.Root = Root;
}

} // namespace decuda

#include "ProjectBuild.h"

#include "Migrated.h"
#include "decuda/OwnBuild/OwnBuild.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/Path.h"

namespace decuda {

/// In a copy, such a file would lead tools back to the original.
static bool describesOriginal(llvm::StringRef Name) {
  return llvm::is_contained(
      {".git", "compile_commands.json", "decuda-products.json"},
      llvm::sys::path::filename(Name));
}

void addProjectBuild(const Target &For, BuildPlan Plan,
                     llvm::StringRef OutputPrefix, OutputTree &Tree,
                     Report &Result) {
  std::erase_if(Plan.Sources, [&](const BuildSource &Source) {
    return !Tree.contains(Source.Path);
  });
  for (BuildProduct &Product : Plan.Products)
    std::erase_if(Product.Sources, [&](const std::string &Name) {
      return !Tree.contains(Name);
    });
  if (llvm::none_of(Plan.Sources, [](const BuildSource &Source) {
        return Source.UsesCuda || Source.Lang == Language::Cuda;
      }))
    return;
  const FileNames Files = listProject(Result.Root);
  FileNames StillCuda;
  for (const std::string &Name : Files)
    if (isCudaSource(Name) && !Tree.contains(Name) &&
        !Name.starts_with("decuda/") &&
        migratedTo(joinPath(Result.Root, Name)) != &For)
      StillCuda.insert(Name);
  migrateOwnBuild({For, For.Recipe(), Plan, Files, StillCuda, Result.Root},
                  OutputPrefix, Tree, Result);
}

std::vector<std::string> copyOtherFiles(llvm::StringRef TargetName,
                                        const OutputTree &Tree, bool Force,
                                        OutputFolder &Folder) {
  const std::string &Root = Folder.Memory.Root;
  std::vector<std::string> Kept;
  for (FileNames Left = listProject(Root); !Left.empty();) {
    const std::string Name = Left.extract(Left.begin()).value();
    const std::string From = joinPath(Root, Name);
    const std::string Output = joinPath(TargetName, Name);
    // A link to a folder with migrated files becomes a folder.
    if (const auto Below = Tree.lower_bound(Name + "/");
        Below != Tree.end() && Below->first.starts_with(Name + "/")) {
      for (const std::string &Inner : listProject(From))
        Left.insert(joinPath(Name, Inner));
    } else if (!Tree.contains(Name) && !describesOriginal(Name) &&
               !isWithin(From, Folder.Path) &&
               Folder.copy(Output, From, Force) ==
                   OutputFolder::Outcome::Conflicting) {
      Kept.push_back(Output);
    }
  }
  return Kept;
}

} // namespace decuda

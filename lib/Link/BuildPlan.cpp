#include "decuda/Link/BuildPlan.h"

#include "decuda/Support/Paths.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/raw_ostream.h"

namespace decuda {
namespace {
namespace path = llvm::sys::path;

BuildSource describeSource(const UnitResult &Unit, llvm::StringRef TargetName,
                           llvm::StringRef Root, const std::string &Name) {
  BuildSource Source{Name, Unit.Lang, Unit.From.Flags, Unit.Leniencies,
                     Unit.UsesCuda};
  const Emission &Emitted = Unit.Emissions.find(TargetName)->second;
  Source.Links = Emitted.Links;
  Source.AddedMacros = Emitted.Macros;
  Source.Flags.PreciseDivision |= Unit.RoundsDivision;
  Source.Flags.PreciseRoot |= Unit.RoundsDivision;
  if (Emitted.Kernels)
    Source.Kernels = kernelFileName(relativePath(Unit.From.Path, Root));
  if (Emitted.BecomesCxx) {
    // Portable code may have kernels.
    Source.Lang = Emitted.Portable.empty() ? Language::Cxx : Language::Cuda;
    Source.Flags.Standard.clear();
    Source.Leniencies.insert({"register", "c++11-narrowing"});
  }
  // System headers are not copied, wherever they lie.
  for (std::string &Path : llvm::concat<std::string>(
           Source.Flags.IncludeDirs, Source.Flags.ForcedIncludes,
           Source.Flags.MacroFiles))
    if (!path::is_absolute(Path))
      Path.insert(0, SearchedFor);
    else if (isWithin(Path, Root))
      Path = Path == Root ? "." : relativePath(Path, Root);
  return Source;
}

/// "blur" for libblur.so.1. Empty if the recorded name says nothing.
std::string recordedName(const Program &Item) {
  const llvm::StringRef Name = path::filename(Item.Recorded);
  if (Item.Main)
    return Name == "a.out" ? "" : Name.str();
  return llvm::Regex(R"(^(lib)?(.+)\.(a|so)[.0-9]*$)").sub("\\2", Name);
}

/// An executable has its recorded name or its file's stem, with as many folders
/// as make it unique.
void nameProducts(const std::vector<Program> &All, llvm::StringRef Root,
                  std::vector<BuildProduct> &Products) {
  std::vector<llvm::StringRef> Folders;
  for (const auto [Item, Product] : llvm::zip(All, Products)) {
    const llvm::StringRef Path = Item.Members.front()->From.Path;
    Product.Name = recordedName(Item);
    if (Product.Name.empty())
      Product.Name = Item.Main || Item.Members.size() == 1
                         ? path::stem(Path).str()
                         : "migrated";
    Folders.push_back(path::parent_path(Path));
  }
  for (bool Changed = true; std::exchange(Changed, false);) {
    std::map<std::string, unsigned> Counts;
    for (const BuildProduct &Product : Products)
      Counts[Product.Name] += Product.IsExecutable ? 1 : 0;
    for (const auto [Product, Folder] : llvm::zip(Products, Folders)) {
      if (!Product.IsExecutable || Counts[Product.Name] < 2 || Folder == Root)
        continue;
      Product.Name = (path::filename(Folder) + "-" + Product.Name).str();
      Folder = path::parent_path(Folder);
      Changed = true;
    }
  }
  // Two libraries of one name would overwrite each other.
  std::set<std::string> Libraries;
  for (BuildProduct &Product : Products)
    while (!Product.IsExecutable && !Libraries.insert(Product.Name).second)
      Product.Name += '_';
  // What is left differs only in its extension.
  std::set<std::string> Taken;
  for (const auto [Item, Product] : llvm::zip(All, Products))
    while (Item.Main && !Taken.insert(Product.Name).second)
      Product.Name +=
          "-" + path::extension(Item.Main->From.Path).substr(1).str();
}

} // namespace

std::optional<Diagnostic> checkPaths(const UnitResult &Unit,
                                     llvm::StringRef TargetName,
                                     llvm::StringRef Root) {
  const BuildSource Source = describeSource(Unit, TargetName, Root,
                                            relativePath(Unit.From.Path, Root));
  static const llvm::Regex Unbuildable(
      R"([[:cntrl:];"\|%]|\$[({<]|^~|^.:|\[[^]]*$)");
  // Kernels are embedded by a custom command, which is stricter.
  static const llvm::Regex Unembeddable("[#<>]");
  static const llvm::Regex Unsearchable(R"([;"\]|\$[(<])");
  llvm::SmallVector<llvm::StringRef, 1> Found;
  if (!Unbuildable.match(Source.Path, &Found) &&
      !Unembeddable.match(Source.Kernels, &Found) &&
      llvm::none_of(Source.Flags.IncludeDirs, [&](llvm::StringRef Folder) {
        return Unsearchable.match(Folder, &Found);
      }))
    return std::nullopt;
  std::string Shown;
  llvm::raw_string_ostream Out(Shown);
  Out.write_escaped(Found.front().take_front(2));
  return Diagnostic{.Id = id::UnbuildableName,
                    .Message =
                        "CMake cannot build with '" + Shown +
                        "' in the path of this file or of an include folder",
                    .Hint = "Rename the file or the folder"};
}

BuildPlan planBuild(const std::vector<Program> &All, llvm::StringRef TargetName,
                    llvm::StringRef Root,
                    const std::map<std::string, std::string> &OutputNames) {
  BuildPlan Plan;
  std::set<const UnitResult *> Described;
  for (const Program &Item : All) {
    BuildProduct &Product = Plan.Products.emplace_back();
    Product.IsExecutable = Item.Main != nullptr;
    for (const UnitResult *Unit : Item.Members) {
      const std::string &Name = OutputNames.at(Unit->From.Path);
      Product.Sources.push_back(Name);
      Product.UsesOpenMP |= Unit->HasOpenMP || Unit->From.Flags.OpenMP;
      Product.SharesDeviceCode |= llvm::any_of(
          Unit->Uses, [](const Symbol &Use) { return Use.OnDevice; });
      for (const std::string &Flag : Unit->From.Flags.LinkFlags)
        if (!llvm::is_contained(Product.LinkFlags, Flag))
          Product.LinkFlags.push_back(Flag);
      const Emission &Emitted = Unit->Emissions.find(TargetName)->second;
      Product.Links.insert(Emitted.Links.begin(), Emitted.Links.end());
      if (Described.insert(Unit).second)
        Plan.Sources.push_back(describeSource(*Unit, TargetName, Root, Name));
    }
  }
  nameProducts(All, Root, Plan.Products);
  return Plan;
}

} // namespace decuda

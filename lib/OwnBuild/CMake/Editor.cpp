#include "Editor.h"

#include "Names.h"
#include "Rules.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Path.h"

#include <deque>

namespace decuda::cmake {
namespace {
namespace path = llvm::sys::path;

bool isListsFile(llvm::StringRef FileName) {
  return FileName == "CMakeLists.txt";
}

/// How the paths end of the files that a command reads as CMake.
std::vector<std::string> includedTails(const Command &Item) {
  llvm::StringRef Name = Item.at(0);
  if (Item.Name == "find_package" && !isCudaPackage(Name))
    return {("/Find" + Name + ".cmake").str()};
  const bool IsTemplate =
      Item.is({"configure_file", "configure_package_config_file"}) &&
      (Name.ends_with(".cmake.in") || Item.at(1).ends_with(".cmake"));
  if ((Item.Name != "include" && !IsTemplate) || Name.starts_with("FindCUDA"))
    return {};
  Name = Name.substr(Name.rfind('}') + 1);
  Name = Name.substr(Name.rfind("./") + 1).ltrim('/');
  return {("/" + Name).str(), ("/" + Name + ".cmake").str()};
}

std::vector<std::string> includesOf(const BuildFile &File,
                                    const FileNames &Files) {
  std::vector<std::string> Found;
  for (const Command &Item : parseScript(File.Text).Commands)
    for (const std::string &Tail : includedTails(Item))
      for (const std::string &Name : Files)
        // A name that a variable starts could be any file's.
        if (!Tail.starts_with("/.") &&
            (Name.ends_with(Tail) || Name == Tail.substr(1)))
          Found.push_back(Name);
  return Found;
}

class ProjectEditor {
public:
  ProjectEditor(const OwnBuildJob &Job, llvm::ArrayRef<BuildFile> Files)
      : Job(Job), Files(Files),
        Scripts(llvm::map_to_vector(
            Files,
            [](const BuildFile &File) { return parseScript(File.Text); })),
        Project(Scripts), Drafts(Files.size()) {}

  std::vector<BuildFileChanges> run() {
    for (size_t Index = 0; Index < Files.size(); ++Index)
      if (!Scripts[Index].Unfinished)
        draftFile(Index);
    includeAtTop();
    std::vector<BuildFileChanges> All;
    for (const auto [File, Own] : llvm::zip(Scripts, Drafts))
      All.push_back(changesOf(File, Own));
    return All;
  }

private:
  using FileDrafts = std::deque<Draft>;

  static const Command *projectOf(const Script &File) {
    const auto Found = llvm::find_if(File.Commands, [](const Command &Item) {
      return Item.Name == "project";
    });
    return Found == File.Commands.end() ? nullptr : &*Found;
  }

  /// The outermost file with a project whose folder holds Name.
  std::optional<size_t> topAbove(llvm::StringRef Name) const {
    std::optional<size_t> Top;
    for (const auto [Index, File] : llvm::enumerate(Files))
      if (isListsFile(path::filename(File.Name)) && projectOf(Scripts[Index]) &&
          isWithin("/" + Name.str(),
                   "/" + path::parent_path(File.Name).str()) &&
          (!Top || File.Name.size() < Files[*Top].Name.size()))
        Top = Index;
    return Top;
  }

  std::string includeLine(const BuildFile &File, const Command &Item) const {
    std::string Anchor = isListsFile(path::filename(File.Name))
                             ? ""
                             : "${CMAKE_CURRENT_LIST_DIR}/";
    llvm::StringRef From = File.Name;
    if (const std::optional<size_t> Top = topAbove(File.Name);
        Top && Item.IsCalled) {
      const llvm::StringRef Name = projectOf(Scripts[*Top])->at(0);
      if (llvm::count_if(Scripts, projectOf) == 1)
        Anchor = "${PROJECT_SOURCE_DIR}/";
      else if (matchesWholly("[-A-Za-z0-9_.+]+", Name))
        Anchor = "${" + Name.str() + "_SOURCE_DIR}/";
      else
        Anchor = "${CMAKE_SOURCE_DIR}/";
      From = Files[*Top].Name;
    }
    const std::string Way = relativePath("/" + IncludedName.str(),
                                         "/" + path::parent_path(From).str());
    return Anchor.empty() ? "include(" + Way + ")"
                          : "include(\"" + Anchor + Way + "\")";
  }

  void draftFile(size_t Index) {
    const Context In{Job, Project, Files[Index]};
    // A later include in the same file would add nothing.
    bool IsIncluded = false;
    for (const Command &Item : Scripts[Index].Commands) {
      Draft &Change = Drafts[Index].emplace_back(Item, In.File.Text);
      const bool WasThere =
          Item.Name == "include" && Item.at(0).ends_with(IncludedName);
      const bool Needs =
          migrateSetup(Change, In) && !In.File.Name.ends_with(".in");
      if (Needs && Change.isRemoved() && !IsIncluded)
        Change.become(includeLine(In.File, Item));
      else if (Needs && !Change.isRemoved())
        Change.follow(includeLine(In.File, Item));
      IsIncluded |=
          (Needs || WasThere) && Item.Depth == 0 && hasSeenProject(Index, Item);
      HasInclude |= Needs || WasThere;
      for (const auto Rule : {migrateFindCudaMacro, migrateProperties,
                              migrateLists, migrateNames, checkRest})
        if (!Change.isReplacedWhole())
          Rule(Change, In);
    }
    removeEmptiedBlocks(Drafts[Index]);
  }

  /// Before that, the included file cannot enable C++.
  bool hasSeenProject(size_t Index, const Command &Item) const {
    const Command *Start = projectOf(Scripts[Index]);
    return !Start || Start <= &Item;
  }

  static void removeEmptiedBlocks(FileDrafts &All) {
    std::vector<size_t> Open;
    for (const auto [Index, Change] : llvm::enumerate(All)) {
      if (Change.Item.opensBlock())
        Open.push_back(Index);
      if (!Change.Item.closesBlock() || Open.empty())
        continue;
      const auto Block =
          llvm::make_range(All.begin() + static_cast<ptrdiff_t>(Open.back()),
                           All.begin() + static_cast<ptrdiff_t>(Index) + 1);
      Open.pop_back();
      const auto Body = llvm::drop_end(llvm::drop_begin(Block));
      if (Change.Item.is({"endif", "endforeach"}) &&
          llvm::any_of(Body,
                       [](const Draft &Inner) { return Inner.isRemoved(); }) &&
          llvm::all_of(Body, [](const Draft &Inner) {
            return Inner.isRemoved() || Inner.Item.is({"else", "elseif"});
          }))
        for (Draft &Inner : Block)
          Inner.remove();
    }
  }

  /// For a build that links CUDA's libraries without asking CMake for them.
  void includeAtTop() {
    if (HasInclude)
      return;
    for (const auto [File, Own] : llvm::zip(Files, Drafts))
      if (const std::optional<size_t> Top = topAbove(File.Name);
          Top && llvm::any_of(Own, [](const Draft &Change) {
            return !Change.edits().empty();
          }))
        for (Draft &Change : Drafts[*Top])
          if (Change.Item.Name == "project")
            Change.follow(includeLine(Files[*Top], Change.Item));
  }

  static BuildFileChanges changesOf(const Script &File, const FileDrafts &Own) {
    BuildFileChanges Changes{.Unbroken = File.Strings};
    if (File.Unfinished)
      Changes.Diagnostics.push_back(
          {.Id = id::BuildFile,
           .Offset = *File.Unfinished,
           .Message = "this does not end, so the file is left as it is",
           .Hint =
               "Close its parenthesis, string or bracket, and migrate again"});
    for (const Draft &Change : Own) {
      llvm::append_range(Changes.Edits, Change.edits());
      llvm::append_range(Changes.Diagnostics, Change.Notes);
      if (!Change.isRemoved())
        llvm::append_range(Changes.Diagnostics, Change.Warnings);
    }
    return Changes;
  }

  const OwnBuildJob &Job;
  llvm::ArrayRef<BuildFile> Files;
  llvm::SmallVector<Script, 0> Scripts;
  Survey Project;
  std::vector<FileDrafts> Drafts;
  bool HasInclude = false;
};

} // namespace

const BuildEditor &editor() {
  static constexpr BuildEditor Editor{
      .IsEntry = isListsFile,
      .IsPart =
          [](llvm::StringRef FileName) {
            return FileName.ends_with(".cmake") &&
                   !FileName.starts_with("Find");
          },
      .Includes = includesOf,
      .Migrate =
          [](const OwnBuildJob &Job, llvm::ArrayRef<BuildFile> Chosen) {
            return ProjectEditor(Job, Chosen).run();
          },
      .WriteIncluded = writeIncluded,
      .Nests = true};
  return Editor;
}

} // namespace decuda::cmake

#include "Make.h"

#include "Names.h"
#include "Rewrite.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace decuda::make {
namespace {
namespace path = llvm::sys::path;

bool isEntry(llvm::StringRef Name) {
  return Name == "Makefile" || Name == "makefile" || Name == "GNUmakefile";
}

/// A file for `make -f` counts as one too.
bool isPart(llvm::StringRef Name) {
  return hasMatch("\\.(mk|make|mak)$|^[Mm]akefile[-._]|\\.[Mm]akefile$",
                  Name) &&
         !hasMatch("\\.(in|am|cmake|orig|original|bak|old|md|txt)$|~$", Name);
}

Makefile readMakefile(const BuildFile &File) {
  return {File.Name, File.Text, readStatements(File.Text)};
}

/// The files that Pattern names from the nearest folder where it names any.
/// make starts from its working folder, which is Folder or one above it.
std::vector<std::string> findIncluded(llvm::StringRef Pattern,
                                      llvm::StringRef Folder,
                                      const FileNames &Files) {
  // What only make can tell is most often the way to such a folder.
  if (const size_t Last = Pattern.rfind("*/"); Last != llvm::StringRef::npos)
    Pattern = Pattern.substr(Last + 2);
  Pattern = Pattern.ltrim('*');
  if (Pattern.empty() || Pattern.starts_with("/") || Pattern == ".d")
    return {};
  for (;; Folder = path::parent_path(Folder)) {
    const std::string Wanted =
        absolutePath(Pattern, ("/" + Folder).str()).substr(1);
    if (Files.contains(Wanted))
      return {Wanted};
    std::vector<std::string> Found;
    if (const auto Glob =
            llvm::expectedToOptional(llvm::GlobPattern::create(Wanted));
        Glob && Pattern.contains('*') && !Pattern.ends_with(".d"))
      llvm::copy_if(Files, std::back_inserter(Found),
                    [&](llvm::StringRef Name) { return Glob->match(Name); });
    if (!Found.empty() || Folder.empty())
      return Found;
  }
}

std::vector<std::string> includedBy(const BuildFile &File,
                                    const FileNames &Files) {
  const Makefile Read = readMakefile(File);
  Variables Own(&Read);
  std::vector<std::string> Found;
  for (const Statement &Item : Read.Statements)
    if (Item.Is == Statement::Include)
      for (const std::string &Pattern : Own.wordsOf(File.Text, Item.Body))
        llvm::append_range(
            Found, findIncluded(Pattern, path::parent_path(File.Name), Files));
  return Found;
}

/// For each file, its own index and those of all that it leads make to read.
std::vector<std::set<size_t>> reachOfEach(llvm::ArrayRef<BuildFile> Chosen) {
  FileNames Names;
  llvm::StringMap<size_t> Indices;
  for (const auto [Index, File] : llvm::enumerate(Chosen)) {
    Names.insert(File.Name);
    Indices[File.Name] = Index;
  }
  std::vector<std::vector<std::string>> Direct;
  for (const BuildFile &File : Chosen)
    Direct.push_back(includedBy(File, Names));
  // The makes that it runs get its variables, much as if it included their
  // files.
  for (const auto [File, Next] : llvm::zip_equal(Chosen, Direct))
    if (llvm::Regex("^ *(export|\\.EXPORT_ALL_VARIABLES)", llvm::Regex::Newline)
            .match(File.Text))
      llvm::copy_if(Names, std::back_inserter(Next), [&](llvm::StringRef Name) {
        return isEntry(path::filename(Name)) &&
               isWithin(("/" + Name).str(),
                        "/" + path::parent_path(File.Name).str());
      });
  std::vector<std::set<size_t>> Reach(Chosen.size());
  for (const auto [Index, Reached] : llvm::enumerate(Reach))
    for (llvm::SmallVector<size_t> Open = {Index}; !Open.empty();)
      if (const size_t Next = Open.pop_back_val(); Reached.insert(Next).second)
        for (const std::string &Name : Direct[Next])
          Open.push_back(Indices[Name]);
  return Reach;
}

/// After the comments that open the file, but before those on its first line.
unsigned placeForInclude(const Makefile &File) {
  const unsigned Start = contentStart(File.Text);
  const unsigned First = File.Statements.front().Line;
  for (unsigned At = First; At > Start;) {
    const unsigned Previous = std::max(lineStart(File.Text, At - 1), Start);
    if (File.Text.slice(Previous, At).trim().empty())
      return At;
    At = Previous;
  }
  return First;
}

void addInclude(const Makefile &File, BuildFileChanges &Changes) {
  const bool UsesIt = llvm::any_of(Changes.Edits, [](const Edit &Item) {
    const auto *New = std::get_if<std::string>(&Item.Pieces.front());
    return New && llvm::StringRef(*New).contains("$(DECUDA_");
  });
  // The rules that make has built in need it too.
  const bool Starts = isEntry(path::filename(File.Name));
  if (File.Text.contains(IncludedName) || Changes.Edits.empty() ||
      (!UsesIt && !Starts))
    return;
  const llvm::StringRef LineEnd = File.Text.detectEOL();
  const std::string Line =
      "include $(dir $(lastword $(MAKEFILE_LIST)))" +
      relativePath(("/" + IncludedName).str(),
                   "/" + path::parent_path(File.Name).str());
  Changes.Edits.push_back(Edit::wrap(
      {placeForInclude(File), static_cast<unsigned>(File.Text.size())},
      (Line + LineEnd).str(), ""));
}

/// Whether it is a Makefile_old or the like, which nothing names, beside the
/// Makefile that builds for the GPU.
bool isSpare(llvm::StringRef Name, llvm::ArrayRef<BuildFile> Chosen,
             llvm::ArrayRef<BuildFileChanges> Changes) {
  const llvm::StringRef Own = path::filename(Name);
  return hasMatch("^[Mm]akefile[-._]|\\.[Mm]akefile$", Own) &&
         llvm::any_of(llvm::zip_equal(Chosen, Changes), [&](const auto &Item) {
           const auto &[File, Made] = Item;
           return isEntry(path::filename(File.Name)) &&
                  path::parent_path(File.Name) == path::parent_path(Name) &&
                  (!Made.Edits.empty() ||
                   File.Text.find(IncludedName) != std::string::npos) &&
                  !hasMatch("[Mm]akefile[-._]?\\$", File.Text) &&
                  !llvm::StringRef(File.Text).contains(Own);
         });
}

/// What is wrong in a file that only `make -f` reads stops no plain build.
void quietSpareFiles(llvm::ArrayRef<BuildFile> Chosen,
                     llvm::ArrayRef<std::set<size_t>> Reach,
                     std::vector<BuildFileChanges> &All) {
  std::set<size_t> OfSpares, InUse;
  for (const auto [File, Reached] : llvm::zip_equal(Chosen, Reach))
    if (isSpare(File.Name, Chosen, All))
      OfSpares.insert(Reached.begin(), Reached.end());
  for (const auto [Index, Reached] : llvm::enumerate(Reach))
    if (!OfSpares.contains(Index) ||
        isEntry(path::filename(Chosen[Index].Name)))
      InUse.insert(Reached.begin(), Reached.end());
  for (const auto [Index, Changes] : llvm::enumerate(All))
    if (!InUse.contains(Index))
      for (Diagnostic &Item : Changes.Diagnostics) {
        Item.Level = Severity::Note;
        Item.Message += "; only 'make -f' reads this file";
      }
}

std::vector<BuildFileChanges> migrate(const OwnBuildJob &Job,
                                      llvm::ArrayRef<BuildFile> Chosen) {
  std::vector<Makefile> Files;
  llvm::transform(Chosen, std::back_inserter(Files), readMakefile);
  const std::vector<std::set<size_t>> Reach = reachOfEach(Chosen);
  std::vector<BuildFileChanges> All;
  for (const auto [Index, File] : llvm::enumerate(Files)) {
    std::set<const Makefile *> Together;
    for (const std::set<size_t> &Reached : Reach)
      if (Reached.contains(Index))
        for (const size_t Other : Reached)
          Together.insert(&Files[Other]);
    Variables Scope(std::vector(Together.begin(), Together.end()));
    addInclude(File, All.emplace_back(rewriteMakefile(Job, File, Scope)));
  }
  quietSpareFiles(Chosen, Reach, All);
  return All;
}

} // namespace

const BuildEditor &editor() {
  static const BuildEditor Editor{.IsEntry = isEntry,
                                  .IsPart = isPart,
                                  .Includes = includedBy,
                                  .Migrate = migrate,
                                  .WriteIncluded = writeIncluded};
  return Editor;
}

} // namespace decuda::make

// The migrate command: from inputs to a delivered result.

#include "Deliver.h"
#include "InPlace.h"
#include "Inputs.h"
#include "Migrated.h"
#include "NamedFiles.h"
#include "ProjectBuild.h"
#include "Relocation.h"
#include "Reports.h"
#include "Schedule.h"
#include "decuda/Link/Programs.h"
#include "decuda/OwnBuild/OwnBuild.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

#include <malloc.h>

namespace decuda {
namespace {

/// The named inputs, and those of earlier runs whose files have changed. What
/// stays in Results is no part of this run, and the rest goes to Earlier.
std::vector<Task> planTasks(const std::vector<Input> &Named,
                            const std::vector<const Target *> &Targets,
                            std::deque<UnitResult> &Results,
                            EarlierResults &Earlier) {
  std::map<std::string, Task> ByPath;
  for (const Input &From : Named)
    ByPath[From.Path] = {From, Targets};
  for (UnitResult &Unit : std::exchange(Results, {})) {
    const std::string &Path = Unit.From.Path;
    if (!ByPath.contains(Path) && !Unit.Failed && Earlier.hasSameText(Unit)) {
      Results.push_back(std::move(Unit));
      continue;
    }
    if (!ByPath.contains(Path) && !llvm::sys::fs::exists(Path))
      continue;
    Task &Work = ByPath.try_emplace(Path, Task{Unit.From, {}}).first->second;
    for (const auto &[Name, Emitted] : Unit.Emissions)
      if (const Target *For = findTarget(Name);
          For && !llvm::is_contained(Work.Targets, For))
        Work.Targets.push_back(For);
    Earlier.offer(std::move(Unit));
  }
  const auto Tasks = llvm::make_second_range(ByPath);
  return {Tasks.begin(), Tasks.end()};
}

llvm::Error checkRoot(const Options &Request, llvm::StringRef Root,
                      llvm::StringRef Path) {
  if (Root.empty() || isWithin(Path, Root))
    return llvm::Error::success();
  return wrongCall(
      "'" + displayPath(Path) + "' is outside " +
      (Request.Root.empty()
           ? "the root of '" + Request.outputFolder() + "', which is '"
           : "the root '") +
      Root + "'; name a folder that holds both with --root");
}

/// Holds Folder and the units' files, as far as they lie within Limit.
std::string defaultRoot(std::string Folder, const Units &All,
                        llvm::StringRef Limit) {
  if (!isWithin(Folder, Limit))
    Folder = Limit;
  for (const UnitResult *Unit : All)
    for (const auto &[Path, Facts] : Unit->Files)
      if (isWithin(Path, Limit))
        Folder = commonFolder(Folder, llvm::sys::path::parent_path(Path));
  return Folder;
}

/// The part of the report that this call asked for, which is what is printed
/// and what sets the exit status.
Report askedFor(Report Whole, const Options &Request,
                const std::set<std::string> &Paths, const Units &All) {
  std::set<std::string> Reached = Paths;
  for (const UnitResult *Unit : All)
    if (Paths.contains(Unit->From.Path))
      for (const auto &[Path, Facts] : Unit->Files)
        Reached.insert(Path);
  const std::vector<const Target *> Chosen = Request.chosenTargets();
  std::erase_if(Whole.Files,
                [&](auto &File) { return !Reached.contains(File.first); });
  std::erase_if(Whole.Programs, [&](const auto &Program) {
    return llvm::set_intersection(Program.second, Reached).empty();
  });
  for (auto &[Path, File] : Whole.Files)
    std::erase_if(File.Targets, [&](const auto &Outcome) {
      return !llvm::is_contained(Chosen, findTarget(Outcome.first));
    });
  return Whole;
}

int exitStatus(const Report &Result, bool Strict) {
  for (const auto &[Path, File] : Result.Files)
    for (const auto &[Name, Outcome] : File.Targets)
      if (Outcome.State >= (Strict ? Status::NeedsWork : Status::Failed))
        return 1;
  return 0;
}

class Migration {
public:
  Migration(const Options &Request, Console Streams)
      : Request(Request), Streams(Streams), Chosen(Request.chosenTargets()) {}

  llvm::Expected<int> run() {
    if (llvm::Error Failure = prepare())
      return Failure;
    if (Named.Files.empty())
      return 0;
    std::deque<UnitResult> &Results = Folder.Memory.Results;
    EarlierResults Earlier(Shared.Settings);
    std::vector<Task> Tasks = planTasks(Named.Files, Chosen, Results, Earlier);
    Shared.Precompiled.expect(Tasks.size() - Earlier.size());
    runTasks(std::move(Tasks), Shared, Request.Jobs, std::move(Earlier),
             Results, {Streams.Errors, Request.ListProgress});
    Shared.Precompiled.clear();
    // The link runs on this thread, which cannot use what the workers freed.
    malloc_trim(0);
    for (const UnitResult &Unit : Results)
      All.push_back(&Unit);
    All = selectUnits(std::move(All));
    if (Folder.Memory.Root.empty())
      Folder.Memory.Root = chooseRoot();
    if (Request.OwnBuild && !hasOwnBuild(Folder.Memory.Root))
      return wrongCall("--own-build found no CMakeLists.txt or Makefile in '" +
                       Folder.Memory.Root +
                       "'; name the folder that has one with --root");
    if (llvm::Error Failure = checkNamedFiles(Request, All))
      return Failure;
    if (llvm::Error Failure = linkTargets())
      return Failure;
    if (llvm::Error Failure = deliver())
      return Failure;

    std::set<std::string> Asked = namedPaths();
    for (const auto &[Target, Tree] : Trees)
      for (const auto &[Name, File] : Tree)
        if (File.IsBuildFile)
          Asked.insert(File.Source);
    const Report Shown = askedFor(std::move(Result), Request, Asked, All);
    printDiagnostics(Streams.Errors, Shown, Request.Verbose);
    if (!Request.Sarif.empty())
      if (llvm::Error Failure =
              writeNamedFile(Request.Sarif, reportSarif(Shown), Streams))
        return Failure;
    llvm::raw_ostream &Summary = Request.Mode == Delivery::Diff ||
                                         Request.Sarif == "-" ||
                                         Request.ExportFixes == "-"
                                     ? Streams.Errors
                                     : Streams.Out;
    printSummary(Summary, Shown,
                 {.IsWhole = Request.Verbose,
                  .IsAssessment = Request.Mode == Delivery::DryRun});
    if (Request.Mode == Delivery::Folder)
      Summary << "The output, report.html and migration-report.json are in "
              << displayPath(Folder.Path) << '\n';
    return exitStatus(Shown, Request.Strict);
  }

private:
  /// Whether the result takes the sources' place, now or through a patch.
  bool editsSources() const {
    return Request.Mode == Delivery::InPlace ||
           (Request.Mode == Delivery::Diff && Chosen.size() == 1 &&
            Chosen.front()->EditsSources);
  }

  bool keepsOwnBuild() const {
    return editsSources() || Folder.Memory.OwnBuild;
  }

  std::string chooseRoot() const {
    const std::string Root =
        defaultRoot(Named.Folder, All, editsSources() ? Named.Project : "/");
    // A build may start above its sources.
    return keepsOwnBuild() ? folderOfBuild(Root, Named.Project) : Root;
  }

  std::set<std::string> namedPaths() const {
    std::set<std::string> Paths;
    for (const Input &From : Named.Files)
      Paths.insert(From.Path);
    return Paths;
  }

  void passOverMigrated() {
    std::erase_if(Named.Files, [&](const Input &From) {
      if (migratedTo(From.Path) != Chosen.front())
        return false;
      llvm::WithColor::note(Streams.Errors, "decuda-clang")
          << "'" << displayPath(From.Path) << "' has been migrated to "
          << Chosen.front()->Title << " already, and is left as it is\n";
      return true;
    });
  }

  llvm::Error checkInputs(llvm::StringRef Root) const {
    for (const Input &From : Named.Files)
      if (llvm::Error Failure = checkRoot(Request, Root, From.Path))
        return Failure;
    return llvm::Error::success();
  }

  llvm::Error prepare() {
    if (Chosen.size() > 1 && Request.Mode == Delivery::InPlace)
      return wrongCall("--in-place needs one target; name it with --target");
    if (!Chosen.front()->EditsSources && Request.Mode == Delivery::InPlace)
      return wrongCall("--in-place cannot turn C++ files into Rust; name a "
                       "folder for the crate with -o");
    if (Chosen.size() > 1 && !Request.ExportFixes.empty())
      return wrongCall(
          "--export-fixes needs one target; name it with --target");
    if (Request.OwnBuild && Request.Mode == Delivery::Diff && !editsSources())
      return wrongCall(
          "--diff with --own-build needs one target other than rust");
    if (Request.Sarif == "-" && Request.Mode == Delivery::Diff)
      return wrongCall("--diff prints to stdout; name a file for --sarif");
    if (llvm::Error Failure = checkNamedFiles(Request))
      return Failure;
    if (llvm::Error Failure = findInputs(Request).moveInto(Named))
      return Failure;
    for (const std::string &Pattern : Named.IdlePatterns)
      llvm::WithColor::warning(Streams.Errors, "decuda-clang")
          << "--exclude '" << Pattern
          << "' matches no input; for a part of a name, put * around it\n";
    if (llvm::Error Failure = Shared.configure(Request))
      return Failure;
    const std::string Root =
        Request.Root.empty() ? "" : absolutePath(Request.Root);
    if (llvm::Error Failure = checkInputs(Root))
      return Failure;
    if (Request.Mode == Delivery::Folder) {
      if (llvm::Error Failure =
              OutputFolder::openToWrite(Request.outputFolder())
                  .moveInto(Folder))
        return Failure;
      loadConditions(Folder);
      followProject(Folder, Named.Files.front().Path);
    }
    if (editsSources())
      passOverMigrated();

    State &Memory = Folder.Memory;
    std::erase_if(Memory.Results, [&](const UnitResult &Unit) {
      return isExcluded(Request, Unit.From.Path, Named.Project);
    });
    Memory.OwnBuild |= Request.OwnBuild;
    if (!Root.empty())
      Memory.Root = Root;
    if (llvm::Error Failure = checkInputs(Memory.Root))
      return Failure;
    for (const UnitResult &Unit : Memory.Results)
      if (llvm::Error Failure = checkRoot(Request, Memory.Root, Unit.From.Path))
        return Failure;
    return llvm::Error::success();
  }

  llvm::Error linkTargets() {
    if (llvm::Error Failure =
            describeFiles(All, Folder.Memory.Root).moveInto(Result))
      return Failure;
    const OriginalText OnDisk(Result);
    const LinkOptions How{.InPlace = editsSources(),
                          .OwnBuild = keepsOwnBuild(),
                          .Banner = Request.Banner,
                          .Format = Request.Format};
    for (const Target &For : targets())
      if (Request.Mode == Delivery::Folder || llvm::is_contained(Chosen, &For))
        if (llvm::Error Failure =
                For.Link({For, All, How, Result, &Plans[For.Name.str()]})
                    .moveInto(Trees[For.Name.str()]))
          return Failure;
    for (auto &[Name, Tree] : Trees)
      OnDisk.restore(Tree);
    OnDisk.restore(Result);
    return llvm::Error::success();
  }

  llvm::Error deliver() {
    OutputTree &First = Trees[Chosen.front()->Name.str()];
    if (editsSources()) {
      holdBack(Request, All, Request.Root.empty() ? Named.Project : Result.Root,
               First, Result);
      addProjectBuild(*Chosen.front(), Plans[Chosen.front()->Name.str()], "",
                      First, Result);
    } else if (keepsOwnBuild()) {
      for (auto &[Name, Tree] : Trees)
        addProjectBuild(*findTarget(Name), Plans[Name], Name + "/", Tree,
                        Result);
    }
    if (Request.Mode == Delivery::Folder) {
      if (llvm::Error Failure =
              writeTrees(Trees, Request, namedPaths(), Folder, Result, Streams))
        return Failure;
      saveConditions(Folder);
    }
    spreadStatus(All, Result);
    listPrograms(All, Result);
    if (editsSources()) {
      if (llvm::Error Failure = deliverInPlace(First, Request, Result, Streams))
        return Failure;
    } else if (Request.Mode == Delivery::Diff) {
      printNewFolders(Trees, Request, Streams.Out);
    }
    if (Request.Mode == Delivery::Folder ||
        (Request.Mode == Delivery::InPlace && Request.Output))
      if (llvm::Error Failure =
              writeReports(Result, Trees, Request, Folder, Streams))
        return Failure;
    return Request.ExportFixes.empty()
               ? llvm::Error::success()
               : writeNamedFile(Request.ExportFixes, fixesOf(First), Streams);
  }

  const Options &Request;
  Console Streams;
  std::vector<const Target *> Chosen;
  InputSet Named;
  Session Shared;
  OutputFolder Folder;
  Units All;
  Report Result;
  OutputTrees Trees;
  std::map<std::string, BuildPlan> Plans;
};

} // namespace

llvm::Expected<int> migrate(const Options &Request, Console Streams) {
  return Migration(Request, Streams).run();
}

} // namespace decuda

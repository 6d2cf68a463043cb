#include "Deliver.h"

#include "ProjectBuild.h"
#include "decuda/Edit/Apply.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

namespace decuda {
namespace {
namespace path = llvm::sys::path;

/// Flat, as clang-apply-replacements passes over folders that start with a dot.
std::string fixesName(const std::string &Target, const std::string &Name) {
  return llvm::formatv("fixes/{0}/{1}-{2}.yaml", Target,
                       path::filename(Name).ltrim('.').take_front(200),
                       contentHash(Name).substr(0, 8));
}

void printEdited(llvm::raw_ostream &Errors, const llvm::Twine &Message,
                 llvm::StringRef Hint) {
  llvm::WithColor::warning(Errors, "decuda-clang")
      << Message << " [" << id::OutputEdited << "]\n  hint: " << Hint << '\n';
}

/// The sources whose output --force may overwrite. The empty path stands for
/// build files and support code, which serve every input.
std::set<std::string> forcedSources(const Options &Request,
                                    const std::string &TargetName,
                                    const std::set<std::string> &Named,
                                    const State &Memory) {
  if (!Request.Force ||
      !llvm::is_contained(Request.chosenTargets(), findTarget(TargetName)))
    return {};
  std::set<std::string> Forced = {""};
  std::set<std::string> Others;
  for (const UnitResult &Unit : Memory.Results) {
    if (!Unit.Emissions.contains(TargetName))
      continue;
    const bool IsNamed = Named.contains(Unit.From.Path);
    for (const auto &[Path, Facts] : Unit.Files)
      (IsNamed || Named.contains(Path) ? Forced : Others).insert(Path);
    if (!IsNamed)
      Others.insert("");
  }
  llvm::set_subtract(Forced, Others);
  return Forced;
}

void reportConflict(const std::string &TargetName, const std::string &Output,
                    const std::string &Owner, Report &Result, Console Streams) {
  const Diagnostic Problem{
      .Id = id::OutputEdited,
      .Message = "your edits to '" + Output +
                 "' conflict with the new output, so it is kept as it is",
      .Hint = "Take what it lacks from '" + conflictName(Output) +
              "' and remove that file, or overwrite your edits with --force",
      .IsEcho = true};
  // The file's source may not be among those that this call prints.
  printEdited(Streams.Errors, Problem.Message, Problem.Hint);
  for (auto &[Path, File] : Result.Files)
    if (const auto Outcome = File.Targets.find(TargetName);
        Outcome != File.Targets.end() &&
        (Owner.empty() ? Outcome->second.State != Status::Failed
                       : Path == Owner))
      Outcome->second.add(Problem);
}

} // namespace

void warnKept(llvm::raw_ostream &Errors, llvm::StringRef Name,
              llvm::StringRef Hint) {
  printEdited(Errors, "'" + Name + "' has been edited, and is kept as it is",
              Hint);
}

llvm::Error writeTrees(const OutputTrees &Trees, const Options &Request,
                       const std::set<std::string> &Named, OutputFolder &Folder,
                       Report &Result, Console Streams) {
  for (const auto &[Target, Tree] : Trees)
    for (const auto &[Name, File] : Tree)
      if (const std::string Path =
              joinPath(Folder.Path, joinPath(Target, Name));
          Result.Files.contains(Path))
        return wrongCall("the output would overwrite the input '" +
                         displayPath(Path) + "'; name another folder with -o");

  for (const auto &[Target, Tree] : Trees) {
    const std::set<std::string> Forced =
        forcedSources(Request, Target, Named, Folder.Memory);
    for (const auto &[Name, File] : Tree) {
      const std::string Output = joinPath(Target, Name);
      if (!File.Replacements.empty())
        Folder.overwrite(fixesName(Target, Name),
                         replacementsYaml({{File.Source, File.Replacements}}));
      const OutputFolder::Outcome Done =
          Folder.update(Output, File.Text, Forced.contains(File.owner()));
      if (Done == OutputFolder::Outcome::Conflicting)
        reportConflict(Target, Output, File.owner(), Result, Streams);
      else if (Done == OutputFolder::Outcome::Merged && !File.owner().empty())
        Result.Files[File.owner()].Targets[Target].add(
            {.Id = id::OutputMerged,
             .Level = Severity::Note,
             .Message = "'" + Output + "' has your edits too",
             .Hint = "Pass --force to overwrite them"});
    }
    if (Folder.Memory.OwnBuild && !Tree.empty() &&
        findTarget(Target)->EditsSources)
      for (const std::string &Name :
           copyOtherFiles(Target, Tree, Forced.contains(""), Folder))
        warnKept(Streams.Errors, Name);
  }
  llvm::Expected<std::vector<std::string>> Edited = Folder.commit();
  if (!Edited)
    return Edited.takeError();
  for (const std::string &Name : *Edited)
    warnKept(Streams.Errors, Name,
             "No input gives it any more; remove it if you do not need it");
  return llvm::Error::success();
}

void printNewFolders(const OutputTrees &Trees, const Options &Request,
                     llvm::raw_ostream &Out) {
  const std::string Folder =
      path::filename(absolutePath(Request.outputFolder())).str();
  for (const auto &[Target, Tree] : Trees)
    for (const auto &[Name, File] : Tree)
      Out << newFileDiff(joinPath(joinPath(Folder, Target), Name), File.Text);
}

std::string fixesOf(const OutputTree &Tree) {
  std::vector<FileReplacements> Edited;
  for (const auto &[Name, Output] : Tree)
    if (!Output.Replacements.empty())
      Edited.push_back({Output.Source, Output.Replacements});
  return replacementsYaml(Edited);
}

} // namespace decuda

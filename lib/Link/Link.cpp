#include "decuda/Link/Link.h"

#include "Conclusions.h"
#include "Insertions.h"
#include "KernelFiles.h"
#include "PortableFiles.h"
#include "SupportCode.h"
#include "decuda/Edit/Apply.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Link/BuildPlan.h"
#include "decuda/Link/Selection.h"
#include "decuda/Report/Review.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/CMake.h"
#include "decuda/Targets/CSources.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {
namespace path = llvm::sys::path;

bool isCudaFile(llvm::StringRef Path) {
  return languageOfPath(Path) == Language::Cuda;
}

bool isNormalized(llvm::StringRef Path) {
  return !NormalizedText(llvm::expectedToOptional(readFile(Path)).value_or(""))
              .places()
              .empty();
}

std::set<std::string> neededBy(const Emission &Emitted) {
  std::set<std::string> Needs;
  for (const auto &[Path, Changes] : Emitted.Finished.Changes)
    for (const Change &Item : llvm::make_pointee_range(Changes))
      Needs.insert(Item.Needs.begin(), Item.Needs.end());
  return Needs;
}

class Linker {
public:
  explicit Linker(const LinkJob &Job)
      : For(Job.For), Options(Job.Options), Result(Job.Result),
        Root(Result.Root), Planned(Job.Plan) {}

  llvm::Expected<OutputTree> run(const Units &All) {
    const Selection Chosen = selectFor(For, All, Result);
    PortableFiles::ChangesByPath Changes;
    llvm::DenseSet<std::pair<const std::vector<Change> *, const Change *>>
        Taken;
    for (const UnitResult *Unit : Chosen.Parsed) {
      collect(*Unit);
      if (llvm::Error Failure = Portable.collect(*Unit))
        return Failure;
      for (const auto &[Path, Own] :
           Unit->Emissions.find(For.Name)->second.Finished.Changes) {
        std::vector<Change> &OfFile = Changes[Path];
        for (const Change &Item : llvm::make_pointee_range(Own))
          if (Taken.insert({&OfFile, &Item}).second)
            OfFile.push_back(Item);
      }
    }
    Programs Linked = findPrograms(Chosen.Compiled);
    settleConditions(All, std::move(Linked.Facts), Changes);
    // The project's own build may have files that we do not see.
    if (!Options.OwnBuild) {
      for (const UnitResult *Unit : Chosen.Compiled)
        if (auto Problem = checkPaths(*Unit, For.Name, Root))
          Linked.Problems[Unit->From.Path].push_back(std::move(*Problem));
      for (auto &[Path, Problems] : Linked.Problems)
        for (Diagnostic &Problem : Problems)
          if (Files.contains(Path) || Portable.contains(Path))
            Changes[Path].push_back({.Remark = std::move(Problem)});
    }
    Portable.settle(Changes);
    for (auto &[Path, File] : Files)
      File.Changes = std::move(Changes[Path]);
    for (auto &[Path, File] : Files)
      if (isWithin(Path, Root))
        redirectIncludes(Path, File);
    for (auto &[Path, File] : Files)
      if (isWithin(Path, Root)) {
        File.Outcome =
            reconcile(Result.Files[Path].Text, std::move(File.Changes));
        File.NeedsLinkage = File.Outcome.Needs.erase(LinkageHeader.str()) > 0;
      }
    for (auto &[Path, File] : Files)
      if (isWithin(Path, Root))
        if (llvm::Error Failure = write(Path, File))
          return Failure;
    if (!Files.empty())
      addBuild(Linked.All);
    return std::move(Tree);
  }

private:
  struct ProjectFile {
    std::vector<Change> Changes;
    std::set<ProjectInclude> Includes;
    /// The unit whose main file it is.
    const UnitResult *Unit = nullptr;
    /// The units that name it with -include.
    Units ForcedOn;
    bool IsIncluded = false;
    bool IsOnlyForCuda = true;
    /// It includes LinkageHeader itself, so that its includers need not.
    bool NeedsLinkage = false;
    Reconciled Outcome;
  };

  void collect(const UnitResult &Unit) {
    Files[Unit.From.Path].Unit = &Unit;
    for (const auto &[Path, Facts] : Unit.Files) {
      Files[Path].Includes.insert(Facts.Includes.begin(), Facts.Includes.end());
      Files[Path].IsIncluded |= Path != Unit.From.Path;
      Files[Path].IsOnlyForCuda &= Unit.Lang == Language::Cuda;
      if (llvm::any_of(
              Unit.From.Flags.ForcedIncludes, [&](llvm::StringRef Name) {
                return Path == Name || Path.ends_with(("/" + Name).str());
              }))
        Files[Path].ForcedOn.push_back(&Unit);
    }
  }

  /// Drops the changes whose facts do not hold.
  void settleConditions(const Units &All, std::set<Fact> Facts,
                        PortableFiles::ChangesByPath &Changes) const {
    Implications Conclusions;
    for (const UnitResult *Unit : All)
      if (const auto Emitted = Unit->Emissions.find(For.Name);
          Emitted != Unit->Emissions.end() && !Unit->Failed)
        for (const auto &[Claim, Premise] : Emitted->second.Facts)
          Conclusions.emplace(Premise, Claim);
    addConclusions(Conclusions, Facts);
    for (auto &[Path, Own] : Changes)
      llvm::erase_if(Own, [&](const Change &Item) {
        return !Facts.contains(Item.If) ||
               (Item.Unless && Facts.contains(Item.Unless));
      });
  }

  bool needsEdits(const std::string &Path, std::set<std::string> &Seen) {
    if (!Files.contains(Path))
      return false;
    const ProjectFile &File = Files[Path];
    return Seen.insert(Path).second && !isWithin(Path, Root) &&
           (isNormalized(Path) ||
            llvm::any_of(File.Changes,
                         [](const Change &Item) {
                           return Item.Rewrite ||
                                  (Item.Remark &&
                                   Item.Remark->Level != Severity::Note);
                         }) ||
            llvm::any_of(File.Includes, [&](const ProjectInclude &Item) {
              return needsEdits(Item.Path, Seen);
            }));
  }

  bool needsHeaders(const std::string &Path, std::set<std::string> &Seen) {
    if (!Files.contains(Path))
      return Portable.contains(Path);
    const ProjectFile &File = Files[Path];
    return Seen.insert(Path).second &&
           (!File.Outcome.Needs.empty() ||
            llvm::any_of(File.Includes, [&](const ProjectInclude &Item) {
              return needsHeaders(Item.Path, Seen);
            }));
  }

  /// Makes each include lead from the output to the header that it meant.
  void redirectIncludes(llvm::StringRef Path, ProjectFile &File) {
    const llvm::StringRef Folder = path::parent_path(Path);
    for (const ProjectInclude &Item : File.Includes) {
      if (!Files.contains(Item.Path)) {
        if (!Portable.contains(Item.Path))
          continue;
        // A unit that skips the include guesses the target's own library.
        std::erase_if(File.Changes, [&](const Change &Other) {
          return Other.Anchor && Other.Rewrite &&
                 Other.Rewrite->Range == Item.Written;
        });
        File.Changes.push_back(
            {.Rewrite = Edit::replace(
                 Item.Written, quoted(Portable.write(Item.Path), Path))});
        continue;
      }
      if (std::set<std::string> Seen; needsEdits(Item.Path, Seen))
        File.Changes.push_back(
            {.Remark = Diagnostic{
                 .Id = id::OutsideRoot,
                 .Offset = Item.Offset,
                 .Message = "'" + path::filename(Item.Path).str() +
                            "' needs edits, but lies outside the root",
                 .Hint = "Name a --root that holds it too"}});
      const llvm::StringRef Name =
          Item.Written.in(Result.Files[Path.str()].Text).trim("\"<>");
      if (Options.InPlace || (!Name.contains("..") && !path::is_absolute(Name)))
        continue;
      const std::string Wanted = isWithin(Item.Path, Root)
                                     ? relativePath(Item.Path, Folder)
                                     : Item.Path;
      if (Wanted != Name)
        File.Changes.push_back(
            {.Rewrite = Edit::replace(Item.Written, '"' + Wanted + '"')});
    }
  }

  std::string outputName(llvm::StringRef Path, const ProjectFile &File) const {
    const std::string Renamed =
        (Path.rsplit('.').first + "." + For.Name + ".cpp").str();
    const bool KeepsName = Options.OwnBuild || File.IsIncluded ||
                           !isCudaSource(Path) || Files.contains(Renamed) ||
                           Tree.contains(relativePath(Renamed, Root));
    return relativePath(KeepsName ? Path : Renamed, Root);
  }

  /// How Includer names a file of the output.
  std::string quoted(llvm::StringRef Name, llvm::StringRef Includer) const {
    return '"' +
           relativePath(joinPath(Root, Name), path::parent_path(Includer)) +
           '"';
  }

  /// What the units' files need, with the runtime first and support code last.
  std::vector<std::string> prologueOf(const Units &Served,
                                      llvm::StringRef Includer,
                                      const Prologue &Place) {
    std::set<std::string> Needs;
    for (const UnitResult *Unit : Served)
      for (const auto &[Path, Facts] : Unit->Files)
        llvm::set_union(Needs, Files[Path].Outcome.Needs);
    // The rest is for the parts of its headers that only C++ reads.
    if (const Emission &Own = Served.front()->Emissions.find(For.Name)->second;
        Served.size() == 1 && Served.front()->Lang == Language::C &&
        !Own.BecomesCxx)
      llvm::set_intersect(Needs, neededBy(Own));
    std::set<std::string> Provided = Place.Provided;
    std::set<std::string> Support;
    for (const std::string &Header : Needs)
      if (addSupportCode(For, Header, Tree, Provided))
        Support.insert(Header);
    std::vector<std::string> Headers;
    for (const std::string &Header : Needs) {
      if (Provided.contains(Header))
        continue;
      if (Support.contains(Header))
        Headers.push_back(quoted(Header, Includer));
      else if (!Portable.contains(Header))
        Headers.push_back('<' + Header + '>');
      else if (const std::string Name = Portable.write(Header);
               !Provided.contains(Name))
        Headers.push_back(quoted(Name, Includer));
    }
    llvm::sort(Headers, [&](llvm::StringRef A, llvm::StringRef B) {
      const auto Rank = [&](llvm::StringRef Header) {
        return std::tuple(Header.trim("<>") != For.RuntimeHeader,
                          Header.starts_with("\""),
                          // Its macros are for the other support code too.
                          !Header.ends_with("/last_error.h\""),
                          Header.contains("decuda/portable/"), Header);
      };
      return Rank(A) < Rank(B);
    });
    return Headers;
  }

  llvm::Error write(const std::string &Path, ProjectFile &File) {
    const std::string &Text = Result.Files[Path].Text;
    std::vector<Replacement> Sorted = std::move(File.Outcome.Replacements);
    TargetReport &Outcome = Result.Files[Path].Targets[For.Name.str()];
    Outcome.Edits = Sorted.size() + Result.Files[Path].Normalized;
    markReviewed(Text, File.Outcome.Diagnostics);
    for (const Diagnostic &Item : File.Outcome.Diagnostics)
      Outcome.add(Item);

    Insertions Lines{.Diagnostics = File.Outcome.Diagnostics};
    const KernelFile *Kernels = nullptr;
    if (File.Unit) {
      const Emission &Emitted = File.Unit->Emissions.find(For.Name)->second;
      Lines.Place = Emitted.Includes;
      Lines.Includes = prologueOf({File.Unit}, Path, Lines.Place);
      Lines.MayBeC = Emitted.BecomesCxx && !Lines.Includes.empty();
      Kernels = Emitted.Kernels ? &*Emitted.Kernels : nullptr;
    } else if (std::set<std::string> Seen;
               !File.ForcedOn.empty() &&
               (File.IsOnlyForCuda || needsHeaders(Path, Seen))) {
      // It is read before the prologue of any main file.
      Lines.Place = {.Offset = contentStart(Text), .NeedsBlankLine = true};
      for (const UnitResult *Unit : File.ForcedOn)
        llvm::set_union(Lines.Place.Hidden,
                        Unit->Emissions.find(For.Name)->second.Includes.Hidden);
      Lines.Includes = prologueOf(File.ForcedOn, Path, Lines.Place);
    }
    // A file that includes this one has its kernels among its own.
    if (Kernels)
      Lines.Epilogue =
          File.IsIncluded || isCudaHeader(Path)
              ? "#if __INCLUDE_LEVEL__ == 0\n" + Kernels->Epilogue + "\n#endif"
              : Kernels->Epilogue;
    if (Kernels && Lines.MayBeC)
      Lines.Epilogue = "#ifdef __cplusplus\n" + Lines.Epilogue + "\n#endif";
    if (std::set<std::string> Included; File.NeedsLinkage) {
      addSupportCode(For, LinkageHeader, Tree, Included);
      Lines.PlainInclude = quoted(LinkageHeader, Path);
      Lines.Place.Offset = std::max(Lines.Place.Offset, contentStart(Text));
    }
    const bool IsEdited = Outcome.Edits > 0 || !Lines.Includes.empty() ||
                          Outcome.State != Status::Complete;
    if (Options.Banner && (IsEdited || (isCudaFile(Path) && !Options.InPlace)))
      Lines.Banner = ("Generated by decuda: " + For.Title + " from " +
                      path::filename(Path))
                         .str();
    insertLines(Text, Lines, Sorted);
    if (Options.Format)
      if (llvm::Error Failure =
              formatReplacements(Path, Text, Sorted).moveInto(Sorted))
        return Failure;

    const std::string Name = OutputNames[Path] = outputName(Path, File);
    if (!Lines.Includes.empty())
      WithPrologue.insert(Name);
    Outcome.Outputs = {Options.InPlace ? Name : joinPath(For.Name, Name)};
    Tree[Name] = {applyReplacements(Text, Sorted), Path, std::move(Sorted)};
    if (Kernels) {
      const std::string Own = kernelFileName(relativePath(Path, Root));
      addKernelFile(For, Own, *Kernels, Lines.Banner,
                    llvm::StringRef(Text).detectEOL(), Tree);
      Tree[Own].KernelsOf = Path;
      Outcome.Outputs.insert(Outcome.Outputs.begin(),
                             Options.InPlace ? Own : joinPath(For.Name, Own));
    }
    return llvm::Error::success();
  }

  void addBuild(const std::vector<Program> &All) {
    BuildPlan Plan = planBuild(All, For.Name, Root, OutputNames);
    for (BuildSource &Source : Plan.Sources)
      Source.UsesCuda |= WithPrologue.contains(Source.Path);
    if (Planned)
      *Planned = Plan;
    if (Options.OwnBuild)
      return;
    Tree["CMakeLists.txt"].Text = writeCMakeLists(Plan, For.Recipe());
    if (llvm::any_of(Plan.Products,
                     [](const BuildProduct &Item) { return Item.UsesOpenMP; }))
      Tree[joinPath(SerialOpenMPFolder, "omp.h")].Text =
          findEmbedded(embeddedFiles(), "lib/Headers/fallback/omp.h")
              .value_or("");
  }

  const Target &For;
  const LinkOptions &Options;
  Report &Result;
  llvm::StringRef Root;
  BuildPlan *Planned;
  std::map<std::string, ProjectFile> Files;
  std::map<std::string, std::string> OutputNames;
  std::set<std::string> WithPrologue;
  OutputTree Tree;
  PortableFiles Portable{For, Root, Tree};
};

} // namespace

llvm::Expected<OutputTree> linkEdits(const LinkJob &Job) {
  return Linker(Job).run(Job.All);
}

} // namespace decuda

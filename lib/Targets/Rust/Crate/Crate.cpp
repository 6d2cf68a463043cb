// The link step of the Rust target: from the units' items to a Cargo project.

#include "../Target.h"
#include "Features.h"
#include "Project.h"
#include "decuda/Link/Selection.h"
#include "decuda/Report/Review.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace decuda::rust {
namespace {

/// A C++ library may leave to a program's files what it calls. Rust has to name
/// it.
std::vector<Program> withDefiners(std::vector<Program> All,
                                  const Units &Compiled) {
  llvm::StringMap<const UnitResult *> Definers;
  for (const UnitResult *Unit : Compiled)
    if (!Unit->definesMain())
      for (const Symbol &Item : Unit->Definitions)
        Definers.try_emplace(Item.Usr, Unit);
  for (Program &Library : All) {
    if (Library.Main)
      continue;
    llvm::StringSet<> Defined;
    const auto Define = [&](const UnitResult *Unit) {
      for (const Symbol &Item : Unit->Definitions)
        Defined.insert(Item.Usr);
    };
    llvm::for_each(Library.Members, Define);
    for (size_t Index = 0; Index < Library.Members.size(); ++Index)
      for (const Symbol &Use : Library.Members[Index]->Uses)
        if (const UnitResult *Definer = Definers.lookup(Use.Usr);
            Definer && !Defined.contains(Use.Usr))
          Define(Library.Members.emplace_back(Definer));
  }
  return All;
}

class CrateLinker {
public:
  explicit CrateLinker(const LinkJob &Job)
      : For(Job.For), Options(Job.Options), Result(Job.Result) {}

  llvm::Expected<OutputTree> run(const Units &All) {
    const Selection Chosen = selectFor(For, All, Result);
    if (Chosen.Parsed.empty())
      return OutputTree();
    Programs Linked = findPrograms(Chosen.Compiled);
    for (const UnitResult *Unit : Chosen.Parsed) {
      if (!llvm::is_contained(Chosen.Compiled, Unit))
        Linked.All.push_back({.Members = {Unit}});
      for (const auto &[Path, Facts] : Unit->Files)
        Sources[Path];
    }

    const std::vector<Program> Closed =
        withDefiners(Linked.All, Chosen.Compiled);
    Graph Whole = joinItems(Closed, For.Name);
    classify(Whole);
    addFeatures(Whole, Closed, For.Name);
    Features = Whole.Features;
    for (Node &Next : Whole.Nodes)
      place(Next);
    for (const UnitResult *Unit : Chosen.Parsed)
      addComments(*Unit);
    // The items have those of undefined symbols, where they are used.
    for (const auto &[Path, Problems] : Linked.Problems)
      for (const Diagnostic &Problem : Problems)
        if (Problem.Id != id::UndefinedSymbol)
          remark(Path, Problem, *Chosen.Parsed.front());
    const std::string Declarations = placeModules(Sources, Result.Root);
    nameNodes(Sources);

    std::map<std::string, std::string> OutputNames;
    for (const auto &[Path, Own] : Sources) {
      OutputNames[Path] = Own.File;
      write(Path, Own);
    }
    addProjectFiles(planBuild(Linked.All, For.Name, Result.Root, OutputNames),
                    Whole, Declarations, Tree);
    if (Options.Format)
      if (llvm::Error Failure = formatModules(Tree))
        return Failure;
    for (auto &[Name, File] : Tree)
      if (!File.Source.empty())
        File.Replacements = {
            {{0, static_cast<unsigned>(Result.Files[File.Source].Text.size())},
             File.Text}};
    addSupportCrate(Whole, Tree);
    return std::move(Tree);
  }

private:
  void place(Node &Entity) {
    Module &Own = Sources[Entity.Source->File];
    const auto &Portable =
        Entity.Unit->Emissions.find(For.Name)->second.Portable;
    if (const auto Use = Portable.find(Entity.Source->File);
        Use != Portable.end())
      Own.PortableName = Use->second.Name;
    Entity.Home = &Own;
    Own.Nodes.push_back(&Entity);
    Filled.emplace(Entity.Source->File, Entity.Source->Offset);
    for (auto [Path, Problem] : Entity.Source->Problems) {
      if (!Entity.IsReachable)
        Problem.Level = Severity::Note;
      report(Path, std::move(Problem), *Entity.Unit);
    }
  }

  void addComments(const UnitResult &Unit) {
    const Emission &Emitted = Unit.Emissions.find(For.Name)->second;
    std::set<std::pair<std::string, unsigned>> Opened;
    std::vector<const Item *> Comments;
    for (const auto &Next : Emitted.Finished.Items)
      Comments.push_back(Next.get());
    for (const Feature &Switch : Features)
      if (const auto Flip = Emitted.Flips.find(Switch.Macro);
          Flip != Emitted.Flips.end()) {
        Opened.insert(Flip->second.Opened.begin(), Flip->second.Opened.end());
        for (const auto &Next : Flip->second.Finished)
          if (!llvm::is_contained(Next->Text, mark::LeftOut))
            Comments.push_back(Next.get());
      }
    for (const Item &Next : llvm::make_pointee_range(Comments)) {
      if (Next.What != Item::Comment ||
          Opened.contains({Next.File, Next.Offset}) ||
          !Filled.emplace(Next.File, Next.Offset).second)
        continue;
      Sources[Next.File].Comments[Next.Offset] += Next.Text;
      for (const auto &[Path, Problem] : Next.Problems)
        report(Path, Problem, Unit);
    }
    for (const auto &[Path, Changes] : Emitted.Finished.Changes)
      for (const Change &Next : llvm::make_pointee_range(Changes))
        if (Next.Remark && (Next.Remark->Id != id::InactiveBranch ||
                            !Opened.contains({Path, Next.Remark->Offset})))
          remark(Path, *Next.Remark, Unit);
  }

  void remark(const std::string &Path, const Diagnostic &Problem,
              const UnitResult &Unit) {
    if (report(Path, Problem, Unit) && Problem.Level == Severity::Warning)
      Sources[Path].Comments[Problem.Offset] += todoComment(Problem);
  }

  /// False if the place has such a problem already.
  bool report(std::string Path, Diagnostic Problem, const UnitResult &Unit) {
    if (!isWithin(Path, Result.Root)) {
      Problem.Message +=
          " (in '" + llvm::sys::path::filename(Path).str() + "')";
      Problem.Offset = 0;
      Path = Unit.From.Path;
    }
    const std::tuple Key(Problem.Offset, Problem.Id,
                         Problem.Offset == 0 ? Problem.Message : "");
    const auto [Known, IsNew] = Problems[Path].try_emplace(Key, Problem);
    Known->second.Level = std::max(Known->second.Level, Problem.Level);
    return IsNew;
  }

  void write(const std::string &Path, const Module &Own) {
    OutputFile &File = Tree[Own.File];
    if (Options.Banner)
      File.Text = commentLine(" Generated by decuda: Rust from " +
                              llvm::sys::path::filename(Path).str());
    appendModule(Own, Features, File);
    if (!isWithin(Path, Result.Root) || !Own.PortableName.empty())
      return;
    File.Source = Path;
    TargetReport &Outcome = Result.Files[Path].Targets[For.Name.str()];
    Outcome.Outputs = {joinPath(For.Name, Own.File)};
    Outcome.Edits = Own.Nodes.size();
    auto Found = llvm::to_vector<0>(llvm::make_second_range(Problems[Path]));
    markReviewed(Result.Files[Path].Text, Found);
    for (Diagnostic &Problem : Found)
      Outcome.add(std::move(Problem));
  }

  const Target &For;
  const LinkOptions &Options;
  Report &Result;
  Modules Sources;
  std::vector<Feature> Features;
  /// The places that have an item or a comment.
  std::set<std::pair<llvm::StringRef, unsigned>> Filled;
  std::map<std::string,
           std::map<std::tuple<unsigned, std::string, std::string>, Diagnostic>>
      Problems;
  OutputTree Tree;
};

} // namespace

llvm::Expected<OutputTree> link(const LinkJob &Job) {
  return CrateLinker(Job).run(Job.All);
}

} // namespace decuda::rust

#include "decuda/Report/Blockers.h"

#include "decuda/Report/Positions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

namespace decuda {
namespace {

/// Messages such as "'cudnnCreate': cuDNN is not migrated" share a reason. A
/// parse error in a header ends with the header's name.
llvm::StringRef reasonOf(const Diagnostic &Item) {
  const llvm::StringRef Message = Item.Message;
  if (Item.Id == id::ParseError)
    return Message.ends_with(")") ? Message.rsplit(" (in ").first : Message;
  const auto [Name, Rest] = Message.split("': ");
  return Name.starts_with("'") && Name.count('\'') == 1 && !Rest.empty()
             ? Rest
             : Message;
}

class BlockerFinder {
public:
  BlockerFinder(const Report &Result, llvm::StringRef TargetName)
      : Result(Result), TargetName(TargetName) {}

  std::vector<Blocker> run() {
    for (const auto &[Path, File] : Result.Files)
      if (const TargetReport *Outcome = unfinished(Path))
        addFile(Path, File, *Outcome);
    std::vector<Blocker> Ranked;
    llvm::append_range(Ranked, llvm::make_second_range(ByCause));
    for (Blocker &Item : Ranked)
      addIncluders(Item);
    addPrograms(Ranked);
    llvm::sort(Ranked);
    return Ranked;
  }

private:
  const TargetReport *unfinished(llvm::StringRef Path) const {
    const auto File = Result.Files.find(Path.str());
    if (File == Result.Files.end())
      return nullptr;
    const auto Outcome = File->second.Targets.find(TargetName);
    return Outcome == File->second.Targets.end() ||
                   Outcome->second.State == Status::Complete
               ? nullptr
               : &Outcome->second;
  }

  void addFile(llvm::StringRef Path, const FileReport &File,
               const TargetReport &Outcome) {
    for (const std::string &Header : File.Includes)
      Includers.emplace(Header, Path);
    const Positions Lines(File.Text);
    bool HasParseError = false;
    for (const Diagnostic &Item : Outcome.Diagnostics) {
      // Later errors mostly follow from the first, which the file that was
      // parsed has too.
      if (Item.Level == Severity::Note ||
          (Item.Id == id::ParseError &&
           (Item.IsEcho || std::exchange(HasParseError, true))))
        continue;
      Blocker &Cause = ByCause[{Item.Id, reasonOf(Item)}];
      if (!Cause.Example)
        Cause = {.Id = Item.Id, .Reason = reasonOf(Item), .Example = &Item};
      Blocker::Place At = compilerPlace(Item);
      if (At.first.empty())
        At = {Path.str(), Lines.at(Item.Offset).Line};
      Cause.Places.insert(At);
      const llvm::StringRef Owner =
          unfinished(At.first)
              ? llvm::StringRef(Result.Files.find(At.first)->first)
              : Path;
      Cause.Own.insert(Owner);
      Raised[{Cause.Id, Cause.Reason}][Owner].emplace(Path, Item.Id,
                                                      Item.Offset);
      if (Owner != Path)
        Cause.Inherited.insert(Path);
    }
  }

  void addIncluders(Blocker &Item) const {
    for (const auto &[Owner, Keys] : Raised.at({Item.Id, Item.Reason})) {
      llvm::SetVector<llvm::StringRef> Reached;
      Reached.insert(Owner);
      for (size_t Index = 0; Index < Reached.size(); ++Index)
        for (const auto &[Header, Includer] :
             llvm::make_range(Includers.equal_range(Reached[Index])))
          Reached.insert(Includer);
      for (const llvm::StringRef Path : Reached)
        if (!Item.Own.contains(Path) &&
            !llvm::set_is_subset(Keys, unfinished(Path)->Spared))
          Item.Inherited.insert(Path);
    }
  }

  void addPrograms(std::vector<Blocker> &All) const {
    llvm::StringMap<std::vector<Blocker *>> ByFile;
    for (Blocker &Item : All)
      for (const llvm::StringRef Path :
           llvm::concat<const llvm::StringRef>(Item.Own, Item.Inherited))
        ByFile[Path].push_back(&Item);
    for (const auto &[Name, Sources] : Result.Programs) {
      std::set<Blocker *> Met;
      for (const std::string &Path : Sources)
        if (const auto Found = ByFile.find(Path); Found != ByFile.end())
          Met.insert(Found->second.begin(), Found->second.end());
      for (Blocker *Item : Met) {
        Item->Blocked.insert(Name);
        if (Met.size() == 1)
          Item->Freed.insert(Name);
      }
    }
  }

  const Report &Result;
  llvm::StringRef TargetName;
  using IdAndReason = std::pair<llvm::StringRef, llvm::StringRef>;
  std::map<IdAndReason, Blocker> ByCause;
  /// A cause's diagnostics, by the file that has them.
  std::map<IdAndReason, std::map<llvm::StringRef, std::set<DiagnosticKey>>>
      Raised;
  /// By header; only those that are not complete.
  std::multimap<llvm::StringRef, llvm::StringRef> Includers;
};

} // namespace

bool Blocker::operator<(const Blocker &Other) const {
  const auto Gain = [](const Blocker &Item) {
    return std::tuple(Item.Freed.size(), Item.Blocked.size(),
                      Item.Own.size() + Item.Inherited.size());
  };
  return std::tuple(Gain(Other), Id, Reason) <
         std::tuple(Gain(*this), Other.Id, Other.Reason);
}

std::vector<Blocker> findBlockers(const Report &Result,
                                  llvm::StringRef TargetName) {
  return BlockerFinder(Result, TargetName).run();
}

} // namespace decuda

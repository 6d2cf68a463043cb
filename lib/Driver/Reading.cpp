#include "Reading.h"

#include "DriverApi.h"
#include "Flips.h"
#include "PortableNames.h"
#include "Variants.h"
#include "decuda/Analysis/Switches.h"
#include "decuda/Frontend/PyTorch.h"
#include "decuda/Frontend/Toolkit.h"
#include "decuda/Support/Files.h"
#include "decuda/Targets/Emitter.h"
#include "decuda/Targets/FastMath.h"
#include "decuda/Targets/Portable.h"

#include <deque>

namespace decuda {
namespace {

void recordFacts(const ParsedUnit &Unit, Model &Found, Reading &Into) {
  UnitResult &Result = Into.Result;
  const auto FactsOf = [&](const SourceFile &File) -> FileFacts & {
    return (File.isPortable() ? Result.Portable : Result.Files)[File.Path];
  };
  Result.RoundsDivision |= asksForRoundedDivision(Found);
  for (const SourceFile *File : Unit.Sources.files()) {
    FactsOf(*File).Hash = contentHash(File->Normalized.original());
    if (!File->isPortable())
      FactsOf(*File).Constructs.merge(Found.Constructs[File]);
  }
  std::set<const Library *> OnlyDeclared;
  for (const Include &Item : Found.Includes) {
    const bool IsActive = Item.Live == Reach::Active;
    if (Item.File)
      FactsOf(*Item.At.File)
          .Includes.insert(
              {Item.File->Path, Item.Written, Item.At.offset(), IsActive});
    const Library *Owner = Unit.Names.libraryOfHeader(Item.Name);
    if (IsActive && Owner && Unit.Names.hasPortableLibrary(Item.Name) &&
        (!Item.File || Item.File->isPortable())) {
      Into.PortableLibraries.insert(Owner->Name);
      if (Unit.Names.onlyDeclares(Item.Name))
        OnlyDeclared.insert(Owner);
      if (const Entry *Header = Unit.Names.findInLibrary(Item.Name))
        for (const auto &[Name, Own] : Header->Rules)
          if (Own.Source.empty() && Result.Emissions.contains(Name))
            Into.NativeTargets.insert(Name);
      Result.UsesCuda = true;
    }
    Result.UsesCuda |= IsActive && (Item.Owner == Origin::Cuda ||
                                    Item.Owner == Origin::Library);
    Into.LacksLibrary |=
        IsActive && Item.IsMissing && Item.Owner == Origin::Library;
    Into.LacksPyTorch |=
        IsActive && Item.IsMissing && isPyTorchHeader(Item.Name);
  }
  Into.LacksLibrary |= Into.LacksPyTorch;
  const auto IsActive = [](const auto &Item) {
    return Item.Live == Reach::Active;
  };
  Into.LacksDriverApi |=
      llvm::any_of(Found.LibraryUses, [&](const LibraryUse &Use) {
        return IsActive(Use) &&
               Use.Owner == Unit.Names.libraryOfHeader("cuda.h");
      });
  // The built-in cuda.h does not declare the driver API.
  Into.LacksLibrary |=
      Result.Toolkit.empty() &&
      llvm::any_of(Found.LibraryUses, [&](const LibraryUse &Use) {
        if (!IsActive(Use))
          return false;
        if (!Unit.Request.HasPortableLibraries)
          return true;
        return OnlyDeclared.contains(Use.Owner)
                   ? Unit.Errors > 0 && !declares(Unit, Use.Name)
                   : !Into.PortableLibraries.contains(Use.Owner->Name);
      });
  Into.NeedsCudaMode |= llvm::any_of(Found.Launches, IsActive) ||
                        llvm::any_of(Found.Names, IsActive);
  Result.UsesCuda |= Into.NeedsCudaMode;
  Into.TestsArchitecture |= Found.TestsArchitecture;
  Result.HasOpenMP |= Found.HasOpenMP;
  Result.RunsAtStartup |= Found.RunsAtStartup;
  llvm::append_range(Result.Definitions, Found.Definitions);
  llvm::append_range(Result.Uses, Found.Uses);
}

class UnitReader {
public:
  UnitReader(const Task &Work, const Session &Shared, Libraries Which)
      : Work(Work), Shared(Shared),
        Request{.Path = Work.From.Path,
                .Lang = Work.From.Flags.ForcedLanguage.value_or(
                    languageOfPath(Work.From.Path).value_or(Language::Cuda)),
                .Flags = Work.From.Flags,
                .Toolkit = Which == Libraries::Real ? Shared.Toolkit : "",
                .HasPortableLibraries = Which == Libraries::Portable,
                .Asked = Work.Asked} {}

  Reading run() {
    adoptPyTorchFolders(Request.Flags);
    Best = attempt(Request);
    // No path tells whether Python has PyTorch, so no later run keeps this.
    if (Best.LacksPyTorch)
      Work.Asked->insert({"", "PyTorch"});
    if (Best.LacksPyTorch && addInstalledPyTorch(Request.Flags))
      Best = attempt(Request);
    for (const std::string &Folder : Request.Flags.ToolkitDirs)
      Work.Asked->insert(Dependency::onNames(Folder));
    if (Best.LacksLibrary && Request.Toolkit.empty() &&
        !hasPortableDriver(Work) &&
        (!Request.HasPortableLibraries || Best.PortableLibraries.empty()))
      if (const auto Toolkit = findToolkit(Request.Flags.ToolkitDirs))
        if (!tryInstead(Request.Lang, *Toolkit) && !Refused.LacksLibrary)
          blameParse(*Toolkit);
    if (!Request.Flags.ForcedLanguage)
      settleLanguage();
    if (Request.Lang == Language::Cuda && Best.TestsArchitecture &&
        (!Best.hasFailed() || !Best.PortableLibraries.empty())) {
      Request.ForDevice = true;
      parseInto(Request, Best);
    }
    // The generated build needs PyTorch's folders too.
    Best.Result.From.Flags = Request.Flags;
    readOtherSettings();
    return std::move(Best);
  }

private:
  /// One parse serves two targets that ask for the same setting.
  void readOtherSettings() {
    std::optional<Flipper> Flips;
    for (const Target *For : Work.Targets)
      if (!For->EditsSources)
        Flips.emplace(Best, *For);
    for (const Target *For : Work.Targets)
      if (Best.Result.Emissions[For->Name.str()].Kernels)
        addVariants(Best, For->Name.str(), [&](const MacroSettings &Settings) {
          const auto Name = Flips ? Flips->servedBy(Settings) : std::nullopt;
          if (!Name)
            return readWith(Settings, {For});
          Reading Both = readWith(Settings, {For, &Flips->For});
          Flips->take(*Name, Both);
          return Both;
        });
    if (Flips)
      Flips->readOthers([&](const MacroSettings &Settings) {
        return readWith(Settings, {&Flips->For});
      });
  }

  /// Reads the unit in the same way once more, with other macros.
  Reading readWith(const MacroSettings &Settings,
                   std::vector<const Target *> Targets) const {
    Task Other = Work;
    Other.Targets = std::move(Targets);
    if (llvm::none_of(Other.Targets, std::mem_fn(&Target::NeedsCompanions)))
      Other.Companions.clear();
    ParseRequest Wanted = Request;
    for (const auto &[Name, Value] : Settings) {
      Wanted.FixedMacros.insert(Name);
      const std::string Flag = Value ? "-D" + Name + "=" + *Value : "-U" + Name;
      Wanted.Flags.Macros.push_back(Flag);
      for (Input &Companion : Other.Companions)
        Companion.Flags.Macros.push_back(Flag);
    }
    const UnitReader Reader(Other, Shared, Libraries::Portable);
    Wanted.ForDevice = false;
    Reading Made = Reader.attempt(Wanted, /*TooMany=*/1);
    Wanted.ForDevice = true;
    if (Wanted.Lang == Language::Cuda && Made.TestsArchitecture &&
        Made.Errors.empty())
      Reader.parseInto(Wanted, Made);
    return Made;
  }

  struct Parsed {
    const ParsedUnit *Unit;
    const Model *Found;
    PortableCode *Portable;
  };

  /// Runs the targets, once the companions that Units lacks are parsed too.
  void emit(std::vector<Parsed> Units, llvm::ArrayRef<const Target *> Targets,
            Reading &Into) const {
    UnitResult &Result = Into.Result;
    if (Units.size() <= Work.Companions.size()) {
      const Input &Next = Work.Companions[Units.size() - 1];
      parse({Next.Path, Language::Cuda, Next.Flags,
             Units[0].Unit->Request.Toolkit, true,
             Units[0].Unit->Request.HasPortableLibraries,
             Units[0].Unit->Request.FixedMacros, Work.Asked},
            Shared.Names, Shared.Precompiled, [&](const ParsedUnit &Unit) {
              PortableCode Portable(Unit);
              const Model Found = Portable.analyzeFor(Targets);
              Units.push_back({&Unit, &Found, &Portable});
              emit(Units, Targets, Into);
            });
      return;
    }
    for (const Target *For : Targets) {
      std::deque<Emitter> All;
      for (const auto &[Unit, Found, Portable] : Units) {
        Portable->bind(All.emplace_back(*Unit, *Found, *For, Shared.ForTargets,
                                        Result.Emissions[For->Name.str()]));
        if (All.size() > 1)
          All.front().Companions.push_back(&All.back());
      }
      For->Emit(All.front());
      if (!For->EditsSources && Units[0].Unit->Request.FixedMacros.empty())
        findSwitches(*Units[0].Unit, *Units[0].Found, All.front().Result.Flips);
      if (All.front().Result.Kernels) {
        Into.Options = findBuildOptions(*Units[0].Unit, *Units[0].Found);
        for (const Parsed &Other : llvm::drop_begin(Units))
          Into.Options.addCopied(findBuildOptions(*Other.Unit, *Other.Found));
      }
      for (auto [Out, Next] : llvm::zip(All, Units)) {
        settlePortable(Out);
        Next.Portable->unbind();
      }
    }
  }

  /// Targets share an analysis, unless one has a library of its own where the
  /// others take portable code.
  void migrate(const ParsedUnit &Unit, llvm::ArrayRef<const Target *> All,
               Reading &Into) const {
    PortableCode Portable(Unit);
    std::map<std::set<std::string>, std::vector<const Target *>> Groups;
    for (const Target *For : All)
      Groups[Portable.unneededBy(*For)].push_back(For);
    if (Groups.empty())
      Groups[{}];
    for (const auto &[Unneeded, Targets] : Groups) {
      Unit.Sources.treatAsLibrary(Unneeded);
      Model Found = Portable.analyzeFor(Targets);
      emit({{&Unit, &Found, &Portable}}, Targets, Into);
      recordFacts(Unit, Found, Into);
    }
  }

  /// A reading with TooMany errors will be refused, so no target gets it.
  void parseInto(const ParseRequest &Wanted, Reading &Into,
                 size_t TooMany = SIZE_MAX) const {
    ParseOutcome Outcome = parse(Wanted, Shared.Names, Shared.Precompiled,
                                 [&](const ParsedUnit &Unit) {
                                   if (Unit.Errors < TooMany)
                                     migrate(Unit, Work.Targets, Into);
                                   else if (Wanted.Toolkit != Request.Toolkit)
                                     migrate(Unit, {}, Into);
                                 });
    Into.Errors = std::move(Outcome.Errors);
    Into.Result.Leniencies.merge(Outcome.Leniencies);
    Into.Result.RocmVersion = Shared.ForTargets.RocmVersion;
  }

  Reading attempt(const ParseRequest &Wanted, size_t TooMany = SIZE_MAX) const {
    Reading Made{.Result = {.From = Work.From,
                            .Lang = Wanted.Lang,
                            .Toolkit = Wanted.Toolkit}};
    for (const Target *For : Work.Targets)
      Made.Result.Emissions[For->Name.str()];
    parseInto(Wanted, Made, TooMany);
    return Made;
  }

  /// Takes another reading of the file if that one has no errors.
  bool tryInstead(Language Lang, const std::string &Toolkit) {
    ParseRequest Other = Request;
    Other.Lang = Lang;
    Other.Toolkit = Toolkit;
    Other.HasPortableLibraries &= Toolkit.empty();
    // What a portable library lacks is missing in every language.
    const bool MayLack = Lang == Language::Cuda && Other.HasPortableLibraries;
    Reading Made =
        attempt(Other, MayLack ? std::max<size_t>(Best.Errors.size(), 1) : 1);
    const bool IsNearer = MayLack && !Made.PortableLibraries.empty() &&
                          Made.Errors.size() < Best.Errors.size();
    if (!Made.Errors.empty() && !IsNearer) {
      Refused = std::move(Made);
      return false;
    }
    Best = std::move(Made);
    Request = std::move(Other);
    return true;
  }

  /// The toolkit has the headers, so to say that they are missing would
  /// mislead.
  void blameParse(const std::string &Toolkit) {
    for (auto &[Name, Emitted] : Best.Result.Emissions)
      for (auto &[Path, Changes] : Emitted.Changes)
        for (Change &Item : Changes)
          if (Item.Remark && Item.Remark->Id == id::MissingHeader) {
            Item.Remark->Message =
                "this file was migrated without its library's headers, since "
                "with the toolkit's it does not parse: " +
                Refused.Errors.front().InMainFile.Message;
            Item.Remark->Hint =
                "To see all errors, pass --cuda-path " + Toolkit;
          }
  }

  /// Builds pass -x for files whose names mislead, and we may not see that.
  void settleLanguage() {
    if (Request.Lang == Language::Cuda) {
      // Such a file needs a runtime header only if it leans on nvcc's includes.
      if (Best.Errors.empty() && !Best.Result.UsesCuda &&
          !Best.TestsArchitecture)
        tryInstead(Language::Cxx, Request.Toolkit);
      return;
    }
    if (Best.Errors.empty() || Best.LacksLibrary)
      return;
    if (Request.Lang == Language::C &&
        tryInstead(Language::Cxx, Request.Toolkit))
      return;
    tryInstead(Language::Cuda, Request.Toolkit);
  }

  const Task &Work;
  const Session &Shared;
  ParseRequest Request;
  Reading Best;
  /// The last reading that had errors.
  Reading Refused;
};

} // namespace

Reading readUnit(const Task &Work, const Session &Shared, Libraries Which) {
  return UnitReader(Work, Shared, Which).run();
}

} // namespace decuda

#include "MigrateUnit.h"

#include "Migrated.h"
#include "decuda/Frontend/Toolkit.h"
#include "decuda/Support/Files.h"
#include "decuda/Targets/Emitter.h"
#include "decuda/Targets/FastMath.h"
#include "decuda/Targets/Portable.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <deque>

namespace decuda {
namespace {

/// One parse, with what the targets made of it.
struct Attempt {
  UnitResult Result;
  std::vector<ParseError> Errors;
  bool TestsArchitecture = false;
  /// It uses a library that the CUDA headers at hand do not declare.
  bool LacksLibrary = false;
  /// It names something that only nvcc's own pass over a file has.
  bool NeedsCudaMode = false;
};

void recordFacts(const ParsedUnit &Unit, Model &Found, Attempt &Into) {
  UnitResult &Result = Into.Result;
  const auto FactsOf = [&](const SourceFile &File) -> FileFacts & {
    return (File.isPortable() ? Result.Portable : Result.Files)[File.Path];
  };
  Result.RoundsDivision |= asksForRoundedDivision(Found);
  for (const SourceFile *File : Unit.Sources.files()) {
    FactsOf(*File).Hash = contentHash(File->Text);
    if (!File->isPortable())
      FactsOf(*File).Constructs.merge(Found.Constructs[File]);
  }
  for (const Include &Item : Found.Includes) {
    const bool IsActive = Item.Live == Reach::Active;
    if (Item.File)
      FactsOf(*Item.At.File)
          .Includes.insert(
              {Item.File->Path, Item.Written, Item.At.offset(), IsActive});
    Result.UsesCuda |= IsActive && (Item.Owner == Origin::Cuda ||
                                    Item.Owner == Origin::Library);
    Into.LacksLibrary |=
        IsActive && Item.IsMissing && Item.Owner == Origin::Library;
  }
  const auto IsActive = [](const auto &Item) {
    return Item.Live == Reach::Active;
  };
  // The built-in cuda.h does not declare the driver API.
  Into.LacksLibrary |=
      Result.Toolkit.empty() && llvm::any_of(Found.LibraryUses, IsActive);
  Into.NeedsCudaMode = llvm::any_of(Found.Launches, IsActive) ||
                       llvm::any_of(Found.Names, IsActive);
  Result.UsesCuda |= Into.NeedsCudaMode;
  Into.TestsArchitecture = Found.TestsArchitecture;
  Result.HasOpenMP |= Found.HasOpenMP;
  Result.RunsAtStartup |= Found.RunsAtStartup;
  llvm::append_range(Result.Definitions, Found.Definitions);
  llvm::append_range(Result.Uses, Found.Uses);
}

class UnitMigrator {
public:
  UnitMigrator(const Task &Work, const Session &Shared)
      : Work(Work), Shared(Shared),
        Request{.Path = Work.From.Path,
                .Lang = Work.From.Flags.ForcedLanguage.value_or(
                    languageOfPath(Work.From.Path).value_or(Language::Cuda)),
                .Flags = Work.From.Flags,
                .Toolkit = Shared.Toolkit} {}

  UnitResult run() {
    Best = attempt(Request);
    if (Best.LacksLibrary && Request.Toolkit.empty())
      if (const auto Toolkit = findToolkit(Request.Flags.ToolkitDirs))
        if (!tryInstead(Request.Lang, *Toolkit) && !Refused.LacksLibrary)
          blameParse(*Toolkit);
    if (!Request.Flags.ForcedLanguage)
      settleLanguage();
    if (Request.Lang == Language::Cuda && Best.TestsArchitecture &&
        (Best.Errors.empty() || Best.LacksLibrary)) {
      Request.ForDevice = true;
      parseInto(Request, Best);
    }
    if (!Best.LacksLibrary)
      for (ParseError &Error : Best.Errors)
        addError(std::move(Error));
    for (const std::string &Flag : Request.Flags.NotUnderstood)
      reportFlag(Flag);
    return std::move(Best.Result);
  }

private:
  struct Parsed {
    const ParsedUnit *Unit;
    const Model *Found;
    PortableCode *Portable;
  };

  /// Runs the targets, once the companions that Units lacks are parsed too.
  void emit(std::vector<Parsed> Units, llvm::ArrayRef<const Target *> Targets,
            UnitResult &Result) const {
    if (Units.size() <= Work.Companions.size()) {
      const Input &Next = Work.Companions[Units.size() - 1];
      parse({Next.Path, Language::Cuda, Next.Flags,
             Units[0].Unit->Request.Toolkit, true},
            Shared.Names, Shared.Precompiled, [&](const ParsedUnit &Unit) {
              PortableCode Portable(Unit);
              const Model Found = Portable.analyzeFor(Targets);
              Units.push_back({&Unit, &Found, &Portable});
              emit(Units, Targets, Result);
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
      for (auto [Out, Next] : llvm::zip(All, Units)) {
        settlePortable(Out);
        Next.Portable->unbind();
      }
    }
  }

  /// Targets share an analysis, unless one has a library of its own where the
  /// others take portable code.
  void migrate(const ParsedUnit &Unit, Attempt &Into) const {
    PortableCode Portable(Unit);
    std::map<std::set<std::string>, std::vector<const Target *>> Groups;
    for (const Target *For : Work.Targets)
      Groups[Portable.unneededBy(*For)].push_back(For);
    if (Groups.empty())
      Groups[{}];
    for (const auto &[Unneeded, Targets] : Groups) {
      Unit.Sources.treatAsLibrary(Unneeded);
      Model Found = Portable.analyzeFor(Targets);
      emit({{&Unit, &Found, &Portable}}, Targets, Into.Result);
      recordFacts(Unit, Found, Into);
    }
  }

  void parseInto(const ParseRequest &Wanted, Attempt &Into) const {
    ParseOutcome Outcome =
        parse(Wanted, Shared.Names, Shared.Precompiled,
              [&](const ParsedUnit &Unit) { migrate(Unit, Into); });
    Into.Errors = std::move(Outcome.Errors);
    Into.Result.Leniencies.merge(Outcome.Leniencies);
    Into.Result.RocmVersion = Shared.ForTargets.RocmVersion;
  }

  Attempt attempt(const ParseRequest &Wanted) const {
    Attempt Made{.Result = {.From = Work.From,
                            .Lang = Wanted.Lang,
                            .Toolkit = Wanted.Toolkit}};
    for (const Target *For : Work.Targets)
      Made.Result.Emissions[For->Name.str()];
    parseInto(Wanted, Made);
    return Made;
  }

  /// Takes another reading of the file if that one has no errors.
  bool tryInstead(Language Lang, const std::string &Toolkit) {
    ParseRequest Other = Request;
    Other.Lang = Lang;
    Other.Toolkit = Toolkit;
    Attempt Made = attempt(Other);
    if (!Made.Errors.empty()) {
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

  void reportFlag(llvm::StringRef Flag) {
    const Diagnostic Problem{
        .Id = id::UnknownFlag,
        .Message = Flag.starts_with("@")
                       ? ("the response file '" + Flag.drop_front() +
                          "' cannot be read, so its flags are left out")
                             .str()
                       : ("the flag '" + Flag +
                          "' may change what this file means, and is left out")
                             .str(),
        .Hint = Flag.starts_with("@")
                    ? "Restore the file, or configure the build again"
                    : "If the program depends on it, say the same in the "
                      "source; then remove the flag"};
    UnitResult &Result = Best.Result;
    if (Result.Failed)
      return Result.Files[Work.From.Path].Errors.push_back(Problem);
    for (auto &[Name, Emitted] : Result.Emissions)
      Emitted.Changes[Work.From.Path].push_back({.Remark = Problem});
  }

  void addError(ParseError Error) {
    UnitResult &Result = Best.Result;
    Result.Failed = true;
    Result.Files[Work.From.Path].Errors.push_back(std::move(Error.InMainFile));
    Error.InHeader.IsEcho = true;
    if (!Error.Header.empty())
      Result.Files[Error.Header].Errors.push_back(std::move(Error.InHeader));
  }

  const Task &Work;
  const Session &Shared;
  ParseRequest Request;
  Attempt Best;
  /// The last reading that had errors.
  Attempt Refused;
};

/// Why Clang should not be given the file; empty if it can be.
std::string whyUnreadable(const std::string &Path) {
  constexpr uint64_t LargestInput = 64 << 20;
  llvm::sys::fs::file_status Status;
  if (const std::error_code Failure = llvm::sys::fs::status(Path, Status))
    return Failure.message();
  if (!llvm::sys::fs::is_regular_file(Status))
    return "it is not a regular file";
  if (Status.getSize() > LargestInput)
    return "it is larger than 64 MiB";
  llvm::Expected<std::string> Text = readFile(Path);
  if (!Text)
    return llvm::errorToErrorCode(Text.takeError()).message();
  if (llvm::hasUTF16ByteOrderMark({Text->data(), Text->size()}))
    return "it is UTF-16";
  return llvm::StringRef(*Text).contains('\0') ? "it is binary, or UTF-16" : "";
}

} // namespace

llvm::Error Session::configure(const Options &Request) {
  ForTargets = Request.ForTargets;
  for (const std::string &Folder : Request.MappingFolders)
    if (llvm::Error Failure = Names.loadFolder(Folder))
      return wrongCall(std::move(Failure));
  if (Request.CudaPath.empty())
    return llvm::Error::success();
  Toolkit = toolkitAt(Request.CudaPath).value_or("");
  return Toolkit.empty() ? wrongCall("--cuda-path: '" + Request.CudaPath +
                                     "' has no include/cuda_runtime_api.h")
                         : llvm::Error::success();
}

UnitResult failedUnit(const Task &Work, const char *Id, std::string Message,
                      std::string Hint) {
  UnitResult Result{.From = Work.From, .Failed = true};
  for (const Target *For : Work.Targets)
    Result.Emissions[For->Name.str()];
  Result.Files[Work.From.Path].Errors = {{.Id = Id,
                                          .Level = Severity::Error,
                                          .Message = std::move(Message),
                                          .Hint = std::move(Hint)}};
  return Result;
}

UnitResult migrateUnit(const Task &Work, const Session &Shared) {
  if (const std::string Reason = whyUnreadable(Work.From.Path); !Reason.empty())
    return failedUnit(Work, id::UnreadableInput,
                      "cannot read this file: " + Reason,
                      "Give a source file in UTF-8 or another encoding that "
                      "extends ASCII");
  const auto Refuse = [&](const llvm::Twine &Subject, const Target &Done) {
    return failedUnit(
        Work, id::AlreadyMigrated,
        (Subject + " has been migrated to " + Done.Title + " already").str(),
        "Migrate the CUDA original, with all the files that share its headers "
        "in one run");
  };
  if (const Target *Done = migratedTo(Work.From.Path))
    return Refuse("this file", *Done);
  UnitResult Result = UnitMigrator(Work, Shared).run();
  if (Result.Failed)
    for (const auto &[Path, Facts] : Result.Files)
      if (const Target *Done = migratedTo(Path))
        return Refuse("its header '" + llvm::sys::path::filename(Path) + "'",
                      *Done);
  return Result;
}

} // namespace decuda

#include "MigrateUnit.h"

#include "CFiles.h"
#include "DriverApi.h"
#include "Migrated.h"
#include "Reading.h"
#include "Reuse.h"
#include "decuda/Frontend/Toolkit.h"
#include "decuda/Support/Files.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {

void addError(ParseError Error, UnitResult &Result) {
  Result.Failed = true;
  Result.Files[Result.From.Path].Errors.push_back(std::move(Error.InMainFile));
  Error.InHeader.IsEcho = true;
  if (!Error.Header.empty())
    Result.Files[Error.Header].Errors.push_back(std::move(Error.InHeader));
}

Diagnostic missingHeader(const Diagnostic &Problem) {
  return {.Id = id::MissingHeader,
          .Offset = Problem.Offset,
          .Message = Problem.Message +
                     ", so this file was migrated only as far as it parses",
          .Hint = Problem.Hint};
}

/// A name that a portable library lacks is a parse error, but no reason to give
/// the file up.
void warnOfErrors(const Reading &Ours, Emission &Emitted) {
  for (const ParseError &Error : Ours.Errors) {
    const bool InMainFile = Error.Header.empty();
    const Diagnostic &Problem = InMainFile ? Error.InMainFile : Error.InHeader;
    const Diagnostic Lacking{
        .Id = id::Library,
        .Offset = Problem.Offset,
        .Message = "this does not compile with the portable " +
                   llvm::join(Ours.PortableLibraries, " and ") + ": " +
                   Problem.Message,
        .Hint = "If it uses a part of the library that is not migrated, "
                "replace that by hand"};
    Emitted.Changes[InMainFile ? Ours.Result.From.Path : Error.Header]
        .push_back({.Remark = Error.IsMissingHeader ? missingHeader(Problem)
                                                    : Lacking});
  }
}

bool hasWarning(const Emission &Emitted) {
  return hasChange(Emitted, [](const Change &Item) {
    return Item.Remark && Item.Remark->Level == Severity::Warning;
  });
}

/// A file that lacks a library's declarations does not fail for its errors. It
/// must not pass for complete if a header is missing as well.
Reading withMissingHeader(Reading Read) {
  const auto Missing =
      llvm::find_if(Read.Errors, std::mem_fn(&ParseError::IsMissingHeader));
  if (Missing == Read.Errors.end() || Read.hasFailed())
    return Read;
  for (auto &[Name, Emitted] : Read.Result.Emissions)
    if (!hasWarning(Emitted))
      Emitted.Changes[Read.Result.From.Path].push_back(
          {.Remark = missingHeader(Missing->InMainFile)});
  return Read;
}

/// Whether a header that is no part of CUDA is missing, such as MPI's.
bool lacksOtherHeader(const Reading &Ours) {
  return !Ours.LacksLibrary &&
         llvm::any_of(Ours.Errors, std::mem_fn(&ParseError::IsMissingHeader));
}

/// Our portable libraries serve every target if the unit parses with them. If
/// not, a target that has the libraries itself does better without ours.
Reading chooseLibraries(const Task &Work, const Session &Shared) {
  if (std::optional<Reading> AsC = readAsC(Work, Shared, warnOfErrors))
    return std::move(*AsC);
  const bool HasToolkit = !Shared.Toolkit.empty();
  Reading First = readUnit(Work, Shared,
                           HasToolkit ? Libraries::Real : Libraries::Portable);
  if (First.PortableLibraries.empty() || (!HasToolkit && First.isWhole()))
    return First;
  Reading Second = readUnit(Work, Shared,
                            HasToolkit ? Libraries::Portable : Libraries::Real);
  Reading &Ours = HasToolkit ? Second : First;
  Reading &Real = HasToolkit ? First : Second;
  // A header that both lack leaves the file unfinished either way.
  if (Ours.isWhole() || (Ours.LacksLibrary && Real.Result.Toolkit.empty()))
    return std::move(Ours);
  // Then CUDA's headers are not to blame, in this file or in those it shares.
  if (lacksOtherHeader(Ours) && Real.Result.Toolkit.empty() &&
      !Real.hasFailed()) {
    for (auto &[Name, Emitted] : Ours.Result.Emissions)
      warnOfErrors(Ours, Emitted);
    Ours.Errors.clear();
    return std::move(Ours);
  }
  if (Real.hasFailed() || Ours.NativeTargets.size() == Work.Targets.size())
    return std::move(Real);
  for (auto &[Name, Emitted] : Ours.Result.Emissions)
    if (Ours.NativeTargets.contains(Name))
      Emitted = std::move(Real.Result.Emissions[Name]);
    else if (!Ours.LacksLibrary)
      warnOfErrors(Ours, Emitted);
  Ours.Result.Portable.merge(Real.Result.Portable);
  Ours.Result.Files.merge(Real.Result.Files);
  Ours.Errors.clear();
  return std::move(Ours);
}

void reportFlag(llvm::StringRef Flag, UnitResult &Result) {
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
  if (Result.Failed)
    return Result.Files[Result.From.Path].Errors.push_back(Problem);
  for (auto &[Name, Emitted] : Result.Emissions)
    Emitted.Changes[Result.From.Path].push_back({.Remark = Problem});
}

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
  if (!Request.CudaPath.empty()) {
    Toolkit = toolkitAt(Request.CudaPath).value_or("");
    if (Toolkit.empty())
      return wrongCall("--cuda-path: '" + Request.CudaPath +
                       "' has no include/cuda_runtime_api.h");
  }
  Settings = settingsOf(Request, *this);
  return llvm::Error::success();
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
  Reading Chosen =
      withDriverApi(withMissingHeader(chooseLibraries(Work, Shared)), Work,
                    Shared, warnOfErrors);
  UnitResult Result = std::move(Chosen.Result);
  if (Chosen.hasFailed())
    for (ParseError &Error : Chosen.Errors)
      addError(std::move(Error), Result);
  for (const std::string &Flag : Work.From.Flags.NotUnderstood)
    reportFlag(Flag, Result);
  if (Result.Failed)
    for (const auto &[Path, Facts] : Result.Files)
      if (const Target *Done = migratedTo(Path))
        return Refuse("its header '" + llvm::sys::path::filename(Path) + "'",
                      *Done);
  return Result;
}

} // namespace decuda

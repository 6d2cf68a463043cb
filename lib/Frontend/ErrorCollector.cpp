#include "ErrorCollector.h"

#include "HeaderHint.h"
#include "ParserSetup.h"

#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/Support/Path.h"

namespace decuda {

constexpr size_t MaxErrors = 20;

void ErrorCollector::HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                                      const clang::Diagnostic &Info) {
  if (Level != clang::DiagnosticsEngine::Note)
    IsInError = Level >= clang::DiagnosticsEngine::Error;
  // What follows a missing header is mostly its doing.
  if (LacksHeader) {
    NeedsOwnHeaders |= IsInError && !Cause && Standard &&
                       Standard->isUnseen(Info.getLocation());
    return;
  }
  LacksHeader = Info.getID() == clang::diag::err_pp_file_not_found;
  if (Level == clang::DiagnosticsEngine::Warning)
    noteLeniency(Info);
  // nvcc only warns, as the call may never be made. The AST is whole.
  if (Info.getID() == clang::diag::err_ref_bad_target &&
      Info.getArgSInt(0) == int(clang::CUDAFunctionTarget::Host) &&
      Info.getArgSInt(1) == 0 &&
      Info.getArgSInt(3) == int(clang::CUDAFunctionTarget::HostDevice)) {
    Keeping = IsInError = false;
    return;
  }
  if (Level >= clang::DiagnosticsEngine::Error && !Cause)
    learnFrom(Info);
  if (Level != clang::DiagnosticsEngine::Note)
    Keeping = Level >= clang::DiagnosticsEngine::Error &&
              Outcome.Errors.size() < MaxErrors;
  NeedsOwnHeaders |=
      IsInError && !Cause && Standard && Standard->holds(Info.getLocation());
  if (!Keeping)
    return;
  if (Level != clang::DiagnosticsEngine::Note)
    Outcome.Errors.push_back(describe(Info));
  traceToProject(Level, Info);

  Rendered.clear();
  Printer.HandleDiagnostic(
      LacksHeader ? clang::DiagnosticsEngine::Fatal : Level, Info);
  // Clang's own text would lead with the portable line.
  if (!IsInPortable)
    Outcome.Errors.back().InMainFile.Rendered += Rendered;
}

void ErrorCollector::traceToProject(clang::DiagnosticsEngine::Level Level,
                                    const clang::Diagnostic &Info) {
  if (!Sources)
    return;
  std::optional<Site> At = Sources->expansionSite(Info.getLocation());
  const bool InPortable = At && At->File->isPortable();
  ParseError &Error = Outcome.Errors.back();
  if (Level != clang::DiagnosticsEngine::Note) {
    AwaitsPlace = InPortable;
    IsInPortable = InPortable || Cause;
    if (InPortable)
      Error.Header.clear();
  }
  if (Cause)
    At = Cause;
  else if (!AwaitsPlace || !At || InPortable)
    return;
  AwaitsPlace = false;
  if (At->File == &Sources->mainFile()) {
    Error.InMainFile.Offset = At->offset();
    return;
  }
  Error.Header = At->File->Path;
  Error.InHeader = Error.InMainFile;
  Error.InHeader.Offset = At->offset();
}

void ErrorCollector::noteLeniency(const clang::Diagnostic &Info) {
  clang::DiagnosticIDs &Known = *Info.getDiags()->getDiagnosticIDs();
  if (!Known.isDefaultMappingAsError(Info.getID()))
    return;
  const llvm::StringRef Group = Known.getWarningOptionForDiag(Info.getID());
  for (const llvm::StringRef Lenient : LenientWarnings)
    if (Group.starts_with(Lenient))
      Outcome.Leniencies.insert(Lenient.str());
}

void ErrorCollector::learnFrom(const clang::Diagnostic &Info) {
  if (!Sources || Info.getLocation().isInvalid())
    return;
  // A template that is parsed late sees the project's names too.
  if (Sources->originOf(Info.getLocation()) != Origin::Project)
    Better.IsLazy = false;
  if (Compiler->hasSema())
    Better.Allowed.learnFrom(Info, *Sources, Compiler->getSema());
}

ParseError ErrorCollector::describe(const clang::Diagnostic &Info) const {
  llvm::SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  ParseError Error;
  Error.InMainFile = {.Id = id::ParseError,
                      .Level = Severity::Error,
                      .Message = Message.str().str(),
                      .Hint = "Fix the error, or pass the flags that the "
                              "file is built with, after -- or with -p"};
  Error.IsMissingHeader = Info.getID() == clang::diag::err_pp_file_not_found;
  if (Error.IsMissingHeader)
    Error.InMainFile.Hint = missingHeaderHint(Path, Info.getArgStdStr(0));
  if (!Info.hasSourceManager() || Info.getLocation().isInvalid())
    return Error;

  const clang::SourceManager &Manager = Info.getSourceManager();
  clang::SourceLocation Loc = Manager.getFileLoc(Info.getLocation());
  if (!Manager.isWrittenInMainFile(Loc)) {
    if (const auto At = Sources ? Sources->spellingSite(Loc) : std::nullopt) {
      Error.Header = At->File->Path;
      Error.InHeader = Error.InMainFile;
      Error.InHeader.Offset = Manager.getFileOffset(Loc);
    }
    Error.InMainFile.Message +=
        " (in " + llvm::sys::path::filename(Manager.getFilename(Loc)).str() +
        ":" + std::to_string(Manager.getPresumedLineNumber(Loc)) + ")";
  }
  while (Loc.isValid() && !Manager.isWrittenInMainFile(Loc))
    Loc = Manager.getFileLoc(Manager.getIncludeLoc(Manager.getFileID(Loc)));
  if (Loc.isValid())
    Error.InMainFile.Offset = Manager.getFileOffset(Loc);
  return Error;
}

} // namespace decuda

#include "CFiles.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Support/Files.h"
#include "decuda/Targets/CSources.h"

namespace decuda {
namespace {

bool isMissingHeader(const Change &Item) {
  return Item.Remark && Item.Remark->Id == id::MissingHeader;
}

bool lacksHeader(const Emission &Emitted) {
  return hasChange(Emitted, isMissingHeader);
}

void forgetMissingHeaders(Emission &Emitted) {
  for (auto &[Path, Changes] : Emitted.Changes)
    std::erase_if(Changes, isMissingHeader);
}

/// Whether one of the edits that make the file C++ deals with it.
bool isMended(const ParseError &Error, const std::string &Main,
              const Emission &AsC) {
  const std::string &Path = Error.Header.empty() ? Main : Error.Header;
  const Diagnostic &Problem =
      Error.Header.empty() ? Error.InMainFile : Error.InHeader;
  const llvm::StringRef Message = Problem.Message;
  if (Message.contains("different language linkage"))
    return true;
  const std::optional<std::string> Text =
      llvm::expectedToOptional(readFile(Path));
  // Only a call that parses brings the library's kernels along.
  if (!Text || !AsC.Changes.contains(Path) || Message.contains("call to 'cu"))
    return false;
  const Span Line{lineStart(*Text, Problem.Offset),
                  nextLineStart(*Text, Problem.Offset)};
  return llvm::any_of(AsC.Changes.at(Path), [&](const Change &Item) {
    return Item.Variant == MakesCxx && Item.Rewrite &&
           Item.Rewrite->Range.overlaps(Line);
  });
}

/// What a library of the target's own cannot take shows in either language.
bool isOnlyStricter(const ParseError &Error) {
  const llvm::StringRef Message = Error.InMainFile.Message;
  return !Message.contains("undeclared identifier 'cu") &&
         !Message.contains("undeclared identifier 'CU") &&
         !Message.contains("type name 'cu");
}

} // namespace

std::optional<Reading>
readAsC(const Task &Work, const Session &Shared,
        llvm::function_ref<void(const Reading &, Emission &)> WarnOfErrors) {
  const std::optional<Language> Forced = Work.From.Flags.ForcedLanguage;
  if ((Forced ? Forced : languageOfPath(Work.From.Path)) != Language::C)
    return std::nullopt;
  Reading AsC = readUnit(Work, Shared, Libraries::Real);
  if (AsC.Result.Lang == Language::C && AsC.isWhole() &&
      AsC.PortableLibraries.empty())
    return AsC;
  if (AsC.Result.Lang != Language::C || AsC.hasFailed() ||
      AsC.PortableLibraries.empty() || AsC.LacksDriverApi)
    return std::nullopt;

  // Some portable code, such as NVTX's, is valid C.
  Task Again = Work;
  Again.From.Flags.ForcedLanguage = Language::C;
  Again.Targets.clear();
  if (readUnit(Again, Shared, Libraries::Portable).isWhole())
    return std::nullopt;

  Again = Work;
  Again.From.Flags.ForcedLanguage = Language::Cuda;
  Again.From.Flags.Standard.clear();
  std::erase_if(Again.Targets, [&](const Target *For) {
    return For->EditsSources &&
           !AsC.Result.Emissions[For->Name.str()].BecomesCxx;
  });
  if (Again.Targets.empty() &&
      llvm::none_of(llvm::make_second_range(AsC.Result.Emissions), lacksHeader))
    return AsC;

  Reading AsCuda = readUnit(Again, Shared, Libraries::Portable);
  const std::vector<ParseError> Errors = std::move(AsCuda.Errors);
  for (auto &[Name, Emitted] : AsC.Result.Emissions) {
    const auto Other = AsCuda.Result.Emissions.find(Name);
    if (Other == AsCuda.Result.Emissions.end()) {
      // The portable headers declare all that the file takes from the library.
      if (!AsCuda.LacksLibrary && llvm::all_of(Errors, isOnlyStricter))
        forgetMissingHeaders(Emitted);
      continue;
    }
    AsCuda.Errors = Errors;
    if (Emitted.BecomesCxx) {
      std::erase_if(AsCuda.Errors, [&](const ParseError &Error) {
        return isMended(Error, Work.From.Path, Emitted);
      });
      Other->second.BecomesCxx = true;
      for (const auto &[Path, Changes] : Emitted.Changes)
        llvm::copy_if(
            Changes, std::back_inserter(Other->second.Changes[Path]),
            [](const Change &Item) { return Item.Variant == MakesCxx; });
    }
    Emitted = std::move(Other->second);
    if (AsCuda.isWhole())
      forgetMissingHeaders(Emitted);
    if (!AsCuda.LacksLibrary)
      WarnOfErrors(AsCuda, Emitted);
  }
  if (!Again.Targets.empty()) {
    // Its includes lead to portable files.
    AsCuda.Result.Files.merge(AsC.Result.Files);
    AsC.Result.Files = std::move(AsCuda.Result.Files);
    AsC.Result.Portable.merge(AsCuda.Result.Portable);
    AsC.Result.RoundsDivision |= AsCuda.Result.RoundsDivision;
  }
  return AsC;
}

} // namespace decuda

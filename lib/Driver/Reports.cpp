#include "Reports.h"

#include "TrialLog.h"
#include "decuda/Report/Page.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/Chrono.h"
#include "llvm/Support/FormatVariadic.h"

namespace decuda {
namespace {

constexpr llvm::StringLiteral ReportName = "migration-report.json";
constexpr llvm::StringLiteral PageName = "report.html";

std::optional<std::string> readIfThere(llvm::StringRef Folder,
                                       llvm::StringRef Name) {
  return llvm::expectedToOptional(readFile(joinPath(Folder, Name)));
}

llvm::Error writeJsonReport(llvm::StringRef Folder, llvm::StringRef Text) {
  const std::string File = joinPath(Folder, ReportName);
  if (llvm::Error Failure = writeFile(File, Text))
    return Failure;
  const llvm::sys::TimePoint<> Now = std::chrono::system_clock::now();
  return writeFile(llvm::formatv("{0}.{1:%Y%m%d-%H%M%S-%L}", File, Now).str(),
                   Text);
}

llvm::Error writePage(llvm::StringRef Folder, std::string Page,
                      const Json &Results) {
  if (!Results.empty())
    setVerification(
        Page, Results.dump(-1, ' ', false, Json::error_handler_t::replace));
  return writeFile(joinPath(Folder, PageName), Page);
}

std::string withVerification(std::string Text, const Json &Results) {
  if (Results.empty())
    return Text;
  Json Whole = Json::parse(Text, nullptr, /*allow_exceptions=*/false);
  if (!Whole.is_object())
    return Text;
  Whole["verification"] = Results;
  return toText(Whole);
}

} // namespace

llvm::Error writeReports(const Report &Result, const OutputTrees &Trees,
                         const Options &Request, const OutputFolder &Folder,
                         Console Streams) {
  const std::string Path = Request.outputFolder();
  const Json Results = TrialLog(Folder).results();
  if (llvm::Error Failure =
          writeJsonReport(Path, withVerification(reportJson(Result), Results)))
    return Failure;
  if (const std::optional<std::string> Present = readIfThere(Path, PageName);
      Present && !isReportPage(*Present) && !Request.Force) {
    warnKept(Streams.Errors, PageName);
    return llvm::Error::success();
  }
  const auto FindOutput = [&](llvm::StringRef Name, llvm::StringRef Output) {
    if (Request.Mode != Delivery::InPlace)
      Output = Output.drop_front(Name.size() + 1);
    const OutputFile &File = Trees.at(Name.str()).at(Output.str());
    ShownOutput Shown{.Text = File.Text, .Origins = File.Origins};
    if (!File.Source.empty() && findTarget(Name)->EditsSources)
      Shown.Edits = File.Replacements;
    return Shown;
  };
  return writePage(Path, reportPage(Result, FindOutput), Results);
}

llvm::Error recordTrials(llvm::ArrayRef<Trial> Trials, const Options &Request,
                         const OutputFolder &Folder) {
  // Another run may be writing the same files. A damaged state is no obstacle.
  const std::optional<OutputFolder> Turn =
      llvm::expectedToOptional(OutputFolder::openToWrite(Folder.Path));
  TrialLog Log(Folder);
  for (const Trial &Item : Trials)
    Log.add(Item, Request);
  if (llvm::Error Failure = Log.save())
    return Failure;
  const Json Results = Log.results();
  if (std::optional<std::string> Text = readIfThere(Folder.Path, ReportName))
    if (llvm::Error Failure = writeJsonReport(
            Folder.Path, withVerification(std::move(*Text), Results)))
      return Failure;
  std::optional<std::string> Page = readIfThere(Folder.Path, PageName);
  return Page && isReportPage(*Page)
             ? writePage(Folder.Path, std::move(*Page), Results)
             : llvm::Error::success();
}

} // namespace decuda

// The inspect command: what CUDA a file has, and where.

#include "Inputs.h"
#include "Schedule.h"
#include "decuda/Driver/Commands.h"
#include "decuda/Link/Link.h"
#include "decuda/Link/Programs.h"
#include "decuda/Report/Positions.h"
#include "decuda/Support/Json.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FormatVariadic.h"

namespace decuda {
namespace {

Json describe(const std::string &Path, const FileReport &File) {
  Json Result = {{"path", displayPath(Path)}};
  for (const llvm::StringRef Key : ConstructKeys)
    Result[Key.str()] = Json::array();
  const Positions Lines(File.Text);
  for (const Construct &Item : File.Constructs) {
    const Position At = Lines.at(Item.Offset);
    Result[ConstructKeys[static_cast<size_t>(Item.Kind)].str()].push_back(
        {{"name", Item.Name}, {"line", At.Line}, {"column", At.Column}});
  }
  return Result;
}

void print(llvm::raw_ostream &Out, const Json &File) {
  Out << File["path"].get<std::string>() << '\n';
  for (const llvm::StringRef Key : llvm::ArrayRef(ConstructKeys).drop_back()) {
    const Json &Items = File[Key.str()];
    Out << "  " << (Key == "api_calls" ? "API calls" : Key) << ": "
        << Items.size() << '\n';
    for (const Json &Item : Items)
      Out << llvm::formatv("{0,8}:{1,-4}{2}\n", Item["line"].get<unsigned>(),
                           Item["column"].get<unsigned>(),
                           Item["name"].get<std::string>());
  }
}

} // namespace

llvm::Expected<int> inspect(const Options &Request, Console Streams) {
  llvm::Expected<InputSet> Named = findInputs(Request);
  if (!Named)
    return Named.takeError();
  Session Shared;
  if (llvm::Error Failure = Shared.configure(Request))
    return Failure;
  std::vector<Task> Tasks;
  for (Input &From : Named->Files)
    Tasks.push_back({std::move(From), {}});
  std::deque<UnitResult> Results;
  runTasks(std::move(Tasks), Shared, Request.Jobs,
           EarlierResults(Shared.Settings), Results, {Streams.Errors, false});
  Units All;
  for (const UnitResult &Unit : Results)
    All.push_back(&Unit);
  All = selectUnits(std::move(All));
  llvm::Expected<Report> Found = describeFiles(All, "/");
  if (!Found)
    return Found.takeError();

  for (const UnitResult *Unit : All)
    for (const Diagnostic &Error : Unit->Files.at(Unit->From.Path).Errors)
      Found->Files[Unit->From.Path].Targets[""].add(Error);
  OriginalText(*Found).restore(*Found);

  Json Files = Json::array();
  int ExitStatus = 0;
  const auto Add = [&](const std::string &Path) {
    FileReport &File = Found->Files[Path];
    // The entry also marks the file as shown.
    if (File.Targets.try_emplace("").second)
      Files.push_back(describe(Path, File));
  };
  for (const UnitResult *Unit : All) {
    const std::string &Main = Unit->From.Path;
    ExitStatus |= Unit->Failed ? 1 : 0;
    if (Unit->Failed)
      continue;
    Add(Main);
    for (const auto &[Path, Facts] : Unit->Files)
      Add(Path);
  }
  printDiagnostics(Streams.Errors, *Found, false);
  if (Request.AsJson)
    Streams.Out << toText({{"files", std::move(Files)}});
  else
    for (const Json &File : Files)
      print(Streams.Out, File);
  return ExitStatus;
}

} // namespace decuda

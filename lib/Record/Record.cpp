// The record command.

#include "decuda/Record/Record.h"

#include "Findings.h"
#include "Step.h"
#include "Supervisor.h"
#include "Undo.h"
#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Support/Counted.h"
#include "decuda/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// The first few, for a message.
std::string someOf(const std::set<std::string> &Paths) {
  constexpr size_t Most = 3;
  std::vector<std::string> Shown;
  for (const std::string &Path : Paths)
    if (Shown.size() < Most)
      Shown.push_back("'" + displayPath(Path) + "'");
  return llvm::join(Shown, ", ") +
         (Paths.size() > Most
              ? " and " + std::to_string(Paths.size() - Most) + " more"
              : "");
}

class Recorder {
public:
  Recorder(const Options &Request, Workspace Space, Console Streams)
      : Request(Request), Space(std::move(Space)), Streams(Streams) {}

  llvm::Expected<int> run(llvm::StringRef Self) {
    if (llvm::Error Failure = undoLeftovers(Space))
      return withCopiesKept(std::move(Failure));
    llvm::Expected<int> Status = build(Self);
    Found = Findings::collect(Space);
    const std::string Runs =
        llvm::expectedToOptional(readFile(Space.path(layout::Runs)))
            .value_or("");
    if (llvm::Error Failure = undoBuild(Space, Found.Needed))
      return withCopiesKept(
          llvm::joinErrors(Status.takeError(), std::move(Failure)));
    std::ignore = fs::remove_directories(Space.Folder);
    if (!Status)
      return Status;
    if (Watch.wasInterrupted()) {
      warn() << "interrupted; the build is undone, and nothing is recorded\n";
      return Status;
    }
    if (Found.Sources.empty() && *Status == 0)
      return llvm::createStringError(
          "the command compiled nothing, so nothing is recorded; name the one "
          "that builds, with its configure step if it has one");
    if (!Found.Sources.empty())
      if (llvm::Error Failure = save(/*IsWhole=*/*Status == 0))
        return Failure;
    printWarnings(*Status, Runs);
    return Status;
  }

private:
  llvm::raw_ostream &warn() const {
    return llvm::WithColor::warning(Streams.Errors, "decuda-clang");
  }

  llvm::Error withCopiesKept(llvm::Error Failure) const {
    return llvm::joinErrors(
        std::move(Failure),
        llvm::createStringError("the build is not wholly undone; copies of the "
                                "files that it replaced are in " +
                                Space.path(layout::Journal)));
  }

  llvm::Expected<int> build(llvm::StringRef Self) {
    if (llvm::Error Failure = Space.fill(Self))
      return Failure;
    const std::vector<std::string> &Command = Request.CompilerFlags;
    llvm::Expected<int> Status = Watch.run(Command, Space.variables());
    if (!Status || *Status != 0 || !Findings::collect(Space).Sources.empty())
      return Status;
    // The configured folder will be undone, so no later command could build it.
    const std::string Folder = configuredFolder();
    if (Folder.empty())
      return Status;
    return Watch.run(
        {isTool(Command.front(), "cmake") ? Command.front() : "cmake",
         "--build", Folder, "--parallel",
         std::to_string(
             llvm::hardware_concurrency(Request.Jobs).compute_thread_count())},
        Space.variables());
  }

  /// The outermost folder that CMake has configured, if any.
  std::string configuredFolder() const {
    std::string Outermost;
    for (const auto &[Path, Change] : readJournal(Space))
      if (llvm::StringRef Folder = Path;
          Folder.consume_back("/CMakeFiles/cmake.check_cache") &&
          fs::exists(Path) &&
          (Outermost.empty() || Folder.size() < Outermost.size()))
        Outermost = Folder;
    return Outermost;
  }

  llvm::Error save(bool IsWhole) {
    const std::string Here = absolutePath(".");
    const size_t Products = Found.Products.size();
    const size_t Programs = llvm::count_if(
        Found.Products, [](const auto &Item) { return Item.IsExecutable; });
    if (!IsWhole)
      if (llvm::Error Failure = Found.addEarlier(Here))
        return Failure;
    if (llvm::Error Failure = Found.save(Here))
      return Failure;
    Streams.Out << "Recorded " << counted(Found.Sources.size(), "source")
                << " (" << llvm::count_if(Found.Sources, isCudaSource)
                << " .cu), " << counted(Programs, "program") << " and "
                << counted(Products - Programs, "library", "libraries")
                << " in compile_commands.json and " << ProductsFile << '\n';
    Streams.Out.flush();
    return llvm::Error::success();
  }

  void printWarnings(int Status, llvm::StringRef Runs) const {
    if (!Found.Failures.empty())
      warn() << someOf(Found.Failures)
             << " failed to build, and not for want of CUDA; the recording "
                "went on. See the errors above\n";
    std::set<std::string> Ran;
    for (const llvm::StringRef Program : llvm::split(Runs, '\n'))
      if (!Program.empty())
        Ran.insert(path::filename(Program).str());
    if (!Ran.empty())
      warn() << "the build ran " << someOf(Ran)
             << ", which without CUDA did nothing; a source that comes from "
                "such a run is missing\n";
    if (Status != 0)
      warn() << "the build failed with status " << Status << ", so "
             << (Found.Sources.empty() ? "nothing is recorded"
                                       : "the recording may lack files")
             << '\n';
    else if (llvm::none_of(Found.Sources, isCudaSource))
      warn() << "the build compiled no .cu file; it may need an option that "
                "turns CUDA on\n";
  }

  const Options &Request;
  Workspace Space;
  Console Streams;
  Supervisor Watch;
  Findings Found;
};

} // namespace

llvm::Expected<int> record(const Options &Request, llvm::StringRef Self,
                           Console Streams) {
  if (Request.CompilerFlags.empty() || !Request.Inputs.empty())
    return wrongCall("name the build's command after --, as in 'decuda-clang "
                     "record -- make'");
  if (const std::string &Program = Request.CompilerFlags.front();
      !isTool(Program, "nvcc") && !llvm::StringRef(Program).contains('=')) {
    const auto Path = llvm::sys::findProgramByName(Program);
    if (!Path || !fs::can_execute(*Path))
      return wrongCall("no such program: '" + Program + "'" +
                       (llvm::StringRef(Program).contains(' ')
                            ? "; for a line of shell, use sh -c '...'"
                            : ""));
  }
  if (const std::error_code Failure = fs::access(".", fs::AccessMode::Write))
    return llvm::createFileError(absolutePath("."), Failure);
  llvm::Expected<Workspace> Space = Workspace::claim();
  if (!Space)
    return Space.takeError();
  return Recorder(Request, std::move(*Space), Streams).run(Self);
}

} // namespace decuda

#include "Trial.h"

#include "OutputFolder.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/Build.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

namespace decuda {
namespace {

/// Leaves only the program that the user named.
llvm::Error chooseProgram(std::map<std::string, std::string> &Programs,
                          const Options &Request) {
  std::vector<std::string> Names;
  for (const auto &[Path, Name] : Programs)
    Names.push_back(llvm::sys::path::filename(Path).str());
  const std::string Choices = Names.empty() ? "none" : llvm::join(Names, ", ");
  if (Request.Program.empty())
    return !Request.Expect.empty() && Names.size() != 1
               ? wrongCall("--expect needs one program; name it with "
                           "--program (there are: " +
                           Choices + ")")
               : llvm::Error::success();
  std::erase_if(Programs, [&](const auto &Item) {
    return llvm::sys::path::filename(Item.first) != Request.Program;
  });
  return Programs.empty()
             ? wrongCall("no program is called '" + Request.Program +
                         "' (there are: " + Choices + ")")
             : llvm::Error::success();
}

llvm::Expected<Trial> buildAndRun(const Build &Project, const Toolchain &Tools,
                                  const Options &Request) {
  std::map<std::string, std::string> Programs = Project.programs();
  if (llvm::Error Failure = chooseProgram(Programs, Request))
    return Failure;
  if (const Finished Built =
          Project.build(Programs.size() == 1 ? Programs.begin()->second : "");
      Built.Status != 0)
    return Trial{Trial::Failed, "the build failed",
                 Built.Output + Built.Errors};
  if (Programs.size() != 1)
    return Trial{Trial::NotRun,
                 Programs.empty()
                     ? "built, but there is no program to run"
                     : "built; name a program to run with --program"};
  const std::string &Path = Programs.begin()->first;
  Trial Outcome =
      Tools.NoDevice.empty()
          ? tryProgram(Path, Tools, Request)
          : Trial{Trial::NotRun,
                  "built, but no device to run on: " + Tools.NoDevice};
  Outcome.Program = llvm::sys::path::filename(Path);
  return Outcome;
}

} // namespace

llvm::Expected<Trial> tryTarget(const Target &For, llvm::StringRef Folder,
                                const Options &Request) {
  const Toolchain Tools = For.FindToolchain();
  if (!Tools.Missing.empty())
    return Trial{Trial::NotRun, "not built: " + Tools.Missing};
  const BuildSystem &Builder = *builderOf(For, joinPath(Folder, For.Name));
  // One run may build with Cargo and with CMake, which refuse each other's.
  std::vector<std::string> BuildOptions = Request.BuildOptions;
  llvm::erase_if(BuildOptions, [&](llvm::StringRef Option) {
    return Option.starts_with("--features=") !=
           (Builder.Manifest == "Cargo.toml");
  });
  const std::unique_ptr<Build> Project = Builder.Open(
      {joinPath(Folder, For.Name),
       joinPath(joinPath(Folder, StateFolder), ("build-" + For.Name).str()),
       Tools, llvm::hardware_concurrency(Request.Jobs).compute_thread_count(),
       BuildOptions});
  Finished Configured;
  if (llvm::Error Failure = Project->configure().moveInto(Configured))
    return Failure;
  if (Configured.Status < 0)
    return Trial{Trial::NotRun, "not built: " + Configured.Cause +
                                    "; install " + Builder.Name.str()};
  if (Configured.Status != 0)
    return Trial{Trial::Failed, "the build failed", Configured.Errors};

  llvm::Expected<Trial> Outcome = buildAndRun(*Project, Tools, Request);
  if (Outcome)
    for (const llvm::StringRef Line : llvm::split(Configured.Errors, '\n'))
      if (Line.starts_with("Missing library: "))
        Outcome->Advice += ". " + Line.rtrim('.').str();
  return Outcome;
}

Trial tryProgram(const std::string &Path, const Toolchain &Tools,
                 const Options &Request) {
  std::vector<std::string> Command = {Path};
  llvm::append_range(Command, Request.CompilerFlags);
  const Finished Ran = runProgram(Command, Tools.Variables, Request.Timeout);
  const std::string Said = Ran.Output + Ran.Errors;
  if (const size_t At = Ran.Errors.find(Tools.NoDeviceMessage);
      !Tools.NoDeviceMessage.empty() && At != std::string::npos)
    return {Trial::NotRun,
            "built, but no device to run on: " +
                llvm::StringRef(Ran.Errors).substr(At).split('\n').first.str()};
  if (llvm::StringRef(Ran.Cause).contains("timed out"))
    return {Trial::Failed,
            llvm::formatv("built, but ran for more than {0} s; see --timeout",
                          Request.Timeout),
            Said};
  if (Ran.Status != 0)
    return {Trial::Failed,
            "built, but the run failed: " +
                (Ran.Status < 0 ? Ran.Cause
                                : "exit status " + std::to_string(Ran.Status)),
            Said};
  return {Trial::Ran, "built, ran", Request.Verbose ? Said : "", Ran.Output};
}

} // namespace decuda

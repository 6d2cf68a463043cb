// What runs in place of each compiler, linker and archiver of a recorded build.

#include "Step.h"
#include "Workspace.h"
#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Record/Record.h"
#include "decuda/Support/Embedded.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

#include <unistd.h>

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr int NotFoundStatus = 127;

/// Whether a compiler or linker says that it lacks a part of CUDA.
bool lacksCuda(llvm::StringRef Errors) {
  llvm::SmallVector<llvm::StringRef, 2> Found;
  if (!llvm::Regex("fatal error: '?([^:' ]+)").match(Errors, &Found))
    return llvm::Regex("(cannot find|unable to find library) -l(cu|nv|npp|nccl)"
                       "|undefined (reference to .|symbol: )_*(cuda|cu[A-Z])")
        .match(Errors);
  return llvm::Regex("^(cuda|cu(blas|dnn|fft|file|pti|rand|solver|sparse|til)|"
                     "nv(ml|vm|rtc|jpeg|tx|Tools|JitLink|PTX)|npp|nccl|helper_|"
                     "(cub|thrust|cooperative_groups)/)")
             .match(Found[1]) ||
         findEmbedded(embeddedFiles(),
                      ("lib/Headers/cuda/" + Found[1]).str()) ||
         findEmbedded(embeddedPortableHeaders(), Found[1]);
}

std::string escapedForMake(llvm::StringRef Name) {
  std::string Text;
  for (const char Letter : Name) {
    if (llvm::StringRef(" #$").contains(Letter))
      Text += Letter == '$' ? '$' : '\\';
    Text += Letter;
  }
  return Text;
}

class Interception {
public:
  Interception(Workspace Space, llvm::ArrayRef<std::string> Command,
               Console Streams)
      : Space(std::move(Space)), Command(Command), Streams(Streams),
        Work(Step::read(Command)) {}

  llvm::Expected<int> run() {
    // What is only preprocessed may be a generated source, which has to stay.
    setenv(layout::InToolVariable,
           Work.Does >= Step::Compile ? layout::MakesProducts : "text", 1);
    if (isTool(Command.front(), "nvcc"))
      return standInForNvcc();
    if (llvm::any_of(Work.Sources, isCudaSource) ||
        llvm::any_of(Work.Inputs, [&](const std::string &File) {
          return Space.isStandIn(File);
        }))
      return writeStandIns();
    return runRealTool();
  }

private:
  bool has(std::initializer_list<llvm::StringRef> Switches) const {
    return llvm::any_of(Work.Arguments, [&](const std::string &Word) {
      return llvm::is_contained(Switches, Word);
    });
  }

  llvm::Expected<int> standInForNvcc() {
    Work.Arguments.front() = "nvcc";
    if (has({"--version", "-V"})) {
      Streams.Out << llvm::formatv(
          "nvcc: NVIDIA (R) Cuda compiler driver\n"
          "A stand-in of decuda-clang, which compiles nothing\n\n"
          "Cuda compilation tools, release {0}, V{1}\n"
          "Build cuda_{0}.r{0}/compiler.0_0\n",
          StandInRelease, StandInVersion);
      return 0;
    }
    const bool ListsCode = has({"--list-gpu-code", "-code-ls"});
    if (ListsCode || has({"--list-gpu-arch", "-arch-ls"})) {
      for (const int Number : {75, 80, 86, 89, 90})
        Streams.Out << (ListsCode ? "sm_" : "compute_") << Number << '\n';
      return 0;
    }
    // CMake reads the toolkit's folders, the default architecture and the
    // host's link command from these.
    const bool IsDryRun = has({"--dryrun", "-dryrun"});
    if (IsDryRun || has({"-v", "--verbose"}))
      Streams.Errors << llvm::formatv(
          "#$ _HERE_={0}/bin\n#$ TOP={0}\n"
          "#$ NVVMIR_LIBRARY_DIR={0}/nvvm/libdevice\n#$ PATH={0}/bin\n"
          "#$ INCLUDES=\"-I{0}/include\"\n#$ LIBRARIES=\"-L{0}/lib64\"\n"
          "#$ cicc -arch compute_80\n"
          "#$ g++ \"-L{0}/lib64\" -lcudadevrt -lcudart_static\n",
          Space.toolkit());
    if (IsDryRun)
      return 0;
    for (const std::string &Source : Work.Sources)
      if (Source != "-" && !fs::exists(Source))
        return llvm::createStringError("nvcc: no such file: '" + Source + "'");
    if (has({"--run", "-run"}) && Work.isProbe())
      return llvm::createStringError("nvcc: there is no GPU to run on");
    return writeStandIns();
  }

  llvm::Expected<int> runRealTool() {
    const llvm::ErrorOr<std::string> Program =
        llvm::sys::findProgramByName(Command.front());
    if (!Program) {
      Streams.Errors << Command.front() << ": not found\n";
      return NotFoundStatus;
    }
    llvm::SmallString<128> Log;
    if (const std::error_code Failure =
            fs::createUniqueFile(Space.path("errors-%%%%%%%%%%%%"), Log))
      return llvm::createFileError(Space.Folder, Failure);
    const llvm::FileRemover RemoveLog(Log);
    // Its messages are read below, and a probe's by the build itself.
    setenv("LC_ALL", "C", 1);
    const std::vector<llvm::StringRef> Words(Command.begin(), Command.end());
    const std::vector<std::optional<llvm::StringRef>> Redirects = {
        std::nullopt, std::nullopt, Log.str()};
    const int Status = llvm::sys::ExecuteAndWait(
        *Program, Words, std::nullopt,
        Work.Does == Step::Other ? std::vector<std::optional<llvm::StringRef>>()
                                 : Redirects);
    const std::string Errors =
        llvm::expectedToOptional(readFile(Log)).value_or("");
    if (Status > 0 && lacksCuda(withoutColours(Errors)))
      return writeStandIns();
    Streams.Errors << Errors;
    if (Status == 0)
      return log();
    if (Status < 0 || !canGoOnAfterFailure())
      return Status < 0 ? 1 : Status;
    Work.Failed = true;
    return writeStandIns();
  }

  static std::string withoutColours(llvm::StringRef Text) {
    std::string Plain;
    for (size_t Escape; (Escape = Text.find('\033')) != Text.npos;) {
      Plain += Text.take_front(Escape);
      Text = Text.drop_front(Escape + 1).ltrim("[0123456789;").substr(1);
    }
    return Plain + Text.str();
  }

  /// A library that this machine lacks should not hide the rest of the build.
  /// But a test of what the machine has needs the true answer. Such a test
  /// usually writes its own source, or throws the messages away.
  bool canGoOnAfterFailure() const {
    fs::file_status Errors;
    fs::file_status Null;
    fs::file_status Start;
    if (Work.Does < Step::Compile || Work.isProbe() ||
        fs::status(STDERR_FILENO, Errors) || fs::status("/dev/null", Null) ||
        fs::equivalent(Errors, Null) ||
        fs::status(Space.path(layout::Library), Start))
      return false;
    return llvm::all_of(Work.Sources, [&](const std::string &Source) {
      fs::file_status Status;
      return !fs::status(Source, Status) && Status.getLastModificationTime() <=
                                                Start.getLastModificationTime();
    });
  }

  llvm::Expected<int> writeStandIns() {
    if (Work.Does == Step::Preprocess) {
      const bool ToFile =
          Work.ListsDependencies && !Work.DependencyFile.empty();
      if (llvm::Error Failure =
              write(ToFile                 ? Work.DependencyFile
                    : Work.Outputs.empty() ? "-"
                                           : Work.Outputs.front(),
                    Work.ListsDependencies ? dependencies()
                                           : "// " + Space.mark() + "\n"))
        return Failure;
      return 0;
    }
    for (const std::string &Output : Work.Outputs)
      if (llvm::Error Failure = write(Output, Space.product()))
        return Failure;
    if (Work.ListsDependencies && !Work.Outputs.empty()) {
      llvm::SmallString<128> File(Work.Outputs.front());
      path::replace_extension(File, "d");
      if (llvm::Error Failure =
              write(Work.DependencyFile.empty()
                        ? File.str()
                        : llvm::StringRef(Work.DependencyFile),
                    dependencies()))
        return Failure;
    }
    return log();
  }

  /// The rule names a file of the toolkit, so that it is seen to be a stand-in.
  std::string dependencies() const {
    std::string Text;
    for (const std::string &Source : Work.Sources) {
      std::string Target = Work.DependencyTarget;
      if (Target.empty())
        Target = escapedForMake(Work.Does == Step::Preprocess
                                    ? path::stem(Source).str() + ".o"
                                    : Work.Outputs.front());
      Text += Target + " : " + escapedForMake(Source) + " \\\n    " +
              joinPath(Space.toolkit(), "include/cuda_runtime.h") + "\n";
    }
    return Text;
  }

  static llvm::Error write(llvm::StringRef Name, llvm::StringRef Text) {
    // As a compiler does, this leaves other names of an earlier file alone.
    if (Name != "-" && fs::is_regular_file(Name) && !Name.starts_with("/dev/"))
      std::ignore = fs::remove(Name);
    std::error_code Failure;
    llvm::raw_fd_ostream Out(Name, Failure);
    if (!Failure) {
      (Out << Text).flush();
      Failure = Out.error();
      Out.clear_error();
    }
    if (!Failure && Text.starts_with("#!") && fs::is_regular_file(Name) &&
        !Name.starts_with("/dev/"))
      Failure = fs::setPermissions(Name, fs::owner_all | fs::all_read);
    return Failure ? llvm::createFileError(Name, Failure)
                   : llvm::Error::success();
  }

  llvm::Expected<int> log() {
    if (Work.Does < Step::Compile || Work.isProbe())
      return 0;
    for (std::string &Output : Work.Outputs)
      Output = realPath(absolutePath(Output));
    const std::string File = Space.path(layout::Steps);
    std::error_code Failure;
    llvm::raw_fd_ostream Out(File, Failure, fs::OF_Append);
    if (!Failure) {
      // In one write, which those of parallel jobs cannot split.
      Out.SetUnbuffered();
      Out << Work.encode();
      Failure = Out.error();
      Out.clear_error();
    }
    if (Failure)
      return llvm::createFileError(File, Failure);
    return 0;
  }

  Workspace Space;
  llvm::ArrayRef<std::string> Command;
  Console Streams;
  Step Work;
};

} // namespace

llvm::Expected<int> intercept(llvm::ArrayRef<std::string> Arguments,
                              Console Streams) {
  if (Arguments.size() < 2)
    return wrongCall(InterceptCommand + " is for 'decuda-clang record' alone");
  const Workspace Space{Arguments.consume_front()};
  const auto IsLauncher = [](llvm::StringRef Program) {
    return llvm::is_contained({"ccache", "sccache", "distcc"},
                              path::filename(Program));
  };
  while (Arguments.size() > 1 && IsLauncher(Arguments[0]) &&
         !Arguments[1].starts_with("-"))
    Arguments = Arguments.drop_front();
  return Interception(Space, Arguments, Streams).run();
}

} // namespace decuda

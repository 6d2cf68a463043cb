#include "Run.h"

#include "CommandLine.h"
#include "decuda/Driver/Commands.h"
#include "decuda/Record/Record.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace decuda {
namespace {

llvm::Expected<int> run(Tool Self, llvm::ArrayRef<const char *> Arguments) {
  const Console Streams{llvm::outs(), llvm::errs()};
  if (!Arguments.empty() && Arguments.front() == InterceptCommand)
    return intercept(
        std::vector<std::string>(Arguments.begin() + 1, Arguments.end()),
        Streams);
  llvm::Expected<Invocation> Call = readCommandLine(Self, Arguments);
  if (!Call)
    return Call.takeError();
  switch (Call->What) {
  case Command::Migrate:
    return migrate(Call->Request, Streams);
  case Command::Record:
    return record(Call->Request,
                  llvm::sys::fs::getMainExecutable("decuda-clang", nullptr),
                  Streams);
  case Command::Inspect:
    return inspect(Call->Request, Streams);
  case Command::ListApis:
    return listApis(Call->Request, Streams);
  case Command::Verify:
    return verify(Call->Request, Streams);
  case Command::Explain:
    return explain(Call->Request, Streams);
  case Command::Help:
    printHelp(Self, Streams.Out);
    break;
  case Command::Version:
    Streams.Out << toolName(Self) << " " DECUDA_VERSION "\n";
    break;
  }
  return 0;
}

/// A file that we open must not take the place of a closed stream. Writes to
/// the stream still fail.
void occupyClosedStreams() {
  for (int Stream = STDIN_FILENO; Stream <= STDERR_FILENO; ++Stream)
    if (fcntl(Stream, F_GETFD) < 0)
      open("/dev/null", O_RDONLY);
}

/// LLVM would abort at exit over an error that no one has looked at.
std::error_code takeError(llvm::raw_fd_ostream &Stream) {
  Stream.flush();
  const std::error_code Failure = Stream.error();
  Stream.clear_error();
  return Failure;
}

} // namespace

int runTool(Tool Self, int Count, const char **Values) {
  occupyClosedStreams();
  const llvm::InitLLVM Runtime(Count, Values);
  const llvm::scope_exit Quiet([] { std::ignore = takeError(llvm::errs()); });
  // A file that reaches "ulimit -f" is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  llvm::Expected<int> Status = run(Self, {Values + 1, Values + Count});
  if (const std::error_code Unwritten = takeError(llvm::outs());
      Status && Unwritten)
    Status = llvm::createStringError("cannot write to the standard output: " +
                                     Unwritten.message());
  if (Status)
    return *Status;
  int Failure = 1;
  llvm::handleAllErrors(
      Status.takeError(), [&](const llvm::ErrorInfoBase &Cause) {
        llvm::WithColor::error(llvm::errs(), toolName(Self))
            << Cause.message() << '\n';
        if (Cause.convertToErrorCode() == std::errc::invalid_argument)
          Failure = 2;
      });
  return Failure;
}

} // namespace decuda

#include "Supervisor.h"

#include "decuda/Driver/Options.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <chrono>
#include <map>
#include <set>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace decuda {
namespace {

/// A shell adds this to the number of the signal that ended a program.
constexpr int SignalStatus = 128;

std::vector<pid_t> descendants() {
  std::multimap<pid_t, pid_t> Children;
  std::error_code Failure;
  for (llvm::sys::fs::directory_iterator Item("/proc", Failure), End;
       !Failure && Item != End; Item.increment(Failure)) {
    pid_t Process = 0;
    if (llvm::sys::path::filename(Item->path()).getAsInteger(10, Process))
      continue;
    // It reads "PID (NAME) STATE PARENT ...".
    const auto Status =
        llvm::MemoryBuffer::getFileAsStream(Item->path() + "/stat");
    if (pid_t Parent = 0; Status && !(*Status)
                                         ->getBuffer()
                                         .rsplit(") ")
                                         .second.substr(2)
                                         .split(' ')
                                         .first.getAsInteger(10, Parent))
      Children.emplace(Parent, Process);
  }
  std::vector<pid_t> Found = {getpid()};
  for (size_t Index = 0; Index < Found.size(); ++Index)
    llvm::append_range(Found, llvm::make_second_range(llvm::make_range(
                                  Children.equal_range(Found[Index]))));
  Found.erase(Found.begin());
  return Found;
}

std::vector<char *> asList(llvm::ArrayRef<std::string> Words) {
  std::vector<char *> List;
  for (const std::string &Word : Words)
    List.push_back(const_cast<char *>(Word.c_str()));
  List.push_back(nullptr);
  return List;
}

std::vector<std::string> environmentWith(llvm::ArrayRef<std::string> Changed) {
  std::vector<std::string> All = Changed;
  for (char **Inherited = environ; *Inherited; ++Inherited)
    if (llvm::none_of(Changed, [&](llvm::StringRef Variable) {
          return Variable.split('=').first ==
                 llvm::StringRef(*Inherited).split('=').first;
        }))
      All.emplace_back(*Inherited);
  return All;
}

} // namespace

Supervisor::Supervisor() {
  sigemptyset(&Awaited);
  for (const int Signal : {SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM})
    sigaddset(&Awaited, Signal);
  pthread_sigmask(SIG_BLOCK, &Awaited, &Before);
  // Jobs that outlive their shell become our children, so we can wait for them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
}

Supervisor::~Supervisor() {
  if (Interrupt) {
    std::signal(Interrupt, SIG_DFL);
    raise(Interrupt);
  }
  pthread_sigmask(SIG_SETMASK, &Before, nullptr);
}

llvm::Expected<int> Supervisor::run(llvm::ArrayRef<std::string> Command,
                                    llvm::ArrayRef<std::string> Variables) {
  // Through env, so that the PATH and the preloaded library apply to the
  // command itself, which may be nvcc.
  std::vector<std::string> Words = {"env", "--"};
  llvm::append_range(Words, Command);
  const std::vector<std::string> Environment = environmentWith(Variables);
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setsigmask(&Attributes, &Before);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t Child = 0;
  const int Failure =
      posix_spawn(&Child, "/usr/bin/env", nullptr, &Attributes,
                  asList(Words).data(), asList(Environment).data());
  posix_spawnattr_destroy(&Attributes);
  if (Failure)
    return llvm::createFileError(
        Command.front(), std::error_code(Failure, std::generic_category()));

  for (int Signal = 0; sigwait(&Awaited, &Signal) == 0;) {
    if (Signal != SIGCHLD) {
      Interrupt = Signal;
      break;
    }
    int Status = 0;
    for (pid_t Ended; (Ended = waitpid(-1, &Status, WNOHANG)) > 0;) {
      if (Ended != Child)
        continue;
      if (WIFEXITED(Status))
        return WEXITSTATUS(Status);
      stopDescendants();
      return SignalStatus + WTERMSIG(Status);
    }
  }
  stopDescendants();
  return SignalStatus + Interrupt;
}

/// A job that still ran could write a stand-in after the clean-up.
void Supervisor::stopDescendants() {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point Deadline = Clock::now() + std::chrono::seconds(3);
  std::set<pid_t> Asked;
  for (pid_t Ended; (Ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (Ended > 0)
      continue;
    bool CanStopAny = false;
    for (const pid_t Process : descendants())
      CanStopAny |= kill(Process, Clock::now() > Deadline        ? SIGKILL
                                  : Asked.insert(Process).second ? SIGTERM
                                                                 : 0) == 0;
    if (!CanStopAny)
      return;
    constexpr useconds_t Pause = 20'000;
    usleep(Pause);
  }
}

} // namespace decuda

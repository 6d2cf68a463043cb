// Sends the tools that make objects, libraries and programs to the interceptor.

#include "Preload.h"

#include <alloca.h>

namespace decuda::preload {
namespace {

/// Knows x86_64-linux-gnu-gcc-12 as gcc.
bool isBuildTool(const char *Program) {
  Path Name = {fileName(Program)};
  char *End = strchr(Name.Text, '\0');
  while (End > Name.Text && strchr("-.0123456789", End[-1]))
    *--End = '\0';
  if (strstr(Name.Text, "decuda-clang"))
    return false;
  const char *Dash = strrchr(Name.Text, '-');
  return isOneOf(Dash ? Dash + 1 : Name.Text,
                 {"nvcc",    "cc",      "c++",   "gcc",    "g++",   "clang",
                  "clang++", "icc",     "icpc",  "icx",    "icpx",  "nvc",
                  "nvc++",   "ld",      "ar",    "ranlib", "strip", "objcopy",
                  "ccache",  "sccache", "distcc"});
}

size_t countOf(char *const *List) {
  size_t Count = 0;
  while (List && List[Count])
    ++Count;
  return Count;
}

bool isForTool(char *const *Environment) {
  for (; Environment && *Environment; ++Environment)
    if (startsWith(*Environment, layout::InToolVariable))
      return true;
  return false;
}

/// Calls Start(program, arguments, environment) with what is really to run.
template <typename Starter>
int start(const char *Program, char *const *Arguments, char *const *Environment,
          bool Searches, Starter Start) {
  if (!*Current.Folder.Text || isForTool(Environment))
    return Start(Program, Arguments, Environment);

  // Some builds clear the environment, or preload a library of their own.
  const Path Library = {Current.Folder.Text, "/", layout::Library};
  Path Preload = {"LD_PRELOAD=", Library.Text};
  const size_t Size = countOf(Environment);
  auto **Variables = static_cast<char **>(alloca((Size + 2) * sizeof(char *)));
  char **Next = Variables;
  for (size_t Index = 0; Index < Size; ++Index) {
    char *Variable = Environment[Index];
    if (!startsWith(Variable, "LD_PRELOAD="))
      *Next++ = Variable;
    else if (strstr(Variable, Library.Text))
      Preload = {Variable};
    else
      Preload = {Variable, ":", Library.Text};
  }
  *Next++ = Preload.Text;
  *Next = nullptr;

  const bool IsMissing = !(Searches && !strchr(Program, '/')) &&
                         syscall(SYS_faccessat, AT_FDCWD, Program, X_OK) != 0;
  // A shell tries each folder of the PATH until a program starts.
  if (!isBuildTool(Program) ||
      (IsMissing && strcmp(fileName(Program), "nvcc") != 0)) {
    Path Room;
    return Start(lookUp(Program, Room), Arguments, Variables);
  }
  Path Interceptor = {Current.Folder.Text, "/", layout::Interceptor};
  const size_t Count = countOf(Arguments);
  auto **Words = static_cast<char **>(alloca((Count + 3) * sizeof(char *)));
  Next = Words;
  *Next++ = Interceptor.Text;
  *Next++ = const_cast<char *>(Program);
  for (size_t Index = 1; Index < Count; ++Index)
    *Next++ = Arguments[Index];
  *Next = nullptr;
  return Start(Interceptor.Text, Words, Variables);
}

} // namespace

#define DECUDA_HOOK_EXEC(Name, Searches)                                       \
  DECUDA_HOOK(int, Name, const char *Program, char *const *Arguments,          \
              char *const *Environment) {                                      \
    return start(Program, Arguments, Environment, Searches,                    \
                 DECUDA_NEXT(Name));                                           \
  }
DECUDA_HOOK_EXEC(execve, false)
DECUDA_HOOK_EXEC(execvpe, true)

DECUDA_HOOK(int, execv, const char *Program, char *const *Arguments) {
  return hook_execve(Program, Arguments, environ);
}

DECUDA_HOOK(int, execvp, const char *Program, char *const *Arguments) {
  return hook_execvpe(Program, Arguments, environ);
}

#define DECUDA_HOOK_SPAWN(Name, Searches)                                      \
  DECUDA_HOOK(int, Name, pid_t *Child, const char *Program,                    \
              const void *Actions, const void *Attributes,                     \
              char *const *Arguments, char *const *Environment) {              \
    return start(                                                              \
        Program, Arguments, Environment, Searches,                             \
        [&](const char *Path, char *const *Words, char *const *Variables) {    \
          return DECUDA_NEXT(Name)(Child, Path, Actions, Attributes, Words,    \
                                   Variables);                                 \
        });                                                                    \
  }
DECUDA_HOOK_SPAWN(posix_spawn, false)
DECUDA_HOOK_SPAWN(posix_spawnp, true)

} // namespace decuda::preload

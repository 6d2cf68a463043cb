// The library that `record` preloads into every process of a build. It sends
// compilers to the interceptor, shows a toolkit at /usr/local/cuda, and notes
// each file before it is changed.
//
// Its functions run between vfork and exec, and in signal handlers. So they
// keep everything on the stack, and use neither LLVM nor the C++ library.

#ifndef DECUDA_LIB_RECORD_PRELOAD_PRELOAD_H
#define DECUDA_LIB_RECORD_PRELOAD_PRELOAD_H

#include "../Layout.h"

#include <climits>
#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <fcntl.h>
#include <initializer_list>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/// Defines the C library's function of this name. Under a C++ name of its own,
/// it need not match the headers' attributes, which vary by version.
#define DECUDA_HOOK(Result, Name, ...)                                         \
  [[gnu::visibility("default")]] Result hook_##Name(__VA_ARGS__) asm(#Name);   \
  Result hook_##Name(__VA_ARGS__)

/// The function that the hook of this name hides.
#define DECUDA_NEXT(Name)                                                      \
  reinterpret_cast<decltype(&hook_##Name)>(dlsym(RTLD_NEXT, #Name))

namespace decuda::preload {

/// The parts joined, or empty if that is too long for a path.
struct Path {
  Path(std::initializer_list<const char *> Parts = {}) {
    size_t Length = 0;
    for (const char *Part : Parts)
      Length += strlen(Part);
    char *End = Text;
    *End = '\0';
    if (Length < sizeof Text)
      for (const char *Part : Parts)
        End = stpcpy(End, Part);
  }

  char Text[PATH_MAX]; // NOLINT(modernize-avoid-c-arrays)
};

struct Recording {
  Path Folder;
  timespec Start;
};

/// Empty until this library is initialised, which others may be before it.
extern const Recording Current;

inline bool isDuringRecording(timespec Time) {
  return Time.tv_sec != Current.Start.tv_sec
             ? Time.tv_sec > Current.Start.tv_sec
             : Time.tv_nsec > Current.Start.tv_nsec;
}

inline const char *fileName(const char *Name) {
  const char *Slash = strrchr(Name, '/');
  return Slash ? Slash + 1 : Name;
}

inline bool startsWith(const char *Text, const char *Start) {
  return strncmp(Text, Start, strlen(Start)) == 0;
}

inline bool isOneOf(const char *Name,
                    std::initializer_list<const char *> Names) {
  for (const char *Other : Names)
    if (strcmp(Name, Other) == 0)
      return true;
  return false;
}

/// These two pass the hooks by.
inline int plainOpen(int Folder, const char *Name, int Flags, mode_t Mode = 0) {
  return static_cast<int>(syscall(SYS_openat, Folder, Name, Flags, Mode));
}
inline int plainStat(int Folder, const char *Name, struct stat *Status,
                     int Flags = 0) {
  return static_cast<int>(syscall(SYS_newfstatat, Folder, Name, Status, Flags));
}

/// Name, or its place in the stand-in toolkit, for which Room is used.
const char *lookUp(const char *Name, Path &Room);

enum class Change : unsigned char {
  /// The file's bytes, through any link.
  Content,
  /// The name is made, or given to another file.
  Name,
  Removal,
};

/// Enters the file in the journal. If that fails, the change must not be made.
[[nodiscard]] bool noteChange(int Folder, const char *Name, Change What);

} // namespace decuda::preload

#endif

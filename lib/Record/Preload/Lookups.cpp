// What the build sees: a toolkit where none is installed, and no object or
// program that is up to date.

#include "Preload.h"

#include <cerrno>
#include <dirent.h>

namespace decuda::preload {

static Recording findRecording() {
  Dl_info Self;
  struct stat Status;
  if (!dladdr(&Current, &Self) || plainStat(AT_FDCWD, Self.dli_fname, &Status))
    return {};
  Recording Found{{Self.dli_fname}, Status.st_ctim};
  if (char *Slash = strrchr(Found.Folder.Text, '/'))
    *Slash = '\0';
  return Found;
}

const Recording Current = findRecording();

static bool runsMake() {
  return isOneOf(program_invocation_short_name, {"make", "gmake"});
}

/// What follows a toolkit's usual folder in Name, or null.
static const char *withinToolkit(const char *Name) {
  for (const char *Folder : {"/usr/local/cuda", "/opt/cuda"}) {
    if (!startsWith(Name, Folder))
      continue;
    const char *Rest = Name + strlen(Folder);
    Rest += strspn(Rest, "-.0123456789");
    if (*Rest == '/' || *Rest == '\0')
      return Rest;
  }
  // Make looks for a program before it runs it. Others search for nvcc, and
  // must not find it in the first folder that they try.
  if (runsMake() && strcmp(fileName(Name), "nvcc") == 0)
    return "/bin/nvcc";
  return nullptr;
}

const char *lookUp(const char *Name, Path &Room) {
  if (!Name || *Name != '/' || !*Current.Folder.Text)
    return Name;
  const char *Rest = withinToolkit(Name);
  if (struct stat Status; !Rest || plainStat(AT_FDCWD, Name, &Status) == 0)
    return Name;
  Room = {Current.Folder.Text, "/", layout::Toolkit, Rest};
  return Room.Text;
}

static bool isEarlierProduct(int Folder, const char *Name,
                             const struct stat &Status) {
  if (!S_ISREG(Status.st_mode) || isDuringRecording(Status.st_ctim))
    return false;
  const int File = plainOpen(Folder, Name, O_RDONLY | O_CLOEXEC);
  if (File < 0)
    return false;
  char Magic[5] = {}; // NOLINT(modernize-avoid-c-arrays)
  const bool IsRead = read(File, Magic, sizeof Magic - 1) > 0;
  close(File);
  return IsRead && isOneOf(Magic, {"\177ELF", "!<ar", "!<th", "BC\xC0\xDE"});
}

DECUDA_HOOK(int, fstatat, int Folder, const char *Name, struct stat *Status,
            int Flags) {
  Path Room;
  if (plainStat(Folder, lookUp(Name, Room), Status, Flags) != 0)
    return -1;
  // A command that is not run is not recorded, so all seems out of date.
  if ((runsMake() || strcmp(program_invocation_short_name, "ninja") == 0) &&
      isEarlierProduct(Folder, Name, *Status))
    Status->st_mtim = {.tv_sec = 1};
  return 0;
}

// Programs that were built before glibc 2.33 call the names with an 'x'.
#define DECUDA_HOOK_STAT(Name, OldName, Flags)                                 \
  DECUDA_HOOK(int, Name, const char *File, struct stat *Status) {              \
    return hook_fstatat(AT_FDCWD, File, Status, Flags);                        \
  }                                                                            \
  DECUDA_HOOK(int, OldName, int, const char *File, struct stat *Status) {      \
    return hook_fstatat(AT_FDCWD, File, Status, Flags);                        \
  }
DECUDA_HOOK_STAT(stat, __xstat, 0)
DECUDA_HOOK_STAT(stat64, __xstat64, 0)
DECUDA_HOOK_STAT(lstat, __lxstat, AT_SYMLINK_NOFOLLOW)
DECUDA_HOOK_STAT(lstat64, __lxstat64, AT_SYMLINK_NOFOLLOW)

DECUDA_HOOK(int, fstatat64, int Folder, const char *Name, struct stat *Status,
            int Flags) {
  return hook_fstatat(Folder, Name, Status, Flags);
}

DECUDA_HOOK(int, statx, int Folder, const char *Name, int Flags, unsigned Mask,
            void *Status) {
  Path Room;
  return DECUDA_NEXT(statx)(Folder, lookUp(Name, Room), Flags, Mask, Status);
}

DECUDA_HOOK(int, faccessat, int Folder, const char *Name, int Mode, int Flags) {
  Path Room;
  return DECUDA_NEXT(faccessat)(Folder, lookUp(Name, Room), Mode, Flags);
}

#define DECUDA_HOOK_ACCESS(Name)                                               \
  DECUDA_HOOK(int, Name, const char *File, int Mode) {                         \
    Path Room;                                                                 \
    return DECUDA_NEXT(Name)(lookUp(File, Room), Mode);                        \
  }
DECUDA_HOOK_ACCESS(access)
DECUDA_HOOK_ACCESS(eaccess)
DECUDA_HOOK_ACCESS(euidaccess)

DECUDA_HOOK(DIR *, opendir, const char *Name) {
  Path Room;
  return DECUDA_NEXT(opendir)(lookUp(Name, Room));
}

} // namespace decuda::preload

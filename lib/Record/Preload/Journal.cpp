// Keeps what was at each path before the build first changed it.

#include "Preload.h"

#include <cerrno>
#include <cinttypes>
#include <cstdarg>
#include <cstdlib>
#include <sys/file.h>
#include <sys/sendfile.h>

namespace decuda::preload {
namespace {

/// The one spelling of the path. Empty if its folder does not exist.
Path resolve(int Folder, const char *Name, Change What) {
  Path Whole;
  if (*Name == '/' || Folder == AT_FDCWD)
    Whole = {*Name == '/' ? "" : "./", Name};
  else
    snprintf(Whole.Text, PATH_MAX, "/proc/self/fd/%d/%s", Folder, Name);
  Path Real;
  if (What == Change::Content && realpath(Whole.Text, Real.Text))
    return Real;
  char *Slash = strrchr(Whole.Text, '/');
  if (!Slash)
    return {};
  *Slash = '\0';
  if (*Whole.Text && !realpath(Whole.Text, Real.Text))
    return {};
  return {*Whole.Text ? Real.Text : "", "/", Slash + 1};
}

Path entryFor(const char *Name) {
  // FNV-1a.
  std::uint64_t Hash = 0xcbf29ce484222325;
  for (; *Name; ++Name)
    Hash = (Hash ^ static_cast<unsigned char>(*Name)) * 0x100000001b3;
  char Digits[17]; // NOLINT(modernize-avoid-c-arrays)
  snprintf(Digits, sizeof Digits, "%016" PRIx64, Hash);
  return {Current.Folder.Text, "/", layout::Journal, "/", Digits};
}

bool copyFile(const char *From, const char *To, const struct stat &Status) {
  const int In = plainOpen(AT_FDCWD, From, O_RDONLY | O_CLOEXEC);
  const int Out =
      plainOpen(AT_FDCWD, To, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  ssize_t Sent = 0;
  while ((Sent = sendfile(Out, In, nullptr, INT_MAX)) > 0) {
  }
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  const timespec Times[] = {Status.st_atim, Status.st_mtim};
  const bool IsCopied = Sent == 0 && fchmod(Out, Status.st_mode) == 0 &&
                        futimens(Out, Times) == 0;
  close(In);
  close(Out);
  return IsCopied;
}

/// Whether the build made the file in a way that passes the hooks by, as
/// mkstemp does.
bool isNew(const char *Name, const struct stat &Status) {
  struct statx Birth;
  if (syscall(SYS_statx, AT_FDCWD, Name, AT_SYMLINK_NOFOLLOW, STATX_BTIME,
              &Birth) == 0 &&
      (Birth.stx_mask & STATX_BTIME))
    return isDuringRecording({Birth.stx_btime.tv_sec, Birth.stx_btime.tv_nsec});
  return isDuringRecording(Status.st_mtim) && isDuringRecording(Status.st_ctim);
}

bool keep(const char *Name, const char *Copy, Change What) {
  struct stat Status;
  if (plainStat(AT_FDCWD, Name, &Status, AT_SYMLINK_NOFOLLOW) != 0 ||
      isNew(Name, Status))
    return true;
  if (S_ISLNK(Status.st_mode)) {
    Path Target;
    const ssize_t Length = readlink(Name, Target.Text, PATH_MAX - 1);
    Target.Text[Length < 0 ? 0 : Length] = '\0';
    return syscall(SYS_symlinkat, Target.Text, AT_FDCWD, Copy) == 0;
  }
  // A file that loses its only name will not change any more.
  return (What == Change::Removal && Status.st_nlink == 1 &&
          syscall(SYS_linkat, AT_FDCWD, Name, AT_FDCWD, Copy, 0) == 0) ||
         copyFile(Name, Copy, Status);
}

bool isOfInterest(const char *Name) {
  if (!*Name || startsWith(Name, Current.Folder.Text) ||
      startsWith(Name, "/proc/") || startsWith(Name, "/sys/") ||
      strstr(Name, "/.git/"))
    return false;
  struct stat Status;
  return plainStat(AT_FDCWD, Name, &Status, AT_SYMLINK_NOFOLLOW) != 0 ||
         S_ISREG(Status.st_mode) || S_ISLNK(Status.st_mode);
}

bool enter(const char *Name, Change What) {
  const Path Entry = entryFor(Name);
  constexpr int Flags = O_WRONLY | O_CREAT | O_CLOEXEC;
  const int File = plainOpen(AT_FDCWD, Entry.Text, Flags, 0600);
  // The recording is over, or this process belongs to another user.
  if (File < 0)
    return errno == ENOENT || errno == EACCES;
  // Another job must not change the file while this one copies it.
  while (flock(File, LOCK_EX) != 0 && errno == EINTR) {
  }
  const auto Length = static_cast<ssize_t>(strlen(Name));
  const bool IsEntered =
      lseek(File, 0, SEEK_END) > 0 ||
      (keep(Name, Path{Entry.Text, layout::BeforeSuffix}.Text, What) &&
       write(File, Name, Length) == Length);
  flock(File, LOCK_UN);
  close(File);
  if (const char *Tool = getenv(layout::InToolVariable);
      Tool && strcmp(Tool, layout::MakesProducts) == 0)
    close(plainOpen(AT_FDCWD, Path{Entry.Text, layout::ProductSuffix}.Text,
                    Flags, 0600));
  return IsEntered;
}

/// The file to open, or null if it must not be.
const char *toOpen(int Folder, const char *Name, bool Writes, Path &Room) {
  if (!Writes)
    return lookUp(Name, Room);
  return noteChange(Folder, Name, Change::Content) ? Name : nullptr;
}

int openFile(int Folder, const char *Name, int Flags, mode_t Mode) {
  Path Room;
  const char *File =
      toOpen(Folder, Name, Flags & (O_WRONLY | O_RDWR | O_CREAT), Room);
  return File ? plainOpen(Folder, File, Flags, Mode) : -1;
}

bool takesMode(int Flags) {
  return (Flags & O_CREAT) || (Flags & O_TMPFILE) == O_TMPFILE;
}

} // namespace

bool noteChange(int Folder, const char *Name, Change What) {
  // /dev/stdout leads to a file that the user opened, and not the build.
  if (!Name || !*Current.Folder.Text || startsWith(Name, "/dev/std") ||
      startsWith(Name, "/dev/fd/"))
    return true;
  const int Before = errno;
  const Path Real = resolve(Folder, Name, What);
  if (isOfInterest(Real.Text) && !enter(Real.Text, What)) {
    dprintf(STDERR_FILENO,
            "decuda-clang: error: cannot keep a copy of '%s' in %s\n",
            Real.Text, Current.Folder.Text);
    errno = EIO;
    return false;
  }
  errno = Before;
  return true;
}

#define DECUDA_OPEN_WITH_MODE(Folder)                                          \
  va_list Rest;                                                                \
  va_start(Rest, Flags);                                                       \
  const mode_t Mode = takesMode(Flags) ? va_arg(Rest, mode_t) : 0;             \
  va_end(Rest);                                                                \
  return openFile(Folder, Name, Flags, Mode);

// Each of these has a second name, which ends in 64.
#define DECUDA_HOOK_OPENS(Size)                                                \
  DECUDA_HOOK(int, open##Size, const char *Name, int Flags,                    \
              ...){DECUDA_OPEN_WITH_MODE(                                      \
      AT_FDCWD)} DECUDA_HOOK(int, openat##Size, int Folder, const char *Name,  \
                             int Flags, ...){DECUDA_OPEN_WITH_MODE(            \
      Folder)} DECUDA_HOOK(int, __open##Size##_2, const char *Name,            \
                           int Flags) {                                        \
    return openFile(AT_FDCWD, Name, Flags, 0);                                 \
  }                                                                            \
  DECUDA_HOOK(int, __openat##Size##_2, int Folder, const char *Name,           \
              int Flags) {                                                     \
    return openFile(Folder, Name, Flags, 0);                                   \
  }                                                                            \
  DECUDA_HOOK(int, creat##Size, const char *Name, mode_t Mode) {               \
    return openFile(AT_FDCWD, Name, O_WRONLY | O_CREAT | O_TRUNC, Mode);       \
  }                                                                            \
  DECUDA_HOOK(FILE *, fopen##Size, const char *Name, const char *Mode) {       \
    Path Room;                                                                 \
    const char *File = toOpen(AT_FDCWD, Name, strpbrk(Mode, "wa+"), Room);     \
    return File ? DECUDA_NEXT(fopen##Size)(File, Mode) : nullptr;              \
  }
DECUDA_HOOK_OPENS()
DECUDA_HOOK_OPENS(64)

// Parameters name the file as Name, within Folder.
#define DECUDA_HOOK_NAMING(Function, What, Folder, Arguments, ...)             \
  DECUDA_HOOK(int, Function, __VA_ARGS__) {                                    \
    if (!noteChange(Folder, Name, Change::What))                               \
      return -1;                                                               \
    return DECUDA_NEXT(Function) Arguments;                                    \
  }
DECUDA_HOOK_NAMING(remove, Removal, AT_FDCWD, (Name), const char *Name)
DECUDA_HOOK_NAMING(unlink, Removal, AT_FDCWD, (Name), const char *Name)
DECUDA_HOOK_NAMING(unlinkat, Removal, In, (In, Name, Flags), int In,
                   const char *Name, int Flags)
DECUDA_HOOK_NAMING(mkdir, Name, AT_FDCWD, (Name, Mode), const char *Name,
                   mode_t Mode)
DECUDA_HOOK_NAMING(mkdirat, Name, In, (In, Name, Mode), int In,
                   const char *Name, mode_t Mode)
DECUDA_HOOK_NAMING(rename, Name, AT_FDCWD, (Old, Name), const char *Old,
                   const char *Name)
DECUDA_HOOK_NAMING(renameat, Name, In, (From, Old, In, Name), int From,
                   const char *Old, int In, const char *Name)
DECUDA_HOOK_NAMING(renameat2, Name, In, (From, Old, In, Name, Flags), int From,
                   const char *Old, int In, const char *Name, unsigned Flags)
DECUDA_HOOK_NAMING(link, Name, AT_FDCWD, (Old, Name), const char *Old,
                   const char *Name)
DECUDA_HOOK_NAMING(linkat, Name, In, (From, Old, In, Name, Flags), int From,
                   const char *Old, int In, const char *Name, int Flags)
DECUDA_HOOK_NAMING(symlink, Name, AT_FDCWD, (Old, Name), const char *Old,
                   const char *Name)
DECUDA_HOOK_NAMING(symlinkat, Name, In, (Old, In, Name), const char *Old,
                   int In, const char *Name)

} // namespace decuda::preload

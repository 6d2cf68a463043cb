#include "OutputFolder.h"

#include "Copies.h"
#include "decuda/Driver/Options.h"
#include "decuda/Edit/Merge.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

std::string stateFile(llvm::StringRef Folder) {
  return joinPath(joinPath(Folder, StateFolder), "state.cbor");
}

/// Whether writing Name stays inside Folder, with no ".." or link on the way.
bool staysInside(llvm::StringRef Folder, llvm::StringRef Name) {
  const std::string File = absolutePath(Name, Folder);
  if (!isWithin(File, Folder))
    return false;
  for (llvm::StringRef Part = path::parent_path(File);
       Part.size() > Folder.size(); Part = path::parent_path(Part))
    if (fs::is_symlink_file(Part))
      return false;
  return true;
}

llvm::Error leadsOut(llvm::StringRef File) {
  return llvm::createStringError("'" + displayPath(File) +
                                 "' leads out of the output folder");
}

} // namespace

llvm::Expected<OutputFolder> OutputFolder::open(llvm::StringRef Path) {
  OutputFolder Folder;
  Folder.Path = absolutePath(Path);
  if (fs::exists(Folder.Path) && !fs::is_directory(Folder.Path))
    return wrongCall("the output '" + Path + "' is not a folder");
  const std::string File = stateFile(Folder.Path);
  if (!staysInside(Folder.Path, File))
    return leadsOut(path::parent_path(File));
  if (!fs::exists(File))
    return Folder;
  llvm::Expected<std::string> Bytes = readFile(File);
  if (!Bytes)
    return Bytes.takeError();
  Folder.StateHash = contentHash(*Bytes);
  if (llvm::Error Failure = decodeState(*Bytes).moveInto(Folder.Memory))
    return wrongCall("cannot use '" + displayPath(File) +
                     "': " + llvm::toString(std::move(Failure)) +
                     "; remove it, or name another folder with -o");
  return Folder;
}

llvm::Expected<OutputFolder> OutputFolder::openToWrite(llvm::StringRef Path) {
  const std::string Folder = absolutePath(Path);
  if (fs::exists(Folder) && !fs::is_directory(Folder))
    return wrongCall("the output '" + Path + "' is not a folder");
  // This also marks the folder, so that what it holds is no one's input.
  const std::string Mark = joinPath(Folder, StateFolder);
  const std::string File = joinPath(Mark, "lock");
  if (!staysInside(Folder, File) || fs::is_symlink_file(File))
    return leadsOut(Mark);
  int Descriptor = -1;
  std::error_code Failure = fs::create_directories(Mark);
  if (!Failure)
    Failure = fs::openFileForWrite(File, Descriptor, fs::CD_OpenAlways);
  if (Failure)
    return llvm::createFileError(displayPath(Folder), Failure);
  auto Held =
      std::make_unique<llvm::raw_fd_ostream>(Descriptor, /*shouldClose=*/true);
  // A file system that has no locks still serves one run at a time.
  std::ignore = fs::lockFile(Descriptor);
  llvm::Expected<OutputFolder> Opened = open(Path);
  if (Opened)
    Opened->Lock = std::move(Held);
  return Opened;
}

std::optional<std::string> OutputFolder::read(const std::string &Name) const {
  return llvm::expectedToOptional(readFile(joinPath(Path, Name)));
}

bool OutputFolder::isAsWritten(const std::string &Name,
                               llvm::StringRef Present) const {
  const auto Known = Memory.Written.find(Name);
  return Known != Memory.Written.end() && Known->second == contentHash(Present);
}

llvm::StringRef OutputFolder::keep(std::string Text) {
  return Kept.emplace_back(std::move(Text));
}

llvm::StringRef OutputFolder::baseOf(const std::string &Name) {
  const auto [Base, IsNew] = Memory.Bases.try_emplace(Name);
  if (IsNew) {
    if (!EarlierBases)
      EarlierBases = unpackBases(Memory.EarlierBases);
    Base->second = (*EarlierBases)[Name];
  }
  return Base->second;
}

void OutputFolder::remember(const std::string &Name, llvm::StringRef Text) {
  Memory.Written[Name] = contentHash(Text);
  Memory.Bases[Name] = Text;
  Memory.Conflicts.erase(Name);
}

void OutputFolder::overwrite(const std::string &Name, std::string Text) {
  Current.insert(Name);
  Memory.Written[Name] = contentHash(Text);
  // An unchanged file keeps its time, so the user's build does not redo it.
  if (read(Name) != Text)
    Pending[Name] = keep(std::move(Text));
}

/// Removing the conflict's file is not enough: a clean-up may have done that.
void OutputFolder::settleConflict(const std::string &Name,
                                  llvm::StringRef Present) {
  const auto Open = Memory.Conflicts.find(Name);
  if (Open != Memory.Conflicts.end() && !read(conflictName(Name)) &&
      Open->second.Edited != contentHash(Present) &&
      !hasConflictMarkers(Present))
    remember(Name, keep(Open->second.Offered));
}

void OutputFolder::offer(const std::string &Name, llvm::StringRef Present,
                         const std::string &Text, const std::string &Marked) {
  const std::string Beside = conflictName(Name);
  Current.insert(Beside);
  // The user may be resolving the conflict in that file.
  if (const auto Earlier = read(Beside);
      Earlier && !isAsWritten(Beside, *Earlier))
    return;
  overwrite(Beside, Marked);
  if (Conflict &Open = Memory.Conflicts[Name]; Open.Offered != Text)
    Open = {contentHash(Present), Text};
}

OutputFolder::Outcome OutputFolder::update(const std::string &Name,
                                           const std::string &Text,
                                           bool Force) {
  Current.insert(Name);
  const std::optional<std::string> Present = read(Name);
  if (Present)
    settleConflict(Name, *Present);
  if (Force || !Present || *Present == Text || isAsWritten(Name, *Present)) {
    if (Present != Text)
      Pending[Name] = Text;
    remember(Name, Text);
    return Outcome::Written;
  }
  if (isAsWritten(Name, Text))
    Memory.Bases[Name] = Text;
  const Merged Joined = mergeTexts(baseOf(Name), *Present, Text);
  if (Joined.HasConflicts || hasConflictMarkers(*Present)) {
    offer(Name, *Present, Text, Joined.Text);
    return Outcome::Conflicting;
  }
  if (Joined.Text != *Present)
    Pending[Name] = keep(Joined.Text);
  remember(Name, Text);
  return Outcome::Merged;
}

OutputFolder::Outcome OutputFolder::copy(const std::string &Name,
                                         const std::string &From, bool Force) {
  const std::optional<std::string> Wanted = hashOfCopy(From, Memory.Root);
  if (!Wanted)
    return Outcome::Written;
  Current.insert(Name);
  const std::optional<std::string> Present = hashOfEntry(joinPath(Path, Name));
  std::string &Known = Memory.Written[Name];
  if (Present && Present != Wanted && Present != Known && !Force)
    return Known == Wanted ? Outcome::Merged : Outcome::Conflicting;
  if (Present != Wanted)
    PendingCopies[Name] = From;
  Known = *Wanted;
  return Outcome::Written;
}

llvm::Expected<std::vector<std::string>> OutputFolder::commit() {
  std::vector<std::string> Edited;
  std::vector<std::string> Stale;
  for (const std::string &Name : llvm::make_first_range(Memory.Written)) {
    if (Current.contains(Name) || !staysInside(Path, Name))
      continue;
    const std::optional<std::string> Present =
        hashOfEntry(joinPath(Path, Name));
    (Present && Present != Memory.Written[Name] ? Edited : Stale)
        .push_back(Name);
  }
  // A later run may give such a file again, and merge with it.
  for (const std::string &Name : Edited)
    baseOf(Name);
  for (const std::string &Name : Stale) {
    Memory.Written.erase(Name);
    Memory.Conflicts.erase(Name);
  }

  std::vector<NewFile> Files;
  for (const auto &[Name, Text] : Pending) {
    Files.push_back({joinPath(Path, Name), Text});
    if (!staysInside(Path, Name))
      return leadsOut(Files.back().Path);
  }
  for (const auto &[Name, From] : PendingCopies) {
    if (!staysInside(Path, Name))
      return leadsOut(joinPath(Path, Name));
    if (llvm::Error Failure =
            copyEntry(From, joinPath(Path, Name), Memory.Root))
      return Failure;
  }
  Memory.WayToRoot = relativePath(Memory.Root, Path);
  const std::string Encoded = encodeState(Memory);
  StateHash = contentHash(Encoded);
  Files.push_back({stateFile(Path), Encoded});
  if (llvm::Error Failure = writeFiles(Files))
    return Failure;

  for (const std::string &Name : Stale) {
    // Folders go with their last file.
    const std::string File = joinPath(Path, Name);
    llvm::StringRef Part = File;
    while (Part.size() > Path.size() && !fs::remove(Part))
      Part = path::parent_path(Part);
  }
  return Edited;
}

} // namespace decuda

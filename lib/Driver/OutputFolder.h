// The output folder: the only code that writes to it.

#ifndef DECUDA_LIB_DRIVER_OUTPUTFOLDER_H
#define DECUDA_LIB_DRIVER_OUTPUTFOLDER_H

#include "State.h"

#include "llvm/Support/raw_ostream.h"

#include <memory>

namespace decuda {

inline constexpr llvm::StringLiteral StateFolder = ".decuda";

/// The file beside an output that shows how new text and the user's differ.
inline std::string conflictName(const std::string &Name) {
  return Name + ".conflict";
}

class OutputFolder {
public:
  /// A folder that does not exist yet has an empty state.
  static llvm::Expected<OutputFolder> open(llvm::StringRef Path);
  /// As open, after waiting for any other run on the folder. Later ones wait
  /// for as long as the result lives.
  static llvm::Expected<OutputFolder> openToWrite(llvm::StringRef Path);

  enum class Outcome : std::uint8_t {
    Written,
    /// The file has the user's edits and all of the new text's changes.
    Merged,
    /// The file stays as the user left it.
    Conflicting,
  };

  /// These two take effect in commit. The first pays no heed to edits. The
  /// second makes no copy of Text, which must last until then.
  void overwrite(const std::string &Name, std::string Text);
  Outcome update(const std::string &Name, const std::string &Text, bool Force);
  /// As update, for a file or a link of the project that is taken as it is. It
  /// may be large or binary, so edits to the copy are kept but never merged.
  Outcome copy(const std::string &Name, const std::string &From, bool Force);

  /// Writes the files and the state, all or none, and removes what earlier runs
  /// wrote and this one did not. Returns those that stay as they were edited.
  llvm::Expected<std::vector<std::string>> commit();

  std::string Path;
  State Memory;
  /// Of the state as it was last read or written.
  std::string StateHash;

private:
  std::optional<std::string> read(const std::string &Name) const;
  bool isAsWritten(const std::string &Name, llvm::StringRef Present) const;
  /// Empty if it has none. Unless the file is written anew, the state keeps it.
  llvm::StringRef baseOf(const std::string &Name);
  void remember(const std::string &Name, llvm::StringRef Text);
  llvm::StringRef keep(std::string Text);
  void settleConflict(const std::string &Name, llvm::StringRef Present);
  void offer(const std::string &Name, llvm::StringRef Present,
             const std::string &Text, const std::string &Marked);

  std::optional<std::map<std::string, std::string>> EarlierBases;
  std::set<std::string> Current;
  std::map<std::string, llvm::StringRef> Pending;
  /// The texts that no caller holds.
  std::deque<std::string> Kept;
  /// The path of each one's original.
  std::map<std::string, std::string> PendingCopies;
  std::unique_ptr<llvm::raw_fd_ostream> Lock;
};

} // namespace decuda

#endif

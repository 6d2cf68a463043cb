// The output folder: the only code that writes to it.

#ifndef DECUDA_LIB_DRIVER_OUTPUTFOLDER_H
#define DECUDA_LIB_DRIVER_OUTPUTFOLDER_H

#include "State.h"

namespace decuda {

inline constexpr llvm::StringLiteral StateFolder = ".decuda";

class OutputFolder {
public:
  /// A folder that does not exist yet has an empty state.
  static llvm::Expected<OutputFolder> open(llvm::StringRef Path);

  /// Whether the file holds something other than Text that we did not write.
  bool isEdited(const std::string &Name, llvm::StringRef Text) const;
  /// Counts the file as part of this run's output, and leaves it as it is.
  void keep(const std::string &Name);
  llvm::Error write(const std::string &Name, llvm::StringRef Text);
  /// Removes what earlier runs wrote and this one did not, and saves the state.
  /// Returns the files that stay because the user has edited them.
  llvm::Expected<std::vector<std::string>> finish(bool Force);

  std::string Path;
  State Memory;

private:
  std::set<std::string> Current;
};

} // namespace decuda

#endif

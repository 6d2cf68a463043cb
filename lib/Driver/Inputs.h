// Turns the command line's files, folders and compile database into inputs.

#ifndef DECUDA_LIB_DRIVER_INPUTS_H
#define DECUDA_LIB_DRIVER_INPUTS_H

#include "decuda/Driver/Options.h"
#include "decuda/Link/Unit.h"

namespace decuda {

struct InputSet {
  /// Sorted by path.
  std::vector<Input> Files;
  /// The nearest folder that holds what was named, before any filter.
  std::string Folder;
  /// The nearest that holds the inputs, the working folder and the database.
  std::string Project;
  /// The patterns of --exclude that match nothing.
  std::vector<std::string> IdlePatterns;
};

/// Whether --exclude names the file, or a folder of Project that holds it.
bool isExcluded(const Options &Request, llvm::StringRef Path,
                llvm::StringRef Project);

llvm::Expected<InputSet> findInputs(const Options &Request);

} // namespace decuda

#endif

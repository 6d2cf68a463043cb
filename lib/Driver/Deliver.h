// The ways in which a finished migration reaches the user.

#ifndef DECUDA_LIB_DRIVER_DELIVER_H
#define DECUDA_LIB_DRIVER_DELIVER_H

#include "OutputFolder.h"
#include "decuda/Driver/Commands.h"
#include "decuda/Link/Link.h"

namespace decuda {

/// By target.
using OutputTrees = std::map<std::string, OutputTree>;

/// Merges the output with the user's edits, and says so in Result. --force
/// reaches only the output that is made from nothing but the Named inputs.
llvm::Error writeTrees(const OutputTrees &Trees, const Options &Request,
                       const std::set<std::string> &Named, OutputFolder &Folder,
                       Report &Result, Console Streams);

/// Says that a file is kept because it was edited.
void warnKept(llvm::raw_ostream &Errors, llvm::StringRef Name,
              llvm::StringRef Hint = "Pass --force to overwrite it");

/// A patch that adds the targets' folders.
void printNewFolders(const OutputTrees &Trees, const Options &Request,
                     llvm::raw_ostream &Out);

std::string fixesOf(const OutputTree &Tree);

} // namespace decuda

#endif

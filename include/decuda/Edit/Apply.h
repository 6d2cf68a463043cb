// What can be made from a file's replacements: the new text, a fixes file or a
// patch.

#ifndef DECUDA_EDIT_APPLY_H
#define DECUDA_EDIT_APPLY_H

#include "decuda/Edit/Edit.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace decuda {

std::string applyReplacements(llvm::StringRef Text,
                              llvm::ArrayRef<Replacement> Sorted);

/// Adds clang-format's changes to the edited lines, in the style that applies
/// to Path.
llvm::Expected<std::vector<Replacement>>
formatReplacements(llvm::StringRef Path, llvm::StringRef Text,
                   llvm::ArrayRef<Replacement> Sorted);

struct FileReplacements {
  llvm::StringRef Path;
  llvm::ArrayRef<Replacement> Sorted;
};

/// A YAML document for clang-apply-replacements.
std::string replacementsYaml(llvm::ArrayRef<FileReplacements> Files);

/// A unified diff for the file called Name; empty if nothing changes.
std::string unifiedDiff(llvm::StringRef Name, llvm::StringRef Text,
                        llvm::ArrayRef<Replacement> Sorted);

std::string newFileDiff(llvm::StringRef Name, llvm::StringRef Text);

} // namespace decuda

#endif

// What the steps of a build add up to: compile commands, and products.

#ifndef DECUDA_LIB_RECORD_FINDINGS_H
#define DECUDA_LIB_RECORD_FINDINGS_H

#include "Workspace.h"
#include "decuda/Frontend/Products.h"
#include "decuda/Support/Json.h"

namespace decuda {

struct Findings {
  /// The entries of compile_commands.json, sorted by file.
  Json Commands = Json::array();
  /// Sorted by path.
  std::vector<LinkedProduct> Products;
  std::set<std::string> Sources;
  /// The real paths of the sources, and of the folders that commands run in.
  std::set<std::string> Needed;
  /// What a real tool failed to compile or link.
  std::set<std::string> Failures;

  static Findings collect(const Workspace &Space);

  /// Adds what an earlier recording in Folder has for other files.
  llvm::Error addEarlier(llvm::StringRef Folder);

  llvm::Error save(llvm::StringRef Folder) const;
};

} // namespace decuda

#endif

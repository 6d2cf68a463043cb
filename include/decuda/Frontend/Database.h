// A compile_commands.json, reduced to each source's flags.

#ifndef DECUDA_FRONTEND_DATABASE_H
#define DECUDA_FRONTEND_DATABASE_H

#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Frontend/Products.h"

#include "llvm/Support/Error.h"

#include <map>

namespace decuda {

struct Database {
  /// By absolute path. A file that is listed twice has its first command.
  std::map<std::string, CompileFlags> Sources;
  /// Where the database lies.
  std::string Folder;
  /// By the real path of the source. Empty unless the build was recorded.
  std::map<std::string, std::set<Membership>> Memberships;

  /// Path is the file or its folder.
  static llvm::Expected<Database> load(llvm::StringRef Path);

  /// Links may give one file two paths. This changes the database's paths to
  /// those that the user has: one of Files, or else one that goes through Near.
  void adoptNames(llvm::StringRef Near, const std::vector<std::string> &Files);

  /// A file that is not listed takes the flags of the nearest one that is.
  CompileFlags flagsFor(llvm::StringRef Path) const;
};

} // namespace decuda

#endif

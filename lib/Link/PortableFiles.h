// The portable files of a target that edits C++. Each is written once for all
// units, with the includes that it needs, and only if something includes it.

#ifndef DECUDA_LIB_LINK_PORTABLEFILES_H
#define DECUDA_LIB_LINK_PORTABLEFILES_H

#include "decuda/Link/Link.h"

namespace decuda {

class PortableFiles {
public:
  using ChangesByPath = std::map<std::string, std::vector<Change>>;

  PortableFiles(const Target &For, llvm::StringRef Root, OutputTree &Tree)
      : For(For), Root(Root), Tree(Tree) {}

  llvm::Error collect(const UnitResult &Unit);
  bool contains(const std::string &Path) const { return Files.contains(Path); }
  /// Takes the changes of portable files out of All, and puts the problems that
  /// arise from them at the project's lines.
  void settle(ChangesByPath &All);
  /// Writes the file and those that it needs. The result is its name in Tree.
  std::string write(const std::string &Path);

private:
  struct File {
    PortableUse Use;
    std::string Text;
    /// Of the file on disk.
    std::string Hash;
    std::set<ProjectInclude> Includes;
    std::vector<Change> Changes;
    bool IsWritten = false;
  };

  const Target &For;
  llvm::StringRef Root;
  OutputTree &Tree;
  std::map<std::string, File> Files;
};

} // namespace decuda

#endif

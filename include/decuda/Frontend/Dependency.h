// What a parse has asked of the file system, and the answer that it got.

#ifndef DECUDA_FRONTEND_DEPENDENCY_H
#define DECUDA_FRONTEND_DEPENDENCY_H

#include <set>
#include <string>

namespace decuda {

struct Dependency {
  /// On a folder that only has to be there.
  static Dependency onFolder(std::string Path);
  /// On the names in a folder. Its time also changes when an editor saves.
  static Dependency onNames(std::string Path);

  std::string Path;
  /// For a file, as stampOf gives it.
  std::string Stamp;

  bool holds() const;
  auto operator<=>(const Dependency &) const = default;
};

using Dependencies = std::set<Dependency>;

} // namespace decuda

#endif

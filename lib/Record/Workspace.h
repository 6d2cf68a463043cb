// The temporary folder of a recording, with the stand-in for CUDA's toolkit.

#ifndef DECUDA_LIB_RECORD_WORKSPACE_H
#define DECUDA_LIB_RECORD_WORKSPACE_H

#include "Layout.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/Error.h"

#include <vector>

namespace decuda {

/// What the stand-in for nvcc claims to be: the version that the parser
/// follows.
inline constexpr llvm::StringLiteral StandInRelease = "13.0";
inline constexpr llvm::StringLiteral StandInVersion = "13.0.88";

/// Stands for the stand-in toolkit in whatever outlives it.
inline constexpr llvm::StringLiteral UsualToolkit = "/usr/local/cuda";

struct Workspace {
  std::string Folder;

  /// Takes the one folder that recordings in the working folder use, until this
  /// process ends. It has files in it only if an earlier recording was killed.
  static llvm::Expected<Workspace> claim();

  /// Replaces what the folder holds. Self is the path of decuda-clang.
  llvm::Error fill(llvm::StringRef Self) const;

  /// "NAME=value" for the build.
  std::vector<std::string> variables() const;

  std::string path(llvm::StringRef Name) const {
    return joinPath(Folder, Name);
  }
  std::string toolkit() const { return path(layout::Toolkit); }

  /// Every stand-in holds this text, and so does every copy of one.
  std::string mark() const { return "Only a stand-in, made in " + Folder; }
  bool isStandIn(llvm::StringRef Path) const;
  /// The text of a stand-in for an object, a library or a program.
  std::string product() const;

  /// Text with UsualToolkit in place of ours.
  std::string withUsualToolkit(llvm::StringRef Text) const;
};

} // namespace decuda

#endif

// Path arithmetic. Paths are absolute and free of dots unless noted.

#ifndef DECUDA_SUPPORT_PATHS_H
#define DECUDA_SUPPORT_PATHS_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace decuda {

/// Resolves Path against Base, or against the working folder if Base is empty.
std::string absolutePath(llvm::StringRef Path, llvm::StringRef Base = "");

/// Path with its links resolved, or as it is if nothing is there.
std::string realPath(llvm::StringRef Path);

std::string joinPath(llvm::StringRef Folder, llvm::StringRef Path);

/// Whether Path is Folder or lies under it.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);

/// The nearest folder that holds both folders. An empty one is ignored.
std::string commonFolder(llvm::StringRef A, llvm::StringRef B);

/// The way from Folder to Path, with ".." where it has to go up.
std::string relativePath(llvm::StringRef Path, llvm::StringRef Folder);

/// Path as a message shows it: relative if it is under the working folder.
std::string displayPath(llvm::StringRef Path);

} // namespace decuda

#endif

// Adds the project's own build files to a target's output.

#ifndef DECUDA_OWNBUILD_OWNBUILD_H
#define DECUDA_OWNBUILD_OWNBUILD_H

#include "decuda/Link/Link.h"
#include "decuda/OwnBuild/BuildFile.h"

namespace decuda {

/// Leaves out version control, build trees and our own output. Links are listed
/// and not followed.
FileNames listProject(llvm::StringRef Root);

/// Whether a build starts from Root or from a folder under it.
bool hasOwnBuild(llvm::StringRef Root);

/// Whether a tool writes it, so that its next generation would undo an edit.
bool isGenerated(const BuildFile &File, const FileNames &Files);

/// The outermost folder from Folder up to Limit that starts a build which has
/// to do with Folder, or else Folder.
std::string folderOfBuild(llvm::StringRef Folder, llvm::StringRef Limit);

/// The editor's files that build the plan's sources, sorted by name.
std::vector<BuildFile> chooseBuildFiles(const BuildEditor &Editor,
                                        const OwnBuildJob &Job,
                                        llvm::StringRef Root);

/// The edits and the TODO comments together. Reviewed warnings become notes.
std::vector<Replacement> settleChanges(llvm::StringRef Text,
                                       BuildFileChanges &Changes);

/// Adds the edited build files and what they include to Tree, and their
/// outcomes to Result, whose names of outputs start with OutputPrefix.
void migrateOwnBuild(const OwnBuildJob &Job, llvm::StringRef OutputPrefix,
                     OutputTree &Tree, Report &Result);

} // namespace decuda

#endif

// The rules that migrate one command. They run in this order, and each leaves
// alone what an earlier one has settled.

#ifndef DECUDA_LIB_OWNBUILD_CMAKE_RULES_H
#define DECUDA_LIB_OWNBUILD_CMAKE_RULES_H

#include "Draft.h"
#include "Survey.h"
#include "decuda/OwnBuild/BuildFile.h"

namespace decuda::cmake {

struct Context {
  const OwnBuildJob &Job;
  const Survey &Project;
  const BuildFile &File;
};

/// For a command that enables or looks for CUDA. True if the included file has
/// to take its place, or follow it where the draft keeps the command.
bool migrateSetup(Draft &Change, const Context &In);

/// cuda_add_executable and the other macros of FindCUDA.
void migrateFindCudaMacro(Draft &Change, const Context &In);

void migrateProperties(Draft &Change, const Context &In);

/// Flags, libraries and folders.
void migrateLists(Draft &Change, const Context &In);

/// The same for a part of any command.
void migrateList(Draft &Change, const Context &In, const ListPlace &Place);

/// Variables, features and generator expressions, wherever they stand.
void migrateNames(Draft &Change, const Context &In);

/// Warns of what is left that needs CUDA.
void checkRest(Draft &Change, const Context &In);

} // namespace decuda::cmake

#endif

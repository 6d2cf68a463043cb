// Writes a target's recipe as CMake.

#ifndef DECUDA_TARGETS_CMAKE_H
#define DECUDA_TARGETS_CMAKE_H

#include "decuda/Targets/BuildRecipe.h"

namespace decuda {

/// Text as one argument of a command, with no meaning to CMake.
std::string cmakeArgument(llvm::StringRef Text);

/// The same for a flag of a recipe, which may name a list.
std::string cmakeFlag(llvm::StringRef Flag, const BuildRecipe &Recipe);

/// Opening holds the command's name and its parenthesis. Long lines are broken.
std::string cmakeCommand(llvm::StringRef Opening,
                         llvm::ArrayRef<std::string> Arguments);

/// The commands that give a directory these flags. Defined names a list that
/// earlier commands have started.
std::string cmakeRules(llvm::ArrayRef<FlagRule> Rules,
                       const BuildRecipe &Recipe, llvm::StringRef Defined = "");

/// The commands that give each of these libraries a target of its name. Folder
/// is the way to the support code.
std::string cmakeLibraries(const BuildRecipe &Recipe,
                           const std::set<std::string> &Links,
                           llvm::StringRef Folder);

/// The build file of a generated folder.
std::string writeCMakeLists(const BuildPlan &Plan, const BuildRecipe &Recipe);

} // namespace decuda

#endif

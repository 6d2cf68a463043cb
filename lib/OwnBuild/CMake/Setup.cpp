// The commands that enable, find or configure CUDA.

#include "Editor.h"
#include "Names.h"
#include "Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda::cmake {
namespace {

/// In project, or in a variable that it takes its languages from.
bool replaceLanguage(Draft &Change, const Context &In, Slice Part) {
  const std::vector<Word> Words = splitWords(Change.Item, Part, false).Words;
  const bool HasCxx =
      llvm::any_of(Words, [](const Word &Next) { return Next.Text == "CXX"; });
  bool Enables = false;
  for (const Word &Next : Words) {
    if (Change.Item.at(Next.Argument - 1) == "DESCRIPTION")
      continue;
    if (Next.Text == "CUDA" && HasCxx)
      Change.drop(Next.Range);
    else if (Next.Text == "CUDA")
      Change.replace(Next.Range, "CXX");
    Enables |= Next.Text == "CUDA" ||
               llvm::any_of(variablesIn(Next.Text), [&](llvm::StringRef Name) {
                 return In.Project.namesCudaLanguage(Name);
               });
  }
  return Enables;
}

bool findsCuda(const Command &Item) {
  if (Item.Name == "include")
    return Item.at(0) == "FindCUDA" || Item.at(0) == "FindCUDAToolkit";
  if (Item.is({"enable_language", "check_language"}))
    return Item.at(0) == "CUDA" &&
           (Item.at(1).empty() || Item.at(1) == "OPTIONAL");
  return Item.Name == "find_package" && isCudaPackage(Item.at(0));
}

bool hasNoMoreUse(const Command &Item, const Context &In) {
  if (const std::optional<Assignment> Sets = Item.assignment()) {
    // It would override the compiler that the user names.
    if (Sets->Variable == "CMAKE_CXX_COMPILER")
      return Item.at(1).ends_with("nvcc") ||
             (!In.Job.Recipe.Compiler.empty() &&
              matchesWholly("(.*/)?(g|c|clang)[+][+](-[0-9.]+)?", Item.at(1)));
    return isCudaSetting(Sets->Variable) && !In.Project.isRead(Sets->Variable);
  }
  if (Item.is({"mark_as_advanced", "unset"}))
    return Item.Arguments.size() <= 2 && In.Project.isGone(Item.at(0)) &&
           (Item.at(1).empty() || Item.at(1) == "CACHE");
  return Item.Name == "thrust_create_target" ||
         (Item.Name == "find_dependency" && isCudaPackage(Item.at(0))) ||
         (Item.Name == "include" && Item.at(0).starts_with("FindCUDA/"));
}

} // namespace

bool migrateSetup(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  if (findsCuda(Item)) {
    Change.remove();
    return true;
  }
  if (const std::optional<ListPlace> Place = In.Project.listOf(Item);
      Place && Place->Kind == ListKind::Languages)
    return replaceLanguage(Change, In, Place->Part) && !Item.assignment();
  if (const std::optional<llvm::StringRef> Variable =
          In.Project.toolkitResultOf(Item);
      Variable && (In.Project.isGone(*Variable) ||
                   llvm::StringRef(Item.Name).contains("find_"))) {
    Change.remove();
    return In.Project.isTested(*Variable);
  }
  // The included file stands in for it, should the new compiler have none.
  if (const size_t Required = Item.find("REQUIRED");
      Item.Name == "find_package" && Item.at(0) == "OpenMP" &&
      usesOpenMP(In.Job))
    Change.drop(Slice{Required, Required + 1});
  if (hasNoMoreUse(Item, In))
    Change.remove();
  return false;
}

} // namespace decuda::cmake

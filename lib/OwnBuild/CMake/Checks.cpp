// Finds what the rules have left that will not work without CUDA.

#include "Names.h"
#include "Rules.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace decuda::cmake {
namespace {
namespace path = llvm::sys::path;

/// Whether a word that ends in .cu names a file that is not migrated.
bool namesCudaFile(llvm::StringRef Text, const Context &In) {
  if (In.Job.StillCuda.empty() || !Text.ends_with(".cu"))
    return false;
  const std::string Beside =
      absolutePath(Text, "/" + path::parent_path(In.File.Name).str()).substr(1);
  if (In.Job.Files.contains(Beside))
    return In.Job.StillCuda.contains(Beside);
  // After a variable, only the end of the path is known.
  const std::string Tail =
      "/" + Text.substr(Text.rfind('}') + 1).ltrim('/').str();
  bool IsNamed = false;
  for (const std::string &Name : In.Job.Files)
    if (("/" + Name).ends_with(Tail)) {
      if (!In.Job.StillCuda.contains(Name))
        return false;
      IsNamed = true;
    }
  return IsNamed;
}

bool definesMacro(const BuildSource &Source, llvm::StringRef Macro) {
  return llvm::any_of(Source.Flags.Macros, [&](llvm::StringRef Flag) {
    return Flag.substr(2).split('=').first == Macro;
  });
}

/// A file that may be read by a source of this side, and that names the macro.
std::optional<std::string> fileThatTests(llvm::StringRef Macro, bool IsCuda,
                                         const OwnBuildJob &Job) {
  const auto Lacks = [&](const BuildSource &Source) {
    return Source.Lang == (IsCuda ? Language::Cuda : Language::Cxx) &&
           !definesMacro(Source, Macro);
  };
  if (llvm::none_of(Job.Plan.Sources, Lacks) ||
      llvm::none_of(Job.Plan.Sources, [&](const BuildSource &Source) {
        return definesMacro(Source, Macro);
      }))
    return std::nullopt;
  const llvm::Regex Test(
      ("#[ \t]*(el)?if.*[^A-Za-z0-9_]" + Macro + "([^A-Za-z0-9_]|$)").str(),
      llvm::Regex::Newline);
  for (const std::string &Name : Job.Files) {
    const bool IsHeader = llvm::is_contained({".h", ".hpp", ".hh", ".hxx"},
                                             path::extension(Name)) ||
                          (IsCuda && Name.ends_with(".cuh"));
    if (!IsHeader &&
        llvm::none_of(Job.Plan.Sources, [&](const BuildSource &Source) {
          return Source.Path == Name && Lacks(Source);
        }))
      continue;
    if (const std::optional<std::string> Text =
            llvm::expectedToOptional(readFile(joinPath(Job.Root, Name)));
        Text && llvm::StringRef(*Text).contains(Macro) && Test.match(*Text))
      return Name;
  }
  return std::nullopt;
}

/// CMake can no longer tell the two languages apart, so each gets the other's
/// macros.
void checkMacro(Draft &Change, const Context &In, const Word &Next) {
  const Command &Item = Change.Item;
  const llvm::StringRef Conditions = Next.Conditions;
  const std::optional<Assignment> Sets = Item.assignment();
  const bool IsForCuda =
      Conditions.contains("LANGUAGE:CUDA") || Conditions.contains("_ID:CUDA");
  const bool IsForCxx = Conditions.contains("LANGUAGE:CXX") ||
                        (Sets && Sets->Variable.starts_with("CMAKE_CXX_FLAGS"));
  llvm::StringRef Macro = Next.Text.split('=').first;
  if (IsForCuda == IsForCxx ||
      (!Macro.consume_front("-D") &&
       !Item.Name.ends_with("compile_definitions")) ||
      !matchesWholly("[A-Za-z0-9_]+", Macro))
    return;
  if (const std::optional<std::string> Name =
          fileThatTests(Macro, IsForCxx, In.Job))
    Change.warn(
        Next.Range.Begin,
        "'" + Macro.str() + "' was defined only for " +
            (IsForCuda ? "CUDA" : "C++") +
            " sources, but now is for both kinds, and '" + *Name + "' tests it",
        "Give it to its sources alone, with set_source_files_properties");
}

void checkWord(Draft &Change, const Context &In, const Word &Next) {
  const Command &Item = Change.Item;
  const llvm::StringRef Text = Next.Text;
  const std::string Title = In.Job.For.Title.str();
  const bool Runs =
      Item.is({"execute_process", "exec_program", "add_custom_command",
               "add_custom_target", "add_test"}) &&
      Item.at(Next.Argument - 1) != "COMMENT" &&
      Item.at(Next.Argument - 1) != "NAME";
  if (Runs &&
      llvm::is_contained({"nvcc", "nvidia-smi", "ptxas", "nvlink", "fatbinary",
                          "bin2c", "cuobjdump", "compute-sanitizer",
                          "cuda-memcheck", "nvprof"},
                         path::filename(Text)))
    Change.warn(Next.Range.Begin,
                "this runs '" + path::filename(Text).str() +
                    "', which comes with CUDA",
                "Remove it, or do its work in a way that " + Title + " has");
  else if (Item.is({"try_run", "try_compile"}) && Text.ends_with(".cu"))
    Change.warn(Next.Range.Begin, "this check needs CUDA's compiler",
                "Set its result yourself");
  else if (Text.contains("::") && isSurelyCudaLibrary(Text))
    Change.warn(Next.Range.Begin,
                "there is no target '" + Text.str() + "' any more",
                "Remove this use: " + IncludedName.str() +
                    " links what the sources need");
  else if ((Item.assignment() ||
            Item.is({"add_executable", "add_library", "target_sources",
                     "cuda_add_executable", "cuda_add_library",
                     "cuda_compile"})) &&
           namesCudaFile(Text, In))
    Change.warn(Next.Range.Begin,
                "'" + path::filename(Text).str() +
                    "' is still CUDA, which this build cannot compile",
                "Migrate it too, or take it out of the build");
  for (const llvm::StringRef Name : variablesIn(Text))
    if (In.Project.isGone(Name))
      Change.warn(Next.Range.Begin,
                  "'" + Name.str() +
                      "' led into the CUDA toolkit, and is empty now",
                  "Remove this use, or name what takes its place for " + Title);
  checkMacro(Change, In, Next);
}

} // namespace

void checkRest(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  // These do no harm with an empty variable.
  if (Item.is({"message", "else", "endif", "find_library", "find_path",
               "find_file", "find_program", "find_package"}))
    return;
  if (matchesWholly(
          "check_(source_compiles|source_runs|compiler_flag|linker_flag)",
          Item.Name) &&
      Item.at(0) == "CUDA")
    Change.warn(Item.Range.Begin, "this check needs CUDA's compiler",
                "Set its result yourself");
  for (const Word &Next : splitWords(Item, Item.from(0), true).Words)
    if (!Change.isSettled(Next.Range))
      checkWord(Change, In, Next);
}

} // namespace decuda::cmake

// The macros of FindCUDA, which become CMake's own commands.

#include "Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda::cmake {
namespace {

void rename(Draft &Change, llvm::StringRef Name) {
  const Span Range = Change.Item.NameRange;
  Change.replace(Range, Range.in(Change.FileText).starts_with("CUDA")
                            ? Name.upper()
                            : Name.str());
}

bool isLibraryType(llvm::StringRef Text) {
  return Text == "STATIC" || Text == "SHARED" || Text == "MODULE";
}

/// What follows OPTIONS is for nvcc alone, so it joins the flags of the CUDA
/// sources. Opening starts the command that takes it.
void moveOptions(Draft &Change, const Context &In, const std::string &Opening) {
  const Command &Item = Change.Item;
  const size_t Keyword = Item.find("OPTIONS");
  if (Keyword == Item.Arguments.size())
    return;
  migrateList(Change, In, {Item.from(Keyword + 1), ListKind::NvccFlags, true});
  bool HasFlags = false;
  bool IsForOneType = false;
  for (size_t Index = Keyword + 1; Index < Item.Arguments.size(); ++Index) {
    if (llvm::is_contained({"DEBUG", "RELEASE", "MINSIZEREL", "RELWITHDEBINFO"},
                           Item.at(Index))) {
      IsForOneType = true;
      Change.drop(Slice{Index, Index + 1});
    }
    if (Change.isDropped(Index))
      continue;
    HasFlags = true;
    if (IsForOneType)
      Change.warn(Item.Arguments[Index].Range.Begin,
                  "this flag was for one build type, and now holds for all",
                  "Move it to DECUDA_OPTIONS_DEBUG, or the like for its type");
  }
  if (!HasFlags) {
    Change.drop(Item.from(Keyword));
    return;
  }
  const Span Gap{Item.Arguments[Keyword - 1].Range.End,
                 Item.Arguments[Keyword].Range.End};
  const bool HasComment = Gap.in(Change.FileText).contains('#');
  Change.replace(HasComment ? Item.Arguments[Keyword].Range : Gap,
                 ")" + Change.lineBreak() + Opening);
}

void migrateTarget(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  rename(Change, llvm::StringRef(Item.Name).split('_').second);
  const std::string Name = Item.Arguments[0].Range.in(Change.FileText).str();
  // FindCUDA takes these anywhere, and add_library only after the name.
  std::string Moved;
  for (size_t Index = 2; Index < Item.Arguments.size(); ++Index)
    if (isLibraryType(Item.at(Index))) {
      Moved = Item.at(Index);
      Change.drop(Slice{Index, Index + 1});
    }
  if (!Moved.empty())
    Change.replace(0, Name + " " + Moved);
  moveOptions(Change, In,
              "set_property(TARGET " + Name +
                  " APPEND PROPERTY DECUDA_OPTIONS");
}

/// The variable that got the objects gets the sources, for its target to
/// compile.
void migrateObjects(Draft &Change, const Context &In, size_t Variable) {
  rename(Change, "set");
  Change.drop(Slice{0, Variable});
  for (const auto [Index, Given] : llvm::enumerate(Change.Item.Arguments))
    if (isLibraryType(Given.Text))
      Change.drop(Given.Range);
  moveOptions(Change, In, "list(APPEND DECUDA_OPTIONS");
}

} // namespace

void migrateFindCudaMacro(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  if (!Item.Name.starts_with("cuda_") || In.Project.isDefined(Item.Name))
    return;
  const bool HasName = !Item.Arguments.empty() && Item.at(0) != "OPTIONS";
  if (HasName && Item.is({"cuda_add_executable", "cuda_add_library"}))
    migrateTarget(Change, In);
  else if (HasName && Item.Name == "cuda_compile")
    migrateObjects(Change, In, 0);
  else if (HasName && Item.Name == "cuda_wrap_srcs" && Item.at(1) == "OBJ")
    migrateObjects(Change, In, 2);
  else if (Item.Name == "cuda_include_directories")
    rename(Change, "include_directories");
  else if (Item.is({"cuda_add_cublas_to_target", "cuda_add_cufft_to_target",
                    "cuda_build_clean_target", "cuda_select_nvcc_arch_flags"}))
    Change.remove();
  else if (HasName && Item.Name == "cuda_detect_installed_gpus")
    Change.become("set(" + Item.at(0).str() + " 8.0)");
  else
    Change.warn(Item.Range.Begin, "'" + Item.Name + "' needs nvcc",
                "Add its sources to a target, or remove it");
}

} // namespace decuda::cmake

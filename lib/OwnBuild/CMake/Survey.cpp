#include "Survey.h"

#include "Names.h"
#include "decuda/OwnBuild/Nvcc.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda::cmake {
namespace {

bool isSearch(const Command &Item) {
  return Item.is({"find_library", "find_path", "find_file", "find_program",
                  "cuda_find_library_local_first"});
}

bool searchesToolkit(const Command &Item) {
  const llvm::StringRef Name =
      Item.at(Item.at(1) == "NAMES" || Item.at(1) == "NAME" ? 2 : 1);
  if (llvm::StringRef(Item.Name).contains("find_library"))
    return isCudaLibrary(Name) || isSurelyCudaLibrary(Name);
  return matchesWholly("(bin/)?nvcc|(include/"
                       ")?(cuda|cuda_runtime|cuda_runtime_api|cublas|cublas_v2|"
                       "cufft|curand|cusparse|cudnn|nccl|nvml|nvToolsExt|"
                       "thrust/version)[.]h|cub/cub[.]cuh",
                       Name);
}

/// Empty if it sets none, or none that the rules follow.
llvm::StringRef variableSetBy(const Command &Item) {
  if (const std::optional<Assignment> Sets = Item.assignment())
    return Sets->Variable;
  return isSearch(Item) || Item.is({"get_filename_component", "option"})
             ? Item.at(0)
             : "";
}

} // namespace

Survey::Survey(llvm::ArrayRef<Script> Scripts) {
  for (const Script &File : Scripts)
    for (const Command &Item : File.Commands)
      note(Item, &Item == &File.Commands.back() ? nullptr : &Item + 1);
  for (bool Changed = true; std::exchange(Changed, false);) {
    for (const Script &File : Scripts)
      for (const Command &Item : File.Commands)
        Changed |= passKinds(Item);
    Changed |= findGone();
  }
}

void Survey::note(const Command &Item, const Command *Next) {
  const llvm::StringRef Own = variableSetBy(Item);
  if (!Own.empty())
    Setters[Own].push_back(&Item);
  if (Item.is({"add_library", "add_executable", "cuda_add_library"}) &&
      !isSurelyCudaLibrary(Item.at(0)) &&
      Item.find("IMPORTED") == Item.Arguments.size())
    Targets.insert(Item.at(0));
  HasFindCudaMacros |= Item.is({"cuda_add_executable", "cuda_add_library",
                                "cuda_compile", "cuda_wrap_srcs"});
  if (Item.Name == "thrust_create_target")
    ThrustTargets.insert(Item.at(0));
  if (Item.is({"macro", "function"}))
    Defined.insert(Item.at(0).lower());
  // These go, or ignore their arguments.
  if (Item.is({"else", "endif", "set_property", "set_target_properties"}))
    return;
  const llvm::StringRef Guarded =
      Item.Name == "if" && Next ? variableSetBy(*Next) : "";
  for (const Argument &Given : Item.Arguments) {
    std::vector<llvm::StringRef> Names = variablesIn(Given.Text);
    Names.push_back(Given.Text);
    for (const llvm::StringRef Name : Names) {
      if (Name == Own || Name == Guarded)
        continue;
      Read.insert(Name);
      if (Item.isCondition())
        Tested.insert(Name);
    }
  }
}

/// A variable that is an item of a list holds what the list does.
bool Survey::passKinds(const Command &Item) {
  const std::optional<ListPlace> Place = listOf(Item);
  if (!Place || Place->Kind == ListKind::Unknown)
    return false;
  bool Changed = false;
  llvm::StringRef Before;
  for (const Word &Next : splitWords(Item, Place->Part, true).Words) {
    const bool IsHostFlag =
        std::exchange(Before, Next.Text).contains("compiler") &&
        Next.Text.starts_with("${");
    const ListKind Kind =
        Place->Kind == ListKind::Options && Next.isForCuda() && !IsHostFlag
            ? ListKind::NvccFlags
            : Place->Kind;
    if (!Next.Text.starts_with("${") || !Next.Text.ends_with("}") ||
        llvm::is_contained({"VERSION", "DESCRIPTION", "HOMEPAGE_URL"},
                           Item.at(Next.Argument - 1)))
      continue;
    for (const llvm::StringRef Name : variablesIn(Next.Text))
      if (const ListKind Known = kindOf(Name);
          !Name.starts_with("CMAKE_") && Known != Kind &&
          (Known == ListKind::Unknown ||
           (Known == ListKind::Options && Kind == ListKind::NvccFlags))) {
        Kinds[Name] = Kind;
        Changed = true;
      }
  }
  return Changed;
}

bool Survey::findGone() {
  bool Changed = false;
  for (const auto &[Name, Commands] : Setters)
    if (!Gone.contains(Name) && !Name.starts_with("CMAKE_") &&
        toolkitResultOf(*Commands.front()) &&
        llvm::all_of(Commands, [&](const Command *Item) {
          // A later one may climb from the folder that the first gave.
          return toolkitResultOf(*Item) ||
                 Item->at(1) == "${" + Name.str() + "}";
        }))
      Changed |= Gone.insert(Name).second;
  return Changed;
}

ListKind Survey::kindOf(llvm::StringRef Variable) const {
  if (const auto Known = Kinds.find(Variable); Known != Kinds.end())
    return Known->second;
  const std::string Upper = Variable.upper();
  const llvm::StringRef Name = Upper;
  if (Name.contains("GENCODE") ||
      ((Name.contains("NVCC") || Name.contains("CUDA")) &&
       !Name.contains("DECUDA") &&
       (Name.contains("FLAGS") || Name.contains("_OPT")) &&
       !Name.contains("LINK")))
    return ListKind::NvccFlags;
  return Name.ends_with("LIBS") || Name.ends_with("LIBRARIES")
             ? ListKind::Libraries
             : ListKind::Unknown;
}

std::optional<ListPlace> Survey::listOf(const Command &Item) const {
  if (const std::optional<Assignment> Sets = Item.assignment())
    return ListPlace{Sets->Values, kindOf(Sets->Variable), true};
  const Slice Part = Item.from(Item.Name.starts_with("target_") ? 1 : 0);
  if (Item.is({"target_compile_options", "add_compile_options",
               "target_link_options", "add_link_options"}))
    return ListPlace{Part, ListKind::Options};
  if (Item.Name == "add_definitions")
    return ListPlace{Part, ListKind::Options, true};
  if (Item.is({"target_link_libraries", "link_libraries"}))
    return ListPlace{Part, ListKind::Libraries, true};
  if (Item.is({"include_directories", "target_include_directories",
               "link_directories", "target_link_directories",
               "cuda_include_directories", "target_compile_definitions",
               "add_compile_definitions"}))
    return ListPlace{Part};
  if (Item.is({"project", "enable_language"}))
    return ListPlace{Item.from(Item.Name == "project" ? 1 : 0),
                     ListKind::Languages};
  if (Item.is({"cuda_add_executable", "cuda_add_library", "cuda_compile",
               "cuda_wrap_srcs"}))
    return ListPlace{Item.from(Item.find("OPTIONS") + 1), ListKind::NvccFlags,
                     true};
  return std::nullopt;
}

bool Survey::namesCudaLanguage(llvm::StringRef Variable) const {
  return llvm::any_of(Setters.lookup(Variable), [](const Command *Item) {
    return llvm::any_of(splitWords(*Item, Item->from(1), false).Words,
                        [](const Word &Next) { return Next.Text == "CUDA"; });
  });
}

bool Survey::isGone(llvm::StringRef Variable) const {
  return Gone.contains(Variable) || isCompilerVariable(Variable) ||
         ((Variable.contains('_') && !Setters.contains(Variable)) &&
          isPackageVariable(Variable));
}

bool Survey::leadsToToolkit(llvm::StringRef Text) const {
  for (const llvm::StringRef Flag :
       {"-I", "-L", "-isystem", "-Wl,-rpath,", "-Wl,-rpath="})
    Text.consume_front(Flag);
  if (Text.consume_front("${"))
    return isGone(Text.split('}').first);
  return (Text.starts_with("/") && isToolkitPath(Text)) ||
         (Text.starts_with("$ENV{CUDA") &&
          matchesWholly(".ENV[{]CUDA_?(PATH|HOME|ROOT|DIR)[}].*", Text));
}

std::optional<llvm::StringRef>
Survey::toolkitResultOf(const Command &Item) const {
  bool Leads = false;
  if (isSearch(Item))
    Leads = searchesToolkit(Item);
  else if (Item.Name == "get_filename_component")
    Leads = leadsToToolkit(Item.at(1));
  else if (const std::optional<Assignment> Sets = Item.assignment();
           Sets && Item.Name == "set")
    Leads =
        isCompilerVariable(Sets->Variable) ||
        (Sets->Values.End == 2 &&
         Item.at(1).find_first_of(" ;") == llvm::StringRef::npos &&
         !Item.at(1).starts_with("-") &&
         kindOf(Item.at(0)) == ListKind::Unknown && leadsToToolkit(Item.at(1)));
  return Leads ? std::optional(Item.at(0)) : std::nullopt;
}

} // namespace decuda::cmake

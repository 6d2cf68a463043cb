// Writes decuda/decuda.cmake: runtime/cmake/decuda.cmake with the target's
// recipe in it, and then what each library and each source needs.

#include "Editor.h"
#include "Names.h"
#include "decuda/OwnBuild/Nvcc.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/CMake.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::cmake {
namespace {

std::vector<std::string> cmakeFlags(llvm::ArrayRef<std::string> Flags,
                                    const BuildRecipe &Recipe) {
  std::vector<std::string> Written;
  for (const std::string &Flag : Flags)
    Written.push_back(cmakeFlag(Flag, Recipe));
  return Written;
}

std::string headOf(const OwnBuildJob &Job) {
  const BuildRecipe &Recipe = Job.Recipe;
  const BuildSource Host{.Path = "host.cpp", .Lang = Language::Cxx};
  const std::string Setup =
      cmakeRules(WrappingOverflow, Recipe) +
      Recipe.CMakeSetup(/*HasHostSource=*/true) + "\n" +
      cmakeCommand("set(decuda_host_options",
                   cmakeFlags(Recipe.SourceFlags(Host), Recipe)) +
      cmakeCommand("set(decuda_sharing_options", Recipe.SharingFlags) +
      cmakeCommand("set(decuda_sharing_link_options", Recipe.SharingLinkFlags);
  std::string Text = findEmbedded(embeddedFiles(), "runtime/cmake/decuda.cmake")
                         .value_or("")
                         .str();
  for (const auto &[Mark, Value] :
       {std::pair<llvm::StringRef, llvm::StringRef>{"@TARGET@", Job.For.Title},
        {"@COMPILER@", Recipe.Compiler},
        {"@CUDA_LIBRARIES@", CudaLibraryPattern},
        {"@SETUP@\n", Setup}})
    Text = llvm::join(llvm::split(Text, Mark), Value);
  return Text;
}

void addLibraries(const OwnBuildJob &Job, std::vector<std::string> &Entries) {
  std::set<std::string> Links;
  for (const BuildSource &Source : Job.Plan.Sources)
    Links.insert(Source.Links.begin(), Source.Links.end());
  for (const std::string &Link : Links) {
    // The function that finds one serves all, so it is an entry of its own.
    constexpr llvm::StringLiteral Closer = "endfunction()\n";
    const std::string Text =
        cmakeLibraries(Job.Recipe, {Link}, "${CMAKE_CURRENT_LIST_DIR}");
    const size_t Split = llvm::StringRef(Text).contains(Closer)
                             ? Text.rfind(Closer) + Closer.size()
                             : 0;
    for (const llvm::StringRef Part : {llvm::StringRef(Text).take_front(Split),
                                       llvm::StringRef(Text).drop_front(Split)})
      if (!Part.empty())
        Entries.push_back(Part.ltrim().str());
  }
}

std::string entryOf(const BuildSource &Source, const OwnBuildJob &Job) {
  std::vector<std::string> Arguments = {cmakeArgument(Source.Path)};
  const auto AddList = [&](const char *Keyword,
                           llvm::ArrayRef<std::string> Values) {
    if (!Values.empty())
      Arguments.emplace_back(Keyword);
    llvm::append_range(Arguments, cmakeFlags(Values, Job.Recipe));
  };
  if (Source.Lang == Language::Cuda || isCudaSource(Source.Path))
    Arguments.emplace_back("WAS_CUDA");
  if (Source.Lang == Language::C)
    Arguments.emplace_back("IS_C");
  if (llvm::any_of(Job.Plan.Products, [&](const BuildProduct &Product) {
        return Product.SharesDeviceCode &&
               llvm::is_contained(Product.Sources, Source.Path);
      }))
    Arguments.emplace_back("SHARES_DEVICE_CODE");
  if (!Source.Kernels.empty())
    llvm::append_values(Arguments, "KERNELS", cmakeArgument(Source.Kernels));
  AddList("LIBRARIES", std::vector(Source.Links.begin(), Source.Links.end()));
  AddList("OPTIONS", Job.Recipe.addedFlags(Source));
  return cmakeCommand("decuda_source(", Arguments);
}

} // namespace

bool usesOpenMP(const OwnBuildJob &Job) {
  return !Job.Recipe.Compiler.empty() &&
         llvm::any_of(Job.Plan.Products, [](const BuildProduct &Product) {
           return Product.UsesOpenMP;
         });
}

IncludedFile writeIncluded(const OwnBuildJob &Job) {
  IncludedFile File{IncludedName.str(), headOf(Job)};
  if (usesOpenMP(Job)) {
    File.Entries.emplace_back("decuda_use_openmp()\n");
    File.Companions[joinPath(SerialOpenMPFolder, "omp.h")] =
        findEmbedded(embeddedFiles(), "lib/Headers/fallback/omp.h")
            .value_or("");
  }
  addLibraries(Job, File.Entries);
  for (const BuildSource &Source : Job.Plan.Sources)
    if (Source.UsesCuda || Source.Lang == Language::Cuda ||
        isCudaSource(Source.Path) || !Source.Leniencies.empty())
      File.Entries.push_back(entryOf(Source, Job));
  return File;
}

} // namespace decuda::cmake

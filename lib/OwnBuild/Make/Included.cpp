#include "Make.h"

#include "Names.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace decuda::make {
namespace {

constexpr llvm::StringLiteral SourcesHeading = R"(
# compile.sh reads the lines below; of two for one source, the later counts. A
# source is for the `host` compiler or the `gpu` one, or is for the latter and
# embeds its `kernels`. Its flags follow, and then come the Makefile's own.
unexport DECUDA_SOURCES
export DECUDA_LIBRARIES =
)";

std::string embeddedText(const llvm::Twine &Name) {
  return findEmbedded(embeddedFiles(), Name.str()).value_or("").str();
}

std::string listVariable(llvm::StringRef List) {
  return "DECUDA_" + List.upper();
}

std::string flagLists(const BuildRecipe &Recipe) {
  std::string Text;
  // A make that another runs must not add to the lists that it inherits.
  std::set<llvm::StringRef> Started;
  for (const FlagRule &Rule : Recipe.allRules()) {
    for (const llvm::StringRef Line : llvm::split(Rule.Why, '\n'))
      if (!Line.empty())
        Text += ("# " + Line + "\n").str();
    Text +=
        llvm::formatv(Started.insert(Rule.List).second ? "export {0} = {1}\n"
                                                       : "{0} += {1}\n",
                      listVariable(Rule.List), Rule.Flags);
  }
  if (!Started.contains("link_flags"))
    Text += "export DECUDA_LINK_FLAGS =\n";
  if (Recipe.ReadsLibraryFirst)
    Text += "export DECUDA_DELAYS_MACROS = 1\n";
  return Text;
}

std::string sourceEntry(const BuildSource &Source, bool SharesDeviceCode,
                        const BuildRecipe &Recipe) {
  std::string Text = "DECUDA_SOURCES += ";
  for (const char Byte : Source.Path)
    Text.append(Byte == '$' ? 2 : 1, Byte);
  Text += !Source.Kernels.empty()      ? ": kernels"
          : Source.Lang == Language::C ? ": host"
                                       : ": gpu";
  std::vector<std::string> Flags = Recipe.addedFlags(Source);
  if (SharesDeviceCode && Source.Lang == Language::Cuda)
    llvm::append_range(Flags, Recipe.SharingFlags);
  for (llvm::StringRef Flag : Flags)
    Text += Flag.consume_front("${")
                ? " $(" + listVariable(Flag.drop_back()) + ")"
                : " " + Flag.str();
  return Text + "\n";
}

std::string head(const OwnBuildJob &Job) {
  const BuildRecipe &Recipe = Job.Recipe;
  std::string Text =
      llvm::formatv("# What the sources need since decuda migrated them to "
                    "{0}.\n#\n{1}\nexport DECUDA_COMPILER ?={2}\n"
                    "export DECUDA_LIBS = -l{3}\n",
                    Job.For.Name, embeddedText("runtime/make/decuda.mk"),
                    Recipe.Compiler.empty() ? "" : " " + Recipe.Compiler.str(),
                    Recipe.RuntimeLibrary);
  if (!Recipe.Devices.Variable.empty())
    Text += llvm::formatv(
        "# The devices to build for, apart by commas.\nexport {0} ?=\n",
        Recipe.Devices.Variable);
  BuildSource Later;
  Later.Path = "*.cu";
  Later.UsesCuda = true;
  return Text + flagLists(Recipe) + SourcesHeading.str() +
         sourceEntry(Later, false, Recipe);
}

} // namespace

IncludedFile writeIncluded(const OwnBuildJob &Job) {
  const BuildRecipe &Recipe = Job.Recipe;
  IncludedFile File{.Name = IncludedName.str(), .Head = head(Job)};
  std::set<llvm::StringRef> Sharing;
  for (const BuildProduct &Product : Job.Plan.Products)
    if (Product.SharesDeviceCode)
      Sharing.insert(Product.Sources.begin(), Product.Sources.end());
  std::set<std::string> Links;
  for (const BuildSource &Source : Job.Plan.Sources) {
    Links.insert(Source.Links.begin(), Source.Links.end());
    if ((Source.UsesCuda || Source.Lang == Language::Cuda) &&
        llvm::none_of(Source.Path, [](char Byte) { return Byte == '\n'; }))
      File.Entries.push_back(
          sourceEntry(Source, Sharing.contains(Source.Path), Recipe));
  }
  for (const std::string &Library : Links) {
    File.Entries.push_back("DECUDA_LIBRARIES += " + Library + "\n");
    if (Recipe.LibraryMacros)
      for (const llvm::StringRef Macro :
           llvm::split(Recipe.LibraryMacros(Library), ' '))
        if (!Macro.empty())
          File.Entries.push_back(
              ("DECUDA_COMPILE_FLAGS += -D" + Macro + "\n").str());
  }
  if (!Sharing.empty() && !Recipe.SharingLinkFlags.empty())
    File.Entries.push_back("DECUDA_LINK_FLAGS += " +
                           llvm::join(Recipe.SharingLinkFlags, " ") + "\n");

  File.Companions = {
      {"decuda/compile.sh", embeddedText("runtime/make/compile.sh")},
      {"decuda/toolchain.sh",
       embeddedText("runtime/" + Job.For.Name + "/toolchain.sh")},
      {joinPath(SerialOpenMPFolder, "omp.h"),
       embeddedText("lib/Headers/fallback/omp.h")}};
  if (Job.For.DropsDeviceCode)
    File.Companions["decuda/embed.awk"] =
        embeddedText("runtime/make/embed.awk");
  return File;
}

} // namespace decuda::make

#include "decuda/Targets/BuildRecipe.h"

#include <array>

namespace decuda {

std::vector<FlagRule> BuildRecipe::allRules() const {
  std::vector<FlagRule> All = {WrappingOverflow};
  llvm::append_range(All, Rules);
  return All;
}

std::vector<std::string>
BuildRecipe::languageFlags(const BuildSource &Source) const {
  std::vector<std::string> Flags = SourceFlags(Source);
  if (const std::string Name = Source.Flags.standardFor(Source.Lang);
      !Name.empty() && llvm::none_of(Flags, [](llvm::StringRef Flag) {
        return Flag.starts_with("-std=");
      }))
    Flags.push_back("-std=" + Name);
  return Flags;
}

std::vector<std::string>
BuildRecipe::addedFlags(const BuildSource &Source) const {
  std::vector<std::string> Flags = languageFlags(Source);
  for (const std::string &Macro : Source.AddedMacros)
    Flags.push_back("-D" + Macro);
  for (const std::string &Group : Source.Leniencies)
    Flags.push_back("-Wno-" + Group);
  return Flags;
}

std::vector<std::string> flagsForSupportCode(const BuildSource &Source) {
  std::vector<std::string> Flags;
  const std::string Standard = Source.Flags.standardFor(Source.Lang);
  if (llvm::any_of(std::array{"98", "03", "0x", "11", "1y", "14"},
                   [&](const char *Old) { return Standard.ends_with(Old); }))
    llvm::append_values(Flags, "-std=c++17", "-Wno-register",
                        "-Wno-dynamic-exception-spec");
  if (!Source.Flags.FuseMultiplyAdd)
    Flags.emplace_back("-ffp-contract=off");
  if (Source.Flags.PerThreadStream)
    Flags.emplace_back("-DDECUDA_PER_THREAD_STREAM");
  return Flags;
}

} // namespace decuda

#include "Flips.h"

#include "llvm/ADT/SetOperations.h"

namespace decuda {
namespace {

/// Each costs a parse.
constexpr size_t MostFlips = 4;

using Places = std::set<std::pair<std::string, unsigned>>;

/// Without the problems of code, which count only if the link finds it used.
Places placesOf(const Emission &Emitted,
                llvm::function_ref<bool(const Diagnostic &)> IsWanted) {
  Places Found;
  for (const auto &[Path, Changes] : Emitted.Changes)
    for (const Change &Next : Changes)
      if (Next.Remark && IsWanted(*Next.Remark))
        Found.emplace(Path, Next.Remark->Offset);
  for (const Item &Next : Emitted.Items)
    for (const auto &[Path, Problem] : Next.Problems)
      if (Next.What == Item::Comment && IsWanted(Problem))
        Found.emplace(Path, Problem.Offset);
  return Found;
}

/// Whether the files, programs and flags that First leads to suit Other too.
bool fitsSameBuild(const Reading &First, const Reading &Other) {
  return Other.isWhole() && Other.LacksDriverApi <= First.LacksDriverApi &&
         Other.PortableLibraries == First.PortableLibraries &&
         Other.Result.RoundsDivision == First.Result.RoundsDivision &&
         Other.Result.definesMain() == First.Result.definesMain() &&
         llvm::all_of(Other.Result.Files, [&](const auto &File) {
           return First.Result.Files.contains(File.first);
         });
}

} // namespace

Flipper::Flipper(Reading &Own, const Target &For)
    : For(For), Own(Own), Joined(Own.Result.Emissions[For.Name.str()]) {
  for (auto &[Name, Flip] : Joined.Flips) {
    if (Flip.Result != FlippedUnit::Translated)
      continue;
    Flip.Result = FlippedUnit::Refused;
    if (Own.isWhole() && Pending.size() < MostFlips)
      Pending[Name] =
          Flip.WasSet ? std::nullopt : std::optional<std::string>("1");
  }
}

std::optional<std::string>
Flipper::servedBy(const MacroSettings &Settings) const {
  std::optional<std::string> Served;
  for (const auto &[Name, Value] : Settings) {
    const auto Flip = Joined.Flips.find(Name);
    const auto Wanted = Pending.find(Name);
    if (!Served && Wanted != Pending.end() && Wanted->second == Value)
      Served = Name;
    // The others must be as they were, and be macros that no source defines.
    else if (Flip == Joined.Flips.end() ||
             (Flip->second.Result == FlippedUnit::Refused &&
              Wanted == Pending.end()) ||
             Flip->second.WasSet != Value.has_value() ||
             Value.value_or("1") != "1")
      return std::nullopt;
  }
  return Served;
}

void Flipper::take(const std::string &Name, Reading &Other) {
  Pending.erase(Name);
  Emission &Emitted = Other.Result.Emissions[For.Name.str()];
  const auto IsProblem = [](const Diagnostic &Problem) {
    return Problem.Level != Severity::Note;
  };
  if (!fitsSameBuild(Own, Other) ||
      !llvm::set_is_subset(Emitted.Links, Joined.Links) ||
      !llvm::set_is_subset(placesOf(Emitted, IsProblem),
                           placesOf(Joined, IsProblem)))
    return;
  const auto IsLeftOut = [](const Diagnostic &Problem) {
    return Problem.Id == id::InactiveBranch;
  };
  FlippedUnit &Flip = Joined.Flips[Name];
  Flip.Result = FlippedUnit::Translated;
  Flip.Opened = llvm::set_difference(placesOf(Joined, IsLeftOut),
                                     placesOf(Emitted, IsLeftOut));
  Flip.Items = std::move(Emitted.Items);
  Joined.Portable.merge(Emitted.Portable);
  Own.Result.Portable.insert(Other.Result.Portable.begin(),
                             Other.Result.Portable.end());
}

void Flipper::readOthers(
    llvm::function_ref<Reading(const MacroSettings &)> ReadWith) {
  for (const auto &[Name, Value] : MacroSettings(Pending)) {
    Reading Other = ReadWith({{Name, Value}});
    take(Name, Other);
  }
}

} // namespace decuda

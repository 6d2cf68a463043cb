#include "Variants.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Support/Files.h"
#include "decuda/Targets/KernelOptions.h"

#include "llvm/ADT/SetOperations.h"

namespace decuda {
namespace {

/// Each costs a parse, and makes the kernels' file longer.
constexpr size_t MostCombinations = 8;
constexpr size_t MostVariants = 16;

bool isAboutBranch(const Change &Item) {
  return Item.Remark && Item.Remark->Id == id::InactiveDeviceCode;
}

std::string parsedText(const std::string &Path) {
  return NormalizedText(llvm::expectedToOptional(readSource(Path)).value_or(""))
      .text();
}

/// A larger number, or else a smaller one, which keeps the macro's type.
std::string otherNumber(llvm::StringRef Text, bool IsLarger, size_t Serial) {
  const llvm::StringRef Digits = Text.rtrim("uUlL");
  unsigned long long Value = 0;
  if (Digits.getAsInteger(0, Value) || Value > (1U << 20))
    return (IsLarger ? "(" + Text + " * " + llvm::Twine(4 + Serial) + " + 1)"
                     : "(" + Text + " / 2 - 1)")
        .str();
  // At 64, a shift by it, or a block of that size, needs more care.
  const unsigned long long Other =
      IsLarger ? std::max(Value * 4, 64ULL) << Serial % 3
               : (Value > 1 ? Value / 2 : Value + 1);
  return std::to_string(Other) + Text.drop_front(Digits.size()).str();
}

class VariantFinder {
public:
  VariantFinder(Reading &Own, const std::string &TargetName,
                llvm::function_ref<Reading(const MacroSettings &)> ReadWith)
      : Own(Own), TargetName(TargetName), ReadWith(ReadWith),
        Options(Own.Options), Joined(Own.Result.Emissions[TargetName]) {}

  void run() {
    SwitchStates First;
    for (const std::string &Name : llvm::make_first_range(Options.Switches))
      First[Name] = 0;
    Variants.push_back({First, *Joined.Kernels});
    if (Own.Errors.empty())
      for (const SwitchStates &States : otherSettings(First))
        tryVariant(States);
    dropIdleSwitches();
    for (const KernelVariant &Item : Variants)
      pinValues(Item);
    Joined.Kernels = joinKernelVariants(Variants, Options);

    std::vector<Change> &Main = Joined.Changes[Own.Result.From.Path];
    if (llvm::StringRef(Joined.Kernels->Epilogue).contains("DECUDA_"))
      Main.push_back({.Needs = {OptionsHeader.str()}});
    if (Options.Unset.empty())
      return;
    const std::string Text = parsedText(Own.Result.From.Path);
    Main.push_back(
        {.Rewrite = Edit::wrap(
             {contentStart(Text), static_cast<unsigned>(Text.size())},
             llvm::join(llvm::split(earlyOptionChecks(Options), '\n'),
                        llvm::StringRef(Text).detectEOL()),
             "")});
  }

private:
  /// All combinations if they are few. Otherwise one switch at a time: beside
  /// the flags that are set, and in their place, as a choice of precision goes.
  std::vector<SwitchStates> otherSettings(const SwitchStates &First) const {
    size_t Count = 1;
    SwitchStates Cleared = First;
    for (const auto &[Name, States] : Options.Switches) {
      Count = std::min(Count * States.size(), MostCombinations + 1);
      if (States.size() > 1 && !States.back().Value)
        Cleared[Name] = States.size() - 1;
    }
    std::vector<SwitchStates> All = {First};
    const auto AddEach = [&](SwitchStates From, const std::string &Name) {
      for (size_t State = 0; State < Options.Switches.at(Name).size();
           ++State) {
        From[Name] = State;
        if (!llvm::is_contained(All, From))
          All.push_back(From);
      }
    };
    const auto Names = llvm::make_first_range(Options.Switches);
    if (Count <= MostCombinations) {
      for (const std::string &Name : Names)
        for (const SwitchStates &Earlier : std::vector(All))
          AddEach(Earlier, Name);
    } else {
      for (const SwitchStates &From : {First, Cleared})
        for (const std::string &Name : Names)
          AddEach(From, Name);
    }
    All.resize(std::min(All.size(), MostVariants));
    return {All.begin() + 1, All.end()};
  }

  MacroSettings settingsFor(const SwitchStates &States) const {
    MacroSettings Settings;
    for (const auto &[Name, State] : States)
      Settings[Name] = Options.Switches.at(Name)[State].Value;
    return Settings;
  }

  void tryVariant(const SwitchStates &States) {
    Reading Other = ReadWith(settingsFor(States));
    Emission &Emitted = Other.Result.Emissions[TargetName];
    if (!Other.isWhole() || !Emitted.Kernels || !hasSameOptions(Other.Options))
      return;
    std::map<std::string, std::vector<Change>> Changes = Joined.Changes;
    for (auto &[Path, Added] : Emitted.Changes)
      if (!addChanges(Path, Changes[Path], Added))
        return;
    // A branch that this variant has is no longer missing.
    for (auto &[Path, All] : Changes)
      llvm::erase_if(All, [&](const Change &Item) {
        return isAboutBranch(Item) &&
               !llvm::is_contained(Emitted.Changes[Path], Item);
      });
    Joined.Changes = std::move(Changes);
    Joined.Links.merge(Emitted.Links);
    Joined.Facts.merge(Emitted.Facts);
    Joined.Portable.merge(Emitted.Portable);
    Own.Result.Portable.merge(Other.Result.Portable);
    Own.Result.Files.merge(Other.Result.Files);
    for (const auto &[Name, Value] : Other.Options.Values)
      if (const auto Known = Options.Values.find(Name);
          Known != Options.Values.end())
        Known->second.MayVary &= Value.MayVary;
    Variants.push_back({States, std::move(*Emitted.Kernels)});
  }

  /// A branch may lead to options of its own, which nothing would check.
  bool hasSameOptions(const BuildOptions &Other) const {
    const auto IsKnown = [&](const std::string &Name) {
      return Options.Switches.contains(Name) || Options.Values.contains(Name) ||
             Options.Unset.contains(Name);
    };
    return llvm::all_of(llvm::make_first_range(Other.Switches), IsKnown) &&
           llvm::all_of(Other.Unset, IsKnown) &&
           llvm::all_of(Other.Values, [&](const auto &Value) {
             return Options.Values.contains(Value.first) ||
                    (Options.Switches.contains(Value.first) &&
                     Options.Switches.at(Value.first).back().Condition !=
                         "defined(" + Value.first + ")");
           });
  }

  /// Fails if one host file cannot serve both readings, or if the new one
  /// leaves work that the others do not.
  static bool addChanges(const std::string &Path, std::vector<Change> &All,
                         const std::vector<Change> &Added) {
    const std::set<Change> Old(All.begin(), All.end());
    const std::set<Change> New(Added.begin(), Added.end());
    const std::set<Change> OnlyOld = llvm::set_difference(Old, New);
    const size_t Known = All.size();
    for (const Change &Item : llvm::set_difference(New, Old)) {
      if (Item.Rank == Strength::Guess || isAboutBranch(Item) ||
          (Item.Remark && !Item.Rewrite &&
           Item.Remark->Level == Severity::Note))
        continue;
      // Edits without an anchor are never rivals: both would be applied.
      if (Item.Rewrite && !Item.Anchor &&
          llvm::any_of(OnlyOld, [&](const Change &Other) {
            return Other.Rewrite && !Other.Anchor && !isAboutBranch(Other) &&
                   Other.Rank != Strength::Guess &&
                   Other.Rewrite->Range == Item.Rewrite->Range;
          }))
        return false;
      All.push_back(Item);
    }
    if (All.size() == Known)
      return true;
    const std::string Text = parsedText(Path);
    const auto Warnings = [&](llvm::ArrayRef<Change> Some) {
      std::vector<Change> Certain;
      llvm::copy_if(Some, std::back_inserter(Certain), [](const Change &Item) {
        return !Item.If && !isAboutBranch(Item);
      });
      std::set<std::pair<unsigned, std::string>> Places;
      for (const Diagnostic &Item : reconcile(Text, Certain).Diagnostics)
        if (Item.Level != Severity::Note)
          Places.emplace(Item.Offset, Item.Id);
      return Places;
    };
    return llvm::set_is_subset(Warnings(All),
                               Warnings(llvm::ArrayRef(All).take_front(Known)));
  }

  /// Forgets the switches that turn out to change nothing in the kernels.
  void dropIdleSwitches() {
    for (const auto &[Name, States] : BuildOptions(Options).Switches) {
      const auto Count = [&](const KernelVariant &Item) {
        return llvm::count_if(Variants, [&](KernelVariant Other) {
          Other.States[Name] = Item.States.at(Name);
          return Other.States == Item.States &&
                 Other.Kernels.Text == Item.Kernels.Text &&
                 Other.Kernels.Epilogue == Item.Kernels.Epilogue;
        });
      };
      // Of a number, only some states are known.
      if (States.size() != 2 || !States[0].Value == !States[1].Value ||
          States[0].Condition.find("==") != std::string::npos ||
          llvm::any_of(Variants, [&](const KernelVariant &Item) {
            return Count(Item) != 2;
          }))
        continue;
      llvm::erase_if(Variants, [&](const KernelVariant &Item) {
        return Item.States.at(Name) != 0;
      });
      for (KernelVariant &Item : Variants)
        Item.States.erase(Name);
    }
  }

  /// A value may vary if another number gives the same kernels, but for the
  /// macro's own definition.
  void pinValues(const KernelVariant &Item) {
    const MacroSettings Settings = settingsFor(Item.States);
    std::vector<std::string> Names;
    for (auto &[Name, Value] : Options.Values) {
      Value.MayVary &= Own.Errors.empty();
      if (Value.MayVary && (!Settings.contains(Name) || Settings.at(Name)))
        Names.push_back(Name);
    }
    if (Names.size() > 1 && keepsMacros(Item, Names, true) == true)
      return;
    for (const auto [Index, Name] : llvm::enumerate(Names)) {
      std::optional<bool> Keeps;
      for (const bool IsLarger : {true, false})
        if (!Keeps && Index < MostVariants)
          Keeps = keepsMacros(Item, Name, IsLarger);
      Options.Values[Name].MayVary = Keeps == true;
    }
  }

  /// Unset if the program refuses the other numbers.
  std::optional<bool> keepsMacros(const KernelVariant &Item,
                                  llvm::ArrayRef<std::string> Names,
                                  bool IsLarger) const {
    MacroSettings Settings = settingsFor(Item.States);
    for (const auto [Index, Name] : llvm::enumerate(Names))
      Settings[Name] =
          otherNumber(Options.Values.at(Name).Text, IsLarger, Index);
    Reading Other = ReadWith(Settings);
    const auto &Kernels = Other.Result.Emissions[TargetName].Kernels;
    if (!Other.Errors.empty() || !Kernels)
      return std::nullopt;
    const std::set<std::string> All(
        llvm::make_first_range(Options.Values).begin(),
        llvm::make_first_range(Options.Values).end());
    return Kernels->Epilogue == Item.Kernels.Epilogue &&
           withoutDefinitions(Kernels->Text, All) ==
               withoutDefinitions(Item.Kernels.Text, All);
  }

  Reading &Own;
  const std::string &TargetName;
  llvm::function_ref<Reading(const MacroSettings &)> ReadWith;
  BuildOptions &Options;
  Emission &Joined;
  std::vector<KernelVariant> Variants;
};

} // namespace

void addVariants(Reading &Own, const std::string &TargetName,
                 llvm::function_ref<Reading(const MacroSettings &)> ReadWith) {
  if (!Own.Options.empty())
    VariantFinder(Own, TargetName, ReadWith).run();
}

} // namespace decuda

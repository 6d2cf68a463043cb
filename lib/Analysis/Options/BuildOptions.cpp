// Sorts the macros that device code depends on. Of
//
//   #ifdef LARGE            #ifdef PRECISE
//   #define TILE 32         typedef double real;
//   #else                   #else
//   #define TILE 16         typedef float real;
//   #endif                  #endif
//
// the first gives the value TILE, which says all that LARGE does. The second
// gives the switch PRECISE.

#include "decuda/Analysis/BuildOptions.h"

#include "Dependence.h"
#include "decuda/Mappings/Mappings.h"

#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Regex.h"

namespace decuda {
using namespace clang;

namespace {

bool isArithmetic(llvm::StringRef Text, bool OfIntegers) {
  static const llvm::Regex Integers(
      "^([-+*/<>()| ]|[0-9]+[uUlL]*|0[xX][0-9a-fA-F]+[uUlL]*)+$");
  static const llvm::Regex Reals(
      "^([-+*/() ]|[0-9.]+([eE][-+]?[0-9]+)?[fF]?)+$");
  return Integers.match(Text) || (!OfIntegers && Reals.match(Text));
}

class OptionFinder {
public:
  OptionFinder(const ParsedUnit &Unit, const Model &Found,
               const Directives &Lines)
      : Unit(Unit), Lines(Lines), Needs(Unit, Found, Lines) {}

  BuildOptions run() {
    for (size_t Known = ~size_t{0};
         std::exchange(Known, Tested.size()) != Tested.size();) {
      Open.clear();
      Derived.clear();
      for (const Chain &Item : Lines.Chains)
        read(Item);
    }
    for (const llvm::StringRef Name : Tested)
      add(Name);
    for (const llvm::StringRef Name : Needs.Used)
      if (!Tested.contains(Name))
        add(Name);
    return std::move(Result);
  }

private:
  struct Tests {
    bool OfValue = false;
    bool OfDefinition = false;
    std::set<long long> Numbers;
  };

  /// As it is at the end of the file.
  const MacroInfo *definitionOf(llvm::StringRef Name) const {
    return Unit.PP.getMacroInfo(Unit.PP.getIdentifierInfo(Name));
  }

  /// Nothing if the host's compiler may come to another text.
  std::optional<std::string> expansionOf(llvm::StringRef Name,
                                         unsigned Depth = 0) const {
    constexpr unsigned Deepest = 16;
    const MacroInfo *Macro = definitionOf(Name);
    if (Unit.Names.find(Name) || Unit.Names.findInLibrary(Name) ||
        (Macro && (Macro->isFunctionLike() || !isProgramsOwn(Unit, Name) ||
                   Depth > Deepest)))
      return std::nullopt;
    if (!Macro)
      return Name.str();
    std::string Text;
    for (const Token &Part : Macro->tokens()) {
      const std::optional<std::string> Next =
          Part.is(tok::identifier)
              ? expansionOf(Part.getIdentifierInfo()->getName(), Depth + 1)
              : Unit.PP.getSpelling(Part);
      if (!Next || Part.is(tok::hashhash))
        return std::nullopt;
      Text += (Part.hasLeadingSpace() && !Text.empty() ? " " : "") + *Next;
    }
    return Text;
  }

  /// Whether the macro's state at the end of the file says all about this line.
  bool speaksForItself(const MacroLine &Line) const {
    const llvm::StringRef Name = Line.Name.text();
    if (!isSteady(Name) || Line.Name.source()[Line.Name.Token - 1] == "undef")
      return false;
    if (!definitionOf(Name))
      return !Needs.Used.contains(Name);
    const std::optional<std::string> Text = expansionOf(Name);
    return Text && (Text->empty() ? !Needs.Used.contains(Name)
                                  : isArithmetic(*Text, /*OfIntegers=*/true));
  }

  /// Whether it has its last definition wherever it has one.
  bool isSteady(llvm::StringRef Name) const {
    const MacroInfo *Last = definitionOf(Name);
    return llvm::all_of(Unit.Record.MacroUses, [&](const auto &Use) {
      return Use.Name != Name || !Use.Definition || Use.Definition == Last ||
             (Last && Use.Definition->isIdenticalTo(*Last, Unit.PP, false));
    });
  }

  void read(const Chain &Item) {
    const std::vector<MacroLine> Inside = Needs.macrosIn(Item, Tested);
    if (const llvm::StringRef Name = Item.defaulted(); !Name.empty()) {
      if (!Inside.empty()) {
        Open.insert(Name);
        Defaulted.insert(Name);
      }
      return;
    }
    const bool IsForBuild = llvm::all_of(Item.Tests, [&](const auto &Test) {
      return isProgramsOwn(Unit, Test.Macro);
    });
    const bool IsSpokenFor =
        IsForBuild && llvm::all_of(Inside, [&](const MacroLine &Line) {
          return speaksForItself(Line);
        });
    // The host's pass over the file may take another branch.
    const bool IsForOneSide = llvm::any_of(Item.Tests, [](const auto &Test) {
      return Test.Macro == "__CUDA_ARCH__";
    });
    for (const MacroLine &Line : Inside)
      if (IsSpokenFor)
        Open.insert(Line.Name.text());
      else if (IsForOneSide || !isDefault(Line))
        Derived.insert(Line.Name.text());
    const bool Decides =
        (!IsSpokenFor && !Inside.empty()) || Needs.changesCode(Item);
    for (const auto &[Name, OfValue] : Item.Tests)
      if (Decides)
        test(Name, OfValue, Item);
      else if (!Inside.empty() && isProgramsOwn(Unit, Name) &&
               !definitionOf(Name))
        Result.Causes.insert(Name.str());
  }

  bool isDefault(const MacroLine &Line) const {
    return llvm::any_of(Lines.Chains, [&](const Chain &Item) {
      return Item.Whole.contains(Line.Name) && !Item.defaulted().empty();
    });
  }

  void test(llvm::StringRef Name, bool OfValue, const Chain &Item) {
    if (!isProgramsOwn(Unit, Name) || Lines.IncludeGuards.contains(Name))
      return;
    Tested.insert(Name);
    Tests &Known = HowTested[Name];
    if (OfValue)
      Known.Numbers.insert(Item.Numbers.begin(), Item.Numbers.end());
    if (std::exchange(OfValue ? Known.OfValue : Known.OfDefinition, true) ||
        !OfValue || !definitionOf(Name))
      return;
    const MacroInfo &Macro = *definitionOf(Name);
    for (const Token &Part : Macro.tokens())
      if (Part.is(tok::identifier) &&
          !llvm::is_contained(Macro.params(), Part.getIdentifierInfo()))
        test(Part.getIdentifierInfo()->getName(), true, Item);
  }

  void add(llvm::StringRef Name) {
    const MacroInfo *Macro = definitionOf(Name);
    const bool IsTested = Tested.contains(Name);
    if ((!Macro && !IsTested && !Open.contains(Name)) ||
        !isProgramsOwn(Unit, Name) || (Macro && Macro->isFunctionLike()))
      return;
    const std::optional<Site> At =
        Macro ? Unit.Sources.spellingSite(Macro->getDefinitionLoc())
              : std::nullopt;
    // Its state at the end of the file is not the one that was tested.
    const bool IsDefinedLate =
        Macro && IsTested && HowTested[Name].OfDefinition &&
        llvm::any_of(Unit.Record.MacroUses, [&](const auto &Use) {
          return Use.Name == Name && !Use.Definition;
        });
    const bool YieldsToFlag =
        !Macro || IsDefinedLate || Defaulted.contains(Name);
    const std::optional<std::string> Text = expansionOf(Name);
    const bool IsConfigured = At && Lines.Configurations.contains(At->File) &&
                              Text && isArithmetic(*Text, false) &&
                              Macro->getNumTokens() == 1;
    if (!isFromFlag(Unit, Macro) &&
        (IsDefinedLate || Derived.contains(Name) || !isSteady(Name) || !Text)) {
      if (YieldsToFlag)
        Result.Unset.insert(Name.str());
      return;
    }
    if (Macro && !isFromFlag(Unit, Macro) && !Open.contains(Name) &&
        !IsConfigured &&
        !(At && IsTested && Lines.Configurations.contains(At->File)))
      return;
    if (isFromFlag(Unit, Macro) || (!Macro && !Lines.Macros.contains(Name)))
      Result.FromFlags.insert(Name.str());
    else if (YieldsToFlag)
      Result.Causes.insert(Name.str());
    const Tests How = IsTested ? HowTested[Name] : Tests();
    const auto Value = Macro ? Text : std::nullopt;
    if (Value == "float" || Value == "double")
      return addPrecision(Name.str(), *Value);
    if (How.OfValue)
      return addNumbered(Name.str(), Value, How);
    if (How.OfDefinition)
      addFlag(Name.str(), Macro ? std::optional(Text.value_or("1")) : Value);
    if (Value && Needs.Used.contains(Name))
      Result.Values[Name.str()] = {*Value, isArithmetic(*Value, false) &&
                                               !Needs.Deciding.contains(Name)};
  }

  void addPrecision(const std::string &Name, const std::string &Type) {
    const std::string Bits = "DECUDA_BITS_OF(" + Name + ") == ";
    std::vector<MacroState> &States = Result.Switches[Name];
    States = {{Bits + "32", "float"}, {Bits + "64", "double"}};
    if (Type == "double")
      std::swap(States[0], States[1]);
  }

  void addFlag(const std::string &Name,
               const std::optional<std::string> &Value) {
    std::vector<MacroState> &States = Result.Switches[Name];
    States = {{"!defined(" + Name + ")", std::nullopt},
              {"defined(" + Name + ")", Value.value_or("1")}};
    if (Value)
      std::swap(States[0], States[1]);
  }

  /// Its states are the numbers that it is compared with.
  void addNumbered(const std::string &Name,
                   const std::optional<std::string> &Value, Tests How) {
    long long Own = 0;
    if (Value && llvm::StringRef(*Value).getAsInteger(0, Own)) {
      Result.Values[Name] = {*Value};
      if (!Defaulted.contains(Name))
        Result.Switches[Name] = {{"defined(" + Name + ")", Value}};
      return;
    }
    const std::string Defined = "defined(" + Name + ")";
    const auto StateFor = [&](long long Number) {
      const std::string Digits = std::to_string(Number);
      // The sum also reads a macro that is defined as nothing.
      return MacroState{(How.OfDefinition ? Defined + " && " : "") + Name +
                            " + 0 == " + Digits,
                        Digits};
    };
    std::vector<MacroState> &States = Result.Switches[Name];
    States = {StateFor(Own)};
    States[0].Value = Value;
    if (How.OfDefinition)
      States.insert(Value ? States.end() : States.begin(),
                    {"!" + Defined, std::nullopt});
    if (How.OfDefinition && !Value)
      States[1].Value = "0";
    if (How.Numbers.empty() || Own == 0 || Own == 1)
      How.Numbers.insert({0, 1});
    for (const long long Number : How.Numbers)
      if (Number != Own)
        States.push_back(StateFor(Number));
  }

  const ParsedUnit &Unit;
  const Directives &Lines;
  const Dependence Needs;
  /// The macros in the conditions that device code depends on.
  std::set<llvm::StringRef> Tested;
  std::map<llvm::StringRef, Tests> HowTested;
  /// Those whose definitions a build can choose, and those that only follow
  /// from a switch.
  std::set<llvm::StringRef> Open, Derived;
  /// Those that an `#ifndef` gives a default.
  std::set<llvm::StringRef> Defaulted;
  BuildOptions Result;
};

} // namespace

void BuildOptions::addCopied(const BuildOptions &Other) {
  // The end of this file sees what flags define, but not what the other does.
  bool IsAllSeen = true;
  for (const auto &[Name, Value] : Other.Values) {
    const auto Own = Values.find(Name);
    if (Own != Values.end())
      Own->second.MayVary &= Value.MayVary && Value.Text == Own->second.Text;
    else if (Other.FromFlags.contains(Name))
      Values[Name] = Value;
    else
      IsAllSeen = false;
  }
  for (const auto &[Name, States] : Other.Switches)
    if (Other.FromFlags.contains(Name))
      Switches.try_emplace(Name, States);
    else
      IsAllSeen &= Switches.contains(Name);
  Unset.insert(Other.Unset.begin(), Other.Unset.end());
  for (const std::string &Name : Other.Causes)
    if (!IsAllSeen && !Causes.contains(Name))
      Unset.insert(Name);
}

BuildOptions findBuildOptions(const ParsedUnit &Unit, const Model &Found) {
  const Directives Lines(Unit, Found);
  if (Lines.Chains.empty() && Lines.Configurations.empty() &&
      Unit.Request.Flags.Macros.empty())
    return {};
  return OptionFinder(Unit, Found, Lines).run();
}

} // namespace decuda

#include "decuda/Analysis/Switches.h"

#include "Directives.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace {

/// The value of each macro that the flags leave defined.
llvm::StringMap<llvm::StringRef> definedByFlags(const ParsedUnit &Unit) {
  llvm::StringMap<llvm::StringRef> Values;
  for (const llvm::StringRef Flag : Unit.Request.Flags.Macros) {
    const auto [Name, Value] = Flag.drop_front(2).split('=');
    if (Flag.starts_with("-U"))
      Values.erase(Name);
    else
      Values[Name] = Flag.contains('=') ? Value : "1";
  }
  return Values;
}

/// Headers that we do not search test some of these, and others name a system.
/// A library's guard or its export macro only asks whether that is included.
bool isForOthersToo(llvm::StringRef Name) {
  static const llvm::Regex Known(
      "^(_|(CUDA_API|CUB|THRUST|CCCL|EIGEN|BOOST)_|(NDEBUG|WINDOWS|APPLE|MAC|"
      "MACOSX?|OSX|LINUX|UNIX|ANDROID|.*_H(PP)?_*|(CU|NV)[A-Z_]*API)$)",
      llvm::Regex::IgnoreCase);
  return Known.match(Name);
}

/// Include guards, and the names in the definitions of the macros that are
/// tested.
std::set<llvm::StringRef> testedIndirectly(const Directives &Lines) {
  std::set<llvm::StringRef> Names = Lines.IncludeGuards;
  std::vector<llvm::StringRef> Pending;
  for (const Chain &Item : Lines.Chains)
    for (const Chain::Test &Next : Item.Tests)
      if (Next.OfValue)
        Pending.push_back(Next.Macro);
  for (size_t Index = 0; Index < Pending.size(); ++Index)
    for (const auto &[Macro, Line] :
         llvm::make_range(Lines.Macros.equal_range(Pending[Index])))
      for (const llvm::StringRef Name : Line.Body.identifiers())
        if (Names.insert(Name).second)
          Pending.push_back(Name);
  return Names;
}

} // namespace

void findSwitches(const ParsedUnit &Unit, const Model &Found,
                  std::map<std::string, FlippedUnit> &Into) {
  const Directives Lines(Unit, Found);
  const llvm::StringMap<llvm::StringRef> Set = definedByFlags(Unit);
  const auto Note = [&](llvm::StringRef Name, FlippedUnit::Outcome Result) {
    FlippedUnit &Known = Into[Name.str()];
    Known.Result = std::max(Known.Result, Result);
    Known.WasSet = Set.contains(Name);
  };
  llvm::StringSet<> Watched(llvm::from_range, Set.keys());
  for (const Chain &Item : Lines.Chains) {
    const bool IsForBuild = llvm::all_of(Item.Tests, [&](const auto &Test) {
      return Test.Macro == "__CUDA_ARCH__" ||
             (isProgramsOwn(Unit, Test.Macro) && !isForOthersToo(Test.Macro));
    });
    const bool IsRead = Found.reachOf(Item.Whole.start()) == Reach::Active;
    for (const auto &[Name, OfValue] : Item.Tests) {
      // A plain `#if X` is a switch too, unlike `#if X == 2`.
      const bool IsOnOrOff =
          !OfValue || (Item.Numbers.empty() &&
                       (!Set.contains(Name) || Set.lookup(Name) == "1"));
      Watched.insert(Name);
      Note(Name, !IsForBuild || !IsOnOrOff || isForOthersToo(Name)
                     ? FlippedUnit::Refused
                 : IsRead ? FlippedUnit::Translated
                          : FlippedUnit::Same);
    }
  }
  // Another unit may test these, and could not flip them alone.
  for (const llvm::StringRef Name : testedIndirectly(Lines))
    Note(Name, FlippedUnit::Refused);
  if (Watched.empty())
    return;
  // What the source defines, or uses as a value, is not just the build's
  // switch.
  for (const SourceFile *File : Unit.Sources.files()) {
    const Tokens &Source = File->Source;
    for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
      if (!Watched.contains(Source[Index]))
        continue;
      const std::optional<TokenRange> Line = Source.directiveAround(Index);
      const llvm::StringRef Word =
          Line ? Source.directiveName(Line->First) : "";
      if (File->isPortable() ? Line || Set.contains(Source[Index])
                             : !Word.starts_with("if") &&
                                   !Word.starts_with("el") && Word != "endif")
        Note(Source[Index], FlippedUnit::Refused);
    }
  }
}

} // namespace decuda

// The list-apis command: what each CUDA name becomes.

#include "PortableNames.h"
#include "decuda/Driver/Commands.h"
#include "decuda/Mappings/MappingFile.h"
#include "decuda/Support/Json.h"
#include "decuda/Support/Suggest.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

namespace decuda {
namespace {

std::string describe(const Rule *Item) {
  if (!Item)
    return "(no rule)";
  if (!Item->Unsupported.empty())
    return "(unsupported) " + Item->Unsupported + ". " + Item->Hint;
  std::string Text =
      Item->Call.empty() ? Item->Name.value_or(Item->Defined) : Item->Call;
  if (llvm::StringRef(Text).trim().empty())
    Text = "(removed)";
  if (!Item->Since.empty())
    Text += " (since " + Item->Since + ")";
  if (!Item->Caveat.empty())
    Text += " (flagged) " + Item->Caveat;
  return Item->Cases.empty() ? Text : Text + " (depends on the use)";
}

/// A library's rules serve its names where they have none of their own.
std::optional<Entry> lookUp(const Mappings &Names, const std::string &Name) {
  if (const Entry *Found = Names.findAny(Name))
    return *Found;
  if (const Entry *Found = Names.findInLibrary(Name)) {
    Entry Whole = *Found;
    Whole.Rules.merge(RulesByTarget(Names.libraryNamed(Whole.Family)->Rules));
    return Whole;
  }
  if (const Library *Owner = Names.libraryOfName(Name))
    return Entry{.Name = Name, .Family = Owner->Name, .Rules = Owner->Rules};
  return std::nullopt;
}

/// Those of the names that a portable library has.
std::set<std::string> portableAmong(llvm::ArrayRef<std::string> All,
                                    const Session &Shared) {
  std::map<const Library *, std::vector<std::string>> ByOwner;
  for (const std::string &Name : All)
    if (const Entry *Known = Shared.Names.findInLibrary(Name))
      ByOwner[Shared.Names.libraryNamed(Known->Family)].push_back(Name);
    else if (const Library *Owner = Shared.Names.libraryOfName(Name))
      ByOwner[Owner].push_back(Name);
  std::set<std::string> Portable;
  for (const auto &[Owner, Names] : ByOwner)
    Portable.merge(portableNames(*Owner, Names, Shared));
  return Portable;
}

/// The name stays in each target that takes the portable library.
void keepName(Entry &Item, const Mappings &Names) {
  const Library *Owner = Names.libraryNamed(Item.Family);
  const RulesByTarget Own = Item.Rules;
  for (const auto &[Header, Source] : Names.portableHeaders())
    if (const Entry *Known = Names.findInLibrary(Header);
        Known && Names.libraryOfHeader(Header) == Owner)
      for (const auto &[Target, ForHeader] : Known->Rules) {
        if (!ForHeader.Source.empty() || ForHeader.IsFallback)
          Item.Rules[Target] = {.Name = Item.Name};
        if (const Rule *Other = ruleFor(Own, Target);
            Other && ForHeader.IsFallback)
          Item.Rules[Target].Cases = {*Other};
      }
}

} // namespace

llvm::Expected<int> listApis(const Options &Request, Console Streams) {
  Session Shared;
  if (llvm::Error Failure = Shared.configure(Request))
    return Failure;
  const std::vector<const Target *> Chosen = Request.chosenTargets();
  int ExitStatus = 0;
  Json Apis = Json::array();
  const std::vector<std::string> Asked =
      Request.Inputs.empty() ? Shared.Names.names() : Request.Inputs;
  const std::set<std::string> Portable = portableAmong(Asked, Shared);
  for (const std::string &Name : Asked) {
    std::optional<Entry> Found = lookUp(Shared.Names, Name);
    if (!Found) {
      llvm::WithColor::error(Streams.Errors, "decuda-clang")
          << "no mapping for '" << Name << "'"
          << didYouMean(Name, Shared.Names.names()) << '\n';
      ExitStatus = 1;
      continue;
    }
    if (Portable.contains(Name))
      keepName(*Found, Shared.Names);
    std::erase_if(Found->Rules, [&](const auto &Item) {
      return !llvm::is_contained(Chosen, findTarget(Item.first));
    });
    const bool IsOnlyForRust =
        Shared.Names.findAny(Name) != Shared.Names.find(Name);
    if (IsOnlyForRust && Found->Rules.empty() && Request.Inputs.empty())
      continue;
    if (Request.AsJson)
      Apis.push_back({{"name", Name},
                      {"kind", kindName(Found->Kind)},
                      {"family", Found->Family},
                      {"in_library", Found->InLibrary},
                      {"targets", rulesToJson(Found->Rules)}});
    else
      for (const Target *For : Chosen)
        Streams.Out << llvm::formatv(
            "{0,-40} {1,-7}{2}\n", Name, For->Name,
            IsOnlyForRust && For->Name != "rust"
                ? Name
                : describe(ruleFor(Found->Rules, For->Name)));
  }
  if (Request.AsJson)
    Streams.Out << toText({{"apis", std::move(Apis)}});
  return ExitStatus;
}

} // namespace decuda

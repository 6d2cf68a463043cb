#include "decuda/Frontend/Preludes.h"

#include "ParserSetup.h"
#include "Precompile.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"

namespace decuda {
namespace {

/// To precompile the standard headers takes as long as to parse this many bytes
/// of them.
constexpr size_t BytesPerBuild = 16'000'000;
/// Fewer say too little about the units to come.
constexpr size_t FewestParses = 4;

/// The name in "-DF(x)=1" or "-UF".
llvm::StringRef macroOf(llvm::StringRef Flag) {
  return Flag.drop_front(2).take_until(
      [](char Byte) { return Byte == '=' || Byte == '('; });
}

} // namespace

Preludes::Slot &Preludes::slotOf(const Command &Words) const {
  std::unique_lock Guard(Lock);
  Slot &Place = Known[Words];
  Guard.unlock();
  std::call_once(Place.Looked, [&] {
    Place.Key = preludeKey(Words);
    Place.IsDue = isPreludeRequested(Place.Key);
  });
  return Place;
}

const Prelude *Preludes::obtain(const Command &Words) const {
  Slot &Place = slotOf(Words);
  if (Place.Key.empty())
    return nullptr;
  std::call_once(Place.Filled, [&] {
    Place.Header = loadPrelude(Place.Key);
    if (Place.Header)
      return;
    Place.IsBuilding = true;
    if (const std::optional<PreludeDraft> Draft = precompile(Words))
      Place.Header = savePrelude(Place.Key, *Draft);
    Place.IsBuilding = false;
  });
  return Place.Header ? &*Place.Header : nullptr;
}

bool Preludes::isHiddenBy(const Prelude &Header, const std::string &Folder,
                          Dependencies *Asked) const {
  const std::scoped_lock Guard(Lock);
  const auto [Answer, IsNew] = Surveys.try_emplace({&Header, Folder});
  if (IsNew)
    Answer->second = {Dependency::onNames(Folder),
                      llvm::any_of(Header.Headers, [&](llvm::StringRef Name) {
                        return llvm::sys::fs::exists(joinPath(Folder, Name));
                      })};
  if (Asked)
    Asked->insert(Answer->second.Names);
  return Answer->second.HidesHeader;
}

Preludes::Choice Preludes::choose(const ParseRequest &Request,
                                  bool WithStandard) const {
  // A macro gets a prelude of its own only if that reads it, so files share.
  const std::vector<std::string> All = macroFlags(Request);
  std::set<std::string, std::less<>> Read;
  for (size_t Before = 0;; Before = Read.size()) {
    Choice Result;
    std::vector<std::string> Macros;
    for (const std::string &Flag : All)
      (Read.contains(macroOf(Flag)) ? Macros : Result.OtherMacros)
          .push_back(Flag);
    Command Words = preludeCommand(Request, Macros, WithStandard);
    // A worker gains more by parsing the text than by waiting for another's.
    if (WithStandard && (!slotOf(Words).IsDue || slotOf(Words).IsBuilding))
      return {.NotYet = std::move(Words)};
    Result.Header = obtain(Words);
    if (!Result.Header)
      return {};
    for (const std::string &Flag : Result.OtherMacros)
      if (isForLibraries(macroOf(Flag)) &&
          Result.Header->mentions(macroOf(Flag)))
        Read.emplace(macroOf(Flag));
    if (Read.size() > Before)
      continue;
    for (const std::string &Folder : llvm::concat<const std::string>(
             Request.Flags.IncludeDirs, Request.Flags.SystemIncludeDirs))
      if (isHiddenBy(*Result.Header, Folder, Request.Asked))
        return {};
    return Result;
  }
}

Preludes::Choice Preludes::choose(const ParseRequest &Request) const {
  return Request.Lang == Language::Cuda ? choose(Request, false) : Choice();
}

Preludes::Choice
Preludes::chooseWithStandard(const ParseRequest &Request) const {
  ++Parses;
  return Request.Lang == Language::C ? Choice() : choose(Request, true);
}

void Preludes::miss(const Choice &Wanted, size_t Bytes) const {
  // Less than <chrono>, and more than the wrappers of C's headers.
  constexpr size_t FewestBytes = 100'000;
  if (Wanted.NotYet.empty() || Bytes < FewestBytes)
    return;
  Slot &Place = slotOf(Wanted.NotYet);
  const size_t Missed = Place.MissedBytes += Bytes;
  // Whoever edits a file and runs again gains from the second run on.
  if (Missed == Bytes)
    requestPrelude(Place.Key);
  const size_t Past = std::max(Parses.load(), FewestParses);
  const size_t ToCome = Expected - std::min(Past, Expected);
  if (Missed / Past * ToCome > BytesPerBuild || Missed > 2 * BytesPerBuild)
    Place.IsDue = true;
}

} // namespace decuda

#include "decuda/Mappings/Entry.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/VersionTuple.h"

namespace decuda {

bool Condition::holdsFor(const UseFacts &Use) const {
  if (ArgumentCount && ArgumentCount != Use.ArgumentCount)
    return false;
  if (OnDevice && *OnDevice != Use.OnDevice)
    return false;
  if (InC && *InC != Use.InC)
    return false;
  if (Parameters &&
      !(Use.Parameters && llvm::Regex(*Parameters).match(*Use.Parameters)))
    return false;
  return llvm::all_of(Enumerators, [&](const auto &Wanted) {
    const auto &[Index, Pattern] = Wanted;
    return llvm::Regex(Pattern).match(
        Index < Use.Enumerators.size() ? Use.Enumerators[Index] : "");
  });
}

bool Rule::isNewerThan(llvm::StringRef Release) const {
  llvm::VersionTuple First;
  llvm::VersionTuple Wanted;
  return !First.tryParse(Since) && !Wanted.tryParse(Release) && First > Wanted;
}

const Rule &Rule::select(const UseFacts &Use) const {
  for (const Rule &Case : Cases)
    if (Case.When.holdsFor(Use))
      return Case;
  return *this;
}

bool Entry::hasPortableRule() const {
  const auto IsPortable = [](const Rule &Item) { return !Item.Source.empty(); };
  return llvm::any_of(llvm::make_second_range(Rules), [&](const Rule &Item) {
    return IsPortable(Item) || llvm::any_of(Item.Cases, IsPortable);
  });
}

std::string Entry::portableHeader() const {
  if (Kind == NameKind::Header)
    for (const auto &[Target, Item] : Rules)
      if (!Item.Source.empty())
        return Item.Source;
  return "";
}

} // namespace decuda

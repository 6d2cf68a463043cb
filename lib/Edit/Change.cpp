#include "decuda/Edit/Change.h"

#include "decuda/Edit/Lines.h"

#include "llvm/ADT/STLExtras.h"

#include <map>

namespace decuda {
namespace {

Diagnostic conflictAt(unsigned Offset) {
  return {.Id = id::ConflictingEdits,
          .Offset = Offset,
          .Message = "this text needs different edits for different uses",
          .Hint = "Migrate it by hand, or give each use its own macro, "
                  "template or header"};
}

void dropOutranked(std::vector<Change> &Rivals) {
  Strength Best = Strength::Guess;
  for (const Change &Item : Rivals)
    Best = std::max(Best, Item.Rank == Strength::Pinned ? Strength::Normal
                                                        : Item.Rank);
  llvm::erase_if(Rivals, [&](const Change &Item) { return Item.Rank < Best; });
}

/// Keeps a line's first of several equal remarks, and a file's first of
/// several equal notes.
void dropRepeats(llvm::StringRef Text, std::vector<Diagnostic> &Diagnostics) {
  llvm::sort(Diagnostics, [](const Diagnostic &A, const Diagnostic &B) {
    return std::tie(A.Offset, B.Level, A) < std::tie(B.Offset, A.Level, B);
  });
  std::set<std::tuple<unsigned, std::string, std::string>> Seen;
  llvm::erase_if(Diagnostics, [&](const Diagnostic &Item) {
    const unsigned Line =
        Item.Id == id::ApiNote ? 0 : lineStart(Text, Item.Offset);
    return !Seen.emplace(Line, Item.Id, Item.Message).second;
  });
}

} // namespace

Reconciled reconcile(llvm::StringRef Text, std::vector<Change> Changes) {
  Reconciled Result;
  std::vector<Edit> Edits;
  const auto Accept = [&](Change &Item) {
    if (Item.Rewrite)
      Edits.push_back(std::move(*Item.Rewrite));
    Result.Needs.insert(Item.Needs.begin(), Item.Needs.end());
    if (Item.Remark)
      Result.Diagnostics.push_back(std::move(*Item.Remark));
  };

  std::map<unsigned, std::vector<Change>> ByAnchor;
  for (Change &Item : Changes) {
    if (Item.Anchor)
      ByAnchor[*Item.Anchor].push_back(std::move(Item));
    else
      Accept(Item);
  }
  for (auto &[Anchor, Rivals] : ByAnchor) {
    dropOutranked(Rivals);
    const bool Agree = llvm::all_of(Rivals, [&](const Change &Item) {
      return Item.Rewrite == Rivals.front().Rewrite &&
             Item.Variant == Rivals.front().Variant;
    });
    if (!Agree && Rivals.front().Rank != Strength::Guess)
      Result.Diagnostics.push_back(conflictAt(Anchor));
    for (Change &Item : Rivals) {
      if (!Agree)
        Item.Rewrite.reset();
      Accept(Item);
    }
  }

  Composition Composed = compose(Text, std::move(Edits));
  Result.Replacements = std::move(Composed.Replacements);
  for (const unsigned Offset : Composed.Conflicts)
    Result.Diagnostics.push_back(conflictAt(Offset));
  dropRepeats(Text, Result.Diagnostics);
  return Result;
}

} // namespace decuda

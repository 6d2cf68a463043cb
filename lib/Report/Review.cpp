#include "decuda/Report/Review.h"

#include "decuda/Edit/Tokens.h"
#include "decuda/Report/Positions.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

namespace decuda {

void markReviewed(llvm::StringRef Text,
                  llvm::MutableArrayRef<Diagnostic> Diagnostics,
                  bool IsSource) {
  constexpr llvm::StringLiteral Mark = "NOLINT";
  if (Diagnostics.empty() || !Text.contains(Mark))
    return;
  const Tokens Source(Text);
  const Positions Lines(Text);
  std::set<std::pair<unsigned, llvm::StringRef>> Reviewed;
  for (size_t At = Text.find(Mark); At != llvm::StringRef::npos;
       At = Text.find(Mark, At + 1)) {
    llvm::StringRef Rest = Text.substr(At + Mark.size());
    const bool IsForNext = Rest.consume_front("NEXTLINE");
    // With no ids it is meant for another tool, and in a token it is no
    // comment.
    if (!Rest.consume_front("(") || (IsSource && Source.at(At)))
      continue;
    const unsigned Line = Lines.at(At).Line + (IsForNext ? 1 : 0);
    for (const llvm::StringRef Id :
         llvm::split(Rest.take_front(Rest.find_first_of("()\r\n")), ','))
      Reviewed.emplace(Line, Id.trim());
  }
  for (Diagnostic &Item : Diagnostics) {
    if (Item.Level != Severity::Warning ||
        !Reviewed.contains({Lines.at(Item.Offset).Line, Item.Id}))
      continue;
    Item.Level = Severity::Note;
    Item.IsReviewed = true;
  }
}

} // namespace decuda

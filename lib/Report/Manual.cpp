// An entry reads:
//
//   ### id
//
//   **Warning.** The cause.
//
//   - **HIP, SYCL:** The fix.

#include "decuda/Report/Manual.h"

#include "decuda/Support/Embedded.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace {

/// On one line, and with links to other pages spelt out.
std::string unwrapped(llvm::StringRef Paragraph) {
  llvm::SmallVector<llvm::StringRef, 64> Words;
  llvm::SplitString(Paragraph, Words);
  std::string Line = llvm::join(Words, " ");
  const llvm::Regex Link(R"(\[([^]]*)]\(([^)]*)\))");
  while (Link.match(Line))
    Line = Link.sub(R"(\1 (docs/\2))", Line);
  return Line;
}

ManualEntry readManualEntry(llvm::StringRef Text) {
  constexpr llvm::StringLiteral Bullet = "\n- **";
  const auto [Opening, List] = Text.split(Bullet);
  const auto [Level, Cause] = Opening.ltrim("\n*").split(".**");
  ManualEntry Entry{.Severity = Level.lower(), .Cause = unwrapped(Cause)};
  Entry.Summary =
      llvm::StringRef(Entry.Cause).split(". ").first.rtrim('.').str() + '.';
  for (const llvm::StringRef Item : llvm::split(List, Bullet))
    if (const auto [Targets, Fix] = Item.split(":**"); !Fix.empty())
      Entry.Fixes.push_back({Targets.str(), unwrapped(Fix)});
  return Entry;
}

} // namespace

bool ManualEntry::Fix::isFor(llvm::StringRef TargetName) const {
  return Targets == AllTargets ||
         llvm::StringRef(Targets).contains_insensitive(TargetName);
}

Manual readManual() {
  const llvm::StringRef Page =
      findEmbedded(embeddedFiles(), "docs/diagnostics.md").value_or("");
  Manual Entries;
  for (const llvm::StringRef Section :
       llvm::drop_begin(llvm::split(Page, "\n### "))) {
    const auto [Id, Text] = Section.split('\n');
    Entries[Id.str()] = readManualEntry(Text);
  }
  return Entries;
}

} // namespace decuda

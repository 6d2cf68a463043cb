#include "decuda/Link/Link.h"

namespace decuda {

OriginalText::OriginalText(Report &Result) {
  for (auto &[Path, File] : Result.Files) {
    NormalizedText Own(File.Text);
    File.Normalized = Own.places().size();
    if (File.Normalized > 0)
      File.Text = Files.emplace(Path, std::move(Own)).first->second.text();
  }
}

void OriginalText::restore(OutputTree &Tree) const {
  for (auto &[Name, File] : Tree) {
    const auto Own = Files.find(File.owner());
    if (Own == Files.end())
      continue;
    if (!File.Source.empty())
      File.Replacements = Own->second.fromOriginal(File.Replacements);
    for (LineOrigin &Item : File.Origins)
      Item.Offset = Own->second.originalOffset(Item.Offset);
  }
}

/// Those that the rewrite itself has brought are left out.
static std::set<Construct> writtenConstructs(const std::set<Construct> &All,
                                             const NormalizedText &Own) {
  std::set<Construct> Written;
  for (Construct Item : All) {
    const NormalizedText::Place *Around = Own.placeAt(Item.Offset);
    const size_t Within =
        Around ? Around->Before.in(Own.original()).find(Item.Name) : 0;
    if (Within == llvm::StringRef::npos)
      continue;
    Item.Offset = Own.originalOffset(Item.Offset) + Within;
    Written.insert(std::move(Item));
  }
  return Written;
}

void OriginalText::restore(Report &Result) const {
  for (const auto &[Path, Own] : Files) {
    FileReport &File = Result.Files.at(Path);
    File.Text = Own.original();
    File.Constructs = writtenConstructs(File.Constructs, Own);
    for (auto &[Name, Outcome] : File.Targets)
      for (Diagnostic &Item : Outcome.Diagnostics)
        Item.Offset = Own.originalOffset(Item.Offset);
  }
}

} // namespace decuda

// Prints a report's diagnostics, as a compiler does.

#include "decuda/Report/Positions.h"
#include "decuda/Report/Report.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/SourceMgr.h"

namespace decuda {
namespace {

/// Generated code can have lines of megabytes.
constexpr size_t LongestLineShown = 400;

void printDiagnostic(llvm::raw_ostream &Out, const std::string &Path,
                     const Positions &Lines, const SharedDiagnostic &Shared) {
  const Diagnostic &Item = *Shared.Item;
  const std::string Suffix = Shared.Qualifier +
                             (Item.IsReviewed ? " (reviewed)" : "") + " [" +
                             Item.Id + "]";
  if (Item.Rendered.empty()) {
    const Position At = Lines.at(Item.Offset);
    const llvm::StringRef Line = Lines.line(At.Line);
    const llvm::SourceMgr Manager;
    const std::array Kinds = {llvm::SourceMgr::DK_Note,
                              llvm::SourceMgr::DK_Warning,
                              llvm::SourceMgr::DK_Error};
    const bool ShowsLine =
        Line.size() <= LongestLineShown && !Line.contains('\0');
    const llvm::SMDiagnostic Shown(
        Manager, {}, displayPath(Path), static_cast<int>(At.Line),
        ShowsLine ? static_cast<int>(At.Column) - 1 : -1,
        Kinds[static_cast<size_t>(Item.Level)], Item.Message + Suffix, Line,
        {});
    Shown.print(nullptr, Out);
  } else {
    std::string Text = compilerText(Item, absolutePath("."));
    // Clang's message is the first line that says "error: ".
    const size_t End = Text.find('\n', Text.find("error: "));
    Out << Text.insert(std::min(End, Text.size()), Suffix);
  }
  for (const auto &[Qualifier, Hint] : Shared.Hints)
    Out << "  hint" << Qualifier << ": " << Hint << '\n';
}

} // namespace

void printDiagnostics(llvm::raw_ostream &Out, const Report &Result,
                      bool WithNotes) {
  std::set<std::pair<std::pair<std::string, unsigned>, llvm::StringRef>> Errors;
  const auto IsRepeated = [&](const Diagnostic &Item) {
    const auto Place = compilerPlace(Item);
    return !Place.first.empty() && !Errors.emplace(Place, Item.Message).second;
  };
  for (const auto &[Path, File] : Result.Files) {
    const Positions Lines(File.Text);
    for (const SharedDiagnostic &Next : sharedDiagnostics(File))
      if ((WithNotes || Next.Item->Level != Severity::Note) &&
          !Next.Item->IsEcho && !IsRepeated(*Next.Item))
        printDiagnostic(Out, Path, Lines, Next);
  }
}

} // namespace decuda

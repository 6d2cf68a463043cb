#include "decuda/OwnBuild/OwnBuild.h"

#include "CMake/Editor.h"
#include "Make/Make.h"
#include "decuda/Edit/Apply.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Report/Review.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

namespace decuda {
namespace {

/// The start of a line at or before Offset where a comment changes nothing.
unsigned placeForTodo(llvm::StringRef Text, llvm::ArrayRef<Span> Unbroken,
                      unsigned Offset) {
  while (true) {
    Offset = std::max(lineStart(Text, Offset), contentStart(Text));
    const llvm::StringRef Before = Text.take_front(Offset);
    const Span *Around = llvm::find_if(Unbroken, [&](Span Item) {
      return Item.Begin < Offset && Offset < Item.End;
    });
    if (Around != Unbroken.end())
      Offset = Around->Begin;
    else if (Before.ends_with("\\\n") || Before.ends_with("\\\r\n"))
      --Offset;
    else
      return Offset;
  }
}

/// A comment of an earlier run stands among the comments before Offset.
bool hasTodo(llvm::StringRef Text, unsigned Offset, llvm::StringRef Comment) {
  while (Offset > contentStart(Text)) {
    const unsigned Start =
        std::max(lineStart(Text, Offset - 1), contentStart(Text));
    const llvm::StringRef Line = Text.slice(Start, Offset).trim();
    if (Line == Comment || !Line.starts_with("#"))
      return Line == Comment;
    Offset = Start;
  }
  return false;
}

OutputFile includedOutput(const IncludedFile &File, llvm::StringRef Root) {
  // The first line names the target.
  const llvm::StringRef Title = llvm::StringRef(File.Head).split('\n').first;
  OutputFile Output{.Text = File.Head};
  if (std::optional<std::string> Earlier =
          llvm::expectedToOptional(readFile(joinPath(Root, File.Name)));
      Earlier && llvm::StringRef(*Earlier).starts_with(Title))
    Output = {.Text = std::move(*Earlier), .ExtendsPresent = true};
  if (!Output.Text.ends_with('\n'))
    Output.Text += '\n';
  for (const std::string &Entry : File.Entries)
    if (!llvm::StringRef(Output.Text).contains("\n" + Entry))
      Output.Text += Entry;
  return Output;
}

} // namespace

llvm::ArrayRef<const BuildEditor *> buildEditors() {
  static const std::vector<const BuildEditor *> All = {&cmake::editor(),
                                                       &make::editor()};
  return All;
}

std::vector<Replacement> settleChanges(llvm::StringRef Text,
                                       BuildFileChanges &Changes) {
  std::vector<Replacement> Sorted = compose(Text, Changes.Edits).Replacements;
  for (const Replacement &Item : Sorted)
    Changes.Unbroken.push_back(Item.Range);
  markReviewed(Text, Changes.Diagnostics, /*IsSource=*/false);
  std::map<unsigned, std::string> ByOffset;
  for (const Diagnostic &Item : Changes.Diagnostics) {
    const unsigned Offset = placeForTodo(Text, Changes.Unbroken, Item.Offset);
    const std::string Comment = "# " + commentText(Item.todo());
    // In a Makefile, a line that starts with a tab would go to the shell.
    const llvm::StringRef Indentation =
        indentationAt(Text, Offset).take_while([](char Next) {
          return Next == ' ';
        });
    if (Item.Level == Severity::Warning && !hasTodo(Text, Offset, Comment) &&
        !llvm::StringRef(ByOffset[Offset]).contains(Comment))
      ByOffset[Offset] += (Indentation + Comment + Text.detectEOL()).str();
  }
  for (const auto &[Offset, Lines] : ByOffset)
    insertBefore(Sorted, Offset, Lines);
  return Sorted;
}

void migrateOwnBuild(const OwnBuildJob &Job, llvm::StringRef OutputPrefix,
                     OutputTree &Tree, Report &Result) {
  for (const BuildEditor *Editor : buildEditors()) {
    const std::vector<BuildFile> Chosen =
        chooseBuildFiles(*Editor, Job, Result.Root);
    const IncludedFile Included = Editor->WriteIncluded(Job);
    std::vector<BuildFileChanges> All = Editor->Migrate(Job, Chosen);
    for (auto [File, Changes] : llvm::zip_equal(Chosen, All)) {
      std::vector<Replacement> Sorted = settleChanges(File.Text, Changes);
      std::string Text = applyReplacements(File.Text, Sorted);
      if (llvm::StringRef(Text).contains(Included.Name) &&
          !Tree.contains(Included.Name)) {
        Tree[Included.Name] = includedOutput(Included, Result.Root);
        for (const auto &[Name, Content] : Included.Companions)
          Tree[Name].Text = Content;
      }
      if (Sorted.empty() && Changes.Diagnostics.empty())
        continue;
      const std::string Path = joinPath(Result.Root, File.Name);
      Result.Files[Path].Text = File.Text;
      TargetReport &Outcome = Result.Files[Path].Targets[Job.For.Name.str()];
      Outcome.Edits = Changes.Edits.size();
      Outcome.Outputs = {(OutputPrefix + File.Name).str()};
      for (Diagnostic &Item : Changes.Diagnostics)
        Outcome.add(std::move(Item));
      Tree[File.Name] = {.Text = std::move(Text),
                         .Source = Path,
                         .Replacements = std::move(Sorted),
                         .IsBuildFile = true};
    }
  }
}

} // namespace decuda

#include "PortableFiles.h"

#include "Insertions.h"
#include "SupportCode.h"
#include "decuda/Edit/Apply.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Edit/Tokens.h"
#include "decuda/Normalize/Normalize.h"
#include "decuda/Report/Positions.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/Path.h"

namespace decuda {

/// After the file's opening comment and its guard.
static unsigned placeForIncludes(const std::string &Text) {
  const Tokens Source(Text);
  if (Source[1] == "pragma" && Source[2] == "once")
    return nextLineStart(Text, Source.span(2).End);
  return Source.size() > 0 ? Source.insertionPoint(Source.span(0).Begin) : 0;
}

llvm::Error PortableFiles::collect(const UnitResult &Unit) {
  for (const auto &[Path, Use] :
       Unit.Emissions.find(For.Name)->second.Portable) {
    const auto Facts = Unit.Portable.find(Path);
    // Only a companion of this unit has it.
    if (Facts == Unit.Portable.end())
      continue;
    const auto [Place, IsNew] = Files.try_emplace(Path, File{Use});
    if (IsNew) {
      llvm::Expected<std::string> Text = readSource(Path);
      if (!Text)
        return Text.takeError();
      Place->second.Hash = contentHash(*Text);
      Place->second.Text = NormalizedText(std::move(*Text)).text();
    }
    if (Place->second.Hash != Facts->second.Hash)
      return llvm::createStringError("'" + displayPath(Path) +
                                     "' changed while it was being migrated");
    Place->second.Includes.insert(Facts->second.Includes.begin(),
                                  Facts->second.Includes.end());
  }
  return llvm::Error::success();
}

void PortableFiles::settle(ChangesByPath &All) {
  for (auto &[Path, Own] : Files) {
    Own.Changes = std::move(All[Path]);
    All.erase(Path);
    for (const Diagnostic &Problem :
         reconcile(Own.Text, Own.Changes).Diagnostics)
      All[Own.Use.Path].push_back(
          {.Remark = Own.Use.blame(
               Problem, Positions(Own.Text).at(Problem.Offset).Line)});
  }
}

std::string PortableFiles::write(const std::string &Path) {
  File &Own = Files.at(Path);
  llvm::SmallString<64> Name(Own.Use.Name);
  llvm::sys::path::replace_extension(Name, "h");
  if (std::exchange(Own.IsWritten, true))
    return Name.str().str();
  const std::string Folder = "/" + llvm::sys::path::parent_path(Name).str();
  const auto Quoted = [&](const std::string &Output) {
    return '"' + relativePath("/" + Output, Folder) + '"';
  };
  // One that this target does not need is a library's, which has its own rule.
  for (const ProjectInclude &Item : Own.Includes)
    if (contains(Item.Path) || !isWithin(Item.Path, BuiltInPortable))
      Own.Changes.push_back(
          {.Rewrite = Edit::replace(
               Item.Written,
               Quoted(contains(Item.Path) ? write(Item.Path)
                                          : relativePath(Item.Path, Root)))});

  Reconciled Outcome = reconcile(Own.Text, std::move(Own.Changes));
  Insertions Lines{.Place = {.Offset = placeForIncludes(Own.Text)}};
  std::set<std::string> Provided;
  for (const std::string &Header : Outcome.Needs)
    if (Header != Path)
      Lines.Includes.push_back(contains(Header) ? Quoted(write(Header))
                               : addSupportCode(For, Header, Tree, Provided)
                                   ? Quoted(Header)
                                   : '<' + Header + '>');
  llvm::sort(Lines.Includes, [](llvm::StringRef A, llvm::StringRef B) {
    return std::pair(A.starts_with("\""), A) <
           std::pair(B.starts_with("\""), B);
  });
  insertLines(Own.Text, Lines, Outcome.Replacements);
  Tree[Name.str().str()].Text =
      applyReplacements(Own.Text, Outcome.Replacements);
  return Name.str().str();
}

} // namespace decuda

#include "Insertions.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Edit/Tokens.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda {
namespace {

/// The line start before Offset that no replacement spans.
unsigned placeForComment(const Tokens &Source,
                         llvm::ArrayRef<Replacement> Sorted, unsigned Offset) {
  while (true) {
    Offset = Source.insertionPoint(Offset);
    const auto *Around =
        llvm::partition_point(Sorted, [&](const Replacement &Item) {
          return Item.Range.End <= Offset;
        });
    if (Around == Sorted.end() || Around->Range.Begin >= Offset)
      return Offset;
    Offset = Around->Range.Begin;
  }
}

} // namespace

void insertLines(llvm::StringRef Text, const Insertions &Lines,
                 std::vector<Replacement> &Sorted) {
  const std::string End = Text.detectEOL().str();
  std::map<unsigned, std::string> ByOffset;
  if (!Lines.Banner.empty())
    ByOffset[contentStart(Text)] = "// " + commentText(Lines.Banner) + End;

  if (!Lines.Includes.empty() || !Lines.PlainInclude.empty()) {
    const unsigned Offset = Lines.Place.Offset;
    std::string &Added = ByOffset[Offset];
    if (std::max(lineStart(Text, Offset), contentStart(Text)) != Offset)
      Added += End;
    const auto Add = [&](const llvm::Twine &Line) {
      Added += (Line + End).str();
    };
    if (!Lines.PlainInclude.empty())
      Add("#include " + Lines.PlainInclude);
    if (Lines.MayBeC)
      Add("#ifdef __cplusplus");
    for (const llvm::StringRef Macro : Lines.Place.Hidden) {
      Add("#pragma push_macro(\"" + Macro + "\")");
      Add("#undef " + Macro);
    }
    for (const llvm::StringRef Header : Lines.Includes)
      Add("#include " + Header);
    for (const llvm::StringRef Macro : Lines.Place.Hidden)
      Add("#pragma pop_macro(\"" + Macro + "\")");
    if (Lines.MayBeC)
      Add("#endif");
    if (Lines.Place.NeedsBlankLine)
      Added += End;
  }

  if (!Lines.Epilogue.empty())
    ByOffset[Text.size()] +=
        (Text.ends_with("\n") ? "" : End) + End +
        llvm::join(llvm::split(Lines.Epilogue, '\n'), End) + End;

  std::optional<Tokens> Source;
  for (const Diagnostic &Item : Lines.Diagnostics) {
    if (Item.Level != Severity::Warning)
      continue;
    if (!Source)
      Source.emplace(Text);
    const unsigned Offset = placeForComment(*Source, Sorted, Item.Offset);
    ByOffset[Offset] += indentationAt(Text, Offset).str() + "// " +
                        commentText(Item.todo()) + End;
  }
  for (const auto &[Offset, Added] : ByOffset)
    insertBefore(Sorted, Offset, Added);
}

} // namespace decuda

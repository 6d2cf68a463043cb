#include "decuda/Edit/Apply.h"

#include "clang/Format/Format.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda {
namespace {

clang::tooling::Replacements toClang(llvm::StringRef Path,
                                     llvm::ArrayRef<Replacement> Sorted) {
  clang::tooling::Replacements Result;
  for (const Replacement &Item : Sorted)
    llvm::cantFail(
        Result.add({Path, Item.Range.Begin, Item.Range.size(), Item.Text}));
  return Result;
}

/// LLVM's YAML writer cuts a string at its first byte that is not UTF-8, while
/// its reader takes any byte between double quotes.
std::string yamlString(llvm::StringRef Bytes) {
  std::string Result = "\"";
  for (const char Byte : Bytes) {
    if (Byte == '"' || Byte == '\\')
      Result += {'\\', Byte};
    else if (Byte == '\n' || Byte == '\r')
      Result += Byte == '\n' ? "\\n" : "\\r";
    else if (static_cast<unsigned char>(Byte) < ' ')
      Result += "\\x" + llvm::toHex(llvm::StringRef(&Byte, 1));
    else
      Result += Byte;
  }
  return Result + '"';
}

} // namespace

std::string applyReplacements(llvm::StringRef Text,
                              llvm::ArrayRef<Replacement> Sorted) {
  // Clang's Rewriter wants a NUL after the text.
  return llvm::cantFail(clang::tooling::applyAllReplacements(
      Text.str(), toClang("input", Sorted)));
}

llvm::Expected<std::vector<Replacement>>
formatReplacements(llvm::StringRef Path, llvm::StringRef Text,
                   llvm::ArrayRef<Replacement> Sorted) {
  llvm::Expected<clang::format::FormatStyle> Style =
      clang::format::getStyle("file", Path, "LLVM", Text);
  if (!Style)
    return Style.takeError();
  // The order of includes can matter, and a TODO must stay one line.
  Style->SortIncludes.Enabled = false;
  Style->ReflowComments = clang::format::FormatStyle::RCS_Never;
  llvm::Expected<clang::tooling::Replacements> Formatted =
      clang::format::formatReplacements(Text, toClang(Path, Sorted), *Style);
  if (!Formatted)
    return Formatted.takeError();

  std::vector<Replacement> Result;
  for (const clang::tooling::Replacement &Item : *Formatted)
    Result.push_back({{Item.getOffset(), Item.getOffset() + Item.getLength()},
                      Item.getReplacementText().str()});
  return Result;
}

std::string replacementsYaml(llvm::ArrayRef<FileReplacements> Files) {
  std::string Items;
  llvm::raw_string_ostream Out(Items);
  for (const FileReplacements &File : Files)
    for (const Replacement &Item : File.Sorted)
      Out << "\n  - FilePath: " << yamlString(File.Path)
          << "\n    Offset: " << Item.Range.Begin
          << "\n    Length: " << Item.Range.size()
          << "\n    ReplacementText: " << yamlString(Item.Text);
  return "---\nMainSourceFile: " +
         yamlString(Files.empty() ? "" : Files.front().Path) +
         "\nReplacements:" + (Items.empty() ? " []" : Items) + "\n...\n";
}

} // namespace decuda

#include "Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace decuda::rust {

std::string legalName(llvm::StringRef Name) {
  std::string Text = Name.str();
  llvm::replace(Text, '$', '_');
  if (llvm::is_contained(
          llvm::split(
              "_ Err None Ok Self Some abstract as async await become box "
              "break const continue crate do dyn else enum extern false final "
              "fn for gen if impl in let loop macro match mod move mut "
              "override priv pub ref return self static struct super trait "
              "true try type typeof unsafe unsized use virtual where while "
              "yield",
              ' '),
          Text))
    Text += '_';
  return Text;
}

std::string commentLine(llvm::StringRef Text) {
  Text = Text.rtrim();
  std::string Line =
      llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
  for (char &Byte : Line)
    if (static_cast<unsigned char>(Byte) < ' ' && Byte != '\t')
      Byte = ' ';
  // rustc refuses the characters that turn the direction of text.
  for (size_t At = 0; (At = Line.find('\xE2', At)) != std::string::npos; ++At) {
    const llvm::StringRef Rest = llvm::StringRef(Line).substr(At + 1, 2);
    if ((Rest >= "\x80\xAA" && Rest <= "\x80\xAE") ||
        (Rest >= "\x81\xA6" && Rest <= "\x81\xA9"))
      Line.replace(At, 3, "\uFFFD");
  }
  // "///" and "//!" would document an item, which may not be there.
  if (Line.starts_with("/ ") || Line.starts_with("! "))
    Line.erase(0, 1);
  const bool NeedsSpace = Line.starts_with('/') || Line.starts_with('!');
  return (NeedsSpace ? "// " : "//") + Line + "\n";
}

std::string todoComment(const Diagnostic &Problem) {
  return commentLine(" " + Problem.todo());
}

} // namespace decuda::rust

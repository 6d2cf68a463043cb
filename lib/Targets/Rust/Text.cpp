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

std::string snakeCase(llvm::StringRef Name) {
  const llvm::StringRef Words = Name.trim('_');
  std::string Text;
  for (const auto [At, Byte] : llvm::enumerate(Words)) {
    const bool IsAfterGap = At == 0 || Words[At - 1] == '_';
    // "GPUTime" and "conv2D" have two words and one.
    if (llvm::isUpper(Byte) && !IsAfterGap &&
        (llvm::isLower(Words[At - 1]) ||
         (At + 2 < Words.size() && llvm::isLower(Words[At + 1]) &&
          Words[At + 2] != '_')))
      Text += '_';
    if (Byte != '_' || !IsAfterGap)
      Text += llvm::toLower(Byte);
  }
  const size_t Start = Words.empty() ? 0 : Words.data() - Name.data();
  return (Name.take_front(Start) + Text + Name.substr(Start + Words.size()))
      .str();
}

std::string upperCase(llvm::StringRef Name) {
  return llvm::any_of(Name, llvm::isLower)
             ? llvm::StringRef(snakeCase(Name)).upper()
             : Name.str();
}

std::string camelCase(llvm::StringRef Name) {
  if (!Name.empty() && llvm::isUpper(Name.front()) && !Name.contains('_') &&
      llvm::any_of(Name, llvm::isLower))
    return Name.str();
  const std::string Words = snakeCase(Name);
  std::string Text;
  for (const llvm::StringRef Word : llvm::split(Words, '_')) {
    if (Word.empty())
      continue;
    if (llvm::isDigit(Word.front()) &&
        (Text.empty() || llvm::isDigit(Text.back())))
      Text += '_';
    Text += llvm::toUpper(Word.front()) + Word.substr(1).str();
  }
  return Text.empty() ? Name.str() : Text;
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

#include "decuda/Edit/Lines.h"

#include "decuda/Support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace decuda {

unsigned contentStart(llvm::StringRef Text) {
  return Text.size() - withoutByteOrderMark(Text).size();
}

std::vector<llvm::StringRef> splitLines(llvm::StringRef Text) {
  std::vector<llvm::StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(Text.take_front(Text.split('\n').first.size() + 1));
    Text = Text.drop_front(Lines.back().size());
  }
  return Lines;
}

unsigned lineStart(llvm::StringRef Text, unsigned Offset) {
  const size_t Break = Text.take_front(Offset).find_last_of("\r\n");
  return Break == llvm::StringRef::npos ? contentStart(Text) : Break + 1;
}

unsigned nextLineStart(llvm::StringRef Text, unsigned Offset) {
  const size_t Break = Text.find_first_of("\r\n", Offset);
  if (Break == llvm::StringRef::npos)
    return Text.size();
  return Break + (Text.substr(Break).starts_with("\r\n") ? 2 : 1);
}

llvm::StringRef indentationAt(llvm::StringRef Text, unsigned Offset) {
  return Text.substr(lineStart(Text, Offset)).take_while([](char Byte) {
    return Byte == ' ' || Byte == '\t';
  });
}

Span widenToLines(llvm::StringRef Text, Span Range) {
  const Span Lines{lineStart(Text, Range.Begin),
                   nextLineStart(Text, Range.End)};
  return Lines.in(Text).trim() == Range.in(Text) ? Lines : Range;
}

std::vector<unsigned> falseSplices(llvm::StringRef Text) {
  std::vector<unsigned> Offsets;
  for (size_t At = Text.find('\\', 1); At < Text.size();
       At = Text.find('\\', At + 1)) {
    if (llvm::isASCII(Text[At - 1]) ||
        Text.substr(At + 1).ltrim(" \t").find_first_of("\r\n") != 0)
      continue;
    const llvm::StringRef Comment =
        Text.slice(lineStart(Text, At), At).split("//").second;
    if (llvm::json::isUTF8(Comment))
      continue;
    // Shift-JIS has half-width letters of one byte, which the others lack.
    for (const bool HasHalfWidth : {false, true}) {
      size_t Next = 0;
      while (Next < Comment.size()) {
        const unsigned char Byte = Comment[Next];
        Next +=
            Byte < 0x81 || (HasHalfWidth && Byte > 0xA0 && Byte < 0xE0) ? 1 : 2;
      }
      if (Next > Comment.size() && !llvm::is_contained(Offsets, At))
        Offsets.push_back(At);
    }
  }
  return Offsets;
}

std::string withoutFalseSplices(llvm::StringRef Text) {
  std::string Result = Text.str();
  for (const unsigned Offset : falseSplices(Text))
    Result[Offset] = ' ';
  return Result;
}

std::string commentText(llvm::StringRef Text) {
  std::string Result = Text.str();
  for (char &Byte : Result)
    if (static_cast<unsigned char>(Byte) < ' ')
      Byte = ' ';
  // A final backslash, even as a trigraph, would splice the next line on.
  const llvm::StringRef Visible = llvm::StringRef(Result).rtrim();
  if (Visible.ends_with("\\") || Visible.ends_with("?\?/"))
    Result += '.';
  return Result;
}

} // namespace decuda

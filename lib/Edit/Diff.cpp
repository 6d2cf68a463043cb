#include "decuda/Edit/Apply.h"
#include "decuda/Edit/Lines.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace decuda {
namespace {

constexpr unsigned ContextLines = 3;

/// The old lines [First, End) and the text that takes their place.
struct Block {
  size_t First = 0;
  size_t End = 0;
  std::string NewText;
};

std::vector<Block> changedBlocks(llvm::StringRef Text,
                                 llvm::ArrayRef<llvm::StringRef> Lines,
                                 llvm::ArrayRef<Replacement> Sorted) {
  const auto StartOf = [&](size_t Line) -> size_t {
    return Line < Lines.size() ? Lines[Line].begin() - Text.begin()
                               : Text.size();
  };
  const auto LineOf = [&](unsigned Offset) -> size_t {
    return llvm::partition_point(Lines,
                                 [&](llvm::StringRef Line) {
                                   return Line.ends_with("\n") &&
                                          Line.end() <= Text.begin() + Offset;
                                 }) -
           Lines.begin();
  };

  std::vector<Block> Blocks;
  while (!Sorted.empty()) {
    Block Next{.First = LineOf(Sorted.front().Range.Begin)};
    size_t Position = StartOf(Next.First);
    do {
      const Replacement &Item = Sorted.consume_front();
      Next.NewText += Text.slice(Position, Item.Range.Begin);
      Next.NewText += Item.Text;
      Position = Item.Range.End;
      Next.End = LineOf(Position);
      const bool EndsOnLineBreak =
          Position == StartOf(Next.End) &&
          (Next.NewText.empty() || Next.NewText.back() == '\n');
      if (!EndsOnLineBreak)
        Next.End = std::min(Next.End + 1, Lines.size());
    } while (!Sorted.empty() && LineOf(Sorted.front().Range.Begin) <= Next.End);
    Next.NewText += Text.slice(Position, StartOf(Next.End));
    Blocks.push_back(std::move(Next));
  }
  return Blocks;
}

void writeLines(std::string &Out, char Mark,
                llvm::ArrayRef<llvm::StringRef> Lines) {
  for (const llvm::StringRef Line : Lines) {
    Out += Mark;
    Out += Line;
    if (!Line.ends_with("\n"))
      Out += "\n\\ No newline at end of file\n";
  }
}

std::string headerName(llvm::StringRef Prefix, llvm::StringRef Name) {
  if (Name.find_first_of("\"\\\t\n\r") == llvm::StringRef::npos)
    return (Prefix + Name + (Name.contains(' ') ? "\t" : "")).str();
  std::string Quoted;
  llvm::raw_string_ostream Out(Quoted);
  Out << '"' << Prefix;
  Out.write_escaped(Name) << '"';
  return Quoted;
}

std::string hunks(llvm::StringRef Text, llvm::ArrayRef<Replacement> Sorted) {
  const std::vector<llvm::StringRef> AllLines = splitLines(Text);
  const llvm::ArrayRef Lines(AllLines);
  const std::vector<Block> Blocks = changedBlocks(Text, Lines, Sorted);
  std::string Result;
  size_t Added = 0;
  size_t Removed = 0;
  for (llvm::ArrayRef Rest(Blocks); !Rest.empty();) {
    const size_t First =
        Rest.front().First - std::min<size_t>(Rest.front().First, ContextLines);
    const size_t NewFirst = First + Added - Removed;
    std::string Body;
    size_t Position = First;
    do {
      const Block &Next = Rest.consume_front();
      const std::vector<llvm::StringRef> NewLines = splitLines(Next.NewText);
      writeLines(Body, ' ', Lines.slice(Position, Next.First - Position));
      writeLines(Body, '-', Lines.slice(Next.First, Next.End - Next.First));
      writeLines(Body, '+', NewLines);
      Added += NewLines.size();
      Removed += Next.End - Next.First;
      Position = Next.End;
    } while (!Rest.empty() &&
             Rest.front().First - Position <= size_t{2} * ContextLines);
    const size_t End = std::min(Position + ContextLines, Lines.size());
    writeLines(Body, ' ', Lines.slice(Position, End - Position));

    const size_t NewEnd = End + Added - Removed;
    Result += llvm::formatv("@@ -{0},{1} +{2},{3} @@\n",
                            std::min(First + 1, End), End - First,
                            std::min(NewFirst + 1, NewEnd), NewEnd - NewFirst);
    Result += Body;
  }
  return Result;
}

} // namespace

std::string unifiedDiff(llvm::StringRef Name, llvm::StringRef Text,
                        llvm::ArrayRef<Replacement> Sorted) {
  if (Sorted.empty())
    return {};
  return "--- " + headerName("a/", Name) + "\n+++ " + headerName("b/", Name) +
         "\n" + hunks(Text, Sorted);
}

std::string newFileDiff(llvm::StringRef Name, llvm::StringRef Text) {
  return "--- /dev/null\n+++ " + headerName("b/", Name) + "\n" +
         hunks("", Replacement{{0, 0}, Text.str()});
}

} // namespace decuda

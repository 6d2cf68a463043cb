// What is to change in one command, and the smallest edits that do it.

#ifndef DECUDA_LIB_OWNBUILD_CMAKE_DRAFT_H
#define DECUDA_LIB_OWNBUILD_CMAKE_DRAFT_H

#include "Syntax.h"
#include "decuda/Report/Diagnostic.h"

#include "llvm/ADT/BitVector.h"

#include <map>

namespace decuda::cmake {

class Draft {
public:
  Draft(const Command &Item, llvm::StringRef FileText)
      : Item(Item), FileText(FileText), Dropped(Item.Range.size()) {}

  /// An argument goes with its last word.
  void drop(Span Range);
  void drop(Slice Arguments);
  /// Of two texts for one range, the first holds.
  void replace(Span Range, std::string Text);
  void replace(size_t Index, std::string Text) {
    replace(Item.Arguments[Index].Range, std::move(Text));
  }
  /// Leaves "" for an argument that has gone, where its position counts.
  void keepPlace(size_t Index);
  /// For the whole command. An empty text removes it.
  void become(std::string Text) { Whole = std::move(Text); }
  void remove() { become(""); }
  /// Adds a line after the command.
  void follow(std::string Line) { Follower = std::move(Line); }
  /// A line end, with the command's indentation after it.
  std::string lineBreak() const;
  void note(unsigned Offset, std::string Message, std::string Hint);
  void warn(unsigned Offset, std::string Message, std::string Hint);

  bool isDropped(Span Range) const;
  bool isDropped(size_t Index) const;
  /// Whether the range is no longer as it was written.
  bool isSettled(Span Range) const;
  bool isReplacedWhole() const { return Whole.has_value(); }
  bool isRemoved() const { return Whole == ""; }

  std::vector<Edit> edits() const;

  const Command &Item;
  llvm::StringRef FileText;
  std::vector<Diagnostic> Warnings;
  /// Unlike a warning, a note outlasts its command.
  std::vector<Diagnostic> Notes;

private:
  bool isBlank(Span Range) const { return Range.in(FileText).trim().empty(); }
  Span withBlanks(Slice Run) const;
  std::vector<Span> erasures() const;
  void eraseWords(Span Inner, std::vector<Span> &Erased) const;

  /// By offset in the command.
  llvm::BitVector Dropped;
  std::map<Span, std::string> Replaced;
  std::optional<std::string> Whole;
  std::string Follower;
};

} // namespace decuda::cmake

#endif

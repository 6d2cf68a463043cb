#include "Marks.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::opencl {

void append(std::string &To, llvm::StringRef Text) {
  if (!To.empty() && !Text.empty()) {
    const auto InWord = [](char Byte) {
      return llvm::isAlnum(Byte) || Byte == '_';
    };
    const char Last = To.back();
    const char Next = Text.front();
    if ((InWord(Last) && InWord(Next)) || (Last == '/' && Next == '*') ||
        (Last == Next && llvm::StringRef("+-&/").contains(Next)))
      To += ' ';
  }
  To += Text;
}

void Marks::add(const Splice &Item) {
  const auto [First, Last] = Item.Range;
  if (Item.Text) {
    Before.erase(Before.lower_bound(First), Before.upper_bound(Last));
    After.erase(After.lower_bound(First), After.upper_bound(Last));
    Replaced[First] = {*Item.Text, Last};
  }
  if (!Item.Before.empty()) {
    std::string Text = Item.Before;
    append(Text, Before[First]);
    Before[First] = std::move(Text);
  }
  if (!Item.After.empty())
    append(After[Last], Item.After);
}

std::string
Marks::weave(TokenRange Range, llvm::function_ref<Reading(TokenIndex)> Read,
             llvm::function_ref<std::string(TokenIndex)> GapBefore,
             llvm::function_ref<std::string(TokenIndex)> LineStart) const {
  std::string Text;
  bool WasRemoved = false;
  bool StartsLine = false;
  for (TokenIndex Index = Range.First; Index <= Range.Last; ++Index) {
    std::string Gap = Index > Range.First ? GapBefore(Index) : "";
    StartsLine |= Gap.find('\n') != std::string::npos;
    if (WasRemoved) {
      // What is removed takes its blanks along, and its line if it fills one.
      Gap = llvm::StringRef(Gap).ltrim(" \t").str();
      if (Gap.starts_with('\n'))
        Text.resize(llvm::StringRef(Text).rtrim(" \t").size());
      if (Gap.starts_with('\n') && Text.ends_with('\n'))
        Text.pop_back();
    }
    append(Text, Gap);
    const size_t Size = Text.size();
    if (const auto Found = Before.find(Index); Found != Before.end())
      append(Text, Found->second);
    const auto Known = Replaced.find(Index);
    const auto [Middle, Last] =
        Known == Replaced.end() ? Read(Index) : Known->second;
    append(Text, Middle);
    if (LineStart && StartsLine && !Middle.empty() &&
        (llvm::isAlnum(Middle.front()) || Middle.front() == '_')) {
      Text.insert(Text.size() - Middle.size(), LineStart(Index));
      StartsLine = false;
    }
    Index = Last;
    if (const auto Found = After.find(Index); Found != After.end())
      append(Text, Found->second);
    WasRemoved = Text.size() == Size;
  }
  return Text;
}

} // namespace decuda::opencl

#include "decuda/Edit/Variants.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Edit/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/Regex.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"

#include <map>

namespace decuda {
namespace {

/// Lines that no directive can come between: most are one, but a comment, a
/// long directive and an #if with its #endif stay whole.
struct Passage {
  llvm::StringRef Text;
  VariantSet Owners;
};

std::vector<Passage> passagesOf(const std::string &Text, size_t Owner) {
  const Tokens Source(Text);
  std::vector<Passage> All;
  unsigned Start = 0;
  int Depth = 0;
  const std::vector<TokenRange> &Directives = Source.directives();
  auto Next = Directives.begin();
  for (unsigned End = 0; End < Text.size();) {
    End = nextLineStart(Text, End);
    for (; Next != Directives.end() && Source.span(Next->First).Begin < End;
         ++Next) {
      const llvm::StringRef Word = Source.directiveName(Next->First);
      Depth += (Word.starts_with("if") ? 1 : 0) - (Word == "endif" ? 1 : 0);
    }
    if (End == Text.size() || (Depth == 0 && Source.insertionPoint(End) == End))
      All.push_back({Span{std::exchange(Start, End), End}.in(Text), {Owner}});
  }
  return All;
}

/// Keeps the order of both, and has once what both have.
std::vector<Passage> interleave(llvm::ArrayRef<Passage> Old,
                                llvm::ArrayRef<Passage> New) {
  using Numbered = std::pair<size_t, llvm::StringRef>;
  const auto Number = [](llvm::ArrayRef<Passage> All) {
    std::vector<Numbered> List;
    for (const auto [Index, Item] : llvm::enumerate(All))
      List.emplace_back(Index, Item.Text);
    return List;
  };
  std::map<size_t, size_t> Matches = {{Old.size(), New.size()}};
  llvm::longestCommonSequence<size_t, llvm::StringRef,
                              llvm::ArrayRef<Numbered>>(
      Number(Old), Number(New), std::equal_to(),
      [&](size_t InOld, size_t InNew) { Matches[InOld] = InNew; });
  std::vector<Passage> All;
  size_t NextOld = 0, NextNew = 0;
  for (const auto &[InOld, InNew] : Matches) {
    llvm::append_range(All, Old.slice(NextOld, InOld - NextOld));
    llvm::append_range(All, New.slice(NextNew, InNew - NextNew));
    if (InOld < Old.size()) {
      All.push_back(Old[InOld]);
      llvm::set_union(All.back().Owners, New[InNew].Owners);
    }
    NextOld = InOld + 1;
    NextNew = InNew + 1;
  }
  return All;
}

std::string openingLine(const std::string &Condition) {
  static const llvm::Regex Simple("^(!?)defined\\(([A-Za-z0-9_]+)\\)$");
  llvm::SmallVector<llvm::StringRef> Parts;
  if (!Simple.match(Condition, &Parts))
    return "#if " + Condition + "\n";
  return ((Parts[1].empty() ? "#ifdef " : "#ifndef ") + Parts[2] + "\n").str();
}

} // namespace

std::string
joinVariants(llvm::ArrayRef<std::string> Texts,
             llvm::function_ref<std::string(const VariantSet &)> ConditionFor) {
  std::vector<Passage> All;
  for (const auto [Index, Text] : llvm::enumerate(Texts))
    All = interleave(All, passagesOf(Text, Index));
  std::string Joined;
  // The texts that have had their branch of the open #if.
  VariantSet Served, Current;
  const auto Close = [&] {
    if (!std::exchange(Served, {}).empty())
      Joined += "#endif\n";
  };
  for (const Passage &Item : All) {
    if (Item.Owners != std::exchange(Current, Item.Owners)) {
      if (!llvm::set_intersection(Served, Current).empty())
        Close();
      if (Current.size() < Texts.size()) {
        Joined += Served.empty() ? openingLine(ConditionFor(Current))
                  : Served.size() + Current.size() == Texts.size()
                      ? "#else\n"
                      : "#elif " + ConditionFor(Current) + "\n";
        llvm::set_union(Served, Current);
      }
    }
    Joined += Item.Text;
  }
  Close();
  return Joined;
}

} // namespace decuda

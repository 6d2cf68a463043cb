#include "decuda/Edit/Pattern.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda {

bool Placeholder::passes(unsigned Argument) const {
  return Kind == "new" ||
         (llvm::is_contained({"", "ptr", "own", "addr", "fn", "name", "bytes"},
                             Kind) &&
          (IsTail ? Argument >= Index : Argument == Index));
}

Pattern::Pattern(llvm::StringRef Text) {
  // A name may go on right after one of these, as in "$result_sat".
  static constexpr std::array<llvm::StringLiteral, 11> WithoutIndex = {
      "this", "ptrthis", "spacethis", "elements", "result", "status",
      "warp", "active",  "Self",      "heap",     "copy"};
  while (Text.contains('$')) {
    Placeholder Next{.IsFirst = Placeholders.empty()};
    std::tie(Next.Before, Text) = Text.split('$');
    const auto *Word = llvm::find_if(WithoutIndex, [&](llvm::StringRef Known) {
      return Text.starts_with(Known);
    });
    Next.Kind = Word == WithoutIndex.end() ? Text.take_while(llvm::isAlpha)
                                           : llvm::StringRef(*Word);
    Text = Text.drop_front(Next.Kind.size());
    if (Word == WithoutIndex.end() && !Text.consumeInteger(10, Next.Index))
      Next.IsTail = Text.consume_front("...");
    Next.After = Text;
    Placeholders.push_back(Next);
  }
  End = Text;
}

bool Pattern::passes(unsigned Argument) const {
  return llvm::any_of(Placeholders, [&](const Placeholder &Next) {
    return Next.passes(Argument);
  });
}

bool Pattern::has(llvm::StringRef Kind) const {
  return llvm::any_of(
      Placeholders, [&](const Placeholder &Next) { return Next.Kind == Kind; });
}

std::optional<std::string>
Pattern::fill(size_t ArgumentCount,
              llvm::function_ref<std::optional<std::string>(const Placeholder &,
                                                            unsigned)>
                  TextOf) const {
  std::string Text;
  for (const Placeholder &Next : Placeholders) {
    const size_t Last = Next.IsTail ? ArgumentCount : Next.Index + 1;
    llvm::StringRef Before = Next.Before;
    if (Next.Index >= Last)
      Before.consume_back(", ");
    Text += Before;
    for (unsigned Index = Next.Index; Index < Last; ++Index) {
      const std::optional<std::string> Part = TextOf(Next, Index);
      if (!Part)
        return std::nullopt;
      Text += (Index == Next.Index ? "" : ", ") + *Part;
    }
  }
  return Text + End.str();
}

} // namespace decuda

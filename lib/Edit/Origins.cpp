#include "decuda/Edit/Origins.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda {

// Control characters that no source has in this order.
constexpr llvm::StringLiteral OriginStart = "\x1C\x1D";
constexpr char OriginEnd = '\x1E';

std::string originMark(unsigned Offset) {
  return OriginStart.str() + std::to_string(Offset) + OriginEnd;
}

llvm::StringRef afterOriginMark(llvm::StringRef Text) {
  return Text.starts_with(OriginStart) ? Text.split(OriginEnd).second : Text;
}

std::vector<LineOrigin> takeOriginMarks(std::string &Text) {
  std::vector<LineOrigin> Origins;
  std::string Plain;
  unsigned Letters = 0;
  for (llvm::StringRef Rest = Text; !Rest.empty();) {
    const llvm::StringRef Before = Rest.take_front(Rest.find(OriginStart));
    Plain += Before;
    Letters += llvm::count_if(Before, llvm::isAlnum);
    Rest = Rest.drop_front(Before.size());
    if (!Rest.consume_front(OriginStart))
      break;
    const auto [Number, After] = Rest.split(OriginEnd);
    if (unsigned Offset = 0; Number.getAsInteger(10, Offset)) {
      Plain += OriginStart;
    } else {
      Origins.push_back({Letters, Offset});
      Rest = After;
    }
  }
  Text = std::move(Plain);
  return Origins;
}

std::map<unsigned, unsigned> placeOrigins(llvm::StringRef Output,
                                          llvm::ArrayRef<LineOrigin> Origins) {
  std::map<unsigned, unsigned> Placed;
  unsigned Letters = 0;
  for (unsigned At = 0; At < Output.size() && !Origins.empty(); ++At) {
    if (!llvm::isAlnum(Output[At]))
      continue;
    // Of marks with no letter between them, the last is the innermost.
    for (; !Origins.empty() && Origins.front().LettersBefore == Letters;
         Origins = Origins.drop_front())
      Placed[At] = Origins.front().Offset;
    ++Letters;
  }
  return Placed;
}

} // namespace decuda

// Changes to a run of tokens, and the text that results.
#ifndef DECUDA_TARGETS_OPENCL_TEXT_MARKS_H
#define DECUDA_TARGETS_OPENCL_TEXT_MARKS_H

#include "decuda/Edit/Tokens.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <map>

namespace decuda::opencl {

/// A list of these has the inner ones first.
struct Splice {
  TokenRange Range;
  /// Takes the place of the tokens, if it is set.
  std::optional<std::string> Text;
  std::string Before;
  std::string After;

  static Splice replace(TokenRange Range, std::string Text) {
    return {Range, std::move(Text)};
  }
  static Splice wrap(TokenRange Range, std::string Before, std::string After) {
    return {Range, std::nullopt, std::move(Before), std::move(After)};
  }
};

/// Splices, by the tokens where they start and end.
class Marks {
public:
  /// The text for the tokens from an index on, and the last that it covers.
  using Reading = std::pair<std::string, TokenIndex>;

  void add(const Splice &Item);
  bool replaces(TokenIndex Index) const { return Replaced.contains(Index); }
  /// LineStart gives what goes before the first text that a line keeps.
  std::string
  weave(TokenRange Range, llvm::function_ref<Reading(TokenIndex)> Read,
        llvm::function_ref<std::string(TokenIndex)> GapBefore,
        llvm::function_ref<std::string(TokenIndex)> LineStart = {}) const;

private:
  std::map<TokenIndex, std::string> Before;
  std::map<TokenIndex, std::string> After;
  std::map<TokenIndex, Reading> Replaced;
};

/// Adds Text, with a space if it would otherwise join the last token.
void append(std::string &To, llvm::StringRef Text);

} // namespace decuda::opencl

#endif

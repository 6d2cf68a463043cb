// Edits over the bytes of one file, and how nested ones compose.

#ifndef DECUDA_EDIT_EDIT_H
#define DECUDA_EDIT_EDIT_H

#include "llvm/ADT/StringRef.h"

#include <compare>
#include <string>
#include <variant>
#include <vector>

namespace decuda {

/// The bytes [Begin, End) of a file.
struct Span {
  unsigned Begin = 0;
  unsigned End = 0;

  unsigned size() const { return End - Begin; }
  bool contains(unsigned Offset) const {
    return Begin <= Offset && Offset < End;
  }
  bool contains(Span Other) const {
    return Begin <= Other.Begin && Other.End <= End;
  }
  bool overlaps(Span Other) const {
    return Begin < Other.End && Other.Begin < End;
  }
  llvm::StringRef in(llvm::StringRef Text) const {
    return Text.slice(Begin, End);
  }
  auto operator<=>(const Span &) const = default;
};

/// New text, or a part of the edit's own range that is kept, together with
/// whatever other edits do inside it.
using Piece = std::variant<std::string, Span>;

/// Replaces a non-empty range by its pieces: all of them or none.
struct Edit {
  Span Range;
  std::vector<Piece> Pieces;

  static Edit replace(Span Range, std::string Text) {
    return {Range, {std::move(Text)}};
  }
  static Edit wrap(Span Range, std::string Before, std::string After) {
    return {Range, {std::move(Before), Range, std::move(After)}};
  }
  auto operator<=>(const Edit &) const = default;
};

/// A plain substitution. A list of them is sorted, and no two touch.
struct Replacement {
  Span Range;
  std::string Text;

  auto operator<=>(const Replacement &) const = default;
};

struct Composition {
  std::vector<Replacement> Replacements;
  /// Where an edit was left out because it cuts across another.
  std::vector<unsigned> Conflicts;
};

/// Flattens edits that may nest. An edit inside bytes that another discards
/// goes with them. Kept text stays out of the replacements unless it moves.
/// The result does not depend on the order of Edits.
Composition compose(llvm::StringRef Text, std::vector<Edit> Edits);

/// Adds Line, which has its line end, before what Sorted puts at Offset.
/// Offset must not be strictly inside a replacement.
void insertBefore(std::vector<Replacement> &Sorted, unsigned Offset,
                  llvm::StringRef Line);

} // namespace decuda

#endif

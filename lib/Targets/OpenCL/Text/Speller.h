// Turns tokens and their splices back into text. A macro stays a macro where
// its arguments or its definition can take the splices; else it is expanded.
//
// With `#define TID threadIdx.x`, every use gets the same splice. So the uses
// stay, and the definition becomes `(uint)get_local_id(0)`.
#ifndef DECUDA_TARGETS_OPENCL_TEXT_SPELLER_H
#define DECUDA_TARGETS_OPENCL_TEXT_SPELLER_H

#include "Marks.h"
#include "TokenStream.h"

#include "llvm/ADT/MapVector.h"

namespace decuda::opencl {

/// The "#define" lines of one output file, by name.
using MacroTable =
    llvm::MapVector<std::string, std::string, llvm::StringMap<unsigned>>;

class Speller {
public:
  Speller(const TokenStream &Stream, MacroTable &Macros);

  /// A line from the file Shown gets its origin's mark.
  std::string spell(TokenRange Range, llvm::ArrayRef<Splice> Splices = {},
                    const SourceFile *Shown = nullptr);

private:
  using MacroUse = PreprocessorRecord::MacroUse;
  struct Placement;

  std::optional<std::string> fold(TokenRange Use,
                                  llvm::ArrayRef<Splice> Splices);
  bool place(TokenRange Use, llvm::ArrayRef<Splice> Splices,
             Placement &Into) const;
  bool isAskedEverywhere(TokenRange Use, const Splice &Item,
                         llvm::ArrayRef<Splice> Splices) const;
  std::optional<std::string> define(const MacroUse &Macro,
                                    Placement &Placed) const;
  std::optional<WrittenRange> written(TokenRange Range) const;

  const TokenStream &Stream;
  MacroTable &Macros;
  /// By the place in a file where the outermost macro is used.
  std::multimap<Site, const MacroUse *> Uses;
};

} // namespace decuda::opencl

#endif

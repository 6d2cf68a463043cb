// Data that the build compiles into the library, so that the program needs no
// files beside it. tools/embed generates the definitions.

#ifndef DECUDA_SUPPORT_EMBEDDED_H
#define DECUDA_SUPPORT_EMBEDDED_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace decuda {

/// Text is followed by a NUL. Tables of these are sorted by name.
struct EmbeddedText {
  llvm::StringRef Name;
  llvm::StringRef Text;
};

/// Headers and support code, by their path under lib/.
llvm::ArrayRef<EmbeddedText> embeddedFiles();

/// Each built-in mapping by its CUDA name, as a mapping file of one entry.
llvm::ArrayRef<EmbeddedText> embeddedMappings();

/// The built-in libraries, as a mapping file.
llvm::StringRef embeddedLibraries();

inline std::optional<llvm::StringRef>
findEmbedded(llvm::ArrayRef<EmbeddedText> Table, llvm::StringRef Name) {
  const auto *Found = llvm::partition_point(
      Table, [&](const EmbeddedText &Item) { return Item.Name < Name; });
  if (Found == Table.end() || Found->Name != Name)
    return std::nullopt;
  return Found->Text;
}

} // namespace decuda

#endif

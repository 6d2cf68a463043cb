// Data that the build compiles into the library, so that the program needs no
// files beside it. tools/embed generates the definitions.

#ifndef DECUDA_SUPPORT_EMBEDDED_H
#define DECUDA_SUPPORT_EMBEDDED_H

#include "decuda/Support/Files.h"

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

/// Where the embedded files appear to the parser, and in paths.
inline constexpr llvm::StringLiteral BuiltInRoot = "/decuda-built-in";
inline constexpr llvm::StringLiteral BuiltInPortable =
    "/decuda-built-in/portable";

/// Where portable code goes in a target's folder.
inline constexpr llvm::StringLiteral PortableFolder = "decuda/portable";

/// Headers, portable code and support code, by their path in the project.
llvm::ArrayRef<EmbeddedText> embeddedFiles();

/// Each built-in mapping by its CUDA name, as a mapping file of one entry.
llvm::ArrayRef<EmbeddedText> embeddedMappings();

/// The portable file that takes the place of each header that has one.
llvm::ArrayRef<EmbeddedText> embeddedPortableHeaders();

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

/// The text of a file on disk, or of one under BuiltInRoot.
inline llvm::Expected<std::string> readSource(llvm::StringRef Path) {
  if (llvm::StringRef Name = Path; Name.consume_front(BuiltInRoot))
    if (const auto Text = findEmbedded(embeddedFiles(), Name.substr(1)))
      return Text->str();
  return readFile(Path);
}

} // namespace decuda

#endif

// A file starts with the hash of the rest, and the size of Clang's bytes, which
// follow. Then come the stamps, the headers, the identifiers and the optional
// files, each list after a NUL.

#include "PreludeCache.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {

constexpr uint64_t LargestCache = 512 << 20;
/// Of the hash and of the size. Clang needs its bytes aligned.
constexpr size_t NumberWidth = 16;

/// Empty if the user has no cache folder.
std::string cacheFile(llvm::StringRef Key) {
  llvm::SmallString<128> Folder;
  if (!llvm::sys::path::cache_directory(Folder) ||
      !llvm::sys::path::is_absolute(Folder))
    return {};
  // pruneCache looks only at names with this prefix.
  return joinPath(Folder, "decuda/llvmcache-" + contentHash(Key));
}

/// Takes the next list from Rest.
std::vector<llvm::StringRef> takeLines(llvm::StringRef &Rest) {
  const llvm::StringRef List = Rest.drop_front().split('\0').first;
  Rest = Rest.drop_front(1 + List.size());
  llvm::SmallVector<llvm::StringRef, 0> Lines;
  List.split(Lines, '\n', -1, /*KeepEmpty=*/false);
  return {Lines.begin(), Lines.end()};
}

/// The file must be whole.
Prelude unpackPrelude(std::unique_ptr<llvm::MemoryBuffer> File) {
  llvm::StringRef Rest = File->getBuffer().drop_front(NumberWidth);
  size_t Size = 0;
  Rest.take_front(NumberWidth).getAsInteger(16, Size);
  Prelude Header{.File = std::move(File),
                 .Bytes = Rest.substr(NumberWidth, Size)};
  Rest = Rest.drop_front(NumberWidth + Size);
  for (const llvm::StringRef Line : takeLines(Rest)) {
    const auto [Stamp, Path] = Line.split('\t');
    Header.Sources.insert({Path.str(), Stamp.str()});
  }
  Header.Headers = takeLines(Rest);
  Header.Identifiers = takeLines(Rest);
  for (const llvm::StringRef Line : takeLines(Rest)) {
    const auto [Path, Included] = Line.split('\t');
    llvm::append_range(Header.Optional[Path], llvm::split(Included, '\t'));
  }
  return Header;
}

} // namespace

std::optional<Prelude> loadPrelude(llvm::StringRef Key) {
  auto File = llvm::MemoryBuffer::getFile(cacheFile(Key), /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!File || (*File)->getBuffer().take_front(NumberWidth) !=
                   contentHash((*File)->getBuffer().substr(NumberWidth)))
    return std::nullopt;
  Prelude Header = unpackPrelude(std::move(*File));
  if (!llvm::all_of(Header.Sources, std::mem_fn(&Dependency::holds)))
    return std::nullopt;
  // A parse reads a small part of what the hash has brought into memory.
  Header.File->dontNeedIfMmap();
  return Header;
}

Prelude savePrelude(llvm::StringRef Key, const PreludeDraft &Draft) {
  std::string Text(NumberWidth, ' ');
  llvm::raw_string_ostream Out(Text);
  Out << llvm::utohexstr(Draft.Bytes.size(), true, NumberWidth) << Draft.Bytes
      << '\0';
  for (const auto &[Path, Stamp] : Draft.Sources)
    Out << Stamp << '\t' << Path << '\n';
  Out << '\0' << llvm::join(Draft.Headers, "\n") << '\0'
      << llvm::join(Draft.Identifiers, "\n") << '\0';
  for (const auto &[Path, Included] : Draft.Optional)
    Out << Path << '\t' << llvm::join(Included, "\t") << '\n';
  Text.replace(0, NumberWidth,
               contentHash(llvm::StringRef(Text).drop_front(NumberWidth)));

  if (const std::string File = cacheFile(Key); !File.empty()) {
    llvm::consumeError(writeFile(File, Text));
    llvm::pruneCache(llvm::sys::path::parent_path(File),
                     {.MaxSizeBytes = LargestCache});
    if (std::optional<Prelude> Saved = loadPrelude(Key))
      return std::move(*Saved);
  }
  return unpackPrelude(llvm::MemoryBuffer::getMemBufferCopy(Text));
}

void requestPrelude(llvm::StringRef Key) {
  if (const std::string File = cacheFile(Key);
      !File.empty() && !isPreludeRequested(Key))
    llvm::consumeError(writeFile(File, ""));
}

bool isPreludeRequested(llvm::StringRef Key) {
  return llvm::sys::fs::can_write(cacheFile(Key));
}

} // namespace decuda

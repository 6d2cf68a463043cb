// A file starts with the hash of the rest, and the size of Clang's bytes, which
// follow. Then come the stamps, the headers, the identifiers and the optional
// files, each list after a NUL.

#include "PreludeCache.h"

#include "decuda/Support/Cache.h"
#include "decuda/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace decuda {
namespace {

/// Of the hash and of the size. Clang needs its bytes aligned.
constexpr size_t NumberWidth = 16;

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
  Text.reserve(2 * Draft.Bytes.size());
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

  writeCache(Key, Text);
  // Of a file, only the parts that are read take memory.
  if (std::optional<Prelude> Saved = loadPrelude(Key))
    return std::move(*Saved);
  return unpackPrelude(llvm::MemoryBuffer::getMemBufferCopy(Text));
}

void requestPrelude(llvm::StringRef Key) {
  if (!isPreludeRequested(Key))
    writeCache(Key, "");
}

bool isPreludeRequested(llvm::StringRef Key) {
  return llvm::sys::fs::can_write(cacheFile(Key));
}

} // namespace decuda

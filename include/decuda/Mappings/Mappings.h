// The mappings in force: the built-in ones with the user's on top.

#ifndef DECUDA_MAPPINGS_MAPPINGS_H
#define DECUDA_MAPPINGS_MAPPINGS_H

#include "decuda/Mappings/Entry.h"

#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Regex.h"

#include <mutex>

namespace decuda {

/// Look-ups are safe from several threads. A built-in entry is decoded when it
/// is first asked for, so start-up does not pay for the others.
class Mappings {
public:
  Mappings();

  /// Adds every mapping file in Folder.
  llvm::Error loadFolder(llvm::StringRef Folder);

  /// Changes with the user's mappings.
  const std::string &fingerprint() const { return Fingerprint; }

  /// Passes over the standard library's entries, which only Rust needs: to the
  /// C++ targets, its names are not CUDA's.
  const Entry *find(llvm::StringRef Name) const;
  const Entry *findAny(llvm::StringRef Name) const;
  /// The built-in entries of libraries, which the other two pass over: to a
  /// target without the library, its names are all alike.
  const Entry *findInLibrary(llvm::StringRef Name) const;
  /// Every name that has an entry, sorted.
  std::vector<std::string> names() const;

  /// The portable file that takes a header's place, by the header's name.
  const std::map<std::string, std::string> &portableHeaders() const {
    return PortableHeaders;
  }
  /// Whether that file is one of our own.
  bool hasPortableLibrary(const std::string &Header) const;
  /// Whether that file has no definitions, so that no target takes it.
  bool onlyDeclares(const std::string &Header) const;
  /// Where a portable file goes in a target's folder; empty for any other. One
  /// beside a user's mappings is portable if a rule names it, or another
  /// portable file includes it.
  std::string portableName(llvm::StringRef Path, bool FromPortable) const;

  const Library *libraryOfHeader(llvm::StringRef Spelling) const;
  /// Name may be qualified.
  const Library *libraryOfName(llvm::StringRef Name) const;
  const Library *libraryNamed(llvm::StringRef Name) const;
  /// Whether Identifier is one of the names of Owner, which came from here.
  bool isLibraryName(const Library &Owner, llvm::StringRef Identifier) const;
  llvm::ArrayRef<Library> libraries() const { return Libraries; }

private:
  struct Patterns {
    llvm::Regex Headers;
    llvm::Regex Names;
  };

  llvm::Error addEntry(Entry Added, llvm::StringRef MappingPath);
  void addLibrary(Library Added);
  const Entry *decode(llvm::StringRef Name) const;
  /// For each library, whether the name fits its pattern.
  llvm::SmallBitVector ownersOf(llvm::StringRef Name) const;

  mutable std::mutex Lock;
  mutable llvm::StringMap<Entry> Decoded;
  /// The names that have been looked for among the built-in entries.
  mutable llvm::StringSet<> Sought;
  mutable llvm::StringMap<llvm::SmallBitVector> NameOwners;
  /// Every unit asks for the same hundreds of standard headers.
  mutable llvm::StringMap<const Library *> HeaderOwners;
  std::map<std::string, std::string> PortableHeaders;
  /// The user's folders, and the portable files that their rules name.
  std::vector<std::string> Folders;
  std::set<std::string, std::less<>> OwnSources;
  std::string Fingerprint;
  std::vector<Library> Libraries;
  std::vector<Patterns> LibraryPatterns;
};

} // namespace decuda

#endif

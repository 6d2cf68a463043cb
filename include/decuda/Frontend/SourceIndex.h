// Whose each file of a translation unit is, and where in the project's text a
// Clang location was written.

#ifndef DECUDA_FRONTEND_SOURCEINDEX_H
#define DECUDA_FRONTEND_SOURCEINDEX_H

#include "decuda/Normalize/Normalize.h"
#include "decuda/Support/Embedded.h"

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"

#include <map>
#include <memory>
#include <set>

namespace clang {
class SourceManager;
} // namespace clang

namespace decuda {
class Mappings;

/// Holds a header for each one that a portable file replaces, which only
/// includes that file.
inline constexpr llvm::StringLiteral ReplacedHeaders =
    "/decuda-built-in/replaced";

/// Portable files count as the project's, since they are migrated with it.
enum class Origin : std::uint8_t { Project, Cuda, Library, System };

/// A project file, once it is normalised. Its tokens point into its text.
struct SourceFile {
  SourceFile(std::string Path, std::string Written,
             std::string PortableName = "")
      : Path(std::move(Path)), Normalized(std::move(Written)),
        Text(Normalized.text()), Source(Text),
        PortableName(std::move(PortableName)) {}
  SourceFile(const SourceFile &) = delete;
  SourceFile &operator=(const SourceFile &) = delete;

  const std::string Path;
  const NormalizedText Normalized;
  const std::string &Text;
  const Tokens Source;
  /// For a portable file, its place in a target's folder.
  const std::string PortableName;

  bool isPortable() const { return !PortableName.empty(); }
};

/// A token of a project file.
struct Site {
  const SourceFile *File = nullptr;
  TokenIndex Token = 0;

  const Tokens &source() const { return File->Source; }
  llvm::StringRef text() const { return source()[Token]; }
  Span span() const { return source().span(Token); }
  unsigned offset() const { return span().Begin; }
  auto operator<=>(const Site &) const = default;
};

/// Text that spells an expression.
struct WrittenRange {
  const SourceFile *File = nullptr;
  Span Range;
  /// An edit here changes every use of the macro.
  bool InMacroBody = false;
};

class SourceIndex {
public:
  SourceIndex(const clang::SourceManager &Manager, const Mappings &Names,
              std::string Toolkit)
      : Manager(Manager), Names(Names), Toolkit(std::move(Toolkit)) {}

  /// Spelling is the name in the #include, if any.
  Origin classify(llvm::StringRef Path, bool IsSystem,
                  llvm::StringRef Spelling) const;
  /// Records a file that the preprocessor enters.
  void enter(clang::FileID File, bool IsSystem, llvm::StringRef Spelling);
  /// Reads a project file, once; null if that fails.
  const SourceFile *load(llvm::StringRef Path, bool FromPortable = false);
  /// The portable file that a header of ReplacedHeaders stands for; else Path.
  std::string behind(llvm::StringRef Path) const;
  /// The project's or the portable file that this is, or null.
  const SourceFile *fileOf(clang::FileID File) const;
  /// These portable files are from now on only a library's headers, as they are
  /// to a target that has the library itself.
  void treatAsLibrary(std::set<std::string> Paths) {
    AsLibrary = std::move(Paths);
  }

  const SourceFile &mainFile() const;
  /// The project files that were entered or loaded, by path.
  std::vector<const SourceFile *> files() const;

  unsigned timesEntered(const SourceFile &File) const {
    return Entries.lookup(&File);
  }

  Origin originOf(clang::FileID File) const;
  /// The owner of the file in which Loc's macro, if any, was expanded.
  Origin originOf(clang::SourceLocation Loc) const;
  /// Where the token's characters were written.
  std::optional<Site> spellingSite(clang::SourceLocation Loc) const;
  /// The token, or the name of the outermost macro that produced it.
  std::optional<Site> expansionSite(clang::SourceLocation Loc) const;
  /// For a token made by ##, the first operand in the macro's definition.
  std::optional<Site> pasteSite(clang::SourceLocation Loc) const;
  /// The outermost text that spells these tokens and no others.
  std::optional<WrittenRange> writtenRange(clang::SourceRange Range) const;

private:
  struct Entered {
    Origin Owner = Origin::System;
    const SourceFile *File = nullptr;
  };

  std::optional<Site> siteAt(clang::SourceLocation FileLoc) const;
  std::optional<WrittenRange> between(clang::SourceLocation First,
                                      clang::SourceLocation Last) const;

  const clang::SourceManager &Manager;
  const Mappings &Names;
  std::string Toolkit;
  std::set<std::string> AsLibrary;
  llvm::DenseMap<clang::FileID, Entered> Files;
  /// The files of the precompiled prelude, which the preprocessor never enters.
  mutable llvm::DenseMap<clang::FileID, Origin> Precompiled;
  llvm::DenseMap<const SourceFile *, unsigned> Entries;
  std::map<std::string, std::unique_ptr<SourceFile>> Project;
};

} // namespace decuda

#endif

// A prelude with the standard headers declares more than a unit includes, and
// sooner. This tells whether that made a difference, and the unit must then be
// parsed without them.

#ifndef DECUDA_LIB_FRONTEND_STANDARDHEADERS_H
#define DECUDA_LIB_FRONTEND_STANDARDHEADERS_H

#include "decuda/Frontend/Preludes.h"
#include "decuda/Frontend/PreprocessorRecord.h"

#include "clang/Lex/PPCallbacks.h"

namespace clang {
class Sema;
} // namespace clang

namespace decuda {

class StandardHeaders : public clang::PPCallbacks {
public:
  StandardHeaders(const Prelude &Header, clang::Preprocessor &PP,
                  const SourceIndex &Sources);

  /// Whether Written lies in a header that is not included before Use; or not
  /// at all, if Use is invalid.
  bool isUnseen(clang::SourceLocation Written,
                clang::SourceLocation Use = {}) const;
  /// An error that mentions such a place may be the prelude's doing, and would
  /// list the prelude's includes.
  bool holds(clang::SourceLocation Loc) const { return fileAt(Loc); }

  /// Once the unit is parsed.
  bool madeNoDifference(clang::Sema &Sema,
                        const PreprocessorRecord &Record) const;

  void InclusionDirective(clang::SourceLocation Hash, const clang::Token &,
                          llvm::StringRef, bool, clang::CharSourceRange,
                          clang::OptionalFileEntryRef File, llvm::StringRef,
                          llvm::StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override;
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Definition,
                    clang::SourceRange, const clang::MacroArgs *) override;
  void Defined(const clang::Token &Name,
               const clang::MacroDefinition &Definition,
               clang::SourceRange) override;
  void Ifdef(clang::SourceLocation, const clang::Token &Name,
             const clang::MacroDefinition &Definition) override;
  void Ifndef(clang::SourceLocation, const clang::Token &Name,
              const clang::MacroDefinition &Definition) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Directive) override;
  void MacroUndefined(const clang::Token &Name,
                      const clang::MacroDefinition &Definition,
                      const clang::MacroDirective *) override;

private:
  using File = llvm::StringMapEntry<std::vector<llvm::StringRef>>;

  const File *fileNamed(llvm::StringRef Name) const;
  /// Null outside the optional files.
  const File *fileAt(clang::SourceLocation Loc) const;
  /// Says whether the file is new to the unit.
  bool include(const File *Next, clang::SourceLocation Hash);
  void useMacro(const clang::Token &Name, const clang::MacroInfo *Macro);
  bool testsUnseenMacro() const;

  const Prelude &Header;
  clang::Preprocessor &PP;
  const clang::SourceManager &Manager;
  const SourceIndex &Sources;
  llvm::DenseMap<const File *, clang::SourceLocation> IncludedAt;
  mutable llvm::DenseMap<clang::FileID, const File *> Files;
  /// The program's macros that would change what a header says.
  std::vector<const clang::IdentifierInfo *> Meddling;
  bool Differs = false;
};

/// How much of the C++ library's text the parse has read.
size_t standardBytesRead(const clang::SourceManager &Manager);

} // namespace decuda

#endif

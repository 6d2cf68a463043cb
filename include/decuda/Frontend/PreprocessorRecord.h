// What the preprocessor did in the project's files, which the AST forgets.

#ifndef DECUDA_FRONTEND_PREPROCESSORRECORD_H
#define DECUDA_FRONTEND_PREPROCESSORRECORD_H

#include "decuda/Frontend/Lenience.h"

#include "clang/Lex/Token.h"

#include <set>

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace decuda {

struct PreprocessorRecord {
  struct Include {
    clang::SourceLocation Hash;
    std::string Spelling;
    std::string Path;
    Origin Owner = Origin::System;
    /// Some macros of the program's own are defined by then.
    bool FollowsMacros = false;
  };
  struct MacroUse {
    clang::SourceLocation Loc;
    llvm::StringRef Name;
    /// Null if the macro was tested and is not defined.
    const clang::MacroInfo *Definition = nullptr;
  };

  /// The project's includes, and the CUDA includes of system headers.
  std::vector<Include> Includes;
  /// The headers that the project asks for with __has_include.
  std::set<std::string> Probed;
  std::vector<MacroUse> MacroUses;
  /// The program's own that flags define, or the headers which flags name.
  std::set<std::string> EarlyMacros;
  std::vector<clang::SourceRange> Skipped;
  /// Macro arguments that are only turned into strings or pasted.
  std::set<Site> Verbatim;
  /// The words that the parser got before a token, though nvcc needs none.
  std::map<Site, std::vector<std::string>> Added;
  std::map<Site, std::string> Renamed;
  std::map<std::string, std::set<Span>> Blanked;
  /// The project's tokens as the parser got them.
  std::vector<clang::Token> Parsed;

  /// Fills this record and Sources while PP runs. A library header that is
  /// missing is skipped, so that the rest of the file is still parsed.
  void attach(clang::Preprocessor &PP, SourceIndex &Sources,
              const Mappings &Names, const Lenience &Rules);
};

} // namespace decuda

#endif

// The #if chains and the macro definitions of the project's files, whether this
// build reads them or not.

#ifndef DECUDA_LIB_ANALYSIS_OPTIONS_DIRECTIVES_H
#define DECUDA_LIB_ANALYSIS_OPTIONS_DIRECTIVES_H

#include "decuda/Analysis/Model.h"

namespace decuda {

bool isFromFlag(const ParsedUnit &Unit, const clang::MacroInfo *Macro);

/// Unlike a macro of the compiler, the system or a library.
bool isProgramsOwn(const ParsedUnit &Unit, llvm::StringRef Name);

struct FileRange {
  const SourceFile *File = nullptr;
  TokenRange Range;

  bool contains(Site At) const {
    return At.File == File && Range.First <= At.Token && At.Token <= Range.Last;
  }
  Site start() const { return {File, Range.First}; }
  std::vector<llvm::StringRef> identifiers() const;
};

/// From an #if to its #endif.
struct Chain {
  struct Test {
    llvm::StringRef Macro;
    /// The macro's value counts, and not only whether it is defined.
    bool OfValue = false;
  };

  FileRange Whole;
  /// Each #if, #elif and #else, and the #endif.
  std::vector<TokenRange> Lines;
  std::vector<Test> Tests;
  /// Those in its conditions.
  std::set<long long> Numbers;

  FileRange branch(size_t Index) const {
    return {Whole.File, {Lines[Index].Last + 1, Lines[Index + 1].First - 1}};
  }
  /// The X of `#ifndef X`, `#define X ...`, `#endif`; else empty.
  llvm::StringRef defaulted() const;
};

/// A #define or an #undef.
struct MacroLine {
  Site Name;
  FileRange Body;
};

struct Directives {
  Directives(const ParsedUnit &Unit, const Model &Found);

  /// Without include guards, and those that no build reads.
  std::vector<Chain> Chains;
  std::multimap<llvm::StringRef, MacroLine> Macros;
  /// The files that hold nothing else, as a generated config.h does.
  std::set<const SourceFile *> Configurations;
  std::set<llvm::StringRef> IncludeGuards;
};

} // namespace decuda

#endif

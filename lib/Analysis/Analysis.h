// The state that the steps of the analysis share, and the steps.

#ifndef DECUDA_LIB_ANALYSIS_ANALYSIS_H
#define DECUDA_LIB_ANALYSIS_ANALYSIS_H

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Model.h"
#include "decuda/Mappings/Mappings.h"

#include "llvm/ADT/StringMap.h"

namespace decuda {

struct Analysis {
  /// Where one of the project's own declarations is visible; no file if global.
  struct Scope {
    const SourceFile *File = nullptr;
    Span Range;
  };

  const ParsedUnit &Unit;
  Model Result;
  /// Tokens whose meaning the compiler told us, so that none is guessed.
  std::set<Site> Understood;
  llvm::StringMap<std::vector<Scope>> OwnNames;
  std::map<clang::FileID, const Library *> LibraryHeaders;
  Reach reachOf(Site At) const { return Result.reachOf(At); }
};

// In the order in which they run. The match* steps add matchers, whose handlers
// all run in one traversal before the steps after them.

/// Also loads the project headers that only inactive branches include.
void findIncludes(Analysis &State);
void findUnusedMacros(Analysis &State);
void findMacroUses(Analysis &State);
void matchReferences(Analysis &State, Matchers &Traversal);
void matchKernelsAndLaunches(Analysis &State, Matchers &Traversal);
void matchInlineAssembly(Analysis &State, Matchers &Traversal);
void findSpinLocks(Analysis &State);
/// Reads what the compiler did not: inactive branches, unused macros, and code
/// that did not parse.
void guessFromSpelling(Analysis &State);
void guessLibraryNames(Analysis &State);
void guessInlineAssembly(Analysis &State);
/// Returns whether there are any, which leaves the device code out of date.
bool addImpliedNames(Analysis &State);
void findSymbols(Analysis &State);
void findRaces(Analysis &State);

/// Records the skipped branches of the unit's files.
void findDormantBranches(Analysis &State);

/// Records a use of a CUDA name that the compiler resolved at Use.Loc, where
/// the token is spelled Token. Returns false if the project does not write it.
bool addNameUse(Analysis &State, NameUse Use, llvm::StringRef Token);
/// Likewise for a library's name. Use.Owner is found if it is null.
void addLibraryName(Analysis &State, NameUse Use, llvm::StringRef Token);

/// The library whose header has this declaration, or null.
const Library *libraryAt(Analysis &State, clang::SourceLocation Loc);

/// Fills in what the tokens at Use.At tell of a call's arguments.
void describeWrittenCall(const Mappings &Names, NameUse &Use);

} // namespace decuda

#endif

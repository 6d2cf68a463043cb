// What a target reads and writes while it works on one translation unit, and
// the steps that the C++ targets share.

#ifndef DECUDA_TARGETS_EMITTER_H
#define DECUDA_TARGETS_EMITTER_H

#include "decuda/Analysis/Model.h"
#include "decuda/Targets/Target.h"

#include "clang/AST/Type.h"

namespace decuda {

class Emitter {
public:
  Emitter(const ParsedUnit &Unit, const Model &Found, const Target &Self,
          const TargetOptions &Options, Emission &Result)
      : Unit(Unit), Found(Found), Self(Self), Options(Options), Result(Result) {
  }

  void add(const SourceFile &File, Change Item) {
    Result.Changes[File.Path].push_back(std::move(Item));
  }
  /// Makes the header part of the unit's prologue.
  void need(std::string Header) {
    add(Unit.Sources.mainFile(), {.Needs = {std::move(Header)}});
  }
  /// Makes Claim hold for the whole program, if Premise is none or holds.
  void state(Fact Claim, Fact Premise = {}) {
    Result.Facts.emplace(std::move(Claim), std::move(Premise));
  }
  void flag(Site At, Reach Live, const char *Id, std::string Message,
            std::string Hint);
  /// Flags the place where an expression or declaration is written.
  void flag(clang::SourceLocation Loc, const char *Id, std::string Message,
            std::string Hint);
  /// Returns false if no text spells exactly this range.
  bool wrap(clang::SourceRange Range, std::string Before, std::string After,
            std::vector<std::string> Needs = {});

  /// The rule for this use; null if this target has none.
  const Rule *ruleFor(const NameUse &Use) const;

  /// The rule for an include of CUDA's or a library's header, or null.
  const Rule *ruleFor(const Include &Item) const;

  /// Where the two parses differ, kernels are what the device's one shows.
  bool showsKernels() const {
    return Unit.Request.ForDevice || !Found.TestsArchitecture;
  }

  /// The type as the target's code would write it.
  std::string spell(clang::QualType Type) const;

  /// Uses of CUDA names that the target has dealt with, and mappings must not.
  llvm::DenseSet<clang::SourceLocation> Claimed;
  /// For the units that define the device functions which this one calls.
  std::vector<Emitter *> Companions;
  const ParsedUnit &Unit;
  const Model &Found;
  const Target &Self;
  const TargetOptions &Options;
  Emission &Result;
};

/// A warning, or a note in code that no build of the program compiles.
Diagnostic remarkAt(Site At, Reach Live, const char *Id, std::string Message,
                    std::string Hint);

/// Release is the target's oldest that the output is for; empty for any.
void applyMappings(Emitter &Out, llvm::StringRef Release);
void applyMapping(Emitter &Out, const NameUse &Use, llvm::StringRef Release);
/// Migrated has the uses of libraries that the target migrates.
void rewritePastedNames(Emitter &Out, llvm::ArrayRef<NameUse> Migrated = {});
void correctDialect(Emitter &Out);
/// HidesIndices is for a target that runs on Intel's CPU runtime.
void defineArithmetic(Emitter &Out, bool HidesIndices);
void flagHazards(Emitter &Out);
/// Least is the smallest team that the target adds waits for.
void reportRaces(Emitter &Out, Team Least = Team::Warp);
void rewriteIncludes(Emitter &Out);
/// For a target that has none of the libraries.
void flagLibraries(Emitter &Out);
/// Whether that has flagged a name on this line, so that once is enough.
bool hasLibraryWarning(const Emitter &Out, llvm::StringRef Path,
                       unsigned Offset);
/// Those that are missing, or have no rule for this target.
void flagLibraryHeaders(Emitter &Out);
void flagLibraryUse(Emitter &Out, const LibraryUse &Use);
/// Reads the changes so far, so it comes last.
void avoidMacroClashes(Emitter &Out);
/// Turns a C file into C++ if its changes so far need support code.
void convertCSource(Emitter &Out);

} // namespace decuda

#endif

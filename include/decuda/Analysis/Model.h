// What a translation unit does with CUDA. Targets read it; it knows none.

#ifndef DECUDA_ANALYSIS_MODEL_H
#define DECUDA_ANALYSIS_MODEL_H

#include "decuda/Analysis/Construct.h"
#include "decuda/Frontend/Dialect.h"
#include "decuda/Frontend/Parse.h"
#include "decuda/Mappings/Entry.h"

namespace clang {
class CUDAKernelCallExpr;
class DeclRefExpr;
class FunctionDecl;
class MemberExpr;
class Stmt;
} // namespace clang

namespace decuda {
class DeviceCode;

/// Whether a piece of text is part of the build.
enum class Reach : std::uint8_t {
  Active,
  /// In a branch that one of the program's own macros can turn on.
  Switchable,
  /// In an unused macro, under "#if 0", or in a branch for another platform,
  /// architecture or CUDA version.
  Dead,
};

/// How a name came to be in the program.
enum class Spelling : std::uint8_t {
  Written,
  /// By ##. The site is the first operand.
  Pasted,
  /// From a -D flag. The site is the macro's use.
  CommandLine,
  /// An operator, conversion or constructor, which has no name to edit.
  Implicit,
};

/// A use of something that CUDA declares, in one macro expansion or template
/// instance. Several may share a site.
struct NameUse {
  std::string Name;
  /// Null if no mapping knows the name.
  const Entry *Mapping = nullptr;
  Site At;
  Spelling How = Spelling::Written;
  /// Invalid if the use is known from its spelling alone.
  clang::SourceLocation Loc;
  Reach Live = Reach::Active;
  UseFacts Facts;
  std::vector<bool> ArgumentHasSideEffects;
  /// For a macro: whether it is defined here, and the number it stands for.
  bool IsDefined = true;
  std::string Value;
  /// The library that declares it, if one does.
  const Library *Owner = nullptr;
  /// For a function outside a class, the expression that names it.
  const clang::DeclRefExpr *Node = nullptr;
  /// For a method, likewise.
  const clang::MemberExpr *Member = nullptr;

  bool is(Trait Asked) const { return Mapping && Mapping->is(Asked); }
};

/// A token that is spelled like a CUDA name and means something else.
struct Lookalike {
  const Entry *Mapping = nullptr;
  Site At;
  /// It is the project's own, and not the standard library's.
  bool IsOwn = false;
};

/// A token that is spelled like one of a library's names or namespaces.
struct LibraryUse {
  const Library *Owner = nullptr;
  std::string Name;
  Site At;
  Reach Live = Reach::Active;
};

struct Include {
  /// The '#'.
  Site At;
  std::string Name;
  /// The name with its quotes or brackets; empty if a macro gives it.
  Span Written;
  Origin Owner = Origin::System;
  /// For a project header.
  const SourceFile *File = nullptr;
  bool IsMissing = false;
  Reach Live = Reach::Active;
  /// Under an #if, other than the file's include guard.
  bool IsConditional = false;
  /// Inside braces such as extern "C", here or in an includer.
  bool IsNested = false;
  bool FollowsMacros = false;
  /// For a system header: a CUDA header that it includes, if any.
  std::string NeedsCudaHeader;
};

struct Launch {
  /// One macro expansion or template instance.
  struct Instance {
    const clang::CUDAKernelCallExpr *Call = nullptr;
    bool IsStatement = false;
    bool OnDevice = false;
  };

  const SourceFile *File = nullptr;
  LaunchSyntax Syntax;
  Reach Live = Reach::Active;
  /// Empty if the launch is known from its spelling alone.
  std::vector<Instance> Instances;

  Site site() const { return {File, Syntax.Open.First}; }
};

/// Code that depends on NVIDIA's hardware without naming an API.
struct Hazard {
  enum Kind : std::uint8_t { InlinePtx, SpinLock, WarpCallInBothSides };
  Kind What = InlinePtx;
  Site At;
  Reach Live = Reach::Active;
};

/// The threads that must all reach a point, from fewest to most.
enum class Team : std::uint8_t { None, Warp, Block };

/// One thread stores what another reads or stores, with no barrier between.
struct Race {
  /// Who has to wait; nobody if no place is found that all of them reach.
  Team Who = Team::None;
  /// The wait goes before this statement of Function.
  const clang::Stmt *Point = nullptr;
  const clang::FunctionDecl *Function = nullptr;
  /// Point is an assignment, and the wait goes before and after its store.
  bool IsAroundStore = false;
  /// The variable.
  std::string Name;
};

struct Dormant {
  TokenRange Range;
  Reach Live = Reach::Dead;
};

struct Model {
  Reach reachOf(Site At) const;
  void addDormant(const SourceFile *File, Dormant Text);

  /// Text that the compiler never saw.
  std::map<const SourceFile *, std::vector<Dormant>> DormantRanges;
  /// The same, token by token.
  std::map<const SourceFile *, std::vector<Reach>> Reaches;
  std::vector<NameUse> Names;
  std::vector<Lookalike> Lookalikes;
  std::vector<LibraryUse> LibraryUses;
  /// The same uses name by name, for a target that has the libraries. They
  /// include members, and what a using-directive lets stand unqualified.
  std::vector<NameUse> LibraryNames;
  std::vector<Include> Includes;
  std::vector<Launch> Launches;
  std::vector<Hazard> Hazards;
  std::vector<Race> Races;
  /// Without the waits that Races call for.
  std::shared_ptr<const DeviceCode> Device;
  std::map<const SourceFile *, std::set<Construct>> Constructs;
  std::vector<Symbol> Definitions;
  std::vector<Symbol> Uses;
  bool TestsArchitecture = false;
  /// It includes omp.h.
  bool HasOpenMP = false;
  /// It has a global variable whose initialiser runs before main.
  bool RunsAtStartup = false;
};

/// Also limits the traversal of the unit's AST to the project's declarations.
Model analyze(const ParsedUnit &Unit);

} // namespace decuda

#endif

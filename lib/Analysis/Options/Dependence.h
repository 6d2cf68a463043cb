// The text that device code depends on. It follows names by their spelling,
// since an inactive branch has nothing else, and so may find too much.

#ifndef DECUDA_LIB_ANALYSIS_OPTIONS_DEPENDENCE_H
#define DECUDA_LIB_ANALYSIS_OPTIONS_DEPENDENCE_H

#include "Directives.h"

namespace decuda {

class Dependence {
public:
  Dependence(const ParsedUnit &Unit, const Model &Found,
             const Directives &Lines);

  /// Whether another branch would change device code, other than by a macro.
  bool changesCode(const Chain &Item) const;
  /// The macros in it that device code uses, or that Tested holds.
  std::vector<MacroLine>
  macrosIn(const Chain &Item, const std::set<llvm::StringRef> &Tested) const;

  /// The identifiers of device code, and of what those stand for.
  std::set<llvm::StringRef> Used;
  /// Those that decide something at compile time, as N does in
  /// `if constexpr (N > 8)`. Trying a few values need not show that.
  std::set<llvm::StringRef> Deciding;

private:
  std::optional<FileRange> written(clang::SourceRange Range) const;
  void indexDeclaration(const clang::Decl &Item);
  void cover(const FileRange &Text);
  void use(llvm::StringRef Name);
  bool isCovered(Site At) const;
  void followInstances();
  void findDecisions();
  void addDeciding(const FileRange &Text);
  bool isSkipped(const FileRange &Branch) const;
  std::vector<FileRange> withIncludes(const FileRange &Text) const;

  const ParsedUnit &Unit;
  const Model &Found;
  const Directives &Lines;
  std::multimap<llvm::StringRef, FileRange> Declarations;
  /// The constants of functions, whose names other functions use too.
  std::multimap<llvm::StringRef, FileRange> Locals;
  std::vector<llvm::StringRef> Aliases;
  /// Host code that names one may need another instance of a kernel.
  std::set<llvm::StringRef> Templates;
  bool HasKernelTemplates = false;
  /// Where each body of a host's method starts, and its last token.
  std::map<Site, TokenIndex> HostBodies;
  std::map<const SourceFile *, std::vector<bool>> Covered;
};

} // namespace decuda

#endif

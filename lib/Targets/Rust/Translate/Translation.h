// The translation of one unit: which entities need an item, and what all their
// writers share.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_TRANSLATION_H
#define DECUDA_TARGETS_RUST_TRANSLATE_TRANSLATION_H

#include "Borrows.h"
#include "Comments.h"
#include "Macros.h"
#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Targets/Emitter.h"

#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringSet.h"

#include <deque>

namespace decuda::rust {

class Translation {
public:
  explicit Translation(Emitter &Out);

  /// Adds the items of everything that the project's files define.
  void run();

  /// The entity's item is written sooner or later.
  void require(const clang::NamedDecl &Entity);
  const std::string &idOf(const clang::NamedDecl &Entity);
  /// True the first time, for an item that has no declaration.
  bool claim(llvm::StringRef Id) { return Claimed.insert(Id).second; }
  void add(Item Done);

  /// For a C function that has none, the prototype that its first call implies.
  const clang::FunctionDecl &prototypeFor(const clang::CallExpr &Call);

  /// Whether it is translated, as opposed to mapped by a rule.
  bool isOwn(const clang::NamedDecl &Entity) const;
  /// Whether that parameter is a reference in Rust too.
  bool borrows(const clang::FunctionDecl &Function, size_t Index) const;
  /// Whether a pointer to it may lead to an object of a derived class.
  bool mayBeDerived(const clang::CXXRecordDecl &Class) const;
  /// Whether a class that is derived from it has no vtable in Rust.
  bool hasOddHeir(const clang::CXXRecordDecl &Class) const;
  /// In Virtuals.cpp. Without one, its virtual functions are only called by
  /// name.
  bool hasVtable(const clang::CXXRecordDecl &Class) const;
  /// The rule for a name of CUDA's or of the standard library's.
  const Rule *ruleNamed(llvm::StringRef Name, bool IsStandard) const;
  /// Whether the mapping of a function that is not the project's says so.
  bool is(const clang::FunctionDecl &Function, Trait Asked) const;
  /// For a member, Class is that of the object.
  const Rule *ruleOf(const clang::NamedDecl &Entity,
                     const clang::CXXRecordDecl *Class = nullptr) const;

  std::optional<Site> siteOf(clang::SourceLocation Loc) const {
    return Out.Unit.Sources.expansionSite(Loc);
  }
  bool isPortable(clang::SourceLocation Loc) const {
    const std::optional<Site> At = siteOf(Loc);
    return At && At->File->isPortable();
  }
  /// Those that start in Range.
  llvm::ArrayRef<KeptComment> comments(const SourceFile &File, Span Range);
  /// The lines that hold Range, as comments.
  std::string originalText(clang::SourceRange Range) const;

  Emitter &Out;
  clang::ASTContext &Context;
  const DeviceCode Device;
  /// The ids of the `macro_rules!` of each name.
  llvm::StringMap<std::set<std::string>> MacroForms;

private:
  llvm::ArrayRef<const clang::CXXRecordDecl *>
  heirsOf(const clang::CXXRecordDecl &Class) const;
  void walk(const clang::DeclContext &Scope);
  void visit(const clang::Decl &Entity);
  void visitMembers(const clang::CXXRecordDecl &Record);
  void keepAsComment(const clang::Decl &Entity);
  /// The item of the entity deals with the comments in Range.
  void cover(clang::SourceRange Range);
  void addLooseComments();

  llvm::DenseMap<const clang::Decl *, const std::string *> Ids;
  llvm::DenseMap<const clang::Decl *, const clang::FunctionDecl *> Prototypes;
  llvm::DenseSet<const clang::ParmVarDecl *> Borrows;
  std::set<std::string> TakenIds;
  llvm::DenseSet<const clang::Decl *> Required;
  llvm::StringSet<> Claimed;
  std::deque<const clang::NamedDecl *> Pending;
  std::map<const SourceFile *, std::vector<KeptComment>> Comments;
  llvm::DenseSet<const KeptComment *> Covered;
  mutable std::map<const clang::CXXRecordDecl *,
                   llvm::SetVector<const clang::CXXRecordDecl *>>
      Heirs;
};

/// The declaration whose text an instance is made from; of a function, the one
/// with the body.
const clang::Decl &writtenForm(const clang::Decl &Entity);

} // namespace decuda::rust

#endif

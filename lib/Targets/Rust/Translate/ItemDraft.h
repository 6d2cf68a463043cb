// One item while it is written: its text, what it refers to, and what went
// wrong.
//
// A construct that cannot be translated calls fail() and goes on with empty
// text. The statement or declaration around it then becomes a `todo!()`.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_ITEMDRAFT_H
#define DECUDA_TARGETS_RUST_TRANSLATE_ITEMDRAFT_H

#include "../Text.h"
#include "Code.h"
#include "Translation.h"

namespace decuda::rust {

class ItemDraft {
public:
  using Text = std::string;

  explicit ItemDraft(Translation &Unit) : Unit(Unit) {}

  void begin(Item::Kind What, const clang::NamedDecl &Entity);
  void finish(llvm::StringRef Body);
  Text reference(const clang::NamedDecl &Entity);
  Text reference(Text Id, const clang::NamedDecl *Entity);
  /// The same for two texts only if they mean the same.
  Text fingerprint(const Text &Body) const;
  /// Adds a `macro_rules!` whose text was written here, and gives its id.
  /// That is empty if the macro has several forms already, and IsNeeded is
  /// false.
  Text addMacro(Item Head, const Text &Definition, bool IsNeeded);
  /// What Make gives, in an `unsafe` block if it needs one of its own.
  Code guarded(llvm::function_ref<Code()> Make);
  Text guardedLines(llvm::function_ref<Text()> Make);
  /// The risk of what has been written outside any block, which it forgets.
  Risk takeRisk();
  void addRisk(Risk More);
  Code fail(const llvm::Twine &What, const char *Id = id::UnsupportedCode,
            llvm::StringRef Hint = "Translate it by hand");
  Code failAsUnknown(const clang::NamedDecl &Entity, const Rule *Refusal);
  Code failAsUnparsed(const llvm::Twine &What);
  /// Runs Step, and forgets its failure.
  bool succeeds(llvm::function_ref<void()> Step);
  /// Makes the failure a problem, and gives the comment that says so.
  Text reportFailure(clang::SourceRange Original);
  void warn(const char *Id, const llvm::Twine &Message, llvm::StringRef Hint,
            Severity Level = Severity::Warning);
  /// Excuses the item from a lint.
  void allow(llvm::StringRef Lint) { Allowed.emplace(Lint); }
  /// The comment at the end of Loc's line, which commentsBefore then leaves
  /// out.
  Text takeTrailingComment(clang::SourceLocation Loc);
  /// Whether commentsBefore would give more than empty lines between the two.
  bool hasComment(clang::SourceLocation From, clang::SourceLocation To) const;
  /// The comments from the last ones written up to Loc.
  Text commentsBefore(clang::SourceLocation Loc);
  void skipCommentsTo(clang::SourceLocation Loc);
  /// The comments that stand before a member of a class.
  Text leadingComments(const clang::Decl &Member);

  Item Result;
  std::optional<std::pair<Text, Diagnostic>> Failure;
  /// The construct at hand, for diagnostics.
  clang::SourceLocation Here;
  /// The text so far could not initialise a Rust `const` or `static`.
  bool NeedsRunTime = false;
  /// It could, but only in an `unsafe` block.
  bool NeedsUnsafeBlock = false;
  /// As Result.IsUnsafe, for such as `*p`, which is safe in `&raw mut *p`.
  bool MayBeUnsafe = false;
  bool HasCall = false;
  /// It is safe to call, so its unsafe parts stand in blocks.
  bool HasUnsafeBlocks = false;
  const clang::FunctionDecl *Function = nullptr;
  bool OnDevice = false;

private:
  Translation &Unit;
  std::vector<std::pair<Text, const clang::NamedDecl *>> Referred;
  std::set<Text> Allowed;
  llvm::SmallPtrSet<const KeptComment *, 4> Taken;
  /// How far the comments have been written.
  std::optional<Site> CommentsDone;
};

} // namespace decuda::rust

#endif

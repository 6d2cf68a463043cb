// What every writer of Rust has: the item at hand, and the other writers.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_WRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_WRITER_H

#include "ItemDraft.h"
#include "Names.h"
#include "SourceQueries.h"
#include "decuda/Lowering/Calls.h"
#include "decuda/Lowering/Instances.h"

namespace decuda::rust {

class CallWriter;
class ConstantWriter;
class DeclarationWriter;
class ExpressionWriter;
class LibraryWriter;
class LocalWriter;
class MacroWriter;
class ObjectWriter;
class PlaceWriter;
class StatementWriter;
class TypeWriter;
struct Writers;

class Writer {
public:
  explicit Writer(Writers &All);

protected:
  using Expr = clang::Expr;
  using QualType = clang::QualType;
  using Stmt = clang::Stmt;
  using Statements = llvm::ArrayRef<const Stmt *>;
  using Text = std::string;

  TypeWriter &types() const;
  DeclarationWriter &declarations() const;
  LocalWriter &locals() const;
  ConstantWriter &constants() const;
  ExpressionWriter &expressions() const;
  PlaceWriter &places() const;
  ObjectWriter &objects() const;
  CallWriter &calls() const;
  LibraryWriter &libraries() const;
  StatementWriter &statements() const;
  MacroWriter &macros() const;

  Translation &Unit;
  clang::ASTContext &Context;
  ItemDraft &Draft;

private:
  Writers &All;
};

} // namespace decuda::rust

#endif

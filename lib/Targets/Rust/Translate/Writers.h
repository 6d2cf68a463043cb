// Writes the Rust of one item: a declaration, or an instance of a template.
//
// Each writer has one job, and hands the parts of a construct to the others.
// For `y[i] += a * x[i];` the StatementWriter asks the ExpressionWriter for the
// effects of the expression. That one finds an assignment, and the PlaceWriter
// makes `*y.at(i)` of its left side. Each step gives a Code, which
// says what its text is: here, a place behind a raw pointer.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_WRITERS_H
#define DECUDA_TARGETS_RUST_TRANSLATE_WRITERS_H

#include "CallWriter.h"
#include "ConstantWriter.h"
#include "DeclarationWriter.h"
#include "ExpressionWriter.h"
#include "LibraryWriter.h"
#include "LocalWriter.h"
#include "MacroWriter.h"
#include "ObjectWriter.h"
#include "PlaceWriter.h"
#include "StatementWriter.h"
#include "TypeWriter.h"

namespace decuda::rust {

struct Writers {
  explicit Writers(Translation &Unit) : Unit(Unit), Draft(Unit) {}

  /// Adds the entity's item to the unit.
  void write(const clang::NamedDecl &Entity);

  Translation &Unit;
  ItemDraft Draft;
  TypeWriter Types{*this};
  DeclarationWriter Declarations{*this};
  LocalWriter Locals{*this};
  ConstantWriter Constants{*this};
  ExpressionWriter Expressions{*this};
  PlaceWriter Places{*this};
  ObjectWriter Objects{*this};
  CallWriter Calls{*this};
  LibraryWriter Libraries{*this};
  StatementWriter Statements{*this};
  MacroWriter Macros{*this};
};

} // namespace decuda::rust

#endif

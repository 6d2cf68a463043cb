#include "Writers.h"

namespace decuda::rust {
using namespace clang;

Writer::Writer(Writers &All)
    : Unit(All.Unit), Context(Unit.Context), Draft(All.Draft), All(All) {}

TypeWriter &Writer::types() const { return All.Types; }
DeclarationWriter &Writer::declarations() const { return All.Declarations; }
LocalWriter &Writer::locals() const { return All.Locals; }
ConstantWriter &Writer::constants() const { return All.Constants; }
ExpressionWriter &Writer::expressions() const { return All.Expressions; }
PlaceWriter &Writer::places() const { return All.Places; }
ObjectWriter &Writer::objects() const { return All.Objects; }
CallWriter &Writer::calls() const { return All.Calls; }
LibraryWriter &Writer::libraries() const { return All.Libraries; }
StatementWriter &Writer::statements() const { return All.Statements; }
MacroWriter &Writer::macros() const { return All.Macros; }

void Writers::write(const NamedDecl &Entity) {
  Draft.Here = writtenForm(Entity).getLocation();
  const auto *Callable = dyn_cast<FunctionDecl>(&Entity);
  std::optional<Reshaping> Body;
  if (const FunctionDecl *Definition = nullptr;
      Callable && Callable->getBody(Definition)) {
    leadJumpsInward(Body.emplace(*Definition));
    Statements.Parallel = reshapeParallelLoops(*Body, Unit);
  }
  if (Callable)
    Declarations.writeFunction(*Callable);
  else if (const auto *Variable = dyn_cast<VarDecl>(&Entity))
    Declarations.writeGlobal(*Variable);
  else if (const auto *Record = dyn_cast<RecordDecl>(&Entity))
    Types.writeRecord(*Record);
  else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&Entity))
    Constants.writeEnumerator(*Enumerator);
  else if (const auto *Enum = dyn_cast<EnumDecl>(&Entity))
    Types.writeAlias(*Enum, Enum->getIntegerType());
  else
    Types.writeAlias(Entity, cast<TypedefNameDecl>(Entity).getUnderlyingType());
}

} // namespace decuda::rust

// Assignments, "++" and "--", which are statements in Rust.

#include "Writers.h"

namespace decuda::rust {
using namespace clang;

namespace {

bool isWrapping(QualType Type, const ASTContext &Context) {
  return Type->isUnsignedIntegerOrEnumerationType() ||
         (Type->isIntegerType() && Context.isPromotableIntegerType(Type));
}

} // namespace

Code PlaceWriter::updated(const Expr &Node, bool AsValue) {
  const auto *Unary = dyn_cast<UnaryOperator>(&Node);
  const QualType Type = Node.getType();
  Draft.NeedsRunTime = true;
  if (const VarDecl *Counter = Unary && Unary->isPostfix()
                                   ? variableIn(Unary->getSubExpr())
                                   : nullptr;
      Counter && Counter->hasLocalStorage() &&
      !Counter->getType().isVolatileQualified() &&
      (Type->isPointerType() ||
       (Type->isIntegerType() && !Type->isBooleanType())))
    if (const Code Place = expressions().expression(*Unary->getSubExpr());
        Place.Root) {
      locals().mutate(Place);
      return {library(Unary->isIncrementOp() ? "decuda::post_increment(&mut "
                                             : "decuda::post_decrement(&mut ") +
              Place.text() + ")"};
    }
  Code Whole;
  statements().scoped([&] {
    const Text Old =
        Unary && Unary->isPostfix() ? locals().temporary("old") : "";
    const auto [Steps, Place] = update(Node, true, Old);
    if (!Old.empty())
      Whole = after(Steps, {Old});
    else if (AsValue)
      Whole = after(Steps, load(Place, Type));
    else
      Whole = dereference(after(Steps, address(Place, false)), Type);
    return "";
  });
  return Whole;
}

PlaceWriter::Update PlaceWriter::update(const Expr &Node, bool IsUsed,
                                        const Text &OldValue) {
  Update Done;
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node)) {
    const Expr &Target = *Unary->getSubExpr();
    Done.Place = settle(Target, Done.Steps);
    if (!OldValue.empty())
      Done.Steps += "let " + OldValue + " = " +
                    load(Done.Place, Target.getType()).text() + ";\n";
    Done.Steps += step(*Unary, Done.Place);
    return Done;
  }
  const auto &Binary = cast<BinaryOperator>(Node);
  const Expr &Target = *Binary.getLHS();
  const Expr &Source = *Binary.getRHS();
  const auto *Compound = dyn_cast<CompoundAssignOperator>(&Node);
  const bool IsNamedOnce = !Compound && !IsUsed && addedWait(Node).empty() &&
                           !Target.getType().isVolatileQualified();
  // The right side comes first, which matters if it can change the left.
  const VarDecl *Variable = variableIn(&Target);
  const bool IsApart = Variable && Variable->hasLocalStorage() &&
                       !Variable->getType()->isReferenceType() &&
                       !locals().Uses.Escaped.contains(Variable) &&
                       !LocalUses(&Source).mayChange(Variable);
  if (!IsNamedOnce && changesState(Source) &&
      (Compound ? !IsApart : changesState(Target))) {
    const Text Value = expressions().value(Source).text();
    const Text Name = locals().temporary("value");
    Done.Steps = "let " + Name + " = " + Value + ";\n";
    expressions().Settled[&Source] = {Name};
  }
  Done.Place = IsNamedOnce ? expressions().expression(Target)
                           : settle(Target, Done.Steps);
  if (Compound) {
    Done.Steps += combine(*Compound, Done.Place);
  } else {
    const Code Value = expressions().value(Source);
    const Text Short =
        addedWait(Node).empty()
            ? asCompound(Done.Place, Value, IsApart || !changesState(Source))
            : "";
    // Its first value needs no `mut`.
    Code Place = Done.Place;
    if (locals().Stores.FirstStores.contains(&Node) && IsApart)
      Place.Root = nullptr;
    Done.Steps +=
        Short.empty() ? commit(Node, Place, Target.getType(), Value) : Short;
  }
  expressions().Settled.erase(&Source);
  return Done;
}

std::string PlaceWriter::asCompound(const Code &Place, const Code &Value,
                                    bool IsOrderFree) {
  const Operation &Top = Value.Operands;
  const bool IsLeft = Top.Left == Place.text();
  const bool Commutes = llvm::StringRef("+*&|^").contains(Top.Operator);
  if (Top.Operator.empty() || Place.BitField ||
      !(IsLeft || (Commutes && Top.Right == Place.text())))
    return "";
  // "+=" reads its left side last.
  if (!IsOrderFree) {
    Draft.allow("clippy::assign_op_pattern");
    return "";
  }
  const Text &Other = IsLeft ? Top.Right : Top.Left;
  if (llvm::StringRef(Other).contains(Place.text() + " " + Top.Operator + " "))
    Draft.allow("clippy::misrefactored_assign_op");
  locals().mutate(Place);
  return Place.text() + " " + Top.Operator + "= " + Other + ";\n";
}

Code PlaceWriter::settle(const Expr &Target, Text &Steps) {
  if (!changesState(Target))
    return expressions().expression(Target);
  // Of a bit-field, the bytes that hold it have the address.
  Code Bytes =
      Target.refersToBitField() ? expressions().expression(Target) : Code();
  const FieldDecl *BitField = std::exchange(Bytes.BitField, nullptr);
  const Text Pointer =
      (BitField ? address(Bytes, false) : address(Target, false)).text();
  const Text Name = locals().temporary("target");
  Steps += "let " + Name + " = " + Pointer + ";\n";
  Code Place = dereference({Name}, Target.getType());
  Place.BitField = BitField;
  return Place;
}

std::string PlaceWriter::combine(const CompoundAssignOperator &Node,
                                 const Code &Place) {
  const Expr &Source = *Node.getRHS();
  const QualType Type = Node.getLHS()->getType();
  const QualType Wide = Node.getComputationLHSType();
  const BinaryOperatorKind Operator =
      BinaryOperator::getOpForCompoundAssignment(Node.getOpcode());
  const Code Old = load(Place, Type);
  if (Type->isPointerType())
    return commit(Node, Place, Type, offset(Old, Source, Operator == BO_Sub));
  const Code Left = expressions().convertNumber(Old, Type, Wide);
  const bool IsShift = BinaryOperator::isShiftOp(Operator);
  const Code New =
      IsShift ? expressions().shift(Operator == BO_Shl, Left, Wide, Source)
              : expressions().arithmetic(
                    Operator, Left,
                    expressions().convertNumber(expressions().value(Source),
                                                Source.getType(), Wide),
                    Wide, mayWrap(Node, Context));
  // "x = x + y" becomes "x += y" again.
  const Text Start =
      Place.text() + " " + BinaryOperator::getOpcodeStr(Operator).str() + " ";
  if (!types().isSameType(Type, Wide) || !addedWait(Node).empty() ||
      !New.text().starts_with(Start))
    return commit(Node, Place, Type,
                  expressions().convertNumber(New, Wide, Type));
  locals().mutate(Place);
  const Code Right =
      IsShift ? expressions().value(Source)
              : expressions().convertNumber(expressions().value(Source),
                                            Source.getType(), Wide);
  return Place.text() + " " + Node.getOpcodeStr().str() + " " +
         Right.plain().Text + ";\n";
}

std::string PlaceWriter::step(const UnaryOperator &Node, const Code &Place) {
  const QualType Type = Node.getSubExpr()->getType();
  const bool IsUp = Node.isIncrementOp();
  const Code Old = load(Place, Type);
  if (Type->isPointerType()) {
    Draft.Result.IsUnsafe = true;
    return commit(Node, Place, Type, method(Old, IsUp ? "add" : "sub", "1"));
  }
  if (Type->isBooleanType())
    return commit(Node, Place, Type, IsUp ? Code("true") : prefixed("!", Old));
  const Code One = expressions().convertNumber(
      constants().number(llvm::APSInt::get(1), Context.LongTy), Context.LongTy,
      Type);
  if (isWrapping(Type, Context) || Type.isVolatileQualified() || Place.BitField)
    return commit(Node, Place, Type,
                  expressions().arithmetic(IsUp ? BO_Add : BO_Sub, Old, One,
                                           Type, isWrapping(Type, Context)));
  locals().mutate(Place);
  return Place.text() + (IsUp ? " += " : " -= ") + One.plain().Text + ";\n";
}

std::string PlaceWriter::commit(const Expr &Node, const Code &Place,
                                QualType Type, const Code &Value) {
  const Text Wait = addedWait(Node);
  if (Wait.empty())
    return store(Place, Type, Value);
  // Every lane reads before any writes, and writes before any reads again.
  const Text Name = locals().temporary("value");
  return "let " + Name + " = " + Value.text() + ";\n" + Wait +
         store(Place, Type, {Name}) + Wait;
}

std::string PlaceWriter::addedWait(const Stmt &Node, AddedWaits Among) const {
  const DeviceFunction *Facts =
      Draft.Function ? Unit.Device.find(Draft.Function) : nullptr;
  const Team Who = Facts ? (Facts->*Among).lookup(&Node) : Team::None;
  if (Who == Team::None)
    return "";
  return Who == Team::Block ? library("decuda::sync_threads();\n")
                            : library("decuda::lockstep();\n");
}

} // namespace decuda::rust

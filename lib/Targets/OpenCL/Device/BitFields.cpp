// OpenCL C has no bit-fields, so each use calls a function of bit_fields.clh
// with the field's place in its struct.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

FunctionWriter::BitField FunctionWriter::bitField(const MemberExpr &Node) {
  const Expr &Base = *Node.getBase();
  return {
      llvm::cast<FieldDecl>(Node.getMemberDecl()),
      text(Node.isArrow() ? expression(Base) : address(Base), Level::Unary),
      spaces(Node.isArrow() ? Solved.value(Base) : Solved.address(Base))[0]};
}

std::string FunctionWriter::accessBits(const BitField &Place,
                                       const std::string &Value) {
  const FieldDecl &Field = *Place.Field;
  const ASTContext &Owner = Field.getASTContext();
  const QualType Type = Field.getType().getUnqualifiedType();
  const std::string Cast = "(" + Spelled.name(Type) + ")";
  const std::string Space = spaceName(Place.Where).str();
  Whole.include({"decuda/bit_fields.clh"});
  if (Place.Where == AddressSpace::Generic)
    Whole.refuse("reach a bit-field in either of two address spaces",
                 "Copy the struct to a variable first");
  return Cast + (Value.empty() ? "decuda_read_bits_" : "decuda_write_bits_") +
         Space + "((__" + Space + " uchar *)" + Place.Object + ", " +
         std::to_string(Owner.getFieldOffset(&Field)) + ", " +
         std::to_string(std::min<uint64_t>(Field.getBitWidthValue(),
                                           Owner.getTypeSize(Type))) +
         (Type->isSignedIntegerOrEnumerationType() ? ", true" : ", false") +
         (Value.empty() ? "" : ", " + Cast + Value) + ")";
}

std::optional<Code> FunctionWriter::updateBits(const Expr &Node) {
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  const auto *Unary = dyn_cast<UnaryOperator>(&Node);
  const Expr *Target = Binary && Binary->isAssignmentOp() ? Binary->getLHS()
                       : Unary && Unary->isIncrementDecrementOp()
                           ? Unary->getSubExpr()
                           : nullptr;
  if (!Target || !Target->refersToBitField())
    return std::nullopt;
  const auto *Member = dyn_cast<MemberExpr>(Target->IgnoreParens());
  if (!Member)
    return unsupported(Node);

  std::string Steps, Value;
  if (Binary) {
    const Expr &Right = *Binary->getRHS();
    Value = temporary(Right.getType(), {}, "value");
    Steps = Value + " = " + text(Right) + ", ";
  }
  BitField Place = bitField(*Member);
  if (Member->getBase()->HasSideEffects(Context)) {
    const std::string Name =
        temporary(Context.VoidPtrTy, Solved.pointerInto(Place.Where), "fields");
    Steps += Name + " = " + Place.Object + ", ";
    Place.Object = Name;
  }
  std::string Old = accessBits(Place);
  if (Unary && Unary->isPostfix()) {
    const std::string Name = temporary(Node.getType(), {}, "old");
    Steps += Name + " = " + Old + ", ";
    Old = Name;
  }
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&Node))
    Value = "((" + Spelled.name(Compound->getComputationLHSType()) + ")" + Old +
            " " + Compound->getOpcodeStr().drop_back().str() + " " + Value +
            ")";
  else if (Unary)
    Value = "(" + Old + (Unary->isIncrementOp() ? " + 1)" : " - 1)");
  std::string Store = accessBits(Place, Value);
  if (const std::string Flag = Idling.Flags.lookup(&Node); !Flag.empty())
    Store = Flag + " ? " + Store + " : " + Old;
  return made(Node, "(" + Steps + Store +
                        (Unary && Unary->isPostfix() ? ", " + Old : "") + ")");
}

/// The fields are set one by one, in a temporary.
Code FunctionWriter::listWithBits(const InitListExpr &Node) {
  const RecordDecl &Record = *Node.getType()->getAsRecordDecl();
  const std::string Name =
      temporary(Node.getType(), Solved.value(Node), "fields");
  std::string Steps = Name + " = " + zeroValue(Node) + ", ";
  for (const auto [Member, Value] :
       llvm::zip(Whole.Layout.partsSetBy(Node), Node.inits())) {
    if (isa<ImplicitValueInitExpr>(Value))
      continue;
    const std::string Place = Spelled.memberName(Record, Member);
    const std::string Line =
        Member.Field && Member.Field->isBitField()
            ? accessBits({Member.Field, "&" + Name},
                         text(*Value, Level::Unary)) +
                  ";"
            : assignment(Place.empty() ? ""
                                       : llvm::join_items(".", Name, Place),
                         Member.Type, *Value);
    if (Line.ends_with('}'))
      Steps += "(" + Line + "), ";
    else if (!Line.empty())
      Steps += Line.substr(0, Line.size() - 1) + ", ";
  }
  return made(Node, "(" + Steps + Name + ")");
}

} // namespace decuda::opencl

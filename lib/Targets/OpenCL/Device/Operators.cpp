// Built-in operators.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

Code FunctionWriter::unary(const UnaryOperator &Node) {
  const Expr &Operand = *Node.getSubExpr();
  const std::string Sign = UnaryOperator::getOpcodeStr(Node.getOpcode()).str();
  if (Node.getType()->isFunctionType() || Operand.getType()->isFunctionType())
    return standingFor(Node, expression(Operand));
  if (Node.getOpcode() == UO_AddrOf)
    return addressOperator(Node);
  Code Inner = expression(Operand);
  if (Node.getOpcode() == UO_Extension)
    return standingFor(Node, std::move(Inner));
  if (Node.getOpcode() == UO_Deref && (Inner.Text || IsSynthetic))
    return dereferenced(Node, Inner);
  const Level Binds = Node.isPostfix() ? Level::Postfix : Level::Unary;
  if (!spells(Node.getOperatorLoc(), Sign)) {
    std::string Text = Node.isPostfix() ? "" : Sign;
    append(Text, text(Inner, Binds));
    return made(Node, Node.isPostfix() ? Text + Sign : Text, Binds);
  }
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange()), .Binds = Binds};
  adopt(Item, std::move(Inner), Binds);
  return Item;
}

Code FunctionWriter::subscript(const ArraySubscriptExpr &Node) {
  Code Base = expression(*Node.getLHS());
  Code Index = expression(*Node.getRHS());
  if (!spells(Node.getRBracketLoc(), "]") || !Base.Range || !Index.Range)
    return made(Node, text(Base, Level::Postfix) + "[" +
                          text(Index, Level::Comma) + "]");
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange())};
  adopt(Item, std::move(Base), Level::Postfix);
  adopt(Item, std::move(Index));
  return Item;
}

Code FunctionWriter::conditional(const ConditionalOperator &Node) {
  const auto Operand = [&](const Expr *Part) {
    return text(*Part, Level::Unary);
  };
  if (!spells(Node.getQuestionLoc(), "?"))
    return made(Node,
                Operand(Node.getCond()) + " ? " + Operand(Node.getTrueExpr()) +
                    " : " + Operand(Node.getFalseExpr()),
                Level::Binary);
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange()),
            .Binds = Level::Binary};
  adopt(Item, operand(*Node.getCond()));
  adopt(Item, operand(*Node.getTrueExpr()));
  // C parses "a ? b : c = d" differently.
  const auto *Last =
      dyn_cast<BinaryOperator>(Node.getFalseExpr()->IgnoreImplicit());
  adopt(Item, operand(*Node.getFalseExpr()),
        Last && Last->isAssignmentOp() ? Level::Unary : Level::Comma);
  return Item;
}

/// An operand, in parentheses if it has become looser than it was written.
Code FunctionWriter::operand(const Expr &Node) {
  Code Item = expression(Node);
  if (Item.Binds > Level::Unary &&
      (Item.Text ||
       !isa<BinaryOperator, ConditionalOperator>(Node.IgnoreImplicit())))
    surround(Item, "(", ")", Level::Postfix);
  return Item;
}

Code FunctionWriter::binary(const BinaryOperator &Node) {
  if (Node.isPtrMemOp() || Node.getOpcode() == BO_Cmp)
    return unsupported(Node);
  if (Values.mayShiftOut(Node) || Ranges::convertsBack(Node))
    return asOnGpu(Node);
  const Expr &Left = *Node.getLHS();
  if (const std::string Flag = Idling.Flags.lookup(&Node); !Flag.empty()) {
    const std::string Value =
        temporary(Node.getType(), Solved.value(Node), "assigned");
    const std::string Place = text(Left);
    return made(Node, "(" + Value + " = " + text(*Node.getRHS()) + ", " +
                          Place + " = " + Flag + " ? " + Value + " : " + Place +
                          ")");
  }
  // Only in C++ is a choice, or an assignment, something to assign to.
  Code First =
      Node.isAssignmentOp() &&
              isa<ConditionalOperator, BinaryOperator>(Left.IgnoreParens())
          ? dereferenced(Left, address(Left))
          : operand(Left);
  if (Values.narrowedIndex(Node))
    hideIndex(First, Left.getType());
  // Newer compilers refuse `a < b < c`.
  if (const auto *Inner = dyn_cast<BinaryOperator>(Left.IgnoreImpCasts());
      Inner && Inner->isRelationalOp() && Node.isRelationalOp())
    surround(First, "(", ")", Level::Postfix);
  Code Second = operand(*Node.getRHS());
  const Level Binds = Node.isCommaOp() ? Level::Comma : Level::Binary;
  const std::optional<TokenRange> Range = Stream.rangeOf(Node.getSourceRange());
  const std::optional<TokenIndex> Sign = Stream.at(Node.getOperatorLoc());
  if (IsSynthetic || !Range || !Sign || !First.Range || !Second.Range)
    return made(Node,
                text(First, Level::Unary) + " " + Node.getOpcodeStr().str() +
                    " " + text(Second, Level::Unary),
                Binds);
  Code Item{.Range = Range, .Binds = Binds};
  adopt(Item, std::move(First));
  // Such as "and".
  if (Stream[*Sign] != Node.getOpcodeStr())
    Item.Splices.push_back(
        Splice::replace({*Sign, *Sign}, Node.getOpcodeStr().str()));
  adopt(Item, std::move(Second));
  return Item;
}

void FunctionWriter::hideIndex(Code &Index, QualType Type) {
  Whole.include({"decuda/opaque.clh"});
  surround(Index, "(" + Spelled.word(Type) + ")decuda_opaque(", ")",
           Level::Unary);
}

/// A GPU converts to 32 bits at least, and then drops the high ones.
std::string FunctionWriter::clamping(QualType From, QualType To) {
  Whole.include({"decuda/conversions.clh"});
  const std::string Wide = Context.getIntWidth(To) >= 32 ? Spelled.word(To)
                           : To->isSignedIntegerType()   ? "int"
                                                         : "uint";
  return "decuda_" + Wide + "_from_" + Spelled.word(From) + "(";
}

/// The GPU shifts every bit out where OpenCL would cut the count, and clamps a
/// float where OpenCL leaves the result open.
Code FunctionWriter::asOnGpu(const BinaryOperator &Node) {
  const auto *Compound = dyn_cast<CompoundAssignOperator>(&Node);
  const QualType Type =
      Compound ? Compound->getComputationResultType() : Node.getType();
  std::string Callee;
  std::string Between = ", ";
  if (Type->isFloatingType()) {
    Callee = clamping(Type, Node.getType());
    Between = " " + Node.getOpcodeStr().drop_back().str() + " ";
  } else {
    Whole.include({"decuda/shifts.clh"});
    Callee = (Node.getOpcodeStr().starts_with("<") ? "decuda_shift_left_"
                                                   : "decuda_shift_right_") +
             Spelled.word(Type) + "(";
  }
  const Expr &Left = *Node.getLHS();
  const std::string Right = text(
      *Node.getRHS(), Type->isFloatingType() ? Level::Unary : Level::Binary);
  if (!Compound)
    return made(Node, Callee + text(Left) + Between + Right + ")");
  std::string Place = text(Left);
  std::string Opening;
  if (Left.HasSideEffects(Context)) {
    const std::string Pointer =
        temporary(Context.getPointerType(Left.getType()), Solved.address(Left),
                  "shifted");
    Opening = Pointer + " = " + text(address(Left)) + ", ";
    Place = "*" + Pointer;
  }
  return made(Node,
              Opening + Place + " = " + Callee + Place + Between + Right + ")",
              Opening.empty() ? Level::Binary : Level::Comma);
}

/// "?:", "&&" or "||", with every thread going through the sides that wait.
Code FunctionWriter::choice(const Expr &Node, const Overlay::Choice &Flags) {
  const auto *Choice = dyn_cast<ConditionalOperator>(&Node);
  const auto *Logical = dyn_cast<BinaryOperator>(&Node);
  const bool IsOr = Logical && Logical->getOpcode() == BO_LOr;
  const std::string Active = Flags.Flag.empty() ? "" : Flags.Flag + " && ";
  const std::string Taken = Flags.First.empty()
                                ? temporary(Context.BoolTy, {}, "first_side")
                                : Flags.First;
  std::string Steps =
      Taken + " = " + Active + (IsOr ? "!" : "") +
      text(Choice ? *Choice->getCond() : *Logical->getLHS(), Level::Unary);
  if (!Flags.Last.empty())
    Steps += ", " + Flags.Last + " = " + Active + "!" + Taken;
  const auto Side = [&](const Expr &Value, const std::string &Flag,
                        bool IsLast) {
    if (Flag.empty())
      return IsLast && !Active.empty()
                 ? "(" + Flags.Flag + " ? " + text(Value) + " : " +
                       zeroValue(Value) + ")"
                 : text(Value, Level::Unary);
    Prologue.push_back("bool " + Flag + ";");
    std::string Name = temporary(Value.getType(), Solved.value(Value), "side");
    Steps += ", " + Name + " = " + text(Value);
    return Name;
  };
  const std::string First = Side(
      Choice ? *Choice->getTrueExpr() : *Logical->getRHS(), Flags.First, false);
  const std::string Last = Choice
                               ? Side(*Choice->getFalseExpr(), Flags.Last, true)
                           : IsOr ? "true"
                                  : "false";
  return made(Node,
              "(" + Steps + ", " + Taken + " ? " + First + " : " + Last + ")");
}

} // namespace decuda::opencl

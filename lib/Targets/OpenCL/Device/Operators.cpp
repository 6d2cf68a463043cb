// Built-in operators.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

bool isOnlyRead(const VarDecl &Variable, const Stmt *Within) {
  int Uses = 0;
  const auto Names = [&](const Stmt *Node) {
    const auto *Named = dyn_cast<DeclRefExpr>(Node);
    return Named && Named->getDecl() == &Variable;
  };
  forEachNode(Within, [&](const Stmt &Node) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(&Node);
    Uses += Names(&Node) ? 1 : 0;
    if (Cast && Cast->getCastKind() == CK_LValueToRValue &&
        Names(Cast->getSubExpr()->IgnoreParens()))
      --Uses;
  });
  return Uses == 0 || Variable.getType().isConstQualified();
}

Code FunctionWriter::unary(const UnaryOperator &Node) {
  const Expr &Operand = *Node.getSubExpr();
  const std::string Sign = UnaryOperator::getOpcodeStr(Node.getOpcode()).str();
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
  if (Node.isShiftOp() || Node.isShiftAssignOp()) {
    const QualType Shifted =
        Node.isShiftOp()
            ? Node.getType()
            : llvm::cast<CompoundAssignOperator>(Node).getComputationLHSType();
    const std::optional<int64_t> Most = upperBound(*Node.getRHS());
    if (!Most || *Most >= int64_t(Context.getTypeSize(Shifted)))
      return shift(Node, Shifted);
  }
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

/// The GPU shifts every bit out where OpenCL would cut the count.
Code FunctionWriter::shift(const BinaryOperator &Node, QualType Shifted) {
  Whole.include({"decuda/shifts.clh"});
  const bool GoesLeft =
      Node.getOpcode() == BO_Shl || Node.getOpcode() == BO_ShlAssign;
  const std::string Callee =
      (GoesLeft ? "decuda_shift_left_" : "decuda_shift_right_") +
      Spelled.word(Shifted) + "(";
  const Expr &Left = *Node.getLHS();
  if (Node.isShiftOp())
    return made(Node, Callee + text(Left) + ", " + text(*Node.getRHS()) + ")");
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
              Opening + Place + " = " + Callee + Place + ", " +
                  text(*Node.getRHS()) + ")",
              Opening.empty() ? Level::Binary : Level::Comma);
}

/// For a count that is not negative.
std::optional<int64_t> FunctionWriter::upperBound(const Expr &Node) const {
  constexpr int64_t Large = 1 << 16;
  const Expr &Value = *Node.IgnoreParenCasts();
  if (!Value.getType()->isIntegralOrEnumerationType() ||
      Value.isValueDependent())
    return std::nullopt;
  if (Expr::EvalResult Known; Value.EvaluateAsInt(Known, Context)) {
    const llvm::APSInt &Number = Known.Val.getInt();
    return Number >= 0 && Number < Large ? std::optional(Number.getExtValue())
                                         : std::nullopt;
  }
  if (Value.getType()->isBooleanType())
    return 1;
  if (const auto *Named = dyn_cast<DeclRefExpr>(&Value)) {
    const auto Known = Bounds.find(Named->getDecl());
    return Known == Bounds.end() ? std::nullopt : std::optional(Known->second);
  }
  const auto *Binary = dyn_cast<BinaryOperator>(&Value);
  if (!Binary)
    return std::nullopt;
  const std::optional<int64_t> Right = upperBound(*Binary->getRHS());
  if (Binary->getOpcode() == BO_Rem && Right)
    return *Right - 1;
  const std::optional<int64_t> Left = upperBound(*Binary->getLHS());
  switch (Binary->getOpcode()) {
  case BO_And:
    return Left && Right ? std::min(Left, Right) : Left ? Left : Right;
  case BO_Shr:
  case BO_Div:
    return Left;
  case BO_Sub:
    return Left && Right && *Right <= *Left &&
                   Binary->getLHS()->isEvaluatable(Context)
               ? Left
               : std::nullopt;
  case BO_Add:
    return Left && Right ? std::optional(*Left + *Right) : std::nullopt;
  case BO_Mul:
    return Left && Right && *Left * *Right < Large
               ? std::optional(*Left * *Right)
               : std::nullopt;
  case BO_Shl:
    return Left && Right && *Right < 8 ? std::optional(*Left << *Right)
                                       : std::nullopt;
  default:
    return std::nullopt;
  }
}

void FunctionWriter::noteCounter(const ForStmt &Loop) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(Loop.getCond());
  const auto *Named =
      Test ? dyn_cast<DeclRefExpr>(Test->getLHS()->IgnoreParenImpCasts())
           : nullptr;
  const auto *List = dyn_cast_or_null<DeclStmt>(Loop.getInit());
  if (!Named || !List || !llvm::is_contained(List->decls(), Named->getDecl()))
    return;
  const auto &Counter = llvm::cast<VarDecl>(*Named->getDecl());
  if (!Counter.hasInit() || !isOnlyRead(Counter, Loop.getBody()))
    return;
  const bool Rises = Test->getOpcode() == BO_LT || Test->getOpcode() == BO_LE;
  const auto *Step = dyn_cast_or_null<UnaryOperator>(Loop.getInc());
  const bool Falls = Step && Step->isDecrementOp() &&
                     (Test->getOpcode() == BO_GT || Test->getOpcode() == BO_GE);
  if (const std::optional<int64_t> Most =
          upperBound(Rises ? *Test->getRHS() : *Counter.getInit());
      Most && (Rises || Falls))
    Bounds[&Counter] = *Most - (Test->getOpcode() == BO_LT ? 1 : 0);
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

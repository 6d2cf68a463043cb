#include "decuda/Analysis/Ranges.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

#include <cmath>

namespace decuda {
using namespace clang;

namespace {

/// How many variables deep a value is followed.
constexpr unsigned DeepestValue = 6;

const VarDecl *variableNamedBy(const Expr &Node) {
  const auto *Named = dyn_cast<DeclRefExpr>(Node.IgnoreParenImpCasts());
  return Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
}

/// Such as "threadIdx" for threadIdx.x.
llvm::StringRef vectorNameOf(const Expr &Node) {
  const auto *Member = dyn_cast<MemberExpr>(&Node);
  const VarDecl *Variable =
      Member ? variableNamedBy(*Member->getBase()) : nullptr;
  return Variable && Variable->isFileVarDecl() ? Variable->getName() : "";
}

} // namespace

Ranges::Ranges(const FunctionDecl &Function)
    : Context(Function.getASTContext()) {
  const std::function<void(const Stmt &)> Note = [&](const Stmt &Node) {
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
      ++Changes[Named->getDecl()];
    else if (const auto *Lambda = dyn_cast<LambdaExpr>(&Node))
      forEachNode(Lambda->getBody(), Note);
    else if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&Node);
             Cast && Cast->getCastKind() == CK_LValueToRValue)
      --Changes[variableNamedBy(*Cast)];
    else if (const auto *Loop = dyn_cast<ForStmt>(&Node))
      if (const auto *List = dyn_cast_or_null<DeclStmt>(Loop->getInit()))
        for (const Decl *Counter : List->decls())
          Counters[Counter] = Loop;
  };
  forEachNode(Function.getBody(), Note);
}

Ranges::Interval Ranges::ofType(QualType Type) const {
  if (Type.isNull() || !Type->isIntegralOrUnscopedEnumerationType())
    return {};
  const double Count = std::exp2(Context.getIntWidth(Type));
  return Type->isSignedIntegerOrEnumerationType()
             ? Interval{-Count / 2, Count / 2 - 1}
             : Interval{0, Count - 1};
}

Ranges::Interval Ranges::of(const Expr &Node, unsigned Depth) const {
  if (Node.isInstantiationDependent() || Node.containsErrors())
    return {};
  const Interval Whole = ofType(Node.getType());
  const Interval Found = computed(*Node.IgnoreParens(), Depth);
  return Found.Low >= Whole.Low && Found.High <= Whole.High ? Found : Whole;
}

Ranges::Interval Ranges::computed(const Expr &Node, unsigned Depth) const {
  if (const auto *Cast = dyn_cast<CastExpr>(&Node)) {
    const Interval From = of(*Cast->getSubExpr(), Depth);
    return Node.getType()->isIntegerType()
               ? Interval{std::trunc(From.Low), std::trunc(From.High)}
               : From;
  }
  if (Expr::EvalResult Known; !isa<BinaryOperator>(Node) &&
                              Node.getType()->isArithmeticType() &&
                              Node.EvaluateAsRValue(Known, Context) &&
                              (Known.Val.isInt() || Known.Val.isFloat())) {
    const double Value =
        Known.Val.isInt()
            ? Known.Val.getInt().roundToDouble(Known.Val.getInt().isSigned())
            : FloatingLiteral::Create(Context, Known.Val.getFloat(), true,
                                      Node.getType(), {})
                  ->getValueAsApproximateDouble();
    return {Value, Value};
  }
  if (const VarDecl *Variable = variableNamedBy(Node))
    return ofVariable(*Variable, Depth);
  if (vectorNameOf(Node) == "threadIdx")
    return {0, 1023};
  if (vectorNameOf(Node) == "blockDim")
    return {1, 1024};
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return ofBinary(*Binary, Depth);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node)) {
    const Interval A = of(*Choice->getTrueExpr(), Depth);
    const Interval B = of(*Choice->getFalseExpr(), Depth);
    return {std::min(A.Low, B.Low), std::max(A.High, B.High)};
  }
  const auto *Call = dyn_cast<CallExpr>(&Node);
  return Call ? ofCall(*Call, Depth) : Interval();
}

Ranges::Interval Ranges::ofVariable(const VarDecl &Variable,
                                    unsigned Depth) const {
  if (!Variable.isLocalVarDecl() || !Variable.hasLocalStorage() ||
      !Variable.hasInit() || Variable.getType()->isReferenceType() ||
      !Changes.contains(&Variable) || Depth > DeepestValue)
    return {};
  const Interval First = of(*Variable.getInit(), Depth + 1);
  if (Changes.lookup(&Variable) == 0 || Variable.getType().isConstQualified())
    return First;

  // A counter that only its loop's step changes, and towards the loop's end.
  const ForStmt *Loop = Counters.lookup(&Variable);
  const auto *Test =
      Loop ? dyn_cast_or_null<BinaryOperator>(Loop->getCond()) : nullptr;
  if (!Test || !Test->isRelationalOp() || Changes.lookup(&Variable) != 1 ||
      variableNamedBy(*Test->getLHS()) != &Variable)
    return {};
  const auto *Step = dyn_cast_or_null<UnaryOperator>(Loop->getInc());
  const auto *Jump = dyn_cast_or_null<CompoundAssignOperator>(Loop->getInc());
  if ((!Step && !Jump) ||
      variableNamedBy(Step ? *Step->getSubExpr() : *Jump->getLHS()) !=
          &Variable ||
      (Jump && !(of(*Jump->getRHS(), Depth + 1).Low >= 0)))
    return {};
  const bool Rises =
      Step ? Step->isIncrementOp()
           : llvm::is_contained({BO_AddAssign, BO_MulAssign, BO_ShlAssign},
                                Jump->getOpcode());
  const Interval End = of(*Test->getRHS(), Depth + 1);
  const BinaryOperatorKind Operator = Test->getOpcode();
  const bool IsWhole = Variable.getType()->isIntegerType();
  if (Rises && (Operator == BO_LT || Operator == BO_LE))
    return {First.Low, End.High - (IsWhole && Operator == BO_LT)};
  if (!Rises && (Operator == BO_GT || Operator == BO_GE))
    return {End.Low, First.High};
  return {};
}

Ranges::Interval Ranges::ofBinary(const BinaryOperator &Node,
                                  unsigned Depth) const {
  const Interval A = of(*Node.getLHS(), Depth);
  const Interval B = of(*Node.getRHS(), Depth);
  const auto Corners = [&](auto Apply) {
    const std::array All = {Apply(A.Low, B.Low), Apply(A.Low, B.High),
                            Apply(A.High, B.Low), Apply(A.High, B.High)};
    return llvm::any_of(All, [](double Value) { return std::isnan(Value); })
               ? Interval()
               : Interval{*llvm::min_element(All), *llvm::max_element(All)};
  };
  const auto Whole = [&](Interval Exact) {
    return Node.getType()->isIntegerType()
               ? Interval{std::floor(Exact.Low), std::trunc(Exact.High)}
               : Exact;
  };
  switch (Node.getOpcode()) {
  case BO_Add:
    return Corners(std::plus());
  case BO_Sub:
    return Corners(std::minus());
  case BO_Mul:
    return Corners(std::multiplies());
  case BO_Div:
    return B.Low > 0 ? Whole(Corners(std::divides())) : Interval();
  case BO_Shl:
    return Corners([](double X, double By) { return X * std::exp2(By); });
  case BO_Shr:
    return Whole(
        Corners([](double X, double By) { return X / std::exp2(By); }));
  // A remainder of a negative number is too rare to spell out each shift for.
  case BO_Rem:
    return B.Low > 0 ? Interval{0, B.High - 1} : Interval();
  case BO_And:
    if (A.Low >= 0 && B.Low >= 0)
      return {0, std::min(A.High, B.High)};
    return A.Low >= 0 || B.Low >= 0 ? Interval{0, (A.Low >= 0 ? A : B).High}
                                    : Interval();
  default:
    return {};
  }
}

Ranges::Interval Ranges::ofCall(const CallExpr &Node, unsigned Depth) const {
  const FunctionDecl *Callee = Node.getDirectCallee();
  if (!Callee || !Callee->getIdentifier() || Node.getNumArgs() == 0)
    return {};
  // What __saturatef has become by the time of the parse with portable code.
  if (Callee->getName() == "clamp_to_unit" &&
      Callee->getQualifiedNameAsString() == "decuda::clamp_to_unit")
    return {0, 1};
  // CUDA's own functions are only declared, unless a toolkit has them.
  if (Callee->hasBody(Callee) &&
      !Context.getSourceManager().isInSystemHeader(Callee->getLocation()))
    return {};
  const auto Is = [&](auto... Stems) {
    const llvm::StringRef Name = Callee->getName().ltrim('_');
    return ((Name == Stems || Name == std::string(Stems) + "f") || ...);
  };
  if (Is("sin", "cos", "tanh", "erf"))
    return {-1, 1};
  if (Is("saturate"))
    return {0, 1};
  const Interval A = of(*Node.getArg(0), Depth);
  if (Is("floor", "ceil", "round", "rint", "trunc", "nearbyint"))
    return {std::floor(A.Low), std::ceil(A.High)};
  if (Is("sqrt") && A.Low >= 0)
    return {0, std::sqrt(A.High)};
  if (Node.getNumArgs() != 2)
    return {};
  const Interval B = of(*Node.getArg(1), Depth);
  if (Is("min", "fmin"))
    return {std::min(A.Low, B.Low), std::min(A.High, B.High)};
  if (Is("max", "fmax"))
    return {std::max(A.Low, B.Low), std::max(A.High, B.High)};
  return {};
}

bool Ranges::mayShiftOut(const BinaryOperator &Node) const {
  if (!Node.isShiftOp() && !Node.isShiftAssignOp())
    return false;
  const QualType Shifted =
      Node.isShiftOp()
          ? Node.getType()
          : cast<CompoundAssignOperator>(Node).getComputationLHSType();
  if (!Shifted->isIntegerType() || Context.getIntWidth(Shifted) > 64)
    return false;
  const Interval Count = of(*Node.getRHS());
  return Count.Low < 0 || Count.High >= Context.getIntWidth(Shifted);
}

bool Ranges::mayClamp(const CastExpr &Node) const {
  if (Node.getCastKind() != CK_FloatingToIntegral ||
      !Node.getType()->isIntegralType(Context) ||
      Context.getIntWidth(Node.getType()) > 64)
    return false;
  const Interval From = of(*Node.getSubExpr());
  const Interval To = ofType(Node.getType());
  // A float's rounding may pass the end of a wide type.
  constexpr double ExactInFloat = 1 << 24;
  return From.Low <= std::max(To.Low - 1, -ExactInFloat) ||
         From.High >= std::min(To.High + 1, ExactInFloat);
}

bool Ranges::convertsBack(const BinaryOperator &Node) {
  const auto *Compound = dyn_cast<CompoundAssignOperator>(&Node);
  return Compound && Node.getType()->isIntegerType() &&
         !Node.getType()->isBooleanType() &&
         !Node.getLHS()->refersToBitField() &&
         Compound->getComputationResultType()->isFloatingType();
}

bool Ranges::followsIndex(const Expr &Node, unsigned Depth) const {
  const Expr &Inner = *Node.IgnoreParenCasts();
  if (!Inner.getType()->isIntegerType() || Depth > DeepestValue)
    return false;
  if (const VarDecl *Variable = variableNamedBy(Inner)) {
    if (isa<ParmVarDecl>(Variable))
      return !cast<Decl>(Variable->getDeclContext())->hasAttr<CUDAGlobalAttr>();
    return Variable->hasLocalStorage() && Variable->hasInit() &&
           followsIndex(*Variable->getInit(), Depth + 1);
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Inner))
    return Binary->isAdditiveOp() && (followsIndex(*Binary->getLHS(), Depth) ||
                                      followsIndex(*Binary->getRHS(), Depth));
  if (const auto *Call = dyn_cast<CallExpr>(&Inner)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    return Callee && Call->getNumArgs() == 0 && !Callee->isConstexpr();
  }
  return vectorNameOf(Inner) == "threadIdx";
}

const Expr *Ranges::narrowedIndex(const Expr &Node) const {
  const Expr *Operand = nullptr;
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node);
      Binary &&
      (Binary->getOpcode() == BO_Rem || Binary->getOpcode() == BO_And)) {
    const Interval By = of(*Binary->getRHS());
    const double Count = By.Low + (Binary->getOpcode() == BO_And);
    if (By.Low == By.High && (Count == 1 << 8 || Count == 1 << 16))
      Operand = Binary->getLHS();
  } else if (const auto *Cast = dyn_cast<CastExpr>(&Node);
             Cast && Cast->getCastKind() == CK_IntegralCast &&
             Context.getIntWidth(Node.getType()) == 8) {
    Operand = Cast->getSubExpr();
  }
  return Operand && followsIndex(*Operand) ? Operand : nullptr;
}

} // namespace decuda

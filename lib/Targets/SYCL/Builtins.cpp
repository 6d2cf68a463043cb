// Turns threadIdx.x and its kin into the nd_item's own queries. The mappings'
// functions, which are right anywhere, are left for the other cases.

#include "Steps.h"
#include "decuda/Edit/Lines.h"

namespace decuda::sycl {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

constexpr unsigned IndexBits = 32;

bool isIndex(const Expr &Node) {
  const auto *Member = dyn_cast<MemberExpr>(Node.IgnoreParenImpCasts());
  const auto *Named =
      Member ? dyn_cast<DeclRefExpr>(Member->getBase()->IgnoreParenImpCasts())
             : nullptr;
  return Named && Named->getDecl()->getDeclContext()->isTranslationUnit() &&
         llvm::is_contained<std::string>(
             {"threadIdx", "blockIdx", "blockDim", "gridDim"},
             Named->getDecl()->getNameAsString());
}

/// Follows an index up its expression, to see if a size_t can take its place.
class WideningCheck {
public:
  explicit WideningCheck(ASTContext &Context) : Context(Context) {}

  bool isHarmless(const Expr &Index) {
    const Stmt *Node = &Index;
    while (true) {
      const Stmt *Child = nullptr;
      const DynTypedNode Parent = writtenParent(Context, *Node, &Child);
      const auto *Binary = Parent.get<BinaryOperator>();
      if (!Binary || Binary->isAssignmentOp() || Binary->isComparisonOp())
        return endsHarmlessly(Parent, Child);
      if (!passesThrough(*Binary, Child))
        return false;
      Node = Binary;
    }
  }

private:
  bool isNarrow(QualType Type) const {
    return !Type->isDependentType() && !Type->getContainedDeducedType() &&
           !Type->getAs<SubstTemplateTypeParmType>() && Type->isIntegerType() &&
           !Type->isBooleanType() && Context.getTypeSize(Type) <= IndexBits;
  }

  static const Expr &otherOperand(const BinaryOperator &Binary,
                                  const Stmt *Child) {
    return *(Binary.getLHS() == Child ? Binary.getRHS() : Binary.getLHS())
                ->IgnoreParenImpCasts();
  }

  bool passesThrough(const BinaryOperator &Binary, const Stmt *Child) {
    const Expr &Other = otherOperand(Binary, Child);
    if (!isNarrow(Binary.getType()) || !isNarrow(Other.getType()))
      return false;
    Expr::EvalResult Value;
    const bool IsPositive = !Other.isValueDependent() &&
                            Other.EvaluateAsInt(Value, Context) &&
                            Value.Val.getInt().isStrictlyPositive();
    const BinaryOperatorKind Operator = Binary.getOpcode();
    if (llvm::is_contained({BO_Div, BO_Rem, BO_Shr}, Operator))
      return IsExact &&
             (isIndex(Other) || (Binary.getLHS() == Child && IsPositive));
    if (Operator == BO_And && IsPositive) {
      IsExact = true;
      return true;
    }
    IsExact = false;
    const auto *Product = dyn_cast<BinaryOperator>(&Other);
    MayWrap |= !(Other.getType()->isSignedIntegerType() || isIndex(Other) ||
                 (Product && isIndex(*Product->getLHS()) &&
                  isIndex(*Product->getRHS())));
    return Binary.isAdditiveOp() || Binary.isBitwiseOp() || Operator == BO_Mul;
  }

  bool endsHarmlessly(const DynTypedNode &Parent, const Stmt *Child) const {
    if (const auto *Variable = Parent.get<VarDecl>())
      return isNarrow(Variable->getType());
    if (const auto *Cast = Parent.get<ExplicitCastExpr>())
      return isNarrow(Cast->getType()) ||
             (IsExact && Cast->getType()->isBuiltinType() &&
              !Cast->isTypeDependent());
    if (const auto *Binary = Parent.get<BinaryOperator>()) {
      const QualType Other = otherOperand(*Binary, Child).getType();
      if (Binary->isComparisonOp())
        return IsExact && isNarrow(Other) && isBareComparison(*Binary, Child);
      return isNarrow(Other) &&
             llvm::is_contained({BO_Assign, BO_AddAssign, BO_SubAssign},
                                Binary->getOpcode());
    }
    // An index that wrapped would be out of bounds.
    return Parent.get<ArraySubscriptExpr>() && (IsExact || !MayWrap);
  }

  /// The other side must not be a wrapped value that is compared for equality
  /// with a wide one; a variable, a constant or an index never is.
  static bool isBareComparison(const BinaryOperator &Binary,
                               const Stmt *Child) {
    const Expr &Other = otherOperand(Binary, Child);
    return Other.getType()->isSignedIntegerType() || isIndex(Other) ||
           isa<DeclRefExpr, IntegerLiteral>(Other);
  }

  ASTContext &Context;
  /// The wide value equals the narrow one, and not just modulo 2^32.
  bool IsExact = true;
  /// An unsigned operand may stand for a negative number.
  bool MayWrap = false;
};

/// Gives the function a variable for its nd_item, if it can have one, and
/// returns how code at Use refers to the nd_item.
std::string itemAt(Emitter &Out, const FunctionDecl &Function, Site Use,
                   SourceLocation Loc, const Fact &UnlessFact) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Function.getBody());
  const std::optional<Site> Open =
      Body ? Out.Unit.Sources.spellingSite(Body->getLBracLoc()) : std::nullopt;
  if (Loc.isMacroID() || !Open || Body->getLBracLoc().isMacroID() ||
      Open->File != Use.File || Use.Token < Open->Token ||
      Function.hasAttr<CUDAHostAttr>() || Function.isConstexpr())
    return "decuda::item()";

  const Tokens &Source = Open->source();
  const std::string Name = Source.unusedName("item");
  const llvm::StringRef Text = Open->File->Text;
  const llvm::StringRef Gap = Source.gapAfter(Open->Token).in(Text);
  TokenIndex First = Open->Token + 1;
  while (const auto Directive = Source.directiveAround(First))
    First = Directive->Last + 1;
  const std::string Separator =
      Gap.contains('\n')
          ? (Text.detectEOL() + indentationAt(Text, Source.span(First).Begin))
                .str()
          : " ";
  Change Declaration{.Anchor = Open->offset(),
                     .Rewrite = Edit::wrap(Open->span(), "",
                                           Separator + "const auto " + Name +
                                               " = decuda::item();")};
  Declaration.Unless = UnlessFact;
  Out.add(*Open->File, std::move(Declaration));
  return Name;
}

void rewrite(Emitter &Out, const MemberExpr &Index,
             const DeclRefExpr &Variable) {
  ASTContext &Context = Out.Unit.Context;
  const std::optional<Site> At =
      Out.Unit.Sources.spellingSite(Variable.getLocation());
  const FunctionDecl *Function =
      enclosingFunction(Context, DynTypedNode::create(Index));
  const llvm::StringRef Axis = Index.getMemberDecl()->getName();
  if (!At || !Function || At->text() != Variable.getDecl()->getName() ||
      originOf(Out.Unit, *Variable.getDecl()) != Origin::Cuda ||
      Variable.hasQualifier() || At->source()[At->Token + 1] != "." ||
      Out.Unit.Sources.spellingSite(Index.getMemberLoc()) !=
          Site{At->File, At->Token + 2})
    return;
  Out.Claimed.insert(Variable.getLocation());

  const llvm::StringRef Name = At->text();
  const bool DependsOnShape = Name == "threadIdx" || Name == "blockDim";
  const Fact Flat = DependsOnShape ? runsFlat(*Function) : Fact();
  const llvm::StringRef Query = llvm::StringSwitch<llvm::StringRef>(Name)
                                    .Case("threadIdx", "get_local_id")
                                    .Case("blockIdx", "get_group")
                                    .Case("blockDim", "get_local_range")
                                    .Default("get_group_range");
  const std::string Call =
      itemAt(Out, *Function, *At, Variable.getLocation(), Flat) + "." +
      Query.str() + "(" + std::to_string('z' - Axis.front()) + ")";
  const bool StaysWide = !Variable.getLocation().isMacroID() &&
                         WideningCheck(Context).isHarmless(Index);
  Out.add(*At->File,
          {.Anchor = At->offset(),
           .Rank = StaysWide ? Strength::Normal : Strength::Preferred,
           .Rewrite = Edit::replace(
               At->source().span(TokenRange{At->Token, At->Token + 2}),
               StaysWide ? Call : "unsigned(" + Call + ")"),
           .Needs = {"decuda/work_item.h"}});
  if (DependsOnShape)
    Out.add(*At->File,
            {.Anchor = At->offset(),
             .Rank = Strength::Overriding,
             .Rewrite = Edit::replace(At->span(), Name == "threadIdx"
                                                      ? "decuda::thread_index()"
                                                      : "decuda::block_size()"),
             .Needs = {"decuda/work_item.h"},
             .If = Flat});
}

} // namespace

void matchThreadIndices(Emitter &Out, Matchers &Traversal) {
  Traversal.on<MemberExpr>(
      memberExpr(member(fieldDecl(hasAnyName("x", "y", "z")))),
      [&Out](const MemberExpr &Index) {
        if (isIndex(Index))
          rewrite(Out, Index,
                  cast<DeclRefExpr>(*Index.getBase()->IgnoreParenImpCasts()));
      });
}

} // namespace decuda::sycl

#include "Lints.h"

#include "ControlFlow.h"
#include "Stores.h"

#include "llvm/ADT/StringExtras.h"

#include <numbers>

namespace decuda::rust {
using namespace clang;

namespace {

class LintFinder {
public:
  LintFinder(const Translation &Unit, ItemDraft &Draft)
      : Unit(Unit), Context(Unit.Context), Draft(Draft) {}

  void visit(const Stmt &Node) {
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
      binary(*Binary);
    else if (const auto *Block = dyn_cast<CompoundStmt>(&Node))
      for (llvm::ArrayRef Rest(Block->body_begin(), Block->body_end());
           Rest.size() > 1; Rest = Rest.drop_front())
        neighbours(Rest);
    else if (const auto *If = dyn_cast<IfStmt>(&Node))
      branch(*If);
    else if (const auto *Switch = dyn_cast<SwitchStmt>(&Node))
      cases(*Switch);
    else if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node))
      choice(*Choice);
  }

private:
  bool areAlike(const Stmt *First, const Stmt *Second) const {
    if (!First || !Second)
      return false;
    std::array<llvm::FoldingSetNodeID, 2> Ids;
    for (const auto [Id, Node] : llvm::zip(Ids, std::array{First, Second})) {
      const auto *Value = dyn_cast<Expr>(Node);
      (Value ? Value->IgnoreParenImpCasts() : Node)->Profile(Id, Context, true);
    }
    return Ids[0] == Ids[1];
  }

  bool isConstant(const Expr *Node) const {
    return !Node->containsErrors() && Node->isEvaluatable(Context);
  }

  /// What an ordering compares with a constant.
  const Expr *bounded(const Expr *Node) const {
    const auto *Test = dyn_cast<BinaryOperator>(Node->IgnoreParenImpCasts());
    return !Test || !Test->isRelationalOp() ? nullptr
           : isConstant(Test->getRHS())     ? Test->getLHS()
           : isConstant(Test->getLHS())     ? Test->getRHS()
                                            : nullptr;
  }

  void binary(const BinaryOperator &Node) {
    const Expr *Left = Node.getLHS();
    const Expr *Right = Node.getRHS();
    if (Node.containsErrors())
      return;
    if ((Node.isComparisonOp() || Node.isLogicalOp() || Node.isBitwiseOp() ||
         Node.getOpcode() == BO_Sub || Node.getOpcode() == BO_Div) &&
        Left->IgnoreParenImpCasts()->getStmtClass() ==
            Right->IgnoreParenImpCasts()->getStmtClass() &&
        !isa<IntegerLiteral>(Left->IgnoreParenImpCasts()) &&
        areAlike(Left, Right))
      Draft.allow("clippy::eq_op");
    const auto *First = dyn_cast<BinaryOperator>(Left->IgnoreParenImpCasts());
    const auto *Second = dyn_cast<BinaryOperator>(Right->IgnoreParenImpCasts());
    if (First && Node.getOpcode() == BO_Div && First->isAdditiveOp() &&
        First->getType()->isUnsignedIntegerType() && !mayWrap(*First, Context))
      Draft.allow("clippy::manual_div_ceil");
    if (First && Second && First->getOpcode() != Second->getOpcode() &&
        areAlike(First->getLHS(), Second->getLHS())) {
      if (First->isShiftOp() && Second->isShiftOp() &&
          isConstant(First->getRHS()))
        Draft.allow("clippy::manual_rotate");
      if (Node.isLogicalOp() && areAlike(First->getRHS(), Second->getRHS()))
        Draft.allow("clippy::double_comparisons");
    }
    if (Node.isLogicalOp())
      for (const Expr *Rest = Left; Rest && bounded(Right);) {
        const auto *Chain = dyn_cast<BinaryOperator>(Rest->IgnoreParens());
        Chain =
            Chain && Chain->getOpcode() == Node.getOpcode() ? Chain : nullptr;
        if (areAlike(bounded(Chain ? Chain->getRHS() : Rest), bounded(Right)))
          Draft.allow("clippy::manual_range_contains");
        Rest = Chain ? Chain->getLHS() : nullptr;
      }
    if (Node.isEqualityOp() &&
        (Left->getType()->isFunctionPointerType() ||
         Left->getType()->isMemberFunctionPointerType()) &&
        !Right->IgnoreParenCasts()->isNullPointerConstant(
            Context, Expr::NPC_NeverValueDependent))
      Draft.allow("unpredictable_function_pointer_comparisons");
    if (Node.isRelationalOp() && Left->getType()->isIntegerType()) {
      const bool IsStrict =
          Node.getOpcode() == BO_LT || Node.getOpcode() == BO_GT;
      const bool IsUp = Node.getOpcode() == BO_LT || Node.getOpcode() == BO_LE;
      extreme(IsUp ? *Left : *Right, false, IsStrict);
      extreme(IsUp ? *Right : *Left, true, IsStrict);
    }
  }

  /// For a side of a comparison that may be the least or most of its type.
  void extreme(const Expr &Side, bool IsUpper, bool IsStrict) {
    const auto Known = Side.getIntegerConstantExpr(Context);
    if (!Known)
      return;
    const bool IsLeast =
        Known->isSigned() ? Known->isMinSignedValue() : Known->isZero();
    const bool IsMost =
        Known->isSigned() ? Known->isMaxSignedValue() : Known->isMaxValue();
    if (IsUpper ? IsLeast || (IsMost && !IsStrict)
                : IsMost || (IsLeast && !IsStrict)) {
      Draft.allow("clippy::absurd_extreme_comparisons");
      if (IsStrict || (IsUpper ? IsMost : IsLeast))
        Draft.allow("unused_comparisons");
    }
  }

  std::optional<PlainAssignment> assignmentIn(const Stmt *Node) const {
    if (const auto *Block = dyn_cast_or_null<CompoundStmt>(Node))
      Node = Block->size() == 1 ? Block->body_front() : nullptr;
    const auto *Value = dyn_cast_or_null<Expr>(Node);
    return Value ? asPlainAssignment(unwrapped(*Value), Unit) : std::nullopt;
  }

  /// What `if (x < low) x = low;` limits.
  const Expr *limited(const Stmt *Node) const {
    const auto *If = dyn_cast_or_null<IfStmt>(Node);
    const auto Set = If ? assignmentIn(If->getThen()) : std::nullopt;
    return Set && areAlike(bounded(If->getCond()), Set->Target) &&
                   isConstant(Set->Source)
               ? Set->Target
               : nullptr;
  }

  void neighbours(llvm::ArrayRef<Stmt *> From) {
    if (areAlike(limited(From[0]), limited(From[1])))
      Draft.allow("clippy::manual_clamp");
    const auto Second = assignmentIn(From[1]);
    if (!Second)
      return;
    const auto *Group = dyn_cast<DeclStmt>(From[0]);
    const auto *Variable =
        Group ? dyn_cast<VarDecl>(*std::prev(Group->decl_end())) : nullptr;
    const auto *Member = dyn_cast<MemberExpr>(Second->Target);
    if (Variable && Member && variableIn(Member->getBase()) == Variable &&
        !Member->isArrow() && hasIdleStart(*Variable, Unit) &&
        Unit.isOwn(*Member->getMemberDecl()))
      Draft.allow("clippy::field_reassign_with_default");
    const auto First = assignmentIn(From[0]);
    const auto Third = From.size() > 2 ? assignmentIn(From[2]) : std::nullopt;
    const Expr *Saved = Variable ? Variable->getInit()
                        : First  ? First->Source
                                 : nullptr;
    if (const auto *Copy = dyn_cast_or_null<CXXConstructExpr>(Saved))
      Saved = Copy->getNumArgs() == 1 ? Copy->getArg(0) : nullptr;
    if (Third && areAlike(Saved, Second->Target) &&
        areAlike(Second->Source, Third->Target))
      Draft.allow("clippy::manual_swap");
  }

  void branch(const IfStmt &Node) {
    if (!Node.getElse() || chosenBranch(Node, Context))
      return;
    const auto *Next = dyn_cast<IfStmt>(Node.getElse());
    if (areAlike(limited(&Node), limited(Next)))
      Draft.allow("clippy::manual_clamp");
    if (areAlike(Node.getThen(), Next ? Next->getThen() : Node.getElse()))
      Draft.allow("clippy::if_same_then_else");
  }

  static const Stmt *firstIn(const Stmt *Node) {
    const auto *Block = dyn_cast<CompoundStmt>(Node);
    return Block ? Block->body_front() : Node;
  }

  void cases(const SwitchStmt &Node) {
    const std::vector<Section> All = sectionsOf(Node);
    if (llvm::count_if(llvm::drop_begin(All),
                       std::not_fn(&Section::isDefault)) == 1)
      Draft.allow("clippy::single_match");
    for (const Section &Part : llvm::drop_begin(All))
      if (const auto *If = dyn_cast_or_null<IfStmt>(firstIn(Part.Body.front()));
          If && Part.Body.size() <= 2)
        Draft.allow("clippy::collapsible_match");
  }

  void choice(const ConditionalOperator &Node) {
    if (areAlike(Node.getTrueExpr(), Node.getFalseExpr()))
      Draft.allow("clippy::if_same_then_else");
    const auto *Inner = dyn_cast<ConditionalOperator>(
        Node.getFalseExpr()->IgnoreParenImpCasts());
    if (Inner && areAlike(bounded(Node.getCond()), Inner->getFalseExpr()) &&
        areAlike(bounded(Inner->getCond()), Inner->getFalseExpr()))
      Draft.allow("clippy::manual_clamp");
  }

  const Translation &Unit;
  ASTContext &Context;
  ItemDraft &Draft;
};

/// Whether clippy takes the digits for a rough form of one of Rust's constants.
bool isNearConstant(llvm::StringRef Digits) {
  using namespace std::numbers;
  double Value = 0;
  if (Digits.size() < strlen("3.14") || Digits.getAsDouble(Value))
    return false;
  const double LastPlace =
      std::max(std::pow(10.0, 2.0 - static_cast<double>(Digits.size())), 1e-15);
  return llvm::any_of(
      std::array{e,      inv_pi, 1 / sqrt2,  2 * inv_pi, 2 * inv_sqrtpi,
                 pi / 2, pi / 3, pi / 4,     pi / 6,     pi / 8,
                 ln2,    ln10,   ln10 / ln2, log2e,      ln2 / ln10,
                 log10e, pi,     sqrt2,      2 * pi,     egamma,
                 phi},
      [&](double Known) {
        return std::abs(Known - Value) < LastPlace &&
               (Digits.size() > strlen("3.14") || Known >= pi);
      });
}

} // namespace

void allowSourceLints(const Stmt &Code, const Translation &Unit,
                      ItemDraft &Draft) {
  LintFinder Finder(Unit, Draft);
  forEachNode(&Code, [&](const Stmt &Node) { Finder.visit(Node); });
}

void allowTextLints(llvm::StringRef Text, ItemDraft &Draft) {
  for (llvm::StringRef Line : llvm::split(Text, '\n')) {
    Line = Line.split("//").first;
    if (Line.contains("*&raw "))
      Draft.allow("clippy::deref_addrof");
    if ((Line.contains("8 * size_of::<") || Line.contains(">() * 8")) &&
        (Line.contains("size_of::<i") || Line.contains("size_of::<u")))
      Draft.allow("clippy::manual_bits");
    if (Line.contains(".max(") && Line.contains(".min(") &&
        llvm::any_of(std::array{").max(", ").min("}, [&](const char *Second) {
          return Line.split(Second).second.find_first_of("-0123456789") == 0;
        }))
      Draft.allow("clippy::manual_clamp");
    if (Line.contains("\\x00\".as_ptr()"))
      Draft.allow("clippy::manual_c_str_literals");
    if (Line.contains("|| ") && Line.contains("())") &&
        Line.split("|| ").first.ends_with(", "))
      Draft.allow("clippy::redundant_closure");
    if (Line.contains(".unwrap()(") && Text.contains(".is_some()"))
      Draft.allow("clippy::unnecessary_unwrap");
    if (llvm::any_of(std::array{"== 0", "!= 0", "> 0", "< 1 ", ">= 1 "},
                     [&](const char *Test) {
                       return Line.contains(std::string(".len() ") + Test);
                     }))
      Draft.allow("clippy::len_zero");
    if (Line.contains("Vec<") && Line.contains(">::new()") &&
        Text.substr(Line.end() - Text.begin() + 1)
            .split('\n')
            .first.contains(".push("))
      Draft.allow("clippy::vec_init_then_push");
    if (Line.split(" => ").first.count(" | ") > 1 && Line.contains(" => ") &&
        llvm::isDigit(Line.front()))
      Draft.allow("clippy::manual_range_patterns");
    if (Line.contains("strlen(c\""))
      Draft.allow("clippy::strlen_on_c_strings");
    if (Line.contains("usize as *"))
      Draft.allow("clippy::manual_dangling_ptr");
    if (Line.split("unsafe fn(").second.count(',') > 2 &&
        !Line.starts_with("pub type"))
      Draft.allow("clippy::type_complexity");
    for (size_t Dot = 1; (Dot = Line.find('.', Dot)) < Line.size(); ++Dot) {
      const size_t Length =
          Line.substr(Dot + 1).take_while(llvm::isDigit).size();
      if (llvm::isDigit(Line[Dot - 1]) &&
          (Dot == 1 || !llvm::isAlnum(Line[Dot - 2])) &&
          isNearConstant(Line.substr(Dot - 1, Length + 2)))
        Draft.allow("clippy::approx_constant");
    }
  }
}

} // namespace decuda::rust

// The loops that become Rust's `for`.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Edit/Origins.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// What "i += x" or "i = i + x" adds to the counter.
const Expr *addendOf(const Expr *Step, const VarDecl &Counter) {
  const auto *Sum = dyn_cast_or_null<BinaryOperator>(Step);
  if (!Sum || Sum->containsErrors() || variableIn(Sum->getLHS()) != &Counter)
    return nullptr;
  if (Sum->getOpcode() == BO_Assign)
    Sum = dyn_cast<BinaryOperator>(Sum->getRHS()->IgnoreParenImpCasts());
  const bool Adds = Sum &&
                    Sum->getOpcode() == (Sum == Step ? BO_AddAssign : BO_Add) &&
                    variableIn(Sum->getLHS()) == &Counter &&
                    Sum->getRHS()->getType()->isIntegerType();
  return Adds ? Sum->getRHS() : nullptr;
}

/// By how much the expression changes the counter, if that is a constant.
std::optional<int64_t> strideOf(const Expr *Step, const VarDecl &Counter) {
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Step);
      Unary && isUpdate(*Unary) && variableIn(Unary->getSubExpr()) == &Counter)
    return Unary->isIncrementOp() ? 1 : -1;
  const Expr *Addend = addendOf(Step, Counter);
  const auto Known =
      Addend ? Addend->getIntegerConstantExpr(Counter.getASTContext())
             : std::nullopt;
  return Known && Known->isStrictlyPositive() ? Known->tryExtValue()
                                              : std::nullopt;
}

/// Whether it can be worked out even for a loop that never runs.
bool cannotFail(const Expr &Node, const ASTContext &Context) {
  return !contains<BinaryOperator>(&Node, [&](const BinaryOperator &Part) {
    return (Part.getOpcode() == BO_Div || Part.getOpcode() == BO_Rem) &&
           !Part.getRHS()->isEvaluatable(Context);
  });
}

const VarDecl &onlyVariable(const DeclStmt *Declared) {
  return *cast<VarDecl>(Declared->getSingleDecl());
}

} // namespace

bool StatementWriter::isInvariant(const Expr &Node,
                                  const LocalUses &InLoop) const {
  return !contains<Expr>(&Node, [&](const Expr &Part) {
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Part)) {
      const VarDecl *Variable = variableIn(Named);
      if (!Variable)
        return false;
      const QualType Type = Variable->getType();
      return Type->isReferenceType() || Type.isVolatileQualified() ||
             (!Type.isConstQualified() &&
              (!locals().Locals.contains(Variable) ||
               !Variable->hasLocalStorage() ||
               locals().Uses.Escaped.contains(Variable) ||
               InLoop.mayChange(Variable)));
    }
    if (const auto *Member = dyn_cast<MemberExpr>(&Part))
      return Member->isArrow() ||
             Member->getMemberDecl()->getType()->isReferenceType();
    if (const auto *Unary = dyn_cast<UnaryOperator>(&Part);
        Unary && Unary->getOpcode() == UO_Deref)
      return true;
    return isUpdate(Part) || isa<CallExpr, ArraySubscriptExpr, StmtExpr>(Part);
  });
}

std::pair<const VarDecl *, const Expr *>
StatementWriter::counterOf(const ForStmt &Node) const {
  if (const auto *Start = dyn_cast_or_null<Expr>(Node.getInit()))
    if (const auto Sides = asPlainAssignment(*Start, Unit);
        Sides && locals().Late.Counters.contains(variableIn(Sides->Target)))
      return {variableIn(Sides->Target), Sides->Source};
  const auto *Declared = dyn_cast_or_null<DeclStmt>(Node.getInit());
  const auto *Counter = Declared && Declared->isSingleDecl()
                            ? dyn_cast<VarDecl>(Declared->getSingleDecl())
                            : nullptr;
  return {Counter, Counter ? Counter->getInit() : nullptr};
}

/// The index is checked only as the loop gets to it, unlike a slice's bounds.
void StatementWriter::allowIndexLoop(const Stmt &Body, const VarDecl &Counter) {
  const auto Indexes = [&](const Expr &Part) {
    const auto *Element = dyn_cast<ArraySubscriptExpr>(&Part);
    const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Part);
    if (Call && Call->getOperator() == OO_Subscript && Call->getNumArgs() == 2)
      return mentions(Call->getArg(1), &Counter);
    return Element && mentions(Element->getIdx(), &Counter) &&
           Element->getBase()->IgnoreImpCasts()->getType()->isArrayType();
  };
  if (numberType(Counter.getType(), Context) == "usize" &&
      contains<Expr>(&Body, Indexes))
    Draft.allow("clippy::needless_range_loop");
}

std::optional<std::string> StatementWriter::countingLoop(const ForStmt &Node) {
  const auto [Counter, Start] = counterOf(Node);
  const auto *Test = dyn_cast_or_null<BinaryOperator>(
      Node.getCond() ? Node.getCond()->IgnoreParens() : nullptr);
  if (!Start || !Test || !Counter->hasLocalStorage() ||
      variableIn(Test->getLHS()) != Counter)
    return std::nullopt;
  const QualType Type = Counter->getType();
  const Expr &Bound = *Test->getRHS();
  const Expr *Step = Node.getInc() ? Node.getInc()->IgnoreParens() : nullptr;
  const int64_t Stride = strideOf(Step, *Counter).value_or(0);
  const BinaryOperatorKind Operator = Test->getOpcode();
  const Expr *Addend = Operator == BO_LT ? addendOf(Step, *Counter) : nullptr;
  const bool IsUp =
      Addend || (Stride > 0 && (Operator == BO_LT || Operator == BO_LE));
  const bool IsDown =
      Stride == -1 && Operator == BO_GE && Type->isSignedIntegerType();
  if ((!IsUp && !IsDown) || !Type->isIntegerType() ||
      Type.isVolatileQualified() || !types().isSameType(Type, Bound.getType()))
    return std::nullopt;
  const Stmt &Body = *Node.getBody();
  const LocalUses InLoop(&Body);
  if (InLoop.mayChange(Counter) || mentions(&Bound, Counter) ||
      !isInvariant(Bound, InLoop) || (IsDown && changesState(*Start)))
    return std::nullopt;
  if (Addend && Stride == 0 &&
      (mentions(Addend, Counter) || !isInvariant(*Addend, InLoop) ||
       !cannotFail(*Addend, Context) || Type->isEnumeralType() ||
       Context.getTypeSize(Type) > 64))
    return std::nullopt;

  Code Low = Draft.guarded([&] { return expressions().value(*Start); });
  Code High = expressions().value(Bound);
  if (IsDown)
    std::swap(Low, High);
  // Rust calls no method on an integer whose type it has yet to find out.
  const bool NeedsType =
      Low.Inferred && High.Inferred &&
      (numberType(Type, Context) != "i32" ||
       contains<Expr>(&Body, [&](const Expr &Part) {
         const auto *Binary = dyn_cast<BinaryOperator>(&Part);
         return (isa<CallExpr>(Part) || (Binary && Binary->isShiftOp())) &&
                mentions(&Part, Counter);
       }));
  Code Range(Low.plain().at(Level::Or) + (Operator == BO_LT ? ".." : "..=") +
                 (NeedsType ? High.Exact : High.plain()).at(Level::Or),
             Level::Block);
  if (const auto First = Start->getIntegerConstantExpr(Context),
      Last = Bound.getIntegerConstantExpr(Context);
      First && Last &&
      llvm::APSInt::compareValues(IsDown ? *Last : *First,
                                  IsDown ? *First : *Last) >=
          (Operator == BO_LT ? 0 : 1))
    Draft.allow("clippy::reversed_empty_ranges");
  if (const auto *Block = dyn_cast<CompoundStmt>(&Body))
    for (const Stmt *Next : Block->body())
      if (const auto *Other = dyn_cast<Expr>(Next);
          Other && isUpdate(*Other) &&
          Other->getType()->isSignedIntegerType() &&
          variableIn(cast<Expr>(*Other->child_begin())) &&
          strideOf(Other, *variableIn(cast<Expr>(*Other->child_begin()))) == 1)
        Draft.allow("clippy::explicit_counter_loop");
  if (Stride == 0)
    Range = {library("decuda::steps(") + Range.text() + ", " +
             expressions()
                 .convertNumber(expressions().value(*Addend), Addend->getType(),
                                Type)
                 .plain()
                 .Text +
             ")"};
  else if (Stride == 1)
    allowIndexLoop(Body, *Counter);
  else
    Range = IsDown ? method(Range, "rev")
                   : method(Range, "step_by", std::to_string(Stride));
  locals().declare(*Counter, LocalWriter::Local::Value);
  return loop("for " + locals().binding(*Counter) + " in " + Range.text(), Body,
              nullptr);
}

std::string StatementWriter::parallelLoop(const ParallelLoop &Parts) {
  const VarDecl &Counter = onlyVariable(cast<DeclStmt>(Parts.Loop->getInit()));
  const auto &Test = *cast<BinaryOperator>(Parts.Loop->getCond());
  const Code Low = expressions().value(*Counter.getInit());
  const Code High =
      expressions().convertNumber(expressions().value(*Test.getRHS()),
                                  Test.getRHS()->getType(), Counter.getType());
  const Phrase End = High.Inferred && Low.Inferred ? High.Exact : High.plain();
  const Text Rounds =
      Low.plain().at(Level::Or) + ".." +
      (Test.getOpcode() == BO_LE ? infix(End, "+", {"1"}) : End).at(Level::Or);
  std::vector<Text> Results;
  const auto Whole = [&] {
    return Results.size() == 1 ? Results[0] : tupleOf(Results);
  };
  const Text Closure = scoped([&] {
    const Text Part = locals().temporary("part");
    Text Lines = sequence(Parts.Privates);
    allowIndexLoop(*Parts.Loop->getBody(), Counter);
    locals().declare(Counter, LocalWriter::Local::Value);
    Lines += loop("for " + locals().binding(Counter) + " in " + Part,
                  *Parts.Loop->getBody(), nullptr);
    for (const VarDecl *Partial : Parts.Partials)
      Results.push_back(locals().variable(*Partial).text());
    return "|" + Part + "| " +
           braced(Results.empty() ? Lines : Lines + Whole() + "\n");
  });
  Draft.Result.IsUnsafe = true;
  const Text Call =
      library("decuda::openmp::parallel_for(") + Rounds + ", " + Closure + ")";
  if (Results.empty())
    return Call + ";\n";
  return scoped([&] {
    const Text Name = locals().temporary("parts");
    return "let " + Name + " = " + Call + ";\nfor " + Whole() + " in " + Name +
           " " + braced(sequence(Parts.Merges)) + "\n";
  });
}

std::string StatementWriter::rangeLoop(const CXXForRangeStmt &Node) {
  if (!Node.getBeginStmt())
    return Draft.failAsUnparsed("a loop").text();
  const VarDecl &Range = onlyVariable(Node.getRangeStmt());
  const VarDecl &Element = *Node.getLoopVariable();
  const Expr &Source = *Range.getInit();
  Text Setup = Node.getInit() ? statement(*Node.getInit()) : "";
  if (const auto *List =
          dyn_cast<CXXStdInitializerListExpr>(Source.IgnoreImplicit())) {
    const QualType Type =
        Context.getAsArrayType(List->getSubExpr()->getType())->getElementType();
    const Text Values = expressions().value(*List).text();
    if (types().isSameType(Type, Element.getType().getNonReferenceType()) &&
        !isa<DecompositionDecl>(Element)) {
      locals().declare(Element, LocalWriter::Local::Value);
      Setup += loop("for " + locals().binding(Element) + " in " + Values,
                    *Node.getBody(), nullptr);
    } else {
      const Text Name = locals().temporary("element");
      Code Position("&raw const " + Name, Level::Unary);
      Position.IsLoaded = true;
      locals().Aliases[&onlyVariable(Node.getBeginStmt())] =
          std::move(Position);
      Setup += loop("for " + Name + " in " + Values, *Node.getBody(), nullptr,
                    [&] { return locals().declaration(Element); });
    }
  } else {
    if (isa<DeclRefExpr, MemberExpr>(unwrapped(Source)) &&
        !changesState(Source)) {
      Code Place = expressions().expression(Source);
      locals().Aliases[&Range] = std::move(Place);
    } else {
      Setup += locals().declaration(Range);
    }
    Setup += iteratorLoop(Node);
  }
  return afterOriginMark(Setup).starts_with("let ") ? braced(Setup) + "\n"
                                                    : Setup;
}

std::string StatementWriter::iteratorLoop(const CXXForRangeStmt &Node) {
  const VarDecl &Begin = onlyVariable(Node.getBeginStmt());
  const VarDecl &End = onlyVariable(Node.getEndStmt());
  const VarDecl &Element = *Node.getLoopVariable();
  const auto Declare = [&] { return locals().declaration(Element); };
  if (!types().type(Begin.getType().getCanonicalType()).starts_with('*')) {
    Text Setup = locals().declaration(Begin);
    Setup += locals().declaration(End);
    return Setup + loop(
                       "while " + expressions().truth(*Node.getCond()).text(),
                       *Node.getBody(),
                       [&] { return expressions().effects(*Node.getInc()); },
                       Declare);
  }
  const Text Elements =
      Draft
          .guarded([&] {
            const Text First = expressions().value(*Begin.getInit()).text();
            return Code(library("decuda::object::elements(") + First + ", " +
                        expressions().value(*End.getInit()).text() + ")");
          })
          .text();
  const Expr &Item = unwrapped(*Element.getInit());
  if (Element.getType()->isReferenceType() &&
      !isa<DecompositionDecl>(Element) &&
      isa<UnaryOperator, CXXOperatorCallExpr>(Item) && Item.isGLValue()) {
    locals().declare(Element, LocalWriter::Local::Pointer);
    return loop("for " + locals().binding(Element) + " in " + Elements,
                *Node.getBody(), nullptr);
  }
  const Text Name = locals().temporary("element");
  Code Position(Name);
  Position.IsLoaded = true;
  locals().Aliases[&Begin] = std::move(Position);
  return loop("for " + Name + " in " + Elements, *Node.getBody(), nullptr,
              Declare);
}

} // namespace decuda::rust

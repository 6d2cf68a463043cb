// Sends each expression to its construct, for its value or for its effects.

#include "Writers.h"

#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

Code ExpressionWriter::expression(const Expr &Node) {
  if (const auto Known = Settled.find(&Node); Known != Settled.end())
    return Known->second;
  // A default argument may be written in a system header.
  const llvm::SaveAndRestore At(Draft.Here, Unit.siteOf(Node.getExprLoc())
                                                ? Node.getExprLoc()
                                                : Draft.Here);
  if (Node.containsErrors())
    return Draft.failAsUnparsed("code");
  if (std::optional<Code> Named = constants().macroConstant(Node))
    return std::move(*Named);
  if (std::optional<Code> Call =
          macros().expression(Node, false, [&] { return expression(Node); }))
    return std::move(*Call);
  if (const Expr *Target = Assigned.lookup(&Node))
    return Node.isGLValue() ? expression(*Target) : value(*Target);
  const Expr &Inner = unwrapped(Node);
  return &Inner == &Node ? dispatch(Node) : expression(Inner);
}

Code ExpressionWriter::dispatch(const Expr &Node) {
  if (isUpdate(Node))
    return places().updated(Node, !Node.isGLValue());
  if (const auto *Cast = dyn_cast<CastExpr>(&Node))
    return conversion(*Cast);
  if (const auto *Call = dyn_cast<CallExpr>(&Node))
    return calls().call(*Call);
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
    return objects().construct(*Made, Made->getType());
  switch (Node.getStmtClass()) {
  case Stmt::IntegerLiteralClass:
  case Stmt::FloatingLiteralClass:
  case Stmt::CharacterLiteralClass:
  case Stmt::CXXBoolLiteralExprClass:
    return constants().literal(Node);
  case Stmt::StringLiteralClass:
    return constants().string(cast<StringLiteral>(Node));
  case Stmt::PredefinedExprClass:
    return constants().string(*cast<PredefinedExpr>(Node).getFunctionName());
  case Stmt::CXXNullPtrLiteralExprClass:
  case Stmt::CXXScalarValueInitExprClass:
  case Stmt::GNUNullExprClass:
  case Stmt::ImplicitValueInitExprClass:
    return Node.getType()->isVoidType() ? Code("()")
                                        : constants().zero(Node.getType());
  case Stmt::DeclRefExprClass:
    return name(cast<DeclRefExpr>(Node));
  case Stmt::CXXThisExprClass:
    return places().address(
        declarations().thisObject(),
        Node.getType()->getPointeeType().isConstQualified());
  case Stmt::ArraySubscriptExprClass:
    return places().element(cast<ArraySubscriptExpr>(Node));
  case Stmt::MemberExprClass:
    return places().member(cast<MemberExpr>(Node));
  case Stmt::UnaryOperatorClass:
    return unary(cast<UnaryOperator>(Node));
  case Stmt::BinaryOperatorClass:
    return binary(cast<BinaryOperator>(Node));
  case Stmt::ConditionalOperatorClass:
    return conditional(cast<ConditionalOperator>(Node), !Node.isGLValue());
  case Stmt::UnaryExprOrTypeTraitExprClass:
    return sizeOf(cast<UnaryExprOrTypeTraitExpr>(Node));
  case Stmt::MaterializeTemporaryExprClass: {
    const Expr &Made = *cast<MaterializeTemporaryExpr>(Node).getSubExpr();
    // The proxy of a std::vector<bool> stands for the element itself.
    if (isStandard(Node.getType(), "_Bit_reference"))
      return expression(Made);
    Code Value = value(Made);
    // Braces make a copy, which may then be changed.
    return Value.IsLoaded && !Node.getType().isConstQualified() &&
                   Node.getType()->isRecordType()
               ? Code("{ " + Value.text() + " }", Level::Block)
               : Value;
  }
  case Stmt::CompoundLiteralExprClass:
    return value(*cast<CompoundLiteralExpr>(Node).getInitializer());
  case Stmt::CXXStdInitializerListExprClass:
    return value(*cast<CXXStdInitializerListExpr>(Node).getSubExpr());
  case Stmt::InitListExprClass:
    return objects().list(cast<InitListExpr>(Node));
  case Stmt::CXXParenListInitExprClass: {
    const auto &List = cast<CXXParenListInitExpr>(Node);
    return objects().aggregate(List.getType(), List.getInitExprs(),
                               List.getArrayFiller(),
                               List.getInitializedFieldInUnion());
  }
  case Stmt::ArrayInitLoopExprClass:
    return objects().arrayCopy(cast<ArrayInitLoopExpr>(Node));
  case Stmt::ArrayInitIndexExprClass:
    return {objects().ArrayIndex};
  case Stmt::LambdaExprClass:
    return objects().closure(cast<LambdaExpr>(Node));
  case Stmt::CXXNewExprClass:
    return objects().allocation(cast<CXXNewExpr>(Node));
  case Stmt::CXXDeleteExprClass:
    return objects().deallocation(cast<CXXDeleteExpr>(Node));
  case Stmt::CXXThrowExprClass:
    return statements().throwExpression(cast<CXXThrowExpr>(Node));
  case Stmt::VAArgExprClass:
    Draft.Result.IsUnsafe = Draft.NeedsRunTime = true;
    return {library("decuda::variadic::next::<") +
            types().type(Node.getType()) + ">(" +
            value(*cast<VAArgExpr>(Node).getSubExpr()).text() + ")"};
  case Stmt::CXXTypeidExprClass:
    return typeInfo(cast<CXXTypeidExpr>(Node));
  case Stmt::StmtExprClass:
    return statementExpression(cast<StmtExpr>(Node));
  default:
    const std::optional<Code> Known = constants().folded(Node);
    return Known ? *Known : Draft.fail("this kind of expression");
  }
}

Code ExpressionWriter::value(const Expr &Node) {
  const Expr &Inner = unwrapped(Node);
  if (!Node.isGLValue() || Settled.contains(&Node) ||
      Settled.contains(&Inner) || Assigned.contains(&Inner))
    return places().load(expression(Node), Node.getType());
  // A place is more use than a value, but a choice has none to give.
  if (isa<ConditionalOperator, BinaryOperator>(Inner) || isUpdate(Inner))
    if (std::optional<Code> Call =
            macros().expression(Node, true, [&] { return value(Node); }))
      return std::move(*Call);
  if (isUpdate(Inner))
    return places().updated(Inner, true);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Inner))
    return conditional(*Choice, true);
  if (const auto *Comma = dyn_cast<BinaryOperator>(&Inner);
      Comma && Comma->isCommaOp()) {
    const Text First = effects(*Comma->getLHS());
    return after(First, value(*Comma->getRHS()));
  }
  if (const auto *Made = dyn_cast<MaterializeTemporaryExpr>(&Inner))
    return value(*Made->getSubExpr());
  return places().load(expression(Node), Node.getType());
}

/// Whether it calls one of CUDA's functions of numbers. Many become methods of
/// Rust's numbers, whose result must be used.
static bool isNumeric(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  return Callee && Callee->hasAttr<CUDADeviceAttr>() && !Callee->hasBody() &&
         Call.getNumArgs() > 0 && !Call.getType()->isEnumeralType() &&
         llvm::all_of(Call.arguments(), [](const Expr *Argument) {
           return Argument->getType()->isArithmeticType();
         });
}

std::string ExpressionWriter::effects(const Expr &Whole) {
  const Expr &Node = unwrapped(Whole);
  if (Node.containsErrors())
    return Draft.failAsUnparsed("code").text();
  if (!Node.HasSideEffects(Context))
    return "";
  if (macros().IsInside && Settled.contains(&Node))
    return (isa<CallExpr>(Node) && Node.isPRValue() ? "" : "_ = ") +
           Settled.at(&Node).text() + ";\n";
  if (const Expr *Inner = chainedAssignment(Node, Unit);
      Inner && !Assigned.contains(Inner) && !Settled.contains(Inner)) {
    Text Steps = effects(*Inner);
    Assigned[Inner] = asPlainAssignment(*Inner, Unit)->Target;
    Steps += effects(Node);
    Assigned.erase(Inner);
    return Steps;
  }
  if (const auto *Comma = dyn_cast<BinaryOperator>(&Node);
      Comma && Comma->isCommaOp()) {
    const Text First = effects(*Comma->getLHS());
    return First + effects(*Comma->getRHS());
  }
  if (std::optional<Text> First = locals().firstAssignment(Node))
    return std::move(*First);
  return Draft.guardedLines([&] { return ownEffects(Node); });
}

std::string ExpressionWriter::ownEffects(const Expr &Node) {
  if (isUpdate(Node))
    return places().update(Node, false).Steps;
  if (const auto *Cast = dyn_cast<CastExpr>(&Node);
      Cast && Cast->getCastKind() != CK_LValueToRValue)
    return effects(*Cast->getSubExpr());
  if (const auto *Group = dyn_cast<StmtExpr>(&Node))
    return statements().statement(*Group->getSubStmt());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node)) {
    if (!Choice->getTrueExpr()->HasSideEffects(Context))
      if (auto Check = statements().assertion(*Choice->getCond(),
                                              Choice->getFalseExpr()))
        return std::move(*Check);
    const Text Then =
        statements().scoped([&] { return effects(*Choice->getTrueExpr()); });
    const Text Else =
        statements().scoped([&] { return effects(*Choice->getFalseExpr()); });
    return "if " + truth(*Choice->getCond(), Then.empty()).text() + " " +
           braced(Then.empty() ? Else : Then) +
           (Then.empty() || Else.empty() ? "" : " else " + braced(Else)) + "\n";
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node)) {
    const Expr &Left = *Binary->getLHS();
    if (Binary->isLogicalOp())
      return "if " + truth(Left, Binary->getOpcode() == BO_LOr).text() + " " +
             braced(statements().scoped(
                 [&] { return effects(*Binary->getRHS()); })) +
             "\n";
  }
  const llvm::SaveAndRestore Unused(Discarding, &Node);
  const Code Done = expression(Node);
  if (Done.text() == "()")
    return "";
  if (!Done.Discarded.empty() || Done.text().empty())
    return Done.Discarded;
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const bool IsCall = Done.Exact.Binds == Level::Postfix && !Done.IsPlace &&
                      Call && Done.text().ends_with(")") &&
                      !Node.isEvaluatable(Context) && !isNumeric(*Call);
  return (IsCall || Node.getType()->isVoidType() ? "" : "_ = ") + Done.text() +
         ";\n";
}

Code ExpressionWriter::statementExpression(const StmtExpr &Node) {
  const CompoundStmt &Body = *Node.getSubStmt();
  const auto *Last = dyn_cast_or_null<Expr>(Body.body_back());
  Draft.NeedsRunTime = true;
  if (!Last || Node.getType()->isVoidType())
    return {statements().block(Body), Level::Block};
  return {braced(statements().scoped([&] {
            const Text Steps =
                statements().sequence({Body.body_begin(), Body.body_end() - 1});
            return Steps + value(*Last).text() + "\n";
          })),
          Level::Block};
}

Code ExpressionWriter::name(const DeclRefExpr &Node) {
  const ValueDecl &Entity = *Node.getDecl();
  if (const auto Known = locals().Aliases.find(&Entity);
      Known != locals().Aliases.end()) {
    Draft.MayBeUnsafe |= !Known->second.Root && Known->second.IsPlace;
    return Known->second;
  }
  if (const auto *Callee = dyn_cast<FunctionDecl>(&Entity))
    return calls().functionPointer(*Callee);
  if (const auto *Part = dyn_cast<BindingDecl>(&Entity))
    return expression(*Part->getBinding());
  const auto *Variable = dyn_cast<VarDecl>(&Entity);
  if (Variable && (Variable->hasLocalStorage() || Unit.isOwn(Entity)))
    return locals().variable(*Variable);
  if (!isa<EnumConstantDecl>(Entity) || !Unit.isOwn(Entity))
    return libraries().libraryValue(Entity, Node);
  return convertNumber(constants().enumerator(cast<EnumConstantDecl>(Entity)),
                       Entity.getType(), Node.getType());
}

Code ExpressionWriter::conditional(const ConditionalOperator &Node,
                                   bool AsValue) {
  if (Node.getType()->isVoidType())
    return {braced(effects(Node)), Level::Block};
  const bool IsConst = isConst(Node.getType(), Context);
  AsValue |= Node.getType()->isFunctionType();
  const auto Arm = [&](const Expr &Side) {
    return AsValue || isa<CXXThrowExpr>(unwrapped(Side))
               ? value(Side)
               : places().address(Side, IsConst);
  };
  const Code Condition = truth(*Node.getCond());
  const Code Then = Arm(*Node.getTrueExpr());
  const Code Else = Arm(*Node.getFalseExpr());
  // Two of CUDA's functions may have become one.
  const bool IsIdle =
      Then.text() == Else.text() && constantTruth(Node.getCond(), Context);
  const Code Chosen = IsIdle ? Then : choice(Condition, Then, Else);
  return AsValue ? Chosen : places().dereference(Chosen, Node.getType());
}

Code ExpressionWriter::sizeOf(const UnaryExprOrTypeTraitExpr &Node) {
  const QualType Type = Node.getTypeOfArgument().getNonReferenceType();
  // Rust's own size is the one that its pointers step by.
  if (Text Spelled;
      Node.getKind() == UETT_SizeOf && !Type->isVoidType() &&
      !(Type->isRecordType() && Type->getAsRecordDecl()->field_empty() &&
        Unit.isOwn(*Type->getAsRecordDecl())) &&
      Draft.succeeds([&] { Spelled = types().type(Type); }))
    return {"size_of::<" + Spelled + ">()"};
  const std::optional<Code> Known = constants().folded(Node);
  return Known ? *Known
               : Draft.fail("the size of an array with a variable length");
}

Code ExpressionWriter::typeInfo(const CXXTypeidExpr &Node) {
  if (Node.isPotentiallyEvaluated() && !Node.isMostDerived(Context))
    return calls().classOf(*Node.getExprOperand());
  return {library("decuda::object::TypeInfo(") +
          calls().typeName(Node.isTypeOperand()
                               ? Node.getTypeOperand(Context)
                               : Node.getExprOperand()->getType()) +
          ")"};
}

} // namespace decuda::rust

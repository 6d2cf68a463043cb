// Calls destructors wherever C++ does so unseen: at the end of a scope, before
// a jump out of it, and after a full expression. A function destroys its own
// parameters, since the caller's copy of one may be out of date.

#include "FunctionWriter.h"

#include "llvm/Support/SaveAndRestore.h"

namespace decuda::opencl {
using namespace clang;

std::string FunctionWriter::destruction(QualType Type,
                                        const std::string &Address,
                                        const Slots &Pointer) {
  const CXXDestructorDecl *Destructor = activeDestructor(Type);
  const FunctionDecl *Definition = Whole.definitionOf(Destructor);
  if (Destructor && !Definition)
    Whole.refuse("run '" + Destructor->getNameAsString() +
                     "', which no migrated file defines",
                 "Migrate its file too");
  if (!Definition)
    return "";
  Lowered &Target = Whole.lower(*Definition, spaces(Pointer), false);
  const ConstantArrayType *Array = Context.getAsConstantArrayType(Type);
  if (!Array)
    return callText(Target, {Address}) + "; ";
  const std::string Index = freshName("index");
  const std::string First =
      "(" + Spelled.name(Destructor->getThisType(), spaces(Pointer)) + ")" +
      Address;
  return "for (int " + Index + " = " +
         std::to_string(Context.getConstantArrayElementCount(Array)) + "; " +
         Index + "-- > 0;) " + callText(Target, {First + " + " + Index}) + "; ";
}

void FunctionWriter::enterFunctionScope() {
  Scopes.push_back({Function.getBody()});
  if (!Function.hasAttr<CUDAGlobalAttr>())
    for (const ParmVarDecl *Parameter : Function.parameters())
      noteDestructor(*Parameter, 0);
  const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Function);
  if (!Destructor || Destructor->getParent()->isUnion())
    return;
  const CXXRecordDecl &Class = *Destructor->getParent();
  if (Class.isDynamicClass() && !Destructor->hasTrivialBody())
    Prologue.push_back(Self + "->" + Spelled.classNumberPath(Class) + " = " +
                       Whole.numberFor(Class) + ";");
  for (const Part &Member : Whole.Layout.partsOf(Class)) {
    if (!activeDestructor(Member.Type))
      continue;
    const Slots Pointer = Solved.partPointer(Member);
    const std::string Name = Spelled.memberName(Class, Member);
    // A base that takes no room can be anywhere.
    const std::string Address =
        Name.empty() ? "(" +
                           Spelled.name(Context.getPointerType(Member.Type),
                                        spaces(Pointer)) +
                           ")" + Self
                     : "&" + Self + "->" + Name;
    Scopes.back().Objects.emplace_back(
        nullptr, destruction(Member.Type, Address, Pointer));
  }
}

void FunctionWriter::noteDestructor(const VarDecl &Variable, size_t Depth) {
  if (storageOf(Variable) != Storage::Function ||
      !activeDestructor(Variable.getType()))
    return;
  Destroyed.insert(&Variable);
  std::string Steps = destruction(Variable.getType(), "&" + localName(Variable),
                                  Solved.variablePointer(Variable));
  Scopes[Depth].Objects.emplace_back(&Variable, std::move(Steps));
}

/// A variable that is declared anywhere but in a block is refused later.
void FunctionWriter::noteDestructors(const DeclStmt &List) {
  const size_t Around = Scopes.size() - 2;
  if (!isa<CompoundStmt>(Scopes[Around].Owner))
    return;
  for (const Decl *Item : List.decls())
    if (const auto *Variable = dyn_cast<VarDecl>(Item))
      noteDestructor(*Variable, Around);
}

std::string FunctionWriter::destructorsBefore(const Stmt &Jump) {
  const auto *Return = dyn_cast<ReturnStmt>(&Jump);
  const VarDecl *Returned = Return ? Return->getNRVOCandidate() : nullptr;
  std::string Steps;
  for (const Scope &Next : llvm::reverse(Scopes)) {
    if (isa<BreakStmt, ContinueStmt>(Jump) &&
        (isLoop(*Next.Owner) ||
         (isa<BreakStmt>(Jump) && isa<SwitchStmt>(Next.Owner))))
      break;
    for (const auto &[Variable, Own] : llvm::reverse(Next.Objects))
      if (!Returned || Variable != Returned || !Variable->isNRVOVariable())
        Steps += Own;
    if (&Jump == Next.Owner && isa<CompoundStmt>(Jump))
      break;
  }
  if (isa<GotoStmt>(Jump) && !Steps.empty())
    Whole.refuse("have a goto where a destructor is still to run",
                 "Use a loop, or a function that returns");
  return Steps;
}

void FunctionWriter::leaveScope(TokenRange Range, Code &Into) {
  const auto *Block = dyn_cast<CompoundStmt>(Scopes.back().Owner);
  if (Block && !Scopes.back().Objects.empty() &&
      !isa_and_nonnull<ReturnStmt, BreakStmt, ContinueStmt>(
          Block->body_back())) {
    const TokenIndex Close = Range.Last;
    const std::string Break = lineBreak(Close);
    const std::string Steps = destructorsBefore(*Block);
    Into.Splices.push_back(
        Splice::wrap({Close - 1, Close - 1}, "",
                     Break + (Break == " " ? "" : "  ") +
                         llvm::StringRef(Steps).rtrim().str()));
  }
  Scopes.pop_back();
}

bool FunctionWriter::returnAfterDestructors(const ReturnStmt &Return,
                                            TokenRange Range, Code &Into) {
  const VarDecl *Elided = Return.getNRVOCandidate();
  if (Elided && !(Elided->isNRVOVariable() && Destroyed.contains(Elided)))
    Elided = nullptr;
  const std::string Steps = destructorsBefore(Return);
  if (Steps.empty() && !Elided)
    return false;
  const Expr *Value = Return.getRetValue();
  const QualType Type = Whole.Layout.resultOf(Function);
  std::string First, Name = isa<CXXConstructorDecl>(Function) ? Self : "";
  if (Elided) {
    Name = localName(*Elided);
  } else if (Value && Type->isVoidType()) {
    First = text(*Value) + "; ";
  } else if (Value) {
    Name = freshName("result");
    First =
        Spelled.declare(Type.getUnqualifiedType(), spaces(Solved.Result), Name)
            .text() +
        " = " + text(bound(Type, *Value)) + "; ";
  }
  Into.Splices.push_back(
      Splice::replace(Range, "{ " + First + Steps + "return" +
                                 (Name.empty() ? "" : " ") + Name + "; }"));
  return true;
}

void FunctionWriter::handOver(const Expr &Value) {
  if (!activeDestructor(Value.getType()))
    return;
  const auto *Made = dyn_cast<CXXConstructExpr>(&Value);
  const auto *Comma = dyn_cast<BinaryOperator>(&Value);
  if (isa<CXXBindTemporaryExpr>(Value))
    HandedOver.insert(&Value);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Value)) {
    handOver(*Choice->getTrueExpr());
    handOver(*Choice->getFalseExpr());
  } else if (Made) {
    if (Made->isElidable())
      handOver(*Made->getArg(0));
  } else if (Comma) {
    handOver(*Comma->getRHS());
  } else if (isa<ParenExpr, CastExpr, MaterializeTemporaryExpr>(Value)) {
    if (llvm::cast<Expr>(*Value.child_begin())
            ->getType()
            .getUnqualifiedType()
            .getCanonicalType() ==
        Value.getType().getUnqualifiedType().getCanonicalType())
      handOver(llvm::cast<Expr>(**Value.child_begin()));
  } else if (const Expr *Inner = wrappedBy(Value); Inner && Value.isPRValue()) {
    handOver(*Inner);
  }
}

/// It may stand in a branch of its expression, so a flag says if it was made.
Code FunctionWriter::temporaryObject(const CXXBindTemporaryExpr &Node) {
  if (Node.getType()->isArrayType())
    Whole.refuse("make an array that has no name", "Declare a variable for it");
  const std::string Name =
      temporary(Node.getType(), Solved.value(Node), "temporary");
  const std::string Flag = freshName("has_" + Name);
  Prologue.push_back("bool " + Flag + " = false;");
  const std::string Value = text(*Node.getSubExpr());
  const std::string Steps =
      destruction(Node.getType(), "&" + Name, Solved.address(Node));
  TemporaryEnds.push_back("(" + Flag + " ? " +
                          llvm::StringRef(Steps).rtrim("; ").str() +
                          " : (void)0), " + Flag + " = false");
  return dereferenced(Node, {.Text = "(" + Name + " = " + Value + ", " + Flag +
                                     " = true, &" + Name + ")"});
}

Code FunctionWriter::fullExpression(const ExprWithCleanups &Node) {
  const llvm::SaveAndRestore Own(TemporaryEnds, {});
  Code Item = standingFor(Node, expression(*Node.getSubExpr()));
  if (TemporaryEnds.empty())
    return Item;
  const std::string Ends = llvm::join(llvm::reverse(TemporaryEnds), ", ");
  if (Node.getType()->isVoidType())
    return made(Node, "(" + text(Item) + ", " + Ends + ", (void)0)");
  const std::string Name =
      temporary(Node.getType(), Solved.value(Node), "value");
  return made(Node, "(" + Name + " = " + text(Item) + ", " + Ends + ", " +
                        Name + ")");
}

void FunctionWriter::checkDestructors() {
  Whole.Here = Function.getLocation();
  bool IsExtended = false, IsInValue = false;
  forEachNode(Function.getBody(), [&](const Stmt &Node) {
    const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(&Node);
    IsExtended |= Temporary && Temporary->getExtendingDecl() &&
                  activeDestructor(Temporary->getType());
    if (const auto *Value = dyn_cast<StmtExpr>(&Node))
      for (const Stmt *Step : Value->getSubStmt()->body())
        if (const auto *List = dyn_cast<DeclStmt>(Step))
          IsInValue |= llvm::any_of(List->decls(), [&](const Decl *Item) {
            return Destroyed.contains(dyn_cast<VarDecl>(Item));
          });
  });
  if (IsExtended || IsInValue || !TemporaryEnds.empty())
    Whole.refuse("run the destructor of this function's temporary",
                 "Declare a variable for the object, in a block");
  if (!Destroyed.empty() && waits() &&
      (!Idling.Replacements.empty() || !Idling.Zeroed.empty() ||
       !Idling.Statements.empty() || !Idling.FlagName.empty()))
    Whole.refuse("run a destructor where some threads skip a barrier",
                 "Move the object to a function that has no barrier");
}

} // namespace decuda::opencl

// A jump into a statement becomes a jump to its start, with a flag that leads
// on from there, one level at a time:
//
//   goto inside;               { entering = true; goto enter_inside; }
//   while (more()) {           enter_inside: while (entering || more()) {
//     first();                   if (entering) { entering = false; goto inside;
//     }
//   inside:                      first();
//     second();                inside:
//   }                            second();
//                              }
//
// A switch that is entered in any other way than by its own cases first becomes
// a list of gotos. A `try` block is a closure in Rust, so a jump out of one
// goes to its end, with a flag that makes the jump afterwards.

#include "Reshaping.h"
#include "SourceQueries.h"
#include "decuda/Analysis/Divergence.h"

#include "clang/AST/StmtCXX.h"

namespace decuda::rust {
using namespace clang;

namespace {

template <class Node> std::vector<Node *> nodesIn(const Stmt *Root) {
  std::vector<Node *> Found;
  forEachNode(Root, [&](const Stmt &Next) {
    if (const auto *Typed = dyn_cast<Node>(&Next))
      Found.push_back(const_cast<Node *>(Typed));
  });
  return Found;
}

/// The index of the statement that holds the last of Path, and is no label.
size_t holderOfLast(llvm::ArrayRef<Stmt *> Path) {
  size_t Index = Path.size() - 2;
  while (isa<LabelStmt, SwitchCase>(Path[Index]))
    --Index;
  return Index;
}

class JumpLeader {
public:
  explicit JumpLeader(Reshaping &Body) : Body(Body), Context(Body.Context) {}

  void run() {
    const std::vector<CXXTryStmt *> Attempts =
        nodesIn<CXXTryStmt>(Body.Function.getBody());
    for (CXXTryStmt *Attempt : llvm::reverse(Attempts))
      leadOutOf(*Attempt);
    for (SwitchStmt *Switch : nodesIn<SwitchStmt>(Body.Function.getBody()))
      if (hasOtherEntry(*Switch))
        turnIntoGotos(*Switch);
    // Each step leaves a goto that is nearer to its label.
    while (llvm::any_of(nodesIn<GotoStmt>(Body.Function.getBody()),
                        [&](GotoStmt *Jump) { return leadInward(*Jump); })) {
    }
    if (!Flags.empty())
      prepend(nullptr, Body.Function.getBody(), Flags);
  }

private:
  void replace(Stmt &Old, Stmt *New) {
    const std::vector<Stmt *> Path = Body.pathTo(Old);
    Body.replace(Path.size() > 1 ? Path.end()[-2] : nullptr, &Old, New);
  }

  void prepend(Stmt *Parent, Stmt *Node, std::vector<Stmt *> Statements) {
    if (isa<CompoundStmt>(Node))
      llvm::append_range(Statements, Node->children());
    else
      Statements.push_back(Node);
    Body.replace(
        Parent, Node,
        Body.block(Statements, isa<CompoundStmt>(Node) ? Node : nullptr));
  }

  LabelStmt *label(const llvm::Twine &Name, Stmt *Marked) const {
    LabelDecl *Label = LabelDecl::Create(Context, &Body.Function, {},
                                         &Context.Idents.get(Name.str()));
    Label->setStmt(new (Context) LabelStmt({}, Label, Marked));
    return Label->getStmt();
  }

  Stmt *jumpTo(const LabelStmt &Label) const {
    return new (Context) GotoStmt(Label.getDecl(), {}, {});
  }

  Expr *truth(bool Value) const {
    return CXXBoolLiteralExpr::Create(Context, Value, Context.BoolTy, {});
  }

  Expr *isClear(const VarDecl &Flag) const {
    return UnaryOperator::Create(Context, Body.value(Flag), UO_LNot,
                                 Context.BoolTy, VK_PRValue, OK_Ordinary, {},
                                 false, {});
  }

  Stmt *setAndJump(const VarDecl &Flag, bool Value, const LabelStmt &To) const {
    return Body.block(
        {Body.binary(Body.place(Flag), BO_Assign, truth(Value)), jumpTo(To)});
  }

  bool leaves(const Stmt &Jump, const Stmt &Block) const {
    if (const auto *Goto = dyn_cast<GotoStmt>(&Jump))
      return !llvm::is_contained(Body.pathTo(*Goto->getLabel()->getStmt()),
                                 &Block);
    const std::vector<Stmt *> Path = Body.pathTo(Jump);
    return std::none_of(
        llvm::find(Path, &Block), Path.end(), [&](const Stmt *Outer) {
          return isLoop(*Outer) ||
                 (isa<SwitchStmt>(Outer) && isa<BreakStmt>(Jump));
        });
  }

  void leadOutOf(CXXTryStmt &Attempt) {
    Stmt *const Block = Attempt.getTryBlock();
    LabelStmt *End = label("attempt", new (Context) NullStmt(SourceLocation()));
    std::vector<Stmt *> Steps = {&Attempt};
    for (Stmt *Jump : nodesIn<Stmt>(Block)) {
      if (!isa<BreakStmt, ContinueStmt, GotoStmt>(Jump) ||
          Body.pathTo(*Jump).empty() || !leaves(*Jump, *Block))
        continue;
      VarDecl &Flag = Body.variable("leaving", Context.BoolTy, truth(false));
      Flags.push_back(Body.declaration(Flag));
      replace(*Jump, setAndJump(Flag, true, *End));
      Stmt *Same =
          isa<BreakStmt>(Jump)
              ? static_cast<Stmt *>(new (Context) BreakStmt(SourceLocation()))
          : isa<ContinueStmt>(Jump)
              ? new (Context) ContinueStmt(SourceLocation())
              : jumpTo(*cast<GotoStmt>(Jump)->getLabel()->getStmt());
      Steps.push_back(Body.branch(
          Body.value(Flag),
          Body.block(
              {Body.binary(Body.place(Flag), BO_Assign, truth(false)), Same})));
    }
    if (Steps.size() == 1)
      return;
    Body.replace(&Attempt, Block, Body.block({Block, End}));
    replace(Attempt, Body.block(Steps));
  }

  bool hasOtherEntry(const SwitchStmt &Switch) const {
    if (Body.pathTo(Switch).empty())
      return false;
    for (const SwitchCase *Case : nodesIn<SwitchCase>(&Switch))
      if (const std::vector<Stmt *> Path = Body.pathTo(*Case);
          isCaseOf(Switch, *Case) && !Path.empty() &&
          ((Path[holderOfLast(Path)] != Switch.getBody() &&
            Path[holderOfLast(Path)] != &Switch) ||
           isa<LabelStmt>(Path.end()[-2])))
        return true;
    return llvm::any_of(nodesIn<GotoStmt>(Body.Function.getBody()),
                        [&](const GotoStmt *Jump) {
                          const std::vector<Stmt *> To =
                              Body.pathTo(*Jump->getLabel()->getStmt());
                          return llvm::is_contained(To, &Switch) &&
                                 (To[holderOfLast(To)] == Switch.getBody() ||
                                  !llvm::is_contained(Body.pathTo(*Jump),
                                                      To[holderOfLast(To)]));
                        });
  }

  static bool isCaseOf(const SwitchStmt &Switch, const SwitchCase &Case) {
    const SwitchCase *Next = Switch.getSwitchCaseList();
    while (Next && Next != &Case)
      Next = Next->getNextSwitchCase();
    return Next != nullptr;
  }

  void turnIntoGotos(SwitchStmt &Switch) {
    // A variable of its head would not reach the sections.
    if (Switch.getInit() || Switch.getConditionVariable())
      return;
    LabelStmt *End =
        label("after_switch", new (Context) NullStmt(SourceLocation()));
    for (BreakStmt *Break : nodesIn<BreakStmt>(&Switch))
      if (const std::vector<Stmt *> Path = Body.pathTo(*Break);
          !Path.empty() &&
          *llvm::find_if(llvm::reverse(Path), [](const Stmt *Outer) {
            return isa<SwitchStmt>(Outer) || isLoop(*Outer);
          }) == &Switch)
        replace(*Break, jumpTo(*End));
    SwitchStmt *Choice =
        SwitchStmt::Create(Context, nullptr, nullptr, Switch.getCond(), {}, {});
    Choice->setSwitchLoc(Switch.getSwitchLoc());
    std::vector<Stmt *> Arms;
    for (SwitchCase *Old : nodesIn<SwitchCase>(&Switch)) {
      if (!isCaseOf(Switch, *Old))
        continue;
      LabelStmt *Section =
          label("case_" + llvm::Twine(Arms.size() + 1), Old->getSubStmt());
      replace(*Old, Section);
      SwitchCase *New = new (Context) DefaultStmt({}, {}, jumpTo(*Section));
      if (auto *Case = dyn_cast<CaseStmt>(Old)) {
        CaseStmt *Same = CaseStmt::Create(Context, Case->getLHS(),
                                          Case->getRHS(), {}, {}, {});
        Same->setSubStmt(jumpTo(*Section));
        New = Same;
      }
      Choice->addSwitchCase(New);
      Arms.push_back(New);
    }
    Choice->setBody(Body.block(Arms));
    std::vector<Stmt *> All = {Choice};
    if (llvm::none_of(Arms, llvm::IsaPred<DefaultStmt>))
      All.push_back(jumpTo(*End));
    if (isa<CompoundStmt>(Switch.getBody()))
      llvm::append_range(All, Switch.getBody()->children());
    else
      All.push_back(Switch.getBody());
    All.push_back(End);
    replace(Switch, Body.block(All));
  }

  /// Makes a statement go on to Part while the flag is set.
  bool open(Stmt &Outer, const Stmt *Part, const VarDecl &Flag) {
    Expr *Condition = nullptr;
    bool IsSkipped = false;
    if (auto *If = dyn_cast<IfStmt>(&Outer)) {
      Condition = If->getCond();
      IsSkipped = Part == If->getElse();
    } else if (auto *While = dyn_cast<WhileStmt>(&Outer)) {
      Condition = While->getCond();
    } else if (auto *For = dyn_cast<ForStmt>(&Outer)) {
      Condition = For->getCond();
      if (For->getInit() && !isa<DeclStmt>(For->getInit()))
        Body.replace(For, For->getInit(),
                     Body.branch(isClear(Flag), For->getInit()));
    } else {
      return isa<DoStmt>(Outer);
    }
    if (Condition)
      Body.replace(&Outer, Condition,
                   IsSkipped
                       ? Body.binary(isClear(Flag), BO_LAnd, Condition)
                       : Body.binary(Body.value(Flag), BO_LOr, Condition));
    return true;
  }

  /// Returns whether it has changed anything.
  bool leadInward(GotoStmt &Jump) {
    const LabelStmt &Target = *Jump.getLabel()->getStmt();
    const std::vector<Stmt *> From = Body.pathTo(Jump),
                              To = Body.pathTo(Target);
    if (From.empty() || To.empty() || llvm::is_contained(From, &Target))
      return false;
    const size_t Holder = holderOfLast(To);
    // The first statement on the way that does not hold the goto, or else one
    // that has it in another branch.
    size_t Entered = llvm::mismatch(To, From).first - To.begin();
    Entered -= isa<IfStmt>(To[Entered - 1]) ? 1 : 0;
    while (Entered <= Holder && isa<LabelStmt, AttributedStmt>(To[Entered]))
      ++Entered;
    if (Entered > Holder)
      return false;
    const llvm::StringRef Name = Target.getDecl()->getName();
    VarDecl &Flag =
        Body.variable("entering_" + Name, Context.BoolTy, truth(false));
    Stmt *const Outer = To[Entered];
    const bool IsBlock = isa<CompoundStmt>(Outer);
    if (!IsBlock && !open(*Outer, To[Entered + 1], Flag))
      return false;
    Flags.push_back(Body.declaration(Flag));
    LabelStmt *Start = label("enter_" + Name, Outer);
    Body.replace(From.end()[-2], &Jump, setAndJump(Flag, true, *Start));
    // An attribute, such as that of "#pragma unroll", means nothing to Rust.
    const size_t Whole =
        Entered - (isa<AttributedStmt>(To[Entered - 1]) ? 1 : 0);
    Body.replace(To[Whole - 1], To[Whole], Start);
    prepend(IsBlock ? Start : Outer,
            IsBlock ? Outer : Body.pathTo(Target)[Whole + 2],
            {Body.branch(Body.value(Flag), setAndJump(Flag, false, Target))});
    return true;
  }

  Reshaping &Body;
  ASTContext &Context;
  std::vector<Stmt *> Flags;
};

} // namespace

void leadJumpsInward(Reshaping &Body) {
  if (contains<GotoStmt>(Body.Function.getBody()) ||
      contains<SwitchStmt>(Body.Function.getBody()) ||
      (contains<CXXTryStmt>(Body.Function.getBody()) &&
       isa<CompoundStmt>(Body.Function.getBody())))
    JumpLeader(Body).run();
}

} // namespace decuda::rust

#include "ControlFlow.h"

#include "clang/Basic/Builtins.h"
#include "clang/Basic/SourceManager.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Such a `goto` puts the statements around it in a loop.
bool jumpsBack(llvm::ArrayRef<const Stmt *> All) {
  llvm::DenseSet<const Stmt *> Passed;
  return llvm::any_of(All, [&](const Stmt *Next) {
    return contains<Stmt>(Next, [&](const Stmt &Node) {
      if (isa<LabelStmt>(Node))
        Passed.insert(&Node);
      const auto *Jump = dyn_cast<GotoStmt>(&Node);
      return Jump && Passed.contains(Jump->getLabel()->getStmt());
    });
  });
}

bool sequenceNeverFinishes(llvm::ArrayRef<const Stmt *> All,
                           const ASTContext &Context, Certainty How) {
  bool Stops = false;
  bool HasLabel = false;
  for (const Stmt *Next : All) {
    HasLabel |= isa<LabelStmt>(Next);
    Stops =
        (Stops && !isa<LabelStmt>(Next)) || neverFinishes(Next, Context, How);
  }
  return Stops && !(HasLabel && jumpsBack(All));
}

/// Whether a `break` below the node leaves the statement around it.
bool breaksOut(const Stmt *Node) {
  return Node && !isa<Expr, ForStmt, WhileStmt, DoStmt, CXXForRangeStmt,
                      SwitchStmt>(Node)
             ? isa<BreakStmt>(Node) || llvm::any_of(Node->children(), breaksOut)
             : isa_and_nonnull<Expr>(Node) && contains<BreakStmt>(Node);
}

class FinalReturns {
public:
  FinalReturns(const FunctionDecl &Function, const Translation &Unit)
      : Unit(Unit),
        HasValue(!Function.getReturnType()->isVoidType() || Function.isMain()) {
  }

  void find(const Stmt *Node) {
    if (!Node || (HasValue && !neverFinishes(Node, Unit.Context)))
      return;
    if (const auto *Block = dyn_cast<CompoundStmt>(Node)) {
      findInLast({Block->body_begin(), Block->body_end()});
    } else if (const auto *Label = dyn_cast<LabelStmt>(Node)) {
      find(Label->getSubStmt());
    } else if (const auto *If = dyn_cast<IfStmt>(Node)) {
      find(If->getThen());
      find(If->getElse());
    } else if (const auto *Switch = dyn_cast<SwitchStmt>(Node)) {
      if (const auto Sections = sectionsOf(*Switch); !fallsThrough(Sections))
        for (const Section &Part : llvm::drop_begin(Sections))
          findInLast(Part.Body);
    } else if (isa<ReturnStmt>(Node) && !dropsTemporary(*Node)) {
      Found.insert(Node);
    }
  }

  llvm::DenseSet<const Stmt *> Found;

private:
  void findInLast(llvm::ArrayRef<const Stmt *> All) {
    // The writer leaves out a jump that control never reaches.
    while (!All.empty() &&
           (isa<NullStmt>(All.back()) ||
            (isa<ReturnStmt, BreakStmt>(All.back()) &&
             sequenceNeverFinishes(All.drop_back(), Unit.Context,
                                   Certainty::Surely))))
      All = All.drop_back();
    find(All.empty() ? nullptr : All.back());
  }

  /// Rust drops the temporaries of a block's value after the block's variables.
  bool dropsTemporary(const Stmt &Return) const {
    return contains<MaterializeTemporaryExpr>(&Return, [&](const Expr &Made) {
      const CXXRecordDecl *Class = Made.getType()->getAsCXXRecordDecl();
      return Class && Unit.isOwn(*Class) && Class->hasNonTrivialDestructor();
    });
  }

  const Translation &Unit;
  const bool HasValue;
};

} // namespace

std::optional<bool> constantTruth(const Expr *Condition,
                                  const ASTContext &Context) {
  bool Truth = true;
  if (!Condition ||
      (!Condition->containsErrors() && !Condition->HasSideEffects(Context) &&
       Condition->EvaluateAsBooleanCondition(Truth, Context)))
    return Truth;
  return std::nullopt;
}

std::optional<const Stmt *> chosenBranch(const IfStmt &Node,
                                         const ASTContext &Context) {
  if (Node.isConstexpr())
    return Node.getNondiscardedCase(Context);
  const Expr *Condition = Node.getCond();
  const std::optional<bool> Known =
      contains<SubstNonTypeTemplateParmExpr>(Condition) &&
              !isa<NullStmt>(Node.getThen())
          ? constantTruth(Condition, Context)
          : std::nullopt;
  if (!Known || contains<LabelStmt>(&Node) || contains<SwitchCase>(&Node))
    return std::nullopt;
  return *Known ? Node.getThen() : Node.getElse();
}

bool endsProgram(const Expr &Node) {
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return isa<CXXThrowExpr>(Node) ||
         (Callee && !Callee->isDefined() &&
          (Callee->getBuiltinID() == Builtin::BIexit ||
           Callee->getBuiltinID() == Builtin::BIabort));
}

bool neverFinishes(const Stmt *Node, const ASTContext &Context, Certainty How) {
  if (!Node || isa<ReturnStmt>(Node))
    return Node;
  const auto Stops = [&](const Stmt *Part) {
    return neverFinishes(Part, Context, How);
  };
  if (const auto *Block = dyn_cast<CompoundStmt>(Node))
    return sequenceNeverFinishes({Block->body_begin(), Block->body_end()},
                                 Context, How);
  if (const auto *Label = dyn_cast<LabelStmt>(Node))
    return Stops(Label->getSubStmt());
  if (const auto *If = dyn_cast<IfStmt>(Node)) {
    const auto Chosen = chosenBranch(*If, Context);
    return Chosen ? Stops(*Chosen)
                  : Stops(If->getElse()) && Stops(If->getThen());
  }
  if (const auto *Switch = dyn_cast<SwitchStmt>(Node)) {
    const std::vector<Section> Sections = sectionsOf(*Switch);
    return !fallsThrough(Sections) &&
           llvm::any_of(Sections, std::mem_fn(&Section::isDefault)) &&
           llvm::all_of(llvm::drop_begin(Sections), [&](const Section &Part) {
             llvm::ArrayRef Body = Part.Body;
             Body = Body.drop_back(isa<BreakStmt>(Body.back()) ? 1 : 0);
             return llvm::none_of(Body, breaksOut) &&
                    sequenceNeverFinishes(Body, Context, How);
           });
  }
  if (How == Certainty::Surely && Node->getBeginLoc().isMacroID())
    return false;
  if (const auto *Value = dyn_cast<Expr>(Node)) {
    const auto *Call = dyn_cast<CallExpr>(&unwrapped(*Value));
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    return endsProgram(unwrapped(*Value)) ||
           (How == Certainty::Perhaps && Callee && Callee->isNoReturn());
  }
  const auto IsEndless = [&](const auto *Loop) {
    return Loop && !Loop->getConditionVariable() &&
           constantTruth(Loop->getCond(), Context) == true &&
           !breaksOut(Loop->getBody());
  };
  if (const auto *Loop = dyn_cast<DoStmt>(Node))
    return !breaksOut(Loop->getBody()) &&
           (constantTruth(Loop->getCond(), Context) == true ||
            (constantTruth(Loop->getCond(), Context) == false &&
             !contains<BreakStmt>(Loop) && !contains<ContinueStmt>(Loop) &&
             Stops(Loop->getBody())));
  return IsEndless(dyn_cast<WhileStmt>(Node)) ||
         IsEndless(dyn_cast<ForStmt>(Node));
}

bool Section::isDefault() const {
  return llvm::any_of(Labels, llvm::IsaPred<DefaultStmt>);
}

const Stmt *Section::last() const {
  const Stmt *Last = nullptr;
  for (const Stmt *Next : Body)
    Last = isa<NullStmt>(Next) ? Last : Next;
  while (const auto *Block = dyn_cast_or_null<CompoundStmt>(Last))
    Last = Block->body_back();
  return Last;
}

bool Section::fallsThrough() const {
  const auto *Value = dyn_cast_or_null<Expr>(last());
  if (!Value)
    return !isa_and_nonnull<BreakStmt, ContinueStmt, ReturnStmt, GotoStmt>(
        last());
  const auto *Call = dyn_cast<CallExpr>(&unwrapped(*Value));
  return !isa<CXXThrowExpr>(unwrapped(*Value)) &&
         !(Call && Call->getDirectCallee() &&
           Call->getDirectCallee()->isNoReturn());
}

std::vector<Section> sectionsOf(const SwitchStmt &Node) {
  std::vector<Section> Sections(1);
  const auto Add = [&](const Stmt *Next) {
    if (isa<SwitchCase>(Next))
      Sections.emplace_back();
    while (const auto *Label = dyn_cast<SwitchCase>(Next)) {
      Sections.back().Labels.push_back(Label);
      Next = Label->getSubStmt();
    }
    Sections.back().Body.push_back(Next);
  };
  if (const auto *Block = dyn_cast<CompoundStmt>(Node.getBody()))
    llvm::for_each(Block->body(), Add);
  else
    Add(Node.getBody());
  return Sections;
}

bool fallsThrough(llvm::ArrayRef<Section> Sections) {
  return Sections.size() > 1 &&
         llvm::any_of(Sections.drop_front().drop_back(),
                      std::mem_fn(&Section::fallsThrough));
}

llvm::DenseSet<const Stmt *> finalReturns(const FunctionDecl &Function,
                                          const Translation &Unit) {
  FinalReturns Finder(Function, Unit);
  if (!isa<CXXConstructorDecl>(Function) && !jumpsBack(Function.getBody()))
    Finder.find(Function.getBody());
  return std::move(Finder.Found);
}

} // namespace decuda::rust

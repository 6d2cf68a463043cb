// The quick way to bring a whole block to meetings that some of its threads
// would skip: they come along, and give zeros.
//
// The code in which threads are apart is laid out in a line, and cut into
// stretches at each meeting and around each loop that has one. All threads pass
// the gate before each stretch, where its meeting is. Each knows the place that
// it is bound for, and enters only the stretch that has that place.
#pragma once

#include "divergence.h"

#include <llvm/Analysis/LoopInfo.h>

namespace spirv {

/// Each meeting must begin its block. Loads of its arguments may come before.
inline CallInst *meetingOf(BasicBlock *Block) {
  Instruction &First = *find_if_not(*Block, IsaPred<LoadInst>);
  return calleeOf(First) == Meeting ? cast<CallInst>(&First) : nullptr;
}

class Escort {
public:
  /// Plans for the code that leads to a block which all threads come to.
  Escort(BasicBlock *Reunion, const Divergence &Threads, const LoopInfo &Loops)
      : Reunion(Reunion) {
    ReversePostOrderTraversal<Function *> Order(Reunion->getParent());
    lineUp(to_vector(Order), nullptr, Threads, Loops);
    for (BasicBlock *Block : Order) {
      if (Places.contains(Block) || none_of(successors(Block), [&](auto *Next) {
            return Places.contains(Next);
          }))
        continue;
      Instruction *Jump = Block->getTerminator();
      for (const auto [Way, Next] : enumerate(successors(Block)))
        if (Places.contains(Next) || Threads.isFork(Block))
          Entries.emplace_back(Jump, Way);
    }
    Places[Reunion] = Line.size();
  }

  /// Values must be in memory.
  void build() {
    IRBuilder<> At(&Reunion->getParent()->front().front());
    Goal = At.CreateAlloca(At.getInt32Ty());
    BasicBlock *Start = newBlock();
    At.SetInsertPoint(Start);
    buildGates(At);
    At.CreateBr(Reunion);
    for (const auto [Jump, Way] : Entries)
      divert(Jump, Way, Start);
    for (const auto [Place, Block] : enumerate(Line)) {
      Instruction *Jump = Block->getTerminator();
      for (const unsigned Way : seq(Jump->getNumSuccessors())) {
        const unsigned Next = Places.lookup(Jump->getSuccessor(Way));
        if (Next == Line.size() || Gates[Next] != Gates[Place] ||
            any_of(Repeats, [&](Repeat Own) { return Own.First == Next; }))
          divert(Jump, Way, Gates[Place]->getDefaultDest());
      }
    }
  }

private:
  /// The places of a loop that has meetings.
  struct Repeat {
    unsigned First, Last;
    Kind Vote;
    BasicBlock *Top = nullptr;
  };

  /// Keeps each loop's blocks together. An inner loop is noted before an outer.
  void lineUp(ArrayRef<BasicBlock *> Order, const Loop *Around,
              const Divergence &Threads, const LoopInfo &Loops) {
    const unsigned First = Line.size();
    for (BasicBlock *Block : Order) {
      const Loop *Own = Loops.getLoopFor(Block);
      if (Own != Around) {
        if (Loops.isLoopHeader(Block) && Own->getParentLoop() == Around)
          lineUp(Order, Own, Threads, Loops);
      } else if (Block != Reunion && Threads.reunionAfter(Block) == Reunion) {
        Places[Block] = Line.size();
        Line.push_back(Block);
      }
    }
    if (!Around || !Places.contains(Around->getHeader()))
      return;
    SmallVector<CallInst *> Meetings;
    for (BasicBlock *Block : drop_begin(Line, First))
      if (CallInst *Call = meetingOf(Block))
        Meetings.push_back(Call);
    if (!Meetings.empty())
      Repeats.push_back(
          {First, static_cast<unsigned>(Line.size() - 1),
           any_of(Meetings, isOfBlock) ? Kind::AnyInBlock : Kind::AnyInWarp});
  }

  BasicBlock *newBlock() const {
    return BasicBlock::Create(Reunion->getContext(), "", Reunion->getParent());
  }

  Value *isBoundFor(IRBuilder<> &At, unsigned Place) const {
    return At.CreateICmpEQ(At.CreateLoad(At.getInt32Ty(), Goal),
                           At.getInt32(Place));
  }

  void holdMeeting(IRBuilder<> &At, CallInst *Call, unsigned Place) const {
    Value *IsHere = isBoundFor(At, Place);
    At.GetInsertBlock()->splice(At.GetInsertPoint(), Line[Place],
                                Line[Place]->begin(),
                                std::next(Call->getIterator()));
    IRBuilder<> Before(Call);
    for (Use &Given : drop_begin(Call->args(), ItsMask))
      Given = Before.CreateSelect(IsHere, Given, Before.getInt32(0));
  }

  /// A loop goes round while any thread that it concerns is bound for its top.
  void closeLoop(IRBuilder<> &At, const Repeat &Own) const {
    Value *Again =
        callSupport(At, Meeting,
                    {At.getInt32(to_underlying(Own.Vote)), At.getInt32(~0U),
                     At.CreateZExt(isBoundFor(At, Own.First), At.getInt32Ty()),
                     At.getInt32(0)});
    BasicBlock *After = newBlock();
    At.CreateCondBr(At.CreateIsNotNull(Again), Own.Top, After);
    At.SetInsertPoint(After);
  }

  void buildGates(IRBuilder<> &At) {
    SwitchInst *Gate = nullptr;
    for (const auto [Place, Block] : enumerate(Line)) {
      for (Repeat &Own : Repeats)
        if (Own.First == Place) {
          At.CreateBr(Own.Top = newBlock());
          At.SetInsertPoint(Own.Top);
          Gate = nullptr;
        }
      if (CallInst *Call = meetingOf(Block)) {
        holdMeeting(At, Call, Place);
        Gate = nullptr;
      }
      if (!Gate) {
        Gate =
            At.CreateSwitch(At.CreateLoad(At.getInt32Ty(), Goal), newBlock());
        At.SetInsertPoint(Gate->getDefaultDest());
      }
      Gates.push_back(Gate);
      for (const Repeat &Own : Repeats)
        if (Own.Last == Place) {
          closeLoop(At, Own);
          Gate = nullptr;
        }
    }
  }

  /// Makes a jump note its goal, and go by the gates from `Through` on.
  void divert(Instruction *Jump, unsigned Way, BasicBlock *Through) const {
    const unsigned Place = Places.lookup(Jump->getSuccessor(Way));
    IRBuilder<> At(newBlock());
    ConstantInt *Number = At.getInt32(Place);
    At.CreateStore(Number, Goal);
    At.CreateBr(Through);
    Jump->setSuccessor(Way, At.GetInsertBlock());
    if (Place < Line.size() &&
        Gates[Place]->findCaseValue(Number) == Gates[Place]->case_default())
      Gates[Place]->addCase(Number, Line[Place]);
  }

  BasicBlock *Reunion;
  std::vector<BasicBlock *> Line;
  /// Positions in the line. That of the reunion is its end.
  DenseMap<BasicBlock *, unsigned> Places;
  std::vector<std::pair<Instruction *, unsigned>> Entries;
  std::vector<Repeat> Repeats;
  /// For each place, the gate of its stretch.
  std::vector<SwitchInst *> Gates;
  Value *Goal = nullptr;
};

} // namespace spirv

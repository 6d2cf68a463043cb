// A meeting is a barrier or a warp operation. This finds those that only some
// threads of a block may come to.
#pragma once

#include "common.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/CycleAnalysis.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/TargetTransformInfoImpl.h>
#include <llvm/Analysis/UniformityAnalysis.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Transforms/Utils/Local.h>

namespace spirv {

constexpr StringLiteral Meeting = "decuda.meet";

/// A meeting's arguments, and the kinds that the first can name, are as in the
/// support crate's spirv/meeting.rs.
enum MeetingArgument : uint8_t { ItsKind, ItsMask, ItsWord, ItsOperand };
enum class Kind : uint8_t {
  Barrier,
  Sum,
  AnyInBlock,
  AnyInWarp,
  Read,
  Broadcast,
  Vote,
  Match,
  Sync,
  Active,
  Lockstep,
  Pause
};

inline Kind kindOf(const CallInst &Call) {
  const auto *Known = dyn_cast<ConstantInt>(Call.getArgOperand(ItsKind));
  // A pause gets the treatment that is right for all kinds.
  return Known ? static_cast<Kind>(Known->getZExtValue()) : Kind::Pause;
}

inline bool isOfBlock(const CallInst *Call) {
  return kindOf(*Call) <= Kind::AnyInBlock;
}

/// In the order of the code.
inline std::vector<CallInst *> meetingsIn(Function &Kernel) {
  std::vector<CallInst *> Found;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&Kernel))
    for (Instruction &Step : *Block)
      if (calleeOf(Step) == Meeting)
        Found.push_back(cast<CallInst>(&Step));
  return Found;
}

/// Other threads may be writing to any other memory.
inline bool readsArguments(const LoadInst &Load) {
  return isa<Argument>(getUnderlyingObject(Load.getPointerOperand()));
}

/// Tells LLVM's analysis where the values of threads begin to differ.
struct ThreadsOfBlock : TargetTransformInfoImplBase {
  explicit ThreadsOfBlock(const DataLayout &Layout)
      : TargetTransformInfoImplBase(Layout) {}

  bool hasBranchDivergence(const Function *) const override { return true; }

  InstructionUniformity
  getInstructionUniformity(const Value *Given) const override {
    const auto *Step = dyn_cast<Instruction>(Given);
    const auto *Load = dyn_cast<LoadInst>(Given);
    const bool Differs =
        Load ? !readsArguments(*Load)
             : Step && (Step->isAtomic() || isa<AllocaInst>(Step) ||
                        calleeOf(*Step) == "opencl.get_local_id" ||
                        calleeOf(*Step) == Meeting);
    return Differs ? InstructionUniformity::NeverUniform
                   : InstructionUniformity::Default;
  }
};

/// Finds the values that may differ within a block, and the code that only some
/// of its threads may run.
class Divergence {
public:
  explicit Divergence(Function &Kernel) : Joins(Kernel) {
    FunctionAnalysisManager Analyses;
    Analyses.registerPass([] {
      return TargetIRAnalysis([](const Function &Body) {
        return TargetTransformInfo(
            std::make_unique<ThreadsOfBlock>(Body.getDataLayout()));
      });
    });
    Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
    Analyses.registerPass([] { return DominatorTreeAnalysis(); });
    Analyses.registerPass([] { return CycleAnalysis(); });
    Analyses.registerPass([] { return UniformityInfoAnalysis(); });
    UniformityInfo &Values = Analyses.getResult<UniformityInfoAnalysis>(Kernel);
    for (BasicBlock &Block : Kernel)
      if (Values.hasDivergentTerminator(Block))
        markBranches(&Block);
    for (CallInst *Call : meetingsIn(Kernel))
      if (!Values.isDivergentUse(Call->getArgOperandUse(ItsOperand)))
        WithOneOperand.insert(Call);
  }

  /// Whether threads may go different ways at the block's end.
  bool isFork(const BasicBlock *Block) const { return Forks.contains(Block); }

  bool hasOneOperand(const CallInst *Call) const {
    return WithOneOperand.contains(Call);
  }

  bool isReachedByAll(const BasicBlock *Block) const {
    return !Partial.contains(Block);
  }

  /// The first block that all ways from this one lead to. Null if one is
  /// endless.
  BasicBlock *joinOf(const BasicBlock *Block) const {
    return Joins.getNode(Block)->getIDom()->getBlock();
  }

  /// The first block from this one on that all threads come to, or null.
  BasicBlock *reunionAfter(BasicBlock *Block) const {
    while (Block && !isReachedByAll(Block))
      Block = joinOf(Block);
    return Block;
  }

private:
  void markBranches(BasicBlock *Fork) {
    Forks.insert(Fork);
    df_iterator_default_set<BasicBlock *> Seen;
    Seen.insert(joinOf(Fork));
    for (BasicBlock *First : successors(Fork))
      Partial.insert_range(depth_first_ext(First, Seen));
  }

  PostDominatorTree Joins;
  DenseSet<const BasicBlock *> Forks, Partial;
  DenseSet<const CallInst *> WithOneOperand;
};

/// Lets a thread leave its code and come back to it. The blocks stay the same.
inline void keepValuesInMemory(Function &Kernel) {
  for (Instruction *Step : allIn(Kernel))
    if (!isa<AllocaInst>(Step) && any_of(Step->users(), [&](User *Reader) {
          return isa<PHINode>(Reader) ||
                 cast<Instruction>(Reader)->getParent() != Step->getParent();
        }))
      DemoteRegToStack(*Step);
  for (PHINode *Choice : allIn<PHINode>(Kernel))
    DemotePHIToStack(Choice);
}

} // namespace spirv

// What threads do together: shuffles, votes, barriers and fences.

#include "Constants.h"
#include "Instruction.h"

#include "llvm/ADT/StringSwitch.h"

namespace decuda::ptx {
namespace {

/// The start of a call of a warp's function. PTX has the mask last, and the
/// forms from before Volta have none.
std::string warpCall(Instruction &Next, const std::string &Name, bool HasMask,
                     size_t Mask) {
  return HasMask ? Name + "_sync(" + Next.argument(Mask, U32) + ", "
                 : Name + '(';
}

bool shuffle(Instruction &Next) {
  const bool HasMask = Next.Code.take("sync");
  const std::string Mode = Next.Code.takeOneOf({"up", "down", "bfly", "idx"});
  if (Mode.empty() || !Next.Code.take("b32"))
    return false;
  const std::vector<std::string> Results =
      Next.words(0, Next.has(0, Operand::Single) ? Operand::Single
                                                 : Operand::WithPredicate);
  const Type As = Next.moved({Type::Untyped, 32}, {Results[0], Next.word(1)});
  // The usual case: the whole warp, and a distance that needs no wrapping.
  const std::optional<int64_t> Distance = integerValue(Next.word(2));
  const bool IsPlain =
      Results.size() == 1 &&
      integerValue(Next.word(3)) == (Mode == "up" ? 0 : 31) &&
      (Mode == "idx" || (Distance && *Distance >= 0 && *Distance < 32));
  std::string Name = "__shfl";
  std::string Lane = Next.argument(2, IsPlain ? S32 : U32);
  if (!IsPlain)
    Lane =
        "__ptx_lane_" + Mode + '(' + Lane + ", " + Next.argument(3, U32) + ')';
  else if (Mode != "idx")
    Name += '_' + (Mode == "bfly" ? "xor" : Mode);
  if (Results.size() > 1)
    Lane = Next.Out.temporary("int", "lane", Lane);
  std::string Call = warpCall(Next, Name, HasMask, 4);
  Next.Out.write(Results[0], As, Call + Next.read(1, As) + ", " + Lane + ')');
  if (Results.size() > 1)
    Next.Out.write(Results[1], Pred, Lane + " < 32");
  return true;
}

bool vote(Instruction &Next) {
  const bool HasMask = Next.Code.take("sync");
  const std::string Mode = Next.Code.takeOneOf({"all", "any", "uni", "ballot"});
  if (Mode.empty() || (Mode == "uni" && !HasMask) ||
      !Next.Code.take(Mode == "ballot" ? "b32" : "pred"))
    return false;
  const std::string Call = warpCall(Next, "__" + Mode, HasMask, 2);
  Next.write(Mode == "ballot" ? U32 : Pred, Call + Next.read(1, Pred) + ')');
  return true;
}

bool combineLanes(Instruction &Next) {
  const bool Matches = Next.Code.base() == "match";
  const std::string Mode =
      Matches ? Next.Code.takeOneOf({"any"})
              : Next.Code.takeOneOf({"add", "min", "max", "and", "or", "xor"});
  const std::optional<Type> As = Next.Code.takeType();
  if (Mode.empty() || !As || !As->isInteger() ||
      (As->Bits != 32 && (!Matches || As->Bits != 64)) ||
      !Next.Code.take("sync"))
    return false;
  const std::string Call =
      warpCall(Next, (Matches ? "__match_" : "__reduce_") + Mode, true, 2);
  Next.write(U32, Call + Next.read(1, *As) + ')');
  return true;
}

/// With no count of threads, any of the block's barriers is for all of them.
bool waitAtBarrier(Instruction &Next) {
  Next.Code.take("cta");
  Next.Code.take("aligned");
  if (Next.Code.take("warp")) {
    Next.Out.perform("__syncwarp(" + Next.argument(0, U32) + ')');
    return Next.Code.take("sync");
  }
  if (Next.Code.take("sync")) {
    if (Next.size() > 1)
      Next.Out.fail("a barrier for a part of the block has no portable form");
    Next.argument(0, U32);
    Next.Out.noteChoice();
    Next.Out.perform("__syncthreads()");
    return true;
  }
  const std::string Mode = Next.Code.takeOneOf({"popc", "and", "or"});
  const Type As = Mode == "popc" ? U32 : Pred;
  if (!Next.Code.take("red") || Mode.empty() || Next.Code.takeType() != As ||
      Next.size() != 3)
    return false;
  Next.ignore(1);
  Next.write(As, "__syncthreads_" + (Mode == "popc" ? "count" : Mode) + '(' +
                     Next.read(2, Pred) + ')');
  Next.Out.noteStore();
  return true;
}

bool fence(Instruction &Next) {
  Next.Code.takeOneOf({"sc", "acq_rel"});
  const std::string Scope = Next.Code.takeOneOf({"cta", "gl", "gpu", "sys"});
  Next.Out.perform(fenceFor(Scope));
  return !Scope.empty();
}

} // namespace

std::string fenceFor(llvm::StringRef Scope) {
  return llvm::StringSwitch<std::string>(Scope)
      .Case("cta", "__threadfence_block()")
      .Case("sys", "__threadfence_system()")
      .Default("__threadfence()");
}

bool translateCooperation(Instruction &Next) {
  const llvm::StringRef Base = Next.Code.base();
  if (Base == "shfl")
    return shuffle(Next);
  if (Base == "vote")
    return vote(Next);
  if (Base == "match" || Base == "redux")
    return combineLanes(Next);
  if (Base.starts_with("bar"))
    return waitAtBarrier(Next);
  if (Base == "membar" || Base == "fence")
    return fence(Next);
  if (Base == "activemask") {
    Next.write(U32, "__activemask()");
    return Next.Code.take("b32");
  }
  if (Base == "nanosleep") {
    Next.Out.perform("__nanosleep(" + Next.argument(0, U32) + ')');
    return Next.Code.take("u32");
  }
  Next.Out.perform("__trap()");
  return true;
}

} // namespace decuda::ptx

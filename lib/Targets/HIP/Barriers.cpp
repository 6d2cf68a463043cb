// Adds the barriers that races call for. A warp's lanes run in step, so only a
// block has to wait.

#include "../Common/Convergence/TextDraft.h"
#include "Steps.h"

namespace decuda::hip {

void addBarriers(Emitter &Out) {
  reportRaces(Out, Team::Block);
  const std::string Barrier = "__syncthreads();";
  const DeviceCode &Code = *Out.Found.Device;
  const Divergence NoFacts;
  const ConvergenceHelpers Helpers{.Header = Out.Self.RuntimeHeader.str()};
  // A template's instances share their text.
  std::set<std::pair<clang::SourceLocation, bool>> Done;
  std::map<const clang::FunctionDecl *, convergence::TextDraft> Drafts;
  for (const Race &Item : Out.Found.Races) {
    if (Item.Who != Team::Block ||
        !Done.emplace(Item.Point->getBeginLoc(), Item.IsAroundStore).second)
      continue;
    const clang::FunctionDecl &Written = writtenDefinition(*Item.Function);
    convergence::TextDraft &Edits =
        Drafts.try_emplace(&Written, Out, Code, NoFacts, Helpers, Written)
            .first->second;
    if (Item.IsAroundStore)
      Edits.hoist(*Item.Point,
                  {llvm::cast<clang::BinaryOperator>(Item.Point)->getRHS()},
                  Barrier + " ", " " + Barrier);
    else
      Edits.insertBefore(*Item.Point, Barrier);
  }
  for (auto &[Function, Edits] : Drafts)
    Edits.commit();
}

} // namespace decuda::hip

#include "Conclusions.h"

#include "llvm/ADT/STLExtras.h"

#include <vector>

namespace decuda {

/// That a function recurses follows from that its callee does, so those rules
/// are the calls between units. A function that leads to a cycle of them is
/// left over when those that call none are taken away, again and again.
static void addRecursionsAcrossUnits(const Implications &Rules,
                                     std::set<Fact> &Facts) {
  std::map<Fact, unsigned> CallsLeft;
  for (const auto &[Callee, Caller] : Rules)
    if (Callee.What == Fact::Recurses) {
      CallsLeft.try_emplace(Callee);
      ++CallsLeft[Caller];
    }
  std::vector<Fact> Leaves;
  for (const auto &[Function, Count] : CallsLeft)
    if (Count == 0)
      Leaves.push_back(Function);
  while (!Leaves.empty()) {
    const auto Calls = llvm::make_range(Rules.equal_range(Leaves.back()));
    Leaves.pop_back();
    for (const auto &[Callee, Caller] : Calls)
      if (--CallsLeft[Caller] == 0)
        Leaves.push_back(Caller);
  }
  for (const auto &[Function, Count] : CallsLeft)
    if (Count > 0)
      Facts.insert(Function);
}

void addConclusions(const Implications &Rules, std::set<Fact> &Facts) {
  Facts.emplace();
  addRecursionsAcrossUnits(Rules, Facts);
  for (std::vector<Fact> New(Facts.begin(), Facts.end()); !New.empty();) {
    const auto Following = llvm::make_range(Rules.equal_range(New.back()));
    New.pop_back();
    for (const auto &[Premise, Claim] : Following)
      if (Facts.insert(Claim).second)
        New.push_back(Claim);
  }
  for (const Fact &Known : Facts)
    if (Known.What == Fact::Recurses &&
        Facts.contains({Fact::Waits, Known.About}))
      Facts.insert({Fact::RecursesAndWaits, Known.About});
}

} // namespace decuda

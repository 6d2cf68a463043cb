// Works out which facts hold for the whole program.

#ifndef DECUDA_LIB_LINK_CONCLUSIONS_H
#define DECUDA_LIB_LINK_CONCLUSIONS_H

#include "decuda/Edit/Fact.h"

#include <map>
#include <set>

namespace decuda {

/// From each premise to what follows from it.
using Implications = std::multimap<Fact, Fact>;

void addConclusions(const Implications &Rules, std::set<Fact> &Facts);

} // namespace decuda

#endif

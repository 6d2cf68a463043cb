// The steps that are particular to HIP.

#ifndef DECUDA_LIB_TARGETS_HIP_STEPS_H
#define DECUDA_LIB_TARGETS_HIP_STEPS_H

#include "decuda/Analysis/Matching.h"
#include "decuda/Targets/Emitter.h"

namespace decuda::hip {

/// Returns the uses that have a rule.
std::vector<NameUse> migrateLibraries(Emitter &Out);
void rewriteLaunches(Emitter &Out);
void addBarriers(Emitter &Out);
void renameOwnTexture(Emitter &Out);
void checkHardware(Emitter &Out);
void matchVectorConstants(Emitter &Out, Matchers &Traversal);
void matchDialect(Emitter &Out, Matchers &Traversal);
void matchThreadIndices(Emitter &Out, Matchers &Traversal);
void matchOverloads(Emitter &Out, Matchers &Traversal);
void matchInitializers(Emitter &Out, Matchers &Traversal);
void matchTextures(Emitter &Out, Matchers &Traversal);
void matchLibraryTypes(Emitter &Out, Matchers &Traversal);

/// The number of elements of one of CUDA's vector types; 0 for any other type.
unsigned vectorRank(const Emitter &Out, clang::QualType Type);

} // namespace decuda::hip

#endif

// Parses a line of CUDA, and gives what the analysis or a target makes of it.

#ifndef DECUDA_TEST_UNIT_SNIPPET_H
#define DECUDA_TEST_UNIT_SNIPPET_H

#include "decuda/Analysis/Model.h"

#include <string>

namespace decuda::testing {

using Describe =
    llvm::function_ref<std::string(const ParsedUnit &, const Model &)>;

/// The result of Ask, or the first error if Code does not parse.
std::string analyzed(llvm::StringRef Code, Describe Ask);

} // namespace decuda::testing

#endif

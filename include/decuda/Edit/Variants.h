// Makes one text of several, with an #if around the lines that only some have.

#ifndef DECUDA_EDIT_VARIANTS_H
#define DECUDA_EDIT_VARIANTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <set>
#include <string>

namespace decuda {

/// The indices of some of the texts.
using VariantSet = std::set<size_t>;

/// The result is preprocessed to one of Texts, provided that a condition holds
/// for the texts that it was asked for and for no others.
std::string
joinVariants(llvm::ArrayRef<std::string> Texts,
             llvm::function_ref<std::string(const VariantSet &)> ConditionFor);

} // namespace decuda

#endif

// What nvcc's flags for quicker and less exact floats allow a target.

#include "decuda/Targets/FastMath.h"

#include "decuda/Mappings/Mappings.h"

#include "llvm/Support/Regex.h"

namespace decuda {

const Entry *fastForm(const ParsedUnit &Unit, llvm::StringRef Function) {
  if (!Unit.Request.Flags.FastFunctions ||
      !llvm::is_contained({"cosf", "exp10f", "expf", "log10f", "log2f", "logf",
                           "powf", "sincosf", "sinf", "tanf"},
                          Function))
    return nullptr;
  return Unit.Names.find(("__" + Function).str());
}

bool asksForRoundedDivision(const Model &Found) {
  static const llvm::Regex Rounded("^__f(div|rcp|r?sqrt)_r[dnuz]$");
  return llvm::any_of(Found.Names, [](const NameUse &Use) {
    return llvm::StringRef(Use.Name).starts_with("__f") &&
           Rounded.match(Use.Name);
  });
}

} // namespace decuda

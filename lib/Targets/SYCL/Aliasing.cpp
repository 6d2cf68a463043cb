// To DPC++ a barrier is a call, which cannot change what a __restrict__ pointer
// leads to. A work-item would then miss what the others stored before it.

#include "Steps.h"

namespace decuda::sycl {
using namespace clang;

void dropRestrictAtBarriers(Emitter &Out, const DeviceCode &Code) {
  for (const auto &[Function, Facts] : Code.Functions) {
    if (Facts.Waits == Team::None)
      continue;
    for (const ParmVarDecl *Parameter :
         writtenDefinition(*Function).parameters()) {
      const QualType Type = Parameter->getType();
      const std::optional<Site> Name =
          Out.Unit.Sources.spellingSite(Parameter->getLocation());
      if (!Name || !Type.isRestrictQualified() || !Type->isPointerType() ||
          Type->getPointeeType().isConstQualified())
        continue;
      // The qualifier, or a macro for it, stands between the * and the name.
      const Tokens &Source = Name->source();
      for (TokenIndex Index = Name->Token - 1; Source.isIdentifier(Index);
           --Index)
        if (Source[Index].contains_insensitive("restrict"))
          Out.add(*Name->File,
                  {.Rewrite = Edit::replace(Source.span(Index), "")});
    }
  }
}

} // namespace decuda::sycl

// What is said of the inline PTX that is still in the AST.

#ifndef DECUDA_FRONTEND_ASSEMBLY_H
#define DECUDA_FRONTEND_ASSEMBLY_H

#include "decuda/Frontend/SourceIndex.h"

#include "clang/AST/Stmt.h"

namespace decuda {

/// Its keyword, or else the macro that gives it.
inline std::optional<Site> siteOfAssembly(const clang::AsmStmt &Node,
                                          const SourceIndex &Sources) {
  const std::optional<Site> At = Sources.spellingSite(Node.getAsmLoc());
  return At ? At : Sources.expansionSite(Node.getAsmLoc());
}

inline std::string assemblyWarning(const clang::AsmStmt &Node,
                                   const SourceIndex &Sources) {
  const std::optional<Site> At = siteOfAssembly(Node, Sources);
  return At ? whyAssemblyStays(At->source(), At->Token)
            : "inline PTX runs only on NVIDIA GPUs";
}

} // namespace decuda

#endif

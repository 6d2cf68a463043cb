#include "TextureLinkage.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/TextureReferences.h"

namespace decuda {

static void separateTexturesIn(Emitter &Out, const clang::DeclContext &Scope) {
  for (const clang::Decl *Member : Scope.noload_decls()) {
    if (Out.Unit.Sources.originOf(Member->getLocation()) != Origin::Project)
      continue;
    if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(Member))
      separateTexturesIn(Out, *llvm::cast<clang::DeclContext>(Member));
    if (!isTextureReference(*Member))
      continue;
    const auto &Variable = *llvm::cast<clang::VarDecl>(Member);
    if (const auto Type = Out.Unit.Sources.writtenRange(
            Variable.getTypeSourceInfo()->getTypeLoc().getSourceRange());
        Type && Variable.getStorageClass() == clang::SC_None)
      Out.add(*Type->File, {.Rewrite = Edit::wrap(Type->Range, "static ", ""),
                            .If = {Fact::DefinedTwice, symbolId(Variable)}});
  }
}

void separateTextureReferences(Emitter &Out) {
  separateTexturesIn(Out, *Out.Unit.Context.getTranslationUnitDecl());
}

} // namespace decuda

// A shared variable becomes an `auto &`. Within its own class template, its
// member templates then need the `template` keyword.

#include "Steps.h"

namespace decuda::sycl {

void matchSharedMembers(Emitter &Out, Matchers &Traversal) {
  using namespace clang::ast_matchers;
  Traversal.on<clang::UnresolvedMemberExpr>(
      unresolvedMemberExpr(hasObjectExpression(
          findAll(declRefExpr(to(varDecl(hasAttr(clang::attr::CUDAShared))))))),
      [&Out](const clang::UnresolvedMemberExpr &Member) {
        if (Member.hasExplicitTemplateArgs() && !Member.hasTemplateKeyword() &&
            Member.getBaseType()->isDependentType())
          Out.wrap(Member.getMemberLoc(), "template ", "");
      });
}

} // namespace decuda::sycl

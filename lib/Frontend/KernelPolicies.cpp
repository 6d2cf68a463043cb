// In a kernel, Thrust's thrust::device runs an algorithm on the calling thread.
// Ours would launch kernels, so it is read as thrust::seq there.

#include "decuda/Frontend/Lenience.h"
#include "decuda/Frontend/Sides.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda {
using namespace clang;

namespace {

class PolicyFinder : public DynamicRecursiveASTVisitor {
public:
  PolicyFinder(Lenience &Rules, const SourceIndex &Sources)
      : Rules(Rules), Sources(Sources) {}

  bool TraverseDecl(Decl *Entity) override {
    const auto At =
        Entity ? Sources.expansionSite(Entity->getLocation()) : std::nullopt;
    if (!At || At->File->isPortable())
      return true;
    const auto *Function = dyn_cast<FunctionDecl>(Entity);
    const llvm::SaveAndRestore Inside(
        IsOnDevice, IsOnDevice || (Function && runsOnlyOnDevice(*Function)));
    return DynamicRecursiveASTVisitor::TraverseDecl(Entity);
  }

  bool TraverseLambdaExpr(LambdaExpr *Node) override {
    const llvm::SaveAndRestore Inside(
        IsOnDevice, IsOnDevice || runsOnlyOnDevice(*Node->getCallOperator()));
    return DynamicRecursiveASTVisitor::TraverseLambdaExpr(Node);
  }

  /// A macro may serve the host too, and a using-declaration has no `seq`.
  bool VisitDeclRefExpr(DeclRefExpr *Node) override {
    const IdentifierInfo *Name = Node->getDecl()->getIdentifier();
    if (IsOnDevice && Name && Name->isStr("device") &&
        Node->getLocation().isFileID() &&
        Node->getFoundDecl()->getQualifiedNameAsString() == "thrust::device")
      if (const auto At = Sources.spellingSite(Node->getLocation());
          At && Node->getFoundDecl() == Node->getDecl())
        Rules.Renamed[{At->File->Path, At->Token}] = "seq";
    return true;
  }

private:
  Lenience &Rules;
  const SourceIndex &Sources;
  bool IsOnDevice = false;
};

} // namespace

void Lenience::learnPolicies(const ASTContext &Context,
                             const SourceIndex &Sources) {
  if (llvm::none_of(Sources.files(), [](const SourceFile *File) {
        return File->isPortable() && File->Path.ends_with("/thrust/thrust.cuh");
      }))
    return;
  PolicyFinder Finder(*this, Sources);
  for (Decl *Entity : Context.getTranslationUnitDecl()->noload_decls())
    Finder.TraverseDecl(Entity);
}

} // namespace decuda

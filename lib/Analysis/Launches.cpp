// Finds kernels and launches.

#include "Analysis.h"

#include "clang/AST/ParentMapContext.h"

namespace decuda {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

/// Whether a statement may stand where Call does.
bool isStatement(ASTContext &Context, const Stmt &Call) {
  const Stmt *Child = &Call;
  const Stmt *Parent = nullptr;
  while (true) {
    const DynTypedNodeList Parents = Context.getParents(*Child);
    Parent = Parents.empty() ? nullptr : Parents[0].get<Stmt>();
    if (!isa_and_nonnull<ExprWithCleanups>(Parent))
      break;
    Child = Parent;
  }
  if (const auto *For = dyn_cast_or_null<ForStmt>(Parent))
    return For->getBody() == Child;
  if (const auto *If = dyn_cast_or_null<IfStmt>(Parent))
    return If->getInit() != Child;
  return isa_and_nonnull<CompoundStmt, WhileStmt, DoStmt, CXXForRangeStmt,
                         SwitchCase, LabelStmt, AttributedStmt>(Parent);
}

void addWrittenLaunches(Analysis &State) {
  for (const SourceFile *File : State.Unit.Sources.files()) {
    for (LaunchSyntax &Syntax : findLaunches(File->Source)) {
      Launch Found{.File = File, .Syntax = std::move(Syntax)};
      Found.Live = State.reachOf(Found.site());
      const TokenRange Kernel = Found.Syntax.Kernel.value_or(Found.Syntax.Open);
      const Span Written = File->Source.span(Kernel);
      if (Found.Live == Reach::Active)
        State.Result.Constructs[File].insert({ConstructKind::Launch,
                                              Written.Begin,
                                              Written.in(File->Text).str()});
      State.Result.Launches.push_back(std::move(Found));
    }
  }
  llvm::sort(State.Result.Launches, [](const Launch &A, const Launch &B) {
    return A.site() < B.site();
  });
}

} // namespace

void matchKernelsAndLaunches(Analysis &State, Matchers &Traversal) {
  addWrittenLaunches(State);
  Traversal.on<FunctionDecl>(
      functionDecl(isDefinition(), hasAttr(attr::CUDAGlobal),
                   unless(isTemplateInstantiation())),
      [&State](const FunctionDecl &Kernel) {
        if (const auto At =
                State.Unit.Sources.expansionSite(Kernel.getLocation()))
          State.Result.Constructs[At->File].insert(
              {ConstructKind::Kernel, At->offset(), qualifiedName(Kernel)});
      });
  Traversal.on<CUDAKernelCallExpr>(
      cudaKernelCallExpr(), [&State](const CUDAKernelCallExpr &Call) {
        // The configuration is a call whose name is placed at "<<<".
        const std::optional<Site> At =
            State.Unit.Sources.spellingSite(Call.getConfig()->getBeginLoc());
        if (!At)
          return;
        std::vector<Launch> &Launches = State.Result.Launches;
        const auto Found = llvm::partition_point(
            Launches, [&](const Launch &Item) { return Item.site() < *At; });
        ASTContext &Context = State.Unit.Context;
        if (Found != Launches.end() && Found->site() == *At)
          Found->Instances.push_back(
              {&Call, isStatement(Context, Call),
               runsOnlyOnDevice(Context, DynTypedNode::create(Call))});
      });
}

} // namespace decuda

// Nobody can act on a warning at a line of bundled code. So it is shown at the
// line of the project from which that code is reached.

#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Report/Positions.h"
#include "decuda/Targets/Portable.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda {
using namespace clang;

namespace {

/// For each portable function, the first place in the project that leads to it.
class PortableCallers : public DynamicRecursiveASTVisitor {
public:
  explicit PortableCallers(const ParsedUnit &Unit) : Sources(Unit.Sources) {
    ShouldVisitTemplateInstantiations = ShouldVisitImplicitCode = true;
    TraverseAST(Unit.Context);
    for (size_t Index = 0; Index < Reached.size(); ++Index) {
      const auto [Function, From] = Reached.begin()[Index];
      for (const FunctionDecl *Callee : Callees.lookup(Function))
        Reached.insert({Callee, From});
    }
  }

  std::optional<Site> leadingTo(const SourceFile &File, unsigned Offset) const {
    for (const auto &[Function, From] : Reached) {
      const FunctionDecl *Body = writtenDefinition(*Function).getDefinition();
      const auto Range =
          Body ? Sources.writtenRange(Body->getSourceRange()) : std::nullopt;
      if (Range && Range->File == &File && Range->Range.contains(Offset))
        return From;
    }
    return std::nullopt;
  }

  bool TraverseDecl(Decl *Entity) override {
    const auto *Function = dyn_cast_or_null<FunctionDecl>(Entity);
    const llvm::SaveAndRestore Inside(
        Current, Function ? Function->getCanonicalDecl() : Current);
    return DynamicRecursiveASTVisitor::TraverseDecl(Entity);
  }
  bool VisitDeclRefExpr(DeclRefExpr *Node) override {
    return refer(*Node, *Node->getDecl());
  }
  bool VisitMemberExpr(MemberExpr *Node) override {
    return refer(*Node, *Node->getMemberDecl());
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *Node) override {
    return refer(*Node, *Node->getConstructor());
  }

private:
  bool refer(const Expr &Node, const Decl &Named) {
    const auto *Callee = dyn_cast<FunctionDecl>(&Named);
    const std::optional<Site> At = Sources.expansionSite(Node.getExprLoc());
    if (Callee && At && At->File->isPortable())
      Callees[Current].push_back(Callee->getCanonicalDecl());
    else if (Callee && At)
      Reached.insert({Callee->getCanonicalDecl(), *At});
    return true;
  }

  const SourceIndex &Sources;
  const FunctionDecl *Current = nullptr;
  llvm::DenseMap<const FunctionDecl *, std::vector<const FunctionDecl *>>
      Callees;
  llvm::MapVector<const FunctionDecl *, Site> Reached;
};

void listNeededFiles(Emitter &Out) {
  std::vector<std::pair<Site, const SourceFile *>> Edges;
  for (const Include &Item : Out.Found.Includes)
    if (Item.File && Item.File->isPortable())
      Edges.emplace_back(Item.At, Item.File);
  for (const NameUse &Use : Out.Found.Names)
    if (const Rule *Chosen = Out.ruleFor(Use);
        Chosen && needsPortableCode(*Chosen, Use, Out.Unit))
      if (const SourceFile *File = Out.Unit.Sources.load(Chosen->Source))
        Edges.emplace_back(Use.At, File);
  auto &Needed = Out.Result.Portable;
  // As the driver API is, which no line of the program includes.
  for (const SourceFile *File : Out.Unit.Sources.files())
    if (File->isPortable() &&
        llvm::is_contained(Out.Unit.Request.Flags.ForcedIncludes, File->Path)) {
      Needed.emplace(File->Path,
                     PortableUse{File->PortableName, Out.Unit.Request.Path});
      Out.need(File->Path);
    }
  for (bool HasGrown = true; std::exchange(HasGrown, false);)
    for (const auto &[At, File] : Edges) {
      PortableUse Use{File->PortableName, At.File->Path, At.offset()};
      if (At.File->isPortable()) {
        const auto Outer = Needed.find(At.File->Path);
        if (Outer == Needed.end())
          continue;
        Use = {File->PortableName, Outer->second.Path, Outer->second.Offset};
      }
      HasGrown |= Needed.emplace(File->Path, std::move(Use)).second;
    }
}

bool isPortableHelper(const FunctionDecl &Function,
                      const SourceIndex &Sources) {
  const std::optional<Site> At = Sources.expansionSite(Function.getLocation());
  // Clang declares a builtin at the place of its first use.
  return At && At->File->isPortable() && !Function.isImplicit() &&
         !Function.hasAttr<CUDAGlobalAttr>();
}

/// Thrust's algorithms serve the host and kernels, but only the host can run
/// one in parallel.
void flagHostOnlyCalls(Emitter &Out) {
  if (!Out.Found.Device || !Out.showsKernels())
    return;
  for (const auto &[Function, Facts] : Out.Found.Device->Functions) {
    if (!Facts.IsReachedByKernel || !Function->hasAttr<CUDADeviceAttr>())
      continue;
    for (const DeviceCall &Call : Facts.Calls)
      if (Call.isToHost() && isPortableHelper(*Call.Callee, Out.Unit.Sources))
        Out.flag(
            Call.Node->getExprLoc(), id::Library,
            "a kernel reaches a part of the library that only the host can run",
            "Give a Thrust algorithm thrust::seq, or call it from the host");
  }
}

} // namespace

void settlePortable(Emitter &Out) {
  std::map<llvm::StringRef, const SourceFile *> Files;
  for (const SourceFile *File : Out.Unit.Sources.files())
    if (File->isPortable())
      Files[File->Path] = File;
  if (Files.empty())
    return;
  listNeededFiles(Out);
  flagHostOnlyCalls(Out);
  Emission &Result = Out.Result;
  std::optional<PortableCallers> Callers;
  const auto Blame = [&](const SourceFile &File, const Diagnostic &Problem) {
    if (!Callers)
      Callers.emplace(Out.Unit);
    PortableUse Use =
        Result.Portable.contains(File.Path)
            ? Result.Portable.at(File.Path)
            : PortableUse{File.PortableName, Out.Unit.Request.Path};
    if (const std::optional<Site> At = Callers->leadingTo(File, Problem.Offset))
      Use = {Use.Name, At->File->Path, At->offset()};
    return std::pair(
        Use.Path,
        Use.blame(Problem, Positions(File.Text).at(Problem.Offset).Line));
  };

  for (const auto &[Path, File] : Files) {
    if (!Result.Portable.contains(File->Path)) {
      Result.Changes.erase(File->Path);
      continue;
    }
    for (Change &Item : Result.Changes[File->Path]) {
      const std::optional<Diagnostic> Problem = std::exchange(Item.Remark, {});
      if (!Problem || Problem->Level == Severity::Note)
        continue;
      auto [Place, Shown] = Blame(*File, *Problem);
      Result.Changes[Place].push_back(
          {.Remark = std::move(Shown), .If = Item.If, .Unless = Item.Unless});
    }
  }
  for (Item &Next : Result.Items) {
    llvm::erase_if(Next.Problems, [&](const auto &Placed) {
      return Files.contains(Placed.first) &&
             Placed.second.Level == Severity::Note;
    });
    for (auto &Placed : Next.Problems)
      if (Files.contains(Placed.first))
        Placed = Blame(*Files.at(Placed.first), Placed.second);
  }
}

} // namespace decuda

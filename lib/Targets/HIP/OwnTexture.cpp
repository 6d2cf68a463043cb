// HIP still has the template `texture`, which CUDA 12 dropped. So a global of
// the program's own that has this name gets another.

#include "Steps.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace decuda::hip {
namespace {
using namespace clang;

constexpr llvm::StringLiteral TakenName = "texture";

class OwnTextureFinder : public DynamicRecursiveASTVisitor {
public:
  explicit OwnTextureFinder(const ParsedUnit &Unit) : Unit(Unit) {}

  bool VisitNamedDecl(NamedDecl *Entity) override {
    if (isa<CXXConstructorDecl, CXXDestructorDecl>(Entity))
      return note(cast<CXXMethodDecl>(Entity)->getParent(),
                  Entity->getLocation());
    return note(Entity, Entity->getLocation());
  }
  bool VisitDeclRefExpr(DeclRefExpr *Node) override {
    return note(Node->getDecl(), Node->getLocation());
  }
  bool VisitOverloadExpr(OverloadExpr *Node) override {
    for (const NamedDecl *Candidate : Node->decls())
      note(Candidate, Node->getNameLoc());
    return true;
  }
  bool VisitTagTypeLoc(TagTypeLoc Type) override {
    return note(Type.getDecl(), Type.getNameLoc());
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Type) override {
    return note(Type.getDecl(), Type.getNameLoc());
  }
  bool VisitTemplateSpecializationTypeLoc(
      TemplateSpecializationTypeLoc Type) override {
    return note(Type.getTypePtr()->getTemplateName().getAsTemplateDecl(),
                Type.getTemplateNameLoc());
  }
  bool VisitUsingDirectiveDecl(UsingDirectiveDecl *Using) override {
    return note(Using->getNominatedNamespaceAsWritten(),
                Using->getIdentLocation());
  }
  bool TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc Scope) override {
    if (const NamespaceAndPrefixLoc Space =
            Scope ? Scope.getAsNamespaceAndPrefix() : NamespaceAndPrefixLoc())
      note(Space.Namespace, Scope.getLocalBeginLoc());
    return DynamicRecursiveASTVisitor::TraverseNestedNameSpecifierLoc(Scope);
  }

  std::set<Site> Places;

private:
  bool note(const NamedDecl *Entity, SourceLocation Loc) {
    if (!Entity || !Entity->getIdentifier() || Entity->getName() != TakenName ||
        !Entity->getDeclContext()->getRedeclContext()->isTranslationUnit() ||
        isa<ParmVarDecl>(Entity) || originOf(Unit, *Entity) != Origin::Project)
      return true;
    if (std::optional<Site> At = Unit.Sources.spellingSite(Loc)) {
      At->Token += At->text() == "~" ? 1 : 0;
      if (At->text() == TakenName)
        Places.insert(*At);
    }
    return true;
  }

  const ParsedUnit &Unit;
};

} // namespace

void renameOwnTexture(Emitter &Out) {
  if (llvm::none_of(Out.Unit.Sources.files(), [](const SourceFile *File) {
        return !File->isPortable() &&
               llvm::StringRef(File->Text).contains(TakenName);
      }))
    return;
  OwnTextureFinder Finder(Out.Unit);
  Finder.TraverseAST(Out.Unit.Context);
  if (Finder.Places.empty())
    return;
  for (const auto &[File, Ranges] : Out.Found.DormantRanges)
    for (const Dormant &Part : Ranges)
      for (TokenIndex Index = Part.Range.First; Index <= Part.Range.Last;
           ++Index)
        if (File->Source[Index] == TakenName && !File->isPortable() &&
            !File->Source.isMacroParameter(Index) &&
            !llvm::is_contained({".", "->", "<", "/"},
                                File->Source[Index - 1]) &&
            File->Source[Index + 1] != "<")
          Finder.Places.insert({File, Index});
  // A unit that never meets HIP's headers follows those that do.
  const Fact Clashes{Fact::MacroClashes, "::" + TakenName.str()};
  if (Out.Unit.Request.Lang == Language::Cuda ||
      llvm::any_of(Out.Found.Includes, [](const Include &Item) {
        return Item.Owner == Origin::Cuda || Item.Owner == Origin::Library;
      }))
    Out.state(Clashes);
  for (const Site At : Finder.Places)
    Out.add(*At.File,
            {.Rewrite = Edit::wrap(At.span(), "", "_renamed"), .If = Clashes});
}

} // namespace decuda::hip

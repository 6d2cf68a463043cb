// A device variable stays in the host file, where it holds the first value and
// lends its address to the calls that copy to it.

#include "../../Common/TextureLinkage.h"
#include "../Device/VariableStorage.h"
#include "Steps.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"
#include "decuda/Edit/Lines.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// The variable becomes a reference to memory that both sides reach.
Edit managed(const SpaceDeclaration &Item, llvm::StringRef Linkage) {
  const Tokens &Source = Item.At.source();
  const Declaration &Syntax = *Item.Syntax;
  std::vector<Piece> Pieces;
  for (const auto [Variable, Known] :
       llvm::zip(Syntax.Declarators, Item.Variables)) {
    const ConstantArrayType *Array =
        Known->getASTContext().getAsConstantArrayType(Known->getType());
    const std::vector<Piece> Type = Syntax.typeOf(
        Source, Variable, Array ? std::to_string(Array->getZExtSize()) : "");
    Pieces.emplace_back(Pieces.empty() ? "" : "; ");
    if (Known->isThisDeclarationADefinition() == VarDecl::DeclarationOnly) {
      Pieces.emplace_back("extern std::add_lvalue_reference_t<");
      llvm::append_range(Pieces, Type);
      llvm::append_values(Pieces, std::string("> "),
                          Source.span(Variable.Name));
      continue;
    }
    llvm::append_values(Pieces, (Linkage + "auto &").str(),
                        Source.span(Variable.Name),
                        std::string(" = decuda::managed<"));
    llvm::append_range(Pieces, Type);
    Pieces.emplace_back(">(");
    if (Variable.Value)
      Pieces.emplace_back(Source.span(*Variable.Value));
    Pieces.emplace_back(")");
  }
  return {Source.span(Syntax.Whole), std::move(Pieces)};
}

bool holdsAddress(const VarDecl &Variable) {
  bool Holds = false;
  forEachNode(Variable.getInit(), [&](const Stmt &Node) {
    const auto *Named = dyn_cast<DeclRefExpr>(&Node);
    Holds |=
        isa<StringLiteral>(Node)
            ? !Variable.getType()->getBaseElementTypeUnsafe()->isCharType() &&
                  !Variable.getType()
                       ->getBaseElementTypeUnsafe()
                       ->isRecordType()
            : Named && Named->isNonOdrUse() == NOUR_None &&
                  Named->getDecl()->hasAttr<CUDADeviceAttr>() &&
                  !Named->getDecl()->getAsFunction();
  });
  return Holds;
}

} // namespace

void rewriteVariables(Emitter &Out, const DeviceText &Device) {
  separateTextureReferences(Out);
  for (const SpaceDeclaration &Item :
       findSpaceVariables(Out.Unit, Out.Found).Declarations) {
    if (Item.Variables.empty() || Item.Variables[0]->isLocalVarDecl() ||
        Device.holds(Item.Variables[0]->getLocation()))
      continue;
    const VarDecl &First = *Item.Variables[0];
    const SourceFile &File = *Item.At.File;
    if (storageOf(First) == Storage::Device &&
        llvm::any_of(Item.Variables, [](const VarDecl *Variable) {
          return holdsAddress(*Variable);
        }))
      Out.flag(Item.At, Item.Live, id::UnsupportedCode,
               "this variable starts with an address, which only the running "
               "program knows",
               "Copy the address to it before the first kernel runs");
    if (Item.Where == Space::Device) {
      // Without -rdc, each file has its own even if it is not static.
      Out.add(File, {.Anchor = Item.At.offset(),
                     .Rank = Strength::Preferred,
                     .Rewrite = Item.At.text().starts_with("__")
                                    ? Edit::replace(Item.At.span(), "static")
                                    : Edit::wrap(Item.At.span(), "static ", ""),
                     .If = {Fact::DefinedTwice, symbolId(First)}});
      continue;
    }
    if (!Item.Syntax || Item.Syntax->IsTemplate || Item.Syntax->DefinesType) {
      Out.flag(Item.At, Item.Live, id::UnsupportedCode,
               "this variable cannot be migrated as it is declared",
               "Declare it apart from its type, and not as a template");
      continue;
    }
    const Tokens &Source = File.Source;
    const TokenIndex Last = Item.Syntax->Whole.Last;
    Change Result{.Anchor = Source.span(Last).End - 1};
    if (Item.Where == Space::Shared) {
      const TokenRange Whole{Item.Syntax->Whole.First,
                             Last + (Source[Last + 1] == ";" ? 1 : 0)};
      Result.Rewrite =
          Edit::replace(widenToLines(File.Text, Source.span(Whole)), "");
      Out.add(File, std::move(Result));
      continue;
    }
    Result.Needs = {"decuda/launch.h"};
    Result.Rewrite =
        managed(Item, First.isExternallyVisible() ? "" : "static ");
    Out.add(File, Result);
    Result.Rank = Strength::Preferred;
    Result.Rewrite = managed(Item, "static ");
    Result.If = {Fact::DefinedTwice, symbolId(First)};
    Out.add(File, std::move(Result));
  }
}

} // namespace decuda::opencl

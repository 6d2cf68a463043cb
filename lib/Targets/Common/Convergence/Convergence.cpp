#include "Convergence.h"

#include "Statements.h"
#include "TextDraft.h"

#include "clang/AST/DeclTemplate.h"

#include <deque>

namespace decuda {
using namespace clang;

/// Whether the unit has a tile of several warps, which waits with its block.
static bool hasWideTile(ASTContext &Context) {
  const auto Find = [&](const DeclContext &Scope, llvm::StringRef Name) {
    return Scope.lookup(&Context.Idents.get(Name));
  };
  const auto *Groups =
      Find(*Context.getTranslationUnitDecl(), "cooperative_groups")
          .find_first<NamespaceDecl>();
  const auto *Tile =
      Groups
          ? Find(*Groups, "thread_block_tile").find_first<ClassTemplateDecl>()
          : nullptr;
  return Tile &&
         llvm::any_of(Tile->specializations(), [](const auto *Instance) {
           const TemplateArgument &Size = Instance->getTemplateArgs()[0];
           return Size.getKind() == TemplateArgument::Integral &&
                  Size.getAsIntegral() > 32;
         });
}

/// The class template that a method's class is, or specializes.
static const Decl *templateAround(const FunctionDecl &Function) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Function.getDeclContext());
  if (const auto *Special =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class))
    return Special->getSpecializedTemplate()->getCanonicalDecl();
  return Class && Class->getDescribedClassTemplate()
             ? Class->getDescribedClassTemplate()->getCanonicalDecl()
             : nullptr;
}

/// One call in a template may reach the method of any of its specializations.
static llvm::SetVector<const FunctionDecl *>
counterpartsOf(const FunctionDecl &Method, const DeviceCode &Code) {
  llvm::SetVector<const FunctionDecl *> Found;
  if (const Decl *Template = templateAround(Method))
    for (const FunctionDecl *Instance : llvm::make_first_range(Code.Functions))
      if (const FunctionDecl &Other = writtenDefinition(*Instance);
          Other.getDeclName() == Method.getDeclName() && Other.hasBody() &&
          Other.getNumParams() == Method.getNumParams() &&
          Other.getDeclContext() != Method.getDeclContext() &&
          templateAround(Other) == Template)
        Found.insert(&Other);
  return Found;
}

/// Each instance of a template may call another function at one place. Through
/// a template's parameter, only those that wait get the flag.
static llvm::SetVector<const FunctionDecl *>
calleesWithFlag(const convergence::TextDraft &Edits) {
  llvm::SetVector<const FunctionDecl *> Found = Edits.FlaggedCallees;
  for (const auto &[Instance, Facts] : Edits.Code.Functions) {
    if (&writtenDefinition(*Instance) != &Edits.Function)
      continue;
    for (const DeviceCall &Call : Facts.Calls)
      if (const DeviceFunction *Callee = Edits.Code.find(Call.Callee);
          Callee && !Call.IsImplied && isa<CallExpr>(Call.Node))
        if (const auto Place = Edits.FlaggedCalls.find(keyOf(*Call.Node));
            Place != Edits.FlaggedCalls.end() &&
            (!Place->second || Callee->Waits != Team::None))
          Found.insert(&writtenDefinition(*Call.Callee->getDefinition()));
  }
  return Found;
}

void keepThreadsTogether(Emitter &Out, const DeviceCode &Code,
                         const ConvergenceHelpers &Helpers,
                         bool WarpsWaitAsBlock) {
  Divergence Facts = findDivergence(Code, Out.Unit.Context);
  if (WarpsWaitAsBlock || hasWideTile(Out.Unit.Context))
    Facts.widenToBlock();
  llvm::SetVector<const FunctionDecl *> Waiting;
  for (const auto &[Function, Item] : Code.Functions)
    if (Item.Waits != Team::None &&
        (Item.IsReachedByKernel ||
         (Function->isExternallyVisible() && !Function->isInlined() &&
          !Function->isTemplateInstantiation())))
      Waiting.insert(&writtenDefinition(*Function));

  // A function that gains a flag may pass it on, so go round until none does.
  llvm::SetVector<const FunctionDecl *> Flagged;
  std::deque<convergence::TextDraft> Drafts;
  size_t Known = 0;
  do {
    Known = Flagged.size();
    Drafts.clear();
    for (const FunctionDecl *Function : Waiting) {
      convergence::TextDraft &Edits =
          Drafts.emplace_back(Out, Code, Facts, Helpers, *Function);
      convergence::Statements(Edits).rewrite(Flagged.contains(Function));
      Edits.FlaggedCallees = calleesWithFlag(Edits);
      if (!Edits.Failed)
        Flagged.insert_range(Edits.FlaggedCallees);
    }
    for (size_t Index = Known; Index < Flagged.size(); ++Index) {
      const auto Others = counterpartsOf(*Flagged[Index], Code);
      Flagged.insert_range(Others);
      Waiting.insert(Flagged[Index]);
      Waiting.insert_range(Others);
    }
  } while (Known != Flagged.size());

  for (convergence::TextDraft &Edits : Drafts)
    Edits.checkMacros();
  // A caller must not pass a flag that its callee was not given.
  for (bool Changed = true; std::exchange(Changed, false);)
    for (convergence::TextDraft &Caller : Drafts)
      for (const convergence::TextDraft &Callee : Drafts)
        if (!Caller.Failed && Callee.Failed &&
            Caller.FlaggedCallees.contains(&Callee.Function)) {
          Caller.fail(Caller.Function.getLocation(),
                      "'" + Callee.Function.getNameAsString() +
                          "' has the same warning",
                      "Deal with that function's warning first");
          Changed = true;
        }
  for (convergence::TextDraft &Edits : Drafts)
    Edits.commit();
}

} // namespace decuda

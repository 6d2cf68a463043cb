// The host looks for these macros in the text that it compiles.

#include "Settings.h"

#include "decuda/Targets/FastMath.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::opencl {
using namespace clang;

/// Whether a value of the type leads to an address through Steps pointers.
static bool leadsToAddress(QualType Type, unsigned Steps) {
  const clang::Type &Element = *Type->getBaseElementTypeUnsafe();
  if (Element.isPointerOrReferenceType())
    return Steps == 0 || leadsToAddress(Element.getPointeeType(), Steps - 1);
  const CXXRecordDecl *Record = Element.getAsCXXRecordDecl();
  if (!Record || !Record->hasDefinition())
    return false;
  const auto Leads = [&](QualType Part) { return leadsToAddress(Part, Steps); };
  return llvm::any_of(
             Record->fields(),
             [&](const FieldDecl *Field) { return Leads(Field->getType()); }) ||
         llvm::any_of(Record->bases(), [&](const CXXBaseSpecifier &Base) {
           return Leads(Base.getType());
         });
}

/// Whether it may reach memory that no argument of a kernel points to.
static bool followsStoredPointers(const FunctionDecl &Function) {
  bool Follows = Function.hasAttr<CUDAGlobalAttr>() &&
                 llvm::any_of(Function.parameters(), [](const VarDecl *Each) {
                   return leadsToAddress(Each->getType(), 1);
                 });
  forEachNode(Function.getBody(), [&](const Stmt &Node) {
    if (const auto *Cast = dyn_cast<CastExpr>(&Node))
      Follows |=
          Cast->getCastKind() == CK_IntegralToPointer ||
          (llvm::is_contained({CK_BitCast, CK_LValueBitCast, CK_BaseToDerived},
                              Cast->getCastKind()) &&
           leadsToAddress(Cast->getType(), Cast->isGLValue() ? 0 : 1));
    // The object may be of a class with more pointers.
    Follows |= isa<Expr>(Node) && virtualCallee(cast<Expr>(Node));
    const auto *Named = dyn_cast<DeclRefExpr>(&Node);
    const auto *Variable =
        Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
    Follows |= Variable && Variable->hasGlobalStorage() &&
               !Variable->hasAttr<CUDASharedAttr>() &&
               leadsToAddress(Variable->getType(), 0);
    // As memcpy does, it may make a pointer of bytes.
    const auto *Call = dyn_cast<CallExpr>(&Node);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    Follows |= Callee && !Callee->hasBody() && Call->getNumArgs() > 0 &&
               leadsToAddress(Call->getArg(0)->IgnoreImpCasts()->getType(), 1);
  });
  return Follows;
}

/// Whether a compiler may see that every thread makes the first round.
static bool startsAlike(const Stmt &Loop, const ASTContext &Context) {
  const auto *For = dyn_cast<ForStmt>(&Loop);
  const auto *List = For ? dyn_cast_or_null<DeclStmt>(For->getInit()) : nullptr;
  const auto *Counter = List ? dyn_cast<VarDecl>(*List->decl_begin()) : nullptr;
  return !Counter || !Counter->hasInit() ||
         Counter->getInit()->isEvaluatable(Context);
}

/// Whether a kernel with barriers has a loop that ends sooner for some threads,
/// and that either holds a barrier, or starts alike for all and is not the only
/// loop.
static bool hasUnevenLoops(const Source &From) {
  ASTContext &Context = From.Out.Unit.Context;
  std::optional<Divergence> Facts;
  for (const auto &[Kernel, Described] : From.Code.Functions) {
    if (!Kernel->hasAttr<CUDAGlobalAttr>() || Described.Waits == Team::None)
      continue;
    std::vector<const Stmt *> Loops;
    for (const FunctionDecl *Reached : From.Code.reachedFrom(*Kernel))
      forEachNode(Reached->getBody(), [&](const Stmt &Node) {
        if (isLoop(Node))
          Loops.push_back(&Node);
      });
    if (Loops.empty())
      continue;
    if (!Facts)
      Facts = findDivergence(From.Code, Context, /*EvenWithoutWaits=*/true);
    if (llvm::any_of(Loops, [&](const Stmt *Loop) {
          bool Waits = false;
          forEachNode(Loop, [&](const Stmt &Node) {
            Waits |= isa<Expr>(Node) && Facts->Meetings.contains(keyOf(Node));
          });
          return Facts->Conditions.lookup(keyOf(*Loop)) != Spread::Uniform &&
                 (Waits || (Loops.size() > 1 && startsAlike(*Loop, Context)));
        }))
      return true;
  }
  return false;
}

std::string settings(const std::deque<Source> &Sources,
                     llvm::ArrayRef<const Lowered *> Functions) {
  const CompileFlags &Flags = Sources.front().Out.Unit.Request.Flags;
  std::vector<llvm::StringRef> Lines;
  if (!Flags.FuseMultiplyAdd)
    Lines.emplace_back("#pragma OPENCL FP_CONTRACT OFF");
  if (Flags.FlushesToZero)
    Lines.emplace_back("#define DECUDA_FLUSHES_TO_ZERO");
  if (!Flags.PreciseDivision && !Flags.PreciseRoot &&
      llvm::none_of(Sources, [](const Source &From) {
        return asksForRoundedDivision(From.Out.Found);
      }))
    Lines.emplace_back("#define DECUDA_QUICK_DIVISION");
  if (llvm::any_of(Functions, [](const Lowered *Function) {
        return followsStoredPointers(*Function->Declaration);
      }))
    Lines.emplace_back("#define DECUDA_FOLLOWS_STORED_POINTERS");
  if (llvm::any_of(Sources, hasUnevenLoops))
    Lines.emplace_back("#define DECUDA_HAS_UNEVEN_LOOPS");
  return llvm::join(Lines, "\n");
}

} // namespace decuda::opencl

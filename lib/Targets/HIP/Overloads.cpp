// Keeps calls going to the program's own functions where HIP declares more
// than CUDA does: operators on vectors, and overloads such as a float
// atomicMax.

#include "Steps.h"
#include "decuda/Mappings/Mappings.h"

namespace decuda::hip {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

bool isOwnVectorOperator(const Emitter &Out, const FunctionDecl &Function) {
  const auto IsVector = [&](const ParmVarDecl *Parameter) {
    return vectorRank(Out, Parameter->getType().getNonReferenceType()) > 0;
  };
  return Function.isOverloadedOperator() && !isa<CXXMethodDecl>(Function) &&
         llvm::any_of(Function.parameters(), IsVector) &&
         llvm::all_of(Function.parameters(),
                      [&](const ParmVarDecl *Parameter) {
                        return IsVector(Parameter) || Parameter->getType()
                                                          .getNonReferenceType()
                                                          ->isArithmeticType();
                      }) &&
         originOf(Out.Unit, Function) == Origin::Project;
}

/// Whether the function adds an overload for plain types to one of CUDA's.
bool extendsCuda(const Emitter &Out, const FunctionDecl &Function) {
  if (!Function.getIdentifier() || Function.isExternC() ||
      Function.getNumParams() == 0 ||
      !Function.getDeclContext()->getRedeclContext()->isTranslationUnit() ||
      Function.getName().starts_with("make_") ||
      Function.hasAttr<CUDAGlobalAttr>() ||
      Out.Unit.Request.Lang != Language::Cuda)
    return false;
  const Entry *Mapping = Out.Unit.Names.find(Function.getName());
  return Mapping && Mapping->Kind == NameKind::Function &&
         originOf(Out.Unit, Function) == Origin::Project &&
         llvm::all_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
           return Parameter->getType()
               ->getPointeeOrArrayElementType()
               ->isBuiltinType();
         });
}

void prefer(Emitter &Out, const FunctionDecl &Function) {
  if (Function.isImplicit() ||
      Function.getTemplatedKind() != FunctionDecl::TK_NonTemplate ||
      (!isOwnVectorOperator(Out, Function) && !extendsCuda(Out, Function)))
    return;
  // A qualifier's tokens are in CUDA's macro, so look for the project's text.
  const SourceManager &Manager = Out.Unit.Context.getSourceManager();
  SourceLocation Loc = Function.getLocation();
  std::optional<Site> At;
  for (Loc = Function.getTypeSpecStartLoc();
       !(At = Out.Unit.Sources.spellingSite(Loc)) && Loc.isMacroID();)
    Loc = Manager.getImmediateMacroCallerLoc(Loc);
  // A type that is a macro's argument is written where the macro is used.
  while (Manager.isMacroArgExpansion(Loc)) {
    Loc = Manager.getImmediateExpansionRange(Loc).getBegin();
    At = Out.Unit.Sources.spellingSite(Loc);
  }
  if (At)
    Out.add(*At->File,
            {.Rewrite = Edit::wrap(At->span(), "DECUDA_PREFERRED ", ""),
             .Needs = {"decuda/preferred.h"}});
}

/// HIP's templates take any scalar as it is, and so would win over an operator
/// of the program's that has to convert it.
void convertOperands(Emitter &Out, const CXXOperatorCallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !isOwnVectorOperator(Out, *Callee))
    return;
  for (const auto [Argument, Parameter] :
       llvm::zip(Call.arguments(), Callee->parameters())) {
    const QualType Wanted = Parameter->getType().getNonReferenceType();
    const Expr &Written = *Argument->IgnoreUnlessSpelledInSource();
    if (ASTContext::hasSameUnqualifiedType(Written.getType(), Wanted))
      continue;
    const std::string Type =
        Wanted.getCanonicalType().getUnqualifiedType().getAsString(
            Out.Unit.Context.getPrintingPolicy());
    const FunctionDecl *Caller =
        enclosingFunction(Out.Unit.Context, DynTypedNode::create(Call));
    const auto Range =
        Out.Unit.Sources.writtenRange(Argument->getSourceRange());
    if (!Range) {
      Out.flag(Call.getOperatorLoc(), id::VectorOperator,
               "HIP's own operator on vectors would take the place of the "
               "program's here",
               "Convert the operand to " + Type);
      continue;
    }
    // Other instances and uses may need another type, which is then a conflict.
    const bool IsShared =
        Range->InMacroBody || (Caller && Caller->isTemplateInstantiation());
    Out.add(*Range->File,
            {.Anchor =
                 IsShared ? std::optional(Range->Range.End - 1) : std::nullopt,
             .Rewrite =
                 Edit::wrap(Range->Range, "static_cast<" + Type + ">(", ")")});
  }
}

/// ROCm 5.2 can assign an integer to a half only on the device, and to a
/// volatile half only on the host.
void convertHalfAssignment(Emitter &Out, const CXXOperatorCallExpr &Call) {
  ASTContext &Context = Out.Unit.Context;
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  if (!Method || Call.getOperator() != OO_Equal ||
      Method->getParent()->getName() != "__half" ||
      originOf(Out.Unit, *Method) != Origin::Cuda)
    return;
  const Expr &Value = *Call.getArg(1)->IgnoreUnlessSpelledInSource();
  const DynTypedNode Node = DynTypedNode::create(Call);
  if (!Method->isVolatile() &&
      (!Value.getType()->isIntegralOrUnscopedEnumerationType() ||
       runsOnlyOnDevice(Context, Node)))
    return;
  const FunctionDecl *Caller = enclosingFunction(Context, Node);
  // The same text may assign to other types in other instances and uses.
  if (Method->isVolatile() || Call.getOperatorLoc().isMacroID() ||
      (Caller && Caller->isTemplateInstantiation()))
    Out.wrap(Call.getArg(0)->getSourceRange(), "decuda::assignable(", ")",
             {"decuda/half_storage.h"});
  else
    Out.wrap(Call.getArg(1)->getSourceRange(), "static_cast<double>(", ")");
}

/// HIP's printf, malloc and free for the device are not in std.
void dropStd(Emitter &Out, const DeclRefExpr &Name) {
  if (!Name.hasQualifier())
    return;
  const std::optional<WrittenRange> Qualifier =
      Out.Unit.Sources.writtenRange(Name.getQualifierLoc().getSourceRange());
  const FunctionDecl *Caller =
      enclosingFunction(Out.Unit.Context, DynTypedNode::create(Name));
  if (Qualifier && Qualifier->Range.in(Qualifier->File->Text) != "::" &&
      Caller &&
      (Caller->hasAttr<CUDADeviceAttr>() || Caller->hasAttr<CUDAGlobalAttr>()))
    Out.add(*Qualifier->File,
            {.Rewrite = Edit::replace(Qualifier->Range, "::")});
}

} // namespace

void matchOverloads(Emitter &Out, Matchers &Traversal) {
  Traversal.on<DeclRefExpr>(
      declRefExpr(
          to(functionDecl(hasAnyName("::printf", "::malloc", "::free")))),
      [&Out](const DeclRefExpr &Name) { dropStd(Out, Name); });
  Traversal.on<FunctionDecl>(
      functionDecl(), [&Out](const FunctionDecl &Node) { prefer(Out, Node); });
  Traversal.on<CXXOperatorCallExpr>(cxxOperatorCallExpr(),
                                    [&Out](const CXXOperatorCallExpr &Node) {
                                      convertOperands(Out, Node);
                                      convertHalfAssignment(Out, Node);
                                    });
}

} // namespace decuda::hip

// A launch becomes a call of the kernel's stub, under a configuration.

#include "../../Common/Launches.h"
#include "Steps.h"

#include "decuda/Analysis/Matching.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// The macro has only the chevrons, and each use puts a kernel before it.
void configurationMacro(Emitter &Out, const Launch &Item) {
  for (const SplitLaunch &Use : unwrapConfigurationMacro(Out, Item))
    Out.add(
        *Use.File,
        {.Rewrite = Edit{{Use.Kernel.Begin, Use.Configuration.End},
                         {std::string("decuda::configure("), Use.Configuration,
                          std::string("), "), Use.Kernel}},
         .Needs = {"decuda/launch.h"}});
}

Edit launchCall(const Launch &Item) {
  const Tokens &Source = Item.File->Source;
  const LaunchSyntax &Syntax = Item.Syntax;
  const Span Kernel = Source.span(*Syntax.Kernel);
  std::vector<Piece> Pieces = {
      std::string(Syntax.Arguments ? "decuda::launch(" : "decuda::configure(")};
  llvm::append_range(Pieces, configurationPieces(Item));
  if (!Syntax.Arguments) {
    llvm::append_values(Pieces, std::string("), "), Kernel);
    return {{Kernel.Begin, Source.span(Syntax.Close).End}, std::move(Pieces)};
  }
  const Span Arguments =
      Source.span(TokenRange{Syntax.Arguments->Open, Syntax.Arguments->Close});
  llvm::append_values(Pieces, std::string(", [&] { "), Kernel);
  keepGap(Source, Syntax.Close.Last, false, Pieces);
  llvm::append_values(Pieces, Arguments, std::string("; })"));
  return {{Kernel.Begin, Arguments.End}, std::move(Pieces)};
}

/// Whether it is a kernel, or a pointer that could lead to one.
bool mayBeKernel(const Expr &Value, ASTContext &Context) {
  const Expr *Named = Value.IgnoreParenImpCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(Named);
      Address && Address->getOpcode() == UO_AddrOf)
    Named = Address->getSubExpr()->IgnoreParenImpCasts();
  if (const auto *Reference = dyn_cast<DeclRefExpr>(Named);
      Reference && isa<FunctionDecl>(Reference->getDecl()))
    return Reference->getDecl()->hasAttr<CUDAGlobalAttr>();
  const auto *Type =
      Value.getType()->isFunctionPointerType()
          ? Value.getType()->getPointeeType()->getAs<FunctionProtoType>()
          : nullptr;
  return Type && Type->getReturnType()->isVoidType() && !Type->isVariadic() &&
         llvm::all_of(Type->param_types(), [&](QualType Parameter) {
           return Parameter.isTriviallyCopyableType(Context);
         });
}

/// A stub can be called only if its type is known, so that is noted where a
/// cast loses it.
void noteKernelAddresses(Emitter &Out) {
  using namespace ast_matchers;
  ASTContext &Context = Out.Unit.Context;
  if (Out.Unit.Request.Lang != Language::Cuda &&
      llvm::none_of(Out.Found.Names, [](const NameUse &Use) {
        return Use.Name.starts_with("cudaLaunch") ||
               Use.Name.starts_with("cudaKernelNodeParams");
      }))
    return;
  Matchers Traversal;
  Traversal.on<CastExpr>(
      castExpr(hasCastKind(CK_BitCast)), [&](const CastExpr &Cast) {
        const Expr &Value = *Cast.getSubExpr();
        if (Cast.getType()->isVoidPointerType() &&
            mayBeKernel(Value, Context) &&
            !runsOnlyOnDevice(Context, DynTypedNode::create(Cast)))
          Out.wrap(Value.getSourceRange(), "decuda::kernel_address(", ")",
                   {"decuda/kernel_address.h"});
      });
  Traversal.run(Context);
}

} // namespace

void rewriteLaunches(Emitter &Out) {
  noteKernelAddresses(Out);
  flagLaunchLimits(Out);
  for (const Launch &Item : Out.Found.Launches) {
    if (Item.Syntax.Kernel)
      Out.add(*Item.File, {.Anchor = Item.site().offset(),
                           .Rewrite = launchCall(Item),
                           .Needs = {"decuda/launch.h"}});
    else
      configurationMacro(Out, Item);
  }
}

} // namespace decuda::opencl

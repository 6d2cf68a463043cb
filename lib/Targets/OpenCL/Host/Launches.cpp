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

/// A stub can be called only if its type is known, so the cast to void * goes.
void launchByAddress(Emitter &Out, const CallExpr &Call) {
  const Expr &Address = *Call.getArg(0);
  const Expr &Kernel = *Address.IgnoreParenCasts();
  const SourceIndex &Sources = Out.Unit.Sources;
  const auto Outer = Sources.writtenRange(Address.getSourceRange());
  const auto Inner = Sources.writtenRange(Kernel.getSourceRange());
  const auto Name = Sources.writtenRange(Call.getCallee()->getSourceRange());
  if (!Address.getType()->isVoidPointerType() || !Outer || !Inner || !Name ||
      Outer->File != Inner->File || !Outer->Range.contains(Inner->Range) ||
      !(Kernel.getType()->isFunctionType() ||
        Kernel.getType()->isFunctionPointerType() || isa<OverloadExpr>(Kernel)))
    return;
  Out.Claimed.insert(Call.getCallee()->getExprLoc());
  Out.add(*Outer->File, {.Rewrite = Edit{Outer->Range, {Inner->Range}}});
  Out.add(*Name->File,
          {.Anchor = Name->Range.Begin,
           .Rank = Strength::Preferred,
           .Rewrite = Edit::replace(Name->Range, "decuda::launch_kernel"),
           .Needs = {"decuda/launch.h"}});
}

} // namespace

void rewriteLaunches(Emitter &Out) {
  using namespace ast_matchers;
  if (llvm::any_of(Out.Found.Names, [](const NameUse &Use) {
        return Use.Name == "cudaLaunchKernel";
      }))
    for (const BoundNodes &Bound :
         match(callExpr(callee(functionDecl(hasName("::cudaLaunchKernel"))))
                   .bind("call"),
               Out.Unit.Context))
      launchByAddress(Out, *Bound.getNodeAs<CallExpr>("call"));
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

// A launch becomes a call of the kernel's stub, under a configuration.

#include "../../Common/Launches.h"
#include "Steps.h"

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

} // namespace

void rewriteLaunches(Emitter &Out) {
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

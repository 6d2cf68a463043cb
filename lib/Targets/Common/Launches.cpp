#include "Launches.h"

#include "clang/AST/ExprCXX.h"

namespace decuda {

void keepGap(const Tokens &Source, TokenIndex Before, bool NeedsSpace,
             std::vector<Piece> &Pieces) {
  const Span Gap = Source.gapAfter(Before);
  if (!Gap.in(Source.source()).trim(" \t").empty())
    Pieces.emplace_back(Gap);
  else if (NeedsSpace)
    Pieces.emplace_back(std::string(" "));
}

std::vector<Piece> configurationPieces(const Launch &Item) {
  const Tokens &Source = Item.File->Source;
  std::vector<Piece> Pieces;
  for (const TokenRange Part : Item.Syntax.Configuration) {
    const bool IsLater = Part.First != Item.Syntax.Open.Last + 1;
    if (IsLater)
      Pieces.emplace_back(std::string(","));
    keepGap(Source, Part.First - 1, IsLater, Pieces);
    Pieces.emplace_back(Source.span(Part));
    keepGap(Source, Part.Last, false, Pieces);
  }
  return Pieces;
}

std::string kernelLabel(const Tokens &Source, TokenRange Kernel) {
  std::string Name;
  for (TokenIndex Index = Kernel.First;
       Index <= Kernel.Last && Source[Index] != "<"; ++Index) {
    if (Source.isMacroParameter(Index) && Source[Index - 1] != "##" &&
        Source[Index + 1] != "##")
      return "#" + Source[Index].str();
    if (Source.isIdentifier(Index) || Source[Index] == "::")
      Name += Source[Index];
  }
  return '"' + Name + '"';
}

std::string kernelLabel(const Launch &Item) {
  return Item.Syntax.Kernel
             ? kernelLabel(Item.File->Source, *Item.Syntax.Kernel)
             : "\"of a macro's launch\"";
}

std::vector<SplitLaunch> unwrapConfigurationMacro(Emitter &Out,
                                                  const Launch &Item) {
  const Span Open = Item.File->Source.span(Item.Syntax.Open);
  const Span Close = Item.File->Source.span(Item.Syntax.Close);
  Out.add(*Item.File, {.Rewrite = Edit{{Open.Begin, Close.End},
                                       {Span{Open.End, Close.Begin}}}});
  const SourceIndex &Sources = Out.Unit.Sources;
  std::vector<SplitLaunch> Uses;
  for (const Launch::Instance &Instance : Item.Instances) {
    const clang::CUDAKernelCallExpr *Call = Instance.Call;
    const auto Kernel =
        Sources.writtenRange(Call->getCallee()->getSourceRange());
    const auto Macro =
        Sources.writtenRange(Call->getConfig()->getSourceRange());
    if (!Kernel || !Macro || Kernel->File != Macro->File ||
        Kernel->Range.End > Macro->Range.Begin || Item.Syntax.Arguments)
      Out.flag(Call->getBeginLoc(), id::UnsupportedCode,
               "macros split this launch into parts",
               "Write the launch out, and migrate again");
    else
      Uses.push_back({Call, Kernel->File, Kernel->Range, Macro->Range});
  }
  return Uses;
}

void flagLaunchLimits(Emitter &Out) {
  const auto Uses = [&](std::initializer_list<llvm::StringRef> Prefixes) {
    return llvm::any_of(Out.Found.Names, [&](const NameUse &Use) {
      return llvm::any_of(Prefixes, [&](llvm::StringRef Prefix) {
        return Use.Name.starts_with(Prefix);
      });
    });
  };
  for (const NameUse &Use : Out.Found.Names) {
    if ((Use.Name == "cudaLaunchCooperativeKernel" ||
         Use.Name == "cudaLaunchAttributeCooperative") &&
        !Uses({"cudaOccupancyMax", "cudaDevAttrMultiProcessorCount",
               "cudaDeviceProp::multiProcessorCount"}))
      Out.flag(
          Use.At, Use.Live, id::ApiDifference,
          "a cooperative launch of more than one block is refused, and "
          "this file does not ask how many fit",
          "Size the grid with cudaOccupancyMaxActiveBlocksPerMultiprocessor"
          ", or split the kernel at each barrier of the grid");
    // Only these calls lead to a node that a capture made.
    if (Use.Name == "cudaGraphKernelNodeGetParams" &&
        Uses({"cudaGraphGet", "cudaGraphNodeGetDependen",
              "cudaStreamGetCaptureInfo"}))
      Out.flag(Use.At, Use.Live, id::ApiDifference,
               "'cudaGraphKernelNodeGetParams' fails for a node that a capture "
               "made",
               "Fill in all the parameters, or capture again and call "
               "cudaGraphExecUpdate");
  }
}

} // namespace decuda

// Turns <<<...>>> into hipLaunchKernelGGL, where that macro can stand.

#include "Steps.h"

namespace decuda::hip {
namespace {

/// Whether the preprocessor would split these tokens into several arguments.
bool hasBareComma(const Tokens &Source, TokenRange Range) {
  for (TokenIndex Index = Range.First; Index <= Range.Last; ++Index) {
    if (Source[Index] == ",")
      return true;
    if (Source[Index] == "(")
      Index = Source.matchingBracket(Index).value_or(Index);
  }
  return false;
}

unsigned writtenArguments(const clang::CallExpr &Call) {
  return llvm::count_if(Call.arguments(), [](const clang::Expr *Argument) {
    return !Argument->isDefaultArgument();
  });
}

/// Why the launch has to keep its chevrons; empty if it need not.
llvm::StringRef obstacle(const Launch &Item) {
  const Tokens &Source = Item.File->Source;
  const LaunchSyntax &Syntax = Item.Syntax;
  if (!Syntax.Kernel || !Syntax.Arguments)
    return "a macro holds only a part of it";
  for (TokenIndex Index = Syntax.Kernel->First;
       Index <= Syntax.Arguments->Close; ++Index)
    if (!Source.sameContext(Index, Syntax.Open.First))
      return "it has a directive inside";
  const size_t Count = Syntax.Configuration.size();
  if (Count < 2 || Count > 4)
    return "a macro gives its configuration";
  for (const TokenRange Part : Syntax.Configuration)
    if (Source[Part.Last] == "__VA_ARGS__" || Source[Part.Last] == "...")
      return "its configuration is not a list of expressions";
  for (const Launch::Instance &Instance : Item.Instances) {
    if (!Instance.IsStatement)
      return "it is a part of an expression";
    if (writtenArguments(*Instance.Call->getConfig()) != Count)
      return "a macro gives its configuration";
  }
  if (Item.Instances.empty() && Source[Syntax.Arguments->Close + 1] != ";" &&
      Source.sameContext(Syntax.Open.First, Syntax.Arguments->Close + 1))
    return "it is a part of an expression";
  return {};
}

class LaunchWriter {
public:
  LaunchWriter(Emitter &Out, const Launch &Item)
      : Out(Out), Item(Item), Source(Item.File->Source) {}

  Edit macroCall(TokenRange Kernel, const ArgumentList &Arguments) {
    const LaunchSyntax &Syntax = Item.Syntax;
    text("hipLaunchKernelGGL(");
    // A template's arguments may come from a macro that has commas in it.
    if (Source[Kernel.Last] == ">" || hasBareComma(Source, Kernel) ||
        isTemplateFromMacro())
      protect(Kernel, "HIP_KERNEL_NAME(");
    Pieces.emplace_back(Source.span(Kernel));
    separator({Kernel.Last, Syntax.Open.Last + 1});
    for (const TokenRange Part : Syntax.Configuration)
      if (hasBareComma(Source, Part))
        protect(Part, "(");
    Pieces.emplace_back(
        Source.span(TokenRange{Syntax.Open.Last + 1, Syntax.Close.First - 1}));
    for (size_t Count = Syntax.Configuration.size(); Count < 4; ++Count)
      text(", 0");

    const TokenRange Rest{Syntax.Close.First - 1, Arguments.Open + 1};
    if (Arguments.Arguments.empty())
      keepGaps(Rest);
    else
      separator(Rest);
    // An empty __VA_ARGS__ must take its comma with it.
    if (Source[Rest.Last] == "__VA_ARGS__" && Rest.Last + 1 == Arguments.Close)
      text("##");
    Pieces.emplace_back(Source.span(TokenRange{Rest.Last, Arguments.Close}));
    return {Source.span(TokenRange{Kernel.First, Arguments.Close}),
            std::move(Pieces)};
  }

private:
  void text(std::string Literal) { Pieces.emplace_back(std::move(Literal)); }

  bool isTemplateFromMacro() const {
    return llvm::any_of(Item.Instances, [](const Launch::Instance &Instance) {
      const auto *Named = llvm::dyn_cast<clang::DeclRefExpr>(
          Instance.Call->getCallee()->IgnoreImpCasts());
      return Named && Named->getNumTemplateArgs() > 1;
    });
  }

  /// It suits every use of a macro, so it is no part of the rival edit.
  void protect(TokenRange Range, const char *Opening) {
    Out.add(*Item.File,
            {.Rewrite = Edit::wrap(Source.span(Range), Opening, ")")});
  }

  /// Keeps the comments and line breaks between the tokens that go.
  bool keepGaps(TokenRange Range) {
    bool Kept = false;
    for (TokenIndex Index = Range.First; Index < Range.Last; ++Index) {
      const Span Gap = Source.gapAfter(Index);
      if (Gap.in(Source.source()).trim(" \t").empty())
        continue;
      Pieces.emplace_back(Gap);
      Kept = true;
    }
    return Kept;
  }

  void separator(TokenRange Range) {
    text(",");
    if (!keepGaps(Range))
      text(" ");
  }

  Emitter &Out;
  const Launch &Item;
  const Tokens &Source;
  std::vector<Piece> Pieces;
};

/// Clang takes chevrons only without spaces in them.
Edit repairedChevrons(const Tokens &Source, const LaunchSyntax &Syntax) {
  const Span Open = Source.span(Syntax.Open);
  const Span Close = Source.span(Syntax.Close);
  return {
      {Open.Begin, Close.End},
      {std::string("<<<"), Span{Open.End, Close.Begin}, std::string(">>>")}};
}

void rewriteLaunch(Emitter &Out, const Launch &Item) {
  const LaunchSyntax &Syntax = Item.Syntax;
  // nvcc takes a size in braces, which hipcc does not.
  const Tokens &Source = Item.File->Source;
  for (const TokenRange Part :
       llvm::ArrayRef(Syntax.Configuration).take_front(2))
    if (Source[Part.First] == "{")
      Out.add(*Item.File,
              {.Rewrite = Edit::wrap(Source.span(Part.First), "dim3", "")});

  Change Result{.Anchor = Item.site().offset()};
  const llvm::StringRef Reason = obstacle(Item);
  if (Out.Options.KeepChevrons || !Reason.empty() || !Syntax.Kernel ||
      !Syntax.Arguments) {
    Result.Rank = Strength::Preferred;
    Result.Rewrite = repairedChevrons(Source, Syntax);
    if (!Out.Options.KeepChevrons && Item.Live == Reach::Active)
      Result.Remark = {.Id = id::LaunchKept,
                       .Level = Severity::Note,
                       .Offset = Item.site().offset(),
                       .Message = "this launch keeps its chevrons, which hipcc "
                                  "accepts, because " +
                                  Reason.str()};
  } else {
    Result.Rank = Item.Instances.empty() ? Strength::Guess : Strength::Normal;
    Result.Rewrite =
        LaunchWriter(Out, Item).macroCall(*Syntax.Kernel, *Syntax.Arguments);
  }
  Out.add(*Item.File, std::move(Result));
}

} // namespace

void rewriteLaunches(Emitter &Out) {
  for (const Launch &Item : Out.Found.Launches)
    rewriteLaunch(Out, Item);
}

} // namespace decuda::hip

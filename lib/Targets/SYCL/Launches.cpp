// Turns a launch into a parallel_for over a lambda that calls the kernel.

#include "../Common/Launches.h"
#include "Steps.h"

#include "clang/AST/ExprCXX.h"

namespace decuda::sycl {
namespace {
using namespace clang;

/// The kernel that a launch names; null if it goes through a pointer.
const FunctionDecl *kernelOf(const CUDAKernelCallExpr &Call) {
  return Call.getDirectCallee();
}

bool isThroughPointer(const Launch::Instance &Instance) {
  const CUDAKernelCallExpr &Call = *Instance.Call;
  return !kernelOf(Call) && !Call.getCallee()->isTypeDependent() &&
         !Call.getCallee()->isValueDependent() &&
         !isa<OverloadExpr>(Call.getCallee()->IgnoreParenImpCasts());
}

/// Whether a copy of the variables in it gives the same value on the device.
bool isCapturable(const Expr &Argument, ASTContext &Context) {
  const Expr *Node = Argument.IgnoreUnlessSpelledInSource()->IgnoreParens();
  const QualType Type = Node->getType();
  if (isa<GNUNullExpr, CXXNullPtrLiteralExpr>(Node) ||
      (Type->isArithmeticType() && Node->isCXX11ConstantExpr(Context)))
    return true;
  if (const auto *Named = dyn_cast<DeclRefExpr>(Node)) {
    const auto *Variable = dyn_cast<VarDecl>(Named->getDecl());
    return isa<EnumConstantDecl>(Named->getDecl()) ||
           (Variable && Variable->hasLocalStorage() && !Type->isArrayType() &&
            !Type.isVolatileQualified() &&
            Type.isTriviallyCopyableType(Context) &&
            (!Type->isRecordType() ||
             ASTContext::hasSameUnqualifiedType(Type, Argument.getType())));
  }
  const auto IsScalarPart = [&](const Expr *Part) {
    return Part->IgnoreImpCasts()->getType()->isScalarType() &&
           isCapturable(*Part, Context);
  };
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Node))
    return IsScalarPart(Cast->getSubExprAsWritten());
  const auto *Binary = dyn_cast<BinaryOperator>(Node);
  return Binary && (Binary->isAdditiveOp() || Binary->getOpcode() == BO_Mul) &&
         IsScalarPart(Binary->getLHS()) && IsScalarPart(Binary->getRHS());
}

/// A conversion that runs the program's code must run on the host.
bool hasUserConversion(const Expr &Argument) {
  const Expr *Written = Argument.IgnoreUnlessSpelledInSource();
  const QualType From = Written->getType();
  return (From->isRecordType() || Argument.getType()->isRecordType()) &&
         !ASTContext::hasSameUnqualifiedType(From, Argument.getType());
}

class LaunchWriter {
public:
  LaunchWriter(Emitter &Out, const Launch &Item)
      : Out(Out), Item(Item), Syntax(Item.Syntax), Source(Item.File->Source),
        Context(Out.Unit.Context) {
    for (const Launch::Instance &Instance : Item.Instances)
      if (!Instance.Call->isInstantiationDependent() &&
          !isInTemplatePattern(*Instance.Call))
        Calls.push_back(Instance.Call);
  }

  void run() {
    for (const CUDAKernelCallExpr *Call : Calls)
      if (const FunctionDecl *Kernel = kernelOf(*Call))
        noteLaunch(Out, Item.site(), *Kernel);
    if (!Syntax.Kernel) {
      configurationMacro();
      return;
    }
    if (Calls.empty())
      guessKernel(*Syntax.Kernel);

    const bool Captures = canCapture();
    for (const CUDAKernelCallExpr *Call : Calls)
      convertArguments(*Call, Captures);
    addForEitherLaunch(
        Out, Item.site(),
        {.Rank = Calls.empty() ? Strength::Guess : Strength::Normal,
         .Needs = {Captures ? "decuda/launch.h" : "decuda/launch_call.h"}},
        [&](bool Warps) {
          return Captures
                     ? parallelFor(*Syntax.Kernel, *Syntax.Arguments, Warps)
                     : launchCall(*Syntax.Kernel, Warps);
        });
  }

private:
  bool isInTemplatePattern(const Expr &Call) const {
    const FunctionDecl *Caller =
        enclosingFunction(Context, DynTypedNode::create(Call));
    return Caller && Caller->isDependentContext();
  }

  void guessKernel(TokenRange Kernel) {
    for (TokenIndex Index = Kernel.First;
         Index <= Kernel.Last && Source[Index] != "<"; ++Index)
      if (Source.isIdentifier(Index))
        Out.state(launchesWarps(Item.site()),
                  {Fact::KernelUsesWarps, Source[Index].str()});
  }

  bool throughPointer() const {
    return llvm::any_of(Item.Instances, isThroughPointer);
  }

  /// Whether each argument is in sight, for the lambda to capture.
  bool canCapture() const {
    if (!Syntax.Arguments || throughPointer() ||
        Source.directiveAround(Syntax.Open.First))
      return false;
    for (TokenIndex Index = Syntax.Arguments->Open;
         Index <= Syntax.Arguments->Close; ++Index)
      if (Source.directiveAround(Index) || Source[Index] == "...")
        return false;
    return llvm::all_of(Calls, [&](const CUDAKernelCallExpr *Call) {
      return llvm::count_if(Call->arguments(), [](const Expr *Argument) {
               return !Argument->isDefaultArgument();
             }) == std::ssize(Syntax.Arguments->Arguments);
    });
  }

  /// Spells out the conversions that a copy of the argument would lose.
  void convertArguments(const CUDAKernelCallExpr &Call, bool Captures) {
    for (const Expr *Argument : Call.arguments()) {
      if (Argument->isDefaultArgument() || !kernelOf(Call))
        continue;
      const Expr *Written = Argument->IgnoreUnlessSpelledInSource();
      const std::optional<WrittenRange> Where =
          Out.Unit.Sources.writtenRange(Argument->getSourceRange());
      if (!Where)
        continue;
      const std::string Type = Out.spell(Argument->getType());
      if (Where->Range.in(Where->File->Text).starts_with("{"))
        Out.wrap(Argument->getSourceRange(), Type, "");
      else if (hasUserConversion(*Argument))
        Out.wrap(Argument->getSourceRange(), "static_cast<" + Type + ">(", ")");
      else if (!Captures && Argument->getType()->isPointerType() &&
               Written->getType()->isIntegerType())
        Out.add(*Where->File,
                {.Rewrite = Edit::replace(Where->Range, "nullptr")});
    }
  }

  std::vector<Piece> opening(llvm::StringRef Function, bool Warps) const {
    std::vector<Piece> Pieces = {
        ("decuda::" + Function + (Warps ? "<decuda::warps>(" : "(")).str()};
    llvm::append_range(Pieces, configurationPieces(Item));
    Pieces.emplace_back(std::string(","));
    return Pieces;
  }

  bool isInline(size_t Index, TokenRange Argument) const {
    if (Calls.empty())
      return Argument.First == Argument.Last &&
             (!Source.isIdentifier(Argument.First) ||
              Source[Argument.First] == "NULL");
    return llvm::all_of(Calls, [&](const CUDAKernelCallExpr *Call) {
      return isCapturable(*Call->getArg(Index), Context) &&
             !hasUserConversion(*Call->getArg(Index));
    });
  }

  /// The parameter's name, unless that would hide something that the call uses.
  std::string captureName(size_t Index, TokenRange Kernel,
                          const ArgumentList &List) const {
    const FunctionDecl *Callee = Calls.empty() ? nullptr : kernelOf(*Calls[0]);
    const std::string Name =
        Callee && Index < Callee->getNumParams()
            ? Callee->getParamDecl(Index)->getNameAsString()
            : "";
    const auto Mentions = [&](TokenRange Range) {
      return llvm::any_of(
          llvm::seq_inclusive(Range.First, Range.Last),
          [&](TokenIndex Token) { return Source[Token] == Name; });
    };
    bool IsFree = !Name.empty() && !Mentions(Kernel) &&
                  !Callee->getParamDecl(Index)->isParameterPack() &&
                  llvm::count_if(Callee->parameters(), [&](const auto *Other) {
                    return Other->getName() == Name;
                  }) == 1;
    for (const auto [Other, Argument] : llvm::enumerate(List.Arguments))
      if (IsFree && isInline(Other, Argument))
        IsFree = !Mentions(Argument) && !usesMacro(Other);
    return IsFree ? Name
                  : Source.unusedName("argument" + std::to_string(Index + 1));
  }

  bool usesMacro(size_t Index) const {
    bool Found = false;
    forEachNode(Calls[0]->getArg(Index), [&](const Stmt &Part) {
      Found |= isa<DeclRefExpr>(Part) && Part.getBeginLoc().isMacroID();
    });
    return Found;
  }

  Edit parallelFor(TokenRange Kernel, const ArgumentList &List,
                   bool Warps) const {
    std::vector<Piece> Pieces = opening("parallel_for", Warps);
    std::vector<Piece> Call = {std::string("] { "), Source.span(Kernel),
                               std::string("(")};
    Pieces.emplace_back(std::string(" [="));
    for (const auto [Index, Argument] : llvm::enumerate(List.Arguments)) {
      if (Index > 0)
        Call.emplace_back(std::string(","));
      keepGap(Source, Argument.First - 1, Index > 0, Call);
      if (isInline(Index, Argument)) {
        Call.emplace_back(Source.span(Argument));
      } else {
        const std::string Name = captureName(Index, Kernel, List);
        const bool IsBitwise = llvm::any_of(Calls, [&](const auto *Instance) {
          return !Instance->getArg(Index)->getType().isTriviallyCopyableType(
              Context);
        });
        llvm::append_values(
            Pieces, ", " + Name + (IsBitwise ? " = decuda::bitwise(" : " = "),
            Source.span(Argument), std::string(IsBitwise ? ")" : ""));
        Call.emplace_back(IsBitwise ? Name + ".get()" : Name);
      }
      keepGap(Source, Argument.Last, false, Call);
    }
    llvm::append_range(Pieces, Call);
    Pieces.emplace_back("); }, " + kernelLabel(Item) + ")");
    return {Source.span(TokenRange{Kernel.First, List.Close}),
            std::move(Pieces)};
  }

  std::vector<Piece> callee(Span Kernel, const std::string &Label) const {
    if (throughPointer())
      return {std::string(" "), Kernel, ", " + Label + ")"};
    const std::string Name = Source.unusedName("arguments");
    return {" [=](auto... " + Name + ") { ", Kernel,
            "(" + Name + "...); }, " + Label + ")"};
  }

  Edit launchCall(TokenRange Kernel, bool Warps) const {
    std::vector<Piece> Pieces = opening("launch", Warps);
    llvm::append_range(Pieces, callee(Source.span(Kernel), kernelLabel(Item)));
    return {Source.span(TokenRange{Kernel.First, Syntax.Close.Last}),
            std::move(Pieces)};
  }

  /// The macro has only the chevrons, and each use puts a kernel before it.
  void configurationMacro() {
    for (const SplitLaunch &Use : unwrapConfigurationMacro(Out, Item)) {
      const CUDAKernelCallExpr *Call = Use.Call;
      if (!llvm::is_contained(Calls, Call))
        continue;
      convertArguments(*Call, false);
      const Site At{Use.File,
                    Use.File->Source.at(Use.Configuration.Begin).value_or(0)};
      if (const FunctionDecl *Named = kernelOf(*Call))
        noteLaunch(Out, At, *Named);
      addForEitherLaunch(
          Out, At, {.Needs = {"decuda/launch_call.h"}}, [&](bool Warps) {
            std::vector<Piece> Pieces = {
                std::string(Warps ? "decuda::launch<decuda::warps>("
                                  : "decuda::launch("),
                Use.Configuration, std::string(",")};
            const Tokens &Words = Use.File->Source;
            llvm::append_range(
                Pieces,
                callee(Use.Kernel,
                       kernelLabel(
                           Words, {Words.at(Use.Kernel.Begin).value_or(0),
                                   Words.at(Use.Kernel.End - 1).value_or(0)})));
            return Edit{{Use.Kernel.Begin, Use.Configuration.End}, Pieces};
          });
    }
  }

  Emitter &Out;
  const Launch &Item;
  const LaunchSyntax &Syntax;
  const Tokens &Source;
  ASTContext &Context;
  /// The instances whose types are known.
  std::vector<const CUDAKernelCallExpr *> Calls;
};

} // namespace

void rewriteLaunches(Emitter &Out) {
  for (const Launch &Item : Out.Found.Launches)
    LaunchWriter(Out, Item).run();
  flagLaunchLimits(Out);
}

} // namespace decuda::sycl

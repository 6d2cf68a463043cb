// Gives device code CUDA's results where C++ leaves them undefined: for a float
// that does not fit an integer, and for a shift by the width or more.

#include "decuda/Analysis/Ranges.h"
#include "decuda/Targets/Emitter.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda {
namespace {
using namespace clang;

Fact includedByC(const SourceFile &File) {
  return {Fact::IncludedByC, File.Path};
}

/// An operand that is a macro's whole argument has other uses there, so it is
/// the parameter that changes.
SourceRange atItsOperator(SourceRange Range, const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  while (Manager.isMacroArgExpansion(Range.getBegin()) &&
         Manager.isMacroArgExpansion(Range.getEnd())) {
    const unsigned Length = Lexer::MeasureTokenLength(
        Manager.getSpellingLoc(Range.getEnd()), Manager, Context.getLangOpts());
    SourceLocation First;
    SourceLocation Last;
    if (Manager.isAtStartOfImmediateMacroExpansion(Range.getBegin(), &First) &&
        Manager.isAtEndOfImmediateMacroExpansion(
            Range.getEnd().getLocWithOffset(static_cast<int>(Length)), &Last) &&
        First == Last)
      return First;
    Range = {Manager.getImmediateSpellingLoc(Range.getBegin()),
             Manager.getImmediateSpellingLoc(Range.getEnd())};
  }
  return Range;
}

class ArithmeticWriter {
public:
  ArithmeticWriter(Emitter &Out, bool HidesIndices)
      : Out(Out), Sources(Out.Unit.Sources), HidesIndices(HidesIndices) {
    for (const PreprocessorRecord::MacroUse &Use : Out.Unit.Record.MacroUses)
      if (const std::optional<Site> At = Sources.expansionSite(Use.Loc);
          At && Use.Definition && At->source().directiveAround(At->Token))
        if (const auto Name =
                Sources.spellingSite(Use.Definition->getDefinitionLoc()))
          InConditions.insert(*Name);
  }

  void write(const FunctionDecl &Function) {
    const Ranges Values(Function);
    const auto Visit = [&](const Stmt &Node) {
      const auto *Value = dyn_cast<Expr>(&Node);
      if (!Value || Value->isInstantiationDependent())
        return;
      const auto *Binary = dyn_cast<BinaryOperator>(Value);
      const auto *Cast = dyn_cast<CastExpr>(Value);
      if (Binary && Values.mayShiftOut(*Binary))
        wrap(*Binary->getRHS(), "shift_count");
      else if (Binary && Ranges::convertsBack(*Binary))
        wrap(*Binary->getRHS(), "clamped");
      else if (Cast && Values.mayClamp(*Cast))
        clamp(*Cast, Function);
      else if (const Expr *Index =
                   HidesIndices ? Values.narrowedIndex(*Value) : nullptr)
        wrap(*Index, "opaque");
    };
    forEachNode(Function.getBody(), Visit);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
      for (const CXXCtorInitializer *Field : Constructor->inits())
        forEachNode(Field->getInit(), Visit);
  }

private:
  /// Text that other types share too leaves the type to its context.
  void clamp(const CastExpr &Cast, const FunctionDecl &Function) {
    const Expr &Value = *Cast.getSubExpr();
    const std::optional<WrittenRange> Where = placeOf(Value);
    if (!Where)
      return;
    const bool IsShared =
        Where->InMacroBody || Function.isTemplateInstantiation();
    wrap(Value,
         IsShared
             ? "clamped"
             : "clamped_to<" +
                   Out.spell(
                       Cast.getType().getCanonicalType().getUnqualifiedType()) +
                   ">");
  }

  std::optional<WrittenRange> placeOf(const Expr &Node) const {
    return Sources.writtenRange(
        atItsOperator(Node.getSourceRange(), Out.Unit.Context));
  }

  void wrap(const Expr &Operand, const std::string &Helper) {
    const std::optional<WrittenRange> Where = placeOf(Operand);
    if (!Where)
      return;
    const SourceFile &File = *Where->File;
    Change Item{.Needs = {"decuda/arithmetic.h"}};
    if (Where->InMacroBody) {
      // The preprocessor and C can call no such function.
      const TokenIndex Token = File.Source.at(Where->Range.Begin).value_or(0);
      const TokenRange Line =
          File.Source.directiveAround(Token).value_or(TokenRange());
      if (InConditions.contains({&File, Line.First + 2}))
        return;
      Item.Unless = includedByC(File);
    }
    const auto *Enclosed = dyn_cast<ParenExpr>(Operand.IgnoreImpCasts());
    const auto *Inside =
        Enclosed ? dyn_cast<BinaryOperator>(Enclosed->getSubExpr()) : nullptr;
    const bool HasParentheses = Enclosed && !(Inside && Inside->isCommaOp()) &&
                                Where->Range.in(File.Text).starts_with("(");
    // "return(x)" has no blank before the operand.
    const bool Touches = Where->Range.Begin > 0 &&
                         llvm::isAlnum(File.Text[Where->Range.Begin - 1]);
    Item.Rewrite = Edit::wrap(Where->Range,
                              (Touches ? " decuda::" : "decuda::") + Helper +
                                  (HasParentheses ? "" : "("),
                              HasParentheses ? "" : ")");
    Out.add(File, std::move(Item));
  }

  Emitter &Out;
  const SourceIndex &Sources;
  bool HidesIndices;
  /// The names of macros that an #if expands.
  std::set<Site> InConditions;
};

} // namespace

void defineArithmetic(Emitter &Out, bool HidesIndices) {
  if (Out.Unit.Request.Lang == Language::C)
    for (const SourceFile *File : Out.Unit.Sources.files())
      Out.state(includedByC(*File));
  if (Out.Unit.Request.Lang != Language::Cuda)
    return;
  ArithmeticWriter Writer(Out, HidesIndices);
  for (const auto &[Function, Facts] : Out.Found.Device->Functions)
    // What only the host calls keeps the host's arithmetic.
    if (Facts.IsReachedByKernel || !Function->hasAttr<CUDAHostAttr>())
      Writer.write(*Function);
}

} // namespace decuda

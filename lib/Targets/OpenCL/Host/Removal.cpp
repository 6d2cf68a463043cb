// Takes the device code out of the host file.

#include "../Device/Program.h"
#include "Steps.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Edit/Lines.h"

#include "clang/Lex/MacroInfo.h"

namespace decuda::opencl {
using namespace clang;

namespace {

constexpr llvm::StringLiteral BranchError =
    "#error \"The .cl file lacks this branch: migrate again with the flags "
    "that choose it\"";

class Remover {
public:
  Remover(Emitter &Out, const DeviceText &Device) : Out(Out), Device(Device) {}

  void function(const DeviceText::Function &Item) {
    const FunctionDecl &Written = *Item.Written;
    const auto Whole = Device.written(Item.Whole);
    const auto Body = Item.Body ? Device.written(*Item.Body) : std::nullopt;
    if (Item.What == DeviceText::Function::Removed && Whole) {
      remove(*Whole);
    } else if (Item.Body && !Body) {
      Out.flag(Written.getLocation(), id::UnsupportedCode,
               "macros split this function into parts",
               "Write it out, and migrate again");
    } else if (Item.What == DeviceText::Function::Stub) {
      stub(Written, *Body);
    } else if (Item.Body || Whole) {
      // A variable of the class is made on the host too.
      const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Written);
      const bool NeedsBody = Written.isCXXClassMember() ||
                             Written.isTemplated() || Written.isInlined() ||
                             !Written.isExternallyVisible();
      const WrittenRange &Where = Item.Body ? *Body : *Whole;
      Change Kept{.Anchor = Where.Range.End - 1, .Rank = Strength::Preferred};
      if (Item.Body)
        Kept.Rewrite = Edit::replace(Where.Range,
                                     directivesIn(Where) +
                                         (Constructor ? "{}"
                                          : NeedsBody ? "{ __builtin_trap(); }"
                                                      : ";"));
      Out.add(*Where.File, std::move(Kept));
    }
  }

  void lambda(const LambdaExpr &Node) {
    const bool IsCallable = !Device.holds(Node.getBeginLoc());
    const std::optional<WrittenRange> Where =
        Out.Unit.Sources.writtenRange(Node.getSourceRange());
    if (!Where) {
      Out.flag(Node.getBeginLoc(), id::UnsupportedCode,
               "macros split this lambda into parts",
               "Write it out, and migrate again");
      return;
    }
    std::vector<Piece> Pieces = {
        closureCall(Out, *Node.getLambdaClass(), IsCallable)};
    if (IsCallable)
      llvm::append_range(Pieces, withCapturesNamed(Node, *Where));
    for (const LambdaCapture &Capture : Node.captures())
      if (std::string Value = captured(Capture); !IsCallable)
        llvm::append_values(Pieces, std::string(Pieces.size() > 1 ? ", " : ""),
                            std::move(Value));
    Pieces.emplace_back(std::string(")"));
    if (const auto Result = IsCallable ? std::nullopt : resultOf(Node)) {
      Pieces.insert(Pieces.begin(), {std::string("decuda::returning<"),
                                     Result->Range, std::string(">(")});
      Pieces.emplace_back(std::string(")"));
    }
    // Until a template is instantiated, its lambda has not captured all.
    Out.add(*Where->File, {.Anchor = Where->Range.End - 1,
                           .Rank = Node.getLambdaClass()->isDependentContext()
                                       ? Strength::Guess
                                       : Strength::Normal,
                           .Rewrite = Edit{Where->Range, std::move(Pieces)},
                           .Needs = {"decuda/launch.h"}});
  }

  /// The type after the arrow, if the host can name it outside the lambda.
  std::optional<WrittenRange> resultOf(const LambdaExpr &Node) const {
    const CXXMethodDecl &Call = *Node.getCallOperator();
    const QualType Type = Call.getDeclaredReturnType();
    if (!Node.hasExplicitResultType() || Node.isGenericLambda() ||
        Type->isVoidType() || Type->getContainedAutoType())
      return std::nullopt;
    const auto Written = Out.Unit.Sources.writtenRange(
        Call.getFunctionTypeLoc().getReturnLoc().getSourceRange());
    return Written &&
                   !Written->Range.in(Written->File->Text).contains("decltype")
               ? Written
               : std::nullopt;
  }

  /// `[=, n = 1]` becomes `[n = 1, a, b]`, in the order of the closure's
  /// fields.
  std::vector<Piece> withCapturesNamed(const LambdaExpr &Node,
                                       const WrittenRange &Where) const {
    const SourceIndex &Sources = Out.Unit.Sources;
    const auto Default = Sources.spellingSite(Node.getCaptureDefaultLoc());
    const auto End = Sources.spellingSite(Node.getIntroducerRange().getEnd());
    if (!Default || !End || Node.implicit_captures().empty() ||
        Node.getLambdaClass()->isDependentContext())
      return {Where.Range};
    std::vector<Piece> Pieces = {Span{Where.Range.Begin, Default->offset()}};
    const bool HasOthers = Default->Token + 1 != End->Token;
    if (HasOthers)
      Pieces.emplace_back(
          End->source().span(TokenRange{Default->Token + 2, End->Token - 1}));
    llvm::SetVector<std::string, std::vector<std::string>,
                    std::set<std::string>>
        Names;
    for (const LambdaCapture &Capture : Node.implicit_captures()) {
      const ValueDecl *Variable =
          Capture.capturesVariable() ? Capture.getCapturedVar() : nullptr;
      Names.insert(!Variable
                       ? "this"
                       : (Capture.getCaptureKind() == LCK_ByRef ? "&" : "") +
                             Variable->getNameAsString());
    }
    llvm::append_values(Pieces,
                        (HasOthers ? ", " : "") + llvm::join(Names, ", "),
                        Span{End->offset(), Where.Range.End});
    return Pieces;
  }

  /// Takes out the main file's macros that have CUDA in them for device code
  /// alone.
  void macros() {
    std::map<Site, bool> IsLost;
    for (const auto &Use : Out.Unit.Record.MacroUses)
      if (const auto At = Use.Definition
                              ? Out.Unit.Sources.spellingSite(
                                    Use.Definition->getDefinitionLoc())
                              : std::nullopt;
          At && At->File == &Out.Unit.Sources.mainFile())
        IsLost.try_emplace(*At, true).first->second &= Device.holds(Use.Loc);
    std::set<Site> Seen;
    for (const NameUse &Use : Device.Out.Found.Names) {
      const std::optional<TokenRange> Line =
          Use.At.source().directiveAround(Use.At.Token);
      const Site Name{Use.At.File, Line ? Line->First + 2 : 0};
      if (const auto Known = IsLost.find(Name);
          Line && Known != IsLost.end() && Known->second &&
          !Device.holds(Name) && Seen.insert(Name).second)
        Out.add(*Name.File,
                {.Rewrite = Edit::replace(
                     widenToLines(Name.File->Text, Name.source().span(*Line)),
                     "")});
    }
  }

  /// clang-apply-replacements deletes a namespace that is left empty, though
  /// the rest of the file may name it.
  void keepNamespace(const NamespaceDecl &Scope) {
    const std::optional<Site> Close =
        Out.Unit.Sources.spellingSite(Scope.getRBraceLoc());
    if (Close && !Scope.decls_empty() &&
        llvm::all_of(Scope.decls(), [&](const Decl *Member) {
          const auto *Linkage = dyn_cast<LinkageSpecDecl>(Member);
          return Device.holds(Member->getLocation()) ||
                 Member->hasAttr<CUDASharedAttr>() ||
                 (Linkage && !Linkage->hasBraces());
        }))
      Out.add(
          *Close->File,
          {.Rewrite = Edit::wrap(
               Close->span(),
               "static_assert(true, \"Its device code is in the .cl file\");" +
                   std::string(
                       Close->source().directiveAround(Close->Token)
                           ? " "
                           : llvm::StringRef(Close->File->Text).detectEOL()),
               "")});
  }

  void inactive(Site At) {
    const llvm::StringRef Text = At.File->Text;
    const unsigned Start = At.source().insertionPoint(At.offset());
    Out.add(*At.File,
            {.Rewrite = Edit::wrap({Start, At.span().End},
                                   (BranchError + Text.detectEOL()).str(), ""),
             .Remark = branchNote(At)});
  }

private:
  std::string captured(const LambdaCapture &Capture) {
    if (!Capture.capturesVariable())
      return Capture.getCaptureKind() == LCK_StarThis ? "*this" : "this";
    const ValueDecl &Variable = *Capture.getCapturedVar();
    if (Capture.getCaptureKind() == LCK_ByRef)
      Out.flag(Capture.getLocation(), id::UnsupportedCode,
               "a lambda for the device cannot capture by reference",
               "Capture a pointer to device memory");
    if (!Variable.isInitCapture())
      return Variable.getNameAsString();
    const Expr &Value = *llvm::cast<VarDecl>(Variable).getInit();
    const auto Where = Out.Unit.Sources.writtenRange(
        Value.IgnoreUnlessSpelledInSource()->getSourceRange());
    return Where ? Where->Range.in(Where->File->Text).str() : "";
  }

  static Diagnostic branchNote(Site At) {
    return {.Id = id::InactiveDeviceCode,
            .Level = Severity::Note,
            .Offset = At.offset(),
            .Message = "the OpenCL C lacks this branch",
            .Hint = "Migrate again with the flags that choose it"};
  }

  /// The directives of text that goes, if the rest of the file depends on them.
  std::string directivesIn(const WrittenRange &Where) {
    const Tokens &Source = Where.File->Source;
    const std::string End = llvm::StringRef(Where.File->Text).detectEOL().str();
    std::string Text;
    int Depth = 0;
    bool Matters = false;
    for (const TokenRange Directive : Source.directives()) {
      const llvm::StringRef Name = Source[Directive.First + 1];
      if (!Where.Range.contains(Source.span(Directive)) || Where.InMacroBody ||
          !(Name.starts_with("if") || Name.starts_with("e") ||
            Name == "define" || Name == "undef"))
        continue;
      Text += Source.span(Directive).in(Where.File->Text).str() + End;
      Depth += (Name.starts_with("if") ? 1 : 0) - (Name == "endif" ? 1 : 0);
      Matters |= Depth < 0 || Name == "define" || Name == "undef" ||
                 (Depth == 0 && Name.starts_with("el"));
      const Site Next{Where.File, Directive.Last + 1};
      if ((Name.starts_with("if") || Name.starts_with("el")) &&
          !Source.directiveAround(Next.Token) &&
          Out.Found.reachOf(Next) == Reach::Switchable)
        Out.add(*Next.File, {.Remark = branchNote(Next)});
    }
    return Matters || Depth != 0 ? End + Text : "";
  }

  void remove(const WrittenRange &Where) {
    const llvm::StringRef Text = Where.File->Text;
    const Tokens &Source = Where.File->Source;
    const std::string Directives = directivesIn(Where);
    Span Range = Where.Range;
    TokenIndex Last = Source.at(Range.End - 1).value_or(0);
    if (!Where.InMacroBody && Source[Last] == "}" && Source[Last + 1] == ";")
      Range.End = Source.span(Last + 1).End;
    if (const TokenIndex First = Source.at(Range.Begin).value_or(0);
        !Where.InMacroBody && Directives.empty()) {
      Range.Begin = First > 0 ? commentStart({Where.File, First}) : Range.Begin;
      Range = widenToLines(Text, Range);
      // One blank line is left of the two around it.
      const unsigned Next = nextLineStart(Text, Range.End);
      if (Range.Begin > 0 && Range.End == lineStart(Text, Range.End) &&
          Text.slice(Range.End, Next).trim().empty() &&
          Text.slice(lineStart(Text, Range.Begin - 1), Range.Begin)
              .trim()
              .empty())
        Range.End = Next;
    }
    Out.add(*Where.File, {.Anchor = Where.Range.End - 1,
                          .Rewrite = Edit::replace(Range, Directives)});
  }

  void stub(const FunctionDecl &Written, const WrittenRange &Body) {
    const llvm::StringRef Text = Body.File->Text;
    std::string Break = " ", Inner;
    if (!Body.InMacroBody && Body.Range.in(Text).contains('\n')) {
      Break =
          (Text.detectEOL() + indentationAt(Text, Body.Range.End - 1)).str();
      const Tokens &Source = Body.File->Source;
      const unsigned First =
          Source.span(Source.at(Body.Range.Begin).value_or(0) + 1).Begin;
      llvm::StringRef Deeper = indentationAt(Text, First);
      Deeper.consume_front(indentationAt(Text, Body.Range.End - 1));
      Inner = Deeper.empty() ? "  " : Deeper;
    }
    const std::string Directives = directivesIn(Body);
    Out.add(*Body.File,
            {.Anchor = Body.Range.End - 1,
             .Rewrite = Edit::replace(
                 Body.Range, "{" + llvm::StringRef(Directives).rtrim().str() +
                                 Break + Inner + enqueueCall(Out, Written) +
                                 Break + "}"),
             .Needs = {"decuda/launch.h"}});
  }

  Emitter &Out;
  const DeviceText &Device;
};

} // namespace

void keepHostFunctions(Emitter &Out, const DeviceText &Device) {
  Matchers Traversal;
  Traversal.on<FunctionDecl>(
      ast_matchers::functionDecl(), [&](const FunctionDecl &Function) {
        if (Function.isImplicit() || Function.isTemplateInstantiation() ||
            Function.hasAttr<CUDAGlobalAttr>() ||
            Device.holds(Function.getEndLoc()) ||
            (Function.hasAttr<CUDADeviceAttr>() &&
             !Function.hasAttr<CUDAHostAttr>()))
          return;
        const std::optional<Site> Last =
            Out.Unit.Sources.spellingSite(Function.getEndLoc());
        if (Last && Last->File != &Out.Unit.Sources.mainFile() &&
            Function.getEndLoc().isFileID() &&
            Function.doesThisDeclarationHaveABody())
          Out.add(*Last->File, {.Anchor = Last->span().End - 1,
                                .Rank = Strength::Overriding});
      });
  Traversal.run(Out.Unit.Context);
}

void removeDeviceCode(Emitter &Out, const DeviceText &Device) {
  Remover Writer(Out, Device);
  llvm::SetVector<const NamespaceDecl *> Scopes;
  for (const DeviceText::Function &Item : Device.Functions) {
    Writer.function(Item);
    if (const auto *Scope =
            dyn_cast<NamespaceDecl>(Item.Written->getLexicalDeclContext()))
      Scopes.insert(Scope);
  }
  for (const NamespaceDecl *Scope : Scopes)
    Writer.keepNamespace(*Scope);
  for (const LambdaExpr *Item : Device.Lambdas)
    Writer.lambda(*Item);
  for (const Site At : Device.Inactive)
    Writer.inactive(At);
  Writer.macros();
}

void noteUnusedCode(Emitter &Out, const DeviceText &Device,
                    const Program &Whole) {
  for (const DeviceText::Function &Item : Device.Functions) {
    const std::optional<Site> At =
        Out.Unit.Sources.expansionSite(Item.Written->getLocation());
    if (!Item.Body || !At)
      continue;
    // Another unit may use what a header defines.
    const Fact IsLowered{Fact::Lowered, At->File->Path, At->offset()};
    if (Whole.has(*Item.Written))
      Out.state(IsLowered);
    else
      Out.add(
          *At->File,
          {.Remark = Diagnostic{.Id = id::UnusedDeviceCode,
                                .Level = Severity::Note,
                                .Offset = At->offset(),
                                .Message = "no kernel uses '" +
                                           Item.Written->getNameAsString() +
                                           "', so the OpenCL C leaves it out"},
           .Unless = IsLowered});
  }
}

} // namespace decuda::opencl

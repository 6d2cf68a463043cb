#include "decuda/Frontend/Parse.h"

#include "HeaderHint.h"
#include "LazyBodies.h"
#include "NormalizedFiles.h"
#include "ParserSetup.h"
#include "StandardHeaders.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Support/Paths.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/EnterExpressionEvaluationContext.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda {
namespace {

constexpr size_t MaxErrors = 20;

/// What a parse does differently after the errors of an earlier one.
struct Approach {
  bool IsLazy = true;
  Lenience Allowed;
  /// The libraries' headers that the program can do without. Our declarations
  /// of them would only turn on code that most targets must flag.
  std::set<std::string> Optional;

  bool operator==(const Approach &) const = default;
};

/// Keeps Clang's errors as values, each with Clang's own rendering.
class ErrorCollector : public clang::DiagnosticConsumer {
public:
  ErrorCollector(llvm::StringRef Path, Approach How, ParseOutcome &Outcome)
      : Better(std::move(How)), Path(Path), Outcome(Outcome), Stream(Rendered),
        Printer(Stream, Options) {
    Options.ShowOptionNames = Options.ShowPresumedLoc = true;
  }

  void watch(const SourceIndex *Index, const clang::CompilerInstance *Parser,
             const StandardHeaders *Shared) {
    Standard = Shared;
    Sources = Index;
    Compiler = Parser;
  }

  size_t count() const { return Outcome.Errors.size(); }

  void BeginSourceFile(const clang::LangOptions &Language,
                       const clang::Preprocessor *PP) override {
    Printer.BeginSourceFile(Language, PP);
  }
  void EndSourceFile() override { Printer.EndSourceFile(); }

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    if (Level != clang::DiagnosticsEngine::Note)
      IsInError = Level >= clang::DiagnosticsEngine::Error;
    // What follows a missing header is mostly its doing.
    if (LacksHeader) {
      NeedsOwnHeaders |= IsInError && !Cause && Standard &&
                         Standard->isUnseen(Info.getLocation());
      return;
    }
    LacksHeader = Info.getID() == clang::diag::err_pp_file_not_found;
    if (Level == clang::DiagnosticsEngine::Warning)
      noteLeniency(Info);
    // nvcc only warns, as the call may never be made. The AST is whole.
    if (Info.getID() == clang::diag::err_ref_bad_target &&
        Info.getArgSInt(0) == int(clang::CUDAFunctionTarget::Host) &&
        Info.getArgSInt(1) == 0 &&
        Info.getArgSInt(3) == int(clang::CUDAFunctionTarget::HostDevice)) {
      Keeping = IsInError = false;
      return;
    }
    if (Level >= clang::DiagnosticsEngine::Error && !Cause)
      learnFrom(Info);
    if (Level != clang::DiagnosticsEngine::Note)
      Keeping = Level >= clang::DiagnosticsEngine::Error &&
                Outcome.Errors.size() < MaxErrors;
    NeedsOwnHeaders |=
        IsInError && !Cause && Standard && Standard->holds(Info.getLocation());
    if (!Keeping)
      return;
    if (Level != clang::DiagnosticsEngine::Note)
      Outcome.Errors.push_back(describe(Info));
    traceToProject(Level, Info);

    Rendered.clear();
    Printer.HandleDiagnostic(
        LacksHeader ? clang::DiagnosticsEngine::Fatal : Level, Info);
    // Clang's own text would lead with the portable line.
    if (!IsInPortable)
      Outcome.Errors.back().InMainFile.Rendered += Rendered;
  }

  /// The approach that the errors call for.
  Approach Better;
  /// The precompiled standard headers have made a difference.
  bool NeedsOwnHeaders = false;
  size_t StandardBytes = 0;
  /// While text is appended: the place that called for it.
  std::optional<Site> Cause;

private:
  /// An error in portable code is shown at the line that asks for that code,
  /// which for a template a later note tells.
  void traceToProject(clang::DiagnosticsEngine::Level Level,
                      const clang::Diagnostic &Info) {
    if (!Sources)
      return;
    std::optional<Site> At = Sources->expansionSite(Info.getLocation());
    const bool InPortable = At && At->File->isPortable();
    ParseError &Error = Outcome.Errors.back();
    if (Level != clang::DiagnosticsEngine::Note) {
      AwaitsPlace = InPortable;
      IsInPortable = InPortable || Cause;
      if (InPortable)
        Error.Header.clear();
    }
    if (Cause)
      At = Cause;
    else if (!AwaitsPlace || !At || InPortable)
      return;
    AwaitsPlace = false;
    if (At->File == &Sources->mainFile()) {
      Error.InMainFile.Offset = At->offset();
      return;
    }
    Error.Header = At->File->Path;
    Error.InHeader = Error.InMainFile;
    Error.InHeader.Offset = At->offset();
  }

  void noteLeniency(const clang::Diagnostic &Info) {
    clang::DiagnosticIDs &Known = *Info.getDiags()->getDiagnosticIDs();
    if (!Known.isDefaultMappingAsError(Info.getID()))
      return;
    const llvm::StringRef Group = Known.getWarningOptionForDiag(Info.getID());
    for (const llvm::StringRef Lenient : LenientWarnings)
      if (Group.starts_with(Lenient))
        Outcome.Leniencies.insert(Lenient.str());
  }

  /// Notes what another parse could do about the error.
  void learnFrom(const clang::Diagnostic &Info) {
    if (!Sources || Info.getLocation().isInvalid())
      return;
    // A template that is parsed late sees the project's names too.
    if (Sources->originOf(Info.getLocation()) != Origin::Project)
      Better.IsLazy = false;
    if (Compiler->hasSema())
      Better.Allowed.learnFrom(Info, *Sources, Compiler->getSema());
  }

  ParseError describe(const clang::Diagnostic &Info) const {
    llvm::SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    ParseError Error;
    Error.InMainFile = {.Id = id::ParseError,
                        .Level = Severity::Error,
                        .Message = Message.str().str(),
                        .Hint = "Fix the error, or pass the flags that the "
                                "file is built with, after -- or with -p"};
    Error.IsMissingHeader = Info.getID() == clang::diag::err_pp_file_not_found;
    if (Error.IsMissingHeader)
      Error.InMainFile.Hint = missingHeaderHint(Path, Info.getArgStdStr(0));
    if (!Info.hasSourceManager() || Info.getLocation().isInvalid())
      return Error;

    const clang::SourceManager &Manager = Info.getSourceManager();
    clang::SourceLocation Loc = Manager.getFileLoc(Info.getLocation());
    if (!Manager.isWrittenInMainFile(Loc)) {
      if (const auto At = Sources ? Sources->spellingSite(Loc) : std::nullopt) {
        Error.Header = At->File->Path;
        Error.InHeader = Error.InMainFile;
        Error.InHeader.Offset = Manager.getFileOffset(Loc);
      }
      Error.InMainFile.Message +=
          " (in " + llvm::sys::path::filename(Manager.getFilename(Loc)).str() +
          ":" + std::to_string(Manager.getPresumedLineNumber(Loc)) + ")";
    }
    while (Loc.isValid() && !Manager.isWrittenInMainFile(Loc))
      Loc = Manager.getFileLoc(Manager.getIncludeLoc(Manager.getFileID(Loc)));
    if (Loc.isValid())
      Error.InMainFile.Offset = Manager.getFileOffset(Loc);
    return Error;
  }

  llvm::StringRef Path;
  ParseOutcome &Outcome;
  const SourceIndex *Sources = nullptr;
  const clang::CompilerInstance *Compiler = nullptr;
  const StandardHeaders *Standard = nullptr;
  bool LacksHeader = false;
  bool IsInError = false;
  bool Keeping = false;
  bool AwaitsPlace = false;
  /// The latest error is in portable code, or in a rule that names some.
  bool IsInPortable = false;
  std::string Rendered;
  llvm::raw_string_ostream Stream;
  clang::DiagnosticOptions Options;
  clang::TextDiagnosticPrinter Printer;
};

class Disguiser : public clang::ASTConsumer {
public:
  Disguiser(TrivialDisguise &Disguise, clang::CompilerInstance &Compiler,
            std::unique_ptr<clang::ASTConsumer> Skipper)
      : Disguise(Disguise), Compiler(Compiler), Skipper(std::move(Skipper)) {}

  void HandleTagDeclDefinition(clang::TagDecl *Defined) override {
    Disguise.putOn(*Defined, Compiler.getSema());
  }
  bool shouldSkipFunctionBody(clang::Decl *Function) override {
    return Skipper && Skipper->shouldSkipFunctionBody(Function);
  }

private:
  TrivialDisguise &Disguise;
  clang::CompilerInstance &Compiler;
  std::unique_ptr<clang::ASTConsumer> Skipper;
};

void parseToEnd(clang::Parser &Parser) {
  const clang::EnterExpressionEvaluationContext Evaluated(
      Parser.getActions(),
      clang::Sema::ExpressionEvaluationContext::PotentiallyEvaluated);
  auto State = clang::Sema::ModuleImportState::NotACXX20Module;
  clang::Parser::DeclGroupPtrTy Found;
  do {
    // While this is on, C keeps a function's names in scope after its end.
    Parser.getPreprocessor().enableIncrementalProcessing(
        Parser.getLangOpts().CPlusPlus ||
        Parser.getCurToken().is(clang::tok::eof));
  } while (!Parser.ParseTopLevelDecl(Found, State));
}

/// Takes back each definition of a fixed macro that the source has.
class MacroFixer : public clang::PPCallbacks {
public:
  MacroFixer(clang::Preprocessor &PP, const std::set<std::string> &Fixed)
      : PP(PP), Fixed(Fixed) {}

  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Definition) override {
    clang::IdentifierInfo *Word = Name.getIdentifierInfo();
    if (!Fixed.contains(Word->getName().str()) ||
        PP.getSourceManager().isWrittenInCommandLineFile(Name.getLocation()))
      return;
    const clang::MacroDirective *Before = Definition->getPrevious();
    if (const clang::MacroInfo *Kept =
            Before && Before->isDefined() ? Before->getMacroInfo() : nullptr)
      PP.appendDefMacroDirective(Word, const_cast<clang::MacroInfo *>(Kept),
                                 Name.getLocation());
    else
      PP.appendMacroDirective(
          Word, new (PP.getPreprocessorAllocator())
                    clang::UndefMacroDirective(Name.getLocation()));
  }

private:
  clang::Preprocessor &PP;
  const std::set<std::string> &Fixed;
};

class ParseAction : public clang::ASTFrontendAction {
public:
  ParseAction(const ParseRequest &Request, const Mappings &Names,
              const Approach &How, const Prelude *Header,
              ErrorCollector &Errors,
              llvm::function_ref<void(const ParsedUnit &)> Use)
      : Request(Request), Names(Names), How(How), Header(Header),
        Errors(Errors), Use(Use) {}

protected:
  bool BeginInvocation(clang::CompilerInstance &Compiler) override {
    const SourceFile Main(
        absolutePath(Request.Path),
        llvm::expectedToOptional(readSource(Request.Path)).value_or(""));
    if (auto Buffer = normalizedBuffer(Main, How.Allowed))
      Compiler.getPreprocessorOpts().addRemappedFile(Request.Path,
                                                     Buffer.release());
    return true;
  }

  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    llvm::StringRef /*Path*/) override {
    Sources.emplace(Compiler.getSourceManager(), Names, Request.Toolkit);
    return std::make_unique<Disguiser>(
        Disguise, Compiler,
        How.IsLazy ? parseLazily(Compiler, *Sources) : nullptr);
  }

  void ExecuteAction() override {
    clang::CompilerInstance &Compiler = getCompilerInstance();
    clang::Preprocessor &PP = Compiler.getPreprocessor();
    // Were it fatal, no template would be instantiated from then on.
    Compiler.getDiagnostics().setSeverity(clang::diag::err_pp_file_not_found,
                                          clang::diag::Severity::Error, {});
    PreprocessorRecord Record;
    PP.addPPCallbacks(
        readNormalized(PP.getSourceManager(), *Sources, How.Allowed));
    Record.attach(PP, *Sources, Names, How.Allowed);
    if (!Request.FixedMacros.empty())
      PP.addPPCallbacks(std::make_unique<MacroFixer>(PP, Request.FixedMacros));
    const StandardHeaders *Standard = watchStandardHeaders(PP);
    Errors.watch(&*Sources, &Compiler, Standard);
    Compiler.createSema(getTranslationUnitKind(), nullptr);
    clang::Sema &Sema = Compiler.getSema();
    // Unlike clang::ParseAST, this keeps the parser for text that is appended.
    PP.enableIncrementalProcessing();
    clang::Parser Parser(PP, Sema,
                         Compiler.getFrontendOpts().SkipFunctionBodies);
    PP.EnterMainSourceFile();
    if (clang::ExternalASTSource *Prelude = Sema.Context.getExternalSource())
      Prelude->StartTranslationUnit(&Compiler.getASTConsumer());
    Parser.Initialize();
    parseToEnd(Parser);
    const auto Append = [&](llvm::StringRef Text, Site Cause) {
      clang::SourceManager &Manager = PP.getSourceManager();
      const clang::SourceLocation End =
          Manager.getLocForEndOfFile(Manager.getMainFileID());
      const llvm::SaveAndRestore Blame(Errors.Cause, std::optional(Cause));
      PP.EnterSourceFile(
          Manager.createFileID(
              llvm::MemoryBuffer::getMemBufferCopy(Text, "<portable rule>"),
              clang::SrcMgr::C_User, 0, 0, End),
          nullptr, End);
      // It has stopped at the end of the main file.
      Parser.ConsumeToken();
      parseToEnd(Parser);
    };
    Disguise.takeOff();
    for (const std::string &Header : Record.Probed)
      if (Names.onlyDeclares(Header))
        Errors.Better.Optional.insert(Header);
    if (Compiler.getDiagnostics().hasErrorOccurred())
      Errors.Better.Allowed.learnFrom(Compiler.getASTContext(), *Sources);
    Errors.Better.Allowed.learnPolicies(Compiler.getASTContext(), *Sources);
    if (Standard)
      Errors.NeedsOwnHeaders |= !Standard->madeNoDifference(Sema, Record);
    else
      Errors.StandardBytes = standardBytesRead(PP.getSourceManager());
    if (!Sources->files().empty() && Errors.Better == How &&
        !Errors.NeedsOwnHeaders)
      Use({Request, Names, Compiler.getASTContext(), PP, Record, *Sources, Sema,
           Append, Errors.count()});
    Errors.watch(nullptr, nullptr, nullptr);
  }

private:
  /// Null if the prelude has none.
  const StandardHeaders *watchStandardHeaders(clang::Preprocessor &PP) const {
    if (!Header || Header->Optional.empty())
      return nullptr;
    auto Watcher = std::make_unique<StandardHeaders>(*Header, PP, *Sources);
    const StandardHeaders *Kept = Watcher.get();
    PP.addPPCallbacks(std::move(Watcher));
    return Kept;
  }

  const ParseRequest &Request;
  const Mappings &Names;
  const Approach &How;
  const Prelude *Header;
  ErrorCollector &Errors;
  llvm::function_ref<void(const ParsedUnit &)> Use;
  std::optional<SourceIndex> Sources;
  TrivialDisguise Disguise{How.Allowed};
};

} // namespace

ParseOutcome parse(const ParseRequest &Request, const Mappings &Names,
                   const Preludes &Precompiled,
                   llvm::function_ref<void(const ParsedUnit &)> Use) {
  const Preludes::Choice Wanted = Precompiled.chooseWithStandard(Request);
  Preludes::Choice Start = Wanted.Header ? Wanted : Precompiled.choose(Request);
  std::map<std::string, std::string> Replaced = Names.portableHeaders();
  if (!Request.HasPortableLibraries)
    std::erase_if(Replaced, [&](const auto &Header) {
      return Names.hasPortableLibrary(Header.first);
    });
  for (Approach How;;) {
    ParseOutcome Outcome;
    ErrorCollector Errors(Request.Path, How, Outcome);
    const auto Files = llvm::makeIntrusiveRefCnt<clang::FileManager>(
        clang::FileSystemOptions(),
        parserFileSystem(Start.Header, How.Allowed, Replaced, Request.Asked));
    clang::tooling::ToolInvocation Invocation(
        parserCommand(Request, Start),
        std::make_unique<ParseAction>(Request, Names, How, Start.Header, Errors,
                                      Use),
        Files.get());
    Invocation.setDiagnosticConsumer(&Errors);
    Invocation.run();
    Precompiled.miss(Wanted, Errors.StandardBytes);
    if (Errors.NeedsOwnHeaders) {
      Start = Precompiled.choose(Request);
      continue;
    }
    if (Errors.Better == How)
      return Outcome;
    How = Errors.Better;
    for (const std::string &Header : How.Optional)
      Replaced.erase(Header);
  }
}

} // namespace decuda

#include "decuda/Frontend/Parse.h"

#include "ErrorCollector.h"
#include "LazyBodies.h"
#include "NormalizedFiles.h"
#include "ParserSetup.h"
#include "StandardHeaders.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Support/Paths.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/EnterExpressionEvaluationContext.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda {
namespace {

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
              ErrorCollector &Errors, llvm::function_ref<void(size_t)> Miss,
              llvm::function_ref<void(const ParsedUnit &)> Use)
      : Request(Request), Names(Names), How(How), Header(Header),
        Errors(Errors), Miss(Miss), Use(Use) {}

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
      Miss(standardBytesRead(PP.getSourceManager()));
    // From here on, nothing may call for another parse.
    Errors.watch(&*Sources, &Compiler, nullptr);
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
  /// Is told how much of the standard headers was read as text.
  llvm::function_ref<void(size_t)> Miss;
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
  const auto Miss = [&](size_t Bytes) { Precompiled.miss(Wanted, Bytes); };
  for (Approach How;;) {
    ParseOutcome Outcome;
    ErrorCollector Errors(Request.Path, How, Outcome);
    const auto Files = llvm::makeIntrusiveRefCnt<clang::FileManager>(
        clang::FileSystemOptions(),
        parserFileSystem(Start.Header, How.Allowed, Replaced, Request.Asked));
    clang::tooling::ToolInvocation Invocation(
        parserCommand(Request, Start),
        std::make_unique<ParseAction>(Request, Names, How, Start.Header, Errors,
                                      Miss, Use),
        Files.get());
    Invocation.setDiagnosticConsumer(&Errors);
    Invocation.run();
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

#include "decuda/Frontend/PreprocessorRecord.h"

#include "decuda/Frontend/PyTorch.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

namespace decuda {
namespace {
using namespace clang;

/// Whether the macro uses the parameter, but only with # or ##.
bool isOnlySpelled(const MacroInfo &Macro, const IdentifierInfo *Parameter) {
  const ArrayRef<Token> Body = Macro.tokens();
  bool Used = false;
  for (size_t Index = 0; Index < Body.size(); ++Index) {
    if (Body[Index].getIdentifierInfo() != Parameter)
      continue;
    const bool AfterOperator =
        Index > 0 && Body[Index - 1].isOneOf(tok::hash, tok::hashhash) &&
        !(Index > 1 && Body[Index - 2].is(tok::comma) &&
          Body[Index - 1].is(tok::hashhash));
    if (!AfterOperator &&
        (Index + 1 == Body.size() || Body[Index + 1].isNot(tok::hashhash)))
      return false;
    Used = true;
  }
  return Used;
}

/// Next has just been lexed. It becomes the first word, and follows the last.
void enterWordsBefore(Preprocessor &PP, Token &Next,
                      llvm::ArrayRef<std::string> Words) {
  auto *All = PP.getPreprocessorAllocator().Allocate<Token>(Words.size() + 1);
  for (const auto [Index, Word] : llvm::enumerate(Words)) {
    Token &Made = All[Index];
    Made.startToken();
    Made.setLocation(Next.getLocation());
    Made.setKind(llvm::StringSwitch<tok::TokenKind>(Word)
                     .Case("(", tok::l_paren)
                     .Case(")", tok::r_paren)
                     .Case(",", tok::comma)
                     .Default(tok::identifier));
    if (Made.is(tok::identifier)) {
      Made.setIdentifierInfo(PP.getIdentifierInfo(Word));
      Made.setKind(Made.getIdentifierInfo()->getTokenID());
    }
  }
  All[Words.size()] = std::exchange(Next, All[0]);
  PP.EnterTokenStream({All + 1, Words.size()}, /*DisableMacroExpansion=*/true,
                      /*IsReinject=*/true);
}

class Recorder : public PPCallbacks {
public:
  Recorder(PreprocessorRecord &Record, SourceIndex &Sources,
           const Mappings &Names, const SourceManager &Manager)
      : Record(Record), Sources(Sources), Names(Names), Manager(Manager) {}

  bool inProject() const { return Current == Origin::Project; }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID Previous,
                        SourceLocation /*Loc*/) override {
    if (Reason == LexedFileChangeReason::EnterFile)
      Sources.enter(File, SrcMgr::isSystem(Kind), LastSpelling);
    Current = Sources.originOf(File);
    const SourceFile *Known = Sources.fileOf(File);
    InPortable = Known && Known->isPortable();
    if (Reason == LexedFileChangeReason::EnterFile)
      hideOwnMacros(File);
    else if (Previous == HiddenFrom)
      showOwnMacros();
    if (Reason == LexedFileChangeReason::ExitFile &&
        File == Manager.getMainFileID())
      HasReachedMain = true;
  }

  void MacroDefined(const Token &Name,
                    const MacroDirective * /*Definition*/) override {
    IdentifierInfo *Word = Name.getIdentifierInfo();
    if ((!inProject() &&
         !Manager.isWrittenInCommandLineFile(Name.getLocation())) ||
        InPortable || Word->getTokenID() != tok::identifier ||
        isForLibraries(Word->getName()))
      return;
    OwnMacros.push_back(Word);
    if (!HasReachedMain)
      Record.EarlyMacros.insert(Word->getName().str());
  }

  bool FileNotFound(StringRef Spelling) override {
    return Names.libraryOfHeader(Spelling) || isPyTorchHeader(Spelling);
  }

  void InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/,
                          StringRef Spelling, bool /*IsAngled*/,
                          CharSourceRange /*Range*/, OptionalFileEntryRef File,
                          StringRef /*SearchPath*/, StringRef /*RelativePath*/,
                          const Module * /*Suggested*/, bool /*Imported*/,
                          SrcMgr::CharacteristicKind Kind) override {
    LastSpelling = Spelling;
    if (!File || (!inProject() && Current != Origin::System))
      return;
    const std::string Path = Sources.behind(File->getName());
    const Origin Owner =
        Sources.classify(absolutePath(Path), SrcMgr::isSystem(Kind), Spelling);
    if (inProject() || Owner == Origin::Cuda)
      Record.Includes.push_back(
          {Hash, Spelling.str(), Path, Owner, !OwnMacros.empty()});
  }

  void HasInclude(SourceLocation /*Loc*/, StringRef Spelling, bool /*IsAngled*/,
                  OptionalFileEntryRef /*File*/,
                  SrcMgr::CharacteristicKind /*Kind*/) override {
    if (inProject())
      Record.Probed.insert(Spelling.str());
  }

  void SourceRangeSkipped(SourceRange Range,
                          SourceLocation /*Endif*/) override {
    if (inProject())
      Record.Skipped.push_back(Range);
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange /*Range*/, const MacroArgs *Args) override {
    recordMacro(Name, Definition);
    if (!inProject() || !Args)
      return;
    const MacroInfo &Macro = *Definition.getMacroInfo();
    for (unsigned Index = 0; Index < Args->getNumMacroArguments(); ++Index) {
      if (!isOnlySpelled(Macro, Macro.params()[Index]))
        continue;
      for (const Token *Next = Args->getUnexpArgument(Index);
           Next->isNot(tok::eof); ++Next)
        if (const auto At = Sources.spellingSite(Next->getLocation()))
          Record.Verbatim.insert(*At);
    }
  }

  void Defined(const Token &Name, const MacroDefinition &Definition,
               SourceRange /*Range*/) override {
    recordMacro(Name, Definition);
  }
  void Ifdef(SourceLocation /*Loc*/, const Token &Name,
             const MacroDefinition &Definition) override {
    recordMacro(Name, Definition);
  }
  void Ifndef(SourceLocation /*Loc*/, const Token &Name,
              const MacroDefinition &Definition) override {
    recordMacro(Name, Definition);
  }

private:
  /// Our declarations use other names than NVIDIA's, for parameters above all.
  void hideOwnMacros(FileID File) {
    const OptionalFileEntryRef Entry = Manager.getFileEntryRefForID(File);
    // What is appended to the unit comes before it in the output.
    const bool IsAppended =
        InPortable && !Manager.getFileEntryRefForID(
                          Manager.getFileID(Manager.getIncludeLoc(File)));
    const bool IsBuiltIn = Entry && isWithin(Entry->getName(), BuiltInRoot) &&
                           !isWithin(Entry->getName(), ReplacedHeaders);
    if (HiddenFrom.isValid() || (!IsBuiltIn && !IsAppended))
      return;
    HiddenFrom = File;
    for (IdentifierInfo *Word : OwnMacros)
      if (Word->hasMacroDefinition() &&
          (IsBuiltIn || !Record.EarlyMacros.contains(Word->getName().str()))) {
        Word->setHasMacroDefinition(false);
        Hidden.push_back(Word);
      }
  }

  void showOwnMacros() {
    HiddenFrom = {};
    for (IdentifierInfo *Word : std::exchange(Hidden, {}))
      Word->setHasMacroDefinition(true);
  }

  void recordMacro(const Token &Name, const MacroDefinition &Definition) {
    if (inProject())
      Record.MacroUses.push_back({Name.getLocation(),
                                  Name.getIdentifierInfo()->getName(),
                                  Definition.getMacroInfo()});
  }

  PreprocessorRecord &Record;
  SourceIndex &Sources;
  const Mappings &Names;
  const SourceManager &Manager;
  std::vector<IdentifierInfo *> OwnMacros;
  std::vector<IdentifierInfo *> Hidden;
  FileID HiddenFrom;
  bool HasReachedMain = false;
  bool InPortable = false;
  Origin Current = Origin::System;
  std::string LastSpelling;
};

/// Outside our own headers, a name of the program's own becomes another
/// identifier with the same spelling, which finds none of our declarations.
class NameSeparator {
public:
  NameSeparator(Preprocessor &PP, std::set<std::string> Names)
      : PP(PP), Names(std::move(Names)) {}

  void separate(Token &Next) const {
    if (Names.empty() || Next.isNot(tok::identifier))
      return;
    const llvm::StringRef Name = Next.getIdentifierInfo()->getName();
    const SourceManager &Manager = PP.getSourceManager();
    if (!Names.contains(Name.str()) ||
        Manager.getFilename(Manager.getSpellingLoc(Next.getLocation()))
            .starts_with(BuiltInRoot))
      return;
    Next.setIdentifierInfo(&Twins->get(Name));
    // A parser that is trying things out has kept a copy to go back to.
    if (PP.isBacktrackEnabled() && PP.IsPreviousCachedToken(Next))
      PP.ReplacePreviousCachedToken(Next);
  }

private:
  Preprocessor &PP;
  std::set<std::string> Names;
  std::shared_ptr<IdentifierTable> Twins = std::make_shared<IdentifierTable>();
};

} // namespace

void PreprocessorRecord::attach(Preprocessor &PP, SourceIndex &Sources,
                                const Mappings &Names, const Lenience &Rules) {
  Blanked = Rules.Blanked;
  auto Callbacks =
      std::make_unique<Recorder>(*this, Sources, Names, PP.getSourceManager());
  PP.setTokenWatcher([&, Words = Rules.Added, NewNames = Rules.Renamed,
                      Separator = NameSeparator(PP, Rules.OwnNames),
                      Watcher = Callbacks.get()](const Token &Next) {
    // This is the very token that the parser is about to get.
    auto &Given = const_cast<Token &>(Next);
    Separator.separate(Given);
    if (!Watcher->inProject() || Next.isAnnotation())
      return;
    const std::optional<Site> At =
        Words.empty() && NewNames.empty()
            ? std::nullopt
            : Sources.spellingSite(Next.getLocation());
    if (const auto Found =
            At ? NewNames.find({At->File->Path, At->Token}) : NewNames.end();
        Found != NewNames.end()) {
      Renamed[*At] = Found->second;
      Given.setIdentifierInfo(PP.getIdentifierInfo(Found->second));
    }
    Parsed.push_back(Next);
    if (const auto Found =
            At ? Words.find({At->File->Path, At->Token}) : Words.end();
        Found != Words.end()) {
      Added[*At] = Found->second;
      enterWordsBefore(PP, Given, Found->second);
    }
  });
  PP.addPPCallbacks(std::move(Callbacks));
}

} // namespace decuda

#include "decuda/Frontend/Preludes.h"

#include "ParserSetup.h"
#include "PreludeCache.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "clang/Basic/Version.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/SmallVectorExtras.h"

#include <dlfcn.h>

namespace decuda {
namespace {

class DependencyLister : public clang::PPCallbacks {
public:
  explicit DependencyLister(Prelude &Header) : Header(Header) {}

  void InclusionDirective(
      clang::SourceLocation /*Hash*/, const clang::Token & /*Keyword*/,
      llvm::StringRef Spelling, bool /*IsAngled*/,
      clang::CharSourceRange /*Range*/, clang::OptionalFileEntryRef File,
      llvm::StringRef SearchPath, llvm::StringRef /*RelativePath*/,
      const clang::Module * /*Suggested*/, bool /*Imported*/,
      clang::SrcMgr::CharacteristicKind /*Kind*/) override {
    if (!File)
      return;
    if (!SearchPath.empty() && !Spelling.starts_with("."))
      Header.Headers.insert(Spelling.str());
    Header.Stamps[File->getName().str()] = stampOf(File->getName());
  }

private:
  Prelude &Header;
};

class PrecompileAction : public clang::ASTFrontendAction {
public:
  std::optional<Prelude> take() {
    if (!Buffer->IsComplete)
      return std::nullopt;
    Header.Bytes.assign(Buffer->Data.begin(), Buffer->Data.end());
    return std::move(Header);
  }

protected:
  clang::TranslationUnitKind getTranslationUnitKind() override {
    return clang::TU_Prefix;
  }

  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    llvm::StringRef /*Path*/) override {
    // A header that is installed later may hide one that was read.
    for (const auto &Folder : Compiler.getHeaderSearchOpts().UserEntries)
      Header.Stamps[Folder.Path] = stampOf(Folder.Path);
    Compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<DependencyLister>(Header));
    return std::make_unique<clang::PCHGenerator>(
        Compiler.getPreprocessor(), Compiler.getModuleCache(),
        PrecompiledPrelude, "", Buffer, Compiler.getCodeGenOpts(),
        llvm::ArrayRef<std::shared_ptr<clang::ModuleFileExtension>>());
  }

  void EndSourceFileAction() override {
    Header.Identifiers = "\n";
    for (const auto &Item :
         getCompilerInstance().getPreprocessor().getIdentifierTable())
      Header.Identifiers.append(Item.getKey()).push_back('\n');
  }

private:
  Prelude Header;
  std::shared_ptr<clang::PCHBuffer> Buffer =
      std::make_shared<clang::PCHBuffer>();
};

/// All that decides a prelude's bytes, but for the files that it stamps.
std::string cacheKey(llvm::ArrayRef<std::string> Job) {
  std::string Key = "format 1, " + clang::getClangFullVersion();
  // Two builds of one release may not read each other's files.
  if (Dl_info Library;
      dladdr(reinterpret_cast<void *>(&clang::getClangFullVersion), &Library))
    Key += stampOf(Library.dli_fname);
  for (const EmbeddedText &File : embeddedFiles())
    if (File.Name.starts_with("lib/Headers/"))
      Key += contentHash(File.Text);
  for (const llvm::StringRef Argument : Job)
    if (!Argument.contains("-compilation-dir=") &&
        !Argument.starts_with("-cuid="))
      (Key += '\n') += Argument;
  return Key;
}

std::optional<Prelude> loadOrBuild(const std::vector<std::string> &Command) {
  const auto Files = parserFileSystem();
  clang::IgnoringDiagConsumer Silence;
  clang::DiagnosticOptions Options;
  std::vector<std::string> Job;
  const std::shared_ptr<clang::CompilerInvocation> Invocation =
      clang::createInvocation(
          llvm::map_to_vector(
              Command, [](const std::string &Word) { return Word.c_str(); }),
          {.Diags = clang::CompilerInstance::createDiagnostics(*Files, Options,
                                                               &Silence, false),
           .VFS = Files,
           .CC1Args = &Job});
  if (!Invocation)
    return std::nullopt;
  const std::string Key = cacheKey(Job);
  if (std::optional<Prelude> Saved = loadPrelude(Key))
    return Saved;

  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getLangOpts().CompilingPCH = true;
  // Otherwise every parse would instantiate the prelude's templates again.
  Invocation->getLangOpts().PCHInstantiateTemplates = true;
  clang::CompilerInstance Compiler(Invocation);
  Compiler.createVirtualFileSystem(Files, &Silence);
  Compiler.createDiagnostics(&Silence, false);
  PrecompileAction Action;
  Compiler.ExecuteAction(Action);
  std::optional<Prelude> Built = Action.take();
  if (Built)
    savePrelude(Key, *Built);
  return Built;
}

/// The name in "-DF(x)=1" or "-UF".
llvm::StringRef macroOf(llvm::StringRef Flag) {
  return Flag.drop_front(2).take_until(
      [](char Byte) { return Byte == '=' || Byte == '('; });
}

bool hidesHeaderOf(const Prelude &Header, llvm::StringRef Folder) {
  return llvm::any_of(Header.Headers, [&](llvm::StringRef Name) {
    return llvm::sys::fs::exists(joinPath(Folder, Name));
  });
}

} // namespace

const Prelude *Preludes::obtain(const std::vector<std::string> &Command) const {
  std::unique_lock Guard(Lock);
  Slot &Place = Known[Command];
  Guard.unlock();
  std::call_once(Place.Filled, [&] { Place.Header = loadOrBuild(Command); });
  return Place.Header ? &*Place.Header : nullptr;
}

Preludes::Choice Preludes::choose(const ParseRequest &Request) const {
  const CompileFlags &Flags = Request.Flags;
  if (Request.Lang != Language::Cuda)
    return {};
  // A macro gets a prelude of its own only if that reads it, so files share.
  const std::vector<std::string> All = macroFlags(Request);
  std::set<std::string, std::less<>> Read;
  for (size_t Before = 0;; Before = Read.size()) {
    Choice Result;
    std::vector<std::string> Macros;
    for (const std::string &Flag : All)
      (Read.contains(macroOf(Flag)) ? Macros : Result.OtherMacros)
          .push_back(Flag);
    Result.Header = obtain(preludeCommand(Request, Macros));
    if (!Result.Header)
      return {};
    for (const std::string &Flag : Result.OtherMacros)
      if (isForLibraries(macroOf(Flag)) &&
          Result.Header->mentions(macroOf(Flag)))
        Read.emplace(macroOf(Flag));
    if (Read.size() > Before)
      continue;
    for (const std::string &Folder : llvm::concat<const std::string>(
             Flags.IncludeDirs, Flags.SystemIncludeDirs))
      if (hidesHeaderOf(*Result.Header, Folder))
        return {};
    return Result;
  }
}

} // namespace decuda

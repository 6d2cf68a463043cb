#include "Precompile.h"

#include "ParserSetup.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Files.h"

#include "clang/Basic/Version.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Path.h"

#include <dlfcn.h>

namespace decuda {
namespace {

class DependencyLister : public clang::PPCallbacks {
public:
  DependencyLister(PreludeDraft &Header, const clang::SourceManager &Manager)
      : Header(Header), Manager(Manager) {}

  void InclusionDirective(
      clang::SourceLocation Hash, const clang::Token & /*Keyword*/,
      llvm::StringRef Spelling, bool /*IsAngled*/,
      clang::CharSourceRange /*Range*/, clang::OptionalFileEntryRef File,
      llvm::StringRef SearchPath, llvm::StringRef /*RelativePath*/,
      const clang::Module * /*Suggested*/, bool /*Imported*/,
      clang::SrcMgr::CharacteristicKind /*Kind*/) override {
    if (!File)
      return;
    if (!SearchPath.empty() && !Spelling.starts_with("."))
      Header.Headers.insert(Spelling.str());
    IsInMainFile |= Manager.isWrittenInMainFile(Hash);
    const std::string Name = nameInPrelude(File->getName());
    std::set<std::string> *Includer = Includes.lookup(Manager.getFileID(Hash));
    if (Includer)
      Includer->insert(Name);
    // A header such as stddef.h gives each includer the parts that it asks for.
    Next = Includer;
    if (!Seen.insert(Name).second)
      return;
    Header.Sources.insert({File->getName().str(), stampOf(File->getName())});
    if (IsInMainFile)
      Next = &Header.Optional[Name];
  }

  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind /*Kind*/,
                        clang::FileID /*Previous*/,
                        clang::SourceLocation /*Loc*/) override {
    if (Reason == LexedFileChangeReason::EnterFile)
      Includes[File] = Next;
  }

private:
  PreludeDraft &Header;
  const clang::SourceManager &Manager;
  std::set<std::string> Seen;
  /// The list that each entered file's includes are added to.
  llvm::DenseMap<clang::FileID, std::set<std::string> *> Includes;
  std::set<std::string> *Next = nullptr;
  bool IsInMainFile = false;
};

class PreludeWriter : public clang::PCHGenerator {
public:
  using PCHGenerator::PCHGenerator;

  void InitializeSema(clang::Sema &Current) override {
    Sema = &Current;
    PCHGenerator::InitializeSema(Current);
  }

  void HandleTranslationUnit(clang::ASTContext &Context) override {
    // Every parse would read all of these, only to find nothing to say.
    Sema->DeclsToCheckForDeferredDiags.clear();
    auto &Unused = Sema->UnusedFileScopedDecls;
    Unused.erase(Unused.begin(nullptr, /*LocalOnly=*/true), Unused.end());
    PCHGenerator::HandleTranslationUnit(Context);
  }

private:
  clang::Sema *Sema = nullptr;
};

class PrecompileAction : public clang::ASTFrontendAction {
public:
  std::optional<PreludeDraft> take() {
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
      Header.Sources.insert({Folder.Path, stampOf(Folder.Path)});
    Compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<DependencyLister>(Header,
                                           Compiler.getSourceManager()));
    return std::make_unique<PreludeWriter>(
        Compiler.getPreprocessor(), Compiler.getModuleCache(),
        PrecompiledPrelude, "", Buffer, Compiler.getCodeGenOpts(),
        llvm::ArrayRef<std::shared_ptr<clang::ModuleFileExtension>>());
  }

  void EndSourceFileAction() override {
    for (const auto &Item :
         getCompilerInstance().getPreprocessor().getIdentifierTable())
      Header.Identifiers.emplace(Item.getKey());
  }

private:
  PreludeDraft Header;
  std::shared_ptr<clang::PCHBuffer> Buffer =
      std::make_shared<clang::PCHBuffer>();
};

std::unique_ptr<clang::CompilerInvocation>
invocationOf(llvm::ArrayRef<std::string> Command,
             const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Files,
             std::vector<std::string> *Job = nullptr) {
  clang::IgnoringDiagConsumer Silence;
  clang::DiagnosticOptions Options;
  return clang::createInvocation(
      llvm::map_to_vector(Command,
                          [](const std::string &Word) { return Word.c_str(); }),
      {.Diags = clang::CompilerInstance::createDiagnostics(*Files, Options,
                                                           &Silence, false),
       .VFS = Files,
       .CC1Args = Job});
}

} // namespace

std::string clangBuild() {
  Dl_info Library{};
  dladdr(reinterpret_cast<void *>(&clang::getClangFullVersion), &Library);
  const llvm::StringRef File = Library.dli_fname;
  return clang::getClangFullVersion() +
         (File.contains(".so") ? stampOf(File) : "");
}

std::string preludeKey(llvm::ArrayRef<std::string> Command) {
  std::vector<std::string> Job;
  if (!invocationOf(Command, parserFileSystem(), &Job))
    return {};
  std::string Key = "format 2, " + clangBuild();
  for (const EmbeddedText &File : embeddedFiles())
    if (File.Name.starts_with("lib/Headers/"))
      Key += contentHash(File.Text);
  for (const llvm::StringRef Argument : Job)
    if (!Argument.contains("-compilation-dir=") &&
        !Argument.starts_with("-cuid="))
      (Key += '\n') += Argument;
  return Key;
}

std::optional<PreludeDraft> precompile(llvm::ArrayRef<std::string> Command) {
  const auto Files = parserFileSystem();
  const std::shared_ptr<clang::CompilerInvocation> Invocation =
      invocationOf(Command, Files);
  if (!Invocation)
    return std::nullopt;
  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getLangOpts().CompilingPCH = true;
  // Otherwise every parse would instantiate the prelude's templates again.
  Invocation->getLangOpts().PCHInstantiateTemplates = true;
  clang::IgnoringDiagConsumer Silence;
  clang::CompilerInstance Compiler(Invocation);
  Compiler.createVirtualFileSystem(Files, &Silence);
  Compiler.createDiagnostics(&Silence, false);
  PrecompileAction Action;
  Compiler.ExecuteAction(Action);
  return Action.take();
}

std::string nameInPrelude(llvm::StringRef Path) {
  llvm::SmallString<128> Name(Path);
  llvm::sys::path::remove_dots(Name, /*remove_dot_dot=*/true);
  return Name.str().str();
}

} // namespace decuda

#include "decuda/Frontend/Database.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace decuda {
namespace path = llvm::sys::path;
namespace tooling = clang::tooling;

llvm::Expected<Database> Database::load(llvm::StringRef Path) {
  const std::string File = llvm::sys::fs::is_directory(Path)
                               ? joinPath(Path, "compile_commands.json")
                               : Path.str();
  llvm::Expected<std::string> Text = readFile(File);
  if (!Text)
    return Text.takeError();
  llvm::StringRef Json = *Text;
  Json.consume_front("\xEF\xBB\xBF");
  // Clang's reader takes a truncated file for a shorter one.
  if (llvm::Error Broken = llvm::json::parse(llvm::json::isUTF8(Json)
                                                 ? Json.str()
                                                 : llvm::json::fixUTF8(Json))
                               .takeError())
    return llvm::createFileError(File, std::move(Broken));

  std::string Problem;
  auto Listed = tooling::JSONCompilationDatabase::loadFromBuffer(
      Json, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Listed)
    return llvm::createFileError(File, llvm::createStringError(Problem));
  const auto Commands = tooling::expandResponseFiles(
      std::move(Listed), llvm::vfs::getRealFileSystem());

  Database Result;
  const std::string Folder = path::parent_path(absolutePath(File)).str();
  for (const tooling::CompileCommand &Command :
       Commands->getAllCompileCommands()) {
    const std::string Directory = absolutePath(Command.Directory, Folder);
    const std::string Source = absolutePath(Command.Filename, Directory);
    // A launcher such as ccache may come before the compiler.
    const bool FromNvcc = llvm::any_of(
        llvm::ArrayRef(Command.CommandLine).take_front(2),
        [](llvm::StringRef Word) { return path::stem(Word) == "nvcc"; });
    CompileFlags Flags;
    Flags.read(Command.CommandLine, Directory, FromNvcc);
    if (Flags.ForcedLanguage || languageOfPath(Source))
      Result.Sources.emplace(Source, std::move(Flags));
  }
  return Result;
}

CompileFlags Database::flagsFor(llvm::StringRef Path) const {
  if (const auto Listed = Sources.find(Path.str()); Listed != Sources.end())
    return Listed->second;
  const auto Closeness = [&](llvm::StringRef Other) {
    return std::pair(commonFolder(Path, Other).size(),
                     languageOfPath(Other) == languageOfPath(Path));
  };
  const auto Nearest =
      llvm::max_element(Sources, [&](const auto &A, const auto &B) {
        return Closeness(A.first) < Closeness(B.first);
      });
  if (Nearest == Sources.end())
    return {};
  CompileFlags Flags = Nearest->second;
  Flags.ForcedLanguage.reset();
  return Flags;
}

} // namespace decuda

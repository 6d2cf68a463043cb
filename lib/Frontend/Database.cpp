#include "decuda/Frontend/Database.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace path = llvm::sys::path;
namespace tooling = clang::tooling;

/// Launchers such as "env X=1 ccache" may come before the compiler.
static bool runsNvcc(llvm::ArrayRef<std::string> Command) {
  return llvm::any_of(
      Command.take_until(
          [](llvm::StringRef Word) { return Word.starts_with("-"); }),
      [](llvm::StringRef Word) { return path::stem(Word) == "nvcc"; });
}

/// Turns LLVM's "[3:7, byte=40]: ..." into "File:3:7: ...".
static llvm::Error withPosition(const std::string &File, llvm::Error Broken) {
  return llvm::createStringError(
      File + llvm::Regex(R"(^\[([0-9:]+), byte=[0-9]+\])")
                 .sub(":\\1", llvm::toString(std::move(Broken))));
}

/// The macros of each compile command, by its source and its output.
using MacrosOfCommands =
    std::map<std::pair<std::string, std::string>, std::vector<std::string>>;

static void addProducts(std::vector<LinkedProduct> Products,
                        const MacrosOfCommands &Macros, Database &Result) {
  // Another tool may have written the database since the recording.
  std::erase_if(Products, [&](const LinkedProduct &Product) {
    return !llvm::all_of(Product.Sources, [&](const auto &Compiled) {
      return Macros.contains(Compiled);
    });
  });
  // A source is migrated with one set of macros. Of the programs that differ in
  // nothing else, the output is the one that has those.
  const auto Deviations = [&](const LinkedProduct &Product) {
    return llvm::count_if(Product.Sources, [&](const auto &Compiled) {
      return Macros.at(Compiled) != Result.Sources.at(Compiled.first).Macros;
    });
  };
  llvm::ArrayRef<LinkedProduct> All = Products;
  const auto IsVariant = [&](const LinkedProduct &Product) {
    return Product.IsExecutable && Deviations(Product) > 0 &&
           llvm::any_of(All, [&](const LinkedProduct &Other) {
             return Other.IsExecutable &&
                    Other.Libraries == Product.Libraries &&
                    llvm::equal(llvm::make_first_range(Other.Sources),
                                llvm::make_first_range(Product.Sources)) &&
                    Deviations(Other) < Deviations(Product);
           });
  };
  std::vector<LinkedProduct> Kept;
  llvm::copy_if(All, std::back_inserter(Kept), std::not_fn(IsVariant));
  Result.Memberships = membershipsIn(Kept);

  // Unlike a command's own, these leave out the libraries that are migrated
  // too.
  std::map<std::string, std::vector<std::string>> LinkFlags;
  for (const LinkedProduct &Product : Kept)
    for (const auto &[Source, Object] : Product.Sources)
      llvm::append_range(LinkFlags[Source], Product.LinkFlags);
  for (auto &[Source, Flags] : LinkFlags)
    Result.Sources.at(Source).LinkFlags = std::move(Flags);
}

llvm::Expected<Database> Database::load(llvm::StringRef Path) {
  const std::string File = llvm::sys::fs::is_directory(Path)
                               ? joinPath(Path, "compile_commands.json")
                               : Path.str();
  llvm::Expected<std::string> Text = readFile(File);
  if (!Text)
    return Text.takeError();
  const llvm::StringRef Json = withoutByteOrderMark(*Text);
  if (Json.contains('\0'))
    return llvm::createFileError(
        File,
        llvm::createStringError("it is binary, or UTF-16; save it as UTF-8"));
  // Clang's reader takes a truncated file for a shorter one.
  if (llvm::Error Broken = llvm::json::parse(llvm::json::isUTF8(Json)
                                                 ? Json.str()
                                                 : llvm::json::fixUTF8(Json))
                               .takeError())
    return withPosition(File, std::move(Broken));

  std::string Problem;
  auto Listed = tooling::JSONCompilationDatabase::loadFromBuffer(
      Json, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Listed)
    return llvm::createFileError(File, llvm::createStringError(Problem));

  Database Result{.Folder = path::parent_path(absolutePath(File)).str()};
  MacrosOfCommands Macros;
  std::set<std::string> Others;
  for (const tooling::CompileCommand &Command :
       Listed->getAllCompileCommands()) {
    const std::string Directory =
        absolutePath(Command.Directory, Result.Folder);
    const std::string Source = absolutePath(Command.Filename, Directory);
    CompileFlags Flags;
    Flags.read(Command.CommandLine, Directory, runsNvcc(Command.CommandLine));
    if ((Flags.ForcedLanguage || languageOfPath(Source)) &&
        !path::filename(Source).starts_with("cmake_pch.")) {
      Macros[{Source, Command.Output}] = Flags.Macros;
      Result.Sources.emplace(Source, std::move(Flags));
    } else {
      Others.insert(Source);
    }
  }
  llvm::Expected<std::vector<LinkedProduct>> Products =
      loadProducts(Result.Folder);
  if (!Products)
    return Products.takeError();
  for (LinkedProduct &Product : *Products)
    for (const std::string &Source : Others)
      Product.Sources.erase(Source);
  addProducts(std::move(*Products), Macros, Result);
  return Result;
}

/// Path by way of Near or of a folder above it, where that leads to it.
static std::string spelledLike(const std::string &Path, llvm::StringRef Near) {
  const std::string Real = realPath(Path);
  for (; !Near.empty() && !isWithin(Path, Near); Near = path::parent_path(Near))
    if (const std::string RealNear = realPath(Near); isWithin(Real, RealNear))
      return absolutePath(relativePath(Real, RealNear), Near);
  return Path;
}

void Database::adoptNames(llvm::StringRef Near,
                          const std::vector<std::string> &Files) {
  std::map<std::string, std::string> ByRealPath;
  // A link that is listed under its own name has a command of its own.
  for (const std::string &File : Files)
    if (!Sources.contains(File))
      ByRealPath.emplace(realPath(File), File);
  Folder = spelledLike(Folder, Near);
  for (auto &[Path, Flags] : std::exchange(Sources, {})) {
    for (std::string &Used : Flags.headerPaths())
      if (path::is_absolute(Used))
        Used = spelledLike(Used, Near);
    if (const auto Named = ByRealPath.find(realPath(Path));
        Named != ByRealPath.end())
      Sources.emplace(Named->second, Flags);
    Sources.emplace(spelledLike(Path, Near), std::move(Flags));
  }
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

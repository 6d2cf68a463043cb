#include "NamedFiles.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;

bool hasSourceName(llvm::StringRef File) {
  return languageOfPath(File) ||
         llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".h++", ".inc",
                             ".inl", ".ipp", ".tcc", ".tpp", ".cl", ".hip"},
                            llvm::sys::path::extension(File).lower());
}

bool isReadByRun(llvm::StringRef File, const Options &Request,
                 const Units &Read) {
  const auto IsSame = [&](const std::string &Other) {
    return fs::equivalent(File, Other);
  };
  return fs::is_regular_file(File) &&
         (IsSame(Request.Database) ||
          IsSame(joinPath(Request.Database, "compile_commands.json")) ||
          llvm::any_of(Read, [&](const UnitResult *Unit) {
            return llvm::any_of(llvm::make_first_range(Unit->Files), IsSame);
          }));
}

} // namespace

llvm::Error checkNamedFiles(const Options &Request, const Units &Read) {
  for (const auto &[Option, File] :
       {std::pair("--sarif", Request.Sarif),
        std::pair("--export-fixes", Request.ExportFixes)}) {
    const llvm::StringRef Start = Option;
    if (fs::is_directory(File))
      return wrongCall(Start + " needs a file, and '" + File + "' is a folder");
    if (hasSourceName(File) || hasSourceName(realPath(File)))
      return wrongCall(Start + " names the file to write, and '" + File +
                       "' is a source's name");
    if (isReadByRun(File, Request, Read))
      return wrongCall(Start +
                       " names the file to write, and this run reads '" + File +
                       "'");
  }
  return llvm::Error::success();
}

llvm::Error writeNamedFile(llvm::StringRef File, llvm::StringRef Bytes,
                           Console Streams) {
  if (File == "-") {
    Streams.Out << Bytes;
    return llvm::Error::success();
  }
  if (!fs::is_symlink_file(File) &&
      (!fs::exists(File) || fs::is_regular_file(File)))
    return writeFile(File, Bytes);
  std::error_code Failure;
  llvm::raw_fd_ostream Out(File, Failure);
  if (!Failure) {
    Out << Bytes;
    Out.close();
    Failure = Out.error();
    Out.clear_error();
  }
  return Failure ? llvm::createFileError(File, Failure)
                 : llvm::Error::success();
}

} // namespace decuda

// Builds a target's folder with the project's own Makefile.

#include "decuda/Support/Paths.h"
#include "decuda/Targets/Build.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {

class MakeBuild : public Build {
public:
  explicit MakeBuild(BuildSetup Given) : Setup(std::move(Given)) {}

  /// Only building tells what a Makefile's programs are. It takes one job at a
  /// time, since many a Makefile is wrong with more.
  llvm::Expected<Finished> configure() override {
    std::vector<std::string> Command = {"make", "-C", Setup.Source};
    for (llvm::StringRef Flag : Setup.Tools.CMakeFlags) {
      if (!Flag.consume_front("-D") || Flag.starts_with("CMAKE_"))
        continue;
      // Such as the devices, whose list has blanks for make.
      llvm::replace(Command.emplace_back(Flag), ';', ' ');
    }
    llvm::append_range(Command, Setup.Options);
    return runProgram(Command, Setup.Tools.Variables);
  }

  /// The executables that are newer than the support code. Older ones came with
  /// the project.
  std::map<std::string, std::string> programs() const override {
    namespace fs = llvm::sys::fs;
    fs::file_status Support;
    std::ignore =
        fs::status(joinPath(Setup.Source, "decuda/decuda.mk"), Support);
    std::map<std::string, std::string> Found;
    std::error_code Failure;
    for (fs::recursive_directory_iterator File(Setup.Source, Failure, false),
         End;
         !Failure && File != End; File.increment(Failure))
      if (const auto Status = File->status();
          Status && Status->type() == fs::file_type::regular_file &&
          Status->getLastModificationTime() >=
              Support.getLastModificationTime() &&
          isProgram(File->path()))
        Found[File->path()] = "";
    return Found;
  }

  Finished build(const std::string & /*Name*/) const override {
    return {.Status = 0};
  }

private:
  /// A position-independent executable looks like a shared library.
  static bool isProgram(llvm::StringRef Path) {
    llvm::file_magic Kind;
    return llvm::sys::fs::can_execute(Path) &&
           !llvm::identify_magic(Path, Kind) &&
           (Kind == llvm::file_magic::elf_executable ||
            (Kind == llvm::file_magic::elf_shared_object &&
             !Path.ends_with(".so") &&
             !llvm::sys::path::filename(Path).contains(".so.")));
  }

  BuildSetup Setup;
};

} // namespace

std::unique_ptr<Build> makeBuild(BuildSetup Setup) {
  return std::make_unique<MakeBuild>(std::move(Setup));
}

const BuildSystem *builderOf(const Target &For, llvm::StringRef Folder) {
  static constexpr BuildSystem Make{"GNU make", "Makefile", makeBuild};
  const auto Has = [&](llvm::StringRef Name) {
    return llvm::sys::fs::exists(joinPath(Folder, Name));
  };
  const bool HasMakefile =
      Has("GNUmakefile") || Has("makefile") || Has(Make.Manifest);
  // A project may have both, and only one of them for its CUDA.
  if (Has(For.Builder.Manifest) &&
      (!HasMakefile || !Has("decuda/decuda.mk") || Has("decuda/decuda.cmake")))
    return &For.Builder;
  return HasMakefile ? &Make : nullptr;
}

} // namespace decuda

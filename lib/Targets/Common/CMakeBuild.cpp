// Builds a C++ target's folder with CMake.

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/Build.h"

#include "llvm/Support/FileSystem.h"

#include <nlohmann/json.hpp>

namespace decuda {
namespace {

class CMakeBuild : public Build {
public:
  explicit CMakeBuild(BuildSetup Given)
      : Setup(std::move(Given)),
        FileApi(joinPath(Setup.Folder, ".cmake/api/v1")) {}

  llvm::Expected<Finished> configure() override {
    // CMake refuses a build folder that has moved.
    if (const auto Cache = llvm::expectedToOptional(
            readFile(joinPath(Setup.Folder, "CMakeCache.txt")));
        Cache && !llvm::StringRef(*Cache).contains(
                     "CMAKE_HOME_DIRECTORY:INTERNAL=" + Setup.Source + "\n"))
      std::ignore = llvm::sys::fs::remove_directories(Setup.Folder);
    if (llvm::Error Failure =
            writeFile(joinPath(FileApi, "query/codemodel-v2"), ""))
      return Failure;
    std::vector<std::string> Command = {"cmake", "-S", Setup.Source, "-B",
                                        Setup.Folder};
    llvm::append_range(Command, Setup.Tools.CMakeFlags);
    llvm::append_range(Command, Setup.Options);
    return runProgram(Command, Setup.Tools.Variables);
  }

  std::map<std::string, std::string> programs() const override {
    std::map<std::string, std::string> Found;
    std::error_code Failure;
    for (llvm::sys::fs::directory_iterator
             File(joinPath(FileApi, "reply"), Failure),
         End;
         !Failure && File != End; File.increment(Failure)) {
      const nlohmann::json Reply = nlohmann::json::parse(
          llvm::expectedToOptional(readFile(File->path())).value_or(""),
          nullptr, /*allow_exceptions=*/false);
      if (Reply.is_object() && Reply.value("type", "") == "EXECUTABLE")
        Found[absolutePath(Reply["artifacts"][0]["path"].get<std::string>(),
                           Setup.Folder)] = Reply["name"];
    }
    return Found;
  }

  Finished build(const std::string &Name) const override {
    std::vector<std::string> Command = {"cmake", "--build", Setup.Folder, "-j",
                                        std::to_string(Setup.Jobs)};
    if (!Name.empty())
      llvm::append_values(Command, "--target", Name);
    return runProgram(Command, Setup.Tools.Variables);
  }

private:
  BuildSetup Setup;
  std::string FileApi;
};

} // namespace

std::unique_ptr<Build> cmakeBuild(BuildSetup Setup) {
  return std::make_unique<CMakeBuild>(std::move(Setup));
}

} // namespace decuda

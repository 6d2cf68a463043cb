// Builds the crate with Cargo.

#include "Target.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/Build.h"

#include <nlohmann/json.hpp>

namespace decuda::rust {
namespace {

class CargoBuild : public Build {
public:
  explicit CargoBuild(BuildSetup Given)
      : Setup(std::move(Given)),
        Manifest("--manifest-path=" + joinPath(Setup.Source, "Cargo.toml")) {}

  llvm::Expected<Finished> configure() override {
    const Finished Asked = runProgram(
        {"cargo", "metadata", "--no-deps", "--format-version=1", Manifest});
    if (const nlohmann::json Reply = nlohmann::json::parse(
            Asked.Output, nullptr, /*allow_exceptions=*/false);
        Reply.is_object())
      for (const nlohmann::json &Package : Reply["packages"])
        for (const nlohmann::json &Product : Package["targets"])
          if (const std::string Name = Product["name"];
              Product["kind"][0] == "bin")
            Found[joinPath(Setup.Folder, "release/" + Name)] = Name;
    return Asked;
  }

  std::map<std::string, std::string> programs() const override { return Found; }

  Finished build(const std::string &Name) const override {
    std::vector<std::string> Command = {"cargo",
                                        "build",
                                        "--release",
                                        "--target-dir=" + Setup.Folder,
                                        Manifest,
                                        "-j",
                                        std::to_string(Setup.Jobs)};
    llvm::append_range(Command, Setup.Options);
    if (!Name.empty())
      Command.push_back("--bin=" + Name);
    return runProgram(Command);
  }

private:
  BuildSetup Setup;
  std::string Manifest;
  std::map<std::string, std::string> Found;
};

} // namespace

std::unique_ptr<Build> cargoBuild(BuildSetup Setup) {
  return std::make_unique<CargoBuild>(std::move(Setup));
}

} // namespace decuda::rust

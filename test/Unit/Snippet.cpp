#include "Snippet.h"

#include "decuda/Mappings/Mappings.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"

namespace decuda::testing {

std::string analyzed(llvm::StringRef Code, Describe Ask) {
  static const Mappings Names;
  static const Preludes Precompiled;
  llvm::SmallString<128> Path;
  int Descriptor = -1;
  if (const std::error_code Failure =
          llvm::sys::fs::createTemporaryFile("snippet", "cu", Descriptor, Path))
    return Failure.message();
  const llvm::FileRemover Remover(Path);
  llvm::raw_fd_ostream(Descriptor, /*shouldClose=*/true) << Code << '\n';

  std::string Answer;
  const ParseOutcome Outcome =
      parse({.Path = Path.str().str()}, Names, Precompiled,
            [&](const ParsedUnit &Unit) { Answer = Ask(Unit, analyze(Unit)); });
  return Outcome.Errors.empty() ? Answer
                                : Outcome.Errors.front().InMainFile.Message;
}

} // namespace decuda::testing

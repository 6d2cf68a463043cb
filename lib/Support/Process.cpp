#include "decuda/Support/Process.h"

#include "decuda/Support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <unistd.h>

namespace decuda {

Finished runProgram(llvm::ArrayRef<std::string> Command,
                    llvm::ArrayRef<std::string> Variables, unsigned Seconds) {
  const llvm::ErrorOr<std::string> Program =
      llvm::sys::findProgramByName(Command.front());
  if (!Program)
    return {.Cause = Command.front() + " was not found"};
  llvm::SmallString<128> Output;
  llvm::SmallString<128> Errors;
  for (llvm::SmallString<128> *Path : {&Output, &Errors})
    if (const std::error_code Failure =
            llvm::sys::fs::createTemporaryFile("decuda", "txt", *Path))
      return {.Cause = "no temporary file: " + Failure.message()};
  const llvm::FileRemover RemoveOutput(Output);
  const llvm::FileRemover RemoveErrors(Errors);

  std::vector<llvm::StringRef> Environment(Variables.begin(), Variables.end());
  for (char **Inherited = environ; *Inherited; ++Inherited)
    Environment.emplace_back(*Inherited);
  Finished Result;
  Result.Status = llvm::sys::ExecuteAndWait(
      *Program, std::vector<llvm::StringRef>(Command.begin(), Command.end()),
      Environment, {std::nullopt, Output.str(), Errors.str()}, Seconds, 0,
      &Result.Cause);
  Result.Output = llvm::expectedToOptional(readFile(Output)).value_or("");
  Result.Errors = llvm::expectedToOptional(readFile(Errors)).value_or("");
  return Result;
}

} // namespace decuda

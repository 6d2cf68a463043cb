// Reads the command line of either program.

#ifndef DECUDA_TOOLS_COMMON_COMMANDLINE_H
#define DECUDA_TOOLS_COMMON_COMMANDLINE_H

#include "Run.h"
#include "decuda/Driver/Options.h"

namespace decuda {

enum class Command : std::uint8_t {
  Migrate,
  Record,
  Inspect,
  ListApis,
  Verify,
  Explain,
  Help,
  Version
};

struct Invocation {
  Command What = Command::Migrate;
  Options Request;
};

/// Arguments are those after the program's name.
llvm::Expected<Invocation>
readCommandLine(Tool Self, llvm::ArrayRef<const char *> Arguments);

llvm::StringRef toolName(Tool Self);
void printHelp(Tool Self, llvm::raw_ostream &Out);

} // namespace decuda

#endif

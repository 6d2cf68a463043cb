// Reads decuda-clang's command line.

#ifndef DECUDA_TOOLS_DECUDA_CLANG_COMMANDLINE_H
#define DECUDA_TOOLS_DECUDA_CLANG_COMMANDLINE_H

#include "decuda/Driver/Options.h"

namespace decuda {

enum class Command : std::uint8_t {
  Migrate,
  Inspect,
  ListApis,
  Verify,
  Help,
  Version
};

struct Invocation {
  Command What = Command::Migrate;
  Options Request;
};

/// Arguments are those after the program's name.
llvm::Expected<Invocation>
readCommandLine(llvm::ArrayRef<const char *> Arguments);

void printHelp(llvm::raw_ostream &Out);

} // namespace decuda

#endif

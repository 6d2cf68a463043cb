// Runs another program and collects what it prints.

#ifndef DECUDA_SUPPORT_PROCESS_H
#define DECUDA_SUPPORT_PROCESS_H

#include "llvm/ADT/ArrayRef.h"

#include <string>

namespace decuda {

struct Finished {
  /// Negative if it did not start, was killed, or ran out of time.
  int Status = -1;
  /// Why Status is negative.
  std::string Cause;
  std::string Output;
  std::string Errors;
};

/// Command starts with the program's path, or with its name on the PATH.
/// Variables are "NAME=value". A limit of 0 seconds is none.
Finished runProgram(llvm::ArrayRef<std::string> Command,
                    llvm::ArrayRef<std::string> Variables = {},
                    unsigned Seconds = 0);

} // namespace decuda

#endif

// Runs a build so that an interrupt stops all of it, and not the clean-up.

#ifndef DECUDA_LIB_RECORD_SUPERVISOR_H
#define DECUDA_LIB_RECORD_SUPERVISOR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <csignal>

namespace decuda {

/// While one exists, signals that would end this process wait.
class Supervisor {
public:
  Supervisor();
  /// Ends the process with the signal that stopped the build, if one did.
  ~Supervisor();
  Supervisor(const Supervisor &) = delete;
  Supervisor &operator=(const Supervisor &) = delete;

  /// Gives the exit status as a shell would. Variables are "NAME=value".
  llvm::Expected<int> run(llvm::ArrayRef<std::string> Command,
                          llvm::ArrayRef<std::string> Variables);

  bool wasInterrupted() const { return Interrupt != 0; }

private:
  void stopDescendants();

  sigset_t Awaited;
  sigset_t Before;
  int Interrupt = 0;
};

} // namespace decuda

#endif

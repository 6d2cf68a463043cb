// Precompiles what a CUDA file has before its first line, and the standard
// headers that many files include, and keeps them in the user's cache.

#ifndef DECUDA_FRONTEND_PRELUDES_H
#define DECUDA_FRONTEND_PRELUDES_H

#include "decuda/Frontend/Dependency.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace decuda {
struct ParseRequest;

/// Changes if Clang's shared library is replaced, even by the same release.
std::string clangBuild();

/// Its strings point into File.
struct Prelude {
  std::unique_ptr<llvm::MemoryBuffer> File;
  /// Clang's precompiled header.
  llvm::StringRef Bytes;
  /// Every identifier that it has read, sorted.
  std::vector<llvm::StringRef> Identifiers;
  /// The names in its #includes.
  std::vector<llvm::StringRef> Headers;
  /// The files that a unit has only if it includes them, each with those that
  /// it includes in turn.
  llvm::StringMap<std::vector<llvm::StringRef>> Optional;
  /// The files and include folders that it depends on.
  Dependencies Sources;

  bool mentions(llvm::StringRef Identifier) const {
    return std::ranges::binary_search(Identifiers, Identifier);
  }
};

/// Safe from several threads.
class Preludes {
public:
  struct Choice {
    const Prelude *Header = nullptr;
    /// The request's -D and -U flags that the header was not built with.
    std::vector<std::string> OtherMacros;
    /// The command for a header that does not pay yet.
    std::vector<std::string> NotYet;
  };

  /// The more units a run has, the sooner the standard headers pay.
  void expect(size_t Units) { Expected = Units; }

  /// Gives their memory back, while no parse is running.
  void clear() {
    Surveys.clear();
    Known.clear();
  }

  /// A header that gives what parsing the text would. There is none if that
  /// text has errors, or the project has a header in place of a standard one.
  Choice choose(const ParseRequest &Request) const;
  /// The same with the standard headers too, once they have been missed often
  /// enough, or in an earlier run.
  Choice chooseWithStandard(const ParseRequest &Request) const;
  /// Tells how much of the standard headers a parse has had to read.
  void miss(const Choice &Wanted, size_t Bytes) const;

private:
  using Command = std::vector<std::string>;
  struct Slot {
    std::once_flag Looked;
    std::once_flag Filled;
    std::string Key;
    std::atomic<bool> IsDue = false;
    std::atomic<bool> IsBuilding = false;
    std::atomic<size_t> MissedBytes = 0;
    std::optional<Prelude> Header;
  };

  /// Of an include folder.
  struct Survey {
    Dependency Names;
    bool HidesHeader = false;
  };

  Choice choose(const ParseRequest &Request, bool WithStandard) const;
  Slot &slotOf(const Command &Words) const;
  const Prelude *obtain(const Command &Words) const;
  bool isHiddenBy(const Prelude &Header, const std::string &Folder,
                  Dependencies *Asked) const;

  size_t Expected = 0;
  mutable std::atomic<size_t> Parses = 0;
  mutable std::mutex Lock;
  mutable std::map<Command, Slot> Known;
  mutable std::map<std::pair<const Prelude *, std::string>, Survey> Surveys;
};

} // namespace decuda

#endif

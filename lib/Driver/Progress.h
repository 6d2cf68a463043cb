// Tells the user how far a run has come.

#ifndef DECUDA_LIB_DRIVER_PROGRESS_H
#define DECUDA_LIB_DRIVER_PROGRESS_H

#include "llvm/Support/raw_ostream.h"

#include <mutex>

namespace decuda {

/// A terminal gets a bar, which is erased at the end. Anything else gets a line
/// for each file, if ListsFiles.
class Progress {
public:
  Progress(llvm::raw_ostream &Out, bool ListsFiles)
      : Out(Out), ListsFiles(ListsFiles), ShowsBar(Out.is_displayed()) {}

  void start(size_t Files);
  /// Safe from several threads.
  void advance(llvm::StringRef Path, bool IsUnchanged = false);
  void finish();

private:
  void drawBar();

  llvm::raw_ostream &Out;
  bool ListsFiles;
  bool ShowsBar;
  std::mutex Lock;
  size_t Done = 0;
  size_t Total = 0;
};

} // namespace decuda

#endif

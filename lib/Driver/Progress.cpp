#include "Progress.h"

#include "decuda/Support/Paths.h"

namespace decuda {
namespace {

constexpr size_t BarWidth = 24;
constexpr llvm::StringLiteral EraseLine = "\r\033[K";

} // namespace

void Progress::start(size_t Files) {
  Total = Files;
  ShowsBar &= Total > 1;
  if (ShowsBar)
    drawBar();
}

void Progress::advance(llvm::StringRef Path, bool IsUnchanged) {
  const std::scoped_lock Guard(Lock);
  ++Done;
  if (ShowsBar)
    drawBar();
  else if (ListsFiles)
    Out << '[' << Done << '/' << Total << "] " << displayPath(Path)
        << (IsUnchanged ? " (unchanged)\n" : "\n");
}

void Progress::finish() {
  if (ShowsBar)
    Out << EraseLine;
}

void Progress::drawBar() {
  const size_t Filled = BarWidth * Done / Total;
  Out << EraseLine << '[' << Done << '/' << Total << "] "
      << std::string(Filled, '#') << std::string(BarWidth - Filled, '.');
}

} // namespace decuda

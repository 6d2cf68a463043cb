// What only the whole program tells. A unit cannot know whether another one
// calls its function, so it gives a change that waits for this fact, and the
// link step keeps or drops it.

#ifndef DECUDA_EDIT_FACT_H
#define DECUDA_EDIT_FACT_H

#include <compare>
#include <cstdint>
#include <string>

namespace decuda {

struct Fact {
  enum Kind : std::uint8_t {
    None,
    // Of the program.
    AsksForLastError,
    AsksForSharedMemory,
    UsesArrays,
    // Of a symbol, by its id.
    UsedElsewhere,
    DefinedTwice,
    UsesWarps,
    RunsFlat,
    Waits,
    Recurses,
    // Of a name.
    KernelUsesWarps,
    MacroClashes,
    // Of a file, or of an offset in it.
    IncludedByC,
    LaunchesWarps,
    Lowered,
    MissesTarget,
    // Of a base class or a function type, and the first bits of a number.
    HasTarget,
    // Of a symbol. The link finds it from the two others.
    RecursesAndWaits,
  };

  Kind What = None;
  std::string About;
  unsigned Offset = 0;

  explicit operator bool() const { return What != None; }
  auto operator<=>(const Fact &) const = default;
};

} // namespace decuda

#endif

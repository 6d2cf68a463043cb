// nvcc's options, which Clang's table lacks or reads in another way.

#ifndef DECUDA_LIB_FRONTEND_NVCCOPTIONS_H
#define DECUDA_LIB_FRONTEND_NVCCOPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>

namespace decuda {

/// What a flag does, whichever compiler's it is.
enum class FlagMeaning : std::uint8_t {
  IncludeDir,
  SystemIncludeDir,
  ForcedInclude,
  MacroFile,
  Define,
  Undefine,
  Standard,
  Language,
  Architecture,
  HostFlags,
  OptionsFile,
  Library,
  LibraryDir,
  DefaultStream,
  FuseMultiplyAdd,
  FlushToZero,
  PreciseDivision,
  PreciseRoot,
  FastMath,
  Relocatable,
  /// The value is the macro that nvcc defines for it.
  Feature,
  TemplateDepth,
  Harmless,
};

struct NvccFlag {
  FlagMeaning Means;
  llvm::StringRef Value;
};

/// Takes the first of Arguments, with its value, if it is one of nvcc's.
std::optional<NvccFlag> takeNvccFlag(llvm::ArrayRef<std::string> &Arguments);

} // namespace decuda

#endif

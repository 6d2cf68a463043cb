// What a file contains, as plain values for the report and for `inspect`.

#ifndef DECUDA_ANALYSIS_CONSTRUCT_H
#define DECUDA_ANALYSIS_CONSTRUCT_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <cstdint>
#include <string>

namespace decuda {

enum class ConstructKind : std::uint8_t {
  Kernel,
  Launch,
  Builtin,
  Qualifier,
  ApiCall,
  /// Any use of a CUDA name, those above included.
  Name,
};

/// The JSON key of each kind, in order.
inline constexpr std::array<llvm::StringLiteral, 6> ConstructKeys = {
    "kernels", "launches", "builtins", "qualifiers", "api_calls", "names"};

struct Construct {
  ConstructKind Kind = ConstructKind::Name;
  unsigned Offset = 0;
  std::string Name;

  auto operator<=>(const Construct &) const = default;
};

/// Something with external linkage that the project declares.
struct Symbol {
  std::string Usr;
  std::string Name;
  bool HasCLinkage = false;
  bool IsKernel = false;
  /// A definition: several units may have it. A use: only code that is never
  /// emitted makes it.
  bool IsWeak = false;
  /// A use by device code or of a device variable, or a definition that only
  /// the device has.
  bool OnDevice = false;
  /// The definition, or the declaration that is used.
  std::string File;
  unsigned Offset = 0;

  auto operator<=>(const Symbol &) const = default;
};

} // namespace decuda

#endif

// What the tool says about a place in a source file.

#ifndef DECUDA_REPORT_DIAGNOSTIC_H
#define DECUDA_REPORT_DIAGNOSTIC_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>

namespace decuda {

enum class Severity : std::uint8_t { Note, Warning, Error };

llvm::StringRef severityName(Severity Level);

struct Diagnostic {
  std::string Id;
  Severity Level = Severity::Warning;
  /// The byte in the input that it points at.
  unsigned Offset = 0;
  std::string Message;
  std::string Hint;
  /// Clang's own rendering of a parse error and its notes, for the terminal.
  std::string Rendered;
  /// The terminal shows it through another file's diagnostic.
  bool IsEcho = false;
  /// A warning that a comment in the source has made a note.
  bool IsReviewed = false;

  /// What the comment at its place in the output says.
  std::string todo() const {
    return "TODO(decuda): [" + Id + "] " + Message + ". " + Hint + ".";
  }

  auto operator<=>(const Diagnostic &) const = default;
};

/// Stable ids. Each has an entry in docs/diagnostics.md and a test.
namespace id {
inline constexpr const char *AlreadyMigrated = "already-migrated";
inline constexpr const char *ApiDifference = "api-difference";
inline constexpr const char *ApiNote = "api-note";
inline constexpr const char *BarrierAdded = "barrier-added";
inline constexpr const char *BuildFile = "build-file";
inline constexpr const char *ConflictingEdits = "conflicting-edits";
inline constexpr const char *DeviceLaunch = "device-launch";
inline constexpr const char *DeviceRuntimeCall = "device-runtime-call";
inline constexpr const char *Divergence = "divergence";
inline constexpr const char *DroppedArgument = "dropped-argument";
inline constexpr const char *DuplicateSymbol = "duplicate-symbol";
inline constexpr const char *HiddenCall = "hidden-call";
inline constexpr const char *InactiveBranch = "inactive-branch";
inline constexpr const char *InactiveDeviceCode = "inactive-device-code";
inline constexpr const char *InlinePtx = "inline-ptx";
inline constexpr const char *InternalError = "internal-error";
inline constexpr const char *LaunchKept = "launch-kept";
inline constexpr const char *LeftAsCuda = "left-as-cuda";
inline constexpr const char *Library = "library";
inline constexpr const char *LongDouble = "long-double";
inline constexpr const char *MacroClash = "macro-clash";
inline constexpr const char *MissingHeader = "missing-header";
inline constexpr const char *NewerRelease = "newer-release";
inline constexpr const char *OutputEdited = "output-edited";
inline constexpr const char *OutputMerged = "output-merged";
inline constexpr const char *OutsideRoot = "outside-root";
inline constexpr const char *ParseError = "parse-error";
inline constexpr const char *PastedName = "pasted-name";
inline constexpr const char *SharedRace = "shared-race";
inline constexpr const char *SpinLock = "spin-lock";
inline constexpr const char *UnbuildableName = "unbuildable-name";
inline constexpr const char *UndefinedSymbol = "undefined-symbol";
inline constexpr const char *UnknownApi = "unknown-api";
inline constexpr const char *UnknownFlag = "unknown-flag";
inline constexpr const char *UnreadableInput = "unreadable-input";
inline constexpr const char *UnsupportedApi = "unsupported-api";
inline constexpr const char *UnsupportedCode = "unsupported-code";
inline constexpr const char *UnusedDeviceCode = "unused-device-code";
inline constexpr const char *VectorOperator = "vector-operator";
inline constexpr const char *VectorType = "vector-type";
} // namespace id

} // namespace decuda

#endif

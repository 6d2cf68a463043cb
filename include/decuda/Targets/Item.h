// The pieces of a target that is written anew and not edited. Only the link
// step sees every unit, so it picks their names and what they import.
#ifndef DECUDA_TARGETS_ITEM_H
#define DECUDA_TARGETS_ITEM_H

#include "decuda/Report/Diagnostic.h"

#include <set>
#include <vector>

namespace decuda {

/// Bytes in an item's text that the link step replaces.
namespace mark {
/// Around an index into the item's references.
inline constexpr char Reference = '\1', ReferenceEnd = '\2';
inline constexpr char OwnName = '\3';
/// Become "unsafe ", "unsafe { " and " }" in an item that needs them.
inline constexpr char Unsafe = '\4', UnsafeBlock = '\5', UnsafeBlockEnd = '\6';
/// Starts a comment that belongs at the end of the line before.
inline constexpr char Trailing = '\7';
/// Starts a path into a library, such as decuda::math::sqrt or libc::free.
inline constexpr char Library = '\10';
/// Ends each line of the comment that stands for a branch which is left out.
inline constexpr char LeftOut = '\23';
/// Before a number and a space: the settings that have the text after it.
inline constexpr char Settings = '\24';
} // namespace mark

struct Item {
  enum Kind : std::uint8_t {
    /// Gives way to any other item at its place.
    Comment,
    Type,
    Constant,
    Variable,
    Function,
    /// It stands in an `impl` of its owner.
    Method,
    /// A trait's `impl`, which is needed wherever its owner is.
    Implementation,
  };

  Kind What = Comment;
  /// The same in each unit that has the entity.
  std::string Id;
  std::string Owner;
  std::string File;
  unsigned Offset = 0;
  /// Orders the members of a class, which all have the Offset of the class.
  unsigned OwnOffset = 0;
  /// The names that it could have, the plainest first.
  std::vector<std::string> Names;
  /// Lines without indentation.
  std::string Text;
  /// Of a C function, whose declaration need not match its definition.
  std::string Prototype;
  std::vector<std::string> References;
  /// The crate and the next name of each such path in its text.
  std::set<std::pair<std::string, std::string>> Libraries;
  /// Its local variables, which no constant or static may be named like.
  std::set<std::string> Locals;
  /// Each with its file.
  std::vector<std::pair<std::string, Diagnostic>> Problems;

  /// Other units can refer to it.
  bool IsExternal = false;
  /// Each unit has its own, though the text be the same.
  bool IsPerUnit = false;
  /// It stands in only if no unit has a definition.
  bool IsDeclaration = false;
  /// Its problems count even if nothing refers to it.
  bool IsRoot = false;
  /// For more than the functions that it calls.
  bool IsUnsafe = false;
  bool IsKernel = false;
  bool IsDeviceOnly = false;
  /// It is for the device, and perhaps for the host too.
  bool IsForDevice = false;
  bool IsInDeviceMemory = false;
  /// Nothing of it could be translated, so its text is a comment.
  bool IsCommentedOut = false;
  /// It comes from the parse with __CUDA_ARCH__ defined.
  bool IsFromDeviceParse = false;
  bool RunsAtStartup = false;
  /// For main.
  bool TakesArguments = false;

  bool operator==(const Item &) const = default;
};

/// Of the function that calls a C function as a unit has declared it.
inline std::string adapterId(const std::string &Id) { return Id + "@adapter"; }

} // namespace decuda

#endif

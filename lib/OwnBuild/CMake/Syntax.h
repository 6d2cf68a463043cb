// Reads a CMake file as a list of commands, as cmake-language(7) defines them.

#ifndef DECUDA_LIB_OWNBUILD_CMAKE_SYNTAX_H
#define DECUDA_LIB_OWNBUILD_CMAKE_SYNTAX_H

#include "decuda/Edit/Edit.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace decuda::cmake {

struct Argument {
  Span Range;
  /// Without its quotes or brackets.
  Span Inner;
  llvm::StringRef Text;

  bool isQuoted() const { return Range.size() == Inner.size() + 2; }
  bool isBracketed() const { return Range.size() > Inner.size() + 2; }
};

/// The arguments [Begin, End) of a command.
struct Slice {
  size_t Begin = 0;
  size_t End = 0;
};

struct Assignment {
  llvm::StringRef Variable;
  Slice Values;
  /// It adds to what the variable holds.
  bool Appends = false;
};

struct Command {
  Span Range;
  Span NameRange;
  /// In lower case.
  std::string Name;
  /// An inner parenthesis is one too.
  std::vector<Argument> Arguments;
  /// How many blocks are open around it.
  unsigned Depth = 0;
  /// It is part of a macro or a function, and so runs in its caller's folder.
  bool IsCalled = false;

  /// Empty beyond the last.
  llvm::StringRef at(size_t Index) const {
    return Index < Arguments.size() ? Arguments[Index].Text : "";
  }
  /// The number of arguments, if there is none with this text.
  size_t find(llvm::StringRef Text, size_t From = 0) const;
  Slice from(size_t Index) const {
    return {std::min(Index, Arguments.size()), Arguments.size()};
  }
  bool is(std::initializer_list<llvm::StringRef> Names) const;
  bool isCondition() const { return is({"if", "elseif", "while"}); }
  bool opensBlock() const;
  bool closesBlock() const;
  /// For set, and for the forms of list and string that store their arguments.
  std::optional<Assignment> assignment() const;
};

struct Script {
  std::vector<Command> Commands;
  /// Where a command, a string or a comment starts that never ends.
  std::optional<unsigned> Unfinished;
  /// Strings and comments in which "#" has no meaning.
  std::vector<Span> Strings;
};

/// Passes over what is no command, such as a template's @PACKAGE_INIT@.
Script parseScript(llvm::StringRef Text);

/// The names of the variables that Text reads as ${NAME}. Of a name with
/// another variable in it, only the part before that.
std::vector<llvm::StringRef> variablesIn(llvm::StringRef Text);

} // namespace decuda::cmake

#endif

// What the variables of the Makefiles that make reads together may hold, in
// any configuration.

#ifndef DECUDA_LIB_OWNBUILD_MAKE_VARIABLES_H
#define DECUDA_LIB_OWNBUILD_MAKE_VARIABLES_H

#include "Statements.h"
#include "Words.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace decuda::make {

struct Makefile {
  llvm::StringRef Name;
  llvm::StringRef Text;
  std::vector<Statement> Statements;
};

/// Words, with * for each part that only make can tell.
using Values = std::vector<std::string>;

class Variables {
public:
  explicit Variables(llvm::ArrayRef<const Makefile *> Files);

  /// Every word that Range may expand to.
  Values wordsOf(llvm::StringRef Text, Span Range) {
    return expandList(Text, Range, Extent::All);
  }
  /// Every word that its expansion may start with.
  Values startsOf(llvm::StringRef Text, Span Range) {
    return expandList(Text, Range, Extent::First);
  }
  /// The index of the word that runs nvcc, or the number of words.
  size_t findNvcc(llvm::StringRef Text, const Command &Words);
  /// Whether nvcc itself reads the variable's words as flags.
  bool feedsNvcc(llvm::StringRef Name) const;
  /// Whether a command may start with the variable.
  bool isRun(llvm::StringRef Name) const { return Run.contains(Name); }

private:
  enum class Extent : std::uint8_t { First, All };
  struct Definition {
    llvm::StringRef Text;
    Span Body;
    bool Appends = false;
  };

  Values expandList(llvm::StringRef Text, Span Range, Extent Wanted);
  Values expandWord(llvm::StringRef Text, Span Word, Extent Wanted);
  Values expandReference(llvm::StringRef Text, const Reference &Item,
                         Extent Wanted);
  Values expandVariable(llvm::StringRef Name, Extent Wanted);
  void define(llvm::StringRef Text, const Statement &Item);
  void followCommands(llvm::StringRef Text, const Statement &Item);
  /// Adds the variables that Words read, and those that these read.
  void follow(llvm::StringRef Text, llvm::ArrayRef<Span> Words,
              llvm::StringSet<> &Found);
  void followVariable(llvm::StringRef Name, llvm::StringSet<> &Found);

  llvm::StringMap<std::vector<Definition>> Definitions;
  llvm::StringMap<Values> Starts;
  llvm::StringMap<Values> Contents;
  llvm::StringSet<> ForNvcc;
  llvm::StringSet<> Run;
};

/// Whether the flag's value goes to the host's compiler.
bool passesToHost(llvm::StringRef Flag);

} // namespace decuda::make

#endif

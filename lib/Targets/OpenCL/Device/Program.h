// The OpenCL C file of one translation unit: its kernels, and a copy of each
// function, type, constant and macro that they lead to.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_PROGRAM_H
#define DECUDA_TARGETS_OPENCL_DEVICE_PROGRAM_H

#include "../Text/Namer.h"
#include "../Text/Speller.h"
#include "Constants.h"
#include "Flow.h"
#include "Types.h"
#include "VariableStorage.h"

#include "decuda/Analysis/Divergence.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Targets/Emitter.h"

#include "clang/AST/ASTLambda.h"

#include <deque>

namespace decuda::opencl {

/// A parsed unit. A program has several if its device code calls into others.
struct Source {
  Source(Emitter &Out, MacroTable &Macros);

  Emitter &Out;
  TokenStream Stream;
  Speller Text;
  DeviceCode Code;
  Divergence Facts;
};

struct Problem {
  const Source *From = nullptr;
  clang::SourceLocation Loc;
  /// Null if another step has flagged the place.
  const char *Id = nullptr;
  std::string Message;
  std::string Hint;
};

/// What a function takes besides its own parameters, for itself or its callees.
struct Hidden {
  llvm::SetVector<const clang::VarDecl *> Variables;
  bool DynamicShared = false;
  bool Warp = false;
  bool Status = false;

  void add(const Hidden &Other);
};

/// A function of the output: one instance, for one choice of address spaces.
struct Lowered {
  const clang::FunctionDecl *Declaration = nullptr;
  std::string Name;
  std::string Text;
  Hidden Needs;
  std::vector<Problem> Problems;
  llvm::SetVector<const Lowered *> Callees;
};

class Program {
public:
  explicit Program(Emitter &Out);

  /// Lowers the unit's kernels, flags what it cannot, and gives the file.
  KernelFile write();
  llvm::ArrayRef<const Lowered *> kernels() const { return Kernels; }
  /// Whether the file has the function, or an instance of it.
  bool has(const clang::FunctionDecl &Written) const {
    return Kept.contains(Written.getCanonicalDecl());
  }
  /// The name by which kernels ask for a variable or are given one.
  const std::string &nameOf(const clang::VarDecl &Variable);

  Source &sourceOf(const clang::Decl &Entity);
  Origin originOf(const clang::NamedDecl &Entity);
  /// Null unless the project defines it.
  const clang::FunctionDecl *definitionOf(const clang::FunctionDecl *Function);
  const clang::VarDecl &definitionOf(const clang::VarDecl &Variable);
  /// Null while the function is being solved, which means that it recurses.
  Flow *flowOf(const clang::FunctionDecl &Function);
  /// TakesFlag says that idle threads call it too.
  const Lowered &lower(const clang::FunctionDecl &Function,
                       const Spaces &Signature, bool TakesFlag);

  /// The rule for a name in device code; null if there is none.
  const Rule *ruleFor(llvm::StringRef Name, UseFacts Facts = {}) const;
  /// A name for the file's scope that no local variable hides.
  std::string claim(llvm::StringRef Wanted);
  /// As claim, but an entity of the global scope is hidden where it was in C++.
  std::string claim(llvm::StringRef Wanted, const clang::NamedDecl &Entity);
  bool isClaimed(llvm::StringRef Name) const { return Names.has(Name); }
  /// Adds the definition of a type or a constant.
  void define(std::string Text) { Definitions.push_back(std::move(Text)); }
  void include(llvm::ArrayRef<std::string> Headers);
  /// Says that OpenCL C cannot do What, at the place that is being lowered.
  void refuse(const std::string &What, std::string Hint);
  void report(const char *Id, std::string Message, std::string Hint);

  PointerLayout Layout;
  Types Spelled;
  Constants Values;
  /// The function that is being written, and the place in it.
  Lowered *Current = nullptr;
  /// It, and the functions that wait for it to be written.
  std::vector<const clang::FunctionDecl *> UnderWay;
  clang::SourceLocation Here;

private:
  std::string functionName(const clang::FunctionDecl &Function);
  void noteLocalNames(const Source &From);
  void lowerUnused(llvm::SetVector<const Lowered *> &Written);

  MacroTable Macros;
  std::deque<Source> Sources;
  Namer Names;
  llvm::StringSet<> LocalNames;
  std::vector<std::string> Definitions;
  std::set<std::string> Includes;
  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<Flow>> Flows;
  std::map<std::tuple<const clang::FunctionDecl *, Spaces, bool>, Lowered>
      Functions;
  std::map<const clang::Decl *, std::string> ChosenNames;
  std::map<std::string, const clang::VarDecl *> SharedVariables;
  std::vector<const Lowered *> Kernels;
  llvm::DenseSet<const clang::Decl *> Kept;
};

} // namespace decuda::opencl

#endif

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
  bool Heap = false;

  void add(const Hidden &Other);
  /// What follows the variables: the declarations, or only the names.
  std::vector<std::string> others(bool WithTypes) const;
};

struct Lowered;

struct CyclePlace {
  std::function<void()> Write;
  /// Tarjan's: the index on the stack of open functions, and the lowest that it
  /// leads to. Unset once its cycle, if any, is closed.
  std::optional<size_t> Lowest;
  /// Counts the functions that were written up to it; 0 while it is under way.
  unsigned Rank = 0;
  /// A call of it from its own cycle may go one level deeper.
  bool IsReentered = false;
  /// The whole cycle by rank; empty if it is in none.
  std::vector<Lowered *> Members;
  /// The levels are inlined into each other.
  bool IsInlined = false;
  /// How many calls of the next level it has, with its callees on this one.
  unsigned Descents = 0;
  /// What stands for it below the last level.
  std::string Bottom;
};

/// A function of the output: one instance, for one choice of address spaces.
struct Lowered {
  const clang::FunctionDecl *Declaration = nullptr;
  /// It only chooses a callee, and Declaration is that of its first caller.
  bool IsDispatcher = false;
  std::string Name;
  std::string Text;
  Hidden Needs;
  std::vector<Problem> Problems;
  llvm::SetVector<const Lowered *> Callees;
  /// Its place among functions that call each other.
  CyclePlace Cycle;
};

/// The parts of a function's definition, but for its name.
struct Definition {
  std::string Comments;
  clang::QualType Result;
  Spaces ResultSpaces;
  std::string Parameters;
  std::string Body;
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
  /// Null while the function is first being solved, if it recurses.
  Flow *flowOf(const clang::FunctionDecl &Function);
  /// TakesFlag says that idle threads call it too.
  Lowered &lower(const clang::FunctionDecl &Function, const Spaces &Signature,
                 bool TakesFlag);
  std::string parameterFor(const clang::VarDecl &Variable);

  // In Dispatch.cpp.
  /// A function that makes this indirect call, or destroys for this `delete`.
  Lowered &dispatcher(Source &From, const clang::Expr &Call,
                      const Spaces &Signature);
  /// The constant that stands for a class or a function.
  std::string numberFor(const clang::NamedDecl &Entity);

  // In Recursion.cpp.
  /// Notes that the current function calls Target, and gives what to call. Adds
  /// the depth to the arguments, if Target takes that.
  std::string callTo(Lowered &Target, std::vector<std::string> &Arguments);
  /// The first statement of the current function, if it needs one.
  std::string guardOf(clang::QualType Result, const Spaces &Where);
  /// Sets the text of the current function.
  void complete(const std::string &Specifiers, const Definition &Parts);

  /// The rule for a name in device code; null if there is none.
  const Rule *ruleFor(llvm::StringRef Name, UseFacts Facts = {}) const;
  /// A name for the file's scope that no local variable hides.
  std::string claim(llvm::StringRef Wanted);
  /// As claim, but an entity of the global scope is hidden where it was in C++.
  std::string claim(llvm::StringRef Wanted, const clang::NamedDecl &Entity);
  bool isClaimed(llvm::StringRef Name) const { return Names.has(Name); }
  /// The source that the page shows beside the result.
  const SourceFile &mainFile() const {
    return Sources.front().Out.Unit.Sources.mainFile();
  }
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
  clang::SourceLocation Here;

private:
  std::string functionName(const clang::FunctionDecl &Function);
  void noteLocalNames(const Source &From);
  void solveFlows(llvm::ArrayRef<const clang::FunctionDecl *> Roots);
  void lowerUnused(llvm::SetVector<const Lowered *> &Written);
  bool isCalledIndirectly(const clang::FunctionDecl &Function);
  void writeDispatcher(Source &From, const clang::Expr &Call,
                       const Spaces &Signature);
  /// Runs Write, and once more if the function turns out to recurse.
  void build(Lowered &Result, std::function<void()> Write);
  bool needsKernelBody(const Lowered &Start);
  void closeCycle(std::vector<Lowered *> Members);

  MacroTable Macros;
  std::deque<Source> Sources;
  Namer Names;
  llvm::StringSet<> LocalNames;
  std::vector<std::string> Definitions;
  std::set<std::string> Includes;
  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<Flow>> Flows;
  std::map<std::tuple<const clang::FunctionDecl *, Spaces, bool>, Lowered>
      Functions;
  std::map<std::tuple<const Source *, std::string, Spaces>, Lowered>
      Dispatchers;
  std::map<uint32_t, std::string> Numbers;
  /// The flows that the outermost one under way has led to.
  std::vector<const clang::FunctionDecl *> Unsettled;
  bool HasMetOpenFlow = false;
  std::vector<Lowered *> Open;
  unsigned WrittenCount = 0;
  std::map<const clang::Decl *, std::string> ChosenNames;
  std::map<std::string, const clang::VarDecl *> SharedVariables;
  std::vector<const Lowered *> Kernels;
  llvm::DenseSet<const clang::Decl *> Kept;
};

std::string todoComment(const Problem &Item);
/// Text that the compiler is not to see, as it has what OpenCL C lacks.
std::string leftOut(const std::string &Text);

} // namespace decuda::opencl

#endif

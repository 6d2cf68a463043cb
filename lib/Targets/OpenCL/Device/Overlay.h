// The convergence rewrite of one function instance, kept by node for the
// writer to apply as it goes.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_OVERLAY_H
#define DECUDA_TARGETS_OPENCL_DEVICE_OVERLAY_H

#include "../../Common/Convergence/Draft.h"
#include "../Text/Marks.h"
#include "../Text/TokenStream.h"

namespace decuda::opencl {

class Overlay : public convergence::Draft {
public:
  struct Around {
    std::string Before, After;
  };
  struct Replacement {
    Around Text;
    const clang::Expr *Kept = nullptr;
  };
  struct Hoisting {
    std::vector<std::pair<const clang::Expr *, std::string>> Parts;
    Around Rest;
  };
  struct Choice {
    std::string Flag, First, Last;
  };

  Overlay(Emitter &Out, const DeviceCode &Code, const Divergence &Facts,
          const clang::FunctionDecl &Function, const TokenStream &Stream);

  void wrap(const clang::Expr &Node, std::string Before,
            std::string After) override;
  void wrapToken(clang::SourceLocation Loc, std::string Before,
                 std::string After) override;
  void replace(clang::SourceRange Range, std::string Text) override;
  void wrapStatement(const clang::Stmt &Node, const std::string &Before,
                     std::string After) override;
  void insertBefore(const clang::Stmt &Node, const std::string &Line) override;
  void replaceStatement(const clang::Stmt &Node, std::string Before,
                        const clang::Expr *Kept, std::string After) override;
  void hoist(const clang::Stmt &Node, llvm::ArrayRef<const clang::Expr *> Parts,
             const std::string &Between, const std::string &After) override;
  void addCondition(const clang::ForStmt &Loop,
                    const std::string &Text) override;
  void addFlagParameter(const std::string &Name) override { FlagName = Name; }
  void passFlag(const clang::CallExpr &Call, const std::string &Flag) override {
    Flags[&Call] = Flag;
  }
  void zeroWhenIdle(const clang::Expr &Node, const std::string &Flag) override {
    Zeroed[&Node] = Flag;
  }
  void evaluateFirst(const clang::Expr &Node,
                     llvm::ArrayRef<const clang::Expr *> Parts,
                     const std::string &Flag) override {
    EvaluatedFirst[&Node] = Parts;
    zeroWhenIdle(Node, Flag);
  }
  void assignAtWork(const clang::BinaryOperator &Node,
                    const std::string &Flag) override {
    Flags[&Node] = Flag;
  }
  void choose(const clang::Expr &Node, const std::string &Flag,
              const std::string &First, const std::string &Last) override {
    Choices[&Node] = {Flag, First, Last};
  }
  std::string declareResult(const std::string &Name, bool IsZero) override;
  std::string zeroResult() override;

  /// The result's type in OpenCL C, and its zeros.
  std::string ResultType, ResultZeros;
  std::string FlagName;
  std::vector<Splice> TokenSplices;
  /// Innermost first.
  llvm::DenseMap<const clang::Stmt *, std::vector<Around>> Expressions,
      Statements;
  llvm::DenseMap<const clang::Stmt *, std::vector<std::string>> Lines;
  llvm::DenseMap<const clang::Stmt *, Replacement> Replacements;
  llvm::DenseMap<const clang::Stmt *, Hoisting> Hoistings;
  llvm::DenseMap<const clang::Stmt *, std::string> Flags, Zeroed;
  llvm::DenseMap<const clang::Stmt *, Choice> Choices;
  llvm::DenseMap<const clang::Stmt *, std::vector<const clang::Expr *>>
      EvaluatedFirst;

private:
  const TokenStream &Stream;
};

} // namespace decuda::opencl

#endif

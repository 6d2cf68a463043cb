// Keeps Clang's errors as values, each with Clang's own rendering, and learns
// from them what another parse should do.

#ifndef DECUDA_LIB_FRONTEND_ERRORCOLLECTOR_H
#define DECUDA_LIB_FRONTEND_ERRORCOLLECTOR_H

#include "StandardHeaders.h"
#include "decuda/Frontend/Parse.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"

namespace decuda {

/// What a parse does differently after the errors of an earlier one.
struct Approach {
  bool IsLazy = true;
  Lenience Allowed;
  /// The libraries' headers that the program can do without. Our declarations
  /// of them would only turn on code that most targets must flag.
  std::set<std::string> Optional;

  bool operator==(const Approach &) const = default;
};

class ErrorCollector : public clang::DiagnosticConsumer {
public:
  ErrorCollector(llvm::StringRef Path, Approach How, ParseOutcome &Outcome)
      : Better(std::move(How)), Path(Path), Outcome(Outcome), Stream(Rendered),
        Printer(Stream, Options) {
    Options.ShowOptionNames = Options.ShowPresumedLoc = true;
  }

  void watch(const SourceIndex *Index, const clang::CompilerInstance *Parser,
             const StandardHeaders *Shared) {
    Standard = Shared;
    Sources = Index;
    Compiler = Parser;
  }

  size_t count() const { return Outcome.Errors.size(); }

  void BeginSourceFile(const clang::LangOptions &Language,
                       const clang::Preprocessor *PP) override {
    Printer.BeginSourceFile(Language, PP);
  }
  void EndSourceFile() override { Printer.EndSourceFile(); }

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  /// The approach that the errors call for.
  Approach Better;
  /// The precompiled standard headers have made a difference.
  bool NeedsOwnHeaders = false;
  /// While text is appended: the place that called for it.
  std::optional<Site> Cause;

private:
  /// An error in portable code is shown at the line that asks for that code,
  /// which for a template a later note tells.
  void traceToProject(clang::DiagnosticsEngine::Level Level,
                      const clang::Diagnostic &Info);
  void noteLeniency(const clang::Diagnostic &Info);
  /// Notes what another parse could do about the error.
  void learnFrom(const clang::Diagnostic &Info);
  ParseError describe(const clang::Diagnostic &Info) const;

  llvm::StringRef Path;
  ParseOutcome &Outcome;
  const SourceIndex *Sources = nullptr;
  const clang::CompilerInstance *Compiler = nullptr;
  const StandardHeaders *Standard = nullptr;
  bool LacksHeader = false;
  bool IsInError = false;
  bool Keeping = false;
  bool AwaitsPlace = false;
  /// The latest error is in portable code, or in a rule that names some.
  bool IsInPortable = false;
  std::string Rendered;
  llvm::raw_string_ostream Stream;
  clang::DiagnosticOptions Options;
  clang::TextDiagnosticPrinter Printer;
};

} // namespace decuda

#endif

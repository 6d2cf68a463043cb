// Parses one file with Clang and lends the result to a callback.

#ifndef DECUDA_FRONTEND_PARSE_H
#define DECUDA_FRONTEND_PARSE_H

#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Frontend/Preludes.h"
#include "decuda/Frontend/PreprocessorRecord.h"
#include "decuda/Report/Diagnostic.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class ASTContext;
class Sema;
} // namespace clang

namespace decuda {

struct ParseRequest {
  std::string Path;
  Language Lang = Language::Cuda;
  CompileFlags Flags;
  /// Empty for the built-in CUDA declarations.
  std::string Toolkit;
  /// Parse CUDA as the device compiler does, with __CUDA_ARCH__ defined.
  bool ForDevice = false;
  /// Our portable headers take the place of those of CUDA's libraries.
  bool HasPortableLibraries = false;
  /// Macros that stay as the flags leave them, whatever the source defines.
  std::set<std::string> FixedMacros;
  /// Gets the paths that the parse looks at, unless it is null.
  Dependencies *Asked = nullptr;
};

struct ParseError {
  /// At its place in the main file: the error, or the #include that leads
  /// there.
  Diagnostic InMainFile;
  /// The project header that has the error, if one does.
  std::string Header;
  Diagnostic InHeader;
  bool IsMissingHeader = false;
};

struct ParseOutcome {
  std::vector<ParseError> Errors;
  /// Warning groups for code that nvcc accepts and Clang by default does not.
  std::set<std::string> Leniencies;
};

/// Valid only during the callback.
struct ParsedUnit {
  const ParseRequest &Request;
  const Mappings &Names;
  clang::ASTContext &Context;
  clang::Preprocessor &PP;
  const PreprocessorRecord &Record;
  SourceIndex &Sources;
  clang::Sema &Sema;
  /// Parses more text at the end of the unit. Its errors are put down to the
  /// place in the project that is given.
  llvm::function_ref<void(llvm::StringRef, Site)> Append;
  /// Unlike Clang's own count, this leaves out what nvcc only warns of.
  size_t Errors;
};

/// Includes a file by its full path. Only brackets can hold a quote.
inline std::string includeLine(const std::string &Path) {
  return llvm::StringRef(Path).contains('"') ? "#include <" + Path + ">\n"
                                             : "#include \"" + Path + "\"\n";
}

/// Use is called even if there were errors, provided that parsing started.
ParseOutcome parse(const ParseRequest &Request, const Mappings &Names,
                   const Preludes &Precompiled,
                   llvm::function_ref<void(const ParsedUnit &)> Use);

} // namespace decuda

#endif

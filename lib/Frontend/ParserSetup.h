// The command line and the file system that Clang parses with.

#ifndef DECUDA_LIB_FRONTEND_PARSERSETUP_H
#define DECUDA_LIB_FRONTEND_PARSERSETUP_H

#include "decuda/Frontend/Parse.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <array>

namespace decuda {

/// Clang's errors by default, though nvcc and GCC accept the code.
inline constexpr std::array<llvm::StringLiteral, 16> LenientWarnings = {
    "c++11-narrowing",
    "c++11-narrowing-const-reference",
    "register",
    "reserved-user-defined-literal",
    "non-pod-varargs",
    "parentheses",
    "missing-template-arg-list-after-template-kw",
    "invalid-constexpr",
    "elaborated-enum-class",
    "gnu-array-member-paren-init",
    "dynamic-exception-spec",
    "return-mismatch",
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types"};

inline constexpr llvm::StringLiteral PrecompiledPrelude =
    "/decuda-built-in/prelude.pch";

/// The -D and -U flags that the request's own flags stand for.
std::vector<std::string> macroFlags(const ParseRequest &Request);

std::vector<std::string> parserCommand(const ParseRequest &Request,
                                       const Preludes::Choice &Start);

/// Reads only the prelude of such a request, with these -D and -U flags.
std::vector<std::string> preludeCommand(const ParseRequest &Request,
                                        llvm::ArrayRef<std::string> Macros,
                                        bool WithStandard);

/// What the parser reads in place of the file; null if that is the file itself.
std::unique_ptr<llvm::MemoryBuffer> normalizedBuffer(const SourceFile &File,
                                                     const Lenience &Rules);

/// The disk with nvcc's dialect repaired, and the built-in headers.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
parserFileSystem(const Prelude *Header = nullptr, const Lenience &Rules = {},
                 const std::map<std::string, std::string> &Replaced = {},
                 Dependencies *Asked = nullptr);

} // namespace decuda

#endif

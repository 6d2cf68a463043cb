// Runs a project's own build without CUDA, to learn its commands.
//
// Every process of the build loads a small library of ours, which sends each
// compiler and archiver to intercept(). There nvcc only writes stand-ins, and
// the other tools really run unless they need CUDA. The library also keeps each
// file before it is changed, so that the build can be undone.

#ifndef DECUDA_RECORD_RECORD_H
#define DECUDA_RECORD_RECORD_H

#include "decuda/Driver/Commands.h"

#include "llvm/ADT/ArrayRef.h"

namespace decuda {

/// Self is the path of a program that hands InterceptCommand to intercept().
/// Gives the build's exit status.
llvm::Expected<int> record(const Options &Request, llvm::StringRef Self,
                           Console Streams);

inline constexpr llvm::StringLiteral InterceptCommand = "--intercept";

/// Arguments are the recording's folder, a tool, and the tool's arguments.
llvm::Expected<int> intercept(llvm::ArrayRef<std::string> Arguments,
                              Console Streams);

} // namespace decuda

#endif

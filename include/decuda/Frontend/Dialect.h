// Launch syntax as people write it, which is looser than what Clang accepts.

#ifndef DECUDA_FRONTEND_DIALECT_H
#define DECUDA_FRONTEND_DIALECT_H

#include "decuda/Edit/Tokens.h"

namespace decuda {

/// kernel<<<Configuration>>>(Arguments). A macro may hold only a part of one.
struct LaunchSyntax {
  std::optional<TokenRange> Kernel;
  TokenRange Open;
  TokenRange Close;
  std::vector<TokenRange> Configuration;
  std::optional<ArgumentList> Arguments;
};

/// Finds chevrons with spaces in them too, such as "<< <grid, block >> >".
std::vector<LaunchSyntax> findLaunches(const Tokens &Source);

/// Text as Clang accepts it, at the same offsets; nothing if it already is.
std::optional<std::string> repairDialect(llvm::StringRef Text);

} // namespace decuda

#endif

// The parts of a unit's text that only the device runs, and the host file
// loses.
#ifndef DECUDA_TARGETS_OPENCL_HOST_DEVICETEXT_H
#define DECUDA_TARGETS_OPENCL_HOST_DEVICETEXT_H

#include "../Text/TokenStream.h"

#include "decuda/Targets/Emitter.h"

#include "clang/AST/ExprCXX.h"

namespace decuda::opencl {

class DeviceText {
public:
  struct Function {
    enum Fate : std::uint8_t {
      Removed,
      /// Host code names it, so its declaration stays.
      Declared,
      /// A kernel: its body becomes a call of OpenCL.
      Stub,
    };
    const clang::FunctionDecl *Written = nullptr;
    Fate What = Removed;
    /// With its template header and its semicolon.
    TokenRange Whole;
    /// With a constructor's initialisers.
    std::optional<TokenRange> Body;
  };

  explicit DeviceText(const Emitter &Out);

  /// Whether the host file loses the token.
  bool holds(clang::SourceLocation Loc) const;
  /// For text that the parser never got.
  bool holds(Site At) const;
  /// The text, in a file or a macro, that spells these tokens.
  std::optional<WrittenRange> written(TokenRange Range) const;
  /// The model of what is left for the host.
  Model withoutDeviceCode() const;

  const Emitter &Out;
  const TokenStream Stream;
  std::vector<Function> Functions;
  /// Those that host code makes for the device, in each template instance.
  std::vector<const clang::LambdaExpr *> Lambdas;
  /// The first qualifier of device code in each branch that a macro can turn
  /// on.
  std::vector<Site> Inactive;

private:
  void add(const clang::FunctionDecl &Written);
  void mark(TokenRange Range, bool IsLost);
  std::vector<bool> Lost;
  std::vector<WrittenRange> LostText;
};

} // namespace decuda::opencl

#endif

// Kernel launches.

#include "Writers.h"

namespace decuda::rust {
using namespace clang;

Code CallWriter::launch(const CUDAKernelCallExpr &Node) {
  if (Draft.OnDevice)
    return Draft.fail("Rust cannot launch a kernel from device code",
                      id::DeviceLaunch,
                      "Launch it from the host, or call its body as a device "
                      "function");
  const CallExpr &Setup = *Node.getConfig();
  std::vector<Text> Parts;
  for (const Expr *Size : {Setup.getArg(0), Setup.getArg(1)}) {
    // The macro takes a plain number too.
    const auto *Made = dyn_cast<CXXConstructExpr>(Size->IgnoreImplicit());
    while (Made && Made->isElidable())
      Made = dyn_cast<CXXConstructExpr>(Made->getArg(0)->IgnoreImplicit());
    const bool IsNumber =
        Made && Made->getNumArgs() == 3 && Made->getArg(1)->isDefaultArgument();
    const Expr *Given = IsNumber ? Made->getArg(0) : Size;
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Given);
        Cast && numberType(Cast->getSubExpr()->getType(), Context) == "i32")
      Given = Cast->getSubExpr();
    const Code Value = expressions().value(*Given);
    Parts.push_back(numberType(Given->getType(), Context) == "i32"
                        ? Value.plain().Text
                        : Value.text());
  }
  const Expr &Stream = *Setup.getArg(3)->IgnoreParenCasts();
  const bool HasStream =
      !Stream.isDefaultArgument() &&
      !Stream.isNullPointerConstant(Context, Expr::NPC_NeverValueDependent);
  if (HasStream || !Setup.getArg(2)->isDefaultArgument())
    Parts.push_back(expressions().value(*Setup.getArg(2)).plain().Text);
  if (HasStream) {
    const Expr *Given = Setup.getArg(3);
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Given);
        Cast && Cast->getCastKind() == CK_BitCast)
      Given = Cast->getSubExpr();
    const Code Value = expressions().value(*Given);
    Parts.push_back(Given->getType()->isVoidPointerType()
                        ? method(Value, "cast").text()
                        : Value.plain().Text);
  }
  const Expr &Kernel = *Node.getCallee();
  std::vector<Text> Values =
      arguments({Node.getArgs(), Node.getNumArgs()},
                Kernel.getType()->getPointeeType()->getAs<FunctionProtoType>());
  const Text Call =
      Node.getDirectCallee()
          ? invoke(*Node.getDirectCallee(), nullptr, std::move(Values)).text()
          : method(expressions().value(Kernel), "unwrap").text() + "(" +
                listOf(Values) + ")";
  Draft.Result.IsUnsafe = true;
  return {library("decuda::launch!(") + Call + ", " + listOf(Parts) + ")"};
}

} // namespace decuda::rust

// To kernels, a pointer to a function is its number. So that is what the shadow
// of a device variable must start with.

#include "Steps.h"

#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::opencl {
using namespace clang;

void numberFunctions(Emitter &Out) {
  for (const auto &[Node, Function, Holder] :
       Out.Found.Device->Targets.Functions) {
    if (!Holder || !spaceOf(*Holder) || Holder->isStaticLocal() ||
        Holder->isConstexpr())
      continue;
    const auto *Address =
        writtenParent(Out.Unit.Context, *Node).get<UnaryOperator>();
    const auto Where = Out.Unit.Sources.writtenRange(
        (Address ? Address : Node)->getSourceRange());
    if (!Where || Holder->getType()->getContainedAutoType()) {
      Out.flag(Node->getExprLoc(), id::UnsupportedCode,
               "this function's address must become a number",
               "Write its name and the variable's type out, and migrate again");
      continue;
    }
    Out.add(*Where->File,
            {.Anchor = Where->Range.Begin,
             .Rewrite = Edit::replace(
                 Where->Range,
                 "decuda::function_number{0x" +
                     llvm::utohexstr(numberOf(*Function), /*LowerCase=*/true) +
                     "} /* " + qualifiedName(*Function) + " */"),
             .Needs = {"decuda/function_number.h"}});
  }
}

} // namespace decuda::opencl

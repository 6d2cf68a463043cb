// OpenCL has no option that turns off strict aliasing. So where a program reads
// memory as another type, its pointers to that type say that they may alias.

#include "Program.h"

#include "clang/AST/ExprCXX.h"

namespace decuda::opencl {
using namespace clang;

/// Empty for a type that may alias any other as it is.
static std::string aliasClass(QualType Type, Types &Spelled) {
  const clang::Type &Element = *Type->getBaseElementTypeUnsafe();
  if (const RecordDecl *Record = Element.getAsRecordDecl())
    return Spelled.isVector(Type) ? "" : identityOf(*Record);
  const llvm::StringRef Word = numberWord({&Element, 0}).ltrim('u');
  return Word == "char" || Word == "void" ? "" : Word.str();
}

void Types::noteReinterpreted(const DeviceCode &Code) {
  // Bytes are the usual way to share out one block, and alias only if a program
  // makes several types of them.
  std::set<std::string> FromBytes;
  for (const FunctionDecl *Function : llvm::make_first_range(Code.Functions))
    forEachNode(Function->getBody(), [&](const Stmt &Node) {
      const auto *Cast = dyn_cast<CastExpr>(&Node);
      if (!Cast || !llvm::is_contained({CK_BitCast, CK_LValueBitCast},
                                       Cast->getCastKind()))
        return;
      const auto ClassOf = [&](const Expr &Side) {
        const QualType Type = Cast->isGLValue()
                                  ? Side.getType()
                                  : Side.getType()->getPointeeType();
        return Type.isNull() ? "" : aliasClass(Type, *this);
      };
      const std::string From = ClassOf(*Cast->getSubExpr());
      const std::string To = ClassOf(*Cast);
      if (!To.empty() && To != From)
        (From.empty() ? FromBytes : Reinterpreted).insert(To);
      else if (!From.empty() && To.empty())
        FromBytes.insert(From);
    });
  if (FromBytes.size() > 1)
    Reinterpreted.merge(FromBytes);
}

std::string Types::pointeeName(QualType Type, std::string Plain) {
  if (!Reinterpreted.contains(aliasClass(Type, *this)) ||
      (StructsUnderWay > 0 && Type->isRecordType()))
    return Plain;
  // The written name may be a macro, which the file defines later.
  if (Type->isBuiltinType())
    Plain = numberWord(Type);
  std::string &Known = Names["aliased " + Plain];
  if (Known.empty()) {
    Known = Whole.claim(llvm::join(llvm::split(Plain, ' '), "_") + "_alias");
    Whole.define("typedef " + Plain + " __attribute__((may_alias)) " + Known +
                 ";");
  }
  return Known;
}

} // namespace decuda::opencl

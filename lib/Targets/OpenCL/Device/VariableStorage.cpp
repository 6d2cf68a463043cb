#include "VariableStorage.h"

#include "PointerLayout.h"
#include "decuda/Analysis/Variables.h"

namespace decuda::opencl {
using namespace clang;

Storage storageOf(const VarDecl &Variable) {
  const std::optional<Space> Where = spaceOf(Variable);
  if (Where == Space::Shared)
    return isDynamicShared(Variable) ? Storage::DynamicShared : Storage::Shared;
  if (Variable.hasLocalStorage())
    return Storage::Function;
  const QualType Type = Variable.getType();
  if (Where != Space::Managed && Type.isConstant(Variable.getASTContext()) &&
      !Type.isVolatileQualified() && Variable.getAnyInitializer())
    return Type->isArithmeticType() || Type->isEnumeralType() ? Storage::Number
                                                              : Storage::Table;
  return Where || Variable.isStaticLocal() ? Storage::Device : Storage::None;
}

/// False if the value holds an address. Offset counts bits.
static bool storeBits(const APValue &Value, QualType Type, uint64_t Offset,
                      const ASTContext &Context, std::vector<uint8_t> &Bytes) {
  const auto Store = [&](const llvm::APInt &Bits, uint64_t At) {
    for (const unsigned Index : llvm::seq(Bits.getActiveBits())) {
      Bytes.resize(std::max<size_t>(Bytes.size(), (At + Index) / 8 + 1));
      Bytes[(At + Index) / 8] |= (Bits[Index] ? 1 : 0) << (At + Index) % 8;
    }
    return true;
  };
  const auto StoreField = [&](const FieldDecl *Field, const APValue &Own) {
    const uint64_t At = Offset + Context.getFieldOffset(Field);
    return Field->isBitField() && Own.isInt()
               ? Store(Own.getInt().zextOrTrunc(Field->getBitWidthValue()), At)
               : storeBits(Own, Field->getType(), At, Context, Bytes);
  };
  if (Value.isInt() || Value.isFloat())
    return Store(Value.isInt() ? llvm::APInt(Value.getInt())
                               : Value.getFloat().bitcastToAPInt(),
                 Offset);
  if (Value.isArray()) {
    const QualType Element = Context.getAsArrayType(Type)->getElementType();
    return llvm::all_of(llvm::seq(Value.getArraySize()), [&](unsigned Index) {
      return storeBits(Index < Value.getArrayInitializedElts()
                           ? Value.getArrayInitializedElt(Index)
                           : Value.getArrayFiller(),
                       Element, Offset + Index * Context.getTypeSize(Element),
                       Context, Bytes);
    });
  }
  if (Value.isUnion())
    return !Value.getUnionField() ||
           StoreField(Value.getUnionField(), Value.getUnionValue());
  if (!Value.isStruct())
    return !Value.hasValue() || (Value.isLValue() && Value.isNullPointer());
  const CXXRecordDecl &Class = *Type->getAsCXXRecordDecl();
  return !Class.isDynamicClass() && Class.getNumBases() == 0 &&
         llvm::all_of(Class.fields(), [&](const FieldDecl *Field) {
           return StoreField(Field,
                             Value.getStructField(Field->getFieldIndex()));
         });
}

std::optional<std::vector<uint8_t>> initialBytes(const VarDecl &Variable) {
  std::vector<uint8_t> Bytes;
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Variable.getInit());
  if (!Variable.hasInit() || (Made && doesNothing(*Made->getConstructor())))
    return Bytes;
  const APValue *Value = Variable.evaluateValue();
  if (!Value || !storeBits(*Value, Variable.getType(), 0,
                           Variable.getASTContext(), Bytes))
    return std::nullopt;
  return Bytes;
}

bool isPassedUntyped(const VarDecl &Variable) {
  return storageOf(Variable) == Storage::Device &&
         Variable.getType()->getBaseElementTypeUnsafe()->isPointerType();
}

bool isAtKernelScope(const VarDecl &Variable) {
  const auto *Owner = dyn_cast<FunctionDecl>(Variable.getLexicalDeclContext());
  return Owner && Owner->hasAttr<CUDAGlobalAttr>() && Owner->hasBody() &&
         llvm::any_of(Owner->getBody()->children(), [&](const Stmt *Node) {
           const auto *List = dyn_cast<DeclStmt>(Node);
           return List && llvm::is_contained(List->decls(), &Variable);
         });
}

} // namespace decuda::opencl

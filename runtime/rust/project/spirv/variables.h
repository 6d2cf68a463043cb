// Each kernel is a module of its own, so the variables that they share lie in
// one buffer, which the host fills from an image.
#pragma once

#include "common.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Support/Endian.h>

namespace spirv {

/// Kernels read arrays of any type through vectors of this many bytes.
constexpr unsigned LeastAlignment = 16;

constexpr StringLiteral SharedPrefix = "decuda.shared.";

/// Declares a variable for each use of `shared!`, which passes a static as its
/// identity, and then its size and its alignment.
inline void declareShared(Module &Code) {
  Function *Marker = Code.getFunction("decuda.shared");
  if (!Marker)
    return;
  DenseMap<Value *, GlobalVariable *> Objects;
  for (User *Next : make_early_inc_range(Marker->users())) {
    auto *Call = cast<CallInst>(Next);
    const auto Number = [&](unsigned Index) {
      return cast<ConstantInt>(Call->getArgOperand(Index))->getZExtValue();
    };
    GlobalVariable *&Object = Objects[Call->getArgOperand(0)];
    if (!Object) {
      Object = new GlobalVariable(
          Code, ArrayType::get(Type::getInt8Ty(Code.getContext()), Number(1)),
          false, GlobalValue::ExternalLinkage, nullptr,
          SharedPrefix + Twine(Objects.size()));
      Object->setAlignment(Align(Number(2)));
    }
    replace(Call, Object);
  }
}

/// Offsets in a buffer.
struct Placement {
  MapVector<const GlobalVariable *, uint64_t> Offsets;
  uint64_t Size = 0;

  uint64_t place(const GlobalVariable &Variable) {
    const auto [Found, IsNew] = Offsets.try_emplace(&Variable);
    if (IsNew) {
      Found->second = alignTo(Size, std::max(Variable.getAlign().valueOrOne(),
                                             Align(LeastAlignment)));
      Size = Found->second +
             std::max<uint64_t>(1, Variable.getDataLayout().getTypeAllocSize(
                                       Variable.getValueType()));
    }
    return Found->second;
  }
};

struct Image : Placement {
  /// The rest of the buffer is zero.
  std::string Bytes;
  /// Where the bytes hold an offset that must become an address.
  std::vector<uint64_t> Pointers;

  explicit Image(const Module &Code) : Layout(Code.getDataLayout()) {
    for (const bool IsZero : {false, true})
      for (const GlobalVariable &Variable : Code.globals())
        if (Variable.hasInitializer() &&
            Variable.getInitializer()->isNullValue() == IsZero)
          place(Variable);
    for (const auto &[Variable, Offset] : Offsets)
      write(*Variable->getInitializer(), Offset);
  }

private:
  void write(StringRef Data, uint64_t Offset) {
    Bytes.resize(std::max(Bytes.size(), Offset + Data.size()));
    Bytes.replace(Offset, Data.size(), Data);
  }

  void write(const APInt &Bits, uint64_t Offset) {
    write(StringRef(reinterpret_cast<const char *>(Bits.getRawData()),
                    divideCeil(Bits.getBitWidth(), 8)),
          Offset);
  }

  void write(const Constant &Data, uint64_t Offset) {
    if (Data.isNullValue() || isa<UndefValue>(Data))
      return;
    if (const auto *Numbers = dyn_cast<ConstantDataSequential>(&Data))
      return write(Numbers->getRawDataValues(), Offset);
    if (const auto *Integer = dyn_cast<ConstantInt>(&Data))
      return write(Integer->getValue(), Offset);
    if (const auto *Float = dyn_cast<ConstantFP>(&Data))
      return write(Float->getValue().bitcastToAPInt(), Offset);
    if (!isa<ConstantAggregate>(Data))
      return writeAddress(Data, Offset);
    auto *Record = dyn_cast<StructType>(Data.getType());
    for (const auto [Index, Part] : enumerate(Data.operand_values()))
      write(*cast<Constant>(Part),
            Offset +
                (Record
                     ? Layout.getStructLayout(Record)->getElementOffset(Index)
                     : Layout.getTypeAllocSize(Part->getType()) * Index));
  }

  void writeAddress(const Constant &Address, uint64_t Offset) {
    APInt Distance(64, 0);
    const Value *Base =
        Address.stripAndAccumulateConstantOffsets(Layout, Distance, true);
    if (const auto *Variable = dyn_cast<GlobalVariable>(Base)) {
      Distance += Offsets.lookup(Variable);
      Pointers.push_back(Offset);
    } else if (const auto *Cast = dyn_cast<ConstantExpr>(Base)) {
      Distance += cast<ConstantInt>(Cast->getOperand(0))->getValue();
    }
    write(Distance, Offset);
  }

  const DataLayout &Layout;
};

} // namespace spirv

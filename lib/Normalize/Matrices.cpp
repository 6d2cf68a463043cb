// mma and ldmatrix.
//
// Every shape of mma is made of products of 8 by 8 results, in which a lane has
// one register of each factor and two sums. So m16n8k16 of halves, with four
// registers of A and two of B, is four calls of one portable function.

#include "Instruction.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::ptx {
namespace {

struct Product {
  /// As the portable function's name ends.
  llvm::StringRef Name;
  /// The opcode's types: of the result, both factors, and the sums so far.
  llvm::StringRef Types;
  /// How much of the shared dimension one call covers.
  unsigned Depth;
  Type Factor;
  Type Sum;
};

constexpr Type HalfPair{Type::Half, 32};

constexpr std::array<Product, 9> Products = {{
    {"f16", "f32.f16.f16.f32", 8, U32, F32},
    {"f16", "f16.f16.f16.f16", 8, U32, HalfPair},
    {"bf16", "f32.bf16.bf16.f32", 8, U32, F32},
    {"tf32", "f32.tf32.tf32.f32", 4, U32, F32},
    {"f64", "f64.f64.f64.f64", 4, F64, F64},
    {"s8", "s32.s8.s8.s32", 16, U32, S32},
    {"u8", "s32.u8.u8.s32", 16, U32, S32},
    {"s8_u8", "s32.s8.u8.s32", 16, U32, S32},
    {"u8_s8", "s32.u8.s8.s32", 16, U32, S32},
}};

/// Two for each 8 rows.
std::vector<std::string> startSums(Instruction &Next, Type Sum, size_t Bands) {
  const bool IsPacked = Sum == HalfPair;
  std::vector<std::string> Sums;
  for (const std::string &Word :
       Next.words(3, Operand::Vector, IsPacked ? Bands : 2 * Bands)) {
    const auto Add = [&](Type As, const std::string &Value) {
      Sums.push_back(Next.Out.temporary(
          As.spelling(), "sum" + std::to_string(Sums.size()), Value));
    };
    if (!IsPacked) {
      Add(Sum, Next.Out.argument(Word, Sum));
      continue;
    }
    Add(F32, widened(Sum, Next.Out.argument(Word, U32)));
    Add(F32, widened(Sum, Next.Out.read(Word, U32) + " >> 16"));
  }
  return Sums;
}

bool multiplyMatrices(Instruction &Next) {
  const std::string Shape = Next.Code.takeOneOf(
      {"m8n8k4", "m8n8k16", "m16n8k4", "m16n8k8", "m16n8k16", "m16n8k32"});
  const std::string Rest = Next.Code.takeRest();
  const auto *Kind = llvm::find_if(Products, [&](const Product &Item) {
    return Rest == "mma.row.col." + Item.Types.str();
  });
  unsigned Depth = 0;
  if (Kind == Products.end() ||
      llvm::StringRef(Shape).split('k').second.getAsInteger(10, Depth) ||
      Depth % Kind->Depth != 0)
    return false;
  const size_t Bands = Shape.starts_with("m16") ? 2 : 1;
  const size_t Steps = Depth / Kind->Depth;
  const auto A = Next.words(1, Operand::Vector, Bands * Steps);
  const auto B = Next.words(2, Operand::Vector, Steps);
  const std::vector<std::string> Sums = startSums(Next, Kind->Sum, Bands);
  for (size_t Index = 0; Index < A.size(); ++Index) {
    std::string Call = "__ptx_mma_" + Kind->Name.str() + '(' +
                       Next.Out.argument(A[Index], Kind->Factor);
    Call += ", " + Next.Out.argument(B[Index / Bands], Kind->Factor);
    const size_t First = 2 * (Index % Bands);
    Next.Out.prepare(Call + ", " + Sums[First] + ", " + Sums[First + 1] + ')');
  }
  const bool IsPacked = Kind->Sum == HalfPair;
  const auto Results =
      Next.words(0, Operand::Vector, IsPacked ? Bands : 2 * Bands);
  for (const auto [Index, Word] : llvm::enumerate(Results))
    Next.Out.write(Word, Kind->Sum,
                   IsPacked ? pairOf(narrowed(HalfPair, Sums[2 * Index]),
                                     narrowed(HalfPair, Sums[2 * Index + 1]))
                            : Sums[Index]);
  return true;
}

bool loadMatrices(Instruction &Next) {
  const std::string Count = Next.Code.takeOneOf({"x1", "x2", "x4"});
  if (Count.empty() || !Next.Code.take("m8n8") || !Next.Code.take("b16") ||
      Next.Code.takeOneOf({"shared", "shared::cta"}).empty())
    return false;
  const std::string Function =
      Next.Code.take("trans") ? "__ptx_ldmatrix_trans(" : "__ptx_ldmatrix(";
  const std::string Row =
      Next.Out.temporary("unsigned", "row", sharedOffset(Next, 1));
  const auto Results = Next.words(0, Operand::Vector, Count[1] - '0');
  for (const auto [Index, Word] : llvm::enumerate(Results))
    Next.Out.write(Word, U32,
                   Function + Row + ", " + std::to_string(Index) + ')');
  return true;
}

} // namespace

bool translateMatrix(Instruction &Next) {
  if (!Next.Code.take("sync") || !Next.Code.take("aligned"))
    return false;
  return Next.Code.base() == "mma" ? multiplyMatrices(Next)
                                   : loadMatrices(Next);
}

} // namespace decuda::ptx

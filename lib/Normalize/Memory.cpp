// Loads, stores, atomic operations and asynchronous copies.

#include "Instruction.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::ptx {
namespace {

/// What the parts of an opcode say of an access.
struct Access {
  explicit Access(Opcode &Code)
      : IsShared(!Code.takeOneOf({"shared", "shared::cta"}).empty()),
        Order(Code.takeOneOf(
            {"relaxed", "volatile", "acquire", "release", "acq_rel"})),
        Scope(Code.takeOneOf({"cta", "gpu", "sys"})),
        HasPolicy(Code.take("L2::cache_hint")),
        SkipsCache(!Code.takeOneOf({"cg", "cv", "wt"}).empty()),
        IsReadOnly(Code.take("nc") || Code.base() == "ldu") {
    for (const llvm::StringRef Part :
         {"global", "weak", "ca", "cs", "lu", "wb"})
      Code.take(Part);
    Code.dropIfStartsWith("L1::");
    Code.dropIfStartsWith("L2::");
  }

  bool acquires() const { return Order == "acquire" || Order == "acq_rel"; }
  bool releases() const { return Order == "release" || Order == "acq_rel"; }

  bool IsShared;
  std::string Order;
  std::string Scope;
  bool HasPolicy;
  bool SkipsCache;
  bool IsReadOnly;
};

std::string pointerTo(Instruction &Next, size_t Index, bool IsShared,
                      const std::string &Pointee) {
  const std::string Cast = '(' + Pointee + " *)";
  if (IsShared)
    return Cast + "__cvta_shared_to_generic(" + sharedOffset(Next, Index) + ')';
  const std::vector<std::string> Words = Next.words(Index, Operand::Address);
  const std::string Base = Next.Out.address(Words[0]);
  if (Words.size() == 1)
    return Cast + Base;
  return Cast + "((char *)" + Base + " + " + Next.Out.read(Words[1], S32) + ')';
}

bool loadOrStore(Instruction &Next, const Access &How) {
  const bool Stores = Next.Code.base() == "st";
  const std::string Width = Next.Code.takeOneOf({"v2", "v4"});
  const std::optional<Type> Named = Next.Code.takeType();
  if (!Named || *Named == Pred)
    return false;
  const std::vector<std::string> Values = Next.words(
      Stores ? 1 : 0, Operand::Vector, Width.empty() ? 1 : Width[1] - '0');
  const Type As = Next.moved(*Named, Values);
  // A loop may wait on such a load, so the compiler must not keep its value.
  const bool IsVolatile =
      !How.IsReadOnly && (!How.Order.empty() || How.SkipsCache ||
                          (Next.Out.IsVolatile && !Stores && !How.IsShared));
  const std::string Pointee = std::string(Stores ? "" : "const ") +
                              (IsVolatile ? "volatile " : "") + As.spelling();
  if (How.releases())
    Next.Out.prepare(fenceFor(How.Scope));
  std::string Pointer = pointerTo(Next, Stores ? 0 : 1, How.IsShared, Pointee);
  if (Values.size() > 1)
    Pointer = Next.Out.temporary(Pointee + " *", "address", Pointer);
  for (const auto [Index, Word] : llvm::enumerate(Values)) {
    const std::string Place = Values.size() > 1
                                  ? Pointer + '[' + std::to_string(Index) + ']'
                                  : '*' + Pointer;
    if (Word == "_")
      continue;
    if (Stores)
      Next.Out.perform(Place + " = " + Next.Out.read(Word, As));
    else
      Next.Out.write(Word, As, Place, Values.size() == 1 && As.Bits == 32);
  }
  return true;
}

bool updateAtomically(Instruction &Next, const Access &How) {
  const std::string Name = Next.Code.takeOneOf(
      {"add", "min", "max", "inc", "dec", "and", "or", "xor", "exch", "cas"});
  std::optional<Type> As = Next.Code.takeType();
  if (Name.empty() || !As || As->Bits < 32 || As->isSmallFloat() ||
      (!As->isInteger() && Name != "add") ||
      ((Name == "inc" || Name == "dec") && *As != U32))
    return false;
  if (As->What == Type::Signed && Name != "min" && Name != "max")
    As->What = Type::Unsigned;
  const size_t Address = Next.Code.base() == "atom" ? 1 : 0;
  if (How.releases())
    Next.Out.prepare(fenceFor(How.Scope));
  std::string Call =
      "atomic" +
      (Name == "cas" ? "CAS" : llvm::toUpper(Name[0]) + Name.substr(1)) +
      (How.Scope == "sys" && !How.IsShared ? "_system(" : "(") +
      pointerTo(Next, Address, How.IsShared, As->spelling());
  for (size_t Index = 1; Index <= (Name == "cas" ? 2 : 1); ++Index)
    Call += ", " + Next.read(Address + Index, *As);
  if (Address == 0)
    Next.Out.perform(Call + ')');
  else
    Next.write(*As, Call + ')');
  Next.Out.noteStore();
  return true;
}

/// The copy is made at once, so there is nothing to wait for.
bool copyAsynchronously(Instruction &Next, const Access &How) {
  if (!Next.Code.take("async"))
    return false;
  if (!How.IsShared) {
    Next.ignore(0);
    return !Next.Code.takeOneOf({"commit_group", "wait_group", "wait_all"})
                .empty();
  }
  std::string Call = "__ptx_cp_async(" + sharedOffset(Next, 0);
  Call += ", " + pointerTo(Next, 1, false, "const void");
  const std::string Size = Next.argument(2, U32);
  std::string Present = Size;
  // The fourth operand is a count of bytes, or says that there are none.
  if (Next.size() > (How.HasPolicy ? 4 : 3))
    Present = Next.Out.typeOf(llvm::StringRef(Next.word(3)).ltrim('!')) == Pred
                  ? Next.read(3, Pred) + " ? 0u : " + Next.read(2, U32)
                  : Next.argument(3, U32);
  Next.Out.perform(Call + ", " + Size + ", " + Present + ')');
  return true;
}

} // namespace

std::string sharedOffset(Instruction &Next, size_t Index) {
  const std::vector<std::string> Words = Next.words(Index, Operand::Address);
  // One of 64 bits may be a pointer, which only a cast of its size takes.
  const std::string Base = Next.Out.typeOf(Words[0]) == U64
                               ? U32.cast(Next.Out.read(Words[0], U64))
                               : Next.Out.read(Words[0], U32);
  return Words.size() == 1 ? Base : Base + " + " + Next.Out.read(Words[1], U32);
}

bool translateMemory(Instruction &Next) {
  const llvm::StringRef Base = Next.Code.base();
  // These only tune the caches.
  if (Base.starts_with("prefetch") || Base == "createpolicy") {
    Next.Code.takeRest();
    for (size_t Index = 0; Index < Next.size(); ++Index)
      Next.ignore(Index);
    if (Base == "createpolicy")
      Next.write(U64, "0ull");
    return true;
  }
  const Access How(Next.Code);
  if (How.HasPolicy)
    Next.ignore(Next.size() - 1);
  bool IsKnown = false;
  if (Base == "cp")
    IsKnown = copyAsynchronously(Next, How);
  else if (Base == "atom" || Base == "red")
    IsKnown = updateAtomically(Next, How);
  else
    IsKnown = loadOrStore(Next, How);
  if (How.acquires())
    Next.Out.perform(fenceFor(How.Scope));
  return IsKnown;
}

} // namespace decuda::ptx

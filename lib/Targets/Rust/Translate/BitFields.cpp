// Rust has no bit-fields. Neighbours share an array of bytes, which the support
// crate's bit_field reads and writes:
//
//   s.kind = 2    becomes    bit_field::set(2, &mut s.bits0, 3, 5)

#include "Writers.h"

namespace decuda::rust {
using namespace clang;

namespace {

bool holdsBits(const FieldDecl *Field) { return Field->isBitField(); }

} // namespace

TypeWriter::BitRun TypeWriter::runOf(const FieldDecl &Field) const {
  const RecordDecl &Record = *Field.getParent();
  const std::vector<const FieldDecl *> All(Record.field_begin(),
                                           Record.field_end());
  size_t First = Field.getFieldIndex();
  size_t Last = First;
  while (!Record.isUnion() && First > 0 && holdsBits(All[First - 1]))
    --First;
  while (!Record.isUnion() && Last + 1 < All.size() && holdsBits(All[Last + 1]))
    ++Last;
  Text Name = "bits" + std::to_string(First);
  while (llvm::any_of(
      All, [&](const FieldDecl *Other) { return Other->getName() == Name; }))
    Name += '_';
  const uint64_t Start = Context.getFieldOffset(All[First]) / 8;
  const uint64_t End = llvm::divideCeil(
      Context.getFieldOffset(All[Last]) + All[Last]->getBitWidthValue(), 8);
  return {All[First], Name, Start, End - Start};
}

/// The place of the field in its bytes, as bit_field's functions take it.
std::string TypeWriter::bitRange(const FieldDecl &Field) const {
  return std::to_string(Context.getFieldOffset(&Field) -
                        runOf(Field).Start * 8) +
         ", " +
         std::to_string(std::min<uint64_t>(
             Field.getBitWidthValue(), Context.getTypeSize(Field.getType())));
}

Code PlaceWriter::loadBits(const Code &Place) {
  const FieldDecl &Field = *Place.BitField;
  const QualType Type = Field.getType();
  const bool IsSigned = Type->isSignedIntegerOrEnumerationType();
  Draft.NeedsRunTime = true;
  return expressions().convertNumber(
      {library("decuda::bit_field::") + (IsSigned ? "signed(&" : "unsigned(&") +
       Place.at(Level::Unary) + ", " + types().bitRange(Field) + ")"},
      IsSigned ? Context.LongLongTy : Context.UnsignedLongLongTy, Type);
}

std::string PlaceWriter::storeBits(const Code &Place, const Code &Value) {
  const FieldDecl &Field = *Place.BitField;
  locals().mutate(Place);
  // The value comes first, since it may read the bytes that are lent.
  return library("decuda::bit_field::set(") +
         expressions()
             .convertNumber(Value, Field.getType(), Context.UnsignedLongLongTy)
             .text() +
         ", &mut " + Place.at(Level::Unary) + ", " + types().bitRange(Field) +
         ");\n";
}

} // namespace decuda::rust

// Structs, classes and unions, laid out as C++ has them. A base class is a
// field; a member that Rust cannot have is bytes.

#include "Writers.h"

#include "clang/AST/Attr.h"
#include "clang/AST/RecordLayout.h"

namespace decuda::rust {
using namespace clang;

namespace {

std::string baseName(const CXXRecordDecl &Class, const CXXBaseSpecifier &Base) {
  const auto Index = &Base - Class.bases_begin();
  std::string Name = Index == 0 ? "base" : "base" + std::to_string(Index + 1);
  while (llvm::any_of(Class.fields(), [&](const FieldDecl *Field) {
    return fieldName(*Field) == Name;
  }))
    Name += '_';
  return Name;
}

bool isEmptyClass(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->isEmpty();
}

std::string vtableName(const CXXRecordDecl &Class) {
  std::string Name = "vtable";
  while (llvm::any_of(Class.fields(), [&](const FieldDecl *Field) {
    return fieldName(*Field) == Name;
  }))
    Name += '_';
  return Name;
}

/// The alignment that `packed` or `#pragma pack` holds the fields to, or 0.
uint64_t packingOf(const RecordDecl &Record) {
  if (const auto *Limit = Record.getAttr<MaxFieldAlignmentAttr>())
    return Limit->getAlignment() / 8;
  return Record.hasAttr<PackedAttr>() ? 1 : 0;
}

} // namespace

std::vector<TypeWriter::Slot> TypeWriter::slotsOf(const RecordDecl &Record) {
  if (!Record.getDefinition() || Record.getDefinition()->isInvalidDecl()) {
    Draft.failAsUnparsed("a type");
    return {};
  }
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(&Record);
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  // The layout of any other class is nobody's business.
  const bool IsExact = Unit.isOwn(Record) && !Record.isUnion() &&
                       (!Class || (Class->isTriviallyCopyable() &&
                                   !Class->isLambda() && !Class->isEmpty()));
  std::vector<Slot> Slots;
  uint64_t End = 0;
  uint64_t LargestAlignment = 1;
  const auto PadTo = [&](uint64_t Offset, uint64_t Alignment) {
    if (IsExact && Offset > llvm::alignTo(End, Alignment))
      Slots.push_back({.Name = "padding" + std::to_string(Slots.size()),
                       .Bytes = Offset - End});
  };
  const auto Add = [&](Slot Next, QualType Type, uint64_t Offset) {
    const TypeInfoChars Size = Context.getTypeInfoInChars(
        Type->isReferenceType() ? Context.VoidPtrTy : Type.getCanonicalType());
    uint64_t Alignment = Size.Align.getQuantity();
    if (const uint64_t Limit = packingOf(Record))
      Alignment = std::min(Alignment, Limit);
    LargestAlignment = std::max(LargestAlignment, Alignment);
    PadTo(Offset, Alignment);
    End = std::max(
        End, Offset + (isEmptyClass(Type) ? 0 : Size.Width.getQuantity()));
    Slots.push_back(std::move(Next));
  };
  if (Class)
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (!Base.isVirtual() && Draft.succeeds([&] { type(Base.getType()); }))
        Add({.Name = baseName(*Class, Base), .Base = &Base}, Base.getType(),
            Layout.getBaseClassOffset(Base.getType()->getAsCXXRecordDecl())
                .getQuantity());
  // After the bases, so that a first base keeps the object's address.
  if (Class && Unit.hasVtable(*Class) && lineageOf(*Class).size() == 1)
    Slots.push_back({.Name = vtableName(*Class)});
  for (const FieldDecl *Field : Record.fields()) {
    if (Field->isBitField()) {
      if (const BitRun Run = runOf(*Field); Run.First == Field && Run.Bytes) {
        PadTo(Run.Start, 1);
        End = std::max(End, Run.Start + Run.Bytes);
        Slots.push_back({.Name = Run.Name, .Bytes = Run.Bytes});
      }
    } else if (Draft.succeeds([&] { type(Field->getType()); }) &&
               (!Record.isUnion() || isCopy(Field->getType(), Unit))) {
      Add({.Name = fieldName(*Field), .Field = Field}, Field->getType(),
          Layout.getFieldOffset(Field->getFieldIndex()) / 8);
    }
  }
  const uint64_t Size = Layout.getSize().getQuantity();
  PadTo(Size, Layout.getAlignment().getQuantity());
  if (Record.isUnion() &&
      Size > llvm::alignTo(End, Layout.getAlignment().getQuantity()))
    Slots.push_back({.Name = "padding", .Bytes = Size});
  return Slots;
}

std::string TypeWriter::representation(const RecordDecl &Record) {
  if (const uint64_t Limit = packingOf(Record))
    return "#[repr(C, packed(" + std::to_string(Limit) + "))]\n";
  int64_t Natural = 1;
  for (const Slot &Next : slotsOf(Record))
    if (Next.Field || Next.Base)
      Natural = std::max(
          Natural, Context
                       .getTypeAlignInChars((Next.Field ? Next.Field->getType()
                                                        : Next.Base->getType())
                                                .getCanonicalType())
                       .getQuantity());
  const int64_t Wanted =
      Context.getASTRecordLayout(&Record).getAlignment().getQuantity();
  return Wanted > Natural
             ? "#[repr(C, align(" + std::to_string(Wanted) + "))]\n"
             : "#[repr(C)]\n";
}

bool TypeWriter::derivesDefault(QualType Type) {
  constexpr uint64_t LongestDefaultArray = 32;
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type))
    return Array->getZExtSize() <= LongestDefaultArray &&
           derivesDefault(Array->getElementType());
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record)
    return Type->isScalarType();
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  return Unit.isOwn(*Record) && !Record->isUnion() && isCopy(Type, Unit) &&
         (!Class || Class->hasTrivialDefaultConstructor()) &&
         llvm::all_of(slotsOf(*Record), [&](const Slot &Next) {
           if (Next.Field)
             return derivesDefault(Next.Field->getType());
           return Next.Base ? derivesDefault(Next.Base->getType())
                            : Next.Bytes <= LongestDefaultArray;
         });
}

void TypeWriter::writeRecord(const RecordDecl &Record) {
  Draft.begin(Item::Type, Record);
  const RecordDecl *Definition = Record.getDefinition();
  if (!Definition || Definition->isInvalidDecl()) {
    Draft.Result.IsDeclaration = true;
    return Draft.finish(Text("pub enum ") + mark::OwnName + " {}\n");
  }
  const QualType Type = Context.getCanonicalTagType(Definition);
  const auto *Class = dyn_cast<CXXRecordDecl>(Definition);
  const auto Wrapped = [](const Text &Held, bool IsByHand) {
    return IsByHand ? library("core::mem::ManuallyDrop<" + Held + ">") : Held;
  };
  Text Fields;
  for (const Slot &Next : slotsOf(*Definition)) {
    if (!Next.Field) {
      Fields += "pub " + Next.Name + ": " +
                (Next.Base ? Wrapped(type(Next.Base->getType()),
                                     isDroppedByHand(*Class, *Next.Base, Unit))
                 : Next.Bytes ? "[u8; " + std::to_string(Next.Bytes) + "]"
                              : library("decuda::object::Vtable")) +
                ",\n";
      continue;
    }
    const bool IsWritten = !Next.Field->isImplicit();
    const Text Held =
        Wrapped(storedType(Next.Field->getType(), writtenBounds(*Next.Field)),
                isDroppedByHand(*Next.Field, Unit));
    Fields += (IsWritten ? Draft.leadingComments(*Next.Field) : "") + "pub " +
              Next.Name + ": " + Held + ",\n";
    const std::optional<Site> End = Unit.siteOf(Next.Field->getEndLoc());
    if (IsWritten && End && End->Token + 2 < End->source().size())
      for (const KeptComment &After :
           Unit.comments(*End->File, End->source().gapAfter(End->Token + 1)))
        if (After.Text.starts_with(mark::Trailing))
          Fields += After.Text;
  }
  const bool IsUnion = Definition->isUnion() && !Fields.empty();
  Text Body = representation(*Definition);
  if (isCopy(Type, Unit))
    Body += derivesDefault(Type) ? "#[derive(Clone, Copy, Default)]\n"
                                 : "#[derive(Clone, Copy)]\n";
  Body += (IsUnion ? "pub union " : "pub struct ") + Text(1, mark::OwnName) +
          " " + braced(Fields) + "\n";
  Draft.finish(Body);
  if (!Class || Class->isLambda())
    return;
  declarations().writeLifeCycle(*Class);
  declarations().writeComparisons(*Class);
}

Code TypeWriter::recordLiteral(
    const RecordDecl &Record,
    llvm::function_ref<std::optional<Code>(const Slot &)> ValueOf) {
  Code Literal = slotsLiteral(Record, ValueOf);
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  const bool HasVtable = Class && Unit.hasVtable(*Class);
  if (!HasVtable &&
      llvm::none_of(Record.fields(), std::mem_fn(&FieldDecl::isBitField)))
    return Literal;
  const Code Whole(locals().temporary("whole"));
  Text Steps = HasVtable ? declarations().setVtable(*Class, Whole) : "";
  for (const FieldDecl *Field : Record.fields())
    if (Field->isBitField() && !Field->isUnnamedBitField())
      if (const auto Given = ValueOf({fieldName(*Field), Field}))
        Steps += places().storeBits(field(Whole, *Field), *Given);
  return Steps.empty() ? Literal
                       : after("let mut " + Whole.text() + " = " +
                                   Literal.text() + ";\n" + Steps,
                               Whole);
}

Code TypeWriter::slotsLiteral(
    const RecordDecl &Record,
    llvm::function_ref<std::optional<Code>(const Slot &)> ValueOf) {
  const QualType Type = Context.getCanonicalTagType(&Record);
  std::vector<Text> Fields;
  const std::vector<Slot> Slots = slotsOf(Record);
  // The support crate spreads an unnamed union over the struct around it.
  if (!Unit.isOwn(Record) &&
      llvm::any_of(Record.fields(),
                   std::mem_fn(&FieldDecl::isAnonymousStructOrUnion))) {
    const Text Name = locals().temporary("whole");
    Text Steps =
        "let mut " + Name + " = " + constants().zero(Type).text() + ";\n";
    for (const Slot &Next : Slots)
      if (const std::optional<Code> Given = ValueOf(Next); Given && Next.Field)
        Steps += field({Name}, *Next.Field).text() + " = " +
                 Given->plain().Text + ";\n";
    return after(Steps, {Name});
  }
  for (const Slot &Next : Slots) {
    if (!Next.Field && !Next.Base) {
      Fields.push_back(Next.Name + ": " +
                       (Next.Bytes ? "[0; " + std::to_string(Next.Bytes) + "]"
                                   : library("core::ptr::null()")));
      continue;
    }
    const std::optional<Code> Given = ValueOf(Next);
    if (Record.isUnion()) {
      if (!Given)
        continue;
      // The bytes that the member leaves are zero too.
      const Text Name = locals().temporary("whole");
      return after("let mut " + Name + " = " + constants().zero(Type).text() +
                       ";\n" + field({Name}, *Next.Field).text() + " = " +
                       Given->plain().Text + ";\n",
                   {Name});
    }
    Text Value = (Given ? *Given
                        : constants().zero(Next.Field ? Next.Field->getType()
                                                      : Next.Base->getType()))
                     .plain()
                     .Text;
    if (isBackwardsArray(Type, Unit))
      return {"<" + type(Type) + ">::from(" + Value + ")"};
    if (!Unit.isOwn(Record) && type(Type).starts_with('['))
      return Given ? *Given : constants().zero(Next.Field->getType());
    if (Next.Field)
      Value = stored(Value, Next.Field->getType());
    if (Next.Field
            ? isDroppedByHand(*Next.Field, Unit)
            : isDroppedByHand(cast<CXXRecordDecl>(Record), *Next.Base, Unit)) {
      Fields.push_back(legalName(Next.Name) + ": " +
                       library("core::mem::ManuallyDrop::new(" + Value + ")"));
      continue;
    }
    const Text Name = !Next.Field ? Next.Name
                      : Unit.isOwn(Record)
                          ? legalName(Next.Name)
                          : field({"_"}, *Next.Field).text().substr(2);
    Fields.push_back(Name == Value ? Name
                                   : llvm::join_items(": ", Name, Value));
  }
  if (Record.isUnion())
    return constants().zero(Type);
  const Text Spelled = type(Type);
  const llvm::StringRef Name = llvm::StringRef(Spelled).split('<').first;

  return {Name + (Fields.empty() ? " {}" : " { " + listOf(Fields) + " }"),
          Level::Block};
}

Code TypeWriter::field(const Code &Object, const FieldDecl &Field) {
  if (Field.isBitField()) {
    if (!Unit.isOwn(Field))
      return Draft.fail("a library's bit-field");
    Draft.MayBeUnsafe |= Field.getParent()->isUnion();
    Code Bytes = partOf(Object, "." + runOf(Field).Name);
    Bytes.BitField = &Field;
    return Bytes;
  }
  Text Name = fieldName(Field);
  if (!Unit.isOwn(Field)) {
    const Rule *How = Unit.ruleOf(Field);
    if (Field.isAnonymousStructOrUnion() ||
        (Field.getParent()->hasNameForLinkage() &&
         type(Context.getCanonicalTagType(Field.getParent())).starts_with('[')))
      return Object;
    if (!How || !How->Name)
      return Draft.failAsUnknown(Field, How);
    Name = *How->Name;
  } else {
    type(Field.getType());
    if (Field.getParent()->isUnion() && !isCopy(Field.getType(), Unit))
      return Draft.fail("a union's member that has a destructor");
  }
  Draft.MayBeUnsafe |= Field.getParent()->isUnion();
  Code Part = partOf(Object, "." + legalName(Name));
  return Unit.isOwn(Field) && (isDroppedByHand(Field, Unit) ||
                               arrayThatEnds(Field.getType(), Unit))
             ? inside(Part, Field.getType())
             : Part;
}

Code TypeWriter::inside(const Code &Wrapper, QualType Type) {
  const bool IsConst = Wrapper.IsReadOnly || !Wrapper.IsPlace;
  Draft.MayBeUnsafe = Draft.NeedsRunTime = true;
  return pointee(
      method(places().address(Wrapper, IsConst), "cast::<" + type(Type) + ">"),
      IsConst);
}

Code TypeWriter::vtableOf(Code Object, const CXXRecordDecl &Class) {
  const std::vector<const CXXRecordDecl *> Line = lineageOf(Class);
  for (const CXXRecordDecl *Derived : llvm::drop_end(Line))
    Object = partOf(Object, "." + baseName(*Derived, *Derived->bases_begin()));
  return partOf(Object, "." + vtableName(*Line.back()));
}

Code TypeWriter::baseOf(Code Object, const CastExpr &Cast) {
  QualType From = Cast.getSubExpr()->getType();
  From = From->isPointerType() ? From->getPointeeType() : From;
  for (const CXXBaseSpecifier *Base : Cast.path()) {
    const CXXRecordDecl &Class = *From->getAsCXXRecordDecl();
    From = Base->getType();
    if (!Unit.isOwn(Class))
      break;
    if (Base->isVirtual())
      return Draft.fail("a virtual base class");
    type(From);
    for (const CXXBaseSpecifier &Direct : Class.bases())
      if (Context.hasSameType(Direct.getType(), From)) {
        Object = partOf(Object, "." + baseName(Class, Direct));
        if (isDroppedByHand(Class, Direct, Unit))
          Object = inside(Object, From);
      }
  }
  return Object;
}

} // namespace decuda::rust

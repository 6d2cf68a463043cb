// Defines classes as C structs that have the host's layout.

#include "Program.h"

#include "clang/AST/RecordLayout.h"

namespace decuda::opencl {
using namespace clang;

namespace {

std::string aligned(int64_t Bytes) {
  return " __attribute__((aligned(" + std::to_string(Bytes) + ")))";
}

/// Where a member lies in the host's struct, and where C would put it.
class Placer {
public:
  explicit Placer(const RecordDecl &Record)
      : Context(Record.getASTContext()),
        Layout(Context.getASTRecordLayout(&Record)), IsUnion(Record.isUnion()) {
  }

  /// The attribute that puts the next member where the host has it.
  std::optional<std::string> place(const Part &Member) {
    const QualType Type = Member.Type->isReferenceType()
                              ? QualType(Context.VoidPtrTy)
                              : Member.Type.getCanonicalType();
    const int64_t Wanted =
        (Member.Field
             ? Context.toCharUnitsFromBits(static_cast<int64_t>(
                   Layout.getFieldOffset(Member.Field->getFieldIndex())))
             : Layout.getBaseClassOffset(Type->getAsCXXRecordDecl()))
            .getQuantity();
    const int64_t Natural = Context.getTypeAlignInChars(Type).getQuantity();
    const int64_t Most = Layout.getAlignment().getQuantity();
    const int64_t Start = IsUnion ? 0 : End;
    End = Wanted + Context.getTypeSizeInChars(Type).getQuantity();
    const auto Fits = [&](int64_t Step) {
      return Step <= Most && llvm::alignTo(Start, Step) == uint64_t(Wanted);
    };
    if (Fits(Natural)) {
      Alignment = std::max(Alignment, Natural);
      return "";
    }
    for (int64_t Step = 1; Step <= Most; Step *= 2)
      if (Fits(Step)) {
        Alignment = std::max(Alignment, Step);
        return (Step < Natural ? " __attribute__((packed))" : "") +
               aligned(Step);
      }
    return std::nullopt;
  }

  /// Takes the bytes up to the end of the bit-field, and gives their number.
  int64_t placeBits(const FieldDecl &Field) {
    const auto Last = static_cast<int64_t>(llvm::divideCeil(
        Context.getFieldOffset(&Field) + Field.getBitWidthValue(), 8));
    return Last - std::exchange(End, Last) * (IsUnion ? 0 : 1);
  }

  void placeClassNumber() { End = Alignment = 8; }

  /// If the host puts the member in its base's padding, how many of the base's
  /// bytes come before that; otherwise 0.
  int64_t reusePadding(const Part &Member) {
    const auto Wanted = static_cast<int64_t>(
        Member.Field ? Context.getFieldOffset(Member.Field) / 8 : End);
    return Wanted < End && !IsUnion ? End = Wanted : 0;
  }

  /// The attribute that the whole struct needs.
  std::string finish() const {
    const int64_t Wanted = Layout.getAlignment().getQuantity();
    return Wanted > Alignment ? aligned(Wanted) : "";
  }

private:
  const ASTContext &Context;
  const ASTRecordLayout &Layout;
  bool IsUnion;
  int64_t End = 0;
  int64_t Alignment = 1;
};

/// A constructor's assignments take the place of its initialisers.
QualType assignable(QualType Type, ASTContext &Context) {
  Qualifiers Taken;
  const QualType Plain = Context.getUnqualifiedArrayType(Type, Taken);
  Taken.removeConst();
  return Type.isConstant(Context) ? Context.getQualifiedType(Plain, Taken)
                                  : Type;
}

} // namespace

std::string Types::memberName(const RecordDecl &Record, const Part &Member) {
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  const auto Free = [&](std::string Name) {
    while (isKeyword(Name) ||
           llvm::any_of(Record.fields(), [&](const FieldDecl *Other) {
             return Other != Member.Field && Other->getName() == Name;
           }))
      if (isKeyword(Name + "_"))
        Name.insert(0, "my_");
      else
        Name += '_';
    return Name;
  };
  if (!Member.Field) {
    const CXXRecordDecl *Base = Member.Type->getAsCXXRecordDecl();
    if (Base->isEmpty())
      return "";
    return Free(Class->getNumBases() == 1 ? "base"
                                          : readableName(*Base) + "_base");
  }
  const std::string Number = std::to_string(Member.Field->getFieldIndex() + 1);
  if (Class && Class->isLambda()) {
    const LambdaCapture &Capture =
        *Class->getCapture(Member.Field->getFieldIndex());
    if (!Capture.capturesVariable())
      return "outer_object";
    const ValueDecl &Variable = *Capture.getCapturedVar();
    const bool IsOneOfPack =
        llvm::count_if(Class->captures(), [&](const LambdaCapture &Other) {
          return Other.capturesVariable() &&
                 Other.getCapturedVar()->getName() == Variable.getName();
        }) > 1;
    return Free(Variable.getNameAsString() + (IsOneOfPack ? "_" + Number : ""));
  }
  if (Whole.originOf(Record) == Origin::Cuda)
    return Member.Field->getNameAsString();
  return Free(Member.Field->getIdentifier() ? Member.Field->getNameAsString()
                                            : "unnamed" + Number);
}

std::string Types::classNumberPath(const CXXRecordDecl &Class) {
  std::string Path;
  const std::vector<const CXXRecordDecl *> Line = lineageOf(Class);
  for (const CXXRecordDecl *Derived : llvm::drop_end(Line))
    Path += memberName(*Derived, Whole.Layout.partsOf(*Derived).front()) + ".";
  return Path + "decuda_class";
}

std::string Types::members(const RecordDecl &Record,
                           llvm::ArrayRef<AddressSpace> Where) {
  const TokenStream &Stream = Whole.sourceOf(Record).Stream;
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  const bool IsWritten = !Class || !Class->isLambda();
  Placer Places(Record);
  std::string Text, Specifiers, Comment;
  std::optional<TokenIndex> Start;
  const auto AddLine = [&](const std::string &Line) {
    Text += (Text.empty() ? "" : ";" + Comment + "\n") + Line;
    Comment = Specifiers = "";
  };
  const bool IsDynamic = Class && Class->isDynamicClass();
  if (IsDynamic && lineageOf(*Class).size() == 1) {
    Places.placeClassNumber();
    AddLine("  ulong decuda_class");
  }
  bool OverlapsBase = false;
  for (const Part &Member : Whole.Layout.partsOf(Record)) {
    const std::string Name = memberName(Record, Member);
    if (Name.empty())
      continue;
    // Such a base is never assigned as a whole, which would spoil the rest.
    if (const int64_t Used = IsDynamic && !OverlapsBase &&
                                     Class->getNumBases() == 1 &&
                                     lineageOf(*Class).size() > 1
                                 ? Places.reusePadding(Member)
                                 : 0) {
      OverlapsBase = true;
      Text.insert(0, "  union {\n");
      AddLine("  struct {\n  char decuda_inherited[" + std::to_string(Used) +
              "]");
    }
    if (Member.Field && Member.Field->isBitField()) {
      if (const int64_t Bytes = Places.placeBits(*Member.Field); Bytes > 0)
        AddLine("  uchar " + Name + "_bits[" + std::to_string(Bytes) + "]");
      continue;
    }
    const std::optional<std::string> Attribute = Places.place(Member);
    if (!Attribute ||
        Member.Type->isSpecificBuiltinType(BuiltinType::LongDouble))
      Whole.refuse("lay out '" + Record.getNameAsString() +
                       "' as the host does",
                   "Pad its base class, and use no long double");
    const Declared Field = declare(
        assignable(Member.Type, Record.getASTContext()),
        spacesOf(Member, Where), Name,
        {.Written = IsWritten ? Member.Field : nullptr, .IsShared = true});
    const std::optional<TokenIndex> First =
        Member.Field && IsWritten ? Stream.at(Member.Field->getBeginLoc())
                                  : std::nullopt;
    if (First && First == Start && Specifiers == Field.Specifiers) {
      Text += ", " + Field.Declarator + Attribute.value_or("");
      continue;
    }
    if (!Text.empty())
      Text += ";" + Comment + "\n";
    const std::string Above =
        First && First != Start ? Stream.commentAbove(*First) : "";
    Text +=
        "  " +
        (Above.empty() ? "" : llvm::StringRef(Above).rtrim().str() + "\n  ") +
        Field.text() + Attribute.value_or("");
    Comment = First && !Member.Field->isAnonymousStructOrUnion() &&
                      Stream[*First + 1] != ":"
                  ? Stream.commentBehind(Stream.statementEnd(*First))
                  : "";
    Start = First;
    Specifiers = Field.Specifiers;
  }
  return " {\n" + (Text.empty() ? "  char unused" : Text) + ";" + Comment +
         (OverlapsBase ? "\n  };\n  };" : "") + "\n}" + Places.finish();
}

void Types::defineStruct(const RecordDecl &Record,
                         llvm::ArrayRef<AddressSpace> Where, Struct &Known) {
  Known.IsStarted = true;
  const size_t Earlier = Whole.Current->Problems.size();
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  const bool IsPlain = !Class || hasPlainLineage(*Class);
  if (!IsPlain)
    Whole.refuse(
        "use '" + Record.getNameAsString() +
            "', which has a virtual base, or virtual functions in a "
            "second base",
        "Let each class have virtual functions in its first base only");
  ++StructsUnderWay;
  const std::string Body = IsPlain ? members(Record, Where) : " {}";
  Known.IsLeftOut = Whole.Current->Problems.size() > Earlier;
  const TokenStream &Stream = Whole.sourceOf(Record).Stream;
  std::optional<TokenIndex> First = Stream.at(Record.getOuterLocStart());
  if (First && Stream[*First - 1] == "typedef")
    --*First;
  const std::string Comment =
      First && Record.hasNameForLinkage() ? Stream.commentAbove(*First) : "";
  const std::string Tag =
      (Record.isUnion() ? "union " : "struct ") + Known.Name;
  if (Known.IsLeftOut && !std::exchange(Known.IsAnnounced, true))
    Whole.define("typedef " + Tag + " " + Known.Name + ";");
  const std::string Text =
      llvm::StringRef(Comment).rtrim(" \t").str() +
      (Known.IsAnnounced ? Tag + Body + ";"
                         : "typedef " + Tag + Body + " " + Known.Name + ";");
  Whole.define(Known.IsLeftOut ? leftOut(Text) : Text);
  Known.IsAnnounced = true;
  if (--StructsUnderWay > 0)
    return;
  while (!Postponed.empty()) {
    const auto [Next, NextSpaces] = Postponed.back();
    Postponed.pop_back();
    structName(*Next, NextSpaces, false);
  }
}

std::string Types::structName(const RecordDecl &Record,
                              llvm::ArrayRef<AddressSpace> Where,
                              bool IsPointee) {
  Spaces Key(Where);
  Key.resize(Whole.Layout.slotCount(
      Record.getASTContext().getCanonicalTagType(&Record)));
  Struct &Known = Structs[{identityOf(Record), Key}];
  if (Known.Name.empty()) {
    std::string Wanted = readableName(Record);
    if (Whole.isClaimed(Wanted))
      for (const AddressSpace Space : std::set(Key.begin(), Key.end()))
        Wanted += "_" + spaceName(Space).str();
    Known.Name = Whole.claim(Wanted);
  }
  if (Known.IsLeftOut && !(IsPointee && StructsUnderWay > 0))
    Whole.report(nullptr, "'" + Known.Name + "' is left out",
                 "See the function that first uses it");
  const RecordDecl *Definition = Record.getDefinition();
  const bool CanDefine = Definition && !Definition->isInvalidDecl();
  if (CanDefine && !Known.IsStarted && !(IsPointee && StructsUnderWay > 0)) {
    defineStruct(*Definition, Key, Known);
  } else if (!std::exchange(Known.IsAnnounced, true)) {
    Whole.define((Record.isUnion() ? "typedef union " : "typedef struct ") +
                 Known.Name + " " + Known.Name + ";");
    if (CanDefine)
      Postponed.emplace_back(Definition, Key);
  }
  return Known.Name;
}

std::string Types::bytesOf(QualType Type) {
  const RecordDecl &Record = *Type->getAsRecordDecl();
  std::string &Name = Names["bytes " + identityOf(Record)];
  if (!Name.empty())
    return Name;
  const TypeInfoChars Shape = Record.getASTContext().getTypeInfoInChars(Type);
  const int64_t Step = std::min<int64_t>(Shape.Align.getQuantity(), 8);
  constexpr std::array Words = {"uchar", "ushort", "uint", "ulong"};
  Name = Whole.claim(readableName(Record) + "_bytes");
  Whole.define("// A kernel's parameter can hold no pointer and no bool.\n"
               "typedef struct {\n  " +
               std::string(Words[llvm::Log2_64(Step)]) + " words[" +
               std::to_string(Shape.Width.getQuantity() / Step) + "];\n} " +
               Name + ";");
  return Name;
}

} // namespace decuda::opencl

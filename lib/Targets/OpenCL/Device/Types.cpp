#include "Types.h"

#include "Program.h"

#include "decuda/Analysis/Matching.h"

#include "clang/Index/USRGeneration.h"

namespace decuda::opencl {
using namespace clang;

namespace {

std::string qualifiers(Qualifiers Given, AddressSpace Where) {
  std::string Text;
  if (Where != AddressSpace::Private)
    Text = "__" + spaceName(Where).str() + " ";
  if (Given.hasConst() && Where != AddressSpace::Constant)
    Text += "const ";
  return Given.hasVolatile() ? Text + "volatile " : Text;
}

/// The parts of a declaration's type as they are written.
struct WrittenType {
  std::vector<const Expr *> Bounds;
  TypeLoc Base;
};

WrittenType writtenType(const DeclaratorDecl *Declaration) {
  WrittenType Result;
  if (!Declaration || !Declaration->getTypeSourceInfo())
    return Result;
  for (TypeLoc Next = Declaration->getTypeSourceInfo()->getTypeLoc(); Next;
       Next = Next.getNextTypeLoc()) {
    if (const auto Array = Next.getAs<ArrayTypeLoc>())
      Result.Bounds.push_back(Array.getSizeExpr());
    Result.Base = Next;
  }
  return Result;
}

/// The keywords from Loc on, if they mean that number type in OpenCL C too.
std::optional<TokenRange>
wordsOf(llvm::StringRef Number, const TokenStream &Stream, SourceLocation Loc) {
  const std::optional<TokenIndex> First = Stream.at(Loc);
  if (!First)
    return std::nullopt;
  std::string Sign, Size = "int";
  TokenIndex Next = *First;
  for (;; ++Next) {
    const llvm::StringRef Word = Stream[Next];
    if (Word == "unsigned")
      Sign = "u";
    else if (llvm::is_contained<llvm::StringRef>(
                 {"char", "short", "long", "float", "double"}, Word))
      Size = Size == "int" ? Word : "";
    else if (Word != "signed" && Word != "int")
      break;
  }
  return Next > *First && Sign + Size == Number
             ? std::optional(TokenRange{*First, Next - 1})
             : std::nullopt;
}

} // namespace

std::string identityOf(const NamedDecl &Entity) {
  llvm::SmallString<128> Id;
  const auto *Tag = dyn_cast<TagDecl>(&Entity);
  if (!Entity.isExternallyVisible() || (Tag && !Tag->hasNameForLinkage()) ||
      index::generateUSRForDecl(&Entity, Id))
    return llvm::utohexstr(
        reinterpret_cast<uintptr_t>(Entity.getCanonicalDecl()));
  return Id.str().str();
}

llvm::StringRef numberWord(QualType Type) {
  if (const EnumDecl *Enum = Type->getAsEnumDecl()) {
    // Without a fixed type, its values are promoted before any use.
    const QualType Number =
        Enum->isFixed() ? Enum->getIntegerType() : Enum->getPromotionType();
    return Number.isNull() ? "" : numberWord(Number);
  }
  const auto *Builtin = Type->getAs<BuiltinType>();
  switch (Builtin ? Builtin->getKind() : BuiltinType::Dependent) {
  case BuiltinType::Void:
    return "void";
  case BuiltinType::Bool:
    return "bool";
  case BuiltinType::Char_S:
  case BuiltinType::SChar:
    return "char";
  case BuiltinType::Char_U:
  case BuiltinType::Char8:
  case BuiltinType::UChar:
    return "uchar";
  case BuiltinType::Short:
    return "short";
  case BuiltinType::Char16:
  case BuiltinType::UShort:
    return "ushort";
  case BuiltinType::WChar_S:
  case BuiltinType::Int:
    return "int";
  case BuiltinType::WChar_U:
  case BuiltinType::Char32:
  case BuiltinType::UInt:
    return "uint";
  case BuiltinType::Long:
  case BuiltinType::LongLong:
    return "long";
  case BuiltinType::NullPtr:
  case BuiltinType::ULong:
  case BuiltinType::ULongLong:
    return "ulong";
  case BuiltinType::Float:
    return "float";
  // nvcc treats long double as double in device code.
  case BuiltinType::Double:
  case BuiltinType::LongDouble:
    return "double";
  default:
    return "";
  }
}

llvm::ArrayRef<AddressSpace> spacesOf(const Part &Member,
                                      llvm::ArrayRef<AddressSpace> Whole) {
  if (!Member.Fixed.empty())
    return Member.Fixed;
  return Member.FirstSlot + Member.Slots <= Whole.size()
             ? Whole.slice(Member.FirstSlot, Member.Slots)
             : llvm::ArrayRef<AddressSpace>();
}

/// The name of one of CUDA's structs in device code; empty if it has none.
std::string Types::cudaName(const RecordDecl &Record) {
  const Rule *Chosen = Whole.originOf(Record) == Origin::Cuda
                           ? Whole.ruleFor(qualifiedName(Record))
                           : nullptr;
  if (!Chosen || !Chosen->Name || llvm::StringRef(*Chosen->Name).contains("::"))
    return "";
  return *Chosen->Name;
}

std::string Types::word(QualType Type) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record)
    return numberWord(Type).str();
  const std::string Name = cudaName(*Record);
  if (Name.empty() && Whole.originOf(*Record) == Origin::Cuda)
    return Record->getNameAsString();
  return Name.starts_with("decuda_") ? Name.substr(Name.find('_') + 1) : Name;
}

bool Types::isVector(QualType Type) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  return Record && isKeyword(cudaName(*Record));
}

std::string Types::zeros(QualType Type) {
  if (isVector(Type))
    return "(" + word(Type) + ")(0)";
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return "{" + zeros(Array->getElementType()) + "}";
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record || !Record->getDefinition())
    return "0";
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  if (Whole.originOf(*Record) != Origin::Cuda &&
      !(Class && Class->isDynamicClass()))
    for (const Part &Member : Whole.Layout.partsOf(*Record->getDefinition()))
      if (!memberName(*Record, Member).empty())
        return "{" + zeros(Member.Type) + "}";
  return "{0}";
}

std::string Types::zeroValue(QualType Type,
                             llvm::ArrayRef<AddressSpace> Where) {
  const std::string Zeros = zeros(Type);
  return Zeros.starts_with('{')
             ? "(" + name(Type.getUnqualifiedType(), Where) + ")" + Zeros
             : Zeros;
}

std::string Types::returnOfZeros(QualType Type,
                                 llvm::ArrayRef<AddressSpace> Where) {
  return Type->isVoidType() ? "return;"
                            : "return " + zeroValue(Type, Where) + ";";
}

std::string Types::enumerator(const EnumConstantDecl &Constant) {
  const auto &Enum = cast<EnumDecl>(*Constant.getDeclContext());
  defineEnum(Enum);
  const auto Known = Names.find(identityOf(Constant));
  return Known == Names.end() ? "" : Known->second;
}

void Types::defineEnum(const EnumDecl &Enum) {
  const auto [Known, IsNew] = Names.try_emplace(identityOf(Enum));
  if (!IsNew)
    return;
  const ASTContext &Context = Enum.getASTContext();
  const llvm::StringRef Number = numberWord(Context.getCanonicalTagType(&Enum));
  Known->second = Number;
  if (Whole.originOf(Enum) != Origin::Project ||
      Enum.getInstantiatedFromMemberEnum())
    return;
  std::vector<std::string> Lines;
  // An enum of C has a size and a sign of its own.
  if (Enum.hasNameForLinkage()) {
    Known->second = Whole.claim(readableName(Enum));
    Lines.push_back("typedef " + Number.str() + " " + Known->second + ";");
  }
  std::string List;
  if (!Enum.getPromotionType().isNull() &&
      numberWord(Enum.getPromotionType()) == "int")
    for (const EnumConstantDecl *Constant : Enum.enumerators()) {
      const std::string &Name = Names[identityOf(*Constant)] =
          Whole.claim(readableName(*Constant), *Constant);
      List += "  " + Name + " = " + llvm::toString(Constant->getInitVal(), 10) +
              ",\n";
    }
  if (!List.empty())
    Lines.push_back("enum {\n" + List + "};");
  if (!Lines.empty())
    Whole.define(llvm::join(Lines, "\n"));
}

/// The name of the typedef that Type is written as; empty if it cannot stay.
std::string Types::typedefName(QualType Type, bool IsShared) {
  const auto *Alias = Type->getAs<TypedefType>();
  if (!Alias || Type->isPointerOrReferenceType() || Type->isArrayType() ||
      Whole.Layout.slotCount(Type) > 0)
    return "";
  const TypedefNameDecl &Named = *Alias->getDecl();
  const QualType Meaning = Type.getCanonicalType().getUnqualifiedType();
  const llvm::StringRef Name = Named.getName();
  const bool IsOwn = Whole.originOf(Named) == Origin::Project;
  if (!IsOwn && (Name == "size_t" || Name == "ptrdiff_t" ||
                 Name == "intptr_t" || Name == "uintptr_t"))
    return IsShared ? "" : Name.str();
  const TagDecl *Tag = Meaning->getAsTagDecl();
  if (!Named.getDeclContext()->getRedeclContext()->isFileContext() ||
      Named.getDescribedTemplate() || isKeyword(Name) ||
      Meaning->isVoidType() ||
      (Tag && readableName(*Tag) == readableName(Named)) ||
      (!IsOwn && !(Name.ltrim('u').starts_with("int") && Name.ends_with("_t"))))
    return "";
  const std::string Spelled = name(Meaning);
  std::string &Known = Names["typedef " + Name.str() + " " + Spelled];
  if (Known.empty()) {
    Known = Whole.claim(IsOwn ? readableName(Named) : Name.str());
    Whole.define("typedef " + Spelled + " " + Known + ";");
  }
  return Known;
}

std::string Types::baseName(QualType Type, llvm::ArrayRef<AddressSpace> Where,
                            const DeclareOptions &Options, bool IsPointee) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  // A typedef would need the struct now, which a pointer does not.
  if (std::string Alias = Record && StructsUnderWay > 0 && IsPointee
                              ? ""
                              : typedefName(Type, Options.IsShared);
      !Alias.empty())
    return Alias;
  if (const EnumDecl *Enum = Type->getAsEnumDecl()) {
    defineEnum(*Enum);
    return Names[identityOf(*Enum)];
  }
  if (const llvm::StringRef Word = numberWord(Type); !Word.empty()) {
    const TypeLoc Base = writtenType(Options.Written).Base;
    if (!Base || !Base.getAs<BuiltinTypeLoc>())
      return Word.str();
    Source &From = Whole.sourceOf(*Options.Written);
    const std::optional<TokenRange> Range =
        wordsOf(Word, From.Stream, Base.getBeginLoc());
    return Range ? From.Text.spell(*Range) : Word.str();
  }
  if (isFunctionNumber(Type)) {
    std::string &Name = Names["function number"];
    if (Name.empty()) {
      Name = Whole.claim("function_number");
      Whole.define("typedef ulong " + Name + ";");
    }
    return Name;
  }
  if (!Record) {
    Whole.refuse(Type->isMemberPointerType()
                     ? "have a pointer to a member"
                     : "use the type '" + Type.getAsString() + "'",
                 "Use a template argument, a number or a struct instead");
    return "void";
  }
  const Origin Owner = Whole.originOf(*Record);
  // The host's counterparts of these have CUDA's layout.
  if (Owner == Origin::Project || Owner == Origin::System ||
      llvm::is_contained({"cudaExtent", "cudaPitchedPtr", "cudaPos"},
                         Record->getName()))
    return structName(*Record, Where, IsPointee);
  const std::string Name = cudaName(*Record);
  const std::string Quoted = "'" + qualifiedName(*Record) + "'";
  const Rule *Chosen = Whole.ruleFor(qualifiedName(*Record));
  if (!Name.empty())
    Whole.include(Chosen->Includes);
  else if (Chosen && !Chosen->Unsupported.empty())
    Whole.report(id::UnsupportedApi, Quoted + ": " + Chosen->Unsupported,
                 Chosen->Hint);
  else
    Whole.report(Owner == Origin::Library ? id::Library : id::UnknownApi,
                 "no mapping gives " + Quoted + " an OpenCL C counterpart",
                 "Replace it by hand, or add a rule with --mappings");
  return Name.empty() ? Record->getNameAsString() : Name;
}

Declared Types::declare(QualType Type, llvm::ArrayRef<AddressSpace> Where,
                        std::string Name, const DeclareOptions &Options) {
  std::vector<const Expr *> Bounds = writtenType(Options.Written).Bounds;
  // An array parameter is a pointer, and has lost its first bound.
  if (isa_and_nonnull<ParmVarDecl>(Options.Written))
    Bounds.clear();
  AddressSpace Storage = Options.Storage;
  bool IsPointee = false;
  Qualifiers Pending;
  for (size_t Depth = 0;;) {
    Pending.addCVRQualifiers(Type.getCVRQualifiers());
    if (const ArrayType *Array = Type->getAsArrayTypeUnsafe()) {
      std::string Bound;
      const auto *Sized = dyn_cast<ConstantArrayType>(Array);
      if (Sized && Depth < Bounds.size() && Bounds[Depth])
        Bound = Whole.Values.spell(Whole.sourceOf(*Options.Written),
                                   *Bounds[Depth]);
      else if (Sized)
        Bound = std::to_string(Sized->getZExtSize());
      else if (Array->isVariableArrayType())
        Whole.refuse("have an array of variable length",
                     "Give it a constant one");
      ++Depth;
      if (Name.starts_with('*'))
        Name.insert(0, "(").append(")");
      Name.append("[").append(Bound).append("]");
      Type = Array->getElementType();
    } else if (Type->isPointerOrReferenceType() && !isFunctionNumber(Type)) {
      const bool IsRestricted =
          Pending.hasRestrict() &&
          (!Options.SpansBarrier || Type->getPointeeType().isConstQualified());
      Name.insert(0, "*" + qualifiers(Pending, Storage) +
                         (IsRestricted ? "restrict " : ""));
      Name.resize(llvm::StringRef(Name).rtrim().size());
      Storage = Where.empty() ? AddressSpace::Global : Where.consume_front();
      if (Storage == AddressSpace::Generic)
        Whole.include({"decuda/generic.clh"});
      Type = Type->getPointeeType();
      Pending = {};
      IsPointee = true;
    } else {
      break;
    }
  }
  if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
      Class && Class->hasDefinition() && Class->hasMutableFields())
    Pending.removeConst();
  const std::string Base = baseName(Type, Where, Options, IsPointee);
  return {qualifiers(Pending, Storage) +
              (IsPointee ? pointeeName(Type, Base) : Base),
          std::move(Name)};
}

} // namespace decuda::opencl

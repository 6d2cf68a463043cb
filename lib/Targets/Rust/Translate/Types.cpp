// Types. A Rust type depends only on the canonical C++ type; the project's
// typedefs and unscoped enums are aliases of it.

#include "Lints.h"
#include "Writers.h"

#include "decuda/Analysis/Matching.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/TypeLoc.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Whether Rust can have the typedef under its own name.
bool deservesAlias(const TypedefNameDecl &Alias, const ASTContext &Context) {
  const QualType Meaning = Alias.getUnderlyingType();
  const TagDecl *Tag = Meaning->getAsTagDecl();
  return Alias.getDeclContext()->getRedeclContext()->isFileContext() &&
         !Meaning->isDependentType() && !Meaning->isVoidType() &&
         !Meaning->isFunctionType() && !Meaning->isReferenceType() &&
         !Meaning->isIncompleteArrayType() &&
         Alias.getName() != numberType(Meaning, Context) &&
         !(Tag && (Tag->getName() == Alias.getName() ||
                   Tag->getTypedefNameForAnonDecl() == &Alias));
}

/// That of a std::aligned_storage, if an integer has it; otherwise 0.
uint64_t storageAlignment(const TagDecl &Tag) {
  if (!isa<RecordDecl>(Tag.getParent()) ||
      qualifiedName(Tag) != "std::aligned_storage::type")
    return 0;
  const ASTContext &Context = Tag.getASTContext();
  const uint64_t Bytes =
      Context.getTypeAlignInChars(Context.getCanonicalTagType(&Tag))
          .getQuantity();
  return Bytes <= 16 ? Bytes : 0;
}

} // namespace

std::string TypeWriter::type(QualType Type) {
  if (const auto *Typedef = dyn_cast<TypedefType>(Type.getTypePtr())) {
    const TypedefNameDecl &Alias = *Typedef->getDecl();
    const bool IsOwn = Unit.isOwn(Alias);
    if (const Rule *How = IsOwn ? nullptr : Unit.ruleOf(Alias);
        How && (!How->Name || !llvm::StringRef(*How->Name).contains('$')))
      return libraryType(Alias, *How);
    Text Meaning = type(Typedef->desugar());
    return IsOwn && !Draft.Failure && deservesAlias(Alias, Context)
               ? Draft.reference(Alias)
               : Meaning;
  }
  if (const QualType Plainer = Type.getSingleStepDesugaredType(Context);
      Plainer != Type)
    return type(Plainer);

  if (const TagDecl *Tag = Type->getAsTagDecl()) {
    const bool IsEnum = isa<EnumDecl>(Tag);
    if (const TagDecl *Whole = Tag->getDefinition();
        Whole && Whole->isInvalidDecl())
      return Draft.failAsUnparsed("a type").text();
    if (const uint64_t Alignment = storageAlignment(*Tag))
      return "[" +
             Text(Alignment == 16 ? "u128"
                                  : "u" + std::to_string(Alignment * 8)) +
             "; " +
             std::to_string(Context.getTypeSizeInChars(Type).getQuantity() /
                            Alignment) +
             "]";
    if (Unit.isOwn(*Tag) && (!IsEnum || Tag->hasNameForLinkage()))
      return Draft.reference(*Tag);
    if (const Rule *How = Unit.ruleOf(*Tag))
      return libraryType(*Tag, *How);
    if (!IsEnum)
      return Draft.failAsUnknown(*Tag, nullptr).text();
  }
  if (Type->isSpecificBuiltinType(BuiltinType::LongDouble) && !Draft.OnDevice)
    Draft.warn(id::LongDouble, "Rust has no 'long double', so this is an f64",
               "Check that the precision of a double is enough");
  if (Text Number = numberType(Type, Context); !Number.empty())
    return Number;
  if (Type->isVoidType())
    return "()";
  if (Type->isNullPtrType())
    return "*mut " + library("core::ffi::c_void");
  if (const auto *Pointer = Type->getAs<MemberPointerType>())
    return memberPointerType(*Pointer);
  if (Type->isPointerOrReferenceType())
    return pointerType(Type->getPointeeType());
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type))
    return "[" + type(Array->getElementType()) + "; " +
           std::to_string(Array->getZExtSize()) + "]";
  if (const auto *Array = Context.getAsIncompleteArrayType(Type))
    return "[" + type(Array->getElementType()) + "; 0]";
  return Draft.fail("the type '" + Type.getAsString() + "'").text();
}

std::string TypeWriter::pointerType(QualType Pointee) {
  if (const auto *Callee = Pointee->getAs<FunctionType>())
    return "Option<" + functionType(*Callee) + ">";
  return (isConst(Pointee, Context) ? "*const " : "*mut ") +
         (Pointee->isVoidType() ? library("core::ffi::c_void") : type(Pointee));
}

std::string TypeWriter::functionType(const FunctionType &Function) {
  std::vector<Text> Parameters;
  if (const auto *Prototype = dyn_cast<FunctionProtoType>(&Function)) {
    if (Prototype->isVariadic())
      return Draft.fail("a pointer to a variadic function").text();
    for (const QualType Parameter : Prototype->param_types())
      Parameters.push_back(type(Parameter));
  }
  const QualType Returned = Function.getReturnType();
  return "unsafe fn(" + listOf(Parameters) + ")" +
         (Returned->isVoidType() ? "" : " -> " + type(Returned));
}

std::string TypeWriter::tupleType(llvm::ArrayRef<QualType> Parts) {
  return tupleOf(
      llvm::map_to_vector(Parts, [&](QualType Part) { return type(Part); }));
}

std::string TypeWriter::libraryType(const NamedDecl &Entity, const Rule &How) {
  if (!How.Name)
    return Draft.failAsUnknown(Entity, &How).text();
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Entity);
  if (Instance && isPairThatEnds(Entity, Unit))
    Draft.warn(id::UnsupportedCode,
               "Rust destroys a pair's first part before its second",
               "Use a struct if the order matters");
  const auto TextOf = [&](const Placeholder &Hole,
                          unsigned Index) -> std::optional<Text> {
    const llvm::ArrayRef Arguments = templateArgumentsOf(Entity);
    if (Hole.Kind != "T" || !Instance || Index >= Arguments.size())
      return std::nullopt;
    if (Instance->getSpecializedTemplate()
            ->getTemplateParameters()
            ->getParam(Index)
            ->getName() == "_Compare")
      declarations().requireOrder(Arguments[Index].getAsType(),
                                  Arguments[0].getAsType());
    return templateArgument(Arguments[Index]);
  };
  const QualType Type =
      Instance ? Context.getCanonicalTagType(Instance) : QualType();
  if (Instance && arrayThatEnds(Type, Unit))
    Draft.warn(id::UnsupportedCode,
               "Rust may destroy the first element of a std::array of C's "
               "arrays first",
               "Use std::array for each dimension if the order matters");
  const Text Marked =
      withLibraryMarks(Instance && isBackwardsArray(Type, Unit)
                           ? "decuda::array::Backwards<$T0, $T1>"
                           : *How.Name);
  const std::optional<Text> Spelled = Pattern(Marked).fill(0, TextOf);
  return Spelled ? *Spelled : Draft.failAsUnknown(Entity, &How).text();
}

std::string TypeWriter::templateArgument(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Type) {
    const auto *Signature = Argument.getAsType()->getAs<FunctionProtoType>();
    return Signature ? tupleType(Signature->getParamTypes()) + ", " +
                           type(Signature->getReturnType())
                     : type(Argument.getAsType());
  }
  if (Argument.getKind() == TemplateArgument::Integral)
    return constants()
        .number(Argument.getAsIntegral(), Argument.getIntegralType())
        .plain()
        .Text;
  if (Argument.getKind() != TemplateArgument::Pack)
    return Draft.fail("this template argument").text();
  std::vector<Text> Elements;
  for (const TemplateArgument &Element : Argument.pack_elements())
    Elements.push_back(templateArgument(Element));
  return listOf(Elements);
}

std::vector<std::string>
TypeWriter::writtenBounds(const DeclaratorDecl &Declaration) {
  std::vector<Text> Bounds;
  if (!Declaration.getTypeSourceInfo())
    return Bounds;
  TypeLoc Written = Declaration.getTypeSourceInfo()->getTypeLoc();
  while (const auto Array =
             Written.getUnqualifiedLoc().getAs<ConstantArrayTypeLoc>()) {
    const Expr *Size =
        Array.getSizeExpr() ? Array.getSizeExpr()->IgnoreImplicit() : nullptr;
    Text &Bound = Bounds.emplace_back();
    Written = Array.getElementLoc();
    if (!Size || Size->isValueDependent() ||
        contains<DeclRefExpr>(Size, [](const DeclRefExpr &Named) {
          return variableIn(&Named) && variableIn(&Named)->hasLocalStorage();
        }))
      continue;
    allowSourceLints(*Size, Unit, Draft);
    const llvm::SaveAndRestore IsConstant(Draft.NeedsRunTime, false);
    Code Count;
    if (Draft.succeeds([&] { Count = expressions().value(*Size); }) &&
        !Draft.NeedsRunTime && !Count.Inferred)
      Bound = expressions()
                  .convertNumber(Count, Size->getType(), Context.getSizeType())
                  .text();
  }
  return Bounds;
}

std::string TypeWriter::type(QualType Type, llvm::ArrayRef<Text> Bounds) {
  const ConstantArrayType *Array = Context.getAsConstantArrayType(Type);
  if (!Array || Bounds.empty())
    return type(Type);
  return "[" + type(Array->getElementType(), Bounds.drop_front()) + "; " +
         (Bounds[0].empty() ? std::to_string(Array->getZExtSize())
                            : Bounds[0]) +
         "]";
}

std::string TypeWriter::storedType(QualType Type, llvm::ArrayRef<Text> Bounds) {
  const std::optional<ObjectArray> Array = arrayThatEnds(Type, Unit);
  return Array ? library("decuda::array::Backwards<") + type(Array->Element) +
                     ", " + std::to_string(Array->Count) + ">"
               : type(Type, Bounds);
}

std::string TypeWriter::stored(const Text &Value, QualType Type) {
  if (!arrayThatEnds(Type, Unit))
    return Value;
  Draft.Result.IsUnsafe = true;
  return library("decuda::array::Backwards::holding::<") + type(Type) + ">(" +
         Value + ")";
}

bool TypeWriter::isSameType(QualType A, QualType B) {
  if (Context.hasSameUnqualifiedType(A, B))
    return true;
  if (isScopedEnum(A, Unit) || isScopedEnum(B, Unit))
    return false;
  if (const Text Number = numberType(A, Context); !Number.empty())
    return Number == numberType(B, Context);
  bool IsSame = false;
  return !A->isVoidType() && !B->isVoidType() && Draft.succeeds([&] {
    IsSame = type(A.getCanonicalType()) == type(B.getCanonicalType());
  }) && IsSame;
}

void TypeWriter::writeAlias(const NamedDecl &Entity, QualType Meaning) {
  const auto *Alias = dyn_cast<TypedefNameDecl>(&Entity);
  if (Alias ? !deservesAlias(*Alias, Context)
            : !cast<EnumDecl>(Entity).hasNameForLinkage())
    return;
  Draft.begin(Item::Type, Entity);
  const Text Spelled = type(Meaning);
  if (!Alias &&
      isScopedEnum(Context.getCanonicalTagType(cast<EnumDecl>(&Entity)), Unit))
    return Draft.finish(Text("#[repr(transparent)]\n#[derive(Clone, Copy, "
                             "Debug, Default, PartialEq, Eq, "
                             "PartialOrd, Ord)]\npub struct ") +
                        mark::OwnName + "(pub " + Spelled + ");\n");
  Draft.Result.IsCommentedOut = Draft.Failure.has_value();
  Draft.finish(Draft.Failure
                   ? Draft.reportFailure(Entity.getSourceRange())
                   : (llvm::Twine("pub type ") + llvm::Twine(mark::OwnName) +
                      " = " + Spelled + ";\n")
                         .str());
}

} // namespace decuda::rust

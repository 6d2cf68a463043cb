// Literals, values that the compiler knows, and macros that stand for them.

#include "Writers.h"

#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"
#include <charconv>
#include <numbers>

namespace decuda::rust {
using namespace clang;

namespace {

Code suffixed(const std::string &Digits, const std::string &Type) {
  const Level Binds = Digits.starts_with('-') ? Level::Unary : Level::Postfix;
  Code Value(Digits + "_" + Type, Binds);
  Value.Inferred = {Digits, Binds};
  Value.IsLiteral = true;
  return Value;
}

std::string escaped(llvm::StringRef Bytes, char Quote) {
  std::string Text;
  for (const char Byte : Bytes) {
    if (Byte == Quote || Byte == '\\')
      Text += {'\\', Byte};
    else if (Byte == '\n')
      Text += "\\n";
    else if (Byte == '\t')
      Text += "\\t";
    else if (llvm::isPrint(Byte))
      Text += Byte;
    else
      Text += "\\x" + llvm::toHex(llvm::StringRef(&Byte, 1), true);
  }
  return Quote + Text + Quote;
}

/// Whether it means the same wherever it is expanded.
bool isContextFree(const Expr &Node) {
  return !contains<Expr>(&Node, [](const Expr &Part) {
    const auto *Named = dyn_cast<DeclRefExpr>(&Part);
    if (!Named)
      return isa<CallExpr, MemberExpr, SubstNonTypeTemplateParmExpr,
                 PredefinedExpr, StmtExpr>(Part);
    const VarDecl *Variable = variableIn(Named);
    return Named->getDecl()->getParentFunctionOrMethod() ||
           (Variable && !isNamedConstant(*Variable));
  });
}

} // namespace

Code ConstantWriter::number(const llvm::APSInt &Value, QualType Type,
                            bool InHex) {
  if (isScopedEnum(Type, Unit)) {
    const EnumDecl &Enum = *Type->getAsEnumDecl();
    for (const EnumConstantDecl *Named : Enum.enumerators())
      if (llvm::APSInt::isSameValue(Named->getInitVal(), Value))
        return enumerator(*Named);
    return {Draft.reference(Enum) + "(" +
            number(Value, Enum.getIntegerType()).plain().Text + ")"};
  }
  if (numberType(Type, Context) == "bool") {
    Code Truth(Value.isZero() ? "false" : "true");
    Truth.IsLiteral = true;
    return Truth;
  }
  InHex &= !Value.isNegative();
  const Text Digits = llvm::toString(Value, InHex ? 16 : 10);
  return suffixed(InHex ? "0x" + llvm::StringRef(Digits).lower() : Digits,
                  numberType(Type, Context));
}

Code ConstantWriter::number(const llvm::APFloat &Value, QualType Type) {
  const Text Name = numberType(Type, Context);
  if (Name.empty())
    return {types().type(Type)};
  llvm::APFloat Narrow = Value;
  bool LosesDigits = false;
  Narrow.convert(llvm::APFloat::IEEEdouble(),
                 llvm::APFloat::rmNearestTiesToEven, &LosesDigits);
  if (!Narrow.isFinite())
    return {Name + (Narrow.isNaN()        ? "::NAN"
                    : Narrow.isNegative() ? "::NEG_INFINITY"
                                          : "::INFINITY")};
  // The fewest digits that give the same number.
  std::array<char, 32> Buffer{};
  const double Wide = Narrow.convertToDouble();
  Text Digits(Buffer.data(),
              (Name == "f32"
                   ? std::to_chars(Buffer.begin(), Buffer.end(),
                                   static_cast<float>(Wide))
                   : std::to_chars(Buffer.begin(), Buffer.end(), Wide))
                  .ptr);
  if (Digits.find_first_of(".e") == Text::npos)
    Digits += ".0";
  return suffixed(Digits, Name);
}

Code ConstantWriter::constant(const APValue &Value, QualType Type) {
  if (Value.isInt())
    return number(Value.getInt(), Type);
  if (Value.isFloat())
    return number(Value.getFloat(), Type);
  if (Value.isIndeterminate() || (Value.isLValue() && Value.isNullPointer()))
    return zero(Type);
  if (Value.isArray()) {
    const QualType Element = Context.getAsArrayType(Type)->getElementType();
    const unsigned Given = Value.getArrayInitializedElts();
    if (Given == 0 && Value.hasArrayFiller())
      return {"[" + constant(Value.getArrayFiller(), Element).text() + "; " +
              std::to_string(Value.getArraySize()) + "]"};
    std::vector<Text> Elements;
    for (unsigned Index = 0; Index < Value.getArraySize(); ++Index) {
      const Code Next =
          constant(Index < Given ? Value.getArrayInitializedElt(Index)
                                 : Value.getArrayFiller(),
                   Element);
      Elements.push_back(Index == 0 ? Next.text() : Next.plain().Text);
    }
    return {"[" + listOf(Elements) + "]"};
  }
  if (!Value.isStruct())
    return Draft.fail("this constant");
  const RecordDecl &Record = *Type->getAsRecordDecl();
  if (!Unit.isOwn(Record) &&
      (Record.field_empty() ||
       Record.field_begin()->getAccess() == AS_private ||
       Record.field_begin()->getAccess() == AS_protected))
    return Draft.fail("this constant");
  return types().recordLiteral(Record, [&](const TypeWriter::Slot &Next) {
    return Next.Field
               ? constant(Value.getStructField(Next.Field->getFieldIndex()),
                          Next.Field->getType())
               : constant(
                     Value.getStructBase(
                         Next.Base - cast<CXXRecordDecl>(Record).bases_begin()),
                     Next.Base->getType());
  });
}

std::optional<Code> ConstantWriter::folded(const Expr &Node) {
  Expr::EvalResult Known;
  if (numberType(Node.getType(), Context).empty() || Node.isValueDependent() ||
      !Node.EvaluateAsRValue(Known, Context) || Known.HasSideEffects ||
      !(Known.Val.isInt() || Known.Val.isFloat()))
    return std::nullopt;
  return constant(Known.Val, Node.getType());
}

Code ConstantWriter::literal(const Expr &Node) {
  if (const auto *Character = dyn_cast<CharacterLiteral>(&Node);
      Character && Character->getValue() < 0x80 &&
      (llvm::isPrint(static_cast<char>(Character->getValue())) ||
       llvm::is_contained({'\n', '\t'}, Character->getValue())) &&
      numberType(Node.getType(), Context) != "u8")
    return castTo(
        {"b" +
         escaped(Text(1, static_cast<char>(Character->getValue())), '\'')},
        types().type(Node.getType()));
  if (isa<IntegerLiteral>(Node) && Node.getBeginLoc().isValid()) {
    const SourceManager &Manager = Context.getSourceManager();
    const char *Spelled =
        Manager.getCharacterData(Manager.getSpellingLoc(Node.getBeginLoc()));
    return number(Node.EvaluateKnownConstInt(Context), Node.getType(),
                  Spelled[0] == '0' && llvm::toLower(Spelled[1]) == 'x');
  }
  const std::optional<Code> Known = folded(Node);
  if (const Text Type = numberType(Node.getType(), Context);
      Known && isa<FloatingLiteral>(Node))
    for (const auto &[Name, Value] : {std::pair("PI", std::numbers::pi),
                                      {"E", std::numbers::e},
                                      {"SQRT_2", std::numbers::sqrt2},
                                      {"LN_2", std::numbers::ln2}})
      if (number(llvm::APFloat(Value), Node.getType()).text() == Known->text())
        return {"core::" + Type + "::consts::" + Name};
  return Known ? *Known : Draft.fail("this literal");
}

/// The parts of a literal that has __DATE__ or __TIME__ in it, for concat!. The
/// parse gave those the start of 1970, and build.rs gives the real ones.
static std::vector<std::string> partsWithBuildTime(const StringLiteral &Node,
                                                   const ASTContext &Context) {
  const SourceManager &Manager = Context.getSourceManager();
  if (!Node.isOrdinary() || !llvm::json::isUTF8(Node.getBytes()) ||
      std::none_of(
          Node.tokloc_begin(), Node.tokloc_end(), [&](SourceLocation Loc) {
            return Manager.isWrittenInScratchSpace(Manager.getSpellingLoc(Loc));
          }))
    return {};
  static const llvm::Regex Stamp("Jan  1 1970|00:00:00");
  std::vector<std::string> Parts;
  const auto AddText = [&](llvm::StringRef Bytes) {
    std::string Quoted = "\"";
    for (const char Byte : Bytes)
      Quoted += llvm::isASCII(Byte) &&
                        (!llvm::isPrint(Byte) || Byte == '"' || Byte == '\\')
                    ? "\\x" + llvm::toHex({&Byte, 1}, true)
                    : std::string(1, Byte);
    Parts.push_back(Quoted + '"');
  };
  llvm::StringRef Rest = Node.getBytes();
  for (llvm::SmallVector<llvm::StringRef, 1> Found;
       Stamp.match(Rest, &Found);) {
    AddText(Rest.take_front(Found[0].data() - Rest.data()));
    Parts.emplace_back(Found[0].contains(':') ? "env!(\"DECUDA_TIME\")"
                                              : "env!(\"DECUDA_DATE\")");
    Rest = Rest.drop_front(Found[0].end() - Rest.data());
  }
  if (!Parts.empty())
    AddText(Rest.str() + '\0');
  return Parts;
}

Code ConstantWriter::string(const StringLiteral &Node) {
  if (Node.getCharByteWidth() != 1)
    return Draft.fail("a string of wide characters");
  llvm::StringRef Bytes = Node.getBytes();
  // The output must not depend on where the sources lie.
  if (Node.isGLValue() && Node.getBeginLoc().isMacroID() &&
      Context.getSourceManager().isWrittenInScratchSpace(
          Context.getSourceManager().getSpellingLoc(Node.getBeginLoc())) &&
      Bytes == Context.getSourceManager()
                   .getPresumedLoc(Node.getBeginLoc())
                   .getFilename())
    Bytes = llvm::sys::path::filename(Bytes);
  const ArrayType &Array = *Context.getAsArrayType(Node.getType());
  const std::vector<Text> Parts = partsWithBuildTime(Node, Context);
  const Text Stamped = "concat!(" + listOf(Parts) + ")";
  Code Value(
      library("decuda::array::") +
      Text(Array.getElementType()->isSignedIntegerType() ? "chars" : "bytes") +
      "::<" + std::to_string(cast<ConstantArrayType>(Array).getZExtSize()) +
      ">(" +
      (Parts.empty() ? "b" + escaped(Bytes, '"') : Stamped + ".as_bytes()") +
      ")");
  if (Node.isPRValue())
    return Value;
  const Code Start = !Parts.empty() ? Code(Stamped + ".as_ptr().cast::<i8>()")
                     : Bytes.contains('\0')
                         ? Code("b" + escaped(Bytes.str() + '\0', '"') +
                                ".as_ptr().cast::<i8>()")
                         : Code("c" + escaped(Bytes, '"') + ".as_ptr()");
  if (Parts.empty() && !Bytes.contains('\0'))
    Value.CString = "c" + escaped(Bytes, '"');
  Value.IsReadOnly = true;
  Value.Elements = Start.Exact;
  Value.Pointer =
      method(Start, "cast::<" + types().type(Node.getType()) + ">").Exact;
  return Value;
}

Code ConstantWriter::zero(QualType Type, llvm::ArrayRef<Text> Bounds) {
  if (Type->isRealFloatingType())
    return number(llvm::APFloat(0.0), Type);
  if (!numberType(Type, Context).empty())
    return number(llvm::APSInt::get(0), Type);
  if (const ArrayType *Array = Context.getAsArrayType(Type)) {
    const auto *Sized = dyn_cast<ConstantArrayType>(Array);
    const Code Element = zero(Array->getElementType(),
                              Bounds.drop_front(Bounds.empty() ? 0 : 1));
    const Text Count = !Bounds.empty() && !Bounds[0].empty()
                           ? Bounds[0]
                           : std::to_string(Sized ? Sized->getZExtSize() : 0);
    if (!isCopy(Type, Unit))
      return {"core::array::from_fn::<_, { " + Count + " }, _>(|_| " +
              Element.text() + ")"};
    Code Filled("[" + Element.text() + "; " + Count + "]");
    Filled.Inferred = {"[" + Element.plain().Text + "; " + Count + "]"};
    return Filled;
  }
  const Text Spelled = types().type(Type);
  if (Spelled == "()")
    return {Spelled};
  Code Value;
  if (Type->isFunctionPointerType() || Type->isMemberPointerType()) {
    Value = {Spelled.starts_with("Option<")
                 ? "None::<" + Spelled.substr(strlen("Option<"))
                 : "<" + Spelled + ">::None"};
    Value.Inferred = {"None"};
  } else if (Type->isRecordType()) {
    const RecordDecl &Record = *Type->getAsRecordDecl();
    if (Unit.isOwn(Record) && !Record.isUnion() &&
        (!isCopy(Type, Unit) || Record.field_empty()))
      return types().recordLiteral(
          Record, [](const TypeWriter::Slot &) { return std::nullopt; });
    if (!isCopy(Type, Unit) ||
        (Draft.Function && types().derivesDefault(Type))) {
      Draft.NeedsRunTime = true;
      return {(Unit.isOwn(Record) ? Spelled : "<" + Spelled + ">") +
              "::default()"};
    }
    Draft.Result.IsUnsafe = Draft.NeedsUnsafeBlock = true;
    Value = {"core::mem::zeroed::<" + Spelled + ">()"};
    Value.Inferred = {"core::mem::zeroed()"};
  } else {
    const QualType Pointee =
        Type->isNullPtrType() ? Context.VoidTy : Type->getPointeeType();
    if (Draft.Failure)
      return {Spelled};
    const Text Name = isConst(Pointee, Context)
                          ? library("core::ptr::null")
                          : library("core::ptr::null_mut");
    Value = {Name + "::<" +
             llvm::StringRef(types().pointerType(Pointee)).split(' ').second +
             ">()"};
    Value.Inferred = {Name + "()"};
  }
  return Value;
}

std::optional<Code> ConstantWriter::macroConstant(const Expr &Node) {
  const bool IsText =
      isa<StringLiteral>(Node) && Node.isGLValue() &&
      cast<StringLiteral>(Node).isOrdinary() &&
      !cast<StringLiteral>(Node).getBytes().contains('\0') &&
      partsWithBuildTime(cast<StringLiteral>(Node), Context).empty();
  if (!IsText && (!Node.isPRValue() || isScopedEnum(Node.getType(), Unit) ||
                  isa<ImplicitCastExpr, FullExpr>(Node)))
    return std::nullopt;
  for (const MacroUse &Use : macrosSpelling(Node, Context)) {
    if (llvm::is_contained(Defining, Use.Use))
      continue;
    const std::optional<Site> At = Unit.siteOf(Use.Definition);
    if (!At && !Context.getSourceManager().isWrittenInCommandLineFile(
                   Use.Definition)) {
      const Rule *How = Unit.ruleNamed(Use.Name, true);
      if (How && How->Name && !How->Name->empty() &&
          !llvm::StringRef(*How->Name).contains('$'))
        return libraries().applyPattern(*How->Name, {&Node});
      continue;
    }
    const std::optional<Code> Known =
        IsText ? Code("c" + escaped(cast<StringLiteral>(Node).getBytes(), '"'))
               : folded(Node);
    if (!Known || !isContextFree(Node))
      continue;
    const Text File =
        At ? At->File->Path : Unit.Out.Unit.Sources.mainFile().Path;
    const unsigned Offset =
        At ? At->source()
                 .span(At->source().directiveAround(At->Token)->First)
                 .Begin
           : 0;
    const Text Id = "macro " + Use.Name + " " + Known->text();
    if (Unit.claim(Id)) {
      Writers Other(Unit);
      Other.Draft.Here = Draft.Here;
      Other.Constants.Defining = Defining;
      Other.Constants.Defining.push_back(Use.Use);
      Other.Draft.Result = {.What = Item::Constant,
                            .Id = Id,
                            .File = File,
                            .Offset = Offset,
                            .Names = {freeName(upperCase(Use.Name))}};
      Code Meaning = *Known;
      if (!IsText && (!Other.Draft.succeeds([&] {
            Meaning = Other.Expressions.value(Node);
          }) || Other.Draft.NeedsRunTime ||
                      Other.Draft.takeRisk() > Risk::Calls))
        Meaning = *Known;
      Other.Draft.finish(Text("pub const ") + mark::OwnName + ": " +
                         (IsText ? "&" + library("core::ffi::CStr")
                                 : Other.Types.type(Node.getType())) +
                         " = " + Meaning.plain().Text + ";\n");
    }
    if (!IsText)
      return Code(Draft.reference(Id, nullptr));
    Code Array = string(cast<StringLiteral>(Node));
    Array.Elements = {Draft.reference(Id, nullptr) + ".as_ptr()"};
    return Array;
  }
  return std::nullopt;
}

Code ConstantWriter::enumerator(const EnumConstantDecl &Enumerator) {
  return {(isScopedEnum(Enumerator.getType(), Unit)
               ? Draft.reference(*cast<EnumDecl>(Enumerator.getDeclContext())) +
                     "::"
               : "") +
          Draft.reference(Enumerator)};
}

void ConstantWriter::writeEnumerator(const EnumConstantDecl &Enumerator) {
  Draft.begin(Item::Constant, Enumerator);
  // It keeps its own place, among the comments of its enum.
  if (const std::optional<Site> At = Unit.siteOf(Enumerator.getLocation());
      At && Enumerator.getDeclContext()->getParent()->isFileContext())
    Draft.Result.Offset = At->offset();
  const QualType Type = Enumerator.getType();
  llvm::APSInt Value = Enumerator.getInitVal();
  Value.setIsSigned(Type->isSignedIntegerOrEnumerationType());
  if (isScopedEnum(Type, Unit)) {
    const EnumDecl &Enum = *Type->getAsEnumDecl();
    Draft.Result.What = Item::Method;
    Draft.Result.Owner = Unit.idOf(Enum);
    Draft.Result.Names = {legalName(upperCase(Enumerator.getName()))};
    Unit.require(Enum);
    return Draft.finish(Text("pub const ") + mark::OwnName + ": Self = Self(" +
                        number(Value, Enum.getIntegerType()).plain().Text +
                        ");\n");
  }
  Draft.finish(Text("pub const ") + mark::OwnName + ": " + types().type(Type) +
               " = " + number(Value, Type).plain().Text + ";\n");
}

} // namespace decuda::rust

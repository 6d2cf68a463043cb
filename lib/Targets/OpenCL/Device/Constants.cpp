#include "Constants.h"

#include "Program.h"

#include <charconv>

namespace decuda::opencl {
using namespace clang;

namespace {

std::string floatLiteral(llvm::APFloat Value, bool IsSingle) {
  const std::string Sign = Value.isNegative() ? "-" : "";
  if (!Value.isFinite())
    return Sign + (IsSingle ? "" : "(double)") +
           (Value.isNaN() ? "NAN" : "INFINITY");
  bool Lost = false;
  Value.convert(IsSingle ? llvm::APFloat::IEEEsingle()
                         : llvm::APFloat::IEEEdouble(),
                llvm::APFloat::rmNearestTiesToEven, &Lost);
  std::array<char, 32> Digits{};
  std::string Text(
      Digits.begin(),
      IsSingle
          ? std::to_chars(Digits.begin(), Digits.end(), Value.convertToFloat())
                .ptr
          : std::to_chars(Digits.begin(), Digits.end(), Value.convertToDouble())
                .ptr);
  if (Text.find_first_of(".e") == std::string::npos)
    Text += ".0";
  return IsSingle ? Text + "f" : Text;
}

/// Whether C has the variable as an enumerator, which is a constant there.
bool isEnumerator(const VarDecl &Variable) {
  return numberWord(Variable.getType()) == "int";
}

} // namespace

std::string numberLiteral(const APValue &Value, QualType Type) {
  const llvm::StringRef Word = numberWord(Type);
  if (Value.isFloat())
    return floatLiteral(Value.getFloat(), Word == "float");
  const llvm::APSInt &Number = Value.getInt();
  if (Word == "bool")
    return Number.isZero() ? "false" : "true";
  const std::string Suffix = Word == "uint"    ? "u"
                             : Word == "long"  ? "L"
                             : Word == "ulong" ? "UL"
                                               : "";
  // The digits of the least value are too many for its type.
  if (Number.isSigned() && Number.getBitWidth() >= 32 &&
      Number.isMinSignedValue())
    return Word == "long" ? "LONG_MIN" : "INT_MIN";
  return llvm::toString(Number, 10) + Suffix;
}

std::string stringLiteral(llvm::StringRef Bytes) {
  std::string Text;
  llvm::raw_string_ostream(Text).write_escaped(Bytes);
  return '"' + Text + '"';
}

std::optional<std::string> Constants::fold(const Expr &Node,
                                           const ASTContext &Context) {
  Expr::EvalResult Result;
  if (Node.isValueDependent() || Node.containsErrors() ||
      numberWord(Node.getType()).empty() ||
      !Node.EvaluateAsRValue(Result, Context) || Result.HasSideEffects ||
      !(Result.Val.isInt() || Result.Val.isFloat()))
    return std::nullopt;
  return numberLiteral(Result.Val, Node.getType());
}

std::optional<std::string> Constants::respell(const Expr &Literal,
                                              const Source &From) {
  const std::optional<TokenIndex> At = From.Stream.at(Literal.getBeginLoc());
  std::string Text = At ? From.Stream[*At].str() : "";
  const llvm::StringRef Written = Text;
  const bool IsCharacter = isa<CharacterLiteral>(Literal);
  if (IsCharacter ? Written.starts_with("'") && !Written.contains("\\x")
                  : isa<CXXBoolLiteralExpr>(Literal) &&
                        (Written == "true" || Written == "false"))
    return std::nullopt;
  const bool IsNumber = isa<IntegerLiteral, FloatingLiteral>(Literal) &&
                        !Written.empty() &&
                        (llvm::isDigit(Written[0]) || Written[0] == '.');
  if (!IsNumber || Written.contains('\'') || Written.contains('_') ||
      Written.starts_with_insensitive("0b") ||
      Literal.getType()->isSpecificBuiltinType(BuiltinType::LongDouble))
    return fold(Literal, From.Out.Unit.Context);
  const size_t Long = Written.find_insensitive("ll");
  return Long == llvm::StringRef::npos ? std::nullopt
                                       : std::optional(Text.erase(Long, 1));
}

bool Constants::isPlain(Source &From, const Expr &Node,
                        std::vector<Splice> &Splices) {
  if (isa<ImplicitValueInitExpr>(Node))
    return true;
  const std::optional<TokenRange> Range =
      From.Stream.rangeOf(Node.getSourceRange());
  if (!Range)
    return false;
  const auto Becomes = [&](const std::optional<std::string> &Text) {
    if (Text &&
        (Range->First != Range->Last || *Text != From.Stream[Range->First]))
      Splices.push_back(Splice::replace(*Range, *Text));
    return true;
  };
  if (isa<IntegerLiteral, FloatingLiteral, CharacterLiteral,
          CXXBoolLiteralExpr>(Node))
    return Becomes(respell(Node, From));
  if (const auto *Named = dyn_cast<DeclRefExpr>(&Node)) {
    const auto *Variable = dyn_cast<VarDecl>(Named->getDecl());
    const auto *Constant = dyn_cast<EnumConstantDecl>(Named->getDecl());
    std::string Name;
    if (Variable && storageOf(*Variable) == Storage::Number &&
        isEnumerator(*Variable))
      Name = reference(*Variable);
    else if (Constant)
      Name = Whole.Spelled.enumerator(*Constant);
    if (!Name.empty())
      return Becomes(Name);
  }
  const auto *List = dyn_cast<InitListExpr>(&Node);
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  const bool IsC =
      List ? List->getNumInits() > 0 && List->getType()->isArrayType()
           : isa<ParenExpr, ImplicitCastExpr, ConstantExpr, UnaryOperator,
                 StringLiteral>(Node) ||
                 (Binary &&
                  From.Stream[From.Stream.at(Binary->getOperatorLoc())
                                  .value_or(-1)] == Binary->getOpcodeStr());
  const size_t Known = Splices.size();
  if (IsC && llvm::all_of(Node.children(), [&](const Stmt *Child) {
        return isPlain(From, cast<Expr>(*Child), Splices);
      }))
    return true;
  Splices.resize(Known);
  const std::optional<std::string> Value = fold(Node, From.Out.Unit.Context);
  return Value &&
         Becomes(Value->starts_with('-') ? "(" + *Value + ")" : *Value);
}

std::string Constants::spell(Source &From, const Expr &Node) {
  std::vector<Splice> Splices;
  if (isPlain(From, Node, Splices))
    return From.Text.spell(*From.Stream.rangeOf(Node.getSourceRange()),
                           Splices);
  return fold(Node, From.Out.Unit.Context).value_or("");
}

std::string Constants::aggregate(const APValue &Value, QualType Type) {
  constexpr size_t Width = 76;
  std::vector<std::string> Items;
  if (Value.isArray()) {
    const QualType Element = Type->getAsArrayTypeUnsafe()->getElementType();
    for (const unsigned Index : llvm::seq(Value.getArrayInitializedElts()))
      Items.push_back(
          initializer(Value.getArrayInitializedElt(Index), Element));
    if (Value.hasArrayFiller())
      if (const std::string Filler =
              initializer(Value.getArrayFiller(), Element);
          Items.empty() ||
          Filler.find_first_of("123456789NtT") != std::string::npos)
        Items.resize(Value.getArraySize(), Filler);
  } else if (const RecordDecl *Record = Type->getAsRecordDecl();
             Value.isUnion()) {
    const FieldDecl *Field = Value.getUnionField();
    if (Field)
      Items.push_back(
          "." + Whole.Spelled.memberName(*Record, Whole.Layout.partOf(*Field)) +
          " = " + initializer(Value.getUnionValue(), Field->getType()));
  } else {
    for (const auto [Index, Member] :
         llvm::enumerate(Whole.Layout.partsOf(*Record)))
      if (!Whole.Spelled.memberName(*Record, Member).empty())
        Items.push_back(initializer(
            Member.Field ? Value.getStructField(Member.Field->getFieldIndex())
                         : Value.getStructBase(Index),
            Member.Type));
  }
  std::string Text;
  size_t LineStart = 0;
  for (const std::string &Item : Items) {
    const bool Breaks = Text.size() - LineStart + Item.size() > Width;
    if (!Text.empty())
      Text += Breaks ? ",\n    " : ", ";
    LineStart = Breaks ? Text.size() : LineStart;
    Text += Item;
  }
  return Whole.Spelled.isVector(Type)
             ? "(" + Whole.Spelled.word(Type) + ")(" + Text + ")"
             : "{" + (Text.empty() ? "0" : Text) + "}";
}

std::string Constants::initializer(const APValue &Value, QualType Type) {
  if (Value.isInt() || Value.isFloat())
    return numberLiteral(Value, Type);
  if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
      Class &&
      (Class->isDynamicClass() ||
       llvm::any_of(Class->fields(), std::mem_fn(&FieldDecl::isBitField)))) {
    Whole.refuse("have a constant with virtual functions or bit-fields",
                 "Make the object in the kernel");
    return "{0}";
  }
  if (Value.isArray() || Value.isStruct() || Value.isUnion())
    return aggregate(Value, Type);
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(
          Value.isLValue() ? Value.getLValueBase().dyn_cast<const ValueDecl *>()
                           : nullptr))
    return Whole.numberFor(*Function);
  if (!Value.hasValue() || (Value.isLValue() && Value.isNullPointer()))
    return Whole.Spelled.zeros(Type);
  if (const auto *Text = dyn_cast_or_null<StringLiteral>(
          Value.isLValue() && Value.getLValueOffset().isZero()
              ? Value.getLValueBase().dyn_cast<const Expr *>()
              : nullptr))
    return stringLiteral(Text->getBytes());
  Whole.refuse("have a constant that holds an address",
               "Keep an index in it, or set the pointer in the kernel");
  return "0";
}

std::string Constants::reference(const VarDecl &Variable) {
  const VarDecl *Definition = nullptr;
  const Expr &Init = *Variable.getAnyInitializer(Definition);
  if (const auto Known = Names.find(Definition); Known != Names.end())
    return Known->second;
  const APValue *Value =
      Init.isValueDependent() ? nullptr : Definition->evaluateValue();
  const QualType Type = Definition->getType();
  if (!Value) {
    Whole.refuse("use '" + Variable.getNameAsString() +
                     "', whose value is not known at compile time",
                 "Pass it as an argument");
    return Variable.getNameAsString();
  }
  const bool IsNumber = storageOf(Variable) == Storage::Number;
  if (IsNumber &&
      (!Definition->getDeclContext()->getRedeclContext()->isFileContext() ||
       isa<VarTemplateSpecializationDecl>(Definition) ||
       Whole.originOf(*Definition) == Origin::System))
    return numberLiteral(*Value, Type);

  Source &From = Whole.sourceOf(Variable);
  const size_t Earlier = Whole.Current->Problems.size();
  std::vector<Splice> Splices;
  const auto Range = From.Stream.rangeOf(Init.getSourceRange());
  const bool IsEnumerator = IsNumber && isEnumerator(Variable);
  // Only a conversion that C would make by itself may be left out.
  const bool KeepsText =
      Range && !Type->getBaseElementTypeUnsafe()->isPointerType() &&
      (!IsEnumerator || Init.IgnoreImpCasts()->getType()->isIntegerType()) &&
      isPlain(From, Init, Splices);
  const std::string Text =
      KeepsText ? From.Text.spell(*Range, Splices) : initializer(*Value, Type);
  std::string Name =
      Whole.claim(Whole.Spelled.readableName(*Definition), *Definition);
  std::string Line = "enum { " + Name + " = " + Text + " };";
  if (!IsEnumerator)
    Line = Whole.Spelled
               .declare(
                   Type,
                   Spaces(Whole.Layout.slotCount(Type), AddressSpace::Constant),
                   Name, {AddressSpace::Constant, Definition})
               .text() +
           " = " + Text + ";";
  if (const auto First = From.Stream.at(Definition->getOuterLocStart()))
    Line = llvm::StringRef(
               From.Stream.commentAbove(From.Stream.withAttributes(*First)))
               .rtrim(" \t")
               .str() +
           Line + From.Stream.commentBehind(From.Stream.statementEnd(*First));
  // Each function that uses it then meets the problem itself.
  if (Whole.Current->Problems.size() > Earlier)
    return Name;
  Whole.define(std::move(Line));
  return Names[Definition] = Name;
}

} // namespace decuda::opencl

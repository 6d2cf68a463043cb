// What CUDA and the math library provide, by the rules of the mappings.

#include "FunctionWriter.h"

#include "decuda/Analysis/Matching.h"

#include "llvm/Support/Regex.h"

namespace decuda::opencl {
using namespace clang;

namespace {

bool isGroupShuffle(const FunctionDecl &Callee) {
  return Callee.isCXXClassMember() && Callee.getIdentifier() &&
         Callee.getName().starts_with("shfl");
}

/// The parameters' types as a rule sees them.
std::vector<QualType> typesTaken(const FunctionDecl &Callee, bool IsLibrary) {
  std::vector<QualType> Types;
  const QualType Result =
      Callee.getReturnType().getNonReferenceType().getUnqualifiedType();
  for (const ParmVarDecl *Parameter : Callee.parameters()) {
    QualType Type = Parameter->getType().getCanonicalType();
    // A toolkit's shuffles of a group forward their value.
    if (Type->isReferenceType() &&
        (Type->getPointeeType().isConstQualified() || isGroupShuffle(Callee)))
      Type = Type->getPointeeType();
    // The library's templates compute in the type of their result.
    if (IsLibrary && Callee.isTemplateInstantiation() &&
        Type->isArithmeticType()) {
      const bool IsExponent = Callee.getName().contains("ldexp") ||
                              Callee.getName().contains("scalb");
      if (Result->isFloatingType() && (Types.empty() || !IsExponent))
        Type = Result.getCanonicalType();
      else if (Type->isIntegerType() &&
               !ASTContext::hasSameUnqualifiedType(Type, Result))
        Type = Callee.getASTContext().DoubleTy;
    }
    Types.push_back(Type.getUnqualifiedType());
  }
  return Types;
}

std::vector<TemplateArgument> templateArguments(const FunctionDecl &Callee) {
  std::vector<TemplateArgument> All;
  if (const TemplateArgumentList *Own = Callee.getTemplateSpecializationArgs())
    llvm::append_range(All, Own->asArray());
  if (const auto *Class =
          dyn_cast<ClassTemplateSpecializationDecl>(Callee.getDeclContext()))
    llvm::append_range(All, Class->getTemplateArgs().asArray());
  return All;
}

/// Whether a pattern's text between these needs no parentheses of its own.
bool isDelimited(llvm::StringRef Before, llvm::StringRef After) {
  Before = Before.rtrim();
  return (Before.ends_with("(") || Before.ends_with(",") ||
          Before.ends_with("{")) &&
         (After.starts_with(")") || After.starts_with(",") ||
          After.starts_with("}"));
}

/// How tightly a pattern holds together, by what stands outside its brackets.
Level levelOf(llvm::StringRef Pattern) {
  int Depth = 0;
  for (const auto [Index, Byte] : llvm::enumerate(Pattern)) {
    Depth += (llvm::StringRef("([{").contains(Byte) ? 1 : 0) -
             (llvm::StringRef(")]}").contains(Byte) ? 1 : 0);
    if (Depth == 0 && Byte == ' ')
      return Level::Binary;
  }
  return llvm::isAlpha(Pattern.empty() ? ' ' : Pattern.front()) ||
                 Pattern.starts_with("$")
             ? Level::Postfix
             : Level::Unary;
}

} // namespace

/// OpenCL's built-in functions are overloaded, and convert nothing.
Code FunctionWriter::converted(const Expr &Argument, QualType Type) {
  if (Type->isReferenceType())
    return address(Argument);
  if (const auto *Made = dyn_cast<CXXConstructExpr>(Argument.IgnoreImplicit());
      Made &&
      Made->getConstructor()->getParent()->getName() == "__decuda_last_resort")
    return converted(*Made->getArg(0),
                     Made->getConstructor()->getParamDecl(0)->getType());
  const Expr *Written = &Argument;
  while (isa<ImplicitCastExpr, MaterializeTemporaryExpr, FullExpr,
             CXXDefaultArgExpr>(Written))
    Written = isa<CXXDefaultArgExpr>(Written)
                  ? wrappedBy(*Written)
                  : llvm::cast<Expr>(*Written->child_begin());
  const llvm::StringRef Word = numberWord(Type);
  if (Word.empty() || Word == "bool" ||
      Word == numberWord(Written->getType()) ||
      (Word == "int" && isa<BinaryOperator>(Written->IgnoreParens()) &&
       llvm::cast<BinaryOperator>(Written->IgnoreParens())->isComparisonOp()))
    return expression(Argument);
  if (isa<IntegerLiteral, FloatingLiteral>(Written) &&
      Written->getBeginLoc().isFileID() &&
      Word == numberWord(Argument.getType()))
    return made(Argument, *Constants::fold(Argument, Context));
  Code Item = expression(Argument);
  const bool IsLoose = Item.Binds > Level::Unary;
  surround(Item, "(" + Word.str() + (IsLoose ? ")(" : ")"), IsLoose ? ")" : "",
           Level::Unary);
  return Item;
}

/// What a placeholder other than an argument's stands for; empty if nothing.
std::string FunctionWriter::placeholder(llvm::StringRef Name, const Expr &Node,
                                        const CallParts &Call,
                                        llvm::ArrayRef<QualType> Types) {
  const auto SpaceOf = [&](const Expr &Place) {
    const Spaces Where =
        spaces(Place.getType()->isPointerType() ? Solved.value(Place)
                                                : Solved.address(Place));
    return spaceName(Where[0]).str();
  };
  unsigned Index = 0;
  if (Name == "warp" || Name == "status") {
    (Name == "warp" ? Result.Needs.Warp : Result.Needs.Status) = true;
    return "decuda_" + Name.str();
  }
  if (Name == "active")
    return Idling.Flags.lookup_or(&Node, "true");
  if (Name == "result")
    return Spelled.word(Node.getType());
  if (Name == "spacethis")
    return Call.Object ? SpaceOf(*Call.Object) : "";
  // A static method may be called on an object too.
  if (const auto *Written = dyn_cast<CallExpr>(&Node);
      Written && Name == "this" && !Call.Object)
    if (const auto *Member =
            dyn_cast<MemberExpr>(Written->getCallee()->IgnoreImpCasts()))
      return text(*Member->getBase(), Level::Postfix);
  if (Name == "this" && Call.Object) {
    const bool IsPointer = Call.Object->getType()->isPointerType();
    const Code Object = IsPointer ? expression(*Call.Object) : Code();
    if (llvm::cast<CXXMethodDecl>(Call.Callee)->isConst())
      return text(IsPointer ? dereferenced(*Call.Object, Object)
                            : expression(*Call.Object),
                  Level::Postfix);
    return text(IsPointer ? Object : address(*Call.Object), Level::Postfix);
  }
  if (Name.consume_front("space") && !Name.getAsInteger(10, Index) &&
      Index < Call.Arguments.size())
    return SpaceOf(*Call.Arguments[Index]);
  if (Name.consume_front("type") && !Name.getAsInteger(10, Index) &&
      Index < Types.size())
    return Spelled.word(Types[Index]->isPointerOrReferenceType()
                            ? Types[Index]->getPointeeType()
                            : Types[Index]);
  const std::vector<TemplateArgument> Arguments =
      templateArguments(*Call.Callee);
  if (!Name.consume_front("T") || Name.getAsInteger(10, Index) ||
      Index >= Arguments.size())
    return "";
  return Arguments[Index].getKind() == TemplateArgument::Type
             ? Spelled.word(Arguments[Index].getAsType())
         : Arguments[Index].getKind() == TemplateArgument::Integral
             ? llvm::toString(Arguments[Index].getAsIntegral(), 10)
             : "";
}

std::optional<Code>
FunctionWriter::applyPattern(llvm::StringRef Pattern, const Expr &Node,
                             const CallParts &Call,
                             llvm::ArrayRef<QualType> Types) {
  static const llvm::Regex Placeholder(
      "\\$([0-9]+(\\.\\.\\.)?|(type|space|T)[0-9]+|spacethis|this|result|warp|"
      "status|active)");
  const auto Argument = [&](size_t Index) {
    return Index < Types.size()
               ? converted(*Call.Arguments[Index], Types[Index])
               : expression(*Call.Arguments[Index]);
  };
  // A call that only changes its name keeps its layout.
  std::string InOrder;
  for (const size_t Index : llvm::seq(Call.Arguments.size()))
    InOrder += (Index ? ", $" : "$") + std::to_string(Index);
  const Level Binds = levelOf(Pattern);
  const bool IsRenaming =
      Binds != Level::Binary && Pattern.consume_back("(" + InOrder + ")");

  std::string Text;
  for (llvm::SmallVector<llvm::StringRef> Parts;
       Placeholder.match(Pattern, &Parts);) {
    Text += Pattern.take_front(Parts[0].data() - Pattern.data());
    Pattern = Pattern.drop_front(Parts[0].end() - Pattern.data());
    llvm::StringRef Name = Parts[1];
    std::vector<std::string> Items;
    if (size_t Index = 0; Name.consumeInteger(10, Index)) {
      Items = {placeholder(Name, Node, Call, Types)};
      if (Items[0].empty())
        return std::nullopt;
    } else if (Name.empty() && Index >= Call.Arguments.size()) {
      return std::nullopt;
    } else {
      const size_t End = Name.empty() ? Index + 1 : Call.Arguments.size();
      for (; Index < End; ++Index)
        Items.push_back(
            text(Argument(Index), isDelimited(Text, Pattern) ? Level::Binary
                                  : Pattern.starts_with(".") ||
                                          Pattern.starts_with("[") ||
                                          Pattern.starts_with("->")
                                      ? Level::Postfix
                                      : Level::Unary));
    }
    if (Items.empty() && Text.ends_with(", "))
      Text.resize(Text.size() - 2);
    Text += llvm::join(Items, ", ");
  }
  Text += Pattern;
  std::vector<Code> Arguments;
  for (size_t Index = 0; IsRenaming && Index < Call.Arguments.size(); ++Index)
    Arguments.push_back(Argument(Index));
  Code Item = IsRenaming ? assemble(Node, Text, std::move(Arguments), {})
                         : made(Node, Text);
  Item.Binds = Binds;
  return Item;
}

Code FunctionWriter::mappedCall(const Expr &Node, const CallParts &Call) {
  const FunctionDecl &Callee = *Call.Callee;
  const Origin Owner = Whole.originOf(Callee);
  const bool IsLibrary = Owner == Origin::System && Callee.getIdentifier() &&
                         !Callee.isCXXClassMember();
  const std::vector<QualType> Types = typesTaken(Callee, IsLibrary);
  UseFacts Facts{
      .ArgumentCount = llvm::count_if(
          Call.Arguments,
          [](const Expr *Argument) { return !Argument->isDefaultArgument(); }),
      .Parameters = (IsLibrary && !Node.isGLValue()) || isGroupShuffle(Callee)
                        ? parameterTypes(Types, Context)
                        : parameterTypes(Callee)};
  std::string Name = qualifiedName(Callee);
  if (IsLibrary) {
    llvm::StringRef Own = Callee.getName();
    Own.consume_front("__builtin_");
    Name = Own;
  }
  // A method goes by the type of its object, which the analysis has seen to.
  if (const NameUse *Use =
          isa<CallExpr>(Node) ? From.Code.cudaName(Node) : nullptr;
      Use && Callee.isCXXClassMember())
    Name = Use->Name;
  const Rule *Chosen =
      Owner == Origin::Library ? nullptr : Whole.ruleFor(Name, Facts);

  const std::string Quoted = "'" + Name + "'";
  const bool IsForHost =
      Chosen && llvm::StringRef(Chosen->Name.value_or("") + Chosen->Call)
                    .contains("decuda::");
  if (Chosen && !Chosen->Unsupported.empty()) {
    Whole.report(id::UnsupportedApi, Quoted + ": " + Chosen->Unsupported,
                 Chosen->Hint);
  } else if (const Entry *Mapping = From.Out.Unit.Names.find(Name);
             IsForHost && Mapping->is(Trait::HostOnly)) {
    Whole.report(id::DeviceRuntimeCall,
                 Quoted +
                     " is called in device code, where OpenCL has no runtime",
                 "Move the call to the host");
  } else if (Chosen && !IsForHost) {
    Whole.include(Chosen->Includes);
    std::string Pattern = Chosen->Call;
    if (Pattern.empty()) {
      Pattern = Chosen->Name.value_or(Name) + "(";
      for (const size_t Index : llvm::seq(Call.Arguments.size()))
        Pattern += (Index ? ", $" : "$") + std::to_string(Index);
      Pattern += ")";
    }
    for (const auto [Index, Argument] : llvm::enumerate(Call.Arguments))
      if (!llvm::StringRef(Pattern).contains("$" + std::to_string(Index)) &&
          !llvm::StringRef(Pattern).contains("...") &&
          !isa<CXXConstructExpr>(Argument->IgnoreImplicit()) &&
          Argument->HasSideEffects(Context))
        Whole.report(id::DroppedArgument,
                     "argument " + std::to_string(Index + 1) + " of " + Quoted +
                         " has a side effect, and is no longer evaluated",
                     "Evaluate it before the call");
    if (std::optional<Code> Item = applyPattern(Pattern, Node, Call, Types))
      return std::move(*Item);
    Whole.refuse("call " + Quoted + " with these types",
                 "Pass numbers, one at a time");
  } else {
    Whole.report(Owner == Origin::Library ? id::Library : id::UnknownApi,
                 "no mapping gives " + Quoted + " an OpenCL C counterpart",
                 "Replace it by hand, or add a rule with --mappings");
  }
  return {.Range = Stream.rangeOf(Node.getSourceRange())};
}

} // namespace decuda::opencl
